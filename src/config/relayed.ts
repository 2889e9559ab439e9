/** The credentials that stay outside the sandbox. The relay, a local proxy, adds them to the CLI's requests. */
export const RELAYED_CREDENTIALS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'];
