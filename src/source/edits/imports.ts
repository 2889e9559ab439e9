import type { Language } from '../lexer/languages.ts';
import { type Code, directlyIn, indexAfter, isScript, startsLine, textAt } from './code.ts';

/** One import: a statement, or a line of a Go block. */
export interface Import {
  /** Its tokens are those from `first` up to `end`. */
  first: number;
  end: number;
  /** The module as it is written, without quotes. Its tokens are those from `moduleFirst` up to `moduleEnd`. */
  module: string;
  moduleFirst: number;
  moduleEnd: number;
}

const KEYWORDS: Partial<Record<Language, RegExp>> = {
  python: /^(import|from)$/,
  rust: /^use$/,
  php: /^use$/,
  csharp: /^using$/,
  java: /^import$/,
  kotlin: /^import$/,
};

function withModuleString(code: Code, first: number, at: number): Import {
  const end = textAt(code, at + 1) === ';' ? at + 2 : at + 1;
  return { first, end, module: code.tokens[at]?.value ?? '', moduleFirst: at, moduleEnd: at + 1 };
}

function scriptImport(code: Code, first: number): Import[] {
  if (textAt(code, first) !== 'import') return [];
  for (let at = first + 1; at < code.tokens.length; at = indexAfter(code, at)) {
    if (/^([(.=;]|import)$/.test(textAt(code, at))) break;
    if (code.tokens[at]?.kind === 'string') return [withModuleString(code, first, at)];
  }
  return [];
}

function goImports(code: Code, first: number): Import[] {
  if (textAt(code, first) !== 'import') return [];
  const isString = (at: number): boolean => code.tokens[at]?.kind === 'string';
  if (textAt(code, first + 1) !== '(') return [withModuleString(code, first, first + (isString(first + 1) ? 1 : 2))];
  return directlyIn(code, first + 1)
    .filter(isString)
    .map((at) => withModuleString(code, startsLine(code, at) || textAt(code, at - 1) === '(' ? at : at - 1, at));
}

function dottedImport(code: Code, first: number): Import[] {
  if (!KEYWORDS[code.language]?.test(textAt(code, first))) return [];
  if (!startsLine(code, first) && !/^(pub|\)|;|\{|\})$/.test(textAt(code, first - 1))) return [];
  // In C#, `using` also starts statements.
  if (code.language === 'csharp' && code.parents[first] !== -1) return [];
  const endsWithLine = code.language === 'python' || code.language === 'kotlin';
  let end = first + 1;
  while (end < code.tokens.length && textAt(code, end - 1) !== ';' && !(endsWithLine && startsLine(code, end)))
    end = indexAfter(code, end);
  const moduleFirst = first + (textAt(code, first + 1) === 'static' ? 2 : 1);
  let moduleEnd = moduleFirst;
  while (moduleEnd < end && !/^(import|as|[,;{*=])$/.test(textAt(code, moduleEnd))) moduleEnd += 1;
  const words = code.tokens.slice(moduleFirst, moduleEnd).map((token) => token.text);
  return [{ first, end, module: words.join(''), moduleFirst, moduleEnd }];
}

/** The imports that are statements, in order. A call such as `require()` is none. */
export function importsIn(code: Code): Import[] {
  const read = isScript(code.language) ? scriptImport : code.language === 'go' ? goImports : dottedImport;
  const imports: Import[] = [];
  for (let at = 0; at < code.tokens.length; at = Math.max(at + 1, imports.at(-1)?.end ?? 0)) {
    if (code.tokens[at]?.kind === 'word' && textAt(code, at - 1) !== '.') imports.push(...read(code, at));
  }
  return imports;
}
