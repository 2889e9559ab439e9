import type { Rule, Situation } from './rule.ts';

export function claudeCodeRules({ config }: Situation): Rule[] {
  return [
    [
      config['claude-args'].some((word) => word.includes('$(')),
      '`claude-args` holds `$(`, which is passed on as it stands, since no shell reads it. ' +
        'For the text of a file, use a flag such as `--append-system-prompt-file`.',
      'warning',
    ],
  ];
}
