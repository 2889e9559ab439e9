import { pairOf } from '../syntax/answers.ts';
import type { Code } from '../syntax/code.ts';
import { assignmentIn, type Constant, constantOf, literalOf } from '../syntax/constants.ts';
import { itemsOf, type Node, positionsIn, type Statement } from '../syntax/tree.ts';
import { type Assertion, assertionsIn } from './assertions.ts';

/** The literal inputs and the literal expected value of one assertion or table row. */
export interface Case {
  inputs: Constant[];
  expected: Constant;
  /** The functions that the assertion calls. A row does not say. */
  calls: string[] | undefined;
  line: number;
}

/** What an expression calls, and with which constants. */
interface Call {
  inputs: Constant[];
  calls: string[];
}

/** What is known of a test's variable. */
interface Variable extends Call {
  constant: Constant | undefined;
}

const MAX_COLUMNS = 8;
/** More is a fixture that was built up over many lines, and no call's input. */
const MAX_PARTS = 30;
const DRIVES_A_TEST = /^(for|each|each_pair|forEach|parametrize|expand|\w*(cases|tests|examples|table))$/i;
const TAKES_A_ROW =
  /^(InlineData|TestCase|DataRow|case|test_case|param|of|arguments|row|(check|test|verify|assert)\w*)$/;

function callIn(nodes: Statement, variables: Map<string, Variable>, call: Call = { inputs: [], calls: [] }): Call {
  nodes.forEach((node, at) => {
    const literal = literalOf(node);
    const variable = nodes[at - 1]?.text === '.' ? undefined : variables.get(node.text);
    if (literal !== undefined) call.inputs.push([literal]);
    else if (variable?.constant && variable.calls.length === 0) call.inputs.push(variable.constant);
    else if (variable && variable.inputs.length + variable.calls.length < MAX_PARTS) {
      call.inputs.push(...variable.inputs);
      call.calls.push(...variable.calls);
    } else if (node.kind === 'word' && (nodes[at + 1]?.text === '(' || nodes[at - 1]?.text === '.'))
      call.calls.push(node.text);
    for (const item of itemsOf(node)) {
      const constant = constantOf(item, (name) => variables.get(name)?.constant);
      if (!constant) callIn(item, variables, call);
      else {
        call.inputs.push(constant);
        // In Go and C#, the name of the function under test may look like that of a type.
        for (const each of callIn(item, variables).calls) call.calls.push(each);
      }
    }
  });
  return call;
}

/** A row does not say which column is expected, so each of its values may be. */
function casesOfRow(cells: Statement[]): Case[] {
  const line = cells[0]?.[0]?.line ?? 0;
  if (cells.length > MAX_COLUMNS) return [];
  const values = cells
    .map((cell) => constantOf(cell.slice(pairOf(cell) && !cell[0]?.body ? 2 : 0)))
    .filter((value) => value !== undefined);
  if (values.length < 2) return [];
  return values.map((expected) => ({
    inputs: values.filter((value) => value !== expected),
    expected,
    calls: undefined,
    line,
  }));
}

/** The rows of a table: `[(a, b), …]`, `{a: b, …}` or JUnit's `{"a, b", …}`. */
function rowsOf(table: Node, isCsv: boolean): Statement[][] {
  return itemsOf(table).flatMap((item): Statement[][] => {
    const last = item.at(-1);
    if (isCsv && last?.kind === 'string') {
      return [last.value.split(',').map((cell) => [{ ...last, value: cell.trim().replace(/^'(.*)'$/s, '$1') }])];
    }
    const pair = item.length > 1 && constantOf(item.slice(0, 1)) ? pairOf(item) : undefined;
    return [...(pair ? [pair] : []), ...(last?.body ? [itemsOf(last)] : [])];
  });
}

/** The rows that a statement lists, if it feeds them to a test. Other lists of literals are only data. */
function rowsIn(statement: Statement, looped: ReadonlySet<string>): Statement[][] {
  if (!statement.some((node) => node.body?.length)) return [];
  const names = statement.filter((node) => node.kind === 'word').map((node) => node.text);
  const isCsv = names.includes('CsvSource');
  const isTable =
    isCsv ||
    /^(return|yield)$/.test(names[0] ?? '') ||
    names.some((name) => DRIVES_A_TEST.test(name)) ||
    looped.has(assignmentIn(statement)?.name ?? '');
  return statement.flatMap((node, at) => {
    if (!node.body) return [];
    const isRow = node.text === '(' && TAKES_A_ROW.test(statement[at - 1]?.text ?? '');
    const cells = isRow ? itemsOf(node) : [];
    if (isRow && !isTable) return cells.every((cell) => constantOf(cell)) ? [cells] : [];
    if (!isTable) return [];
    const tables = node.text === '(' ? [node, ...itemsOf(node).flat()] : [node];
    return tables.flatMap((table) => rowsOf(table, isCsv));
  });
}

/** A row that ends in a call and its result, such as `{"name", f(2), 7}`, is an assertion whatever its table is called. */
function callingRowsIn(statement: Statement): Assertion[] {
  const rows: Assertion[] = [];
  for (const table of statement) {
    for (const [row, more] of itemsOf(table)) {
      if (more || !row?.body) continue;
      const [call = [], result = []] = itemsOf(row).slice(-2);
      if (call.at(-1)?.text === '(' && call.at(-2)?.kind === 'word') rows.push([call, result]);
    }
  }
  return rows;
}

export function casesIn({ positions }: Code): Case[] {
  const variables = new Map<string, Variable>();
  const lookup = (name: string): Constant | undefined => variables.get(name)?.constant;
  const loops = positions.filter(({ statement }) =>
    statement.some((node) => /^(for(each)?|each|forEach|parametrize)$/.test(node.text)),
  );
  const heads = loops.flatMap(({ statement }) => positionsIn([statement.filter((node) => node.text !== '{')]));
  const looped = new Set(heads.flatMap(({ statement }) => statement.map((node) => node.text)));
  const caseOf = ([actual, wanted]: Assertion): Case[] => {
    const expected = constantOf(wanted, lookup);
    const call = expected && callIn(actual, variables);
    return call?.calls.length && expected ? [{ ...call, expected, line: actual[0]?.line ?? 0 }] : [];
  };
  // A lone name or literal, as most arguments are, holds no case.
  const longer = positions.filter(({ statement }) => statement.length > 1 || statement[0]?.body);
  return longer.flatMap(({ statement }) => {
    const asserted = assertionsIn(statement).flatMap(([one, other]) => [
      ...caseOf([one, other]),
      ...caseOf([other, one]),
    ]);
    const called = callingRowsIn(statement).flatMap(caseOf);
    const assigned = assignmentIn(statement);
    if (assigned)
      variables.set(assigned.name, {
        ...callIn(assigned.value, variables),
        constant: constantOf(assigned.value, lookup),
      });
    return asserted.length > 0 ? asserted : [...rowsIn(statement, looped).flatMap(casesOfRow), ...called];
  });
}
