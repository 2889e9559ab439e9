// The code that checking scripts and reached configuration import, as long as nothing else uses it.
// `tools/rules.py` is such code if only `tools/check.py` imports it. `stats.py` is not if a test imports it too.
import { posix } from 'node:path';
import { isCode } from '../ecosystems/index.ts';
import { decode } from '../files/read.ts';
import { memory } from '../text/memory.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { Imports, sharesNamesInFolder } from './imports.ts';
import { folderOf } from './reach/mentions.ts';
import { SHELL_SCRIPT } from './reach/operands.ts';
import type { Reach } from './reach/reach.ts';
import { triesOut } from './tried-out.ts';
import { isUsed } from './usage.ts';

/** What is known of paths without their imports. */
export interface Known {
  /** Code that `verify` runs, and configuration that it reads. */
  starts: ReadonlySet<string>;
  /** Whether the name gives the file no role, so that it is source unless it is found here. */
  isOpen(path: string): boolean;
  isTest(path: string): boolean;
  isConfiguration(path: string): boolean;
}

/** The code that `verify` runs, and the configuration that is code. Shell scripts were followed already. */
export function startsOfCheckingCode(reach: Reach, configuration: string[]): Set<string> {
  // A program that is run needs no extension.
  const programs = [...reach.yardsticks].filter((path) => isCode(path) || posix.extname(path) === '');
  const loaded = [...reach.scripts, ...reach.configuration, ...configuration];
  return new Set([...programs, ...loaded.filter((path) => isCode(path) && !SHELL_SCRIPT.test(path))]);
}

export class CheckingCode {
  /** Each imported file that may be checking code, with the files that import it. */
  readonly #importers = new Map<string, string[]>();
  /** Files that a script tries out, as a test would. */
  readonly #triedOut = new Set<string>();
  readonly #isUsedDirectly = memory<boolean>();
  readonly #known: Known;
  readonly #workspace: Workspace;
  #imports: Imports | undefined;

  constructor(known: Known, workspace: Workspace) {
    this.#known = known;
    this.#workspace = workspace;
    const fromWorkingDirectory = (path: string): string =>
      posix.relative(`/${workspace.repository.prefix}`, `/${path}`);
    const toRead = new Set([...known.starts].filter((path) => !known.isTest(path)));
    for (const importer of toRead) {
      const text = this.#firstTextOf(importer);
      for (const path of this.#importsOf(importer)) {
        if (!known.isOpen(path)) continue;
        if (triesOut(fromWorkingDirectory(importer), text, fromWorkingDirectory(path))) {
          this.#triedOut.add(path);
          continue;
        }
        this.#importers.set(path, [...(this.#importers.get(path) ?? []), importer]);
        toRead.add(path);
      }
    }
  }

  /** Whether the file is run or imported for the check, and neither a test, the source nor an entry point uses it. */
  has(path: string): boolean {
    if (!this.#isReached(path)) return false;
    // What the product imports is the product too.
    const importers = new Set([path]);
    for (const each of importers) {
      if (this.#isUsedDirectly(each, () => this.#isUsedOutsideChecks(each))) return false;
      for (const importer of this.#importers.get(each) ?? []) importers.add(importer);
    }
    return true;
  }

  /** Whether checking code holds the name of this data file. */
  names(path: string): boolean {
    const name = posix.basename(path);
    const reached = [...this.#known.starts, ...this.#importers.keys()];
    return reached.some((each) => this.#firstTextOf(each).includes(name) && this.has(each));
  }

  #isReached(path: string): boolean {
    return this.#known.starts.has(path) || this.#importers.has(path);
  }

  #isUsedOutsideChecks(path: string): boolean {
    const { isOpen, isTest, starts } = this.#known;
    if (this.#triedOut.has(path)) return true;
    // Configuration stays what it is, whoever names it.
    if (this.#known.isConfiguration(path)) return false;
    if (!isOpen(path)) return false;
    const mayUse = (other: string): boolean => {
      if (isTest(other)) return true;
      return isOpen(other) && !this.#isReached(other);
    };
    if (!starts.has(path) && this.#isUsedInItsFolder(path, mayUse)) return true;
    return isUsed(path, this.#workspace, (other) => mayUse(other) && this.#means(other, path));
  }

  #isUsedInItsFolder(path: string, mayUse: (path: string) => boolean): boolean {
    if (!sharesNamesInFolder(path)) return false;
    const oldNeighbours = this.#workspace.namesIn(folderOf(path)).filter((other) => this.#workspace.before(other));
    return oldNeighbours.some((other) => posix.extname(other) === posix.extname(path) && mayUse(other));
  }

  /** Whether a mention of the name in the other file is about this file, and not a word or a file of the same name. */
  #means(other: string, path: string): boolean {
    if (sharesNamesInFolder(path)) return true;
    const imported = this.#importsOf(other);
    if (imported.includes(path)) return true;

    // A file can also be started, as in `spawn('app.js')`.
    const name = posix.basename(path);
    const text = this.#firstTextOf(other);
    if (!text.includes(name)) return false;
    const isNamesake = (each: string): boolean => each !== path && posix.basename(each) === name;
    if (imported.some(isNamesake)) return false;
    if (this.#known.starts.has(path)) return true;
    if (text.includes(path)) return true;
    return ![...this.#workspace.files.keys()].some(isNamesake);
  }

  #importsOf(path: string): string[] {
    const text = this.#firstTextOf(path);
    if (text === '') return [];
    const { files, authorships } = this.#workspace;
    const isVisible = (each: string): boolean =>
      (files.get(each) ?? this.#workspace.before(each))?.visibility === 'visible';
    this.#imports ??= new Imports([...new Set([...files.keys(), ...authorships.keys()])].filter(isVisible));
    return this.#imports.of(path, text);
  }

  /** The text before the work, so that the work cannot change what is imported. */
  #firstTextOf(path: string): string {
    return decode(this.#workspace.read(path, this.#workspace.before(path)));
  }
}
