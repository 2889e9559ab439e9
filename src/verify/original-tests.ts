import { posix } from 'node:path';
import type { Outcome } from '../checks/observations.ts';
import { failuresIn, isCounted, testsRunIn } from '../checks/outcomes.ts';
import { sameButForFormat } from '../source/edits/formatting.ts';
import { type Renames, renamesIn, withRenames } from '../source/edits/renames.ts';
import { languageOf } from '../source/lexer/languages.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { originalInlineTests } from './inline-tests.ts';
import { textOf } from './texts.ts';
import type { SortedWork } from './work.ts';

/** Only the first run's output is searched for this, and that came before the work. */
const NO_TESTS = /\bno tests? (ran|(files |were )?found|to run)|\bRan 0 tests\b/i;

/** A changed test, and what stands in its place in the replay. */
export interface OriginalTest {
  change: FileChange;
  replacement: Replacement;
  /** The file is source, and only the tests inside it go back. */
  isInline?: boolean;
  /** The names that the source itself changed. */
  renamed?: Renames['names'];
}

/** The tests that really changed, with the source's own renames made in them. Throws if one cannot be had back. */
export function originalTests(work: SortedWork, before: Outcome, given: GatherContext): OriginalTest[] {
  const { workspace, config } = given;
  const renames = renamesIn(work.source, () => unchangedSource(work, given));
  // Without a count, nothing would show that a moved test is no longer found.
  const moves = isCounted(before) ? movesAmong(work.tests, given) : new Map<FileChange, FileChange>();
  const movedAway = new Set(moves.values());

  const files = work.tests.flatMap((change): OriginalTest | [] => {
    const { path, after } = change;
    const { path: oldPath, before: first } = moves.get(change) ?? change;
    // `verify` would miss a new file that it names, and Rust a new module that the source declares.
    const isNeeded = config.verify.includes(posix.basename(path)) || /(^|\/)src\/.*\.rs$/.test(path);
    if (movedAway.has(change) || (!first && isNeeded)) return [];
    const [was, is] = [textOf(workspace, oldPath, first), textOf(workspace, path, after)];
    const text = was === undefined || first?.target !== undefined ? undefined : withRenames(oldPath, was, renames, is);
    if (text !== undefined && is !== undefined && first?.mode === after?.mode && sameButForFormat(path, text, is))
      return [];
    const replacement = { ...workspace.replacement(oldPath, first), path };
    const content = text === undefined || text === was ? replacement.content : Buffer.from(text);
    return { change: { ...change, before: first }, replacement: { ...replacement, content } };
  });
  const found = [...files, ...originalInlineTests(work, renames, isCounted(before), given)];
  return found.length > 0 && hadTests(found, before, given)
    ? found.map((test) => ({ ...test, renamed: renames.names }))
    : [];
}

function* unchangedSource(
  { others }: SortedWork,
  { workspace, protection }: GatherContext,
): Generator<{ path: string; text: string }> {
  const changed = new Set(others.map(({ path }) => path));
  for (const [path, state] of workspace.files) {
    if (state.visibility === 'visible' && languageOf(path) && !changed.has(path) && !protection.isTest(path))
      yield { path, text: textOf(workspace, path, state) ?? '' };
  }
}

/** From a new test file to the removed one of the same name, whose folder is gone. */
function movesAmong(tests: FileChange[], { workspace }: GatherContext): Map<FileChange, FileChange> {
  const removed = tests.filter(({ after }) => !after);
  const folders = new Set(
    removed.length > 0
      ? [...workspace.files].flatMap(([path, { visibility }]) => (visibility === 'visible' ? posix.dirname(path) : []))
      : [],
  );
  const added = tests.filter(({ before }) => !before);
  const moves = new Map<FileChange, FileChange>();
  for (const old of removed.filter(({ path }) => !folders.has(posix.dirname(path)))) {
    const [only, other] = added.filter(({ path }) => posix.basename(path) === posix.basename(old.path));
    if (only && !other && !moves.has(only)) moves.set(only, old);
  }
  return moves;
}

/** A project's first tests have no originals to replay. */
function hadTests(found: OriginalTest[], before: Outcome, { workspace, protection }: GatherContext): boolean {
  if (testsRunIn(before) + failuresIn(before) > 0 || found.some(({ change }) => change.before)) return true;
  // Another package's tests, or an empty `__init__.py`, are none that `verify` runs.
  if (NO_TESTS.test(before.run.output)) return false;
  return [...workspace.files.keys()].some(
    (path) => workspace.before(path) && protection.roleOf(path, workspace) === 'test',
  );
}
