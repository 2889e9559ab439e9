import { quote } from '../../text/text.ts';
import { RELAYED_CREDENTIALS } from '../relayed.ts';
import type { Rule, Situation } from './rule.ts';

export function containmentRules({ config, given, platform }: Situation): Rule[] {
  const isOff = /^(false)?$/i.test(given('sandbox'));
  const relayed = config['allow-env'].find((name) => RELAYED_CREDENTIALS.includes(name));
  return [
    ...(['allow-hosts', 'allow-writes', 'allow-env'] as const).map(
      (name): Rule => [
        isOff && given(name),
        `\`${name}\` limits nothing without the sandbox. Set \`sandbox: true\`, or leave it out.`,
      ],
    ),
    [config.sandbox && platform !== 'linux', '`sandbox` needs Linux. Use a Linux runner, or leave it out.'],
    [
      relayed,
      `\`allow-env\` names ${quote(relayed ?? '')}, which stays outside the sandbox. If the tests need a key, give them one under another name.`,
    ],
  ];
}
