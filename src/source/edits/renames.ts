// Applies the renames of a change to the original tests, so that they can still run against the new code.
// If the source and its test both change `total` to `sum`, the original test gets `sum`. If only the test does, it does not.
import { pairUp, type TextChange } from '../change.ts';
import type { Parser } from '../syntax/parser.ts';
import type { Syntax } from '../syntax/syntax.ts';
import { declaredIn } from './declarations.ts';
import { differenceOf, movesAmong, partsOf, spellingsOf } from './moves.ts';
import { type Splice, spliced } from './splice.ts';
import { withCurrentImports } from './stale-imports.ts';
import { type Word, wordsIn } from './words.ts';

/** No rename may turn a test or an assertion into something else. */
const OF_THE_RUNNER = /^(assert|expect|refute|should|skip|test|Test|to[A-Z]\w*(Equal|Be|Throw)|to(Be|Equal|Throw))/;
/** A path or a qualified name, such as `lib/cart.js`, `shop.cart` or `shop::cart`. */
const CHAIN = /[\w@-]+(?:(?:[./\\]|::)[\w-]+)+/g;
/** A moved path is looked for only among the first parts of a chain, since the search is quadratic. */
const MAX_START_IN_CHAIN = 8;
const MAX_END_IN_CHAIN = 16;
/** The owner of the name of a file or a folder. */
const PATH = '/';

/** For each name, the types and functions that it belongs to. The owner of a top-level name is ''. */
type Owners = Map<string, Set<string>>;

export class Renames {
  readonly moves: Map<string, string>;
  readonly #parser: Parser;
  readonly #spellings: Map<string, string>;
  /** By name: the types and functions that had it, that lost it, and that gained it. */
  readonly #had: Owners = new Map();
  readonly #lost: Owners = new Map();
  readonly #gained: Owners = new Map();
  /** By the stem or the folder of a changed file, the names that it lost. */
  readonly #left: Owners = new Map();

  constructor(source: TextChange[], parser: Parser) {
    this.#parser = parser;
    this.moves = movesAmong(source);
    this.#spellings = spellingsOf(this.moves);
    const has: Owners = new Map();
    for (const change of source) this.#noteDeclarations(change, has);
    noteDifference(this.#lost, this.#had, has);
    noteDifference(this.#gained, has, this.#had);
    for (const [from, to] of this.moves) {
      const difference = differenceOf(partsOf(from), partsOf(to));
      for (const part of difference.from) note(this.#lost, part, PATH);
      for (const part of difference.to) note(this.#gained, part, PATH);
    }
  }

  #declaredIn(path: string, text: string | undefined): ReturnType<typeof declaredIn> {
    if (text === undefined) return [];
    const syntax = this.#parser.read(path, text);
    return syntax ? declaredIn(syntax) : [];
  }

  /** Notes the names of one file. Those that it declares after the change go into `has`. */
  #noteDeclarations({ path, before, after }: TextChange, has: Owners): void {
    const declaredBefore = this.#declaredIn(path, before);
    const declaredAfter = this.#declaredIn(path, after);
    for (const { owner, name } of declaredBefore) note(this.#had, name, owner);
    for (const { owner, name } of declaredAfter) note(has, name, owner);

    const kept = new Set(declaredAfter.map(({ name }) => name));
    const removed = declaredBefore.map(({ name }) => name).filter((name) => !kept.has(name));
    for (const folderOrStem of partsOf(path).slice(-2)) {
      if (after === undefined) note(this.#left, folderOrStem, folderOrStem);
      for (const name of removed) note(this.#left, folderOrStem, name);
    }
  }

  /** The original test with those renames and moves that the current one has followed. */
  apply(path: string, original: string, current: string): string {
    const text = this.#withPaths(original, current);
    const [first, last] = [text, current].map((each) => this.#parser.read(path, each));
    if (!first || !last) return text;
    const renamed = spliced(text, this.#renamesIn(first, last));
    const followed = this.#parser.read(path, renamed);
    return followed ? withCurrentImports(followed, last, this.#left) : renamed;
  }

  #withPaths(original: string, current: string): string {
    if (this.#spellings.size === 0) return original;
    return original.replace(CHAIN, (chain) => this.#movedChain(chain, current));
  }

  /** The chain with a moved path replaced, if the current test uses the new path. */
  #movedChain(chain: string, current: string): string {
    const separator = /\/|\\|::/.exec(chain)?.[0] ?? '.';
    const withoutExtension = separator === '.' ? chain : chain.replace(/\.\w+$/, '');
    for (const parts of runsOf(withoutExtension.split(separator))) {
      const newPath = this.#spellings.get(parts.join('/'))?.replaceAll('/', separator);
      if (!newPath) continue;
      if (!current.includes(newPath)) continue;
      const moved = chain.replace(parts.join(separator), () => newPath);
      const stillUsesOldPath = current.includes(chain) && !moved.includes(chain);
      if (!stillUsesOldPath) return moved;
    }
    return chain;
  }

  #renamesIn(first: Syntax, last: Syntax): Splice[] {
    const oldWords = wordsIn(first);
    const newWords = wordsIn(last);
    const oldTexts = new Set(oldWords.map(({ text }) => text));
    const newTexts = new Set(newWords.map(({ text }) => text));
    const declaredInTest = new Set(declaredIn(first).map(({ name }) => name));
    const renamed = this.#pairWords(first, oldWords, last, newWords).filter(
      ([old, now]) => !declaredInTest.has(now.text) && this.#isRename(old, now.text, first),
    );
    // Pairs in code come before pairs in imports, which a formatter may have sorted differently.
    const rankOf = ([word]: [Word, Word]): number => (first.around('import', word.node) ? 1 : 0);
    renamed.sort((one, other) => rankOf(one) - rankOf(other));

    const newNames = new Map<string, string>();
    const takenNames = new Set<string>();
    for (const [{ text: from }, { text: to }] of renamed) {
      if (newNames.has(from) || takenNames.has(to)) continue;
      const mergesTwoNames = oldTexts.has(to) && !newTexts.has(from) && this.#had.has(to);
      if (mergesTwoNames) continue;
      newNames.set(from, to);
      takenNames.add(to);
    }

    const changedWords = new Set(renamed.map(([old]) => old));
    const splices: Splice[] = [];
    for (const word of oldWords) {
      const text = newNames.get(word.text);
      if (!text) continue;
      // If the current test still has the old name, only the places that it changed are renamed.
      if (changedWords.has(word) || !newTexts.has(word.text)) splices.push({ ...word, text });
    }
    return splices;
  }

  /** Pairs old and new words that stand between the same neighbours. Only names that the source lost or gained count. */
  #pairWords(first: Syntax, oldWords: Word[], last: Syntax, newWords: Word[]): [Word, Word][] {
    const mayBeRenamed = ({ text }: Word): boolean => this.#lost.has(text) || this.#gained.has(text);
    function neighboursOf(word: Word, reach: number): string {
      const isOld = oldWords[word.at] === word;
      const words = isOld ? oldWords : newWords;
      const syntax = isOld ? first : last;
      const near = words.slice(Math.max(0, word.at - reach), word.at + reach + 1);
      const texts = near.map((each) => (mayBeRenamed(each) ? '' : each.text));
      const isImported = syntax.around('import', word.node) !== undefined;
      return `${isImported} ${texts.join(' ')}`;
    }
    const keys = [(word: Word) => neighboursOf(word, 4), (word: Word) => neighboursOf(word, 1)];
    return pairUp(oldWords.filter(mayBeRenamed), newWords.filter(mayBeRenamed), keys).pairs;
  }

  /** Whether the source made the same rename as the test. */
  #isRename({ text: from, node }: Word, to: string, syntax: Syntax): boolean {
    if (from === to) return false;
    if (OF_THE_RUNNER.test(from) || OF_THE_RUNNER.test(to)) return false;
    const call = syntax.around('call', node);
    const isAssertion = call?.name === node && syntax.is('assertion', call.node);
    if (isAssertion) return false;
    // `Color.RED` to `Color.BLUE`, when both existed before, changes what the test expects.
    const bothExisted = [...(this.#had.get(from) ?? [])].some((owner) => this.#had.get(to)?.has(owner));
    if (bothExisted) return false;

    let oldOwners = [...(this.#lost.get(from) ?? [])];
    // In `Color.RED`, only the `RED` of `Color` counts.
    const object = syntax.as('member', node.parent)?.object;
    const isMemberOfType = object && object !== node && /^[A-Z]\w*$/.test(object.text) && /^[A-Z]/.test(from);
    if (isMemberOfType) oldOwners = oldOwners.filter((owner) => owner === object.text || owner === PATH);

    const newOwners = [...(this.#gained.get(to) ?? [])];
    if (oldOwners.some((owner) => newOwners.includes(owner))) return true;
    // The owner may have been renamed too.
    return oldOwners.some((owner) => this.#lost.has(owner)) && newOwners.some((owner) => this.#gained.has(owner));
  }
}

/** Each run of two or more neighbouring parts: the earliest first, and then the longest first. */
function* runsOf(parts: string[]): Generator<string[]> {
  for (let start = 0; start < Math.min(parts.length, MAX_START_IN_CHAIN); start++) {
    for (let end = Math.min(parts.length, MAX_END_IN_CHAIN); end > start + 1; end--) yield parts.slice(start, end);
  }
}

function note(owners: Owners, name: string, owner: string): void {
  owners.set(name, (owners.get(name) ?? new Set<string>()).add(owner));
}

/** Notes in `result` each name and owner that `one` has and `other` lacks. */
function noteDifference(result: Owners, one: Owners, other: Owners): void {
  for (const [name, owners] of one) {
    for (const owner of owners) {
      if (!other.get(name)?.has(owner)) note(result, name, owner);
    }
  }
}
