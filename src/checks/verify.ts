import type { Config } from '../config/config.ts';
import type { CommandRun, Commands, Finding } from '../model/report.ts';
import { plural, quoteSome } from '../text/text.ts';
import { NOT_FOUND, type Outcome } from './commands.ts';

export const MAX_TESTS = 50;

/** The names of the tests that failed, where the runner gives them. */
export function failingIn({ run, report }: Outcome): string[] {
  const reported = report?.cases.filter(({ status }) => status === 'failed').map(({ id }) => id) ?? [];
  return [...new Set(reported.length > 0 ? reported : run.totals?.failing)].slice(0, MAX_TESTS);
}

/** How many tests, files or packages failed, by the report or by the totals. */
export function failuresIn({ run: { totals }, report }: Outcome): number {
  if (report && !report.problem) return report.cases.filter(({ status }) => status === 'failed').length;
  return totals ? totals.failed + totals.broken : 0;
}

/** How a command failed, as the end of a sentence. */
export function howItFailed(outcome: Outcome, config: Config): string {
  const { timedOut, exitCode } = outcome.run;
  const [failures, names] = [failuresIn(outcome), failingIn(outcome)];
  if (timedOut) return `was stopped after ${plural(config['verify-timeout-minutes'], 'minute')}`;
  if (failures > 0) return `has ${plural(failures, 'failure')}${names.length > 0 ? `: ${quoteSome(names, 2)}` : ''}`;
  return exitCode === undefined ? 'was ended by a signal' : `fails with exit code ${exitCode}`;
}

export function commandFindings(check: 'verify' | 'holdout', outcome: Outcome, config: Config): Finding[] {
  const { run } = outcome;
  const shown = { tests: failingIn(outcome), output: run.output };
  if (!run.passed) {
    const title = `\`${check}\` ${howItFailed(outcome, config)}.`;
    return [{ check, level: 'failure', title, advice: adviceFor(check, run), ...shown }];
  }
  if (failuresIn(outcome) === 0) return [];
  const title = `\`${check}\` exits 0, but ${howItFailed(outcome, config)}.`;
  const advice = 'Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.';
  return [
    {
      check: check === 'verify' ? 'census' : check,
      level: check === 'verify' ? 'review' : 'failure',
      title,
      advice,
      ...shown,
    },
  ];
}

function adviceFor(check: 'verify' | 'holdout', { timedOut, exitCode }: CommandRun): string {
  if (timedOut) return 'Look for a hang in the change, or raise `verify-timeout-minutes`.';
  if (exitCode === NOT_FOUND)
    return `A program was not found. Check the spelling of \`${check}\`, and what is installed.`;
  if (check === 'holdout') return 'The change may fit only the tests that it could see. Read it before you use it.';
  return 'Read the failure below. The work is not done.';
}

export function flakyFindings({ before, after, replay, holdout }: Commands, changed: boolean): Finding[] {
  const advice = 'Find the flaky test: it makes every verdict less sure.';
  const flaky = (check: 'verify' | 'holdout', title: string): Finding => ({ check, level: 'warning', title, advice });
  const retried = (run: CommandRun | undefined): boolean => Boolean(run?.passed && run.attempts > 1);
  return [
    [before, after, replay].some(retried) && flaky('verify', '`verify` is flaky: it passed only on a retry.'),
    retried(holdout) && flaky('holdout', '`holdout` is flaky: it passed only on a retry.'),
    before?.passed === false &&
      after?.passed &&
      !changed &&
      flaky(
        'verify',
        '`verify` went from failing to passing with no file changed: it is flaky, or the fix lies outside the workspace.',
      ),
  ].filter((finding) => typeof finding === 'object');
}
