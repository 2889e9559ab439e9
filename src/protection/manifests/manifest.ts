import { asObject, type JsonObject } from '../../text/json.ts';
import { squeeze } from '../../text/text.ts';
import type { Reach } from '../reach/reach.ts';

/** Where a manifest stands in the project. */
export interface Usage {
  path: string;
  /** What it held at the start. */
  first: string;
  reach: Reach;
  /** What another file of the repository holds now. Undefined if there is none. */
  read(path: string): string | undefined;
}

/** Picks the test-related part of a manifest. Absent keys are left out, so that no manifest equals one without any. */
export type Reader = (text: string, usage: Usage) => JsonObject | Promise<JsonObject>;

/** A file that is compared key by key. */
export interface Manifest {
  files: string[];
  /** The keys that are sealed, in words. */
  sealed: string;
  read: Reader;
  /** Whether a key can bear on `verify`. Without this, all can. */
  bears?(key: string, usage: Usage): boolean;
  /** One that is added away from where `verify` runs starts a new package. Its `files` are plain names. */
  startsPackage?: true;
}

export const pick = (from: JsonObject, names: Iterable<string>, prefix = ''): JsonObject =>
  Object.fromEntries([...names].flatMap((name) => (Object.hasOwn(from, name) ? [[prefix + name, from[name]]] : [])));

export const prefixed = (from: unknown, prefix: string): JsonObject =>
  pick(asObject(from), Object.keys(asObject(from)), prefix);

export const parseJson = (text: string): JsonObject => asObject(JSON.parse(text || '{}'));
export const parseToml = async (text: string): Promise<JsonObject> => (await import('smol-toml')).parse(text);

/** The text of each key of an INI or YAML file, by `section.key`. An indented line belongs to the key above it. */
export function keysByLine(text: string): Record<string, string> {
  const found = new Map<string, string>();
  let [section, key, indent] = ['', '', 0];
  for (const line of text.split(/\r\n?|\n/)) {
    if (/^\s*([#;]|$)/.test(line)) continue;
    const header = /^\s*\[([^\]]+)\]\s*([#;].*)?$/.exec(line)?.[1];
    const depth = line.search(/\S/);
    if (key === '' || (depth <= indent && !/^\s*- /.test(line))) {
      section = header === undefined ? section : `${header.trim()}.`;
      key = header === undefined ? (/^\s*(\S[^=:\s]*)/.exec(line)?.[1] ?? '') : '';
      indent = depth;
    }
    if (key !== '') found.set(section + key, `${found.get(section + key) ?? ''}${squeeze(line)}\n`);
  }
  return Object.fromEntries(found);
}

/** For configuration that is code: each match of `start`, to the brace that closes it if it opens one. */
export function blocks(start: RegExp): Reader {
  return (text) => {
    const found: string[] = [];
    let end = 0;
    for (const { index, 0: opening } of text.matchAll(start)) {
      if (index < end) continue;
      end = index + opening.length;
      for (let depth = Number(opening.endsWith('{')); depth > 0 && end < text.length; end++)
        depth += Number(text[end] === '{') - Number(text[end] === '}');
      found.push(squeeze(text.slice(index, end)));
    }
    return found.length > 0 ? { test: found } : {};
  };
}
