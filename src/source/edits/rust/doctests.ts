import type { Splice } from '../code.ts';
import { groupedBy } from '../likeness.ts';
import type { Body } from './items.ts';

/** The lines of the code blocks in doc comments, with their fences, which say whether they run. */
export function examplesIn(text: string): string {
  const examples: string[] = [];
  let inside = false;
  for (const [, line = ''] of text.matchAll(/^[ \t]*\/\/[/!](.*)/gm)) {
    const isFence = /^\s*(```|~~~)/.test(line);
    if (inside || isFence) examples.push(line.trim());
    if (isFence) inside = !inside;
  }
  return examples.join('\n');
}

/** The file with all but the code of its doctests made blank, so that every offset stays. */
export function doctestCodeIn(text: string): string {
  let fence: string | undefined;
  return text.replace(/.+/g, (line) => {
    const doc = /^[ \t]*\/\/[/!](.*)/.exec(line)?.[1] ?? '';
    const isFence = /^\s*(```|~~~)/.test(doc);
    if (isFence) fence = fence === undefined ? doc : undefined;
    const isCode = !isFence && fence !== undefined && !/\b(text|ignore)\b/.test(fence);
    return (isCode ? doc : '').padStart(line.length);
  });
}

/** The edits that give the items in `own` the doc comments of their twins in `other`, where their examples differ. */
export function doctestEdits(code: string, own: Body, tests: string, other: Body): Splice[] {
  const restored = (start: number, end: number, text: string): Splice[] => {
    const examples = examplesIn(text);
    return examples === '' || examples === examplesIn(code.slice(start, end)) ? [] : [{ start, end, text }];
  };
  const twins = groupedBy(
    own.items.filter((item) => !item.isTest),
    (item) => item.key,
  );
  const ofItems = other.items.flatMap((item) => {
    const twin = item.isTest ? undefined : twins.get(item.key)?.shift();
    if (!twin) return [];
    const inside = twin.body && item.body ? doctestEdits(code, twin.body, tests, item.body) : [];
    return [...restored(twin.start, twin.codeStart, tests.slice(item.start, item.codeStart)), ...inside];
  });
  return [...restored(own.docsStart, own.start, tests.slice(other.docsStart, other.start)), ...ofItems];
}
