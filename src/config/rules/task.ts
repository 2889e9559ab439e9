import type { InputName } from '../inputs/index.ts';
import type { InputRule, Situation } from './rule.ts';

const MAX_GOAL_LENGTH = 8000;
const INPUTS_WITH_A_TASK: InputName[] = ['prompt', 'prompt-file', 'issue-label', 'goal'];
const INPUTS_THAT_NEED_CLAUDE: InputName[] = [...INPUTS_WITH_A_TASK, 'completion-promise', 'json-schema'];

export function taskRules({ config, given, platform }: Situation): InputRule[] {
  const onlyChecks = given('check-against');
  const hasTask = INPUTS_WITH_A_TASK.some(given) || config['address-reviews'];
  const needClaude = INPUTS_THAT_NEED_CLAUDE.filter(given).map((name) => `\`${name}\``);
  return [
    {
      when: platform === 'win32',
      message: 'Windows is not supported. Use a Linux runner.',
    },
    {
      when: !hasTask && !onlyChecks,
      message:
        'There is no task. Set `prompt`, `prompt-file`, `goal`, `issue-label`, `address-reviews` or `check-against`.',
    },
    {
      when: given('prompt') && given('prompt-file'),
      message: 'Both `prompt` and `prompt-file` are set. Keep one.',
    },
    {
      when: onlyChecks && needClaude.length > 0,
      message: `\`check-against\` does not run Claude, so it cannot be used with ${needClaude.join(' and ')}. Use two steps.`,
    },
    {
      when: given('issue-label') && config['skip-if-green'],
      message: '`skip-if-green` would skip every issue, since the tests pass before the work on it starts. Remove it.',
    },
    {
      when: config['address-reviews'] && config['skip-if-green'],
      message: '`skip-if-green` would skip every review of a pull request whose tests pass. Remove it.',
    },
    {
      when: given('issue-label') && config['expect-changes'] === 'none',
      message: '`issue-label` asks for a change, and `expect-changes: none` forbids one. Remove one of them.',
    },
    {
      when: config.goal.length > MAX_GOAL_LENGTH,
      message: `\`goal\` is over ${MAX_GOAL_LENGTH} characters. Move the detail into \`prompt\`.`,
    },
    {
      when: /<\/?promise>/.test(config['completion-promise']),
      message: '`completion-promise` contains `<promise>` tags. Give only the text between them.',
    },
    {
      when: config['skip-if-green'] && onlyChecks,
      message: '`skip-if-green` has no effect with `check-against`.',
      onlyWarns: true,
    },
  ];
}
