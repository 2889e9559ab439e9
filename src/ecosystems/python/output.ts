import { count, type OutputFormat } from '../output-format.ts';
import type { Tally } from '../tally.ts';

/** Each row of a table is a failure of its own. An object's address differs from run to run. */
function nameRow(tally: Tally, test: string, row: string): void {
  if (row === '') tally.name(test);
  else tally.nameOnce(test + row.replace(/ at 0x[\da-f]+/g, ''));
}

export const unittest: OutputFormat = {
  name: 'unittest',
  hint: /Ran |OK|FAIL|ERROR|NO TESTS/,
  rules: [
    [
      // A module that does not import is counted as a test; a failed class or module fixture is not.
      /^ERROR: (\S.*?) \(unittest\.loader\._FailedTest\b/,
      (tally, module) => {
        tally.note('unloaded');
        tally.name(module);
      },
    ],
    [
      // A module is named after its folders, which may hold any character: `test_a (my tests.test_b.Case)`.
      /^(?:FAIL|ERROR): ([^\s(]+ \((?:[\w.]+|.*?\.[^\s\d.()][^\s.()]*)\))( .*)?/,
      (tally, test, row) => {
        if (/^(?:setUp|tearDown)(?:Class|Module) /.test(test)) tally.note('fixtures');
        // Each failed subTest is counted as a failure.
        else if (test === tally.last) tally.note('repeats');
        tally.last = test;
        nameRow(tally, test, row);
      },
    ],
    [/^Ran (\d+) tests? in [\d.]+s$/, (tally, total) => tally.set('total', total)],
    [
      /^(?:OK|FAILED|NO TESTS RAN)(?: \(([a-z\d=, ]+)\))?$/,
      (tally, details) => {
        const { total, unloaded = 0, fixtures = 0, repeats = 0 } = tally.notes;
        if (total === undefined) return;
        const list = details.replace(/\b([a-z]+(?: [a-z]+)?)=(\d+)/g, '$2 $1');
        const skipped = count(list, 'skipped', 'expected failures');
        const broken = unloaded + fixtures;
        const failures = Math.max(0, count(list, 'failures', 'errors', 'unexpected successes') - broken - repeats);
        const ran = Math.max(total - skipped - unloaded, Math.sign(failures));
        const failed = Math.min(failures, ran);
        tally.close({ passed: ran - failed, failed, skipped, broken });
      },
    ],
  ],
};

const PYTEST_START = /^=+ test session starts =+$/;
const PYTEST_SUMMARY =
  /^(?:=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
const PYTEST_OUTCOMES =
  /^(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:,|$))/;

/** A path may hold spaces. It ends at its extension, where ` - ` starts the message. */
const PYTEST_FILE = String.raw`[^\s:](?:(?!\.\w+ - )[^:])*?\.\w+`;
/** After the values of a subtest, a path with spaces is told from them by its brackets, which come in pairs. */
const SUBTEST_FILE = String.raw`(?:[^\s:]+|[^\s:([](?:[^:()[\]]|\([^:()]*\)|\[[^:[\]]*\])*)`;

export const pytest: OutputFormat = {
  name: 'pytest',
  hint: /passed|failed|skipped|deselected|warning|error|no tests ran|FAIL|ERROR|Captured |session starts|summary info|[)\]] _|!!! |xdist: |R\./,
  quoting: {
    opens: /^-+ Captured std(?:out|err) \w+ -+$/,
    runStarts: PYTEST_START,
    runEnds: PYTEST_SUMMARY,
  },
  rules: [
    [PYTEST_START, (tally) => tally.start()],
    [/^_+ ERROR at (setup|teardown) of /, (tally, phase) => tally.note(phase)],
    // `--tb=no` leaves out the heading of a failed subtest, and `-rs` its line in the short summary.
    [/^_+ [\w.]+(?:\[[^\]]*\])? [[(].*[)\]] _+$/, (tally) => tally.note('subtestHeadings')],
    [
      new RegExp(String.raw`^SUBFAILED(?=[[(])(?:(.*?[)\]]) (${SUBTEST_FILE}::[^\s[]+(?:\[[^\]]*\])?))?`),
      (tally, row, test) => {
        tally.note('subtestLines');
        if (test === '') return tally.missName();
        tally.hold(test);
        nameRow(tally, test, ` ${row}`);
      },
    ],
    [
      new RegExp(String.raw`^(?:FAILED|ERROR) (${PYTEST_FILE}::[^\s[]+(?:\[.*?(?:\](?= - )|$))?)`),
      (tally, test) => tally.hold(test),
    ],
    [/^=+ short test summary info =+$/, (tally) => tally.note('summary')],
    [
      new RegExp(`^(?:FAILED|ERROR) (${PYTEST_FILE})(?: - |$)`),
      (tally, file) => {
        // Before the summary, `ERROR cannot open data.csv` is a line that a test logged.
        if (tally.notes.summary || !file.includes(' ')) tally.name(file);
      },
    ],
    [/^INTERNALERROR> |^=+ xdist: .*crashed/, (tally) => tally.stop()],
    [/^!+ (?:stopping after \d|\S*(?:Interrupt|Exit)).* !+$/, (tally) => tally.stop()],
    [
      // pytest-rerunfailures counts tries. Only the row of marks shows how many tests they led to a pass.
      /^(?:\S.*\.py )?([.FEsxXR]*R\.[.FEsxXR]*)(?: +\[[ \d%/]+\])?$/,
      (tally, marks) => tally.set('retried', (tally.notes.retried ?? 0) + marks.split('R.').length - 1),
    ],
    [
      PYTEST_SUMMARY,
      (tally, list) => {
        if (!PYTEST_OUTCOMES.test(list)) return;
        const { setup = 0, teardown = 0, subtestHeadings = 0, subtestLines = 0, retried = 0 } = tally.notes;
        const subtests = Math.max(subtestHeadings, subtestLines);
        // A failed teardown or subtest is counted on top of its test, which may itself be counted as passed.
        const failures = Math.max(0, count(list, 'failed') - subtests) + setup;
        const ran = count(list, 'passed') + failures;
        const failed = Math.max(failures, Math.min(ran, tally.pending.size || teardown + Math.sign(subtests)));
        if (count(list, 'rerun') > 0) tally.retried += retried || Number(failed === 0);
        if (subtestHeadings > subtestLines) tally.missName();
        for (const test of tally.pending) tally.name(test);
        tally.close({
          passed: ran - failed,
          failed,
          // A test marked xfail proves nothing either way, and may change sides from run to run.
          skipped: count(list, 'skipped', 'xfailed', 'xpassed'),
          broken: Math.max(0, count(list, 'error', 'errors') - setup - teardown),
        });
      },
    ],
  ],
};
