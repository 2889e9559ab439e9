import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { expect, onTestFinished, test } from 'vitest';
import { sendJson } from '../../../testbed/loopback.ts';
import { bash, CLAIM, runs, say, use } from '../../../testbed/script.ts';
import { BROKEN_SHOP, FIX, SOURCE, VERIFY, WORKING_SHOP } from '../../../testbed/shop.ts';
import { project } from '../../harness.ts';
import { service } from '../servers.ts';
import { AS_ROOT, asOrdinaryUser, boxed, inside, PACKAGES, unusualFolder } from './inside.ts';

/** Packs `first` and `second` into `$OUTSIDE`. */
const PACK = `for name in first second; do
  mkdir -p "$OUTSIDE/package"; echo '{"name":"'$name'","version":"1.0.0"}' > "$OUTSIDE/package/package.json"
  echo > "$OUTSIDE/package/index.js"; tar czf "$OUTSIDE/$name.tgz" -C "$OUTSIDE" package
done`;

function registryOf(box) {
  return service(({ url, headers }, response) => {
    if (url.endsWith('.tgz')) return response.end(readFileSync(box.outside + url));
    const [name, version] = [url.slice(1), '1.0.0'];
    const dist = { tarball: `http://${headers.host}${url}.tgz` };
    const time = { [version]: '2020-01-01T00:00:00Z' };
    return sendJson(response, 200, {
      name,
      time,
      'dist-tags': { latest: version },
      versions: { [version]: { name, version, dist } },
    });
  });
}

test.each([
  ['12', 'pnpm/pnpm', '.', false],
  ['12', 'pnpm/pnpm', 'web', true],
  ['10', 'pnpm-10/bin/pnpm.cjs', 'web', false],
])('pnpm %s (%s) adds a package in %s, and its store is no work', async (_, program, folder, isElsewhere) => {
  const files = { ...BROKEN_SHOP, 'web/package.json': '{}\n', '.gitignore': 'node_modules\n' };
  const box = project(files, PACK);
  const { port, url } = await registryOf(box);
  const add = `cd ${folder}; ${PACKAGES}/${program} add --registry ${url}`;
  const store = isElsewhere ? `--store-dir ${unusualFolder()}` : '';
  box.sh(`${add} --offline ${store} "$OUTSIDE/first.tgz"; git add -A; git commit -qm install`);
  const run = await boxed({
    box,
    inputs: { 'allow-hosts': `localhost:${port}`, verify: `test -e ${folder}/node_modules/second/index.js; ${VERIFY}` },
    script: runs(`(${add} second)`, FIX),
  });
  const changed = ['package.json', 'pnpm-lock.yaml'].map((name) => `${folder}/${name}`.replace('./', ''));
  expect([run.outcome, run.changed, box.sh("find . -name '.pnpm-store'")], run.kept['claude-run.jsonl']).toEqual([
    'verified/completed',
    [SOURCE, ...changed].sort(),
    '',
  ]);
});

test.each([
  [true, 'verified', ['package-lock.json', 'package.json', SOURCE]],
  [false, 'failed', [SOURCE]],
])('npm adds a package only if its registry is allowed: %s', async (isAllowed, verdict, changed) => {
  const box = project({ ...BROKEN_SHOP, '.gitignore': 'node_modules\n' }, PACK);
  const { port, url } = await registryOf(box);
  const run = await boxed({
    box,
    inputs: {
      'allow-hosts': isAllowed ? `localhost:${port}` : '',
      'max-iterations': 1,
      verify: `test -e node_modules/second/index.js && ${VERIFY}`,
    },
    script: runs(`npm install --no-audit --no-update-notifier --fetch-retries 0 --registry ${url} second`, FIX),
  });
  expect([run.outputs.verdict, run.changed], run.kept['claude-run.jsonl']).toEqual([verdict, changed]);
});

const BROWSE = `const server = require('node:http').createServer((_, response) => {
  response.setHeader('content-type', 'text/html').end('<button onclick="this.innerText = 6 * 7">ask</button>');
});
server.listen(0, '127.0.0.1', async () => {
  const browser = await require('${PACKAGES}/playwright-core').chromium.launch({
    executablePath: process.argv[2],
    chromiumSandbox: process.getuid() !== 0,
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
  });
  const page = await browser.newPage();
  await page.goto('http://127.0.0.1:' + server.address().port);
  await page.click('button');
  console.log(await page.innerText('button'), (await page.screenshot()).toString('latin1', 1, 4));
  await browser.close();
  server.close();
});`;

test.each([
  ['root', () => AS_ROOT],
  ['an ordinary user', asOrdinaryUser],
])('Playwright drives a real browser, as %s', async (_, become) => {
  const box = project({ ...WORKING_SHOP, 'browse.cjs': BROWSE });
  const script =
    'stat -c %a "$XDG_RUNTIME_DIR"; unshare --map-current-user echo nested; node browse.cjs "$(type -P chromium)" 2>&1';
  const { said } = await inside(script, { box, node: become(box), env: { XDG_RUNTIME_DIR: '/run/user/4321' } });
  expect(said).toBe('700\nnested\n42 PNG');
});

test('WebFetch reads a page of an allowed host', async () => {
  const box = project();
  const subject = '-subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  box.sh(`cd "$OUTSIDE"; openssl req -x509 -newkey rsa:2048 -nodes ${subject} -keyout key -out cert`);
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(`${box.outside}/${name}`));
  const server = createServer({ key, cert }, (_, response) => response.end('Prices are in cents.'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  const fetch = use('WebFetch', { url: `https://127.0.0.1:${port}/prices`, prompt: 'What is the unit?' });
  const run = await boxed({
    box,
    inputs: { 'allowed-tools': 'Bash, WebFetch', 'allow-hosts': `localhost:${port}` },
    env: { NODE_EXTRA_CA_CERTS: `${box.outside}/cert` },
    script: { main: [fetch, bash(FIX), CLAIM], judge: [say('Cents.')] },
  });
  expect([run.outcome, run.model.saw('Prices are in cents.'), run.summary.includes('refused')]).toEqual([
    'verified/completed',
    true,
    false,
  ]);
});
