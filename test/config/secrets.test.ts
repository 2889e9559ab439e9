import { expect, test } from 'vitest';
import { guessesInEnvFile } from '../../src/config/env-file.ts';
import { redactorOf } from '../../src/config/secrets.ts';

const VALUE = 'made-up-0123456789';

test.each([
  ['postgres://app:twelve-chars@db/shop', ['twelve-chars']],
  ['postgres://app:eleven-char@db/shop', []],
  ['redis://:twelve-chars@localhost:6379', ['twelve-chars']],
  ['mysql://app:p%40ss%2Fword-0123@db', ['p%40ss%2Fword-0123', 'p@ss/word-0123']],
  ['mysql://app:100%-made-up-pw@db', ['100%-made-up-pw']],
  ['smtp://me@shop.example:p@ssword-0123@mail', ['p@ssword-0123']],
  ['postgres://app:made/up+0123456@db/shop', ['made/up+0123456']],
  ['jdbc:postgresql://db/shop?user=app&password=twelve-chars&ssl=true', ['twelve-chars']],
  ['{"a":"amqp://a:first-password@x","b":"amqp://b:second-password@y"}', ['first-password', 'second-password']],
  [`https://${VALUE}@git.example/o/r`, [VALUE]],
  ['postgres://app:${DATABASE_PASSWORD}@db', []],
  ['https://a.example:8443/some/long/path/@scope', []],
  ['git+ssh://git@git.example:owner/repository.git@v1', []],
])('the secrets in %s', (url, values) => {
  expect(redactorOf({}, { ANY: url }, {}).values).toEqual(values);
});

test.each([
  [`API_TOKEN=${VALUE}`, [VALUE]],
  [`A=1\r\n\r\n  export API_TOKEN = "${VALUE}"  # live\r\n`, [VALUE]],
  [`API_TOKEN='${VALUE}'\nDEBUG=${VALUE}x\nPIN_SECRET=short`, [VALUE]],
  [`API_TOKEN=ab#${VALUE}`, [`ab#${VALUE}`]],
  [`# API_TOKEN=${VALUE}\nAPI_TOKEN=${VALUE}a\nAPI_TOKEN=${VALUE}b`, [VALUE, `${VALUE}a`, `${VALUE}b`]],
  [`PRIVATE_KEY="${VALUE}\n${VALUE}a"`, [`${VALUE}\n${VALUE}a`]],
  ['PW=twelve-chars\nURL=postgres://app:${PW}@db', ['twelve-chars']],
  ['AUTH_URL=http://localhost:3000/api/auth', []],
  ['API_TOKEN=${TOKEN_THAT_IS_NOT_SET}', []],
])('the secrets in the file %j', (content, values) => {
  expect([...new Set(guessesInEnvFile(content, {}).flat())]).toEqual(values);
});

test('a committed value stays a secret only as a credential or in `redact`', () => {
  const env = { A_TOKEN: `${VALUE}a`, B_TOKEN: `${VALUE}b`, ANTHROPIC_AUTH_TOKEN: `${VALUE}c` };
  const redactor = redactorOf({ redact: env.B_TOKEN }, env, {});
  redactor.declarePublic(Object.values(env));
  expect(redactor.values).toEqual([env.B_TOKEN, env.ANTHROPIC_AUTH_TOKEN]);
});

test('a password that is committed in one spelling is public in the other', () => {
  const redactor = redactorOf({}, { URL: 'mysql://app:p%40ssword-0123@db' }, {});
  redactor.declarePublic(['p@ssword-0123']);
  expect(redactor.values).toEqual([]);
});

test('a committed line does not make the rest of a secret public', () => {
  const redactor = redactorOf({}, { A_SECRET: `type: service\n${VALUE}` }, {});
  redactor.declarePublic(['type: service']);
  expect([redactor.text('type: service'), redactor.text(VALUE)]).toEqual(['type: service', '***']);
});
