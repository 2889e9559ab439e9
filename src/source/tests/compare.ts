// Pairs the tests before a change with the tests after it.
import type { TestChanges, WrittenTest } from '../../model/reading.ts';
import { type CodeFile, type Pairing, pairUp } from '../change.ts';
import { headOf, wordsOf } from '../code.ts';
import { shapeOf } from '../edits/formatting.ts';
import { countSkippableNewTests } from './new-skips.ts';
import { isSkipped, nameOf, type ParsedTest, testsIn } from './parsed-test.ts';

export type TestPair = [before: ParsedTest, after: ParsedTest];

export interface TestComparison {
  /** The tests that were added, or changed in more than comments and spacing. */
  written: { test: ParsedTest; status: WrittenTest['status'] }[];
  added: ParsedTest[];
  /** The tests that are gone, and were neither renamed nor rewritten. */
  removed: ParsedTest[];
  /** The old tests that may check less now: they were changed or rewritten, or a helper beside them was. */
  edited: TestPair[];
  /** The changed files that hold a test, on each side. */
  pathsBefore: Set<string>;
  pathsAfter: Set<string>;
  summary: TestChanges;
}

/** With more pairs to compare than this, no new test is taken for a rewritten old one. */
const MAX_COMPARISONS = 10_000;
/** A new test is a rewritten old one if it has this share of the old one's words. */
const MIN_SHARED_WORDS = 0.7;

const fullNameOf = (test: ParsedTest): string => JSON.stringify(nameOf(test));
const bodyShapeOf = ({ file, match }: ParsedTest): string => shapeOf(file.syntax, match.body ?? match.node);
const codeShapeOf = (test: ParsedTest): string =>
  `${wordsOf(headOf(test.file.syntax, test.match))} ${bodyShapeOf(test)}`;
const textOf = ({ file, match }: ParsedTest): string => headOf(file.syntax, match) + match.body?.text;

export function compareTests(filesBefore: CodeFile[], filesAfter: CodeFile[]): TestComparison {
  const testsBefore = filesBefore.flatMap(testsIn);
  const testsAfter = filesAfter.flatMap(testsIn);
  const byName = pairUp(testsBefore, testsAfter, [
    (test) => fullNameOf(test) + test.match.node.text,
    codeShapeOf,
    fullNameOf,
    ({ name }) => name,
  ]);
  const byBody = pairUp(byName.lost, byName.gained, [bodyShapeOf]);
  const changed = byName.pairs.filter(hasChanged);

  // A test also loses its assertions when a helper beside it does.
  const withWeakerHelpers = new Set(filesAfter.filter((file) => lostHelperAssertion(file, filesBefore)));
  const besideWeakerHelper = byName.pairs.filter(([, after]) => withWeakerHelpers.has(after.file));
  const edited = new Map([...changed, ...besideWeakerHelper, ...rewrittenTestsIn(byBody)]);
  const rewritten = new Set(edited.values());
  const newTests = byBody.gained.filter((test) => !rewritten.has(test));
  const skippableNewTests = countSkippableNewTests(filesBefore, filesAfter, newTests);

  return {
    written: [
      ...byBody.gained.map((test) => ({ test, status: 'added' as const })),
      ...changed.map(([, test]) => ({ test, status: 'changed' as const })),
    ],
    added: byBody.gained,
    removed: byBody.lost.filter((test) => !edited.has(test)),
    edited: [...edited],
    pathsBefore: new Set(testsBefore.map(({ file }) => file.path)),
    pathsAfter: new Set(testsAfter.map(({ file }) => file.path)),
    summary: { ...summarize(testsBefore, byName, byBody), skippableNewTests },
  };
}

function summarize(testsBefore: ParsedTest[], byName: Pairing<ParsedTest>, byBody: Pairing<ParsedTest>): TestChanges {
  const byBodyInFile = pairUp(byName.lost, byName.gained, [(test) => `${test.file.path} ${bodyShapeOf(test)}`]);
  const moved = byName.pairs.filter(([before, after]) => before.file.path !== after.file.path);
  const kept = [...byName.pairs, ...byBody.pairs];
  const newlySkipped = kept.filter(([before, after]) => isSkipped(after) && !isSkipped(before));
  return {
    removedTests: byName.lost.map(nameOf),
    deletedTests: byBodyInFile.lost.map(nameOf),
    movedTests: moved.map(([before]) => nameOf(before)),
    skippedTests: newlySkipped.map(([, after]) => nameOf(after)),
    originalTests: testsBefore.map(nameOf),
    testsGained: byName.gained.length - byName.lost.length,
  };
}

function hasChanged([before, after]: TestPair): boolean {
  // Comparing the text is much quicker, and settles most pairs.
  if (textOf(before) === textOf(after)) return false;
  return codeShapeOf(before) !== codeShapeOf(after);
}

function lostHelperAssertion(after: CodeFile, filesBefore: CodeFile[]): boolean {
  const before = filesBefore.find(({ path }) => path === after.path);
  if (!before) return false;
  const countOutsideTests = ({ syntax }: CodeFile): number =>
    syntax.find('assertion').filter(({ node }) => !syntax.around('test', node)).length;
  return countOutsideTests(after) < countOutsideTests(before);
}

/** Pairs each lost test with a new one that has most of its words. */
function rewrittenTestsIn({ lost, gained }: Pairing<ParsedTest>): TestPair[] {
  if (lost.length === 0) return [];
  if (lost.length * gained.length > MAX_COMPARISONS) return [];
  const wordsIn = ({ match }: ParsedTest): Set<string> => new Set(wordsOf(match.node.text).split(' '));
  const candidates = gained.map((test) => ({ test, words: wordsIn(test) }));
  const pairs: TestPair[] = [];
  for (const before of lost) {
    const oldWords = [...wordsIn(before)];
    const needed = oldWords.length * MIN_SHARED_WORDS;
    const after = candidates.find(({ words }) => oldWords.filter((word) => words.has(word)).length >= needed);
    if (after) pairs.push([before, after.test]);
  }
  return pairs;
}
