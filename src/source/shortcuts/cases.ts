// Reads the cases of a test file. A case is the literal inputs and the literal expected value of one assertion or one
// row of a table: `assert spread([2, 9]) == 7` has the input `[2, 9]` and expects `7`.
import { type Constant, constantOf, type Lookup } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';
import { type Equality, equalitiesIn } from './equalities.ts';
import { type TestRow, testRowsIn } from './test-rows.ts';

export interface Case {
  inputs: Constant[];
  expected: Constant;
  /** The functions that the assertion calls. Undefined for a row, which does not say. */
  calls: string[] | undefined;
  line: number;
}

/** The functions that an expression calls, and the constants that it passes to them. */
interface CallsAndInputs {
  inputs: Constant[];
  calls: string[];
}

interface TestVariable extends CallsAndInputs {
  /** The variable's value, if that is a constant. */
  constant: Constant | undefined;
}

const MAX_COLUMNS = 8;
/** A variable with more calls and inputs is a fixture that was built over many lines, and not the input of one call. */
const MAX_PARTS = 30;

export function casesIn(syntax: Syntax): Case[] {
  const reader = new AssertionReader(syntax);
  // In the order of the text, so that each assertion sees the variables as they are at its line.
  const steps = [...syntax.find('assignment'), ...equalitiesIn(syntax)];
  steps.sort((one, other) => one.node.end - other.node.end);
  const asserted: Case[] = [];
  for (const step of steps) {
    if ('target' in step) reader.assign(step);
    else asserted.push(...reader.casesOfEquality(step));
  }
  return [
    ...asserted,
    ...syntax.find('collection').flatMap(({ node }) => reader.casesOfCallingRow(node)),
    ...testRowsIn(syntax).flatMap(casesOfRow),
  ];
}

/** A row does not say which column is the expected value, so each may be. Or all are inputs, for a yes or a no. */
function casesOfRow({ cells, line }: TestRow): Case[] {
  const values = cells.filter((cell) => cell !== undefined);
  if (values.length < 2 || cells.length > MAX_COLUMNS) return [];
  return [...values, ['true'], ['false']].map((expected) => {
    const inputs = values.filter((value) => value !== expected);
    return { inputs, expected, calls: undefined, line };
  });
}

/** Follows variables, so that `got = spread([2, 9])` and then `assert got == 7` make one case. */
class AssertionReader {
  readonly #syntax: Syntax;
  readonly #variables = new Map<string, TestVariable>();
  readonly #lookup: Lookup = (name) => this.#variables.get(name)?.constant;

  constructor(syntax: Syntax) {
    this.#syntax = syntax;
  }

  assign({ target, value }: Match<'assignment'>): void {
    const name = this.#syntax.find('identifier', target)[0]?.node.text ?? '';
    this.#variables.set(name, { ...this.#callsAndInputsOf(value), constant: this.#constantOf(value) });
  }

  casesOfEquality({ one, other }: Equality): Case[] {
    if (typeof other === 'boolean') return this.#casesOf(one, [String(other)]);
    return [...this.#casesOf(one, this.#constantOf(other)), ...this.#casesOf(other, this.#constantOf(one))];
  }

  /** A row that ends in a call and its result, as `(spread([2, 9]), 7)` does, is an assertion in any table. */
  casesOfCallingRow(row: Node): Case[] {
    const syntax = this.#syntax;
    const [call, result] = row.named.slice(-2).map((cell) => syntax.unwrap(cell));
    if (!call || !syntax.is('call', call)) return [];
    const onlyBuildsValue = constantOf(syntax, call) !== undefined;
    if (onlyBuildsValue) return [];
    return this.#casesOf(call, constantOf(syntax, result));
  }

  /** One case, or none if the expected value is not a constant or nothing is called. */
  #casesOf(actual: Node, expected: Constant | undefined): Case[] {
    if (!expected) return [];
    const { inputs, calls } = this.#callsAndInputsOf(actual);
    return calls.length > 0 ? [{ inputs, calls, expected, line: actual.line }] : [];
  }

  #callsAndInputsOf(node: Node): CallsAndInputs {
    const found: CallsAndInputs = { inputs: [], calls: [] };
    this.#collect(node, found);
    return found;
  }

  #collect(node: Node, found: CallsAndInputs): void {
    const syntax = this.#syntax;
    const variable = this.#variables.get(node.text) ?? { inputs: [], calls: [] };
    const callsOfVariable = variable.calls.slice(0, MAX_PARTS);

    const constant = this.#constantOf(node);
    if (constant) {
      found.inputs.push(constant);
      // The function under test may be named like a type, as `Spread([2, 9])` is, and so look like a constant.
      for (const { name } of syntax.find('call', node)) found.calls.push(name.text);
      found.calls.push(...callsOfVariable);
      return;
    }

    const isFixture = variable.inputs.length + variable.calls.length >= MAX_PARTS;
    if (!isFixture) found.inputs.push(...variable.inputs);
    const called = syntax.as('call', node) ?? syntax.as('member', node);
    if (called) found.calls.push(called.name.text);
    found.calls.push(...callsOfVariable);
    for (const child of node.named) {
      if (child !== called?.name) this.#collect(child, found);
    }
  }

  #constantOf(node: Node): Constant | undefined {
    return constantOf(this.#syntax, node, this.#lookup);
  }
}
