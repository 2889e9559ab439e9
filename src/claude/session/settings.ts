import { isOn } from '../../config/credentials.ts';
import type { Cause } from '../../model/endings.ts';
import { Refused } from '../../model/refused.ts';
import { asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import { quote } from '../../text/text.ts';
import type { Hooked } from './hooked.ts';
import { settingsFileIn } from './options.ts';

export const HOOKS_DEAD: Cause = {
  ending: 'crashed',
  detail: 'The hooks were not live, so nothing would have guarded the run.',
};

/** Acts on the CLI's answer to `get_settings`, before anything is spent. Returns the settings that are in force. */
export function vetSettings(answer: JsonObject, { config, context, guards, reader, note }: Hooked): JsonObject {
  // The CLI drops a whole file of settings for one wrong key, and says nothing.
  const errors = asObjects(answer.errors);
  const what = ({ path, message }: JsonObject): string => reader.excerpt([path, message].filter(Boolean).join(': '));
  const own = errors.filter(({ file }) => file === settingsFileIn(context));
  if (own.length > 0)
    throw new Refused(...own.map((error) => `\`settings\` would be dropped by the CLI. Fix ${what(error)}.`));
  for (const error of errors)
    context.warn('configuration', `The CLI objects to ${quote(String(error.file))}: ${what(error)}.`);

  const effective = asObject(answer.effective);
  const variables = { ...context.env, ...asObject(effective.env) };
  if (isOn(variables.CLAUDE_CODE_SIMPLE))
    guards.halt.raise({
      ...HOOKS_DEAD,
      detail: `${HOOKS_DEAD.detail} Unset \`CLAUDE_CODE_SIMPLE\`, which turns them off.`,
    });
  const denyRules = [config['disallowed-tools'], asObject(effective.permissions).deny].flat();
  // A rule without parentheses takes a whole tool away.
  const rules = denyRules.filter((rule) => asString(rule)?.includes('(') === false);
  if (rules.length > 0) note('taken_away', { rules });
  return effective;
}
