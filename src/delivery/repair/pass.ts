// The pass of a repair: whether Claude is started, what it is given, and the form of its commit.

import { MAX_NAMED } from '../../checks/check.ts';
import { decode } from '../../files/read.ts';
import type { Finding, Withheld } from '../../model/report.ts';
import { whyConflictIsNotForClaude } from '../../run/conflicts.ts';
import type { Setup } from '../../run/setup.ts';
import { interrupted, untouched } from '../../run/steps.ts';
import { quote, quoteSome } from '../../text/text.ts';
import { type Facts, verdictOf } from '../../verdict/verdict.ts';
import { isCleanPass } from '../branch/start-of-tests.ts';
import type { Pass } from '../delivery.ts';
import { CANNOT, explained } from '../failures.ts';
import { titleOfTask } from '../message.ts';
import { MAX_PAID_RUNS, nothingToDo, paidPass, refuseUncounted, withhold } from '../paid.ts';
import { allSettled } from '../settled.ts';
import { titleRequest } from '../title-request.ts';
import { vetRules } from '../vet.ts';
import { describePullRequest } from './briefing.ts';
import { countIn, countOneMore, MAX_RUNS_IN_ALL, NO_COUNT, withCount } from './count.ts';
import { decideRepair } from './decide.ts';
import { readFailedSteps } from './failed-run.ts';
import { provePlainTree } from './form.ts';
import type { RepairClaim, RepairJob, RepairProgress } from './job.ts';
import { howPullMovedOn } from './moved-on.ts';
import { type ChangedText, takenOutAmong, withPushed } from './taken-out.ts';

const EXHAUSTED: Record<'runs' | 'total', Withheld> = {
  runs: {
    kind: 'exhausted',
    reason: `Claude was not started, since this pull request has had ${MAX_PAID_RUNS} paid runs.`,
    next: 'Look into it by hand. Claude starts again when a person pushes.',
  },
  total: {
    kind: 'exhausted',
    reason: `Claude was not started, since this pull request has had ${MAX_RUNS_IN_ALL} paid runs in all.`,
    next: 'Look into it by hand. Claude starts again only when a comment or a review by a person starts the run.',
  },
};

export async function repairPass(setup: Setup, job: RepairJob): Promise<Pass<RepairProgress>> {
  const { pull, context } = job;
  const conflict = await conflictForPerson(setup, job);
  if (conflict) return { facts: withhold(setup, conflict) };
  const { startsGreen } = setup;
  // A review is no answer to a red run, so its green start takes no earlier offer back.
  const isReview = setup.config['address-reviews'];
  const progress = { isCleanPass: startsGreen && !isReview && isCleanPass(setup.gatherer.before) };
  if (startsGreen && setup.config['skip-if-green']) return { facts: await skipped(setup, job), progress };

  setup.context.cancel.throwIfAborted();
  const [title, background] = await allSettled([
    titleRequest(context, job.rules),
    readFailedSteps(context).then((steps) => describePullRequest(pull, steps, context)),
  ]);
  const claimed = await claim(job).catch(refuseUncounted);
  if ('kind' in claimed) return { facts: withhold(setup, claimed) };
  const diff = `To see the pull request's change, run ${quote(`git diff origin/${pull.base}...HEAD`)}.`;
  const facts = await paidPass(setup, [diff, title], {}, context, background);
  try {
    const { found, ...form } = await formOf(facts, setup, job, claimed);
    return { facts: found, progress: { ...progress, claimed, ...form } };
  } catch (error) {
    return { facts: interrupted(facts, error, setup.context), progress: { claimed } };
  }
}

/** The checks cannot tell whether such a conflict was resolved rightly. */
async function conflictForPerson(setup: Setup, { pull, start }: RepairJob): Promise<Withheld | undefined> {
  const reasons = start.conflictsWithoutMarkers.map((path) => `${quote(path)} (it has no conflict markers)`);
  for (const path of start.conflicts) {
    const why = await whyConflictIsNotForClaude(path, setup);
    if (why) reasons.push(`${quote(path)} (${why})`);
  }
  if (reasons.length === 0) return undefined;
  return {
    kind: 'conflict',
    reason: `The pull request conflicts with ${quote(pull.base)} in ${someOf(reasons)}. A person must resolve that, so Claude was not started.`,
    next: `Merge ${quote(pull.base)} into the branch, resolve the conflict, and push.`,
  };
}

function someOf(items: string[]): string {
  const rest = items.length > MAX_NAMED ? ` and ${items.length - MAX_NAMED} more` : '';
  return items.slice(0, MAX_NAMED).join(', ') + rest;
}

/** `verify` passes. If CI failed all the same, the next step names what `verify` does not cover. */
async function skipped(setup: Setup, job: RepairJob): Promise<Facts> {
  const { pull, start, context } = job;
  if (!context.event.failedRun) return untouched(setup);
  const steps = (await readFailedSteps(context)).map((each) => `${each.job}: ${each.step}`);
  const where = steps.length > 0 ? ` in ${quoteSome(steps)}` : '';
  const onBase = start.baseTip === start.mergeBase ? '' : `, or ${quote(pull.base)} has the fix by now`;
  return withhold(setup, {
    kind: 'no-task',
    reason: '`verify` passes, so Claude was not started.',
    next: `CI failed${where}, and \`verify\` does not show that failure. Let \`verify\` run what failed. If it does, a test is flaky${onBase}: run CI again.`,
  });
}

/** Counts this run in the comment. Throws if its work could not be pushed. */
async function claim(job: RepairJob): Promise<RepairClaim | Withheld> {
  const { pull, comment, context } = job;
  const replaced = await explained(CANNOT.commentOnPull, comment.read());
  const count = countOneMore(countIn(replaced) ?? NO_COUNT, job.renewal);
  if (typeof count === 'string') return EXHAUSTED[count];
  const title = titleOfTask(context.config, context.redactor);
  const [movedOn] = await allSettled([howPullMovedOn(job), vetRules(job.rules, title, pull.head, context)]);
  if (movedOn) return nothingToDo(`${movedOn.what} since this run was started.`);
  const text = `Claude is at work on this pull request, in [this run](${context.event.runUrl}). If that run is over, it was killed and nothing was pushed.`;
  await explained(CANNOT.commentOnPull, comment.write(withCount(count, text)));
  return { count, replaced };
}

/** Adds what only the delivery can know to the facts, and finds the form of the commit while `verify` can still run. */
async function formOf(
  facts: Facts,
  setup: Setup,
  job: RepairJob,
  { count }: RepairClaim,
): Promise<{ found: Facts } & Pick<RepairProgress, 'plainTree' | 'pushedFiles'>> {
  const changes = changedTexts(setup);
  // A reviewer may well ask for an earlier repair again.
  const takenOut = setup.config['address-reviews'] ? [] : takenOutAmong(changes, count.pushed).map(takenOutFinding);
  const found = { ...facts, findings: [...facts.findings, ...takenOut] };
  const action = decideRepair({ ...found, verdict: verdictOf(found, setup.config), ending: found.cause.ending }, false);
  if (action === 'leave') return { found };
  return { found, plainTree: await provePlainTree(setup, job, found), pushedFiles: withPushed(count.pushed, changes) };
}

function changedTexts({ workspace, protection }: Setup): ChangedText[] {
  const changes = workspace.changes().filter(({ path, hidden }) => !hidden && !protection.exempt.has(path));
  return changes.map(({ path, before, after }) => ({
    path,
    before: decode(workspace.read(path, before)),
    after: decode(workspace.read(path, after)),
  }));
}

function takenOutFinding(path: string): Finding {
  return {
    check: 'authors-change',
    kind: 'repair-taken-out',
    level: 'review',
    title: `An earlier repair of ${quote(path)} was taken out again, and this work changes that file anew.`,
    advice: 'Accept it only if the earlier repair was taken out by mistake, or if this one is better.',
    path,
  };
}
