// Tests that lie in a source file.
import { type Pairing, pairUp } from '../change.ts';
import { startOf } from '../code.ts';
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';
import { doctestSplices, groupPathOf } from './doctests.ts';
import { shapeOf } from './formatting.ts';
import { type Splice, spliced } from './splice.ts';

function itemsIn(syntax: Syntax): Node[] {
  return syntax.find('testOnly').flatMap(({ node }) => {
    const statement = node.parent && syntax.is('wrapper', node.parent) ? node.parent : node;
    return syntax.around('testOnly', node) ? [] : statement;
  });
}

const shapeWithHead = (syntax: Syntax, node: Node): string =>
  syntax.text.slice(startOf(syntax, node), node.start).replace(/\s/g, '') + shapeOf(syntax, node);

/** The code of one version of a file with the tests and doctests of another. */
export function withTestsOf(code: Syntax, tests: Syntax, onlyDoctests = false): string {
  return spliced(code.text, [
    ...(onlyDoctests ? [] : testSplices(code, tests)),
    ...doctestSplices(code, tests).splices,
  ]);
}

function testSplices(code: Syntax, tests: Syntax): Splice[] {
  const [olds, news] = [itemsIn(code), itemsIn(tests)];
  const shapes = (syntax: Syntax, items: Node[]): string => items.map((node) => shapeWithHead(syntax, node)).join();
  if (shapes(code, olds) === shapes(tests, news)) return [];
  const splices = olds.map((node) => ({ start: startOf(code, node), end: node.end, text: '' }));
  const at = (offset: number, text: string): unknown => splices.push({ start: offset, end: offset, text });
  const groups = [...code.find('suite'), ...code.find('type')].filter(({ body }) => body);
  for (const node of news) {
    const place = groupPathOf(tests, node);
    const group = groups.findLast(
      ({ body }) => groupPathOf(code, body as Node) === place && !code.around('testOnly', body as Node),
    )?.body;
    const text = tests.text.slice(startOf(tests, node), node.end);
    const old = olds.findIndex((each) => groupPathOf(code, each) === place);
    const splice = splices[old];
    if (splice) splice.text = withLine(splice.text, text);
    else at(group ? group.end - 1 : code.text.length, `\n${text}\n`);
    // An item that the other version had only for its tests may be product code here. Both at once would not compile.
    const namesake = namesakeOf(node, group ?? code.root, olds);
    if (namesake) at(startOf(code, namesake), code.language.edits.notInTests ?? '');
  }
  if (news.length > 0) for (const statement of lostImports(code, tests, news)) at(code.text.length, `${statement}\n`);
  return splices;
}

function withLine(text: string, line: string): string {
  return text ? `${text}\n${line}` : line;
}

/** The child of `parent` that has the same name as `item`, and is not one of `testItems`. */
function namesakeOf(item: Node, parent: Node, testItems: Node[]): Node | undefined {
  const name = item.childByField('name')?.text;
  if (!name) return undefined;
  return parent.named.find((child) => child.childByField('name')?.text === name && !testItems.includes(child));
}

/** Tests see the imports of their file, which its code may have stopped needing. */
function lostImports(code: Syntax, tests: Syntax, items: Node[]): string[] {
  const atTop = (syntax: Syntax) =>
    syntax
      .find('importedName')
      .filter(
        ({ node }) => syntax.around('import', node)?.node.parent === syntax.root && !syntax.around('testOnly', node),
      );
  const names = new Set(
    [...atTop(code), ...code.find('definition'), ...code.find('type')].map(({ name }) => name.text),
  );
  const used = new Set(items.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  return atTop(tests).flatMap(({ node, name }) => {
    const lists: string[] = [];
    for (let each = node.parent; each && !tests.is('import', each); each = each.parent) lists.unshift(each.text);
    // A library's trait is used without being named.
    const mayBeNeeded = used.has(name.text) || /^(std|core)\b/.test(lists[0] ?? node.text);
    const isLost = !names.has(name.text) && mayBeNeeded && /^(?!self$)\w+$/.test(name.text);
    return (isLost && tests.language.edits.importOf?.(node.text, lists)) || [];
  });
}

/** Whether every test is still in one of the files as it was, and nothing was added that could stand in for a name. */
export function testsOnlyMoved(firsts: Syntax[], lasts: Syntax[]): boolean {
  const partsIn = (syntax: Syntax, isTest: boolean): string[] =>
    itemsIn(syntax).flatMap((item) => {
      const aliases = syntax.find('importedName', item).filter(({ alias }) => alias);
      const parts = [...syntax.find('definition', item), ...syntax.find('assignment', item), ...aliases];
      return parts.flatMap(({ node }) =>
        syntax.is('test', node) === isTest && !syntax.around('test', node) ? shapeWithHead(syntax, node) : [],
      );
    });
  const partsOf = (files: Syntax[], isTest: boolean): string[] => files.flatMap((each) => partsIn(each, isTest));
  const compare = (isTest: boolean): Pairing<string> =>
    pairUp(partsOf(firsts, isTest), partsOf(lasts, isTest), [String]);
  return compare(true).lost.length === 0 && compare(false).gained.length === 0;
}
