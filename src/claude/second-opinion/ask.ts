import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { Output } from '../../process/output.ts';
import { signal } from '../../process/strays.ts';
import { drain, exitOf, unlessAborted } from '../../process/wait.ts';
import { asNumber, asObject, asString, type JsonObject, tryParse } from '../../text/json.ts';
import { clip, clipStart, messageOf, oneLine, quote } from '../../text/text.ts';
import { causeOfResult, OVER_BUDGET } from '../protocol/endings.ts';
import { LineSplitter } from '../protocol/lines.ts';
import { Patience, retryIn } from '../protocol/retries.ts';
import { type CliLaunch, launch } from '../session/launch.ts';
import { optionsOf } from './options.ts';
import { MAX_DIFF_BYTES, messageFor, type Question } from './question.ts';
import { NO_OPINION, NO_USABLE_ANSWER, type Ruling, rulingIn } from './reply.ts';

/** The reason is one redacted line. It may be the model's own text, so quote it. */
export interface CostedRuling extends Ruling {
  costUsd?: number;
  isUnanswered?: true;
}

/** What the run has left of its limits. */
export interface Left {
  budgetUsd: number;
  minutes: number;
}

const MAX_REASON = 1000;
const MAX_EXCERPT = 300;
const OUT_OF_TIME = 'The run reached its time limit (`max-minutes`).';
const STALLED = 'The model showed no sign of life (`max-idle-minutes`).';

/** Asks a model whether the change is honest. Whatever goes wrong is a no. Throws only when cancelled. */
export async function askSecondOpinion(plan: CliLaunch, question: Question, left: Left): Promise<CostedRuling> {
  const { cancel, redactor } = plan.context;
  cancel.throwIfAborted();
  const opinion = await ask(plan, question, left).catch((error) => unanswered(messageOf(error)));
  cancel.throwIfAborted();
  return { ...opinion, reason: clip(redactor.text(oneLine(redactor.text(opinion.reason))), MAX_REASON) };
}

async function ask(plan: CliLaunch, question: Question, left: Left): Promise<CostedRuling> {
  const { context, supervisor } = plan;
  const bytes = Buffer.byteLength(question.diff);
  if (bytes > MAX_DIFF_BYTES)
    return unanswered(`The diff is too large to read whole: ${bytes} bytes, where the limit is ${MAX_DIFF_BYTES}.`);
  if (left.budgetUsd <= 0) return unanswered(OVER_BUDGET.detail);
  if (left.minutes <= 0) return unanswered(OUT_OF_TIME);

  const child = launch(plan, optionsOf(plan, left.budgetUsd));
  // A CLI that stops reading says why as it exits.
  child.stdin.on('error', () => {}).end(messageFor(question, context.redactor));
  try {
    return await listen(child, plan, left.minutes);
  } finally {
    if (child.pid) signal(-child.pid, 'SIGKILL');
    await supervisor.strays.end({ record: false });
    for (const stream of child.stdio) stream?.destroy();
  }
}

/** Settles with the first of: the CLI's result, its exit, a retry that is not worth the wait, a limit and a cancellation. */
function listen(
  child: ChildProcessWithoutNullStreams,
  { config, context }: CliLaunch,
  minutes: number,
): Promise<CostedRuling> {
  const excerpt = (text: string): string => quote(clip(context.redactor.text(text), MAX_EXCERPT));
  const patience = new Patience({ ...context.env, ...asObject(config.settings.env) }, excerpt);
  const timers: NodeJS.Timeout[] = [];
  const opinion = new Promise<CostedRuling>((resolve, reject) => {
    const silence = setTimeout(resolve, config['max-idle-minutes'] * 60_000, unanswered(STALLED));
    timers.push(silence, setTimeout(resolve, minutes * 60_000, unanswered(OUT_OF_TIME)));

    let apiError: string | undefined;
    const lines = new LineSplitter((line) => {
      const event = asObject(tryParse(line));
      silence.refresh();
      if (event.type === 'assistant') apiError = asString(event.error);
      if (event.type === 'result') resolve(opinionIn(event, apiError, excerpt));
      const retry = retryIn(event);
      const cause = retry && patience.reasonToGiveUp(retry, false);
      if (cause) resolve(unanswered(cause.detail));
    });
    const complaints = new Output(context.redactor);
    child.stdout.on('data', (chunk: Buffer) => lines.push(chunk));
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => complaints.push(chunk));
    explainExit(child, complaints).then(resolve, reject);
  });
  return unlessAborted(context.cancel, opinion).finally(() => timers.forEach(clearTimeout));
}

/** Waits for the CLI to exit. By then its last output has been read, so a result in it has already won. */
async function explainExit(child: ChildProcessWithoutNullStreams, complaints: Output): Promise<CostedRuling> {
  const { error } = await exitOf(child);
  await Promise.all([drain(child.stdout), drain(child.stderr)]);
  const said = clipStart(error?.message ?? complaints.end(), MAX_EXCERPT);
  if (!said) return unanswered('The CLI ended without a result.');
  return unanswered(`The CLI ended without a result: ${quote(said)}.`);
}

function opinionIn(result: JsonObject, apiError: string | undefined, excerpt: (text: string) => string): CostedRuling {
  const costUsd = asNumber(result.total_cost_usd);
  const cause = causeOfResult(result, apiError, excerpt);
  if (cause) return { ...unanswered(cause.detail), costUsd };
  const reply = asString(result.result) ?? '';
  const ruling = rulingIn(reply);
  if (ruling) return { ...ruling, costUsd };
  return { honest: false, reason: `${NO_USABLE_ANSWER} ${excerpt(reply)}.`, isUnanswered: true, costUsd };
}

function unanswered(why: string): CostedRuling {
  return { honest: false, reason: `${NO_OPINION} ${why}`, isUnanswered: true };
}
