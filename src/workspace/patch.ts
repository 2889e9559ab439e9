import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from '../git/git.ts';
import type { Context } from '../model/context.ts';
import { FILES } from '../model/stored-files.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import { type FileState, same } from './file-state.ts';
import type { Workspace } from './workspace.ts';

export interface PatchEntry {
  path: string;
  /** As the step received it. */
  original?: FileState;
  after?: FileState;
}

/** Keeps `changes.patch` up to date. It is made in a repository of its own, which no filter or setting reaches. */
export class Patch {
  readonly #workspace: Workspace;
  readonly #context: Context;
  #saved = '[]';

  constructor(workspace: Workspace, { context }: Supervisor) {
    this.#workspace = workspace;
    this.#context = context;
  }

  /** A failure only warns: the work is still in the workspace. */
  async save(entries: PatchEntry[]): Promise<void> {
    const changes = entries.filter(({ original, after }) => !same(original, after));
    const state = JSON.stringify(changes.map(({ path, after }) => [path, after?.hash, after?.mode, after?.mtimeMs]));
    if (state === this.#saved) return;
    const file = join(this.#context.folder, FILES.patch);
    try {
      if (changes.length > 0) await this.#write(changes, file);
      else rmSync(file, { force: true });
      this.#saved = state;
    } catch (error) {
      rmSync(file, { force: true });
      this.#context.warn(`The patch could not be saved: ${quote(messageOf(error))}. The work is in the workspace.`);
    }
  }

  async #write(changes: PatchEntry[], file: string): Promise<void> {
    const folder = join(this.#context.scratch, 'patch.git');
    rmSync(folder, { recursive: true, force: true });
    for (const part of ['objects', 'refs']) mkdirSync(join(folder, part), { recursive: true });
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/after\n');
    const git = new Git(folder, { PATH: this.#context.env.PATH, GIT_DIR: '.', GIT_CONFIG_NOSYSTEM: '1' });
    await git.run(['-c', 'core.compression=1', 'fast-import', '--quiet', '--done'], this.#commits(changes));
    await git.run(['diff-tree', '-r', '-p', '--binary', '--full-index', '--output=patch', 'before', 'after']);
    renameSync(join(folder, 'patch'), file);
  }

  *#commits(changes: PatchEntry[]): Generator<string | Buffer> {
    const { redactor, warn } = this.#context;
    const trees = { before: '', after: '' };
    const leftOut: string[] = [];
    const masked = new Set<string>();
    let mark = 0;
    for (const { path, original, after } of changes) {
      const side = (tree: keyof typeof trees, entry: FileState | undefined) =>
        entry ? [{ tree, mode: entry.mode, content: this.#workspace.read(path, entry) }] : [];
      const sides = [...side('before', original), ...side('after', after)];
      if (sides.some(({ content }) => !content)) {
        leftOut.push(path);
        continue;
      }
      const name = redactor.file(Buffer.from(path)).toString();
      for (const { tree, mode, content = Buffer.alloc(0) } of sides) {
        const safe = redactor.file(content);
        if (safe !== content) masked.add(path);
        yield* [`blob\nmark :${++mark}\ndata ${safe.length}\n`, safe, '\n'];
        trees[tree] += `M ${mode} :${mark} "${name.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`;
      }
    }
    for (const [name, tree] of Object.entries(trees))
      yield `commit refs/heads/${name}\ncommitter claude-guard <> 0 +0000\ndata 0\n${tree}\n`;
    yield 'done\n';
    if (leftOut.length > 0)
      warn(`The patch lacks ${quoteSome(leftOut)}: it holds no file that is over 100 MiB, unreadable or special.`);
    if (masked.size > 0) warn(`A secret in ${quoteSome([...masked])} is masked in the patch, which may not apply.`);
  }
}
