import { groupsAround, indentAt, startOf } from '../code.ts';
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';
import type { Splice } from './splice.ts';

/** The names of the modules, types and functions around a node. */
export function groupPathOf(syntax: Syntax, node: Node): string {
  const around = [...groupsAround(syntax, node), syntax.around('definition', node) ?? []].flat();
  return around.map(({ name }) => name.text).join('.');
}

/** The doctests in a text, whatever their indentation. */
export function doctestsIn(text: string, pattern: RegExp | undefined): string[] {
  return (pattern && text.match(pattern)?.map((doctest) => doctest.replace(/\s*\n\s*/g, '\n'))) || [];
}

/** By what it documents: a docstring, or the run of comments before an item. Without one, the place where it would be. */
function documentationIn(syntax: Syntax): Map<string, Splice> {
  const found = new Map<string, Splice>();
  const isInside = syntax.language.edits.hasDocstrings;
  const items = [...syntax.find('definition'), ...syntax.find('type'), ...syntax.find('suite')];
  for (const { node, name, body } of [{ node: syntax.root, name: undefined, body: syntax.root }, ...items]) {
    if (syntax.is('testOnly', node) || syntax.around('testOnly', node)) continue;
    const docs = isInside
      ? (body?.named.slice(0, 1).filter((each) => syntax.is('comment', each)) ?? [])
      : commentsBefore(syntax, node);
    const start = docs[0]?.start ?? (isInside ? (body?.start ?? node.end) : startOf(syntax, node));
    const end = docs.at(-1)?.end ?? start;
    const key = `${groupPathOf(syntax, node)} ${node.type} ${name?.text}`;
    const ownKey = found.has(key) ? `${key} ${syntax.around('type', node)?.bases?.text}` : key;
    found.set(ownKey, { start, end, text: syntax.text.slice(start, end) });
  }
  return found;
}

function commentsBefore(syntax: Syntax, node: Node): Node[] {
  const isOfFile = ({ text }: Node): boolean => /^\/.!/.test(text);
  if (!node.parent) return node.children.filter((each) => each.isComment && isOfFile(each));
  const comments: Node[] = [];
  const siblings = node.parent.children;
  for (let at = siblings.indexOf(node) - 1; siblings[at]?.isComment || syntax.is('annotation', siblings[at]); at--) {
    const sibling = siblings[at] as Node;
    if (sibling.isComment && !isOfFile(sibling)) comments.unshift(sibling);
  }
  return comments;
}

/** What gives the code the doctests of another version, and how many of those have nothing left to document. */
export function doctestSplices(code: Syntax, tests: Syntax): { splices: Splice[]; gone: number } {
  const { doctests } = code.language.edits;
  if (doctestsIn(tests.text, doctests).length === 0) return { splices: [], gone: 0 };
  const places = documentationIn(code);
  const documented = [...documentationIn(tests)].filter(([, { text }]) => doctestsIn(text, doctests).length > 0);
  const splices = documented.flatMap(([key, { text }]) => {
    const place = places.get(key);
    if (!place || doctestsIn(place.text, doctests).join() === doctestsIn(text, doctests).join()) return [];
    return { ...place, text: place.text ? text : `${text.trimEnd()}\n${indentAt(code, place.start)}` };
  });
  return { splices, gone: documented.filter(([key]) => !places.has(key)).length };
}
