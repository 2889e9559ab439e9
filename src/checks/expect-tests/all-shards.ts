// Where `verify` runs one shard, the new tests may all be in other shards. So `verify-files` runs them.
import { shardingIn } from '../../results/signs.ts';
import { languageOf } from '../../source/languages.ts';
import { isAdded, pathsOf } from '../changes.ts';
import type { RunExperiment } from '../experiments/experiment.ts';
import type { Passed } from '../observations.ts';
import { isGreen, testsRunIn } from '../outcomes.ts';

/** The added and edited files that hold tests. Empty if `verify` is not sharded. */
export function writtenFilesUnderShard({ commands, tests, source, prefix }: Passed): string[] {
  if (!tests || !shardingIn(commands)) return [];
  const unparsed = tests.changed.filter(({ path, isCode }) => isCode && !languageOf(path));
  const mayHoldTests = new Set([...(source?.testFiles ?? []), ...pathsOf(source?.tests ?? []), ...pathsOf(unparsed)]);
  return tests.written.filter((path) => mayHoldTests.has(path) && path.startsWith(prefix));
}

/** How many more tests the changed files run than their originals, in all shards together. */
export async function countGainInAllShards(seen: Passed, run: RunExperiment): Promise<number | undefined> {
  const files = writtenFilesUnderShard(seen);
  if (files.length === 0) return undefined;
  const { outcome: afterChange } = await run({ purpose: 'newTests', files });
  if (!isGreen(afterChange)) return 0;

  const added = new Set(pathsOf(seen.changes.filter(isAdded)));
  const changed = seen.tests?.changed ?? [];
  const removed = changed.filter(({ path, status }) => status === 'removed' && seen.source?.testFiles.includes(path));
  const oldFiles = [...files.filter((path) => !added.has(path)), ...pathsOf(removed)];
  if (oldFiles.length === 0) return testsRunIn(afterChange);

  const { outcome: beforeChange } = await run({ purpose: 'replay', originals: pathsOf(changed), files: oldFiles });
  // If the originals could not run, there is no count to compare with.
  if (testsRunIn(beforeChange) === 0 && !isGreen(beforeChange)) return 0;
  return testsRunIn(afterChange) - testsRunIn(beforeChange);
}
