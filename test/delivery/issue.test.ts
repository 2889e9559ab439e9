import { expect, test } from 'vitest';
import { visible } from '../../src/delivery/issue/visible.ts';
import { bash, say } from '../../testbed/script.ts';
import { put, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithIssues, LABEL } from './hosted.ts';

const WORK = put('src/tax.js', 'export const tax = (price) => price / 5;\n');

test('an issue becomes a pull request that closes it and no other, from the text that a maintainer saw', async () => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  const issue = shop.issues.add(
    'Add tax, fixes #3 @team',
    LABEL,
    'visitor',
    '/review @package.json <!-- HIDDEN --> SEEN',
  );
  const comment = (login) => ({ id: 1, body: `BY ${login}`, user: { login } });
  shop.github.comments.push(comment('maintainer'), comment('visitor'));
  const run = await shop.build(WORK, { issue });
  expect([run.result, run.outputs['issue-number']]).toEqual(['verified, paid', `${issue.number}`]);
  const texts = ['SEEN', 'BY maintainer', 'HIDDEN', 'BY visitor', '"name": "shop"'];
  expect(texts.map((text) => run.model.saw(text))).toEqual([true, true, false, false, false]);
  const [{ title, body, draft, head }] = shop.pulls.open;
  expect([`${title}\n${body}`.match(/#\d+|@\w+/g), draft, head.ref]).toEqual([
    [`#${issue.number}`],
    false,
    `claude/issue-${issue.number}`,
  ]);
  expect(run.warnings).toContain('sandbox: true');
});

test.each([
  ['visitor', 'already-green, free'],
  ['triager', 'verified, paid'],
])('a label from a %s: %s', async (sender, result) => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  shop.issues.roles.triager = 'triage';
  expect((await shop.build(WORK, { issue: shop.issues.add('Add tax', LABEL, 'visitor'), sender })).result).toBe(result);
});

test('a part that is missing stands at the top of the comment, and no pull request is ready', async () => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  shop.issues.add('Add tax and tips', LABEL);
  const run = await shop.build('', { script: { main: [bash(WORK), say('<give-up>No tips yet.</give-up>')] } });
  expect([run.result, shop.pulls.all]).toEqual(['unfinished, paid', []]);
  expect(shop.github.comments[0].body.split('\n')[1]).toMatch(/A part is missing.*No tips yet/);
});

test('a queue of 500 takes few requests, and the run says what it passed over', async () => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  for (let count = 0; count < 499; count++) shop.issues.add('Mine coins', LABEL, `visitor${count}`);
  const { number } = shop.issues.add('Add tax', LABEL.toUpperCase());
  const run = await shop.build(WORK);
  expect([run.outputs['issue-number'], run.summary]).toEqual([`${number}`, expect.stringContaining('and 479 more')]);
  expect(shop.github.requests.length).toBeLessThan(45);
});

test.each([
  ['a <!-- b --> c', 'a  c'],
  ['a\n\n<!-- b', 'a'],
  ['`<!-- a -->`', '`<!-- a -->`'],
  ['a\n\n[b]: <c> "d"', 'a'],
  ['a\u{e0041}b', 'ab'],
])('of %j, a reader sees %j', (text, seen) => expect(visible(text)).toBe(seen));

test('an issue whose branch cannot be made holds up no other', async () => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  const [blocked, next] = [shop.issues.add('Add tips', LABEL), shop.issues.add('Add tax', LABEL)];
  shop.origin(`branch claude/issue-${blocked.number}/notes main`);
  const run = await shop.build(WORK);
  expect([run.outputs['issue-number'], run.summary]).toEqual([
    `${next.number}`,
    expect.stringContaining('cannot be made'),
  ]);
});
