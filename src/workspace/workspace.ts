import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { matcher } from '../ecosystems/index.ts';
import { onDisk } from '../files/on-disk.ts';
import { foldersOf, MAX_FILE_BYTES, readPlain, readSmall, statOf } from '../files/read.ts';
import { Head } from '../git/head.ts';
import type { Repository } from '../git/repository.ts';
import type { Context } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import { memory } from '../text/memory.ts';
import { quote } from '../text/text.ts';
import { type Authorship, afterWrite, isByWork, type Writer } from './authorship.ts';
import { isAuthored, sameButForNumbers } from './byproducts.ts';
import { changesIn, type FileChange, isRuleFile, type Ledger, regeneratedIn, rewritesIn } from './changes.ts';
import { Checkouts } from './checkouts.ts';
import { type FileState, isUnread, same } from './file-state.ts';
import { IgnoreRules, type RuleSource } from './ignore-rules.ts';
import { Keeper } from './keeper.ts';
import type { Replacement } from './replacement.ts';
import { type Delta, Scanner } from './scanner.ts';
import { type Interest, Scope } from './scope.ts';
import { Store } from './store.ts';
import { onDiskBelow, setTime } from './writing.ts';

export type { FileChange } from './changes.ts';

const isCachedByTime = matcher(({ byproducts }) => byproducts?.cachedByTime);

export const STORE_FILE = 'snapshot';

/** The repository's files. It compares them by content with a snapshot, and knows who wrote each: the work or a command. */
export class Workspace {
  readonly repository: Repository;
  readonly store: Store;
  readonly ignoreRules: IgnoreRules;
  /** Who wrote each file that has been written since the snapshot. */
  readonly authorships = new Map<string, Authorship>();
  /** Paths at which a swap has put other files. A write to one of them does not count as a change. */
  readonly swapped = new Set<string>();
  /** The files that were written during a run of a command, and the folders above them, each with its slash. */
  readonly writtenByCommands = new Set<string>();
  /** The files that the work wrote or removed, even if a command has written to them since. */
  readonly writtenByWork = new Set<string>();
  /** The folders that the work made, each with its slash. */
  readonly foldersMadeByWork = new Set<string>();
  /** Present outside CI, where a person may edit files during the run. */
  readonly keeper: Keeper | undefined;
  head: Head | undefined;
  readonly #scanner: Scanner;
  readonly #scope: Scope;
  readonly #interest: Interest;
  readonly #warn: Context['warn'];
  #checkouts: Checkouts | undefined;
  readonly #listings = memory<string[]>();
  #lastSecond = 0;

  constructor(repository: Repository, interest: Interest, context: Context, ruleSource?: RuleSource) {
    const { root, tracked, excludes } = repository;
    this.repository = repository;
    this.#interest = interest;
    this.#warn = context.warn;
    this.keeper = context.stateFolder ? new Keeper(root, context.stateFolder) : undefined;
    this.store = new Store(join(context.scratch, STORE_FILE));
    this.ignoreRules = new IgnoreRules(ruleSource ?? this.#rulesOnDisk, excludes);
    this.#scope = new Scope(root, tracked, this.ignoreRules, interest, [context.folder, context.toolCache]);
    this.#scanner = new Scanner(root, this.#scope, this.store);
  }

  /** The files as the last scan found them. */
  get files(): ReadonlyMap<string, FileState> {
    return this.#scanner.files;
  }

  /** The folders as the last scan found them, each with its slash. Those of packages and caches are not among them. */
  get folders(): ReadonlySet<string> {
    return this.#scanner.folders;
  }

  /** The folders that were there before the work, each with its slash. */
  get firstFolders(): ReadonlySet<string> {
    return this.#scope.firstFolders;
  }

  async snapshot(cancel: AbortSignal): Promise<void> {
    this.ignoreRules.load('');
    [this.head] = await Promise.all([Head.of(this.repository.git), this.#scanner.scan(cancel)]);
    this.#checkouts = new Checkouts(this.repository, this.head, (path, state) => this.read(path, state));
    this.#scope.freeze();
    this.store.flush();
    this.store.renewRoom();
    if (this.store.failure)
      throw new Refused(`The workspace's snapshot could not be saved: ${quote(this.store.failure)}. Free some space.`);
  }

  /** Records that the work started from this version of the file, and not from the one in the snapshot. */
  startedAs(path: string, received: FileState | undefined): void {
    this.authorships.set(path, { author: 'work', received });
  }

  /** Returns what differs from the last scan. These writes have no author unless the caller records one. */
  async rescan(): Promise<Delta[]> {
    return (await this.#scanner.scan()).filter(({ path }) => !this.swapped.has(path));
  }

  /** Records all writes since the last scan as work. True if any file has changed. */
  async noteWork(): Promise<boolean> {
    const oldFolders = new Set(this.folders);
    const deltas = await this.rescan();
    for (const folder of this.folders) if (!oldFolders.has(folder)) this.foldersMadeByWork.add(folder);
    const checkedOut = await this.#checkouts?.among(deltas.filter(({ path }) => !this.authorships.has(path)));
    for (const delta of deltas) this.#note(checkedOut?.has(delta.path) ? 'checkout' : 'work', delta);
    this.giveFreshTimes(deltas.filter(mayFoolACache).map(({ path }) => path));
    return deltas.some(({ before, after }) => !same(before, after));
  }

  /** `reports` are the files that the command is known to write. `failed`: any attempt of it did. */
  noteCommand(deltas: Delta[], writer: 'first-run' | 'command', reports: ReadonlySet<string>, failed = false): void {
    for (const delta of deltas) {
      for (const path of [delta.path, ...foldersOf(delta.path)]) this.writtenByCommands.add(path);
      const isReport = reports.has(delta.path);
      const isClaim = writer === 'command' && (isReport || this.#isStamp(delta));
      this.#note(isClaim ? 'claim' : writer, { ...delta, failed: failed && !isReport });
    }
    if (deltas.length > 0) this.keeper?.reconsider();
  }

  /** The replacements that undo what a failed run wrote and the patch lacks. They show whether a pass needs those files. */
  regenerated(): Replacement[] {
    return this.reversalsOf(regeneratedIn(this.#ledger()));
  }

  /** Counts these files as work, whoever wrote them. */
  adopt(paths: string[]): void {
    for (const path of paths) this.startedAs(path, this.before(path));
  }

  /** Whether the work wrote the file, even if to the same content. */
  isWritten(path: string): boolean {
    const authorship = this.authorships.get(path);
    return authorship !== undefined && isByWork(authorship);
  }

  /** The file as the work found it. */
  before(path: string): FileState | undefined {
    const authorship = this.authorships.get(path);
    return authorship ? authorship.received : this.files.get(path);
  }

  changes(): FileChange[] {
    return changesIn(this.#ledger());
  }

  rewrites(): FileChange[] {
    return rewritesIn(this.#ledger());
  }

  /** What a file held when it was seen in this state. Undefined if that was not kept, or is over 100 MiB. */
  read(path: string, state: FileState | undefined): Buffer | undefined {
    if (state && state.size > MAX_FILE_BYTES) return undefined;
    return this.readAnySize(path, state);
  }

  /** Like `read`, without the limit of size. Use it to put a file back. */
  readAnySize(path: string, state: FileState | undefined): Buffer | undefined {
    if (!state || state.mode === 'other') return undefined;
    if (state.target !== undefined) return Buffer.from(state.target);
    const stored = this.store.read(state.hash, state.size);
    if (stored) return stored;
    const isCurrent = same(state, this.files.get(path));
    return isCurrent ? readPlain(this.locate(path)) : undefined;
  }

  /** The replacement that restores the file to this state. Throws if its content was not kept. */
  replacement(path: string, state: FileState | undefined): Replacement {
    const content = this.readAnySize(path, state);
    if (state && !content) throw new Error(`the original content of ${path} is too large to keep, or was unreadable`);
    return { path, content, mode: state?.mode };
  }

  /** The replacements that undo these changes. A file whose old content was not kept is left out, with a warning. */
  reversalsOf(changes: Pick<FileChange, 'path' | 'before'>[]): Replacement[] {
    return changes.flatMap(({ path, before }) => {
      const content = this.readAnySize(path, before);
      if (content || !before) return { path, content, mode: before?.mode };
      this.#warn(
        'not-checked',
        `The earlier ${quote(path)} is too large to keep, or was unreadable. Runs on the code before the change used the present one.`,
      );
      return [];
    });
  }

  /** The paths directly in a folder on disk. The list is cached until the folder's time changes. */
  namesIn(folder: string): string[] {
    const stats = statOf(this.locate(folder || '.'));
    if (!stats?.isDirectory()) return [];
    return this.#listings(`${stats.mtimeMs} ${folder}`, () =>
      readdirSync(this.locate(folder)).map((name) => folder + name),
    );
  }

  locate(path: string): string {
    return join(this.repository.root, path);
  }

  /** The path as the system has it, which differs if it is not UTF-8. */
  bytesOf(path: string): Buffer {
    return onDiskBelow(this.repository.root, path);
  }

  /** Gives files a time that no cache has seen: bytecode and build caches go by size and whole seconds. */
  giveFreshTimes(paths: string[]): void {
    const { root } = this.repository;
    if (paths.length > 0) this.#lastSecond = Math.max(this.#lastSecond, Math.floor(Date.now() / 1000)) + 1;
    for (const path of paths) {
      setTime(root, path, this.#lastSecond);
      const state = this.files.get(path);
      if (state) state.mtimeMs = statOf(onDisk(root, path))?.mtimeMs ?? state.mtimeMs;
    }
  }

  /** Records that the work added the folders of these files, although the snapshot found them. */
  forgetFolders(paths: string[]): void {
    for (const folder of paths.flatMap(foldersOf)) this.#scope.firstFolders.delete(folder);
  }

  readonly #rulesOnDisk: RuleSource = (folder) => {
    const file = this.locate(`${folder}.gitignore`);
    return statOf(file) ? readSmall(file) : '';
  };

  #note(writer: Writer, delta: Delta & { failed?: boolean }): void {
    if (writer === 'work') this.writtenByWork.add(delta.path);
    // A file that a command makes from nothing holds none of the work.
    else if (!delta.before) this.writtenByWork.delete(delta.path);
    this.authorships.set(delta.path, afterWrite(this.authorships.get(delta.path), writer, delta));
  }

  /**
   * Whether a command has generated a file again that Claude's own run of that command had written. Then only numbers
   * differ, as in `built at 10:01` and `built at 10:02`. A formatter's rewrite of Claude's code changes no number.
   */
  #isStamp({ path, before, after }: Delta): boolean {
    const authorship = this.authorships.get(path);
    if (authorship?.author !== 'work') return false;
    if (!before || !after) return false;
    if (isUnread(after.visibility)) return true;
    if (same(before, after)) return false;
    const { received, firstRun } = authorship;
    // An old file is generated only if the first run wrote it too. For a new file, the name must decide.
    const mayBeGenerated = received ? firstRun !== undefined : !isAuthored(path);
    if (!mayBeGenerated) return false;
    const content = this.read(path, after);
    const earlierStates = [before, firstRun?.left ?? before];
    return earlierStates.every((state) => sameButForNumbers(this.read(path, state), content));
  }

  #ledger(): Ledger {
    const rulesChanged = [...this.authorships.keys()].some(isRuleFile);
    const rules = rulesChanged ? new IgnoreRules(this.#rulesOnDisk, '') : undefined;
    return {
      authorships: this.authorships,
      files: this.files,
      matters: (path) => this.repository.tracked.has(path) || this.#interest.file(path) || this.#interest.isTest(path),
      read: (path, state) => this.read(path, state),
      isIgnoredNow: (path) => Boolean(rules?.hides(path)),
    };
  }
}

/** Whether a cache that compares only sizes and whole seconds could miss this change. */
function mayFoolACache({ path, before, after }: Delta): boolean {
  if (!before || !after) return false;
  if (same(before, after)) return false;
  if (after.mode === 'other') return false;
  // A version from between two scans may have been cached too.
  if (isCachedByTime(path)) return true;
  return Math.floor(after.mtimeMs / 1000) <= Math.floor(before.mtimeMs / 1000);
}
