// Claude's own account of its work, as a description or a comment shows it.
import { tagsIn, withoutTags } from '../../guards/tags.ts';
import type { Report } from '../../model/report.ts';
import { inertMarkdown } from './inert-markdown.ts';

const START = '<!-- claude-guard account -->';
const END = '<!-- claude-guard account end -->';
const LABEL = "**Claude's own account,** which is a claim and not a finding:";
const QUOTE_MARK = '> ';
const TAGS = ['title', 'reply', 'promise', 'give-up'];

const QUOTED_ACCOUNT = new RegExp(`${START}[^>]*(>.*?)${END}`, 's');
/** Earlier releases folded the answer away, in a block of code. */
const FOLDED_ANSWER = /<summary>Claude's answer: [^<]*<\/summary>\s+(`{3,})text\r?\n(.*?)\n\1/s;

/** Claude's last answer, without the tags that are meant for the action. */
export function accountOf({ claude, ending }: Report): string {
  const answer = claude?.result ?? '';
  const account = TAGS.reduce((text, name) => withoutTags(text, name), answer).trim();
  if (ending === 'gave-up') return account;
  // After another ending, nothing else tells the reviewer what Claude says is missing.
  const missing = tagsIn(answer, 'give-up').map(({ content }) => content);
  return [account, ...missing].join('\n\n');
}

/** The account that a description holds, or `''`. */
export function accountIn(description: string): string {
  const quoted = QUOTED_ACCOUNT.exec(description)?.[1];
  if (quoted) return quoted.replace(/^> ?/gm, '');
  return FOLDED_ANSWER.exec(description)?.[2] ?? '';
}

/** Every line stands in one quotation, so that none can pass for the action's own. */
export function quotedAccount(account: string, maxLength: number): string {
  const markdown = inertMarkdown(account, maxLength);
  if (!markdown) return '';
  const lines = markdown.split('\n').map((line) => `${QUOTE_MARK}${line}`.trimEnd());
  return [START, LABEL, lines.join('\n'), END].join('\n\n');
}
