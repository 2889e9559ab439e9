import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { tap } from './output-tap.ts';

/** `t/math.t ..`. Only `-v` prints it on a line of its own, with the results of the file after it. */
const FILE_START = /^(?:\[[\d:]+\] )?(?:\S+|\S.*\.t) \.{2,}$/;
const SKIPPED_TEST = /^(?:not )?ok \d.*# (?:skip|SKIP|TODO)/;
/** `t/math.t (Wstat: 256 (exited 1) Tests: 2 Failed: 1)` */
const FILE_REPORT = /^(\S.*?) +\(Wstat: (\d+).* Tests: \d+ Failed: (\d+)\)$/;
const STOPPED = /^(?:Bailout called\. | {2}Parse errors: )/;
const SUMMARY = /^Files=\d+, Tests=(\d+), +\d+ wallclock secs/;

export const prove: OutputFormat = {
  name: 'prove',
  hint: /Wstat: |Files=|Bail|Parse errors|ok\b| \.\./,
  wraps: tap,
  createReader,
};

/** What has been printed since the last summary. */
interface ProveState {
  hasFileStarted: boolean;
  failed: number;
  skipped: number;
  broken: number;
}

function newState(): ProveState {
  return { hasFileStarted: false, failed: 0, skipped: 0, broken: 0 };
}

function createReader(tally: Tally): OutputReader {
  let state = newState();

  function readFileStart(): void {
    state.hasFileStarted = true;
  }

  function readSkippedTest(): void {
    if (state.hasFileStarted) state.skipped++;
  }

  function readFileReport(file: string, exitStatus: string, failed: string): void {
    if (exitStatus === '0' && failed === '0') return;
    tally.failing.add(file);
    if (failed === '0') {
      state.broken++;
      return;
    }
    state.failed += Number(failed);
    // The report gives the numbers of the failed tests, but not their names.
    tally.hasUnnamedFailure = true;
  }

  function readSummary(total: string): void {
    const { failed, skipped, broken } = state;
    tally.finishRun({ passed: Math.max(0, Number(total) - failed - skipped), failed, skipped, broken });
    state = newState();
  }

  return {
    rules: [
      [FILE_START, readFileStart],
      [SKIPPED_TEST, readSkippedTest],
      [FILE_REPORT, readFileReport],
      [STOPPED, () => tally.markStoppedEarly()],
      [SUMMARY, readSummary],
    ],
  };
}
