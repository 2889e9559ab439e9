import { posix } from 'node:path';
import type { Edits, Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['clippy', 'rustfmt', 'tarpaulin'],
  manifests: /^Cargo\.toml$/,
  keys: { 'clippy and rustc': /^(workspace\.)?lints($|\.)/ },
};

const LEVELS = ['warn', 'deny', 'forbid'];
const LINT_LEVEL = /^#!\[(warn|deny|forbid)\(([^)]{0,10000})\)\].*\r?\n/gm;

/** A level implies those below it. */
function demandsIn(text: string): string[][] {
  return [...text.matchAll(LINT_LEVEL)].flatMap(([, level = '', list = '']) => {
    const lints = list.replace(/\/\/.*|reason\s*=.*/g, '').match(/[\w:]+/g) ?? [];
    return lints.map((lint) => LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((each) => `#![${each}(${lint})]`));
  });
}

function isTestOnly(path: string, read: (path: string) => string | undefined): boolean {
  const { dir, base: name } = posix.parse(path.replace(/(\/mod)?\.rs$/, ''));
  if (!/^\w+$/.test(name) || /^(lib|main|src)$/.test(name)) return false;
  const declaration = new RegExp(`((?:#\\[[^\\]]*\\]\\s*)*)(?:pub\\S* )?mod ${name};`);
  return [`${dir}.rs`, ...['mod', 'lib', 'main'].map((each) => posix.join(dir, `${each}.rs`))].some((parent) => {
    const attributes = parent === path ? undefined : declaration.exec(read(parent) ?? '')?.[1];
    return attributes !== undefined && (/cfg\((all\()?test\b/.test(attributes) || isTestOnly(parent, read));
  });
}

export const rustEdits: Edits = {
  inlineTests: /#!?\[[^\]]*test|^\s*\/\/[/!]\s*(```|~~~)|include_str!\(.*\.md/m,
  doctests: /(```|~~~).*?\1/gs,
  includesDocs: /doc\s*=\s*include_str!\(.*?([\w.-]+)"\)/g,
  notInTests: '#[cfg(not(test))]\n',
  isTestOnly,
  importOf: (name, lists) =>
    `#[allow(unused_imports)]\nuse ${lists.map((list) => list.split('{')[0]).join('')}${name};`.replace('::self;', ';'),
  demandsIn,
  // The last level wins.
  demandsAfter: LINT_LEVEL,
};
