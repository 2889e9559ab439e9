import type { Ecosystem, ReportEntry } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { environment } from './installed.ts';
import { languages } from './languages.ts';
import { iniSettings, pyproject, pytestSettings } from './manifests.ts';
import { pytest } from './output-pytest.ts';
import { unittest } from './output-unittest.ts';

const RUNNERS = '{pytest,_pytest,pluggy,unittest,doctest}';

export const python: Ecosystem = {
  name: 'Python',
  code: ['*.{py,pyi}'],
  tests: {
    files: ['{test,tests,test_*,*_test}.py'],
    under: { command: /\bunittest\b/, files: ['test*.py'] },
    runnerModules: [`./${RUNNERS}.{py,pyc}`, `./${RUNNERS}/__{init,main}__.{py,pyc}`],
    fixtures: {
      files: ['conftest.py'],
      fixture: /^@(\w+\.)?fixture\b/,
      automatic: /\bautouse\b|fixture\([^)]*\*\*|\bpytest_(?!asyncio\b)\w+|\bimport\s*\*/,
    },
    reported,
    snapshots: ['*.ambr'],
    runnerHook: /^\s*def pytest_(runtest|pyfunc|sessionfinish|report)/,
    missingName: /has no attribute|\bNameError\b/,
    stopsAtFailure: /\bunittest\s(.*\s)?-[vqbc]*f[vqbc]*(\s|$)/,
    shards: { tests: /\s--(splits|shard-id|num-shards|test-group-count)[= ]/ },
  },
  programs: {
    linter: /ruff|flake8|pylint|black|isort|pycodestyle/,
    reader: /mypy|pyright|compileall|py_compile/,
    fileRunner: /py\.?test(?!.* --doctest)|unittest/,
    runner: /py\.?test|doctest/,
    other:
      /(source|\.) \S*bin\/activate|pip3?|venv|uv (sync|pip|venv|lock|build)|poetry install|coverage (report|xml|html|combine|erase)/,
    launcher: /uvx|(uv|poetry|pdm|pipenv|hatch) run|(python[\d.]*|pypy3?|coverage run)( -\S+| error\S*| dev)* -m/,
    interpreter: /python[\d.]*|pypy3?|coverage run/,
    filesOf: (module) => ['.py', '/__main__.py'].map((ending) => module.replaceAll('.', '/') + ending),
  },
  configuration: [
    { files: ['conftest.py', '{,.}pytest.{ini,toml}'], readBy: /py\.?test/ },
    { files: ['tox.toml'], readBy: /\btox\b/ },
    { files: ['{site,user}customize.{py,pyc}'] },
  ],
  output: [unittest, pytest],
  packages: {
    manifests: ['pyproject.toml', 'setup.py'],
    dependencyLists: ['**/{requirements,constraints}*{,/*}.{txt,in}', 'pylock*.toml', 'setup.cfg', 'Pipfile'],
    isEnvironment: (has) => has('pyvenv.cfg') && has('bin/python') && !has('__init__.py'),
    entryPointsIn: (text) => text.match(/[\w.]+:\w+/g)?.join(' ') ?? '',
    credentials: ['.pypirc', '.config/pypoetry/auth.toml'],
  },
  byproducts: {
    cacheFolders: ['__pycache__', '.{pytest,mypy,ruff}_cache', '.{hypothesis,tox,nox}'],
    cacheFiles: ['.coverage{,.*}'],
    bytecodeFolders: ['__pycache__'],
    cachedByTime: ['*.py'],
    reports: ['**/htmlcov/**'],
    logs: ['**/*.egg-info/**'],
  },
  coverage: {
    files: ['{pyproject,pytest}.toml', 'setup.cfg', '{tox,pytest}.ini', '.coveragerc*'],
    limit: /fail[-_]under/i,
    missed: /coverage failure|coverage of [\d.]+% not reached/i,
  },
  languages,
  hollow,
  tools,
  manifests: [pytestSettings, pyproject, iniSettings],
  tasks: [
    { files: ['noxfile.py'], runBy: /nox/ },
    { files: ['tox.ini', 'tox.toml'], runBy: /tox/ },
  ],
  installed: [environment],
};

/** Finds the entries of pytest's JUnit report that stand for a whole file or for a doctest. */
function reported({ name, classname, suites, message }: ReportEntry): 'file' | 'doctest' | undefined {
  if (classname === '' && /^collection (failure|skipped)$/.test(message)) return 'file';
  if (suites[0] !== 'pytest') return undefined;
  if (/^test\w*$/.test(name)) return undefined;
  // The name of a doctest is a path with dots, or the name of its module. The name of a function has no dot.
  const isDottedPath = /^\w+\.[\w.]+$/.test(name);
  const isModuleName = `.${classname}`.endsWith(`.${name}`);
  return isDottedPath || isModuleName ? 'doctest' : undefined;
}
