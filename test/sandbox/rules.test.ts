import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { configure } from '../../src/config/configure.ts';
import { FEDERATED } from './servers.ts';

const ID_TOKEN = { ACTIONS_ID_TOKEN_REQUEST_URL: 'made-up', ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'made-up' };
const ON = { sandbox: 'true' };
const NO_KEY = { ...ON, 'anthropic-api-key': '' };

function read(inputs, env = {}, platform = 'linux') {
  const raw = { prompt: 'Fix it.', verify: 'npm test', 'anthropic-api-key': 'made-up-key', ...inputs };
  return configure(raw, env, { workspace: tmpdir(), platform, credentialAdvice: '' });
}

test.each([
  [{ 'allow-hosts': 'a.example' }, {}, '`allow-hosts` limits nothing'],
  [{ 'allow-writes': 'out', sandbox: 'FALSE' }, {}, '`allow-writes` limits nothing'],
  [{ 'allow-env': 'A' }, {}, '`allow-env` limits nothing'],
  [{ sandbox: 'yes', 'allow-env': 'A' }, {}, 'Use one of `true`, `false`'],
  [{ ...ON, 'allow-env': 'A=1' }, {}, 'set their values in `env`'],
  [{ ...ON, 'allow-env': 'ANTHROPIC_API_KEY' }, {}, 'stays outside the sandbox'],
  [{ ...ON, 'allow-writes': '$RUNNER_TEMP/out' }, {}, 'Only `~` is expanded'],
  [{ ...NO_KEY, settings: '{"apiKeyHelper":"./key"}' }, {}, 'Fetch it in an earlier step'],
  [NO_KEY, { CLAUDE_CODE_USE_BEDROCK: '1' }, 'Name its hosts in `allow-hosts`'],
  [FEDERATED, {}, '`permissions: id-token: write`'],
  [{ ...FEDERATED, 'organization-id': '' }, ID_TOKEN, 'work only together'],
  [{ ...FEDERATED, 'anthropic-api-key': 'made-up-key' }, ID_TOKEN, 'Give one or the other'],
])('%j with %j is refused once', (inputs, env, advice) => {
  expect(read(inputs, env).faults).toEqual([expect.stringContaining(advice)]);
});

test('the sandbox is refused on macOS', () => {
  expect(read(ON, {}, 'darwin').faults).toEqual([expect.stringContaining('needs Linux')]);
});

test('a check without Claude needs neither a key nor an identity', () => {
  expect(read({ ...ON, ...FEDERATED, prompt: '', 'check-against': 'HEAD' }).faults).toEqual([]);
});

test('lists are read as people type them', () => {
  const inputs = {
    sandbox: ' TRUE',
    'allow-env': '\ufeffA, B\r\n\r\n C ',
    'allow-writes': '$HOME/.cache\r\n./my out/',
  };
  const { config, faults } = read(inputs);
  expect([faults, config['allow-env'], config['allow-writes']]).toEqual([
    [],
    ['A', 'B', 'C'],
    ['~/.cache', './my out/'],
  ]);
});
