import { expect, test } from 'vitest';
import { CLAUDE } from '../../testbed/project.ts';
import { bash, CLAIM, httpError, runs, say } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, SOURCE, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const RESULT = '{"type":"result","subtype":"success","is_error":false,"result":"Done."}';

/** The real CLI cannot be made to misbehave, so a script stands in front of it, or in its place. */
const standIn = (body, files = WORKING_SHOP) => ({
  files: { ...files, cli: `#!/bin/bash\ntest "$1" = --version && exec "${CLAUDE}" "$@"\n${body}\n` },
  inputs: { 'claude-path': 'cli', 'max-idle-minutes': 0.06 },
});
const filtered = (filter, files) => standIn(`exec "${CLAUDE}" "$@" > >(${filter})`, files);

test.each([
  ['hangs before its first event, deaf to SIGTERM', standIn('trap "" TERM; sleep 100'), 'unfinished/stalled'],
  ['exits 0 in silence', standIn('exit 0'), 'error/crashed'],
  ['closes its output', standIn('exec >&-; sleep 100'), 'error/crashed'],
  ['closes its input', standIn('exec <&-; sleep 100'), /error\/crashed|unfinished\/stalled/],
  ['is cut off within a line', standIn(`printf '%s' '${RESULT.slice(0, 40)}'`), 'error/crashed'],
  ['claims success without asking any hook', standIn(`echo '${RESULT}'`), 'error/no-reply'],
  [
    'ends in an unknown way',
    filtered(`sed -u 's/"terminal_reason":"completed"/"terminal_reason":"novel"/'`),
    'error/crashed',
  ],
  ['exits 3 after a good result', standIn(`"${CLAUDE}" "$@"; exit 3`), 'error/crashed'],
])('a CLI that %s is red although the tests pass', async (_, step, outcome) => {
  const run = await guard(step);
  expect(run.outcome).toMatch(outcome);
  expect(run.seconds).toBeLessThan(20);
});

test('a CLI that never asks the gate is red', async () => {
  const step = standIn(`exec "${CLAUDE}" "$@" < <(sed -u 's/"Stop":/"Notification":/')`, BROKEN_SHOP);
  const run = await guard({ ...step, script: runs(FIX) });
  expect([run.outcome, run.reason]).toEqual(['error/crashed', expect.stringContaining('without asking the gate')]);
});

test.each([
  ['no JSON', 'echo "Warning: something"; echo 42'],
  ['no UTF-8', "printf '\\xff\\xfe{\\n'"],
  ['50 MB long', `printf '{"type":"system","text":"'; head -c 50000000 /dev/zero | tr '\\0' x; echo '"}'`],
])('a line that is %s is marked in the log, and the work is still checked', async (_, noise) => {
  const run = await guard({ ...standIn(`${noise}; exec "${CLAUDE}" "$@"`, BROKEN_SHOP), script: runs(FIX) });
  expect([run.outcome, run.events[0].subtype]).toEqual(['verified/completed', 'unreadable']);
  expect(run.warnings).toContain('The CLI printed a line');
});

test.each([
  ['during a command', runs(`${FIX}kill -9 "$(cat "$OUTSIDE/pid")"; sleep 100`), VERIFY],
  ['during the gate', runs(FIX), `${VERIFY} && { kill -9 "$(cat "$OUTSIDE/pid")" || true; }`],
])('a CLI that is killed %s is a crash, and its work is kept', async (_, script, verify) => {
  const { files, inputs } = standIn(`echo $$ > "$OUTSIDE/pid"; exec "${CLAUDE}" "$@"`, BROKEN_SHOP);
  const run = await guard({ files, inputs: { ...inputs, verify }, script });
  expect([run.outcome, run.changed]).toEqual(['error/crashed', [SOURCE]]);
  expect(run.reason).toContain('SIGKILL');
  expect(run.kept['changes.patch']).toContain('/ 100');
});

test('a stream that drops once is retried', async () => {
  const run = await guard({ script: { main: [{ ...say('Let me'), fault: 'cut' }, bash(FIX), CLAIM] } });
  expect(run.outcome).toBe('verified/completed');
});

test.each([
  ['drops every stream', { ...say('All done'), fault: 'cut' }],
  ['is overloaded', httpError(529, 'overloaded_error', 'Overloaded')],
])('an API that %s after the fix is an error, and the work is kept', async (_, reply) => {
  const env = { CLAUDE_CODE_MAX_RETRIES: '2', CLAUDE_CODE_RETRY_WATCHDOG_MAX_WAIT_MS: '1000' };
  const run = await guard({ env, script: { main: [bash(FIX), reply] } });
  expect([run.outcome, run.changed]).toEqual(['error/api-error', [SOURCE]]);
});
