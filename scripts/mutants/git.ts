import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const GIT_MUTANTS: Mutant[] = [
  ['git/git.ts', "'core.hooksPath=/dev/null',", '', 'test/process/untrusted'],
  ['git/git.ts', ', ...off]', ']', 'test/process/untrusted'],
  ['git/git.ts', 'this.with(pinned(this.cwd, this.#env))', 'this', 'test/process/untrusted'],
];
