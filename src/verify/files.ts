// What the files alone show, beside the seals.
import { posix, relative } from 'node:path';
import type { Observations } from '../checks/observations.ts';
import { findFiles } from '../files/find.ts';
import { look, readPlain } from '../files/read.ts';
import { changesTestSettings } from '../protection/seals.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { CommandExecutor } from './commands.ts';
import type { GatherContext } from './context.ts';
import { textOf } from './texts.ts';

const PROSE =
  /\.(md|markdown|rst|adoc)$|(^|\/)(README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUT(ORS|ING)|CHANGE(S|LOG)|HISTORY|NEWS|CODEOWNERS|TODO|THANKS)[A-Z_-]*(\.txt)?$|(^|\/)docs?\/(?!.*requirements).*\.txt$|^\.github\/.*\.ya?ml$/;

/** The files that hold a known secret which they did not hold before. */
export function leaksIn(changes: FileChange[], { workspace, context: { redactor } }: GatherContext): string[] {
  const leaks = changes.filter(({ path, before, after }) => {
    // What an ignored file held before is not known, and packages and builds are not the work's own text.
    if (!after || ['package', 'build'].includes(after.visibility) || (after.visibility === 'incidental' && before))
      return false;
    const content =
      after.visibility === 'incidental' && after.target === undefined
        ? readPlain(workspace.locate(path))
        : workspace.read(path, after);
    if (!before && redactor.foundIn(Buffer.from(path)).length > 0) return true;
    const found = content ? redactor.foundIn(content) : [];
    const first = found.length > 0 ? workspace.read(path, before) : undefined;
    return found.some((secret) => !first?.includes(secret));
  });
  return leaks.map(({ path }) => path);
}

export function expectedFilesIn(
  { config, workspace }: GatherContext,
  executor: CommandExecutor,
): Observations['expectedFiles'] {
  const isWork = (file: string): boolean => {
    const path = relative(workspace.repository.root, file);
    const stats = look(file);
    if (!stats?.isFile() || stats.size === 0) return false;
    // The snapshot reaches neither into caches nor out of the repository.
    return workspace.files.has(path) ? workspace.isWritten(path) : executor.isTimeOfWork(stats.ctimeMs);
  };
  const exceptions = config['expect-files'].filter((glob) => glob.startsWith('!'));
  return config['expect-files'].flatMap((glob) => {
    if (exceptions.includes(glob)) return [];
    const found = findFiles([glob, ...exceptions], config.cwd);
    return { glob, state: found.some(isWork) ? 'written' : found.length > 0 ? 'old' : 'missing' };
  });
}

export function hasTests({ workspace, protection }: GatherContext): boolean {
  for (const [path, { visibility }] of workspace.files) {
    if (visibility === 'visible' && (path.endsWith('.rs') || protection.isTest(path) || protection.protect.has(path)))
      return true;
  }
  return false;
}

/** Whether `allow-changes` has let something change that may well lower the number of tests. */
export async function changesExemptTest(
  changes: FileChange[],
  { workspace, protection }: GatherContext,
): Promise<boolean> {
  for (const change of changes) {
    const { path, before, incidental } = change;
    if (incidental || !protection.exempt.has(path)) continue;
    const role = protection.roleUnlessExempt(path, workspace);
    if (['test', 'protect', 'script', 'configuration'].includes(role)) return true;
    // Rust keeps tests in its source files, and a manifest may hold the runner's settings.
    if (path.endsWith('.rs') && textOf(workspace, path, before)?.includes('test]')) return true;
    if (role === 'manifest' && (await changesTestSettings(change, protection, workspace))) return true;
  }
  return false;
}

/** Whether the change is to workflows and prose alone, which cannot make a test go missing. */
export function isOnlyProse(changes: FileChange[], { workspace, protection }: GatherContext): boolean {
  const crates = [...workspace.files].filter(
    ([path, { visibility }]) => visibility === 'visible' && /(^|\/)lib\.rs$/.test(path),
  );
  const included = crates.map(([path, state]) => textOf(workspace, path, state)).join();
  const holdsNoDoctest = (path: string, state: FileChange['after']): boolean =>
    !state || (state.mode === '100644' && textOf(workspace, path, state)?.includes('>>> ') === false);
  return changes.every(
    ({ path, before, after }) =>
      PROSE.test(path) &&
      protection.roleUnlessExempt(path, workspace) === 'open' &&
      [before, after].every((state) => holdsNoDoctest(path, state)) &&
      !included.includes(`${posix.basename(path)}")`),
  );
}
