import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND_LOGS } from '../../model/stored-files.ts';
import type { Setup } from '../../run/setup.ts';
import { judge, runClaude, untouched } from '../../run/steps.ts';
import { quote } from '../../text/text.ts';
import { type Facts, verdictOf } from '../../verdict/verdict.ts';
import { stageOf } from './description.ts';
import { MAX_PAID_RUNS, type Memory, paidRuns } from './memory.ts';
import { restore } from './restore.ts';
import type { Start } from './start.ts';

/**
 * `held`: the branch is left alone. `waiting`: its finished work still holds. `exhausted`: no paid run is left.
 * `worked`: as any other run.
 */
export type Course = 'held' | 'waiting' | 'exhausted' | 'worked';

/** Puts the branch's work into the workspace, and starts Claude only where that could change the outcome. */
export async function resume(setup: Setup, start: Start): Promise<{ course: Course; facts: Facts }> {
  const { config, context, startsGreen } = setup;
  if (start.hold) return { course: 'held', facts: untouched(setup) };
  if (startsGreen && config['skip-if-green']) return { course: 'worked', facts: untouched(setup) };

  const { memory } = start.earlier ?? {};
  const own = memory?.task === start.task ? memory : undefined;
  const options = { opinion: own?.opinion };
  const isExhausted = paidRuns(memory, start.task, start.checkout.commit) >= MAX_PAID_RUNS;
  // Unfinished work cannot be green without Claude, and judging it could cost a second opinion.
  if (isExhausted && !own?.last.finished) return { course: 'exhausted', facts: untouched(setup) };

  const isRestored = await restore(setup, start);
  const judged = isRestored && own?.last.finished ? await judgeAgain(setup, options) : undefined;
  if (judged?.changes?.length && stageOf({ ...judged, verdict: verdictOf(judged, config) }) !== 'unfinished') {
    context.note(`The finished work on ${quote(start.branch)} was judged again, so Claude was not started.`);
    return { course: 'waiting', facts: judged };
  }
  if (isExhausted) return { course: 'exhausted', facts: judged ?? untouched(setup) };

  context.cancel.throwIfAborted();
  // Claude is not to see the output of `holdout`.
  rmSync(join(context.folder, COMMAND_LOGS.holdout), { force: true });
  if (isRestored) context.note(`Claude went on from the work on ${quote(start.branch)}.`);
  const work = await runClaude(setup, memory && noteOn(memory, Boolean(own), isRestored));
  return { course: 'worked', facts: await judge(setup, work, options) };
}

/** A finished run has given its answer to `json-schema`. That is not kept, so it is neither missed nor counted. */
async function judgeAgain(setup: Setup, options: Parameters<typeof judge>[2]): Promise<Facts> {
  if (!setup.config['json-schema']) return judge(setup, undefined, options);
  const claude = { turns: 0, toolCalls: 0, structuredOutput: {}, denials: [], refusals: [], tries: [] };
  const facts = await judge(setup, { cause: untouched(setup).cause, claude }, options);
  return { ...facts, claude: undefined, checked: facts.checked.filter((check) => check !== 'json-schema') };
}

/** For Claude. It leaves out the verdict's reason, which may tell of `holdout`. */
function noteOn({ last }: Memory, isSameTask: boolean, isRestored: boolean): string {
  const ended = `An earlier run worked on ${isSameTask ? 'this' : 'a different'} task. Its verdict was "${last.verdict}" and its ending "${last.ending}": ${last.detail}`;
  if (!isRestored) return `${ended}\nThe workspace holds none of its work.`;
  const stale = last.finished && isSameTask ? ' They no longer pass the checks.' : '';
  return `${ended}\nIts changes are in the workspace, uncommitted, and count as yours.${stale} Read them with \`git status\` and \`git diff\`, and go on from there.`;
}
