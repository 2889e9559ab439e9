// Makes the action's commits: in the clone, or through GitHub's API where the rules want a signature.
import type { Clone } from '../git/clone.ts';
import { CANNOT, explained } from './failures.ts';
import type { GitHub } from './github.ts';
import { push } from './push.ts';
import type { PushRules } from './rules.ts';

export interface NewCommit {
  tree: string;
  parents: string[];
  message: string;
}

/** Where a commit goes. */
export interface CommitTarget {
  github: GitHub;
  branch: string;
  rules: PushRules;
}

/** Gives the id of the commit, which the clone then has. */
export async function makeCommit(clone: Clone, target: CommitTarget, commit: NewCommit): Promise<string> {
  const unsigned = await clone.writeCommit(commit.tree, commit.parents, commit.message);
  if (!target.rules.wantsSignature) return unsigned;

  // Git sends the tree, so modes, links and submodules arrive as they are. No branch rule applies to this ref.
  const ref = `refs/claude-guard/unsigned/${unsigned}`;
  await push(clone, target.branch, [{ ref, from: undefined, to: unsigned }]);
  try {
    const signed = await askForSignature(target.github, commit);
    await explained(CANNOT.sign, clone.fetchOnTop(signed));
    const { tree, parents } = await clone.read(signed);
    if (tree !== commit.tree || parents.join() !== commit.parents.join())
      throw new Error('GitHub signed another commit than the one that was asked for, so nothing was pushed');
    return signed;
  } finally {
    // A ref that is left over does no harm.
    await clone.push([{ ref, from: unsigned, to: undefined }]).catch(() => {});
  }
}

/** Throws if GitHub signs nothing for this token. It asks for a commit on top of `parent`, which no ref will point to. */
export async function vetSigning(clone: Clone, github: GitHub, parent: string): Promise<void> {
  await clone.obtain([parent]);
  const { tree } = await clone.read(parent);
  await askForSignature(github, { tree, parents: [parent], message: 'Test whether this token gets a signature' });
}

/** GitHub signs only if the request names no author, committer or signature. */
async function askForSignature({ api, at }: GitHub, { tree, parents, message }: NewCommit): Promise<string> {
  const request = api.rest.git.createCommit({ ...at, tree, parents, message: `${message}\n` });
  const { data } = await explained(CANNOT.sign, request);
  if (data.verification.verified) return data.sha;
  throw new Error(
    "The rules of the repository want signed commits, and GitHub does not sign for this token. Use the job's own token or an app's as `github-token`, and not a personal one",
  );
}
