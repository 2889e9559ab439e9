import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { isCode } from '../ecosystems/index.ts';
import { fromEditable } from '../files/editable-text.ts';
import type { TextChange } from '../source/change.ts';
import { sameButForFormat } from '../source/edits/formatting.ts';
import { testMoves } from '../source/edits/moves.ts';
import type { Renames } from '../source/edits/renames.ts';
import { languageOf } from '../source/languages.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { isTestOnly, mayHoldInlineTests, originalDoctestFiles, originalInlineTests } from './inline-tests.ts';
import { loadParser, textChangeOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

/** A changed test, and the file that the replay puts in its place. */
export interface OriginalTest {
  change: FileChange;
  replacement: Replacement;
  /** The file is source, and only the tests inside it are put back. */
  isInline?: boolean;
}

export interface Originals {
  originals: OriginalTest[];
  /** How many doctests were deleted together with their functions. */
  goneDoctests: number;
}

/**
 * The originals of the tests that really changed. If the source renames `total` to `sum` and a test follows, its
 * original gets that rename too. Throws if an original cannot be read.
 */
export async function originalsOf(work: Work, hasCount: boolean, given: GatherContext): Promise<Originals> {
  const testFiles = [...work.tests, ...work.others.filter(({ path }) => isTestOnly(path, given))];
  const sourceFiles = work.others.filter((change) => !testFiles.includes(change) && mayHoldInlineTests(change, given));
  const hasOldCode = [...testFiles, ...sourceFiles].some(({ path, before }) => before && languageOf(path));
  const renames = hasOldCode ? await renamesIn(work.others, given) : undefined;

  const ofTestFiles = await originalTestFiles(testFiles, renames, hasCount, given);
  const inSource = await originalInlineTests(sourceFiles, renames, hasCount, given);
  const inProse = originalDoctestFiles(work.others, given);
  return { originals: [...ofTestFiles, ...inSource.originals, ...inProse], goneDoctests: inSource.goneDoctests };
}

async function renamesIn(source: FileChange[], given: GatherContext): Promise<Renames> {
  const loaded = await import('../source/edits/renames.ts');
  return new loaded.Renames(codeChangesOf(source, given), await loadParser());
}

function codeChangesOf(changes: FileChange[], { workspace }: GatherContext): TextChange[] {
  const code = changes.filter(({ path }) => isCode(path));
  return code.map((change) => textChangeOf(change, workspace)).filter((texts) => texts !== undefined);
}

async function originalTestFiles(
  tests: FileChange[],
  renames: Renames | undefined,
  hasCount: boolean,
  given: GatherContext,
): Promise<OriginalTest[]> {
  const byPath = new Map(tests.map((change) => [change.path, change]));
  const moves = testMoves(codeChangesOf(tests, given), renames?.moves ?? new Map());
  // A test that moved with its source is replayed at its new path. Only a count shows that the runner finds it there.
  const keptMoves = hasCount ? [...moves.values()].filter(({ followsSource }) => followsSource) : [];
  const newPaths = new Set(keptMoves.map(({ to }) => to));

  const originals: OriginalTest[] = [];
  for (const change of tests) {
    const { path, before } = change;
    if (newPaths.has(path)) continue;
    if (mustStayInPlace(change, given)) continue;

    const current = byPath.get(moves.get(path)?.to ?? '') ?? change;
    const replayed: FileChange = newPaths.has(current.path) ? { ...current, before, status: 'modified' } : change;
    const renamedContent = withRenames(change, current, renames, given);
    const replacement = { ...given.workspace.replacement(path, before), path: replayed.path };
    if (renamedContent) replacement.content = renamedContent;
    if (await isSameAsCurrent(replacement, replayed, given)) continue;
    originals.push({ change: replayed, replacement });
  }
  return originals;
}

/** Removing a new file would break a command that names it, or source that declares it as a module. */
function mustStayInPlace({ path, before }: FileChange, given: GatherContext): boolean {
  if (before) return false;
  return given.config.verify.includes(posix.basename(path)) || isTestOnly(path, given);
}

/** The original, with the renames that the current test has followed. Undefined if it has followed none. */
function withRenames(
  old: FileChange,
  current: FileChange,
  renames: Renames | undefined,
  { workspace }: GatherContext,
): Buffer | undefined {
  const isLink = old.before?.target !== undefined;
  if (!renames || isLink) return undefined;
  const oldText = textOf(workspace, old.path, old.before);
  const currentText = textOf(workspace, current.path, current.after);
  if (oldText === undefined || currentText === undefined) return undefined;
  const renamedText = renames.apply(old.path, oldText, currentText);
  if (renamedText === oldText) return undefined;
  return fromEditable(renamedText, workspace.read(old.path, old.before));
}

async function isSameAsCurrent(original: Replacement, change: FileChange, given: GatherContext): Promise<boolean> {
  const { path, after } = change;
  if (!original.content) return false;
  if (original.mode !== after?.mode) return false;
  const current = given.workspace.read(path, after);
  if (!current) return false;
  return original.content.equals(current) || isSameCode(path, original.content, current, given);
}

export async function isOnlyReformatted({ path, before, after }: FileChange, given: GatherContext): Promise<boolean> {
  const oldContent = given.workspace.read(path, before);
  const newContent = given.workspace.read(path, after);
  if (!oldContent || !newContent) return false;
  return isSameCode(path, oldContent, newContent, given);
}

async function isSameCode(path: string, one: Buffer, other: Buffer, { protection }: GatherContext): Promise<boolean> {
  if (!languageOf(path)) return false;
  // Latin-1 keeps every byte apart, where UTF-8 would turn all invalid bytes into the same character.
  const encoding = isUtf8(one) && isUtf8(other) ? 'utf8' : 'latin1';
  const parser = await loadParser();
  return sameButForFormat(parser, path, one.toString(encoding), other.toString(encoding), protection.isOwnModule);
}
