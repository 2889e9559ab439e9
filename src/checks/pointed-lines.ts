// Reads which lines a linter or a compiler complained about.
import { stripVTControlCharacters } from 'node:util';

/** Captures the file and the line of `a.py:3`, `a.ts(3,5)` and `A.java:[3,5]`. */
const PLACE = /(?<![^\s"'`([])([^\s:"'`()[\]]+\.\w+)(?::\[?|\()(\d+)/g;
/** ESLint names a file on a line of its own, and lists `3:5  error` below it. */
const FILE_HEADING = /^\S+\.\w+$/;
const UNDER_HEADING = /^\s+(?:\W\s+)?(\d+):\d+\s/;
/** A line of a stack trace shows where code ran, and not what is wrong with it. */
const STACK_FRAME = /^\s*(at|from|❯) |:\d+:? ?in |\+0x[\da-f]+$|^file:\/\/|^[^:]+:\d+$|:\d+: \w*(Error|Exception)$/;

/** Returns a function that gives the lines of a file which the output points at. */
export function pointedLinesIn(output: string): (path: string) => number[] {
  const places: { file: string; line: number }[] = [];
  let heading = '';
  for (const text of stripVTControlCharacters(output).split(/\r?\n/)) {
    if (FILE_HEADING.test(text)) heading = text;
    const listed = UNDER_HEADING.exec(text);
    if (listed) places.push({ file: heading, line: Number(listed[1]) });
    if (STACK_FRAME.test(text)) continue;
    for (const [, file = '', line] of text.matchAll(PLACE)) places.push({ file, line: Number(line) });
  }
  return (path) => places.filter(({ file }) => isSameFile(file, path)).map(({ line }) => line);
}

/** A tool prints an absolute path, or one from the folder in which it ran. */
function isSameFile(printed: string, path: string): boolean {
  const file = printed.replace(/^(\.\.?\/)+/, '');
  if (file.startsWith('/')) return file.endsWith(`/${path}`);
  return `/${path}`.endsWith(`/${file}`);
}
