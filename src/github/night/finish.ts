import type { Config } from '../../config/config.ts';
import type { Invocation } from '../../model/context.ts';
import { tellsOfMissingWork } from '../../model/missing-work.ts';
import { type Report, VERDICT_IS_GREEN } from '../../model/report.ts';
import { messageOf, quote } from '../../text/text.ts';
import { runUrl } from '../artifact.ts';
import { keepCount, keepWork, removeBranch } from './branch.ts';
import { bodyOf, closingBody, stageOf } from './description.ts';
import { CANNOT, explained } from './failures.ts';
import { lastOf, MAX_PAID_RUNS, type Memory, paidRuns } from './memory.ts';
import type { Course } from './resume.ts';
import type { Start } from './start.ts';

export interface NightResult {
  report: Report;
  /** Of the pull request that is open afterwards. */
  url?: string;
}

interface Night extends Invocation {
  config: Config;
}

/** Brings the branch and its pull request in line with the report, and the report in line with how that went. */
export async function finish(judged: Report, course: Course, start: Start, night: Night): Promise<NightResult> {
  const report = settled(judged, course, start);
  const { open, earlier } = start;
  try {
    if (course === 'held') return { report, url: open?.url };
    if (course === 'exhausted' && earlier && report.ending === 'not-started') {
      const stage = earlier.memory.lacksWork ? 'unfinished' : stageOf(report);
      return await propose(report, earlier.commit.id, start, night, stage);
    }
    if (VERDICT_IS_GREEN[report.verdict] && !report.changes?.length) return await withdraw(report, start, night);
    if (wasPaid(report) || (course === 'waiting' && report.verdict !== 'error'))
      return await keep(report, start, night);
    return { report, url: open?.url };
  } catch (error) {
    return { report: withFailure(report, error, night), url: open?.url };
  }
}

/** A run that did not start Claude has the verdict that the branch gives it. */
function settled(report: Report, course: Course, { hold, earlier, branch }: Start): Report {
  if (report.verdict === 'error') return report;
  if (course === 'held')
    return { ...report, ...hold, verdict: report.commands.before?.passed === false ? 'failed' : 'unverified' };
  if (course !== 'exhausted' || !earlier) return report;
  const { verdict, reason } = earlier.memory.last;
  const noLongerHolds = report.verdict === 'failed' ? report.reason : 'Its work no longer applies.';
  return {
    ...report,
    verdict: VERDICT_IS_GREEN[verdict] ? 'failed' : verdict,
    reason: `Claude was not started, since this task has had ${MAX_PAID_RUNS} paid runs on this commit. ${VERDICT_IS_GREEN[verdict] ? noLongerHolds : `The last: ${reason}`}`,
    next: `Look into it by hand. Claude starts again at the next commit, or when ${quote(branch)} is deleted.`,
  };
}

function wasPaid({ claude, verdict }: Report): boolean {
  return claude !== undefined && (Boolean(claude.turns || claude.costUsd) || VERDICT_IS_GREEN[verdict]);
}

async function withdraw(report: Report, start: Start, { cancel, env }: Night): Promise<NightResult> {
  // The branch goes first: only its removal can tell that nobody has pushed since.
  if (start.tip) await removeBranch(start, cancel);
  if (start.open) await explained(CANNOT.propose, start.pulls.close(start.open, closingBody(runUrl(env))));
  return {
    report: start.tip ? withNote(report, `${quote(start.branch)} is no longer needed, and was removed.`) : report,
  };
}

async function keep(judged: Report, start: Start, night: Night): Promise<NightResult> {
  // If the list cannot be read, keeping the work matters more.
  const now = start.open && (await start.pulls.list().catch(() => undefined));
  const ended = now?.find(({ number, state }) => number === start.open?.number && state !== 'open');
  if (ended) {
    const warning = `Pull request ${ended.number} was ${ended.state} during this run, so nothing was pushed.`;
    return { report: { ...judged, warnings: [...judged.warnings, warning] } };
  }

  const lack = judged.warnings.find(tellsOfMissingWork);
  const report = lack
    ? withFailure(judged, `The branch does not hold all of the work. ${lack.slice(0, -1)}`, night)
    : judged;
  let head: string;
  try {
    head = await keepWork(report, memoryAfter(report, start, night), start, night);
  } catch (error) {
    const failed = withFailure(report, error, night);
    if (!wasPaid(report)) return { report: failed, url: start.open?.url };
    // Otherwise work that can never be pushed would be paid for every night.
    const memory = memoryAfter(failed, start, night);
    const counted: Memory = { ...memory, last: { ...memory.last, finished: false }, lacksWork: true };
    const kept = await keepCount(counted, start, night.cancel).catch(() => undefined);
    if (kept && start.open) return propose(failed, kept, start, night, 'unfinished');
    return { report: failed, url: start.open?.url };
  }
  return propose(withNote(report, `The work is on ${quote(start.branch)}.`), head, start, night);
}

function memoryAfter(report: Report, { earlier, task, checkout: { commit } }: Start, { config }: Night): Memory {
  // An opinion that stands costs nothing again.
  const opinion = report.opinion && { ...report.opinion, costUsd: undefined };
  if (earlier && !wasPaid(report)) return { ...earlier.memory, opinion: opinion ?? earlier.memory.opinion };
  const paid = { commit, runs: paidRuns(earlier?.memory, task, commit) + 1 };
  return { task, paid, last: lastOf(report, config), opinion };
}

/** Opens or updates the pull request. Unfinished work opens none. */
async function propose(
  report: Report,
  head: string,
  { open, pulls, base, title, checkout }: Start,
  night: Night,
  stage = stageOf(report),
): Promise<NightResult> {
  const text = { title, stage, body: bodyOf(report, { base: checkout.commit, head, stage }, runUrl(night.env)) };
  const isCurrent = open?.described?.head === head && open.described.stage === stage;
  try {
    if (open && !isCurrent) await explained(CANNOT.propose, pulls.update(open, text, wasPaid(report)));
    if (open || stage === 'unfinished') return { report, url: open?.url };
    return { report, url: await explained(CANNOT.propose, pulls.open(base, text)) };
  } catch (error) {
    return { report: withFailure(report, error, night), url: open?.url };
  }
}

function withNote(report: Report, note: string): Report {
  return { ...report, notes: [...(report.notes ?? []), note] };
}

/** A red verdict already says what matters most. A green one would hide that the work went nowhere. */
function withFailure(report: Report, error: unknown, { redactor }: Night): Report {
  const reason = redactor.text(`${messageOf(error)}.`);
  if (!VERDICT_IS_GREEN[report.verdict]) return { ...report, warnings: [...report.warnings, reason] };
  const patch = report.changes?.length ? ' The work is in `changes.patch`, in the artifact.' : '';
  return { ...report, verdict: 'error', reason, next: `Mend that, and run it again.${patch}` };
}
