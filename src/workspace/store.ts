import { createHash, type Hash } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, type PathLike, readSync, statfsSync, writeSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../files/read.ts';
import { messageOf } from '../text/text.ts';

const BUFFER_BYTES = 2 ** 22;
/** The total size of kept files over 100 MiB. A test may depend on such a fixture, but some people have terabytes. */
const MAX_LARGE_BYTES = 2 ** 31;
const MIN_FREE_BUFFER_BYTES = 2 ** 16;
/** Opens a file without following a link, and without waiting on a pipe. */
const NO_WAITING = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;

/** The hash that git gives this content. A file can so be compared with a commit without reading either. */
export function hashOf(content: Buffer, algorithm = 'sha1'): string {
  return blobHash(content.length, algorithm).update(content).digest('hex');
}

function blobHash(size: number, algorithm = 'sha1'): Hash {
  return createHash(algorithm).update(`blob ${size}\0`);
}

/**
 * Keeps the contents of files, in one file outside the workspace. Git's objects cannot serve: a command may rewrite
 * `.git`, and uncommitted files are not in it.
 */
export class Store {
  /** Why content could not be kept. */
  failure: string | undefined;
  readonly #path: string;
  readonly #descriptor: number;
  /** Where each content starts, by its hash. */
  readonly offsets = new Map<string, number>();
  readonly #buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  #buffered = 0;
  #flushed: number;
  #roomForLarge = MAX_LARGE_BYTES;
  /** A large file is read for the checks and then at once for the patch. */
  #lastLarge: { hash: string; content: WeakRef<Buffer> } | undefined;

  /** If the file exists, new content is added after what it holds. */
  constructor(path: string) {
    this.#path = path;
    this.#descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT, 0o600);
    this.#flushed = fstatSync(this.#descriptor).size;
  }

  /** Hashes a file, and keeps it if asked, in one reading. */
  ingest(file: PathLike, size: number, wanted: boolean): string {
    const keep = wanted && this.#takeRoom(size);
    const hash = blobHash(size);
    const offset = this.#flushed + this.#buffered;
    const source = openSync(file, NO_WAITING);
    try {
      let remaining = size;
      while (remaining > 0) {
        if (BUFFER_BYTES - this.#buffered < MIN_FREE_BUFFER_BYTES) this.flush();
        const start = this.#buffered;
        const bytesRead = readSync(source, this.#buffer, start, Math.min(remaining, BUFFER_BYTES - start), null);
        if (bytesRead === 0) break;
        hash.update(this.#buffer.subarray(start, start + bytesRead));
        if (keep) this.#buffered += bytesRead;
        remaining -= bytesRead;
      }
    } finally {
      closeSync(source);
    }
    const digest = hash.digest('hex');
    if (!keep) return digest;
    // Each content is kept once, so a second copy is dropped.
    if (this.offsets.has(digest)) this.#rewind(offset);
    else this.offsets.set(digest, offset);
    return digest;
  }

  /** Resets the allowance for large files, so that those of the snapshot do not use up the room for later ones. */
  renewRoom(): void {
    this.#roomForLarge = MAX_LARGE_BYTES;
  }

  #takeRoom(size: number): boolean {
    if (size <= MAX_FILE_BYTES) return true;
    if (size > this.#roomForLarge) return false;
    const { bavail, bsize } = statfsSync(this.#path);
    // The tests need the disk too.
    if (bavail * bsize - size < MAX_LARGE_BYTES) return false;
    this.#roomForLarge -= size;
    return true;
  }

  /** Undefined when the content was not kept, or is no longer what was kept. Do not write to the result. */
  read(hash: string, size: number): Buffer | undefined {
    const offset = this.offsets.get(hash);
    if (offset === undefined) return undefined;
    const recent = this.#lastLarge?.hash === hash ? this.#lastLarge.content.deref() : undefined;
    if (recent) return recent;
    this.flush();
    const content = Buffer.alloc(size);
    readSync(this.#descriptor, content, 0, size, offset);
    if (hashOf(content) !== hash) return undefined;
    if (size > BUFFER_BYTES) this.#lastLarge = { hash, content: new WeakRef(content) };
    return content;
  }

  flush(): void {
    try {
      let written = 0;
      while (written < this.#buffered) {
        const length = this.#buffered - written;
        written += writeSync(this.#descriptor, this.#buffer, written, length, this.#flushed + written);
      }
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.#flushed += this.#buffered;
    this.#buffered = 0;
  }

  #rewind(offset: number): void {
    this.#flushed = Math.min(this.#flushed, offset);
    this.#buffered = offset - this.#flushed;
  }
}
