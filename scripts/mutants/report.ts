import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const REPORT_MUTANTS: Mutant[] = [
  ['report/terminal.ts', ".replaceAll('##[', '## [')", '', 'run/secrets'],
];
