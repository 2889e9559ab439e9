import { type Code, codeOf, endOf, indexAfter, textAt } from '../code.ts';

/** An item of a Rust file, module or `impl`. It reaches back over its attributes, comments and white space. */
export interface Item {
  /** The same for the same item in another version: `fn parse`, `impl Display for Error`. */
  key: string;
  start: number;
  /** Where its first attribute or keyword stands. */
  codeStart: number;
  end: number;
  /** The texts of its tokens, attributes included. */
  words: string[];
  isTest: boolean;
  /** What a module, an `impl` or a trait holds. */
  body?: Body;
}

export interface Body {
  items: Item[];
  /** Where its own `//!` comments start, where they end and the first item starts, and where the last item ends. */
  docsStart: number;
  start: number;
  end: number;
}

const TEST_ATTRIBUTE = /^(\w+::)*(\w+_test|test|test_case|test_matrix|rstest|bench|quickcheck|proptest)(\(|$)/;
const NAMED = /^(fn|mod|struct|enum|union|trait|type|const|static|macro_rules)$/;
const MODIFIER = /^(pub|async|unsafe|default|extern|auto|mut|!|".*")$/;

/** Whether the attribute leaves its item out of every build but that of the tests. */
function needsTest(attribute: string): boolean {
  const all = /^cfg\(all\((.*)\)\)$/.exec(attribute)?.[1] ?? '';
  return (
    attribute === 'cfg(test)' ||
    all
      .replace(/\(.*?\)+/g, '')
      .split(',')
      .includes('test')
  );
}

const joined = (code: Code, from: number, to: number, between = ''): string =>
  code.tokens
    .slice(from, to)
    .map((token) => token.text)
    .join(between);

function holdsTest(code: Code, from: number, to: number): boolean {
  for (let at = from; at < to; at += 1) {
    const isAttribute = textAt(code, at) === '#' && textAt(code, at + 1) === '[';
    if (isAttribute && TEST_ATTRIBUTE.test(joined(code, at + 2, indexAfter(code, at + 1) - 1))) return true;
  }
  return false;
}

function keywordFrom(code: Code, from: number): number {
  let at = from;
  for (;;) {
    const isConstFunction = textAt(code, at) === 'const' && /^(fn|unsafe|async|extern)$/.test(textAt(code, at + 1));
    if (!MODIFIER.test(textAt(code, at)) && textAt(code, at) !== '(' && !isConstFunction) return at;
    at = indexAfter(code, at);
  }
}

/** The index after the `;` or the `}` that ends an item. */
function itemEnd(code: Code, keyword: number, limit: number): number {
  const endsAtBrace = !/^(use|const|static|type)$/.test(textAt(code, keyword));
  for (let at = keyword; at < limit; at = indexAfter(code, at)) {
    if (textAt(code, at) === ';' || (endsAtBrace && textAt(code, at) === '{')) return indexAfter(code, at);
  }
  return limit;
}

const startsInnerAttribute = (code: Code, at: number): boolean => joined(code, at, at + 3) === '#![';

/** Where a token ends, with a comment on the rest of its line. */
function endWithComment(code: Code, at: number): number {
  const token = code.tokens[at];
  const comment = /[ \t]*\/\/[^\r\n]*/y;
  comment.lastIndex = token ? endOf(token) : 0;
  return token ? endOf(token) + (comment.exec(code.text)?.[0].length ?? 0) : 0;
}

function readItem(code: Code, first: number, limit: number, start: number, testMacros: Set<string>): [Item, number] {
  const attributes: string[] = [];
  let at = first;
  for (; joined(code, at, at + 2) === '#['; at = indexAfter(code, at + 1))
    attributes.push(joined(code, at + 2, indexAfter(code, at + 1) - 1));
  const keyword = keywordFrom(code, at);
  const next = startsInnerAttribute(code, first) ? indexAfter(code, first + 2) : itemEnd(code, keyword, limit);
  const kind = textAt(code, keyword);
  const name = textAt(code, keywordFrom(code, keyword + 1));
  const opener = textAt(code, next - 1) === '}' ? code.partners.get(next - 1) : undefined;
  const key = NAMED.test(kind) ? `${kind} ${name}` : joined(code, keyword, (kind !== 'use' && opener) || next, ' ');
  const isContainer = /^(mod|impl|trait)$/.test(kind);
  const isTest =
    attributes.some((each) => needsTest(each) || TEST_ATTRIBUTE.test(each)) ||
    (opener !== undefined && joined(code, opener + 1, opener + 9) === '#![cfg(test)]') ||
    (/^mod tests?$/.test(key) && at === keyword) ||
    (!isContainer && kind !== 'fn' && holdsTest(code, keyword, next)) ||
    testMacros.has(kind);
  if (isTest && kind === 'macro_rules') testMacros.add(name);
  const words = code.tokens.slice(first, next).map((token) => token.text);
  const codeStart = code.tokens[first]?.start ?? start;
  const item: Item = { key, start, codeStart, end: endWithComment(code, next - 1), words, isTest };
  if (isContainer && opener !== undefined) item.body = readBody(code, opener + 1, next - 1, testMacros);
  return [item, next];
}

function readBody(code: Code, first: number, limit: number, testMacros: Set<string>): Body {
  // Doc comments of the module itself must stay at its top.
  const moduleDocs = /(?:(?:\s*\/\/(?![/!])[^\r\n]*$)*\s*\/\/![^\r\n]*)*/my;
  const docsStart = endWithComment(code, first - 1);
  moduleDocs.lastIndex = docsStart;
  const start = docsStart + (moduleDocs.exec(code.text)?.[0].length ?? 0);
  const items: Item[] = [];
  for (let at = first; at < limit; ) {
    const [item, next] = readItem(code, at, limit, items.at(-1)?.end ?? start, testMacros);
    items.push(item);
    at = Math.max(next, at + 1);
  }
  return { items, docsStart, start, end: items.at(-1)?.end ?? start };
}

/** Undefined when the text cannot be read. */
export function bodyOf(text: string): Body | undefined {
  const code = codeOf('lib.rs', text);
  return code && readBody(code, 0, code.tokens.length, new Set());
}
