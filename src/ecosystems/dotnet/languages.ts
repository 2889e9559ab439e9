import type { Language } from '../language.ts';

export const languages: Language[] = [
  {
    name: 'C#',
    files: /\.cs$/,
    grammar: 'tree-sitter-c-sharp/tree-sitter-c_sharp.wasm',
    queries: ['dotnet/queries.scm'],
    edits: {},
    builders: /^(FromResult|To(String|List|Array))$/,
  },
];
