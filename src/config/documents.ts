import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isObject, type JsonObject, tryParse } from '../text/json.ts';
import { quote } from '../text/text.ts';

/** Half of the 10 MB that the CLI accepts on standard input, because escaping the text as JSON makes it longer. */
const MAX_FILE_BYTES = 5_000_000;
const MAX_DEPTH = 100;

/** Gives the same text whatever line endings, byte order mark or outer spaces an editor saved it with. */
export function tidy(text: string): string {
  return text.replace(/\r\n?/g, '\n').trim();
}

export function readText(path: string, cwd: string): string {
  const file = resolve(cwd, path);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no file at ${quote(file)}. Paths start at \`working-directory\`.`);
  if (stats.size > MAX_FILE_BYTES) throw new Error(`Keep the file under ${MAX_FILE_BYTES} bytes.`);
  const content = readFileSync(file);
  try {
    return tidy(new TextDecoder('utf-8', { fatal: true }).decode(content));
  } catch {
    throw new Error('Save the file as UTF-8.');
  }
}

/** Reads an object that is given as JSON or as the path of a JSON file. */
export function readObject(value: string, cwd: string): JsonObject {
  const looksLikeJson = /^[{["]/.test(value);
  const parsed = tryParse(looksLikeJson ? value : readText(value, cwd));
  if (!isObject(parsed))
    throw new Error('Give one JSON object, with double quotes and no comments or trailing commas.');
  if (isTooDeep(parsed, 1)) throw new Error(`The JSON may be at most ${MAX_DEPTH} levels deep.`);
  return parsed;
}

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}
