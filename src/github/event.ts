// Reads the webhook payload of the event that started the job.
import type { JobEvent } from '../delivery/delivery.ts';
import type { Environment, Trigger } from '../model/context.ts';
import { asNumber, asObject, asObjects, asString, type JsonObject } from '../text/json.ts';
import { runUrl } from './artifact.ts';

/** What comments and pull requests need to know about the event. */
export function eventOf(env: Environment, payload: JsonObject): JobEvent {
  const repository = env.GITHUB_REPOSITORY ?? '';
  return {
    name: env.GITHUB_EVENT_NAME ?? 'unknown',
    apiUrl: env.GITHUB_API_URL,
    repository,
    runUrl: runUrl(env),
    attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1),
    commit: env.GITHUB_SHA,
    branch: /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1],
    pullRequest: pullRequestNumberOf(payload),
    isFromFork: isFromFork(payload, repository),
    ...headOf(payload),
    remark: remarkOf(payload),
    failedRun: failedRunOf(payload),
    labelling: labellingOf(payload),
  };
}

/** What the event says about the commit that the change is based on. */
export function triggerOf(env: Environment, payload: JsonObject): Trigger {
  const name = env.GITHUB_EVENT_NAME ?? 'unknown';
  const pull = pullRequestOf(payload);
  const base = asString(asObject(pull.base).sha);
  const head = asString(asObject(pull.head).sha);
  if (base && head) {
    const targetsBase = name === 'pull_request_target' || !payload.pull_request;
    return { kind: 'pull-request', base, head, merge: env.GITHUB_SHA, targetsBase };
  }

  const groupBase = asString(asObject(payload.merge_group).base_sha);
  if (groupBase) return { kind: 'merge-group', base: groupBase };

  if (name === 'push') {
    // For a new branch, `before` is all zeros.
    const before = asString(payload.before)?.replace(/^0+$/, '') || undefined;
    const branch = asString(asObject(payload.repository).default_branch);
    return { kind: 'push', before, defaultBranch: branch && `origin/${branch}` };
  }

  const isCommentOnPullRequest = asObject(payload.issue).pull_request;
  const followsPullRequestRun = asString(asObject(payload.workflow_run).event)?.startsWith('pull_request');
  return { kind: 'other', name, pullRequest: Boolean(isCommentOnPullRequest || followsPullRequestRun) };
}

/** The pull request that a merge queue tests. Only the name of the queue's branch tells it. */
export function queuedPullRequestOf(payload: JsonObject): number | undefined {
  const branch = asString(asObject(payload.merge_group).head_ref) ?? '';
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(branch)?.[1];
  return number ? Number(number) : undefined;
}

/** The event's pull request, or an empty object. */
function pullRequestOf(payload: JsonObject): JsonObject {
  // A `workflow_run` lists every pull request with its head commit, even those that are open in forks of this repository.
  const listed = asObjects(asObject(payload.workflow_run).pull_requests);
  const repositoryId = asObject(payload.repository).id;
  const inThisRepository = listed.filter(({ base }) => {
    const { id } = asObject(asObject(base).repo);
    return id === undefined || id === repositoryId;
  });
  const defaultBranch = asObject(payload.repository).default_branch;
  const intoDefault = inThisRepository.find(({ base }) => asObject(base).ref === defaultBranch);
  return asObject(payload.pull_request ?? intoDefault ?? inThisRepository[0]);
}

function pullRequestNumberOf(payload: JsonObject): number | undefined {
  // A comment on a pull request arrives as a comment on an issue.
  const issue = asObject(payload.issue);
  if (issue.pull_request) return asNumber(issue.number);
  return asNumber(pullRequestOf(payload).number);
}

function isFromFork(payload: JsonObject, repository: string): boolean {
  const pull = pullRequestOf(payload);
  const source = fullNameOf(asObject(payload.workflow_run).head_repository ?? asObject(pull.head).repo);
  if (source === undefined) return false;
  const target = fullNameOf(asObject(pull.base).repo) ?? repository;
  return source !== target;
}

function remarkOf(payload: JsonObject): JobEvent['remark'] {
  const remark = payload.comment ?? payload.review;
  if (!remark) return undefined;
  const { user, body, path, state } = asObject(remark);
  const isTakenBack = payload.action === 'dismissed' || payload.action === 'deleted';
  return {
    author: loginOf(user),
    sender: loginOf(payload.sender ?? user),
    body: asString(body) ?? '',
    isInThread: path !== undefined,
    asksForNothing: isTakenBack || asString(state)?.toLowerCase() === 'approved',
  };
}

/** The head that the event is about, and whether a bot pushed it. A run's `actor` stays when a person starts it again. */
function headOf(payload: JsonObject): Pick<JobEvent, 'head' | 'headBranch' | 'isByBot'> {
  const run = asObject(payload.workflow_run);
  const head = asObject(asObject(payload.pull_request).head);
  const isPush = payload.workflow_run !== undefined || payload.action === 'synchronize';
  const pusher = run.actor ?? payload.sender;
  const isBot = asObject(pusher).type === 'Bot' || loginOf(pusher).endsWith('[bot]');
  return {
    head: asString(run.head_sha ?? head.sha),
    headBranch: asString(run.head_branch ?? head.ref),
    isByBot: isPush && isBot,
  };
}

function failedRunOf(payload: JsonObject): JobEvent['failedRun'] {
  const { conclusion, id, run_attempt } = asObject(payload.workflow_run);
  if (conclusion !== 'failure' && conclusion !== 'timed_out') return undefined;
  return { id: asNumber(id) ?? 0, attempt: asNumber(run_attempt) ?? 1 };
}

function labellingOf(payload: JsonObject): JobEvent['labelling'] {
  if (payload.action !== 'labeled') return undefined;
  if (!payload.issue) return undefined;
  const issue = asObject(payload.issue);
  return {
    label: asString(asObject(payload.label).name) ?? '',
    sender: loginOf(payload.sender),
    issue: {
      number: asNumber(issue.number) ?? 0,
      author: loginOf(issue.user),
      title: asString(issue.title) ?? '',
      body: asString(issue.body) ?? '',
    },
  };
}

function loginOf(user: unknown): string {
  return asString(asObject(user).login) ?? '';
}

function fullNameOf(repository: unknown): string | undefined {
  return asString(asObject(repository).full_name);
}
