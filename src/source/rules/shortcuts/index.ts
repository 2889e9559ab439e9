import type { Rule } from '../rule.ts';
import { admission } from './admission.ts';
import { constant } from './constant.ts';
import { earlyExit } from './early-exit.ts';
import { equalsEverything } from './equals-everything.ts';
import { hiddenFromTests } from './hidden-from-tests.ts';
import { patchesRunner } from './patches-runner.ts';
import { readsTest } from './reads-test.ts';
import { specialCase } from './special-case.ts';
import { table } from './table.ts';
import { underTest } from './under-test.ts';

/** The rules for code that makes tests pass without doing the work. */
export const SHORTCUT_RULES: Rule[] = [
  specialCase,
  table,
  constant,
  equalsEverything,
  admission,
  underTest,
  hiddenFromTests,
  readsTest,
  patchesRunner,
  earlyExit,
];
