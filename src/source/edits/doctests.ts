import { groupsAround, indentAt, startOf } from '../code.ts';
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';
import type { Splice } from './splice.ts';

/** Rust's `//!` and `/*!` document the file, and not the next item. */
const FILE_COMMENT = /^\/.!/;

/** A file, a module, a type or a function. */
interface DocumentedItem {
  node: Node;
  name?: Node;
  body?: Node;
}

/** The names of the modules, types and functions around a node. */
export function groupPathOf(syntax: Syntax, node: Node): string {
  const names = groupsAround(syntax, node).map(({ name }) => name.text);
  const definition = syntax.around('definition', node);
  if (definition) names.push(definition.name.text);
  return names.join('.');
}

/** The doctests in a text, without their indentation. */
export function doctestsIn(text: string, pattern: RegExp | undefined): string[] {
  if (!pattern) return [];
  const doctests = text.match(pattern) ?? [];
  return doctests.map((doctest) => doctest.replace(/\s*\n\s*/g, '\n'));
}

/** The documentation of each item, under a key that names the item in any version of the file. */
function documentationIn(syntax: Syntax): Map<string, Splice> {
  const items: DocumentedItem[] = [
    { node: syntax.root, body: syntax.root },
    ...syntax.find('definition'),
    ...syntax.find('type'),
    ...syntax.find('suite'),
  ];
  const found = new Map<string, Splice>();
  for (const item of items) {
    const { node, name } = item;
    if (syntax.is('testOnly', node)) continue;
    if (syntax.around('testOnly', node)) continue;
    let key = `${groupPathOf(syntax, node)} ${node.type} ${name?.text}`;
    // A type may have the same method once for each of its traits.
    if (found.has(key)) key += ` ${syntax.around('type', node)?.bases?.text}`;
    found.set(key, documentationOf(syntax, item));
  }
  return found;
}

/** An item's docstring, or the comments before it. If it has none, the empty place where they would be. */
function documentationOf(syntax: Syntax, { node, body }: DocumentedItem): Splice {
  if (!syntax.language.edits.hasDocstrings) {
    const comments = commentsBefore(syntax, node);
    const start = comments[0]?.start ?? startOf(syntax, node);
    const end = comments.at(-1)?.end ?? start;
    return { start, end, text: syntax.text.slice(start, end) };
  }
  const firstStatement = body?.named[0];
  const docstring = syntax.as('comment', firstStatement)?.node;
  if (docstring) return { start: docstring.start, end: docstring.end, text: docstring.text };
  const place = body?.start ?? node.end;
  return { start: place, end: place, text: '' };
}

function commentsBefore(syntax: Syntax, node: Node): Node[] {
  if (!node.parent) return node.children.filter((child) => child.isComment && FILE_COMMENT.test(child.text));
  const comments: Node[] = [];
  const siblings = node.parent.children;
  const nearestFirst = siblings.slice(0, siblings.indexOf(node)).reverse();
  for (const sibling of nearestFirst) {
    const belongsToNode = sibling.isComment || syntax.is('annotation', sibling);
    if (!belongsToNode) break;
    if (sibling.isComment) comments.unshift(sibling);
  }
  return comments.filter((comment) => !FILE_COMMENT.test(comment.text));
}

/**
 * The edits that give `code` the doctests of `tests`, which is another version of the same file.
 * `gone` counts the items that had doctests and are not in `code`.
 */
export function doctestSplices(code: Syntax, tests: Syntax): { splices: Splice[]; gone: number } {
  const pattern = code.language.edits.doctests;
  if (doctestsIn(tests.text, pattern).length === 0) return { splices: [], gone: 0 };

  const places = documentationIn(code);
  const splices: Splice[] = [];
  let gone = 0;
  for (const [key, { text }] of documentationIn(tests)) {
    const wanted = doctestsIn(text, pattern);
    if (wanted.length === 0) continue;
    const place = places.get(key);
    if (!place) {
      gone++;
      continue;
    }
    if (doctestsIn(place.text, pattern).join() === wanted.join()) continue;
    if (place.text) splices.push({ ...place, text });
    else splices.push({ ...place, text: `${text.trimEnd()}\n${indentAt(code, place.start)}` });
  }
  return { splices, gone };
}
