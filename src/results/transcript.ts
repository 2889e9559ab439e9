import type { Runner } from './runner.ts';
import { RUNNERS } from './runners/index.ts';
import { Tally } from './tally.ts';

const anyOf = (patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));
/** One search for each runner, since most lines match none of its rules. */
const GATES = RUNNERS.map((runner) => ({
  runner,
  gate: anyOf([...runner.rules.map(([line]) => line), ...(runner.quoting ? [runner.quoting.opens] : [])]),
}));

/** Hands the lines of one package's output to the runners, leaving out what a runner quotes from its tests. */
export class Transcript {
  readonly tallies = new Map<Runner, Tally>(RUNNERS.map((runner) => [runner, new Tally()]));
  /** The runner that is reprinting a test's output, and how many runs inside that output are open. */
  #quote: { by: Runner; runs: number } | undefined;

  read(line: string): void {
    const quote = this.#quote;
    if (quote?.by.quoting?.runStarts.test(line)) {
      quote.runs++;
    } else if (quote?.by.quoting?.runEnds.test(line)) {
      if (quote.runs > 0) {
        quote.runs--;
        return;
      }
      this.#quote = undefined;
    }
    if (quote && quote.runs > 0) return;

    for (const { runner, gate } of GATES) {
      if ((quote && quote.by !== runner) || !gate.test(line)) continue;
      if (runner.quoting?.opens.test(line)) this.#quote ??= { by: runner, runs: 0 };
      this.#apply(runner, line);
    }
  }

  #apply(runner: Runner, line: string): void {
    const tally = this.tallies.get(runner) as Tally;
    for (const [pattern, read] of runner.rules) {
      const match = pattern.exec(line);
      if (!match) continue;
      const before = tally.counts;
      read(tally, ...match.slice(1).map((group) => group ?? ''));
      if (runner.wraps && tally.counts !== before) this.tallies.set(runner.wraps, new Tally());
      return;
    }
  }
}
