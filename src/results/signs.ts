// Questions about a command, a line of a test or the output of a run. The patterns of all ecosystems answer them.
import { searcher } from '../ecosystems/index.ts';

const stopsAtFailure = searcher(({ tests }) => tests?.stopsAtFailure);
const shardsFiles = searcher(({ tests }) => tests?.shards?.files);
const shardsTests = searcher(({ tests }) => tests?.shards?.tests);
/** Shard 1 of 1 is the whole suite: `--shard=1/1`, `--splits 1`. */
const ONLY_SHARD = /[ =:]1\/1(\s|$)|\s--(splits|num-shards)[ =]1(\s|$)/;

/** Whether the output says that a limit on coverage was missed. */
export const missesCoverage = searcher(({ coverage }) => coverage?.missed);
/** Whether the output shows a test that failed because a name is not defined. */
export const lacksName = searcher(({ tests }) => tests?.missingName);
/** Whether a line of a test file changes how the runner runs or reports every test. */
export const hooksRunner = searcher(({ tests }) => tests?.runnerHook);

/** Whether a script tells a test runner to stop at a failure. Some then print what looks like a shorter suite. */
export function stopsAtFirstFailure(script: string): boolean {
  return commandsIn(script).some(stopsAtFailure);
}

/** If the script runs one of several shards, whether the suite is split by files or by single tests. */
export function shardingIn(script: string): 'files' | 'tests' | undefined {
  const commands = commandsIn(script).filter((command) => !ONLY_SHARD.test(command));
  if (commands.some(shardsTests)) return 'tests';
  return commands.some(shardsFiles) ? 'files' : undefined;
}

/** Quotes are removed, because a quoted command counts too, as in `sh -c 'mocha --bail'`. */
function commandsIn(script: string): string[] {
  return script.replace(/\\\r?\n|['"]/g, ' ').split(/[\n;&|]/);
}
