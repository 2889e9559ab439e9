import { count, type OutputFormat } from '../output-format.ts';
import type { Tally } from '../tally.ts';

const CARGO_SUMMARY = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/;

const CARGO_START = /^running \d+ tests?$/;

/** Cargo stops at the first test program that fails. Only with --no-fail-fast does it go on, and list them at the end. */
function checkPrograms(tally: Tally): void {
  const { failedPrograms = 0, listedPrograms = 0, failedSummaries = 0 } = tally.sums;
  if (failedPrograms > listedPrograms) tally.stop();
  // A program with its own harness prints no totals.
  if (failedPrograms > failedSummaries) tally.missName();
}

export const cargoTest: OutputFormat = {
  name: 'cargo test',
  hint: /test result|running \d|\(line |FAIL|stdout -| fail|not compile/,
  quoting: { opens: /^---- .+ stdout ----$/, runStarts: CARGO_START, runEnds: CARGO_SUMMARY },
  end: checkPrograms,
  rules: [
    [CARGO_START, (tally) => tally.start()],
    [
      // The `Doc-tests` heading is no guide: it goes to stderr, and may arrive out of step with the results.
      /^test (\S.*? - .*)\(line \d+\)(?: - [a-z ]+)? \.\.\. (\w+)/,
      (tally, test, outcome) => {
        tally.note('doctests');
        if (outcome === 'FAILED') tally.name(`${test}(doctest)`);
      },
    ],
    [/^(?:test )?(\S+)(?: - should panic)? (?:\.\.\.|---) FAILED$/, (tally, test) => tally.name(test)],
    [/^error: (?:doc)?test failed, to rerun pass /, (tally) => tally.sum('failedPrograms')],
    [/^error: (\d+) targets? failed:$/, (tally, number) => tally.sum('listedPrograms', number)],
    [/^error: could not compile `/, (tally) => tally.stop()],
    [
      CARGO_SUMMARY,
      (tally, list) => {
        const passed = count(list, 'passed');
        const failed = count(list, 'failed');
        const skipped = count(list, 'ignored');
        if (failed > 0) tally.sum('failedSummaries');
        tally.close(tally.notes.doctests ? { doctests: passed, broken: failed } : { passed, failed, skipped });
      },
    ],
  ],
};

const NEXTEST_START = /^ {4}Starting \d+ tests? across /;
const NEXTEST_SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (\d+)(\/\d+)? tests? run: (.+)$/;

export const nextest: OutputFormat = {
  name: 'cargo nextest',
  hint: /Summary|Starting|FAIL|SIG|TIMEOUT/,
  // A test's output ends in the totals of `cargo test`. With --no-capture, nothing marks where that output begins.
  quoting: { opens: NEXTEST_START, runStarts: NEXTEST_START, runEnds: NEXTEST_SUMMARY },
  rules: [
    [NEXTEST_START, (tally) => tally.start()],
    [/^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/, (tally, test) => tally.name(test)],
    // Only the last try has a place in the count.
    [/^ +TRY \d+ [A-Z]+(?<!PASS|LEAK) \[ *[\d.]+s\] \([ \d/]+\) (.+)$/, (tally, test) => tally.name(test)],
    [
      NEXTEST_SUMMARY,
      (tally, ran, outOf, list) => {
        if (outOf !== '') tally.stop();
        tally.retried += count(list, 'flaky');
        const passed = count(list, 'passed');
        tally.close({ passed, failed: Math.max(0, Number(ran) - passed), skipped: count(list, 'skipped') });
      },
    ],
  ],
};
