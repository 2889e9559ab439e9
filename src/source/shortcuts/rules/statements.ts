import { lastLineOf, type Position, spelled } from '../syntax/tree.ts';
import type { Change, Keys } from './rule.ts';

/** A statement is matched by its start, which keeps the cost of a pattern small. */
const MAX_LENGTH = 1000;

function spelling({ statement }: Position): string {
  return spelled(statement).slice(0, MAX_LENGTH);
}

const statementKeys: Keys = ({ positions }) => positions.map(spelling);

/** The first lines of the new statements that pass a test of their spelling. */
export function newStatements({ source, isAdded, existed }: Change, passes: (text: string) => boolean): number[] {
  return source.positions.flatMap((position) => {
    const line = position.statement[0]?.line ?? 0;
    if (!isAdded(line, lastLineOf(position.statement.filter((node) => node.text !== '{')))) return [];
    const text = spelling(position);
    return passes(text) && !existed(statementKeys, text) ? line : [];
  });
}
