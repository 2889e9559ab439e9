import type { Loosening } from '../checks/observations.ts';
import { fromEditable } from '../files/editable-text.ts';
import type { TextChange } from '../source/change.ts';
import { languageOf } from '../source/languages.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { editsOf, loadParser, textChangeOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

/** A loosening, with the file that an experiment puts in its place. */
export interface UndoableLoosening extends Loosening {
  undo: Replacement;
}

/** Finds the changes to the configuration of tools, and the added suppressions. */
export async function looseningsIn(work: Work, given: GatherContext): Promise<UndoableLoosening[]> {
  const { workspace, context } = given;
  const changes = [...work.others, ...work.tests];
  const texts = changes.flatMap((change) => textChangeOf(change, workspace) ?? []);
  if (texts.length === 0) return [];
  const [{ configurationChanges }, { addedSuppressions }, parser] = await Promise.all([
    import('../source/edits/tool-configuration.ts'),
    import('../source/edits/suppressions.ts'),
    texts.some(({ path }) => languageOf(path)) ? loadParser() : undefined,
  ]);
  const configurations = await configurationChanges(
    texts,
    {
      paths: () => projectPaths(texts, workspace),
      first: (path) => textOf(workspace, path, workspace.before(path)),
      last: (path) => textOf(workspace, path, workspace.files.get(path)),
    },
    given.protection.named.text,
  );
  const isConfiguration = new Set(configurations.map(({ path }) => path));
  const suppressed = addedSuppressions(texts, parser).filter(({ path }) => !isConfiguration.has(path));
  const found = [
    ...configurations.map(({ path, tool, undone, loosens }) => ({ path, tool, loosens, text: undone })),
    ...suppressed.map(({ path, lines, without }) => ({
      path,
      suppressions: context.redactor.json(lines),
      loosens: true,
      text: without,
    })),
  ];
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const edits = await editsOf(
    found.flatMap(({ path }) => byPath.get(path) ?? []),
    given,
  );
  return found.map(({ text, ...loosening }, index) => ({
    status: 'modified',
    ...edits[index],
    ...loosening,
    undo: replacementWith(text, byPath.get(loosening.path) ?? loosening, workspace),
  }));
}

/** The files that a tool's configuration can name, including those that the change deleted. */
function projectPaths(changes: TextChange[], workspace: Workspace): string[] {
  const paths: string[] = [];
  for (const [path, { visibility }] of workspace.files) {
    if (visibility !== 'visible' && visibility !== 'ignored') continue;
    // A tool that ignores the output of a command misses no code.
    const isWrittenByCommand = workspace.authorships.has(path) && !workspace.isWritten(path);
    if (isWrittenByCommand && !workspace.before(path)) continue;
    paths.push(path);
  }
  const deleted = changes.filter(({ after }) => after === undefined);
  return paths.concat(deleted.map(({ path }) => path));
}

/** The file with this text, in its own encoding and mode. Without a text, the file is deleted. */
function replacementWith(
  text: string | undefined,
  { path, before, after }: Pick<FileChange, 'path' | 'before' | 'after'>,
  workspace: Workspace,
): Replacement {
  const plainFile = [after, before].find((state) => state && state.target === undefined);
  const mode = plainFile?.mode;
  if (text === undefined) return { path, mode };
  const isOldText = text === textOf(workspace, path, before);
  const sameEncoding = workspace.read(path, isOldText ? before : after);
  return { path, mode, content: fromEditable(text, sameEncoding) };
}
