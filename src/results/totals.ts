import { stripVTControlCharacters } from 'node:util';
import type { Totals } from '../model/totals.ts';
import { FORMATS } from './formats/index.ts';
import { PackageOutput } from './package-output.ts';
import { SCRIPT_HINTS, ScriptLog } from './script-log.ts';
import { Tally } from './tally.ts';

const HINTS = [...SCRIPT_HINTS, ...FORMATS.map(({ hint }) => hint)].flatMap(({ source }) => source.split('|'));
const HINT = new RegExp([...new Set(HINTS)].join('|'), 'g');
/** Turborepo's `pkg:test: ` and pnpm's `packages/a test: `. Other scripts' names would also match log lines. */
const PREFIX = /^[\w@/.-]+[: ]test(?:[:-][\w:-]*)?: /;
const MAX_LINE = 1000;
const MAX_PREFIXES = 1000;

/** Finds the totals that well-known test runners print, in output of any size. */
export class TotalsReader {
  /** By prefix, since the lines of packages that run side by side are interleaved. */
  readonly #packages = new Map<string, PackageOutput>();
  readonly #scripts: ScriptLog;

  /** `command` is the script that prints the output. Some test runners stop at a failure without saying so. */
  constructor(command = '') {
    this.#scripts = new ScriptLog(command);
  }

  /** Takes a block of whole lines. */
  push(text: string): void {
    HINT.lastIndex = 0;
    while (HINT.test(text)) {
      const start = text.lastIndexOf('\n', HINT.lastIndex - 1) + 1;
      const newline = text.indexOf('\n', HINT.lastIndex);
      const end = newline === -1 ? text.length : newline;
      this.#read(visible(text.slice(start, end)));
      HINT.lastIndex = end;
    }
  }

  /** To be called when the output has ended. Undefined when no runner's totals were seen. */
  result(): Totals | undefined {
    const sum = new Tally();
    const runners = new Set<string>();
    for (const [prefix, { tallies }] of this.#packages) {
      for (const [format, tally] of tallies) {
        format.end?.(tally);
        if (tally.counts) runners.add(format.name);
        sum.include(tally, prefix);
      }
    }
    if (!sum.counts) return undefined;
    const scripts = this.#scripts;
    return {
      runners: [...runners],
      ...sum.counts,
      failing: [...sum.failing],
      // A package's script can fail before its test runner prints anything.
      allNamed: !sum.hasUnnamed && scripts.failedScripts <= sum.failedRuns,
      stoppedEarly: sum.stoppedEarly || scripts.stoppedEarly || (scripts.hasStopFlag && sum.failedRuns > 0),
      retried: sum.retried,
    };
  }

  #read(line: string): void {
    const prefix = PREFIX.exec(line)?.[0] ?? '';
    if (!this.#packages.has(prefix) && (prefix === '' || this.#packages.size < MAX_PREFIXES)) {
      this.#packages.set(prefix, new PackageOutput());
    }
    const text = line.slice(prefix.length);
    this.#scripts.read(text);
    this.#packages.get(prefix)?.read(text);
  }
}

/** The start of what a terminal would show: a carriage return begins the line again. */
function visible(line: string): string {
  const whole = line.trimEnd();
  // `includes` is much the faster, and most lines have neither character.
  const start = whole.includes('\r') ? whole.lastIndexOf('\r') + 1 : 0;
  const shown = whole.slice(start, start + MAX_LINE);
  return (shown.includes('\x1b') ? stripVTControlCharacters(shown) : shown).trimEnd();
}
