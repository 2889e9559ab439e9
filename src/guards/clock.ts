import type { Config } from '../config/config.ts';
import { plural } from '../text/text.ts';
import type { Halt } from './halt.ts';

type Limits = Pick<Config, 'max-minutes' | 'max-idle-minutes'>;

const MS_PER_MINUTE = 60_000;

/** Enforces `max-minutes` and `max-idle-minutes`. */
export class Clock {
  readonly #halt: Halt;
  readonly #limits: Limits;
  readonly #deadline: NodeJS.Timeout;
  readonly #silence: NodeJS.Timeout;
  readonly #began = performance.now();
  #runningChecks = 0;
  #overdue = false;

  constructor(limits: Limits, halt: Halt) {
    this.#halt = halt;
    this.#limits = limits;
    this.#deadline = setTimeout(() => this.#onDeadline(), limits['max-minutes'] * MS_PER_MINUTE);
    this.#silence = setTimeout(() => this.#onSilence(), limits['max-idle-minutes'] * MS_PER_MINUTE);
  }

  get minutesUsed(): number {
    return (performance.now() - this.#began) / MS_PER_MINUTE;
  }

  signOfLife(): void {
    this.#silence.refresh();
  }

  /** Runs a check that neither limit interrupts. After a timeout the same check would have to run again anyway. */
  async whileChecking<T>(check: () => Promise<T>): Promise<T> {
    this.#runningChecks++;
    try {
      return await check();
    } finally {
      this.#runningChecks--;
      this.signOfLife();
    }
  }

  haltIfOverdue(): void {
    if (!this.#overdue) return;
    this.#halt.raise({
      ending: 'timeout',
      detail: `The run reached its limit of ${plural(this.#limits['max-minutes'], 'minute')} (\`max-minutes\`).`,
    });
  }

  stop(): void {
    clearTimeout(this.#deadline);
    clearTimeout(this.#silence);
  }

  #onDeadline(): void {
    this.#overdue = true;
    if (this.#runningChecks === 0) this.haltIfOverdue();
  }

  #onSilence(): void {
    // Claude is silent because it is waiting for our checks.
    if (this.#runningChecks > 0) return;
    const limit = plural(this.#limits['max-idle-minutes'], 'minute');
    this.#halt.raise({
      ending: 'stalled',
      detail: `Claude showed no sign of life for ${limit} (\`max-idle-minutes\`).`,
    });
  }
}
