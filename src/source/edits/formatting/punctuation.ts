import { type Code, closes, directlyIn, isScript, opens, startsLine, textAt } from '../code.ts';

const KEYWORD =
  /^(and|as|assert|await|case|del|elif|else|except|for|from|if|in|is|let|match|mut|not|or|raise|return|while|with|yield)$/;

/** Whether a bracket belongs to the value before it, as that of a call or of an index does. */
function followsValue(code: Code, opener: number): boolean {
  const previous = code.tokens[opener - 1];
  if (!previous || startsLine(code, opener)) return false;
  if (code.language === 'rust' && previous.text === '!') return code.tokens[opener - 2]?.kind === 'word';
  return previous.kind === 'symbol' ? closes(previous) : !KEYWORD.test(previous.text);
}

function isTrailingComma(code: Code, at: number): boolean {
  // Two commas in a row leave a hole in an array.
  if (!closes(code.tokens[at + 1]) || textAt(code, at - 1) === ',' || opens(code.tokens[at - 1])) return false;
  if (code.language !== 'python' && code.language !== 'rust') return true;
  const opener = code.parents[at] ?? -1;
  const isIndex = code.language === 'python' && textAt(code, opener) === '[' && followsValue(code, opener);
  const mayBeTuple = isIndex || (textAt(code, opener) === '(' && !followsValue(code, opener));
  return !mayBeTuple || directlyIn(code, opener).some((each) => each !== at && textAt(code, each) === ',');
}

/** A semicolon counts where the next line could go on without it, and where it is the whole body of a statement. */
function isOptionalSemicolon(code: Code, at: number): boolean {
  if (textAt(code, at - 1) === '{') return true;
  if (textAt(code, code.parents[at] ?? -1) === '(' || /^([([{`+\-*/<]|in(stanceof)?$)/.test(textAt(code, at + 1)))
    return false;
  const previous = textAt(code, at - 1);
  const head = previous === ')' ? textAt(code, (code.partners.get(at - 1) ?? 0) - 1) : '';
  const isMethod = textAt(code, (code.partners.get(at - 1) ?? 0) - 2) === '.';
  const awaitsMore = /^(else|:|get|set|static|let|await)$/.test(previous) && textAt(code, at - 2) !== '.';
  return !awaitsMore && (isMethod || !/^(if|for|await|while|with)$/.test(head));
}

const BEFORE_WHOLE_VALUE = /^([=(,[:]|[-=]>|[-+*]=|return|assert|if|elif|while)$/;

/** Parentheses around the one parameter of an arrow, or around a whole value with no operator on either side. */
function isRedundantPair(code: Code, opener: number): boolean {
  const closer = code.partners.get(opener) ?? opener;
  const inside = directlyIn(code, opener).map((at) => textAt(code, at));
  const [previous, next] = [textAt(code, opener - 1), textAt(code, closer + 1)];
  if (next === '=>') return inside.length === 1 && code.tokens[opener + 1]?.kind === 'word';
  if (inside.length === 0 || inside.some((text) => /^(,|for|yield|lambda|:=)$/.test(text))) return false;
  if (!BEFORE_WHOLE_VALUE.test(previous) || textAt(code, opener - 2) === '.') return false;
  if (code.language === 'python') return /^[,:)\]}]$/.test(next) || startsLine(code, closer + 1);
  if (/^(assert|if|elif|while)$/.test(previous) || (previous === '=>' && inside[0] === '{')) return false;
  const startsStatement = startsLine(code, closer + 1) && /^(?!(in|instanceof|as|satisfies)$)\w*$/.test(next);
  return /^[,;)\]}]$/.test(next) || startsStatement;
}

/** The commas, semicolons, parentheses and backslashes that the code means the same without. */
export function optionalPunctuation(code: Code): Set<number> {
  const script = isScript(code.language);
  const python = code.language === 'python';
  const optional = new Set<number>();
  for (const [at, { kind, text }] of code.tokens.entries()) {
    if (kind !== 'symbol') continue;
    if (text === ',' && isTrailingComma(code, at)) optional.add(at);
    if (text === ';' && (script ? isOptionalSemicolon(code, at) : python && startsLine(code, at + 1))) optional.add(at);
    if (text === '\\' && python) optional.add(at);
    if (text === '(' && (script || python) && isRedundantPair(code, at))
      optional.add(at).add(code.partners.get(at) ?? at);
  }
  return optional;
}
