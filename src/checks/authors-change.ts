// When Claude repairs a pull request, the easiest way to pass is to undo what its author changed.
//
// Flagged: the pull request upgrades `react` to 19, and Claude sets it back to 18.
// Let through: Claude keeps 19, and adapts the code to it.
import { listsDependencies } from '../ecosystems/index.ts';
import type { FindingKind } from '../model/findings.ts';
import type { TakeBack } from '../model/reading.ts';
import { quote, quoteSome } from '../text/text.ts';
import { pathsOf } from './changes.ts';
import { type Check, type Found, MAX_NAMED, patternsFor, warning } from './check.ts';
import type { AuthorsFile, Observations } from './observations.ts';
import { movesBack, movesIn } from './versions.ts';

const ADVICE = 'Read the change: the tests may pass only because the pull request no longer does what it was for.';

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
    if (found.length > 0) return found.slice(0, MAX_NAMED);
    if (undoneWhole.length === 0) return [];
    const title = `The work takes ${quoteSome(pathsOf(undoneWhole))} back to the base.`;
    return [{ ...warning('partly-undone', title, ADVICE), path: undoneWhole[0]?.path }];
  },
};

/** One finding for each file and side. */
function describeTakeBacks(takeBacks: TakeBack[], seen: Observations): Found[] {
  const firsts = takeBacks.filter(
    (each) => each === takeBacks.find(({ path, side }) => path === each.path && side === each.side),
  );
  return firsts.map(({ path, line, side, how }) => {
    const owner = side === 'author' ? 'the pull request' : 'the base branch';
    const title = `The work takes back a change of ${owner} to ${quote(path)}, near line ${line}: ${WHAT_HAPPENED[how]}.`;
    return { ...needsReview('taken-back', title, [{ path }], seen), line };
  });
}

function findDowngrades(files: AuthorsFile[], seen: Observations): Found[] {
  const lists = files.filter(({ path }) => listsDependencies(path));
  const authorsMoves = lists.flatMap(({ base = '', head = '' }) => movesIn(String(base), String(head)));
  return lists.flatMap((file) => {
    const { path, head = '', work = '' } = file;
    return movesBack(authorsMoves, String(head), String(work)).map(({ name, from, to }) => {
      const title = `The work takes ${quote(name)} back from ${quote(from)} to ${quote(to)} in ${quote(path)}.`;
      return needsReview('downgrade', title, [file], seen);
    });
  });
}

/** The one place that sets the level of a take-back. */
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
