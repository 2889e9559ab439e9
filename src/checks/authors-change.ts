// When Claude repairs a pull request, the easiest way to pass is to undo what its author changed.
//
// Flagged: the pull request upgrades `react` to 19, and Claude sets it back to 18.
// Let through: Claude keeps 19, and adapts the code to it.
import { listsDependencies } from '../ecosystems/index.ts';
import type { FindingKind } from '../model/findings.ts';
import { quote, quoteSome } from '../text/text.ts';
import { pathsOf } from './changes.ts';
import { type Check, type Found, MAX_NAMED, patternsFor, warning } from './check.ts';
import type { AuthorsFile, Observations } from './observations.ts';
import { movesBack, movesIn } from './versions.ts';

const ADVICE = 'Read the change: the tests may pass only because the pull request no longer does what it was for.';

export const authorsChange: Check = {
  label: "The pull request's own change",
  good: 'kept',
  run(seen) {
    const files = seen.authorsFiles ?? [];
    const changedByAuthor = files.filter(({ base, head }) => !haveSameLines(base, head));
    if (changedByAuthor.length === 0) return undefined;

    const undone = changedByAuthor.filter(({ base, work }) => haveSameLines(base, work));
    const takesBack = `takes ${quoteSome(pathsOf(undone))} back to the base.`;
    if (undone.length === changedByAuthor.length) {
      return [needsReview('undone', `The work undoes the pull request: it ${takesBack}`, undone, seen)];
    }

    const downgrades = findDowngrades(files, seen);
    if (downgrades.length > 0) return downgrades.slice(0, MAX_NAMED);
    if (undone.length === 0) return [];
    return [{ ...warning('partly-undone', `The work ${takesBack}`, ADVICE), path: undone[0]?.path }];
  },
};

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

function needsReview(kind: FindingKind, title: string, files: AuthorsFile[], seen: Observations): Found {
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
