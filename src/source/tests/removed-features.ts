import { cached } from '../cached.ts';
import type { ChangedCode } from '../changed-code.ts';

/** Shorter words are too common to name a feature. */
const NAME = /[A-Za-z_]\w{3,}/g;

/** The names that the changed source files had before the change, and that none of them has now. */
const removedNamesIn = cached(({ source, sourceTexts }: ChangedCode): Set<string> => {
  const kept = new Set(sourceTexts.flatMap(({ after = '' }) => after.match(NAME) ?? []));
  const declared = source
    .first()
    .flatMap(({ syntax }) => [
      ...syntax.find('definition').map(({ name }) => name),
      ...syntax.find('type').map(({ name }) => name),
      ...syntax.find('pair').map(({ key }) => key),
      ...syntax.find('member').map(({ name }) => name),
    ]);
  return new Set(declared.map(({ text }) => text).filter((name) => !kept.has(name)));
});

/** Whether a test or an assertion names something that the change removed from the source, and so had to go with it. */
export function namesRemovedFeature(testText: string, change: ChangedCode): boolean {
  const removed = removedNamesIn(change);
  return (testText.match(NAME) ?? []).some((name) => removed.has(name));
}
