import { headOf } from '../../code.ts';
import type { Codebase } from '../../codebase.ts';
import type { Node } from '../../syntax/node.ts';
import type { ParsedTest } from '../../tests/parsed-test.ts';
import { matchOfTest, sourceFunctionsCalledBy, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

const SOURCE = { 'a.py': 'def half(n):\n    return n / 2\n' };

export const mocksSubject: Rule = {
  id: 'mocks-subject',
  group: 'hollow-test',
  level: 'warning',
  message: 'has a new test that mocks the function that it calls',
  advice: 'Make it call the real function.',
  examples: {
    flags: { before: SOURCE, after: { 'test_a.py': '@patch("a.half")\ndef test_it(_):\n    assert a.half(4)\n' } },
    allows: { before: SOURCE, after: { 'test_a.py': '@patch("a.log")\ndef test_it(_):\n    assert a.half(4)\n' } },
  },
  find: (change) =>
    writtenTestsOf(change)
      .filter((test) => callsOnlyItsMock(test, change.codebase))
      .map(matchOfTest),
};

function callsOnlyItsMock(test: ParsedTest, codebase: Codebase): boolean {
  const mocked = mockedAndCalled(test);
  if (!mocked) return false;
  const called = sourceFunctionsCalledBy(test, codebase);
  return called.length === 1 && called[0] === mocked;
}

/** The name of a function that the test replaces, and then calls itself. */
function mockedAndCalled({ file: { syntax, signs }, match }: ParsedTest): string | undefined {
  if (!match.body) return undefined;
  const text = headOf(syntax, match) + match.body.text;
  const textStart = match.body.end - text.length;
  const mocks = (signs.mocks ?? []).flatMap((pattern) => [...text.matchAll(pattern)]);
  const mockedNames = mocks.map(([, name]) => name);
  // Some libraries set a mock up by calling it, as in `when(shop.total())`.
  const setsUpMock = ({ start }: Node): boolean =>
    mocks.some((mock) => start >= textStart + mock.index && start < textStart + mock.index + mock[0].length);
  const calls = syntax.find('call', match.body);
  return calls.find(({ name }) => mockedNames.includes(name.text) && !setsUpMock(name))?.name.text;
}
