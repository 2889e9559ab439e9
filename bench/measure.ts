// Runs the action and plain `claude -p` against the scripted model, and takes their time and memory.
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ScriptedModel } from '../testbed/model.ts';
import { execute } from '../testbed/process.ts';
import { API_KEY, CLAUDE, type Project } from '../testbed/project.ts';
import type { Script } from '../testbed/script.ts';
import { BREAK, TEST } from '../testbed/shop.ts';
import { runStep, type Step } from '../testbed/step.ts';

/** The quickest way to run the tests, since slow ones would flatter every ratio. */
export const QUICK_VERIFY = `node ${TEST}`;
const MAX_TURNS = 500;
const BUDGET_USD = 100;
const PROMPT = 'Fix the failing tests.';
/** Saves the process's status, with its peak memory, at exit. `maxRSS` would include the parent's peak. */
const REPORT_PEAK = `data:text/javascript,import fs from 'fs';
  process.on('exit', () => fs.writeFileSync(process.env.OUTSIDE + '/status', fs.readFileSync('/proc/self/status')))`;

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Seconds for bare `claude -p`, with the tests run before and after. A budget slows the CLI, so it has the same limits. */
export async function floor(box: Project, script: Script): Promise<number> {
  box.sh(BREAK);
  const model = await new ScriptedModel(script).start();
  const flags = `--max-turns ${MAX_TURNS} --max-budget-usd ${BUDGET_USD}`;
  const claude = `"${CLAUDE}" -p "${PROMPT}" --output-format stream-json --verbose --permission-mode dontAsk --allowedTools Bash Read Edit Write Glob Grep ${flags}`;
  const command = `${QUICK_VERIFY}; ${claude} </dev/null >"$OUTSIDE/log" && ${QUICK_VERIFY}`;
  const env = { ...box.envFor(model), ANTHROPIC_API_KEY: API_KEY };
  const { code, seconds } = await execute(['bash', '--norc', '-c', command], { cwd: box.repo, env });
  model.stop();
  if (code !== 0) throw new Error('The bare run did not fix the tests.');
  return seconds;
}

/** Seconds for the action's main and post steps together. */
export async function guarded(box: Project, script: Script, more: Partial<Step> = {}): Promise<number> {
  box.sh(BREAK);
  const inputs = {
    prompt: PROMPT,
    verify: QUICK_VERIFY,
    protect: 'package.json',
    'max-turns': MAX_TURNS,
    'max-budget-usd': BUDGET_USD,
  };
  const { outputs, seconds, stdout, post } = await runStep(box, {
    script,
    ...more,
    inputs: { ...inputs, ...more.inputs },
  });
  if (outputs.verdict !== 'verified') throw new Error(`The guarded run is ${outputs.verdict}: ${outputs.reason}`);
  // A run that left out part of its work would be quick for the wrong reason.
  const gap = /^::warning.*(The patch|The artifact).*/m.exec(stdout);
  if (gap) throw new Error(`The guarded run is incomplete: ${gap[0]}`);
  rmSync(dirname(outputs['report-file'] ?? ''), { recursive: true });
  return seconds + post.seconds;
}

/** The same, with the peak memory of the action's own process. */
export async function withPeak(
  box: Project,
  script: Script,
  more: Partial<Step>,
): Promise<{ seconds: number; megabytes: number }> {
  const seconds = await guarded(box, script, { ...more, node: [process.execPath, '--import', REPORT_PEAK] });
  const kibibytes = /^VmHWM:\s*(\d+)/m.exec(readFileSync(join(box.outside, 'status'), 'utf8'))?.[1];
  return { seconds, megabytes: (Number(kibibytes) * 1024) / 1e6 };
}

/** Does both runs `count` times, and gives the medians. The runs take turns to go first, so neither gains by its place. */
export async function paired(
  count: number,
  [runBase, runOther]: [() => Promise<number>, () => Promise<number>],
  compare: (base: number, other: number) => number,
): Promise<{ base: number; other: number; result: number }> {
  const pairs: { base: number; other: number }[] = [];
  for (let at = 0; at < count; at++) {
    const baseGoesFirst = at % 2 === 1;
    if (baseGoesFirst) pairs.push({ base: await runBase(), other: await runOther() });
    else pairs.push({ other: await runOther(), base: await runBase() });
  }
  return {
    base: median(pairs.map(({ base }) => base)),
    other: median(pairs.map(({ other }) => other)),
    result: median(pairs.map(({ base, other }) => compare(base, other))),
  };
}
