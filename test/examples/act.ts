import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { onTestFinished } from 'vitest';
import { TESTED_VERSION } from '../../src/config/claude-version.ts';
import { ScriptedModel } from '../../testbed/model.ts';
import { execute } from '../../testbed/process.ts';
import { API_KEY, CLAUDE, PACKAGE_ROOT } from '../../testbed/project.ts';
import { runs } from '../../testbed/script.ts';
import { put } from '../../testbed/shop.ts';
import { GITHUB_TOKEN } from '../../testbed/step.ts';
import { fakeGitHub, project } from '../harness.ts';

export const INSTALLABLE = {
  'package-lock.json': '{"lockfileVersion":3,"packages":{"":{}}}',
  '.github/workflows/ci.yml': '',
};
export const repository = (files) =>
  project(
    { ...INSTALLABLE, ...files },
    'git clone -q --bare . "$OUTSIDE/origin.git"; git remote add origin "$OUTSIDE/origin.git"',
  );

/** Tells the real `gh` to send every request to the stand-in, through a socket. */
export async function connectGh(box, github) {
  const socket = join(box.outside, 'gh.sock');
  const port = Number(new URL(github.url).port);
  const relay = createServer((client) => pipeline(client, connect(port, '127.0.0.1'), client, () => {}));
  await once(relay.listen(socket), 'listening');
  onTestFinished(() => void relay.close());
  box.sh(put('../home/.config/gh/config.yml', `version: "1"\nhttp_unix_socket: ${socket}\n`));
  Object.assign(box.env, { GH_NO_UPDATE_NOTIFIER: '1', DO_NOT_TRACK: '1' });
}

/** Runs an example unchanged. The actions that need the network are mapped to stand-ins. */
export async function act(example, name, { box, script = runs(), payload = {}, github = undefined }) {
  github ??= await fakeGitHub();
  const model = await new ScriptedModel(script).start();
  onTestFinished(() => model.stop());
  const cached = `$HOME/.cache/act/tool_cache/claude-code/${TESTED_VERSION}/${process.arch}`;
  box.sh(`mkdir -p "$OUTSIDE/action" "${cached}"; ln -sf "${CLAUDE}" "${cached}/claude"
    cp -r "${PACKAGE_ROOT}"/{action.yml,package.json,dist} "$OUTSIDE/action"; ${put('../outside/event.json', JSON.stringify(payload))}`);
  const actions = {
    'OWNER/claude-guard@v0': join(box.outside, 'action'),
    'actions/checkout@v6': join(import.meta.dirname, 'stand-ins/checkout'),
    'actions/setup-node@v6': join(import.meta.dirname, 'stand-ins/setup-node'),
    'actions/setup-python@v6': join(import.meta.dirname, 'stand-ins/setup-python'),
    'actions/download-artifact@v7': join(import.meta.dirname, 'stand-ins/download-artifact'),
  };
  const variables = {
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: 'example/shop',
    STAND_IN_ORIGIN: join(box.outside, 'origin.git'),
  };
  const flags = (flag, values) => Object.entries(values).flatMap((entry) => [flag, entry.join('=')]);
  const command = [
    ...['act', name, '--workflows', join(PACKAGE_ROOT, example), '--eventpath', join(box.outside, 'event.json')],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
    ...['--artifact-server-path', box.outside, '--artifact-server-addr', '127.0.0.1', '--artifact-server-port', '0'],
    ...flags('--local-repository', actions),
    ...flags('--env', variables),
    ...flags('--secret', { ANTHROPIC_API_KEY: API_KEY, GITHUB_TOKEN }),
  ];
  const quiet = {
    ACT_DISABLE_VERSION_CHECK: '1',
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    PIP_NO_INDEX: '1',
  };
  const env = { ...box.envFor(model), ...quiet, ACTIONS_RUNTIME_URL: `${github.url}/` };
  const { code, stdout, stderr } = await execute(command, { cwd: box.repo, env });
  const verdicts = github.artifacts.map(({ files }) => JSON.parse(files['report.json']).verdict);
  return { github, model, log: stdout + stderr, outcome: [code === 0 ? 'green' : 'red', ...verdicts] };
}
