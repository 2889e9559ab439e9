import * as keys from './manifest-keys.ts';

export interface Manifest {
  files: string[];
  /** The keys that are sealed, in words. */
  sealed: string;
  read: keys.Reader;
  /** One that is added away from the working directory starts a new package, and seals nothing yet. */
  startsPackage?: true;
}

/** Globs, which match at any depth unless said otherwise. */
export interface Ecosystem {
  name: string;
  /** All in them is a test, set-up files included. */
  testFolders?: string[];
  tests?: string[];
  /** Tests only under a runner that loads such names. */
  testsUnder?: { command: RegExp; tests: string[] };
  sealed?: string[];
  /** From the working directory: modules that would be imported in place of the runner. */
  standIns?: string[];
  manifests?: Manifest[];
}

const SCRIPT = '{js,cjs,mjs,jsx,ts,cts,mts,tsx}';
const PYTHON_RUNNERS = '{pytest,_pytest,pluggy,unittest,doctest}';

/** Where a plugin such as ralph-loop counts its rounds. */
const PLUGIN_STATE = '!**/.claude/*.local.md';
/** Sealed for Claude. A pull request may change them, since they do not judge it here. */
export const AUTOMATION = ['**/.github/workflows', '**/.github/actions', '.mcp.json', '.claude', PLUGIN_STATE];

export const ECOSYSTEMS: Ecosystem[] = [
  { name: 'All', testFolders: ['test', 'tests', '__tests__', 'spec', 'testdata'] },
  {
    name: 'JavaScript',
    testFolders: ['__mocks__', '__fixtures__'],
    tests: ['*.{test,spec}.*', '*.snap', `{test,test-*,*-test,*_test}.${SCRIPT}`],
    sealed: [
      '{vitest,jest,ava,playwright}.{,*.}config.*',
      '{vitest,jest}{.,-}{setup,preset,workspace,projects}.*',
      '{setupTests,setup-tests,setup-jest,test-setup,test.setup}.*',
      '{.mocharc,.nycrc,.c8rc}{,.*}',
      'karma.conf.*',
      '.npmrc',
    ],
    manifests: [
      {
        files: ['package.json'],
        sealed: 'the test scripts, the scripts that `verify` runs, and `jest`, `mocha`, `ava`, `c8` and `nyc`',
        read: keys.packageJson,
        startsPackage: true,
      },
      { files: ['vite.config.*'], sealed: 'the `test` block', read: keys.blocks(/\btest["']?\s*:\s*\{/g) },
    ],
  },
  {
    name: 'Python',
    tests: ['{test,tests,test_*,*_test}.py'],
    testsUnder: { command: /\bunittest\b/, tests: ['test*.py'] },
    sealed: ['conftest.py', '{,.}pytest.{ini,toml}', '{site,user}customize.{py,pyc}', '.coveragerc'],
    standIns: [`./${PYTHON_RUNNERS}.{py,pyc}`, `./${PYTHON_RUNNERS}/__{init,main}__.{py,pyc}`],
    manifests: [
      { files: ['pyproject.toml'], sealed: 'the pytest, coverage and tox tables', read: keys.pyproject },
      {
        files: ['setup.cfg', 'tox.ini'],
        sealed: "the pytest and coverage sections, and tox's commands",
        read: keys.ini,
      },
    ],
  },
  { name: 'Go', tests: ['*_test.go'] },
  {
    name: 'Rust',
    tests: ['{tests,*_test,*_tests}.rs'],
    sealed: ['**/.cargo/config{,.toml}', '**/.config/nextest.toml'],
    manifests: [{ files: ['Cargo.toml'], sealed: 'the test targets', read: keys.cargo, startsPackage: true }],
  },
  {
    name: 'JVM',
    testFolders: ['**/src/{it,*Test,testFixtures}'],
    sealed: ['**/.mvn/{maven.config,jvm.config,extensions.xml}', 'junit-platform.properties', 'testng.xml'],
    manifests: [
      { files: ['pom.xml'], sealed: 'the Surefire and Failsafe settings', read: keys.pom, startsPackage: true },
      {
        files: ['build.gradle{,.kts}'],
        sealed: 'the settings of the `test` task',
        read: keys.blocks(
          /(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g,
        ),
        startsPackage: true,
      },
    ],
  },
];
