import { createHash } from 'node:crypto';
import { foldersOf, readSmall } from '../files/read.ts';
import type { Head } from '../git/head.ts';
import type { Repository } from '../git/repository.ts';
import type { FileState } from './file-state.ts';
import type { Delta } from './scanner.ts';

type Read = (path: string, state: FileState | undefined) => Buffer | undefined;

const MAX_POINTER_BYTES = 1024;

/** Tells the files that git only checked out, with what the repository held at the start, from work. */
export class Checkouts {
  readonly #repository: Repository;
  readonly #head: Head | undefined;
  readonly #read: Read;
  readonly #isSparse: boolean;
  readonly #writesCrlf: boolean;

  constructor(repository: Repository, head: Head | undefined, read: Read) {
    const { settings, root } = repository;
    const isOn = (key: string): boolean => /^(true|yes|on|1)$/i.test(settings.get(key) ?? '');
    this.#repository = repository;
    this.#head = head;
    this.#read = read;
    this.#isSparse = isOn('core.sparsecheckout');
    this.#writesCrlf = isOn('core.autocrlf') || /^\*\s.*\beol=crlf/m.test(readSmall(`${root}/.gitattributes`));
  }

  /** Takes first writes: those to files that were still as the step received them. */
  async among(deltas: Delta[]): Promise<Set<string>> {
    const { tracked } = this.#repository;
    const added = deltas.filter(({ before, after }) => !before && after);
    const found = deltas.filter((delta) => this.#isConverted(delta) || this.#isPulled(delta));
    const leftOut = added.filter(({ path }) => this.#isSparse && tracked.has(path));
    found.push(...(await matching(this.#head, leftOut, '')));

    // A submodule that was not checked out is tracked as one path.
    const folders = new Set(added.flatMap(({ path }) => foldersOf(path)));
    for (const folder of [...folders].filter((each) => tracked.has(each.slice(0, -1)))) {
      const inside = added.filter(({ path }) => path.startsWith(folder));
      found.push(...(await matching(await this.#head?.submodule(folder.slice(0, -1)), inside, folder)));
    }
    return new Set(found.map(({ path }) => path));
  }

  #isConverted({ path, before, after }: Delta): boolean {
    if (!this.#writesCrlf || before?.visibility !== 'visible' || before.mode !== after?.mode) return false;
    const [was, is] = [before, after].map((state) => this.#read(path, state)?.toString('latin1'));
    return was !== undefined && was !== is && !/[\0\r]/.test(was) && was.replaceAll('\n', '\r\n') === is;
  }

  /** An LFS pointer gave way to the content that it names. */
  #isPulled({ path, before, after }: Delta): boolean {
    if (!before || before.size > MAX_POINTER_BYTES) return false;
    const [, oid] = /^version \S+git-lfs\S+\noid sha256:(\w+)/.exec(String(this.#read(path, before))) ?? [];
    const content = oid ? this.#read(path, after) : undefined;
    return content !== undefined && createHash('sha256').update(content).digest('hex') === oid;
  }
}

async function matching(head: Head | undefined, added: Delta[], folder: string): Promise<Delta[]> {
  const blobs = await head?.blobs(added.map(({ path }) => path.slice(folder.length)));
  return added.filter(({ path, after }) => blobs?.get(path.slice(folder.length)) === after?.hash);
}
