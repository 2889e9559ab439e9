// Whether a test that the work wrote fails on the first source.
import { posix } from 'node:path';
import type { WrittenTest } from '../../model/reading.ts';
import type { NewTestProof } from '../../model/report.ts';
import { lacksName } from '../../results/signs.ts';
import { writtenTestsIn } from '../hollow-tests.ts';
import type { Experiment, Outcome } from '../observations.ts';
import { brokenIn, failingIn, failuresIn, isCounted, isGreen, MAX_TESTS, testsRunIn, without } from '../outcomes.ts';
import { names, newIn } from '../test-text.ts';
import { type Inquiry, type Passed, pathsOf, tryOut } from './inquiry.ts';
import { writtenFilesUnderShard } from './shard.ts';
import { standAlone } from './some-files.ts';

export interface NewFailure extends NewTestProof {
  /** Absent where no run was needed to know. */
  outcome?: Outcome;
  /** `verify-files` made the run, so its counts cannot be compared with those of `verify`. */
  isByFiles?: boolean;
}

export interface Written {
  sound: WrittenTest[];
  hollow: WrittenTest[];
  /** Files in which the change lies outside any test that the parser sees: rows of a table, fixtures, other languages. */
  unread: string[];
}

export function writtenIn(seen: Passed): Written {
  // One that only follows a rename has not changed.
  const written = writtenTestsIn(seen).filter(({ path }) => seen.tests?.written.includes(path));
  const read = new Set(pathsOf(written));
  const [sound, hollow] = [written.filter((test) => !test.hollow), written.filter((test) => test.hollow)];
  const holdTests = new Set(seen.source?.testFiles);
  // A helper beside tests that are all hollow is theirs.
  const helpers = seen.tests?.changed.filter(({ path, isCode }) => isCode && !holdTests.has(path)) ?? [];
  const spare = new Set(sound.length === 0 && hollow.length > 0 ? pathsOf(helpers) : []);
  return { sound, hollow, unread: seen.tests?.written.filter((path) => !read.has(path) && !spare.has(path)) ?? [] };
}

export function* newFailureIn(seen: Passed): Inquiry<NewFailure | undefined> {
  const { tests, changes, before, after } = seen;
  const written = writtenIn(seen);
  if (!tests?.changesSource || written.sound.length + written.unread.length === 0) return undefined;

  // A test inside a new source file cannot even be built without that file.
  const added = new Set(pathsOf(changes.filter(({ status }) => status === 'added')));
  const inline = new Set(pathsOf(tests.changed.filter(({ isInline }) => isInline)));
  const unbuilt = written.sound.filter(({ path }) => added.has(path) && inline.has(path));
  if (unbuilt.length > 0 && testsRunIn(after) > testsRunIn(before))
    return { how: 'load', tests: unbuilt.slice(0, MAX_TESTS).map(({ name }) => name) };

  const experiment = { purpose: 'newTests', firstSource: true } as const;
  const changed = new Set(pathsOf(tests.changed));
  const filesOfAllShards = writtenFilesUnderShard(seen);
  if (filesOfAllShards.length > 0) return yield* failingInFiles(filesOfAllShards, written, seen);
  if (standAlone(tests.changed, seen) && tests.written.every((path) => changed.has(path))) {
    const files = tests.written;
    const { outcome } = yield { ...experiment, files };
    if (isGreen(outcome) && testsRunIn(outcome) > 0) return undefined;
    const found = yield* failingInFiles(files, written, seen);
    if (found) return found;
  }
  return yield* failingTwice(experiment, written, seen);
}

function* failingInFiles(files: string[], written: Written, seen: Passed): Inquiry<NewFailure | undefined> {
  const found = yield* failingTwice({ purpose: 'newTests', firstSource: true, files }, written, seen);
  if (!found) return undefined;
  // The final run says nothing of `verify-files`, which may fail on any source.
  const { held, outcome } = yield* tryOut({ purpose: 'newTests', files }, seen);
  return held && testsRunIn(outcome) > 0 ? { ...found, isByFiles: true } : undefined;
}

function* failingTwice(experiment: Experiment, written: Written, seen: Passed): Inquiry<NewFailure | undefined> {
  const first = failureOf((yield experiment).outcome, written, seen);
  // A file does not fail to load by chance.
  if (!first || first.how === 'load') return first;
  const second = failureOf((yield { ...experiment, attempt: 2 }).outcome, written, seen);
  const isSame = second && (first.tests.length === 0 || first.tests.some((name) => second.tests.includes(name)));
  return isSame ? first : undefined;
}

function failureOf(outcome: Outcome, written: Written, seen: Passed): NewFailure | undefined {
  const { before, after } = seen;
  if (outcome.run.passed) return undefined;
  const fresh = without(failingIn(outcome), [...failingIn(before), ...failingIn(after)]);
  const own = failuresIn(outcome) > brokenIn(outcome) ? fresh.filter(isOfTheWork(written, seen)) : [];
  const how = lacksName(outcome.run.output) ? 'missing-name' : 'assertion';
  if (own.length > 0) return { how, tests: own.slice(0, MAX_TESTS), outcome };

  const files = [...new Set([...pathsOf(written.sound), ...written.unread])];
  const said = `${fresh.join('\n')}\n${isGreen(before) ? outcome.run.output : ''}`;
  const blamed = files.filter((path) => said.includes(stemOf(path)));
  if (brokenIn(outcome) > brokenIn(before))
    return blamed.length > 0 || (isGreen(before) && written.hollow.length === 0)
      ? { how: 'load', tests: blamed, outcome }
      : undefined;
  if (!isGreen(before) || failingIn(outcome).length > 0 || (written.hollow.length > 0 && blamed.length === 0))
    return undefined;
  // No test is named. If all of them ran and passed, it is a linter or a later step that failed.
  if (failuresIn(outcome) > 0 || !isCounted(after)) return { how, tests: [], outcome };
  return testsRunIn(outcome) < testsRunIn(after) ? { how: 'load', tests: blamed, outcome } : undefined;
}

const stemOf = (path: string): string => posix.parse(path).name;

/** Tells a failure of a new or changed test from that of an old or a hollow one. */
function isOfTheWork({ sound, hollow, unread }: Written, { tests }: Passed): (failure: string) => boolean {
  // Runners often name the file, and one test's name may stand in several.
  const otherFiles = tests?.unchanged.map(stemOf).filter((stem) => /.(test|spec)|(test|spec)[^s]/i.test(stem)) ?? [];
  const isNew = newIn(tests?.changed ?? []);
  const isIn = (failure: string, path: string): boolean =>
    failure.includes(stemOf(path)) || !otherFiles.some((stem) => names(failure, stem));
  const isAmong = (failure: string, some: WrittenTest[]): boolean =>
    some.some(({ name, path }) => names(failure, name) && isIn(failure, path));
  return (failure) => isAmong(failure, sound) || (!isAmong(failure, hollow) && (unread.length > 0 || isNew(failure)));
}
