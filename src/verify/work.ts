import type { Loosening } from '../checks/observations.ts';
import type { TextChange } from '../source/text-change.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { editsOf, textChangeOf, textOf } from './texts.ts';

/** The work's changes, sorted by what they are to the checks. Nothing that `allow-changes` names is among them. */
export interface SortedWork {
  tests: FileChange[];
  /** All that is no test and no installed package. */
  others: FileChange[];
  /** The same, where it is text. */
  source: TextChange[];
  loosenings: Undoable[];
}

export interface Undoable extends Loosening {
  undo: Replacement;
}

export async function sortWork(changes: FileChange[], given: GatherContext): Promise<SortedWork> {
  const { workspace, protection } = given;
  const counted = changes.filter(({ path, incidental }) => !incidental && !protection.exempt.has(path));
  const withRole = (isWanted: (role: string) => boolean): FileChange[] =>
    counted.filter(({ path }) => isWanted(protection.roleOf(path, workspace)));
  const textsOf = (some: FileChange[]): TextChange[] => some.flatMap((change) => textChangeOf(change, workspace) ?? []);
  const tests = withRole((role) => role === 'test');
  const others = withRole((role) => role !== 'test' && role !== 'package');
  const source = textsOf(others);
  // A tool's own configuration may lie in a test folder too, but there the replay already undoes it.
  const loosenings = await looseningsIn(source, textsOf(tests), counted, given);
  return { tests, others, source, loosenings };
}

async function looseningsIn(
  source: TextChange[],
  tests: TextChange[],
  changes: FileChange[],
  given: GatherContext,
): Promise<Undoable[]> {
  const { workspace, context } = given;
  if (source.length + tests.length === 0) return [];
  const [{ configurationChanges }, { addedSuppressions }, { renamesIn, withRenames }] = await Promise.all([
    import('../source/edits/tool-configuration.ts'),
    import('../source/edits/suppressions.ts'),
    import('../source/edits/renames.ts'),
  ]);
  const configurations = await configurationChanges(
    source,
    {
      *paths() {
        for (const [path, { visibility }] of workspace.files) {
          // To ignore what a command wrote hides no code.
          const isOutput = workspace.authorships.has(path) && !workspace.isWritten(path) && !workspace.before(path);
          if ((visibility === 'visible' || visibility === 'ignored') && !isOutput) yield path;
        }
        for (const { path, after } of source) if (after === undefined) yield path;
      },
      first: (path) => textOf(workspace, path, workspace.before(path)),
      last: (path) => textOf(workspace, path, workspace.files.get(path)),
    },
    given.protection.named.text,
  );
  const isConfiguration = new Set(configurations.map(({ path }) => path));
  const all = [...source, ...tests];
  // A suppression is known by the words of its line, which a rename may change entirely.
  const renames = addedSuppressions(all).length > 0 ? renamesIn(source) : undefined;
  const renamed = renames
    ? all.map(({ path, before, after }) => ({
        path,
        before: before && withRenames(path, before, renames, after),
        after,
      }))
    : [];
  const suppressed = addedSuppressions(renamed).filter(({ path }) => !isConfiguration.has(path));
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
    return {
      status: 'modified',
      ...edits[at],
      ...loosening,
      undo: { path, mode, content: text === undefined ? text : Buffer.from(text) },
    };
  });
}
