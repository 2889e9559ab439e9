// Shows git the files of an experiment as committed. `HEAD` is detached at a commit on top of its own, so no branch moves.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { foldersOf, statOf } from '../files/read.ts';
import { isWithin, realPath } from '../files/untrusted.ts';
import { type Git, SETTINGS } from '../git/git.ts';
import { gitWithoutCancel } from '../git/index-flags.ts';
import type { Repository } from '../git/repository.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { runFilteringGit } from './filtering-git.ts';
import { changeIndex, type Patience, replaceWith, withLock } from './git-index.ts';
import { onDiskBelow, writeWhole } from './writing.ts';

/**
 * What is held for one repository. `index` and `reflog` are copies from before, so that flags, staged work and the
 * reflog come back byte for byte. `staged` is the index of the experiment.
 */
export const HELD = { journal: 'journal.json', index: 'index', reflog: 'reflog', staged: 'staged' };
const PATIENCE: Patience = { waitMs: 1000, breaksLock: false };
const STAGE_SETTINGS = [...SETTINGS, 'core.splitIndex=false', 'core.safecrlf=false'];

/**
 * Stages the paths in a copy of the index, and prints the tree of `HEAD` with them and then that copy.
 * Each old entry is removed first, since a flag such as `skip-worktree` would keep it from being updated.
 */
const STAGE = `
git() { command git ${STAGE_SETTINGS.map((setting) => `-c '${setting}'`).join(' ')} "$@"; }
stage() {
  git update-index -z --force-remove --stdin < "$1/all"
  git update-index -z --add --replace --stdin < "$1/present"
}
own=$(mktemp -d); trap 'rm -r "$own"' EXIT
export GIT_INDEX_FILE=$own/staged
if [ -e "$1/index" ]; then cp -p "$1/index" "$own/staged"; fi
stage "$1"
export GIT_INDEX_FILE=$own/index
git -c core.sparseCheckout=false read-tree HEAD
stage "$1"
git write-tree --missing-ok
if [ -e "$own/staged" ]; then cat "$own/staged"; fi`;

/** How one repository stood. The folders are given from the journal's own, since the repository may be moved. */
export interface CommitJournal {
  root: string;
  gitFolder: string;
  commit: string;
  /** The branch's full name, or `HEAD` if there was none. */
  ref: string;
  /** The commit with the swapped files. Absent if they are those of `commit`. */
  made?: string;
}

/** Whether a file now stands at each path. */
export type SwappedPaths = Map<string, boolean>;

/** Commits each path in the repository or submodule that holds it. `holding` keeps what `undoCommits` needs. */
export async function commitSwap(
  swapped: SwappedPaths,
  holding: string,
  { root, git, gitFolder: common = root }: Repository,
  supervisor: Supervisor,
): Promise<void> {
  if (!git) return;
  for (const [folder, paths] of byRepository(swapped, root)) {
    const inner = gitWithoutCancel(resolve(root, folder), supervisor.context.env);
    const query = ['--absolute-git-dir', '--git-common-dir', 'HEAD', '--symbolic-full-name', 'HEAD'];
    const [gitFolder, shared = '', commit, ref] = (await inner.ask('rev-parse', ...query))?.split('\n') ?? [];
    if (!gitFolder || !commit || !ref) continue;
    // A `.git` file that the work wrote could lead to any repository.
    const places = [gitFolder, shared].map((place) => realPath(resolve(inner.cwd, place)));
    if (!places.every((place) => isWithin(place, root) || isWithin(place, common))) continue;
    const journal = { root: inner.cwd, gitFolder, commit, ref };
    await commitIn(inner, paths, journal, mkdtempSync(join(holding, 'git-')), supervisor);
  }
}

/** Submodules come before what holds them, which records their new commits. */
function byRepository(swapped: SwappedPaths, root: string): [folder: string, SwappedPaths][] {
  const groups = new Map<string, SwappedPaths>();
  const folders = new Set([...swapped.keys()].flatMap(foldersOf));
  const nested = new Set([...folders].filter((folder) => statOf(join(root, folder, '.git'))));
  const submodules = [...nested].map((folder) => [folder.slice(0, -1), true] as const);
  for (const [path, isPresent] of [...swapped, ...submodules]) {
    const folder = foldersOf(path).findLast((each) => nested.has(each)) ?? '';
    const group: SwappedPaths = groups.get(folder) ?? new Map();
    group.set(path.slice(folder.length), isPresent);
    groups.set(folder, group);
  }
  return [...groups].sort(([one], [other]) => other.length - one.length);
}

async function commitIn(
  git: Git,
  paths: SwappedPaths,
  journal: CommitJournal,
  held: string,
  supervisor: Supervisor,
): Promise<void> {
  const index = join(journal.gitFolder, 'index');
  const originalIndex = join(held, HELD.index);
  const staged = join(held, HELD.staged);
  const saved = { ...journal, root: relative(held, journal.root), gitFolder: relative(held, journal.gitFolder) };
  replaceWith(index, originalIndex);
  replaceWith(join(journal.gitFolder, 'logs/HEAD'), join(held, HELD.reflog));
  const tree = await stage(git.cwd, paths, held, supervisor);
  const made = await commitWithTree(git, journal.commit, tree);
  // The journal comes before the lock, so that the next run takes away a lock that a kill has left.
  writeWhole(join(held, HELD.journal), JSON.stringify({ ...saved, made }));

  let hasBegun = false;
  try {
    await withLock(index, PATIENCE, async () => {
      hasBegun = true;
      // This fails if a person has just committed.
      if (made) await git.run(['update-ref', '--no-deref', 'HEAD', made, journal.commit]);
      if (supervisor.context.stateFolder) await changeIndex(git, index, originalIndex, staged);
      else replaceWith(staged, index);
    });
  } finally {
    // Another git holds the lock. Nothing was changed, so the undoing need not wait for it.
    if (!hasBegun) rmSync(join(held, HELD.journal));
  }
}

/** Makes a commit on top of `parent`. Undefined if that has the tree already. */
async function commitWithTree(git: Git, parent: string, tree: string): Promise<string | undefined> {
  const old = await git.run(['cat-file', 'commit', parent]);
  if (old.startsWith(`tree ${tree}\n`)) return undefined;
  // `verify` may read the last commit's author, date or message.
  const signatures = /^author .*\ncommitter .*\n/m.exec(old)?.[0];
  const text = `tree ${tree}\nparent ${parent}\n${signatures}${old.slice(old.indexOf('\n\n') + 1)}`;
  return (await git.run(['hash-object', '-t', 'commit', '-w', '--stdin'], [text])).trim();
}

/** The paths in the form that git reads with `-z`. */
function nulSeparated(root: string, paths: string[]): Buffer {
  return Buffer.concat(paths.flatMap((path) => [onDiskBelow(root, path), Buffer.alloc(1)]));
}

/** Writes the index of the experiment into `held`, and gives its tree. */
async function stage(cwd: string, paths: SwappedPaths, held: string, supervisor: Supervisor): Promise<string> {
  const { commandFolder, cancel } = supervisor.context;
  const lists = mkdtempSync(join(commandFolder, 'stage-'));
  const all = [...paths.keys()];
  const present = all.filter((path) => paths.get(path));
  writeFileSync(join(lists, 'all'), nulSeparated(cwd, all));
  writeFileSync(join(lists, 'present'), nulSeparated(cwd, present));
  replaceWith(join(held, HELD.index), join(lists, 'index'));
  const output = await runFilteringGit({ script: STAGE, args: [lists], cwd }, supervisor, cancel);
  rmSync(lists, { recursive: true, force: true });
  const lineEnd = output.indexOf('\n');
  const index = output.subarray(lineEnd + 1);
  if (index.length > 0) writeFileSync(join(held, HELD.staged), index);
  return output.toString('latin1', 0, lineEnd);
}
