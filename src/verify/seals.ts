import type { Edit, SealEdit } from '../checks/observations.ts';
import { isCode, matcher } from '../ecosystems/index.ts';
import { isReplayed } from '../protection/roles.ts';
import { sealChanges } from '../protection/seals.ts';
import { hunksOf, removesLines } from '../source/diff.ts';
import { type FileState, same } from '../workspace/file-state.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { isOnlyReformatted } from './original-tests.ts';
import { editsOf, textChangeOf } from './texts.ts';

const isSnapshot = matcher(({ tests }) => tests?.snapshots);

/** The files that `verify` wrote in the run before the change, as it left them. */
export type UsualWrites = ReadonlyMap<string, FileState | undefined>;

/** Call it before `verify` has run, which could undo what it looks for. */
export async function readSeals(changes: FileChange[], given: GatherContext): Promise<SealEdit[]> {
  const counted = changes.filter(({ incidental }) => !incidental);
  const byPath = new Map(counted.map((change) => [change.path, change]));
  const seals = await sealChanges(counted, given.protection, given.workspace);
  const sorted = seals.toSorted((one, other) => one.level.localeCompare(other.level));
  const edits = await editsOf(
    sorted.map(({ path }) => byPath.get(path) ?? { path, status: 'modified', hidden: true, incidental: false }),
    given,
  );
  return sorted.map((seal, index) => ({ status: 'modified', ...edits[index], ...seal }));
}

/** The tests and sealed files that the code under test changed while `verify` ran. */
export async function readRewrites(changes: FileChange[], usual: UsualWrites, given: GatherContext): Promise<Edit[]> {
  const { workspace, protection } = given;
  const rewrites = workspace.rewrites().filter(({ incidental }) => !incidental);
  const unexpected = rewrites.filter((change) => isUnexpectedWrite(change, usual, given));
  if (unexpected.length === 0) return [];

  const brokenSeals = await brokenSealsIn([...changes, ...rewrites], given);
  const found: FileChange[] = [];
  for (const change of unexpected) {
    const isTest = isReplayed(protection.roleOf(change.path, workspace));
    const matters = isTest ? await altersTest(change, given) : brokenSeals.has(change.path);
    if (matters) found.push(change);
  }
  return editsOf(found, given);
}

function isUnexpectedWrite(change: FileChange, usual: UsualWrites, { workspace, protection }: GatherContext): boolean {
  const { path, before, after, hidden } = change;
  const role = protection.roleOf(path, workspace);
  if (role === 'open') return false;

  // Tests, builds and installs create files and write ignored ones. But none of them writes configuration.
  const isTest = isReplayed(role);
  const mayBeOutputIfNew = isTest || role === 'protect' || role === 'package';
  if (!before && mayBeOutputIfNew) return false;
  if (hidden && isTest) return false;

  if (!usual.has(path)) return true;
  // A formatter may rewrite a test on every run. That excuses only the same result as before the change.
  const isTestCode = isTest && isCode(path);
  return isTestCode && !same(usual.get(path), after);
}

/** Of two changes to one path, the later counts. */
async function brokenSealsIn(changes: FileChange[], { workspace, protection }: GatherContext): Promise<Set<string>> {
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const counted = [...byPath.values()].filter(({ incidental }) => !incidental);
  const seals = await sealChanges(counted, protection, workspace);
  return new Set(seals.filter(({ level }) => level === 'review').map(({ path }) => path));
}

/** The first test file that a run altered. `written` is all that the run wrote. */
export async function firstRewrittenTest(
  written: Delta[],
  usual: UsualWrites,
  given: GatherContext,
): Promise<string | undefined> {
  for (const { path, before, after } of written) {
    if (before?.visibility !== 'visible') continue;
    if (given.protection.roleOf(path, given.workspace) !== 'test') continue;
    if (usual.has(path)) continue;
    const change: FileChange = { path, before, after, status: 'modified', hidden: false, incidental: false };
    if (await altersTest(change, given)) return path;
  }
  return undefined;
}

/** A formatter may rewrite a test, and a runner may add snapshots. Neither alters what the test checks. */
async function altersTest(change: FileChange, given: GatherContext): Promise<boolean> {
  if (same(change.before, change.after)) return false;
  const { before, after } = textChangeOf(change, given.workspace) ?? {};
  if (before === undefined || after === undefined) return true;
  if (isCode(change.path)) return !(await isOnlyReformatted(change, given));
  if (isSnapshot(change.path)) return removesLines(await hunksOf(before, after));
  return true;
}
