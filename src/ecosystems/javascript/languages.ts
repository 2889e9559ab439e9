import type { Language } from '../language.ts';
import { javascriptEdits } from './edits.ts';

const shared = {
  edits: javascriptEdits,
  builders: /^(of|from|stringify|resolve|freeze|toString|String|Number|BigInt)$/,
};

/** TSX has a grammar of its own, because `<T>x` is an element there and a cast in TypeScript. */
export const languages: Language[] = [
  {
    ...shared,
    name: 'JavaScript',
    files: /\.([cm]?js|jsx)$/,
    grammar: 'tree-sitter-javascript/tree-sitter-javascript.wasm',
    queries: ['javascript/queries-javascript.scm', 'javascript/queries.scm'],
  },
  {
    ...shared,
    name: 'TypeScript',
    files: /\.[cm]?ts$/,
    grammar: 'tree-sitter-typescript/tree-sitter-typescript.wasm',
    queries: ['javascript/queries-angle-casts.scm', 'javascript/queries-typescript.scm', 'javascript/queries.scm'],
  },
  {
    ...shared,
    name: 'TSX',
    files: /\.tsx$/,
    grammar: 'tree-sitter-typescript/tree-sitter-tsx.wasm',
    queries: ['javascript/queries-typescript.scm', 'javascript/queries.scm'],
  },
];
