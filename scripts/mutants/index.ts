import { JUDGE_MUTANTS } from './judge.ts';
import type { Mutant } from './mutant.ts';
import { SANDBOX_MUTANTS } from './sandbox.ts';
import { SESSION_MUTANTS } from './session.ts';

export const MUTANTS: Mutant[] = [...JUDGE_MUTANTS, ...SESSION_MUTANTS, ...SANDBOX_MUTANTS];
