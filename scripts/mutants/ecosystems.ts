import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const ECOSYSTEMS_MUTANTS: Mutant[] = [
  ['ecosystems/javascript/installed.ts', 'lists.askFor(name, version)', 'version', 'protection/packages'],
  ['ecosystems/tally.ts', 'other.#unfinishedRuns > 0', 'false', 'results/totals.test'],
];
