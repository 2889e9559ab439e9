import type { Language } from '../language.ts';
import { pythonEdits } from './edits.ts';

export const languages: Language[] = [
  {
    name: 'Python',
    files: /\.py[iw]?$/,
    grammar: 'tree-sitter-python/tree-sitter-python.wasm',
    queries: ['python/queries.scm'],
    edits: pythonEdits,
    builders: /^([A-Z]\w*|list|tuple|(frozen)?set|dict|array|approx|str|int|float)$/,
  },
];
