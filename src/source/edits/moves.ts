// Finds the files that a change moved or renamed.
import { posix } from 'node:path';
import { sharedStart } from '../../text/text.ts';
import { pairUp, type TextChange } from '../change.ts';

/** The name of the tested file in the name of a test: `cart` in `test_cart.py`, `cart_test.go` and `cart.spec.ts`. */
const TESTED_STEM = /(?<=^(test_)?)(?!test_).*?(?=(_test|_spec|Tests?)?\.)/;

/** A file's name up to its first dot. */
export function stemOf(path: string): string {
  return posix.basename(path).replace(/\..*/, '');
}

/** Maps each removed file to the added one that took its place. `newNameOf` predicts the new name of a removed file. */
export function movesAmong(
  changes: TextChange[],
  newNameOf: (path: string) => string = posix.basename,
): Map<string, string> {
  const removed = changes.filter(({ after }) => after === undefined);
  const added = changes.filter(({ before }) => before === undefined);

  function nameOf({ path, after }: TextChange): string {
    const isRemoved = after === undefined;
    return isRemoved ? newNameOf(path) : posix.basename(path);
  }
  const { pairs, lost, gained } = pairUp(removed, added, [
    (change) => nameOf(change) + textOf(change),
    // Two empty files are not paired by their text.
    (change) => textOf(change).trim() || change.path,
    nameOf,
  ]);
  // If only one file is left on each side, both its name and its text may have changed.
  const isOnePairLeft = lost.length === 1 && gained.length === 1;
  if (isOnePairLeft) pairs.push(...pairUp(lost, gained, [({ path }) => posix.extname(path)]).pairs);
  return new Map(pairs.map(([from, to]) => [from.path, to.path]));
}

function textOf({ before, after }: TextChange): string {
  return before ?? after ?? '';
}

/** The parts in which two paths differ. `start` counts the parts that both begin with. */
export function differenceOf(from: string[], to: string[]): { from: string[]; to: string[]; start: number } {
  const start = sharedStart(from, to);
  const sharedAtEnd = sharedStart(from.slice(start).reverse(), to.slice(start).reverse());
  return {
    from: from.slice(start, from.length - sharedAtEnd),
    to: to.slice(start, to.length - sharedAtEnd),
    start,
  };
}

/** The folders of a path, and then the file's name without its extensions. */
export function partsOf(path: string): string[] {
  return path.replace(/\.[^/]*$/, '').split('/');
}

function folderPartsOf(path: string): string[] {
  return partsOf(path).slice(0, -1);
}

/**
 * Maps each way to write a moved file or its folder to the new way. Each old way has at least two parts.
 * A move of `src/shop/cart.ts` to `src/shop/basket.ts` gives `src/shop/cart` and `shop/cart`.
 */
export function spellingsOf(moves: Map<string, string>): Map<string, string> {
  const spellings = new Map<string, string>();
  function addSpellings(from: string[], to: string[]): void {
    const mostToSkip = Math.min(differenceOf(from, to).start, from.length - 2);
    for (let skipped = 0; skipped <= mostToSkip; skipped++) {
      spellings.set(from.slice(skipped).join('/'), to.slice(skipped).join('/'));
    }
  }
  for (const [from, to] of moves) {
    addSpellings(partsOf(from), partsOf(to));
    addSpellings(folderPartsOf(from), folderPartsOf(to));
  }
  return spellings;
}

/** A text that is the same for all moves that change the same folders. */
function folderChangeOf(from: string, to: string): string {
  const difference = differenceOf(folderPartsOf(from), folderPartsOf(to));
  return `${difference.from} > ${difference.to}`;
}

/** Each moved test with its new path, and whether a source file moved in the same way. */
export function testMoves(
  tests: TextChange[],
  sourceMoves: Map<string, string>,
): Map<string, { to: string; followsSource: boolean }> {
  const newStems = new Map([...sourceMoves].map(([from, to]) => [stemOf(from), stemOf(to)]));
  const folderChanges = new Set([...sourceMoves].map(([from, to]) => folderChangeOf(from, to)));

  function newNameOf(path: string): string {
    return posix.basename(path).replace(TESTED_STEM, (stem) => newStems.get(stem) ?? stem);
  }
  function followsSource(from: string, to: string): boolean {
    if (!folderChanges.has(folderChangeOf(from, to))) return false;
    return newNameOf(from) === posix.basename(to);
  }
  const moves = [...movesAmong(tests, newNameOf)];
  return new Map(moves.map(([from, to]) => [from, { to, followsSource: followsSource(from, to) }]));
}
