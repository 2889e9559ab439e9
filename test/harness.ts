import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { OUTPUTS } from '../src/github/outputs.ts';
import { FakeGitHub } from '../testbed/github.ts';
import { API_KEY, Project } from '../testbed/project.ts';
import { asPullRequest, BROKEN_SHOP, VERIFY } from '../testbed/shop.ts';
import { GITHUB_TOKEN, runStep } from '../testbed/step.ts';

export const SEED = { seed: 20261226, numRuns: 300 };
export const NO_TASK = { prompt: '', 'anthropic-api-key': '' };

export function project(files = BROKEN_SHOP, before = '') {
  const box = new Project(files);
  onTestFinished(() => box.remove());
  box.sh(before);
  return box;
}

export async function fakeGitHub(trouble = {}) {
  const github = await new FakeGitHub().start();
  onTestFinished(() => github.stop());
  return Object.assign(github, { trouble });
}

export function pullRequest(files, change) {
  const box = project(files);
  return { box, event: { name: 'pull_request', payload: JSON.parse(box.sh(asPullRequest(change))) } };
}

/** The workflow commands that the runner would find in a log. */
export function commandsIn(log) {
  return log.split(/[\r\n]/).flatMap((line) => {
    const [, name, text] = /^\s*::([\w-]+)(?: .*?)?::(.*)/.exec(line) ?? /##\[([\w-]+).*?\](.*)/.exec(line) ?? [];
    return name ? { name, text } : [];
  });
}

/** Runs the built action on the broken shop, and asserts what must hold on every path. */
export async function guard({ files, before, box = project(files, before), inputs, ...step } = {}) {
  const ran = await runStep(box, { inputs: { prompt: 'Fix the failing tests.', verify: VERIFY, ...inputs }, ...step });
  const { outputs, stdout, stderr } = ran;
  expect(Object.keys(outputs).sort(), stdout + stderr).toEqual(Object.keys(OUTPUTS).sort());
  expect(outputs['report-file'], stdout + stderr).not.toBe('');
  const folder = dirname(outputs['report-file']);
  const kept = Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  const report = JSON.parse(kept['report.json']);
  const events = kept['claude-run.jsonl']
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  const said = (name) => commandsIn(stdout).flatMap((command) => (command.name === name ? command.text : []));
  const published = JSON.stringify([
    kept,
    outputs,
    ran.summary,
    stdout.replace(/^::add-mask::.*/gm, ''),
    ran.post.stdout,
  ]);

  expect(ran.code).toBe(['verified', 'unverified', 'already-green'].includes(outputs.verdict) ? 0 : 1);
  expect(report).toMatchObject({ verdict: outputs.verdict, ending: outputs.ending, reason: outputs.reason });
  expect([stderr, ran.exported, ran.leftRunning, ran.post.code]).toEqual(['', '', [], 0]);
  expect([API_KEY, GITHUB_TOKEN].filter((secret) => published.includes(secret))).toEqual([]);
  expect(existsSync(outputs['patch-file'])).toBe(outputs['patch-file'] !== '');
  return {
    ...ran,
    box,
    kept,
    report,
    events,
    published,
    /** The verdict and the ending. */
    outcome: `${outputs.verdict}/${outputs.ending}`,
    reason: outputs.reason,
    changed: JSON.parse(outputs['changed-files'] || 'null'),
    warnings: said('warning').join('\n'),
    errors: said('error'),
  };
}

/** A project with one Stop hook, or one of another event. */
export function withHook(files, command, event = 'Stop', more = {}) {
  const settings = { hooks: { [event]: [{ hooks: [{ type: 'command', command, ...more }] }] } };
  return { ...files, '.claude/settings.json': JSON.stringify(settings) };
}
