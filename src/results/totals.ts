import { stripVTControlCharacters } from 'node:util';
import type { OutputFormat } from '../ecosystems/output-format.ts';
import { Tally } from '../ecosystems/tally.ts';
import type { Totals } from '../model/totals.ts';
import { ANY_FORMAT, FORMATS, PackageOutput } from './package-output.ts';
import { readingsOf } from './prefixes.ts';
import { stopsAtFirstFailure } from './signs.ts';

/** How a task runner or `set -x` shows the command that it starts: `> mocha --bail`. */
const ECHOED_COMMAND = /^(?:[>+]|(?:\S+ \S+)?\$) /;
const ECHOED_COMMAND_HINT = /[>+$] /;
const HINTS = [ECHOED_COMMAND_HINT, ...FORMATS.map(({ hint }) => hint)].flatMap(({ source }) => source.split('|'));
/** Finds the next line that may matter, so that a block is never split into lines. */
const ANY_HINT = new RegExp([...new Set(HINTS)].join('|'), 'g');
const MAX_LINE = 1000;
const MAX_PREFIXES = 1000;

/** Finds the totals that well-known test runners print, in output of any size. */
export class TotalsReader {
  /** Packages that run at the same time mix their lines. The prefix of a line tells them apart. */
  readonly #packages = new Map<string, PackageOutput>();
  /** Whether a command has a flag such as `--bail`. Some runners then stop at a failure without saying so. */
  #hasStopFlag: boolean;

  /** `command` is the script that prints the output. */
  constructor(command = '') {
    this.#hasStopFlag = stopsAtFirstFailure(command);
  }

  /** Takes a block of whole lines. */
  push(text: string): void {
    ANY_HINT.lastIndex = 0;
    while (ANY_HINT.test(text)) {
      const start = text.lastIndexOf('\n', ANY_HINT.lastIndex - 1) + 1;
      const newline = text.indexOf('\n', ANY_HINT.lastIndex);
      const end = newline === -1 ? text.length : newline;
      this.#read(visiblePart(text.slice(start, end)));
      ANY_HINT.lastIndex = end;
    }
  }

  /** Call this when the output has ended. Returns undefined if no runner printed totals. */
  result(): Totals | undefined {
    const sum = new Tally();
    const runners = new Set<string>();
    const failedScripts = new Map<OutputFormat, number>();
    for (const [prefix, output] of this.#packages) {
      for (const [format, tally] of output.results()) {
        if (tally.counts) runners.add(format.name);
        sum.include(tally, prefix);
        failedScripts.set(format, (failedScripts.get(format) ?? 0) + tally.failedScripts);
      }
    }
    if (!sum.counts) return undefined;

    // A package's script can fail before its test runner prints anything. One task runner may start another and report
    // the same scripts, so the highest number is used, and not the sum.
    const hasFailureWithoutTotals = Math.max(...failedScripts.values()) > sum.failedRuns;
    const hasStoppedSilently = this.#hasStopFlag && sum.failedRuns > 0;
    const totals: Totals = {
      runners: [...runners],
      ...sum.counts,
      failing: [...sum.failing],
      allNamed: !sum.hasUnnamedFailure && !hasFailureWithoutTotals,
      stoppedEarly: sum.stoppedEarly || hasStoppedSilently,
      retried: sum.retried,
    };
    if (sum.countsPackages) totals.countsPackages = true;
    if (sum.countedOnFailure > 0) totals.countedOnFailure = sum.countedOnFailure;
    return totals;
  }

  #read(line: string): void {
    for (const { prefix, text } of readingsOf(line)) {
      this.#hasStopFlag ||= ECHOED_COMMAND.test(text) && stopsAtFirstFailure(text);
      const output = this.#outputOf(prefix, text);
      if (!output) continue;
      output.read(text);
      // A line that a test printed holds no totals, even after something that looks like a prefix.
      if (output.isQuoting) return;
    }
  }

  /** A prefix becomes a package at its first line that some reader knows. */
  #outputOf(prefix: string, text: string): PackageOutput | undefined {
    const existing = this.#packages.get(prefix);
    if (existing) return existing;
    if (this.#packages.size >= MAX_PREFIXES) return undefined;
    if (!ANY_FORMAT.test(text)) return undefined;
    const created = new PackageOutput();
    this.#packages.set(prefix, created);
    return created;
  }
}

/** The start of what a terminal would show of a line. A carriage return starts the line again. */
function visiblePart(line: string): string {
  const whole = line.trimEnd();
  // Most lines have no carriage return and no colour, and `includes` finds that out much faster.
  const start = whole.includes('\r') ? whole.lastIndexOf('\r') + 1 : 0;
  const shown = whole.slice(start, start + MAX_LINE);
  const withoutColour = shown.includes('\x1b') ? stripVTControlCharacters(shown) : shown;
  return withoutColour.trimEnd();
}
