import { oneLine, plain, quote } from '../text/text.ts';

// Text from a user, a model or a test is only ever shown as code. GitHub turns even escaped text into mentions and links.

const MARKDOWN_PUNCTUATION = /[\\*_[\]<>&|~#!$]/g;

/** Escapes one of our own messages. In a message, all text from outside is between backticks. */
export function sentence(text: string): string {
  const parts = oneLine(text).split('`');
  const escaped = parts.map((part, index) => {
    const isBetweenBackticks = index % 2 === 1;
    return isBetweenBackticks ? quote(part) : part.replace(MARKDOWN_PUNCTUATION, '\\$&');
  });
  return escaped.join('');
}

/** A block of code. Its fence is longer than any run of backticks in the text, so the text cannot close it. */
export function fence(text: string, language = 'text'): string {
  const content = plain(text);
  const backtickRuns: string[] = content.match(/`+/g) ?? [];
  const longest = backtickRuns.reduce((most, run) => Math.max(most, run.length), 2);
  const bar = '`'.repeat(longest + 1);
  return `${bar}${language}\n${content}\n${bar}`;
}

/** A section that is closed until the reader clicks it. The title is not escaped, so it must be our own text. */
export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

/** The cells are not escaped, so they must be our own text. */
export function table(header: string[], rows: string[][]): string {
  const divider = header.map(() => '---');
  return [header, divider, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Joins blocks of Markdown with blank lines, and leaves out the empty ones. */
export function blocks(parts: string[]): string {
  return parts.filter(Boolean).join('\n\n');
}
