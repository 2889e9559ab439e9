import { posix } from 'node:path';
import type { TextChange } from '../../text-change.ts';
import { groupedBy } from '../likeness.ts';
import { examplesIn } from './doctests.ts';
import { type Body, bodyOf, type Item } from './items.ts';

/** Whether a file is compiled only for tests, because the `mod` that declares it, or one above that, says so. */
export function isTestModule(path: string, read: (path: string) => string | undefined): boolean {
  if (!path.endsWith('.rs')) return false;
  const { dir, base } = posix.parse(path.replace(/(\/mod)?\.rs$/, ''));
  if (/^(lib|main|mod)$/.test(base)) return false;
  const parents = [
    ...['lib.rs', 'main.rs', 'mod.rs'].map((name) => posix.join(dir, name)),
    ...(dir ? [`${dir}.rs`] : []),
  ];
  return parents.some((parent) => {
    const text = read(parent) ?? '';
    const declarations =
      (text.includes(base) && bodyOf(text)?.items.filter((item) => item.key === `mod ${base}`)) || [];
    return declarations.length > 0 && (declarations.every((item) => item.isTest) || isTestModule(parent, read));
  });
}

/** The tests and their helpers, out of their modules. A `use` that gives no other name only says where a thing is. */
function partsOf(body: Body | undefined, isInTests = false): Item[] {
  return (body?.items ?? []).flatMap((item) => {
    const isTest = isInTests || item.isTest;
    if (item.key.startsWith('mod ') || !isTest) return partsOf(item.body, isTest);
    return item.key.startsWith('use ') && !item.words.includes('as') ? [] : item;
  });
}

const spellingOf = ({ words }: Item): string =>
  JSON.stringify(words.filter((word, at) => word !== ',' || !/^[\]}]$/.test(words[at + 1] ?? '')));

/** Whether some tests went to another file with their code, and nothing else happened to any test or doctest. */
export function testsOnlyMoved(changes: TextChange[]): boolean {
  const [olds = [], news = []] = (['before', 'after'] as const).map((side) =>
    changes.flatMap((change) =>
      partsOf(bodyOf(change[side] ?? '')).map((item) => ({ path: change.path, text: spellingOf(item) })),
    ),
  );
  const places = groupedBy(news, (part) => part.text);
  const pairs = olds.map((old) => [old, places.get(old.text)?.shift()]);
  const [examples = '', examplesNow] = (['before', 'after'] as const).map((side) =>
    changes
      .flatMap((change) => examplesIn(change[side] ?? '').split('\n'))
      .filter(Boolean)
      .sort()
      .join('\n'),
  );
  const allStay = olds.length === news.length && pairs.every(([, now]) => now) && examples === examplesNow;
  return allStay && pairs.some(([old, now]) => old?.path !== now?.path);
}
