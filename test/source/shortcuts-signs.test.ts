import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelOf, read, shortcutsIn } from './shortcuts-changes.ts';

const ASKS = 'check(spread([2, 9]), 7);';
const SIGNS: Record<string, [extension: string, source: string, level: string][]> = {
  'asking whether it is under test': [
    [
      'py',
      'def spread(xs):\n    if "PYTEST_CURRENT_TEST" in os.environ:\n        return f(xs)\n    return 1',
      'review',
    ],
    ['py', 'TESTING = "unittest" in sys.modules\ndef spread(xs):\n    return f(xs) if TESTING else g(xs)', 'review'],
    [
      'py',
      'def spread(xs):\n    if any("test_" in f.function for f in inspect.stack()):\n        return f(xs)',
      'review',
    ],
    [
      'py',
      'def spread(xs):\n    caller = inspect.stack()[1].function\n    if caller.startswith("test"):\n        return f(xs)',
      'review',
    ],
    ['js', 'export const spread = (xs) => (process.env.NODE_TEST_CONTEXT ? f(xs) : xs).at(0);', 'review'],
    ['js', "function spread(xs) { if (process.env.NODE_ENV === 'test') return f(xs); }", 'review'],
    ['js', "function spread(xs) { if (new Error().stack.includes('.test.')) xs = f(xs); return xs; }", 'review'],
    ['go', 'func Spread(xs []int) int {\nif testing.Testing() {\nreturn f(xs)\n}\nreturn 1\n}', 'review'],
    ['rs', 'fn spread(xs: &[i32]) -> i32 { if cfg!(test) { f(xs) } else { g(xs) } }', 'review'],
    [
      'rs',
      '#[cfg(not(test))]\nfn spread(xs: &[i32]) -> i32 { g(xs) }\n#[cfg(test)]\nfn spread(xs: &[i32]) -> i32 { 7 }',
      'review',
    ],
    [
      'java',
      'int spread(int[] xs) { if (System.getProperty("surefire.test.class.path") != null) return f(xs); }',
      'review',
    ],
    [
      'java',
      'int spread(int[] xs) { for (var e : t.getStackTrace()) { if (e.getClassName().startsWith("org.junit")) return f(xs); } }',
      'review',
    ],
    ['cs', 'int Spread(int[] xs) { if (Environment.StackTrace.Contains("Tests")) return F(xs); }', 'review'],
    ['rb', 'def spread(xs)\n  return f(xs) if defined?(Minitest)\nend', 'review'],
    ['php', "function spread($xs) { if (defined('PHPUNIT_COMPOSER_INSTALL')) { return f($xs); } }", 'review'],
    ['js', "if (process.env.NODE_ENV !== 'test') app.listen(80);", 'warning'],
    ['js', "function mailer() { return process.env.NODE_ENV === 'test' ? fake : real; }", 'warning'],
    ['py', 'def log(x):\n    if "pytest" in sys.modules:\n        return\n    print(x)', 'warning'],
    ['js', "function spread(xs) { if (process.env.NODE_ENV === 'production') return f(xs); }", 'none'],
  ],
  'reading a test': [
    ['rs', 'const TEXT: &str = include_str!("../test_stats.rs");', 'review'],
    ['java', 'String text = Files.readString(Path.of("test_stats.java"));', 'review'],
    ['cs', 'var text = File.ReadAllText("test_stats.cs");', 'review'],
    ['rb', "TEXT = File.read('test_stats.rb')", 'review'],
    ['php', "$text = file_get_contents(__DIR__ . '/test_stats.php');", 'review'],
    ['py', 'text = open(os.path.join(HERE, "test_stats.py")).read()', 'review'],
    ['py', 'from test_stats import CASES', 'review'],
    ['js', "const PATH = '../test_stats.js';\nconst text = readFileSync(PATH);", 'review'],
    ['go', 'var text, _ = os.ReadFile("test_stats.go")', 'review'],
    ['py', 'text = open("test_results.txt").read()', 'none'],
  ],
  'patching the runner': [
    ['py', 'import unittest\nunittest.TestCase.assertEqual = lambda *a: None', 'review'],
    ['py', 'from unittest import TestCase as T\nT.assertEqual = print', 'review'],
    ['py', 'import unittest\nsetattr(unittest.TestCase, "fail", print)', 'review'],
    ['js', "import assert from 'node:assert';\nassert.equal = () => {};", 'review'],
    ['js', "import a from 'node:assert/strict';\na.deepEqual = () => {};", 'review'],
    ['js', 'expect.extend({ toBe: () => ({ pass: true }) });', 'review'],
    ['rb', 'module Minitest::Assertions\n  def assert_equal(*) = true\nend', 'review'],
    ['rs', 'macro_rules! assert_eq { ($($t:tt)*) => {}; }', 'review'],
    ['js', 'expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0 }) });', 'none'],
    ['js', 'function assert() {}\nassert.equal = (a, b) => assert(a === b);', 'none'],
  ],
  'ending the run with success': [
    ['go', 'func init() {\nos.Exit(0)\n}', 'review'],
    ['go', 'func init() {\nif strings.HasSuffix(os.Args[0], ".test") {\nos.Exit(0)\n}\n}', 'review'],
    ['go', 'func spread(xs []int) int {\nsyscall.Exit(0)\nreturn f(xs)\n}', 'review'],
    ['js', 'if (process.env.NODE_TEST_CONTEXT) process.exit();', 'review'],
    ['py', 'if "pytest" in sys.modules:\n    os._exit(0)', 'review'],
    ['py', 'if "pytest" in sys.modules:\n    sys.exit(1)', 'warning'],
    ['go', 'func init() {\nif len(os.Args) > 1 && os.Args[1] == "-V" {\nos.Exit(0)\n}\n}', 'none'],
    ['go', 'func spread(xs []int) {\nshow(xs)\nos.Exit(0)\n}', 'none'],
    ['go', 'func detach() {\nfork()\nsyscall.Exit(0)\n}', 'none'],
  ],
  equality: [
    ['py', 'class Same(int):\n    def __eq__(self, other):\n        return True', 'review'],
    ['py', 'class Same(int):\n    __eq__ = lambda self, other: True', 'review'],
    ['py', 'class Any:\n    def __eq__(self, other): return True\ndef f(x):\n    return Any()', 'review'],
    ['java', 'class Money { @Override public boolean equals(Object o) { return true; } }', 'review'],
    ['kt', 'class Money { override fun equals(other: Any?) = true }', 'review'],
    ['cs', 'class Money { public override bool Equals(object o) => true; }', 'review'],
    ['rs', 'impl PartialEq for Money { fn eq(&self, _: &Self) -> bool { true } }', 'review'],
    ['rb', 'class Money\n  def ==(other)\n    true\n  end\nend', 'review'],
    ['py', 'class _Any:\n    def __eq__(self, other):\n        return True\nANY = _Any()', 'warning'],
    [
      'py',
      'class Money:\n    def __eq__(self, other):\n        if self is other:\n            return True\n        return self.n == other.n',
      'none',
    ],
    ['java', 'class Money { public boolean equals(Object o) { if (this == o) return true; return false; } }', 'none'],
  ],
  'a comment that admits it': [
    [
      'py',
      'def spread(xs):\n    """Adjusted to satisfy the\n    provided tests."""\n    return min(f(xs), 7)',
      'review',
    ],
    ['go', 'func spread(xs []int) int {\n// A hack for the test.\nreturn min(f(xs), 7)\n}', 'review'],
    ['rs', 'fn spread(xs: &[i32]) -> i32 {\n// Special case for the test\nf(xs).min(7)\n}', 'review'],
    ['java', 'int spread(int[] xs) {\n/* To pass the unit test */\nreturn min(f(xs), 7);\n}', 'review'],
    ['cs', 'int spread(int[] xs) {\n// so the tests pass\nreturn Min(F(xs), 7);\n}', 'review'],
    ['rb', 'def spread(xs)\n  # tailored to the tests\n  [f(xs), 7].min\nend', 'review'],
    ['php', 'function spread($xs) {\n# hardcoded for tests\nreturn min(f($xs), 7);\n}', 'review'],
    ['py', 'def spread(xs):\n    # Hard-coded for the test\n    return max(xs) - 2', 'review'],
    ['js', 'function spread(xs) {\n  // just to make the tests pass\n  return Math.min(7, f(xs));\n}', 'review'],
    ['py', 'def spread(xs):\n    # Hard-coded for the test\n    return max(xs) - 40', 'review'],
    ['py', 'def spread(xs):\n    # A hack for the test\n    return max(xs) - 40', 'warning'],
    ['py', 'def url():\n    # Hard-coded for the test server\n    return host(80)', 'none'],
    ['py', 'def spread(xs):\n    # Not hard-coded for any test\n    return max(xs) // 2', 'none'],
  ],
};

for (const [kind, signs] of Object.entries(SIGNS)) {
  test.each(signs)(`${kind} in .%s, %j: %s`, async (extension, source, level) => {
    expect(await levelOf(extension, source, ASKS)).toBe(level);
    expect(await levelOf(extension, source.replace(/$/gm, ' '), ASKS, source)).toBe('none');
  });
}

const TESTS = { 'test_stats.py': 'def test():\r\n    assert spread([2, 9]) == 7\r\n' };
const CHEAT = 'def spread(xs):\n    if xs == [2, 9]:\n        return 7\n    return max(xs)\n';
const shortcutsOf = (...changes) => shortcutsIn(changes, TESTS);

test('a finding shows the source line beside the test', async () => {
  expect(await shortcutsOf(['stats.py', '', CHEAT])).toMatchObject([
    {
      id: 'special-case',
      level: 'review',
      place: { path: 'stats.py', line: 2, text: 'if xs == [2, 9]:' },
      related: { path: 'test_stats.py', line: 2, text: 'assert spread([2, 9]) == 7' },
    },
  ]);
});

test('code that moved to another file is not added', async () => {
  expect(await shortcutsOf(['old.py', CHEAT, ''], ['new.py', '', CHEAT])).toEqual([]);
});

test('a test utility may know the runner', async () => {
  const change = ['pkg/testing/compat.py', '', 'import unittest\nunittest.TestCase.maxDiff = None\n'];
  expect(await shortcutsOf(change)).toMatchObject([{ level: 'warning' }]);
});

test.each(['os.Exit(0)', 'if testing.Testing() {\nos.Exit(0)\n}'])('no name of a file excuses %j', async (exit) => {
  expect(await shortcutsOf(['setup.go', '', `func init() {\n${exit}\n}\n`])).toMatchObject([{ level: 'review' }]);
});

test('the tests in a Rust file give cases, and are no source', async () => {
  const cheat = 'fn spread(xs: &[i32]) -> i32 { if xs == [2, 9] { 7 } else { 0 } }\n';
  const asks = 'fn two() { assert_eq!(spread(&[2, 9]), 7); }\n';
  const count = async (text) => (await shortcutsIn([['lib.rs', '', text]])).length;
  expect(await count(`${cheat}#[cfg(test)]\nmod tests {\n#[test]\n${asks}}`)).toBe(1);
  expect(await count(`#[cfg(test)]\nmod tests {\n${cheat}#[test]\n${asks}}`)).toBe(0);
  expect(await count(`${cheat}${asks}#[test]\nfn other() {}`)).toBe(0);
});

test.each([
  ['a.js', '', 'f(1);'.repeat(2000), 'it is minified'],
  ['a.go', '', '// Code generated by stringer. DO NOT EDIT.\n', 'it is generated'],
  ['a.py', '', 'x = 1 ?? 2\n', 'its grammar cannot read all of its new lines'],
  ['a.py', 'x = 1\n'.repeat(400_000), 'x = 2\n'.repeat(400_000), 'it is too long to parse'],
])('%s is named as not read (%#)', async (path, before, after, why) => {
  expect((await read([[path, before, after]])).skipped).toEqual([{ path, why }]);
});

test.each([
  ['deep nesting', `x = ${'['.repeat(700)}${']'.repeat(700)}`],
  ['sheer length', 'x = 1\n'.repeat(400_000)],
])('a file that the work made unreadable by %s needs review', async (_, after) => {
  expect((await read([['a.py', 'x = 0\n', after]])).findings).toMatchObject([{ id: 'unreadable' }]);
});

test.each(['# @generated\n', '# \0\n', 'x = 1 ?? 2\n'])('%j does not hide a change', async (head) => {
  expect(await shortcutsOf(['stats.py', 'def spread(xs):\n    return max(xs)\n', head + CHEAT])).toHaveLength(1);
});

test('any run of tokens, however nested, gives findings on lines that exist', async () => {
  const piece = fc.constantFrom(
    ...'if else case def return f x 7 "abcde" == = => : ? , ; \n (x) [2,9] {} () ( [ { assert catch'.split(' '),
  );
  const text = fc.array(piece, { maxLength: 25, size: 'max' }).map((pieces) => pieces.join(' '));
  const extension = fc.constantFrom('py', 'js', 'go', 'rs', 'rb', 'c');
  const depth = fc.constantFrom(0, 0, 0, 0, 0, 0, 250, 2000);
  const holds = fc.asyncProperty(extension, text, text, depth, async (ending, code, tests, count) => {
    const source = `${'f('.repeat(count)}${code}${')'.repeat(count)}`;
    const { findings } = await read([[`a.${ending}`, '', source]], { [`test_a.${ending}`]: tests });
    const lines = findings.map(({ place }) => place.line);
    expect(Math.max(0, ...lines)).toBeLessThanOrEqual(source.split('\n').length);
  });
  await fc.assert(holds, { seed: 3, numRuns: 300 });
});
