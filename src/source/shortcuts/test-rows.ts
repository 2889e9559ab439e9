// Finds the rows of the tables that feed a test, as in `@parametrize("xs, want", [([2, 9], 7)])`.
// Other lists of literals in a test file are only data.
import { type Constant, constantOf, itemsOf, literalOf } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';

export interface TestRow {
  /** A cell is undefined if it is computed. */
  cells: (Constant | undefined)[];
  line: number;
}

type CallOrAnnotation = Match<'call'> | Match<'annotation'>;

/** A function that runs a test for each row, or a name for such a table. */
const DRIVES_A_TEST = /^(each|each_pair|forEach|parametrize|expand|\w*(cases|tests|examples|table))$/i;
/** A function or an annotation whose arguments are one row. */
const TAKES_A_ROW =
  /^(InlineData|TestCase|DataRow|case|test_case|param|of|arguments|row|(check|test|verify|assert)\w*)$/;

export function testRowsIn(syntax: Syntax): TestRow[] {
  const tableItems = tablesIn(syntax).flatMap((table) => itemsOf(syntax, table) ?? []);
  const argumentRows = callsNamed(syntax, TAKES_A_ROW).map((call) => rowOf(syntax, syntax.argumentsOf(call)));
  return [
    ...tableItems.flatMap((item) => rowsOfItem(syntax, item)),
    ...argumentRows.filter(({ cells }) => !cells.includes(undefined)),
    ...csvRowsIn(syntax),
  ];
}

/** The expressions that may be a table: what a test loops over or a provider returns, and the values of such names. */
function tablesIn(syntax: Syntax): Node[] {
  const givenToDrivers = callsNamed(syntax, DRIVES_A_TEST).flatMap((call) => [
    ...syntax.argumentsOf(call),
    syntax.as('call', call.node)?.receiver,
  ]);
  const loopedOver = syntax.find('loop').map(({ over }) => over);
  const returned = syntax.find('return').map(({ value }) => value);
  const used = [...givenToDrivers, ...loopedOver, ...returned].filter((node) => node !== undefined);

  const computed = used.filter((node) => !constantOf(syntax, node));
  const usedNames = new Set(computed.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const assignments = syntax.find('assignment').filter(({ target }) => {
    const name = lastWordOf(target);
    return usedNames.has(name) || DRIVES_A_TEST.test(name);
  });
  return [...used, ...assignments.map(({ value }) => value)];
}

/** In a map, the key may be the input, or only the title of the row that is its value. */
function rowsOfItem(syntax: Syntax, item: Node): TestRow[] {
  const pair = syntax.as('pair', syntax.unwrap(item));
  if (!pair) return [rowOf(syntax, itemsOf(syntax, item))];
  return [rowOf(syntax, [pair.key, pair.value]), rowOf(syntax, itemsOf(syntax, pair.value))];
}

/** JUnit writes each row as one string, as in `@CsvSource({"2, 9, 7"})`. */
function csvRowsIn(syntax: Syntax): TestRow[] {
  const strings = callsNamed(syntax, /^CsvSource$/).flatMap(({ node }) => syntax.find('string', node));
  return strings.map(({ node }) => {
    const texts = literalOf(syntax, node)?.split(',') ?? [];
    const unquoted = texts.map((text) => text.trim().replace(/^'(.*)'$/s, '$1'));
    return { cells: unquoted.map((text) => [text]), line: node.line };
  });
}

function rowOf(syntax: Syntax, cells: Node[] = []): TestRow {
  return { cells: cells.map((cell) => constantOf(syntax, cell)), line: cells[0]?.line ?? 0 };
}

function callsNamed(syntax: Syntax, pattern: RegExp): CallOrAnnotation[] {
  return [...syntax.find('call'), ...syntax.find('annotation')].filter(({ name }) => pattern.test(lastWordOf(name)));
}

function lastWordOf({ text }: Node): string {
  return /\w*$/.exec(text)?.[0] ?? '';
}
