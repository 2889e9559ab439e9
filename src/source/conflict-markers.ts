// Finds the lines that git writes around a merge conflict. It needs no parser, so it works on any text.

export interface ConflictMarker {
  /** From 1. */
  line: number;
  text: string;
}

/** `<<<<<<< HEAD`, `||||||| base` or `>>>>>>> main`. Prompts for models use the labels SEARCH and REPLACE. */
const LABELLED_MARKER = /^(<{7}|\|{7}|>{7}) (?!SEARCH$|REPLACE$)[^\s<>|]/;
const MAY_HAVE_MARKER = /<{7}|\|{7}|>{7}/;

/** One marker is enough, since a conflict may be half cleaned up. `=======` alone is not: it also underlines headings. */
export function conflictMarkersIn(text: string): ConflictMarker[] {
  if (!MAY_HAVE_MARKER.test(text)) return [];
  const lines = text
    .replace(/^(\ufeff|\xef\xbb\xbf)/, '')
    .split('\n')
    .map((line) => line.trimEnd());
  const hasUnlabelledConflict = ['<', '=', '>'].every((sign) => lines.includes(sign.repeat(7)));
  const isMarker = (line: string): boolean => {
    if (LABELLED_MARKER.test(line)) return true;
    return hasUnlabelledConflict && line === '<'.repeat(7);
  };
  return lines.map((line, index) => ({ line: index + 1, text: line })).filter((each) => isMarker(each.text));
}
