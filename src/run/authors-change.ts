// Claude could make a pull request's tests pass by undoing the pull request. This collects what would show it.
import { join } from 'node:path';
import type { AuthorsFile, PullRequestWork } from '../checks/observations.ts';
import { brokenIn, failuresIn, isGreen } from '../checks/outcomes.ts';
import { pointedLinesIn } from '../checks/pointed-lines.ts';
import { isLockfile, listsDependencies } from '../ecosystems/index.ts';
import { toEditable } from '../files/editable-text.ts';
import { isProse } from '../files/prose.ts';
import { readSmall } from '../files/read.ts';
import { SUBMODULE } from '../git/diff-tree.ts';
import { hasMarkersLeft, resolveTo } from '../source/conflicts.ts';
import { whySkipped } from '../source/skipped-files.ts';
import type { Versions } from '../source/take-backs/take-backs.ts';
import { messageOf, quote } from '../text/text.ts';
import { conflictsOf } from '../verify/context.ts';
import { loadParser, textChangeOf } from '../verify/texts.ts';
import { baseVersions, type PullRequestDiff, type UnreadableBase } from './pull-request.ts';
import type { Setup } from './setup.ts';

/** Judges the workspace as it is when it is called. */
export type ReadPullRequestWork = () => PullRequestWork;

/** Reads the base's files before Claude starts, because Claude could remove the base commit. */
export async function watchAuthorsChange(
  pull: PullRequestDiff | UnreadableBase,
  setup: Setup,
): Promise<ReadPullRequestWork> {
  const { context, protection } = setup;
  try {
    if ('why' in pull) throw new Error(pull.why);
    const paths = [...pull.changed.keys()].filter((path) => !isProse(path) && !protection.isTest(path));
    const files = paths.filter((path) => pull.changed.get(path)?.mode !== SUBMODULE);
    const versions = await baseVersions(pull, files, context.scratch);
    const inBase = new Map(versions.map(({ path, content }) => [path, content]));
    const renamed = renamedFiles(inBase, setup);
    const pointedAt = pointedLinesIn(linterOutput(setup));
    const [{ takeBacksIn }, parser] = await Promise.all([import('../source/take-backs/take-backs.ts'), loadParser()]);
    return () => {
      const conflicts = readConflicts(setup);
      const texts = changedTexts(new Map([...inBase, ...renamed]), conflicts, setup).map((text) => ({
        ...text,
        pointedAt: text.isConflicted ? [] : pointedAt(text.path),
      }));
      return {
        files: readAuthorsFiles(pull, paths, inBase, setup),
        compared: texts.filter((text) => text.isConflicted || !text.onlyConflicts).map(({ path }) => path),
        takeBacks: takeBacksIn(texts, parser).filter(({ path }) => !protection.exempt.has(path)),
        conflicts,
      };
    };
  } catch (error) {
    context.cancel.throwIfAborted();
    context.warn(
      'not-checked',
      `Whether the work keeps the pull request's change is not checked, since its merge base cannot be read (${quote(messageOf(error))}).`,
    );
    return () => ({ files: [], compared: [], takeBacks: [], conflicts: readConflicts(setup) });
  }
}

/** For each file that the author renamed: what the base has under the old name. Half of its lines must be left. */
function renamedFiles(inBase: Map<string, Buffer | undefined>, { workspace }: Setup): Map<string, Buffer> {
  const linesOf = (content?: Buffer): Set<string> => new Set(String(content ?? '').match(/\S.*/g));
  const gone = [...inBase].flatMap(([path, content]) =>
    content && !workspace.before(path) ? [{ content, lines: [...linesOf(content)] }] : [],
  );
  const renamed = new Map<string, Buffer>();
  if (gone.length === 0) return renamed;
  for (const [path] of [...inBase].filter(([, content]) => !content)) {
    const current = linesOf(workspace.read(path, workspace.before(path)));
    const shares = gone.map(({ lines }) => lines.filter((line) => current.has(line)).length / (lines.length || 1));
    const best = Math.max(...shares);
    const old = gone[shares.indexOf(best)];
    if (old && best >= 0.5) renamed.set(path, old.content);
  }
  return renamed;
}

/** What `verify` printed at the start, if it failed although no test did. */
function linterOutput({ gatherer: { before }, context }: Setup): string {
  if (!before || isGreen(before)) return '';
  if (failuresIn(before) > brokenIn(before)) return '';
  const log = before.isRemembered ? '' : readSmall(join(context.folder, before.run.log));
  return `${log}\n${before.run.output}`;
}

function readConflicts({ context, workspace }: Setup): PullRequestWork['conflicts'] {
  return conflictsOf(context).map((path) => {
    const conflicted = String(workspace.read(path, workspace.before(path)) ?? '');
    const work = String(workspace.read(path, workspace.files.get(path)) ?? '');
    return { path, isLeft: work === conflicted || hasMarkersLeft(conflicted, work) };
  });
}

/** The text files that Claude changed, other than tests, lockfiles and those that still have a conflict. */
function changedTexts(
  inBase: Map<string, Buffer | undefined>,
  conflicts: PullRequestWork['conflicts'],
  { workspace, protection }: Setup,
): Versions[] {
  const changes = workspace.changes().filter(({ path, hidden }) => !hidden && !protection.isTest(path));
  return changes.flatMap((change) => {
    const { path } = change;
    const conflict = conflicts.find((each) => each.path === path);
    if (conflict?.isLeft || isLockfile(path)) return [];
    const text = textChangeOf(change, workspace);
    if (!text) return [];
    const isHandwrittenCode = !isProse(path) && !whySkipped(text);
    if (!isHandwrittenCode && !conflict) return [];
    // Dependencies have their own rule, but a setting may have moved into a manifest.
    const onlyConflicts = !isHandwrittenCode || listsDependencies(path);

    const { before: head = '', after: work = '' } = text;
    const base = inBase.has(path) ? toEditable(inBase.get(path) ?? Buffer.alloc(0)) : head;
    return [{ path, base, head, work, isConflicted: conflict !== undefined, onlyConflicts }];
  });
}

/** Each file in three versions: in the base, in the pull request's head, and as Claude has left it. */
function readAuthorsFiles(
  pull: PullRequestDiff,
  paths: string[],
  inBase: Map<string, Buffer | undefined>,
  { context, workspace, protection }: Setup,
): AuthorsFile[] {
  const changes = workspace.changes().filter(({ path, hidden }) => !hidden && !protection.exempt.has(path));
  const changedByClaude = new Map(changes.map(({ path, after }) => [path, after]));
  const changedByAuthor = paths.map((path) => {
    // A submodule has no content to compare. With this placeholder, it counts as kept.
    const base = inBase.has(path) ? inBase.get(path) : Buffer.from(SUBMODULE);
    const start = workspace.read(path, workspace.before(path));
    // The sides of a conflict are compared on their own. What remains are the author's other changes.
    const head = conflictsOf(context).includes(path) ? Buffer.from(resolveTo('base', String(start)).text) : start;
    const work = changedByClaude.has(path) ? workspace.read(path, changedByClaude.get(path)) : head;
    return { path, base, head, work };
  });

  // An upgrade in a lockfile can be undone from a manifest that the author did not touch.
  const otherDependencyLists = changes
    .filter(({ path }) => listsDependencies(path) && !pull.changed.has(path))
    .map(({ path, before, after }) => {
      const head = workspace.read(path, before);
      return { path, base: head, head, work: workspace.read(path, after) };
    });
  return [...changedByAuthor, ...otherDependencyLists];
}
