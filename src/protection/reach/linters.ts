import { basename } from 'node:path';
import { commandsOf } from '../../text/shell-words.ts';
import { MAKE, PACKAGE_MANAGER } from './programs.ts';
import type { Reach } from './reach.ts';

/** Type checkers are not among them, since a type can be what a test asserts. */
const LINTER =
  /^(python[\d.]* -m )?(eslint|biome|prettier|standard|xo|oxlint|ruff|flake8|pylint|black|isort|gofmt|golangci-lint|rubocop|cargo (fmt|clippy)|go vet)( |$)/;
/** With any of these, a line is not simply one command of a chain. */
const SHELL_SYNTAX = /[;|&(){}<`\\]|^\s*(if|for|while|until|case)\b/;

/** The command without the steps that only lint or check the format. Undefined if it has none, or is no plain chain. */
export function withoutLinters(command: string, reachOf: (step: string) => Reach): string | undefined {
  const steps = command.split(/&&|\n/).filter((step) => step.trim());
  const isWhole = (step: string): boolean =>
    !SHELL_SYNTAX.test(step) && !/["']/.test(step.replace(/"[^"]*"|'[^']*'/g, ''));
  if (!steps.every(isWhole)) return undefined;
  const kept = steps.filter((step) => !onlyLints(reachOf(step)));
  return kept.length > 0 && kept.length < steps.length ? kept.join('\n') : undefined;
}

function onlyLints({ isComplete, installs, text }: Reach): boolean {
  const commands = commandsOf(text).map(([program = '', ...args]) => [basename(program), ...args]);
  const started = commands.filter(([name = '']) => !PACKAGE_MANAGER.test(name) && !MAKE.test(name));
  const hasRunner = commands.some(([name, first]) => name === 'bun' && first === 'test');
  return (
    isComplete &&
    !installs &&
    !hasRunner &&
    started.length > 0 &&
    started.every((words) => LINTER.test(words.join(' ')))
  );
}
