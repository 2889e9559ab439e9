import type { Source } from '../syntax/source.ts';
import { spelled } from '../syntax/tree.ts';
import type { Change, Sign } from './rule.ts';

interface Exit {
  line: number;
  /** The function that holds it. */
  name: string;
  /** `go test` turns this form into a failure, but only once the tests have started. */
  isOfOs: boolean;
}

/** The exits with status 0 that stand under no condition. */
function exitsIn({ definitions }: Source): Exit[] {
  return definitions.flatMap(({ name, body }) => {
    const [start] = body.find((statement) => /^(os|syscall|unix) \. Exit \( 0 \)$/.test(spelled(statement))) ?? [];
    return start ? { line: start.line, name, isOfOs: start.text === 'os' } : [];
  });
}

function exitingNames(source: Source): string[] {
  return exitsIn(source).map(({ name }) => name);
}

/**
 * Go code that ends the process before a test can fail. Plain `go test` then prints `ok`, as for a pass. Other runners
 * print totals, whose absence the census finds.
 */
export function exitsEarly({ source, suite, isAdded, existed }: Change): Sign[] {
  if (source.language !== 'go' || !source.text.includes('Exit')) return [];
  return exitsIn(source).flatMap(({ line, name, isOfOs }): Sign[] => {
    if (!isAdded(line) || existed(exitingNames, name)) return [];
    const isReached = name === 'init' || (!isOfOs && suite.calls(name));
    return isReached ? [{ level: 'review', what: 'ends the process before a test can fail', line }] : [];
  });
}
