import type { Splice } from '../code.ts';
import { groupedBy } from '../likeness.ts';
import type { Body, Item } from './items.ts';

/** The text of the tests alone, each within the modules that hold it. */
export function testsIn(text: string, body: Body): string {
  const parts = body.items.map((item) => {
    if (item.isTest) return text.slice(item.start, item.end);
    const inside = item.body ? testsIn(text, item.body) : '';
    return inside && `\n${item.key} {${inside}\n}`;
  });
  return parts.join('');
}

/** Pairs each item of `other` with the item of `own` that has its key. */
function twinsOf(own: Body, other: Body): Map<Item, Item | undefined> {
  const unpaired = groupedBy(own.items, (item) => item.key);
  const take = (item: Item, fits: (twin: Item) => boolean): Item | undefined => {
    const candidates = unpaired.get(item.key) ?? [];
    const at = candidates.findIndex(fits);
    return at < 0 ? undefined : candidates.splice(at, 1)[0];
  };
  const alike = other.items.map((item) => take(item, (twin) => twin.isTest === item.isTest));
  return new Map(other.items.map((item, index) => [item, alike[index] ?? take(item, () => true)]));
}

/** The names that a `use` brings in, each with its whole path. */
function importsOf({ words, key }: Item): [name: string, path: string][] {
  if (!key.startsWith('use ') || words[0] === '#') return [];
  const imports: [string, string][] = [];
  const prefixes = [''];
  let path = '';
  for (const word of key.split(' ').slice(1)) {
    const name = /\w+$/.exec(path.replace(/::self$/, ''))?.[0];
    if (word === '{') prefixes.push(path);
    else if (!/^[,;}]$/.test(word)) path += word === 'as' ? ' as ' : word;
    else {
      if (name) imports.push([name, path.replace(/::self$/, '')]);
      if (word === '}') prefixes.pop();
      path = prefixes.at(-1) ?? '';
    }
  }
  return imports;
}

/** Through `use super::*`, tests rely on imports of the code, which the other code may not need and not have. */
function lostImports(own: Body, other: Body): string {
  const tests = other.items.filter((item) => item.isTest);
  const used = new Set(tests.flatMap((item) => item.words));
  const namesOf = (item: Item): string[] => [item.key.split(' ')[1] ?? '', ...importsOf(item).map(([name]) => name)];
  const present = new Set([...own.items.filter((item) => !item.isTest), ...tests].flatMap(namesOf));
  // A trait is used without its name, and what the crate itself defined may be gone.
  const isNeeded = (name: string, path: string): boolean => used.has(name) || /^(std|core|alloc)::/.test(path);
  const lost = other.items.flatMap(importsOf).filter(([name, path]) => !present.has(name) && isNeeded(name, path));
  return lost.map(([, path]) => `\n\n#[cfg(test)]\n#[allow(unused_imports)]\nuse ${path};`).join('');
}

/** The edits that give the body `own` the tests of the body `other`, which is part of `text`. */
export function transplant(own: Body, other: Body, text: string): Splice[] {
  const twins = twinsOf(own, other);
  const insertions: Splice[] = [];
  const insert = (at: number, inserted: string): number => insertions.push({ start: at, end: at, text: inserted });
  const inner: Splice[] = [];
  const lastTest = other.items.findLast((item) => item.isTest);
  // A macro must come before its use, so a test that has no twin goes before what followed it.
  let place = own.end;
  for (const item of other.items.toReversed()) {
    const twin = twins.get(item);
    place = twin?.start ?? place;
    // Such a twin lost its attribute, or became part of the product. Either way the tests see the other version.
    if (item.isTest && twin && !twin.isTest) insert(twin.codeStart, '#[cfg(not(test))]\n');
    const imports = item === lastTest ? lostImports(own, other) : '';
    if (item.isTest || twin?.isTest) insert(place, imports + text.slice(item.start, item.end));
    else if (item.body && twin?.body) inner.push(...transplant(twin.body, item.body, text));
    else if (item.body && !twin && item.key.startsWith('mod ') && testsIn(text, item.body))
      insert(place, `\n#[cfg(test)]\n${item.key} {\nuse super::*;${testsIn(text, item.body)}\n}`);
  }
  const paired = new Set([...twins].flatMap(([item, twin]) => (item.body && !item.isTest ? [twin] : [])));
  const removals = own.items.flatMap((item) => {
    if (item.isTest) return [{ start: item.start, end: item.end, text: '' }];
    return item.body && !paired.has(item) ? transplant(item.body, { ...other, items: [] }, text) : [];
  });
  return [...insertions.reverse(), ...inner, ...removals];
}
