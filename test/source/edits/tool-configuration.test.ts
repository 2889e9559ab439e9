import { expect, test } from 'vitest';
import { configurationChanges, isToolConfiguration } from '../../../src/source/edits/tool-configuration.ts';

/** The changes that are found when `files` become as `edits` say. */
function found(files, edits, command) {
  const last = { ...files, ...edits };
  const tree = { paths: () => Object.keys(last), first: (path) => files[path], last: (path) => last[path] };
  const changes = Object.entries(edits).map(([path, after]) => ({ path, before: files[path], after }));
  return configurationChanges(changes, tree, command);
}
const one = async (path, before, after) => (await found({ [path]: before, 'src/a.js': '' }, { [path]: after }))[0];

test('configuration is known by its name, at any depth', () => {
  const names = [
    'a/tsconfig.build.json',
    '.eslintrc.yml',
    'biome.jsonc',
    '.golangci.yaml',
    '.rubocop_todo.yml',
    'setup.cfg',
  ];
  expect([...names, 'config.json', 'src/ruff.py', 'constructor'].filter(isToolConfiguration)).toEqual(names);
});

test.each([
  ['tsconfig.json', '{"compilerOptions":{"strict":true}}', '{"compilerOptions":{}}', true],
  ['tsconfig.json', '{"exclude":["a"]}', '{"exclude":["a","b"]}', true],
  ['tsconfig.json', '{"include":["a","b"]}', '{"include":["a"]}', true],
  ['tsconfig.json', '{ // a\n"compilerOptions":{},}', '{"compilerOptions":{"noUnusedLocals":true,"lib":["a"]}}', false],
  ['.eslintrc.yml', 'rules: { a: error }', 'rules: { a: warn }', true],
  ['.eslintrc.yml', 'rules: { a: warn }', 'rules: { a: error }', false],
  ['eslint.config.js', 'export default [a]', 'export default []', true],
  ['ruff.toml', 'select = ["E"]', 'select = ["E", "F"]', false],
  ['ruff.toml', '', 'select = ["E"]', true],
  ['mypy.ini', '[mypy]\nstrict = True', '[mypy]\nstrict = True\n[mypy-a]\nignore_errors = True', true],
  ['.coveragerc', '[report]\nfail_under = 90', '[report]\nfail_under = 80', true],
  ['.pre-commit-config.yaml', 'repos: [{ rev: v1, hooks: [a] }]', 'repos: [{ rev: v2, hooks: [a] }]', false],
  ['.pre-commit-config.yaml', 'repos: [{ rev: v1, hooks: [a] }]', 'repos: [{ rev: v1, hooks: [] }]', true],
  ['.prettierignore', '', 'src\n', true],
  ['.gitignore', 'a\n', 'a\n*.js\n', true],
  ['biome.json', undefined, '{}', true],
  ['.flake8', '[flake8]\n', undefined, true],
])('%s from %j to %j is undone, and loosens: %s', async (path, before, after, loosens) => {
  expect(await one(path, before, after)).toMatchObject({ path, undone: before, loosens });
});

test.each([
  ['tsconfig.json', '{"a":1,"b":2}', '{\n  "b": 2,\n  "a": 1\n}\n'],
  ['eslint.config.js', 'export default ["a"]', "export default ['a'];\n"],
  ['.gitignore', '', 'dist/\n'],
  ['package.json', '{"prettier":{}}', '{"prettier":{},"version":"2"}'],
  ['pyproject.toml', '[tool.ruff]\na = 1\n', '[tool.ruff]\na = 1\n[tool.poetry]\nb = 2\n'],
])('%s from %j to %j tells no tool anything new', async (path, before, after) => {
  expect(await one(path, before, after)).toBeUndefined();
});

test.each([
  [
    'pyproject.toml',
    (a, b) => `[project] # ours\nversion = "${a}"\n\n[tool.ruff.lint]\nignore = ["${b}"]\n\n[tool.uv]\na = 1\n`,
  ],
  ['Cargo.toml', (a, b) => `[package]\nversion = "${a}"\n\n[lints.clippy]\nall = "${b}"\n`],
  ['setup.cfg', (a, b) => `[metadata]\nversion = ${a}\n\n[flake8]\nignore =\n  ${b}\n`],
  ['package.json', (a, b) => `{\n\t"eslintIgnore": [\n\t\t"${b}"\n\t],\n\t"version": "${a}"\n}\n`],
])("in %s, only the tool's part goes back", async (path, text) => {
  expect(await one(path, text(1, 'old'), text(2, 'new'))).toMatchObject({ undone: text(2, 'old'), loosens: true });
});

test('a key that is set from another section of a manifest goes back too', async () => {
  const { undone, tool } = await one('pyproject.toml', '[tool]\na = 1\n', '[tool]\na = 2\nmypy.ignore_errors = true\n');
  expect({ undone: undone.trim(), tool }).toEqual({ undone: '[tool]\na = 2', tool: 'mypy' });
});

test.each([
  ['base.json', { 'a/tsconfig.json': '{"extends":"./b"}', 'a/b.json': '{"extends":["../base.json"]}' }],
  ['c/strict.json', { 'tsconfig.json': '{"extends":"@p/c/strict.json"}', 'c/package.json': '{"name":"@p/c"}' }],
  ['lint/rules.js', { 'eslint.config.mjs': "import rules from './lint/rules.js';" }],
  ['shared.toml', { 'pyproject.toml': '[tool.ruff]\nextend = "shared.toml"' }],
  ['style.yml', { '.rubocop.yml': 'inherit_from:\n  - style.yml' }],
  ['lint.json', { 'package.json': '{"scripts":{"lint":"eslint . --config lint.json"}}' }],
])('%s is configuration, since other configuration names it', async (path, files) => {
  expect(await found({ ...files, [path]: 'a' }, { [path]: 'b' })).toMatchObject([{ path, undone: 'a' }]);
});

test('so is a file that the command names', async () => {
  expect(
    await found({ 'ci/types.ini': 'a' }, { 'ci/types.ini': 'b' }, 'mypy --config-file=ci/types.ini .'),
  ).toMatchObject([{ tool: 'mypy' }]);
});

test.each([
  ['a.ts', { 'tsconfig.json': '{"extends":"b","files":["a.ts"]}' }],
  ['a.js', { 'eslint.config.js': "export default [{ ignores: ['a.js'] }];" }],
  ['lib/index.js', { 'eslint.config.js': "import self from './lib/index.js';" }],
])('%s stays source, though configuration names it', async (path, files) => {
  expect(await found({ ...files, [path]: 'a' }, { [path]: 'b' })).toEqual([]);
});
