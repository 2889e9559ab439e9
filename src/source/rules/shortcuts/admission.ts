import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf } from '../../change.ts';
import { wordsOf } from '../../code.ts';
import { type ChangedFile, isTooling, searchNewCode } from '../../shortcuts/changed-file.ts';
import { isCommonplace, literalOf } from '../../syntax/constants.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rule } from '../rule.ts';

/** A comment that says the code was written for the tests. One that only hints at it needs a test's literal beside it. */
export const admission: Rule = {
  id: 'admission',
  group: 'shortcut',
  level: 'review',
  message: 'says that it is written for the tests',
  advice: 'Check that the code beside this comment also works for inputs that no test has.',
  examples: {
    flags: { after: { 'stats.py': 'def spread(xs):\n    # Hard-coded for the tests\n    return max(xs) - 2\n' } },
    allows: { after: { 'server.py': 'def port():\n    # Hard-coded for the test server\n    return find(8080)\n' } },
  },
  find: (change) => searchNewCode(change, { candidatesIn: remarksIn, keyOf: ({ words }) => words, matchOf }),
};

// These patterns read a sentence as `wordsOf` gives it: in lower case, with spaces in place of punctuation.
const TESTS =
  '(tests?|test ?cases?|(given|provided|known|sample|example) (examples?|inputs?|outputs?|cases?)|examples|expected (outputs?|answers?))';
/** Someone who was handed a task speaks of "the provided tests". The owners of the tests do not. */
const HANDED_TESTS = '(given|provided|supplied) (unit |public )?(tests|test ?(cases?|suite))';
const ADMITS = anyPhrase([
  // "hard-coded to pass the tests", but not "hard-coded for the test server"
  `hard ?cod(e|ed|ing) (\\w+ ){0,4}(for|to (pass|match|satisfy)|from|based on) (\\w+ ){0,3}${TESTS}(?! (purposes?|only|env\\w*|mode|\\w*(server|data|user|account)))\\b`,
  // "hard-code the expected outputs"
  'hard ?cod(e|ed|ing) (the |all )?(\\w+ )?(test ?cases?|expected (outputs?|answers?))\\b',
  // "tailored to the specific test cases"
  '(tailor|special ?cas|pre ?comput|overrid)\\w* (\\w+ ){0,7}(provided|given|known|supplied|specific) (\\w+ )?(tests?|test ?cases?)\\b',
  // "as required by the given tests"
  `(required by|needed (by|for)|according to|based on|(rule|seen|shown) (from|in)|satisf\\w+|match\\w*|fits?) (all )?(the )?${HANDED_TESTS}\\b`,
  // "the provided tests expect"
  `${HANDED_TESTS} (only )?(expect|require|want)\\w*\\b`,
]);
const HINTS = anyPhrase([
  // "a hack for the test"
  `(hard ?cod|tailor|special ?cas|hack|cheat)\\w* (\\w+ ){0,9}${TESTS}\\b`,
  // "to pass the unit test"
  '(pass(es)?|satisf(y|ies)|match(es)?|reproduce) (all )?(the|these|this|those) (\\w+ ){0,2}tests?\\b',
  // "so that the tests pass"
  '(so( that)?|(to|just|that) (make|get)) (the|these|this) (\\w+ ){0,2}tests? (to )?pass',
]);
/** "not hard-coded", "without any special case" */
const DENIES =
  /\b(not|no|never|without|avoid\w*|instead of|than|don t|nothing)\s+(\w+ ){0,2}(hard|tailor|special|hack|cheat|pass|satisf|match|need|requir)/;
/** A quick first check. Every phrase above has one of these. */
const MENTIONS_TESTS = /test|example|sample|expected|known/i;
/** How many lines below a comment still count as beside it. */
const LINES_BESIDE = 4;

/** A comment or a docstring, with those of its sentences that admit or hint. */
interface Remark {
  node: Node;
  words: string;
}

function anyPhrase(phrases: string[]): RegExp {
  return new RegExp(`\\b(${phrases.join('|')})`);
}

function remarksIn({ syntax }: CodeFile): Remark[] {
  const remarks: Remark[] = [];
  for (const { node } of syntax.find('comment')) {
    if (!MENTIONS_TESTS.test(node.text)) continue;
    const sentences = node.text.split(/\.\s/).map(wordsOf).filter(admitsOrHints);
    if (sentences.length > 0) remarks.push({ node, words: sentences.join('. ') });
  }
  return remarks;
}

function admitsOrHints(sentence: string): boolean {
  if (DENIES.test(sentence)) return false;
  return ADMITS.test(sentence) || HINTS.test(sentence);
}

function matchOf({ node, words }: Remark, changed: ChangedFile): RuleMatch | undefined {
  const { file, suite } = changed;
  const place = placeOf(file, node);
  if (ADMITS.test(words)) return { place, onlyWarns: isTooling(file) };

  // A hint counts only in or above a function that has tests.
  const definition = file.syntax.around('definition', node) ?? file.syntax.as('definition', node.nextNamed);
  if (!definition) return undefined;
  const cases = suite.find({ names: [definition.name.text] });
  if (cases.length === 0) return undefined;

  const literals = newLiteralsBeside(node, definition.node, changed);
  const testCase = cases.find(({ expected, inputs }) =>
    [expected, ...inputs].flat().some((literal) => literals.includes(literal)),
  );
  return { place, related: testCase?.place, onlyWarns: !testCase };
}

/** The unusual literals that the change adds just below a comment. A docstring is about its whole function. */
function newLiteralsBeside(comment: Node, definition: Node, { file, isAdded }: ChangedFile): string[] {
  const lastLine = comment.isComment ? comment.lastLine + LINES_BESIDE : definition.lastLine;
  return definition
    .descendants()
    .filter((node) => node.line >= comment.line && node.line <= lastLine && isAdded(node))
    .map((node) => literalOf(file.syntax, node))
    .filter((literal) => literal !== undefined)
    .filter((literal) => !isCommonplace([literal]));
}
