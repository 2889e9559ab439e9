import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, posix } from 'node:path';
import { onDisk } from '../files/on-disk.ts';
import { readSmall, statOf } from '../files/read.ts';
import { quote, quoteSome } from '../text/text.ts';
import { hashAt } from './file-state.ts';
import { gapAbove, makeRoom, move, writeWhole } from './writing.ts';

/** Ends the name of a second version of a file, which stands beside the first. */
const ASIDE = '.claude-guard';
const MAX_NAMED = 20;

/** Where a file that was taken out of the workspace goes when the run is over. */
export interface Destination {
  /** The file returns to its path if that still holds this content. No `hash` means that nothing stood there. */
  returnsOver?: { hash?: string };
  /** Where it goes if it does not return. The archive is a folder in git's own. */
  otherwise: 'beside' | 'archive';
}

/** Returns undefined for a file that is surely a command's output, and need not be kept. */
export type ChooseDestination = () => Destination | undefined;

interface Entry extends Destination {
  path: string;
  /** The change was a deletion, so there is no file to hold. */
  isDeletion: boolean;
}

/** What became of the entries, to tell the person. */
interface HandBackSummary {
  returned: string[];
  beside: string[];
  archived: string[];
  undeleted: string[];
}

/**
 * Holds the files that a run must take away although a person may have saved them. Nothing tells a person's write from
 * one by `verify`, so both leave the workspace while checks are running, and are handed back afterwards.
 * All that it knows is on disk, so another process can hand the files back after a kill.
 */
export class Keeper {
  readonly #root: string;
  readonly #waiting: string;
  readonly #archive: string;
  /** The files that this process took, by the folders that hold them. */
  readonly #taken = new Map<string, { entry: Entry; choose: ChooseDestination }>();

  constructor(root: string, folder: string) {
    this.#root = root;
    this.#waiting = join(folder, 'waiting');
    this.#archive = join(folder, 'kept', new Date().toISOString().replaceAll(':', '-'));
  }

  /** Moves whatever stands at the path out of the workspace. */
  take(path: string, choose: ChooseDestination): void {
    const destination = choose();
    if (!destination) return;
    const isDeletion = hashAt(this.#root, path) === undefined;
    const folder = join(this.#waiting, `${Date.now()}-${randomUUID()}`);
    mkdirSync(folder, { recursive: true });
    const entry: Entry = { ...destination, path, isDeletion };
    writeWhole(join(folder, 'entry.json'), JSON.stringify(entry));
    if (!isDeletion) move(onDisk(this.#root, path), join(folder, 'file'));
    this.#taken.set(folder, { entry, choose });
  }

  /** Chooses again where each file goes. The base runs first, before anything shows which files `verify` writes. */
  reconsider(): void {
    for (const [folder, { entry, choose }] of this.#taken) {
      const destination = choose();
      const file = join(folder, 'entry.json');
      if (destination) {
        writeWhole(file, JSON.stringify({ ...entry, returnsOver: undefined, ...destination }));
        continue;
      }
      rmSync(file);
      rmSync(folder, { recursive: true });
      this.#taken.delete(folder);
    }
  }

  /** Gives back all that was taken, and returns sentences that name it. */
  handBack(): string[] {
    if (!statOf(this.#waiting)) return [];
    const handed: HandBackSummary = { returned: [], beside: [], archived: [], undeleted: [] };
    // Of two versions of one file, the newer gets its place.
    for (const name of readdirSync(this.#waiting).sort().reverse()) {
      const folder = join(this.#waiting, name);
      const text = readSmall(join(folder, 'entry.json'));
      if (text) this.#handBackOne(JSON.parse(text), folder, handed);
      rmSync(folder, { recursive: true });
    }
    rmSync(this.#waiting, { recursive: true });
    return this.#describe(handed);
  }

  #handBackOne(entry: Entry, folder: string, handed: HandBackSummary): void {
    const { path, isDeletion, returnsOver } = entry;
    const file = join(folder, 'file');
    const held = hashAt(folder, 'file');
    const present = hashAt(this.#root, path);
    // A kill came before the file was taken, or after it was given back.
    if (!isDeletion && held === undefined) return;
    if (held === present) return;

    const isUntouched = present === undefined || present === returnsOver?.hash;
    const canReturn = returnsOver !== undefined && isUntouched && this.#hasRoom(path);
    if (!canReturn) {
      this.#keepElsewhere(entry, file, handed);
      return;
    }
    if (present !== undefined) this.#putInArchive(onDisk(this.#root, path), path);
    if (!isDeletion) move(file, makeRoom(this.#root, path));
    handed.returned.push(path);
  }

  /** For a held file that does not return to its own path. */
  #keepElsewhere({ path, isDeletion, otherwise }: Entry, file: string, handed: HandBackSummary): void {
    if (isDeletion) {
      if (otherwise === 'beside') handed.undeleted.push(path);
      return;
    }
    if (otherwise === 'beside' && this.#hasRoom(path)) {
      const name = freeNameBeside(this.#root, path);
      move(file, makeRoom(this.#root, name));
      handed.beside.push(
        `${quote(path)} was saved while the checks had another version in its place. What was saved is in ${quote(name)}.`,
      );
      return;
    }
    this.#putInArchive(file, path);
    handed.archived.push(path);
  }

  /** False if a file or a link stands where one of the path's folders should be. */
  #hasRoom(path: string): boolean {
    const gap = gapAbove(this.#root, path);
    return gap === undefined || !statOf(onDisk(this.#root, gap));
  }

  #putInArchive(file: string | Buffer, path: string): void {
    mkdirSync(join(this.#archive, posix.dirname(path)), { recursive: true });
    const name = statOf(join(this.#archive, path)) ? freeNameBeside(this.#archive, path) : path;
    move(file, join(this.#archive, name));
  }

  #describe({ returned, beside, archived, undeleted }: HandBackSummary): string[] {
    const sentences = [...beside];
    const archive = quote(this.#archive);
    if (returned.length > 0) {
      const earlier = statOf(this.#archive) ? ` Any earlier version is in ${archive}.` : '';
      sentences.push(
        `Changes to ${quoteSome(returned, MAX_NAMED)} were made while the checks ran. They are kept, but the verdict does not cover them.${earlier}`,
      );
    }
    if (undeleted.length > 0)
      sentences.push(
        `While the checks ran, something deleted ${quoteSome(undeleted, MAX_NAMED)}. The workspace has its own version again, so delete that if you meant to.`,
      );
    if (archived.length > 0)
      sentences.push(
        `The checks took away what was written to ${quoteSome(archived, MAX_NAMED)} while they ran, probably by \`verify\`. It is kept in ${archive}.`,
      );
    return sentences;
  }
}

/** The first of `PATH.claude-guard`, `PATH.claude-guard-2` and so on at which nothing stands. */
export function freeNameBeside(root: string, path: string): string {
  let name = path + ASIDE;
  for (let count = 2; statOf(onDisk(root, name)); count++) name = `${path}${ASIDE}-${count}`;
  return name;
}
