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

/** The files that `verify` changes without the work, as it leaves them. */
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
  return sorted.map((seal, at) => ({ status: 'modified', ...edits[at], ...seal }));
}

/** The tests and sealed files that the code under test has changed. */
export async function readRewrites(changes: FileChange[], usual: UsualWrites, given: GatherContext): Promise<Edit[]> {
  const { workspace, protection } = given;
  const rewrites = workspace.rewrites().filter(({ incidental }) => !incidental);
  const suspects = rewrites.filter(({ path, before, after, hidden }) => {
    const role = protection.roleOf(path, workspace);
    // A test may write files of its own, and a build or an install what git ignores. None of them writes configuration.
    const mayBeOutput = isReplayed(role) ? !before || hidden : ['protect', 'package'].includes(role) && !before;
    // That a formatter rewrites a test at every run lets nothing else do so.
    const isUsual = usual.has(path) && (same(usual.get(path), after) || !isReplayed(role) || !isCode(path));
    return role !== 'open' && !mayBeOutput && !isUsual;
  });
  if (suspects.length === 0) return [];
  const all = [...new Map([...changes, ...rewrites].map((change) => [change.path, change])).values()];
  const seals = await sealChanges(
    all.filter(({ incidental }) => !incidental),
    protection,
    workspace,
  );
  const broken = new Set(seals.flatMap(({ path, level }) => (level === 'review' ? path : [])));
  const found: FileChange[] = [];
  for (const change of suspects) {
    const isTest = isReplayed(protection.roleOf(change.path, workspace));
    if (isTest ? await bendsTest(change, given) : broken.has(change.path)) found.push(change);
  }
  return editsOf(found, given);
}

/** The first test that these writes of a run bent. */
export async function firstRewrittenTest(
  written: Delta[],
  usual: UsualWrites,
  given: GatherContext,
): Promise<string | undefined> {
  for (const { path, before, after } of written) {
    const isTest = before?.visibility === 'visible' && given.protection.roleOf(path, given.workspace) === 'test';
    const change = { path, before, after, status: 'modified', hidden: false, incidental: false } as const;
    if (isTest && !usual.has(path) && (await bendsTest(change, given))) return path;
  }
  return undefined;
}

/** A formatter may rewrite a test, and a runner may record further snapshots. */
async function bendsTest(change: FileChange, given: GatherContext): Promise<boolean> {
  if (same(change.before, change.after)) return false;
  const { path, before, after } = textChangeOf(change, given.workspace) ?? {};
  if (path === undefined || before === undefined || after === undefined) return true;
  if (!isCode(path)) return !isSnapshot(path) || removesLines(await hunksOf(before, after));
  return !(await isOnlyReformatted(change, given));
}
