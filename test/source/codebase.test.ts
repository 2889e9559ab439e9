import { expect, test } from 'vitest';
import { readWork } from '../../src/source/read.ts';

const testFile = (body) => `class T(Base):\n    def test_half(self):\n        self.check(4, 2)\n${body}`;

test.each([
  ['self.assertEqual(half(given), wanted)', []],
  ['half(given)', ['lost-assertions']],
])('a helper that many nearer files call is still read: %s', async (helperBody, expected) => {
  const path = 'tests/rules/test_half.py';
  const before = testFile('        self.assertRaises(TypeError, half, None)\n');
  const after = testFile('        self.check(None, 0)\n');
  const callers = Array.from({ length: 40 }, (_, index) => [`tests/rules/test_${index}.py`, testFile('')]);
  const texts = new Map([
    ...callers,
    [path, after],
    ['tests/common.py', `class Base:\n    def check(self, given, wanted):\n        ${helperBody}\n`],
    ['half.py', 'def half(n):\n    return n // 2\n\n\ndef check(n):\n    return n\n'],
  ]);
  const files = {
    paths: [...texts.keys()],
    textOf: (each) => texts.get(each),
    isTest: (each) => each.startsWith('tests/'),
  };
  const { findings } = await readWork({ source: [], tests: [{ path, before, after }], files });
  expect(findings.map(({ id }) => id).filter((id) => id === 'lost-assertions')).toEqual(expected);
});
