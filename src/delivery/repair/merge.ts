// Brings the workspace to what CI tests: the pull request's head, merged with the present tip of its base.
// It runs before any command, while the checkout can still be trusted.
import { join } from 'node:path';
import { readSmall } from '../../files/read.ts';
import { BOT_EMAIL, BOT_NAME, parseCommit } from '../../git/commit-object.ts';
import type { Git } from '../../git/git.ts';
import { conflictMarkersIn } from '../../source/conflict-markers.ts';
import { quote } from '../../text/text.ts';
import { CANNOT, explained } from '../failures.ts';
import { type GitHub, unlessOutage } from '../github.ts';
import type { PullRequest } from '../pull-requests.ts';

export interface MergeStart {
  /** The commit that the work starts from. A merge has the base's tip and the head as its parents, as GitHub's has. */
  commit: string;
  baseTip: string;
  mergeBase: string;
  /** The files that it holds with conflict markers. */
  conflicts: string[];
  /** Conflicts that no text can show, such as a file that one side deleted. With any, the start is the head. */
  conflictsWithoutMarkers: string[];
}

const USUAL_DEPTH = 50;
/** How many more commits to fetch, step by step, until the merge base is found. */
const DEEPENINGS = [100, 500, 5000];
const LFS_POINTER = /^version https:\/\/git-lfs\./m;
const AS_BOT = {
  GIT_AUTHOR_NAME: BOT_NAME,
  GIT_AUTHOR_EMAIL: BOT_EMAIL,
  GIT_COMMITTER_NAME: BOT_NAME,
  GIT_COMMITTER_EMAIL: BOT_EMAIL,
};

/** `git` is that of the checkout, with the token. `checkedOut` is the head, or GitHub's merge commit of it. */
export async function mergeWithBase(
  git: Git,
  checkedOut: string,
  pull: PullRequest,
  github: GitHub,
): Promise<MergeStart> {
  const history = await fetchHistory(git, pull, github);
  const clean = { ...history, conflicts: [], conflictsWithoutMarkers: [] };
  const parents = await parentsOf(git, checkedOut);
  const isPresentMerge = parents[0] === history.baseTip && parents[1] === pull.head;
  if (isPresentMerge) return { ...clean, commit: checkedOut };

  const hasBaseMoved = history.mergeBase !== history.baseTip;
  if (hasBaseMoved || checkedOut !== pull.head)
    await explained(CANNOT.merge, git.run(['checkout', '--quiet', '--detach', pull.head]));
  if (!hasBaseMoved) return { ...clean, commit: pull.head };
  return { ...history, ...(await mergeIntoHead(git.with(AS_BOT), pull, history.baseTip)) };
}

export async function parentsOf(git: Git, commit: string): Promise<string[]> {
  return parseCommit(commit, await git.run(['cat-file', 'commit', commit])).parents;
}

/** Fetches the base's tip as `origin/BASE`, and both histories down to their merge base. */
async function fetchHistory(
  git: Git,
  pull: PullRequest,
  github: GitHub,
): Promise<Pick<MergeStart, 'baseTip' | 'mergeBase'>> {
  const baseRef = `refs/remotes/origin/${pull.base}`;
  const isShallow = (await git.ask('rev-parse', '--is-shallow-repository')) === 'true';
  const expected = isShallow ? await compareWithBase(github, pull) : undefined;
  // A depth would make a full clone shallow. Git 2.39 does not apply a second, greater `--depth` to the same ref.
  const deepenings = DEEPENINGS.map((count) => [`--deepen=${count}`]);
  const depths = isShallow ? [[`--depth=${expected?.depth ?? USUAL_DEPTH}`], ...deepenings] : [[]];
  let mergeBases: string[] = [];
  for (const depth of depths) {
    const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', ...depth];
    const fetching = git.run(['fetch', ...flags, 'origin', `+refs/heads/${pull.base}:${baseRef}`, pull.head]);
    await explained(CANNOT.fetchBase, fetching);
    mergeBases = (await git.ask('merge-base', '--all', pull.head, baseRef))?.split('\n') ?? [];
    // In a history that is cut off, git may take an older commit for the merge base.
    const isFound = expected ? mergeBases.includes(expected.mergeBase) : mergeBases.length > 0;
    if (isFound) break;
  }
  const [mergeBase] = mergeBases;
  if (!mergeBase)
    throw new Error(`The pull request shares no commit with ${quote(pull.base)}. Check out with \`fetch-depth: 0\``);
  return { mergeBase, baseTip: (await git.run(['rev-parse', baseRef])).trim() };
}

/** GitHub's merge base, and the depth that should reach it. */
async function compareWithBase(
  { api, at }: GitHub,
  pull: PullRequest,
): Promise<{ mergeBase: string; depth: number } | undefined> {
  const comparing = api.rest.repos.compareCommitsWithBasehead({
    ...at,
    basehead: `${pull.base}...${pull.head}`,
    per_page: 1,
  });
  const answer = await explained(
    CANNOT.readPulls,
    comparing.catch((error) => unlessOutage(error, undefined)),
  );
  if (!answer?.data.merge_base_commit.sha) return undefined;
  const { merge_base_commit, ahead_by, behind_by } = answer.data;
  const distance = Math.max(ahead_by, behind_by);
  return { mergeBase: merge_base_commit.sha, depth: distance > 0 ? distance + 1 : USUAL_DEPTH };
}

async function mergeIntoHead(
  git: Git,
  pull: PullRequest,
  baseTip: string,
): Promise<Omit<MergeStart, 'baseTip' | 'mergeBase'>> {
  const settings = ['-c', 'merge.conflictStyle=diff3', '-c', 'rerere.enabled=false'];
  const flags = ['--quiet', '--no-commit', '--no-ff', '--no-verify-signatures', '--no-autostash'];
  let conflicts: string[] = [];
  try {
    await git.run([...settings, 'merge', ...flags, `refs/remotes/origin/${pull.base}`]);
  } catch (error) {
    conflicts = [...new Set(await git.list('diff', '--name-only', '--diff-filter=U', '-z'))];
    if (conflicts.length === 0) await explained(CANNOT.merge, Promise.reject(error));
  }

  const conflictsWithoutMarkers = conflicts.filter((path) => !hasMarkers(readSmall(join(git.cwd, path))));
  if (conflictsWithoutMarkers.length > 0) {
    await git.run(['merge', '--abort']);
    return { commit: pull.head, conflicts: [], conflictsWithoutMarkers };
  }
  if (conflicts.length > 0)
    await git.run(
      ['update-index', '-z', '--stdin'],
      conflicts.map((path) => `${path}\0`),
    );
  const tree = (await git.run(['write-tree'])).trim();
  const message = `Merge pull request ${pull.number} into ${pull.base}`;
  const commit = (
    await git.run(['commit-tree', '--no-gpg-sign', '-p', baseTip, '-p', pull.head, tree], [message])
  ).trim();
  await git.run(['merge', '--quit']);
  await git.run(['update-ref', '--no-deref', 'HEAD', commit]);
  // The merge may have moved submodules. This touches only those that are checked out.
  if (readSmall(join(git.cwd, '.gitmodules')))
    await explained(CANNOT.fetchBase, git.run(['submodule', '--quiet', 'update', '--recursive']));
  return { commit, conflicts, conflictsWithoutMarkers };
}

/** Markers between two pointers of Git LFS say nothing about the two files. */
function hasMarkers(text: string): boolean {
  return conflictMarkersIn(text).length > 0 && !LFS_POINTER.test(text);
}
