// Where `verify` runs one shard, a new test pushes others into the next, and a removed one may be missed by none.
import { posix } from 'node:path';
import type { TestName } from '../model/reading.ts';
import { shardingIn } from '../results/signs.ts';
import type { Observations } from './observations.ts';
import { skippedIn, testsRunIn } from './outcomes.ts';
import { onlyGrew } from './test-text.ts';

/** Whether the final tree may honestly run other tests in this shard than the first did. */
export function mayHaveShifted({ commands, changes, tests, source, before, after }: Observations): boolean {
  if (!shardingIn(commands) || !tests || !before || !after) return false;
  if (source?.movedTests.length) return true;
  const known = new Set([...tests.written, ...(source?.testFiles ?? [])]);
  if (changes.some(({ path, status }) => status === 'added' && known.has(path))) return true;
  if (shardingIn(commands) === 'files') return false;
  // Where single tests are dealt out, one more in an old file, or one more row, is enough.
  const grew = tests.changed.length > 0 && tests.changed.every(onlyGrew) && skippedIn(after) <= skippedIn(before);
  return grew || (source?.testsGained ?? 0) > 0;
}

/** Whether only a full replay can show that this shard lost no test. */
export function needsFullCount(seen: Observations): boolean {
  const { tests, before, after } = seen;
  if (!before || !after || !mayHaveShifted(seen)) return false;
  return testsRunIn(after) < testsRunIn(before) || Boolean(tests?.changed.some(({ status }) => status === 'added'));
}

/** The tests that the diff removes or skips, where no shard's count would show it. */
export function droppedUnderShard(seen: Observations): TestName[] {
  const { source, tests } = seen;
  if (!source || !tests || !mayHaveShifted(seen)) return [];
  // What `allow-changes` names is not among the changed tests.
  const judged = new Set(tests.changed.map(({ path }) => path));
  return [...source.deletedTests, ...source.skippedTests].filter(({ path }) => judged.has(path));
}

/** The test files that are gone, and not only moved. */
export function removedUnderShard({ commands, tests, source }: Observations): string[] {
  if (!shardingIn(commands) || !tests) return [];
  const [read, lostTests] = [new Set(source?.testFiles), new Set(source?.removedTests.map(({ path }) => path))];
  const added = new Set(tests.changed.flatMap(({ path, status }) => (status === 'added' ? posix.basename(path) : [])));
  const isGone = (path: string): boolean =>
    read.has(path) ? lostTests.has(path) : /test|spec/i.test(posix.basename(path)) && !added.has(posix.basename(path));
  return tests.changed.flatMap(({ path, role, status, isCode }) =>
    role === 'test' && isCode && status === 'removed' && isGone(path) ? path : [],
  );
}
