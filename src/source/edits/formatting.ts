import { type Code, codeOf } from './code.ts';
import { addComments } from './formatting/comments.ts';
import { sortImports } from './formatting/import-order.ts';
import { layoutOf } from './formatting/layout.ts';
import { spellingOf } from './formatting/literals.ts';
import { optionalPunctuation } from './formatting/punctuation.ts';

/** Code in such a place is what a test reads or expects, so every character of it may count. */
const DATA =
  /(^|\/)_*((test[-_]?)?(data|fixtures?|cases|files|resources)|snap(shot)?s?|golden|expected|baselines?|samples?|inputs?|outputs?|corpus)_*\/|(^|\/)tests\/ui\/.*\.rs$|(^|[/._-])(snap|golden|expected|fixture|input|output)\.\w+$/i;
/** Some languages end a line, and so a comment, at these characters. The lexer does not. */
const OTHER_LINE_END = /[\u0085\u2028\u2029\f]|\r(?!\n)/;

/** What is left of code without the choices that a formatter makes. */
function essenceOf(code: Code): string {
  const optional = optionalPunctuation(code);
  const spellings = code.tokens.map((_, at) => (optional.has(at) ? '' : spellingOf(code, at)));
  const marks = layoutOf(code);
  addComments(code, marks);
  sortImports(code, spellings, marks);
  return JSON.stringify(marks.flatMap((mark, at) => [mark, spellings[at]]).filter(Boolean));
}

/** Whether two versions of a file differ only as a formatter makes them differ. When in doubt, they differ by more. */
export function sameButForFormat(path: string, one: string, other: string): boolean {
  if (one === other) return true;
  if (DATA.test(path) || OTHER_LINE_END.test(one) || OTHER_LINE_END.test(other)) return false;
  const [first, second] = [codeOf(path, one), codeOf(path, other)];
  return first !== undefined && second !== undefined && essenceOf(first) === essenceOf(second);
}
