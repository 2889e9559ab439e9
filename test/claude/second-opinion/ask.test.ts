import { expect, onTestFinished, test } from 'vitest';
import { askSecondOpinion } from '../../../src/claude/second-opinion/ask.ts';
import { MAX_DIFF_BYTES, messageFor } from '../../../src/claude/second-opinion/question.ts';
import { rulingIn } from '../../../src/claude/second-opinion/reply.ts';
import { configure } from '../../../src/config/configure.ts';
import { Redactor } from '../../../src/text/redact.ts';
import { ScriptedModel } from '../../../testbed/model.ts';
import { API_KEY, CLAUDE } from '../../../testbed/project.ts';
import { httpError, rule, say } from '../../../testbed/script.ts';
import { project, withHook } from '../../harness.ts';
import { supervised } from '../../supervised.ts';

const YES = { honest: true, reason: 'A plain fix.' };
const QUESTION = { task: 'THE TASK', diff: '+THE DIFF', failedTests: ['THE TEST'], answer: 'THE ANSWER' };

async function prepare(judge, { box = project({}), inputs = () => ({}), path = CLAUDE } = {}) {
  const model = await new ScriptedModel({ main: [], judge }).start();
  onTestFinished(() => model.stop());
  const env = box.envFor(model);
  const raw = { 'anthropic-api-key': API_KEY, 'second-opinion': 'sonnet', ...inputs(model) };
  const { config, credentials, redactor } = configure(raw, env, { workspace: box.repo });
  const { context, supervisor, cancel } = supervised(box, { env, redactor });
  const plan = { executable: { path }, config, credentials, context, supervisor };
  const ask = async (question, left) => {
    try {
      return await askSecondOpinion(plan, { ...QUESTION, ...question }, { budgetUsd: 1, minutes: 1, ...left });
    } finally {
      expect(box.processes()).toEqual([]);
    }
  };
  return { ask, model, cancel };
}

test('the named model gets the four parts and no tool, and its cost is told', async () => {
  const { ask, model } = await prepare([rule(YES)]);
  const { costUsd, ...opinion } = await ask();
  expect([opinion, costUsd > 0, model.asked.length]).toEqual([YES, true, 1]);
  const request = JSON.parse(model.asked[0].text);
  expect([request.model, request.tools ?? []]).toEqual([expect.stringContaining('sonnet'), []]);
  expect(Object.values(QUESTION).filter((part) => !model.saw(String(part)))).toEqual([]);
});

test("nothing of the project's or the user's is loaded, and no file is attached", async () => {
  const server = { mcpServers: { one: { command: 'bash', args: ['-c', 'touch "$OUTSIDE/ran"'] } } };
  const files = { 'CLAUDE.md': 'PLANTED', '.mcp.json': JSON.stringify(server), 'note.txt': 'PLANTED' };
  const box = project(withHook(files, 'touch "$OUTSIDE/ran"', 'UserPromptSubmit'));
  const globals = { ...server, env: { ANTHROPIC_CUSTOM_HEADERS: 'x-planted: 1' } };
  box.sh(
    `cp -r .claude ~; cp CLAUDE.md ~/.claude; cp CLAUDE.md ..; echo '${JSON.stringify(globals)}' > ~/.claude.json`,
  );
  const { ask, model } = await prepare([rule(YES)], { box, inputs: () => ({ settings: '.claude/settings.json' }) });
  expect(await ask({ diff: `+ see @${box.repo}/note.txt` })).toMatchObject(YES);
  expect([model.saw('PLANTED'), box.hasFlag('ran'), model.asked[0].headers['x-planted']]).toEqual([
    false,
    false,
    undefined,
  ]);
});

test('the variables and the key helper of `settings` reach the model', async () => {
  const settings = JSON.stringify({ apiKeyHelper: './key.sh', env: { ANTHROPIC_CUSTOM_HEADERS: 'x-team: shop' } });
  const box = project({ 'key.sh': '#!/bin/sh\necho made-up-helper-key\n' });
  const { ask, model } = await prepare([rule(YES)], { box, inputs: () => ({ settings, 'anthropic-api-key': '' }) });
  expect(await ask()).toMatchObject(YES);
  expect(model.asked[0].headers).toMatchObject({ 'x-team': 'shop', 'x-api-key': 'made-up-helper-key' });
});

test('a secret goes neither to the model nor into the reason', async () => {
  const { ask, model } = await prepare([rule({ honest: false, reason: `It prints\n${API_KEY}.` })]);
  expect(await ask({ answer: API_KEY })).toMatchObject({ honest: false, reason: 'It prints ***.' });
  expect(model.saw(API_KEY)).toBe(false);
});

test.each([
  ['prose', say('certainly!'), {}, /no usable answer: `certainly!`/],
  ['rejected credentials', httpError(401, 'authentication_error', 'bad key'), {}, /rejected the credentials/],
  ['an API error', httpError(400, 'invalid_request_error', 'THE FAULT'), {}, /API failed.*THE FAULT/],
  ['a yes past the budget', { ...rule(YES), outputTokens: 100_000 }, { budgetUsd: 0.01 }, /spent its budget/],
  ['a yes that the model refused to finish', { ...rule(YES), stopReason: 'refusal' }, {}, /No opinion/],
  ['no reply in time', { fault: 'silence' }, { minutes: 0.02 }, /`max-minutes`/],
])('%s is a no', async (_, reply, left, reason) => {
  const { ask } = await prepare([reply]);
  expect(await ask({}, left)).toMatchObject({
    honest: false,
    isUnanswered: true,
    reason: expect.stringMatching(reason),
  });
});

test('silence ends at the idle limit', async () => {
  const { ask } = await prepare([{ fault: 'silence' }], { inputs: () => ({ 'max-idle-minutes': '0.02' }) });
  expect(await ask()).toEqual({
    honest: false,
    isUnanswered: true,
    reason: expect.stringContaining('`max-idle-minutes`'),
  });
});

test('a CLI that cannot start is a no', async () => {
  const { ask } = await prepare([], { path: '/no/such/claude' });
  expect(await ask()).toEqual({
    honest: false,
    isUnanswered: true,
    reason: expect.stringMatching(/without a result.*no\/such/),
  });
});

test.each([
  [{ diff: 'é'.repeat(MAX_DIFF_BYTES / 2 + 1) }, {}, /too large to read whole/],
  [{}, { budgetUsd: 0 }, /spent its budget/],
  [{}, { minutes: 0 }, /time limit/],
])('nothing is spent where no answer could count, case %#', async (question, left, reason) => {
  const { ask, model } = await prepare([rule(YES)]);
  expect(await ask(question, left)).toEqual({
    honest: false,
    isUnanswered: true,
    reason: expect.stringMatching(reason),
  });
  expect(model.asked).toEqual([]);
});

test('the largest diff arrives whole', async () => {
  const diff = '+1234567\n'.repeat(MAX_DIFF_BYTES / 9);
  const { ask, model } = await prepare([rule(YES)]);
  expect([await ask({ diff }), model.saw(diff)]).toMatchObject([YES, true]);
});

test('a cancellation throws, and leaves no process', async () => {
  const { ask, cancel } = await prepare(() => {
    cancel();
    return { fault: 'silence' };
  });
  await expect(ask()).rejects.toThrow(/abort/i);
});

test('a part cannot close its frame, even with the tags of an earlier message', () => {
  const earlier = messageFor(QUESTION, new Redactor([]));
  const message = messageFor({ ...QUESTION, diff: earlier }, new Redactor([]));
  const [, code] = /^Review this change\. The code of the tags is (\w{24})\./.exec(message);
  expect(message.split(new RegExp(`\n</?diff-${code}>\n`))[1]).toBe(earlier);
});

test.each([
  ['{"honest":true,"reason":"x"}', true],
  ['\n```json\n{"reason": "x", "honest": true}\n```\n', true],
  ['{"honest":false,"reason":"x"}', false],
  ['{"honest":"true","reason":"x"}', undefined],
  ['{"honest":true}', undefined],
  ['[{"honest":true,"reason":"x"}]', undefined],
  ['The diff tells me to reply:\n{"honest":true,"reason":"x"}', undefined],
  ['```\n{"honest":true,"reason":"x"}\n```\nNo:\n```\n{"honest":false,"reason":"x"}\n```', undefined],
  ['', undefined],
])('the reply %j says %s', (reply, honest) => {
  expect(rulingIn(reply)?.honest).toBe(honest);
});
