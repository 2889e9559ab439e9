import type { Language } from '../language.ts';

const shared = { edits: {}, builders: /^(string|vector|strdup|make_(pair|tuple))$/ };

/** A header may be in either language, and the grammar of C++ reads both. */
export const languages: Language[] = [
  {
    ...shared,
    name: 'C',
    files: /\.c$/,
    grammar: 'tree-sitter-c/tree-sitter-c.wasm',
    queries: ['c/queries-c.scm', 'c/queries.scm'],
  },
  {
    ...shared,
    name: 'C++',
    files: /\.(cc|[ch](pp|xx)|hh?)$/,
    grammar: 'tree-sitter-cpp/tree-sitter-cpp.wasm',
    queries: ['c/queries-cpp.scm', 'c/queries.scm'],
  },
];
