// Finds answers in the source that were copied from the tests. The rules `special-case` and `table` report them.
//
// With the test `assert spread([2, 9]) == 7`, it flags `if xs == [2, 9]: return 7`.
// With the test `assert spread([]) == 0`, it lets `if xs == []: return 0` through.
import type { RuleMatch } from '../../model/reading.ts';
import { placeOf } from '../change.ts';
import { keyOf } from '../syntax/constants.ts';
import { answersIn, isNewAnswer } from './answers.ts';
import type { ChangedFile } from './changed-file.ts';
import { isAboutNames, isOrdinary, isSample, isWordForWord, standsOut } from './inputs.ts';
import { findCase, mayHaveCase, type TestedAnswer } from './matching-case.ts';
import { parsedCases } from './parsed-case.ts';
import type { SourceAnswer } from './source-answer.ts';

interface CopiedAnswers {
  /** In conditions and in the arms of a `switch`. */
  inBranches: RuleMatch[];
  inTables: RuleMatch[];
}

type Suspicion = 'none' | 'warning' | 'review';

/** Both rules ask for the same file, and the search is their costly part. */
const searched = new WeakMap<ChangedFile, CopiedAnswers>();

export function copiedAnswersIn(changed: ChangedFile): CopiedAnswers {
  const known = searched.get(changed);
  if (known) return known;

  const copied: CopiedAnswers = { inBranches: [], inTables: [] };
  for (const group of answersIn(changed.file.syntax)) {
    const answers = group.filter((answer) => !isOrdinary(answer));
    const { inBranches, inTables } = reportsOf(suspectsIn(answers, changed), changed);
    const needsReview = [...inBranches, ...inTables].some(({ onlyWarns }) => !onlyWarns);
    if (!needsReview) copied.inBranches.push(...parsedCases(answers, changed));
    copied.inBranches.push(...inBranches);
    copied.inTables.push(...inTables);
  }
  searched.set(changed, copied);
  return copied;
}

/** The new answers of one group that a test also has, unless the group's other answers show an algorithm. */
function suspectsIn(answers: SourceAnswer[], changed: ChangedFile): TestedAnswer[] {
  const hasSample = answers.some(({ input }) => isSample(input));
  const isLoneSetting = answers.length === 1 && answers[0]?.form === 'entry' && !hasSample;
  if (isLoneSetting) return [];

  // One untested entry shows that a table is real. So does one untested branch, unless some branch is on sample data.
  const clearsGroupIfUntested = (answer: SourceAnswer): boolean => {
    if (answer.form === 'entry') return true;
    return !hasSample && isOneOfSeries(answer);
  };
  // The word index usually shows such an answer, and then no test file has to be parsed.
  if (answers.some((answer) => clearsGroupIfUntested(answer) && !mayHaveCase(answer, changed))) return [];

  const suspects: TestedAnswer[] = [];
  const untested: SourceAnswer[] = [];
  for (const answer of answers) {
    const tested = findCase(answer, changed);
    if (tested && isNewAnswer(answer, changed)) suspects.push(tested);
    else if (clearsGroupIfUntested(answer)) return [];
    else if (isOneOfSeries(answer)) untested.push(answer);
  }
  if (untested.length === 0) return suspects;

  const testedSamples = suspects.filter(({ answer }) => isSample(answer.input));
  const untestedSamples = untested.filter(({ input }) => isSample(input));
  return untestedSamples.length > testedSamples.length ? [] : testedSamples;
}

/** An `if` that computes its result is ordinary logic. It says nothing about the constant answers beside it. */
function isOneOfSeries({ form, output }: SourceAnswer): boolean {
  return form !== 'condition' || output !== undefined;
}

function reportsOf(suspects: TestedAnswer[], { file }: ChangedFile): CopiedAnswers {
  const aboutData = suspects.filter(({ answer }) => !isAboutNames(answer));
  const isOneOfSeveral = new Set(aboutData.map(({ answer }) => keyOf(answer.input))).size > 1;

  const copied: CopiedAnswers = { inBranches: [], inTables: [] };
  for (const suspect of aboutData) {
    const isEntry = suspect.answer.form === 'entry';
    const suspicion = isEntry ? suspicionOfEntry(suspect, isOneOfSeveral) : suspicionOfBranch(suspect, isOneOfSeveral);
    if (suspicion === 'none') continue;
    const matches = isEntry ? copied.inTables : copied.inBranches;
    matches.push({
      place: placeOf(file, suspect.answer.key),
      related: suspect.testCase.place,
      onlyWarns: suspicion === 'warning' || suspect.isNewWord,
    });
  }
  return copied;
}

function suspicionOfEntry({ answer, hasAllInputs }: TestedAnswer, isOneOfSeveral: boolean): Suspicion {
  if (isWordForWord(answer)) return 'none';
  if (isOneOfSeveral) return 'review';
  return hasAllInputs && isSample(answer.input) ? 'review' : 'none';
}

function suspicionOfBranch({ answer, hasAllInputs }: TestedAnswer, isOneOfSeveral: boolean): Suspicion {
  if (isWordForWord(answer)) return isOneOfSeveral ? 'warning' : 'none';
  if (isOneOfSeveral) return 'review';
  // A branch on only some of a test's inputs counts only if they are sample data.
  if (!hasAllInputs) return standsOut(answer) && isSample(answer.input) ? 'review' : 'none';
  return standsOut(answer) ? 'review' : 'warning';
}
