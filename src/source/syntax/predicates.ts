// The predicates that our `.scm` files use besides tree-sitter's own. `ecosystems/vocabulary.ts` describes them.
import type { QueryPredicate } from 'web-tree-sitter';
import type { Node, Tree } from './node.ts';

/** Tests one match of a pattern, given as its nodes by the name of their capture. */
export type Predicate = (captured: Record<string, Node>, tree: Tree) => boolean;

function notHasParent(capture: string, type: string): Predicate {
  return (captured) => captured[capture]?.parent?.type !== type;
}

function follows(capture: string, type: string, pattern: RegExp): Predicate {
  return (captured) => {
    for (const sibling of captured[capture]?.siblingsBefore() ?? []) {
      if (sibling.type === type) {
        if (pattern.test(sibling.text)) return true;
      } else if (!sibling.isComment) {
        return false;
      }
    }
    return false;
  };
}

function fileMatches(pattern: RegExp): Predicate {
  // A file can have thousands of matches, and is searched only once.
  const results = new WeakMap<Tree, boolean>();
  return (_captured, tree) => {
    const result = results.get(tree) ?? pattern.test(tree.text);
    results.set(tree, result);
    return result;
  };
}

export function compilePredicate({ operator, operands }: QueryPredicate): Predicate {
  const values = operands.map((operand) => (operand.type === 'capture' ? operand.name : operand.value));
  const [first = '', second = '', third = ''] = values;
  if (operator === 'not-has-parent?') return notHasParent(first, second);
  if (operator === 'follows?') return follows(first, second, new RegExp(third));
  if (operator === 'file-matches?') return fileMatches(new RegExp(first));
  throw new Error(`A query uses the unknown predicate #${operator}. See src/ecosystems/vocabulary.ts.`);
}
