import { readFileSync } from 'node:fs';
import type { RawInputs } from '../config/inputs/index.ts';
import type { JobEvent } from '../delivery/delivery.ts';
import type { Environment, Invocation, Trigger } from '../model/context.ts';
import { asObject, type JsonObject } from '../text/json.ts';
import { eventOf, queuedPullRequestOf, triggerOf } from './event.ts';

const INPUT_PREFIX = 'INPUT_';
const ADVICE_WITH_SECRETS =
  'Set `anthropic-api-key` or `claude-code-oauth-token`, and check that the secret exists under that name.';
const ADVICE_WITHOUT_SECRETS =
  'A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Check it with `check-against: auto`, which needs no key.';

/** What the runner says about the job. */
export interface Job {
  env: Environment;
  inputs: RawInputs;
  trigger: Trigger;
  event: JobEvent;
  /** Under `merge_group`, the number of the pull request. */
  queuedPullRequest?: number;
  /** How to supply a credential in this job. */
  credentialAdvice: string;
}

export function readJob(env: Environment): Job {
  const payload = readPayload(env);
  const event = eventOf(env, payload);
  const isPullRequestFromFork = payload.pull_request && event.isFromFork;
  const hasNoSecrets = isPullRequestFromFork || env.GITHUB_ACTOR === 'dependabot[bot]';
  return {
    env,
    inputs: inputsIn(env),
    trigger: triggerOf(env, payload),
    event,
    queuedPullRequest: queuedPullRequestOf(payload),
    credentialAdvice: hasNoSecrets ? ADVICE_WITHOUT_SECRETS : ADVICE_WITH_SECRETS,
  };
}

function readPayload({ GITHUB_EVENT_PATH: file }: Environment): JsonObject {
  if (!file) return {};
  return asObject(JSON.parse(readFileSync(file, 'utf8')));
}

/** The runner passes the input `max-turns` as the variable `INPUT_MAX-TURNS`. */
function inputsIn(env: Environment): RawInputs {
  const variables = Object.entries(env).filter(([name]) => name.startsWith(INPUT_PREFIX));
  return Object.fromEntries(variables.map(([name, value]) => [name.slice(INPUT_PREFIX.length).toLowerCase(), value]));
}

/** The event of a comment has only the number of its pull request, so the rest is fetched. If that fails, the job is unchanged. */
export async function withPullRequest(job: Job, token: string, cancel: AbortSignal): Promise<Job> {
  const { trigger, event } = job;
  if (trigger.kind !== 'other') return job;
  if (!event.pullRequest) return job;
  try {
    const { GitHub } = await import('../delivery/github.ts');
    const { pullRequestAt } = await import('../delivery/pull-requests.ts');
    const github = new GitHub(event, token, cancel);
    const { baseCommit, head, isFromFork } = await pullRequestAt(github, event.pullRequest);
    const found: Trigger = { kind: 'pull-request', base: baseCommit, head, merge: event.commit, targetsBase: true };
    return { ...job, trigger: found, event: { ...event, isFromFork } };
  } catch {
    return job;
  }
}

/** The API's client is loaded only when the approvals are asked for, to keep start-up fast. */
export function approvalReaderOf(job: Job, token: string, cancel: AbortSignal): Invocation['readApprovals'] {
  const number = job.event.pullRequest ?? job.queuedPullRequest;
  if (!number) return undefined;
  return async () => {
    const { readApprovals } = await import('./approvals.ts');
    return readApprovals(job.event, number, token, cancel);
  };
}
