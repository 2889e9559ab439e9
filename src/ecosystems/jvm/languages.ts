import type { Language } from '../language.ts';

export const languages: Language[] = [
  {
    name: 'Java',
    files: /\.java$/,
    grammar: 'tree-sitter-java/tree-sitter-java.wasm',
    queries: ['jvm/queries-java.scm'],
    edits: {},
    builders: /^(of|ofEntries|entry|valueOf|asList|singleton(List)?|toString)$/,
  },
  {
    name: 'Kotlin',
    files: /\.kts?$/,
    grammar: '@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm',
    queries: ['jvm/queries-kotlin.scm'],
    edits: {},
    builders: /^([A-Z]\w*|of|(?!(last)?[iI]ndexOf|m(ax|in)Of)\w+Of|toString)$/,
  },
];
