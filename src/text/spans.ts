// Finds pieces of a text, and masks them.

export const MASK = '***';

export type TextSpan = [start: number, end: number];

/** Every place where the needle stands, also places that overlap. */
export function spansOf(text: string, needle: string): TextSpan[] {
  const spans: TextSpan[] = [];
  let start = text.indexOf(needle);
  while (start !== -1) {
    spans.push([start, start + needle.length]);
    start = text.indexOf(needle, start + 1);
  }
  return spans;
}

/** Sorts the spans, and joins those that overlap. */
export function merge(spans: TextSpan[]): TextSpan[] {
  const merged: TextSpan[] = [];
  for (const [start, end] of spans.sort((one, other) => one[0] - other[0])) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The spans must come from `merge`. */
export function mask(text: string, spans: TextSpan[]): string {
  let result = '';
  let position = 0;
  for (const [start, end] of spans) {
    result += text.slice(position, start) + MASK;
    position = end;
  }
  return result + text.slice(position);
}
