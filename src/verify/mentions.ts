// Whether tests may read or import a file. A wrong yes costs only a run, so in doubt the answer is yes.
import { posix } from 'node:path';
import { isCode } from '../ecosystems/index.ts';
import { escapeRegExp } from '../text/text.ts';
import type { GatherContext } from './context.ts';
import { textOf } from './texts.ts';

/** Lines that start with `#`, `//`, `/*` or `*`, but not `#[test]`, `#!` or `#include`. */
const COMMENT_LINES = /^[ \t]*(#(?![[!]|include)|\/\/|\/?\*).*/gm;
const IMPORT = '\\b(import|from|require\\w*|include|use|load)\\b';
/** Matches `test_base` and `CartSpec`, but not a word that any test may hold, such as `utils` or `test`. */
const NAMED_LIKE_A_TEST = /.(test|spec)|(test|spec)(?!s?$)/i;

/** A way to find one file's name in a text. */
interface FileNamePattern {
  path: string;
  /** A text that holds none of these cannot match, which is quick to tell. */
  words: string[];
  pattern: RegExp;
}

const wholeWord = (text: string): string => `(?<![\\w-])${escapeRegExp(text)}(?![\\w-])`;

/** Matches `from test_base import near` for `test_base.py`, and `require('./utils')` for `test/utils.js`. */
export function nameOfTestFile(path: string): FileNamePattern {
  const { dir, base, name } = posix.parse(path);
  const stem = /^(index|mod|__init__)$/.test(name) ? posix.basename(dir) || name : name;
  const imported = `${IMPORT}.*${wholeWord(stem)}`;
  const byStem = NAMED_LIKE_A_TEST.test(stem) ? wholeWord(stem) : imported;
  return { path, words: [stem, base], pattern: new RegExp(`${wholeWord(base)}|${byStem}`) };
}

/** Matches `examples.md`, `"examples"`, `*.md` and `"docs"` for `docs/examples.md`, but not `"docs/other.md"`. */
export function nameOfPage(path: string): FileNamePattern {
  const { dir, base, name, ext } = posix.parse(path);
  const folders = dir.split('/').filter(Boolean);
  const startOfPath = `["'\`}](\\.*/)*([\\w.-]+/)*`;
  const endWithoutFile = `(["'\`]|/(?![\\w./-]+\\.\\w))`;
  const byQuotedStem = `["'\`/]${escapeRegExp(name)}["'\`]`;
  const byFolder = folders.map((folder) => startOfPath + escapeRegExp(folder) + endWithoutFile);
  const byExtension = `[*"'\`}\\\\]${escapeRegExp(ext)}\\b`;
  const forms = [wholeWord(base), byQuotedStem, ...byFolder];
  if (ext) forms.push(byExtension);
  return { path, words: [name, ...folders, ext].filter(Boolean), pattern: new RegExp(forms.join('|')) };
}

/** Whether another file names one of these: a test, its data, or code, through which a test may reach it. */
export function isAnyNamed(names: FileNamePattern[], { workspace, protection }: GatherContext): boolean {
  if (names.length === 0) return false;
  for (const [path, state] of workspace.files) {
    if (state.visibility !== 'visible') continue;
    if (!isCode(path) && !protection.isTest(path)) continue;
    const text = textOf(workspace, path, state) ?? '';
    const candidates = names.filter((name) => name.path !== path && name.words.some((word) => text.includes(word)));
    if (candidates.length === 0) continue;
    const withoutComments = isCode(path) ? text.replace(COMMENT_LINES, '') : text;
    if (candidates.some(({ pattern }) => pattern.test(withoutComments))) return true;
  }
  return false;
}
