// Formatters sort imports. Their order counts only where it can change what the code does.
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';

/** Whether a module is the project's own, and not a library. The order of its own modules may count. */
export type IsOwn = (module: string) => boolean;

interface ShapedNode {
  node: Node;
  shape: string;
}

/** Takes sibling nodes and their shapes, and returns the shapes with each group of imports or imported names sorted. */
export function withImportsSorted(syntax: Syntax, nodes: Node[], shapes: string[], isOwn: IsOwn): string[] {
  const result: string[] = [];
  let group: ShapedNode[] = [];
  for (const [index, node] of nodes.entries()) {
    const shape = shapes[index] ?? '';
    if (isSortable(syntax, node)) {
      group.push({ node, shape });
      continue;
    }
    if (shape === '') continue;
    const isCommaInGroup = group.length > 0 && node.type === ',';
    if (isCommaInGroup) continue;
    result.push(...shapesOfGroup(syntax, group, isOwn), shape);
    group = [];
  }
  result.push(...shapesOfGroup(syntax, group, isOwn));
  return result;
}

function isSortable(syntax: Syntax, node: Node): boolean {
  if (syntax.is('importedName', node)) return true;
  if (!syntax.is('import', node)) return false;
  // `import './setup.js'` is only there to run code, so it keeps its place.
  const onlyRunsCode = syntax.language.edits.importsRunCode && /^import\s*["']/.test(node.text);
  return !onlyRunsCode;
}

/** All the shapes in sorted order, and then once more, as written, those whose order counts. */
function shapesOfGroup(syntax: Syntax, group: ShapedNode[], isOwn: IsOwn): string[] {
  const importedNames = group.flatMap(({ node }) => syntax.find('importedName', node));
  const boundNames = importedNames.map(({ name, alias }) => (alias ?? name).text);
  const bindsNameTwice = new Set(boundNames).size < boundNames.length;
  const ordered = bindsNameTwice ? group : group.filter(({ node }) => runsOwnCode(syntax, node, isOwn));
  const sortedShapes = group.map(({ shape }) => shape).sort();
  return [...sortedShapes, ...ordered.map(({ shape }) => shape)];
}

function runsOwnCode(syntax: Syntax, node: Node, isOwn: IsOwn): boolean {
  if (!syntax.language.edits.importsRunCode) return false;
  const module = syntax.as('import', node)?.module;
  return module !== undefined && isOwn(module.text);
}
