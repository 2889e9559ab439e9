// Hands the changed code to its readers.
import { listsDependencies } from '../ecosystems/index.ts';
import { isProse } from '../files/prose.ts';
import type { SourceReading } from '../model/reading.ts';
import { languageOf } from '../source/languages.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { textChangeOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

/** Undefined when there is nothing to read. */
export async function readCode({ all, tests, others }: Work, given: GatherContext): Promise<SourceReading | undefined> {
  const { workspace, protection, context } = given;
  // A sealed file that changed is a finding already, and may well speak of the runner.
  const isSource = (path: string): boolean => protection.roleOf(path, workspace) === 'open' || listsDependencies(path);
  const source = others.filter(({ path, hidden }) => isSource(path) && !isProse(path) && (!hidden || languageOf(path)));
  // What is exempt gives no finding, but its tests count for `expect-tests`.
  const exempt = all.filter(({ path }) => protection.exempt.has(path) && protection.isTest(path));
  const testFiles = [...tests, ...exempt].filter(({ path }) => languageOf(path) && protection.isTest(path));
  if (source.length + testFiles.length === 0) return undefined;

  const textsOf = (changes: FileChange[]) => changes.flatMap((change) => textChangeOf(change, workspace) ?? []);
  // `verify` may write to the workspace meanwhile.
  const states = new Map([...workspace.files].filter(([, { visibility }]) => visibility === 'visible'));
  const files = {
    paths: [...states.keys()],
    isTest: (path: string) => protection.isTest(path),
    textOf: (path: string) => textOf(workspace, path, states.get(path)),
  };
  const texts = { source: textsOf(source), tests: textsOf(testFiles) };
  const { readWork } = await import('../source/read.ts');
  const reading = await readWork({ ...texts, files });
  const read = new Set(texts.source.map(({ path }) => path));
  const unread = source.filter(({ path, after }) => after && languageOf(path) && !read.has(path));
  const { whySkipped } = await import('../source/hollow/unread.ts');
  // Padding must not hide a change. A file that was nearly too large already may have grown honestly.
  const isBlownUp = ({ path, before, after }: FileChange): boolean => {
    const firstText = textOf(workspace, path, before);
    if (firstText === undefined || whySkipped({ path, before: firstText, after: undefined })) return false;
    return 2 * firstText.length <= (after?.size ?? 0);
  };
  const blownUp = unread.filter(isBlownUp);
  const unreadable = blownUp.map(({ path }) => ({ kind: 'unreadable' as const, place: { path, line: 0, text: '' } }));
  const tooLarge = unread.filter((change) => !blownUp.includes(change));
  return context.redactor.json({
    ...reading,
    hollow: [...reading.hollow, ...unreadable].filter(({ place }) => !protection.exempt.has(place.path)),
    skipped: [...reading.skipped, ...tooLarge.map(({ path }) => ({ path, why: 'it is over 4 MiB' }))],
  });
}
