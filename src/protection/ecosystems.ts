import * as compiled from './manifests/compiled.ts';
import type { Manifest } from './manifests/manifest.ts';
import * as python from './manifests/python.ts';
import * as scripts from './manifests/scripts.ts';

/** Files that configure a runner. */
export interface Configuration {
  files: string[];
  /** Matches the commands that read them. Without it, any may. */
  readBy?: RegExp;
}

/** Globs, which match at any depth unless said otherwise. */
export interface Ecosystem {
  name: string;
  /** All in them is a test, set-up files included. */
  testFolders?: string[];
  tests?: string[];
  /** Tests only under a runner that loads such names. */
  testsUnder?: { command: RegExp; tests: string[] };
  configuration?: Configuration[];
  /** From the working directory: modules that would be imported in place of the runner. */
  runnerModules?: string[];
  manifests?: Manifest[];
}

const SCRIPT = '{js,cjs,mjs,jsx,ts,cts,mts,tsx}';
const PYTHON_RUNNERS = '{pytest,_pytest,pluggy,unittest,doctest}';
export const C_SOURCE = '{c,cc,cpp,cxx}';

export const ECOSYSTEMS: Ecosystem[] = [
  { name: 'All', testFolders: ['test', 'tests', 'Tests', '__tests__', 'spec', 'testdata'] },
  {
    name: 'JavaScript',
    testFolders: ['__mocks__', '__fixtures__'],
    tests: ['*.{test,spec}.*', '*.snap', `{test,test-*,*-test,*_test}.${SCRIPT}`],
    configuration: [
      { files: ['vitest.{,*.}config.*', 'vitest{.,-}{workspace,projects}.*'], readBy: /vitest/ },
      { files: ['jest.{,*.}config.*', 'jest{.,-}{preset,projects}.*'], readBy: /jest/ },
      { files: ['ava.{,*.}config.*'], readBy: /\bava\b/ },
      { files: ['playwright.{,*.}config.*'], readBy: /playwright/ },
      { files: ['.mocharc{,.*}'], readBy: /mocha/ },
      { files: ['karma.conf.*'], readBy: /karma/ },
      { files: ['.taprc'], readBy: /\btap\b/ },
      { files: ['{vitest,jest}{.,-}setup.*', '{setupTests,setup-tests,setup-jest,test-setup,test.setup}.*'] },
      { files: scripts.packageManagerSettings.files },
    ],
    manifests: [
      scripts.packageJson,
      scripts.viteConfig,
      scripts.packageManagerSettings,
      scripts.pnpmWorkspace,
      scripts.bunfig,
    ],
  },
  {
    name: 'Python',
    tests: ['{test,tests,test_*,*_test}.py'],
    testsUnder: { command: /\bunittest\b/, tests: ['test*.py'] },
    configuration: [
      { files: ['conftest.py', ...python.pytestSettings.files], readBy: python.PYTEST },
      { files: ['tox.toml'], readBy: /\btox\b/ },
      { files: ['{site,user}customize.{py,pyc}'] },
    ],
    runnerModules: [`./${PYTHON_RUNNERS}.{py,pyc}`, `./${PYTHON_RUNNERS}/__{init,main}__.{py,pyc}`],
    manifests: [python.pytestSettings, python.pyproject, python.iniSettings],
  },
  { name: 'Go', tests: ['*_test.go'] },
  {
    name: 'Rust',
    tests: ['{tests,*_test,*_tests}.rs'],
    configuration: [
      { files: ['**/.cargo/config{,.toml}'], readBy: /cargo/ },
      { files: ['**/.config/nextest.toml'], readBy: /nextest/ },
    ],
    manifests: [compiled.cargo],
  },
  {
    name: 'JVM',
    testFolders: ['**/src/{it,*Test,testFixtures}'],
    configuration: [
      {
        files: ['**/.mvn/{maven.config,jvm.config,extensions.xml}', 'junit-platform.properties', 'testng.xml'],
        readBy: /mvn|gradle/,
      },
    ],
    manifests: [compiled.pom, compiled.gradle],
  },
  {
    name: 'Ruby',
    tests: ['{test_*,*_test,*_spec}.rb', '*.feature', '**/features/{step_definitions,support}/**/*.rb'],
    configuration: [
      { files: ['.rspec{,-local}'], readBy: /rspec/ },
      { files: ['cucumber.{yml,yaml}'], readBy: /cucumber/ },
    ],
  },
  {
    name: 'PHP',
    tests: ['*{Test,Cest}.php', '*.phpt'],
    configuration: [
      { files: ['phpunit{.xml,.xml.dist,.dist.xml}'], readBy: /phpunit|pest/ },
      { files: ['{codeception,behat}{.yml,.yml.dist,.dist.yml}'], readBy: /codecept|behat/ },
    ],
    manifests: [scripts.composerJson],
  },
  {
    name: '.NET',
    testFolders: ['*.{Test,Specs}', '*Tests', '*.Tests.*'],
    tests: ['*{Test,Tests}.{cs,fs,vb}'],
    configuration: [{ files: ['*.runsettings', '{xunit.runner,testconfig}.json'], readBy: /dotnet/ }],
    manifests: [compiled.msbuild],
  },
  {
    name: 'CMake',
    tests: [`{test,tests,test[-_]*,*[-_]{test,tests,unittest},*{Test,Tests}}.${C_SOURCE}`],
    configuration: [{ files: ['CTestCustom.{cmake,ctest}{,.in}'], readBy: /ctest|cmake/ }],
    manifests: [compiled.cmakeLists, compiled.cmakePresets],
  },
];
