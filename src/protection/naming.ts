// Whether the repository or the task names a new file: by its name, an import, what it declares, its folder or a glob.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isCode } from '../ecosystems/index.ts';
import { isProse } from '../files/prose.ts';
import { groupBy } from '../source/cached.ts';
import { memory } from '../text/memory.ts';
import { escapeRegExp } from '../text/text.ts';
import type { FileState } from '../workspace/file-state.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';

/** Where a name is searched for. */
export interface Searched {
  workspace: Workspace;
  /** The task and the commands of the workflow. */
  task: string;
  isTest(path: string): boolean;
  textOf(path: string, state: FileState | undefined): string | undefined;
}

/** One place where a word stands, with the text on both sides of it. */
interface Mention {
  /** The file that holds the word, or `TASK`. */
  source: string;
  before: string;
  after: string;
}

/** Stands for the task and the commands of the workflow, which are in no file. */
const TASK = '';
const CONTEXT_LENGTH = 200;
/** How many old files of a folder are looked at, to learn how the repository names the files there. */
const MAX_NEIGHBOURS = 5;
/** The text before a module's name. Only a list in brackets may go on over several lines. */
const IMPORT_BEFORE =
  /\b(import|from|require\w*|include|use|using|mod|load|source)\b[^\n]*$|\b(import|use)\b[^\n]*[({][\w\s,]*$/;
const COMMENT_BEFORE = /(^|\n)[ \t]*(#(?!include)|\/\/|\/?\*)[^\n]*$/;
/** Captures `width` in `func width(` and in `func (r Range) width(`, and `Range` in `public class Range`. */
const DECLARATION = /\b(?:func(?: \([^)\n]*\))?|fun|function|def|class|type|struct|interface|enum|defmodule) +(\w+)/g;
/** A file with such a name is imported by the name of its folder. */
const STANDS_FOR_FOLDER = /^(index|mod|__init__)$/;
const PATH_AT_END = /[\w./@-]*$/;
const PATH_OR_GLOB_AT_START = /^(?:[\w./*?-]|\{[\w.,-]+,[\w.,-]+\})*/;

/** Those of the new files that nothing names. Files that only name each other are among them. */
export function unnamedAmong(paths: string[], changes: FileChange[], given: Searched): string[] {
  if (paths.length === 0) return [];
  // A new module is mostly named by a changed file, and then the other files need not be read.
  const changed = changes.map(({ path }) => path);
  const inChanges = new Naming(paths, changed, changes, given);
  const doubtful = withoutNamed(paths, (path) => inChanges.sourcesOfFile(path));
  if (doubtful.length === 0) return [];

  const inAllFiles = new Naming(doubtful, [...given.workspace.files.keys()], changes, given);
  return withoutNamed(doubtful, (path) => [...inAllFiles.sourcesOfFile(path), ...inAllFiles.sourcesOfFolder(path)]);
}

/** A file that has become named can name the next one, so this goes on until nothing changes. */
function withoutNamed(paths: string[], sourcesOf: (path: string) => string[]): string[] {
  const unnamed = new Map(paths.map((path) => [path, sourcesOf(path)]));
  let sizeBefore: number;
  do {
    sizeBefore = unnamed.size;
    for (const [path, sources] of unnamed) {
      if (sources.some((source) => !unnamed.has(source))) unnamed.delete(path);
    }
  } while (unnamed.size < sizeBefore);
  return [...unnamed.keys()];
}

/** Reads the `sources` once, and then tells which of them name each of the `paths`. */
class Naming {
  readonly #workspace: Workspace;
  readonly #textOf: Searched['textOf'];
  readonly #oldFilesByKind: Map<string, string[]>;
  readonly #changesByKind: Map<string, FileChange[]>;
  readonly #mentions: Map<string, Mention[]>;
  readonly #sourcesByName = memory<string[]>();
  readonly #declarations = memory<string[]>();
  readonly #words = memory<Set<string>>();

  constructor(paths: string[], sources: string[], changes: FileChange[], given: Searched) {
    const { workspace } = given;
    this.#workspace = workspace;
    this.#textOf = given.textOf;
    const oldFiles = sources.filter((path) => workspace.before(path) && !given.isTest(path));
    this.#oldFilesByKind = groupBy(oldFiles, kindOf);
    this.#changesByKind = groupBy(changes, ({ path }) => kindOf(path));

    const files = [...paths, ...paths.flatMap((path) => this.#neighboursOf(path))];
    const folders = paths.flatMap((path) => this.#foldersOf(path));
    const words = [...files.flatMap(wordsFor), ...folders.map((folder) => posix.basename(folder))];
    this.#mentions = findMentions(words, sources, given);
  }

  /** The sources that name the file itself, or use something that it declares. */
  sourcesOfFile(path: string): string[] {
    return [...this.#sourcesOfName(path), ...this.#usersOfDeclarations(path)];
  }

  /** The sources that name the file's folder, or a glob in that folder which matches the file. */
  sourcesOfFolder(path: string): string[] {
    // Settings name `src`, but its files are imported one by one. Nobody imports the files of `migrations`.
    const neighbours = this.#neighboursOf(path);
    const namedNeighbours = neighbours.filter((neighbour) => this.#sourcesOfName(neighbour).length > 0);
    if (namedNeighbours.length > neighbours.length / 2) return [];

    // A folder's name covers a new folder and more files of a kind, but not a backup among them.
    const fitsFolder = neighbours.length > 0 || !this.#workspace.firstFolders.has(`${posix.dirname(path)}/`);
    return this.#foldersOf(path).flatMap((folder) => {
      const mentions = this.#mentions.get(posix.basename(folder)) ?? [];
      const pathInFolder = posix.relative(folder, path);
      const naming = mentions.filter((each) => namesByGlob(each, pathInFolder) || (fitsFolder && namesFolder(each)));
      return naming.map(({ source }) => source).filter((source) => !isProse(source));
    });
  }

  #sourcesOfName(path: string): string[] {
    return this.#sourcesByName(path, () => {
      const [fileName = '', moduleName = ''] = wordsFor(path);
      const byFileName = this.#mentions.get(fileName) ?? [];
      const byModule = (this.#mentions.get(moduleName) ?? []).filter((mention) => namesModule(mention, path));
      return [...byFileName, ...byModule].map(({ source }) => source).filter((source) => source !== path);
    });
  }

  /** In languages such as Go and Java, the files of one folder use each other without an import. */
  #usersOfDeclarations(path: string): string[] {
    if (!isCode(path)) return [];
    const siblings = (this.#changesByKind.get(kindOf(path)) ?? []).filter((change) => change.path !== path);
    // A copy of a module declares what the module does, and its users do not mean the copy.
    const declaredElsewhere = new Set(siblings.flatMap((sibling) => this.#declarationsIn(sibling.path)));
    const names = this.#declarationsIn(path).filter((name) => !declaredElsewhere.has(name));
    const users = siblings.filter((sibling) => names.some((name) => this.#newWordsIn(sibling).has(name)));
    return users.map((user) => user.path);
  }

  #declarationsIn(path: string): string[] {
    return this.#declarations(path, () => {
      const text = this.#textOf(path, this.#workspace.files.get(path)) ?? '';
      return [...text.matchAll(DECLARATION)].map(([, name = '']) => name);
    });
  }

  #newWordsIn({ path, before, after }: FileChange): Set<string> {
    return this.#words(path, () => {
      const oldWords = new Set(this.#textOf(path, before)?.match(/\w+/g));
      const words = this.#textOf(path, after)?.match(/\w+/g) ?? [];
      return new Set(words.filter((word) => !oldWords.has(word)));
    });
  }

  /** Some old files with the same folder and extension. */
  #neighboursOf(path: string): string[] {
    return this.#oldFilesByKind.get(kindOf(path))?.slice(0, MAX_NEIGHBOURS) ?? [];
  }

  /** The file's folder. If that is new, also those above it, up to the first old one. Never the root. */
  #foldersOf(path: string): string[] {
    const folder = posix.dirname(path);
    if (folder === '.') return [];
    if (this.#workspace.firstFolders.has(`${folder}/`)) return [folder];
    return [folder, ...this.#foldersOf(folder)];
  }
}

/** The folder and the extension. */
function kindOf(path: string): string {
  const { dir, ext } = posix.parse(path);
  return `${dir}/*${ext}`;
}

/** The file's name, and the name by which it would be imported. */
function wordsFor(path: string): string[] {
  const { dir, base, name } = posix.parse(path);
  return [base, STANDS_FOR_FOLDER.test(name) ? posix.basename(dir) : name];
}

/** Whether a name without its extension means the file, as in `import ends`, `render('cart')` and `new Range()`. */
function namesModule({ source, before, after }: Mention, path: string): boolean {
  const isCapitalized = /^[A-Z][^.]*(\.\w+)?$/.test(posix.basename(path));
  if (source === TASK) return isCapitalized || /`$|\bmodule $/.test(before) || after.startsWith(' module');
  if (isProse(source) || COMMENT_BEFORE.test(before)) return false;
  // `stats.py` is the module of `stats.py.bak` by its spelling, and of nothing by its meaning.
  if (posix.extname(posix.parse(path).name) && !isCode(path)) return false;
  // An import may give code another extension, as `./a.js` does for `a.ts`. But `out.md` does not name `out.txt`.
  const ending = isCode(path) ? /^(\.\w+)?["'`]/ : /^["'`]/;
  const endsPath = /\/$/.test(before) && ending.test(after);
  if (!isCode(path)) return endsPath || (/\(["']$/.test(before) && /^["']/.test(after));
  return endsPath || isCapitalized || IMPORT_BEFORE.test(before);
}

/** Matches `"migrations"`, `db/migrations` and `migrations/`, but neither `migrations/other.sql` nor the plain word. */
function namesFolder({ before, after }: Mention): boolean {
  const restOfPath = PATH_OR_GLOB_AT_START.exec(after)?.[0];
  if (restOfPath === '/') return true;
  if (restOfPath) return false;
  const startOfPath = PATH_AT_END.exec(before)?.[0] ?? '';
  return startOfPath.endsWith('/') || /(["'`]|[:=] ?)$/.test(before);
}

/** `pathInFolder` is the path of a file, from the folder that is mentioned. */
function namesByGlob({ after }: Mention, pathInFolder: string): boolean {
  const glob = PATH_OR_GLOB_AT_START.exec(after)?.[0] ?? '';
  if (!glob.startsWith('/') || !glob.includes('*')) return false;
  return picomatch.isMatch(pathInFolder, glob.slice(1), { dot: true });
}

/** Searches each text once, for all of the words together. */
function findMentions(words: string[], sources: string[], given: Searched): Map<string, Mention[]> {
  const { workspace, task, textOf } = given;
  const mentions = new Map<string, Mention[]>(words.filter(Boolean).map((word) => [word, []]));
  const longestFirst = [...mentions.keys()].sort((one, other) => other.length - one.length);
  const anyWord = new RegExp(`(?<![\\w-])(?:${longestFirst.map(escapeRegExp).join('|')})(?![\\w-])`, 'g');
  const search = (source: string, text = ''): void => {
    for (const { 0: word, index: start } of text.matchAll(anyWord)) {
      const end = start + word.length;
      const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
      mentions.get(word)?.push({ source, before, after: text.slice(end, end + CONTEXT_LENGTH) });
    }
  };

  search(TASK, task);
  for (const source of sources) {
    const state = workspace.files.get(source);
    if (state?.visibility === 'visible') search(source, textOf(source, state));
  }
  return mentions;
}
