import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { type FakeGitHub, RUNTIME_TOKEN } from './github.ts';
import { ScriptedModel } from './model.ts';
import { PatchCheck } from './patch-check.ts';
import { execute, type Options, type Ran } from './process.ts';
import { API_KEY, CLAUDE, PACKAGE_ROOT, type Project, type Variables } from './project.ts';
import { runs, type Script } from './script.ts';

export const GITHUB_TOKEN = 'made-up-github-token-8d2e6a41c07b';
const MANIFEST = parse(readFileSync(join(PACKAGE_ROOT, 'action.yml'), 'utf8'));
const EXPRESSIONS: Variables = { '${{ github.token }}': GITHUB_TOKEN, '${{ toJSON(matrix) }}': 'null' };

export interface Step {
  inputs: Record<string, string | number | boolean>;
  script?: Script;
  env?: Variables;
  event?: { name: string; payload: object };
  /** Without one, nothing is uploaded. */
  github?: FakeGitHub;
  during?: Options['during'];
  /** The post step starts when this settles, with the main step still running, as in a cancelled `container:` job. */
  abandonAt?: Promise<unknown>;
  /** A command that starts Node, such as one that mounts something first. */
  node?: string[];
}

export interface StepResult extends Ran {
  outputs: Variables;
  summary: string;
  /** What the step wrote to `GITHUB_ENV` and `GITHUB_PATH`. */
  exported: string;
  model: ScriptedModel;
  /** The processes that outlived the main step. */
  leftRunning: number[];
  post: Ran;
  postSummary: string;
}

/** Runs the built action as the runner does, main and then post, with the real CLI and a scripted model. */
export async function runStep(box: Project, step: Step): Promise<StepResult> {
  const {
    script = runs(),
    event = { name: 'workflow_dispatch', payload: {} },
    github,
    node = [process.execPath],
  } = step;
  const model = await new ScriptedModel(script).start();
  const folder = mkdtempSync(join(box.root, 'step-'));
  const file = (name: string, content = ''): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const contentOf = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const env = {
    ...box.envFor(model),
    ...inputVariables({
      'anthropic-api-key': API_KEY,
      'claude-path': CLAUDE,
      'upload-artifact': Boolean(github),
      ...step.inputs,
    }),
    ...Object.fromEntries(
      ['OUTPUT', 'STATE', 'ENV', 'PATH', 'STEP_SUMMARY'].map((name) => [`GITHUB_${name}`, file(name)]),
    ),
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: box.repo,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
    GITHUB_REPOSITORY: 'example/shop',
    GITHUB_WORKFLOW: 'Tests',
    GITHUB_JOB: 'fix',
    GITHUB_ACTION: 'guard',
    GITHUB_RUN_ID: '7',
    GITHUB_RUN_ATTEMPT: '1',
    // Only a name for links: the artifact client takes any other for GitHub Enterprise Server.
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_API_URL: (github ?? model).url,
    ACTIONS_RESULTS_URL: (github ?? model).url,
    ACTIONS_RUNTIME_TOKEN: RUNTIME_TOKEN,
    RUNNER_TEMP: join(box.root, 'temp'),
    RUNNER_TOOL_CACHE: join(box.root, 'tools'),
    ...step.env,
  };

  // A pull request needs no patch, and a `verify` that was written for the sandbox must not run outside it.
  const { verify, sandbox, 'check-against': base, 'working-directory': cwd = '' } = step.inputs;
  const patchCheck = verify && !base && !sandbox && new PatchCheck(box, String(verify), String(cwd), step.env);

  try {
    const { main, post } = MANIFEST.runs;
    const running = execute([...node, join(PACKAGE_ROOT, main)], { cwd: box.repo, env, during: step.during });
    await (step.abandonAt ?? running);
    const leftRunning = box.processes();
    const state = Object.entries(valuesIn(contentOf('STATE'))).map(([name, value]) => [`STATE_${name}`, value]);
    const own = { ...Object.fromEntries(state), GITHUB_STEP_SUMMARY: file('POST_SUMMARY') };
    const after = await execute([process.execPath, join(PACKAGE_ROOT, post)], {
      cwd: box.root,
      env: { ...env, ...own },
    });
    const ran = await running;
    const outputs = valuesIn(contentOf('OUTPUT'));
    // A repair's patch starts from its merge with the base, and not from what the step received.
    const startsFromMerge =
      step.inputs['push-to-pull-request'] && box.sh('git log -1 --format=%s || true').startsWith('Merge pull request');
    if (patchCheck && !startsFromMerge) patchCheck.hold(outputs);
    return {
      ...ran,
      model,
      leftRunning,
      outputs,
      summary: contentOf('STEP_SUMMARY'),
      exported: contentOf('ENV') + contentOf('PATH'),
      post: after,
      postSummary: contentOf('POST_SUMMARY'),
    };
  } finally {
    model.stop();
  }
}

function inputVariables(given: Step['inputs']): Variables {
  const declared = Object.entries<{ default?: string }>(MANIFEST.inputs);
  const defaults = declared.map(([name, { default: value = '' }]) => [name, EXPRESSIONS[value] ?? value]);
  return Object.fromEntries(
    [...defaults, ...Object.entries(given)].map(([name, value]) => [`INPUT_${name?.toUpperCase()}`, String(value)]),
  );
}

/** Reads a file of `name<<DELIMITER` blocks. As in the runner, the last value of a name stands. */
function valuesIn(text: string): Variables {
  const blocks = text.matchAll(/^(?<name>[^\n<]+)<<(?<end>\S+)\n(?<value>.*?)\n\k<end>$/gms);
  return Object.fromEntries([...blocks].map(({ groups = {} }) => [groups.name, groups.value]));
}
