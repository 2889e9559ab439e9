// Tests that are inside source files, as in Rust, and doctests in documentation.
import { posix } from 'node:path';
import { fromEditable, toEditable } from '../files/editable-text.ts';
import { isProse } from '../files/prose.ts';
import { resolveTo } from '../source/conflicts.ts';
import { doctestSplices, doctestsIn } from '../source/edits/doctests.ts';
import { testsOnlyMoved, withTestsOf } from '../source/edits/inline-tests.ts';
import type { Renames } from '../source/edits/renames.ts';
import { LANGUAGES, languageOf, mayHoldTests } from '../source/languages.ts';
import type { Syntax } from '../source/syntax/syntax.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { conflictsOf, type GatherContext } from './context.ts';
import { loadParser, textOf } from './texts.ts';

/** Matches `src/lib.rs`, `src/main.rs` and `src/cart/mod.rs`. */
const ROOT_MODULE = /(^|\/)(lib|main|mod)\./;

interface InlineOriginal {
  change: FileChange;
  replacement: Replacement;
  isInline: true;
}

export function mayHoldInlineTests({ path, before, after }: FileChange, { workspace }: GatherContext): boolean {
  return [before, after].some((state) => mayHoldTests(path, () => textOf(workspace, path, state)));
}

/** Whether the source declares this file as a module for tests only. For an old file, the old source counts. */
export function isTestOnly(path: string, { workspace }: GatherContext): boolean {
  function readFile(other: string): string | undefined {
    const state = workspace.before(path) ? workspace.before(other) : workspace.files.get(other);
    return textOf(workspace, other, state);
  }
  return languageOf(path)?.edits.isTestOnly?.(path, readFile) === true;
}

async function parse(path: string, text = ''): Promise<Syntax> {
  const parser = await loadParser();
  const syntax = parser.read(path, text);
  if (!syntax) throw new Error(`the tests inside ${path} could not be told from its code`);
  return syntax;
}

interface ParsedChange {
  change: FileChange;
  old: Syntax;
  current: Syntax;
}

/** The source files whose tests changed, each with its new code and its original tests. */
export async function originalInlineTests(
  changes: FileChange[],
  renames: Renames | undefined,
  hasCount: boolean,
  given: GatherContext,
): Promise<{ originals: InlineOriginal[]; goneDoctests: number }> {
  const files = await parseChanges(changes, renames, given);
  // Without a count, nothing would show that a moved test is no longer compiled.
  const onlyMoved = hasCount && haveTestsOnlyMoved(files);

  const originals: InlineOriginal[] = [];
  let goneDoctests = 0;
  for (const { change, old, current } of files) {
    goneDoctests += doctestSplices(current, old).gone;
    const { path, after } = change;
    if (!after) continue;
    const text = withTestsOf(current, old, onlyMoved);
    if (text === current.text) continue;
    const content = fromEditable(text, given.workspace.read(path, after));
    originals.push({ change, replacement: { path, content, mode: after.mode }, isInline: true });
  }
  return { originals, goneDoctests };
}

/** A moved file is compared with its text at the old path, and each old text gets the renames of the source. */
async function parseChanges(
  changes: FileChange[],
  renames: Renames | undefined,
  { workspace, context }: GatherContext,
): Promise<ParsedChange[]> {
  const moves = renames?.moves ?? new Map<string, string>();
  const oldPaths = new Map([...moves].map(([from, to]) => [to, from]));
  const files: ParsedChange[] = [];
  for (const change of changes.filter(({ path }) => !moves.has(path))) {
    const { path, after } = change;
    const oldPath = oldPaths.get(path) ?? path;
    const startText = textOf(workspace, oldPath, workspace.before(oldPath)) ?? '';
    // Claude gets a conflict only outside the tests, so either side has the original ones.
    const oldText = conflictsOf(context).includes(oldPath) ? resolveTo('author', startText).text : startText;
    const currentText = textOf(workspace, path, after) ?? '';
    const renamedText = renames?.apply(path, oldText, currentText) ?? oldText;
    files.push({ change, old: await parse(path, renamedText), current: await parse(path, currentText) });
  }
  return files;
}

function haveTestsOnlyMoved(files: ParsedChange[]): boolean {
  const someFileLostTests = files.some(({ old, current }) => current.find('test').length < old.find('test').length);
  if (!someFileLostTests) return false;
  const oldFiles = files.map(({ old }) => old);
  const currentFiles = files.map(({ current }) => current);
  return testsOnlyMoved(oldFiles, currentFiles);
}

export async function oldCodeWithNewInlineTests(source: FileChange[], given: GatherContext): Promise<Replacement[]> {
  const replacements: Replacement[] = [];
  for (const change of source) {
    const { path, before, after } = change;
    if (!before || !after) continue;
    if (!mayHoldInlineTests(change, given)) continue;
    const old = given.workspace.replacement(path, before);
    const current = given.workspace.replacement(path, after);
    const combined = await withInlineTests(old, current);
    replacements.push({ ...combined, mode: old.mode });
  }
  return replacements;
}

/** One file, with the code of one version and the tests of another. */
export async function withInlineTests(code: Replacement, tests: Replacement): Promise<Replacement> {
  const codeSyntax = await parse(code.path, toEditable(code.content));
  const testsSyntax = await parse(code.path, toEditable(tests.content));
  return { ...tests, content: fromEditable(withTestsOf(codeSyntax, testsSyntax), code.content) };
}

type DoctestReader = (path: string, state: FileChange['after']) => string[];

/** Reads the doctests of a text file. In Rust these run only if code includes the file, so others are left out. */
function doctestReader(given: GatherContext): DoctestReader {
  const readers: DoctestReader[] = [];
  for (const { files, edits } of LANGUAGES) {
    const { doctests, includesDocs } = edits;
    if (!doctests) continue;
    const included = includesDocs && namesIncludedByCode(includesDocs, files, given);
    readers.push((path, state) => {
      if (included && !included.includes(posix.basename(path))) return [];
      return doctestsIn(textOf(given.workspace, path, state) ?? '', doctests);
    });
  }
  return (path, state) => readers.flatMap((read) => read(path, state));
}

/** The names that `includePattern` captures in the root modules of a language. */
function namesIncludedByCode(includePattern: RegExp, languageFiles: RegExp, { workspace }: GatherContext): string[] {
  const names: string[] = [];
  for (const [path, state] of workspace.files) {
    if (state.visibility !== 'visible') continue;
    if (!languageFiles.test(path) || !ROOT_MODULE.test(path)) continue;
    const text = textOf(workspace, path, state) ?? '';
    for (const [, name = ''] of text.matchAll(includePattern)) names.push(name);
  }
  return names;
}

export function mayHoldDoctests(changes: FileChange[], given: GatherContext): boolean {
  const read = doctestReader(given);
  return changes.some(({ path, before, after }) => read(path, before).length > 0 || read(path, after).length > 0);
}

/** The documentation files in which a doctest was changed or deleted. */
export function originalDoctestFiles(changes: FileChange[], given: GatherContext): InlineOriginal[] {
  const prose = changes.filter(({ path, before }) => before && isProse(path));
  if (prose.length === 0) return [];
  const read = doctestReader(given);
  const withLostDoctest = prose.filter(({ path, before, after }) => {
    const current = new Set(read(path, after));
    return read(path, before).some((doctest) => !current.has(doctest));
  });
  return withLostDoctest.map((change) => {
    const replacement = given.workspace.replacement(change.path, change.before);
    return { change, replacement, isInline: true };
  });
}
