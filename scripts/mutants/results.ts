import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const RESULTS_MUTANTS: Mutant[] = [
  ['results/junit.ts', 'skip || outcomes.some((word) => NOT_RUN.test(word))', 'skip', 'results/junit.test'],
];
