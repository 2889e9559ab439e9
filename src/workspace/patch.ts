import {
  createReadStream,
  createWriteStream,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { statOf } from '../files/read.ts';
import type { Context } from '../model/context.ts';
import { FILES } from '../model/stored-files.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { onAbort } from '../process/wait.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import { same } from './file-state.ts';
import type { PatchEntry, PatchSource } from './patch/entry.ts';
import { PartWriter } from './patch/part.ts';
import { isSmall, LARGE_BYTES, partsOf } from './patch/split.ts';

export type { PatchEntry };

/** `git apply` reads no larger patch. */
const MAX_PATCH_BYTES = 1023 * 2 ** 20;
/** A cancelled step is killed after 7.5 seconds, and has its report to write too. */
const GRACE_MS = 1500;

/** A file that we wrote, with a stamp that shows whether anything has written to it since. */
interface StampedFile {
  file: string;
  stamp: string;
}

/** Keeps `changes.patch` up to date, in a form that `git apply` takes on the state that the step received. */
export class Patch {
  readonly #context: Context;
  readonly #writer: PartWriter;
  /** Each part of the saved patch, by the changes that it holds. */
  readonly #parts = new Map<string, StampedFile>();
  #saved: (StampedFile & { key: string }) | undefined;

  /** Make it before any command runs: it reads the attributes that git keeps outside the tree. */
  constructor(workspace: PatchSource, supervisor: Supervisor) {
    this.#context = supervisor.context;
    this.#writer = new PartWriter(workspace, supervisor);
  }

  /** A change that the patch cannot hold gives only a warning, since the work is still in the workspace. */
  async save(entries: PatchEntry[]): Promise<void> {
    const changes = entries.filter(({ original, after }) => !same(original, after));
    const key = keyOf(changes);
    if (key === this.#saved?.key && isIntact(this.#saved)) return;
    this.#saved = undefined;
    const { cancel, folder, scratch, warn } = this.#context;
    const draft = join(scratch, FILES.patch);
    const file = join(folder, FILES.patch);
    const late = new AbortController();
    const forget = onAbort(cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
    try {
      const isWhole = await this.#write(changes, draft, late.signal);
      if (statSync(draft).size > 0) renameSync(draft, file);
      else rmSync(file, { force: true });
      // What failed is tried again at the next save, unless there is no time for that.
      if (isWhole || cancel.aborted) this.#saved = { ...stamped(file), key };
    } catch (error) {
      rmSync(file, { force: true, recursive: true });
      warn('missing-work', `The patch could not be saved: ${quote(messageOf(error))}. The work is in the workspace.`);
    } finally {
      forget();
    }
  }

  /** False if a part had to be left out. */
  async #write(changes: PatchEntry[], draft: string, late: AbortSignal): Promise<boolean> {
    const wanted = new Map(partsOf(changes).map((part) => [keyOf(part), part]));
    this.#dropStaleParts(wanted);
    const lacking = new Map<string, string[]>();
    writeFileSync(draft, '');
    for (const [key, part] of wanted) {
      const { size } = statSync(draft);
      // The first small files are saved however late it is.
      const signal = size === 0 && part.every(isSmall) ? undefined : late;
      try {
        signal?.throwIfAborted();
        const file = this.#parts.get(key)?.file ?? (await this.#writer.write(part, changes, { late, signal }));
        this.#parts.set(key, stamped(file));
        if (size + statSync(file).size >= MAX_PATCH_BYTES) throw new Error('git applies no patch of 1 GiB');
        const source = createReadStream(file, { highWaterMark: LARGE_BYTES });
        await pipeline(source, createWriteStream(draft, { flags: 'a' }), { signal });
      } catch (error) {
        truncateSync(draft, size);
        const why = signal?.aborted ? 'the run ended before there was time' : quote(messageOf(error));
        lacking.set(why, [...(lacking.get(why) ?? []), ...part.map(({ path }) => path)]);
      }
    }
    for (const [why, paths] of lacking)
      this.#context.warn('missing-work', `The patch lacks ${quoteSome(paths)}: ${why}. The work is in the workspace.`);
    return lacking.size === 0;
  }

  /** Removes the saved parts that are no longer wanted, or that something else has written to. */
  #dropStaleParts(wanted: ReadonlyMap<string, PatchEntry[]>): void {
    for (const [key, part] of this.#parts) {
      if (wanted.has(key) && isIntact(part)) continue;
      rmSync(part.file, { force: true });
      this.#parts.delete(key);
    }
  }
}

function stamped(file: string): StampedFile {
  const stats = statOf(file);
  return { file, stamp: `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}` };
}

/** Without the sandbox a command can write here too, but it cannot set a file's ctime. */
function isIntact({ file, stamp }: StampedFile): boolean {
  return stamped(file).stamp === stamp;
}

function keyOf(changes: PatchEntry[]): string {
  return JSON.stringify(
    changes.map(({ path, original, after }) => [path, original?.hash, original?.mode, after?.hash, after?.mode]),
  );
}
