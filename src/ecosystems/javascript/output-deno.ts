import type { OutputFormat } from '../output-format.ts';
import { qualified } from '../test-name.ts';

export const deno: OutputFormat = {
  name: 'deno test',
  hint: /=> | passed|uncaught error/,
  rules: [
    [/^(\S.*) => (\S.*):\d+:\d+$/, (tally, test, file) => tally.hold(qualified(file, test))],
    [
      /^(\S.*) \(uncaught error\)$/,
      (tally, file) => {
        if (!tally.pending.has(file)) tally.note('files');
        tally.hold(file);
      },
    ],
    [
      /^(?:ok|FAILED) \| (\d+) passed(?: \((\d+) steps?\))? \| (\d+) failed(?: \((\d+) steps?\))?(?: \| (\d+) ignored(?: \((\d+) steps?\))?)?/,
      (tally, ...counts) => {
        const [passed = 0, failed = 0, skipped = 0] = [0, 2, 4].map(
          (at) => Number(counts[at]) + Number(counts[at + 1]),
        );
        const broken = tally.notes.files ?? 0;
        // A test that fails only through a step is not named, and is no failure of its own.
        const own = counts[3] ? Math.min(failed, tally.pending.size) || failed : failed;
        if (failed > 0) for (const name of tally.pending) tally.name(name);
        tally.close({ passed: passed + failed - own, failed: own - broken, skipped, broken });
      },
    ],
  ],
};
