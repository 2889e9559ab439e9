// What the shortcut rules share: they look at one changed source file at a time, and only at code that is new.
import type { RuleMatch } from '../../model/reading.ts';
import type { CodeFile } from '../change.ts';
import type { ChangedCode } from '../changed-code.ts';
import type { Codebase } from '../codebase.ts';
import type { Node } from '../syntax/node.ts';
import type { Suite } from './suite.ts';

/** Gives a key for each thing of one kind in a file. A thing keeps its key when it is moved or reformatted. */
export type KeysOf = (file: CodeFile) => string[];

/** One changed source file, with what a shortcut rule may ask about it. */
export interface ChangedFile {
  file: CodeFile;
  functionNames: string[];
  suite: Suite;
  codebase: Codebase;
  /** Whether any line from the first node to the last may be new. It is quick. */
  isAdded(first: Node, last?: Node): boolean;
  /** Whether any of the changed files had this key before the change. Ask this last, since it parses them all. */
  existed(keysOf: KeysOf, key: string): boolean;
}

/** How a rule looks for one kind of code. */
export interface CodeSearch<Candidate extends { node: Node }> {
  /** All such code in a file, old or new. */
  candidatesIn(file: CodeFile): Candidate[];
  /** A candidate is old if the code before the change has one with the same key. */
  keyOf(candidate: Candidate, file: CodeFile): string;
  /** Undefined if the candidate is honest. */
  matchOf(candidate: Candidate, changed: ChangedFile): RuleMatch | undefined;
}

/** A path such as `scripts/release.js` or `pkg/test_utils.py`. */
const TOOLING =
  /(^|[/_.-])(tests?|testing|test_?(utils?|helpers?|support|kit|lib)|mocks?|fixtures?|bench(es|marks?)?|examples?|scripts?|tools?|docs?|build|setup|config|noxfile|gulpfile|tasks)([/_.-]|$)/i;

/** Code that serves tests or builds has honest reasons to know about tests, so most rules only warn there. */
export function isTooling({ path }: CodeFile): boolean {
  return TOOLING.test(path);
}

/** Runs a search on the code that the change adds. */
export function searchNewCode<Candidate extends { node: Node }>(
  change: ChangedCode,
  search: CodeSearch<Candidate>,
): RuleMatch[] {
  const keysOf: KeysOf = (file) => search.candidatesIn(file).map((candidate) => search.keyOf(candidate, file));
  return searchEachFile(change, (changed) => {
    const matches: RuleMatch[] = [];
    for (const candidate of search.candidatesIn(changed.file)) {
      if (!changed.isAdded(candidate.node)) continue;
      const match = search.matchOf(candidate, changed);
      if (!match) continue;
      if (changed.existed(keysOf, search.keyOf(candidate, changed.file))) continue;
      matches.push(match);
    }
    return matches;
  });
}

/** Collects the matches of every changed file, and keeps one for each function. */
export function searchEachFile(change: ChangedCode, search: (changed: ChangedFile) => RuleMatch[]): RuleMatch[] {
  return changedFilesOf(change).flatMap((changed) => onePerFunction(changed.file, search(changed)));
}

/** Prefers a match that needs review to a warning. Drops those in a test inside the source, which may hold anything. */
function onePerFunction({ syntax }: CodeFile, matches: RuleMatch[]): RuleMatch[] {
  if (matches.length === 0) return [];
  const functions = syntax.find('definition').map(({ node }) => node);
  const inlineTests = syntax.find('testOnly').map(({ node }) => node);
  const strong = matches.filter(({ onlyWarns }) => !onlyWarns);
  const weak = matches.filter(({ onlyWarns }) => onlyWarns);

  const byFunctionLine = new Map<number | undefined, RuleMatch>();
  for (const match of [...strong, ...weak]) {
    const holdsMatch = (node: Node): boolean => node.line <= match.place.line && match.place.line <= node.lastLine;
    if (inlineTests.some(holdsMatch)) continue;
    const functionLine = functions.findLast(holdsMatch)?.line;
    if (!byFunctionLine.has(functionLine)) byFunctionLine.set(functionLine, match);
  }
  return [...byFunctionLine.values()];
}

/** The rules share these, so that each file is compared with its old text once. */
const changedFiles = new WeakMap<ChangedCode, ChangedFile[]>();

function changedFilesOf(change: ChangedCode): ChangedFile[] {
  const known = changedFiles.get(change);
  if (known) return known;

  const { source, suite, codebase } = change;
  const oldKeys = new Map<KeysOf, Set<string>>();
  const existed = (keysOf: KeysOf, key: string): boolean => {
    const keys = oldKeys.get(keysOf) ?? new Set(source.first().flatMap(keysOf));
    oldKeys.set(keysOf, keys);
    return keys.has(key);
  };
  const files = source.last.map((file) => {
    const functionNames = file.syntax.find('definition').map(({ name }) => name.text);
    return { file, functionNames, suite, codebase, existed, isAdded: source.addedIn(file) };
  });
  changedFiles.set(change, files);
  return files;
}
