import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

const NO_TESTS = /^\[INFO\] (?:No tests to run|Tests are skipped)\.$/;
/** `[ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.1 s <<< FAILURE! -- in MathTest` */
const CLASS_SUMMARY = /^(?:\[ERROR\] )?Tests run: .* --? in (\S+)$/;
/** `[ERROR] MathTest.adds -- Time elapsed: 0.01 s <<< FAILURE!` */
const FAILED_TEST = /^(?:\[ERROR\] )?(\S.*?)(?: | --) Time elapsed: [\d.,]+ \w+ +<<< (?:FAILURE|ERROR)!$/;
/** `[WARNING] MathTest.adds`, in the list of the tests that passed on a retry. */
const FLAKY_TEST = /^\[WARNING\] (?!Tests run: )(\S.*)$/;
const SKIPPED_MODULE = /^\[INFO\] .* SKIPPED$/;
const CRASHED_JVM = /^\[ERROR\] .*The forked VM terminated without/;
/** A module failed in another step, such as compiling, or before its tests could start. */
const FAILED_OTHER_STEP = /^\[ERROR\] Failed to execute goal (?!.*There (?:are|were) test failures)/;
/** `[INFO] Tests run: 5, Failures: 1, Errors: 0, Skipped: 2`. The line of a single class goes on with its time. */
const MODULE_SUMMARY =
  /^(?:\[[A-Z]+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/;

export const surefire: OutputFormat = {
  name: 'surefire',
  hint: /Test|FAIL|ERROR|WARNING|SKIP|No tests/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  const failedTests = new TestNames(tally);
  let currentClass = '';
  let brokenClasses = 0;

  function readClassSummary(name: string): void {
    currentClass = name;
  }

  function readFailedTest(test: string): void {
    // A failure in the set-up or teardown of a class is counted as a test that has the name of the class.
    if (test === currentClass) brokenClasses++;
    // Surefire 2 names a JUnit 5 test without its class.
    failedTests.add(test.includes(currentClass) ? test : `${currentClass}.${test}`);
  }

  function readModuleSummary(total: string, failures: string, errors: string, skips: string, flakes: string): void {
    const problems = Number(failures) + Number(errors);
    const skipped = Number(skips);
    const broken = Math.min(problems, brokenClasses);
    const passed = Math.max(0, Number(total) - problems - skipped);
    tally.retried += Number(flakes);
    if (problems > 0) tally.failing.addAll(failedTests);
    tally.finishRun({ passed, failed: problems - broken, skipped, broken });
    failedTests.clear();
    currentClass = '';
    brokenClasses = 0;
  }

  return {
    rules: [
      [NO_TESTS, () => tally.addCounts({})],
      [CLASS_SUMMARY, readClassSummary],
      [FAILED_TEST, readFailedTest],
      [FLAKY_TEST, (test) => failedTests.delete(test)],
      [SKIPPED_MODULE, () => tally.markStoppedEarly()],
      [CRASHED_JVM, () => tally.markStoppedEarly()],
      [FAILED_OTHER_STEP, () => tally.markStoppedEarly()],
      [MODULE_SUMMARY, readModuleSummary],
    ],
  };
}
