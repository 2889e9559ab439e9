// Finds tags such as `<title>…</title>` in an answer. A tag inside Markdown code is only quoted, and does not count.

/** A line that opens or closes a block of code, also in a quotation or a list. Captures the fence and what follows it. */
const FENCE_LINE = /^[\s>]*(?:[-*] )?(`{3,}(?=[^`]*$)|~{3,})(.*)/;
/** Text between two equally long runs of backticks. */
const CODE_SPAN = /(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)/g;

export interface Tag {
  /** What follows the name in the opening tag, such as `thread="1"`. */
  attributes: string;
  /** The text between the two tags, as it was written. It may contain code. */
  content: string;
  /** Where the opening tag starts in the answer, and where the closing tag ends. */
  start: number;
  end: number;
}

/** The tags of this name, in order. A closing tag belongs to the nearest opening tag before it. */
export function tagsIn(answer: string, name: string): Tag[] {
  const openingOrClosing = new RegExp(`<${name}(\\s[^<>]*)?>|</${name}>`, 'g');
  const tags: Tag[] = [];
  let opening: RegExpExecArray | undefined;
  for (const match of blankOutCode(answer).matchAll(openingOrClosing)) {
    const isClosing = match[0].startsWith('</');
    if (isClosing && opening) {
      tags.push({
        attributes: opening[1]?.trim() ?? '',
        content: answer.slice(opening.index + opening[0].length, match.index),
        start: opening.index,
        end: match.index + match[0].length,
      });
    }
    opening = isClosing ? undefined : match;
  }
  return tags;
}

/** The answer without the tags of this name, and without their content. */
export function withoutTags(answer: string, name: string): string {
  let kept = '';
  let position = 0;
  for (const { start, end } of tagsIn(answer, name)) {
    kept += answer.slice(position, start);
    position = end;
  }
  return kept + answer.slice(position);
}

/** Puts spaces in place of code, so that all other text keeps its position. */
function blankOutCode(markdown: string): string {
  const lines: string[] = [];
  let openFence: string | undefined;
  for (const line of markdown.split('\n')) {
    const [, fence, textAfterFence = ''] = FENCE_LINE.exec(line) ?? [];
    const isInBlock = openFence !== undefined || fence !== undefined;
    lines.push(isInBlock ? blank(line) : line.replace(CODE_SPAN, blank));
    if (openFence === undefined) openFence = fence;
    else if (fence?.startsWith(openFence) && textAfterFence.trim() === '') openFence = undefined;
  }
  return lines.join('\n');
}

function blank(text: string): string {
  return ' '.repeat(text.length);
}
