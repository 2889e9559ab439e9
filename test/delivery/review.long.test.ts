import { expect, test } from 'vitest';
import { bash, say } from '../../testbed/script.ts';
import { BREAK, put, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithIssues, hostedWithPull, LABEL, TOPIC } from './hosted.ts';

const TAX = 'src/tax.js';
const ADD_TAX = put(TAX, 'export const tax = (price) => price / 5;\n');
const ROUND = `echo 'export const roundedTax = (price) => Math.round(tax(price));' >> ${TAX}\n`;
const INPUTS = { prompt: '', 'address-reviews': true, 'skip-if-green': false, 'pull-request-branch': '' };
const reply = (thread, text) => `<reply thread="${thread}">${text}</reply>`;
const reviewBy = (login, body = null) => ({
  name: 'pull_request_review',
  payload: { action: 'submitted', pull_request: { number: 1 }, review: { state: 'commented', body, user: { login } } },
});

/** A run on a review. Claude runs `work`, and gives this answer. */
function address(shop, work, answer, { ref = TOPIC, event = reviewBy('maintainer'), ...step } = {}) {
  return shop.night('', { ref, event, inputs: INPUTS, script: { main: [bash(work), say(answer)] }, ...step });
}

test('each thread gets one reply, with what the action knows, and the comment names the one that got none', async () => {
  const shop = await hostedWithPull(WORKING_SHOP, ADD_TAX);
  const { reviews } = shop.github;
  const suggestion = '```suggestion\n@cached\n/skill !`x`\n```';
  const threads = [
    reviews.open(
      1,
      TAX,
      ['visitor', 'A'],
      ['visitor', 'B'],
      ['maintainer', `Round it. <!-- HIDDEN -->\n${suggestion}`],
      ['visitor', 'TOO LATE'],
    ),
    reviews.open(1, 'package.json', ['maintainer', 'Raise the version.']),
    reviews.open(1, '.gitignore', ['maintainer', 'And this?']),
  ];
  const run = await address(shop, ROUND, `${reply(1, 'Rounded, fixes #3, @team')}${reply(2, 'Raised.')}`);
  expect(run.result).toBe('verified, paid');
  const seen = [suggestion, 'And this?', 'HIDDEN', 'TOO LATE'];
  expect(seen.map((text) => run.model.saw(text))).toEqual([true, true, false, false]);
  const [[first], [second], third] = threads.map((thread) => reviews.repliesIn(thread));
  expect(first).toContain(`${shop.tip(TOPIC)}. That commit changes \`${TAX}\``);
  expect(first).not.toMatch(/#\d|@\w/);
  expect([second, third]).toEqual([expect.stringContaining('`package.json` was **not changed**'), []]);
  expect(shop.github.comments[0].body).toContain('1 thread got no answer, on `.gitignore`');
});

test("with a personal token, the action's reply starts nothing, and its owner's next word does", async () => {
  const shop = await hostedWithPull(WORKING_SHOP, ADD_TAX);
  const { reviews } = shop.github;
  reviews.viewer = 'maintainer';
  const thread = reviews.open(1, TAX, ['maintainer', 'Why five?']);
  const head = shop.tip(TOPIC);
  expect([(await address(shop, 'true', reply(1, 'It is 20%.'))).result, shop.tip(TOPIC)]).toEqual([
    'already-green, paid',
    head,
  ]);
  expect((await address(shop, 'true', reply(1, 'Again.'))).result).toBe('already-green, free');
  reviews.write(thread, 'maintainer', 'Round it, then.');
  expect([(await address(shop, ROUND, reply(1, 'Done.'))).result, reviews.repliesIn(thread).length]).toEqual([
    'verified, paid',
    2,
  ]);
});

test('a word that comes during the run still waits, and an answer by another run is not repeated', async () => {
  const shop = await hostedWithPull(WORKING_SHOP, ADD_TAX);
  const { reviews } = shop.github;
  const [asked, taken] = [
    reviews.open(1, TAX, ['maintainer', 'Why five?']),
    reviews.open(1, TAX, ['maintainer', 'Why here?']),
  ];
  const during = async () => {
    await shop.box.flag('working');
    reviews.write(asked, 'maintainer', 'ONE MORE THING');
    reviews.write(taken, reviews.viewer, `<!-- claude-guard reply to=${Date.parse(taken.comments[0].createdAt)} -->`);
  };
  await address(shop, 'touch "$OUTSIDE/working"; sleep 0.5', reply(1, 'It is 20%.') + reply(2, 'It fits.'), { during });
  expect([asked, taken].map((thread) => reviews.repliesIn(thread).length)).toEqual([1, 1]);
  const next = await address(shop, 'true', reply(1, 'Yes.'));
  expect([next.model.saw('ONE MORE THING'), next.model.saw('Why here?')]).toEqual([true, false]);
});

test('work that fails answers no thread', async () => {
  const shop = await hostedWithPull(WORKING_SHOP, ADD_TAX);
  const thread = shop.github.reviews.open(1, TAX, ['maintainer', 'Round it.']);
  expect([(await address(shop, BREAK, reply(1, 'Done.'))).result, shop.github.reviews.repliesIn(thread)]).toEqual([
    'failed, paid',
    [],
  ]);
});

test("an issue's reviewed pull request is not rewritten while open, and is built anew, with the reasons, once closed", async () => {
  const shop = await hostedWithIssues(WORKING_SHOP);
  const issue = shop.issues.add('Add tax', LABEL);
  const branch = `claude/issue-${issue.number}`;
  await shop.build(ADD_TAX, { issue });
  const { body } = shop.pulls.all[0];
  expect(body).toContain('To ask for a change');
  await address(shop, ROUND, 'Done.', { ref: branch, event: reviewBy('maintainer', 'Round it.') });
  const reviewed = shop.tip(branch);
  expect([shop.origin(`rev-list --count main..${branch}`), shop.pulls.all[0].body]).toEqual(['2', body]);
  expect([(await shop.build(ADD_TAX, { issue })).paid, shop.tip(branch)]).toEqual([false, reviewed]);

  shop.github.reviews.all.push({
    pull: 1,
    user: { login: 'maintainer' },
    state: 'CHANGES_REQUESTED',
    body: 'THE RATE IS WRONG',
  });
  shop.github.reviews.open(1, TAX, ['visitor', 'A VISITOR SAYS']);
  shop.turnDown().closed_at = new Date(Date.now() - 1000).toISOString();
  shop.issues.label(issue, LABEL);
  const again = await shop.build(ADD_TAX, { issue });
  expect([again.result, again.model.saw('THE RATE IS WRONG'), again.model.saw('A VISITOR SAYS')]).toEqual([
    'verified, paid',
    true,
    false,
  ]);
});
