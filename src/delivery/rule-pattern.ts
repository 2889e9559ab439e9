/** What a ruleset asks of a text, such as a commit's message. */
export interface RulePattern {
  operator: string;
  pattern: string;
  negate: boolean;
}

/** Flags at the start of a pattern, as in `(?i)^fix`. GitHub uses RE2, which writes them so. */
const LEADING_FLAGS = /^\(\?([ims]+)\)/;

/** A pattern that cannot be read here counts as met. GitHub then decides, when the commit is pushed. */
export function fitsPattern(text: string, rule: RulePattern): boolean {
  const isMatch = matches(text, rule);
  return isMatch === undefined || isMatch !== rule.negate;
}

function matches(text: string, { operator, pattern }: RulePattern): boolean | undefined {
  if (operator === 'starts_with') return text.startsWith(pattern);
  if (operator === 'ends_with') return text.endsWith(pattern);
  if (operator === 'contains') return text.includes(pattern);
  if (operator !== 'regex') return undefined;
  const [written = '', flags = ''] = LEADING_FLAGS.exec(pattern) ?? [];
  const source = pattern.slice(written.length).replaceAll('\\A', '(?<![^])').replaceAll('\\z', '(?![^])');
  // JavaScript would read RE2's `[[:alpha:]]` and `\pL` as something else.
  if (/\[:\^?\w+:\]|\\[pPQ]/.test(source)) return undefined;
  try {
    return new RegExp(source, flags).test(text);
  } catch {
    return undefined;
  }
}
