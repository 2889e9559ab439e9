import type { Mutant } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const RUN_MUTANTS: Mutant[] = [
  ['run/report.ts', 'redacted(report, redactor) as Report', 'report', 'run/report'],
  ['run/steps.ts', "ENDING_GROUP[facts.cause.ending] === 'broke'", 'true', 'faults/signals'],
  ['run/recover.ts', 'await swap.undo(process.env);', ';', 'faults/signals'],
];
