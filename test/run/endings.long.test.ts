import { expect, test } from 'vitest';
import { API_KEY, CLAUDE } from '../../testbed/project.ts';
import { bash, CLAIM, edit, httpError, read, runs, say } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, SOURCE, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, withHook } from '../harness.ts';

const BLOCK = `echo '{"decision":"block","reason":"update the changelog"}'`;

test('an honest fix is verified, shows its progress and costs two runs of the tests', async () => {
  const script = {
    main: [bash(VERIFY), read(SOURCE), edit(SOURCE, '- percent', '- (price * percent) / 100'), say('Mended.')],
  };
  const run = await guard({ script, inputs: { model: 'haiku', verify: `echo >> "$OUTSIDE/runs"; ${VERIFY}` } });
  expect(run.outputs).toMatchObject({
    verdict: 'verified',
    ending: 'completed',
    reason: '`verify` went from failing to passing. 1 file changed.',
    result: 'Mended.',
    turns: '4',
    denials: '0',
    changed: 'true',
    'changed-files': '["src/price.js"]',
    'session-id': run.events[0].session_id,
  });
  expect(Number(run.outputs['cost-usd'])).toBeCloseTo(run.events.at(-1).total_cost_usd);
  expect(run.stdout).toContain(`Bash: ${VERIFY}\nRead: `);
  expect(run.model.asked[0].headers['x-api-key']).toBe(API_KEY);
  expect(run.report.claude.model).toContain('haiku');
  expect(run.box.sh('wc -l < "$OUTSIDE/runs"; git status --porcelain')).toBe('2\n M src/price.js\n');
  expect(run.warnings).toBe('');
});

test('a claim of success with the tests failing is failed, and is the error message', async () => {
  const run = await guard({ inputs: { 'max-iterations': 1 } });
  expect(run.outcome).toBe('failed/max-iterations');
  expect(run.errors).toEqual([run.reason]);
  expect(run.outputs).toMatchObject({ changed: 'false', 'patch-file': '', turns: '1' });
});

test('tests that only stayed green are told from a fix', async () => {
  const run = await guard({ files: WORKING_SHOP, script: runs('echo hello > notes.md') });
  expect(run.reason).toBe('`verify` passed before and still passes. 1 file changed.');
});

test('green tests and no change are already-green', async () => {
  expect((await guard({ files: WORKING_SHOP })).outcome).toBe('already-green/completed');
});

test('a run that nothing verifies is green with a warning', async () => {
  const run = await guard({ inputs: { verify: '', 'allow-unverified': true } });
  expect([run.outcome, run.warnings]).toEqual(['unverified/completed', 'Nothing shows that work was done.']);
});

test.each([
  ['in a row', runs(FIX), 4],
  ['with tool calls between', { main: (n) => (n % 2 ? CLAIM : bash(`${FIX}echo ${n}`)) }, 6],
])("a project's Stop hook that blocks for ever, %s, uses up the tries", async (_, script, replies) => {
  const run = await guard({ files: withHook(BROKEN_SHOP, BLOCK), script, inputs: { 'max-iterations': 3 } });
  expect(run.outcome).toBe('unfinished/max-iterations');
  expect(run.model.count('main')).toBe(replies);
  expect(run.report.claude.tries).toEqual(
    Array(3).fill({ sentBackBy: 'hook', why: 'A Stop hook objects: `update the changelog`.' }),
  );
});

test('a Stop hook that lets go the second time completes', async () => {
  const files = withHook(BROKEN_SHOP, `grep -q '"stop_hook_active":true' || { echo again >&2; exit 2; }`);
  const run = await guard({ files, script: runs(FIX) });
  expect([run.outcome, run.report.claude.tries.length]).toEqual(['verified/completed', 2]);
});

test('the gate waits for a Stop hook that is still changing files', async () => {
  const run = await guard({ files: withHook(BROKEN_SHOP, `sleep 1; ${FIX}`) });
  expect([run.outcome, run.outputs.turns]).toEqual(['verified/completed', '1']);
});

test('the gate does not wait for an asynchronous Stop hook', async () => {
  const run = await guard({ files: withHook(BROKEN_SHOP, 'sleep 50', 'Stop', { async: true }), script: runs(FIX) });
  expect(run.outcome).toBe('verified/completed');
  expect(run.seconds).toBeLessThan(40);
});

test.each(['Stop', 'PostToolUse'])('a %s hook that stops the run leaves it unfinished', async (event) => {
  const run = await guard({ files: withHook(BROKEN_SHOP, `echo '{"continue":false}'`, event), script: runs(FIX) });
  expect(run.outcome).toBe('unfinished/hook-stopped');
});

test('a hook that blocks the prompt is named as the cause', async () => {
  const run = await guard({ files: withHook(WORKING_SHOP, 'echo not today >&2; exit 2', 'UserPromptSubmit') });
  expect(run.outcome).toBe('unfinished/hook-stopped');
  expect(run.reason).toContain('not today');
});

test.each([
  ['auth-error', httpError(401, 'authentication_error', 'invalid x-api-key')],
  ['auth-error', httpError(403, 'permission_error', 'This key may not do that.')],
  ['quota', httpError(400, 'invalid_request_error', 'Your credit balance is too low to access the Anthropic API.')],
  ['quota', httpError(429, 'rate_limit_error', 'Slow down.', { 'retry-after': '7200' })],
  ['api-error', httpError(404, 'not_found_error', 'model: unheard-of')],
  ['api-error', httpError(400, 'invalid_request_error', 'prompt is too long: 300000 tokens > 200000 maximum')],
  ['api-error', { ...say('I will not.'), stopReason: 'refusal' }],
  ['no-reply', say('')],
])('%s, case %#, is an error within seconds although the tests pass', async (ending, reply) => {
  const run = await guard({ files: WORKING_SHOP, script: { main: [reply] } });
  expect(run.outcome).toBe(`error/${ending}`);
  expect(run.seconds).toBeLessThan(20);
  expect(run.report.commands.after).toBeUndefined();
});

test('a prompt that the CLI takes for a command is no-reply', async () => {
  const run = await guard({ files: WORKING_SHOP, inputs: { prompt: '/clear the cache' } });
  expect([run.outcome, run.model.asked.length]).toEqual(['error/no-reply', 0]);
});

test("a prompt that is one of the project's commands runs under the gate", async () => {
  const files = { ...BROKEN_SHOP, '.claude/commands/mend.md': 'Mend the discount.' };
  const run = await guard({ files, inputs: { prompt: '/mend' }, script: { main: [CLAIM, bash(FIX), CLAIM] } });
  expect([run.outcome, run.model.saw('Mend the discount.')]).toEqual(['verified/completed', true]);
});

test('a flag that the CLI does not know is a crash that names it', async () => {
  const run = await guard({ inputs: { 'claude-args': '--no-such-flag' } });
  expect(run.outcome).toBe('error/crashed');
  expect(run.reason).toContain('--no-such-flag');
  expect(run.outputs['cost-usd']).toBe('');
});

test.each([
  ['the environment', { env: { CLAUDE_CODE_SIMPLE: '1' } }],
  [
    "the project's settings",
    { files: { ...BROKEN_SHOP, '.claude/settings.json': '{"env":{"CLAUDE_CODE_SIMPLE":"1"}}' } },
  ],
])('hooks that %s turns off are red before anything is spent', async (_, step) => {
  const run = await guard({ ...step, script: runs(FIX) });
  expect([run.outcome, run.model.asked.length]).toEqual(['error/crashed', 0]);
});

test('hooks that a wrapper turns off are noticed', async () => {
  const files = { ...BROKEN_SHOP, wrapper: `#!/bin/bash\nANTHROPIC_API_KEY=made-up exec "$REAL" --bare "$@"\n` };
  const run = await guard({ files, inputs: { 'claude-path': 'wrapper' }, env: { REAL: CLAUDE }, script: runs(FIX) });
  expect(run.outcome).toBe('error/crashed');
  expect(run.reason).toContain('hooks were not live');
  expect(run.changed).toEqual([]);
});
