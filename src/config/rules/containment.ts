import { quote } from '../../text/text.ts';
import { RELAYED_CREDENTIALS } from '../relayed.ts';
import type { InputRule, Situation } from './rule.ts';

const NEED_SANDBOX = ['allow-hosts', 'allow-writes', 'allow-env'] as const;

export function containmentRules({ config, given, platform }: Situation): InputRule[] {
  // This reads the text, because an invalid value of `sandbox` already has its own error.
  const isSandboxOff = /^(false)?$/i.test(given('sandbox'));
  const modelCredential = config['allow-env'].find((name) => RELAYED_CREDENTIALS.includes(name));
  return [
    ...NEED_SANDBOX.map((name) => ({
      when: isSandboxOff && given(name),
      message: `\`${name}\` limits nothing without the sandbox. Set \`sandbox: true\`, or leave it out.`,
    })),
    {
      when: config.sandbox && platform !== 'linux',
      message: '`sandbox` needs Linux. Use a Linux runner, or leave it out.',
    },
    {
      when: modelCredential,
      message: `\`allow-env\` names ${quote(modelCredential ?? '')}, which stays outside the sandbox. If the tests need a key, give them one under another name.`,
    },
  ];
}
