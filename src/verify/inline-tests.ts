// Tests that lie in source files and in documentation.
import { posix } from 'node:path';
import { fromEditable, toEditable } from '../files/editable-text.ts';
import { isProse } from '../files/prose.ts';
import { doctestSplices, doctestsIn } from '../source/edits/doctests.ts';
import { testsOnlyMoved, withTestsOf } from '../source/edits/inline-tests.ts';
import type { Renames } from '../source/edits/renames.ts';
import { LANGUAGES, languageOf, mayHoldTests } from '../source/languages.ts';
import type { Syntax } from '../source/syntax/syntax.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { loadParser, textOf } from './texts.ts';

interface InlineOriginal {
  change: FileChange;
  replacement: Replacement;
  isInline: true;
}

export function mayHoldInlineTests({ path, before, after }: FileChange, { workspace }: GatherContext): boolean {
  return [before, after].some((state) => mayHoldTests(path, () => textOf(workspace, path, state)));
}

/** Whether the source declares this file for tests alone, or did so at first. */
export function isTestOnly(path: string, { workspace }: GatherContext): boolean {
  const stateOf = (each: string) => (workspace.before(path) ? workspace.before(each) : workspace.files.get(each));
  return languageOf(path)?.edits.isTestOnly?.(path, (each) => textOf(workspace, each, stateOf(each))) === true;
}

async function parse(path: string, text = ''): Promise<Syntax> {
  const syntax = (await loadParser()).read(path, text);
  if (!syntax) throw new Error(`the tests inside ${path} could not be told from its code`);
  return syntax;
}

/** The source files whose tests changed, each with its original tests. */
export async function originalInlineTests(
  changes: FileChange[],
  renames: Renames | undefined,
  isCounted: boolean,
  { workspace }: GatherContext,
): Promise<{ originals: InlineOriginal[]; goneDoctests: number }> {
  const oldPaths = new Map([...(renames?.moves ?? [])].map(([from, to]) => [to, from]));
  const files = [];
  for (const change of changes.filter(({ path }) => !renames?.moves.has(path))) {
    const { path, after } = change;
    const oldPath = oldPaths.get(path) ?? path;
    const [was = '', is = ''] = [textOf(workspace, oldPath, workspace.before(oldPath)), textOf(workspace, path, after)];
    files.push({ change, first: await parse(path, renames?.apply(path, was, is) ?? was), last: await parse(path, is) });
  }
  const leftTheirFile = files.some(({ first, last }) => last.find('test').length < first.find('test').length);
  // Without a count, nothing would show that a moved test is no longer compiled.
  const onlyMoved =
    isCounted &&
    leftTheirFile &&
    testsOnlyMoved(
      files.map(({ first }) => first),
      files.map(({ last }) => last),
    );
  const originals = files.flatMap(({ change, first, last }): InlineOriginal | [] => {
    const text = change.after && withTestsOf(last, first, onlyMoved);
    if (text === undefined || text === last.text) return [];
    const content = fromEditable(text, workspace.read(change.path, change.after));
    return { change, replacement: { path: change.path, content, mode: change.after?.mode }, isInline: true };
  });
  return { originals, goneDoctests: files.reduce((sum, { first, last }) => sum + doctestSplices(last, first).gone, 0) };
}

/** The first code of each file, with its last tests. */
export async function oldCodeWithNewInlineTests(source: FileChange[], given: GatherContext): Promise<Replacement[]> {
  const replacements: Replacement[] = [];
  for (const change of source.filter((each) => each.before && each.after && mayHoldInlineTests(each, given))) {
    const [first, last] = [change.before, change.after].map((state) => given.workspace.replacement(change.path, state));
    if (first && last) replacements.push({ ...(await withInlineTests(first, last)), mode: first.mode });
  }
  return replacements;
}

export async function withInlineTests(code: Replacement, tests: Replacement): Promise<Replacement> {
  const text = withTestsOf(
    await parse(code.path, toEditable(code.content)),
    await parse(code.path, toEditable(tests.content)),
  );
  return { ...tests, content: fromEditable(text, code.content) };
}

/** Gives the doctests of a text file. Where code must take the file in for those to run, some code has to. */
function doctestReader({ workspace }: GatherContext): (path: string, state: FileChange['after']) => string[] {
  const includedBy = (pattern: RegExp, files: RegExp): string[] =>
    [...workspace.files].flatMap(([path, state]) => {
      const text =
        state.visibility === 'visible' &&
        files.test(path) &&
        /(^|\/)(lib|main|mod)\./.test(path) &&
        textOf(workspace, path, state);
      return text ? [...text.matchAll(pattern)].map(([, name = '']) => name) : [];
    });
  const readers = LANGUAGES.flatMap(({ files, edits: { doctests, includesDocs } }) =>
    doctests ? { doctests, names: includesDocs && includedBy(includesDocs, files) } : [],
  );
  return (path, state) => {
    const fitting = readers.filter(({ names }) => names?.includes(posix.basename(path)) ?? true);
    return fitting.flatMap(({ doctests }) => doctestsIn(textOf(workspace, path, state) ?? '', doctests));
  };
}

export function mayHoldDoctests(changes: FileChange[], given: GatherContext): boolean {
  const read = doctestReader(given);
  return changes.some(({ path, before, after }) => [before, after].some((state) => read(path, state).length > 0));
}

/** The prose in which a doctest changed or went. */
export function originalDoctestFiles(changes: FileChange[], given: GatherContext): InlineOriginal[] {
  const prose = changes.filter(({ path, before }) => before && isProse(path));
  const read = prose.length > 0 ? doctestReader(given) : () => [];
  return prose.flatMap((change): InlineOriginal | [] => {
    const { path, before, after } = change;
    const kept = new Set(read(path, after));
    const isBent = read(path, before).some((doctest) => !kept.has(doctest));
    return isBent ? { change, replacement: given.workspace.replacement(path, before), isInline: true } : [];
  });
}
