import { oneLine, plain, quote } from '../text/text.ts';

// Text from outside stands only in code, since GitHub makes a mention or a link even of what is escaped.

/** One of the product's sentences, in which backticks enclose all that came from outside. */
export function sentence(text: string): string {
  return oneLine(text)
    .split('`')
    .map((part, at) => (at % 2 ? quote(part) : part.replace(/[\\*_[\]<>&|~#!$]/g, '\\$&')))
    .join('');
}

export function fence(text: string, language = 'text'): string {
  const content = plain(text);
  const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const bar = '`'.repeat(longest + 1);
  return `${bar}${language}\n${content}\n${bar}`;
}

/** The title is the product's own, and is not escaped. */
export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

/** The cells are the product's own, and are not escaped. */
export function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
