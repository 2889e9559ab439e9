import type { Repository } from './repository.ts';

const AUTHORIZATION = /^authorization:\s*(\w+)\s+(\S+)/i;
/** A shorter password may be a common word, or a fixed one such as `x-oauth-basic`. */
const MIN_PASSWORD = 16;

/** The tokens that a checkout left in git's settings as a header. `git config --list` prints them. */
export function tokensInSettings({ settings }: Repository): string[] {
  return [...settings].filter(([key]) => key.endsWith('.extraheader')).flatMap(([, header]) => tokensInHeader(header));
}

function tokensInHeader(header: string): string[] {
  const [, scheme, token] = AUTHORIZATION.exec(header) ?? [];
  if (!token) return [];
  if (scheme?.toLowerCase() !== 'basic') return [token];
  const login = Buffer.from(token, 'base64').toString();
  const password = login.slice(login.indexOf(':') + 1);
  return password.length >= MIN_PASSWORD ? [token, password] : [token];
}
