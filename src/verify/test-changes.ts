// What the plan must know of the changed tests.
import { posix } from 'node:path';
import type { ChangedTest, TestChanges } from '../checks/observations.ts';
import { isCode, matcher, searcher } from '../ecosystems/index.ts';
import { decode } from '../files/read.ts';
import { isPackageManifest } from '../protection/new-files.ts';
import { withoutLinters } from '../protection/reach/linters.ts';
import { isReplayed } from '../protection/roles.ts';
import { messageOf, quote } from '../text/text.ts';
import type { GatherContext } from './context.ts';
import { isAnyNamed, nameOfTestFile } from './mentions.ts';
import { type OriginalTest, originalsOf } from './original-tests.ts';
import { editsOf, textOf } from './texts.ts';
import type { Work } from './work.ts';

const mayLimitCoverage = matcher(({ coverage }) => coverage?.files);
const setsCoverageLimit = searcher(({ coverage }) => coverage?.limit);

export interface ReadTests {
  tests: TestChanges;
  originals: OriginalTest[];
}

export async function readTestChanges(work: Work, isCounted: boolean, given: GatherContext): Promise<ReadTests> {
  const { config, context, workspace, protection } = given;
  // A run may have shown that some of the files are its own.
  const own = { ...work, tests: work.tests.filter(({ path }) => workspace.isWritten(path)) };
  const { originals, goneDoctests, obstacle } = await originalsOf(own, isCounted, given).then(
    (found) => ({ ...found, obstacle: undefined }),
    (error) => {
      context.cancel.throwIfAborted();
      const unchanged = own.tests.map((change) => ({ change, replacement: { path: change.path } }));
      return { originals: unchanged, goneDoctests: 0, obstacle: quote(messageOf(error)) };
    },
  );
  const changed = await describe(originals, work, given);
  const exempt = work.all.filter(({ path }) => protection.exempt.has(path) && protection.isTest(path));
  const touched = new Set(work.all.map(({ path }) => path));
  const isOldTest = (path: string): boolean => !touched.has(path) && isCode(path) && protection.isTest(path);
  const isNeeded = changed.length + exempt.length > 0;
  const tests = {
    changed,
    obstacle,
    goneDoctests,
    written: [...changed.filter(({ role }) => role !== 'yardstick'), ...exempt].flatMap(({ path, status }) =>
      status === 'removed' ? [] : path,
    ),
    changesSharedFile: changesSharedFile(changed, given),
    changesSource: work.all.some(({ path }) => !protection.isTest(path)),
    unchanged: isNeeded
      ? [...workspace.files].flatMap(([path, { visibility }]) =>
          visibility === 'visible' && isOldTest(path) ? path : [],
        )
      : [],
    limitsCoverage: isNeeded && limitsCoverage(given),
    withoutLinters: isNeeded ? withoutLinters(config.verify, protection.reachOf) : undefined,
  };
  return { tests, originals };
}

async function describe(originals: OriginalTest[], work: Work, given: GatherContext): Promise<ChangedTest[]> {
  const { workspace, protection } = given;
  const firstOf = ({ change, replacement }: OriginalTest): string | undefined =>
    replacement.content && isCode(change.path) ? decode(replacement.content) : undefined;
  // The code around inline tests changed too, and that is no change to the tests.
  const inline = originals.flatMap((test) => (test.isInline ? [[test.change.path, firstOf(test) ?? ''] as const] : []));
  const changes = originals.map(({ change }) => change);
  const edits = await editsOf(changes, given, new Map(inline));
  const newPackages = work.all.flatMap(({ path, before }) =>
    !before && isPackageManifest(path) ? `${posix.dirname(path)}/` : [],
  );
  return originals.map((test, at) => {
    const { path, status, after } = test.change;
    const role = protection.roleOf(path, workspace);
    return {
      ...edits[at],
      path,
      status,
      role: isReplayed(role) ? role : 'test',
      isCode: isCode(path),
      isInline: test.isInline,
      isInNewPackage: status === 'added' && newPackages.some((folder) => path.startsWith(folder)),
      originalText: firstOf(test),
      currentText: isCode(path) ? textOf(workspace, path, after) : undefined,
    };
  });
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
