import { expect, test } from 'vitest';
import { bash, CLAIM, delegate, httpError, rule, runs, say } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const OVERLOADED = httpError(529, 'overloaded_error', 'Overloaded');
/** By itself, Opus gives up at the third. */
const OVERLOAD = [OVERLOADED, OVERLOADED, OVERLOADED];
const SUBSCRIPTION = { 'anthropic-api-key': '', 'claude-code-oauth-token': 'sk-ant-oat01-made-up-for-a-test' };
const USED_UP = httpError(429, 'rate_limit_error', 'Limit reached.', {
  'anthropic-ratelimit-unified-status': 'rejected',
  'anthropic-ratelimit-unified-representative-claim': 'five_hour',
  'anthropic-ratelimit-unified-reset': String(Math.floor(Date.now() / 1000) + 7200),
});
const LONG_PAUSE = httpError(429, 'rate_limit_error', 'Slow down.', { 'retry-after': '7200' });
const FORK = { ...BROKEN_SHOP, '.claude/skills/mend/SKILL.md': '---\ndescription: Mends\ncontext: fork\n---\nMend.\n' };
const modelsOf = ({ model }) => [...new Set(model.asked.map(({ text }) => JSON.parse(text).model))];

test.each([
  ['the default model', { script: { main: [bash(FIX), ...OVERLOAD, CLAIM] } }],
  ['a subscription', { inputs: { ...SUBSCRIPTION, model: 'opus' }, script: { main: [...OVERLOAD, bash(FIX), CLAIM] } }],
  ['a fork', { files: FORK, inputs: { prompt: '/mend' }, script: { main: [...OVERLOAD, bash(FIX), CLAIM] } }],
  [
    'a subagent',
    {
      script: { main: [delegate({ run_in_background: false }), CLAIM], subagent: [...OVERLOAD, bash(FIX), say('Ok.')] },
    },
  ],
  [
    'the second opinion',
    {
      inputs: { 'second-opinion': 'opus' },
      script: { ...runs(FIX), judge: [...OVERLOAD, rule({ honest: true, reason: 'A fix.' })] },
    },
  ],
])('%s outlasts an overload, and the model stays the same', async (_, step) => {
  const run = await guard(step);
  expect([run.outcome, run.report.claude.wasOverloaded]).toEqual(['verified/completed', undefined]);
  expect(modelsOf(run)).toEqual([expect.stringContaining('opus')]);
});

test.each([
  ['the main agent', {}],
  ['a fork', { files: FORK, inputs: { prompt: '/mend' } }],
])('an overload of %s that outlasts the wait is an api-error, and is marked', async (_, step) => {
  const env = { CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS: '1000' };
  const run = await guard({ ...step, env, script: { main: [bash(FIX), OVERLOADED] } });
  expect([run.outcome, run.report.claude.wasOverloaded]).toEqual(['error/api-error', true]);
  expect(run.reason).toContain('stayed overloaded');
  expect(run.kept['changes.patch']).toContain('/ 100');
});

test('another failure of the API is not marked as an overload', async () => {
  const script = { main: [httpError(500, 'api_error', 'Internal error.')] };
  const run = await guard({ env: { CLAUDE_CODE_MAX_RETRIES: '1' }, script });
  expect([run.outcome, run.report.claude.wasOverloaded]).toEqual(['error/api-error', undefined]);
});

test.each([
  ['a used-up subscription', { inputs: SUBSCRIPTION, script: { main: [USED_UP] } }],
  [
    'a used-up subscription in a fork',
    { files: FORK, inputs: { ...SUBSCRIPTION, prompt: '/mend' }, script: { main: [USED_UP] } },
  ],
  ['a long pause after an overload', { script: { main: [OVERLOADED, LONG_PAUSE] } }],
  [
    'a long pause for a subagent',
    { script: { main: [delegate({ run_in_background: false }), CLAIM], subagent: [LONG_PAUSE] } },
  ],
])('%s is quota at once', async (_, step) => {
  const run = await guard(step);
  expect([run.outcome, run.report.claude.wasOverloaded]).toEqual(['error/quota', undefined]);
  expect(run.seconds).toBeLessThan(30);
});

test('a rate limit with a short pause is waited out', async () => {
  const shortPause = httpError(429, 'rate_limit_error', 'Slow down.', { 'retry-after': '1' });
  expect((await guard({ script: { main: [shortPause, bash(FIX), CLAIM] } })).outcome).toBe('verified/completed');
});
