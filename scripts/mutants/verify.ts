import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const VERIFY_MUTANTS: Mutant[] = [
  ['verify/gatherer.ts', 'await readSeals(beforeRun, given)', '[]', 'checks/seals'],
  ['verify/gatherer.ts', 'await readRewrites(changes, runs.usual, given)', '[]', 'checks/seals'],
  ['verify/gatherer.ts', 'leaksIn(changes, given)', '[]', 'run/secrets'],
  ['verify/gatherer.ts', 'await supervisor.strays.end();', '', 'process/strays'],
  ['verify/gatherer.ts', '!(await workspace.noteWork()) &&', '(await workspace.noteWork(), true) &&', 'checks/evidence'],
  ['verify/test-changes.ts', ' && limitsCoverage(given)', '', 'verify/experiment'],
  ['verify/compiled-tests.ts', 'return isIgnored &&', 'return false &&', 'verify/experiment'],
];
