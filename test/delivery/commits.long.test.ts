// The form of what is pushed: messages, signatures and the status.
import conventional from '@commitlint/config-conventional';
import lint from '@commitlint/lint';
import { expect, test } from 'vitest';
import { bash, say } from '../../testbed/script.ts';
import { BEND, BREAK, FIX, put, WORKING_SHOP } from '../../testbed/shop.ts';
import { BRANCH, hosted, hostedWithIssues, hostedWithPull, LABEL, MORE, OTHER_FIX, TOPIC } from './hosted.ts';

const TEMPLATE = 'fix: {title}\n\nSigned-off-by: github-actions[bot] <bot@example.com>';
const TITLE = 'take the discount as a percentage';
const titled = (work) => ({
  script: { main: [bash(work), say(`Done.\n<title>${TITLE}</title>`)] },
  inputs: { 'commit-message': TEMPLATE },
});
const redPull = () => hostedWithPull(WORKING_SHOP, BREAK + put('src/tax.js', 'export const tax = 5;\n'));
const isSigned = (shop, branch) => shop.origin(`cat-file commit ${branch}`).includes('\ngpgsig ');

/** Has the stand-in sign in this shop's `origin`, and gives these rules. */
function withRules(shop, more) {
  Object.assign(shop.github.repository, { gitFolder: `${shop.box.outside}/origin.git`, ...more });
  return shop;
}

test('commitlint accepts the commits of a night, an issue and a repair', async () => {
  const [night, issues, pull] = [await hosted(), await hostedWithIssues(), await redPull()];
  const { number } = issues.issues.add('The Discount Is Wrong.', LABEL);
  const run = await night.night('', titled(FIX));
  await issues.build('', titled(FIX));
  await pull.repair('', titled(OTHER_FIX));
  const messages = [
    [night, BRANCH],
    [issues, `claude/issue-${number}`],
    [pull, TOPIC],
  ].map(([shop, branch]) => shop.origin(`log -1 --format=%B ${branch}`));
  expect(messages).toEqual(Array(3).fill(TEMPLATE.replace('{title}', TITLE)));
  expect(await lint(messages[0], conventional.rules)).toMatchObject({ valid: true, warnings: [] });
  expect([night.pulls.all[0].title, run.model.saw('from this repository: `start`')]).toEqual([`fix: ${TITLE}`, true]);

  night.push('main', MORE);
  await night.night('', { inputs: { 'commit-message': TEMPLATE } });
  expect(night.origin(`log -2 --format=%s ${BRANCH}`)).toBe(`fix: ${TITLE}\nmore`);
});

test('a signed commit keeps modes, links and submodules, leaves no ref behind, and is not made again', async () => {
  const submodule = `git update-index --add --cacheinfo 160000,${'1'.repeat(40)},vendor; mkdir vendor; git commit -qm vendor`;
  const shop = withRules(await hosted(undefined, submodule), { protection: { main: { requiresSignatures: true } } });
  expect((await shop.night(`${FIX}echo true > go.sh; chmod +x go.sh; ln -s go.sh link`)).result).toBe('verified, paid');
  expect([isSigned(shop, BRANCH), shop.origin('for-each-ref refs/claude-guard/unsigned')]).toEqual([true, '']);
  expect(shop.origin(`ls-tree ${BRANCH} go.sh link vendor`)).toMatch(/^100755.*\n120000.*\n160000/);
  const tip = shop.tip();
  expect([(await shop.night()).result, shop.tip()]).toEqual(['verified, free', tip]);
});

test('waiting work is signed, for free, once a rule wants that', async () => {
  const shop = await hosted();
  await shop.night(FIX);
  withRules(shop, { rules: { main: [{ type: 'required_signatures' }] } });
  expect([(await shop.night()).result, isSigned(shop, BRANCH)]).toEqual(['verified, free', true]);
});

test.each([
  [
    'a token that gets no signature',
    { rules: { main: [{ type: 'required_signatures' }] }, signs: false },
    'does not sign',
  ],
  [
    'classic protection that wants reviews',
    { protection: { [TOPIC]: { viewerCanPush: true, requiredApprovingReviewCount: 1 } } },
    'is protected',
  ],
  [
    "the base's pattern",
    { rules: { main: [{ type: 'commit_message_pattern', parameters: { operator: 'contains', pattern: 'SHOP-' } }] } },
    'SHOP-',
  ],
])('%s is refused for free', async (_, rules, words) => {
  const run = await withRules(await redPull(), rules).repair(OTHER_FIX);
  expect([run.result, run.reason]).toEqual(['error, free', expect.stringContaining(words)]);
});

test('the status shows the verdict on the pushed commit, and nothing warns where it may not be written', async () => {
  const shop = await hosted();
  await shop.night(BEND);
  expect(shop.github.repository.statuses).toMatchObject([
    {
      sha: shop.tip(),
      context: 'claude-guard',
      state: 'failure',
      description: expect.stringMatching(/^needs-review: .{1,126}$/),
    },
  ]);
  const run = await withRules(await hosted(), { mayWriteStatus: false }).night(FIX);
  expect([run.result, run.warnings]).toEqual(['verified, paid', '']);
});

test('line ends are normalized as `git add` would, but not in a binary file', async () => {
  const shop = await hosted(undefined, "echo '* text=auto eol=lf' > .gitattributes; git add -A; git commit -qm lf");
  await shop.night(`${FIX}printf 'a\\r\\nb\\r\\n' > text.txt; printf '\\0\\r\\n' > data.bin`);
  expect(['text.txt', 'data.bin'].map((path) => shop.origin(`cat-file -s ${BRANCH}:${path}`))).toEqual(['4', '3']);
});
