import { count, type OutputFormat, type OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const START = /^running \d+ tests?$/;
const TEST_OUTPUT = /^---- .+ stdout ----$/;
/**
 * `test src/lib.rs - add (line 3) ... ok`. The heading `Doc-tests` cannot be used to find doctests: it goes to stderr,
 * so it may arrive before or after the results.
 */
const DOCTEST = /^test (\S.*? - .*)\(line \d+\)(?: - [a-z ]+)? \.\.\. (\w+)/;
/** `test math::adds ... FAILED` */
const FAILED_TEST = /^(?:test )?(\S+)(?: - should panic)? (?:\.\.\.|---) FAILED$/;
const FAILED_PROGRAM = /^error: (?:doc)?test failed, to rerun pass /;
const LIST_OF_FAILED_PROGRAMS = /^error: (\d+) targets? failed:$/;
const BUILD_FAILURE = /^error: could not compile `/;
const SUMMARY = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/;

export const cargoTest: OutputFormat = {
  name: 'cargo test',
  hint: /test result|running \d|\(line |FAIL|stdout -| fail|not compile/,
  quoting: { opens: TEST_OUTPUT, runStarts: START, runEnds: SUMMARY },
  createReader,
};

/** Cargo runs several test programs, and each prints its own summary. */
function createReader(tally: Tally): OutputReader {
  let isRunningDoctests = false;
  let failedPrograms = 0;
  let listedPrograms = 0;
  let failedSummaries = 0;

  function readDoctest(test: string, outcome: string): void {
    isRunningDoctests = true;
    if (outcome === 'FAILED') tally.failing.add(`${test}(doctest)`);
  }

  function readListOfFailedPrograms(number: string): void {
    listedPrograms += Number(number);
  }

  function readSummary(list: string): void {
    const passed = count(list, 'passed');
    const failed = count(list, 'failed');
    if (failed > 0) failedSummaries++;
    if (isRunningDoctests) tally.finishRun({ doctests: passed, broken: failed });
    else tally.finishRun({ passed, failed, skipped: count(list, 'ignored') });
    isRunningDoctests = false;
  }

  function end(): void {
    // Cargo stops at the first program that fails. With `--no-fail-fast` it goes on, and lists them all at the end.
    if (failedPrograms > listedPrograms) tally.markStoppedEarly();
    // A program with its own harness prints no summary and no names.
    if (failedPrograms > failedSummaries) tally.hasUnnamedFailure = true;
  }

  return {
    rules: [
      [START, () => tally.startRun()],
      [DOCTEST, readDoctest],
      [FAILED_TEST, (test) => tally.failing.add(test)],
      [FAILED_PROGRAM, () => failedPrograms++],
      [LIST_OF_FAILED_PROGRAMS, readListOfFailedPrograms],
      [BUILD_FAILURE, () => tally.markStoppedEarly()],
      [SUMMARY, readSummary],
    ],
    end,
  };
}
