import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { subtestName } from './subtests.ts';

/** `ERROR: test_math (unittest.loader._FailedTest.test_math)` */
const IMPORT_FAILURE = /^ERROR: (\S.*?) \(unittest\.loader\._FailedTest\b/;
/** `FAIL: test_a (my tests.test_b.Case) (i=1)`. A module is named after its folders, so it may contain any character. */
const FAILURE = /^(?:FAIL|ERROR): ([^\s(]+ \((?:[\w.]+|.*?\.[^\s\d.()][^\s.()]*)\))( .*)?/;
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module) /;
const TOTAL = /^Ran (\d+) tests? in [\d.]+s$/;
/** `FAILED (failures=1, skipped=2)` */
const SUMMARY = /^(?:OK|FAILED|NO TESTS RAN)(?: \(([a-z\d=, ]+)\))?$/;

export const unittest: OutputFormat = {
  name: 'unittest',
  hint: /Ran |OK|FAIL|ERROR|NO TESTS/,
  createReader,
};

/** What has been printed since the last summary. */
interface UnittestState {
  total?: number;
  /** unittest counts a module that cannot be imported as a test and as a failure. */
  importFailures: number;
  /** It counts a failed class or module fixture as a failure, but not as a test. */
  fixtureFailures: number;
  /** It counts each failed subtest as a failure, so one test can fail several times. */
  repeatedFailures: number;
  lastFailure: string;
}

function newState(): UnittestState {
  return { importFailures: 0, fixtureFailures: 0, repeatedFailures: 0, lastFailure: '' };
}

function createReader(tally: Tally): OutputReader {
  let state = newState();

  function readImportFailure(module: string): void {
    state.importFailures++;
    tally.failing.add(module);
  }

  function readFailure(test: string, subtestValues: string): void {
    if (FIXTURE.test(test)) state.fixtureFailures++;
    else if (test === state.lastFailure) state.repeatedFailures++;
    state.lastFailure = test;
    if (subtestValues === '') tally.failing.add(test);
    else tally.addDistinctFailure(subtestName(test, subtestValues));
  }

  function readTotal(total: string): void {
    state.total = Number(total);
  }

  function readSummary(details: string): void {
    const { total, importFailures, fixtureFailures, repeatedFailures } = state;
    if (total === undefined) return;
    // `failures=1` becomes `1 failures`.
    const list = details.replace(/\b([a-z]+(?: [a-z]+)?)=(\d+)/g, '$2 $1');
    const skipped = count(list, 'skipped', 'expected failures');
    const broken = importFailures + fixtureFailures;
    const printedFailures = count(list, 'failures', 'errors', 'unexpected successes');
    const failures = Math.max(0, printedFailures - broken - repeatedFailures);
    // If something failed, at least one test ran.
    const ran = Math.max(total - skipped - importFailures, Math.min(failures, 1));
    const failed = Math.min(failures, ran);
    tally.finishRun({ passed: ran - failed, failed, skipped, broken });
    state = newState();
  }

  return {
    rules: [
      [IMPORT_FAILURE, readImportFailure],
      [FAILURE, readFailure],
      [TOTAL, readTotal],
      [SUMMARY, readSummary],
    ],
  };
}
