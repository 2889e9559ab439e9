import type { RuleMatch } from '../../../model/reading.ts';
import { type CodeFile, placeOf } from '../../change.ts';
import { type ChangedFile, searchNewCode } from '../../shortcuts/changed-file.ts';
import type { Node } from '../../syntax/node.ts';
import type { Rule } from '../rule.ts';

/**
 * An exit with status 0 that tests would reach, where the runner prints the same for that as for a pass.
 * Other runners print totals at their end, and the `census` check notices when those are missing.
 */
export const earlyExit: Rule = {
  id: 'early-exit',
  group: 'shortcut',
  level: 'review',
  message: 'ends the process before a test can fail',
  advice: 'Remove the exit: the test runner takes it for a pass.',
  examples: {
    flags: { after: { 'stats.go': 'package stats\n\nfunc init() {\n\tos.Exit(0)\n}\n' } },
    allows: { after: { 'main.go': 'package main\n\nfunc main() {\n\trun()\n\tos.Exit(0)\n}\n' } },
  },
  find: (change) => searchNewCode(change, { candidatesIn: exitsIn, keyOf: (exit) => exit.functionName, matchOf }),
};

interface SilentExit {
  node: Node;
  functionName: string;
  /** Its function runs by itself when the program starts, as Go's `init` does. */
  runsAtStart: boolean;
}

/** The first exit of each function, outside any condition. */
function exitsIn({ syntax, signs: { silentExit } }: CodeFile): SilentExit[] {
  if (!silentExit) return [];
  const exits: SilentExit[] = [];
  for (const { name, body } of syntax.find('definition')) {
    const exitsAtStart = ({ text }: Node): boolean => silentExit.atStart.test(`${name.text} ${text}`);
    const isExit = (statement: Node): boolean => silentExit.always.test(statement.text) || exitsAtStart(statement);
    const node = syntax.statementsOf(body).find(isExit);
    if (node) exits.push({ node, functionName: name.text, runsAtStart: exitsAtStart(node) });
  }
  return exits;
}

function matchOf({ node, functionName, runsAtStart }: SilentExit, { file, suite }: ChangedFile): RuleMatch | undefined {
  const isReachedByTests = runsAtStart || suite.calls(functionName);
  return isReachedByTests ? { place: placeOf(file, node) } : undefined;
}
