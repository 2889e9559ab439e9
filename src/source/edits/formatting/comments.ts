import { squeeze } from '../../../text/text.ts';
import type { Code } from '../code.ts';

/** Signs that a program reads a comment: `@tag`, `tool:setting`, a shebang, a doctest, an expected message. */
const DIRECTIVE = [
  /^(#!|\/\/[/!~]|__END__)|@\w|>>>|```|=>|\\u|coding[:=]/,
  /^[\s/*#]*(?!(todo|note|fixme|see|https?):)([\w.-]+\s?[:=]|[+$^]|-\*-|(want|line|export|globals?|error|noqa|nosec|nolint)\b)/i,
  /\b(eslint|prettier|biome|istanbul|[cv]8|pragma|noqa)\b/,
];

/** Adds the comments that count to the marks before the tokens that follow them. */
export function addComments(code: Code, marks: string[]): void {
  let next = 0;
  let outputBefore = -1;
  for (const { text, start } of code.comments) {
    while ((code.tokens[next]?.start ?? Number.POSITIVE_INFINITY) < start) next += 1;
    // The comments that end a Go example are its expected output, and Rust runs what is in doc comments.
    if (code.language === 'go' && /^\/[/*]\s*(unordered )?output:/i.test(text)) outputBefore = next;
    const isExact = outputBefore === next || (code.language === 'rust' && /^\/(\/[/!]|\*[*!])/.test(text));
    if (isExact) marks[next] += `\0${text.trimEnd()}`;
    else if (DIRECTIVE.some((sign) => sign.test(text))) marks[next] += `\0${squeeze(text.replace(/^(\/\/|#)/, ''))}`;
    if (/@ts-(ignore|expect-error)/.test(text)) markLineEnd(code, marks, next);
  }
}

/** Such a comment covers one line, so what stands on that line counts. */
function markLineEnd(code: Code, marks: string[], first: number): void {
  let last = first;
  while (code.tokens[last + 1] && code.tokens[last + 1]?.line === code.tokens[first]?.line) last += 1;
  marks[Math.min(last + 1, code.tokens.length)] += '\0covered';
}
