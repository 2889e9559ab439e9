import { type Code, closes, gapBefore, indentAt, isScript, opens, startsLine, textAt } from '../code.ts';

type Marker = (at: number) => string;

/** Each line starts with its depth. */
function python(code: Code): Marker {
  const indents = [''];
  return (at) => {
    if (at === code.tokens.length || !startsLine(code, at)) return '';
    const indent = indentAt(code, at);
    while (indent.length < (indents.at(-1) ?? '').length) indents.pop();
    if (indent !== indents.at(-1)) indents.push(indent);
    return `\n${indents.length}`;
  };
}

/** A line break or a semicolon after these words parts them from what follows. */
const ENDS_AT_LINE = /^(return|yield|break|continue)$/;
const MODIFIER = /^(async|type|declare|abstract|using)$/;

function script(code: Code): Marker {
  const hasElements = code.tokens.some((token, at) => token.text === '<' && textAt(code, at + 1) === '/');
  return (at) => {
    const [previous, text] = [textAt(code, at - 1), textAt(code, at)];
    const isParted = startsLine(code, at) || text === ';' || text === '}';
    if (ENDS_AT_LINE.test(previous)) return isParted ? '\n' : '';
    if (MODIFIER.test(previous) && textAt(code, at - 2) !== '.')
      return !isParted && code.tokens[at]?.kind === 'word' ? ' ' : '';
    if (text === '++' || text === '--') return !isParted && /[\w$)\]]$/.test(previous) ? 'postfix' : '';
    // A space between two elements is text.
    return hasElements && !isParted && /^[>}]$/.test(previous) && /^[<{]$/.test(text) ? gapBefore(code, at) : '';
  };
}

/** For the languages in which a line break ends a statement, unless the statement plainly goes on. */
function lines(code: Code): Marker {
  return (at) => {
    const [previous, token] = [code.tokens[at - 1], code.tokens[at]];
    if (!previous || !token) return '';
    if (startsLine(code, at)) {
      const goesOn = opens(previous) || closes(token) || /^(,|=|&&|\|\||\.|=>|->)$/.test(previous.text);
      return goesOn || /^(\.|\?\.)$/.test(token.text) ? '' : '\n';
    }
    // Ruby reads `f -1` and `f [1]` as calls, and `f - 1` and `f[1]` as something else.
    if (code.language !== 'ruby' || previous.kind !== 'word' || token.kind !== 'symbol') return '';
    const isPrefix = /^[([]$/.test(token.text) || (/^([-+*&:?]|\*\*|::)$/.test(token.text) && !gapBefore(code, at + 1));
    return isPrefix && gapBefore(code, at) ? ' ' : '';
  };
}

/** What the white space before each token, and before the end, means to the language. Mostly nothing. */
export function layoutOf(code: Code): string[] {
  const { language } = code;
  let marker: Marker = () => '';
  if (language === 'python') marker = python(code);
  if (isScript(language)) marker = script(code);
  if (language === 'go' || language === 'kotlin' || language === 'ruby') marker = lines(code);
  return Array.from({ length: code.tokens.length + 1 }, (_, at) => marker(at));
}
