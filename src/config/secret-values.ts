// Which parts of a variable look like secrets.
import { unescape as percentDecoded } from 'node:querystring';
import type { Guess } from '../text/redact.ts';

const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
/** These name or locate a secret, or are public. */
const NOT_SECRET_NAME = /_(FILE|PATH|DIR|SOCK|NAME|ARN|ENDPOINT)$|PUBLIC_KEY|CACHE_KEY|^GIT_CONFIG_KEY_|^npm_package_/i;
/** GOOGLE_APPLICATION_CREDENTIALS is a path, and hiding it could hide the start of the workspace's path too. */
const PATH = /^\/(home|Users|tmp|var|etc|opt|run|github|root)\//;
/** `AUTH_URL=http://localhost:3000` stands in many `.env` files, and honest work writes that address too. */
const LOCAL_ADDRESS = /^https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/[a-z/]*)?$/;
/** Stands for a value that is kept elsewhere, as `${DB_PASSWORD}` does. */
const REFERENCE = /^\$([A-Z_][A-Z\d_]*$|[{(])/;
const MIN_VALUE = 16;
const MIN_PASSWORD = 12;

const PASSWORDS_IN_URLS = [
  // The login ends at the last `@` before the path, so the user and the password may hold one.
  /:\/\/[^\s/:"]*:([^\s/"]+)@/g,
  // Some drivers take a password with a bare slash. In `host:8443/@scope`, the colon starts a port.
  /:\/\/[^\s/:"@[]*:(?!\d+[/?,;])([^\s/"@]*\/[^\s"@]*)@/g,
  /[?&;](?:password|passwd|pwd)=([^\s&;#"']+)/gi,
];
/** On the web, a token may stand in the user's place, with no password or with a fixed word for one. */
const TOKEN_AS_USER = /https?:\/\/([^\s/:"@]+)(?::[^\s/"@]{0,15})?@/gi;
const PARAMETER = /[?&]([\w.-]+)=([^\s&#"']+)/g;

/** The value itself if the name suggests a secret, and the secrets in each URL that it holds. */
export function guessesIn(name: string, value: string): Guess[] {
  const inUrls = guessesInUrls(value);
  const trimmed = value.trim();
  if (!looksSecret(name, trimmed)) return inUrls;
  return [[trimmed], ...inUrls];
}

export function guessesInUrls(text: string): Guess[] {
  if (!text.includes('://')) return [];
  const captured = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, value = '']) => value);
  const passwords = PASSWORDS_IN_URLS.flatMap(captured);
  const tokens = captured(TOKEN_AS_USER).filter((user) => user.length >= MIN_VALUE);
  const parameters = [...text.matchAll(PARAMETER)]
    .filter(([, name = '', value = '']) => looksSecret(name, value))
    .map(([, , value = '']) => value);
  return [...passwords, ...tokens, ...parameters]
    .filter((value) => value.length >= MIN_PASSWORD && !REFERENCE.test(value))
    .map((value) => [value, percentDecoded(value)].filter((spelling) => spelling.length >= MIN_PASSWORD));
}

function looksSecret(name: string, value: string): boolean {
  if (value.length < MIN_VALUE) return false;
  // The table of inputs already says which of the action's own inputs are secrets.
  if (name.startsWith('INPUT_')) return false;
  if ([PATH, LOCAL_ADDRESS, REFERENCE].some((harmless) => harmless.test(value))) return false;
  return SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name);
}
