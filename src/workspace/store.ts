import { createHash, type Hash } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, type PathLike, readSync, statfsSync, writeSync } from 'node:fs';
import { MAX_FILE_BYTES } from '../files/read.ts';
import { messageOf } from '../text/text.ts';

const BUFFER_BYTES = 2 ** 22;
/** A test may depend on a fixture over 100 MiB, so such files are kept too. Not all of them: some people have terabytes. */
const MAX_LARGE_BYTES = 2 ** 31;
const LEAST_ROOM = 2 ** 16;
export const NO_WAITING = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW;

/** Git's name for the content, so that it compares with a tree without reading either. */
export function hashOf(content: Buffer, algorithm = 'sha1'): string {
  return blobHash(content.length, algorithm).update(content).digest('hex');
}

function blobHash(size: number, algorithm = 'sha1'): Hash {
  return createHash(algorithm).update(`blob ${size}\0`);
}

/** Keeps what files held, in one file outside the workspace: `.git` may be rewritten, and holds no dirty file. */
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

  /** It goes on from what the file already holds. */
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
      for (let left = size, got = 1; left > 0 && got > 0; left -= got) {
        if (BUFFER_BYTES - this.#buffered < LEAST_ROOM) this.flush();
        const at = this.#buffered;
        got = readSync(source, this.#buffer, at, Math.min(left, BUFFER_BYTES - at), null);
        hash.update(this.#buffer.subarray(at, at + got));
        if (keep) this.#buffered += got;
      }
    } finally {
      closeSync(source);
    }
    const digest = hash.digest('hex');
    if (keep && !this.offsets.has(digest)) this.offsets.set(digest, offset);
    else if (keep) this.#rewind(offset);
    return digest;
  }

  /** Allows as many large files again. Those that are kept next have not been crowded out by earlier ones. */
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

  /** Keeps a small file that was read and hashed elsewhere. */
  add(hash: string, content: Uint8Array): void {
    if (this.offsets.has(hash)) return;
    if (BUFFER_BYTES - this.#buffered < content.length) this.flush();
    this.offsets.set(hash, this.#flushed + this.#buffered);
    this.#buffer.set(content, this.#buffered);
    this.#buffered += content.length;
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
      for (let done = 0; done < this.#buffered; )
        done += writeSync(this.#descriptor, this.#buffer, done, this.#buffered - done, this.#flushed + done);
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
