import type { OutputFormat } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { qualified } from '../test-name.ts';

function close(tally: Tally, total: string): void {
  const { tests = 0, hooks = 0, pass, fail = tests + hooks, skip = 0, todo = 0, error = 0 } = tally.notes;
  // After --bail there are no counts but the total.
  if (pass === undefined && fail === 0) return;
  // A file that does not load is both a failure and an error. An error between tests is only an error.
  const failed = Math.max(Math.min(tests, fail), fail - hooks - error);
  const passed = pass ?? Math.max(0, Number(total) - fail);
  for (const name of tally.pending) tally.name(name);
  tally.close({ passed, failed, skipped: skip + todo, broken: hooks + error });
}

export const bun: OutputFormat = {
  name: 'bun test',
  hint: /bun test|[jt]sx?:(?!\d)|\(fail|✗|attempt |# | pass| fail| skip| todo|error|Ran |Bail/,
  rules: [
    [
      /^bun test v\d/,
      (tally) => {
        tally.forget();
        tally.start();
      },
    ],
    [/^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/, (tally, file) => tally.remember(file)],
    [/^\d+ tests failed:$/, (tally) => tally.note('recap')],
    [
      /^(?:\(fail\)|✗) (.+?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/,
      (tally, test) => {
        if (tally.notes.recap) return;
        tally.note(test.endsWith('(unnamed)') ? 'hooks' : 'tests');
        tally.hold(qualified(tally.last, test));
      },
    ],
    [/^(?:\(pass\)|✓) .* \(attempt \d+\)/, (tally) => tally.retried++],
    [/^# Unhandled error between tests$/, (tally) => tally.hold(tally.last)],
    [/^ +(\d+) (pass|fail|skip|todo|error)s?$/, (tally, number, outcome) => tally.set(outcome, number)],
    [/^Ran (\d+) tests? across \d+ files?\./, close],
    [/^Bailed out after \d+ failures?$/, (tally) => tally.stop()],
  ],
};
