/** An edit that puts `text` in place of the characters from `start` up to `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Applies the edits. An edit that overlaps an earlier one is left out. */
export function spliced(text: string, splices: Splice[]): string {
  const inTextOrder = splices.toSorted((one, other) => one.start - other.start || one.end - other.end);
  let result = '';
  let position = 0;
  for (const splice of inTextOrder) {
    if (splice.start < position) continue;
    result += text.slice(position, splice.start) + splice.text;
    position = splice.end;
  }
  return result + text.slice(position);
}
