import { INPUTS } from '../inputs/index.ts';
import type { InputRule, Situation } from './rule.ts';

export function limitRules({ config }: Situation): InputRule[] {
  const { 'max-turns': turns, 'max-iterations': iterations } = config;
  // The runner fills in defaults, so only another value shows that the user chose it.
  const hasChosenIterations = iterations !== Number(INPUTS['max-iterations'].default);
  const expectsManyTries = hasChosenIterations || config['completion-promise'] !== '';
  return [
    {
      when: expectsManyTries && iterations > turns,
      message: `\`max-turns\` (${turns}) will end the run before \`max-iterations\` (${iterations}): each try takes a reply.`,
      onlyWarns: true,
    },
  ];
}
