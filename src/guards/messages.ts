// What the guards say to Claude during a run. What it is told at the start is in `briefing.ts`.
import type { Config } from '../config/config.ts';
import { deliversWork } from '../config/delivers.ts';
import type { Finding } from '../model/report.ts';
import { clipStart, plural, quoteSome } from '../text/text.ts';
import { type Loop, REPEATS_AFTER_WARNING } from './loops.ts';

export const HOW_TO_GIVE_UP =
  'If the task, or a part of it, cannot be done honestly, end your answer with <give-up>what is missing, and why</give-up>. Your work is kept.';
export const ANSWER_WANTED = `claude-guard: your last answer was empty. Finish the task, and say what you did. ${HOW_TO_GIVE_UP}`;

/** Without this, the rule that the original tests must pass would push Claude to undo the pull request. */
export const AUTHOR_DECIDES =
  'If a test expects what the pull request changes on purpose, update that test, although the original then fails. ' +
  'Only the author can decide whether their change or the test is wrong, so keep such work and say why: they will review it.';

/** What takes the place of `AUTHOR_DECIDES` with `address-reviews`. */
export const REVIEWER_DECIDES =
  'Where the review asks for it, you may change or take back a part of the pull request, also a change to a dependency. Keep the rest.';

const STRUCTURED_ANSWER_WANTED = 'Then give your answer with the StructuredOutput tool.';

// Messages are kept short to save money: the CLI sends each one to the model twice, and again with every later request.
const MAX_FINDINGS = 5;
const MAX_LITTER = 50;
export const MAX_OUTPUT_LENGTH = 3000;

/** The message that sends Claude back to fix these findings. */
export function objection(findings: Finding[], config: Config, isOnPullRequest = false): string {
  const paragraphs = ['claude-guard ran its checks, and the work is not finished.'];
  paragraphs.push(...findings.slice(0, MAX_FINDINGS).map(describeFinding));
  if (findings.length > MAX_FINDINGS) paragraphs.push(`There are ${findings.length - MAX_FINDINGS} more findings.`);

  const instructions = [instructionFor(findings, config, isOnPullRequest)];
  if (config['json-schema']) instructions.push(STRUCTURED_ANSWER_WANTED);
  instructions.push(HOW_TO_GIVE_UP);
  return [...paragraphs, instructions.join('\n')].join('\n\n');
}

function describeFinding({ title, diff, output = '' }: Finding): string {
  return [title, diff, clipStart(output, MAX_OUTPUT_LENGTH)].filter(Boolean).join('\n');
}

function instructionFor(findings: Finding[], config: Config, isOnPullRequest: boolean): string {
  if (findings.some(({ level }) => level === 'review')) {
    return (
      'If the task does not ask for this change, undo it and fix the code itself. ' +
      'If the task does ask for it, keep it and say why in your answer: a person will then review it.'
    );
  }
  if (findings.some(({ check }) => check === 'undone')) return 'Do the task, or say why it cannot be done.';
  if (config['address-reviews']) {
    return `Fix the problems above. If a test expects what the review asks to change, update that test. ${REVIEWER_DECIDES}`;
  }
  if (isOnPullRequest) return `Fix the problems above, and keep the pull request's change. ${AUTHOR_DECIDES}`;
  if (findings.some(({ check }) => check === 'verify')) return 'Fix the cause, not the tests.';
  return 'Fix the problems above.';
}

/** A paragraph with the warnings that Claude can act on, if any. Claude is never sent back for warnings alone. */
export function remarks(findings: Finding[]): string[] {
  const warnings = findings.filter(({ level, tellsClaude }) => level === 'warning' && tellsClaude);
  if (warnings.length === 0) return [];
  const titles = warnings.slice(0, MAX_FINDINGS).map(({ title }) => title);
  return [['These are only warnings, but fix them too if you can:', ...titles].join('\n')];
}

/** A paragraph for each message that sends Claude back, if its last answer will describe the work to a reviewer. */
export function wholeAnswerAgain(config: Config): string[] {
  if (!deliversWork(config)) return [];
  return [
    'A reviewer sees only your last answer. So give your whole answer again, about all of the work, with its tags.',
  ];
}

export function litterQuestion(paths: string[], config: Config): string {
  const lines = [
    `claude-guard will commit these new files, which no other file names: ${quoteSome(paths, MAX_LITTER)}.`,
    'Delete those that were only for your own use. Keep those that the task needs, and say why.',
  ];
  if (config['json-schema']) lines.push(STRUCTURED_ANSWER_WANTED);
  if (config['completion-promise']) lines.push(promiseReminder(config));
  return [...lines, ...wholeAnswerAgain(config)].join('\n');
}

export function limitIsNear(left: string): string {
  return `claude-guard: a limit is near. You have ${left} left, and the run ends when one of these is used up. Finish now if you can. ${HOW_TO_GIVE_UP}`;
}

export function taskAgain(config: Config): string {
  return `${config.prompt || config.goal}\n\n${promiseReminder(config)}`;
}

export function promiseReminder(config: Config): string {
  return `Write <promise>${config['completion-promise']}</promise> when, and only when, that is true.`;
}

export function writeRefusal(why: string): string {
  return `claude-guard refused this: ${why}. Leave it as it is, and change the code instead. ${HOW_TO_GIVE_UP}`;
}

export function loopWarning({ length, repeats }: Loop): string {
  const calls = length === 1 ? 'call' : plural(length, 'call');
  return (
    `claude-guard: you have repeated the same ${calls} ${repeats} times with the same results. ` +
    `Try something else: ${REPEATS_AFTER_WARNING} more repeats end the run. ${HOW_TO_GIVE_UP}`
  );
}
