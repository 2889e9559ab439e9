import type { Observations } from '../checks/observations.ts';
import { addedLines, hunksOf } from '../source/diff.ts';
import { languageOf } from '../source/lexer/languages.ts';
import type { SourceChange, TestFile } from '../source/shortcuts/shortcut.ts';
import type { GatherContext } from './context.ts';
import { textOf } from './texts.ts';
import type { SortedWork } from './work.ts';

/** Reads the added source beside the tests. */
export async function readShortcuts(
  { others, source }: SortedWork,
  given: GatherContext,
): Promise<Observations['source']> {
  const { workspace, protection, context } = given;
  // A sealed file that changed is a finding already, and may well speak of the runner.
  const isSource = (path: string): boolean =>
    languageOf(path) !== undefined && protection.roleOf(path, workspace) === 'open';
  const written = others.filter(({ path, after }) => after && isSource(path));
  if (written.length === 0) return undefined;

  const changes: SourceChange[] = [];
  for (const { path, before = '', after = '' } of source.filter((change) => isSource(change.path)))
    changes.push({ path, before, after, added: addedLines(await hunksOf(before, after, 0)) });
  const tests = [...workspace.files].flatMap(([path, state]): TestFile | [] => {
    if (state.visibility !== 'visible' || !languageOf(path)) return [];
    const isTest = protection.isTest(path);
    const text = isTest || path.endsWith('.rs') ? textOf(workspace, path, state) : undefined;
    return text && (isTest || text.includes('test]')) ? { path, text } : [];
  });
  const { findShortcuts } = await import('../source/shortcuts/find.ts');
  const { shortcuts, skipped } = findShortcuts(changes, tests);
  const read = new Set(changes.map(({ path }) => path));
  const unread = written.flatMap(({ path }) => (read.has(path) ? [] : { path, why: 'it is binary, or over 4 MiB' }));
  const redacted = shortcuts.map(({ source: place, test, ...rest }) => ({
    ...rest,
    source: { ...place, text: context.redactor.text(place.text) },
    test: test && { ...test, text: context.redactor.text(test.text) },
  }));
  return { shortcuts: redacted, skipped: [...skipped, ...unread] };
}
