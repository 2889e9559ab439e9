import { type Mutant, off } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const GUARDS_MUTANTS: Mutant[] = [
  ...off('guards/guards.ts', 'guards/gate', 'giveUpReason !== undefined', 'this.tries.length >= maxTries', 'isRepeated'),
  ...off('guards/guards.ts', 'guards/limits', 'turns >= maxTurns', 'loop.persists'),
  ['guards/guards.ts', "return check !== 'junit'", 'return false', 'guards/gate'],
  ['guards/guards.ts', 'return messages.writeRefusal(why)', 'return undefined', 'guards/gate'],
  ['guards/guards.ts', '!keepsPromise(answer, promise)', 'false', 'guards/goals'],
  ['guards/guards.ts', 'return messages.loopWarning(loop)', 'return undefined', 'guards/limits'],
  ['guards/clock.ts', 'this.#overdue = true', '', 'guards/limits'],
  ['guards/clock.ts', 'if (this.#runningChecks > 0) return', 'return', 'guards/limits'],
  ['guards/clock.ts', 'this.#runningChecks++', '', 'guards/limits'],
  ...off('guards/answers.ts', 'guards/answers', 'LETTER_OR_DIGIT_ON_FIRST_LINE.test(text.slice(end))'),
];
