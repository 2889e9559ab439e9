// Types and helpers to decide whether a package manager changed an installed file, or someone edited it.

/** The state of a file at one moment. */
export interface SeenFile {
  hash: string;
  size: number;
  visibility: string;
  /** Where it points, if it is a symbolic link. */
  target?: string;
}

export interface InstalledChange {
  path: string;
  before?: SeenFile;
  after?: SeenFile;
}

export interface SeenFiles {
  repository: { root: string };
  files: ReadonlyMap<string, SeenFile>;
  before(path: string): SeenFile | undefined;
  read(path: string, state: SeenFile | undefined): Buffer | undefined;
}

/**
 * The project's manifests and lockfiles. They are part of the patch, so everyone else gets the versions that they
 * ask for. A version that appears only in the installed files cannot be trusted.
 */
export interface Dependencies {
  /** Whether any of them changed. */
  changed: boolean;
  paths(): string[];
  /** All of them, as one text. */
  text: string;
  /** Whether the name appears anywhere in them. */
  name(name: string): boolean;
  /** Each place where the name is followed by a version, a range or a source. */
  mentionsOf(name: string): string[];
  /** The mentions that the change adds. */
  newMentionsOf(name: string): string[];
  /** Whether a file pins this version, or the change edits what a file says about the package. */
  askFor(name: string, version: string): boolean;
  /** Whether another text, in any common format of a lockfile, holds this version of the package. */
  pins(text: string, name: string, version: string): boolean;
}

/** The changes in one folder of installed packages, with what is needed to explain them. */
export interface Install {
  /** Ends in a slash, or is empty. */
  folder: string;
  changes: InstalledChange[];
  lists: Dependencies;
  workspace: SeenFiles;
  /** The text of all commands that `verify` runs. */
  commands: string;
  isTest(path: string): boolean;
}

/**
 * Why a file changed.
 * - `installed`: a package manager changed it.
 * - `unasked`: a package manager changed the package at this path, but the project does not ask for that.
 * - `edited`: no install explains the change.
 */
export type InstallEffect = 'installed' | 'edited' | { unasked: string };

export type Explainer = (install: Install) => (change: InstalledChange) => InstallEffect;

/** For a file that was added with a package which nothing asks for, it gives the folder of that package. */
export type UnwantedFinder = (install: Install) => (change: InstalledChange) => string | undefined;

/** A kind of folder that a package manager fills. */
export interface InstallFolder {
  /** The folder that contains this path, with a final slash. A new file must never turn old files into packages. */
  of(path: string, workspace: SeenFiles): string | undefined;
  /** For a folder that git ignores: `packages` if it is such a folder, `some` if it may contain one. */
  interest?(folder: string, has: (name: string) => boolean): 'packages' | 'some' | undefined;
  /** Matches installed files that lie among the project's own files. */
  looseFiles?: RegExp;
  explain: Explainer;
  /** Needed where the package manager can add a package without writing it down. */
  findUnwanted?: UnwantedFinder;
}

export function installedIf(condition: unknown): InstallEffect {
  return condition ? 'installed' : 'edited';
}

export function isAddedOrRemoved({ before, after }: InstalledChange): boolean {
  return !before || !after;
}

/** Parses a package manager's own list of packages twice: as it was at the start, and as it is now. */
export function bothSides<T>(
  path: string,
  { workspace }: Install,
  parse: (text: string) => T,
): { before: T; after: T } {
  const read = (state: SeenFile | undefined): T => parse(String(workspace.read(path, state) ?? ''));
  return { before: read(workspace.before(path)), after: read(workspace.files.get(path)) };
}
