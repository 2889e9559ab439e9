// Reads format version 1 of the memory, which stood in the message of the branch's own commit.
import type { Commit } from '../../git/commit-object.ts';
import type { Opinion } from '../../model/report.ts';
import type { PullRequest } from '../pull-requests.ts';
import { digestOf } from './digests.ts';
import type { KeptWork, LastRun, Memory, RunningClaim } from './memory.ts';

interface MessageMemory {
  task: string;
  paid: { commit: string; runs: number };
  last: LastRun & { finished: boolean };
  opinion?: Opinion;
  /** Where the base is not the commit's parent. */
  base?: string;
  failing?: string;
  verifiedUnder?: string;
  /** The pull request that was open. */
  pull?: number;
  running?: RunningClaim;
}

const TRAILERS = /^Claude-Guard-Memory: ([\w-]+)\nClaude-Guard-Digest: (\w+)\n$(?![\s\S])/m;

/** Undefined for another's commit. An amend, a rebase or a cherry-pick keeps the digest, and changes what it covers. */
function decode({ text }: Commit): MessageMemory | undefined {
  const [, encoded = '', digest] = TRAILERS.exec(text) ?? [];
  if (digest !== digestOf(text.slice(0, text.lastIndexOf('Claude-Guard-Digest: ')))) return undefined;
  return JSON.parse(Buffer.from(encoded, 'base64url').toString());
}

/** The memory in a commit's message, in today's form. `ended` are the branch's pull requests, the newest first. */
export function memoryInMessage(commit: Commit, isTip: boolean, ended: PullRequest[]): Memory | undefined {
  const stored = decode(commit);
  if (!stored) return undefined;
  const { task, paid, opinion, failing, verifiedUnder, running } = stored;
  const { finished, ...last } = stored.last;
  const pull = ended.find(
    ({ number, head, described }) => number === stored.pull || head === commit.id || described?.head === commit.id,
  );
  const work: KeptWork = {
    commit: commit.id,
    base: stored.base ?? commit.parents[0] ?? '',
    task,
    title: commit.subject,
    isFinished: finished,
    lastEndedPull: pull ? pull.number - 1 : (ended[0]?.number ?? 0),
    failing,
    verifiedUnder,
    opinion,
  };
  // A branch that could not be removed was emptied, with its count.
  const wasEmptied = paid.runs === 0;
  // The first release to keep branches stored no failures, and left no mark on a pull request that it closed itself.
  const wasRemovedUnmarked = !isTip && failing === undefined && !pull?.described;
  if (wasEmptied || wasRemovedUnmarked || pull?.described?.stage === 'withdrawn') work.isWithdrawn = true;
  return { task, paid: { round: paid.commit, runs: paid.runs }, last, work, running };
}
