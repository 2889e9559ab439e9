import type { InputRule, Situation } from './rule.ts';

export function claudeCodeRules({ config }: Situation): InputRule[] {
  return [
    {
      when: config['claude-args'].some((word) => word.includes('$(')),
      message:
        '`claude-args` contains `$(`. No shell reads it, so it reaches Claude Code as plain text. ' +
        'To pass the text of a file, use a flag such as `--append-system-prompt-file`.',
      onlyWarns: true,
    },
  ];
}
