// The pass of a run on a branch: it carries out `decideStart`.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Outcome } from '../../checks/observations.ts';
import type { Withheld } from '../../model/report.ts';
import { COMMAND_LOGS } from '../../model/stored-files.ts';
import type { Setup } from '../../run/setup.ts';
import { checkWork, untouched } from '../../run/steps.ts';
import { quote } from '../../text/text.ts';
import { type Facts, verdictOf } from '../../verdict/verdict.ts';
import { hasWork } from '../commit.ts';
import type { Pass } from '../delivery.ts';
import { stageOf } from '../description.ts';
import { held, paidPass, refuseUncounted, withhold } from '../paid.ts';
import { pullRequestAt } from '../pull-requests.ts';
import { isPushFailure, push } from '../push.ts';
import { allSettled } from '../settled.ts';
import { titleRequest } from '../title-request.ts';
import { triedAlone } from '../uncommitted.ts';
import { vetRules } from '../vet.ts';
import { decideStart, takenByAnotherRun } from './decide-start.ts';
import { digestOfChecks, digestOfFailures } from './digests.ts';
import type { BranchJob, BranchProgress } from './job.ts';
import { memoryMove, type StoredMemory } from './memory.ts';
import { memoryWhileRunning } from './remember.ts';
import { restore } from './restore.ts';
import { startOfTests } from './start-of-tests.ts';
import { waitingWork } from './state.ts';

/** After Claude, a run may need `verify`, two experiments and `holdout`. */
const RUNS_AFTER_CLAUDE = 4;

/** Puts the branch's work into the workspace, and starts Claude only where that could change the outcome. */
export async function resume(setup: Setup, job: BranchJob): Promise<Pass<BranchProgress>> {
  const { state, task, context } = job;
  const tests = startOfTests(setup.gatherer.before);
  const free = (found: Facts): Pass<BranchProgress> => ({ facts: found, progress: { tests } });
  const isSkipped = setup.startsGreen && setup.config['skip-if-green'];
  const decision = decideStart(state, task, { ...context.event, now: Date.now(), isSkipped, failing: tests.failing });
  if (decision.action === 'withhold') return free(withhold(setup, decision.withheld));
  if (decision.action === 'skip') return free(untouched(setup));

  const isRestored = await restore(setup, job);
  if (decision.action === 'judge-again') {
    const judged = isRestored ? await judgeAgain(setup, job) : untouched(setup);
    if (stillHolds(judged, setup)) {
      setup.context.note(`The finished work on ${quote(state.name)} was judged again, so Claude was not started.`);
      return free(await triedAlone(judged, setup, context));
    }
    if (decision.exhausted) return free({ ...judged, withheld: decision.exhausted });
  }

  setup.context.cancel.throwIfAborted();
  // Claude is not to see the output of `holdout`.
  rmSync(join(context.folder, COMMAND_LOGS.holdout), { force: true });
  const notes = [await titleRequest(context, job.rules), noteOnEarlierRun(job, isRestored)];
  const claimed = await claim(job).catch(refuseUncounted);
  if ('kind' in claimed) return free(withhold(setup, claimed));
  if (isRestored) setup.context.note(`Claude went on from the work on ${quote(state.name)}.`);
  const work = waitingWork(state);
  const known = { opinion: work?.task === task.digest ? work.opinion : undefined };
  const facts = await paidPass(setup, notes, known, context);
  return { facts, progress: { tests, claimed } };
}

/** Whether `verify` fails just as it did when the waiting work was made. */
export function failsAsRemembered({ state }: BranchJob, before: Outcome): boolean {
  return waitingWork(state)?.failing === digestOfFailures(before);
}

function judgeAgain(setup: Setup, { state, context }: BranchJob): Promise<Facts> {
  const work = waitingWork(state);
  const isSameStart = work?.base === state.baseCommit && context.uncommitted.length === 0;
  if (isSameStart && work.verifiedUnder === digestOfChecks(context.config)) setup.gatherer.wasVerified();
  return checkWork(setup, undefined, { opinion: work?.opinion, wasAnswered: true });
}

function stillHolds(judged: Facts, { config }: Setup): boolean {
  return hasWork(judged) && stageOf({ ...judged, verdict: verdictOf(judged, config) }) !== 'unfinished';
}

/** Counts the run in the memory. Gives the hold if it came too late, and throws if its work could not be kept. */
async function claim({ state, task, rules, context }: BranchJob): Promise<StoredMemory | Withheld> {
  const { github, config, event, marker } = context;
  const { name, open, clash, stored } = state;
  if (clash)
    throw new Error(
      `The branch ${quote(name)} cannot be made, since git cannot hold both a branch of that name and ${quote(clash)}. Choose another name, or delete the other branch`,
    );
  const [pull] = await allSettled([
    open && pullRequestAt(github, open.number),
    vetRules(rules, task.title(), state.baseCommit, context),
  ]);
  if (pull && pull.state !== 'open')
    return held(
      `Pull request ${pull.number} was ${pull.state} during this run, so Claude was not started.`,
      'Nothing needs doing.',
    );

  const minutes = config['max-minutes'] + RUNS_AFTER_CLAUDE * config['verify-timeout-minutes'];
  const running = { url: event.runUrl, attempt: event.attempt, until: Date.now() + minutes * 60_000, marker };
  const memory = memoryWhileRunning(state, task, running);
  try {
    return await context.clone.open(async (clone) => {
      const move = await memoryMove(clone, name, stored, memory);
      await push(clone, name, [move]);
      return { memory, commit: move.to };
    });
  } catch (error) {
    if (isPushFailure(error, 'moved')) return takenByAnotherRun(name);
    throw error;
  }
}

/** For Claude. It leaves out the verdict's reason, which may tell of `holdout`. */
function noteOnEarlierRun({ state, task }: BranchJob, isRestored: boolean): string {
  const { last, task: lastTask, paid } = state.stored.memory;
  const work = waitingWork(state);
  const isOfThisRound = paid.round === task.round && lastTask === task.digest;
  if (!last || (!work && !isOfThisRound)) return '';
  const which = lastTask === task.digest ? 'this' : 'a different';
  const ended = `An earlier run worked on ${which} task. Its verdict was "${last.verdict}" and its ending "${last.ending}": ${last.detail}`;
  if (!isRestored) return `${ended}\nThe workspace holds none of its work.`;
  const stale = work?.isFinished && work.task === task.digest ? ' They no longer pass the checks.' : '';
  return `${ended}\nIts changes are in the workspace, uncommitted, and count as yours.${stale} Read them with \`git status\` and \`git diff\`, and go on from there.`;
}
