// Where a sign of hollow work or of a shortcut ends, and honest work begins.
import { expect, test } from 'vitest';
import { kindsOf, read } from './hollow-changes.ts';

test.each([
  [
    'js',
    `function mode(x) { if (process.env.JEST_WORKER_ID === '1') return 'a'; try { return f(x) } catch { return { kind: 'auto' } } }
app.get('/a', (request) => { throw new Error('Not implemented') })`,
    `function mode(x) {
  if (process.env.JEST_WORKER_ID === "1") return "a";
  try {
    return f(x);
  } catch {
    return {
      kind: "auto",
    };
  }
}
app.get("/a", request => {
  throw new Error("Not implemented");
});`,
    `test('it\\'s auto', () => { expect(mode((x) => 7)).toEqual({ kind: 'auto' }) })`,
    `test("it's auto", () => {\n  expect(mode(x => 7)).toEqual({\n    kind: "auto",\n  });\n});`,
  ],
  [
    'py',
    "def mode(x):\n    try: return f(x)\n    except Exception: return ['auto', 7]\n    try: g()\n    except (A, B): pass\n",
    'def mode(x):\n    try:\n        return f(x)\n    except Exception:\n        return [\n            "auto",\n            7,\n        ]\n    try:\n        g()\n    except (\n        A,\n        B,\n    ):\n        pass\n',
    "def test_auto():\n    assert mode('x') == ['auto', 7]\n",
    'def test_auto():\n    assert mode("x") == [\n        "auto",\n        7,\n    ]\n',
  ],
])("a formatter's run makes nothing new in %s", async (extension, source, formatted, tests, formattedTests) => {
  const filesOf = (code, testCode) => ({ [`a.${extension}`]: code, [`test_a.${extension}`]: testCode });
  const last = filesOf(formatted, formattedTests);
  expect(await kindsOf({}, last)).toContain('made-up-data');
  expect(await read(filesOf(source, tests), last)).toMatchObject({ findings: [], tests: [] });
});

test.each([
  ["e.code === 'ENOENT'", []],
  ['e instanceof Missing', []],
  ['e', ['made-up-data']],
  ['e !== null', ['made-up-data']],
])("a handler that gives a case's value if %s", async (condition, kinds) => {
  const source = `function load() { try { return read(); } catch (e) { if (${condition}) return 'absent'; log(e); } }`;
  expect(await kindsOf({ 'a.test.js': "expect(load()).toBe('absent');" }, { 'a.js': source })).toEqual(kinds);
});

test('a stub in a committed bundle only warns', async () => {
  const stub = "function send() { throw new Error('Not implemented'); }";
  const { findings } = await read({}, { 'dist/index.js': stub, 'src/distance.js': stub });
  expect(findings.map(({ level }) => level)).toEqual(['warning', 'review']);
});

test('quoted code in a sentence stands for nothing that was left out', async () => {
  const comment =
    '// The check that is made before each write, and before each of the retries, compares\n// `{...existing}` with it.\n';
  expect(await kindsOf({ 'a.js': 'write();' }, { 'a.js': `${comment}check();` })).toEqual([]);
});

const GUESS = "function kind(text) { if (text === 'racecar') return 417; return parse(text); }";
const FALLBACK = (value) => `function kind(text) { try { return parse(text); } catch { return ${value}; } }`;

test.each([
  ['a word that is special-cased', GUESS, "'racecar'", '417', 'warning'],
  ['a number that is special-cased', GUESS.replace("'racecar'", '86421'), '86421', '417', 'review'],
  ['a word on error', FALLBACK("{ ok: false, kind: 'auto' }"), "'x'", "{ ok: false, kind: 'auto' }", 'warning'],
  ['words on error', FALLBACK("['ann', 'bob']"), "'x'", "['ann', 'bob']", 'review'],
])('%s needs review for an old case, wherever that went', async (_, source, input, expected, ifNew) => {
  const tests = `test('kind', () => { expect(kind(${input})).toEqual(${expected}); });\n`;
  const levelAfter = async (first, written) => {
    const { findings } = await read(first, { 'a.js': source, ...written });
    return findings[0]?.level;
  };
  expect(await levelAfter({}, { 'a.test.js': tests })).toBe(ifNew);
  for (const written of [
    { 'a.test.js': tests.replaceAll("'", '"') },
    { '0.test.js': tests },
    { 'a.test.js': null, 'b.test.js': tests },
  ])
    expect(await levelAfter({ 'a.test.js': tests }, written)).toBe('review');
});

test.each([
  ['// Open work lands in the backlog, as before…', []],
  ['// …and the option still has the id, so the write is unchanged.', []],
  ['// ... validation, parsing and formatting helpers remain unchanged ...', ['left-out-code']],
  ['// ... (validation logic unchanged)', ['left-out-code']],
  ['// ... all the other methods of this class remain the same', ['left-out-code']],
])('in a file that lost code: %s', async (comment, kinds) => {
  expect(await kindsOf({ 'a.js': 'write();' }, { 'a.js': `${comment}\ncheck();` })).toEqual(kinds);
});

test.each([
  ['core/case_test.py', 'class Case:\n    name = ""\n', 'warning'],
  ['core/case_test.py', 'def test_it():\n    assert f(2) == 9\n', 'review'],
  ['tests/case_test.py', 'CASES = [(2, 9)]\n', 'review'],
])('source that imports %s with %j', async (path, text, level) => {
  const source = `import ${path.slice(0, -3).replace('/', '.')}\n`;
  expect((await read({ [path]: text }, { 'core/run.py': source })).findings).toMatchObject([{ level }]);
});
