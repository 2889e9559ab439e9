import type { Language } from '../language.ts';

export const languages: Language[] = [
  {
    name: 'Go',
    files: /\.go$/,
    grammar: 'tree-sitter-go/tree-sitter-go.wasm',
    queries: ['go/queries.scm'],
    edits: {},
    builders: /^(string|byte|rune|u?int\d*|float\d+)$/,
  },
];
