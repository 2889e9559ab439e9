// Tests that are written in a source file, as in Rust's `#[cfg(test)] mod tests`.
import { pairUp } from '../change.ts';
import { startOf } from '../code.ts';
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';
import { doctestSplices, groupPathOf } from './doctests.ts';
import { shapeOf } from './formatting.ts';
import { type Splice, spliced } from './splice.ts';

/** The outermost statements that exist only for tests. */
function testItemsIn(syntax: Syntax): Node[] {
  const outermost = syntax.find('testOnly').filter(({ node }) => !syntax.around('testOnly', node));
  return outermost.map(({ node }) => syntax.as('wrapper', node.parent)?.node ?? node);
}

function shapeWithAnnotations(syntax: Syntax, node: Node): string {
  const annotations = syntax.text.slice(startOf(syntax, node), node.start);
  return annotations.replace(/\s/g, '') + shapeOf(syntax, node);
}

function shapeOfAll(syntax: Syntax, items: Node[]): string {
  return items.map((item) => shapeWithAnnotations(syntax, item)).join();
}

/** The code of one version of a file, with the tests and doctests of another version. */
export function withTestsOf(code: Syntax, tests: Syntax, onlyDoctests = false): string {
  const forTests = onlyDoctests ? [] : testSplices(code, tests);
  const forDoctests = doctestSplices(code, tests).splices;
  return spliced(code.text, [...forTests, ...forDoctests]);
}

function insertion(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

/** The edits that replace the tests in `code` with those in `tests`. */
function testSplices(code: Syntax, tests: Syntax): Splice[] {
  const presentItems = testItemsIn(code);
  const wantedItems = testItemsIn(tests);
  if (shapeOfAll(code, presentItems) === shapeOfAll(tests, wantedItems)) return [];

  const replacements = presentItems.map((item) => ({ start: startOf(code, item), end: item.end, text: '' }));
  const insertions: Splice[] = [];
  const bodies = groupBodiesIn(code);
  for (const item of wantedItems) {
    const groupPath = groupPathOf(tests, item);
    const body = bodies.findLast((each) => groupPathOf(code, each) === groupPath);
    const endOfGroup = body ? body.end - 1 : code.text.length;
    const text = tests.text.slice(startOf(tests, item), item.end);
    const replacement = replacements[presentItems.findIndex((each) => groupPathOf(code, each) === groupPath)];
    if (replacement) replacement.text = withLine(replacement.text, text);
    else insertions.push(insertion(endOfGroup, `\n${text}\n`));

    // An item that the other version had only for its tests may be product code here. Both at once would not compile.
    const namesake = namesakeOf(item, body ?? code.root, presentItems);
    if (namesake) insertions.push(insertion(startOf(code, namesake), code.language.edits.notInTests ?? ''));
  }
  const imports = lostImports(code, tests, wantedItems).map((line) => insertion(code.text.length, `${line}\n`));
  return [...replacements, ...insertions, ...imports];
}

/** The bodies of the modules and types that are not only for tests. */
function groupBodiesIn(syntax: Syntax): Node[] {
  return [...syntax.find('suite'), ...syntax.find('type')]
    .map(({ body }) => body)
    .filter((body) => body !== undefined)
    .filter((body) => !syntax.around('testOnly', body));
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

/** Tests use the imports of their file. Returns statements for those that the tests may need and `code` lacks. */
function lostImports(code: Syntax, tests: Syntax, testItems: Node[]): string[] {
  if (testItems.length === 0) return [];
  const declared = [...topLevelImports(code), ...code.find('definition'), ...code.find('type')];
  const namesInCode = new Set(declared.map(({ name }) => name.text));
  const wordsInTests = new Set(testItems.flatMap(({ text }) => text.match(/\w+/g) ?? []));

  const statements: string[] = [];
  for (const { node, name } of topLevelImports(tests)) {
    if (namesInCode.has(name.text)) continue;
    if (name.text === 'self') continue;
    if (!/^\w+$/.test(name.text)) continue;
    const lists = importListsAround(tests, node);
    // Code uses a trait of the standard library without naming it.
    const isFromStandardLibrary = /^(std|core)\b/.test(lists[0] ?? node.text);
    const mayBeNeeded = wordsInTests.has(name.text) || isFromStandardLibrary;
    if (!mayBeNeeded) continue;
    const statement = tests.language.edits.importOf?.(node.text, lists);
    if (statement) statements.push(statement);
  }
  return statements;
}

function topLevelImports(syntax: Syntax): Match<'importedName'>[] {
  return syntax
    .find('importedName')
    .filter(({ node }) => syntax.around('import', node)?.node.parent === syntax.root)
    .filter(({ node }) => !syntax.around('testOnly', node));
}

/** The texts of the nodes between an imported name and its statement, the outermost first. */
function importListsAround(syntax: Syntax, name: Node): string[] {
  const lists: string[] = [];
  for (let outer = name.parent; outer; outer = outer.parent) {
    if (syntax.is('import', outer)) break;
    lists.unshift(outer.text);
  }
  return lists;
}

/** Whether every test is unchanged in one of the files, and no helper is new. A new one could hide a name of the code. */
export function testsOnlyMoved(before: Syntax[], after: Syntax[]): boolean {
  const old = testCodeIn(before);
  const now = testCodeIn(after);
  const lostTests = pairUp(old.tests, now.tests, [String]).lost;
  if (lostTests.length > 0) return false;
  const newHelpers = pairUp(old.helpers, now.helpers, [String]).gained;
  return newHelpers.length === 0;
}

/** The shapes of the tests, and of the functions, variables and aliases beside them. */
function testCodeIn(files: Syntax[]): { tests: string[]; helpers: string[] } {
  const tests: string[] = [];
  const helpers: string[] = [];
  for (const syntax of files) {
    for (const node of testItemsIn(syntax).flatMap((item) => declarationsIn(syntax, item))) {
      const shapes = syntax.is('test', node) ? tests : helpers;
      shapes.push(shapeWithAnnotations(syntax, node));
    }
  }
  return { tests, helpers };
}

/** Leaves out what is declared inside a test. */
function declarationsIn(syntax: Syntax, item: Node): Node[] {
  const aliases = syntax.find('importedName', item).filter(({ alias }) => alias);
  const declarations = [...syntax.find('definition', item), ...syntax.find('assignment', item), ...aliases];
  return declarations.map(({ node }) => node).filter((node) => !syntax.around('test', node));
}
