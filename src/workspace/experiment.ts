import { isProse } from '../files/prose.ts';
import { foldersOf } from '../files/read.ts';
import { gitWithoutCancel } from '../git/index-flags.ts';
import type { Context } from '../model/context.ts';
import type { Cause } from '../model/endings.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { messageOf, quote } from '../text/text.ts';
import { same } from './file-state.ts';
import { keepWhatIsReplaced } from './keeping.ts';
import { emptiedFolders, leftovers } from './leftovers.ts';
import type { Replacement } from './replacement.ts';
import type { Delta } from './scanner.ts';
import { Swap } from './swap.ts';
import { keepIgnoredFiles, undo } from './undo-writes.ts';
import type { Workspace } from './workspace.ts';
import { remove, setTime } from './writing.ts';

const SWITCHED: Cause = { ending: 'cancelled', detail: 'Another branch was checked out while the checks ran.' };

interface ExperimentOptions {
  isFirstRun: boolean;
  reports: ReadonlySet<string>;
}

export interface Result<T> {
  outcome: T;
  /** The files that the run changed, before they were put back. */
  written: Delta[];
}

/**
 * Makes one run with other files in place, and then puts everything back. It runs in the workspace itself, since code
 * in a copy may still import from the workspace. Installed packages and caches are left to their own tools.
 */
export async function withFiles<T>(
  workspace: Workspace,
  supervisor: Supervisor,
  asked: Replacement[],
  run: () => Promise<T>,
  options: ExperimentOptions,
): Promise<Result<T>> {
  const result = await runOnce(workspace, supervisor, asked, run, options);
  if (!workspace.keeper || options.isFirstRun) return result;
  supervisor.context.cancel.throwIfAborted();
  // A person's edit may have decided the outcome, or look as if `verify` rewrote a test. A second run tells which it
  // was, since only `verify` would make the same edit again.
  const mayBeByPerson = ({ path, before, after }: Delta): boolean =>
    (after ?? before)?.visibility === 'visible' && !workspace.writtenByCommands.has(path);
  if (!result.written.some(mayBeByPerson)) return result;
  return runOnce(workspace, supervisor, asked, run, options);
}

async function runOnce<T>(
  workspace: Workspace,
  supervisor: Supervisor,
  asked: Replacement[],
  run: () => Promise<T>,
  { isFirstRun, reports }: ExperimentOptions,
): Promise<Result<T>> {
  const { context } = supervisor;
  const { root, git } = workspace.repository;
  const byPath = new Map([...leftovers(workspace), ...asked].map((each) => [each.path, each]));
  const replacements = [...emptiedFolders([...byPath.values()], workspace), ...byPath.values()];
  const kept = keepIgnoredFiles(workspace, byPath);
  const sources = asked.filter(({ mtimeMs }) => mtimeMs === undefined).map(({ path }) => path);
  const shown = replacements.filter(({ path }) => isShownByGit(path, workspace));
  const swap = new Swap(context.stateFolder ?? context.scratch, 'swap');
  const written: Delta[] = [];
  try {
    await swap.begin(root, replacements, undefined, buildOutputAmong(replacements, workspace));
    workspace.giveFreshTimes(sources);
    for (const { path, mtimeMs } of asked) if (mtimeMs !== undefined) setTime(root, path, mtimeMs / 1000);
    await commit(swap, shown, workspace, supervisor);
    await workspace.rescan();
    return { outcome: await run(), written };
  } finally {
    const isSwitched = workspace.keeper !== undefined && (await swap.hasSwitched(context.env));
    const deltas = (await workspace.rescan()).filter(({ before, after }) => !same(before, after));
    for (const delta of deltas) written.push(delta);
    const outside = deltas.filter(({ path }) => !byPath.has(path));
    // What differs after a person's checkout is that branch's, and must stay.
    const undone = isSwitched ? new Set() : undo(outside, kept, workspace);
    if (isSwitched) context.abort(SWITCHED);
    else keepEditsOfSwappedFiles(swap, deltas, byPath, workspace);
    await undoSwap(swap, context);
    workspace.giveFreshTimes(sources.filter((path) => !kept.has(path)));
    // Low-level commands such as `git diff-index` report a file with a new time as changed.
    if (git && shown.length > 0) await gitWithoutCancel(root, context.env).ask('update-index', '-q', '--refresh');
    const rest = outside.filter(({ path }) => !undone.has(path));
    workspace.noteCommand(rest, isFirstRun ? 'first-run' : 'command', reports);
    await workspace.rescan();
  }
}

async function undoSwap(swap: Swap, context: Context): Promise<void> {
  if (!context.stateFolder) return swap.undo(context.env);
  for (const sentence of await swap.undoAroundEdits(context.env)) context.warn('workspace', sentence);
}

/** Takes what was saved over the swapped files out of the way, since the checks need the workspace's own again. */
function keepEditsOfSwappedFiles(
  swap: Swap,
  deltas: Delta[],
  swapped: ReadonlyMap<string, Replacement>,
  workspace: Workspace,
): void {
  if (!workspace.keeper) return;
  const deleted = deltas.filter(({ path, after }) => !after && swapped.get(path)?.content);
  for (const path of [...swap.editedFiles(), ...deleted.map((delta) => delta.path)]) {
    keepWhatIsReplaced(workspace, { path }, 'swapped');
    remove(workspace.repository.root, path);
  }
}

/** The paths, of files and of folders, at which nothing but ignored build output is set aside. */
function buildOutputAmong(replacements: Replacement[], workspace: Workspace): string[] {
  const paths = replacements.map(({ path }) => path);
  const isBuilt = (path: string): boolean => workspace.files.get(path)?.visibility === 'build' && !isProse(path);
  const others = paths.filter((path) => workspace.files.has(path) && !isBuilt(path));
  const mixedFolders = new Set(others.flatMap(foldersOf));
  const builtFolders = new Set(paths.filter(isBuilt).flatMap(foldersOf));
  const isBuiltFolder = (path: string): boolean => builtFolders.has(`${path}/`) && !mixedFolders.has(`${path}/`);
  return paths.filter((path) => isBuilt(path) || isBuiltFolder(path));
}

function isShownByGit(path: string, workspace: Workspace): boolean {
  const state = workspace.files.get(path) ?? workspace.before(path);
  return state === undefined || state.visibility === 'visible';
}

/** Without the commit, git shows the swap as edits: no cache is misled, but a check for a clean tree fails. */
async function commit(swap: Swap, shown: Replacement[], workspace: Workspace, supervisor: Supervisor): Promise<void> {
  const { context } = supervisor;
  const paths = new Map(shown.map(({ path, content }) => [path, content !== undefined]));
  try {
    await swap.commit(paths, workspace.repository, supervisor);
  } catch (error) {
    context.cancel.throwIfAborted();
    context.note(`Git saw the files of an experiment as uncommitted: ${quote(messageOf(error))}.`);
  }
}
