import { endGroup, info, startGroup } from '@actions/core';
import type { LiveOutput } from '../model/live-output.ts';
import { withMargin } from '../process/margin.ts';
import { inert } from '../report/terminal.ts';

/** The `.go` of `cart.go:3:4: undefined`. */
const FILE_BEFORE_POSITION = /\.[a-z]{1,5}(?=:\d+:\d+: )/gi;

/** Shows each run in a folded group. Every line is harmless by itself, so a killed step leaves nothing switched off. */
export const stepLog: LiveOutput = {
  open: startGroup,
  write(lines) {
    // The problem matcher of actions/setup-go finds a position anywhere in a line, so a margin does not stop it.
    info(withMargin(lines.map(inert)).replace(FILE_BEFORE_POSITION, '$& '));
  },
  close: endGroup,
  backlog: () => process.stdout.writableLength,
};
