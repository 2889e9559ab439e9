import type { InputName } from '../inputs/index.ts';
import type { InputRule, Situation } from './rule.ts';

const INPUTS_THAT_SHOW_WORK: InputName[] = ['verify', 'holdout', 'expect-files', 'json-schema'];
const INPUTS_THAT_NEED_VERIFY = [
  { name: 'verify-files', why: 'only makes the runs of `verify` cheaper' },
  { name: 'junit', why: 'reads the reports of `verify`' },
  { name: 'skip-if-green', why: 'needs `verify` to tell what is green' },
  { name: 'expect-tests', why: 'runs the new tests with `verify`' },
  { name: 'allow-known-failures', why: 'compares two runs of `verify`' },
] as const;

export function checkRules({ config, given }: Situation): InputRule[] {
  const canShowWork = INPUTS_THAT_SHOW_WORK.some(given) || config['expect-changes'] === 'some';
  return [
    {
      when: !canShowWork && !config['allow-unverified'],
      message:
        'Nothing could show that work was done. Set `verify`, `holdout`, `expect-files`, `json-schema` or ' +
        '`expect-changes: some`; or set `allow-unverified: true`.',
    },
    {
      when: config['allow-approved'] && !given('check-against'),
      message:
        '`allow-approved` counts the approvals of a pull request that `check-against` checks, and nobody has approved work that Claude has yet to do. Set `check-against`, or remove `allow-approved`.',
    },
    ...INPUTS_THAT_NEED_VERIFY.map(({ name, why }) => ({
      when: given(name) && config[name] && !given('verify'),
      message: `\`${name}\` ${why}. Set \`verify\`, or remove \`${name}\`.`,
    })),
  ];
}
