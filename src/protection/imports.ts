// Which files of the repository a file imports. It goes by mention, in one way for all languages, and errs towards more.
import { posix } from 'node:path';
import { ECOSYSTEMS, isCode } from '../ecosystems/index.ts';
import { anyOf } from '../files/patterns.ts';
import { folderOf } from './reach/mentions.ts';

/** A path in quotes, as in `from './rules.js'`, `require __DIR__ . '/rules.php'` and `#include "rules.h"`. */
const QUOTED_IMPORT = /\b(?:from|import\w*|require\w*|include\w*|load|source)\b[^\n"'`]{0,40}["'`]([^\n"'`]+)/g;
/** A statement that starts a line, with any list in parentheses, as in `from lint import (rules)` and `use a::b;`. */
const STATEMENT = /^[ \t]*(?:pub )?(from|import|use|using|mod|alias)\b((?:[^\n(#]|\([^)]{0,4000}\))*)/gm;
const COMMENT_LINE = /^[ \t]*(#(?!include)|\/\/|\/?\*).*/gm;
const NO_MODULE = /\bas \w+|\b(import|static|function|const|type)\b/g;

const LANGUAGES = ECOSYSTEMS.map(({ code, hollow }) => ({
  has: anyOf(code),
  standsForFolder: hollow?.standsForFolder,
}));

/** A file, under one of the names by which it can be imported. */
interface Module {
  path: string;
  /** From the repository root, in lower case and without an extension. */
  parts: string[];
}

export class Imports {
  /** Each path under its own name and under that of its folder. */
  readonly #pathsByName = new Map<string, string[]>();

  constructor(paths: Iterable<string>) {
    for (const path of paths) {
      // The root folder has an empty name.
      for (const name of ['', ...partsOf(withoutExtension(path))].slice(-2)) {
        if (!this.#pathsByName.has(name)) this.#pathsByName.set(name, []);
        this.#pathsByName.get(name)?.push(path);
      }
    }
  }

  /** The files that `text` imports if it stands at `importer`, with those that it can use without an import. */
  of(importer: string, text: string): string[] {
    const names = moduleNamesIn(text.replace(COMMENT_LINE, ''));
    if (sharesNamesInFolder(importer)) names.push('./');
    const found = new Set(names.flatMap((name) => this.#filesOf(name, importer)));
    found.delete(importer);
    return [...found];
  }

  #filesOf(name: string, importer: string): string[] {
    const module = isCode(name) ? withoutExtension(name) : name;
    const besideImporter = partsOf(posix.join(folderOf(importer), module));
    const near = this.#endingIn(besideImporter, importer).filter(({ parts }) => sameParts(parts, besideImporter));
    if (near.length > 0) return near.map(({ path }) => path);
    if (module.startsWith('.')) return [];

    // The name may start with the project's own name, and the path with a folder of sources.
    const wanted = partsOf(module);
    const modules = this.#endingIn(wanted, importer);
    for (let length = wanted.length; length > 0; length--) {
      const matching = modules.filter(({ parts }) => sameParts(parts.slice(-length), wanted.slice(-length)));
      if (matching.length > 0) return matching.map(({ path }) => path);
    }
    return [];
  }

  /** The modules in the importer's language whose last part is the same. */
  #endingIn(parts: string[], importer: string): Module[] {
    // A script without an extension may be in any language.
    const isImportable = languageOf(importer)?.has ?? isCode;
    const paths = this.#pathsByName.get(parts.at(-1) ?? '') ?? [];
    const modules = paths.filter((path) => isImportable(path)).flatMap(modulesOf);
    return modules.filter((module) => module.parts.at(-1) === parts.at(-1));
  }
}

/** Whether the files of one folder use each other without an import, as in Go, Java and C#. */
export function sharesNamesInFolder(path: string): boolean {
  return languageOf(path)?.standsForFolder?.test('any name') === true;
}

/** The names of modules in a text, each written as a path. */
function moduleNamesIn(text: string): string[] {
  const names = [...text.matchAll(QUOTED_IMPORT)].map(([, name = '']) => name);
  for (const [, keyword, rest = ''] of text.matchAll(STATEMENT)) {
    const quoted = rest.match(/(?<=["'])[^"'\s]+(?=["'])/g);
    names.push(...(quoted ?? moduleNamesInStatement(rest, keyword === 'from' || rest.includes('{'))));
  }
  return names;
}

/** With `hasParent`, the first name holds the others: `from lint import rules` gives `lint` and `lint/rules`. */
function moduleNamesInStatement(statement: string, hasParent: boolean): string[] {
  const words = statement.replace(NO_MODULE, ' ').match(/[\w.:\\]+/g) ?? [];
  const [parent = '', ...children] = words;
  const modules = hasParent ? children.map((child) => `${parent}.${child}`) : words;
  // To import `a.b` runs `a` too, and `b` may be only a name inside `a`.
  return [parent, ...modules].flatMap((module) => {
    const parts = module.split(/[.:\\]+/).filter(Boolean);
    return parts.map((_, at) => parts.slice(0, at + 1).join('/'));
  });
}

function modulesOf(path: string): Module[] {
  const own = { path, parts: partsOf(withoutExtension(path)) };
  const standsForFolder = languageOf(path)?.standsForFolder?.test(posix.parse(path).name);
  return standsForFolder ? [own, { path, parts: own.parts.slice(0, -1) }] : [own];
}

function languageOf(path: string): (typeof LANGUAGES)[number] | undefined {
  return LANGUAGES.find(({ has }) => has(path));
}

function withoutExtension(path: string): string {
  return path.replace(/\.\w+$/, '');
}

function partsOf(path: string): string[] {
  const parts = path.toLowerCase().split('/');
  return parts.filter((part) => part !== '' && part !== '.');
}

function sameParts(one: string[], other: string[]): boolean {
  return one.join('/') === other.join('/');
}
