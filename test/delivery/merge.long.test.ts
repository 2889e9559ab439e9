// A repair works on the merge with the base, and offers what only the author can decide.
import { expect, test } from 'vitest';
import { BEND, BREAK, put, SOURCE, TEST, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithPull, MORE, OFFER, OTHER_FIX, TOPIC } from './hosted.ts';

const COUNTED = { inputs: { verify: `printf V >> "$OUTSIDE/runs"; ${VERIFY}`, 'skip-if-green': false } };
const RECEIPT =
  put(
    'src/receipt.js',
    "import { total } from './price.js';\nexport const receipt = (prices) => `Sum: ${total(prices)}`;\n",
  ) +
  put(
    'test/receipt.test.js',
    "import assert from 'node:assert';\nimport { test } from 'node:test';\nimport { receipt } from '../src/receipt.js';\ntest('sums', () => assert.equal(receipt([1, 2]), 'Sum: 3'));\n",
  );
const redPull = (files = WORKING_SHOP) => hostedWithPull(files, BREAK + put('src/tax.js', 'export const tax = 5;\n'));
const parentsOf = (shop, branch = TOPIC) => shop.origin(`log -1 --format=%P ${branch}`).split(' ');
const diffOfPull = (shop) => shop.origin(`diff --name-only main...${TOPIC}`).split('\n');
const comment = (shop) => shop.github.comments[0].body;

test('a base that has moved elsewhere costs one run, and the repair is a plain commit', async () => {
  const shop = await redPull();
  const head = shop.tip(TOPIC);
  // The same file, so that the two changes must be merged line by line.
  shop.push('main', `sed -i '1i // Prices.\\n' ${SOURCE}`);
  const run = await shop.repair(`git diff origin/main...HEAD --name-only > "$OUTSIDE/diff"\n${OTHER_FIX}`, COUNTED);
  expect([run.result, parentsOf(shop), shop.box.read('../outside/runs')]).toEqual(['verified, paid', [head], 'VVV']);
  expect(shop.origin(`show ${TOPIC}:${SOURCE}`)).not.toContain('// Prices.');
  expect(shop.box.read('../outside/diff')).toBe(`${SOURCE}\nsrc/tax.js\n`);
});

test('a fix that needs the base is a merge commit, signed if a rule wants that', async () => {
  const shop = await hostedWithPull(WORKING_SHOP, RECEIPT);
  const rules = { main: [{ type: 'required_signatures' }] };
  Object.assign(shop.github.repository, { gitFolder: `${shop.box.outside}/origin.git`, rules });
  const head = shop.tip(TOPIC);
  shop.push('main', `sed -i 's/\\btotal\\b/sumOf/g' ${SOURCE} ${TEST}`);
  const run = await shop.repair("sed -i 's/total/sumOf/g' src/receipt.js");
  expect([run.result, parentsOf(shop)]).toEqual(['verified, paid', [head, shop.tip('main')]]);
  expect([diffOfPull(shop), shop.origin(`cat-file commit ${TOPIC}`)]).toEqual([
    ['src/receipt.js', 'test/receipt.test.js'],
    expect.stringContaining('\ngpgsig '),
  ]);
  expect(comment(shop)).toContain('also merges `main`');
});

test('a conflict makes a passing start red, and its resolution is a merge commit', async () => {
  const units = (list) => put('src/units.js', `export const units = [${list}];\n`);
  const shop = await hostedWithPull(
    { ...WORKING_SHOP, 'src/units.js': "export const units = ['m'];\n" },
    units("'m', 'kg'"),
  );
  shop.push('main', units("'m', 's'"));
  expect((await shop.repair()).result).toBe('failed, paid');
  const run = await shop.repair(units("'m', 'kg', 's'"));
  expect([run.result, parentsOf(shop).length, diffOfPull(shop)]).toEqual(['verified, paid', 2, ['src/units.js']]);
});

test('a file that the base deleted is left to a person, for free', async () => {
  const shop = await hostedWithPull({ ...WORKING_SHOP, 'notes.txt': 'a\n' }, 'echo b >> notes.txt');
  shop.push('main', 'rm notes.txt');
  expect([(await shop.repair()).result, comment(shop)]).toEqual([
    'failed, free',
    expect.stringContaining('`notes.txt`'),
  ]);
});

test('a merge that brings other dependencies earns a warning', async () => {
  const shop = await hostedWithPull(WORKING_SHOP, MORE);
  shop.push('main', 'echo left-pad > requirements.txt');
  expect((await shop.repair()).warnings).toContain('`requirements.txt`');
});

test.each([
  ['has a new head', (shop) => shop.push(TOPIC, MORE)],
  ['is closed', (shop) => shop.turnDown()],
])('a pull request that %s since the failed run costs nothing, and is green', async (_, act) => {
  const shop = await redPull();
  const payload = { workflow_run: { conclusion: 'failure', head_sha: shop.tip(TOPIC), head_branch: TOPIC } };
  act(shop);
  expect((await shop.repair(OTHER_FIX, { event: { name: 'workflow_run', payload } })).result).toBe(
    'already-green, free',
  );
});

test('an offer is not repaired, and stays when a person has pushed to it', async () => {
  const shop = await redPull();
  expect((await shop.repair(BEND)).result).toBe('needs-review, paid');
  expect(shop.pulls.open[1]).toMatchObject({ draft: false, head: { ref: OFFER }, base: { ref: TOPIC } });
  expect(comment(shop)).toContain('in #2');
  expect((await shop.repair(OTHER_FIX, { ref: OFFER, inputs: { 'skip-if-green': false } })).result).toBe(
    'already-green, free',
  );

  shop.push(OFFER, MORE);
  const taken = shop.tip(OFFER);
  expect((await shop.repair(BEND)).warnings).toContain('A person has taken');
  expect([(await shop.repair(OTHER_FIX)).result, shop.tip(OFFER)]).toEqual(['verified, paid', taken]);
});

test("a pushed repair withdraws the offer, and another leg's green run does not", async () => {
  const shop = await redPull();
  await shop.repair(BEND);
  await shop.repair('true', { inputs: { verify: 'true', 'comment-key': 'other' } });
  expect(shop.pulls.open).toHaveLength(2);
  await shop.repair(OTHER_FIX);
  expect([shop.tip(OFFER), shop.pulls.open.length]).toEqual(['', 1]);
});

test('where no pull request may be opened, the comment links to the branch', async () => {
  const shop = await redPull();
  shop.pulls.intercept = (method, usual) => (method === 'POST' ? [403, { message: 'Not permitted' }] : usual());
  expect((await shop.repair(BEND)).result).toBe('needs-review, paid');
  expect(comment(shop)).toContain(`...${OFFER})`);
});

test('after a person has force-pushed a repair away, the next one is only offered', async () => {
  const shop = await redPull();
  await shop.repair(OTHER_FIX);
  shop.origin(`branch -f ${TOPIC} ${TOPIC}^`);
  const run = await shop.repair(OTHER_FIX);
  expect([run.result, run.reason, shop.pulls.open.length]).toEqual([
    'needs-review, paid',
    expect.stringContaining('taken out'),
    2,
  ]);
});

test('the comment says so when Claude has pushed by itself', async () => {
  const shop = await redPull();
  const run = await shop.repair(`${OTHER_FIX}git commit -qam fix; git push -q origin HEAD:${TOPIC}`);
  expect([run.result, comment(shop)]).toEqual([
    'error, paid',
    expect.stringContaining(`${shop.tip(TOPIC)} to this pull request by itself`),
  ]);
});

test('a base that is far ahead is fetched down to the merge base', async () => {
  const shop = await redPull();
  shop.push('main', `for count in $(seq 160); do git commit -q --allow-empty -m $count; done; ${MORE}`);
  expect((await shop.repair(OTHER_FIX)).result).toBe('verified, paid');
});
