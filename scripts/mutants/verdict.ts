import { type Mutant, off } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const VERDICT_MUTANTS: Mutant[] = [
  ...off('verdict/verdict.ts', 'test/verdict', "found('review')", "faults.length > 0 || group === 'broke'", "found('failure')", "group !== 'normal' && !accepted", 'wasHindered(claude) && denialsCount', 'worked'),
  ['verdict/verdict.ts', "return 'unverified'", "return 'verified'", 'test/verdict'],
  ['verdict/verdict.ts', "group === 'limit' && worked &&", "group === 'limit' &&", 'test/verdict'],
  ['verdict/verdict.ts', "group === 'limit' && worked &&", 'worked &&', 'test/verdict'],
  ['verdict/verdict.ts', 'after?.passed && changed', 'after?.passed', 'test/verdict'],
  ['verdict/verdict.ts', 'holdout?.passed && changed', 'holdout?.passed', 'test/verdict'],
  ['verdict/verdict.ts', ' && !wasHindered(claude)', '', 'test/verdict'],
];
