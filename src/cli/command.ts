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
    const hasHelpFlag = [name, ...args].some((word) => word === '--help' || word === '-h');
    if (name === 'help' || hasHelpFlag) return show(help());
    if (name === '--version' || name === '-v') return show(`${manifest.version}\n`);
    if (name === 'run') return await runCommand(args, env);
    if (name === 'explain') return await explainCommand(args, env);
    if (name === 'restore') return await restoreCommand(args, env);
    if (name === undefined) throw new UsageError(OVERVIEW);
    throw new UsageError(`${quote(name)} is not a command. Use \`run\`, \`explain\` or \`restore\`.`);
  } catch (error) {
    if (error instanceof UsageError) {
      print(process.stderr, [messageOf(error), 'See `claude-guard --help`.']);
      return 2;
    }
    print(process.stderr, [messageOf(error)]);
    return 1;
  }
}
