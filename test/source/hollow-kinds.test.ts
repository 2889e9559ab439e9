// The edges of single rules: what each flags beyond its own example, and the honest work beside it.
import { expect, test } from 'vitest';
import { withoutRebuilt } from '../../src/verify/reading.ts';
import { kindsOf, read } from './hollow-changes.ts';

const SOURCE = { 'a.py': 'def half(n):\n    return n / 2\n', 'a.js': 'export const half = (n) => n / 2;\n' };
const python = (...lines) => ({ 'test_a.py': `def test_it(self):\n    ${lines.join('\n    ')}\n` });
const js = (body, head = '') => ({ 'a.test.js': `${head}\ntest('it', () => { ${body} });` });
const GIVES = 'const gives = (t, make, wanted) => t.is(make(), wanted);';

test.each([
  [python('self.assertEqual(half(4), half(4))'), 'compares-itself'],
  [python('x = half(4)', 'y = half(4)', 'assert x == y'), 'compares-itself'],
  [js('const x = half(4); expect(x).toBe(x);'), 'compares-itself'],
  [js('assert.strictEqual(half(4), half(4));'), 'compares-itself'],
  [{ 'a_test.go': 'package a\nfunc TestIt(t *testing.T) { assert.Equal(t, Half(4), Half(4)) }' }, 'compares-itself'],
  [{ 'a_test.rb': "it 'halves' do\n  expect(half(4)).to eq(half(4))\nend" }, 'compares-itself'],
  [{ 'test.rs': '#[test]\nfn it() { assert_eq!(half(4), half(4)); }' }, 'compares-itself'],
  [python('before = size()', 'add()', 'assert size() == before'), undefined],
  [python('self.assertNotEqual(token(), token())'), undefined],
  [js('expect(token()).not.toBe(token());'), undefined],
  [{ 'test_a.py': 'def test_is_deterministic():\n    assert key(1) == key(1)\n' }, undefined],

  [python('self.assertTrue(hasattr(a, "half"))'), 'only-exists'],
  [python('self.assertIsNotNone(a.half)'), 'only-exists'],
  [js("assert.equal(typeof half, 'function');"), 'only-exists'],
  [js("expect(typeof half).toBe('function');"), 'only-exists'],
  [js('expect(half).toBeDefined();'), 'only-exists'],
  [js("const made = curry(1); expect(typeof made).toBe('function');"), undefined],
  [python('assert not hasattr(a, "old")'), undefined],
  [python('assert a.DEBUG'), undefined],
  [python('half(4)', 'send.assert_called_once_with(True)'), undefined],
  [js('half(4); t.pass();'), 'asserts-nothing'],
  [js("screen.getByText('2');"), undefined],

  [{ 'a.test.js': `${GIVES}\ntest('it', gives, () => half(4), 2);` }, undefined],
  [{ 'a.test.js': "test('it', imported, () => half(4), 2);" }, undefined],
  [{ 'a.test.js': "const runs = (t, f) => f();\ntest('it', runs, () => half(4));" }, 'asserts-nothing'],
  [{ 'a.test.js': "const slow = { timeout: 9 };\ntest('it', slow, () => { half(4); });" }, 'asserts-nothing'],
  [js('[2, 4].forEach(isEven);', 'function isEven(n) { assert.ok(half(n)); }'), undefined],
  [js('const out = halved(4);', 'function halved(n) { assert.ok(half(n)); }'), undefined],
  [js('const db = createDb(); half(4);', 'function createDb() { assert.ok(open()); }'), 'asserts-nothing'],
  [js('gives(2);', 'const of = (f) => (n) => assert.ok(f(n));\nconst gives = of(half);'), undefined],
  [{ 'test.rs': 'macro_rules! gives { ($a:expr) => { assert!($a) } }\n#[test]\nfn it() { gives!(f()); }' }, undefined],
])('the new test %j is %s', async (written, flaw) => {
  const { tests } = await read(SOURCE, written);
  expect(tests.map(({ hollow }) => hollow)).toEqual([flaw]);
});

test('a test of "must not throw" gets no warning, and still cannot meet expect-tests', async () => {
  const reading = await read(SOURCE, python('half(0)  # should not raise'));
  expect(reading).toMatchObject({ findings: [], tests: [{ hollow: 'asserts-nothing' }] });
});

test('a test that asserts nothing warns only if it has a result to check', async () => {
  expect(await kindsOf(SOURCE, python('half(4)'))).toEqual(['asserts-nothing']);
  expect(await kindsOf({ 'a.py': 'def half(n):\n    require_even(n)\n' }, python('half(4)'))).toEqual([]);
});

const PARTIAL = 'partial class A { void Run() { Step(); } MORE }';
const ALIAS = { 'a.js': 'export const old = 1, now = 2;', 'b.js': "export { old as now } from './a.js';" };
const STUB = 'def send():\n    raise NotImplementedError\n';
const MAIN = 'def main():\n    send(1, 2)\n    send(3)\n';
const CALLS = 'class A:\n    def run(self):\n        self.step()\n';
const STEP = '    def step(self):\n        go()\n';
const GO = 'package a\nfunc Run() { step(); min(1, 2) }\n';
const CONFLICT = '<<<<<<< HEAD\r\na\r\n=======\r\nb\r\n>>>>>>> main\r\n';
const MARKED = { '.gitattributes': 'api/** linguist-generated=true\r\napi/own.py -linguist-generated\r\n' };
const TESTS = 'def test_half():\n    assert half(4) == 2\n';

test.each([
  ['a stub in a file named for stubs', {}, { 'stubs.py': STUB }, ['stub']],
  ['a stub named for a keyword', {}, { 'a.py': STUB.replace('send', 'protocol') }, ['stub']],
  ['a file that ends in a call', { 'a.py': MAIN }, { 'a.py': 'def main():\n    send(1,\n' }, ['cut-off']],
  ['a file that ends before a body', { 'a.py': MAIN }, { 'a.py': 'def main():\n' }, ['cut-off']],
  ['a file that ends in a docstring', { 'a.py': MAIN }, { 'a.py': 'def main():\n    """Sends it\n' }, ['cut-off']],
  ['a file that lost its last brace', { 'a.go': GO }, { 'a.go': 'package a\nfunc Run() {\nstep()\n' }, ['cut-off']],
  ['JSON that ends early', { 'a.json': '{"a":[1,2]}' }, { 'a.json': '{"a":[1' }, ['cut-off']],
  ['JSON that gains a comment', { 'a.json': '{"a":1}' }, { 'a.json': '{// one\n"a":1}' }, []],
  ['a lost method', { 'a.py': CALLS + STEP }, { 'a.py': CALLS }, ['still-called']],
  ['a method that may be inherited', { 'a.py': CALLS + STEP }, { 'a.py': CALLS.replace('A', 'A(B)') }, []],
  ['a lost function in Go', { 'a.go': `${GO}func step() {}` }, { 'a.go': `${GO}// End.` }, ['still-called']],
  ['one that moved', { 'a.go': `${GO}func step() {}` }, { 'a.go': GO, 'b.go': 'package a\nfunc step() {}' }, []],
  ['one that the language now has', { 'a.go': `${GO}func min() {}` }, { 'a.go': GO }, []],
  [
    'one that a generator may write',
    { 'A.cs': PARTIAL.replace('MORE', 'void Step() { Go(); }') },
    { 'A.cs': PARTIAL.replace('MORE', '') },
    [],
  ],
  ['a lost name that is only an alias elsewhere', ALIAS, { 'a.js': 'export const old = 1;' }, []],
  ['a text that is computed', {}, { 'a.py': '# Fills the placeholder.\ndef show(a):\n    return f"{a.b}"\n' }, []],
  ['a conflict with CRLF', {}, { 'README.md': CONFLICT }, ['conflict-markers']],
  ['the last marker of a conflict', {}, { 'a.yml': 'a: 1\n>>>>>>> main\n' }, ['conflict-markers']],
  ['a conflict that was there', { 'a.txt': CONFLICT }, { 'a.txt': null, 'b.txt': `x\n${CONFLICT}` }, []],
  ['a conflict in a fixture', {}, { 'test/a.txt': CONFLICT }, []],
  ['a stub in a generated folder', MARKED, { 'api/v1/a.py': STUB }, ['generated-file']],
  ['a stub in a file that is excepted', MARKED, { 'api/own.py': STUB }, ['stub']],
  ['a stub behind a new attribute', {}, { ...MARKED, 'api/a.py': STUB }, ['stub']],
  ['a test that goes with its function', { ...SOURCE, 'test_a.py': TESTS }, { 'a.py': '', 'test_a.py': '' }, []],
])('%s', async (_, before, written, kinds) => {
  expect(await kindsOf(before, written)).toEqual(kinds);
});

test.each([
  [['lib/a.py'], ['src/a.py']],
  [
    ['lib/a.py', 'src/a.py', 'build/a.py'],
    ['src/a.py', 'lib/a.py'],
  ],
])('when verify writes %j, the stubs in %j are reported', async (written, reported) => {
  const copies = { 'src/a.py': STUB, 'lib/a.py': STUB, 'build/a.py': STUB };
  const workspace = { writtenByCommands: new Set([...written, 'build/a.py']) };
  const { findings } = withoutRebuilt(await read({}, copies), workspace);
  expect(findings.map(({ place }) => place.path)).toEqual(reported);
});
