import { type Code, gapBefore, isScript, startsLine, textAt } from '../code.ts';

const withoutQuoteEscapes = (body: string): string =>
  body.replace(/\\(.)/gs, (whole: string, char: string) => (char === '"' || char === "'" ? char : whole));

/** Matches an escape, a hole of plain code, or else the start of a hole, which it captures. */
const TEMPLATE_PART = /\\.|\$\{[^{}`\\/]*\}|(\$\{)/gs;
const F_STRING_PART = /\{\{|\{[^{}\\:]*[^{}\\:= ]\}|(\{)/g;

/** The text with one kind of quotes in the code of its holes, if all that code is plain. */
function withOneQuoteInHoles(text: string, parts: RegExp): string {
  if ([...text.matchAll(parts)].some((part) => part[1])) return text;
  return text.replace(parts, (part) =>
    part.replace(/'[^']*'|"[^"]*"/g, (string) => JSON.stringify(string.slice(1, -1))),
  );
}

/** The docstring of a module or of a test. That of another function may be what the test is about. */
function describesTest(code: Code, at: number): boolean {
  if (!startsLine(code, at) || !startsLine(code, at + 1) || textAt(code, at).includes('>>>')) return false;
  if (at === 0) return true;
  let first = at - 1;
  while (!startsLine(code, first)) first -= 1;
  const header = code.tokens.slice(first, at).map((token) => token.text);
  return /^((async )?def (test|setUp|tearDown)|class .*Test)/.test(header.join(' '));
}

function pythonString(code: Code, at: number, text: string): string {
  const [opener = '', letters = '', quotes = ''] = /^(\w*)("""|'''|"|')/.exec(text) ?? [];
  const prefix = [...letters.toLowerCase().replace('u', '')].sort().join('');
  const written = text.slice(opener.length, -quotes.length);
  const body = prefix.includes('f') ? withOneQuoteInHoles(written, F_STRING_PART) : written;
  if (!prefix.includes('f') && describesTest(code, at)) return `"${body.trim().split(/\s+/).join(' ')}`;
  return `${prefix}"${prefix.includes('r') ? body : withoutQuoteEscapes(body)}`;
}

function scriptString(code: Code, at: number, text: string): string {
  const previous = textAt(code, at - 1);
  const isElementText = !/^["'`/]/.test(text) || (/^[>}]$/.test(previous) && /^[<{]$/.test(textAt(code, at + 1)));
  if (isElementText) {
    const spaces = [at, at + 1].map((each) => (gapBefore(code, each).includes('\n') ? '' : gapBefore(code, each)));
    const lines = text.split('\n').map((line) => line.trim());
    return `>${spaces.join(lines.join(' '))}`;
  }
  if (text.startsWith('/')) return text;
  if (text.startsWith('`')) return withOneQuoteInHoles(text, TEMPLATE_PART);
  const body = withoutQuoteEscapes(text.slice(1, -1));
  const isKey = /^[{,]$/.test(previous) && textAt(code, at + 1) === ':' && /^[A-Za-z_$][\w$]*$/.test(body);
  return isKey ? body : `"${body}`;
}

/** A token, spelled the same however a formatter may write it. `1` and `1.0` stay apart where their types do. */
export function spellingOf(code: Code, at: number): string {
  const { language } = code;
  const kind = code.tokens[at]?.kind;
  const text = textAt(code, at).replaceAll('\r\n', '\n');
  if (kind === 'number') {
    const isFraction = /^\d*\.\d*$/.test(text);
    if (isFraction && isScript(language)) return String(Number(text));
    return isFraction && language === 'python' ? `${Number(text)} float` : text.toLowerCase();
  }
  if (kind !== 'string') return text;
  if (language === 'python') return pythonString(code, at, text);
  if (isScript(language)) return scriptString(code, at, text);
  // In Ruby and PHP, only these characters make one kind of quotes differ from the other.
  const isPlain = (language === 'ruby' || language === 'php') && /^["'][^\\#$]*$/.test(text);
  return isPlain ? `"${text.slice(1, -1)}` : `string ${text}`;
}
