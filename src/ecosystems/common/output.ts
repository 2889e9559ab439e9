import { count, type OutputFormat } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified } from '../test-name.ts';

const DIRECTIVE = /(?<!\\)# ?(?:skip|todo)/i;
/** A comment, or the duration that bats adds. */
const AFTER_NAME = /(?:^| )# .*| in \d+ms$/;
/** Failures that tape and bats add to those of the tests. */
const NO_TEST = /^(?:plan != count|test exited without ending|\.end\(\) already called|(?:setup|teardown)_\w+ failed)/;

/**
 * TAP has no totals, so a run is summed up when the next one starts or the output ends.
 * A log may have a stray `ok 1` or `1..3`: it takes two kinds of line to make a run.
 */
function endRun(tally: Tally): void {
  const { version, plan, points = 0, bailed } = tally.notes;
  const { passed, failed, skipped, broken, names } = tally.tree.take();
  const signs = [version, plan !== undefined, passed + failed + skipped + broken > 0, bailed];
  if (signs.filter(Boolean).length >= 2) {
    if (bailed || plan === undefined || points < plan) tally.stop();
    for (const name of names) tally.nameOnce(name);
    tally.add({ passed, failed, skipped, broken });
  }
  tally.forget();
}

function readPlan(tally: Tally, indent: string, number: string): void {
  const { version, plan, points = 0, bailed } = tally.notes;
  if (isInYaml(tally, indent)) return;
  if (indent !== '') return void tally.tree.open(indent.length);
  const belongs = plan === undefined && !bailed && (version || (points > 0 && points === Number(number)));
  if (!belongs) endRun(tally);
  tally.set('plan', number);
}

function readPoint(tally: Tally, indent: string, not: string, number: string, dash: string, text: string): void {
  if (isInYaml(tally, indent)) return;
  if (number === '1' && (isComplete(tally) || (indent === '' && tally.notes.points))) endRun(tally);
  const { version, plan, points = 0 } = tally.notes;
  const announced = version || plan !== undefined;
  if (isComplete(tally) && Number(number) !== points + 1) return;
  if (!announced && (number === '' || (indent === '' && Number(number) !== points + 1))) return;

  if (indent === '') tally.note('points');
  const failure = NO_TEST.test(text) ? 'broken' : 'failed';
  // tape's results are assertions, with no dash, under a comment that names their test.
  const name = qualified(version && !dash ? tally.last : '', text.replace(AFTER_NAME, ''));
  tally.tree.add(indent.length, name, DIRECTIVE.test(text) ? 'skipped' : not ? failure : 'passed');
}

function isComplete({ notes: { plan, points = 0, bailed } }: Tally): boolean {
  return bailed !== undefined || (plan !== undefined && points >= plan);
}

/** The details of a result may quote anything. They end with `...`, or with a line that is indented less. */
function isInYaml(tally: Tally, indent: string): boolean {
  if (indent.length < (tally.notes.yaml ?? 0)) tally.set('yaml', 0);
  return Boolean(tally.notes.yaml);
}

function readYamlMark(tally: Tally, indent: string, mark: string): void {
  if (mark === '---' && !isInYaml(tally, indent)) tally.set('yaml', indent.length);
  else if (mark === '...' && indent.length === tally.notes.yaml) tally.set('yaml', 0);
}

/** node-tap ends with its totals and its time under any reporter, and may draw both twice. */
function readNodeTapTime(tally: Tally, time: string): void {
  const pairs = /^\{ (total: .*) \}$/.exec(tally.last)?.[1];
  if (!pairs || tally.notes.version || tally.sums.lastTime === Number(time)) return;
  tally.sums.lastTime = Number(time);
  const list = pairs.replace(/(\w+): (\d+)/g, '$2 $1');
  tally.close({ passed: count(list, 'pass'), failed: count(list, 'fail'), skipped: count(list, 'skip', 'todo') });
}

export const tap: OutputFormat = {
  name: 'TAP',
  hint: /TAP version|ok\b|1\.\.|Bail|# | {2}---| \.\./,
  end: endRun,
  rules: [
    [
      /^TAP version 1[2-4]$/i,
      (tally) => {
        endRun(tally);
        tally.note('version');
      },
    ],
    [/^( *)1\.\.(\d{1,9})(?: +#.*)?$/, readPlan],
    [/^( *)(not )?ok(?: (\d+))?( -)?(?: (?! \t|\| \d|\.\.\. )(.*))?$/, readPoint],
    [/^( +)(---|\.\.\.)$/, readYamlMark],
    [/^( *)Bail out!/, (tally, indent) => isInYaml(tally, indent) || tally.note('bailed')],
    // This was the output of `node --test`, which has totals of its own.
    [/^# duration_ms [\d.]+$/, (tally) => tally.forget()],
    [/^# time=([\d.]+)ms$/, readNodeTapTime],
    [/^# (.+)$/, (tally, comment) => tally.remember(comment)],
  ],
};

export const prove: OutputFormat = {
  name: 'prove',
  hint: /Wstat: |Files=|Bail|Parse errors|ok\b| \.\./,
  wraps: tap,
  rules: [
    [/^(?:\[[\d:]+\] )?(?:\S+|\S.*\.t) \.{2,}$/, (tally) => tally.note('files')],
    // Only -v shows which tests were skipped.
    [/^(?:not )?ok \d.*# (?:skip|SKIP|TODO)/, (tally) => tally.notes.files && tally.note('skipped')],
    [
      /^(\S.*?) +\(Wstat: (\d+).* Tests: \d+ Failed: (\d+)\)$/,
      (tally, file, status, failed) => {
        if (status === '0' && failed === '0') return;
        if (failed === '0') tally.note('broken');
        // Within a file, failures have only numbers.
        else tally.missName();
        tally.set('failed', (tally.notes.failed ?? 0) + Number(failed));
        tally.name(file);
      },
    ],
    [/^(?:Bailout called\. | {2}Parse errors: )/, (tally) => tally.stop()],
    [
      /^Files=\d+, Tests=(\d+), +\d+ wallclock secs/,
      (tally, total) => {
        const { failed = 0, skipped = 0, broken = 0 } = tally.notes;
        tally.close({ passed: Math.max(0, Number(total) - failed - skipped), failed, skipped, broken });
      },
    ],
  ],
};
