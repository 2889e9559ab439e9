import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { foldersOf, readPlain, readSmall, statOf } from '../../files/read.ts';
import { Git } from '../../git/git.ts';
import type { Context } from '../../model/context.ts';
import { EmptyRepository } from './empty-repository.ts';
import type { PatchEntry, PatchSource } from './entry.ts';

const NAMES = ['filter', 'ident', 'working-tree-encoding', 'text', 'crlf', 'eol'] as const;

/** The attributes by which git converts a file. A value is `set`, `unset` or a word, as `git check-attr` prints it. */
export type Attributes = Partial<Record<(typeof NAMES)[number], string>>;

/** Tells the attributes that files had at the start, since `git apply` goes by those. */
export class AttributeReader {
  readonly #workspace: PatchSource;
  readonly #context: Context;
  readonly #personal: string;
  readonly #local: string;

  constructor(workspace: PatchSource, context: Context) {
    const { root, settings } = workspace.repository;
    const { HOME = '/', XDG_CONFIG_HOME } = context.env;
    const personal =
      settings.get('core.attributesfile')?.replace(/^~/, HOME) ??
      join(XDG_CONFIG_HOME || join(HOME, '.config'), 'git/attributes');
    this.#workspace = workspace;
    this.#context = context;
    this.#personal = readSmall(resolve(root, personal));
    this.#local = readSmall(join(root, '.git/info/attributes'));
  }

  /** In the order of the files. `changes` is the whole patch, which has the original of a changed `.gitattributes`. */
  async read(files: { path: string; name: Buffer }[], changes: PatchEntry[]): Promise<Attributes[]> {
    const rules = this.#rulesAbove(files, changes);
    if (rules.size === 0 && !this.#personal && !this.#local) return files.map(() => ({}));

    const repository = new EmptyRepository(this.#context.scratch);
    try {
      repository.keep('personal', this.#personal);
      repository.keep('info/attributes', this.#local);
      for (const [path, content] of rules) repository.put(Buffer.from(path), content);
      const git = new Git(repository.tree, { PATH: this.#context.env.PATH, ...repository.variables });
      const names = Buffer.concat(files.flatMap(({ name }) => [name, Buffer.alloc(1)]));
      const args = ['-c', 'core.attributesFile=../personal', 'check-attr', '-z', '--stdin', ...NAMES];
      // Each answer is a path, a name and a value.
      const output = await git.run(args, [names]);
      const values = output.split('\0').filter((_, index) => index % 3 === 2);
      return files.map((_, fileIndex) => {
        const entries = NAMES.map((name, nameIndex) => [name, values[fileIndex * NAMES.length + nameIndex]]);
        return Object.fromEntries(entries.filter(([, value]) => value !== 'unspecified'));
      });
    } finally {
      rmSync(repository.folder, { recursive: true, force: true });
    }
  }

  /** Undefined for a link, which git does not follow either. */
  #readFromDisk(path: string): Buffer | undefined {
    const file = join(this.#workspace.repository.root, path);
    return statOf(file)?.isFile() ? readPlain(file) : undefined;
  }

  /** The original `.gitattributes` files in the folders above these files. */
  #rulesAbove(files: { path: string }[], changes: PatchEntry[]): Map<string, Buffer> {
    const originals = new Map(changes.map(({ path, original }) => [path, original]));
    const rules = new Map<string, Buffer>();
    for (const folder of new Set(files.flatMap(({ path }) => ['', ...foldersOf(path)]))) {
      const path = `${folder}.gitattributes`;
      const content = originals.has(path) ? this.#workspace.read(path, originals.get(path)) : this.#readFromDisk(path);
      if (content) rules.set(path, content);
    }
    return rules;
  }
}
