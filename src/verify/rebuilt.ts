// Tracked files that `verify` builds from the work, such as a bundle. A commit without them would be out of date.
import { same } from '../workspace/file-state.ts';
import { putBack } from '../workspace/leftovers.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';

/** Makes them a part of the work. `reports` are the test reports that `verify` writes. */
export function adoptRebuilt(reports: ReadonlySet<string>, { workspace, protection }: GatherContext): void {
  const hasWork = workspace.changes().some(({ hidden, isByproduct }) => !hidden && !isByproduct);
  if (!hasWork) return;
  const isRebuilt = ({ path, status }: FileChange): boolean => {
    if (status !== 'modified' || !workspace.repository.tracked.has(path)) return false;
    if (reports.has(path) || wasRewrittenAtStart(path, workspace)) return false;
    return protection.roleOf(path, workspace) === 'open' && !protection.isTest(path);
  };
  const rebuilt = workspace.rewrites().filter(isRebuilt);
  workspace.adopt(rebuilt.map(({ path }) => path));
}

/**
 * Whether `verify` rewrites the file whatever the work is. Line ends do not count, since git may have converted those
 * of the last build.
 */
function wasRewrittenAtStart(path: string, workspace: Workspace): boolean {
  const firstRun = workspace.authorships.get(path)?.firstRun;
  if (!firstRun) return false;
  const [received, left] = [workspace.before(path), firstRun.left].map((state) =>
    workspace.read(path, state)?.toString('latin1').replaceAll('\r\n', '\n'),
  );
  return received === undefined || received !== left;
}

/**
 * Puts back the files of the work that a run has built once more. A bundle may hold the time of its build, and would
 * then give a new commit each time that the same work is judged.
 */
export async function keepAsCommitted(work: FileChange[], workspace: Workspace): Promise<void> {
  const rebuilt = work.filter(({ path, after, hidden }) => !hidden && !same(after, workspace.files.get(path)));
  const replacements = workspace.reversalsOf(rebuilt.map(({ path, after }) => ({ path, before: after })));
  const restored = putBack(workspace, replacements);
  if (restored.size === 0) return;
  await workspace.rescan();
  workspace.adopt([...restored]);
}
