import { MIN_SECRET } from '../../text/redact.ts';
import { list } from '../values.ts';
import type { Rule, Situation } from './rule.ts';

export function reportingRules({ given, env }: Situation): Rule[] {
  const branch = given('pull-request-branch');
  return [
    [
      branch && given('check-against'),
      '`check-against` does no work that `pull-request-branch` could keep. Remove one of them.',
    ],
    [
      branch && /^(pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? ''),
      '`pull-request-branch` opens a pull request, so it cannot run for one. Use `schedule`, `workflow_dispatch` or `push`.',
    ],
    [
      branch && !given('github-token'),
      '`pull-request-branch` needs `github-token`, which is empty. Remove that input, or see that its secret exists.',
    ],
    [
      list(given('redact')).some((value) => value.length < MIN_SECRET),
      `A line of \`redact\` is under ${MIN_SECRET} characters, and is not treated as a secret.`,
      'warning',
    ],
  ];
}
