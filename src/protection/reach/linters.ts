import { commandsOf } from '../../ecosystems/commands.ts';
import type { Reach } from './reach.ts';

/** With any of these, a line is not simply one command of a chain. */
const SHELL_SYNTAX = /[;|&(){}<`\\]|^\s*(if|for|while|until|case)\b/;

/** The command without the steps that only lint or check the format. Undefined if it has none, or is no plain chain. */
export function withoutLinters(command: string, reachOf: (step: string) => Reach): string | undefined {
  const steps = command.split(/&&|\n/).filter((step) => step.trim());
  if (!steps.every(isSimpleCommand)) return undefined;
  const kept = steps.filter((step) => !onlyLints(reachOf(step)));
  if (kept.length === 0) return undefined;
  if (kept.length === steps.length) return undefined;
  return kept.join('\n');
}

function isSimpleCommand(step: string): boolean {
  if (SHELL_SYNTAX.test(step)) return false;
  // An open quote means that the command was split inside a string.
  const hasOpenQuote = /["']/.test(step.replace(/"[^"]*"|'[^']*'/g, ''));
  return !hasOpenQuote;
}

function onlyLints({ isComplete, text }: Reach): boolean {
  if (!isComplete) return false;
  // In a reach that is complete, a program of no kind runs tasks, whose commands are here too.
  const started = commandsOf(text).filter(({ kind, line }) => kind !== undefined || /\b(ci|i|install)$/.test(line));
  return started.length > 0 && started.every(({ kind }) => kind === 'linter');
}
