import type { Attributes } from './attributes.ts';
import { LINK, type Pair, type PatchSide } from './entry.ts';

/** What git does to the line ends of one file. */
export interface LineEnds {
  /** When it reads CRLF as LF. `auto` is for what looks like text. */
  converts: 'never' | 'auto' | 'always';
  writesCrlf: boolean;
}

const LONE_LF = /(?<!\r)\n/;
const LONE_CR = /\r(?!\n)/;
const FALSE_IN_GIT = /^(false|no|off|0|)$/;

/** `crlf` is the old name of the attribute `text`. */
export function lineEndsOf({ crlf, text = crlf, eol }: Attributes, settings: Map<string, string>): LineEnds {
  const autocrlf = autocrlfIn(settings);
  const isAutocrlfOff = FALSE_IN_GIT.test(autocrlf);
  const hasNoAttribute = !text && !eol;
  const isNeverConverted = text === 'unset' || (hasNoAttribute && isAutocrlfOff);
  if (isNeverConverted) return { converts: 'never', writesCrlf: false };

  const converts = text === 'auto' || hasNoAttribute ? 'auto' : 'always';
  if (eol) return { converts, writesCrlf: eol === 'crlf' };
  if (text === 'input') return { converts, writesCrlf: false };
  if (isAutocrlfOff) return { converts, writesCrlf: settings.get('core.eol') === 'crlf' };
  return { converts, writesCrlf: autocrlf !== 'input' };
}

function autocrlfIn(settings: Map<string, string>): string {
  if (!settings.has('core.autocrlf')) return 'false';
  // A setting without a value is on.
  return (settings.get('core.autocrlf') ?? 'true').toLowerCase();
}

/** The file as `git apply` reads it, unless a hunk has a CRLF among its old lines: then it reads the bytes. */
export function normalized(side: PatchSide, { converts }: LineEnds): PatchSide {
  const { mode, content } = side;
  if (mode === LINK) return side;
  if (converts === 'never') return side;
  if (!content.includes('\r\n')) return side;
  // With `auto`, git leaves a file alone that has a NUL or a lone CR.
  if (converts === 'auto' && content.includes(0)) return side;
  const text = content.toString('latin1');
  if (converts === 'auto' && LONE_CR.test(text)) return side;
  return { mode, content: Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1') };
}

/**
 * Where git itself wrote every CRLF and will write them again, the change in LF, as `git diff` shows it. Any other
 * change keeps its bytes, so that a fix of line ends is in the patch.
 */
export function withoutGitsOwnCrlf(pair: Pair, ends: LineEnds): Pair {
  if (!ends.writesCrlf) return pair;
  const { before, after } = pair;
  if (!isAllCrlf(before) || !isAllCrlf(after)) return pair;
  return { ...pair, before: before && normalized(before, ends), after: after && normalized(after, ends) };
}

function isAllCrlf(side: PatchSide | undefined): boolean {
  if (!side) return true;
  const text = side.content.toString('latin1');
  return !LONE_LF.test(text) && !LONE_CR.test(text);
}

/** Whether a hunk could have only LF among its old lines, and so make `git apply` convert the CRLF elsewhere. */
export function needsAllLines({ before }: Pair, ends: LineEnds): boolean {
  if (!before) return false;
  const isConverted = normalized(before, ends) !== before;
  return isConverted && LONE_LF.test(before.content.toString('latin1'));
}
