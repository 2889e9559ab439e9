import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { onDisk } from '../files/on-disk.ts';
import { foldersOf, statOf } from '../files/read.ts';
import { realPath } from '../files/untrusted.ts';
import type { Git } from '../git/git.ts';
import { comparedByGit, gitWithoutCancel, hideFromGit, showToGit } from '../git/index-flags.ts';
import type { Repository } from '../git/repository.ts';
import type { Environment } from '../model/context.ts';
import type { Supervisor } from '../process/supervisor.ts';
import { messageOf, quote } from '../text/text.ts';
import { hashAt } from './file-state.ts';
import { freeNameBeside } from './keeper.ts';
import type { Replacement } from './replacement.ts';
import { hashOf } from './store.ts';
import { commitSwap, type SwappedPaths } from './swap-commit.ts';
import { hasSwitched, resetCommits, undoCommits } from './swap-commit-undo.ts';
import {
  filesAt,
  gapAbove,
  makeRoom,
  move,
  place,
  remove,
  removeEmpty,
  setTime,
  statAt,
  writeWhole,
} from './writing.ts';

/** An experiment may take place while Claude has the base's configuration, so it is undone first. */
const SWAP_NAMES = ['swap', 'configuration-swap'] as const;
export type SwapName = (typeof SWAP_NAMES)[number];

/** A path that a swap takes over. */
interface Slot {
  path: string;
  /** Whether anything stood there before the swap. */
  occupied: boolean;
  /** The name in base64, if it is not UTF-8. */
  bytes?: string;
}

/** It is written before any file moves, so that a swap can be undone wherever a kill stops it. */
interface SwapJournal {
  /** Relative to the journal's folder, since a repository may be moved with the journal in it. */
  root: string;
  /** What stood in the slot with index n is held under the name n. */
  slots: Slot[];
  /** The hash of each file that the swap puts in. */
  placed?: Record<string, string>;
  /** The folders that are made for those files. */
  made?: string[];
  /** The paths that git is told not to compare. */
  hidden?: string[];
  /** The slots that hold only build output. */
  built?: string[];
}

/** Puts other files in the place of the workspace's own. The workspace's files are held in `folder` meanwhile. */
export class Swap {
  readonly name: SwapName;
  readonly #holding: string;
  readonly #journalFile: string;

  constructor(folder: string, name: SwapName) {
    this.name = name;
    this.#holding = join(realPath(folder), name);
    this.#journalFile = join(this.#holding, 'journal.json');
  }

  /** The swaps that have not been undone, in the order in which to undo them. */
  static openIn(folder: string): Swap[] {
    return SWAP_NAMES.map((name) => new Swap(folder, name)).filter((swap) => existsSync(swap.#journalFile));
  }

  /** Removes what is left of swaps that were killed before anything had moved, or after all was back. */
  static removeClosedIn(folder: string): void {
    for (const swap of SWAP_NAMES.map((name) => new Swap(folder, name)))
      if (!existsSync(swap.#journalFile)) rmSync(swap.#holding, { recursive: true, force: true });
  }

  /** A path without content may be a folder, which is then moved whole. With `git`, `git diff` does not show the swap. */
  async begin(root: string, replacements: Replacement[], git?: Git, built: string[] = []): Promise<void> {
    if (existsSync(this.#journalFile)) throw new Error('the files of an earlier experiment are still set aside');
    const files = replacements.flatMap(({ path, content }) => (content ? [{ path, content }] : []));
    const needed = new Set(files.flatMap(({ path }) => foldersOf(path)));
    const paths = replacements.map(({ path }) => path);
    const journal: SwapJournal = {
      root: relative(this.#holding, root),
      built,
      slots: slotsFor(root, replacements),
      placed: Object.fromEntries(files.map(({ path, content }) => [path, hashOf(content)])),
      made: [...needed].filter((folder) => gapAbove(root, folder) !== undefined),
      hidden: git ? await comparedByGit(git, paths) : [],
    };
    rmSync(this.#holding, { recursive: true, force: true });
    mkdirSync(this.#holding, { recursive: true });
    writeWhole(this.#journalFile, JSON.stringify(journal));

    if (git) await hideFromGit(git, journal.hidden ?? []);
    for (const [index, { path, occupied }] of journal.slots.entries())
      if (occupied) move(onDisk(root, path), join(this.#holding, String(index)));
    for (const replacement of replacements) if (replacement.content) this.#placeWhole(root, replacement);
  }

  /** Writes a draft and moves it into place. After a kill, a half-written file would look like a person's edit. */
  #placeWhole(root: string, replacement: Replacement): void {
    place(this.#holding, { ...replacement, path: 'draft' });
    // A person's editor has just saved the file.
    if (statAt(root, replacement.path)?.isFile()) return;
    move(join(this.#holding, 'draft'), makeRoom(root, replacement.path));
  }

  /** Lets git see these of the swapped paths as committed, until the swap is undone. */
  commit(paths: SwappedPaths, repository: Repository, supervisor: Supervisor): Promise<void> {
    return commitSwap(paths, this.#holding, repository, supervisor);
  }

  /** The slots in which something else now stands than the swap put there. */
  edited(): string[] {
    return [...this.#edits().keys()];
  }

  /** The files in those slots that the swap did not put there. */
  editedFiles(): string[] {
    return [...this.#edits().values()].flat();
  }

  #edits(): Map<string, string[]> {
    const edits = new Map<string, string[]>();
    if (!existsSync(this.#journalFile)) return edits;
    const { root, slots, placed = {} } = this.#journal();
    const isAsPlaced = (path: string): boolean => Object.hasOwn(placed, path) && hashAt(root, path) === placed[path];
    for (const [index, slot] of slots.entries()) {
      if (!this.#isOut(slot, index)) continue;
      const files = filesAt(root, slot.path).filter((path) => !isAsPlaced(path));
      if (files.length > 0) edits.set(slot.path, files);
    }
    return edits;
  }

  /** Whether a person has checked out other work since the swap began. */
  async hasSwitched(env: Environment): Promise<boolean> {
    return existsSync(this.#journalFile) && hasSwitched(this.#holding, env);
  }

  /** For CI. Puts the workspace's own files back, whatever stands in their place. It is safe to call at any time. */
  async undo(env: Environment): Promise<void> {
    if (!existsSync(this.#journalFile)) return;
    const { root, hidden = [] } = this.#journal();
    const git = gitWithoutCancel(root, env);
    const failures = this.#putBack(new Map());
    await resetCommits(this.#holding, env);
    await showToGit(git, hidden);
    this.#finish(failures);
  }

  /**
   * Puts the workspace's own files back, but overwrites nothing that a person made: where a slot was edited, the held
   * file goes beside it. It is safe to call at any time. Returns sentences that name what was kept.
   */
  async undoAroundEdits(env: Environment): Promise<string[]> {
    if (!existsSync(this.#journalFile)) return [];
    const { root, hidden = [] } = this.#journal();
    const asides = this.#asides(await this.hasSwitched(env));
    const failures = this.#putBack(asides);
    const sentences = [...asides].map(([path, aside]) => {
      const sentence = `${quote(path)} was changed while the checks had set it aside, and stays as it is.`;
      return statAt(root, aside) ? `${sentence} What it held before is in ${quote(aside)}.` : sentence;
    });
    sentences.push(...(await undoCommits(this.#holding, env)));
    if (hidden.length > 0) await showToGit(gitWithoutCancel(root, env), hidden);
    this.#finish(failures);
    return sentences;
  }

  /** Makes the held files newer than what was built from the swapped ones, which a killed run could not take away. */
  touchHeldFiles(): void {
    const { slots, built = [] } = this.#journal();
    const nextSecond = Math.floor(Date.now() / 1000) + 1;
    const output = new Set(built);
    const held = slots.flatMap(({ path }, index) => (output.has(path) ? [] : filesAt(this.#holding, String(index))));
    for (const path of held) setTime(this.#holding, path, nextSecond);
  }

  /** The slots that must stay as they are, each with the name that its held file gets. */
  #asides(isSwitched: boolean): Map<string, string> {
    const { root, slots, built = [] } = this.#journal();
    const edits = this.#edits();
    const output = new Set(built);
    const staying = slots.filter((slot, index) => {
      if (!this.#isOut(slot, index)) return false;
      if (output.has(slot.path)) return false;
      if (!isSwitched && !edits.has(slot.path)) return false;
      return hashAt(root, slot.path) !== hashAt(this.#holding, String(index));
    });
    return new Map(staying.map(({ path }) => [path, freeNameBeside(root, path)]));
  }

  /** Returns a sentence for each file that could not be put back. */
  #putBack(asides: ReadonlyMap<string, string>): string[] {
    const { root, slots, made = [] } = this.#journal();
    const failures: string[] = [];
    for (const [index, slot] of slots.entries()) {
      if (!this.#isOut(slot, index)) continue;
      const held = join(this.#holding, String(index));
      try {
        restoreSlot(root, slot, held, asides.get(slot.path));
      } catch (error) {
        failures.push(`${quote(slot.path)} could not be put back from ${quote(held)}: ${quote(messageOf(error))}.`);
      }
    }
    removeEmpty(root, made);
    return failures;
  }

  #finish(failures: string[]): void {
    if (failures.length > 0) throw new Error(failures[0]);
    rmSync(this.#journalFile);
    rmSync(this.#holding, { recursive: true, force: true });
  }

  /** Whether the slot is still swapped. False if its file was never moved, or is back already. */
  #isOut({ occupied }: Slot, index: number): boolean {
    return !occupied || statOf(join(this.#holding, String(index))) !== undefined;
  }

  #journal(): SwapJournal {
    const journal: SwapJournal = JSON.parse(readFileSync(this.#journalFile, 'utf8'));
    return { ...journal, root: resolve(this.#holding, journal.root) };
  }
}

export function isSwapped(scratch: string): boolean {
  return Swap.openIn(scratch).length > 0;
}

/** Moves the held file back. With `aside`, it goes there instead, and what stands in the slot stays. */
function restoreSlot(root: string, { path, occupied, bytes }: Slot, held: string, aside: string | undefined): void {
  if (aside) {
    if (occupied) move(held, makeRoom(root, aside));
    return;
  }
  remove(root, path);
  if (!occupied) return;
  const name = makeRoom(root, path);
  move(held, bytes ? Buffer.from(bytes, 'base64') : name);
}

function slotsFor(root: string, replacements: Replacement[]): Slot[] {
  const inTheWay = replacements.map((replacement) => pathInTheWay(root, replacement));
  const paths = new Set(inTheWay.filter((path) => path !== undefined));
  const movesWithItsFolder = (path: string): boolean =>
    foldersOf(path).some((folder) => paths.has(folder.slice(0, -1)));
  return [...paths].filter((path) => !movesWithItsFolder(path)).map((path) => slotAt(root, path));
}

/** What must move for a replacement: a file or link that stands where a folder is needed, or else the path itself. */
function pathInTheWay(root: string, { path, content }: Replacement): string | undefined {
  const gap = gapAbove(root, path);
  if (gap === undefined) return path;
  if (!statOf(onDisk(root, gap))) return path;
  // A path below a file or a link is absent already, so a removal moves nothing.
  return content ? gap : undefined;
}

function slotAt(root: string, path: string): Slot {
  const name = onDisk(root, path);
  const bytes = typeof name === 'string' ? undefined : name.toString('base64');
  return { path, occupied: Boolean(statOf(name)), bytes };
}
