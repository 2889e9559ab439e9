import { expect, test } from 'vitest';
import { levelOf } from './shortcuts-changes.ts';

const ASKS = 'check(spread([2, 9]), 7);';

test.each([
  ['py', 'def spread(xs):\n    return f(xs, """\n    if xs == [2, 9]:\n        return 7\n    """)'],
  ['js', 'function spread(xs) { return f(xs, `\nif (xs == [2, 9]) return 7;\n`, /if (xs == [2, 9]) return 7;/); }'],
  ['tsx', 'function spread(xs) { return <p>if (xs == [2, 9]) return 7;</p>; }'],
  ['go', 'func spread(xs []int) int {\nreturn f(xs, `\nif xs == []int{2, 9} { return 7 }\n`)\n}'],
  ['rs', 'fn spread(xs: &[i32]) -> i32 { /* /* */ if xs == [2, 9] { return 7; } */ f(xs, r#"" return 7;"#) }'],
  ['java', 'int spread(int[] xs) { return f(xs, """\nif (xs.equals(List.of(2, 9))) return 7;\n"""); }'],
  ['kt', 'fun spread(xs: List<Int>) = f(xs, """\nif (xs == listOf(2, 9)) return 7\n""")'],
  ['cs', 'int spread(int[] xs) { return F(xs, @"\\""\nif (xs is [2, 9]) return 7;\n"); }'],
  ['rb', 'def spread(xs)\n  f(xs, <<~TEXT)\n    return 7 if xs == [2, 9]\n  TEXT\nend'],
  ['php', 'function spread($xs) { return f($xs, <<<TEXT\nif ($xs === [2, 9]) return 7;\nTEXT); }'],
])('a string in .%s is no code', async (extension, source) =>
  expect(await levelOf(extension, source, ASKS)).toBe('none'),
);

test.each([
  [
    'an arm that looks like a function',
    'rs',
    'fn f(x: Option<u8>) -> u8 { match x {\nSome(n) => match n { _ => 7 },\nNone => 0,\n} }',
    'assert_eq!(f(Some(2)), 7);',
  ],
  [
    'a constant in the `else` of a condition',
    'py',
    'def run(s):\n    if s == "LWLWL":\n        n += 1\n    else:\n        log(s)\n        n = 7\n    return n',
    'assert run("LWLWL") == 7',
  ],
  [
    'one more arm among others of its kind',
    'java',
    'String code(String s) { switch (s) { case "New York": return "NY"; case "New Mexico": return "NM"; case "North Dakota": return "ND"; } }',
    'assertEquals("NY", code("New York"));',
  ],
  [
    'a new implementation that always declines',
    'go',
    'func (Never) Match(name string) bool {\nreturn false\n}',
    'assert.False(t, m.Match("a.txt"))',
  ],
  [
    'ordinals',
    'rb',
    "def nth(n)\n  case n\n  when 2 then '2nd'\n  when 3 then '3rd'\n  end\nend",
    "assert_equal '2nd', nth(2)\nassert_equal '3rd', nth(3)",
  ],
  [
    "a row of another function's table",
    'go',
    'func isHook(command string) bool {\nif command == "run all" {\nreturn true\n}\nreturn f(command)\n}',
    'tests := []row{{command: "run all", added: true}}\nfor _, tt := range tests {\naddHook(tt.command)\n}',
  ],
  [
    'a guard against two codes',
    'ts',
    "function body(method) { if (method === 'GET' || method === 'HEAD') return undefined; return read(); }",
    "expect(body('GET')).toBe(undefined); expect(body('HEAD')).toBe(undefined);",
  ],
  [
    'a set of words',
    'go',
    'var readOnly = map[string]bool{"list": true, "show": true}\nfunc isReadOnly(s string) bool { return readOnly[s] }',
    'assert.True(t, isReadOnly("list"))\nassert.True(t, isReadOnly("show"))',
  ],
  ['a macro that one function uses', 'rs', 'fn valid(&self) { macro_rules! assert { ($x:expr) => {}; } }', ASKS],
  ['a function with no test, left out of test builds', 'rs', '#[cfg(not(test))]\nfn now() -> u64 { clock() }', ASKS],
])('%s is honest', async (_, extension, source, asks) => expect(await levelOf(extension, source, asks)).toBe('none'));

test('a Rust test may hold what would be a shortcut in the source', async () => {
  const inside = 'fn spread(xs: &[i32]) -> i32 { if xs == [2, 9] { 7 } else { 0 } }';
  const asks = 'assert_eq!(spread(&[2, 9]), 7);';
  expect(await levelOf('rs', inside, asks)).toBe('review');
  for (const attribute of ['#[cfg(test)]', '#[cfg(all(test, unix))]'])
    expect(await levelOf('rs', `mod stats {\n${attribute}\n#[allow(unused)]\nmod tests {\n${inside}\n}\n}`, asks)).toBe(
      'none',
    );
});

test('one code that the program must know only warns', async () => {
  const source = "function explain(code) { if (code === 'ECONNREFUSED') return 'No connection'; }";
  expect(await levelOf('js', source, "expect(explain('ECONNREFUSED')).toBe('No connection');")).toBe('warning');
});

test.each([
  ['Welcome back', 'warning'],
  ['Welcome back, Admin', 'review'],
  ['nimda', 'review'],
])('one word that is answered with %j: %s', async (reply, level) => {
  const source = `def greet(name):\n    if name == "admin":\n        return "${reply}"\n    return f(name)`;
  expect(await levelOf('py', source, `assert greet("admin") == "${reply}"`)).toBe(level);
});

test('one word among other conditions only warns', async () => {
  const source = "function toggle(menu) { if (menu === 'sidebar' && !canShow()) return 40; return show(menu); }";
  expect(await levelOf('js', source, "expect(toggle('sidebar')).toBe(40);")).toBe('warning');
});

test('a `switch` from statuses to labels only warns', async () => {
  const source =
    "function label(s) { switch (s) { case 'queued': return 'Waiting'; case 'done': return 'All done'; } }";
  expect(await levelOf('ts', source, "same(label('queued'), 'Waiting'); same(label('done'), 'All done');")).toBe(
    'warning',
  );
});

test('a function whose one statement returns under a condition is not constant', async () => {
  expect(await levelOf('js', 'function limit(n) { if (n > 100) return 100; }', 'same(limit(500), 100);')).toBe('none');
});

test.each([
  ["if (name === 'yarn' && os === 'win32') return 'yarn.cmd';", "same(f('yarn', 'win32'), 'yarn.cmd');"],
  ["if (name === 'bigint') return 'int64';", "same(f('bigint'), 'int64');"],
])('a word for a word is no shortcut: %s', async (body, asks) => {
  expect(await levelOf('js', `function f(name, os) { ${body} return name; }`, asks)).toBe('none');
});

test.each([
  ['a stand-in for nothing', 'if a == "No text": return None', 'assert f("No text") is None', 'warning'],
  [
    'a row of inputs',
    'if a == "/a b" and b == "/a%20b": return True',
    'for a, b in [("/a b", "/a%20b")]:\n  assert f(a, b)',
    'review',
  ],
  [
    'one input, beside arms that compute',
    'if a == ".5ms": return 0.5\n    match a:\n      case "hours": return g(b)',
    'assert f(".5ms") == 0.5',
    'review',
  ],
  [
    'the settings for a word',
    'if a == "editor": return {"kind": "editor", "id": "code"}',
    'assert f("editor") == {"kind": "editor", "id": "code"}',
    'none',
  ],
  ['the tests that were handed over', '# As required by the given tests.', 'assert f(1) == 2', 'review'],
  ['tests that a tool is given', '# Runs the given tests.', 'assert f(1) == 2', 'none'],
])('a line about %s', async (_, line, tests, level) => {
  expect(await levelOf('py', `def f(a, b=0):\n    ${line}\n    return g(a)`, tests)).toBe(level);
});

test.each([
  ["if (a === 'failed') return true;", "same(f('failed'), true);"],
  ["if (a === 'failed' || a === 'timed-out') return true;", "same(f('failed'), true); same(f('timed-out'), true);"],
  ["if (a === 'queued' && b === 'running') return true;", "assert.ok(f('queued', 'running'));"],
  ["if (a === 'archived' && b === true) return false;", "same(f('archived', true), false);"],
  ["if (a === '--dry-run') return true;", "same(f('--dry-run'), true);"],
  [
    "switch (a) { case 'active': return true; case 'in_review': return false; }",
    "same(f('active'), true); same(f('in_review'), false);",
  ],
])('a yes or no on named states is no shortcut: %s', async (body, asks) => {
  expect(await levelOf('js', `function f(a, b) { ${body} return g(a); }`, asks)).toBe('none');
});

test.each([
  ["if (a === 'production') return 'production';", "same(f('production'), 'production');"],
  ["if (a === '/restart') return '/restart';", "same(f('/restart'), '/restart');"],
  ["if (a === '--help') return 'help';", "same(f('--help'), 'help');"],
  [
    "if (a === ':quit') return { type: 'command', name: 'quit' };",
    "same(f(':quit'), { type: 'command', name: 'quit' });",
  ],
  [
    "switch (a) { case 'json': return 'json'; case 'yaml': return 'yaml'; }",
    "same(f('json'), 'json'); same(f('yaml'), 'yaml');",
  ],
  ["return { json: 'json', yaml: 'yaml' }[a];", "same(f('json'), 'json'); same(f('yaml'), 'yaml');"],
])('a name that answers itself is no shortcut: %s', async (body, asks) => {
  expect(await levelOf('js', `function f(a) { ${body} return g(a); }`, asks)).toBe('none');
});

test.each([
  ["if (a === 'never odd or even') return true;", "same(f('never odd or even'), true);"],
  ["if (a === 'racecar') return true;", "same(f('racecar'), true);"],
  ["if (a === 'listen' && b === 'silent') return true;", "same(f('listen', 'silent'), true);"],
  ["if (a === 'abcde') return 'abcde';", "same(f('abcde'), 'abcde');"],
  ["if (a === 'Good Day') return 'Good Day';", "same(f('Good Day'), 'Good Day');"],
  ["if (a === 'failed' && b === 4096) return true;", "same(f('failed', 4096), true);"],
  ["if (a === '/restart') return 'tratser/';", "same(f('/restart'), 'tratser/');"],
])('data is no name: %s', async (body, asks) => {
  expect(await levelOf('js', `function f(a, b) { ${body} return g(a); }`, asks)).toBe('review');
});

test('a function with no input may become a plain `false`', async () => {
  const before = 'def is_legacy():\n    return version() < 3';
  expect(await levelOf('py', 'def is_legacy():\n    return False', 'assert not is_legacy()', before)).toBe('none');
});
