import type { Clone } from '../../git/clone.ts';
import type { Finding, Report, Withheld } from '../../model/report.ts';
import { quote } from '../../text/text.ts';
import type { Facts } from '../../verdict/verdict.ts';
import { decideStart, ISSUE_RENEWAL } from '../branch/decide-start.ts';
import { digestOfTask } from '../branch/digests.ts';
import { finishBranch, type Proposal } from '../branch/finish.ts';
import type { BranchJob, BranchProgress } from '../branch/job.ts';
import { type Remote, readBranch, readJob, readRemote } from '../branch/read.ts';
import { resume } from '../branch/resume.ts';
import { type BranchState, paidRunsOn, type Task } from '../branch/state.ts';
import { OwnComment } from '../comment.ts';
import { hasWork } from '../commit.ts';
import type { Delivery, DeliveryContext, Issue } from '../delivery.ts';
import { withSummary } from '../description.ts';
import { CANNOT, explained, sentenceOf } from '../failures.ts';
import { titleFrom } from '../message.ts';
import { countsAsPaid, MAX_PAID_RUNS, wasPaid } from '../paid.ts';
import type { PullRequest } from '../pull-requests.ts';
import { allSettled } from '../settled.ts';
import { type IssuePrompt, promptFor } from './prompt.ts';
import { firstOfQueue, isStillWanted, labelledAt, labelledIssue } from './queue.ts';
import { visible } from './visible.ts';

interface IssueCandidate {
  issue: Issue;
  prompt: IssuePrompt;
  state: BranchState;
  task: Task;
}

const UNCHANGED: Finding = {
  check: 'expect-changes',
  kind: 'issue-unchanged',
  level: 'failure',
  title: 'The issue asks for a change, and no file was changed.',
  advice: "Read Claude's answer. If the issue is unclear, say more in it. If it is done already, close it.",
};

/** `issue-label`: one issue, and one pull request that closes it. Throws the reason if its work could not be kept. */
export async function startIssue(context: DeliveryContext): Promise<Delivery<BranchProgress> | Withheld> {
  const { config, event } = context;
  const labelled = event.name === 'issues' ? await labelledIssue(context) : undefined;
  if (labelled && 'kind' in labelled) return labelled;
  const prefix = `${config['pull-request-branch'] || 'claude/issue'}-`;

  return context.clone.open(async (clone) => {
    const remote = await readRemote(clone, prefix, context);
    const read = (each: Issue): Promise<IssueCandidate> =>
      candidateOf(each, `${prefix}${each.number}`, remote, clone, context);
    const takeOrPassOver = async (each: Issue): Promise<IssueCandidate | string> => {
      const candidate = await read(each);
      return whyPassedOver(candidate, context) ?? candidate;
    };
    const taken = labelled ? await read(labelled) : await firstOfQueue(context, takeOrPassOver);
    if ('kind' in taken) return taken;
    const { state, task, issue, prompt } = taken;
    return deliveryOf(issue, prompt, await readJob(clone, state, task, context));
  });
}

async function candidateOf(
  issue: Issue,
  name: string,
  remote: Remote,
  clone: Clone,
  context: DeliveryContext,
): Promise<IssueCandidate> {
  const { config, github, checkout, redactor } = context;
  const [state, since] = await allSettled([
    readBranch(clone, name, remote, github),
    explained(CANNOT.readIssues, labelledAt(github, issue.number, config['issue-label'])),
  ]);
  const pulls = state.open ? [state.open, ...state.ended] : state.ended;
  const prompt = await explained(CANNOT.readIssues, promptFor(config.prompt, issue, pulls, github));
  const title = (): string => titleFrom(visible(issue.title), redactor) || `Issue ${issue.number}`;
  const digest = digestOfTask({ ...config, prompt: prompt.text }, checkout.root);
  return { issue, prompt, state, task: { title, digest, round: `${since}`, labelledAt: since } };
}

function whyPassedOver({ state, task }: IssueCandidate, { event }: DeliveryContext): string | undefined {
  if (state.open) return 'Its pull request is open.';
  // A branch that clashes with every issue's is a fault of the setup, and is refused when the run is counted.
  if (state.clash?.startsWith(`${state.name}/`)) return `Its branch cannot be made beside ${quote(state.clash)}.`;
  if (paidRunsOn(state, task) >= MAX_PAID_RUNS) return `It has had ${MAX_PAID_RUNS} paid runs on its present text.`;
  const decision = decideStart(state, task, { ...event, now: Date.now(), isSkipped: false, failing: '' });
  return decision.action === 'withhold' ? decision.withheld.reason : undefined;
}

async function deliveryOf(issue: Issue, prompt: IssuePrompt, job: BranchJob): Promise<Delivery<BranchProgress>> {
  const { config, github, warn, note } = job.context;
  if (prompt.cut) warn('delivery', prompt.cut);
  if (!config.sandbox && !(await explained(CANNOT.readIssues, github.may(issue.author, 'push'))))
    warn(
      'configuration',
      `Issue ${issue.number} is by ${quote(issue.author)}, who may not write, and its text steers commands beside a key and a token. Set \`sandbox: true\`.`,
    );
  if (job.state.base !== (await explained(CANNOT.readPulls, github.defaultBranch())))
    note('The pull request is not for the default branch, so merging it will not close the issue.');

  return {
    prompt: prompt.text,
    issue: issue.number,
    async pass(setup) {
      const { facts, progress } = await resume(setup, job);
      return { facts: failedIfUnchanged(facts), progress };
    },
    async finish(conclude, progress) {
      const { failures, open } = await finishBranch(job, conclude, progress, proposalFor(issue, job));
      await commentOnIssue(issue, job, conclude(failures), open);
      return { failures, url: open?.url };
    },
  };
}

function failedIfUnchanged(facts: Facts): Facts {
  const isUnchanged = facts.claude && facts.changes && !hasWork(facts);
  return isUnchanged ? { ...facts, findings: [...facts.findings, UNCHANGED] } : facts;
}

function proposalFor({ number }: Issue, { context }: BranchJob): Proposal {
  const { config, github, warn } = context;
  return {
    lead: `Closes #${number}`,
    async isStillWanted() {
      if (await explained(CANNOT.readIssues, isStillWanted(github, number, config['issue-label']))) return true;
      warn('delivery', `Issue ${number} was closed or lost its label during this run, so no pull request was opened.`);
      return false;
    },
  };
}

/** A paid run that opens no pull request says why. Once there is one, that comment only points to it. */
async function commentOnIssue(
  { number }: Issue,
  { state, task, context }: BranchJob,
  report: Report,
  open: PullRequest | undefined,
): Promise<void> {
  const { github, event, warn } = context;
  if (!wasPaid(report) && open?.number === state.open?.number) return;
  const runs = paidRunsOn(state, task) + Number(countsAsPaid(report));
  const used = `Paid runs: ${runs} of ${MAX_PAID_RUNS}.${runs < MAX_PAID_RUNS ? '' : ` ${ISSUE_RENEWAL}`}`;
  const text = open
    ? `The work on this issue is in ${open.url}.\n`
    : `${withSummary(report, ['**No pull request was opened.**'])}\n${used} [The run](${event.runUrl}).\n`;
  const writing = new OwnComment(github, number, ['issue']).write(text, !open);
  await explained(CANNOT.commentOnIssue, writing).catch((error) => warn('delivery', sentenceOf(error)));
}
