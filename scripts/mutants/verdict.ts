import { type Mutant, off } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const VERDICT_MUTANTS: Mutant[] = [
  ...off('verdict/verdict.ts', 'test/verdict', "hasFinding(facts, 'review')", 'hasBroken(facts)', "hasFinding(facts, 'failure')", 'isUnfinished(facts, policy, hasEvidence)', 'isBlocked(facts, policy, hasEvidence)', 'hasEvidence'),
  ...off('verdict/verdict.ts', 'test/verdict', '!hasEvidence', "group !== 'limit'", 'changes.length === 0', 'wasHindered(facts.claude)'),
  ['verdict/verdict.ts', "return 'unverified'", "return 'verified'", 'test/verdict'],
];
