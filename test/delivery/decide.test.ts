import { expect, test } from 'vitest';
import { decideEnd } from '../../src/delivery/branch/decide-end.ts';
import { decideStart } from '../../src/delivery/branch/decide-start.ts';
import { NO_MEMORY } from '../../src/delivery/branch/memory.ts';

const TASK = { title: 'Fix', digest: 'task', round: 'today' };
const START = { runUrl: 'this run', attempt: 1, now: 100, isSkipped: false, failing: 'one test' };
const WORK = {
  commit: 'work',
  base: 'yesterday',
  task: 'task',
  isFinished: true,
  lastEndedPull: 4,
  failing: 'one test',
  testsRun: 10,
};
const EMPTY = { name: 'fix', base: 'main', baseCommit: 'today', stored: { memory: NO_MEMORY }, ended: [] };

/** A branch that holds yesterday's finished fix, with these differences. */
function waiting({ work, memory, ...state } = {}) {
  const remembered = { task: 'task', paid: { round: 'yesterday', runs: 1 }, work: { ...WORK, ...work }, ...memory };
  return { ...EMPTY, tip: 'work', stored: { memory: remembered }, ...state };
}
const pull = (state, more) => ({ number: 5, state, head: 'work', closedAt: 50, described: {}, ...more });
const USED_UP = { paid: { round: 'today', runs: 3 } };
const running = (more) => ({ running: { url: 'another run', attempt: 1, until: 200, ...more } });

// biome-ignore format: one case a line reads as a table
test.each([
  ['nothing yet', EMPTY, {}, 'start-claude'],
  ['nothing yet, and green', EMPTY, { isSkipped: true }, 'skip'],
  ["a person's branch", { ...EMPTY, tip: 'theirs' }, {}, 'held'],
  ["a person's branch at the checked-out commit", { ...EMPTY, tip: 'today' }, { isSkipped: true }, 'held'],
  ["a person's branch that was merged", { ...EMPTY, tip: 'theirs', ended: [pull('merged', { head: 'theirs' })] }, {}, 'held'],
  ['finished work', waiting(), {}, 'judge-again'],
  ['unfinished work', waiting({ work: { isFinished: false } }), {}, 'start-claude'],
  ['the work of another task', waiting({ work: { task: 'other' } }), {}, 'start-claude'],
  ['a push on top of the work', waiting({ tip: 'theirs' }), {}, 'held'],
  ['such a push, merged', waiting({ tip: 'theirs', ended: [pull('merged', { head: 'theirs' })] }), {}, 'start-claude'],
  ['a push after the merge', waiting({ tip: 'later', ended: [pull('merged')] }), {}, 'held'],
  ["a person's own pull request of that name, merged", waiting({ tip: 'theirs', ended: [pull('merged', { head: 'theirs', described: undefined })] }), {}, 'held'],
  ['another run at work', waiting({ memory: running() }), {}, 'held'],
  ['a run that is long dead', waiting({ memory: running({ until: 99 }) }), {}, 'judge-again'],
  ['an earlier attempt of this job', waiting({ memory: running({ url: 'this run' }) }), { attempt: 2 }, 'judge-again'],
  ['an old checkout', waiting({ isCheckoutOutdated: true }), { isSkipped: true }, 'held'],
  ['turned down, with the same failures', waiting({ ended: [pull('closed')] }), {}, 'held'],
  ['the same, whatever the body says', waiting({ ended: [pull('closed', { described: { stage: 'withdrawn' } })] }), {}, 'held'],
  ['turned down, with other failures', waiting({ ended: [pull('closed')] }), { failing: 'two tests' }, 'start-claude'],
  ['turned down, and its files have changed', waiting({ ended: [pull('closed')], isClosedWorkTouched: true }), {}, 'start-claude'],
  ['turned down on this commit', waiting({ work: { base: 'today' }, ended: [pull('closed')] }), { failing: '' }, 'held'],
  ['a pull request that was closed before this work', waiting({ ended: [pull('closed', { number: 4 })] }), {}, 'judge-again'],
  ['work that the action withdrew', waiting({ work: { isWithdrawn: true }, ended: [pull('closed')] }), {}, 'start-claude'],
  ['no paid run left', waiting({ work: { isFinished: false }, memory: USED_UP }), {}, 'exhausted'],
  ['no paid run left, and finished work', waiting({ memory: USED_UP }), {}, 'judge-again'],
  ['no paid run left, and the branch deleted', waiting({ tip: undefined, memory: USED_UP }), {}, 'start-claude'],
])('at the start: %s', (_, state, start, expected) => {
  const { action, withheld } = decideStart(state, TASK, { ...START, ...start });
  expect(withheld?.kind ?? action).toBe(expected);
});

test.each([
  [40, 'withhold'],
  [60, 'start-claude'],
])('an issue that was labelled at %i, and whose pull request was closed at 50: %s', (labelledAt, action) => {
  expect(decideStart(waiting({ ended: [pull('closed')] }), { ...TASK, labelledAt }, START).action).toBe(action);
});

const PAID = { claude: { turns: 2 } };
const CHANGED = { ...PAID, changes: [{ path: 'a.js' }] };
const GREEN = { verdict: 'already-green' };

// biome-ignore format: one case a line reads as a table
test.each([
  ['verified work', EMPTY, { verdict: 'verified', ...CHANGED }, {}, 'push ready'],
  ['work that needs review', waiting(), { verdict: 'needs-review', ...CHANGED }, {}, 'push needs-review'],
  ['failed work', waiting(), { verdict: 'failed', ...CHANGED }, {}, 'push unfinished'],
  ['a paid run with no new work', waiting(), { verdict: 'error', ...PAID }, {}, 'describe unfinished'],
  ["one that changed only Claude's memory", waiting(), { verdict: 'failed', ...PAID, changes: [{ isState: true }] }, {}, 'describe unfinished'],
  ['a run that broke for free', waiting(), { verdict: 'error', changes: CHANGED.changes }, {}, 'leave'],
  ['a branch that is held', waiting(), { verdict: 'unverified', withheld: { kind: 'held' } }, {}, 'leave'],
  ['green on a newer commit', waiting(), GREEN, {}, 'withdraw'],
  ["green, and not the action's branch", { ...EMPTY, tip: 'theirs' }, GREEN, {}, 'leave'],
  ['green, and the work was merged', waiting({ ended: [pull('merged')] }), GREEN, {}, 'withdraw'],
  ['green, and the work was turned down', waiting({ ended: [pull('closed')] }), GREEN, {}, 'leave'],
  ['green on the same commit', waiting({ work: { base: 'today' } }), GREEN, {}, 'leave'],
  ['green on a commit that was paid for', waiting({ memory: USED_UP }), GREEN, {}, 'leave'],
  ['green with fewer tests', waiting(), GREEN, { tests: { isCleanPass: true, testsRun: 9 } }, 'leave'],
  ['green with no totals any more', waiting(), GREEN, { tests: { isCleanPass: true } }, 'leave'],
  ['green on a retry', waiting(), GREEN, { tests: { isCleanPass: false, testsRun: 10 } }, 'leave'],
  ['green, and the API is down', waiting(), GREEN, { pulls: 'unreadable' }, 'blind'],
  ['work, and the API is down', waiting(), { verdict: 'verified', ...CHANGED }, { pulls: 'unreadable' }, 'blind'],
  ['the same, with no branch to harm', EMPTY, { verdict: 'verified', ...CHANGED }, { pulls: 'unreadable' }, 'push ready'],
  ['work, and the pull request was merged meanwhile', waiting(), { verdict: 'verified', ...CHANGED }, { pulls: [pull('merged')] }, 'leave'],
])('at the end: %s', (_, state, report, more, expected) => {
  const end = { report: { findings: [], ...report }, tests: { isCleanPass: true, testsRun: 10 }, pulls: [], ...more };
  const { action, stage = '' } = decideEnd(state, end);
  expect(`${action} ${stage}`.trim()).toBe(expected);
});
