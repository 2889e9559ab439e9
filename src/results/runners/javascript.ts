import { count, type Runner } from '../runner.ts';
import type { Tally } from '../tally.ts';
import { isTestPath } from '../test-path.ts';

export const node: Runner = {
  name: 'node --test',
  hint: /ok \d|[✔✖ℹ]|# [pfcstd]|test at /,
  rules: [
    [/^(?:ok \d+ -|✔) (.+?)(?: \([\d.]+ms\))?$/, (tally, name) => noteFile(tally, 'passedFiles', name)],
    [
      /^( *)not ok \d+ - (.+)$/,
      (tally, indent, name) => {
        if (/ # (?:TODO|SKIP)\b/.test(name)) return;
        if (indent === '') noteFile(tally, 'failedFiles', name);
        tally.name(name);
      },
    ],
    // The spec reporter lists the failures again after its totals, each under such a line.
    [/^test at .+:\d+$/, (tally) => tally.note('recap')],
    [
      /^✖ (.+?)(?: \([\d.]+ms\))?(?:$|( # ))/,
      (tally, name, todo) => {
        if (!tally.notes.recap) noteFile(tally, 'failedFiles', name);
        else if (todo === '') tally.name(name);
        tally.notes.recap = 0;
      },
    ],
    [
      /^[#ℹ] (pass|fail|cancelled|skipped|todo) (\d+)$/,
      (tally, outcome, number) => Object.assign(tally.notes, { [outcome]: Number(number) }),
    ],
    [
      /^[#ℹ] duration_ms [\d.]+$/,
      (tally) => {
        const { pass, fail = 0, cancelled = 0, skipped = 0, todo = 0, passedFiles = 0, failedFiles = 0 } = tally.notes;
        if (pass === undefined) return;
        const broken = Math.min(failedFiles, fail + cancelled);
        const passed = Math.max(0, pass - passedFiles);
        tally.close({ passed, failed: fail + cancelled - broken, skipped: skipped + todo, broken });
      },
    ],
  ],
};

function noteFile(tally: Tally, key: string, name: string): void {
  if (isTestPath(name)) tally.note(key);
}

export const vitest: Runner = {
  name: 'vitest',
  hint: /Tests|Failed Suites|FAIL/,
  rules: [
    [/^⎯+ Failed Suites (\d+) ⎯+$/, (tally, suites) => Object.assign(tally.notes, { broken: Number(suites) })],
    [/^ FAIL {2}(.+?)(?: \[ [^[]+ \])?$/, (tally, test) => tally.name(test)],
    [
      /^ {6}Tests {2}(no tests|[a-z\d |]*\(\d+\))$/,
      (tally, list) =>
        tally.close({
          passed: count(list, 'passed'),
          failed: count(list, 'failed'),
          skipped: count(list, 'skipped', 'todo', 'expected fail'),
          broken: tally.notes.broken ?? 0,
        }),
    ],
  ],
};

export const jest: Runner = {
  name: 'jest',
  hint: /Tests|●|Summary/,
  rules: [
    [/^Summary of all failing tests$/, (tally) => tally.note('recap')],
    [/^ {2}● Test suite failed to run$/, (tally) => tally.note(tally.notes.recap ? 'repeats' : 'broken')],
    [/^ {2}● (?!Console$)(.+)$/, (tally, test) => tally.name(test)],
    [
      /^Tests: {7}((?:\d+ [a-z]+, )*\d+ total)$/,
      (tally, list) =>
        tally.close({
          passed: count(list, 'passed'),
          failed: count(list, 'failed'),
          skipped: count(list, 'skipped', 'todo'),
          broken: tally.notes.broken ?? 0,
        }),
    ],
  ],
};

export const mocha: Runner = {
  name: 'mocha',
  hint: / passing| pending| failing|" hook| \d+\) |✔|Uncaught error/,
  rules: [
    [
      /^ {2}(\d+) passing \(\d+[a-z]+\)$/,
      (tally, passed) => tally.close({ passed: Math.max(0, Number(passed) - (tally.notes.repeats ?? 0)) }),
    ],
    [/^ {2}(\d+) pending$/, (tally, skipped) => tally.counts && tally.add({ skipped: Number(skipped) })],
    [
      /^ {2}(\d+) failing$/,
      (tally, failed) => {
        if (!tally.counts) return;
        tally.add({ failed: Number(failed) });
        tally.notes.failures = Number(failed);
      },
    ],
    [
      // A failed hook or a stray error is counted as a test. Only the details after the totals tell them apart.
      /^ +(?:\d+\) )?(?:"(?:before|after) \w+" hook.*:$|Uncaught error outside test suite:$)/,
      (tally) => {
        const { failures = 0, hooks = 0 } = tally.notes;
        if (hooks >= failures) return;
        tally.note('hooks');
        tally.add({ failed: -1, broken: 1 });
      },
    ],
    [
      /^ {2,}✔ (.+?)(?: \(\d+ms\))?$/,
      (tally, test) => {
        tally.last = test;
      },
    ],
    [
      /^ {2,}\d+\) (.+)$/,
      (tally, test) => {
        // A test that throws or calls `done` after it has passed is counted on both sides.
        if (test === tally.last) tally.note('repeats');
        tally.last = '';
        // After the totals, a numbered line has the outermost suite and not the test.
        if (tally.notes.failures === undefined) tally.name(test);
      },
    ],
  ],
};
