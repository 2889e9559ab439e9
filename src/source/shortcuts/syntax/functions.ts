import type { Language } from '../../lexer/languages.ts';
import type { Code } from './code.ts';
import { assignmentIn } from './constants.ts';
import { indentedUnder, lastLineOf, type Node, type Position, type Statement, words } from './tree.ts';

export interface Definition {
  name: string;
  line: number;
  lastLine: number;
  takesInput: boolean;
  /** An expression that is the whole body counts as one statement. */
  body: Statement[];
  docstring: Node | undefined;
}

const CONTROL = words(
  'if for foreach while switch catch when match using lock synchronized return with else fixed await',
);
const KEYWORDS: Partial<Record<Language, string>> = {
  python: 'lambda',
  go: 'func',
  rust: 'fn',
  kotlin: 'fun',
  php: 'function',
  ruby: 'def',
};
const ANONYMOUS = words('function func fn async');
const BEFORE_A_CALL = words('new . = ( , ? : ! && || case');
const RECEIVER = words('self cls & mut ,');

function hasInput(parameters: Statement): boolean {
  return parameters.some((node) => (node.body ? node.body.some(hasInput) : !RECEIVER.has(node.text)));
}

function define(name: string, head: Statement, parameters: Statement, body: Statement[]): Definition {
  const lastLine = Math.max(lastLineOf(head), lastLineOf(body.at(-1) ?? []));
  // A string that stands first, with code after it, is documentation.
  const documented = body.length > 1 && body[0]?.length === 1 && body[0][0]?.kind === 'string';
  return {
    name,
    line: head[0]?.line ?? 0,
    lastLine,
    takesInput: hasInput(parameters),
    body: body.slice(documented ? 1 : 0),
    docstring: documented ? body[0]?.[0] : undefined,
  };
}

/** A `def` of Python or Ruby, whose body is what is indented under it. */
function indented(position: Position, at: number, lines: string[]): Definition | undefined {
  const { statement } = position;
  const nameAt = statement[at + 2]?.text === '.' ? at + 3 : at + 1;
  const name = statement[nameAt];
  if (!name) return undefined;
  const bodyAt = statement.findIndex((node, each) => each > nameAt && (node.text === ':' || node.text === '='));
  const body = [...(bodyAt < 0 ? [] : [statement.slice(bodyAt + 1)]), ...indentedUnder(position, name, lines)];
  return define(name.text, statement.slice(at), statement.slice(nameAt + 1, bodyAt < 0 ? undefined : bodyAt), body);
}

function bodyAfter(statement: Statement, at: number): Statement[] {
  const rest = statement.slice(statement[at]?.text === '{' ? at : at + 1);
  return rest[0]?.text === '{' ? (rest[0].body ?? []) : [rest];
}

/** `name(parameters) { … }`, with `=>` or `=` and an expression in place of the block, or a lambda that is given a name. */
function bracketed(statement: Statement, language: Language): Definition | undefined {
  const keyword = KEYWORDS[language];
  if (keyword && !statement.some((node) => node.text === keyword)) return undefined;
  const assigned = assignmentIn(statement);
  const value = assigned?.value ?? [];
  const arrow = value.findIndex((node) => node.text === '=>' || (node.text === ':' && value[0]?.text === 'lambda'));
  if (assigned && arrow > 0 && !value.slice(0, arrow).some((node) => node.text === 'switch')) {
    return define(assigned.name, statement, value.slice(0, arrow), bodyAfter(value, arrow));
  }
  const bodyAt = statement.findLastIndex((node) => node.text === '{' || (node.text === '=>' && language === 'csharp'));
  const equalsAt = statement.findIndex((node) => node.text === '=');
  const end = equalsAt > 0 && language === 'kotlin' ? equalsAt : bodyAt;
  for (let at = 1; at < end; at += 1) {
    if (CONTROL.has(statement[at - 1]?.text ?? '')) return undefined;
    if (statement[at]?.text !== '(') continue;
    const generic = statement[at - 1]?.text === '>';
    const nameAt = generic ? statement.findIndex((node) => node.text === '<') - 1 : at - 1;
    const name = statement[nameAt];
    if (name && assigned && ANONYMOUS.has(name.text))
      return define(assigned.name, statement, statement.slice(at, at + 1), bodyAfter(statement, end));
    if (name?.kind !== 'word' || ANONYMOUS.has(name.text) || name.text === 'pub') continue;
    if (BEFORE_A_CALL.has(statement[nameAt - 1]?.text ?? '')) return undefined;
    return define(name.text, statement, statement.slice(at, at + 1), bodyAfter(statement, end));
  }
  return undefined;
}

/** The named functions of a file, each before those inside it. */
export function definitionsIn({ positions, lines, language }: Code): Definition[] {
  return positions.flatMap((position) => {
    const at = position.statement.findIndex((node) => node.text === 'def');
    return (at < 0 ? bracketed(position.statement, language) : indented(position, at, lines)) ?? [];
  });
}
