import { shardingIn } from '../../results/signs.ts';
import { pathsOf } from '../changes.ts';
import type { RunExperiment } from '../experiments/experiment.ts';
import { tryOnce } from '../experiments/trials.ts';
import type { Outcome, Passed } from '../observations.ts';
import { mayHaveShifted } from '../shards.ts';

/**
 * Runs the edited test files, but undoes the adding and deleting of test files. The shard then gets the same tests as
 * before the change, so its count shows a skip of any form. Undefined if the counts could not be compared.
 */
export async function runEditedFilesInOldShard(seen: Passed, run: RunExperiment): Promise<Outcome | undefined> {
  const { tests, source, commands } = seen;
  if (!tests || !mayHaveShifted(seen)) return undefined;
  const edited = new Set(pathsOf(tests.changed.filter(({ status }) => status === 'modified')));
  const addedOrRemoved = tests.changed.filter(({ path, isCode }) => isCode && !edited.has(path));
  if (edited.size === 0 || addedOrRemoved.length === 0) return undefined;
  if (source?.movedTests.some(({ path }) => edited.has(path))) return undefined;

  // If the runner shards by test and not by file, a new test in an edited file moves the others too.
  const editsAddTests = source?.tests.some(({ path, status }) => status === 'added' && edited.has(path));
  if (editsAddTests && shardingIn(commands) === 'tests') return undefined;

  const trial = await tryOnce({ purpose: 'replay', originals: pathsOf(addedOrRemoved) }, seen, run);
  // A failed run proves nothing, since the edited files may only lack a new helper.
  return trial.countsAsPass ? trial.outcome : undefined;
}
