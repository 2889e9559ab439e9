import type { Counts } from '../../model/totals.ts';
import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

const TEST_START = /^=== RUN {3}/;
/** `--- FAIL: TestAdds (0.00s)` */
const TEST_RESULT = /^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
/** The last line of a test binary. It is missing after a panic, a timeout or an exit. */
const BINARY_END = /^(?:PASS|FAIL)$/;
export const BUILD_FAILURE = /^FAIL\t(\S+) \[(?:build|setup) failed\]$/;
/** `?       example.com/math    [no test files]` */
const NO_TESTS = /^(?:\? {3}|ok {2})\t\S+\t.*\[no (?:test files|tests to run)\]$/;
/** `ok      example.com/math    0.01s` */
const PACKAGE_RESULT = /^(ok {2}|FAIL)\t(\S+)\t(?:[\d.]+s|\(cached\))/;

export const goTest: OutputFormat = {
  name: 'go test',
  hint: /=== RUN|PASS|FAIL|SKIP|ok\b|no test files/,
  createReader,
};

/** What has been printed for the current package. */
interface GoPackageState {
  /** Only `-v` prints the start of a test, and the tests that pass. */
  started: number;
  passed: number;
  failed: number;
  skipped: number;
  failedTests: TestNames;
  hasBinaryEnded: boolean;
}

function newState(tally: Tally): GoPackageState {
  return { started: 0, passed: 0, failed: 0, skipped: 0, failedTests: new TestNames(tally), hasBinaryEnded: false };
}

function createReader(tally: Tally): OutputReader {
  let state = newState(tally);

  function finishPackage(totals: Partial<Counts>): void {
    tally.finishRun(totals);
    state = newState(tally);
  }

  function readTestResult(indent: string, outcome: string, test: string): void {
    // Only subtests are indented. Any other indented result is text that a test logged.
    if (indent !== '' && !test.includes('/')) return;
    state.hasBinaryEnded = false;
    if (outcome === 'PASS') state.passed++;
    if (outcome === 'SKIP') state.skipped++;
    if (outcome === 'FAIL') {
      state.failed++;
      state.failedTests.add(test);
    }
  }

  function readBinaryEnd(): void {
    state.hasBinaryEnded = true;
  }

  function readBuildFailure(packageName: string): void {
    tally.failing.add(packageName);
    finishPackage({ broken: 1 });
  }

  function readPackageResult(outcome: string, packageName: string): void {
    const hasFailed = outcome === 'FAIL';
    const isVerbose = state.started > 0;
    const tests = withoutParents(state.failedTests);
    if (hasFailed && !state.hasBinaryEnded) tally.markStoppedEarly();
    if (hasFailed && tests.length === 0) tally.failing.add(packageName);
    if (hasFailed || isVerbose) tally.failing.addAll(tests.map((test) => `${packageName} ${test}`));
    if (isVerbose) {
      finishPackage(countTests(state, hasFailed, state.failedTests.size - tests.length));
      return;
    }
    // Without `-v` only failing tests are printed, so packages are the only thing that every run can count.
    tally.countsPackages = true;
    finishPackage(hasFailed ? { failed: 1 } : { passed: 1 });
  }

  return {
    rules: [
      [TEST_START, () => state.started++],
      [TEST_RESULT, readTestResult],
      [BINARY_END, readBinaryEnd],
      [BUILD_FAILURE, readBuildFailure],
      [NO_TESTS, () => finishPackage({})],
      [PACKAGE_RESULT, readPackageResult],
    ],
  };
}

/** `parents` are the tests that failed only because a subtest failed. They count as passed. */
function countTests(state: GoPackageState, hasPackageFailed: boolean, parents: number): Partial<Counts> {
  const { started, failed, skipped } = state;
  const passed = state.passed + parents;
  if (!hasPackageFailed || failed > 0) return { passed, failed: failed - parents, skipped };
  // A test that exits or times out has a start and no result.
  if (started > passed + skipped) return { passed, skipped, failed: 1 };
  return { passed, skipped, broken: 1 };
}

/** Leaves out each failed test that has a failed subtest. `TestA` and `TestA/zero` give `TestA/zero`. */
export function withoutParents(failedTests: Iterable<string>): string[] {
  const names = new Set(failedTests);
  for (const name of [...names]) {
    // gotestsum puts the package and a space before the test, and a package has slashes too.
    let slash = name.indexOf('/', name.indexOf(' '));
    while (slash !== -1) {
      names.delete(name.slice(0, slash));
      slash = name.indexOf('/', slash + 1);
    }
  }
  return [...names];
}
