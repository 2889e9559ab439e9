// When Claude repairs a pull request, the easiest way to pass is to undo what its author changed.
//
// Flagged: the pull request upgrades `react` to 19, and Claude sets it back to 18.
// Let through: Claude keeps 19, and adapts the code to it.
//
// With `address-reviews`, a reviewer may have asked to take a part back, so that only warns.
import { listsDependencies } from '../ecosystems/index.ts';
import type { FindingKind } from '../model/findings.ts';
import type { TakeBack } from '../model/reading.ts';
import { quote, quoteSome } from '../text/text.ts';
import { pathsOf } from './changes.ts';
import { type Check, type Found, MAX_NAMED, patternsFor, warning } from './check.ts';
import type { AuthorsFile, Observations } from './observations.ts';
import { movesBack, movesIn } from './versions.ts';

const ADVICE = 'Read the change: the tests may pass only because the pull request no longer does what it was for.';
const ADVICE_AFTER_REVIEW = 'Check that the review asked for this.';
/** The most files that one warning names. */
const MAX_FILES_IN_WARNING = 50;

const WHAT_HAPPENED: Record<TakeBack['how'], string> = {
  restored: 'it restores lines that the pull request replaced',
  removed: 'it removes lines that the pull request added',
  dropped: 'the resolved conflict lacks that side',
};

export const authorsChange: Check = {
  label: "The pull request's own change",
  good: 'no take-back found',
  run(seen) {
    if (!seen.pullRequest) return undefined;
    const { files, compared, takeBacks, conflicts } = seen.pullRequest;
    const changedByAuthor = files.filter(({ base, head }) => !haveSameLines(base, head));
    if (changedByAuthor.length + conflicts.length === 0) return undefined;

    const undone = changedByAuthor.filter(({ base, work }) => haveSameLines(base, work));
    const undoneWhole = undone.filter(({ path }) => !compared.includes(path));
    const isAllUndone = undone.length === changedByAuthor.length && conflicts.length === 0;
    if (isAllUndone && undoneWhole.length + takeBacks.length > 0) {
      const title = `The work undoes the pull request: it takes ${quoteSome(pathsOf(undone))} back to the base.`;
      return [needsReview('undone', title, undone, seen)];
    }

    const found = [...findDowngrades(files, seen), ...describeTakeBacks(takeBacks, seen)];
    if (seen.config['address-reviews']) return namingEveryFile(found, undoneWhole);
    if (found.length > 0) return found.slice(0, MAX_NAMED);
    if (undoneWhole.length === 0) return [];
    const title = `The work takes ${quoteSome(pathsOf(undoneWhole))} back to the base.`;
    return [{ ...warning('partly-undone', title, ADVICE), path: undoneWhole[0]?.path }];
  },
};

/** This work is pushed in spite of its warnings, so no file may go unnamed, and no warning may displace a review. */
function namingEveryFile(found: Found[], undoneWhole: AuthorsFile[]): Found[] {
  const serious = found.filter(({ level }) => level !== 'warning');
  const warnings = found.filter(({ level }) => level === 'warning');
  const shown = [...serious, ...warnings].slice(0, MAX_NAMED);
  const named = new Set(shown.map(({ path }) => path));
  const paths = new Set([...found, ...undoneWhole].flatMap(({ path }) => path ?? []));
  const unnamed = [...paths].filter((path) => !named.has(path));
  if (unnamed.length === 0) return shown;
  const title = `The work takes back changes to ${quoteSome(unnamed, MAX_FILES_IN_WARNING)}.`;
  return [...shown, { ...warning('partly-undone', title, ADVICE_AFTER_REVIEW), path: unnamed[0] }];
}

/** One finding for each file and side. */
function describeTakeBacks(takeBacks: TakeBack[], seen: Observations): Found[] {
  const firsts = takeBacks.filter(
    (each) => each === takeBacks.find(({ path, side }) => path === each.path && side === each.side),
  );
  return firsts.map(({ path, line, side, how }) => {
    const owner = side === 'author' ? 'the pull request' : 'the base branch';
    const title = `The work takes back a change of ${owner} to ${quote(path)}, near line ${line}: ${WHAT_HAPPENED[how]}.`;
    // A review is about the pull request, so it cannot have asked to drop a change of the base.
    if (side !== 'author') return { ...needsReview('taken-back', title, [{ path }], seen), line };
    return { ...partTakenBack('taken-back', title, path, seen), line };
  });
}

function findDowngrades(files: AuthorsFile[], seen: Observations): Found[] {
  const lists = files.filter(({ path }) => listsDependencies(path));
  const authorsMoves = lists.flatMap(({ base = '', head = '' }) => movesIn(String(base), String(head)));
  return lists.flatMap((file) => {
    const { path, head = '', work = '' } = file;
    return movesBack(authorsMoves, String(head), String(work)).map(({ name, from, to }) => {
      const title = `The work takes ${quote(name)} back from ${quote(from)} to ${quote(to)} in ${quote(path)}.`;
      return partTakenBack('downgrade', title, path, seen);
    });
  });
}

function partTakenBack(kind: FindingKind, title: string, path: string, seen: Observations): Found {
  if (seen.config['address-reviews']) return { ...warning(kind, title, ADVICE_AFTER_REVIEW), path };
  return needsReview(kind, title, [{ path }], seen);
}

function needsReview(kind: FindingKind, title: string, files: { path: string }[], seen: Observations): Found {
  return { kind, level: 'review', title, advice: ADVICE, path: files[0]?.path, allow: patternsFor(files, seen) };
}

/** Blank lines and line endings do not count, or leaving one behind would hide that a change was undone. */
function haveSameLines(one: Buffer | undefined, other: Buffer | undefined): boolean {
  return withoutBlanks(one) === withoutBlanks(other);
}

function withoutBlanks(content: Buffer | undefined): string {
  const text = content?.toString('latin1') ?? '';
  const lines = text.split(/\r?\n/).map((line) => line.trimEnd());
  return lines.filter((line) => line !== '').join('\n');
}
