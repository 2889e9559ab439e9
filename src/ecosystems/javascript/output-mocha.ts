import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified } from '../test-name.ts';

const PASSING = /^ {2}(\d+) passing \(\d+[a-z]+\)$/;
const PENDING = /^ {2}(\d+) pending$/;
const FAILING = /^ {2}(\d+) failing$/;
const PASSED_TEST = /^ {2,}✔ (.+?)(?: \(\d+ms\))?$/;
/** `  1) adds`. It marks a failure while the tests run, and starts a title in the list after the totals. */
const NUMBERED_FAILURE = /^( {2,})\d+\) (.+)$/;
const TITLE_CONTINUATION = /^ {7,}(\S.*)$/;
/** mocha counts a failed hook or a stray error as a test. */
const NOT_A_TEST = /^(?:"(?:before|after) \w+" hook|Uncaught error outside test suite)/;
const MAX_TITLE = 1000;

export const mocha: OutputFormat = {
  name: 'mocha',
  hint: / pass| pending| fail|\d\) |✔| {7}(?!at .*:\d)\S/,
  createReader,
};

/**
 * mocha lists its failures after the totals. A title has one line for each suite, and a colon after the test:
 *
 *     1) math
 *          adds:
 */
function createReader(tally: Tally): OutputReader {
  /** The test that passed last while tests run. In the list of failures, the part of the title that has been read. */
  let currentTitle = '';
  /** Tests that threw or called `done` after they had passed. mocha counts them as both passed and failed. */
  let countedTwice = 0;
  let titlesLeft = 0;

  function readPassing(passed: string): void {
    tally.finishRun({ passed: Math.max(0, Number(passed) - countedTwice) });
    currentTitle = '';
    countedTwice = 0;
    titlesLeft = 0;
  }

  function readPending(skipped: string): void {
    if (tally.counts) tally.addCounts({ skipped: Number(skipped) });
  }

  function readFailing(failed: string): void {
    if (!tally.counts) return;
    tally.addCounts({ failed: Number(failed) });
    titlesLeft = Number(failed);
  }

  function readPassedTest(test: string): void {
    if (titlesLeft === 0) currentTitle = test;
  }

  function readNumberedFailure(indent: string, test: string): void {
    if (test === currentTitle) countedTwice++;
    currentTitle = '';
    if (titlesLeft > 0 && indent.length === 2) readTitleLine(test);
  }

  function readTitleContinuation(line: string): void {
    if (titlesLeft > 0 && currentTitle !== '') readTitleLine(line);
  }

  function readTitleLine(line: string): void {
    if (!line.endsWith(':')) {
      currentTitle = qualified(currentTitle, line).slice(0, MAX_TITLE);
      return;
    }
    tally.failing.add(qualified(currentTitle, line.slice(0, -1)));
    currentTitle = '';
    titlesLeft--;
    if (NOT_A_TEST.test(line)) tally.addCounts({ failed: -1, broken: 1 });
  }

  return {
    rules: [
      [PASSING, readPassing],
      [PENDING, readPending],
      [FAILING, readFailing],
      [PASSED_TEST, readPassedTest],
      [NUMBERED_FAILURE, readNumberedFailure],
      [TITLE_CONTINUATION, readTitleContinuation],
    ],
  };
}
