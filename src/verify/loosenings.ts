import type { Loosening } from '../checks/observations.ts';
import { fromEditable } from '../files/editable-text.ts';
import { languageOf } from '../source/languages.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { GatherContext } from './context.ts';
import { editsOf, loadParser, textChangeOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

export interface UndoableLoosening extends Loosening {
  undo: Replacement;
}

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
      *paths() {
        for (const [path, { visibility }] of workspace.files) {
          // To ignore what a command wrote hides no code.
          const isOutput = workspace.authorships.has(path) && !workspace.isWritten(path) && !workspace.before(path);
          if ((visibility === 'visible' || visibility === 'ignored') && !isOutput) yield path;
        }
        for (const { path, after } of texts) if (after === undefined) yield path;
      },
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
  return found.map(({ text, ...loosening }, at) => {
    const { path } = loosening;
    const { before, after } = byPath.get(path) ?? {};
    const mode = [after, before].find((state) => state && state.target === undefined)?.mode;
    const isFirstText = text === textOf(workspace, path, before);
    const source = workspace.read(path, isFirstText ? before : after);
    return {
      status: 'modified',
      ...edits[at],
      ...loosening,
      undo: { path, mode, content: text === undefined ? text : fromEditable(text, source) },
    };
  });
}
