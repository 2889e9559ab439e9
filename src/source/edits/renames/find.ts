import { languageOf } from '../../lexer/languages.ts';
import type { TextChange } from '../../text-change.ts';
import { codeOf } from '../code.ts';
import { bestPairs, groupedBy, likeness } from '../likeness.ts';
import { type Definition, definitionsIn } from './definitions.ts';

export interface RenamedName {
  from: string;
  to: string;
  /** The type that it is a member of, by its old name. */
  owner: string | undefined;
  /** The file that defined it. */
  path: string;
}

export interface Renames {
  names: RenamedName[];
  /** Parameters, each with the old name of what is called: its function, or the class of its constructor. */
  parameters: { from: string; to: string; callee: string }[];
  /** Files that were moved whole. */
  files: { from: string; to: string }[];
  /** Definitions that went from one file to another, by their old names. */
  moves: { name: string; from: string; to: string }[];
}

/** The source files that did not change. It is called only when something seems renamed. */
export type UnchangedSource = () => Iterable<{ path: string; text: string }>;

/** Names that say what is a test and what it asserts. No rename leads from one or to one. */
const RUNNER_WORDS = [
  /^([tT]est|Benchmark|Example|Fuzz|assert|refute|must|wont)($|[_A-Z\d])|^(should|to)(Be|Not|Have|Match|Throw|Contain|(Strict)?Equal)/,
  /^([fx]?(it|describe)|expect|should(_not)?|not|only|todo|x?fails?|raises|approx|Fatalf?|Errorf|FailNow)$/,
  /^((not)?(deep)?(strict)?equal|(set_?up|tear_?down)(_?(class|method|module))?|(before|after)(each|all))$/i,
  /^([sS]kip([iI]f|Test|Unless|Now|f)?|expectedFailure|__\w+__|constructor)$/,
];
const CONSTRUCTOR = /^(__init__|initialize|__construct|constructor)$/;

const isRunnerWord = (name: string): boolean => RUNNER_WORDS.some((words) => words.test(name));
const wordsIn = (text = ''): string[] => text.match(/[\p{L}\d_$]+/gu) ?? [];
const familyOf = (path: string): string => (languageOf(path) ?? '').replace(/^(typescript|tsx)$/, 'javascript');

/** Undefined when the text cannot be read. */
function definitionsOf(path: string, text = ''): Definition[] | undefined {
  const code = codeOf(path, text);
  return code && definitionsIn(path, code);
}

function movedFiles(source: TextChange[]): Renames['files'] {
  const files = source
    .filter(({ before, after }) => before === undefined || after === undefined)
    .map(({ path, before, after }) => ({
      path,
      isGone: after === undefined,
      family: familyOf(path),
      parts: path.split('/'),
      words: [...new Set(wordsIn(before ?? after))],
    }));
  const pairsAmong = (some: typeof files) =>
    bestPairs(
      some.filter((file) => file.isGone),
      some.filter((file) => !file.isGone),
      // The path decides between files with the same content, such as the empty ones that mark packages.
      (one, other) =>
        one.family === other.family ? likeness(one.words, other.words) + likeness(one.parts, other.parts) / 10 : 0,
    );
  // Most moved files keep their names, so that even a large move needs few comparisons.
  const namesakes = [...groupedBy(files, (file) => file.parts.at(-1) ?? '').values()].flatMap(pairsAmong);
  const paired = new Set(namesakes.flat());
  const pairs = [...namesakes, ...pairsAmong(files.filter((file) => !paired.has(file)))];
  return pairs.map(([one, other]) => ({ from: one.path, to: other.path }));
}

/** Each definition whose name is gone, with the definition of a new name that is most like it. */
function renamedPairs(
  olds: Definition[],
  news: Definition[],
  pathNow: (path: string) => string,
): [Definition, Definition][] {
  const oldByName = groupedBy(olds, (each) => each.name);
  const newNames = new Set(news.map((each) => each.name));
  const isNewThere = ({ name, owner }: Definition): boolean =>
    oldByName.get(name)?.every((old) => old.owner !== owner && (!owner || oldByName.has(owner))) ?? true;
  const gone = olds.filter((each) => !newNames.has(each.name) && !isRunnerWord(each.name));
  const added = news.filter((each) => isNewThere(each) && !isRunnerWord(each.name));
  const changed = new Set([...gone, ...added].map((each) => each.name));
  const masked = new Map(
    [...gone, ...added].map((each) => [each, each.words.map((word) => (changed.has(word) ? '' : word))]),
  );
  const isKept = (name: string): boolean => oldByName.has(name) && newNames.has(name);
  const scopeOf = ({ kind, owner, path }: Definition): string =>
    `${familyOf(path)} ${kind} ${owner === undefined || isKept(owner) ? owner : ''}`;
  const addedByScope = groupedBy(added, scopeOf);
  const pairs = [...groupedBy(gone, scopeOf)].flatMap(([scope, some]) =>
    bestPairs(some, addedByScope.get(scope) ?? [], (one, other) => {
      const alike = likeness(masked.get(one) ?? [], masked.get(other) ?? []);
      return pathNow(one.path) === other.path ? alike : alike - 0.25;
    }),
  );
  // A name that another type already had is new only if every definition of the old name took it.
  const paired = new Set(pairs.flat());
  return pairs.filter(
    ([old, now]) => !oldByName.has(now.name) || oldByName.get(old.name)?.every((each) => paired.has(each)),
  );
}

/** Drops the names that would get two new names, or share one. */
function oneToOne(names: RenamedName[]): RenamedName[] {
  const [byOld, byNew] = [groupedBy(names, (each) => each.from), groupedBy(names, (each) => each.to)];
  return names.filter(
    ({ from, to }) =>
      byOld.get(from)?.every((each) => each.to === to) && byNew.get(to)?.every((each) => each.from === from),
  );
}

/** Where other source defines both names, a test may mean that one, and the rename would point it at something else. */
function withoutLookalikes(names: RenamedName[], unchanged: UnchangedSource): RenamedName[] {
  if (names.length === 0) return names;
  const wanted = new Set(names.flatMap(({ from, to }) => [from, to]));
  const defined = new Set<string>();
  for (const { path, text } of unchanged()) {
    if (!languageOf(path) || !wordsIn(text).some((word) => wanted.has(word))) continue;
    for (const { name } of definitionsOf(path, text) ?? []) defined.add(name);
  }
  return names.filter(({ from, to }) => !defined.has(from) || !defined.has(to));
}

function renamedParameters(old: Definition, now: Definition): Renames['parameters'] {
  const callee = CONSTRUCTOR.test(old.name) ? (old.owner ?? '') : old.name;
  if (old.parameters.length > now.parameters.length || isRunnerWord(callee)) return [];
  return old.parameters.flatMap((from, index) => {
    const to = now.parameters[index] ?? from;
    const isRenamed = !now.parameters.includes(from) && !old.parameters.includes(to);
    return isRenamed ? [{ from: from.replace('$', ''), to: to.replace('$', ''), callee }] : [];
  });
}

/**
 * What the source itself renamed or moved. The old name must be gone and the new one new, so a test that passes with
 * the new names would also pass if the source had kept the old ones.
 */
export function renamesIn(source: TextChange[], unchanged: UnchangedSource = () => []): Renames {
  const code = source.filter((change) => languageOf(change.path));
  const files = movedFiles(code);
  const movedTo = new Map(files.map(({ from, to }) => [from, to]));
  const pathNow = (path: string): string => movedTo.get(path) ?? path;
  const versions = code.map(({ path, before, after }) => [definitionsOf(path, before), definitionsOf(path, after)]);
  // A version that cannot be read shows no name to be gone or new.
  const olds = versions.flatMap(([before, after]) => before ?? after ?? []);
  const news = versions.flatMap(([before, after]) => after ?? before ?? []);
  const firstText = new Map(code.map(({ path, before }) => [path, before]));
  // A field is not new if the old code already produced it, as a misspelt key of an object.
  const wasKey = ({ path, kind, owner }: Definition, name: string): boolean =>
    kind === 'value' && !!owner && familyOf(path) === 'javascript' && wordsIn(firstText.get(path)).includes(name);
  const candidates = renamedPairs(olds, news, pathNow)
    .filter(([old, now]) => !wasKey(old, now.name))
    .map(([old, now]) => ({ from: old.name, to: now.name, owner: old.owner, path: old.path }));
  const names = withoutLookalikes(oneToOne(candidates), unchanged);
  const newNames = new Map(names.map(({ from, to }) => [from, to]));
  const nameNow = (name = ''): string => newNames.get(name) ?? name;
  const had = new Set(olds.map(({ path, owner = '', name }) => `${path} ${owner} ${name}`));
  const byName = groupedBy(news, ({ owner = '', name }) => `${owner} ${name}`);
  const renames: Renames = { names, parameters: [], files, moves: [] };
  for (const old of olds) {
    const key = `${nameNow(old.owner)} ${nameNow(old.name)}`;
    const twins = byName.get(key) ?? [];
    const stayed = twins.filter((twin) => twin.path === pathNow(old.path));
    const [now, another] = stayed.length > 0 ? stayed : twins.filter((twin) => !had.has(`${twin.path} ${key}`));
    if (!now || another || likeness(old.words, now.words) < 0.5) continue;
    renames.parameters.push(...renamedParameters(old, now));
    if (stayed.length === 0 && !old.owner) renames.moves.push({ name: old.name, from: old.path, to: now.path });
  }
  return renames;
}
