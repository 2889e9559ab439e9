import { expect, test } from 'vitest';
import { admitted } from '../../src/sandbox/variables.ts';
import { Redactor } from '../../src/text/redact.ts';

const TOKEN = 'made-up-0123456789abcdef';
const admit = (variables, allowed = []) => admitted(variables, allowed, { redactor: new Redactor([]), note() {} });

test.each([
  [`https://x-access-token:${TOKEN}@git.example/o/r`, false],
  [`git+https://${TOKEN}@git.example/o/r`, false],
  [`https://${TOKEN}:x-oauth-basic@git.example/o/r`, false],
  [`https://${TOKEN}:@git.example/o/r`, false],
  [`https://a-user-with-a-long-name:${TOKEN}@git.example`, false],
  [`https://me@shop.example:${TOKEN}@git.example`, false],
  [`redis://:${TOKEN}@cache.example`, false],
  [`--index a.example --extra https://me:${TOKEN}@b.example/simple`, false],
  [`https://a.example/x?page=1&access_token=${TOKEN}`, false],
  [`https://me:${TOKEN}@localhost.example`, false],
  [`postgres://me:${TOKEN}@localhost:5432/shop`, false],
  ['postgres://postgres:postgres@db/shop', true],
  ['ssh://a-user-with-a-long-name@git.example/o/r', true],
  [`https://a.example:8443/@scope/${TOKEN}?commit=${TOKEN}`, true],
])('%s enters the sandbox: %s', (value, enters) => {
  expect(['URL' in admit({ URL: value }), 'URL' in admit({ URL: value }, ['URL'])]).toEqual([enters, true]);
});

test('git is not told to expect a setting that was withheld', () => {
  const key = `url.https://${TOKEN}@git.example/.insteadOf`;
  expect(admit({ GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: 'a' })).toEqual({
    GIT_CONFIG_VALUE_0: 'a',
  });
});

test("the job's proxy is left out, under any tool's name for it", () => {
  const proxies = { https_proxy: 'a', NO_PROXY: 'a', npm_config_proxy: 'a', YARN_HTTPS_PROXY: 'a' };
  expect(admit({ ...proxies, TRUST_PROXY: 'true' })).toEqual({ TRUST_PROXY: 'true' });
});

test('a committed dummy enters the sandbox, even in the shape of a token', () => {
  const variables = { SECRET_KEY: `sk_live_${'a1'.repeat(12)}`, URL: `postgres://me:${TOKEN}@db/shop` };
  const redactor = new Redactor([]);
  redactor.declarePublic([variables.SECRET_KEY, TOKEN]);
  expect(admitted(variables, [], { redactor, note() {} })).toEqual(variables);
});
