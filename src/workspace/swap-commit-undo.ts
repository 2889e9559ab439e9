// Puts `HEAD`, the index and the reflog back after an experiment, and keeps what a person did with git meanwhile.
import { readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readPlain, readSmall } from '../files/read.ts';
import { Git } from '../git/git.ts';
import type { Environment } from '../model/context.ts';
import { childEnvironment } from '../process/environment.ts';
import { quote, quoteSome } from '../text/text.ts';
import { changeIndex, type Patience, replaceWith, withLock } from './git-index.ts';
import { type CommitJournal, HELD } from './swap-commit.ts';

const IN_CI: Patience = { waitMs: 1000, breaksLock: true };
/** `git commit -a` holds the lock for as long as its message is being written. */
const BESIDE_A_PERSON: Patience = { waitMs: 60_000, breaksLock: false };
const KEPT_BRANCH = 'claude-guard-kept-';
const REFLOG = 'logs/HEAD';
/** The second hash in a line of the reflog that has a message: `OLD NEW author time<tab>message`. */
const NEW_COMMIT_IN_REFLOG = /(?<=^[\da-f]{40,64} )[\da-f]{40,64}(?= .*\t)/gm;

/** One repository in which an experiment's files were shown as committed. */
interface Committed extends CommitJournal {
  git: Git;
  /** The folder of its journal and its copies. */
  held: string;
}

/** Where `HEAD` is now. `ref` is `HEAD` if it is detached. */
interface Position {
  head: string;
  ref: string;
}

function committedIn(holding: string, env: Environment): Committed[] {
  const repositories: Committed[] = [];
  for (const name of readdirSync(holding)) {
    if (!name.startsWith('git-')) continue;
    const held = join(holding, name);
    const text = readSmall(join(held, HELD.journal));
    if (!text) continue;
    const journal: CommitJournal = JSON.parse(text);
    const gitFolder = resolve(held, journal.gitFolder);
    const git = new Git(resolve(held, journal.root), { ...childEnvironment(env), GIT_DIR: gitFolder });
    repositories.push({ ...journal, gitFolder, git, held });
  }
  return repositories;
}

/** For CI, where only `verify` can have used git: all of that is undone. It is safe to call again. */
export async function resetCommits(holding: string, env: Environment): Promise<void> {
  for (const committed of committedIn(holding, env)) {
    const { git, gitFolder, held, made } = committed;
    if (!(await git.ask('rev-parse', '--git-dir'))) continue;
    if (made) await returnHead(committed);
    const index = join(gitFolder, 'index');
    await withLock(index, IN_CI, () => replaceWith(join(held, HELD.index), index));
    replaceWith(join(held, HELD.reflog), join(gitFolder, REFLOG));
    rmSync(held, { recursive: true });
  }
}

/** Undoes only what the experiment did. It is safe to call again. Returns sentences that name what was kept. */
export async function undoCommits(holding: string, env: Environment): Promise<string[]> {
  const sentences: string[] = [];
  for (const committed of committedIn(holding, env)) {
    // While the index is locked, no commit and no checkout can begin.
    await withLock(join(committed.gitFolder, 'index'), BESIDE_A_PERSON, async () => {
      sentences.push(...(await undoIn(committed)));
    });
    // The journal is removed first. With a journal, a missing copy would mean that there had been no index.
    rmSync(join(committed.held, HELD.journal));
    rmSync(committed.held, { recursive: true });
  }
  return sentences;
}

/** Whether somebody has checked out other work since the experiment began. */
export async function hasSwitched(holding: string, env: Environment): Promise<boolean> {
  for (const committed of committedIn(holding, env))
    if (await isElsewhere(committed, await positionOf(committed.git))) return true;
  return false;
}

async function undoIn(committed: Committed): Promise<string[]> {
  const { git, gitFolder, held } = committed;
  const position = await positionOf(git);
  const visited = visitedSince(committed);
  const sentences = await keepLooseCommits(committed, [...visited, position.head]);
  if (await isElsewhere(committed, position))
    return [...sentences, `${nameOf(position)} was checked out during an experiment, and stays checked out.`];

  sentences.push(...(await settleHead(committed, position)));
  const staged = await changeIndex(git, join(gitFolder, 'index'), join(held, HELD.staged), join(held, HELD.index));
  if (staged.length > 0) sentences.push(`What was staged for ${quoteSome(staged)} during an experiment is kept.`);
  const isOnlyOurs = visited.length === 0 && [committed.made, committed.commit].includes(position.head);
  if (isOnlyOurs) replaceWith(join(held, HELD.reflog), join(gitFolder, REFLOG));
  return sentences;
}

/** Takes `HEAD` off the experiment's commit, unless a person's branch has grown from there. */
async function settleHead(committed: Committed, position: Position): Promise<string[]> {
  const { git, commit, made } = committed;
  const { head, ref } = position;
  if (ref === 'HEAD' && made) {
    await returnHead(committed);
    return [];
  }
  if (head === made) await git.run(['update-ref', ref, commit, made]);
  const hasNoNewCommit = head === made || head === commit;
  if (hasNoNewCommit) {
    if (ref === committed.ref) return [];
    return [`${nameOf(position)} was checked out during an experiment, and stays so.`];
  }

  const sentence = `The commit ${quote(head.slice(0, 7))} was made during an experiment, and is kept on ${nameOf(position)}.`;
  if (!made) return [sentence];
  const buildsOnExperiment = await isAncestor(git, made, head);
  if (!buildsOnExperiment) return [sentence];
  return [`${sentence} Below it lies the experiment's own commit ${quote(made.slice(0, 7))}, which you should drop.`];
}

async function returnHead({ git, ref, commit }: Committed): Promise<void> {
  if (ref === 'HEAD') await git.run(['update-ref', '--no-deref', 'HEAD', commit]);
  else await git.run(['symbolic-ref', 'HEAD', ref]);
}

/** Gives a branch to each commit that was made while the experiment had detached `HEAD`. They come oldest first. */
async function keepLooseCommits({ git, commit, made }: Committed, visited: string[]): Promise<string[]> {
  if (!made) return [];
  const sentences: string[] = [];
  for (const tip of new Set(visited.toReversed())) {
    if (['', made, commit].includes(tip)) continue;
    if ((await refsWith(git, tip)).length > 0) continue;
    const branch = KEPT_BRANCH + tip.slice(0, 7);
    await git.run(['branch', branch, tip]);
    sentences.push(
      `A commit was made during an experiment, while \`HEAD\` was detached. It is kept on the branch ${quote(branch)}. ` +
        `\`git log --patch ${made.slice(0, 7)}..${branch}\` shows it.`,
    );
  }
  return sentences;
}

/** Whether `HEAD` is at other work. A commit on top of the experiment's, or on the same branch, is the same work. */
async function isElsewhere({ git, commit, ref, made }: Committed, position: Position): Promise<boolean> {
  const { head } = position;
  if (head === '') return true;
  if (head === commit) return false;
  if (position.ref === ref && ref !== 'HEAD') return false;
  if (await isAncestor(git, made ?? commit, head)) return false;
  if (position.ref !== 'HEAD') return true;
  // An amended commit is on no branch, unlike a tag that was checked out.
  return (await refsWith(git, head)).some((name) => !name.includes(KEPT_BRANCH));
}

/** Where others have moved `HEAD` since the experiment began, oldest first. Our own entries have no message. */
function visitedSince({ gitFolder, held }: Committed): string[] {
  const known = readPlain(join(held, HELD.reflog))?.length ?? 0;
  const added = readPlain(join(gitFolder, REFLOG))?.subarray(known).toString() ?? '';
  return added.match(NEW_COMMIT_IN_REFLOG) ?? [];
}

async function positionOf(git: Git): Promise<Position> {
  const output = await git.ask('rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD');
  const [head = '', ref = 'HEAD'] = output?.split('\n') ?? [];
  return { head, ref };
}

function nameOf({ head, ref }: Position): string {
  if (head === '') return 'A branch without commits';
  return quote(ref === 'HEAD' ? head.slice(0, 7) : ref.replace('refs/heads/', ''));
}

async function refsWith(git: Git, commit: string): Promise<string[]> {
  return (await git.run(['for-each-ref', '--format=%(refname)', '--contains', commit])).split('\n').slice(0, -1);
}

async function isAncestor(git: Git, ancestor: string, commit: string): Promise<boolean> {
  return (await git.ask('merge-base', '--is-ancestor', ancestor, commit)) !== undefined;
}
