import { expect, test } from 'vitest';
import { CREDENTIAL_VARIABLES } from '../../src/config/credentials.ts';
import { runs } from '../../testbed/script.ts';
import { FIX, VERIFY } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

test("the CLI's credentials reach no command, and are redacted however short", async () => {
  const named = ['ANTHROPIC_FOUNDRY_AUTH_TOKEN', 'ANTHROPIC_IDENTITY_TOKEN', 'CLAUDE_CODE_OAUTH_REFRESH_TOKEN'];
  const names = [...new Set([...named, ...CREDENTIAL_VARIABLES])];
  const env = Object.fromEntries(names.map((name, at) => [name, `made-up: ${100 + at}z`]));
  const run = await guard({
    env,
    inputs: { verify: `env >> "$OUTSIDE/seen"; ${VERIFY}` },
    script: runs(`${FIX}env >> "$OUTSIDE/seen"; echo ${Object.values(env).join(' ')}`),
  });
  expect([run.outcome, run.box.sh('grep -c -e ^HOME= -e "made-up: " "$OUTSIDE/seen"')]).toEqual([
    'verified/completed',
    '3\n',
  ]);
  expect(Object.values(env).filter((value) => run.published.includes(value))).toEqual([]);
});
