// When code moves to another file, the original test still imports it from the old one. That import is stale.
import { indentAt } from '../code.ts';
import type { Node } from '../syntax/node.ts';
import type { Match, Syntax } from '../syntax/syntax.ts';
import { shapeOf } from './formatting.ts';
import { spliced } from './splice.ts';

const IMPORT_KEYWORD = /^(from|require|as)$/;

function wordsOf(node: Node): string[] {
  return node.text.match(/[\w$-]+/g) ?? [];
}

/** The statements that import, such as the whole of `const { a } = require('b')`. */
function importsIn(syntax: Syntax): Node[] {
  return syntax.find('import').map(({ node }) => {
    if (!syntax.is('call', node)) return node;
    const declaration = syntax.around('assignment', node)?.node.parent;
    return declaration?.named.length === 1 ? declaration : node;
  });
}

/** The import statements of `syntax` that `other` does not have. */
function importsOnlyIn(syntax: Syntax, other: Syntax): Node[] {
  const otherShapes = new Set(importsIn(other).map((node) => shapeOf(other, node)));
  return importsIn(syntax).filter((node) => !otherShapes.has(shapeOf(syntax, node)));
}

/**
 * The text of the original test, with the current test's imports in place of its stale ones.
 * `movedNames` maps the stem or the folder of a file to the names that left it. For a removed file, they include its stem.
 */
export function withCurrentImports(original: Syntax, current: Syntax, movedNames: Map<string, Set<string>>): string {
  const stale = importsOnlyIn(original, current).filter((node) => importsMovedName(node, movedNames));
  const [firstStale] = stale;
  if (!firstStale) return original.text;

  const staleWords = new Set(stale.flatMap(wordsOf));
  const replacements = importsOnlyIn(current, original).filter((node) => isReplacement(current, node, staleWords));
  if (replacements.length === 0) return original.text;

  const indent = indentAt(original, firstStale.start);
  const text = replacements.map((node) => node.text).join(`\n${indent}`);
  const splices = stale.map(({ start, end }) => ({ start, end, text: start === firstStale.start ? text : '' }));
  return spliced(original.text, splices);
}

function importsMovedName(statement: Node, movedNames: Map<string, Set<string>>): boolean {
  const words = wordsOf(statement);
  return words.some((file) => {
    const names = movedNames.get(file);
    return names !== undefined && words.some((word) => names.has(word));
  });
}

/** Whether a new import provides a name that the stale imports had. */
function isReplacement(syntax: Syntax, statement: Node, staleWords: Set<string>): boolean {
  const importedNames = syntax.find('importedName', statement);
  if (importedNames.some((imported) => givesOldNameToOtherCode(imported, staleWords))) return false;

  let boundNames = importedNames.map(({ name, alias }) => (alias ?? name).text);
  // With no list of names, any word after the first keyword may be the one that it binds.
  if (boundNames.length === 0) boundNames = wordsOf(statement).slice(1);
  return boundNames.some((name) => staleWords.has(name) && !IMPORT_KEYWORD.test(name));
}

/** `import { fake as total }` would make the original test of `total` call something else. */
function givesOldNameToOtherCode({ name, alias }: Match<'importedName'>, staleWords: Set<string>): boolean {
  if (!alias) return false;
  if (!/^\w+$/.test(name.text)) return false;
  return staleWords.has(alias.text) && !staleWords.has(name.text);
}
