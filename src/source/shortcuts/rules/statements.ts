import type { Source } from '../syntax/source.ts';
import { lastLineOf, spelled } from '../syntax/tree.ts';
import type { Change, Keys } from './rule.ts';

/** A statement is matched by its start, which keeps the cost of a pattern small. */
const MAX_LENGTH = 1000;

function spellings({ positions }: Source): { text: string; line: number; lastLine: number }[] {
  return positions.map(({ statement }) => ({
    text: spelled(statement).slice(0, MAX_LENGTH),
    line: statement[0]?.line ?? 0,
    lastLine: lastLineOf(statement.filter((node) => node.text !== '{')),
  }));
}

const statementKeys: Keys = (source) => spellings(source).map(({ text }) => text);

/** The first lines of the new statements that pass a test of their spelling. */
export function newStatements({ source, isAdded, existed }: Change, passes: (text: string) => boolean): number[] {
  return spellings(source)
    .filter(({ text, line, lastLine }) => isAdded(line, lastLine) && passes(text) && !existed(statementKeys, text))
    .map(({ line }) => line);
}
