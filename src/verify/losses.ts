import { pathsOf } from '../checks/changes.ts';
import type { Losses, Observations } from '../checks/observations.ts';
import { passes } from '../checks/outcomes.ts';
import { deliversWork } from '../config/delivers.ts';
import { isCode, listsDependencies, matcher } from '../ecosystems/index.ts';
import { isToolReport } from '../workspace/byproducts.ts';
import { isLockfile } from '../workspace/changes.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';

/** The files other than code that a fix may change. */
const SETTINGS_OR_DATA = /\.(json|ya?ml|toml|ini|cfg|csv|txt|html|css)$|(^|\/)\.env[^/]*$/;
const isSnapshot = matcher(({ tests }) => tests?.snapshots);

/** What the patch lacks, and what Claude wiped of an earlier step's work. */
export async function lossesIn(seen: Observations, given: GatherContext): Promise<Losses> {
  // Nobody applies the patch of a pull request's check, and an earlier step's work looks like a part of the change.
  if (given.config['check-against']) return { ignored: [], rewritten: [], wiped: [] };
  const changes = given.workspace.changes();
  // For a commit, an experiment has shown whether the ignored files are needed.
  const wasTried = deliversWork(given.config) && passes(seen);
  const ignored = wasTried ? [] : changes.filter((change) => isIgnoredWork(change, given));
  const wiped = await wipedFiles(changes, given);
  const rewritten = given.workspace.rewrites().filter((change) => mayBelongToWork(change, given));
  return { ignored: pathsOf(ignored), rewritten: pathsOf(rewritten), wiped: pathsOf(wiped) };
}

function isIgnoredWork({ path, after, hidden }: FileChange, { workspace }: GatherContext): boolean {
  if (!hidden || !after) return false;
  if (after.visibility === 'package') return false;
  if (!isCode(path) && !SETTINGS_OR_DATA.test(path)) return false;
  if (isToolReport(path, workspace.files)) return false;
  return workspace.authorships.get(path)?.author === 'work';
}

/** Whether a file that `verify` rewrote is one that a person would commit. */
function mayBelongToWork(change: FileChange, { workspace, protection }: GatherContext): boolean {
  const { path, before, hidden } = change;
  if (hidden) return false;
  if (isLockfile(change)) return false;
  if (protection.exempt.has(path)) return false;
  if (isCode(path) || isSnapshot(path) || listsDependencies(path)) return true;
  // Any other file counts if it is old, and `verify` did not write it before the change.
  return before !== undefined && !workspace.authorships.get(path)?.firstRun;
}

/** The files that had uncommitted changes when the step began, and are now as they were committed. */
async function wipedFiles(changes: FileChange[], { workspace }: GatherContext): Promise<FileChange[]> {
  const visible = changes.filter(({ hidden }) => !hidden);
  // Content that only moved to another file is not lost.
  const currentHashes = new Set(visible.map(({ after }) => after?.hash));
  const replaced = visible.filter(({ before }) => before && !currentHashes.has(before.hash));
  const committed = await workspace.head?.blobs(pathsOf(replaced));
  if (!committed) return [];
  return replaced.filter(({ path, after }) => committed.get(path) === after?.hash);
}
