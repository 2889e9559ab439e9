import { createHash } from 'node:crypto';
import { foldersOf, readSmall } from '../files/read.ts';
import type { Head } from '../git/head.ts';
import type { Repository } from '../git/repository.ts';
import type { FileState } from './file-state.ts';
import type { Delta } from './scanner.ts';

type ReadContent = (path: string, state: FileState | undefined) => Buffer | undefined;

const MAX_POINTER_BYTES = 1024;
const LFS_POINTER = /^version \S+git-lfs\S+\noid sha256:(\w+)/;
/** A line of `.gitattributes` such as `* text eol=crlf`. */
const CRLF_FOR_ALL_FILES = /^\*\s.*\beol=crlf/m;

/** Finds the files that git only checked out from what the repository held at the start. They are not work. */
export class Checkouts {
  readonly #repository: Repository;
  readonly #head: Head | undefined;
  readonly #read: ReadContent;
  readonly #isSparse: boolean;
  readonly #writesCrlf: boolean;

  constructor(repository: Repository, head: Head | undefined, read: ReadContent) {
    const { settings, root } = repository;
    const isOn = (key: string): boolean => /^(true|yes|on|1)$/i.test(settings.get(key) ?? '');
    this.#repository = repository;
    this.#head = head;
    this.#read = read;
    this.#isSparse = isOn('core.sparsecheckout');
    this.#writesCrlf = isOn('core.autocrlf') || CRLF_FOR_ALL_FILES.test(readSmall(`${root}/.gitattributes`));
  }

  /** Returns the paths that git checked out. Pass only the first write to each file since the snapshot. */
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

  /** Whether the only change is that each LF became CRLF, as git's settings ask. */
  #isConverted({ path, before, after }: Delta): boolean {
    if (!this.#writesCrlf) return false;
    if (before?.visibility !== 'visible') return false;
    if (before.mode !== after?.mode) return false;
    const oldText = this.#read(path, before)?.toString('latin1');
    const newText = this.#read(path, after)?.toString('latin1');
    if (oldText === undefined || oldText === newText) return false;
    const isTextWithLf = !/[\0\r]/.test(oldText);
    return isTextWithLf && oldText.replaceAll('\n', '\r\n') === newText;
  }

  /** Whether an LFS pointer was replaced by the content that it names. */
  #isPulled({ path, before, after }: Delta): boolean {
    if (!before || before.size > MAX_POINTER_BYTES) return false;
    const oid = LFS_POINTER.exec(String(this.#read(path, before)))?.[1];
    if (!oid) return false;
    const content = this.#read(path, after);
    return content !== undefined && createHash('sha256').update(content).digest('hex') === oid;
  }
}

async function matching(head: Head | undefined, added: Delta[], folder: string): Promise<Delta[]> {
  const blobs = await head?.blobs(added.map(({ path }) => path.slice(folder.length)));
  return added.filter(({ path, after }) => blobs?.get(path.slice(folder.length)) === after?.hash);
}
