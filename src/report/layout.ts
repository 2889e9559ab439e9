import { clip, quote } from '../text/text.ts';
import { folded, sentence } from './markdown.ts';

/** How much the summary shows of each list and each text. */
export interface SizeLimits {
  /** Items in a list. */
  items: number;
  /** Characters in a diff, a test's output or Claude's answer. */
  text: number;
  /** Characters in a message or a name. */
  line: number;
}

/** Renders one item of a list as Markdown. */
type RenderItem<T> = (item: T, index: number) => string;

/** Renders the pieces of a summary within the limits. An empty list gives `''`, so that its section is left out. */
export class SummaryLayout {
  readonly limits: SizeLimits;

  constructor(limits: SizeLimits) {
    this.limits = limits;
  }

  /** One of our own messages. */
  readonly message = (text: string): string => sentence(clip(text, this.limits.line));

  /** Text from outside, such as a path or the name of a test. */
  readonly code = (text: string): string => quote(clip(text, this.limits.line));

  /** The items that fit. */
  first<T>(items: T[]): T[] {
    return items.slice(0, this.limits.items);
  }

  list<T>(items: T[], render: RenderItem<T>): string {
    const lines = this.first(items).map(render);
    const leftOut = items.length - lines.length;
    if (leftOut > 0) lines.push(`and ${leftOut} more`);
    return lines.map((line) => `- ${line}`).join('\n');
  }

  titledList<T>(title: string, items: T[], render: RenderItem<T>): string {
    if (items.length === 0) return '';
    return `**${title}**\n\n${this.list(items, render)}`;
  }

  foldedList<T>(title: string, items: T[], render: RenderItem<T>): string {
    if (items.length === 0) return '';
    return folded(title, this.list(items, render));
  }
}
