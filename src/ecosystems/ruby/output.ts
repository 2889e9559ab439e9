import { count, type OutputFormat } from '../output-format.ts';
import { qualified } from '../test-name.ts';

// Totals count only after the line with the time: parallel_tests prints their sum again without one.

export const rspec: OutputFormat = {
  name: 'rspec',
  hint: /Finished in| example|rspec |error/,
  rules: [
    [/^Finished in .* \(files took .* to load\)$/, (tally) => tally.note('finished')],
    [/^An error occurred while loading (\S.*)\.$/, (tally, file) => tally.name(file)],
    [/^rspec '?(\S.*?)(?::\d+|\[[\d:]+\])'? # (.*)$/, (tally, file, test) => tally.name(qualified(file, test))],
    [
      /^(\d+) examples?, (\d+) failures?(?:, (\d+) pending)?(?:, (\d+) errors? occurred outside of examples)?$/,
      (tally, ...numbers) => {
        if (!tally.notes.finished) return;
        const [total = 0, failed = 0, skipped = 0, broken = 0] = numbers.map(Number);
        // One file that does not load keeps all the others from running.
        if (total === 0 && broken > 0) tally.stop();
        tally.close({ passed: Math.max(0, total - failed - skipped), failed, skipped, broken });
      },
    ],
  ],
};

export const minitest: OutputFormat = {
  name: 'minitest',
  hint: /Finished in| assertions|#test_|Skipped|Interrupted|# Running/,
  rules: [
    [/^# Running(?: tests)?:$/, (tally) => tally.start()],
    [/^Finished in [\d.]+s\b/, (tally) => tally.note('finished')],
    [/^ *(?:\d+\) )?Skipped:$/, (tally) => tally.note('skip')],
    [
      // The name of a spec starts with its place in the file.
      /^(\S.*?#test_)(?:\d{4}_)?(.*?)(?: \[[^[]+:\d+\])?:$/,
      (tally, start, rest) => {
        if (!tally.notes.skip) tally.name(start + rest);
        tally.set('skip', 0);
      },
    ],
    [/^Interrupted\. Exiting\.\.\.$/, (tally) => tally.stop()],
    [
      /^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ skips)(?:, \d+ warnings)?$/,
      (tally, total, list) => {
        if (!tally.notes.finished) return;
        const failed = count(list, 'failures', 'errors');
        const skipped = count(list, 'skips');
        tally.close({ passed: Math.max(0, Number(total) - failed - skipped), failed, skipped });
      },
    ],
  ],
};
