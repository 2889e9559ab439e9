import type { Language } from '../language.ts';
import { rustEdits } from './edits.ts';

const TAKES_EXPRESSIONS =
  /(?<!macro_rules!\s*)\b((debug_)?assert(_eq|_ne)?|panic|todo|unimplemented|unreachable|bail|format|e?println|include_(str|bytes))!(?=\()/g;

/** The grammar leaves what a macro is given as bare tokens, so the well-known ones are made to read as calls and arrays. */
function prepare(text: string): string {
  return text.replace(TAKES_EXPRESSIONS, '$1_').replace(/(?<![\w:])vec!\[/g, '&mut[');
}

export const languages: Language[] = [
  {
    name: 'Rust',
    files: /\.rs$/,
    grammar: 'tree-sitter-rust/tree-sitter-rust.wasm',
    queries: ['rust/queries.scm'],
    edits: rustEdits,
    builders: /^([A-Z]\w*|new|from|into|to_(string|owned|vec))$/,
    prepare,
  },
];
