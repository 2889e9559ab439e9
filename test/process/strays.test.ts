import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { FIX, VERIFY } from '../../testbed/shop.ts';
import { guard, project } from '../harness.ts';

const isAlive = (name) =>
  `kill -0 "$(cat "$OUTSIDE/${name}")" && ! grep -q zombie "/proc/$(cat "$OUTSIDE/${name}")/status"`;

test('what Claude left running is ended before the checks, and named', async () => {
  const script = runs(
    'setsid sleep 101 >/dev/null 2>&1 & echo $! > "$OUTSIDE/a"; nohup sleep 102 >/dev/null 2>&1 & echo $! > "$OUTSIDE/b"',
    `env -i RUNNER_TRACKING_ID=$RUNNER_TRACKING_ID setsid sh -c 'trap "" TERM; exec sleep 103' >/dev/null 2>&1 & echo $! > "$OUTSIDE/c"; sleep 0.3`,
  );
  const verify = `{ ${isAlive('a')}; } || { ${isAlive('b')}; } || { ${isAlive('c')}; }`;
  const run = await guard({ inputs: { verify, 'max-iterations': 2 }, script });
  expect(run.report.claude.tries[0].sentBackBy).toBe('gate');
  expect(run.report.strays.map(({ command }) => command).sort()).toEqual(['sleep 101', 'sleep 102', 'sleep 103']);
});

test('what verify leaves running holds nothing up', async () => {
  const run = await guard({ inputs: { verify: `setsid sleep 104 & ${VERIFY}` }, script: runs(FIX) });
  expect([run.outcome, run.report.strays.length]).toEqual(['verified/completed', 2]);
});

test("an earlier step's process is never touched", async () => {
  const box = project();
  const earlier = spawn('sleep', ['105'], { cwd: box.repo, env: { PATH: box.env.PATH } });
  onTestFinished(() => earlier.kill());
  await guard({ box, script: runs(FIX) });
  expect([earlier.exitCode, earlier.signalCode]).toEqual([null, null]);
});

test('two steps in one job each judge their own work', async () => {
  const first = await guard({ script: runs(FIX) });
  const second = await guard({ box: first.box, script: runs('echo hello > notes.md') });
  expect([first.changed, second.changed]).toEqual([['src/price.js'], ['notes.md']]);
  expect(second.outputs['report-file']).not.toBe(first.outputs['report-file']);
  expect(second.report.evidence).toEqual(['tests-stayed-green']);
});

test('two steps at once on one machine leave each other alone', async () => {
  const box = project();
  const slow = guard({
    box,
    script: runs(`touch "$OUTSIDE/began"; until test -e "$OUTSIDE/go"; do sleep 0.1; done; ${FIX}`),
  });
  await box.flag('began');
  const quick = await guard({
    env: { RUNNER_TEMP: box.env.TMPDIR },
    script: runs(`setsid sleep 106 >/dev/null 2>&1 & ${FIX}`),
  });
  box.sh('touch "$OUTSIDE/go"');
  expect([quick.outcome, (await slow).outcome]).toEqual(['verified/completed', 'verified/completed']);
  expect((await slow).report.strays).toEqual([]);
});
