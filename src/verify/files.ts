// What the files alone show, beside the seals.
import { posix, relative } from 'node:path';
import type { Losses, Observations } from '../checks/observations.ts';
import { findFiles } from '../files/find.ts';
import { look, readPlain } from '../files/read.ts';
import { isCode, isToolReport } from '../workspace/byproducts.ts';
import { isLockfile } from '../workspace/changes.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { CommandExecutor } from './commands.ts';
import type { GatherContext } from './context.ts';
import { textOf } from './texts.ts';

const PROSE = /\.(md|markdown|rst|adoc)$|(^|\/)[A-Z][A-Z_-]+(\.txt)?$|(^|\/)docs?\/.*\.txt$|^\.github\/.*\.ya?ml$/;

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

export async function lossesIn(
  changes: FileChange[],
  { workspace, protection, config }: GatherContext,
): Promise<Losses> {
  const isOwnCode = ({ path, after, hidden }: FileChange): boolean =>
    hidden &&
    after !== undefined &&
    after.visibility !== 'package' &&
    isCode(path) &&
    !isToolReport(path) &&
    workspace.authorships.get(path)?.author === 'work';
  const rewritten = workspace.rewrites().filter((change) => change.before && !change.hidden && !isLockfile(change));

  const shown = config['check-against'] ? [] : changes.filter(({ hidden }) => !hidden);
  const kept = new Set(shown.map(({ after }) => after?.hash));
  const replaced = shown.filter(({ before }) => before && !kept.has(before.hash));
  const committed = await workspace.head?.blobs(replaced.map(({ path }) => path));
  return {
    ignored: changes.filter(isOwnCode).map(({ path }) => path),
    rewritten: rewritten.flatMap(({ path }) =>
      protection.exempt.has(path) || workspace.authorships.get(path)?.firstRun ? [] : path,
    ),
    wiped: replaced.flatMap(({ path, after }) => (committed && committed.get(path) === after?.hash ? path : [])),
  };
}

export function hasTests({ workspace, protection }: GatherContext): boolean {
  for (const [path, { visibility }] of workspace.files) {
    if (visibility === 'visible' && (path.endsWith('.rs') || protection.isTest(path) || protection.protect.has(path)))
      return true;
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
