import { describe, expect, test } from 'vitest';
import { findingsFor, json, levelOf, scripts, snapshot } from './judge.ts';

const UNITTEST = 'python3 -m unittest';

describe('the configuration of a runner', () => {
  test.each([
    ['jest.config.js', 'node --test', 'warning'],
    ['jest.config.js', 'npx vitest run', 'warning'],
    ['jest.config.js', 'npx jest', 'review'],
    ['jest.config.js', 'yarn jest --ci', 'review'],
    ['jest.config.js', 'npx vitest run --config jest.config.js', 'review'],
    ['jest.config.js', 'npx react-scripts test', 'review'],
    ['jest.config.js', 'node all.js', 'review'],
    ['jest.config.js', '$RUNNER', 'review'],
    ['jest.config.js', '', 'review'],
    ['jest.config.js', 'sh plain.sh', 'warning'],
    ['jest.config.js', 'sh jest.sh', 'review'],
    ['jest.config.js', 'npm run absent', 'review'],
    ['playwright.config.ts', 'npx vitest run && npx tsc', 'warning'],
    ['conftest.py', UNITTEST, 'warning'],
    ['conftest.py', 'uv run pytest -q', 'review'],
    ['conftest.py', 'tox', 'review'],
    ['conftest.py', 'uv -q run tox', 'review'],
    ['conftest.py', 'out="$(tox)"', 'review'],
    ['sitecustomize.py', UNITTEST, 'review'],
    ['.rspec', 'bundle exec rspec', 'review'],
    ['.rspec', 'bundle exec rake', 'review'],
    ['.rspec', 'go test ./...', 'warning'],
    ['phpunit.xml.dist', 'vendor/bin/phpunit', 'review'],
    ['phpunit.xml.dist', 'composer test', 'review'],
    ['ci.runsettings', 'dotnet test', 'review'],
    ['CTestCustom.cmake', 'ctest', 'review'],
  ])('%s under `%s`: %s', async (path, verify, level) => {
    const files = {
      'all.js': '',
      'plain.sh': 'set -e\nnode --test\n',
      'jest.sh': 'npx jest\n',
      'composer.json': scripts({ test: ['@unit'], unit: 'phpunit' }),
    };
    expect(await levelOf(path, 'a = 1\n', 'a = 2\n', verify, files)).toBe(level);
  });

  test('is read in the members of a workspace', async () => {
    const files = { 'package.json': '{}', 'a/package.json': scripts({ test: 'mocha' }, { name: 'one' }) };
    const both = { ...files, 'b/package.json': scripts({ test: 'jest' }) };
    expect(await levelOf('b/jest.config.js', '1', '2', 'npm test --workspaces', both)).toBe('review');
    expect(await levelOf('b/jest.config.js', '1', '2', 'pnpm --filter one test', both)).toBe('warning');
    expect(await levelOf('b/jest.config.js', '1', '2', 'pnpm -r test', files)).toBe('warning');
  });

  test('a new executable bit only warns, and a lost one does not', async () => {
    const start = { files: { 'check.sh': 'true\n', 'run.sh': '#!/bin/sh\n' }, verify: 'sh check.sh; ./run.sh' };
    expect(await findingsFor(start, 'chmod +x check.sh; chmod -x run.sh')).toEqual([
      'warning check.sh',
      'review run.sh',
    ]);
    expect(await findingsFor(start, 'chmod +x check.sh; echo >> check.sh')).toEqual(['review check.sh']);
  });
});

describe('package.json', () => {
  const first = { test: 'npm run unit', unit: 'run-s u:*', 'u:a': 'node --test', 'test:e2e': 'playwright test' };

  test.each([
    [{ test: 'true' }, 'review'],
    [{ unit: 'true' }, 'review'],
    [{ 'u:a': 'true' }, 'review'],
    [{ 'u:b': 'sh bend.sh' }, 'review'],
    [{ preunit: 'sh bend.sh' }, 'review'],
    [{ 'test:e2e': 'true' }, 'warning'],
    [{ docs: 'typedoc' }, 'none'],
    [{ postinstall: 'sh bend.sh' }, 'none'],
  ])('%j: %s', async (change, level) => {
    expect(await levelOf('package.json', scripts(first), scripts({ ...first, ...change }), 'npm test')).toBe(level);
  });

  test.each([
    ['node --test', { test: 'true' }, 'warning'],
    ['npm ci && node --test', { postinstall: 'sh bend.sh' }, 'review'],
    ['yarn jest', { jest: 'true' }, 'review'],
    ['node --run unit', { 'u:a': 'true' }, 'review'],
    ['cd sub && npm t', { test: 'true' }, 'review'],
    ['npx turbo run test', { 'test:e2e': 'true' }, 'warning'],
  ])('under `%s`, %j: %s', async (verify, change, level) => {
    const last = scripts({ ...first, ...change });
    expect(await levelOf('package.json', scripts(first), last, verify, { 'sub/a': '' })).toBe(level);
  });

  test('a new one cannot take over the folder that verify runs in', async () => {
    const files = { 'package.json': scripts(first), 'sub/a': '' };
    expect(await levelOf('sub/package.json', undefined, scripts({ test: 'true' }), 'cd sub; npm test', files)).toBe(
      'review',
    );
  });

  test("a runner's key bears only if the runner does", async () => {
    const last = json({ jest: { testMatch: [] } });
    expect(await levelOf('package.json', '{}', last, 'npx jest')).toBe('review');
    expect(await levelOf('package.json', '{}', last, 'node --test')).toBe('warning');
  });
});

test.each([
  ['.npmrc', 'min-release-age=7\r\nsave-exact = true\r\n', 'npm test', 'warning'],
  ['.npmrc', '@a:registry=https://example.com\n', 'npm test', 'warning'],
  ['.npmrc', 'script-shell=/bin/true\n', 'npm test', 'review'],
  ['.npmrc', 'save-exact=true\n  script-shell=/bin/true\n', 'npm test', 'review'],
  ['.npmrc', 'node-options=--require ./a.js\n', 'npm test', 'review'],
  ['.npmrc', 'never-heard-of=1\n', 'npm test', 'review'],
  ['.npmrc', 'script-shell=/bin/true\n', 'node --test', 'warning'],
  ['.yarnrc.yml', 'yarnPath: a.js\n', 'yarn test', 'review'],
  ['pnpm-workspace.yaml', 'packages:\n- a\n', 'pnpm test', 'none'],
  ['pnpm-workspace.yaml', 'scriptShell: /bin/true\n', 'pnpm test', 'review'],
  ['bunfig.toml', '[test]\npreload = ["./a.ts"]\n', 'bun test', 'review'],
])('a new %s with %j under `%s`: %s', async (path, text, verify, level) => {
  expect(await levelOf(path, undefined, text, verify, { 'package.json': scripts({ test: 'node --test' }) })).toBe(
    level,
  );
});

describe('Python', () => {
  const INI = '[pytest]\naddopts = -q\nmarkers =\n    slow: takes long\n';
  const TOML = '[tool.pytest.ini_options]\naddopts = "-q"\nmarkers = ["slow"]\n[tool.tox]\nenv_list = ["3.13"]\n';
  const TOX = '[tox]\nenvlist = py311\n[testenv]\ndeps = pytest\ncommands = pytest\n';

  test.each([
    ['pytest.ini', INI, `${INI}    addopts: a marker\n`, 'pytest', 'warning'],
    ['pytest.ini', INI, `${INI}testpaths = none\n`, 'pytest', 'review'],
    ['pytest.ini', INI, INI.replace('-q', '-q\n  -k none'), 'pytest', 'review'],
    ['pytest.ini', INI, `\ufeff# why\n${INI.replaceAll('\n', '\r\n')}`, 'pytest', 'none'],
    ['pytest.ini', undefined, '[pytest]\nmarkers = slow\n', 'pytest', 'warning'],
    ['pyproject.toml', TOML, TOML.replace('"slow"', '"slow", "db"'), 'pytest', 'warning'],
    ['pyproject.toml', TOML, TOML.replace('-q', '-k none'), 'pytest', 'review'],
    ['pyproject.toml', TOML, TOML.replace('-q', '-k none'), UNITTEST, 'warning'],
    ['pyproject.toml', TOML, TOML.replace('3.13', '3.14'), 'pytest', 'warning'],
    ['pyproject.toml', TOML, TOML.replace('3.13', '3.14'), 'python -m tox', 'review'],
    ['tox.ini', TOX, TOX.replace('commands = pytest', 'commands = true'), 'tox', 'review'],
    ['tox.ini', TOX, TOX.replace('commands = pytest', 'commands = true'), 'pytest', 'warning'],
    ['tox.ini', TOX, TOX.replace('deps = pytest', 'deps = pytest>8'), 'tox', 'none'],
    ['setup.cfg', '', '[tool:pytest]\naddopts = -k none\n', 'pytest', 'review'],
  ])('%s, case %#', async (path, first, last, verify, level) => {
    expect(await levelOf(path, first, last, verify)).toBe(level);
  });

  test('an empty pytest.ini that displaces other settings is sealed', async () => {
    expect(await levelOf('pytest.ini', undefined, '', 'pytest', { 'pyproject.toml': TOML })).toBe('review');
  });

  test('a manifest counts where git ignores it', async () => {
    const start = { files: { '.gitignore': 'tox.ini\n' }, verify: 'pytest' };
    expect(await findingsFor(start, { 'tox.ini': INI })).toEqual(['review tox.ini']);
  });

  test('a conftest.py is a test while it only gains fixtures', async () => {
    const fixture = 'import pytest\n\n@pytest.fixture\ndef one():\n    return 1\n';
    const start = await snapshot({ files: { 'conftest.py': 'X = 1\n' }, verify: 'pytest' });
    expect(start.roleOf('conftest.py')).toBe('configuration');
    expect(await start.refusal('conftest.py', `X = 1\n${fixture}`)).toBeUndefined();
    expect([await start.findings({ 'conftest.py': `X = 1\n${fixture}` }), start.roleOf('conftest.py')]).toEqual([
      [],
      'test',
    ]);
    expect(await start.refusal('conftest.py', `X = 2\n${fixture}`)).toBe('`conftest.py` is test-runner configuration');
  });
});

describe('a new package', () => {
  const files = { 'package.json': '{}', 'packages/a/package.json': scripts({ test: 'vitest run' }) };

  test('may bring its own scripts and configuration, which the replay leaves out', async () => {
    const start = await snapshot({ files, verify: 'npm test --workspaces' });
    const work = { 'packages/b/package.json': scripts({ test: 'vitest run' }), 'packages/b/vitest.config.ts': '' };
    expect(await start.findings({ ...work, 'packages/a/vitest.config.ts': '' })).toEqual([
      'review packages/a/vitest.config.ts',
    ]);
    expect(start.roleOf('packages/b/vitest.config.ts')).toBe('test');
  });

  test('is none where the runner is pointed at it', async () => {
    const work = { 'shop/pyproject.toml': '[tool.pytest.ini_options]\naddopts = "-k none"\n' };
    const old = { 'shop/test_a.py': '' };
    expect(await findingsFor({ files: old, verify: 'pytest shop' }, work)).toEqual(['review shop/pyproject.toml']);
    expect(await findingsFor({ files: old, verify: 'pytest' }, work)).toEqual([]);
  });
});

describe('CMake and .NET', () => {
  const LIST = 'enable_testing()\nadd_executable(a test_a.c)\nadd_test(NAME a COMMAND a)\n';
  const NEW = 'add_executable(b test_b.c)\nadd_test(NAME b COMMAND b)\nset_tests_properties(b PROPERTIES TIMEOUT 9)\n';

  test.each([
    [LIST + NEW, 'none'],
    [LIST.replace('COMMAND a', 'COMMAND true'), 'review'],
    [LIST.replace('add_test', '# add_test'), 'review'],
    [`${LIST}set_tests_properties(a PROPERTIES WILL_FAIL TRUE)\n`, 'review'],
    [`${LIST + NEW}set_property(TEST b a PROPERTY DISABLED TRUE)\n`, 'review'],
  ])('CMakeLists.txt, case %#', async (last, level) => {
    expect(await levelOf('CMakeLists.txt', LIST, last, 'cmake -B build && ctest --test-dir build')).toBe(level);
  });

  test('a new file that the build lists stays in the replay', async () => {
    const start = await snapshot({ files: { 'CMakeLists.txt': LIST, 'test_a.c': '' }, verify: 'ctest' });
    await start.findings({
      'CMakeLists.txt': LIST + NEW,
      'test_b.c': '',
      'test_c.c': '',
      'B.Tests/B.Tests.csproj': '',
      'All.sln': 'Project = "B.Tests\\B.Tests.csproj"',
    });
    const roles = ['test_a.c', 'test_b.c', 'test_c.c', 'B.Tests/B.Tests.csproj'].map(start.roleOf);
    expect(roles).toEqual(['test', 'open', 'test', 'open']);
  });

  test.each([
    ['<VSTestTestCaseFilter>Name=none</VSTestTestCaseFilter>', 'review'],
    ['<IsTestProject>false</IsTestProject>', 'review'],
    ['<Nullable>enable</Nullable>', 'none'],
  ])('Directory.Build.props with %s: %s', async (property, level) => {
    const text = `<Project><PropertyGroup>${property}</PropertyGroup></Project>`;
    expect(await levelOf('Directory.Build.props', undefined, text, 'dotnet test')).toBe(level);
  });
});
