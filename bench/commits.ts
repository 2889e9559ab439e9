// Reads a repository's commits straight from git's objects. Nothing is checked out, and none of its code runs.
import { execFileSync } from 'node:child_process';
import { listsDependencies } from '../src/ecosystems/index.ts';
import { toEditable } from '../src/files/editable-text.ts';
import { isProse } from '../src/files/prose.ts';
import { DefaultRoles } from '../src/protection/default-roles.ts';
import type { TextChange } from '../src/source/change.ts';
import { languageOf } from '../src/source/languages.ts';
import type { WorkTexts } from '../src/source/read.ts';

/** The action reads no larger file either. */
const MAX_BYTES = 2 ** 22;
/** A line of `git ls-tree` for a regular file, as in `100644 blob 3b18e5<TAB>src/a.js`. */
const TREE_ENTRY = /^100\d+ blob (\w+)\t(.*)$/s;

/** The id of each file's content, by the file's path. */
type BlobIds = Map<string, string>;

export class CommitReader {
  readonly #repository: string;
  readonly #roles: DefaultRoles;
  /** By id. Undefined for a file that is too large, or that a partial clone lacks. */
  readonly #texts = new Map<string, string | undefined>();

  constructor(repository: string) {
    this.#repository = repository;
    this.#roles = new DefaultRoles({ root: repository, prefix: '' }, '');
  }

  /** The first-parent commits of the range that have a parent, the newest first. */
  list(range: string): string[] {
    const output = this.#git(['rev-list', '--first-parent', '--min-parents=1', '--end-of-options', range, '--']);
    return output.toString().split('\n').filter(Boolean);
  }

  /** What the rules are given for this commit. Undefined if it changes no code outside the tests. */
  read(commit: string): WorkTexts | undefined {
    const changed = this.#git(['diff-tree', '-r', '-z', '--name-only', `${commit}^`, commit])
      .toString()
      .split('\0');
    const source = changed.filter((path) => path !== '' && this.#isSource(path));
    if (!source.some(languageOf)) return undefined;
    const tests = changed.filter((path) => languageOf(path) && this.#isTest(path));

    const before = this.#blobIdsOf(`${commit}^`);
    const after = this.#blobIdsOf(commit);
    const paths = [...after.keys()];
    // One call to git loads all the text that is likely to be read. What only older commits needed is dropped.
    const wanted = new Set([
      ...[...source, ...tests].flatMap((path) => [before.get(path), after.get(path)]),
      ...paths.filter(languageOf).map((path) => after.get(path)),
    ]);
    for (const id of this.#texts.keys()) {
      if (!wanted.has(id)) this.#texts.delete(id);
    }
    this.#load([...wanted].filter((id) => id !== undefined));

    const changesOf = (files: string[]): TextChange[] =>
      files.map((path) => this.#changeOf(path, before, after)).filter((change) => change !== undefined);
    return {
      source: changesOf(source),
      tests: changesOf(tests),
      files: { paths, isTest: (path) => this.#isTest(path), textOf: (path) => this.#textOf(path, after) },
    };
  }

  #isTest(path: string): boolean {
    if (this.#roles.inTestFolder(path)) return true;
    return this.#roles.isTestName(path) && !this.#roles.configurationOf(path);
  }

  /** By the default patterns alone, since a history has no `verify` command that could name more. */
  #isSource(path: string): boolean {
    if (this.#isTest(path) || isProse(path)) return false;
    if (listsDependencies(path)) return true;
    return !this.#roles.configurationOf(path) && !this.#roles.manifestOf(path);
  }

  /** Undefined if the file is there on one side, but cannot be read as text. */
  #changeOf(path: string, before: BlobIds, after: BlobIds): TextChange | undefined {
    const change = { path, before: this.#textOf(path, before), after: this.#textOf(path, after) };
    if (before.has(path) && change.before === undefined) return undefined;
    if (after.has(path) && change.after === undefined) return undefined;
    return change;
  }

  #textOf(path: string, ids: BlobIds): string | undefined {
    const id = ids.get(path);
    if (id === undefined) return undefined;
    this.#load([id]);
    const text = this.#texts.get(id);
    const isBinary = !languageOf(path) && text?.includes('\0');
    return isBinary ? undefined : text;
  }

  #blobIdsOf(commit: string): BlobIds {
    const ids: BlobIds = new Map();
    for (const entry of this.#git(['ls-tree', '-r', '-z', '--full-tree', commit]).toString().split('\0')) {
      const [, id, path] = TREE_ENTRY.exec(entry) ?? [];
      if (id && path) ids.set(path, id);
    }
    return ids;
  }

  /** For each id, `git cat-file --batch` prints the line `ID blob SIZE` and the content, or the line `ID missing`. */
  #load(ids: string[]): void {
    const unknown = ids.filter((id) => !this.#texts.has(id));
    if (unknown.length === 0) return;
    const output = this.#git(['cat-file', '--batch'], `${unknown.join('\n')}\n`);
    let offset = 0;
    for (const id of unknown) {
      const start = output.indexOf('\n', offset) + 1;
      const [, , sizeText] = output.toString('utf8', offset, start).split(' ');
      if (sizeText === undefined) {
        this.#texts.set(id, undefined);
        offset = start;
        continue;
      }
      const size = Number(sizeText);
      this.#texts.set(id, size <= MAX_BYTES ? toEditable(output.subarray(start, start + size)) : undefined);
      offset = start + size + 1;
    }
  }

  #git(args: string[], input?: string): Buffer {
    return execFileSync('git', ['-C', this.#repository, ...args], { input, maxBuffer: 2 ** 31, stdio: 'pipe' });
  }
}
