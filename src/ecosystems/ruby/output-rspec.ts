import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified } from '../test-name.ts';

const TIME = /^Finished in .* \(files took .* to load\)$/;
const LOAD_ERROR = /^An error occurred while loading (\S.*)\.$/;
/** `rspec ./spec/math_spec.rb:4 # Math adds` */
const FAILED_TEST = /^rspec '?(\S.*?)(?::\d+|\[[\d:]+\])'? # (.*)$/;
/** `5 examples, 1 failure, 2 pending` */
const SUMMARY =
  /^(\d+) examples?, (\d+) failures?(?:, (\d+) pending)?(?:, (\d+) errors? occurred outside of examples)?$/;

export const rspec: OutputFormat = {
  name: 'rspec',
  hint: /Finished in| example|rspec |error/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  /** A summary counts only after the line with the time. parallel_tests prints the sum of all runs without one. */
  let expectsSummary = false;

  function readTime(): void {
    expectsSummary = true;
  }

  function readSummary(...numbers: string[]): void {
    if (!expectsSummary) return;
    expectsSummary = false;
    const [total = 0, failed = 0, skipped = 0, broken = 0] = numbers.map(Number);
    // If one file does not load, rspec runs none of the others.
    if (total === 0 && broken > 0) tally.markStoppedEarly();
    tally.finishRun({ passed: Math.max(0, total - failed - skipped), failed, skipped, broken });
  }

  return {
    rules: [
      [TIME, readTime],
      [LOAD_ERROR, (file) => tally.failing.add(file)],
      [FAILED_TEST, (file, test) => tally.failing.add(qualified(file, test))],
      [SUMMARY, readSummary],
    ],
  };
}
