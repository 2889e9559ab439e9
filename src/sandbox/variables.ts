import { CREDENTIAL_VARIABLES } from '../config/credentials.ts';
import { guessesIn } from '../config/secret-values.ts';
import type { Context } from '../model/context.ts';
import { quote } from '../text/text.ts';

/** Nothing runs without these, whatever `redact` holds. */
const NEVER_WITHHELD = ['PATH', 'HOME'];
/** Whatever the job says about its own proxy is dropped, since the sandbox cannot reach that. */
const PROXY_VARIABLE = /(^|_)(https?|all|ftp|no)_?proxy$|(^|_config_)proxy$/i;
const NUMBERED_GIT_SETTING = /^GIT_CONFIG_(KEY|VALUE)_\d+$/;

/** Those of the variables that hold no secret, or that `allow-env` names. */
export function admitted<T>(
  variables: Record<string, T>,
  allowed: string[],
  { redactor, note }: Pick<Context, 'redactor' | 'note'>,
): Record<string, T> {
  const isSecret = (name: string, value: string): boolean =>
    CREDENTIAL_VARIABLES.includes(name) ||
    guessesIn(name, value).some((guess) => !redactor.isPublic(guess)) ||
    redactor.text(value) !== value;
  const entries = Object.entries(variables).filter(([name]) => !PROXY_VARIABLE.test(name));
  const withheld = entries
    .filter(([name, value]) => !allowed.includes(name) && !NEVER_WITHHELD.includes(name) && value !== '')
    .filter(([name, value]) => isSecret(name, String(value)))
    .map(([name]) => name);
  for (const name of withheld)
    note(`The sandbox withheld ${quote(name)}. To allow it, add ${quote(`allow-env: ${name}`)}.`);
  // Git does not start if a setting that it was told to expect is missing.
  if (withheld.some((name) => NUMBERED_GIT_SETTING.test(name))) withheld.push('GIT_CONFIG_COUNT');
  return Object.fromEntries(entries.filter(([name]) => !withheld.includes(name)));
}
