import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const PROCESS_MUTANTS: Mutant[] = [
  ['process/script.ts', 'minutes * 60_000', '600_000', 'guards/limits'],
  ['process/environment.ts', 'RUNNER_ONLY.test(name)', 'false', 'run/secrets'],
  ['process/programs.ts', 'isAbsolute(path) && !isUntrusted(path)', 'true', 'test/process/untrusted'],
];
