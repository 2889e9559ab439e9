import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ScriptedModel } from '../../testbed/model.ts';
import { execute } from '../../testbed/process.ts';
import { API_KEY, CLAUDE, PACKAGE_ROOT } from '../../testbed/project.ts';
import { bash, CLAIM, say } from '../../testbed/script.ts';
import { project } from '../harness.ts';

/** Runs the real CLI with `--output-format json`. */
async function claude(main, prompt = 'Go.', ...flags) {
  const box = project();
  const model = await new ScriptedModel({ main }).start();
  onTestFinished(() => model.stop());
  const env = { ...box.envFor(model), ANTHROPIC_API_KEY: API_KEY };
  const command = [CLAUDE, '-p', prompt, '--output-format', 'json', '--permission-mode', 'dontAsk', '--max-turns', '3'];
  const { stdout } = await execute([...command, ...flags], { cwd: box.repo, env });
  return { stdout, home: env.HOME };
}

function explain(input) {
  const command = [process.execPath, join(PACKAGE_ROOT, 'dist/cli.cjs'), 'explain', '-', '--json'];
  return execute(command, { cwd: PACKAGE_ROOT, env: {}, input });
}

const accountOf = async (input) => JSON.parse((await explain(input)).stdout);
const indented = (json) => JSON.stringify(JSON.parse(json), undefined, 2);

test.each([
  ['completed', 'Go.', [bash('touch new'), CLAIM], '1 denied call'],
  ['max-turns', 'Go.', [bash('ls')], '0 denied calls'],
  ['gave-up', 'Go.', [say('<give-up>No.</give-up>')], '0 denied calls'],
  ['no-reply', '/cost', [CLAIM], '0 denied calls'],
])('a lone result is read as %s, with no count of replies', async (ending, prompt, main, denials) => {
  const { stdout } = await claude(main, prompt);
  const expected = { ending, endingDetail: expect.any(String), warnings: [expect.stringContaining(denials)] };
  expect(await accountOf(stdout)).toEqual(expected);
  expect(await accountOf(indented(stdout))).toEqual(expected);
});

test('a lone result without an answer is refused by name', async () => {
  const { code, stderr } = await explain((await claude([say('')])).stdout);
  expect([code, stderr]).toEqual([2, expect.stringContaining('`--output-format json` with no answer')]);
});

test('the array of --verbose is read in any layout', async () => {
  const { stdout } = await claude([bash('touch new'), CLAIM], 'Go.', '--verbose');
  const events = JSON.parse(stdout).map((event) => JSON.stringify(event));
  for (const input of [stdout, indented(stdout), `[\n${events.join(',\n')}\n]`]) {
    expect(await accountOf(input)).toMatchObject({
      ending: 'completed',
      claude: { turns: 2, toolCalls: 1, denials: [{ tool: 'Bash' }] },
      warnings: [],
    });
  }
});

test('a session transcript is refused by name', async () => {
  const { home } = await claude([CLAIM]);
  const transcript = readdirSync(home, { recursive: true }).find((path) => /projects\/.*\.jsonl$/.test(path));
  const { code, stderr } = await explain(readFileSync(join(home, transcript), 'utf8'));
  expect([code, stderr]).toEqual([2, expect.stringContaining('session transcript')]);
});
