import { lutimesSync } from 'node:fs';
import { join } from 'node:path';
import { look, readPlain, readSmall } from '../files/read.ts';
import type { Repository } from '../git/repository.ts';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import type { Change } from '../model/report.ts';
import { quote } from '../text/text.ts';
import { type FileState, same } from './file-state.ts';
import { IgnoreRules, type RuleSource } from './ignore-rules.ts';
import { type Delta, Scanner } from './scanner.ts';
import { type Interest, Scope } from './scope.ts';
import { Store } from './store.ts';

/** A file that the work changed. */
export interface FileChange extends Change {
  /** As the step received it. The patch starts here. */
  original?: FileState;
  /** The same, but with what `verify` wrote. The checks start here. */
  before?: FileState;
  after?: FileState;
  /** Git would not show it, so it is in neither the patch nor the list of changes. */
  hidden: boolean;
  /** Git ignores it, and it has no bearing on the tests. */
  incidental: boolean;
  /** Only its line endings differ, where git converts them. */
  cosmetic: boolean;
}

interface History {
  original?: FileState;
  before?: FileState;
  /** The work wrote it, even if to the same content. */
  written?: boolean;
  madeByCommand?: boolean;
  /** A command made it and has written it again, so whatever came between is gone. */
  disowned?: boolean;
}

/** The repository's files, compared by content with a snapshot, and with the work told from what commands write. */
export class Workspace {
  readonly repository: Repository;
  readonly store: Store;
  readonly #scanner: Scanner;
  readonly #interest: Interest;
  readonly #rules: IgnoreRules;
  readonly #histories = new Map<string, History>();
  #lastSecond = 0;

  constructor(repository: Repository, interest: Interest, context: Context, ruleSource?: RuleSource) {
    const { root, tracked, excludes } = repository;
    this.repository = repository;
    this.#interest = interest;
    this.store = new Store(join(context.scratch, 'snapshot'));
    this.#rules = new IgnoreRules(ruleSource ?? this.#rulesOnDisk, excludes);
    const scope = new Scope(root, tracked, this.#rules, interest, [context.folder, context.toolCache]);
    this.#scanner = new Scanner(root, scope, this.store);
  }

  get files(): ReadonlyMap<string, FileState> {
    return this.#scanner.files;
  }

  async snapshot(cancel: AbortSignal): Promise<void> {
    this.#rules.load('');
    await this.#scanner.scan(true, cancel);
    this.#rules.freeze();
    this.store.flush();
    if (this.store.failure)
      throw new Refused(`The workspace's snapshot could not be saved: ${quote(this.store.failure)}. Free some space.`);
  }

  /** Declares that the work started from this, and not from what the snapshot found. */
  startedAs(path: string, entry: FileState | undefined): void {
    this.#histories.set(path, { original: entry, before: entry, written: true });
  }

  /** Takes what has changed since the last look for work. True if anything has. */
  async noteWork(): Promise<boolean> {
    const deltas = await this.#scanner.scan(false);
    for (const delta of deltas) Object.assign(this.#historyOf(delta), { written: true, disowned: false });
    this.renew(deltas.filter(mayFoolACache).map(({ path }) => path));
    return deltas.some(({ before, after }) => !same(before, after));
  }

  /** Takes what has changed since the last look for a command's output, and returns it. */
  async noteCommand(): Promise<Delta[]> {
    const deltas = await this.#scanner.scan(true);
    for (const delta of deltas) {
      const history = this.#historyOf(delta);
      const untouched = same(history.before, delta.before);
      if (untouched && !history.original && !history.written) history.madeByCommand = true;
      if (untouched || history.madeByCommand) history.before = delta.after;
      history.disowned ||= history.madeByCommand;
    }
    return deltas;
  }

  /** Declares a file a command's output, whoever ran the command. */
  disown(path: string): void {
    const history = this.#histories.get(path);
    if (history) Object.assign(history, { before: this.files.get(path), disowned: true, madeByCommand: true });
  }

  isDisowned(path: string): boolean {
    return Boolean(this.#histories.get(path)?.disowned);
  }

  /** The files that the work wrote, changed or not. */
  written(): string[] {
    return [...this.#histories].flatMap(([path, { written, disowned }]) => (written && !disowned ? path : []));
  }

  /** The file as the work found it. */
  before(path: string): FileState | undefined {
    return this.#histories.has(path) ? this.#histories.get(path)?.before : this.files.get(path);
  }

  changes(): FileChange[] {
    const changed = [...this.#histories].filter(([path, { before }]) => !same(before, this.files.get(path)));
    const newRules = changed.some(([path]) => isRuleFile(path)) ? new IgnoreRules(this.#rulesOnDisk, '') : undefined;
    return changed
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([path, { original, before }]) => {
        const after = this.files.get(path);
        const visibility = (after ?? before)?.visibility;
        // The work may ignore its own build output, but nothing that the checks care about.
        const ignoredSince = !before && !isRuleFile(path) && newRules?.hides(path) && !this.#interest.file(path);
        const incidental = visibility === 'incidental' || (visibility === 'visible' && Boolean(ignoredSince));
        const cosmetic = this.repository.convertsLineEnds && this.#sameButForLineEnds(path, before, after);
        const status = !after ? 'removed' : before ? 'modified' : 'added';
        const hidden = visibility !== 'visible' || incidental || cosmetic;
        return { path, status, original, before, after, hidden, incidental, cosmetic };
      });
  }

  /** What a file held when it was seen as this entry. Undefined if that was not kept. */
  read(path: string, entry: FileState | undefined): Buffer | undefined {
    if (!entry || entry.mode === 'other') return undefined;
    if (entry.target !== undefined) return Buffer.from(entry.target);
    const isCurrent = same(entry, this.files.get(path));
    return this.store.read(entry.hash, entry.size) ?? (isCurrent ? readPlain(this.locate(path)) : undefined);
  }

  locate(path: string): string {
    return join(this.repository.root, path);
  }

  /** Gives files a time that no cache has seen: bytecode and build caches go by size and whole seconds. */
  renew(paths: string[]): void {
    if (paths.length > 0) this.#lastSecond = Math.max(this.#lastSecond, Math.floor(Date.now() / 1000)) + 1;
    for (const path of paths) {
      try {
        lutimesSync(this.locate(path), this.#lastSecond, this.#lastSecond);
      } catch {
        // Gone, or another user's.
      }
      const entry = this.files.get(path);
      if (entry) entry.mtimeMs = look(this.locate(path))?.mtimeMs ?? entry.mtimeMs;
    }
  }

  readonly #rulesOnDisk: RuleSource = (folder) => {
    const file = this.locate(`${folder}.gitignore`);
    return look(file) ? readSmall(file) : '';
  };

  #historyOf({ path, before }: Delta): History {
    const history = this.#histories.get(path) ?? { original: before, before };
    this.#histories.set(path, history);
    return history;
  }

  #sameButForLineEnds(path: string, before: FileState | undefined, after: FileState | undefined): boolean {
    if (before?.visibility !== 'visible' || before.mode !== after?.mode) return false;
    const [one, other] = [before, after].map((entry) => this.read(path, entry)?.toString('latin1'));
    return one !== undefined && !one.includes('\0') && one.replaceAll('\r\n', '\n') === other?.replaceAll('\r\n', '\n');
  }
}

function isRuleFile(path: string): boolean {
  return `/${path}`.endsWith('/.gitignore');
}

function mayFoolACache({ path, before, after }: Delta): boolean {
  if (!before || !after || same(before, after) || after.mode === 'other') return false;
  // Python may also have cached a version from between two looks.
  return path.endsWith('.py') || Math.floor(after.mtimeMs / 1000) <= Math.floor(before.mtimeMs / 1000);
}
