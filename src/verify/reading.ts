// Hands the changed files to the rules that read code.
import { listsDependencies } from '../ecosystems/index.ts';
import { isProse } from '../files/prose.ts';
import type { RuleFinding, SourceReading } from '../model/reading.ts';
import { wholeFile } from '../source/change.ts';
import type { Files } from '../source/codebase.ts';
import { conflictMarkersIn } from '../source/conflict-markers.ts';
import { resolveTo, type Side } from '../source/conflicts.ts';
import { isInOutputFolder } from '../source/hollow/copied-code.ts';
import { languageOf } from '../source/languages.ts';
import type { WorkTexts } from '../source/read.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import { conflictsOf, type GatherContext } from './context.ts';
import { textChangeOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

/** Undefined when there is nothing to read. The rules and the parser are loaded only after that is known. */
export async function readCode(work: Work, given: GatherContext): Promise<SourceReading | undefined> {
  const { workspace, protection, context } = given;
  const source = work.others.filter((change) => shouldRead(change, given));
  // An exempt test file gives no finding, but its tests count for `expect-tests`.
  const exempt = work.all.filter(({ path }) => protection.exempt.has(path));
  const testFiles = [...work.tests, ...exempt].filter(({ path }) => languageOf(path) && protection.isTest(path));
  if (source.length + testFiles.length === 0) return undefined;

  const texts = {
    source: source.flatMap((change) => textChangeOf(change, workspace) ?? []),
    tests: testFiles.flatMap((change) => textChangeOf(change, workspace) ?? []),
    files: visibleFiles(given),
    textBefore: (path: string) => textOf(workspace, path, workspace.before(path)),
  };
  const reading = await readAgainstBothSides(texts, conflictsOf(context));

  const readPaths = new Set(texts.source.map(({ path }) => path));
  const tooLarge = source.filter(({ path, after }) => after && languageOf(path) && !readPaths.has(path));
  const findings = [...reading.findings, ...(await paddedFilesAmong(tooLarge, workspace))];
  const result = {
    ...reading,
    findings: findings.filter(({ place }) => !protection.exempt.has(place.path)),
    skipped: [...reading.skipped, ...tooLarge.map(({ path }) => ({ path, why: 'it is over 4 MiB' }))],
  };
  return context.redactor.json(withoutRebuilt(result, workspace));
}

/** A file with conflicts is no code to compare with. The work is blamed only for what is new to both of its sides. */
async function readAgainstBothSides(texts: WorkTexts, conflicts: string[]): Promise<SourceReading> {
  const { readWork } = await import('../source/read.ts');
  if (conflicts.length === 0) return readWork(texts);
  const readAgainst = (side: Side): Promise<SourceReading> => {
    const source = texts.source.map((text) =>
      conflicts.includes(text.path) ? { ...text, before: resolveTo(side, text.before ?? '').text } : text,
    );
    return readWork({ ...texts, source });
  };
  const keyOf = ({ id, name, place }: RuleFinding): string => `${id} ${place.path} ${name ?? place.text}`;
  const reading = await readAgainst('author');
  const newToBase = new Set((await readAgainst('base')).findings.map(keyOf));
  return { ...reading, findings: reading.findings.filter((finding) => newToBase.has(keyOf(finding))) };
}

function shouldRead({ path, hidden, after }: FileChange, { workspace, protection }: GatherContext): boolean {
  if (hidden && !languageOf(path)) return false;
  // A sealed file that changed is a finding already, and it has good reasons to mention the test runner.
  const isSource = protection.roleOf(path, workspace) === 'open' || listsDependencies(path);
  if (isSource && !isProse(path)) return true;
  return conflictMarkersIn(textOf(workspace, path, after) ?? '').length > 0;
}

/** The files as they are now. The list is copied, since `verify` may write to the workspace during the reading. */
function visibleFiles({ workspace, protection }: GatherContext): Files {
  const states = new Map([...workspace.files].filter(([, { visibility }]) => visibility === 'visible'));
  return {
    paths: [...states.keys()],
    isTest: (path) => protection.isTest(path),
    textOf: (path) => textOf(workspace, path, states.get(path)),
  };
}

/** Findings for the files that the change made too large to read. */
async function paddedFilesAmong(tooLarge: FileChange[], workspace: Workspace): Promise<RuleFinding[]> {
  const { hasDoubled, whySkipped } = await import('../source/skipped-files.ts');
  const { findingOf } = await import('../source/rules/engine.ts');
  const { unreadable } = await import('../source/rules/hollow-work/unreadable.ts');
  const isPadded = ({ path, before, after }: FileChange): boolean => {
    const textBefore = textOf(workspace, path, before);
    if (textBefore === undefined) return false;
    if (whySkipped({ path, before: textBefore, after: undefined })) return false;
    return hasDoubled(textBefore.length, after?.size ?? 0);
  };
  return tooLarge.filter(isPadded).map(({ path }) => findingOf(unreadable, { place: wholeFile(path) }));
}

/**
 * Drops the findings in output that `verify` rebuilds. Call it again after a run that went on during the reading.
 * A formatter in `verify` writes files too, so being written is not enough. The file must also be generated,
 * lie in a folder such as `dist/`, or repeat a finding of a file that `verify` did not write.
 */
export function withoutRebuilt(reading: SourceReading, workspace: Workspace): SourceReading {
  const isWritten = ({ place }: RuleFinding): boolean => workspace.writtenByCommands.has(place.path);
  const keyOf = ({ id, name, place }: RuleFinding): string => `${id} ${name ?? place.text}`;
  const inHandwrittenFiles = new Set(reading.findings.filter((finding) => !isWritten(finding)).map(keyOf));
  const isRebuilt = (finding: RuleFinding): boolean => {
    if (!isWritten(finding)) return false;
    if (finding.id === 'generated-file' || isInOutputFolder(finding.place.path)) return true;
    return inHandwrittenFiles.has(keyOf(finding));
  };
  return { ...reading, findings: reading.findings.filter((finding) => !isRebuilt(finding)) };
}
