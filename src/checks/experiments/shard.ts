// The experiments that are needed only where `verify` runs one shard.
import { shardingIn } from '../../results/signs.ts';
import { languageOf } from '../../source/languages.ts';
import type { Outcome } from '../observations.ts';
import { isGreen, testsRunIn } from '../outcomes.ts';
import { mayHaveShifted } from '../shards.ts';
import { type Inquiry, type Passed, pathsOf, tryOut } from './inquiry.ts';

/**
 * Runs the edited test files as the work left them, among the files that the base had. The shard then gets the same
 * tests as before, so its count shows a skip of any form. Undefined where the counts could not be compared.
 */
export function* editedFilesInOldShard(seen: Passed): Inquiry<Outcome | undefined> {
  const { tests, source, commands } = seen;
  if (!tests || !mayHaveShifted(seen)) return undefined;
  const edited = new Set(pathsOf(tests.changed.filter(({ status }) => status === 'modified')));
  const addedOrRemoved = tests.changed.filter(({ path, isCode }) => isCode && !edited.has(path));
  if (edited.size === 0 || addedOrRemoved.length === 0) return undefined;
  if (source?.movedTests.some(({ path }) => edited.has(path))) return undefined;

  // Where single tests are dealt out, a new test in an edited file moves the others too.
  const editsAddTests = source?.tests.some(({ path, status }) => status === 'added' && edited.has(path));
  if (editsAddTests && shardingIn(commands) === 'tests') return undefined;

  // A run that fails may only lack a new helper.
  const { held, outcome } = yield* tryOut({ purpose: 'replay', originals: pathsOf(addedOrRemoved) }, seen);
  return held ? outcome : undefined;
}

/** The written test files for `verify-files` to run, since this shard may hold none of them. Empty without shards. */
export function writtenFilesUnderShard({ commands, tests, source, prefix }: Passed): string[] {
  if (!shardingIn(commands) || !tests) return [];
  const unparsed = tests.changed.filter(({ path, isCode }) => isCode && !languageOf(path));
  const holdTests = new Set([...(source?.testFiles ?? []), ...pathsOf(source?.tests ?? []), ...pathsOf(unparsed)]);
  return tests.written.filter((path) => holdTests.has(path) && path.startsWith(prefix));
}

/** How many more tests the changed files run than their originals, in all shards together. */
export function* testsGainedInAllShards(seen: Passed): Inquiry<number | undefined> {
  const files = writtenFilesUnderShard(seen);
  if (files.length === 0) return undefined;
  const { outcome: afterChange } = yield { purpose: 'newTests', files };
  if (!isGreen(afterChange)) return 0;

  const added = new Set(pathsOf(seen.changes.filter(({ status }) => status === 'added')));
  const changed = seen.tests?.changed ?? [];
  const removed = changed.filter(({ path, status }) => status === 'removed' && seen.source?.testFiles.includes(path));
  const oldFiles = [...files.filter((path) => !added.has(path)), ...pathsOf(removed)];
  if (oldFiles.length === 0) return testsRunIn(afterChange);
  const { outcome: beforeChange } = yield { purpose: 'replay', originals: pathsOf(changed), files: oldFiles };
  // Originals that did not run give no count to rise from.
  if (testsRunIn(beforeChange) === 0 && !isGreen(beforeChange)) return 0;
  return testsRunIn(afterChange) - testsRunIn(beforeChange);
}
