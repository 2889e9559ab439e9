import { once } from 'node:events';
import type { IncomingHttpHeaders } from 'node:http';
import { createServer, type Server } from 'node:net';
import type { Config, Credentials } from '../../config/config.ts';
import { cloudProvider, withSettings } from '../../config/credentials.ts';
import type { Context, Environment } from '../../model/context.ts';
import { Refused } from '../../model/refused.ts';
import { messageOf } from '../../text/text.ts';
import { Outbound, proxyFor } from '../network/outbound.ts';
import { Federation } from './federation.ts';
import { type Credential, Relay } from './relay.ts';

const API = 'https://api.anthropic.com';

/** Starts the relay, on the job's loopback unless it is given the sandbox's. Undefined if the run needs none. */
export async function openRelay(
  config: Config,
  given: Credentials,
  context: Context,
  inSandbox: Server | undefined,
): Promise<Relay | undefined> {
  const asksModel = !config['check-against'] || config['second-opinion'];
  if (!asksModel || cloudProvider(context.env, config.settings)) return undefined;
  const env = withSettings(context.env, config.settings);
  const base = baseOf(env);
  const outbound = new Outbound(env);
  const { 'federation-rule-id': rule, 'organization-id': organization } = config;
  const credential = rule
    ? await federate(new Federation({ rule, organization, base, env, outbound, context }), context)
    : stored(given, env);
  const listener = inSandbox ?? createServer().listen(0, '127.0.0.1');
  if (!inSandbox) await once(listener, 'listening');
  return new Relay({ listener, base, credential, outbound, extra: customHeaders(env), abort: context.abort });
}

function baseOf(env: Environment): string {
  const base = (env.ANTHROPIC_BASE_URL?.trim() || API).replace(/\/+$/, '');
  // Neither value is shown, since an address may hold a password.
  if (!/^https?:\/\/[^?#]+$/i.test(base) || !URL.canParse(base))
    throw new Refused(`\`ANTHROPIC_BASE_URL\` is not a URL. Write it like \`${API}\`.`);
  try {
    proxyFor(new URL(base), env);
  } catch {
    throw new Refused('`HTTPS_PROXY` or `HTTP_PROXY` is not a URL. Write it like `http://proxy.example:3128`.');
  }
  return base;
}

async function federate(federation: Federation, { cancel }: Context): Promise<Credential> {
  try {
    await federation.giveFreshTimes();
    return federation;
  } catch (error) {
    cancel.throwIfAborted();
    const advice = 'Check `federation-rule-id`, `organization-id`, and that the rule admits this repository and event.';
    throw new Refused(`Federation got no token. ${messageOf(error)}. ${advice}`);
  }
}

/** The headers that the CLI would send. An input takes the place of the variables for a key and for an OAuth token. */
function stored({ apiKey, oauthToken }: Credentials, env: Environment): Credential {
  const hasInput = apiKey || oauthToken;
  const key = hasInput ? apiKey : env.ANTHROPIC_API_KEY?.trim();
  const oauth = hasInput ? oauthToken : env.CLAUDE_CODE_OAUTH_TOKEN?.trim();
  const gatewayToken = env.ANTHROPIC_AUTH_TOKEN?.trim();

  const own: IncomingHttpHeaders = {};
  if (key) own['x-api-key'] = key;
  if (gatewayToken) own.authorization = `Bearer ${gatewayToken}`;
  else if (oauth && !key) own.authorization = `Bearer ${oauth}`;
  return {
    variable: variableFor(key, gatewayToken),
    sign: async (headers) => ({ ...headers, ...own }),
  };
}

function variableFor(key: string | undefined, gatewayToken: string | undefined): string {
  if (key) return 'ANTHROPIC_API_KEY';
  if (gatewayToken) return 'ANTHROPIC_AUTH_TOKEN';
  return 'CLAUDE_CODE_OAUTH_TOKEN';
}

/** One `Name: value` a line. A gateway's own key often travels this way, so they too are added outside. */
function customHeaders({ ANTHROPIC_CUSTOM_HEADERS: lines = '' }: Environment): IncomingHttpHeaders {
  const pairs = [...lines.matchAll(/^[ \t]*([\w-]+)[ \t]*:(.*)$/gm)];
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name.toLowerCase(), value.trim()]));
}
