// Where the parser's files lie. The bundler rewrites both folders, because this module moves into dist/.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';

export const RUNTIME = 'web-tree-sitter/web-tree-sitter.wasm';

export function bundledName(wasm: string): string {
  return `grammars/${basename(wasm)}.gz`;
}

/** Reads the bundle's copy of a package's `.wasm` file. */
export function readWasm(wasm: string): Uint8Array<ArrayBuffer> {
  const url = new URL(`../../../dist/${bundledName(wasm)}`, import.meta.url);
  return gunzipSync(readFileSync(url)) as Uint8Array<ArrayBuffer>;
}

/** Reads a `.scm` file, by its path inside `src/ecosystems`. */
export function readQueries(file: string): string {
  return readFileSync(new URL(`../../ecosystems/${file}`, import.meta.url), 'utf8');
}
