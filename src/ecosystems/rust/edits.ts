import { posix } from 'node:path';
import type { Edits, Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['clippy', 'rustfmt', 'tarpaulin'],
  manifests: /^Cargo\.toml$/,
  keys: { 'clippy and rustc': /^(workspace\.)?lints($|\.)/ },
};

/** The levels of a lint, the strictest last. */
const LEVELS = ['warn', 'deny', 'forbid'];
/** Captures the level and the lints in a line such as `#![deny(unsafe_code, missing_docs)]`. */
const LINT_LEVEL = /^#!\[(warn|deny|forbid)\(([^)]{0,10000})\)\].*\r?\n/gm;
const COMMENTS_AND_REASONS = /\/\/.*|reason\s*=.*/g;
/** `cfg(test)` or `cfg(all(test, unix))` */
const ONLY_IN_TESTS = /cfg\((all\()?test\b/;
/** An attribute that names `test`, a code block in a doc comment, or an included Markdown file. */
const MAY_HOLD_TESTS = /#!?\[[^\]]*test|^\s*\/\/[/!]\s*(```|~~~)|include_str!\(.*\.md/m;
/** Captures `README.md` in `#![doc = include_str!("../README.md")]`. */
const INCLUDED_DOCS = /doc\s*=\s*include_str!\(.*?([\w.-]+)"\)/g;

/** For each lint, the attribute of its level and of every level below. So `deny` also meets a demand for `warn`. */
function demandsIn(text: string): string[][] {
  const demands: string[][] = [];
  for (const [, level = '', list = ''] of text.matchAll(LINT_LEVEL)) {
    const lints = list.replace(COMMENTS_AND_REASONS, '').match(/[\w:]+/g) ?? [];
    const impliedLevels = LEVELS.slice(0, LEVELS.indexOf(level) + 1);
    for (const lint of lints) demands.push(impliedLevels.map((implied) => `#![${implied}(${lint})]`));
  }
  return demands;
}

/** Whether the file's module, or a module above it, is declared as in `#[cfg(test)] mod helpers;`. */
function isTestOnly(path: string, read: (path: string) => string | undefined): boolean {
  const { dir: folder, base: moduleName } = posix.parse(path.replace(/(\/mod)?\.rs$/, ''));
  if (!/^\w+$/.test(moduleName)) return false;
  const isCrateRoot = /^(lib|main|src)$/.test(moduleName);
  if (isCrateRoot) return false;

  const declaration = new RegExp(`((?:#\\[[^\\]]*\\]\\s*)*)(?:pub\\S* )?mod ${moduleName};`);
  const parentsInFolder = ['mod.rs', 'lib.rs', 'main.rs'].map((name) => posix.join(folder, name));
  const possibleParents = [`${folder}.rs`, ...parentsInFolder].filter((parent) => parent !== path);
  return possibleParents.some((parent) => {
    const attributes = declaration.exec(read(parent) ?? '')?.[1];
    if (attributes === undefined) return false;
    return ONLY_IN_TESTS.test(attributes) || isTestOnly(parent, read);
  });
}

/** Gives `use a::b::c;` for the name `c` in `use a::{b::{c, d}};`. */
function importOf(name: string, lists: string[]): string {
  const prefix = lists.map((list) => list.split('{')[0]).join('');
  const statement = `use ${prefix}${name};`.replace('::self;', ';');
  return `#[allow(unused_imports)]\n${statement}`;
}

export const rustEdits: Edits = {
  inlineTests: MAY_HOLD_TESTS,
  doctests: /(```|~~~).*?\1/gs,
  includesDocs: INCLUDED_DOCS,
  notInTests: '#[cfg(not(test))]\n',
  isTestOnly,
  importOf,
  demandsIn,
  // The last level of a lint wins, so a demand that is put back must come after all the others.
  demandsAfter: LINT_LEVEL,
};
