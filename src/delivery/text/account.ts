// Claude's own account of its work, as a description or a comment shows it.
import type { Report } from '../../model/report.ts';
import { clip } from '../../text/text.ts';
import { inertMarkdown } from './inert-markdown.ts';

const START = '<!-- claude-guard account -->';
const END = '<!-- claude-guard account end -->';
const LABEL = "**Claude's own account,** which is a claim and not a finding:";
const QUOTE_MARK = '> ';
/** Far more than is ever shown. It bounds the time that the search for tags takes. */
const MAX_ANSWER = 40_000;

/** Code comes first, so that an answer about the `<title>` of a web page keeps its words. */
const CODE_OR_TAG = /```.*?```|`[^`\n]+`|<(title|reply|promise|give-up)(?:\s[^<>]*)?>(.*?)<\/\1>/gs;
const QUOTED_ACCOUNT = new RegExp(`${START}[^>]*(>.*?)${END}`, 's');
/** Earlier releases folded the answer away, in a block of code. */
const FOLDED_ANSWER = /<summary>Claude's answer: [^<]*<\/summary>\s+(`{3,})text\r?\n(.*?)\n\1/s;

/** Claude's last answer, without the tags that are meant for the action. */
export function accountOf({ claude, ending }: Report): string {
  const answer = clip(claude?.result ?? '', MAX_ANSWER);
  return answer.replace(CODE_OR_TAG, (whole: string, tag: string | undefined, content: string) => {
    if (!tag) return whole;
    // After another ending, nothing else tells the reviewer what Claude says is missing.
    const isUnreportedGiveUp = tag === 'give-up' && ending !== 'gave-up';
    return isUnreportedGiveUp ? content : '';
  });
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
