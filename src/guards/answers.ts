// Reads the two tags with which Claude can end an answer: `<give-up>` and `<promise>`.
import { squeeze } from '../text/text.ts';

const GIVE_UP_START = '<give-up>';
const GIVE_UP_END = '</give-up>';
/** What may follow the closing tag: white space, a full stop and Markdown's marks for emphasis or code. */
const ONLY_DECORATION = /^[\s.*_`]*$/;
const LETTER_OR_DIGIT_ON_FIRST_LINE = /^.*[\p{L}\p{N}]/u;
/** A line that opens or closes a block of code, also in a quotation or a list. Captures the fence and what follows it. */
const FENCE_LINE = /^[\s>]*(?:[-*] )?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
/** Text between two equally long runs of backticks. */
const CODE_SPAN = /(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g;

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

  const textAfterTag = answer.slice(end + GIVE_UP_END.length);
  if (!ONLY_DECORATION.test(textAfterTag)) return undefined;
  return answer.slice(start + GIVE_UP_START.length, end).trim();
}

/**
 * Whether the answer makes the promise. Differences in white space are ignored, but case matters.
 * Counts: `All done. <promise>DONE</promise>`
 * Does not count: `I will write <promise>DONE</promise> later`, or a tag inside code.
 */
export function keepsPromise(answer: string, promise: string): boolean {
  const textsAfterOpeningTags = withoutCode(answer).split('<promise>').slice(1);
  return textsAfterOpeningTags.some((text) => {
    const [content = '', textAfterTag] = text.split('</promise>', 2);
    if (textAfterTag === undefined) return false;
    if (LETTER_OR_DIGIT_ON_FIRST_LINE.test(textAfterTag)) return false;
    return squeeze(content) === squeeze(promise);
  });
}

/** A code span loses only its tags, because the promise itself may contain a code span. */
function withoutCode(markdown: string): string {
  return withoutCodeBlocks(markdown).replace(CODE_SPAN, (span) => span.replaceAll('<promise>', ''));
}

function withoutCodeBlocks(markdown: string): string {
  const prose: string[] = [];
  let openFence: string | undefined;
  for (const line of markdown.split('\n')) {
    const [, fence, textAfterFence = ''] = FENCE_LINE.exec(line) ?? [];
    if (openFence !== undefined) {
      const closesBlock = fence?.startsWith(openFence) && textAfterFence.trim() === '';
      if (closesBlock) openFence = undefined;
    } else if (fence !== undefined) {
      openFence = fence;
    } else {
      prose.push(line);
    }
  }
  return prose.join('\n');
}
