// The title of the work, and the message of its commit.
import type { Config } from '../config/config.ts';
import type { Report } from '../model/report.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, oneLine, quote } from '../text/text.ts';
import type { DeliveryContext } from './delivery.ts';
import { fitsPattern, type RulePattern } from './rule-pattern.ts';
import type { PushRules } from './rules.ts';
import { defuse } from './text/defuse.ts';

const MAX_TITLE = 72;
const PLACEHOLDER = '{title}';
const FRONT_MATTER = /^---\n.*?\n---\n/s;

/** The first line of a text that has a word, made safe for a commit. Empty if there is none. */
export function titleFrom(text: string, redactor: Redactor): string {
  const lines = redactor.text(text).split(/[\r\n]/);
  const first = lines.find((line) => /[\p{L}\p{N}]/u.test(line)) ?? '';
  const bare = oneLine(first)
    .replace(/^#+ /, '')
    .replace(/(?<!\.)[.:]$/, '');
  return clip(defuse(bare), MAX_TITLE);
}

/** The title for work that Claude gave none. */
export function titleOfTask(config: Pick<Config, 'prompt' | 'goal' | 'address-reviews'>, redactor: Redactor): string {
  const { prompt, goal } = config;
  const standard = config['address-reviews'] ? 'Address the review' : 'Work by Claude';
  return titleFrom((prompt || goal).replace(FRONT_MATTER, ''), redactor) || standard;
}

/** `commit-message`, with the title in its place. */
export function messageWith(template: string, title: string): string {
  // With `fix: {title}`, Claude may have written the prefix too.
  const prefix = template.slice(0, Math.max(0, template.indexOf(PLACEHOLDER)));
  const rest = title.startsWith(prefix) ? title.slice(prefix.length) : title;
  return template.replaceAll(PLACEHOLDER, () => rest);
}

/** A message's first line, which is also the title of the pull request. */
export function subjectOf(message: string): string {
  return message.split('\n', 1)[0] ?? '';
}

/** The message with the first of these titles that the repository's rules accept. Throws if they accept none. */
export function chooseMessage(template: string, titles: string[], patterns: RulePattern[]): string {
  const messages = titles.filter(Boolean).map((title) => messageWith(template, title));
  const unmetBy = (message: string): RulePattern | undefined => patterns.find((rule) => !fitsPattern(message, rule));
  const accepted = messages.find((message) => !unmetBy(message));
  if (accepted !== undefined) return accepted;

  const last = messages.at(-1) ?? '';
  const { operator = '', pattern = '', negate = false } = unmetBy(last) ?? {};
  const demand = `${negate ? 'not ' : ''}${operator.replace('_', ' ')} ${quote(pattern)}`;
  throw new Error(
    `The rules of the repository refuse the commit message ${quote(subjectOf(last))} (${demand}). Set \`commit-message\` so that any title fits, as in \`fix: {title}\``,
  );
}

/** The message for a run that has no earlier title to keep. */
export function messageOfWork({ claude }: Report, rules: PushRules, { config, redactor }: DeliveryContext): string {
  const titles = [titleFrom(claude?.title ?? '', redactor), titleOfTask(config, redactor)];
  return chooseMessage(config['commit-message'], titles, rules.messagePatterns);
}
