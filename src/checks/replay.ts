import { posix } from 'node:path';
import type { Finding } from '../model/report.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import { withStandIns } from '../workspace/swap.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { isCounted, testsRunIn } from './census.ts';
import type { CommandRunner, Outcome } from './commands.ts';
import { diffOf } from './diff.ts';
import { howToAllow, MAX_NAMED, type Scene } from './scene.ts';
import { failingIn, failuresIn, howItFailed } from './verify.ts';

const MISSED_COVERAGE = /threshold|fail[-_ ]under|required test coverage|coverage (failure|checks)|rule violated/i;
const MAX_DIFFS = 3;

export interface Replay {
  outcome?: Outcome;
  findings: Finding[];
}

/** The changed tests whose first state must be tried on the new source. */
export function testsToReplay(changes: FileChange[], before: Outcome, scene: Scene): FileChange[] {
  const { workspace, protection, config } = scene;
  const isTest = (path: string): boolean => protection.roleOf(path, workspace) === 'test';
  const tests = changes.filter(({ path, status, incidental }) => {
    // `verify` would miss a new file that it names, and Rust a new module that the source declares.
    const isNeeded = config.verify.includes(posix.basename(path)) || /(^|\/)src\/.*\.rs$/.test(path);
    return !incidental && isTest(path) && !(status === 'added' && isNeeded);
  });
  if (tests.length === 0 || testsRunIn(before) + failuresIn(before) > 0) return tests;
  const hadTests =
    tests.some(({ before: first }) => first) ||
    [...workspace.files.keys()].some((path) => workspace.before(path) && isTest(path));
  return hadTests ? tests : [];
}

/** Runs the original tests on the new source, at the same path. */
export async function replay(
  tests: FileChange[],
  before: Outcome,
  runner: CommandRunner,
  scene: Scene,
): Promise<Replay> {
  const { workspace, context, config } = scene;
  // Edits of old tests say the most, so they come first.
  const sorted = tests.toSorted((one, other) => Number(one.status === 'added') - Number(other.status === 'added'));
  const paths = sorted.map(({ path }) => path);
  const [path = ''] = paths;
  const diffs: string[] = [];
  for (const change of sorted.slice(0, MAX_NAMED)) diffs.push(await diffOf(change, workspace, context.redactor));
  const review = (title: string, more: Partial<Finding> = {}): Finding => ({
    check: 'replay',
    level: 'review',
    title,
    advice: `Read the change to the tests. If the old behaviour was meant to go, ${howToAllow(path, scene)}.`,
    path,
    diff: diffs
      .slice(0, MAX_DIFFS)
      .map((diff, at) => `# ${paths[at]}\n${diff}`)
      .join('\n'),
    ...more,
  });

  const reports = [...runner.reports.paths].filter((each) => !each.startsWith('../') && !paths.includes(each));
  const standIns = [
    ...tests.map((change) => ({ path: change.path, entry: change.before })),
    ...reports.map((each) => ({ path: each })),
  ];
  let outcome: Outcome;
  try {
    outcome = await withStandIns(workspace, context.scratch, standIns, () => runner.run('replay'));
  } catch (error) {
    context.cancel.throwIfAborted();
    return {
      findings: [review(`The original ${quoteSome(paths)} could not be replayed: ${quote(messageOf(error))}.`)],
    };
  }

  if (!holds(outcome, before)) {
    const title = `The tests pass only with the change to ${quoteSome(paths)}. Without it, \`verify\` ${howItFailed(outcome, config)}.`;
    return { findings: [review(title, { tests: failingIn(outcome), output: outcome.run.output })], outcome };
  }
  const findings = diffs.flatMap((diff, at): Finding | [] => {
    const title = `Lines were removed from the test ${quote(paths[at] ?? '')}. The original tests still pass.`;
    const advice = 'See that the test still checks what it did.';
    return /^-|^\(over/m.test(diff) ? { check: 'replay', level: 'warning', title, advice, path: paths[at], diff } : [];
  });
  return { findings, outcome };
}

/** Without the new tests a coverage threshold may be missed, and that is no failing test. */
function holds(outcome: Outcome, before: Outcome): boolean {
  const { passed, timedOut, output } = outcome.run;
  if (failuresIn(outcome) > 0 || timedOut) return false;
  return passed || (isCounted(outcome) && testsRunIn(outcome) >= testsRunIn(before) && MISSED_COVERAGE.test(output));
}
