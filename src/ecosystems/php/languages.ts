import type { Language } from '../language.ts';
import { phpEdits } from './edits.ts';

export const languages: Language[] = [
  {
    name: 'PHP',
    files: /\.php$/,
    grammar: 'tree-sitter-php/tree-sitter-php.wasm',
    queries: ['php/queries.scm'],
    edits: phpEdits,
    builders: /^(of|from)$/,
  },
];
