import { all } from '../ecosystems/index.ts';
import type { OutputFormat, OutputReader, Quoting } from '../ecosystems/output-format.ts';
import { Tally } from '../ecosystems/tally.ts';

export const FORMATS = all(({ output }) => output);

/** Most lines match no rule at all, and the others match few formats. One joined pattern finds that out quickly. */
const FILTERS = FORMATS.map((format) => ({ format, anyLine: joinPatterns(linesOf(format)) }));
export const ANY_FORMAT = joinPatterns(FILTERS.map(({ anyLine }) => anyLine));

function linesOf(format: OutputFormat): RegExp[] {
  const lines = format.createReader(new Tally()).rules.map(([line]) => line);
  if (format.quoting) lines.push(format.quoting.opens);
  return lines;
}

function joinPatterns(patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})`);
}

interface ReaderWithTally {
  reader: OutputReader;
  tally: Tally;
}

/** A test runner is printing the output of one of its tests. */
interface OpenQuote {
  format: OutputFormat;
  quoting: Quoting;
  /** Runs that a test has started, and that have not ended yet. */
  innerRuns: number;
}

/** Passes the lines of one package to the readers. What a runner quotes from its tests goes to no other reader. */
export class PackageOutput {
  /** A reader is created at the first line that matches one of its rules. */
  readonly #readers = new Map<OutputFormat, ReaderWithTally>();
  #quote: OpenQuote | undefined;

  get isQuoting(): boolean {
    return this.#quote !== undefined;
  }

  read(line: string): void {
    if (this.#quote) {
      this.#readQuoted(this.#quote, line);
      return;
    }
    if (!ANY_FORMAT.test(line)) return;
    for (const { format, anyLine } of FILTERS) {
      if (!anyLine.test(line)) continue;
      if (format.quoting?.opens.test(line)) this.#quote ??= { format, quoting: format.quoting, innerRuns: 0 };
      this.#applyRules(format, line);
    }
  }

  /** Call this when the output has ended. The results are in the order of `FORMATS`. */
  results(): Map<OutputFormat, Tally> {
    const results = new Map<OutputFormat, Tally>();
    for (const format of FORMATS) {
      const found = this.#readers.get(format);
      if (!found) continue;
      found.reader.end?.();
      results.set(format, found.tally);
    }
    return results;
  }

  #readQuoted(quote: OpenQuote, line: string): void {
    if (quote.quoting.runStarts.test(line)) {
      quote.innerRuns++;
      return;
    }
    const endsRun = quote.quoting.runEnds.test(line);
    if (quote.innerRuns > 0) {
      if (endsRun) quote.innerRuns--;
      return;
    }
    if (endsRun) this.#quote = undefined;
    if (ANY_FORMAT.test(line)) this.#applyRules(quote.format, line);
  }

  #applyRules(format: OutputFormat, line: string): void {
    const { reader, tally } = this.#readerOf(format);
    for (const [pattern, read] of reader.rules) {
      const match = pattern.exec(line);
      if (!match) continue;
      const countsBefore = tally.counts;
      read(...match.slice(1).map((group) => group ?? ''));
      const hasNewTotals = tally.counts !== countsBefore;
      if (format.wraps && hasNewTotals) this.#dropResults(format.wraps, tally);
      return;
    }
  }

  #readerOf(format: OutputFormat): ReaderWithTally {
    const existing = this.#readers.get(format);
    if (existing) return existing;
    const tally = new Tally();
    const created = { reader: format.createReader(tally), tally };
    this.#readers.set(format, created);
    return created;
  }

  /** A wrapper such as gotestsum has printed its totals. They replace those of the runner whose lines it repeated. */
  #dropResults(wrapped: OutputFormat, wrapper: Tally): void {
    const dropped = this.#readerOf(wrapped);
    this.#readers.delete(wrapped);
    dropped.reader.end?.();
    // Failures that the wrapper did not count come from an earlier command. Their names are lost now.
    if (dropped.tally.failing.size > wrapper.failures) wrapper.hasUnnamedFailure = true;
  }
}
