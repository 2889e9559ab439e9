import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Patience, RETRY_VARIABLES } from '../../src/claude/protocol/retries.ts';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

/** Each call lets some seconds pass, announces a retry, and gives the ending if there is one. */
function retrying(variables = {}) {
  const patience = new Patience(variables, (text) => text);
  return (seconds, attempt, more = {}) => {
    vi.advanceTimersByTime(seconds * 1000);
    return patience.reasonToGiveUp({ attempt, status: 529, error: 'overloaded', ...more }, true)?.ending;
  };
}

test('an overload gets two minutes, also from a CLI that would wait for ever', () => {
  const after = retrying();
  expect([after(0, 1), after(119, 2), after(1, 3)]).toEqual([undefined, undefined, 'api-error']);
  expect(RETRY_VARIABLES.CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS).toBe('120000');
});

test('each request and each agent has two minutes of its own', () => {
  const after = retrying();
  expect([after(0, 1), after(100, 1), after(100, 2)]).toEqual([undefined, undefined, undefined]);
  expect([after(0, 1, { subagent: 'a' }), after(30, 2, { subagent: 'a' })]).toEqual([undefined, undefined]);
  expect(after(0, 3)).toBe('api-error');
});

test('a workflow can allow a longer wait', () => {
  const after = retrying({ CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS: '600000' });
  expect([after(0, 1), after(599, 2), after(1, 3)]).toEqual([undefined, undefined, 'api-error']);
});

test.each([
  [75_000, undefined],
  [120_000, 'quota'],
])('a rate limit with a pause of %i ms gives %s', (pauseMs, ending) => {
  expect(retrying()(0, 1, { status: 429, error: 'rate_limit', pauseMs })).toBe(ending);
});
