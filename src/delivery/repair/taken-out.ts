// Tells whether a person has taken an earlier repair out again, by a revert, a force push or an edit.
import { digestOf } from '../branch/digests.ts';

/** What a repair did to one file. Each text is a short digest, since it is stored in a comment. */
export interface PushedFile {
  path: string;
  added: string[];
  removed: string[];
}

/** A file that the work changed. A version is empty where there is no such file. */
export interface ChangedText {
  path: string;
  before: string;
  after: string;
}

const MAX_FILES = 20;
const MAX_LINES = 6;

const shortDigest = (text: string): string => digestOf(text).slice(0, 8);

function linesOf(text: string): Set<string> {
  const lines = text.split('\n').map((line) => line.replace(/\s+/g, ''));
  return new Set(lines.filter(Boolean).map(shortDigest));
}

/** The files to remember once this change is pushed, the newest first. */
export function withPushed(earlier: PushedFile[], changes: ChangedText[]): PushedFile[] {
  const fresh = changes.slice(0, MAX_FILES).map(({ path, before, after }) => {
    const was = linesOf(before);
    const is = linesOf(after);
    const added = [...is].filter((line) => !was.has(line)).slice(0, MAX_LINES);
    const removed = [...was].filter((line) => !is.has(line)).slice(0, MAX_LINES);
    return { path: shortDigest(path), added, removed };
  });
  const others = earlier.filter(({ path }) => !fresh.some((file) => file.path === path));
  return [...fresh, ...others].filter(({ added, removed }) => added.length + removed.length > 0).slice(0, MAX_FILES);
}

/** The changed files in which an earlier repair was undone: none of its lines is there, and all that it removed are back. */
export function takenOutAmong(changes: ChangedText[], pushed: PushedFile[]): string[] {
  const takenOut = changes.filter(({ path, before }) => {
    const repair = pushed.find((file) => file.path === shortDigest(path));
    if (!repair) return false;
    const lines = linesOf(before);
    return !repair.added.some((line) => lines.has(line)) && repair.removed.every((line) => lines.has(line));
  });
  return takenOut.map(({ path }) => path);
}
