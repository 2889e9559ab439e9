import type { Environment } from '../model/context.ts';
import { MIN_SECRET } from '../text/redact.ts';
import type { Config } from './config.ts';
import { hasOwnCredentials } from './credentials.ts';
import { INPUTS, type InputName } from './inputs/index.ts';

/** What the rules need to know about where the run takes place. */
export interface Surroundings {
  workspace: string;
  platform: NodeJS.Platform;
  /** How to supply a credential here. */
  credentialAdvice: string;
}

type Given = (name: InputName) => string;
type Rule = [broken: unknown, message: string];

const MAX_GOAL = 8000;
const TASK_INPUTS: InputName[] = ['prompt', 'prompt-file', 'goal', 'completion-promise', 'json-schema'];

const broken = (rules: Rule[]): string[] => rules.flatMap(([isBroken, message]) => (isBroken ? message : []));

/** What is wrong between inputs. An input that does not parse counts as given, so that it is named only once. */
export function conflictsIn(config: Config, given: Given, env: Environment, surroundings: Surroundings): string[] {
  const checking = given('check-against');
  const hasTask = given('prompt') || given('prompt-file') || given('goal');
  const beside = TASK_INPUTS.filter(given).map((name) => `\`${name}\``);
  const canShowWork =
    (['verify', 'holdout', 'expect-files', 'json-schema'] as const).some(given) || config['expect-changes'] === 'some';
  const hasCredentials =
    given('anthropic-api-key') || given('claude-code-oauth-token') || hasOwnCredentials(env, config.settings);

  return broken([
    [surroundings.platform === 'win32', 'Windows is not supported. Use a Linux runner.'],
    [!hasTask && !checking, 'There is no task. Set `prompt`, `prompt-file`, `goal` or `check-against`.'],
    [given('prompt') && given('prompt-file'), 'Both `prompt` and `prompt-file` are set. Keep one.'],
    [
      checking && beside.length > 0,
      `\`check-against\` runs no Claude, so it cannot stand beside ${beside.join(' and ')}. Use two steps.`,
    ],
    [config.goal.length > MAX_GOAL, `\`goal\` is over ${MAX_GOAL} characters. Move the detail into \`prompt\`.`],
    [
      !canShowWork && !config['allow-unverified'],
      'Nothing could show that work was done. Set `verify`, `holdout`, `expect-files`, `json-schema` or ' +
        '`expect-changes: some`; or set `allow-unverified: true`.',
    ],
    [!checking && !hasCredentials, `There are no credentials. ${surroundings.credentialAdvice}`],
    [given('junit') && !given('verify'), '`junit` reads the reports of `verify`. Set `verify`, or remove `junit`.'],
    [
      config['skip-if-green'] && !given('verify'),
      '`skip-if-green` needs `verify` to tell what is green. Set `verify`.',
    ],
    [
      /<\/?promise>/.test(config['completion-promise']),
      '`completion-promise` holds `<promise>` tags. Give only the text between them.',
    ],
  ]);
}

/** What is allowed, but probably not meant. */
export function oversightsIn(config: Config, redact: string[]): string[] {
  const { 'max-turns': turns, 'max-iterations': iterations } = config;
  // The runner fills in defaults, so only a changed value shows that someone counts on it.
  const chosen = iterations !== Number(INPUTS['max-iterations'].default) || config['completion-promise'] !== '';
  return broken([
    [
      chosen && iterations > turns,
      `\`max-turns\` (${turns}) will end the run before \`max-iterations\` (${iterations}): each try takes a reply.`,
    ],
    [config['skip-if-green'] && config['check-against'], '`skip-if-green` has no effect beside `check-against`.'],
    [
      redact.some((value) => value.length < MIN_SECRET),
      `A line of \`redact\` is under ${MIN_SECRET} characters, and is not treated as a secret.`,
    ],
  ]);
}
