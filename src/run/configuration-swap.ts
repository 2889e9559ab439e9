import type { Replacement } from '../workspace/replacement.ts';
import { Swap } from '../workspace/swap.ts';
import { saveConfigurationEdits } from './configuration-edits.ts';
import type { Setup } from './setup.ts';

/** Runs `action` with the base's version of Claude's configuration. The pull request's version is always put back. */
export async function withConfiguration<T>(
  replacements: Replacement[],
  setup: Setup,
  action: () => Promise<T>,
): Promise<T> {
  if (replacements.length === 0) return action();
  const { workspace, context, gatherer } = setup;
  const { root, git } = workspace.repository;
  const paths = replacements.map(({ path }) => path);
  const swap = new Swap(context.scratch, 'configuration-swap');
  try {
    // `HEAD` is left alone, because Claude may commit. Git is only told to overlook the swapped files.
    await swap.begin(root, replacements, git);
    // The swap can affect more paths than it names: a link that replaces a folder hides everything in that folder.
    const affected = (await workspace.rescan()).map((delta) => delta.path);
    for (const path of [...paths, ...affected]) workspace.swapped.add(path);
    return await action();
  } finally {
    // Waits for a check that may still be running, and drops its results. The verdict must test the pull request's own files.
    await gatherer.forget();
    await saveConfigurationEdits(swap.edited(), replacements, root, context);
    await swap.undo(context.env);
    await workspace.noteWork();
    workspace.swapped.clear();
  }
}
