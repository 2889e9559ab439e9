import { readFileSync } from 'node:fs';
import type { RawInputs } from '../config/inputs/index.ts';
import type { Environment, Trigger } from '../model/context.ts';
import { asNumber, asObject, asObjects, asString, type JsonObject } from '../text/json.ts';

/** What the runner says about the job. */
export interface Job {
  env: Environment;
  inputs: RawInputs;
  trigger: Trigger;
  pullRequest: number | undefined;
  /** How to supply a credential in this job. */
  credentialAdvice: string;
}

export function readJob(env: Environment): Job {
  const event = env.GITHUB_EVENT_PATH ? asObject(JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, 'utf8'))) : {};
  const [pull, issue] = [asObject(event.pull_request), asObject(event.issue)];
  const given = Object.entries(env).filter(([name]) => name.startsWith('INPUT_'));
  const repositoryOf = (side: unknown): unknown => asObject(asObject(side).repo).full_name;
  const isFork =
    repositoryOf(pull.head) !== (repositoryOf(pull.base) ?? env.GITHUB_REPOSITORY) && repositoryOf(pull.head);
  const hasNoSecrets = isFork || asObject(asObject(pull.head).repo).fork || env.GITHUB_ACTOR === 'dependabot[bot]';
  return {
    env,
    inputs: Object.fromEntries(given.map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value])),
    trigger: triggerOf(env, event),
    pullRequest: asNumber(
      pull.number ??
        (issue.pull_request ? issue.number : asObjects(asObject(event.workflow_run).pull_requests)[0]?.number),
    ),
    credentialAdvice: hasNoSecrets
      ? 'A pull request from a fork or from Dependabot gets no secret for `anthropic-api-key`. Judge it with `check-against: auto`, which needs no key.'
      : 'Set `anthropic-api-key` or `claude-code-oauth-token`, and see that the secret exists under that name.',
  };
}

function triggerOf(
  { GITHUB_EVENT_NAME: name = 'unknown', GITHUB_SHA: merge }: Environment,
  event: JsonObject,
): Trigger {
  const pull = asObject(event.pull_request);
  const [base, head] = [pull.base, pull.head].map((side) => asString(asObject(side).sha));
  if (base && head) return { kind: 'pull-request', base, head, merge, targetsBase: name === 'pull_request_target' };
  const groupBase = asString(asObject(event.merge_group).base_sha);
  if (groupBase) return { kind: 'merge-group', base: groupBase };
  if (name === 'push') {
    // A new branch has only zeros before it.
    const before = asString(event.before)?.replace(/^0+$/, '') || undefined;
    const branch = asString(asObject(event.repository).default_branch);
    return { kind: 'push', before, defaultBranch: branch && `origin/${branch}` };
  }
  const followsPull = asString(asObject(event.workflow_run).event)?.startsWith('pull_request');
  return { kind: 'other', name, pullRequest: Boolean(asObject(event.issue).pull_request || followsPull) };
}
