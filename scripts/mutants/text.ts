import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const TEXT_MUTANTS: Mutant[] = [
  ['text/redact.ts', 'return this.#any.test(text)', 'return false', 'run/secrets'],
];
