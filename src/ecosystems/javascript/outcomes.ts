import { count } from '../output-format.ts';

/** vitest and jest print how many tests or files there are, beside the outcomes of those that they reached. */
export function hasUnreached(outcomes: string, total: string): boolean {
  return count(outcomes, 'passed', 'failed', 'skipped', 'todo', 'expected fail') < Number(total);
}
