const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|(.))/gsu;
const LETTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t', '0': '\0', '\n': '' };

/** A string's content, with its escapes read. One that the languages do not share, such as `\d`, stays as written. */
export function unescaped(body: string): string {
  if (!body.includes('\\')) return body;
  return body.replace(ESCAPE, (whole: string, byte?: string, unit?: string, point?: string, char = ''): string => {
    const code = byte ?? unit ?? point;
    if (code) return String.fromCodePoint(Number.parseInt(code, 16));
    return LETTERS[char] ?? ('\\\'"`$'.includes(char) ? char : whole);
  });
}

/** A number in decimal, with no separators and no suffix for its type. */
export function numberValue(text: string): string {
  const plain = text.replaceAll('_', '').toLowerCase();
  const based = /^0(x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64})(?=([iu]\w*|[ln])?$)/.exec(plain);
  if (based) return BigInt(based[0]).toString();
  const digits = /^[\d.]+(e[+-]?\d+)?(?=([iuf]\d+|[iu]size|ul|[ulnfdm])?$)/.exec(plain)?.[0];
  if (digits === undefined) return plain;
  // A long integer would lose its last digits as a float.
  return /^\d+$/.test(digits) ? digits : String(Number(digits));
}
