import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Checkout } from './checkout.ts';
import { Clone } from './clone.ts';

/** What a folder holds, by path. A subfolder has no content. */
type FolderContent = Map<string, Buffer | undefined>;

/**
 * The one clone of a run. It is on disk only while it is open, and in this process's memory in between, so that no
 * command can give it a hook, a setting or an object. It stays small, since it borrows the checkout's objects.
 */
export class KeptClone {
  readonly #checkout: Checkout;
  readonly #cancel: AbortSignal;
  #content: FolderContent | undefined;

  constructor(checkout: Checkout, cancel: AbortSignal) {
    this.#checkout = checkout;
    this.#cancel = cancel;
  }

  /** Call this only while no command of the project runs, and never inside another call. */
  async open<T>(task: (clone: Clone) => Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(this.#checkout.env.RUNNER_TEMP || tmpdir(), 'claude-guard-clone-'));
    try {
      const clone = new Clone(folder, this.#checkout, this.#cancel);
      if (this.#content) writeFolder(folder, this.#content);
      else await clone.initialize();
      const result = await task(clone);
      this.#content = readFolder(folder);
      return result;
    } finally {
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  }
}

function readFolder(folder: string): FolderContent {
  const content: FolderContent = new Map();
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = join(folder, path);
    content.set(path, statSync(file).isDirectory() ? undefined : readFileSync(file));
  }
  return content;
}

/** A subfolder is listed before what it holds. */
function writeFolder(folder: string, content: FolderContent): void {
  for (const [path, bytes] of content) {
    if (bytes) writeFileSync(join(folder, path), bytes);
    else mkdirSync(join(folder, path));
  }
}
