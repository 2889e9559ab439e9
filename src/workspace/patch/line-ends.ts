import type { Attributes } from './attributes.ts';
import { LINK, type Pair, type Side } from './entry.ts';

/** What git does to the line ends of one file. */
export interface LineEnds {
  /** When it reads CRLF as LF. `auto` is for what looks like text. */
  converts: 'never' | 'auto' | 'always';
  writesCrlf: boolean;
}

export function lineEndsOf({ crlf, text = crlf, eol }: Attributes, settings: Map<string, string>): LineEnds {
  const autocrlf = settings.has('core.autocrlf') ? (settings.get('core.autocrlf') ?? 'true').toLowerCase() : 'false';
  const isOff = /^(false|no|off|0|)$/.test(autocrlf);
  if (text === 'unset' || (!text && !eol && isOff)) return { converts: 'never', writesCrlf: false };
  const byDefault = isOff ? settings.get('core.eol') === 'crlf' : autocrlf !== 'input';
  return {
    converts: text === 'auto' || (!text && !eol) ? 'auto' : 'always',
    writesCrlf: eol ? eol === 'crlf' : text !== 'input' && byDefault,
  };
}

/** The file as `git apply` reads it, unless a hunk has a CRLF among its old lines: then it reads the bytes. */
export function normalized(side: Side, { converts }: LineEnds): Side {
  const { mode, content } = side;
  if (mode === LINK || converts === 'never' || !content.includes('\r\n')) return side;
  if (converts === 'auto' && content.includes(0)) return side;
  const text = content.toString('latin1');
  if (converts === 'auto' && /\r(?!\n)/.test(text)) return side;
  return { mode, content: Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1') };
}

/**
 * Where git itself wrote every CRLF and will write them again, the change in LF, as `git diff` shows it. Any other
 * change keeps its bytes, so that a fix of line ends is in the patch.
 */
export function withoutGitsOwnCrlf(pair: Pair, ends: LineEnds): Pair {
  const isAllCrlf = (side?: Side): boolean => !side || !/(?<!\r)\n|\r(?!\n)/.test(side.content.toString('latin1'));
  if (!ends.writesCrlf || !isAllCrlf(pair.before) || !isAllCrlf(pair.after)) return pair;
  const [before, after] = [pair.before, pair.after].map((side) => side && normalized(side, ends));
  return { ...pair, before, after };
}

/** Whether a hunk could have only LF among its old lines, and so make `git apply` convert the CRLF elsewhere. */
export function needsAllLines({ before }: Pair, ends: LineEnds): boolean {
  return Boolean(before && normalized(before, ends) !== before && /(?<!\r)\n/.test(before.content.toString('latin1')));
}
