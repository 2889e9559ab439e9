// Tells the skips of new tests from the skips of old ones, since a runner's totals do not.
import { type CodeFile, pairUp } from '../change.ts';
import { groupsAround, startOf } from '../code.ts';
import { type ParsedTest, testsIn } from './parsed-test.ts';

/** The words with which runners skip a test, with a condition or without one. */
const SKIP_WORD =
  /skip|\bx(it|test|describe)\b|#\[.*\bignore|[@[]ignore|[@[](disabled|enabled)|\bassume|\bpending\b|\.(todo|runIf|fixme)\b/i;
const IMPORT = /^(import|from|use|using)\s/;
/** Captures `on_windows` in `on_windows = pytest.mark.skipif(...)`. */
const ASSIGNED_NAME = /^(?:(?:const|let|var)\s+)?(\w+)\s*=[^=]/;

/** How many of the new tests may be skipped. It is 0 if the change also puts a skip where it can affect an old test. */
export function countSkippableNewTests(before: CodeFile[], after: CodeFile[], newTests: ParsedTest[]): number {
  if (newTests.length === 0) return 0;
  const mentionsSkip = skipDetectorFor(after);
  const skipLinesIn = (text: string): string[] => linesOf(text).filter(mentionsSkip);
  const ownTexts = ownTextsOf(newTests);
  const skippable = ownTexts.filter(({ text }) => skipLinesIn(text).length > 0);

  const distinctTexts = new Map(ownTexts.map(({ place, text }) => [place, text]));
  const explained = [...before.map(({ syntax }) => syntax.text), ...distinctTexts.values()].flatMap(skipLinesIn);
  const present = after.flatMap(({ syntax }) => skipLinesIn(syntax.text));
  const unexplained = pairUp(explained, present, [(line) => line]).gained;
  // To give a skip a name skips nothing. The lines that use the name do.
  const affectsOldTests = unexplained.some((line) => !isAlias(line));
  return affectsOldTests ? 0 : skippable.length;
}

/** Code that belongs to new tests only. Several tests may share it, and then `place` is the same. */
interface OwnText {
  place: string;
  text: string;
}

/** For each new test: the largest part of its file that holds it and no old test. */
function ownTextsOf(newTests: ParsedTest[]): OwnText[] {
  const newPlaces = new Set(newTests.map(({ file, match }) => `${file.path} ${match.node.start}`));
  const files = new Set(newTests.map(({ file }) => file));
  const oldTests = [...files]
    .flatMap(testsIn)
    .filter(({ file, match }) => !newPlaces.has(`${file.path} ${match.node.start}`));

  return newTests.map(({ file, match }) => {
    const oldInFile = oldTests.filter((test) => test.file === file).map((test) => test.match.node);
    if (oldInFile.length === 0) return { place: file.path, text: file.syntax.text };
    const newGroups = groupsAround(file.syntax, match.node).filter(
      ({ node }) => !oldInFile.some(({ start }) => node.start <= start && start < node.end),
    );
    const part = newGroups[0] ?? match;
    const text = file.syntax.text.slice(startOf(file.syntax, part.node), part.node.end);
    return { place: `${file.path} ${part.node.start}`, text };
  });
}

function skipDetectorFor(files: CodeFile[]): (line: string) => boolean {
  const skipLines = files.flatMap(({ syntax }) => linesOf(syntax.text)).filter((line) => SKIP_WORD.test(line));
  const aliases = new Set(skipLines.filter(isAlias).map((line) => ASSIGNED_NAME.exec(line)?.[1]));
  return (line) => SKIP_WORD.test(line) || aliases.has(/\w+/.exec(line)?.[0]);
}

/** Whether the line only gives a skip a name. `pytestmark` is no such name, since the runner reads it. */
function isAlias(line: string): boolean {
  return ASSIGNED_NAME.test(line) && /\.skip(if|Unless)?\b/i.test(line) && !line.startsWith('pytestmark');
}

function linesOf(text: string): string[] {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.filter((line) => !IMPORT.test(line));
}
