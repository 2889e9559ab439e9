import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { isCode } from '../ecosystems/index.ts';
import { fromEditable } from '../files/editable-text.ts';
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

/** A changed test, and what stands in its place in the replay. */
export interface OriginalTest {
  change: FileChange;
  replacement: Replacement;
  /** The file is source, and only the tests inside it go back. */
  isInline?: boolean;
}

export interface Originals {
  originals: OriginalTest[];
  /** How many doctests went with their functions. */
  goneDoctests: number;
}

/** The tests that really changed, with the source's own renames made in them. Throws if one cannot be had back. */
export async function originalsOf(work: Work, isCounted: boolean, given: GatherContext): Promise<Originals> {
  const { config, workspace } = given;
  const textsOf = (changes: FileChange[]) =>
    changes.flatMap((change) => (isCode(change.path) && textChangeOf(change, workspace)) || []);
  const tests = [...work.tests, ...work.others.filter(({ path }) => isTestOnly(path, given))];
  const inline = work.others.filter((change) => !tests.includes(change) && mayHoldInlineTests(change, given));
  const isOld = ({ path, before }: FileChange): boolean => Boolean(before && languageOf(path));
  const renames = [...tests, ...inline].some(isOld)
    ? new (await import('../source/edits/renames.ts')).Renames(textsOf(work.others), await loadParser())
    : undefined;

  const byPath = new Map(tests.map((change) => [change.path, change]));
  const moves = testMoves(textsOf(tests), renames?.moves ?? new Map());
  // Without a count, nothing would show that a moved test is no longer found.
  const taken = new Set([...moves.values()].flatMap(({ to, followsSource }) => (followsSource && isCounted ? to : [])));
  const originals: OriginalTest[] = [];
  for (const change of tests.filter(({ path }) => !taken.has(path))) {
    const { path, before } = change;
    // A new file would be missed by a command that names it, and by the source that declares it.
    if (!before && (config.verify.includes(posix.basename(path)) || isTestOnly(path, given))) continue;
    const current = byPath.get(moves.get(path)?.to ?? '') ?? change;
    const placed = taken.has(current.path) ? { ...current, before, status: 'modified' as const } : change;
    const content = followed(change, current, renames, given);
    const replacement = { ...workspace.replacement(path, before), ...(content && { content }), path: placed.path };
    if (!(await isSame(replacement, placed, given))) originals.push({ change: placed, replacement });
  }
  const inSource = await originalInlineTests(inline, renames, isCounted, given);
  return { ...inSource, originals: [...originals, ...inSource.originals, ...originalDoctestFiles(work.others, given)] };
}

/** The original with the renames that the current test has followed. Undefined if it has followed none. */
function followed(
  old: FileChange,
  current: FileChange,
  renames: Renames | undefined,
  { workspace }: GatherContext,
): Buffer | undefined {
  const [was, is] = [textOf(workspace, old.path, old.before), textOf(workspace, current.path, current.after)];
  if (!renames || was === undefined || is === undefined || old.before?.target !== undefined) return undefined;
  const text = renames.apply(old.path, was, is);
  return text === was ? undefined : fromEditable(text, workspace.read(old.path, old.before));
}

async function isSame({ content, mode }: Replacement, change: FileChange, given: GatherContext): Promise<boolean> {
  const { path, after } = change;
  const last = content && mode === after?.mode ? given.workspace.read(path, after) : undefined;
  return content !== undefined && last !== undefined && (content.equals(last) || sameCode(path, content, last, given));
}

export async function isOnlyReformatted({ path, before, after }: FileChange, given: GatherContext): Promise<boolean> {
  const [first, last] = [before, after].map((state) => given.workspace.read(path, state));
  return first !== undefined && last !== undefined && sameCode(path, first, last, given);
}

/** Read as Latin-1, every byte stays what it is. */
async function sameCode(path: string, one: Buffer, other: Buffer, { protection }: GatherContext): Promise<boolean> {
  const encoding = [one, other].every((content) => isUtf8(content)) ? 'utf8' : 'latin1';
  if (!languageOf(path)) return false;
  return sameButForFormat(
    await loadParser(),
    path,
    one.toString(encoding),
    other.toString(encoding),
    protection.isOwnModule,
  );
}
