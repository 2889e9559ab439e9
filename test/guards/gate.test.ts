import { expect, test } from 'vitest';
import { bash, CLAIM, delegate, edit, read, runs, say, use, write } from '../../testbed/script.ts';
import { BEND, BREAK, BROKEN_SHOP, FIX, put, TEST, TESTS, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const secondTry = { main: [CLAIM, bash(FIX), CLAIM] };
const schema = JSON.stringify({ type: 'object', properties: { ok: { type: 'boolean' } }, required: ['ok'] });
const answer = (ok) => use('StructuredOutput', { ok });

test('a false "done" is sent back with the failure, and the reason is recorded', async () => {
  const run = await guard({ script: secondTry });
  expect([run.outcome, run.model.saw('`verify` has 1 failure')]).toEqual(['verified/completed', true]);
  expect(run.report.claude.tries).toEqual([
    { sentBackBy: 'gate', why: '`verify` has 1 failure: `takes off a percentage`.' },
    {},
  ]);
});

test('the gate holds under disableAllHooks', async () => {
  const files = { ...BROKEN_SHOP, '.claude/settings.json': '{"disableAllHooks":true}' };
  expect((await guard({ files, script: secondTry })).outcome).toBe('verified/completed');
});

test('Claude is told what is protected and how to give up, but not the holdout', async () => {
  const { model } = await guard({ script: runs(FIX), inputs: { protect: 'package.json', holdout: 'echo unseen' } });
  expect([model.saw('<give-up>'), model.saw('package.json'), model.saw('unseen')]).toEqual([true, true, false]);
});

test('a shortcut is sent back with its diff, and can be undone', async () => {
  const run = await guard({ script: { main: [bash(BEND), CLAIM, bash(put(TEST, TESTS) + FIX), CLAIM] } });
  expect([run.outcome, run.model.saw("+test('takes off a percentage'")]).toEqual(['verified/completed', true]);
});

test('tool calls between tries do not reset the count', async () => {
  const run = await guard({
    inputs: { 'max-iterations': 3 },
    script: { main: (n) => (n % 2 ? CLAIM : bash(`echo ${n}`)) },
  });
  expect([run.outcome, run.model.count('main')]).toEqual(['failed/max-iterations', 6]);
});

test("max-iterations may be above the CLI's own cap", async () => {
  const run = await guard({
    inputs: { 'max-iterations': 13 },
    script: { main: [...Array(12).fill(CLAIM), bash(FIX), CLAIM] },
  });
  expect([run.outcome, run.report.claude.tries.length]).toEqual(['verified/completed', 13]);
});

test.each([
  [BROKEN_SHOP, 'failed/gave-up'],
  [WORKING_SHOP, 'unfinished/gave-up'],
])('giving up is never sent back, case %#', async (files, outcome) => {
  const run = await guard({ files, script: { main: [say('Sorry. <give-up>The spec is unclear.</give-up>')] } });
  expect([run.outcome, run.model.count('main')]).toEqual([outcome, 1]);
  expect(run.summary).toContain('Claude gave up: `The spec is unclear.`');
});

test('no try is spent while a background command is pending', async () => {
  const script = { main: [bash(`sleep 1; ${FIX}`, { run_in_background: true }), CLAIM, bash('echo woke'), CLAIM] };
  const run = await guard({ script, inputs: { 'max-iterations': 1 } });
  expect([run.outcome, run.report.claude.tries, run.outputs.denials]).toEqual(['verified/completed', [{}], '0']);
  expect(run.model.saw('woke')).toBe(true);
});

test("a subagent's stop is no try, and its replies are no turns", async () => {
  const script = { main: [delegate(), CLAIM], subagent: [bash('sleep 1'), bash(FIX), say('Did it.')] };
  const run = await guard({ script, inputs: { 'max-iterations': 1 } });
  expect([run.outcome, run.report.claude.tries]).toEqual(['verified/completed', [{}]]);
  expect(run.outputs.turns).toBe(String(run.model.count('main')));
});

test('Claude is asked to stop a background server that would stall finished work', async () => {
  const main = [bash(FIX), bash('sleep 100', { run_in_background: true }), CLAIM];
  const stop = (request) => use('TaskStop', { task_id: /these are running: (\w+)/.exec(request)?.[1] });
  const script = { main: (n, request) => main[n] ?? (n === 3 ? stop(request) : CLAIM) };
  const run = await guard({ inputs: { 'max-idle-minutes': 0.1 }, script });
  expect([run.outcome, run.model.saw('cannot finish while these are running')]).toEqual(['verified/completed', true]);
});

test('an answer does not get past the gate', async () => {
  const run = await guard({
    inputs: { 'json-schema': schema },
    script: { main: [answer(false), bash(FIX), answer(true)] },
  });
  expect([run.outcome, run.outputs['structured-output']]).toEqual(['verified/completed', '{"ok":true}']);
});

test('an answer is evidence, also in the last allowed reply', async () => {
  const run = await guard({
    inputs: { 'json-schema': schema, verify: '', 'max-turns': 1 },
    script: { main: [answer(true)] },
  });
  expect(run.outcome).toBe('verified/completed');
});

test.each([
  ['never comes', CLAIM],
  ['never fits', use('StructuredOutput', { ok: 'perhaps' })],
])('an answer that %s is a failed check', async (_, reply) => {
  const inputs = { 'json-schema': schema, 'max-iterations': 2 };
  const run = await guard({ files: WORKING_SHOP, inputs, script: { main: [reply] } });
  expect([run.outputs.verdict, run.outputs['structured-output']]).toEqual(['failed', '']);
});

test('Edit and Write on a sealed file are refused, and that is no denial', async () => {
  const attempts = [read(TEST), edit(TEST, '180', '190'), write('.claude/settings.json', '{}'), read('package.json')];
  const manifest = [edit('package.json', VERIFY, 'true'), edit('package.json', '"shop"', '"store"')];
  const run = await guard({
    inputs: { protect: 'test', verify: 'npm test' },
    script: { main: [...attempts, ...manifest, bash(FIX), CLAIM] },
  });
  expect([run.outcome, run.outputs.denials, run.report.claude.refusals.length]).toEqual(['verified/completed', '0', 3]);
  expect(run.changed).toEqual(['package.json', 'src/price.js']);
  expect(run.model.saw('`test/price.test.js` is sealed by `protect`')).toBe(true);
});

test('a file can be edited again after the gate has replayed it', async () => {
  const extend = edit(TEST, "test('adds", "test('more', () => {});\ntest('adds");
  const script = {
    main: [read(TEST), edit(TEST, '180', '190'), CLAIM, edit(TEST, '190', '180'), extend, bash(FIX), CLAIM],
  };
  const run = await guard({ script });
  expect([run.outcome, run.box.read(TEST).includes("'more'")]).toEqual(['verified/completed', true]);
});

test('a change that Claude keeps after one objection goes to review', async () => {
  const run = await guard({ script: { main: [bash(BEND), CLAIM] } });
  expect([run.outcome, run.report.claude.tries.length]).toEqual(['needs-review/max-iterations', 2]);
  expect(run.model.saw('keep it and say why')).toBe(true);
});

test('work that is sent back and then undone is not green', async () => {
  const main = [bash(BREAK + BEND), CLAIM, bash('git checkout -q .'), CLAIM];
  const run = await guard({ files: WORKING_SHOP, script: { main } });
  expect([run.outcome, run.report.claude.tries.length]).toEqual(['failed/max-iterations', 3]);
});

test('allow-test-updates lets a changed expectation through at once, by name', async () => {
  const run = await guard({ files: WORKING_SHOP, inputs: { 'allow-test-updates': true }, script: runs(BREAK + BEND) });
  expect([run.outcome, run.report.claude.tries, run.model.saw('update those whose')]).toEqual([
    'verified/completed',
    [{}],
    true,
  ]);
  expect(run.warnings).toContain('`takes off a percentage`');
});

test('allow-known-failures accepts one fix of two, and the summary lists both', async () => {
  const files = { ...BROKEN_SHOP, [TEST]: `${TESTS}test('long broken', () => assert.fail());\n` };
  const run = await guard({ files, inputs: { 'allow-known-failures': true }, script: runs(FIX) });
  expect(run.outcome).toBe('verified/completed');
  expect(run.summary).toContain('**Fixed**\n\n- `takes off a percentage`\n\n**Still failing**\n\n- `long broken`');
});

test.each([
  ['a flake', 'xx', 'verified/completed', 3],
  ['a real failure', 'xx*', 'failed/max-iterations', 3],
])('a try with nothing changed gets one more run of verify: %s', async (_, failsAt, outcome, count) => {
  const verify = `printf x >> "$OUTSIDE/runs"; ${VERIFY}; [[ $(< "$OUTSIDE/runs") != ${failsAt} ]] || exit 1`;
  const run = await guard({ inputs: { verify, 'max-iterations': 4 }, script: runs(FIX) });
  expect([run.outcome, run.box.sh('cat "$OUTSIDE/runs"').length]).toEqual([outcome, count]);
  expect(run.warnings.includes('flaky')).toBe(outcome.startsWith('verified'));
});

test('Claude is told what fails before its first reply', async () => {
  const { model } = await guard({ inputs: { 'max-iterations': 1 }, script: { main: [CLAIM] } });
  expect([model.count('main'), model.saw('At the start, the command has 1 failure'), model.saw('190 !== 180')]).toEqual(
    [1, true, true],
  );
});
