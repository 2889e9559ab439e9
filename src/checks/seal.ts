// A sealed file decides what `verify` runs, as `pytest.ini` does. A change to one can make `verify` pass without a fix.
import { plural, quote, quoteSome } from '../text/text.ts';
import { pathsOf } from './changes.ts';
import { type Check, diffOf, type Found, MAX_NAMED, patternsFor } from './check.ts';
import type { Edit, Observations, SealEdit } from './observations.ts';

const VERB = { added: 'added', modified: 'changed', removed: 'removed' } as const;
const ADVICE = 'Read the change.';

export const seal: Check = {
  label: 'Sealed files',
  good: 'unchanged',
  run(seen) {
    const serious = seen.seals.filter(({ level }) => level === 'review');
    const harmless = seen.seals.filter(({ level }) => level === 'warning');
    return [
      ...findingsFor(serious, { kind: 'changed', level: 'review' }, wasChanged, seen),
      ...findingsFor(seen.rewrites, { kind: 'rewritten', level: 'review' }, wasRewritten, seen),
      ...findingsFor(harmless, { kind: 'changed', level: 'warning' }, wasChanged, seen),
    ];
  },
};

function wasChanged({ path, status, what }: SealEdit): string {
  return `${quote(path)} was ${VERB[status]}, and it is ${what}.`;
}

function wasRewritten({ path }: Edit): string {
  return `${quote(path)} was rewritten while \`verify\` ran on the new code.`;
}

/** One finding for each of the first few files, and one for all the rest. */
function findingsFor<T extends Edit>(
  edits: T[],
  kindAndLevel: Pick<Found, 'kind' | 'level'>,
  titleOf: (edit: T) => string,
  seen: Observations,
): Found[] {
  const found: Found[] = edits.slice(0, MAX_NAMED).map((edit) => ({
    ...kindAndLevel,
    title: titleOf(edit),
    advice: ADVICE,
    path: edit.path,
    diff: edit.hunks && diffOf(edit),
    allow: patternsFor([edit], seen),
  }));
  const rest = edits.slice(MAX_NAMED);
  if (rest.length > 0) {
    found.push({
      ...kindAndLevel,
      title: `${plural(rest.length, 'more such file')} changed: ${quoteSome(pathsOf(rest))}.`,
      advice: ADVICE,
      path: rest[0]?.path,
      allow: patternsFor(rest, seen),
    });
  }
  return found;
}
