import type { Environment } from '../model/context.ts';

export type Setting = [key: string, value: string];

/** The variables that give git these settings after those that `env` gives it. No command line shows them. */
export function variablesFor(settings: Setting[], env: Environment = {}): Environment {
  const first = Number(env.GIT_CONFIG_COUNT ?? 0);
  const variables = settings.flatMap(([key, value], index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...Object.fromEntries(variables), GIT_CONFIG_COUNT: `${first + settings.length}` };
}

/** Sends the token to this server, and to no other. */
export function authorization(server: string | undefined, token: string): Setting[] {
  if (!server || !token) return [];
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  // The empty value drops a header that the checkout left, since GitHub refuses two.
  return ['', header].map((value) => [`http.${server}/.extraheader`, value]);
}
