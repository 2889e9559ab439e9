import { expect, test } from 'vitest';
import { addedSuppressions } from '../../../src/source/edits/suppressions.ts';
import { openParser } from '../../../src/source/syntax/parser.ts';

const parser = await openParser();

/** Each word is a line. `<` starts a range, and `>` ends it. */
const textOf = (words) => `${words.replaceAll(' ', '\n').replaceAll('<', '# fmt: off').replaceAll('>', '# fmt: on')}\n`;
const added = (before, after) =>
  addedSuppressions([{ path: 'a.py', before: textOf(before), after: textOf(after) }], parser);

test.each([
  ['its end moves down', '< a > b', '< a b >', 3, '< a > b < >'],
  ['its end is removed', '< a > b', '< a b', 3, '< a > b <'],
  ['its start moves up', 'b < a >', '< b a >', 2, '< > b < a >'],
  ['it is joined with the next', '< a > b < c >', '< a b c >', 3, '< a > b < c >'],
])('a range covers an old line when %s', (_, before, after, line, without) => {
  expect(added(before, after)).toEqual([
    { path: 'a.py', lines: [{ line, text: '# fmt: off now covers this line' }], without: textOf(without) },
  ]);
});

test.each([
  ['gains a new line', '< a > b', '< a c > b'],
  ['gains a copy of a line outside it', '< a > b', '< a b > b'],
  ['shrinks', '< a b >', '< a > b'],
  ['moves with its code', '< a > b', 'b < a >'],
])('nothing is added when a range %s', (_, before, after) => {
  expect(added(before, after)).toEqual([]);
});

test('a range can be removed below a comment that covers the whole file', () => {
  const top = '/* eslint-disable a */\n';
  const before = `${top}/* eslint-disable b */\nf();\n/* eslint-enable b */\ng();\n`;
  expect(addedSuppressions([{ path: 'a.js', before, after: `${top}f();\ng();\n` }], parser)).toEqual([]);
});

test('a range is not stretched when its end is only spelled in another way', () => {
  const before = '/* eslint-disable b */\nf();\n/* eslint-enable b */\ng();\n';
  const after = before.replace('enable b', 'enable');
  expect(addedSuppressions([{ path: 'a.js', before, after }], parser)).toEqual([]);
});
