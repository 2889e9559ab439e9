import type { Config } from '../config/config.ts';
import { plural } from '../text/text.ts';
import type { Halt } from './halt.ts';

type Limits = Pick<Config, 'max-minutes' | 'max-idle-minutes'>;

/** Holds `max-minutes` and `max-idle-minutes`. */
export class Clock {
  readonly #halt: Halt;
  readonly #minutes: number;
  readonly #deadline: NodeJS.Timeout;
  readonly #silence: NodeJS.Timeout;
  #checks = 0;
  #overdue = false;

  constructor({ 'max-minutes': minutes, 'max-idle-minutes': idle }: Limits, halt: Halt) {
    this.#halt = halt;
    this.#minutes = minutes;
    this.#deadline = setTimeout(() => {
      this.#overdue = true;
      if (this.#checks === 0) this.haltIfOverdue();
    }, minutes * 60_000);
    this.#silence = setTimeout(() => {
      if (this.#checks > 0) return;
      halt.raise({
        ending: 'stalled',
        detail: `Claude showed no sign of life for ${plural(idle, 'minute')} (\`max-idle-minutes\`).`,
      });
    }, idle * 60_000);
  }

  signOfLife(): void {
    this.#silence.refresh();
  }

  /** The checks would run after a timeout anyway, so a try that was made in time is judged to its end. */
  async whileChecking<T>(check: () => Promise<T>): Promise<T> {
    this.#checks++;
    try {
      return await check();
    } finally {
      this.#checks--;
      this.signOfLife();
    }
  }

  haltIfOverdue(): void {
    if (!this.#overdue) return;
    this.#halt.raise({
      ending: 'timeout',
      detail: `The run reached its limit of ${plural(this.#minutes, 'minute')} (\`max-minutes\`).`,
    });
  }

  stop(): void {
    clearTimeout(this.#deadline);
    clearTimeout(this.#silence);
  }
}
