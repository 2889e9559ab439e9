import { constantOf, type Lookup } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';

/** Looks up the names that a file gives a constant once, and never anything else. */
export function namedConstants(syntax: Syntax): Lookup {
  /** Undefined for a name whose value may change. */
  const values = new Map<string, Node | undefined>();
  for (const { node, target, value } of syntax.find('assignment')) {
    const mayChange = values.has(target.text) || syntax.around('testOnly', node) !== undefined;
    values.set(target.text, mayChange ? undefined : value);
  }
  for (const { target } of syntax.find('update')) values.set(target.text, undefined);

  return (name) => {
    const constant = constantOf(syntax, values.get(name));
    // An empty collection is there to be filled.
    return constant?.length ? constant : undefined;
  };
}
