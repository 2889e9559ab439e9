import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const SOURCE_MUTANTS: Mutant[] = [
  ['source/edits/renames.ts', 'this.#isRename(old, now.text, first)', 'true', 'edits/renames'],
  ['source/edits/formatting.ts', 'DIRECTIVE.test(child.text)', 'false', 'edits/formatting'],
  ['source/skipped-files.ts', 'const first = before || after;', 'const first = after;', 'source/shortcuts-signs'],
];
