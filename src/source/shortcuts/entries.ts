// Finds the entries of the lookup tables in a file, however the language writes them.
import { itemsOf } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';
import type { Syntax } from '../syntax/syntax.ts';

export interface TableEntry {
  /** The collection or the block that holds the entry. Entries with the same one form a table. */
  table: Node | undefined;
  key: Node;
  value: Node;
}

const ADDS_AN_ENTRY = /^(put|set|insert|Add|entry)$/;

export function tableEntriesIn(syntax: Syntax): TableEntry[] {
  return [...writtenAsPairs(syntax), ...writtenAsTuples(syntax), ...assignedByKey(syntax), ...addedByCalls(syntax)];
}

/** `{ key: value }` */
function writtenAsPairs(syntax: Syntax): TableEntry[] {
  return syntax.find('pair').map(({ node, key, value }) => ({ table: holderOf(syntax, node), key, value }));
}

/** `[(key, value), (key, value)]` */
function writtenAsTuples(syntax: Syntax): TableEntry[] {
  return syntax.find('collection').flatMap(({ node }) => {
    if (node.named.length !== 2) return [];
    const table = holderOf(syntax, node);
    if (!syntax.is('collection', table)) return [];
    const items = itemsOf(syntax, node) ?? [];
    const plainItems = items.filter((item) => !syntax.is('pair', item));
    return entriesOf(table, plainItems);
  });
}

/** `table[key] = value` */
function assignedByKey(syntax: Syntax): TableEntry[] {
  const entries: TableEntry[] = [];
  for (const { node, target, value } of syntax.find('assignment')) {
    const key = syntax.as('subscript', syntax.unwrap(target))?.key;
    if (key) entries.push({ table: syntax.around('block', node)?.node, key, value });
  }
  return entries;
}

/** `table.put(key, value)` and `Map.of(key, value, key, value)` */
function addedByCalls(syntax: Syntax): TableEntry[] {
  return syntax.find('call').flatMap((call) => {
    const buildsMap = call.name.text === 'of' && call.receiver?.text.endsWith('Map');
    if (buildsMap) return entriesOf(call.node, syntax.argumentsOf(call));
    if (!ADDS_AN_ENTRY.test(call.name.text)) return [];
    const callArguments = syntax.argumentsOf(call);
    if (callArguments.length !== 2) return [];
    return entriesOf(syntax.around('block', call.node)?.node, callArguments);
  });
}

/** Reads the items as a key, a value, a key, a value, and so on. */
function entriesOf(table: Node | undefined, items: Node[]): TableEntry[] {
  const entries: TableEntry[] = [];
  for (let index = 0; index < items.length; index += 2) {
    const [key, value] = items.slice(index, index + 2);
    if (key && value) entries.push({ table, key, value });
  }
  return entries;
}

/** The node's parent, past any parentheses and casts. */
function holderOf(syntax: Syntax, { parent }: Node): Node | undefined {
  if (!parent) return undefined;
  const onlyWraps = syntax.is('wrapper', parent) && parent.named.length === 1;
  return onlyWraps ? holderOf(syntax, parent) : parent;
}
