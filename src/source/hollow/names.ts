// Which names a file defines, for the rules about definitions that were removed.
import type { CodeFile } from '../change.ts';
import { wordPattern } from '../codebase.ts';
import type { Node } from '../syntax/node.ts';

/** The functions, types and variables outside any function or type, and static members. */
export function topLevelNamesIn({ syntax }: CodeFile): string[] {
  const isTopLevel = ({ parent = syntax.root, text }: Node): boolean => {
    if (syntax.around('definition', parent) || syntax.around('lambda', parent)) return false;
    return !syntax.around('type', parent) || /^(\w+ )?static /.test(text);
  };
  const variables = syntax
    .find('assignment')
    .filter(({ target }) => syntax.is('identifier', target))
    .map(({ node, target }) => ({ node, name: target }));
  return [...syntax.find('definition'), ...syntax.find('type'), ...variables]
    .filter(({ node }) => isTopLevel(node))
    .map(({ name }) => name.text);
}

/**
 * Whether the file may still have this name. There are many ways to get one, so any mention counts
 * that is not a call, a comment or a string. Passing on all names of another file counts too.
 */
export function mayProvide({ syntax, signs }: CodeFile, name: string): boolean {
  if (signs.passesOnNames?.test(syntax.text)) return true;
  if (!wordPattern(name).test(syntax.text)) return false;
  const calledNames = new Set(syntax.find('call').map((call) => call.name));
  return syntax.root
    .descendants()
    .filter((node) => node.children.length === 0 && node.text === name)
    .some((node) => !calledNames.has(node) && !syntax.around('string', node));
}
