import { type Mutant, off } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const GUARDS_MUTANTS: Mutant[] = [
  ...off('guards/guards.ts', 'guards/gate', 'surrender !== undefined', 'this.tries.length >= most'),
  ['guards/guards.ts', 'return isRepeated;', 'return false;', 'guards/gate'],
  ...off('guards/guards.ts', 'guards/limits', 'turns >= most', 'loop.persists'),
  ['guards/guards.ts', "level !== 'warning' && check !== 'junit'", 'false', 'guards/gate'],
  ['guards/guards.ts', 'return why && messages.writeRefusal(why)', 'return undefined', 'guards/gate'],
  ['guards/guards.ts', "!keepsPromise(answer, config['completion-promise'])", 'false', 'guards/goals'],
  ['guards/guards.ts', 'return messages.loopWarning(loop)', 'return undefined', 'guards/limits'],
  ['guards/clock.ts', 'this.#overdue = true', '', 'guards/limits'],
  ['guards/clock.ts', 'if (this.#checks > 0) return', 'return', 'guards/limits'],
  ['guards/clock.ts', 'this.#checks++', '', 'guards/limits'],
  ['guards/answers.ts', 'return endsLine && ', 'return ', 'guards/answers'],
];
