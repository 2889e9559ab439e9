import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/source/languages.ts';
import { changesOverBudget } from '../../src/source/syntax/budget.ts';
import { openParser } from '../../src/source/syntax/parser.ts';

const parser = await openParser();
const namesOf = (path, text, capture) =>
  parser
    .read(path, text)
    .find(capture)
    .map(({ name }) => name.text);

// Tree-sitter refuses a query that names a node type or a field which its grammar lacks.
test.each(LANGUAGES)('the queries of $name fit its grammar', (language) => {
  const suffixes = ['js', 'ts', 'tsx', 'py', 'go', 'rs', 'rb', 'php', 'java', 'kt', 'cs', 'c', 'cpp'];
  const path = suffixes.map((suffix) => `a.${suffix}`).find((each) => language.files.test(each));
  expect(parser.read(path, '').language).toBe(language);
});

test.each([
  ['a.js', "test('adds', () => {});", "'adds'"],
  ['a.js', "test(/* a */ /* b */ 'adds', /* c */ () => {});", "'adds'"],
  ['a.go', 'package a\nvar _ = It("adds", func() {})', '"adds"'],
  ['a.php', "<?php it(/* a */ 'adds', function () {});", "'adds'"],
  ['a.rb', "it( # a\n'adds') { x }", "'adds'"],
  ['a.rs', '#[test]\n// a\n#[ignore]\nfn adds() {}\nfn other() {}', 'adds'],
  ['a.cpp', 'TEST_CASE("adds") { f(); }', '"adds"'],
])('finds the title of a test in %s: %s', (path, text, title) => {
  expect(namesOf(path, text, 'test')).toEqual([title]);
});

test('a call in Python is named by the last part of its chain', () => {
  expect(namesOf('a.py', 'os.path.join()', 'call')).toEqual(['join']);
});

test('the budget leaves out the largest changes, and counts both versions of code only', () => {
  const large = { path: 'large.js', before: 'a + b + c', after: 'a + b + d' };
  const small = { path: 'small.js', before: undefined, after: 'a + b' };
  const prose = { path: 'notes.md', before: undefined, after: 'word '.repeat(100) };
  expect([...changesOverBudget([large, small, prose], 12)]).toEqual([large]);
  expect([...changesOverBudget([large, small, prose], 13)]).toEqual([]);
});
