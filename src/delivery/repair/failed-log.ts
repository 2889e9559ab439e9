import { Output } from '../../process/output.ts';
import type { Redactor } from '../../text/redact.ts';
import { messageOf } from '../../text/text.ts';
import type { DeliveryContext } from '../delivery.ts';
import { sentenceOn } from '../failures.ts';
import { withoutInvisible } from '../issue/visible.ts';
import type { FailedStep } from './failed-run.ts';

const TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.]+Z`;
const TIME_AT_LINE_START = new RegExp(`^${TIME} ?`, 'gm');
const ERROR_LINE = new RegExp(String.raw`^(${TIME}) ##\[error\]`, 'gm');
const CLEANUP = '(?:Post job cleanup|Cleaning up orphan processes)';
const CLEANUP_START = new RegExp(`^${TIME} ${CLEANUP}`);
const STEP_START = new RegExp(String.raw`^${TIME} (?:##\[group\]Run |${CLEANUP})`);
const BEFORE_STEP_START = new RegExp(`(?=${STEP_START.source})`, 'm');
/** The API gives a step's times in whole seconds. */
const TIME_PRECISION_MS = 1000;
/** A step that passed can print an error too, and in the same second as one that failed. */
const SPARE_PARTS = 2;

/**
 * The end of what each failed step of one job printed, redacted. Never throws.
 * The client's time limit for a request also ends the download.
 */
export async function readFailedLog(jobId: number, steps: FailedStep[], context: DeliveryContext): Promise<string[]> {
  const { github, redactor, note } = context;
  const log = new JobLog(steps, redactor);
  const lines = new Output(redactor, undefined, (block) => log.take(block));
  try {
    // `fetch` drops the token when it follows the redirect to another host.
    const query = { ...github.at, job_id: jobId, request: { parseSuccessResponseBody: false } };
    const { data } = await github.api.rest.actions.downloadJobLogsForWorkflowRun(query);
    const decoder = new TextDecoder();
    for await (const chunk of data as AsyncIterable<Uint8Array>) lines.push(decoder.decode(chunk, { stream: true }));
    lines.end();
    log.endPart();
    return log.failures.length > 0 ? log.failures : [log.lastStep].filter(Boolean);
  } catch (error) {
    const advice = 'Claude is told which step failed, but may lack its output';
    note(`${sentenceOn(['A log of the failed run of CI could not be read to its end', advice], messageOf(error))}.`);
    return log.failures;
  }
}

/** Splits a job's log into the parts that its steps printed, and keeps the ends of those that failed. */
class JobLog {
  readonly failures: string[] = [];
  /** The end of the last step before the cleanup, for a job that ended without an error line. */
  lastStep = '';
  readonly #steps: FailedStep[];
  readonly #redactor: Redactor;
  #part: Output;
  #hasFailed = false;
  #isCleanup = false;

  constructor(steps: FailedStep[], redactor: Redactor) {
    this.#steps = steps;
    this.#redactor = redactor;
    this.#part = new Output(redactor);
  }

  take(block: string): void {
    for (const text of withoutInvisible(block).split(BEFORE_STEP_START)) {
      if (STEP_START.test(text)) {
        this.endPart();
        this.#isCleanup = CLEANUP_START.test(text);
      }
      this.#hasFailed ||= [...text.matchAll(ERROR_LINE)].some(([, time = '']) => this.#isInFailedStep(time));
      this.#part.push(text.replace(TIME_AT_LINE_START, ''));
    }
  }

  endPart(): void {
    const text = this.#part.end();
    if (this.#hasFailed) this.failures.push(text);
    if (this.failures.length > this.#steps.length + SPARE_PARTS) this.failures.shift();
    if (!this.#isCleanup) this.lastStep = text;
    this.#part = new Output(this.#redactor);
    this.#hasFailed = false;
  }

  /** A step with `continue-on-error` prints the same error line as one that failed the job. */
  #isInFailedStep(time: string): boolean {
    const at = Date.parse(time);
    return this.#steps.some(
      ({ startedAt = -Infinity, endedAt = Infinity }) => startedAt <= at && at < endedAt + TIME_PRECISION_MS,
    );
  }
}
