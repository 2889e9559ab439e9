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

test.each([
  ['allow-env', 'A\nB=hunter2'],
  ['allow-env', 'A\nB: hunter2'],
  ['allow-hosts', 'a.example\nhttps://me:hunter2@b.example/path'],
  ['allow-hosts', 'a.example\nme:hunter2@b.example'],
  ['allow-hosts', 'a.example\nhunter2@b.example'],
  ['allow-writes', 'out\nhttps://me:hunter2@b.example'],
])('a refusal of %s: %j names the item, and not its secret', (name, value) => {
  const { faults } = read({ ...ON, [name]: value });
  expect([faults, faults.join().includes('hunter2')]).toEqual([[expect.stringContaining('Fix item 2.')], false]);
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
    'allow-env': '\ufeff# Keys, for the tests\r\nA, B # both\r\n\r\n C ',
    'allow-hosts': 'a.example # packages\n  #b.example',
    'allow-writes': '# caches\r\n$HOME/.cache  # of $TOOL\r\n./my out#1/',
  };
  const { config, faults } = read(inputs);
  expect([faults, config['allow-env'], config['allow-writes'], config['allow-hosts']]).toEqual([
    [],
    ['A', 'B', 'C'],
    ['~/.cache', './my out#1/'],
    [{ name: 'a.example' }],
  ]);
});
