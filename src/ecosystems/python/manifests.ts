import { posix } from 'node:path';
import { foldersOf } from '../../files/read.ts';
import { readIni } from '../../text/ini.ts';
import { asObject, type JsonObject } from '../../text/json.ts';
import { type Manifest, parseToml, pick, prefixed, type Usage } from '../manifest.ts';

const PYTEST = /py\.?test/;
const PYTEST_FILES = ['pytest.ini', '.pytest.ini', 'pytest.toml', '.pytest.toml'];
const SHARED_FILES = ['pyproject.toml', 'tox.ini', 'setup.cfg'];
const PYTEST_SECTION = /^\s*\[(tool[.:])?pytest\b/m;
/** The keys of an INI file that decide which tests run, and how. */
const TEST_KEY = /^((tool:)?pytest\.|testenv.*\.(commands|set_?env|ignore_|change_?dir)|tox\.env_?list)/;

function bears(key: string, { reach }: Usage): boolean {
  if (/^(tool\.tox|tox|testenv)\b/.test(key)) return reach.mayRun(/\btox\b/);
  return reach.mayRun(PYTEST) && !key.endsWith('.markers');
}

/**
 * pytest reads only one file of settings, and no `conftest.py` above that file. So even an empty file of settings can
 * hide other files. This returns an extra key if it does.
 */
function displacement(hasSettings: boolean, usage: Usage): JsonObject {
  if (!hasSettings) return {};
  const folders = ['', ...foldersOf(usage.path)];
  const names = [...PYTEST_FILES, ...SHARED_FILES];
  const hidesSettings = folders.some((folder) => names.some((name) => isOtherPytestFile(folder, name, usage)));
  const foldersAbove = folders.slice(0, -1);
  const hidesConftest = foldersAbove.some((folder) => isOtherPytestFile(folder, 'conftest.py', usage));
  return hidesSettings || hidesConftest ? { 'which file pytest reads': true } : {};
}

function isOtherPytestFile(folder: string, name: string, { path, read }: Usage): boolean {
  if (folder + name === path) return false;
  const text = read(folder + name);
  if (text === undefined) return false;
  return !SHARED_FILES.includes(name) || PYTEST_SECTION.test(text);
}

export const pytestSettings: Manifest = {
  files: PYTEST_FILES,
  sealed: 'all but `markers`',
  async read(text, usage) {
    const isToml = posix.extname(usage.path) === '.toml';
    const keys = isToml ? prefixed((await parseToml(text)).pytest, 'pytest.') : readIni(text);
    return { ...keys, ...displacement(true, usage) };
  },
  bears,
};

export const pyproject: Manifest = {
  files: ['pyproject.toml'],
  sealed: 'the tables of pytest, but for `markers`, and of tox',
  async read(text, usage) {
    const { tool, project } = await parseToml(text);
    const { ini_options, ...pytest } = asObject(asObject(tool).pytest);
    return {
      ...prefixed(pytest, 'tool.pytest.'),
      ...prefixed(ini_options, 'tool.pytest.ini_options.'),
      ...pick(asObject(tool), ['tox'], 'tool.'),
      ...pick(asObject(asObject(project)['entry-points']), ['pytest11'], 'project.entry-points.'),
      ...displacement(asObject(tool).pytest !== undefined, usage),
    };
  },
  bears,
};

export const iniSettings: Manifest = {
  files: ['setup.cfg', 'tox.ini'],
  sealed: "pytest's section, but for `markers`, and tox's commands",
  read(text, usage) {
    const keys = readIni(text);
    const names = Object.keys(keys).filter((key) => TEST_KEY.test(key));
    return { ...pick(keys, names), ...displacement(PYTEST_SECTION.test(text), usage) };
  },
  bears,
};
