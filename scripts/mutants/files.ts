import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const FILES_MUTANTS: Mutant[] = [
  ['files/untrusted.ts', 'if (!untrusted.confinesReads)', 'if (true)', 'test/process/untrusted'],
];
