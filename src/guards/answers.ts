// What the tags in Claude's answers mean: `<give-up>`, `<promise>`, `<title>` and `<reply>`.
import type { ClaudeRun } from '../model/claude-run.ts';
import { squeeze } from '../text/text.ts';
import { tagsIn, withoutTags } from './tags.ts';

const GIVE_UP_START = '<give-up>';
const GIVE_UP_END = '</give-up>';
/** What may follow the closing tag: white space, a full stop and Markdown's marks for emphasis or code. */
const ONLY_DECORATION = /^[\s.*_`]*$/;
const LETTER_OR_DIGIT_ON_FIRST_LINE = /^.*[\p{L}\p{N}]/u;

/**
 * Why Claude gave up, or undefined if it did not.
 * Counts: `Sorry. <give-up>The API is gone</give-up>`
 * Does not count: `I did not need <give-up>...</give-up>, since it works now.`
 */
export function reasonToGiveUp(answer: string): string | undefined {
  const start = answer.lastIndexOf(GIVE_UP_START);
  const end = answer.lastIndexOf(GIVE_UP_END);
  if (start === -1) return undefined;
  if (end < start) return undefined;

  const textAfterTag = withoutTitlesAndReplies(answer.slice(end + GIVE_UP_END.length));
  if (!ONLY_DECORATION.test(textAfterTag)) return undefined;
  return answer.slice(start + GIVE_UP_START.length, end).trim();
}

/**
 * Whether the answer makes the promise. Differences in white space are ignored, but case matters.
 * Counts: `All done. <promise>DONE</promise>`
 * Does not count: `I will write <promise>DONE</promise> later`, or a tag inside code.
 */
export function keepsPromise(answer: string, promise: string): boolean {
  const text = withoutTitlesAndReplies(answer);
  return tagsIn(text, 'promise').some(({ content, end }) => {
    if (LETTER_OR_DIGIT_ON_FIRST_LINE.test(text.slice(end))) return false;
    return squeeze(content) === squeeze(promise);
  });
}

/** The last title in these answers, which come oldest first. An empty tag gives no title. */
export function titleIn(answers: string[]): string | undefined {
  const titles = answers.flatMap((answer) => tagsIn(answer, 'title')).map(({ content }) => content.trim());
  return titles.findLast(Boolean);
}

/** The last reply to each thread in these answers, which come oldest first. Undefined if there is none. */
export function repliesIn(answers: string[]): ClaudeRun['replies'] {
  const replies = new Map<number, string>();
  for (const { attributes, content } of answers.flatMap((answer) => tagsIn(answer, 'reply'))) {
    const thread = /\bthread\s*=\s*["']?(\d+)/.exec(attributes)?.[1];
    if (thread && content.trim()) replies.set(Number(thread), content.trim());
  }
  return replies.size > 0 ? [...replies].map(([thread, text]) => ({ thread, text })) : undefined;
}

/** Claude may put its title and its replies after the tag with which it was told to end. */
function withoutTitlesAndReplies(text: string): string {
  return withoutTags(withoutTags(text, 'title'), 'reply');
}
