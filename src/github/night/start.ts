import { relative } from 'node:path';
import type { Configured } from '../../config/configure.ts';
import { type Checkout, onServer, readCheckout } from '../../git/checkout.ts';
import { Clone, type Commit } from '../../git/clone.ts';
import type { Environment, Invocation } from '../../model/context.ts';
import { quote } from '../../text/text.ts';
import { connect } from './api.ts';
import { titleOf } from './description.ts';
import { CANNOT, explained } from './failures.ts';
import { type Memory, memoryIn, taskOf } from './memory.ts';
import { type PullRequest, PullRequests } from './pull-requests.ts';

/** The work that the branch holds. */
export interface Earlier {
  commit: Commit;
  memory: Memory;
  /** Its change, merged onto the checked-out commit. Absent at a conflict. */
  change?: { patch: Buffer; paths: string[] };
}

/** Why the branch is left alone. */
export interface Hold {
  reason: string;
  next: string;
}

/** All that is known of the branch and its pull requests before anything runs. */
export interface Start {
  checkout: Checkout;
  pulls: PullRequests;
  branch: string;
  /** The branch that is checked out. */
  base: string;
  title: string;
  task: string;
  /** The commit at the branch. */
  tip: string | undefined;
  open: PullRequest | undefined;
  earlier?: Earlier;
  hold?: Hold;
}

/** Throws the reason if the work could not be kept on the branch. */
export async function readStart({ config, credentials }: Configured, invocation: Invocation): Promise<Start> {
  const { env, server, cancel, redactor } = invocation;
  const branch = config['pull-request-branch'] ?? '';
  const checkout = await readCheckout(config.cwd, credentials.githubToken, invocation);
  const base = baseOf(checkout, env);
  if (branch === base) throw new Error('That branch is checked out. Name one for this step alone');
  const api = connect(credentials.githubToken, env.GITHUB_API_URL, cancel);
  const pulls = new PullRequests(api, repositoryOf(checkout, server, env), branch);
  if (branch === (await explained(CANNOT.list, pulls.defaultBranch())))
    throw new Error('That is the default branch. Name one for this step alone');

  return Clone.for(checkout, cancel, async (clone) => {
    await explained(CANNOT.push, clone.tryPush(branch));
    const [tip, baseTip] = await explained(CANNOT.read, clone.tips(branch, base));
    if (!baseTip) throw new Error(`The checked-out branch ${quote(base)} is not on \`origin\`. Check out one that is`);
    const all = await explained(CANNOT.list, pulls.list());
    const open = all.find(({ state }) => state === 'open');
    if (open && open.base !== base)
      throw new Error(`Its pull request is for ${quote(open.base)}, not ${quote(base)}. Name a branch for each base`);
    if (tip || baseTip !== checkout.commit) await explained(CANNOT.fetch, clone.fetch(checkout.commit, 1));

    const task = taskOf(config, relative(checkout.root, config.cwd));
    const start: Start = { checkout, pulls, branch, base, title: titleOf(config, redactor), task, tip, open };
    const ended = open ? [] : all;
    return { ...start, ...(await explained(CANNOT.read, readBranch(clone, start, ended, baseTip))) };
  });
}

async function readBranch(
  clone: Clone,
  { checkout, branch, base, tip }: Start,
  ended: PullRequest[],
  baseTip: string,
): Promise<Pick<Start, 'earlier' | 'hold'>> {
  const decided = ended.find(({ described }) => described?.base === checkout.commit);
  if (decided) return { hold: wasDecided(decided) };
  const ownPull = ended.find(({ head, described }) => tip === head || tip === described?.head);
  // Then the branch holds nothing that the base lacks, whoever pushed to it.
  if (!tip || tip === checkout.commit || ownPull?.state === 'merged') return {};

  await clone.fetch(tip, 2);
  const commit = await clone.read(tip);
  const [parent = ''] = commit.parents;
  const memory = memoryIn(commit);
  if (!memory) {
    const reason = `A person has pushed to ${quote(branch)}, so it is left alone.`;
    return { hold: { reason, next: 'Merge that work, or delete the branch to let Claude start again.' } };
  }
  if (ownPull) return parent === checkout.commit ? { hold: wasDecided(ownPull) } : {};

  // Running an old job again checks out its old commit, and must not take the branch back there.
  const [ours, theirs] = [await clone.read(checkout.commit), await clone.read(parent)];
  if (checkout.commit !== baseTip && (parent === baseTip || theirs.time > ours.time)) {
    const reason = `${quote(branch)} builds on a later commit of ${quote(base)} than this one, so it is left alone.`;
    return { hold: { reason, next: 'Start a new run, in place of running an old one again.' } };
  }

  const tree = await clone.apply(await clone.diff(parent, tip)).catch(() => undefined);
  if (tree === undefined) return { earlier: { commit, memory } };
  const paths = await clone.changedPaths(checkout.commit, tree);
  await clone.downloadLargeFiles(tip, paths);
  return { earlier: { commit, memory, change: { paths, patch: await clone.diff(checkout.commit, tree) } } };
}

function wasDecided({ number, state }: PullRequest): Hold {
  return {
    reason: `Pull request ${number} for this same commit was ${state}, so Claude was not started.`,
    next: `Claude starts again at the next commit.${state === 'closed' ? ' To keep its work, reopen the pull request.' : ''}`,
  };
}

function baseOf({ branch, commit }: Checkout, { GITHUB_REF: ref, GITHUB_SHA: sha }: Environment): string {
  const base = branch ?? (sha === commit ? /^refs\/heads\/(.+)/.exec(ref ?? '')?.[1] : undefined);
  if (base) return base;
  throw new Error(
    'No branch is checked out, so the pull request has no base. Give `actions/checkout` a branch as `ref`',
  );
}

/** A job may check out another repository than its own. */
function repositoryOf({ url }: Checkout, server: string | undefined, env: Environment): string {
  const [, name] = /([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(onServer(url, server) ?? '') ?? [];
  return name ?? env.GITHUB_REPOSITORY ?? '';
}
