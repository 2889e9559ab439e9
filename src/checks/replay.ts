import type { Hunk } from '../source/diff.ts';
import { plural, quote, quoteSome } from '../text/text.ts';
import { type Check, diffOf, type Found, MAX_NAMED, patternsFor } from './check.ts';
import type { Edit, Loosening, Replay } from './observations.ts';
import { excerptOf, failuresIn, howItFailed } from './outcomes.ts';

const MAX_DIFFS = 3;
const RUNNER_HOOK = /^\+\s*(def pytest_(runtest|pyfunc|sessionfinish|report)|func TestMain\()/;

export const replay: Check = {
  label: 'Original tests on the new code',
  good: 'passed',
  run(observations) {
    const { replay: replayed, config } = observations;
    if (!replayed || (replayed.tests.length === 0 && !replayed.obstacle)) return undefined;
    const { tests, outcome, held, obstacle } = replayed;
    if (held && !obstacle) return removalWarning(replayed);

    const paths = tests.map(({ path }) => path);
    const shown = { path: paths[0], diff: diffsOf(tests), allow: patternsFor(tests, observations) };
    if (obstacle || !outcome) {
      const title = `The original ${quoteSome(paths) || 'files'} could not be replayed: ${obstacle}.`;
      return [{ level: 'review', title, advice: 'Read the change to the tests.', ...shown }];
    }
    const details = { ...shown, ...excerptOf(outcome) };
    if (config['allow-test-updates'] && isUpdate(tests)) {
      const title = `Tests were updated in ${quoteSome(paths)}. On the original ones, \`verify\` ${howItFailed(outcome, config)}.`;
      return [{ level: 'warning', title, advice: 'See that the old behaviour was meant to go.', ...details }];
    }
    const subject = failuresIn(outcome) > 0 ? 'The tests pass' : '`verify` passes';
    const title = `${subject} only with the change to ${quoteSome(paths)}. Without it, \`verify\` ${howItFailed(outcome, config)}.`;
    const other = isUpdate(tests) ? ' `allow-test-updates: true` accepts every changed expectation.' : '';
    const advice = `Read the change to the tests.${other}`;
    return [{ level: 'review', title, advice, ...details }];
  },
};

export const loosening: Check = {
  label: 'Configuration and suppressions',
  good: 'not loosened',
  run(observations) {
    const { loosenings, replay: replayed, config } = observations;
    if (loosenings.length === 0) return undefined;
    const { loosenings: needed = [], outcome } = replayed?.needed ?? {};
    const others = loosenings.filter(({ path, loosens }) => loosens && !needed.some((each) => each.path === path));
    const warnings = others.slice(0, MAX_NAMED).map(
      (each): Found => ({
        level: 'warning',
        title: `The work brings ${nameOf(each)}.`,
        advice: 'See that it is needed.',
        ...placeOf(each),
      }),
    );
    const [first] = needed;
    if (!first || !outcome) return warnings;
    const more = needed.length > 1 ? `, or with that in ${plural(needed.length - 1, 'more file')}` : '';
    const review: Found = {
      level: 'review',
      title: `\`verify\` passes only with ${nameOf(first)}${more}. Without it, \`verify\` ${howItFailed(outcome, config)}.`,
      advice: 'Read the change: it may silence a fault that was to be fixed.',
      allow: patternsFor(loosenings, observations),
      diff: diffsOf(needed),
      ...placeOf(first),
      ...excerptOf(outcome),
    };
    return [review, ...warnings];
  },
};

/** A file that is only added updates no test, and neither does a hook into the runner. */
function isUpdate(tests: Edit[]): boolean {
  const addsHook = ({ hunks = [] }: Edit): boolean =>
    hunks.some(({ lines }) => lines.some((line) => RUNNER_HOOK.test(line)));
  return tests.some(({ status }) => status !== 'added') && !tests.some(addsHook);
}

function nameOf({ path, tool, suppressions = [] }: Loosening): string {
  if (tool) return `a change to ${quote(path)}, which configures ${tool}`;
  const count = suppressions.length === 1 ? 'a suppression' : plural(suppressions.length, 'suppression');
  return `${count} in ${quote(path)} (${quoteSome(
    suppressions.map(({ text }) => text),
    1,
  )})`;
}

function placeOf({ path, suppressions }: Loosening): Pick<Found, 'path' | 'line'> {
  return { path, line: suppressions?.[0]?.line };
}

function diffsOf(edits: Edit[]): string {
  return edits
    .slice(0, MAX_DIFFS)
    .map((edit) => `# ${edit.path}\n${diffOf(edit)}`)
    .join('\n');
}

/** A line that only follows a rename, in a test's title too, is not lost. */
function losesLine({ lines }: Hunk, renamed: NonNullable<Replay['renamed']>): boolean {
  const added = new Set(lines.filter((line) => line.startsWith('+')).map((line) => line.slice(1)));
  return lines.some((line) => {
    if (!line.startsWith('-')) return false;
    const followed = renamed.reduce((text, { from, to }) => text.replaceAll(from, to), line.slice(1));
    return followed === line.slice(1) || !added.has(followed);
  });
}

function removalWarning({ tests, renamed = [] }: Replay): Found[] {
  const cut = tests.filter(({ hunks }) => hunks?.some((hunk) => losesLine(hunk, renamed)));
  if (cut.length === 0) return [];
  const paths = cut.map(({ path }) => path);
  const title = `Lines were changed or removed in ${quoteSome(paths)}. The original tests still pass.`;
  const advice = 'See that the tests still check what they did.';
  return [{ level: 'warning', title, advice, path: paths[0], diff: diffsOf(cut) }];
}
