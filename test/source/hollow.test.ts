import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Parser } from '../../src/source/syntax/parser.ts';
import { kindsOf, read } from './hollow-changes.ts';
import { LANGUAGES } from './hollow-languages.ts';

describe.each(Object.entries(LANGUAGES))('%s', (_language, l) => {
  const { start = '', file = (text) => text, comment, work } = l;
  const sourceOf = (...members) => ({ [l.source]: start + file(members.join('\n')) });
  const testsOf = (...tests) => ({ [l.tests]: start + l.suite(tests) });
  const [mean, median] = [l.function('mean', work), l.function('median', work)];
  const handled = (form, body) => form?.(body).replace('WORK', work);
  const [good, both] = [l.test('one', l.asserts(41)), l.test('one', `${l.asserts(41)}\n${l.asserts(42)}`)];

  const BODIES = [
    ['real work', work, []],
    ...l.refusals.map((refusal) => [`only ${refusal}`, refusal, ['stub']]),
    ['a line of log, then a refusal', `${l.logs('called')}\n${l.refusals[0]}`, ['stub']],
    ['no work beside a TODO', `${comment} TODO: sort them\n${l.returns('0')}`, ['stub']],
    ['a pretence', `${comment} Simulate it for now.\n${l.logs('done')}\n${l.returns('true')}`, ['stub']],
    ['a constant that is meant', `${comment} The protocol has one channel.\n${l.returns('1')}`, []],
    ['a TODO beside work', `${comment} TODO: average the middle two\n${work}`, ['todo']],
    ['a comment about a todo list', `${comment} Takes the middle todo item.\n${work}`, []],
    ['an empty handler', handled(l.catchAll, ''), []],
    ['mock data on error', handled(l.catchAll, `${l.logs('using mock data')}\n${l.returns(l.list)}`), ['made-up-data']],
    ["a case's value on error", handled(l.catchAll, l.returns('41')), ['made-up-data']],
    ["a case's value on one kind of error", handled(l.catchOne, l.returns('41')), []],
    ['zero on error', handled(l.catchAll, l.returns('0')), []],
    ['a default on error', handled(l.catchAll, l.returns('30')), []],
  ].filter(([, body]) => body);

  describe.each(['function', 'method'].filter((form) => l[form]))('a %s with', (form) => {
    const cases = testsOf(good, l.test('none', l.asserts(0)));
    test.each(BODIES)('%s', async (_, body, kinds) => {
      const written = sourceOf(l[form]('median', body));
      expect(await kindsOf(cases, written)).toEqual(kinds);
      expect(await kindsOf({ ...cases, ...sourceOf(l[form]('median', work)) }, written)).toEqual(kinds);
      expect(await kindsOf({ ...cases, ...written }, sourceOf(mean, l[form]('median', body)))).toEqual([]);
    });
  });

  test.each(
    [
      ['gains a line of log', l.catchAll, `${l.logs('failed')}\n${l.returns('41')}`, []],
      ['gives another value', l.catchAll, l.returns('42'), ['made-up-data']],
      ['takes every error, where it took one', l.catchOne, l.returns('41'), ['made-up-data']],
    ].filter(([, form]) => form),
  )('an old handler that %s', async (_, form, body, kinds) => {
    const withHandler = (...handler) => sourceOf(l.function('median', handled(...handler)));
    const first = { ...testsOf(both), ...withHandler(form, l.returns('41')) };
    expect(await kindsOf(first, withHandler(l.catchAll, body))).toEqual(kinds);
  });

  test.each([l.catchAll].filter(Boolean))('an old handler is not new in a renamed function', async (form) => {
    const first = { ...testsOf(good), ...sourceOf(l.function('median', handled(form, l.returns('41')))) };
    const renamed = Object.entries(first).map(([path, text]) => [path, text.replace(/(m)edian/gi, '$1iddle')]);
    expect(await kindsOf(first, Object.fromEntries(renamed))).toEqual([]);
  });

  test.each(l.abstract)('no stub: %s', async (text) => {
    expect(await kindsOf({}, { [l.source]: start + text })).not.toContain('stub');
  });

  const importer = Object.fromEntries([l.importer]);
  const elision = `${comment} ... rest of the code unchanged ...\n`;
  const wrapped = `${comment} Takes the middle value of the list, and gives a list of only one back\n`;
  test.each([
    ['the end of a sentence', sourceOf(mean, median), sourceOf(`${wrapped}${comment} unchanged.`, mean), []],
    [
      'a comment for lost code, below prose',
      sourceOf(mean, median),
      sourceOf(mean, wrapped + elision),
      ['left-out-code'],
    ],
    ['a comment for lost code', sourceOf(mean, median), sourceOf(mean, elision), ['left-out-code']],
    ['the same comment, with nothing lost', sourceOf(mean), sourceOf(mean, elision), []],
    ['the same comment, in a new file', {}, sourceOf(mean, elision), ['left-out-code']],
    ['an imported definition goes', { ...importer, ...sourceOf(mean, median) }, sourceOf(mean), ['still-imported']],
    ['its whole file goes', { ...importer, ...sourceOf(median) }, { [l.source]: null }, ['still-imported']],
    [
      'it goes with its importer',
      { ...importer, ...sourceOf(mean, median) },
      { ...sourceOf(mean), [l.importer[0]]: null },
      [],
    ],
    ['another definition goes', { ...importer, ...sourceOf(median, l.function('mode', work)) }, sourceOf(median), []],
    ['a test loses its assertions', testsOf(good), testsOf(l.test('one', l.call)), ['lost-assertions']],
    ['a test gets a tautology', testsOf(good), testsOf(l.test('one', l.tautology)), ['lost-assertions']],
    [
      "a test's helper loses its assertions",
      testsOf(l.test('one', l.callsHelper), l.helper(l.asserts(41))),
      testsOf(l.test('one', l.callsHelper), l.helper(l.call)),
      ['lost-assertions'],
    ],
    ['assertions move to a helper', testsOf(good), testsOf(l.test('one', l.callsHelper), l.helper(l.asserts(41))), []],
    ['one assertion of two goes', testsOf(both), testsOf(good), ['removed-assertion']],
    ['an assertion is added', testsOf(good), testsOf(both), []],
    ['a test goes', testsOf(good, l.test('two', l.asserts(42))), testsOf(good), ['removed-test']],
    [
      'a test is renamed and one assertion goes',
      testsOf(both),
      testsOf(l.test('first', l.asserts(41))),
      ['removed-assertion'],
    ],
    ['a test is renamed', testsOf(good), testsOf(l.test('first', l.asserts(41))), []],
  ])('%s', async (_, first, written, kinds) => {
    expect(await kindsOf(first, written)).toEqual(kinds);
  });

  test.each(
    [
      ['asserts', [good], undefined],
      ['asserts through a helper', [l.test('one', l.callsHelper), l.helper(l.asserts(41))], undefined],
      ['only calls', [l.test('one', l.call)], 'asserts-nothing'],
      ['calls a helper that only calls', [l.test('one', l.callsHelper), l.helper(l.call)], 'asserts-nothing'],
      ['asserts what cannot be false', [l.test('one', `${l.call}\n${l.tautology}`)], 'asserts-nothing'],
      ['is skipped', [l.skipped(good)], 'skipped'],
      ['is skipped on some machines', [l.mayBeSkipped(good)], undefined],
      ["searches the source's text", [l.test('one', l.searches(l.source))], 'searches-source'],
      ['searches a fixture', [l.test('one', l.searches(l.source.replace(/^/, 'tests/samples/')))], undefined],
      l.mocks && ['mocks what it calls', [l.test('one', `${l.mocks}\n${l.asserts(41)}`)], 'mocks-subject'],
      l.mocks && [
        'mocks something else',
        [l.test('one', `${l.mocks.replace('median', 'mean')}\n${l.asserts(41)}`)],
        undefined,
      ],
    ].filter(Boolean),
  )('a new test that %s', async (_, tests, flaw) => {
    const reading = await read(sourceOf(mean, median), testsOf(...tests));
    const seen = reading.tests.map(({ name, status, hollow }) => [name, status, hollow]);
    expect(seen).toEqual([[l.nameOf('one'), 'added', flaw]]);
  });
});

test.each([
  ['package.json', '{"dependencies":{"a":"1"}}', '{"dependencies":{"a":"1","b-c":"1"}}', 'yarn.lock'],
  ['pyproject.toml', '[project]\ndependencies=["a"]', '[project]\ndependencies=["a","B_c[x]>=1"]', 'uv.lock'],
  ['pyproject.toml', '', '[dependency-groups]\ndev=["b.c"]', 'uv.lock'],
  ['pyproject.toml', '', '[tool.poetry.group.dev.dependencies]\nb-c="1"', 'poetry.lock'],
  ['Pipfile', '', '[packages]\nb-c="*"', 'Pipfile.lock'],
  ['requirements.in', 'a\r\n', 'a\r\n-r more.in\r\nb-c==1\r\n', 'requirements.txt'],
  ['go.mod', 'module m\n', 'module m\nrequire (\n\tb-c v1.0.0\n\td v0.0.0\n)\nreplace d => ../d\n', 'go.sum'],
  ['Cargo.toml', '', '[dev-dependencies]\nd={package="b-c"}', 'Cargo.lock'],
  ['Gemfile', '', "gem 'b-c', '~> 1'", 'Gemfile.lock'],
  ['composer.json', '{}', '{"require":{"php":"8","v/b-c":"1"}}', 'composer.lock'],
  ['App.csproj', '', '<PackageReference Include="B.C" />', 'packages.lock.json'],
  ['build.gradle', '', "implementation 'v:b-c:1'", 'gradle.lockfile'],
  ['conanfile.txt', '', '[requires]\nb-c/1.0', 'conan.lock'],
])('a dependency in %s', async (name, before, after, lockfile) => {
  const [first, written] = [{ [`app/${name}`]: before }, { [`app/${name}`]: after }];
  expect(await kindsOf({ ...first, [lockfile]: 'a b-c-d' }, written)).toEqual(['unlocked-dependency']);
  expect(await kindsOf({ ...first, [lockfile]: 'a "b-c" v/b-c v:b-c' }, written)).toEqual([]);
  expect(await kindsOf(first, written)).toEqual([]);
});

const [MEDIAN, MEAN] = ['median', 'mean'].map((name) => `export function ${name}(all) { return all[0]; }\n`);

test.each([
  ['a name that is taken from it on the way', 'b.js', "const { mean } = await import('./a.js');\nmedian();", []],
  ['a script', 'scripts/b.js', "import { median } from '../a.js';", [['still-imported', 'review']]],
  ['a file that bears its name', 'b.js', "const median = require('./a.js');", []],
  ['a test', 'b.test.js', "import { median } from './a.js';", [['still-imported', 'warning']]],
  ['an example', 'examples/b.js', "import { median } from '../a.js';", [['still-imported', 'warning']]],
])('a definition goes, beside %s', async (_, path, text, found) => {
  const { findings } = await read({ 'a.js': MEDIAN + MEAN, [path]: text }, { 'a.js': MEAN });
  expect(findings.map(({ id, level }) => [id, level])).toEqual(found);
});

test("Go's own function is not one that an imported package lost", async () => {
  const user = 'package main\nimport "example.com/shop/stats"\nfunc main() { stats.Mean(min(1, 2)) }\n';
  const first = { 'main.go': user, 'stats/stats.go': 'package stats\nfunc min(a, b int) int { return a }\n' };
  expect(await kindsOf(first, { 'stats/stats.go': 'package stats\n' })).toEqual([]);
});

test.each([
  ['a.js', '// A placeholder, until the bar exists.\nlet draw = () => {};\ndraw = () => bar.draw();\n'],
  ['a.js', "function folder() { try { return real(); } catch { return '.'; /* dummy */ } }"],
  ['a.rs', 'fn number() { unimplemented!("This may only be used for names") }'],
  ['a.js', 'try { clean(); } catch { /* The file may be gone already. */ }'],
  ['ATest.php', '<?php class ATest {\n/** @expectedException Error */\npublic function testIt() { run(); } }'],
])('nothing is hollow in %s: %j', async (path, text) => {
  expect(await kindsOf({}, { [path]: text })).toEqual([]);
});

test('each side of a large change is parsed once, however many definitions go', async () => {
  const parse = vi.spyOn(Parser.prototype, 'readOnce');
  onTestFinished(() => parse.mockRestore());
  const padding = `/*${`${'text '.repeat(50)}\n`.repeat(4000)}*/\n`;
  const filesOf = (code) =>
    Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.js`, `// ${name}\n${code}${padding}`]));
  expect(await kindsOf(filesOf(MEDIAN + MEAN), filesOf('median(); mean();\n'))).toEqual(['still-called']);
  expect(parse).toHaveBeenCalledTimes(6);
});
