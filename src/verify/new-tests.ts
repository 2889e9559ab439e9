import type { NewTests, Outcome } from '../checks/observations.ts';
import {
  failingIn,
  failuresIn,
  isCounted,
  isGreen,
  namesAllFailures,
  testsRunIn,
  without,
} from '../checks/outcomes.ts';
import { hasInlineTests, isTestModule, withInlineTestsOf } from '../source/edits/rust-tests.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import type { Experiment } from './experiment.ts';
import { textChangeOf, textOf } from './texts.ts';

export interface NewTestsInput {
  changes: FileChange[];
  before: Outcome;
  after: Outcome;
  experiment: Experiment;
}

/** Runs the last tests on the first source, for `expect-tests`. */
export async function tryNewTests(
  { changes, before, after, experiment }: NewTestsInput,
  given: GatherContext,
): Promise<NewTests> {
  const { workspace, protection } = given;
  const counted = changes.filter(
    ({ path, incidental }) => !incidental && protection.roleUnlessExempt(path, workspace) !== 'package',
  );
  const isTest = (path: string): boolean =>
    protection.isTest(path) || isTestModule(path, (each) => textOf(workspace, each, workspace.files.get(each)));
  const tests = counted.filter(({ path, after: file }) => file && isTest(path));
  const source = counted.filter(({ path }) => !isTest(path));
  const inline = new Map(
    source.flatMap((change) => withLastInlineTests(change, given)).map((each) => [each.path, each]),
  );
  const paths = [...tests.map(({ path }) => path), ...inline.keys()];
  // A test that is skipped fails to load on the first source as well as one that passes.
  const onlyAdds = [...tests, ...source.filter(({ path }) => inline.has(path))].every(
    ({ status }) => status === 'added',
  );
  const skipsMore = (after.run.totals?.skipped ?? 0) > (before.run.totals?.skipped ?? 0);
  const noneRuns = (onlyAdds || skipsMore) && isCounted(after) && testsRunIn(after) <= testsRunIn(before);
  if (paths.length === 0 || source.length === 0 || noneRuns) return { paths, failed: false };
  // A test inside a new source file cannot even be built without that file.
  if ([...inline.values()].some(({ content }) => !content) && testsRunIn(after) > testsRunIn(before))
    return { paths, failed: true };

  const replacements = source.map(({ path, before: first }) => inline.get(path) ?? workspace.replacement(path, first));
  const { outcome } = await experiment('newTests', replacements);
  const fresh = newFailures(outcome, before, after);
  if (!fresh) return { paths, outcome, failed: false };
  const again = newFailures((await experiment('newTests', replacements)).outcome, before, after);
  return {
    paths,
    outcome,
    failed: again !== undefined && (fresh.length === 0 || fresh.some((name) => again.includes(name))),
  };
}

/** The names, which may be none, of tests that fail only here. Undefined if no test is known to. */
function newFailures(outcome: Outcome, before: Outcome, after: Outcome): string[] | undefined {
  if (outcome.run.passed) return undefined;
  const fresh = without(failingIn(outcome), [...failingIn(before), ...failingIn(after)]);
  // A failure that has only changed its name is not new.
  const isWhole = [before, outcome].every((each) => namesAllFailures(each) && !each.run.totals?.broken);
  if (isWhole && failuresIn(outcome) <= failuresIn(before) && testsRunIn(outcome) <= testsRunIn(before))
    return undefined;
  if (fresh.length > 0) return fresh;
  // If all the tests ran and passed, it is a linter or a build step that failed.
  const allPassed = isCounted(outcome) && failuresIn(outcome) === 0 && testsRunIn(outcome) >= testsRunIn(after);
  const failsMore = isGreen(before) ? !allPassed : isCounted(before) && failuresIn(outcome) > failuresIn(before);
  return failsMore ? [] : undefined;
}

function withLastInlineTests(change: FileChange, { workspace }: GatherContext): Replacement[] {
  const { path, before, after } = (change.path.endsWith('.rs') && textChangeOf(change, workspace)) || {};
  if (!path || !after || !hasInlineTests(after)) return [];
  if (before === undefined) return [{ path }];
  const text = withInlineTestsOf(before, after);
  return text === undefined || text === before ? [] : [{ path, content: Buffer.from(text), mode: change.before?.mode }];
}
