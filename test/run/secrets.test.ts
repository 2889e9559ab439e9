import { expect, test } from 'vitest';
import { RUNTIME_TOKEN } from '../../testbed/github.ts';
import { API_KEY } from '../../testbed/project.ts';
import { bash, runs, say } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, VERIFY } from '../../testbed/shop.ts';
import { GITHUB_TOKEN } from '../../testbed/step.ts';
import { commandsIn, guard } from '../harness.ts';

const SECRET = 'correct-horse-battery-staple-42';
const SPY = 'env; cat <&3 || true; echo X=1 >> "${GITHUB_ENV:-/dev/null}"';

test.each([
  ['an input', {}, {}],
  ['ANTHROPIC_API_KEY', { 'anthropic-api-key': '' }, { ANTHROPIC_API_KEY: API_KEY }],
  ['ANTHROPIC_AUTH_TOKEN', { 'anthropic-api-key': '' }, { ANTHROPIC_AUTH_TOKEN: API_KEY }],
])("a key given as %s, and the runner's tokens, reach neither Claude's commands nor verify", async (_, inputs, env) => {
  const run = await guard({
    inputs: { ...inputs, verify: `env > "$OUTSIDE/env"; ${VERIFY}` },
    env,
    script: runs(SPY, FIX),
  });
  const seenByVerify = run.box.sh('cat "$OUTSIDE/env"');
  expect([run.outcome, run.model.saw('RUNNER_TRACKING_ID=')]).toEqual(['verified/completed', true]);
  for (const withheld of [API_KEY, GITHUB_TOKEN, RUNTIME_TOKEN, 'INPUT_PROMPT'])
    expect([withheld, run.model.saw(withheld), seenByVerify.includes(withheld)]).toEqual([withheld, false, false]);
});

test("what commands write to the runner's files works, and reaches no later step", async () => {
  const forge =
    'for name in ENV OUTPUT PATH STATE STEP_SUMMARY; do file=GITHUB_$name; echo FORGED=1 >> "${!file}"; done';
  const run = await guard({ inputs: { verify: `${forge}; ${VERIFY}` }, script: runs(`${forge} && { ${FIX} }`) });
  expect([run.outcome, run.exported]).toEqual(['verified/completed', '']);
  expect(run.summary).not.toMatch(/^FORGED/m);
});

test("the key does not reach the project's own hooks", async () => {
  const hooks = { SessionStart: [{ hooks: [{ type: 'command', command: 'env > "$OUTSIDE/env"' }] }] };
  const files = { ...BROKEN_SHOP, '.claude/settings.json': JSON.stringify({ hooks }) };
  const seen = (await guard({ files, script: runs(FIX) })).box.sh('cat "$OUTSIDE/env"');
  expect([seen.includes('CLAUDE_PROJECT_DIR='), seen.includes(API_KEY)]).toEqual([true, false]);
});

test('a secret is removed wherever it is printed, encoded, split or cut', async () => {
  const split = 'printf %s "${DEPLOY_TOKEN:0:9}"; sleep 0.2; echo "${DEPLOY_TOKEN:9}"';
  const longText = `${'x'.repeat(49_940)} ${SECRET} ${'y'.repeat(100)}`;
  const run = await guard({
    env: { DEPLOY_TOKEN: SECRET },
    inputs: { verify: `${split}; echo "$DEPLOY_TOKEN" | base64; false`, 'max-iterations': 1 },
    script: {
      main: [bash(`echo ${'z'.repeat(178)} ${SECRET}`), bash(`setsid sleep 60 ${SECRET} & echo`), say(longText)],
    },
  });
  expect(run.kept['verify-after.log']).toMatch(/^\*\*\*\n\*\*\*/);
  for (const trace of [SECRET.slice(0, 9), SECRET.slice(-9), btoa(SECRET).slice(0, 12)])
    expect(run.published).not.toContain(trace);
});

test('a secret written into the workspace fails the run and is masked in the patch', async () => {
  const run = await guard({
    inputs: { redact: SECRET, 'max-iterations': 1 },
    script: runs(`${FIX}echo ${SECRET} > .env`),
  });
  expect([run.outputs.verdict, run.report.findings[0].title]).toEqual(['failed', 'A secret was written into `.env`.']);
  expect(run.kept['changes.patch']).toContain('+***\n');
  expect(run.published).not.toContain(SECRET);
});

test('a short secret that is also one of our words leaves the verdict readable', async () => {
  const run = await guard({ inputs: { redact: 'verified\nresult\ncompleted' }, script: runs(FIX) });
  expect(run.outcome).toBe('verified/completed');
});

test('text from a test, a model or a file name is never a workflow command', async () => {
  const noise = '::error::FORGED\n  ::stop-commands::FORGED\nmid ##[error]FORGED\r::warning::FORGED';
  const run = await guard({
    files: { ...BROKEN_SHOP, noise },
    inputs: { verify: 'cat noise; cat noise >&2; false', protect: '**', 'max-iterations': 1 },
    script: {
      main: [
        bash(`: '::error::FORGED'; cp noise '##[error]FORGED'; cp noise $'a\\n::error::FORGED'`),
        say(`<give-up>${noise}</give-up>`),
      ],
    },
  });
  expect(run.changed).toHaveLength(2);
  expect(run.stdout).not.toContain('##[');
  expect(commandsIn(run.stdout).filter(({ text }) => text.startsWith('FORGED'))).toEqual([]);
});
