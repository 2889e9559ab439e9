// What the runs of `verify` and `holdout` cost.
import type { RunCost } from '../model/report.ts';
import { plural } from '../text/text.ts';
import { duration } from './figures.ts';

const PURPOSE: Record<RunCost['purpose'], string> = {
  before: 'Before the change',
  after: 'After the change',
  replay: 'Replay of the original tests',
  newTests: 'New tests on the code before the change',
  commit: 'Without what the commit lacks',
  scripts: 'To see which changed scripts run',
  holdout: '`holdout`',
};
const EXTENT: Record<RunCost['extent'], string> = {
  full: 'full',
  files: '`verify-files`',
  remembered: 'remembered',
};

export function runsTitle(runs: RunCost[]): string {
  const real = runs.filter(({ extent }) => extent !== 'remembered');
  const seconds = real.reduce((sum, run) => sum + run.seconds, 0);
  return `${plural(real.length, 'run')} of the tests, in ${duration(Number(seconds.toFixed(1)))}`;
}

export function rowOfRun({ purpose, extent, passed, seconds }: RunCost): string[] {
  const time = extent === 'remembered' ? `${duration(seconds)} saved` : duration(seconds);
  return [PURPOSE[purpose], EXTENT[extent], passed ? 'passed' : 'failed', time];
}
