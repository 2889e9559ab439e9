// What a run of a command says about its tests.
import type { Config } from '../config/config.ts';
import type { Failures } from '../model/report.ts';
import { comparableCount, ranNoTest } from '../model/totals.ts';
import type { TestCase } from '../results/junit.ts';
import { stopsAtFirstFailure } from '../results/signs.ts';
import { plural, quoteSome } from '../text/text.ts';
import type { Conclusions, Observations, Outcome, Passed } from './observations.ts';

/** The most names of tests that a finding lists. */
export const MAX_TESTS = 50;
/** The exit code of a shell that did not find a program. */
export const NOT_FOUND = 127;

/** Whether the run wrote a complete JUnit report. */
export function isReported(outcome: Outcome): boolean {
  return reportedCases(outcome) !== undefined;
}

/** Undefined unless the report is complete. */
function reportedCases({ report }: Outcome): TestCase[] | undefined {
  return report?.problem ? undefined : report?.cases;
}

/** Also those of a report that is incomplete. */
function failedCases({ report }: Outcome): TestCase[] {
  return report?.cases.filter(({ status }) => status === 'failed') ?? [];
}

/** Whether the run says how many tests it ran. */
export function isCounted(outcome: Outcome): boolean {
  if (isReported(outcome)) return true;
  const { totals } = outcome.run;
  if (!totals) return false;
  return !totals.countedOnFailure || comparableCount(totals) > 0;
}

export function testsRunIn(outcome: Outcome): number {
  const cases = reportedCases(outcome);
  if (cases) return cases.filter(({ kind, status }) => kind === 'test' && status !== 'skipped').length;
  const { totals } = outcome.run;
  return totals ? comparableCount(totals) : 0;
}

/** The names of the tests that failed, as far as the runner gives them. */
export function failingIn(outcome: Outcome): string[] {
  const reported = failedCases(outcome).map(({ id }) => id);
  if (reported.length > 0) return reported;
  return outcome.run.totals?.failing ?? [];
}

/** How many tests, files or packages failed. */
export function failuresIn(outcome: Outcome): number {
  if (isReported(outcome)) return failedCases(outcome).length;
  const { totals } = outcome.run;
  return totals ? totals.failed + totals.broken : 0;
}

/** How many of the failures are whole files or packages that did not load. */
export function brokenIn(outcome: Outcome): number {
  const files = failedCases(outcome).filter(({ kind }) => kind === 'file');
  return Math.max(files.length, outcome.run.totals?.broken ?? 0);
}

export function skippedIn(outcome: Outcome): number {
  const cases = reportedCases(outcome);
  if (cases) return cases.filter(({ status }) => status === 'skipped').length;
  return outcome.run.totals?.skipped ?? 0;
}

/** Whether the run says that it had no test to run, or skipped all of them. */
export function saysNoTestRan(outcome: Outcome): boolean {
  const cases = reportedCases(outcome);
  if (cases) return cases.every(({ status }) => status === 'skipped');
  const { totals } = outcome.run;
  return totals !== undefined && ranNoTest(totals);
}

/** Whether the runner counts packages and not tests, as `go test` does without `-v`. */
export function countsOnlyPackages({ config, after }: Pick<Observations, 'config' | 'after'>): boolean {
  return config.junit.length === 0 && Boolean(after?.run.totals?.countsPackages);
}

/** Whether the command exits 0 and reports no failure. */
export function isGreen(outcome: Outcome): boolean {
  return outcome.run.passed && failuresIn(outcome) === 0;
}

/** Whether the list of failures is complete, so that a test which is not on it did not fail. */
export function namesAllFailures(outcome: Outcome): boolean {
  const { timedOut, totals } = outcome.run;
  if (isGreen(outcome)) return true;
  if (timedOut || totals?.stoppedEarly) return false;
  if (failuresIn(outcome) === 0) return false;
  if (!isReported(outcome)) return totals?.allNamed === true;
  // jest-junit leaves out a file that does not load, so the report must agree with the printed totals.
  if (!totals) return true;
  return failuresIn(outcome) >= totals.failed + totals.broken;
}

/** Takes `others` away from `names`. Each removes one match, so `[a, a]` without `[a]` is `[a]`. */
export function without(names: string[], others: string[]): string[] {
  const unused = new Map<string, number>();
  for (const name of others) unused.set(name, (unused.get(name) ?? 0) + 1);
  const rest: string[] = [];
  for (const name of names) {
    const matches = unused.get(name) ?? 0;
    if (matches > 0) unused.set(name, matches - 1);
    else rest.push(name);
  }
  return rest;
}

export function compareFailures(before: Outcome, after: Outcome): Failures {
  const failingBefore = failingIn(before);
  const failingAfter = failingIn(after);
  const fresh = without(failingAfter, failingBefore);
  // A test that the run did not reach has not been fixed.
  const fixed = namesAllFailures(after) ? without(failingBefore, failingAfter) : [];
  return { fixed, still: without(failingAfter, fresh), fresh };
}

/** Whether it is certain that every failure of `outcome` is a failure of `other` too. */
export function failsOnlyAs(outcome: Outcome, other: Outcome, commands: string): boolean {
  if (stopsAtFirstFailure(commands)) return false;
  if (!namesAllFailures(outcome) || !namesAllFailures(other)) return false;
  if (failuresIn(outcome) > failuresIn(other)) return false;
  return without(failingIn(outcome), failingIn(other)).length === 0;
}

/** Whether the run after the change exits 0, or has only failures that `allow-known-failures` accepts. */
export function passes(seen: Pick<Observations, 'config' | 'before' | 'after' | 'commands'>): boolean {
  const { config, before, after, commands } = seen;
  if (!after) return false;
  if (after.run.passed) return true;
  if (!config['allow-known-failures'] || !before) return false;
  return failsOnlyAs(after, before, commands);
}

/** Like `passes`, but there is also a run before the change to compare with. */
export function hasPassed(seen: Observations): seen is Passed {
  return seen.before !== undefined && passes(seen);
}

/** What the experiments showed. Throws if they should have run and did not, so that no check passes without them. */
export function conclusionsOf(seen: Observations): Conclusions {
  if (seen.conclusions) return seen.conclusions;
  if (passes(seen)) throw new Error('the checks were started before the experiments had run');
  return {};
}

/** How a command failed, as the end of a sentence. */
export function howItFailed(outcome: Outcome, config: Config): string {
  const { timedOut, tookTooLong, seconds, exitCode } = outcome.run;
  if (tookTooLong) {
    return `was stopped after ${Math.round(seconds)} seconds, since it took several times as long as the first run`;
  }
  if (timedOut) return `was stopped after ${plural(config['verify-timeout-minutes'], 'minute')}`;
  if (failuresIn(outcome) > 0) return `has ${describeFailures(outcome)}`;
  if (exitCode === undefined) return 'was ended by a signal';
  return `fails with exit code ${exitCode}`;
}

function describeFailures(outcome: Outcome): string {
  const names = failingIn(outcome);
  const count = Math.max(failuresIn(outcome), names.length);
  const failures = plural(count, 'failure');
  if (names.length === 0) return failures;
  if (names.length < count) return `${failures}, among them ${quoteSome(names, 2)}`;
  return `${failures}: ${quoteSome(names, 2)}`;
}

/** What a finding shows of a run. */
export function excerptOf(outcome: Outcome): { tests: string[]; output: string } {
  return { tests: failingIn(outcome).slice(0, MAX_TESTS), output: outcome.run.output };
}
