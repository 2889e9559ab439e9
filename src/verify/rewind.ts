import { type FileState, same } from '../workspace/file-state.ts';
import { keepIgnoredFiles, undo } from '../workspace/undo-writes.ts';
import type { Workspace } from '../workspace/workspace.ts';

/**
 * Takes back what a failed attempt of a command wrote, so that the next attempt starts from the same files.
 * Without it, a test that overwrites its own expected output would fail once and then pass.
 * Make it right before the first attempt.
 */
export class Rewind {
  readonly #workspace: Workspace;
  readonly #ignoredFiles: Map<string, FileState>;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#ignoredFiles = keepIgnoredFiles(workspace, new Map());
  }

  /** False if a file that git shows could not be put back. Another attempt would then prove nothing. */
  async toStart(writer: 'first-run' | 'command', reports: ReadonlySet<string>): Promise<boolean> {
    const written = await this.#workspace.rescan();
    const changed = written.filter(({ before, after }) => !same(before, after));
    const undone = undo(changed, this.#ignoredFiles, this.#workspace);
    await this.#workspace.rescan();
    // Installed packages stay, for example. They must not be taken for the work.
    const remaining = changed.filter(({ path }) => !undone.has(path));
    this.#workspace.noteCommand(remaining, writer, reports, true);
    return remaining.every(({ before }) => before?.visibility !== 'visible');
  }
}
