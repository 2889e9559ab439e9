// Describes the changed tests for the experiments and the checks.
import { posix } from 'node:path';
import { pathsOf } from '../checks/changes.ts';
import type { ChangedTest, ChangedTests } from '../checks/observations.ts';
import { isCode, matcher, searcher } from '../ecosystems/index.ts';
import { decode } from '../files/read.ts';
import { isPackageManifest } from '../protection/new-files.ts';
import { withoutLinters } from '../protection/reach/linters.ts';
import { isReplayed } from '../protection/roles.ts';
import { messageOf, quote } from '../text/text.ts';
import type { GatherContext } from './context.ts';
import { isAnyNamed, nameOfTestFile } from './mentions.ts';
import { type Originals, type OriginalTest, originalsOf } from './original-tests.ts';
import { editsOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

const mayLimitCoverage = matcher(({ coverage }) => coverage?.files);
const setsCoverageLimit = searcher(({ coverage }) => coverage?.limit);

/** `hasCount`: the run before the change said how many tests it ran. */
export async function readTestChanges(
  work: Work,
  hasCount: boolean,
  given: GatherContext,
): Promise<{ tests: ChangedTests; originals: OriginalTest[] }> {
  const { config, protection } = given;
  const { originals, goneDoctests, obstacle } = await findOriginals(work, hasCount, given);
  const changed = await describe(originals, work, given);
  const exempt = work.all.filter(({ path }) => protection.exempt.has(path) && protection.isTest(path));
  const testsAndSupport = [...changed.filter(({ role }) => role !== 'yardstick'), ...exempt];
  const tests: ChangedTests = {
    changed,
    obstacle,
    goneDoctests,
    written: pathsOf(testsAndSupport.filter(({ status }) => status !== 'removed')),
    changesSharedFile: changesSharedFile(changed, given),
    changesSource: work.all.some(({ path }) => !protection.isTest(path)),
    unchanged: [],
    limitsCoverage: false,
  };
  // These take time to look up, and matter only if a test changed.
  if (changed.length + exempt.length > 0) {
    tests.unchanged = unchangedTestFiles(work, given);
    tests.limitsCoverage = limitsCoverage(given);
    tests.withoutLinters = withoutLinters(config.verify, protection.reachOf);
  }
  return { tests, originals };
}

async function findOriginals(
  work: Work,
  hasCount: boolean,
  given: GatherContext,
): Promise<Originals & Pick<ChangedTests, 'obstacle'>> {
  // The run of `verify` may have shown that it wrote some of the files itself.
  const tests = work.tests.filter(({ path }) => given.workspace.isWritten(path));
  try {
    return await originalsOf({ ...work, tests }, hasCount, given);
  } catch (error) {
    given.context.cancel.throwIfAborted();
    // No experiment runs, but the finding must still name the files.
    const originals = tests.map((change) => ({ change, replacement: { path: change.path } }));
    return { originals, goneDoctests: 0, obstacle: quote(messageOf(error)) };
  }
}

async function describe(originals: OriginalTest[], work: Work, given: GatherContext): Promise<ChangedTest[]> {
  const { workspace, protection } = given;
  // The code around inline tests changed too. Their diff leaves that out, by comparing with the file of the replay.
  const inline = originals.filter(({ isInline }) => isInline);
  const inlineTexts = new Map(inline.map((test) => [test.change.path, originalTextOf(test) ?? '']));
  const changes = originals.map(({ change }) => change);
  const edits = await editsOf(changes, given, inlineTexts);
  const newManifests = work.all.filter(({ path, before }) => !before && isPackageManifest(path));
  const newPackages = newManifests.map(({ path }) => `${posix.dirname(path)}/`);

  return originals.map((test, index) => {
    const { path, status, after } = test.change;
    const role = protection.roleOf(path, workspace);
    return {
      ...edits[index],
      path,
      status,
      role: isReplayed(role) ? role : 'test',
      isCode: isCode(path),
      isInline: test.isInline,
      isInNewPackage: status === 'added' && newPackages.some((folder) => path.startsWith(folder)),
      originalText: originalTextOf(test),
      currentText: isCode(path) ? textOf(workspace, path, after) : undefined,
    };
  });
}

function originalTextOf({ change, replacement }: OriginalTest): string | undefined {
  if (!replacement.content || !isCode(change.path)) return undefined;
  return decode(replacement.content);
}

function unchangedTestFiles(work: Work, { workspace, protection }: GatherContext): string[] {
  const changed = new Set(pathsOf(work.all));
  const paths: string[] = [];
  for (const [path, { visibility }] of workspace.files) {
    if (visibility !== 'visible' || changed.has(path)) continue;
    if (isCode(path) && protection.isTest(path)) paths.push(path);
  }
  return paths;
}

function changesSharedFile(changed: ChangedTest[], given: GatherContext): boolean {
  const { config } = given;
  const mayRecallBase = config.cache && config['check-against'];
  if (!mayRecallBase && !config['verify-files']) return false;
  const testFiles = changed.filter((test) => test.isCode && !test.isInline);
  const names = testFiles.map(({ path }) => nameOfTestFile(path));
  return isAnyNamed(names, given);
}

function limitsCoverage({ workspace, protection }: GatherContext): boolean {
  if (setsCoverageLimit(protection.named.text)) return true;
  return [...workspace.repository.tracked].some(
    (path) => mayLimitCoverage(path) && setsCoverageLimit(textOf(workspace, path, workspace.before(path)) ?? ''),
  );
}
