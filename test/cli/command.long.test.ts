import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ScriptedModel } from '../../testbed/model.ts';
import { execute } from '../../testbed/process.ts';
import { API_KEY, CLAUDE, PACKAGE_ROOT } from '../../testbed/project.ts';
import { bash, CLAIM, httpError, runs, say } from '../../testbed/script.ts';
import { BEND, FIX, put, TEST, TESTS, VERIFY } from '../../testbed/shop.ts';
import { project } from '../harness.ts';

const CLI = [process.execPath, join(PACKAGE_ROOT, 'dist/cli.cjs')];
const RUN = ['run', '--prompt', '- Fix the tests.', '--verify', VERIFY, '--claude-path', CLAUDE];
const STORED = join(import.meta.dirname, 'fixtures/v1');

async function start(command, { box = project(), script = runs(), ...options } = {}) {
  const model = await new ScriptedModel(script).start();
  onTestFinished(() => model.stop());
  const env = { ...box.envFor(model), ANTHROPIC_API_KEY: API_KEY };
  return { ...(await execute(command, { cwd: box.repo, env, ...options })), box, model };
}
const cli = (args, options) => start([...CLI, ...args], options);

test('run exits 0 on green, with progress apart from the result', async () => {
  const { code, stdout, stderr } = await cli([...RUN, '--protect', 'test', '--protect=package.json'], {
    script: runs('ls', FIX),
  });
  expect([code, stdout.split('\n')[0]]).toEqual([0, 'Verdict:  verified']);
  expect(stderr).toContain('\nBash: ls\n');
});

test('run exits 1 on red, and --json prints what it stores', async () => {
  const { code, stdout, box } = await cli([...RUN, '--max-iterations', '1', '--json', '--output-dir', 'out'], {
    script: runs(BEND),
  });
  expect([code, JSON.parse(stdout)]).toEqual([1, JSON.parse(box.read('out/report.json'))]);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'needs-review', changes: [{ path: TEST }] });
});

test('a switch stands with or without a value', async () => {
  const args = ['run', '--check-against', 'HEAD', '--allow-unverified'];
  const ran = await Promise.all([[], ['TRUE'], ['false']].map((value) => cli([...args, ...value])));
  expect(ran.map(({ code }) => code)).toEqual([0, 0, 2]);
});

test.each([
  [[], 'Usage:'],
  [['walk'], '`walk` is not a command'],
  [[...RUN, '--max_turns', '3'], '--max_turns'],
  [[...RUN, '--max-turns', '0'], '`max-turns` is `0`'],
  [[...RUN, '--model'], '--model'],
  [[...RUN, '--verify', 'true'], 'given twice'],
  [[...RUN, '--anthropic-api-key', 'x'], 'Set ANTHROPIC_API_KEY'],
  [[...RUN, '--output-dir', 'src'], 'not empty'],
  [['explain'], 'Name one'],
  [['explain', 'absent.jsonl'], 'no such file'],
  [['explain', 'package.json'], 'neither'],
])('bad usage %# exits 2 and says why', async (args, words) => {
  const { code, stdout, stderr, model } = await cli(args);
  expect([code, stdout, stderr, model.asked]).toEqual([2, '', expect.stringContaining(words), []]);
});

test('--help lists the flags with their defaults, and no credential', async () => {
  const { code, stdout } = await cli(['run', '--help']);
  expect([code, stdout.includes('--anthropic-api-key')]).toEqual([0, false]);
  expect(stdout).toMatch(
    /--max-turns VALUE +How many replies the main agent may make over the whole run\..*?Default: 100/s,
  );
});

test('restore puts back what a killed run had set aside', async () => {
  const box = project();
  const verify = `${VERIFY}; grep -q more ${TEST} || touch "$OUTSIDE/now" && sleep 1`;
  const during = (child) => box.flag('now').then(() => child.kill('SIGKILL'));
  const args = [...RUN.with(4, verify), '--output-dir', box.outside];
  await cli(args, { box, during, script: runs(FIX + put(TEST, `${TESTS}test('more', () => {});`)) });
  expect(box.read(TEST)).toBe(TESTS);
  expect([(await cli(['restore', box.outside])).code, box.read(TEST)]).toEqual([0, `${TESTS}test('more', () => {});`]);
});

const BARE = [
  CLAUDE,
  '-p',
  'Go.',
  '--output-format',
  'stream-json',
  '--verbose',
  '--permission-mode',
  'dontAsk',
  '--max-turns',
  '3',
];

test.each([
  ['completed', 2, 1, [bash('touch new'), CLAIM]],
  ['max-turns', 3, 0, [bash('ls')]],
  ['gave-up', 1, 0, [say('<give-up>No.</give-up>')]],
  [
    'quota',
    0,
    0,
    [httpError(400, 'invalid_request_error', 'Your credit balance is too low to access the Anthropic API.')],
  ],
])('explain reads %s from the log of a bare `claude -p`', async (ending, turns, denials, main) => {
  const { stdout: input } = await start(BARE, { script: { main } });
  const account = JSON.parse((await cli(['explain', '-', '--json'], { input })).stdout);
  expect([account.ending, account.claude.turns, account.claude.denials.length]).toEqual([ending, turns, denials]);
  expect(account.claude.costUsd).toBe(JSON.parse(input.trim().split('\n').at(-1)).total_cost_usd);
});

test('explain says that a log was cut off, and what it does not know', async () => {
  const log = readFileSync(join(STORED, 'claude-run.jsonl'), 'utf8');
  const input = `\uFEFF${log.slice(0, log.lastIndexOf('"type":"assistant"')).replaceAll('\n', '\r\n')}`;
  const { code, stdout } = await cli(['explain', '-'], { input });
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^Ending: +crashed.*cut off.*\nReplies: +\d\nCost: +not known\n(.*\n)*Warning: +1 line could not be read/,
  );
});

test('the files of format version 1 open whole, and agree', async () => {
  const [report, log] = await Promise.all(
    ['report.json', 'claude-run.jsonl'].map((name) => cli(['explain', join(STORED, name), '--json'])),
  );
  const stored = JSON.parse(readFileSync(join(STORED, 'report.json'), 'utf8'));
  const { seconds, tries, ...claude } = stored.claude;
  expect(JSON.parse(report.stdout)).toEqual(stored);
  expect(JSON.parse(log.stdout)).toMatchObject({ ending: stored.ending, endingDetail: stored.endingDetail, claude });
});

test('a report of a later format is refused by its version', async () => {
  expect((await cli(['explain', '-'], { input: '{"schemaVersion":2}' })).stderr).toContain('version 2');
});

test.each([
  ['a tarball', 'npm pack --silent ./source'],
  ['a git URL', 'cd source; git init -q; git add -A; git commit -qm all; echo "git+file://$PWD"'],
])('the command installs from %s with no build and no dependency', (_, locate) => {
  const box = project({});
  const copy = `mkdir source; cp -r "${PACKAGE_ROOT}"/{package.json,package-lock.json,action.yml,dist} source`;
  const install = `npm install --offline --silent --global --prefix "$OUTSIDE" "$(${locate})"`;
  expect(
    box.sh(`${copy}; ${install}; rm -rf source; "$OUTSIDE/bin/claude-guard" explain ${STORED}/report.json`),
  ).toMatch(/^Verdict: +needs-review/);
});
