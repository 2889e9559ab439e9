import { commandsOf } from '../ecosystems/commands.ts';
import type { Observations, Outcome } from './observations.ts';

const CHECKS_NOTHING = /^(cd|pushd|popd|set|export|echo|printf|tee|cat|head|tail|rm|true|exit|fi|done|esac|[}:])$/;

/**
 * The commands that come after the tests, in `verify` and in each script that it starts. They never run if the tests
 * fail. For `pytest && ruff check`, this is `ruff check`.
 */
export function laterCommands(outcome: Outcome, { scripts }: Pick<Observations, 'scripts'>): string[] {
  const later = scripts.flatMap((script, index) => {
    const commands = checkingCommandsOf(script);
    const testCommand = commands.findIndex((command) => runsTests(command, outcome));
    if (testCommand >= 0) return commands.slice(testCommand + 1);
    // `verify` runs the tests somehow, so its first command may be the one that starts them.
    const isVerifyItself = index === 0;
    return isVerifyItself ? commands.slice(1) : [];
  });
  return [...new Set(later)];
}

function checkingCommandsOf(script: string): string[] {
  return commandsOf(script)
    .filter(({ words: [program] }) => program !== undefined && !CHECKS_NOTHING.test(program))
    .map(({ words }) => words.join(' '));
}

function runsTests(command: string, { run }: Outcome): boolean {
  if (/test|spec/i.test(command)) return true;
  const runners = run.totals?.runners ?? [];
  return runners.some((runner) => command.includes(runner));
}
