// Reads a branch, its memory and its pull requests. It runs before any command, and changes nothing.
import type { Clone } from '../../git/clone.ts';
import { BOT_AUTHOR, type Commit } from '../../git/commit-object.ts';
import { quote } from '../../text/text.ts';
import type { DeliveryContext } from '../delivery.ts';
import { CANNOT, explained } from '../failures.ts';
import type { GitHub } from '../github.ts';
import { type PullRequest, pullRequestsOf } from '../pull-requests.ts';
import { branchRef, vetToken } from '../push.ts';
import { readRules } from '../rules.ts';
import { allSettled } from '../settled.ts';
import type { BranchJob } from './job.ts';
import { type Memory, memoryRef, NO_MEMORY, readMemory } from './memory.ts';
import { memoryInMessage } from './message-memory.ts';
import { type BranchState, endedPullOfWork, type RebasedWork, type Task, waitingWork } from './state.ts';

export interface Remote {
  /** The branch that the work is for, and the commit of it that the work builds on. */
  base: string;
  baseCommit: string;
  /** The commits at the base, at the action's branches and at their memories, by ref. */
  tips: Map<string, string>;
}

/** Reads the branches whose names start with `prefix`. Throws the reason if no work could be kept there. */
export async function readRemote(clone: Clone, prefix: string, { checkout, event }: DeliveryContext): Promise<Remote> {
  const base = checkout.branch ?? (event.commit === checkout.commit ? event.branch : undefined);
  if (!base)
    throw new Error(
      'No branch is checked out, so the pull request has no base. Give `actions/checkout` a branch as `ref`',
    );
  const [, tips] = await allSettled([vetToken(clone, prefix), readTips(clone, prefix, base)]);
  const baseTip = tips.get(branchRef(base));
  if (!baseTip) throw new Error(`The checked-out branch ${quote(base)} is not on \`origin\`. Check out one that is`);
  if (baseTip !== checkout.commit) await explained(CANNOT.fetch, clone.fetch([checkout.commit], 1));
  return { base, baseCommit: checkout.commit, tips };
}

/** See `Remote.tips`. */
export async function readTips(clone: Clone, prefix: string, base: string): Promise<Map<string, string>> {
  const patterns = [base, `${prefix}*`, ...foldersOf(prefix)].map(branchRef);
  const reading = allSettled([clone.tips(patterns), clone.fetchRefs(memoryRef(prefix))]);
  const [branches, memories] = await explained(CANNOT.readBranch, reading);
  return new Map([...branches, ...memories]);
}

/** For `a/b/c`, these are `a` and `a/b`. */
function foldersOf(branch: string): string[] {
  return [...branch.matchAll(/\//g)].map(({ index }) => branch.slice(0, index));
}

export async function readBranch(clone: Clone, name: string, remote: Remote, github: GitHub): Promise<BranchState> {
  const pulls = await pullRequestsOf(github, name);
  const listed: BranchState = {
    name,
    base: remote.base,
    baseCommit: remote.baseCommit,
    tip: remote.tips.get(branchRef(name)),
    clash: clashWith(name, remote),
    stored: { memory: NO_MEMORY, commit: remote.tips.get(memoryRef(name)) },
    ...byState(pulls),
  };
  return explained(CANNOT.readBranch, withCommits(clone, listed, remote.tips.get(branchRef(remote.base))));
}

export function byState(pulls: PullRequest[]): Pick<BranchState, 'open' | 'ended'> {
  return { open: pulls.find(({ state }) => state === 'open'), ended: pulls.filter(({ state }) => state !== 'open') };
}

/** Git cannot hold both a branch `a` and a branch `a/b`. */
function clashWith(name: string, { tips }: Remote): string | undefined {
  const ref = branchRef(name);
  const other = [...tips.keys()].find((each) => each.startsWith(`${ref}/`) || ref.startsWith(`${each}/`));
  return other?.slice(branchRef('').length);
}

/** Adds what only the commits can tell. */
async function withCommits(clone: Clone, listed: BranchState, baseTip: string | undefined): Promise<BranchState> {
  const memory = await memoryOf(clone, listed);
  const state = { ...listed, stored: { ...listed.stored, memory } };
  const { tip } = state;
  const isAnothersTip = tip !== undefined && tip !== memory.work?.commit;
  return {
    ...state,
    pusher: isAnothersTip ? pusherOf(await obtained(clone, tip)) : undefined,
    isCheckoutOutdated: await isCheckoutOutdated(clone, state, baseTip),
    isClosedWorkTouched: await isClosedWorkTouched(clone, state),
  };
}

async function obtained(clone: Clone, id: string): Promise<Commit> {
  await clone.obtain([id]);
  return clone.read(id);
}

/** The memory on its ref, or else the one that an earlier release left in a commit's message. */
async function memoryOf(clone: Clone, { name, tip, stored, ended }: BranchState): Promise<Memory> {
  if (stored.commit) return readMemory(clone, name, stored.commit);
  const atTip = tip && memoryInMessage(await obtained(clone, tip), true, ended);
  if (atTip) return atTip;
  // GitHub keeps the commits of a pull request whose branch is gone or was added to.
  const [pull] = ended;
  const commit = pull && (await obtained(clone, pull.described?.head ?? pull.head).catch(() => undefined));
  const atPull = commit && memoryInMessage(commit, false, ended);
  return atPull ? { ...NO_MEMORY, work: atPull.work } : NO_MEMORY;
}

/** An amend keeps the author, and GitHub is the committer of what is made on its pages. */
function pusherOf({ author, committer }: Commit): string {
  const others = [author, committer].filter((each) => each !== BOT_AUTHOR && !each.startsWith('GitHub <'));
  return [...new Set(others.length > 0 ? others : [author])].join(' and ').replace(/ ?<.*?>/g, '');
}

async function isCheckoutOutdated(clone: Clone, state: BranchState, baseTip: string | undefined): Promise<boolean> {
  const work = waitingWork(state);
  if (!work || state.baseCommit === baseTip || state.baseCommit === work.base) return false;
  if (work.base === baseTip) return true;
  const [checkedOut, builtOn] = [await obtained(clone, state.baseCommit), await obtained(clone, work.base)];
  return builtOn.time > checkedOut.time;
}

async function isClosedWorkTouched(clone: Clone, state: BranchState): Promise<boolean> {
  const { work } = state.stored.memory;
  if (!work?.failing || endedPullOfWork(state)?.state !== 'closed') return false;
  await clone.obtain([work.base, work.commit, state.baseCommit]);
  const touched = new Set(await clone.trees.changedPaths(work.base, state.baseCommit));
  return (await clone.trees.changedPaths(work.base, work.commit)).some((path) => touched.has(path));
}

/** Readies the branch that was chosen for a run. Throws the reason if it cannot serve. */
export async function readJob(
  clone: Clone,
  state: BranchState,
  task: Task,
  context: DeliveryContext,
): Promise<BranchJob> {
  const target = { branch: state.name, isNew: !state.tip, base: state.base };
  const [rebased, rules] = await allSettled([rebaseWaitingWork(clone, state), readRules(context.github, target)]);
  return { state, task, rebased, rules, context };
}

/** Undefined if no work waits, or if it conflicts with the checked-out commit. */
async function rebaseWaitingWork(clone: Clone, state: BranchState): Promise<RebasedWork | undefined> {
  const { name, base, baseCommit, open } = state;
  if (open && open.base !== base)
    throw new Error(
      `The pull request of ${quote(name)} is for ${quote(open.base)}, not ${quote(base)}. Name a branch for each base`,
    );
  const work = waitingWork(state);
  if (!work) return undefined;
  await explained(CANNOT.readBranch, clone.obtain([work.commit, work.base, baseCommit]));
  const tree = await clone.trees.rebase(work.base, work.commit).catch(() => undefined);
  if (!tree) return undefined;
  const paths = await clone.trees.changedPaths(baseCommit, tree);
  await explained(CANNOT.readBranch, clone.downloadLargeFiles(work.commit, paths));
  const moved = new Map([...(await clone.trees.submodules(tree))].filter(([path]) => paths.includes(path)));
  return { paths, moved, patch: await clone.trees.diff(baseCommit, tree) };
}
