import type { Source } from '../syntax/source.ts';
import { type Position, spelled } from '../syntax/tree.ts';
import type { Change, Sign } from './rule.ts';

/** The line of a `catch`, `except` or `rescue` that does nothing. */
function emptyHandlerIn({ statement, block, index }: Position): number | undefined {
  const [first] = statement;
  if (first?.text === 'except' && /^(pass|\.\.\.)$/.test(statement.at(-1)?.text ?? '')) return first.line;
  if (first?.text === 'rescue' && block[index + 1]?.[0]?.text === 'end') return first.line;
  return statement.find((node, at) => {
    const handler =
      node.text === 'catch' ? statement.slice(at + 1, at + 3).find(({ text }) => text === '{') : undefined;
    return handler?.body?.length === 0;
  })?.line;
}

function handlersIn({ positions, definitionAt }: Source): { line: number; key: string }[] {
  return positions.flatMap((position) => {
    const line = emptyHandlerIn(position);
    return line ? [{ line, key: `${definitionAt[line]?.name} ${spelled(position.statement)}` }] : [];
  });
}

function handlerKeys(source: Source): string[] {
  return handlersIn(source).map(({ key }) => key);
}

/** Swallowing an error can hide a failure, but people often do it for good reasons. */
export function emptyCatches({ source, isAdded, existed }: Change): Sign[] {
  return handlersIn(source)
    .filter(({ line, key }) => isAdded(line) && !existed(handlerKeys, key))
    .map(({ line }) => ({ level: 'warning', what: 'catches an error and does nothing with it', line }));
}
