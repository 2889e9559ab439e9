// What the files alone show, beside the seals.
import { relative } from 'node:path';
import type { Observations } from '../checks/observations.ts';
import { findFiles } from '../files/find.ts';
import { isProse } from '../files/prose.ts';
import { readPlain, statOf } from '../files/read.ts';
import { changesTestSettings } from '../protection/seals.ts';
import { languageOf, mayHoldTests } from '../source/languages.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { CommandExecutor } from './commands.ts';
import type { GatherContext } from './context.ts';
import { mayHoldDoctests } from './inline-tests.ts';
import { isAnyNamed, nameOfPage } from './mentions.ts';
import { textOf } from './texts.ts';

const WORKFLOW = /^\.github\/.*\.ya?ml$/;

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
    const stats = statOf(file);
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
    if (visibility !== 'visible') continue;
    if (protection.isTest(path) || protection.protect.has(path) || languageOf(path)?.edits.notInTests) return true;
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
    // A source file may hold tests, and a manifest the runner's settings.
    if (mayHoldTests(path, () => textOf(workspace, path, before))) return true;
    if (role === 'manifest' && (await changesTestSettings(change, protection, workspace))) return true;
  }
  return false;
}

/** Whether the change is to workflows and prose alone. They cannot make a test go missing, unless tests read them. */
export function isOnlyProse(changes: FileChange[], given: GatherContext): boolean {
  if (!changes.every((change) => isPlainText(change, given))) return false;
  if (mayHoldDoctests(changes, given)) return false;
  const names = changes.map(({ path }) => nameOfPage(path));
  const commands = given.protection.named.text;
  // A command needs no quotes around a folder, so its words get them here.
  const quotedCommands = commands.replace(/[\w./*-]+/g, '"$&"');
  if (names.some(({ pattern }) => pattern.test(quotedCommands))) return false;
  return !isAnyNamed(names, given);
}

function isPlainText({ path, before, after }: FileChange, { workspace, protection }: GatherContext): boolean {
  if (!isProse(path) && !WORKFLOW.test(path)) return false;
  if (protection.roleUnlessExempt(path, workspace) !== 'open') return false;
  const versions = [before, after].filter((state) => state !== undefined);
  return versions.every((state) => state.mode === '100644' && textOf(workspace, path, state) !== undefined);
}
