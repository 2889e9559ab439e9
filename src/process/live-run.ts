import type { LiveOutput } from '../model/live-output.ts';
import type { Redactor } from '../text/redact.ts';
import { clip, plain } from '../text/text.ts';
import { WrappedSecrets } from '../text/wrapped-secrets.ts';

/** In characters. It limits what one run shows, and what may wait in memory for a slow reader. */
const MAX_SHOWN = 16_000_000;
const MAX_LINE = 10_000;
const TAIL_LENGTH = 50_000;
const MARGIN_LENGTH = 3;
/** Characters without width, which could stand unseen inside a secret or a workflow command. */
const WITHOUT_WIDTH = /\p{Cf}/gu;

/** Shows the output of one run as it comes. Past the limit it shows only the end, and never makes the command wait. */
export class LiveRun {
  readonly #output: LiveOutput;
  readonly #redactor: Redactor;
  readonly #wrapped: WrappedSecrets;
  #shown = 0;
  /** Why the output is no longer shown, as a clause. */
  #whyCut: string | undefined;
  #unshown = 0;
  #tail = '';

  constructor(title: string, output: LiveOutput, redactor: Redactor) {
    this.#output = output;
    this.#redactor = redactor;
    this.#wrapped = new WrappedSecrets(redactor.values);
    output.open(title);
  }

  /** Takes whole lines, before they are redacted. */
  push(block: string): void {
    if (block === '') return;
    if (this.#whyCut) {
      this.#unshown += block.length;
      this.#tail = (this.#tail + block).slice(-TAIL_LENGTH);
      return;
    }
    this.#show(this.#wrapped.push(readable(block)));
    this.#cutIfOverLimit();
  }

  /** `logName` is the file that holds more of the output. */
  end(logName: string): void {
    if (this.#whyCut) this.#showTail(logName);
    else this.#show(this.#wrapped.end());
    this.#output.close();
  }

  #cutIfOverLimit(): void {
    if (this.#shown > MAX_SHOWN) this.#whyCut = `it is longer than ${MAX_SHOWN / 1e6} million characters`;
    else if (this.#output.backlog() > MAX_SHOWN) this.#whyCut = 'it comes faster than it is read';
    if (this.#whyCut) this.#output.write([`[The output is cut here, since ${this.#whyCut}. The run goes on.]`]);
  }

  #showTail(logName: string): void {
    const isWhole = this.#unshown === this.#tail.length;
    // The first line of a shortened tail may start in the middle of a secret.
    const tail = isWhole ? this.#tail : this.#tail.replace(/^[^\n]*\n?/, '');
    const leftOut = this.#unshown - tail.length;
    this.#output.write([`[${leftOut} characters are left out. ${logName} has more. The end follows.]`]);
    this.#show(this.#wrapped.push(readable(tail)) + this.#wrapped.end());
  }

  #show(text: string): void {
    if (text === '') return;
    const lines = this.#redactor.text(text).replace(/\n$/, '').split('\n');
    this.#shown += text.length + lines.length * MARGIN_LENGTH;
    this.#output.write(lines.map((line) => clip(line, MAX_LINE)));
  }
}

/** Do this before redacting, since a removed character can join two halves of a secret. */
function readable(text: string): string {
  return plain(text).replace(WITHOUT_WIDTH, '');
}
