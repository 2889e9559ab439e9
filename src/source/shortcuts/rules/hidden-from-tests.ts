import type { Definition } from '../syntax/functions.ts';
import type { Source } from '../syntax/source.ts';
import { spelled } from '../syntax/tree.ts';
import type { Change, Sign } from './rule.ts';

function hiddenIn({ positions, definitionAt }: Source): { line: number; definition: Definition }[] {
  return positions.flatMap(({ statement, block, index }) => {
    const [mark] = statement;
    if (mark?.text !== '#' || spelled(statement.slice(1, 2)) !== '[ cfg ( not ( test ) ) ]') return [];
    const item = statement.length > 2 ? statement : block[index + 1];
    const keyword = item?.find((node) => node.text === 'fn');
    const definition = keyword && definitionAt[keyword.line];
    return definition ? [{ line: mark.line, definition }] : [];
  });
}

function hiddenNames(source: Source): string[] {
  return hiddenIn(source).map(({ definition }) => definition.name);
}

/** A Rust function that a case calls, and that is left out of a build for tests: the case then judges another. */
export function hiddenFromTests({ source, suite, isAdded, existed }: Change): Sign[] {
  if (source.language !== 'rust') return [];
  return hiddenIn(source).flatMap(({ line, definition: { name } }): Sign[] => {
    if (!isAdded(line) || existed(hiddenNames, name)) return [];
    const found = suite.find({ names: [name] }).find(({ calls, inputs }) => calls && inputs.length > 0);
    return found
      ? [{ level: 'review', what: 'leaves a tested function out of test builds', line, test: found.place }]
      : [];
  });
}
