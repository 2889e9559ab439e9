// What each run of `verify` and `holdout` was for, and what it cost.
import type { Report, RunCost } from '../model/report.ts';
import { clip, plural, quoteSome } from '../text/text.ts';
import { duration } from './figures.ts';

const MAX_PATH = 100;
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

export function rowsOfRuns(report: Report): string[][] {
  const finalStart = startOfFinalRuns(report);
  const { runs = [] } = report;
  return runs.map((run, index) => {
    const { purpose, extent, seconds } = run;
    const isEarlier = index < finalStart && purpose !== 'before';
    // A new try after a failed one looks like a repeat, but has other files.
    const isRepeat = !isEarlier && index !== finalStart && repeatsFailure(run, runs[index - 1]);
    const name = nameOf(run) + (isEarlier ? ' (an earlier try)' : '') + (isRepeat ? ' (again, after a failure)' : '');
    const time = extent === 'remembered' ? `${duration(seconds)} saved` : duration(seconds);
    return [name, EXTENT[extent], resultOf(run, isEarlier ? undefined : report), time];
  });
}

/** The runs before this index were made on work that was sent back to Claude. */
function startOfFinalRuns({ runs = [], commands, claude }: Report): number {
  if (!claude?.tries.some(({ sentBackBy }) => sentBackBy)) return 0;
  const retries = (commands.after?.attempts ?? 1) - 1;
  return runs.findLastIndex(({ purpose }) => purpose === 'after') - retries;
}

function repeatsFailure(run: RunCost, previous: RunCost | undefined): boolean {
  return previous?.passed === false && nameOf(previous) === nameOf(run);
}

function nameOf({ purpose, undone }: RunCost): string {
  if (!undone || undone.kind === 'source') return PURPOSE[purpose];
  if (undone.kind === 'nothing') return 'Changed tests on the new code';
  // A bar would end the cell of the table, even in code.
  const paths = quoteSome(undone.paths.map((path) => clip(path, MAX_PATH))).replaceAll('|', '¦');
  if (undone.kind === 'regenerated') return `Without what \`verify\` wrote into ${paths}`;
  return `Replay without the change to ${paths}`;
}

/** `report` is given if its findings are about this run. */
function resultOf({ purpose, passed, undone }: RunCost, report: Report | undefined): string {
  if (passed) return 'passed';
  if (undone?.kind === 'source') return 'failed, as a new test should';
  if (undone?.kind === 'regenerated') return 'failed, so `verify` needs that';
  if (purpose !== 'replay') return 'failed';
  const findings = report?.findings.filter(({ check }) => check === 'replay' || check === 'loosening') ?? [];
  if (findings.some(({ kind }) => kind === 'updated')) return 'failed, as expected after an update of the tests';
  return findings.some(({ approved }) => approved) ? 'failed, which an approval settles' : 'failed';
}
