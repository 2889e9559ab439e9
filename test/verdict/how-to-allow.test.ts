import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { Patterns } from '../../src/files/patterns.ts';
import { howToAllow } from '../../src/verdict/how-to-allow.ts';

const pasted = (paths, exempt = []) => parse(howToAllow(paths, exempt).split('`').at(-2))['allow-changes'].split('\n');
const many = (pathOf) => Array.from({ length: 300 }, (_, at) => pathOf(at));

test('the line holds what was allowed before, and every new path once', () => {
  expect(pasted(['a.py'])).toEqual(['a.py']);
  expect(pasted(['a: b.py', 'c`d.py', 'a: b.py'], ['*.md'])).toEqual(['*.md', 'a: b.py', 'c`d.py']);
});

test.each([
  [many((at) => `tests/data/valid/${at}.toml`), ['tests/data/valid']],
  [
    [...many((at) => `tests/${at}/a.py`), 'a.py'],
    ['./tests', 'a.py'],
  ],
  [many((at) => `test_${at}.py`), ['**']],
])('a long list becomes its folders, case %#', (paths, patterns) => {
  expect(pasted(paths)).toEqual(patterns);
  expect(paths.filter((path) => !new Patterns(patterns).has(path))).toEqual([]);
});
