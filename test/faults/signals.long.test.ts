import { spawn } from 'node:child_process';
import { describe, expect, onTestFinished, test } from 'vitest';
import { endMainProcess } from '../../src/github/main-process.ts';
import { startOf } from '../../src/process/started.ts';
import { runs } from '../../testbed/script.ts';
import { BEND, BREAK, BROKEN_SHOP, FIX, put, SOURCE, TEST, TESTS, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { runStep } from '../../testbed/step.ts';
import { fakeGitHub, guard, NO_TASK, project } from '../harness.ts';

const PAUSE = '{ trap "" TERM; touch "$OUTSIDE/now"; sleep 100; }';
const EXTENDED = `${TESTS}test('extended', () => {});\n`;
const WORK = FIX + put(TEST, EXTENDED) + put('test/new.test.js', '');
const IN_REPLAY = `${VERIFY}; grep -q extended ${TEST} || ${PAUSE}`;

function signalled(box, name) {
  const sent = { at: 0, exit: 0 };
  const during = async (child) => {
    await box.flag('now');
    child.on('exit', () => Object.assign(sent, { exit: Date.now() })).kill(name);
    sent.at = Date.now();
  };
  return { during, took: () => sent.exit - sent.at };
}

describe.each(['SIGINT', 'SIGTERM'])('%s', (name) => {
  test.each([
    ['the look at the version', { 'claude-path': 'slow' }, '', false],
    ['the first verify', { verify: PAUSE }, '', false],
    ["Claude's run", {}, PAUSE, true],
    ['the gate', { verify: `${VERIFY}; ${PAUSE}` }, '', true],
    ['the replay', { verify: IN_REPLAY }, '', true],
    ['the holdout', { holdout: PAUSE }, '', true],
    [
      'the checks after an accepted limit',
      { verify: IN_REPLAY, 'max-turns': 1, 'accept-endings': 'max-turns' },
      '',
      true,
    ],
  ])('during %s cancels in time, keeps the work, and leaves the upload to post', async (_, inputs, more, worked) => {
    const [box, github] = [project({ ...BROKEN_SHOP, slow: `#!/bin/bash\n${PAUSE}` }), await fakeGitHub()];
    const { during, took } = signalled(box, name);
    const run = await guard({ box, github, inputs, during, script: runs(WORK + more) });
    expect(run.outcome).toBe('error/cancelled');
    expect(took()).toBeLessThan(7500);
    expect(box.read(TEST)).toBe(worked ? EXTENDED : TESTS);
    expect(run.changed ?? []).toEqual(worked ? [SOURCE, 'test/new.test.js', TEST] : []);
    expect(github.artifacts).toMatchObject([{ name: run.outputs['artifact-name'], files: run.kept }]);
    expect([run.stdout.includes('uploaded'), 'changes.patch' in run.kept]).toEqual([false, worked]);
  });

  test("while the base is swapped in puts the pull request's files back", async () => {
    const box = project(WORKING_SHOP, BREAK + BEND);
    const before = box.sh('git diff');
    const run = await guard({
      box,
      inputs: { ...NO_TASK, 'check-against': 'HEAD', verify: PAUSE },
      ...signalled(box, name),
    });
    expect([run.outcome, box.sh('git diff')]).toEqual(['error/cancelled', before]);
  });

  test('during the upload leaves the verdict, and post uploads', async () => {
    const github = await fakeGitHub({ artifacts: 'silence' });
    const during = (child) =>
      child.stdout.on(
        'data',
        (text) =>
          text.includes('Artifact name is valid') &&
          setTimeout(() => {
            github.trouble = {};
            child.kill(name);
          }, 1000),
      );
    const run = await guard({ github, during, script: runs(FIX) });
    expect([run.outcome, github.artifacts[0].files]).toEqual(['verified/completed', run.kept]);
  });
});

test.each([
  ['the replay', IN_REPLAY, ''],
  ["Claude's run", VERIFY, PAUSE],
])('after SIGKILL during %s the outputs are red, and post restores, ends and uploads', async (_, verify, more) => {
  const [box, github] = [project(), await fakeGitHub()];
  const inputs = { prompt: 'Fix it.', verify };
  const run = await runStep(box, { github, inputs, script: runs(WORK + more), ...signalled(box, 'SIGKILL') });
  expect([run.outputs.verdict, run.post.code, box.processes()]).toEqual(['error', 0, []]);
  expect([box.read(TEST), box.read('test/new.test.js')]).toEqual([EXTENDED, '']);
  const patched = github.artifacts[0].files['changes.patch'].match(/(?<=^diff --git a\/)\S+/gm);
  expect(patched).toEqual([SOURCE, 'test/new.test.js', TEST]);
});

test('in a container, where no signal comes, post ends the main step and publishes what it has', async () => {
  const [box, github] = [project(), await fakeGitHub()];
  const step = { github, inputs: { prompt: 'Fix it.', verify: VERIFY }, script: runs(WORK + PAUSE) };
  const run = await runStep(box, { ...step, abandonAt: box.flag('now') });
  const [{ files }] = github.artifacts;
  expect([run.post.code, box.processes(), JSON.parse(files['report.json']).ending]).toEqual([0, [], 'cancelled']);
  expect([files['changes.patch'].includes(SOURCE), run.postSummary]).toEqual([true, files['summary.md']]);
});

test('a later process with the id of the main step is left alone', async () => {
  const other = spawn('sleep', ['60']);
  onTestFinished(() => other.kill());
  expect(await endMainProcess({ pid: other.pid, started: `${Number(startOf(other.pid)) - 1}` })).toBe(false);
  expect(await endMainProcess({ pid: other.pid, started: startOf(other.pid) })).toBe(true);
  expect(startOf(other.pid)).toBeUndefined();
});
