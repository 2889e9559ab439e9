import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';
import { BUILD_FAILURE, goTest, withoutParents } from './output-go-test.ts';

const PANIC = /^panic: /;
const MAX_FAILURES = /^ERROR ending test run because max failures was reached$/;
/** `=== FAIL: math TestAdds (re-run 1) (0.00s)`. The time is `unknown` if the test did not finish. */
const FAILURE = /^=== .*FAIL: (\S+) (\S*(?: \(re-run \d+\))?) \((unknown)?/;
/** `DONE 5 tests, 1 failure in 0.3s`. Its "errors" are not read: a harmless warning of the linker is one too. */
const SUMMARY = /^DONE (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/;
/** `DONE 2 runs, 6 tests, 1 failure in 0.5s` */
const RERUN_SUMMARY = /^DONE (\d+) runs, (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/;

export const gotestsum: OutputFormat = {
  name: 'gotestsum',
  hint: /DONE |FAIL|panic: |max failures/,
  wraps: goTest,
  createReader,
};

/** What has been printed since the last summary. */
interface GotestsumState {
  failedTests: TestNames;
  /** Packages that failed outside any test. gotestsum counts them as failures, but not as tests. */
  failedPackages: number;
  buildFailures: number;
  crashes: number;
}

function newState(tally: Tally): GotestsumState {
  return { failedTests: new TestNames(tally), failedPackages: 0, buildFailures: 0, crashes: 0 };
}

function createReader(tally: Tally): OutputReader {
  let state = newState(tally);
  /** The failures that the last summary printed, and how many tests were then counted as failed. */
  let lastSummary: { failures: number; failed: number } | undefined;

  function readFailure(packageName: string, test: string, unknownTime: string): void {
    if (unknownTime) state.crashes++;
    if (test === '') {
      state.failedPackages++;
      tally.failing.add(packageName);
    } else {
      state.failedTests.add(`${packageName} ${test}`);
    }
  }

  function readSummary(list: string): void {
    const { failedTests, failedPackages, buildFailures, crashes } = state;
    const tests = withoutParents(failedTests);
    const parents = failedTests.size - tests.length;
    const failures = count(list, 'failure', 'failures');
    const skipped = count(list, 'skipped');
    const failed = Math.max(0, failures - failedPackages - parents);
    const passed = Math.max(0, count(list, 'test', 'tests') - skipped - failed);
    const hasCrashed = crashes + failedPackages > buildFailures;
    if (failures > 0 && hasCrashed) tally.markStoppedEarly();
    tally.failing.addAll(tests);
    tally.finishRun({ passed, failed, skipped, broken: failedPackages || buildFailures });
    lastSummary = { failures, failed };
    state = newState(tally);
  }

  /** The summary of a rerun counts every try so far. The failures are listed only before the last summary. */
  function readRerunSummary(runs: string, list: string): void {
    if (!lastSummary) return;
    const failures = count(list, 'failure', 'failures');
    const suffix = ` (re-run ${Number(runs) - 1})`;
    const tries = [...state.failedTests];
    const failedAtFirst = withoutParents(tries.filter((name) => !name.includes(' (re-run ')));
    const lastTries = tries.filter((name) => name.endsWith(suffix));
    const stillFailing = withoutParents(lastTries.map((name) => name.slice(0, -suffix.length)));
    const failed = stillFailing.length || Math.min(lastSummary.failed, failures - lastSummary.failures);
    tally.failing.addAll(stillFailing);
    tally.retried += Math.max(0, failedAtFirst.length - failed);
    // The tests that pass now were counted as failed before.
    tally.finishRun({ passed: lastSummary.failed - failed, failed: failed - lastSummary.failed });
    lastSummary = { failures, failed };
    state = newState(tally);
  }

  return {
    rules: [
      [BUILD_FAILURE, () => state.buildFailures++],
      [PANIC, () => state.crashes++],
      [MAX_FAILURES, () => tally.markStoppedEarly()],
      [FAILURE, readFailure],
      [SUMMARY, readSummary],
      [RERUN_SUMMARY, readRerunSummary],
    ],
  };
}
