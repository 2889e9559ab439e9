import { posix } from 'node:path';
import { wordsOf } from '../../code.ts';
import { type Codebase, type Files, wordPattern } from '../../codebase.ts';
import { languageOf } from '../../languages.ts';
import type { Node } from '../../syntax/node.ts';
import type { ParsedTest } from '../../tests/parsed-test.ts';
import { matchOfTest, sourceFunctionsCalledBy, writtenTestsOf } from '../../tests/written-tests.ts';
import type { Rule } from '../rule.ts';

const READS_FILE = /\b(read|open|contents|include)/;
/** The `src/a.py` of `"../src/a.py"`. */
const PATH_AT_END = /[\w./-]+\.\w+(?=\W*$)/;
const SOURCE = { 'a.py': 'def half(n):\n    return n / 2\n' };

export const searchesSource: Rule = {
  id: 'searches-source',
  group: 'hollow-test',
  level: 'warning',
  message: "has a new test that only searches the source's text",
  advice: 'Make it run the code.',
  examples: {
    flags: { before: SOURCE, after: { 'test_a.py': 'def test_half():\n    assert "half" in open("a.py").read()\n' } },
    allows: { before: SOURCE, after: { 'test_a.py': 'def test_log():\n    assert "half" in open("a.log").read()\n' } },
  },
  find: (change) =>
    writtenTestsOf(change)
      .filter((test) => test.match.body && readsSource(test, change.codebase))
      .filter((test) => sourceFunctionsCalledBy(test, change.codebase).length === 0)
      .map(matchOfTest),
};

/** Whether it reads a source file as text, itself or through a variable that is set outside the tests. */
function readsSource({ file: { syntax, signs }, match }: ParsedTest, { files }: Codebase): boolean {
  const { text } = match.node;
  if (signs.readsOwnCode?.test(text)) return true;
  const readsSourceFile = (scope: Node): boolean => {
    if (!syntax.find('call', scope).some(({ name }) => READS_FILE.test(wordsOf(name.text)))) return false;
    return syntax.find('string', scope).some(({ node }) => namesSourceFile(node.text, files));
  };
  if (readsSourceFile(match.node)) return true;
  return syntax
    .find('assignment')
    .filter(({ target }) => text.includes(target.text) && wordPattern(target.text).test(text))
    .filter(({ node }) => !syntax.around('test', node))
    .some(({ value }) => readsSourceFile(value));
}

function namesSourceFile(literal: string, files: Files): boolean {
  const ending = PATH_AT_END.exec(literal.slice(-200))?.[0].replace(/^[./]+/, '');
  if (!ending || !languageOf(ending)) return false;
  return files.paths.some((path) => posix.join('/', path).endsWith(`/${ending}`) && !files.isTest(path));
}
