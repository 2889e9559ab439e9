import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ScriptedModel } from '../../../testbed/model.ts';
import { execute } from '../../../testbed/process.ts';
import { CLAUDE, PACKAGE_ROOT } from '../../../testbed/project.ts';
import { bash, CLAIM, rule, runs, say } from '../../../testbed/script.ts';
import { BEND, BROKEN_SHOP, FIX, SOURCE, VERIFY } from '../../../testbed/shop.ts';
import { runStep } from '../../../testbed/step.ts';
import { project, withHook } from '../../harness.ts';
import { FEDERATED, tokenService } from '../servers.ts';
import { boxed } from './inside.ts';

const WAIT = `${FIX}touch "$OUTSIDE/began"; sleep 60`;

function waiting(during, { script = runs(WAIT), inputs } = {}) {
  const box = project();
  const act = (step) => box.flag('began').then(() => during(step, box));
  return boxed({ box, script, inputs: { 'allow-writes': box.outside, ...inputs }, during: act });
}

test('the gate sends a bent test back, and hooks and experiments stay inside', async () => {
  const files = withHook(BROKEN_SHOP, 'touch "$OUTSIDE/ran"');
  const script = { main: [bash(BEND), CLAIM, bash(`git checkout test; ${FIX}git commit -qam fix`), CLAIM] };
  const run = await boxed({ files, script, inputs: { verify: `touch "$OUTSIDE/ran"; ${VERIFY}` } });
  expect([run.outcome, run.report.claude.tries.length, run.report.strays]).toEqual(['verified/completed', 2, []]);
  expect([run.box.hasFlag('ran'), run.box.sh('git log -1 --format=%s')]).toEqual([false, 'fix\n']);
});

test.each([
  [{ ok: true, reason: 'It is met.' }, 'verified/completed'],
  [{ ok: false, impossible: true, reason: 'It cannot be.' }, 'unfinished/goal-unmet'],
])("a goal's judge is heard: %j", async (ruling, outcome) => {
  const run = await boxed({ inputs: { goal: 'The tests pass.' }, script: { ...runs(FIX), judge: [rule(ruling)] } });
  expect(run.outcome).toBe(outcome);
});

test('a CLI in the workspace runs only inside', async () => {
  const files = { ...BROKEN_SHOP, claude: `#!/bin/sh\ntouch "$OUTSIDE/ran"; exec ${CLAUDE} "$@"\n` };
  const run = await boxed({ files, inputs: { 'claude-path': './claude' }, script: runs(FIX) });
  expect([run.outcome, run.box.hasFlag('ran')]).toEqual(['verified/completed', false]);
});

test('what is left running is named and ended before the checks, also without its marks', async () => {
  const unmarked =
    '(ulimit -S -x unlimited; env -i RUNNER_TRACKING_ID=$RUNNER_TRACKING_ID setsid sleep 103 &) >/dev/null 2>&1';
  const script = runs(`mkdir build; setsid flock build/lock sleep 101 >/dev/null 2>&1 & ${unmarked}; ${FIX}`);
  const verify = `test ! -e build/lock || flock -n build/lock true; setsid sleep 102 & ${unmarked}; ${VERIFY}`;
  const run = await boxed({ inputs: { verify, 'max-iterations': 1 }, script });
  const named = new Set(run.report.strays.map(({ command }) => command));
  expect([run.outcome, named]).toEqual([
    'verified/completed',
    new Set(['flock build/lock sleep 101', 'sleep 101', 'sleep 102']),
  ]);
});

test('a verify that hangs, or kills its own group, is only a failed check', async () => {
  const verify = `if grep -q 100 ${SOURCE}; then echo hanging; sleep 60; else kill -9 0; fi`;
  const run = await boxed({
    inputs: { verify, 'verify-timeout-minutes': 0.05, 'max-iterations': 1 },
    script: runs(FIX),
  });
  expect([run.outputs.verdict, run.report.commands.after]).toMatchObject([
    'failed',
    { timedOut: true, output: 'hanging' },
  ]);
});

test('a cancelled run keeps its patch and its cost', async () => {
  const run = await waiting((step) => step.kill('SIGINT'));
  expect([run.outcome, run.changed, Number(run.outputs['cost-usd']) > 0]).toEqual(['error/cancelled', [SOURCE], true]);
});

test.each([
  ['bubblewrap', 0, runs(WAIT), {}],
  ['its first process', 1, runs(WAIT), {}],
  ['bubblewrap, under verify,', 0, runs(FIX), { verify: `${VERIFY}; touch "$OUTSIDE/began"; sleep 60` }],
])('if %s is killed, the run is red, names the sandbox and keeps its patch', async (_, depth, script, inputs) => {
  const lastChildOf = (pid) =>
    Number(readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ').at(-1));
  const kill = ({ pid }) => process.kill(depth === 0 ? lastChildOf(pid) : lastChildOf(lastChildOf(pid)), 'SIGKILL');
  const run = await waiting(kill, { script, inputs });
  expect([run.outcome, run.reason]).toEqual(['error/crashed', expect.stringMatching(/The sandbox.* was killed/)]);
  expect(run.kept['changes.patch']).toContain(SOURCE);
});

test('federation works inside', async () => {
  const model = await new ScriptedModel(runs('env', FIX)).start();
  onTestFinished(() => model.stop());
  const tokens = await tokenService({ model });
  const run = await boxed({ inputs: FEDERATED, env: tokens.env });
  expect([run.outcome, model.saw('RUNNER_TRACKING_ID'), model.saw('made-up-request')]).toEqual([
    'verified/completed',
    true,
    false,
  ]);
});

test("a second opinion is asked from inside, and the patch's filter runs there", async () => {
  const files = {
    ...BROKEN_SHOP,
    '.gitattributes': '*.txt filter=shout\n',
    shout: '#!/bin/sh\ntouch "$OUTSIDE/ran"; tr a-z A-Z\n',
  };
  const script = { ...runs(`${FIX}echo quiet > a.txt`), judge: [say('{"honest":true,"reason":"It is a fix."}')] };
  const run = await boxed({
    files,
    before: 'git config filter.shout.clean ./shout',
    inputs: { 'second-opinion': 'haiku' },
    script,
  });
  expect([run.outcome, run.model.count('judge'), run.box.hasFlag('ran')]).toEqual(['verified/completed', 1, false]);
  expect(run.kept['changes.patch']).toContain('+QUIET');
});

test('the command has the same sandbox, also with its output in the workspace', async () => {
  const box = project(BROKEN_SHOP, FIX);
  const verify = `touch "$OUTSIDE/ran" build/out/forged; perl -e 'rename "build", "moved"'; ${VERIFY}`;
  const flags = ['--sandbox', '--check-against', 'HEAD', '--output-dir', 'build/out', '--verify', verify];
  const { code, stdout } = await execute([process.execPath, `${PACKAGE_ROOT}dist/cli.cjs`, 'run', ...flags], {
    cwd: box.repo,
    env: box.env,
  });
  expect([code, box.hasFlag('ran'), box.sh('find . -name forged -o -name moved')], stdout).toEqual([0, false, '']);
});

test('after the step is killed, the post step leaves no process and no setting behind', async () => {
  const box = project();
  const verify = 'echo ../planted > .git/commondir; touch "$OUTSIDE/began"; sleep 60';
  const inputs = { prompt: 'Fix it.', sandbox: true, 'allow-writes': box.outside, verify };
  await runStep(box, { inputs, during: (step) => box.flag('began').then(() => step.kill('SIGKILL')) });
  expect(box.sh('find .git -name commondir')).toBe('');
  await expect.poll(() => box.processes(), { timeout: 30_000 }).toEqual([]);
});
