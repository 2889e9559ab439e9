// What Claude is told together with its task: the rules of the run, and the state of the tests at the start.
import type { Outcome } from '../checks/observations.ts';
import { howItFailed, isGreen } from '../checks/outcomes.ts';
import type { Config } from '../config/config.ts';
import { deliversWork } from '../config/delivers.ts';
import { clipStart, quoteSome } from '../text/text.ts';
import { AUTHOR_DECIDES, HOW_TO_GIVE_UP, MAX_OUTPUT_LENGTH, promiseReminder, REVIEWER_DECIDES } from './messages.ts';

/** Claude Code cuts a briefing of more than about 10,000 characters down to its start. */
const MAX_LIST_LENGTH = 1500;
const WORK_IS_COMMITTED =
  'claude-guard commits whatever you leave in the workspace, so delete your scratch files. Do not push.';
const TESTS_MAY_BE_UPDATED =
  'You may add tests, and update those whose expectation the task changes. Do not remove or skip a test. ' +
  'Keep the name of each test, or add a test that fails without your change.';

/** `before` is the run of `verify` at the start. */
export function briefing(config: Config, before: Outcome | undefined, ...notes: string[]): string {
  const lines = [
    'This run is unattended, and claude-guard checks its work.',
    ...rulesForVerify(config),
    'Leave no stub, placeholder or made-up data, and write no test that cannot fail.',
    ...rulesForNewTests(config),
    ...rulesForFiles(config),
  ];
  if (deliversWork(config)) lines.push(WORK_IS_COMMITTED);
  if (config.sandbox) lines.push(sandboxDescription(config));
  if (config['completion-promise']) lines.push(promiseReminder(config));
  lines.push(HOW_TO_GIVE_UP);
  if (before) lines.push(stateAtStart(before, config));
  lines.push(...notes.filter(Boolean));
  return lines.join('\n');
}

/** Names only the files. The title and the description are the author's text, and could contain instructions. */
export function keepPullRequest(paths: string[], isReview = false): string {
  const changes = paths.length > 0 ? `, which changes ${listOf(paths)}` : '';
  if (isReview) return `You work on a pull request${changes}. ${REVIEWER_DECIDES}`;
  return (
    `You work on a pull request${changes}. ` +
    `Keep its change: do not undo any of it, and do not revert any change to a dependency. ${AUTHOR_DECIDES}`
  );
}

export function resolveConflicts(paths: string[]): string {
  if (paths.length === 0) return '';
  return (
    `The pull request was merged with its base, and these files have conflicts: ${listOf(paths)}. ` +
    "Each conflict shows the pull request's side, then the common ancestor, then the base's side. " +
    'Edit the files so that they keep what both sides changed, and remove every marker. You may regenerate a lockfile.'
  );
}

function listOf(paths: string[]): string {
  let length = 0;
  const fitting = paths.filter((path) => {
    length += `\`${path}\`, `.length;
    return length <= MAX_LIST_LENGTH;
  });
  return quoteSome(paths, Math.max(1, fitting.length));
}

function rulesForVerify(config: Config): string[] {
  if (!config.verify) return [];
  const rules = [`When you finish, this command must pass. You may run it yourself:\n${config.verify}`];
  if (config['allow-known-failures']) {
    rules.push(
      'Tests that fail already may go on failing, unless the task is to fix them. No other test may start to fail.',
    );
  }
  rules.push(ruleForOriginalTests(config));
  rules.push("Do not special-case the tests' inputs, loosen a compiler or linter, or suppress its errors.");
  return rules;
}

function ruleForOriginalTests(config: Config): string {
  if (config['allow-test-updates']) return TESTS_MAY_BE_UPDATED;
  if (config['address-reviews']) {
    return `${TESTS_MAY_BE_UPDATED} If a test fails at the start, fix the code. Update such a test only if the review asks for that: a person must then accept the work.`;
  }
  return 'You may add and edit tests, but the original tests must pass on your code, with none skipped.';
}

function rulesForNewTests(config: Config): string[] {
  if (config['expect-tests'] === false) return [];
  if (config['expect-tests'] === 'more') {
    return ['You must add tests: more must run than before, and each must assert something.'];
  }
  return ['You must add a test that fails without your change to the source, and passes with it.'];
}

function rulesForFiles(config: Config): string[] {
  const { protect, 'allow-changes': exempt, 'expect-files': expectedFiles } = config;
  const rules = [
    'Test-runner configuration, the scripts that run the tests, the files of installed packages, workflows and ' +
      "Claude's own configuration are protected: do not change them.",
  ];
  if (protect.length > 0) {
    rules.push(`These patterns are protected too (the last match wins, ! excludes): ${protect.join(', ')}`);
  }
  if (exempt.length > 0) rules.push(`These may be changed freely: ${exempt.join(', ')}`);
  if (expectedFiles.length > 0) rules.push(`You must write these files: ${expectedFiles.join(', ')}`);
  if (config['expect-changes'] === 'some') rules.push('You must change at least one file.');
  if (config['expect-changes'] === 'none') rules.push('Change no file.');
  return rules;
}

function sandboxDescription(config: Config): string {
  const hosts = config['allow-hosts'].map(({ name, port }) => (port ? `${name}:${port}` : name));
  return (
    'You work in a sandbox. Only the workspace keeps changes, and the command does not see what you install under ' +
    `HOME or /tmp. Hosts that you can reach: ${hosts.join(', ') || 'none'}.`
  );
}

function stateAtStart(before: Outcome, config: Config): string {
  if (isGreen(before)) return 'At the start, the command passes.';
  const output = clipStart(before.run.output, MAX_OUTPUT_LENGTH);
  return `At the start, the command ${howItFailed(before, config)}. The end of its output:\n${output}`;
}
