import { edited } from './code.ts';
import { sameButForFormat } from './formatting.ts';
import { doctestEdits, examplesIn } from './rust/doctests.ts';
import { bodyOf } from './rust/items.ts';
import { testsIn, transplant } from './rust/transplant.ts';

export { isTestModule, testsOnlyMoved } from './rust/modules.ts';

const ANY_FILE = 'lib.rs';
const ALL_TESTS = /^#!\[cfg\(test\)\]/m;

/** Whether a Rust file holds tests, doctests, or code that is compiled only for tests. */
export function hasInlineTests(text: string): boolean {
  if (ALL_TESTS.test(text) || examplesIn(text) !== '') return true;
  if (!/test|bench|quickcheck/.test(text)) return false;
  const body = bodyOf(text);
  return body ? testsIn(text, body) !== '' : /#\[(cfg\(test\)|(\w+::)*test)\]/.test(text);
}

/**
 * The Rust file `code` with the tests of another version in place of its own. It is `code` itself when their tests
 * differ only in format, and undefined when either cannot be read. A doctest goes back only to an item that both have.
 */
export function withInlineTestsOf(code: string, tests: string): string | undefined {
  const [own, other] = [bodyOf(code), bodyOf(tests)];
  if (!own || !other) return undefined;
  if (ALL_TESTS.test(tests)) return sameButForFormat(ANY_FILE, code, tests) ? code : tests;
  const isSame = sameButForFormat(ANY_FILE, testsIn(code, own), testsIn(tests, other));
  return edited(code, [...(isSame ? [] : transplant(own, other, tests)), ...doctestEdits(code, own, tests, other)]);
}
