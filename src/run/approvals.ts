// Finds the approved commits of the pull request, and compares each with the change that is checked now.
import type { ApprovedCommit } from '../approval/approvers.ts';
import { type ComparedApproval, coversWholeChange, type Difference } from '../approval/settle.ts';
import { isCode } from '../ecosystems/index.ts';
import { foldersOf } from '../files/read.ts';
import { Commits } from '../git/commits.ts';
import { diffTree, SUBMODULE, type TreeDiff } from '../git/diff-tree.ts';
import type { Git } from '../git/git.ts';
import type { Context } from '../model/context.ts';
import { messageOf, quote, withoutCredentials } from '../text/text.ts';
import { differingPaths } from './own-change.ts';
import type { Snapshot } from './snapshot.ts';

/** The change that is checked now. */
interface Checked {
  commits: Commits;
  base: string;
  change: TreeDiff;
  /** Files that an earlier step changed in the checkout. Nobody has approved that. */
  uncommitted: string[];
}

/** Call it before any command runs, since one could change the repository. Undefined if the run is for no pull request. */
export async function findApprovals(
  snapshot: Snapshot,
  context: Context,
  token: string,
): Promise<ComparedApproval[] | undefined> {
  const { base, workspace } = snapshot;
  const { git } = workspace.repository;
  if (!context.readApprovals) return undefined;
  if (!git || !base) return undefined;
  const approved = await readOrWarn(context);
  if (approved.length === 0) return [];

  const checked = {
    commits: new Commits(git, context, token),
    base,
    change: await diffTree(git, base, 'HEAD'),
    uncommitted: await uncommittedPaths(git, snapshot),
  };
  const compared: ComparedApproval[] = [];
  for (const approval of approved) {
    const found = await compareOrWarn(approval, checked, snapshot, context);
    if (!found) continue;
    if (coversWholeChange(found)) return [found];
    compared.push(found);
  }
  return compared;
}

async function readOrWarn(context: Context): Promise<ApprovedCommit[]> {
  try {
    return (await context.readApprovals?.()) ?? [];
  } catch (error) {
    context.cancel.throwIfAborted();
    context.warn(
      'configuration',
      `The approvals could not be read, so none counts: ${quote(messageOf(error))}. \`allow-approved\` needs the permission \`pull-requests: read\`.`,
    );
    return [];
  }
}

async function compareOrWarn(
  approval: ApprovedCommit,
  checked: Checked,
  snapshot: Snapshot,
  context: Context,
): Promise<ComparedApproval | undefined> {
  try {
    const { approved, differing } = await compare(approval.commit, checked, context);
    const paths = [...new Set([...differing, ...checked.uncommitted])];
    await snapshot.protection.prepareFor(paths);
    const differences = paths.map((path): Difference => {
      const edit = checked.change.get(path) ?? approved.get(path);
      // Nothing here tells which files of a submodule differ, so they may be tests.
      const isSubmodule = edit?.before.mode === SUBMODULE || edit?.after.mode === SUBMODULE;
      return { path, isTestOrSealed: isSubmodule || isTestOrSealed(path, snapshot) };
    });
    return { ...approval, approvedPaths: [...approved.keys()], differences };
  } catch (error) {
    context.cancel.throwIfAborted();
    const why = withoutCredentials(messageOf(error));
    context.warn('not-checked', `The approval of ${quote(approval.commit)} does not count. ${why}.`);
    return undefined;
  }
}

async function compare(
  commit: string,
  { commits, base, change }: Checked,
  { trigger }: Context,
): Promise<{ approved: TreeDiff; differing: string[] }> {
  const { git } = commits;
  // GitHub's merge of the approved head needs no fetch. A merge that the author made could hold anything.
  if (trigger.kind === 'pull-request' && trigger.head === commit) {
    const [firstParent, secondParent] = await commits.parents('HEAD');
    const isEventsMerge = trigger.merge === (await git.ask('rev-parse', 'HEAD'));
    if (isEventsMerge && firstParent === base && secondParent === commit) return { approved: change, differing: [] };
  }
  const mergeBase = await commits.mergeBaseOf(await commits.commit(commit), base);
  const approved = await diffTree(git, mergeBase, commit);
  const sinceApproved = await diffTree(git, commit, 'HEAD');
  return { approved, differing: await differingPaths(git, approved, change, sinceApproved) };
}

/** A manifest is sealed only in some keys. A change to one of those is a finding that names the manifest. */
function isTestOrSealed(path: string, { protection, workspace }: Snapshot): boolean {
  const role = protection.roleOf(path, workspace);
  return role !== 'open' && role !== 'manifest';
}

async function uncommittedPaths(git: Git, snapshot: Snapshot): Promise<string[]> {
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'];
  const records = await git.with({ GIT_OPTIONAL_LOCKS: '0' }).list(...status);
  const states = new Map(records.map((record) => [record.slice(3), record.slice(0, 2)]));
  const paths = snapshot.workspace.changes().map(({ path }) => path);
  return paths.filter((path) => {
    // A log or a download of an earlier step is no part of the pull request.
    if (states.get(path) === '??') return isCode(path) || isTestOrSealed(path, snapshot);
    // Git lists a changed submodule by its folder.
    return states.has(path) || foldersOf(path).some((folder) => states.has(folder.slice(0, -1)));
  });
}
