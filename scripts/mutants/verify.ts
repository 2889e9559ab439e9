import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const VERIFY_MUTANTS: Mutant[] = [
  ['verify/gathering.ts', 'await readSeals(changes, given)', '[]', 'checks/seals'],
  ['verify/gathering.ts', 'await readRewrites(changes, usualWrites, given)', '[]', 'checks/seals'],
  ['verify/gathering.ts', 'leaksIn(changes, given)', '[]', 'run/secrets'],
  ['verify/gatherer.ts', 'await supervisor.strays.end();', '', 'process/strays'],
  ['verify/gatherer.ts', '!this.#hasNewWork && ', '', 'checks/evidence'],
  ['verify/test-changes.ts', '= limitsCoverage(given)', '= true', 'verify/experiment'],
  ['verify/compiled-tests.ts', 'copies.push(path)', 'continue', 'verify/experiment'],
];
