import type { Language } from '../language.ts';
import { rubyEdits } from './edits.ts';

export const languages: Language[] = [
  {
    name: 'Ruby',
    files: /\.(rb|rake)$/,
    grammar: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
    queries: ['ruby/queries.scm'],
    edits: rubyEdits,
    builders: /^(new|freeze|dup|to_[sa])$/,
  },
];
