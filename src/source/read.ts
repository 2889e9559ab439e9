// Parses the changed code, and runs every rule on it.
import type { RuleFinding, SourceReading, WrittenTest } from '../model/reading.ts';
import { groupBy } from './cached.ts';
import { type CodeFile, sidesOf, type TextChange } from './change.ts';
import type { ChangedCode } from './changed-code.ts';
import { Codebase, type Files } from './codebase.ts';
import { markedAsGenerated } from './generated-paths.ts';
import { mayHoldTests } from './languages.ts';
import { runRules } from './rules/engine.ts';
import { RULES } from './rules/index.ts';
import { Suite } from './shortcuts/suite.ts';
import { skippedFilesIn, whySkipped } from './skipped-files.ts';
import { changesOverBudget } from './syntax/budget.ts';
import { openParser } from './syntax/parser.ts';
import { compareTests, type TestComparison } from './tests/compare.ts';
import { nameOf } from './tests/parsed-test.ts';

export interface WorkTexts {
  source: TextChange[];
  tests: TextChange[];
  files: Files;
  /** Needed only if a changed `.gitattributes` may be missing from `source`. */
  textBefore?(path: string): string | undefined;
}

export async function readWork(texts: WorkTexts): Promise<SourceReading> {
  const change = await parseChange(texts);
  const allFindings = await runRules(RULES, change);
  const { tests, flawFindings } = writtenTestsWithFlaws(change.tests, allFindings);
  return {
    ...change.tests.summary,
    findings: [...allFindings.filter(({ group }) => group !== 'hollow-test'), ...flawFindings],
    tests,
    testFiles: texts.tests.filter((text) => holdsTestsOnEachSide(text, change.tests)).map(({ path }) => path),
    skipped: skippedFilesIn(change),
  };
}

async function parseChange(texts: WorkTexts): Promise<ChangedCode> {
  const { files } = texts;
  const parser = await openParser();
  // The attributes before the change decide, so that a new line in them cannot hide a file.
  const isMarkedGenerated = markedAsGenerated(texts.textBefore ?? ((path) => textBeforeChange(path, texts)));
  const handwritten = texts.source.filter((text) => !whySkipped(text, isMarkedGenerated(text.path)));
  const overBudget = changesOverBudget([...handwritten, ...texts.tests]);
  const sourceToParse = handwritten.filter((text) => !overBudget.has(text));
  const testsToParse = texts.tests.filter((text) => !overBudget.has(text));
  const source = sidesOf(sourceToParse, parser);
  const withInlineTests = sourceToParse.filter(({ path, before, after }) =>
    mayHoldTests(path, () => `${before}\n${after}`),
  );
  const testSides = sidesOf([...testsToParse, ...withInlineTests], parser);
  const codebase = new Codebase(files, parser, [...source.last, ...testSides.last]);
  const mayHaveTests = ({ path, syntax }: CodeFile): boolean =>
    files.isTest(path) || syntax.find('testOnly').length > 0;
  return {
    source,
    sourceTexts: texts.source,
    testTexts: texts.tests,
    tests: compareTests(testSides.first().filter(mayHaveTests), testSides.last.filter(mayHaveTests)),
    codebase,
    suite: new Suite(codebase, testSides),
    isMarkedGenerated,
    overBudget,
  };
}

function textBeforeChange(path: string, { source, files }: WorkTexts): string | undefined {
  const changed = source.find((text) => text.path === path);
  return changed ? changed.before : files.textOf(path);
}

/** A test's flaw is the first rule that flags it. Any flaw counts for `expect-tests`, but only a new test's is reported. */
function writtenTestsWithFlaws(
  { written }: TestComparison,
  findings: RuleFinding[],
): { tests: WrittenTest[]; flawFindings: RuleFinding[] } {
  const flawsByTest = groupBy(
    findings.filter(({ group }) => group === 'hollow-test'),
    ({ place, name }) => `${place.path}:${place.line}:${name}`,
  );
  const tests: WrittenTest[] = [];
  const flawFindings: RuleFinding[] = [];
  for (const { test, status } of written) {
    const { line } = test.match.node;
    const flaw = flawsByTest.get(`${test.file.path}:${line}:${test.name}`)?.[0];
    tests.push({ ...nameOf(test), line, status, hollow: flaw?.id });
    if (!flaw || flaw.isSilent) continue;
    if (status === 'added') flawFindings.push(flaw);
  }
  return { tests, flawFindings };
}

function holdsTestsOnEachSide({ path, before, after }: TextChange, tests: TestComparison): boolean {
  if (before && !tests.pathsBefore.has(path)) return false;
  if (after && !tests.pathsAfter.has(path)) return false;
  return Boolean(before || after);
}
