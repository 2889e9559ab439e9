// A test file as a list of words, in which renames are found and applied.
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';
import { doctestsIn } from './doctests.ts';
import type { Splice } from './splice.ts';

/** The calls whose strings name code, such as `patch('shop.total')`. */
const CALL_THAT_NAMES_CODE = /patch|mock|spyOn|stub|[gs]etattr|require|import|^object$|receive/i;

export interface Word extends Splice {
  node: Node;
  /** Its index among the file's words. */
  at: number;
}

function isPlainString(syntax: Syntax, node: Node): boolean {
  return syntax.is('string', node) && syntax.find('interpolation', node).length === 0;
}

function namesCode(syntax: Syntax, string: Node): boolean {
  if (syntax.around('import', string)) return true;
  return CALL_THAT_NAMES_CODE.test(syntax.around('call', string)?.name.text ?? '');
}

/** The tokens of a file. Comments count only in a file with doctests. A string is one word, unless it names code. */
export function wordsIn(syntax: Syntax): Word[] {
  const words: Word[] = [];
  const hasDoctests = doctestsIn(syntax.text, syntax.language.edits.doctests).length > 0;

  function add(node: Node, text: string, start: number): void {
    words.push({ node, text, start, end: start + text.length, at: words.length });
  }
  function addEachWord(node: Node): void {
    for (const word of node.text.matchAll(/[\w$-]+/g)) add(node, word[0], node.start + word.index);
  }
  function addString(node: Node): void {
    if (namesCode(syntax, node)) addEachWord(node);
    else add(node, '""', node.start);
  }
  function visit(node: Node): void {
    if (hasDoctests && syntax.is('comment', node)) {
      addEachWord(node);
      return;
    }
    if (node.isComment || /^[,;]$/.test(node.type)) return;
    if (isPlainString(syntax, node)) addString(node);
    else if (node.children.length === 0 || syntax.is('identifier', node)) add(node, node.text, node.start);
    else node.children.forEach(visit);
  }

  visit(syntax.root);
  return words;
}
