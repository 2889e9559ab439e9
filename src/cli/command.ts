import manifest from '../../package.json' with { type: 'json' };
import type { Environment } from '../model/context.ts';
import { messageOf, quote } from '../text/text.ts';
import { explainCommand } from './explain.ts';
import { print } from './print.ts';
import { restoreCommand } from './restore.ts';
import { runCommand } from './run.ts';
import { help, OVERVIEW, UsageError } from './usage.ts';

/** Returns the exit code. */
export async function command([name, ...args]: string[], env: Environment): Promise<number> {
  const show = (text: string): number => {
    process.stdout.write(text);
    return 0;
  };
  try {
    if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) return show(help());
    if (name === '--version' || name === '-v') return show(`${manifest.version}\n`);
    if (name === 'run') return await runCommand(args, env);
    if (name === 'explain') return await explainCommand(args, env);
    if (name === 'restore') return await restoreCommand(args, env);
    throw new UsageError(name === undefined ? OVERVIEW : `${quote(name)} is no command. Use \`run\` or \`explain\`.`);
  } catch (error) {
    const isUsage = error instanceof UsageError;
    print(process.stderr, [messageOf(error), ...(isUsage ? ['See `claude-guard --help`.'] : [])]);
    return isUsage ? 2 : 1;
  }
}
