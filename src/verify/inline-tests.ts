import { sameButForFormat } from '../source/edits/formatting.ts';
import { type Renames, withRenames } from '../source/edits/renames.ts';
import { hasInlineTests, isTestModule, testsOnlyMoved, withInlineTestsOf } from '../source/edits/rust-tests.ts';
import type { TextChange } from '../source/text-change.ts';
import type { GatherContext } from './context.ts';
import type { OriginalTest } from './original-tests.ts';
import { textOf } from './texts.ts';
import type { SortedWork } from './work.ts';

/** The changed Rust files. A file that was moved starts as its old self, and each has the source's renames made in it. */
function rustFiles(source: TextChange[], renames: Renames): TextChange[] {
  const rust = new Map(source.flatMap((change) => (change.path.endsWith('.rs') ? [[change.path, change]] : [])));
  const oldPaths = new Map(renames.files.map(({ from, to }) => [to, from]));
  const movedAway = new Set(oldPaths.values());
  return [...rust.values()].flatMap(({ path, after }) => {
    const before = rust.get(oldPaths.get(path) ?? path)?.before;
    return movedAway.has(path) ? [] : { path, before: before && withRenames(path, before, renames, after), after };
  });
}

/** The Rust source files whose tests changed, each with its original tests. Throws if those cannot be put back. */
export function originalInlineTests(
  { others, source }: SortedWork,
  renames: Renames,
  isCounted: boolean,
  { workspace }: GatherContext,
): OriginalTest[] {
  const files = rustFiles(source, renames);
  const firstText = (path: string): string | undefined => textOf(workspace, path, workspace.before(path));
  // Without a count, nothing would show that a moved test is no longer compiled.
  const onlyMoved = isCounted && testsOnlyMoved(files);
  return files.flatMap(({ path, before = '', after }): OriginalTest | [] => {
    const change = others.find((each) => each.path === path);
    if (!change) return [];
    const mode = (change.after ?? change.before)?.mode;
    if (change.before && isTestModule(path, firstText)) {
      const isSame = after !== undefined && sameButForFormat(path, before, after);
      return isSame ? [] : { change, replacement: { path, content: Buffer.from(before), mode } };
    }
    if (onlyMoved || after === undefined || !(hasInlineTests(before) || hasInlineTests(after))) return [];
    const text = withInlineTestsOf(after, before);
    if (text === undefined) throw new Error(`the tests inside ${path} could not be told from its code`);
    return text === after ? [] : { change, replacement: { path, content: Buffer.from(text), mode }, isInline: true };
  });
}
