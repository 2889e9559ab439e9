import { type Mutant, off } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const CHECKS_MUTANTS: Mutant[] = [
  ['checks/index.ts', '\n  verify,', '', 'checks/table'],
  ['checks/index.ts', '\n  seal,', '', 'checks/table'],
  ['checks/index.ts', '\n  replay,', '', 'checks/table'],
  ['checks/index.ts', '\n  census,', '', 'checks/table'],
  ['checks/index.ts', '\n  loosening,', '', 'checks/table'],
  ['checks/index.ts', '\n  shortcuts,', '', 'checks/table'],
  ['checks/index.ts', '\n  hollow,', '', 'checks/table'],
  ['checks/index.ts', '\n  holdout,', '', 'checks/table'],
  ['checks/index.ts', '\n  undone,', '', 'checks/table'],
  ['checks/index.ts', '\n  secrets,', '', 'checks/table'],
  ['checks/index.ts', '\n  losses,', '', 'checks/table'],
  ['checks/index.ts', ': expectTests,', ': junit,', 'checks/table'],
  ['checks/index.ts', ': expectFiles,', ': junit,', 'checks/table'],
  ['checks/index.ts', ': expectChanges,', ': junit,', 'checks/table'],
  ['checks/index.ts', ': answer,', ': junit,', 'checks/table'],
  ['checks/index.ts', ': secondOpinion,', ': junit,', 'checks/table'],
  ['checks/outcomes.ts', ' || totals?.stoppedEarly', '', 'checks/table'],
  ['checks/outcomes.ts', 'totals?.allNamed === true', 'true', 'checks/table'],
  ['checks/outcomes.ts', 'without(failingIn(outcome), failingIn(other)).length === 0', 'true', 'checks/table'],
  ...off('checks/plan.ts', 'checks/plan', '!seen.before || seen.before.isRemembered', '!passes(seen) && seen.after?.restoredLeftovers'),
  ['checks/plan.ts', 'if (!before.isRemembered) return false;', 'return false;', 'checks/plan'],
  ['checks/experiments/index.ts', 'await replayChange(seen, run)', 'undefined', 'checks/plan'],
  ...off('checks/experiments/verify-files.ts', 'checks/plan', '!isGreen(seen.before)'),
];
