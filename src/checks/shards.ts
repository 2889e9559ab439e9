// Where `verify` runs one shard, counts can mislead. A new test pushes old ones into other shards, and a deleted
// test may have been in another shard.
import { posix } from 'node:path';
import type { TestName } from '../model/reading.ts';
import { shardingIn } from '../results/signs.ts';
import { isAdded, pathsOf } from './changes.ts';
import type { ChangedTest, Passed } from './observations.ts';
import { skippedIn, testsRunIn } from './outcomes.ts';
import { onlyGrew } from './test-text.ts';

/** Whether an honest change may have moved tests into or out of this shard. */
export function mayHaveShifted({ commands, changes, tests, source, before, after }: Passed): boolean {
  const sharding = shardingIn(commands);
  if (!sharding || !tests) return false;
  if (source?.movedTests.length) return true;
  const testFiles = new Set([...tests.written, ...(source?.testFiles ?? [])]);
  if (changes.some((change) => isAdded(change) && testFiles.has(change.path))) return true;
  if (sharding === 'files') return false;

  // The runner shards by test. So one more test in an old file is enough, or one more row in a table.
  if ((source?.testsGained ?? 0) > 0) return true;
  if (skippedIn(after) > skippedIn(before)) return false;
  return tests.changed.length > 0 && tests.changed.every(onlyGrew);
}

/** Whether only a full replay can show that this shard lost no test. */
export function needsFullCount(seen: Passed): boolean {
  if (!mayHaveShifted(seen)) return false;
  if (testsRunIn(seen.after) < testsRunIn(seen.before)) return true;
  return seen.tests?.changed.some(isAdded) ?? false;
}

/** The tests that the diff removes or skips, where no shard's count would show it. */
export function droppedUnderShard(seen: Passed): TestName[] {
  const { source, tests } = seen;
  if (!source || !tests) return [];
  if (!mayHaveShifted(seen)) return [];
  // This leaves out the files that `allow-changes` names.
  const changedFiles = new Set(pathsOf(tests.changed));
  return [...source.deletedTests, ...source.skippedTests].filter(({ path }) => changedFiles.has(path));
}

/** The test files that were deleted, and not only moved. */
export function removedUnderShard({ commands, tests, source }: Passed): ChangedTest[] {
  if (!tests || !shardingIn(commands)) return [];
  const parsedFiles = new Set(source?.testFiles);
  const filesThatLostTests = new Set(pathsOf(source?.removedTests ?? []));
  const addedNames = new Set(tests.changed.filter(isAdded).map(({ path }) => posix.basename(path)));

  const removed = tests.changed.filter(({ role, isCode, status }) => role === 'test' && isCode && status === 'removed');
  return removed.filter(({ path }) => {
    if (parsedFiles.has(path)) return filesThatLostTests.has(path);
    // No parser saw its tests, so its name has to tell whether it held any, and whether it moved.
    const name = posix.basename(path);
    return /test|spec/i.test(name) && !addedNames.has(name);
  });
}
