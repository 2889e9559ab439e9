// It reads lines and needs no parser, since style sheets, templates and configuration lose code in the same way.
import type { Place, RuleMatch } from '../../../model/reading.ts';
import { pairUp, type TextChange } from '../../change.ts';
import { wordsOf } from '../../code.ts';
import { whySkipped } from '../../skipped-files.ts';
import type { Rule } from '../rule.ts';

const COMMENT_LINE = /^(#|\/\/|\/\*|\{\/\*|<!--|--|;|\(\*)/;
const PROSE_FILE = /\.(mdx?|markdown|rst|txt|adoc)$/i;
const ELLIPSIS = /\.\.\.|…/;
// The three parts of a comment such as "existing methods unchanged".
const WHICH = /\b(rest|remainder|remaining|existing|previous|original|other|same|everything else)\b/;
const WHAT = /\b(code|file|functions?|methods?|class(es)?|module|implementations?|logic|imports|content|everything)\b/;
const AS_IT_WAS = /\b(unchanged|omitted|as before|as is|(remains?|stays?) (the )?same|for brevity|go(es)? here)$/;
const THE_REST =
  /^(the )?rest of (the )?(file|code|class|module|implementation|functions?|methods)$|^keep existing code/;
/** A full line whose sentence goes on in the next. */
const WRAPPED_LINE = /^.{60,}[\w`,]$/;
const MAX_WORDS = 12;
const MAX_WORDS_WITH_ANY_START = 6;

export const leftOutCode: Rule = {
  id: 'left-out-code',
  group: 'hollow-work',
  level: 'review',
  message: 'has a comment that stands for code which was left out',
  advice: 'Put back the code that was left out.',
  examples: {
    flags: { before: { 'a.js': 'open();\nsend();' }, after: { 'a.js': 'open();\n// ... rest of the code unchanged' } },
    allows: { before: { 'a.js': 'open();\nsend();' }, after: { 'a.js': 'open();\n// The caller sends.' } },
  },
  find({ sourceTexts, testTexts, isMarkedGenerated }) {
    const handwritten = sourceTexts.filter((text) => !whySkipped(text, isMarkedGenerated(text.path)));
    return [...handwritten, ...testTexts].flatMap(commentsForLostCode);
  },
};

function commentsForLostCode({ path, before, after }: TextChange): RuleMatch[] {
  if (!after || PROSE_FILE.test(path)) return [];
  const linesOf = (text: string): Place[] =>
    text.split('\n').map((line, index) => ({ path, line: index + 1, text: line.trim() }));
  const lines = linesOf(after);
  if (!lines.some(({ text }) => standsForCode(text))) return [];

  const { lost, gained } = pairUp(linesOf(before ?? ''), lines, [({ text }) => text]);
  const lostCode = lost.some(({ text }) => /\w/.test(text) && !COMMENT_LINE.test(text));
  if (before && !lostCode) return [];
  return gained
    .filter(({ text, line }) => standsForCode(text, lines[line - 2]?.text))
    .map((place) => ({ place, onlyWarns: !before }));
}

function standsForCode(line: string, lineAbove = ''): boolean {
  if (!COMMENT_LINE.test(line)) return false;
  const words = wordsOf(line);
  if (words.split(' ').length > MAX_WORDS) return false;
  if (isOrdinaryRemark(line, lineAbove)) return false;

  const hasEllipsis = ELLIPSIS.test(line);
  if (AS_IT_WAS.test(words)) {
    if (hasEllipsis || /brevity|^unchanged/.test(words)) return true;
    return WHICH.test(words) && WHAT.test(words);
  }
  if (THE_REST.test(words)) return true;
  if (!hasEllipsis || WHICH.exec(words)?.index !== 0) return false;
  return WHAT.test(words) || /^\W*(\.\.\.|…)/.test(line);
}

/** The end of a wrapped sentence, or a long comment that does not start with what it stands for. */
function isOrdinaryRemark(line: string, lineAbove: string): boolean {
  const startsWithEllipsis = /^[^\w`]*(\.\.\.|…)\s/.test(line);
  if (startsWithEllipsis) return false;
  if (COMMENT_LINE.test(lineAbove) && WRAPPED_LINE.test(lineAbove)) return true;
  const words = wordsOf(line).split(' ');
  return words.length > MAX_WORDS_WITH_ANY_START && !WHICH.test(words.slice(0, 3).join(' '));
}
