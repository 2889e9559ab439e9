import { count, type Runner } from '../runner.ts';

export const goTest: Runner = {
  name: 'go test',
  hint: /=== RUN|PASS|FAIL|SKIP|ok {2}|no test files/,
  rules: [
    [/^=== RUN {3}/, (tally) => tally.note('verbose')],
    [
      /^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/,
      (tally, indent, outcome, test) => {
        // Only subtests are indented; anything else is text that a test logged.
        if (indent !== '' && !test.includes('/')) return;
        tally.note(outcome);
        if (outcome === 'FAIL') tally.name(test);
      },
    ],
    [
      /^FAIL\t(\S+) \[(?:build|setup) failed\]$/,
      (tally, name) => {
        tally.close({ broken: 1 });
        tally.name(name);
      },
    ],
    [/^(?:\? {3}|ok {2})\t\S+\t.*\[no (?:test files|tests to run)\]$/, (tally) => tally.close({})],
    [
      /^(ok {2}|FAIL)\t\S+\t(?:[\d.]+s|\(cached\))/,
      (tally, outcome) => {
        const { verbose, PASS: passed = 0, FAIL: failed = 0, SKIP: skipped = 0 } = tally.notes;
        const ok = outcome !== 'FAIL';
        // Without -v only failing tests are named, so the package is the one unit that both runs can count.
        if (!verbose) tally.close(ok ? { passed: 1 } : { failed: 1 });
        else if (ok || failed > 0) tally.close({ passed, failed, skipped });
        // A test that exits or times out has a start and no outcome.
        else tally.close({ passed, skipped, ...(verbose > passed + skipped ? { failed: 1 } : { broken: 1 }) });
      },
    ],
  ],
};

export const gotestsum: Runner = {
  name: 'gotestsum',
  hint: /DONE |FAIL/,
  wraps: goTest,
  rules: [
    [/^FAIL\t\S+ \[(?:build|setup) failed\]$/, (tally) => tally.note('unbuilt')],
    [
      /^=== .*FAIL: (\S+) (\S*) \(/,
      (tally, name, test) => {
        // A package that fails outside any test is among the failures, but not among the tests.
        if (test === '') tally.note('packages');
        tally.name(`${name} ${test}`.trim());
      },
    ],
    [
      // Its "errors" are lines on stderr, which a harmless linker warning also causes.
      /^DONE (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/,
      (tally, list) => {
        const { packages = 0, unbuilt = 0 } = tally.notes;
        const skipped = count(list, 'skipped');
        const failed = Math.max(0, count(list, 'failure', 'failures') - packages);
        const passed = Math.max(0, count(list, 'test', 'tests') - skipped - failed);
        tally.close({ passed, failed, skipped, broken: packages || unbuilt });
      },
    ],
  ],
};
