import type { Token } from '../../lexer/lexer.ts';

/** A token. An opening bracket also holds the statements up to its closer. */
export interface Node extends Token {
  body?: Statement[];
  lastLine?: number;
}

/** Nodes side by side: a statement, or a part of one. */
export type Statement = Node[];

export function words(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

const MAX_DEPTH = 200;
const OPENERS = words('( [ {');
const CLOSERS = words(') ] }');
const NEEDS_MORE = words(', : = := == === != !== => -> && || ? ?? + - . \\ and or');
const CONTINUES = words('. ?. ? : && || ?? + => -> == === { else catch');

function startsStatement(parent: Node, last: Node, token: Token): boolean {
  if (parent.text !== '{' || token.line === last.line || token.line === last.lastLine) return false;
  return !NEEDS_MORE.has(last.text) && !CONTINUES.has(token.text);
}

/** The statements of a file, nested by their brackets. Undefined when the brackets do not pair up, or nest too deep. */
export function treeOf(tokens: Token[]): Statement[] | undefined {
  const root: Node = { kind: 'symbol', text: '{', value: '{', start: 0, line: 1, body: [] };
  const open = [root];
  let ended = false;
  for (const token of tokens) {
    const parent = open.at(-1);
    if (!parent?.body || open.length > MAX_DEPTH) return undefined;
    const symbol = token.kind === 'symbol' ? token.value : '';
    if (token.kind === 'comment') continue;
    if (CLOSERS.has(symbol)) {
      parent.lastLine = token.line;
      open.pop();
    } else if (symbol !== ';') {
      const { kind, value, start, line } = token;
      const opens = OPENERS.has(symbol);
      const node: Node = opens ? { kind, text: symbol, value, start, line, body: [], lastLine: line } : token;
      const statement = parent.body.at(-1);
      const last = statement?.at(-1);
      if (statement && last && !ended && !startsStatement(parent, last, token)) statement.push(node);
      else parent.body.push([node]);
      if (node.body) open.push(node);
    }
    ended = symbol === ';';
  }
  return open.length === 1 ? root.body : undefined;
}

/** A statement, where it stands among those of its block. */
export interface Position {
  statement: Statement;
  block: Statement[];
  index: number;
}

/** Every statement at any depth, each before those inside it. */
export function positionsIn(block: Statement[], found: Position[] = []): Position[] {
  for (const [index, statement] of block.entries()) {
    found.push({ statement, block, index });
    for (const node of statement) if (node.body) positionsIn(node.body, found);
  }
  return found;
}

export function split(nodes: Statement, separators: ReadonlySet<string>): Statement[] {
  const parts: Statement[] = [[]];
  for (const node of nodes) {
    if (separators.has(node.text)) parts.push([]);
    else parts.at(-1)?.push(node);
  }
  return parts.filter((part) => part.length > 0);
}

export const COMMA: ReadonlySet<string> = words(',');

/** The arguments, elements or entries between a pair of brackets. */
export function itemsOf(node: Node | undefined): Statement[] {
  const body = node?.body;
  if (!body) return [];
  // Most brackets hold one statement, and `flatMap` is slow.
  return body.length === 1 ? split(body[0] ?? [], COMMA) : body.flatMap((statement) => split(statement, COMMA));
}

/** The nodes from `from` up to the next stop. */
export function until(nodes: Statement, from: number, stops: ReadonlySet<string>): Statement {
  let end = from;
  while (end < nodes.length && !stops.has(nodes[end]?.text ?? '')) end += 1;
  return nodes.slice(from, end);
}

/** The nodes before `end`, back to the last stop. */
export function since(nodes: Statement, end: number, stops: ReadonlySet<string>): Statement {
  let from = end;
  while (from > 0 && !stops.has(nodes[from - 1]?.text ?? '')) from -= 1;
  return nodes.slice(from, end);
}

/** The nodes on one line of text, spaced and quoted in one way, so that a pattern can read them. Blocks are left empty. */
export function spelled(nodes: Statement): string {
  const spell = ({ kind, value, text, body }: Node): string => {
    if (!body) return kind === 'string' ? `"${value.replace(/["\s]/g, '_')}"` : value;
    return text === '{' ? '{ }' : `${text} ${body.map(spelled).join(' ; ')} ${text === '(' ? ')' : ']'}`;
  };
  return nodes.map(spell).join(' ');
}

export function lastLineOf(nodes: Statement): number {
  const last = nodes.at(-1);
  return last?.lastLine ?? last?.line ?? 0;
}

/** The statements after this one that are indented under `head`, as in a block of Python or Ruby. */
export function indentedUnder({ block, index }: Position, head: Node, lines: string[]): Statement[] {
  const indentOf = (node: Node): number => (lines[node.line - 1] ?? '').search(/\S/);
  const under: Statement[] = [];
  for (let next = index + 1; next < block.length; next += 1) {
    const [first = head] = block[next] ?? [];
    const sharesLine = first.line === head.line;
    if (sharesLine ? /^(end|def|if)$/.test(first.text) : indentOf(first) <= indentOf(head)) break;
    under.push(block[next] ?? []);
  }
  return under;
}
