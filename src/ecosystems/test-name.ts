import { createHash } from 'node:crypto';

export const MAX_FAILING = 1000;
const MAX_NAME = 200;
const HASH_LENGTH = 8;

/** A set of test names whose memory is limited, however long the output is. */
export class TestNames {
  readonly #names = new Set<string>();
  readonly #tally: { hasUnnamedFailure: boolean };

  /** When a name no longer fits, that is recorded in `tally`. */
  constructor(tally: { hasUnnamedFailure: boolean }) {
    this.#tally = tally;
  }

  get size(): number {
    return this.#names.size;
  }

  add(name: string): void {
    if (this.#names.size < MAX_FAILING) this.#names.add(storable(name));
    else if (!this.#names.has(name)) this.#tally.hasUnnamedFailure = true;
  }

  addAll(names: Iterable<string>): void {
    for (const name of names) this.add(name);
  }

  has(name: string): boolean {
    return this.#names.has(name);
  }

  delete(name: string): void {
    this.#names.delete(name);
  }

  clear(): void {
    this.#names.clear();
  }

  [Symbol.iterator](): Iterator<string> {
    return this.#names.values();
  }
}

/** Shortens a long name. The result ends in a hash, so that two tests never get the same name. */
export function storable(name: string): string {
  const short = name.length > MAX_NAME ? `${name.slice(0, MAX_NAME - HASH_LENGTH - 1)}…${hashOf(name)}` : name;
  // The name is copied, because a slice of a string keeps the whole block of output in memory.
  return Buffer.from(short).toString();
}

function hashOf(name: string): string {
  return createHash('sha256').update(name).digest('hex').slice(0, HASH_LENGTH);
}

/** Joins the names of a file, its groups and a test. Empty parts are left out. */
export function qualified(...parts: string[]): string {
  return parts.filter((part) => part !== '').join(' > ');
}
