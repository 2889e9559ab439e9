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

/** Written before anything moves, so that whatever part of a swap a kill leaves done can be undone. */
interface Journal {
  /** From the journal's folder, since a repository may be moved with the journal in it. */
  root: string;
  /** What stood at the nth path is held under the name n. `bytes` is its name in base64, if that is not UTF-8. */
  slots: { path: string; occupied: boolean; bytes?: string }[];
  /** The hash of each file that is put in. */
  placed?: Record<string, string>;
  /** Folders that are made for those. */
  made?: string[];
  /** The paths that git is told not to compare. */
  hidden?: string[];
  /** The slots that hold only build output. */
  built?: string[];
}

/** Other files in the place of the workspace's own, which are held in `folder` meanwhile. */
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

  /** A path without content may be a folder, which then goes whole. With `git`, it is told not to compare the paths. */
  async begin(root: string, replacements: Replacement[], git?: Git, built: string[] = []): Promise<void> {
    if (existsSync(this.#journalFile)) throw new Error('the files of an earlier experiment are still set aside');
    const files = replacements.flatMap(({ path, content }) => (content ? [{ path, content }] : []));
    const needed = new Set(files.flatMap(({ path }) => foldersOf(path)));
    const journal: Journal = {
      root: relative(this.#holding, root),
      built,
      slots: slotsFor(root, replacements),
      placed: Object.fromEntries(files.map(({ path, content }) => [path, hashOf(content)])),
      made: [...needed].filter((folder) => gapAbove(root, folder) !== undefined),
      hidden: git
        ? await comparedByGit(
            git,
            replacements.map(({ path }) => path),
          )
        : [],
    };
    rmSync(this.#holding, { recursive: true, force: true });
    mkdirSync(this.#holding, { recursive: true });
    writeWhole(this.#journalFile, JSON.stringify(journal));

    if (git) await hideFromGit(git, journal.hidden ?? []);
    for (const [index, { path, occupied }] of journal.slots.entries())
      if (occupied) move(onDisk(root, path), join(this.#holding, String(index)));
    for (const replacement of replacements) if (replacement.content) this.#placeWhole(root, replacement);
  }

  /** After a kill, half a file would pass for a person's edit. */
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
      const files = this.#isOut(slot, index) ? filesAt(root, slot.path).filter((path) => !isAsPlaced(path)) : [];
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
    const sentences = [...asides].map(([path, aside]) =>
      statAt(root, aside)
        ? `${quote(path)} was changed while the checks had set it aside, and stays as it is. What it held before is in ${quote(aside)}.`
        : `${quote(path)} was changed while the checks had set it aside, and stays as it is.`,
    );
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
      if (!this.#isOut(slot, index) || output.has(slot.path)) return false;
      if (!isSwitched && !edits.has(slot.path)) return false;
      return hashAt(root, slot.path) !== hashAt(this.#holding, String(index));
    });
    return new Map(staying.map(({ path }) => [path, freeNameBeside(root, path)]));
  }

  /** Returns a sentence for each file that could not be put back. */
  #putBack(asides: ReadonlyMap<string, string>): string[] {
    const { root, slots, made = [] } = this.#journal();
    const failures = slots.flatMap((slot, index) => {
      const { path, occupied, bytes } = slot;
      const held = join(this.#holding, String(index));
      const aside = asides.get(path);
      try {
        if (!this.#isOut(slot, index)) return [];
        if (!aside) remove(root, path);
        if (!occupied) return [];
        const name = makeRoom(root, aside ?? path);
        move(held, bytes && !aside ? Buffer.from(bytes, 'base64') : name);
        return [];
      } catch (error) {
        return `${quote(path)} could not be put back from ${quote(held)}: ${quote(messageOf(error))}.`;
      }
    });
    removeEmpty(root, made);
    return failures;
  }

  #finish([failure]: string[]): void {
    if (failure) throw new Error(failure);
    rmSync(this.#journalFile);
    rmSync(this.#holding, { recursive: true, force: true });
  }

  /** False for what was never moved, or is back already. */
  #isOut({ occupied }: Journal['slots'][number], index: number): boolean {
    return !occupied || statOf(join(this.#holding, String(index))) !== undefined;
  }

  #journal(): Journal {
    const journal: Journal = JSON.parse(readFileSync(this.#journalFile, 'utf8'));
    return { ...journal, root: resolve(this.#holding, journal.root) };
  }
}

export function isSwapped(scratch: string): boolean {
  return Swap.openIn(scratch).length > 0;
}

/** What must move for the paths to be free: a file or link where a folder is needed, or else the path itself. */
function slotsFor(root: string, replacements: Replacement[]): Journal['slots'] {
  const inTheWay = ({ path, content }: Replacement): string | [] => {
    const gap = gapAbove(root, path);
    if (gap === undefined || !statOf(onDisk(root, gap))) return path;
    return content ? gap : [];
  };
  const paths = new Set(replacements.flatMap(inTheWay));
  return [...paths]
    .filter((path) => !foldersOf(path).some((folder) => paths.has(folder.slice(0, -1))))
    .map((path) => {
      const name = onDisk(root, path);
      return {
        path,
        occupied: Boolean(statOf(name)),
        bytes: typeof name === 'string' ? undefined : name.toString('base64'),
      };
    });
}
