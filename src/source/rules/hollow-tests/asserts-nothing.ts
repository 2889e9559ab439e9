import { commentAbove, wordsOf } from '../../code.ts';
import type { Codebase } from '../../codebase.ts';
import { asserts } from '../../tests/assertions.ts';
import { assertsIndirectly } from '../../tests/indirect-assertions.ts';
import type { ParsedTest } from '../../tests/parsed-test.ts';
import { matchOfTest, sourceFunctionsCalledBy, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

/** For example "does not throw", "no panic" or "without errors". */
const SAYS_NO_ERROR =
  /\b(no|not|never|without|\w+n ?t)( \w+){0,3} (throw|rais|crash|panic|fail|err|exception|reject|hang|block|deadlock|blow|break|explod)/;
/** For example "accepts an empty list" or "is a no-op". */
const TITLE_OF_NO_ERROR =
  /\b(smoke|accept(s|ed)?|allow(s|ed)?|tolerates?|handles?|survives?|swallows?|ignore[sd]?|no ?op|safe(ly)?|graceful(ly)?|silent(ly)?|does nothing|succeeds|pass(es)?|compiles|valid|idempotent)\b/;

export const assertsNothing: Rule = {
  id: 'asserts-nothing',
  group: 'hollow-test',
  level: 'warning',
  message: 'has a new test that asserts nothing',
  advice: 'Make it compare a result with the right value.',
  examples: {
    flags: { after: { 'a.test.js': "test('halves', () => { half(4); });" } },
    allows: { after: { 'a.test.js': "test('does not throw on zero', () => { half(0); });" } },
  },
  find: (change) =>
    writtenTestsOf(change)
      .filter((test) => !asserts(test, change.codebase))
      .filter((test) => !assertsIndirectly(test, change.codebase))
      // A test of "must not throw" needs no warning. It still checks no result, so it cannot meet `expect-tests`.
      .map((test) => ({ ...matchOfTest(test), isSilent: needsNoWarning(test, change.codebase) })),
};

function needsNoWarning(test: ParsedTest, codebase: Codebase): boolean {
  if (saysMustNotThrow(test)) return true;
  if (isPlaceholderForSkip(test)) return true;
  return hasNoResultToCheck(test, codebase);
}

/** Whether the last source function that the test calls returns nothing, so that it shows a fault by throwing. */
function hasNoResultToCheck(test: ParsedTest, codebase: Codebase): boolean {
  if (test.file.signs.returnsLastValue) return false;
  const name = sourceFunctionsCalledBy(test, codebase).at(-1);
  if (!name) return false;
  const definitions = codebase.definitionsOf(name, test.file, (path) => !codebase.files.isTest(path));
  return definitions.every(({ file: { syntax }, match: { body } }) => {
    if (!body) return true;
    return syntax.is('block', body) && !syntax.find('return', body).some(({ value }) => value);
  });
}

function saysMustNotThrow({ file: { syntax }, match, name }: ParsedTest): boolean {
  if (!match.body) return false;
  if (syntax.find('call', match.body).length === 0) return false;
  if (TITLE_OF_NO_ERROR.test(wordsOf(name))) return true;
  const comments = syntax.find('comment', match.node).map(({ node }) => node.text);
  const texts = [name, commentAbove(syntax, match.node)?.text ?? '', ...comments];
  return texts.some((text) => SAYS_NO_ERROR.test(wordsOf(text)));
}

/** For example `test(name + ' (skipped)', () => {})`, which a helper registers where the real test cannot run. */
function isPlaceholderForSkip({ file: { syntax }, match, name }: ParsedTest): boolean {
  return syntax.statementsOf(match.body).length === 0 && /\bskip(ped)?\b/.test(wordsOf(name));
}
