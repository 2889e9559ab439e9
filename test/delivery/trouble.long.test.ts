import { expect, onTestFinished, test } from 'vitest';
import { Loopback } from '../../testbed/loopback.ts';
import { BEND, FIX, put, SOURCE } from '../../testbed/shop.ts';
import { GITHUB_TOKEN } from '../../testbed/step.ts';
import { hosted, MORE } from './hosted.ts';

test.each([
  ['the checked-out branch', { inputs: { 'pull-request-branch': 'refs/heads/main' } }, 'is checked out'],
  [
    'the default branch',
    { inputs: { 'pull-request-branch': 'main' }, earlier: 'git switch -qc release' },
    'default branch',
  ],
  ['a pull request event', { event: { name: 'pull_request_target', payload: {} } }, 'cannot run on a pull request'],
  ['a detached checkout', { earlier: 'git switch -q --detach' }, 'No branch is checked out'],
  ['a commit that was never pushed', { earlier: 'git commit -q --allow-empty -m local' }, 'push it first'],
  ['no origin', { earlier: 'git remote remove origin' }, 'no remote named'],
  ['an empty token', { inputs: { 'github-token': '' } }, 'needs `github-token`'],
])('%s is refused before spending', async (_, step, words) => {
  const shop = await hosted();
  const run = await shop.night(FIX, step);
  expect([run.result, run.reason, shop.tip()]).toEqual(['error, free', expect.stringContaining(words), '']);
});

test('so is a token that cannot push, which is tried as a header', async () => {
  const seen = [];
  const server = await new (class extends Loopback {
    handle({ request, response }) {
      seen.push([request.url, atob(request.headers.authorization.split(' ')[1])]);
      response.writeHead(403).end();
    }
  })().start();
  onTestFinished(() => server.stop());
  const shop = await hosted();
  const earlier = `git remote set-url origin ${server.url}/example/shop.git`;
  const run = await shop.night(FIX, { earlier, env: { GITHUB_SERVER_URL: server.url } });
  expect([run.result, run.reason]).toEqual(['error, free', expect.stringContaining('`contents: write`')]);
  expect(seen).toContainEqual([
    '/example/shop.git/info/refs?service=git-receive-pack',
    `x-access-token:${GITHUB_TOKEN}`,
  ]);
});

test('so is a branch whose pull request is for another base', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  const run = await shop.night(FIX, { earlier: 'git switch -qc release; git push -q origin release' });
  expect([run.result, run.reason]).toEqual(['error, free', expect.stringContaining('a branch for each base')]);
});

test('after a push that the API did not follow, the next run opens the pull request for free', async () => {
  const shop = await hosted();
  shop.pulls.intercept = (method, usual) => (method === 'POST' ? [403, { message: 'Not permitted' }] : usual());
  const first = await shop.night(FIX);
  expect([first.result, first.url, shop.changed()]).toEqual(['error, paid', '', [SOURCE]]);
  expect(first.reason).toContain('Allow GitHub Actions to create and approve pull requests');
  shop.pulls.intercept = (_, usual) => usual();
  expect([(await shop.night()).result, shop.pulls.open.length]).toEqual(['verified, free', 1]);
});

test('a rate limit is waited for, and a request that took effect although it failed opens no second one', async () => {
  const shop = await hosted();
  const troubles = [
    () => [403, { message: 'You have exceeded a secondary rate limit' }, { 'retry-after': '1' }],
    (usual) => usual() && [502, { message: 'Bad gateway' }],
  ];
  shop.pulls.intercept = (method, usual) => (method === 'POST' && troubles.shift()?.(usual)) || usual();
  const run = await shop.night(FIX);
  expect([run.result, troubles, shop.pulls.all.map(({ html_url }) => html_url)]).toEqual([
    'verified, paid',
    [],
    [run.url],
  ]);
});

test('the open pull request is found on a later page, and that of a fork is not taken for it', async () => {
  const shop = await hosted();
  const { url } = await shop.night(FIX);
  const [own] = shop.pulls.all;
  for (let number = 2; number < 150; number++) shop.pulls.all.push({ ...own, number, state: 'closed', html_url: '' });
  shop.pulls.all.push({
    ...own,
    number: 150,
    html_url: '',
    head: { ...own.head, repo: { full_name: 'example/fork' } },
  });
  shop.push('main', MORE);
  const next = await shop.night();
  expect([next.result, next.url, shop.pulls.writes]).toEqual(['verified, free', url, ['POST', 'PATCH']]);
});

test('where there are no drafts, the title says what a draft would', async () => {
  const shop = await hosted();
  shop.pulls.hasDrafts = false;
  await shop.night(BEND);
  expect(shop.pulls.all).toMatchObject([{ draft: false, title: '[needs-review] Fix the failing tests' }]);
  shop.push('main', put('test/flag.test.js', "import '../flag.js';\n"));
  await shop.night(`git checkout -q test; ${MORE}`, { inputs: { prompt: 'Try again' } });
  expect(shop.pulls.all).toMatchObject([{ draft: false, title: '[unfinished] Try again' }]);
});

test('a workflow that the token may not push is named, and the run is counted', async () => {
  const shop = await hosted();
  shop.onPush(`new=$(grep refs/heads/ | cut -d' ' -f2); git cat-file -e "$new":.github/workflows/ci.yml 2>/dev/null || exit 0
    echo 'refusing to allow a GitHub App to create or update workflow \`ci.yml\` without \`workflows\` permission'; exit 1`);
  const run = await shop.night(FIX + put('.github/workflows/ci.yml', 'on: push\n'), {
    inputs: { 'allow-changes': '.github' },
  });
  expect([run.result, run.reason]).toEqual(['error, paid', expect.stringContaining('Apply the patch by hand')]);
  expect([shop.memory().paid.runs, shop.tip(), shop.pulls.all]).toEqual([1, '', []]);
});

test.each([
  ["a change to an earlier step's file", `${FIX}echo mine > made.txt`, 'an earlier step'],
  ['a file that the patch cannot hold', `${FIX}truncate -s 101M huge.bin`, 'does not hold all of the work'],
])('%s is an error, and no pull request', async (_, work, words) => {
  const shop = await hosted();
  const run = await shop.night(work, { earlier: 'echo made > made.txt' });
  expect([run.result, run.reason, shop.pulls.all]).toEqual(['error, paid', expect.stringContaining(words), []]);
});

test.each([
  [
    'a ruleset',
    (shop) => Object.assign(shop.github.repository.rules, { '*': [{ type: 'pull_request' }] }),
    '`pull_request`',
  ],
  ['a branch whose name clashes', (shop) => shop.origin('branch claude main'), 'both a branch'],
  [
    'a rule against new branches',
    (shop) => Object.assign(shop.github.repository.rules, { '*': [{ type: 'creation' }] }),
    '`creation`',
  ],
])('%s is refused for free, and by its name', async (_, prepare, words) => {
  const shop = await hosted();
  prepare(shop);
  const run = await shop.night(FIX);
  expect([run.result, run.reason]).toEqual(['error, free', expect.stringContaining(words)]);
});

test('rules against force pushes and deletions cost nothing, and neither does a push that fails once', async () => {
  const shop = await hosted();
  shop.origin('config receive.denyNonFastForwards true');
  shop.origin('config receive.denyDeletes true');
  shop.onPush('echo >> pushes; test $(wc -l < pushes) != 2');
  expect([(await shop.night(FIX)).result, shop.changed()]).toEqual(['verified, paid', [SOURCE]]);
  shop.push('main', FIX);
  expect([(await shop.night()).result, shop.pulls.open]).toEqual(['already-green, free', []]);
});

test('a repository with SHA-256 names works', async () => {
  const shop = await hosted(
    undefined,
    'rm -rf .git; git init -qb main --object-format=sha256; git add -A; git commit -qm start',
  );
  expect([(await shop.night(FIX)).result, shop.tip().length]).toEqual(['verified, paid', 64]);
});
