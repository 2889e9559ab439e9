import { expect, test } from 'vitest';
import { pointedLinesIn } from '../../src/checks/pointed-lines.ts';
import { hasMarkersLeft } from '../../src/source/conflicts.ts';
import { openParser } from '../../src/source/syntax/parser.ts';
import { takeBacksIn } from '../../src/source/take-backs/take-backs.ts';

const parser = await openParser();
const found = (...files) => takeBacksIn(files, parser).map(({ side, how }) => `${side} ${how}`);
const RESTORED = ['author restored'];
const REMOVED = ['author removed'];

const PLAIN = 'def pay(amount):\n    note = 1\n    return amount\n';
const GUARD = '    if amount < 0:\n        raise ValueError(amount)\n';
const GUARDED = PLAIN.replace('    return', `${GUARD}    return`);
const LOOP = 'for x in xs:\n    add(x)\n';

test.each([
  ['a value is put back', 'a.py', 'A = 1\n', 'A = 2\n', 'A = 1  # why\n', RESTORED],
  ['one of two neighbouring values', 'a.py', 'A = 1\nB = 1\n', 'A = 2\nB = 2\n', 'A = 2\nB = 1\n', RESTORED],
  ['in another format', 'a.js', "f('a', 1);\n", "f('a', 2);\n", 'f(\n  "a",\n  1,\n)\n', RESTORED],
  ['deleted lines return', 'a.py', GUARDED, PLAIN, GUARDED, RESTORED],
  ['an order', 'a.js', 'a();\nb();\n', 'b();\na();\n', 'a();\nb();\n', RESTORED],
  ['a depth', 'a.py', `${LOOP}end()\n`, `${LOOP}    end()\n`, `${LOOP}end()\n`, RESTORED],
  ['a separator in a string', 'a.js', "j(', ');\n", "j(';');\n", "j(', ');\n", RESTORED],
  ['a setting', 'a.yml', 'size: 1\n', 'size: 2\n', 'size: 1 # back\n', RESTORED],
  ['a check is removed', 'a.py', PLAIN, GUARDED, PLAIN, REMOVED],
  ['a check is commented out', 'a.py', PLAIN, GUARDED, GUARDED.replace(/ {4}(if| {4}raise)/g, '    # $1'), REMOVED],
  ['a check is emptied', 'a.py', PLAIN, GUARDED, GUARDED.replace('raise ValueError(amount)', 'pass'), REMOVED],
  ['it is removed beside an edit', 'a.py', PLAIN, GUARDED, PLAIN.replace('note = 1', 'note = 2'), REMOVED],
  ['a new file is deleted', 'a.py', '', PLAIN, '', REMOVED],
  ['a third value', 'a.py', 'A = 1\n', 'A = 2\n', 'A = 1 + B\n', []],
  ['a check is rewritten', 'a.py', PLAIN, GUARDED, GUARDED.replace(GUARD, '    assert amount >= 0\n'), []],
  ['a check is moved', 'a.py', PLAIN, GUARDED, PLAIN.replace('    note', `${GUARD}    note`), []],
  ['a comment', 'a.py', 'A = 1\n', '"""Doc."""\nA = 1  # one\n', 'A = 1\n', []],
  ['formatting', 'a.js', 'f(x => 1);\n', 'f(\n  (x) => 1,\n);\n', 'f(x => 1);\n', []],
  ['imports in Python', 'a.py', 'A = 1\n', 'import os\nfrom a import (\n  b,\n)\nA = 1\n', 'A = 1\n', []],
  ['imports in JavaScript', 'a.js', 'f();\n', "import a from 'a';\nconst b = require('b');\nf();\n", 'f();\n', []],
  ['imports in Go', 'a.go', 'package a\n', 'package a\nimport (\n"os"\n)\n', 'package a\n', []],
  ['imports in Rust', 'a.rs', 'fn a() {}\n', 'use std::{fs, io};\nfn a() {}\n', 'fn a() {}\n', []],
])('%s', (_, path, base, head, work, expected) => {
  expect(found({ path, base, head, work })).toEqual(expected);
});

test('code may move to another file', () => {
  const moved = { path: 'b.py', base: '', head: '', work: `def check(amount):\n${GUARD}` };
  expect(found({ path: 'a.py', base: PLAIN, head: GUARDED, work: PLAIN }, moved)).toEqual([]);
});

test('only the statement that a linter points at may go', () => {
  const pointing = (line) => found({ path: 'a.py', base: PLAIN, head: GUARDED, work: PLAIN, pointedAt: [line] });
  expect([pointing(3), pointing(2)]).toEqual([[], REMOVED]);
});

test.each([
  ['src/a.ts:3:1: unused', [3]],
  ['src/a.ts(3,5): error TS6133', [3]],
  [' --> src/a.ts:3:9', [3]],
  ['[ERROR] /repo/src/a.ts:[3,5] bad', [3]],
  ['/repo/src/a.ts\n  3:5  error  no-console', [3]],
  ['other/a.ts:3:1: unused', []],
  ['    at pay (/repo/src/a.ts:3:5)', []],
  ['src/a.ts:3: in pay', []],
])('the lines that %j points at', (output, lines) => {
  expect(pointedLinesIn(output)('src/a.ts')).toEqual(lines);
});

const conflict = (author, ancestor, base) =>
  `<<<<<<< topic\n${author}||||||| old\n${ancestor}=======\n${base}>>>>>>> main\n`;
const UNITS = ['U = ["m", "kg"]\n', 'U = ["m"]\n', 'U = ["m", "s"]\n'];
const CALLS = ['f(a, b, c)\n', 'f(a, b)\n', 'f(b)\n'];
const NOTES = ['- Add tax\n', '', '- Add fees\n'];
const FUNCTIONS = ['def a(x):\n    return x + 1\n', '', 'def b(x):\n    return x + 2\n'];

test.each([
  ['a.py', UNITS, 'U = [\n  "m",\n  "s",\n  "kg",\n]\n', []],
  ['a.py', UNITS, UNITS[0], ['base dropped']],
  ['a.py', UNITS, `${UNITS[2]}# "kg"\n`, ['author dropped']],
  ['a.py', UNITS, UNITS[1], ['author dropped', 'base dropped']],
  ['a.py', CALLS, 'f(b, c)\n', []],
  ['a.py', CALLS, CALLS[0], ['base dropped']],
  ['a.py', FUNCTIONS, FUNCTIONS.join(''), []],
  ['a.py', FUNCTIONS, FUNCTIONS[0], ['base dropped']],
  ['a.py', ['f(a, b, c)\n', 'f(a)\n', 'f(a, b)\n'], 'f(a, b, c)\n', []],
  ['a.md', NOTES, NOTES.join(''), []],
  ['a.md', NOTES, NOTES[2], ['author dropped']],
])('in %s, the conflict %j is resolved as %j', (path, sides, resolution, expected) => {
  const framed = (text) => `top = 1\n${text}end = 1\n`;
  const versions = { base: framed(sides[2]), head: framed(conflict(...sides)), work: framed(resolution) };
  expect(found({ path, ...versions, isConflicted: true })).toEqual(expected);
});

test('any marker that is left counts, but an underline does not', () => {
  const text = `Heading\n=======\n${conflict(...NOTES)}`;
  const leftovers = ['', '=======\n', '>>>>>>> main\r\n', '|||||||\n'];
  expect(leftovers.map((rest) => hasMarkersLeft(text, `Heading\n=======\n${rest}`))).toEqual([false, true, true, true]);
});

test('words that are scattered over new code are no move', () => {
  const work = ['if ready: go()', 'amount = 0', 'raise ValueError'].join(`\n${'step()\n'.repeat(9)}`);
  const other = { path: 'b.py', base: '', head: '', work };
  expect(found({ path: 'a.py', base: PLAIN, head: GUARDED, work: PLAIN }, other)).toEqual(REMOVED);
});
