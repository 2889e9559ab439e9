import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const PROTECTION_MUTANTS: Mutant[] = [
  ['protection/reach/reach.ts', '!this.isComplete || this.texts', 'this.texts', 'protection/configuration'],
  ['protection/reach/makefile.ts', ' || RUNS_WHEN_READ.test(rest)', '', 'protection/makefile'],
];
