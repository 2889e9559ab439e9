// `RUNNER_TEMP` is hidden, since it holds the runner's files. But steps also put tools and caches there.
import { join } from 'node:path';
import { statOf } from '../../files/read.ts';
import { isWithin, realPath } from '../../files/untrusted.ts';
import type { ProcessCommand } from '../../process/command.ts';
import { escapeRegExp } from '../../text/text.ts';
import { isVisible, type Mount } from './mounts.ts';
import type { Plan } from './plan.ts';

/** The hidden paths directly in `RUNNER_TEMP` that a command or its variables name, and that are safe to show. */
export function neededInRunnerTemp(
  { config, context }: Plan,
  { argv, env }: ProcessCommand,
  mounts: Mount[],
): string[] {
  const runnerTemp = context.env.RUNNER_TEMP;
  if (!runnerTemp) return [];
  if (isVisible(mounts, realPath(runnerTemp))) return [];

  const allowedValues = config['allow-env'].map((name) => env[name]);
  // `verify` counts for every command, since Claude may run it too.
  const namedByUser = pathsNamedIn([...argv, config.verify, ...allowedValues], runnerTemp);
  // A file that only a variable names is most often a credential, so only folders count.
  const namedByVariables = pathsNamedIn(Object.values(env), runnerTemp).filter((path) => statOf(path)?.isDirectory());
  const paths = [...new Set([...namedByUser, ...namedByVariables])];
  return paths.filter((path) => isSafeToShow(path, context.folder) && !isVisible(mounts, path));
}

/** Finds the folder `tools` in `$RUNNER_TEMP/tools/bin`, or after the value of that variable. */
function pathsNamedIn(texts: (string | undefined)[], runnerTemp: string): string[] {
  const folderPattern = `(?:${escapeRegExp(runnerTemp)}|\\$RUNNER_TEMP|\\$\\{RUNNER_TEMP\\})`;
  const namePattern = '([\\w@+-][\\w.@+-]*|\\.\\w[\\w.-]*)';
  const matches = texts.join('\n').matchAll(new RegExp(`${folderPattern}"?/${namePattern}`, 'g'));
  const folder = realPath(runnerTemp);
  return [...matches].map(([, name = '']) => join(folder, name));
}

function isSafeToShow(path: string, actionFolder: string): boolean {
  if (isWithin(realPath(actionFolder), path)) return false;
  if (path.endsWith('/_runner_file_commands')) return false;
  if (!statOf(path)) return false;
  const passesThroughLink = realPath(path) !== path;
  return !passesThroughLink;
}
