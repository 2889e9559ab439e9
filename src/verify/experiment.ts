import type { Outcome } from '../checks/observations.ts';
import { onDisk } from '../files/names.ts';
import { look } from '../files/read.ts';
import { type FileState, isUnread, readState, same } from '../workspace/file-state.ts';
import { emptiedFolders, leftovers, putBack, unlessInUse } from '../workspace/leftovers.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { Delta } from '../workspace/scanner.ts';
import { Swap } from '../workspace/swap.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { setTime } from '../workspace/writing.ts';
import type { CommandExecutor, Phase } from './commands.ts';
import type { GatherContext } from './context.ts';

const MAX_KEPT_BYTES = 200 * 2 ** 20;
const MAX_KEPT_FILES = 20_000;

export interface Result {
  outcome: Outcome;
  /** The files that the run changed, before they were put back. */
  written: Delta[];
}

export type Experiment = (phase: Phase, replacements: Replacement[], command?: string) => Promise<Result>;

/**
 * Runs `verify` once with other files in place, and leaves nothing behind. It runs at the same path, since a copy
 * elsewhere may still import the first. Installed packages and caches are left to their own tools.
 */
export async function experiment(
  { workspace, context }: GatherContext,
  executor: CommandExecutor,
  ...[phase, given, command]: Parameters<Experiment>
): Promise<Result> {
  const { root, git } = workspace.repository;
  const replacements = [...new Map([...leftovers(workspace), ...given].map((each) => [each.path, each])).values()];
  const paths = replacements.map(({ path }) => path);
  const emptied = emptiedFolders(replacements, workspace);
  const kept = keepIgnoredFiles(workspace, new Set(paths));
  const sources = given.map(({ path }) => path);
  const swap = new Swap(context.scratch, 'swap');
  const written: Delta[] = [];
  try {
    await swap.begin(root, [...emptied, ...replacements], git, sources);
    workspace.renew(sources);
    await workspace.look();
    return { outcome: await executor.run(phase, command), written };
  } finally {
    const deltas = (await workspace.look()).filter(({ before, after }) => !same(before, after));
    for (const delta of deltas) written.push(delta);
    const inSwap = new Set(paths);
    const outside = deltas.filter(({ path }) => !inSwap.has(path));
    const undone = undo(outside, kept, workspace);
    await swap.undo(context.env);
    workspace.renew(sources.filter((path) => !kept.has(path)));
    const rest = outside.filter(({ path }) => !undone.has(path));
    workspace.noteCommand(rest, phase === 'before' ? 'first-run' : 'command', executor.reports.paths);
    await workspace.look();
  }
}

/** Copies what a build may write over. It is all or nothing, since half of a build is worse than a stale one. */
function keepIgnoredFiles(workspace: Workspace, swapped: Set<string>): Map<string, FileState> {
  const ignored = [...workspace.files].filter(([path, { visibility }]) => isUnread(visibility) && !swapped.has(path));
  const bytes = ignored.reduce((sum, [, { size }]) => sum + size, 0);
  if (ignored.length > MAX_KEPT_FILES || bytes > MAX_KEPT_BYTES) return new Map();
  return new Map(
    ignored.flatMap(([path]) => {
      const file = onDisk(workspace.repository.root, path);
      const stats = look(file);
      return stats
        ? [[path, readState(file, stats, 'ignored', () => workspace.store.ingest(file as string, stats.size, true))]]
        : [];
    }),
  );
}

/** Gives the paths that are back as they were. */
function undo(deltas: Delta[], kept: Map<string, FileState>, workspace: Workspace): Set<string> {
  const replacements = deltas.flatMap(({ path, before, after }): Replacement | [] => {
    if ((after ?? before)?.visibility === 'package') return [];
    const state = kept.get(path) ?? before;
    const content = workspace.read(path, state);
    return state && !content ? [] : { path, content, mode: state?.mode };
  });
  const undone = putBack(workspace, unlessInUse(replacements, workspace));
  // Output must look no newer than it is, or the next build would trust it.
  for (const [path, { mtimeMs }] of kept)
    if (undone.has(path)) setTime(workspace.repository.root, path, mtimeMs / 1000);
  return undone;
}
