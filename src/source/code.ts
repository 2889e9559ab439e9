// Small questions about code that several rules ask.
import { cached, groupBy } from './cached.ts';
import type { Node } from './syntax/node.ts';
import type { Match, Syntax } from './syntax/syntax.ts';

const LOGS = /(^| )(log|logs|logger|logging|print\w*|e?println|puts|warn|warning|debug|info|console|sleep|delay)( |$)/;

/** `getMockData` and `GET_MOCK_DATA` are both `get mock data`. */
export function wordsOf(text: string): string {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, '$1 $2').toLowerCase();
  return (spaced.match(/[a-z\d]+/g) ?? []).join(' ');
}

/** Where an item starts, with the annotations before it. */
export function startOf(syntax: Syntax, node: Node): number {
  return syntax.annotationsBefore(node).at(-1)?.start ?? node.start;
}

/** All that stands before the body: annotations, modifiers, the name and the parameters. */
export function headOf(syntax: Syntax, { node, body }: { node: Node; body?: Node }): string {
  return syntax.text.slice(startOf(syntax, node), body?.start ?? node.end);
}

/** The suites and types around a node, the outermost first. */
export function groupsAround(syntax: Syntax, node: Node): { node: Node; name: Node; body?: Node }[] {
  return node.ancestors().flatMap((each) => syntax.as('suite', each) ?? syntax.as('type', each) ?? []);
}

/** The blanks before a place, where it is the first on its line. */
export function indentAt({ text }: Syntax, start: number): string {
  return /[ \t]*$/.exec(text.slice(Math.max(0, start - 80), start))?.[0] ?? '';
}

/** Whether the statement only reports or waits. */
export function onlyLogs(syntax: Syntax, statement: Node): boolean {
  const call = syntax.as('call', syntax.unwrap(statement));
  return call !== undefined && LOGS.test(wordsOf(`${call.receiver?.text ?? ''} ${call.name.text}`));
}

const commentsByLastLine = cached((syntax: Syntax) => groupBy(syntax.find('comment'), ({ node }) => node.lastLine));

/** The comment that ends on the line above a node. */
export function commentAbove(syntax: Syntax, node: Node): Node | undefined {
  return commentsByLastLine(syntax).get(node.line - 1)?.[0]?.node;
}

const assignmentsByTarget = cached((syntax: Syntax) => groupBy(syntax.find('assignment'), ({ target }) => target.text));

/** Every assignment to a name, anywhere in the file. */
export function assignmentsTo(syntax: Syntax, name: string): Match<'assignment'>[] {
  return assignmentsByTarget(syntax).get(name) ?? [];
}
