// The tests that could meet `expect-tests`.
import type { WrittenTest } from '../../model/reading.ts';
import { pathsOf } from '../changes.ts';
import { writtenTestsIn } from '../hollow-tests.ts';
import type { Passed } from '../observations.ts';

/** The tests that the change adds or edits. */
export interface CandidateTests {
  /** The tests that can fail because of a bug in the source. */
  sound: WrittenTest[];
  /** The tests that cannot, such as one that asserts nothing. */
  hollow: WrittenTest[];
  /** Files whose change is outside any test that the parser sees: rows of a table, fixtures, other languages. */
  unparsedFiles: string[];
}

export function candidateTestsIn(seen: Passed): CandidateTests {
  const writtenFiles = seen.tests?.written ?? [];
  // A test that only follows a rename in the source is in none of these files.
  const tests = writtenTestsIn(seen).filter(({ path }) => writtenFiles.includes(path));
  const sound = tests.filter((test) => !test.hollow);
  const hollow = tests.filter((test) => test.hollow);

  // If all tests are hollow, their helpers prove nothing either.
  const areAllHollow = sound.length === 0 && hollow.length > 0;
  const explained = new Set([...pathsOf(tests), ...(areAllHollow ? changedHelpersIn(seen) : [])]);
  return { sound, hollow, unparsedFiles: writtenFiles.filter((path) => !explained.has(path)) };
}

function changedHelpersIn({ tests, source }: Passed): string[] {
  const filesWithTests = new Set(source?.testFiles);
  const changed = tests?.changed ?? [];
  return pathsOf(changed.filter(({ path, isCode }) => isCode && !filesWithTests.has(path)));
}

/** The files that may hold a new or changed test which can fail. */
export function filesThatMayFail({ sound, unparsedFiles }: CandidateTests): string[] {
  return [...new Set([...pathsOf(sound), ...unparsedFiles])];
}
