// A file as lines of tokens, without what does not count as a change: comments, imports and formatting.
import { diffArrays } from 'diff';
import { isProse } from '../../files/prose.ts';
import type { Node } from '../syntax/node.ts';
import type { Parser } from '../syntax/parser.ts';
import type { Syntax } from '../syntax/syntax.ts';

export interface CodeLine {
  /** Its number in the file, from 1. */
  number: number;
  /** The last line of the statement or definition that starts on it. */
  reaches: number;
  tokens: string[];
  /** In Python, how many blocks are around the statement that starts on it. Otherwise 0. */
  depth: number;
  /** The same for two lines that hold the same code. */
  key: string;
}

/** Neighbouring lines that differ between two versions. The indexes say where they start in each list of lines. */
export interface LineEdit {
  removed: CodeLine[];
  added: CodeLine[];
  oldIndex: number;
  newIndex: number;
}

/** A number with dots, a word, or a sign. Commas, semicolons and backslashes come and go with formatting. */
const TOKEN = /\d+(?:\.\d+)+|[\p{L}\p{N}_]+|[^\s,;\\]/gu;
const WORD = /^[\p{L}\p{N}_]/u;
/** For files that no grammar reads. */
const PLAIN_COMMENT = /(^|[ \t])(#(?![\w![{])|\/\/|-- ).*|^[ \t]*#.*|<!--[\s\S]*?-->|(?<!\S)\/\*[\s\S]*?\*\//gm;
const AROUND_IMPORT = /import|^variable_declarator$|^(lexical|variable)_declaration$|^expression_statement$/;
/** In these nodes, parentheses decide what is worked out first. */
const HAS_PRECEDENCE = /binary|unary|operator|member|attribute|selector|field|call/;
/** Inside a string these signs are content, so they get a form that `TOKEN` keeps. */
const VISIBLE: Record<string, string> = { ' ': '␣', ',': '⸴', ';': '⁏' };
/** The time to find a diff grows with the square of its number of edits. */
const MAX_EDITS = 4000;

export function codeLinesOf(parser: Parser, path: string, text: string): CodeLine[] {
  const syntax = parser.read(path, text);
  const code = syntax ? codeOf(syntax) : withoutPlainComments(path, text);
  const statements = syntax ? statementsByLine(syntax) : new Map<number, Node>();
  const lines = code.split('\n').map((line, index) => {
    const number = index + 1;
    const tokens = line.replaceAll("'", '"').match(TOKEN) ?? [];
    const statement = statements.get(number);
    const depth = statement && syntax?.language.name === 'Python' ? depthOf(statement) : 0;
    return { number, reaches: statement?.lastLine ?? number, tokens, depth, key: `${depth} ${tokens.join(' ')}` };
  });
  return lines.filter(({ tokens }) => tokens.length > 0);
}

function blank(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function withoutPlainComments(path: string, text: string): string {
  return isProse(path) ? text : text.replace(PLAIN_COMMENT, blank);
}

/** The text, with blanks in place of all that does not count. */
function codeOf(syntax: Syntax): string {
  const characters = syntax.text.split('');
  const rewrite = ({ start, end }: Node, replace: (character: string) => string): void => {
    for (let at = start; at < end; at++) characters[at] = replace(characters[at] ?? '');
  };
  for (const { node } of syntax.find('string')) {
    if (node.line === node.lastLine) rewrite(node, (character) => VISIBLE[character] ?? character);
  }
  const ignored = [
    ...syntax.find('comment').map(({ node }) => node),
    ...syntax.find('testOnly').flatMap(({ node }) => [node, ...syntax.annotationsBefore(node)]),
    ...syntax.find('import').map(({ node }) => wholeImport(node)),
    ...syntax.root.tree.nodes.filter((node) => node.isComment || isOptionalParenthesis(node)),
  ];
  for (const node of ignored) rewrite(node, blank);
  return characters.join('');
}

function wholeImport(node: Node): Node {
  return node.parent && AROUND_IMPORT.test(node.parent.type) ? wholeImport(node.parent) : node;
}

function isOptionalParenthesis({ type, parent }: Node): boolean {
  if (type !== '(' && type !== ')') return false;
  const outer = parent?.parent?.type ?? '';
  if (outer === 'arrow_function') return true;
  return parent?.type === 'parenthesized_expression' && !HAS_PRECEDENCE.test(outer);
}

/** For each line, the outermost node that starts on it and is not a list of statements. */
function statementsByLine(syntax: Syntax): Map<number, Node> {
  const statements = new Map<number, Node>();
  for (const node of syntax.root.tree.nodes) {
    if (!node.parent || !node.isNamed) continue;
    if (syntax.is('block', node)) continue;
    if (!statements.has(node.line)) statements.set(node.line, node);
  }
  return statements;
}

function depthOf(statement: Node): number {
  if (statement.parent?.type !== 'block') return 0;
  return statement.ancestors().filter(({ type }) => type === 'block').length;
}

export function tokensOf(lines: CodeLine[]): string[] {
  return lines.flatMap(({ tokens }) => tokens);
}

export function wordsAmong(tokens: string[]): string[] {
  return tokens.filter((token) => WORD.test(token));
}

/** Whether the lines hold these tokens in a row, from the start of a line to the end of a line. */
export function holdsAsLines(lines: CodeLine[], tokens: string[]): boolean {
  const wanted = `${tokens.join(' ')} `;
  return lines.some((_, start) => {
    let matched = 0;
    for (let at = start; at < lines.length && matched < wanted.length; at++) {
      const text = `${lines[at]?.tokens.join(' ')} `;
      if (!wanted.startsWith(text, matched)) return false;
      matched += text.length;
    }
    return matched === wanted.length;
  });
}

/** Whether the lines hold these tokens in a row, wherever the lines break. */
export function holds(lines: CodeLine[], tokens: string[]): boolean {
  return ` ${tokensOf(lines).join(' ')} `.includes(` ${tokens.join(' ')} `);
}

/** What differs between two versions. Lines that are only broken in other places do not differ. */
export function editsBetween(before: CodeLine[], after: CodeLine[]): LineEdit[] {
  const keysOf = (lines: CodeLine[]): string[] => lines.map(({ key }) => key);
  const parts = diffArrays(keysOf(before), keysOf(after), { maxEditLength: MAX_EDITS });
  if (!parts) return [{ removed: before, added: after, oldIndex: 0, newIndex: 0 }];

  const edits: LineEdit[] = [];
  let edit: LineEdit = { removed: [], added: [], oldIndex: 0, newIndex: 0 };
  let oldIndex = 0;
  let newIndex = 0;
  for (const { added, removed, count } of parts) {
    if (removed) edit.removed = edit.removed.concat(before.slice(oldIndex, oldIndex + count));
    if (added) edit.added = edit.added.concat(after.slice(newIndex, newIndex + count));
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
    if (added || removed) continue;
    edits.push(edit);
    edit = { removed: [], added: [], oldIndex, newIndex };
  }
  return [...edits, edit].filter(({ removed, added }) => shapeOf(removed) !== shapeOf(added));
}

function shapeOf(lines: CodeLine[]): string {
  return lines.flatMap(({ depth, tokens }) => (depth > 0 ? [`⇥${depth}`, ...tokens] : tokens)).join(' ');
}
