import type { LiveOutput } from '../model/live-output.ts';
import { withMargin } from '../process/margin.ts';
import { inert } from '../report/terminal.ts';

/** Standard output is kept for the report. The lines of progress around a run already say which run it is. */
export const standardError: LiveOutput = {
  open() {},
  write(lines) {
    process.stderr.write(`${withMargin(lines.map(inert))}\n`);
  },
  close() {},
  backlog: () => process.stderr.writableLength,
};
