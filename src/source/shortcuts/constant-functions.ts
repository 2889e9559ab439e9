// Finds functions that give the same result whatever they are asked. `constant` and `equals-everything` report some.
import type { CodeFile } from '../change.ts';
import { type Constant, constantOf, type Lookup } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';
import { OR } from './conditions.ts';
import { namedConstants } from './named-constants.ts';

export interface ConstantFunction {
  node: Node;
  name: string;
  /** The class or type that it belongs to. Empty if there is none. */
  typeName: string;
  takesInput: boolean;
  result: Constant;
  /** The statement that gives the result. */
  statement: Node;
}

/** A statement that only marks a parameter as unused, such as `del xs` or `let _ = xs`. */
const DISCARDS_A_NAME = /^(let )?(_|del)\s/;
/** The name of a comparison, followed by the result that means "equal". */
const SAYS_EQUAL = /^((__eq__|[eE]quals|eq|eql\?|===?) true|(__ne__|ne|!=) false)$/;

export function constantFunctionsIn({ syntax }: CodeFile): ConstantFunction[] {
  const anyConstant = namedConstants(syntax);
  // A name in lower case may be a parameter, or be set from another file.
  const lookup: Lookup = (name) => (/^_?[A-Z]/.test(name) ? anyConstant(name) : undefined);
  return syntax
    .find('definition')
    .map((definition) => asConstantFunction(syntax, definition, lookup))
    .filter((found) => found !== undefined);
}

export function keyOfFunction({ typeName, name }: ConstantFunction): string {
  return `${typeName} ${name}`;
}

export function typeNameAround(syntax: Syntax, node: Node): string {
  return syntax.around('type', node)?.name.text ?? '';
}

/** Whether it is a comparison, such as `__eq__`, that calls any two values equal. */
export function alwaysSaysEqual({ name, result, takesInput }: ConstantFunction): boolean {
  return takesInput && SAYS_EQUAL.test(`${name} ${result}`);
}

function asConstantFunction(
  syntax: Syntax,
  { node, name, parameters, body }: Match<'definition'>,
  lookup: Lookup,
): ConstantFunction | undefined {
  const statements = syntax.statementsOf(body).filter(({ text }) => !DISCARDS_A_NAME.test(text));
  const [statement] = statements;
  if (!statement) return undefined;
  // Code after a `return` never runs. Without a `return`, the function's only statement is its value.
  const returned = syntax.as('return', syntax.unwrap(statement))?.value;
  if (!returned && statements.length > 1) return undefined;
  const result = constantResultOf(syntax, returned ?? statement, lookup);
  if (!result) return undefined;

  const otherParameters = parameters?.text.replace(/\b(mut )?(self|cls|void)\b/, '') ?? '';
  const takesInput = /\w/.test(otherParameters);
  return { node, name: name.text, typeName: typeNameAround(syntax, node), takesInput, result, statement };
}

/** `anything || true` is a constant too. */
function constantResultOf(syntax: Syntax, value: Node, lookup: Lookup): Constant | undefined {
  const operation = syntax.as('operation', syntax.unwrap(value));
  const alternatives = operation && OR.test(operation.operator.text) ? [operation.left, operation.right] : [];
  const alwaysTrue = alternatives.find(({ text }) => /^true$/i.test(text));
  return constantOf(syntax, alwaysTrue ?? value, lookup);
}
