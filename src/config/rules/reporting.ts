import { MIN_SECRET } from '../../text/redact.ts';
import { list } from '../values.ts';
import type { InputRule, Situation } from './rule.ts';

export function reportingRules({ config, given, env }: Situation): InputRule[] {
  const pushesToPullRequest = config['push-to-pull-request'];
  const inputThatOpensPullRequest = (['issue-label', 'pull-request-branch'] as const).find(given);
  const inputThatAdds = config['address-reviews'] ? 'address-reviews' : 'push-to-pull-request';
  const inputThatPushes = pushesToPullRequest ? inputThatAdds : inputThatOpensPullRequest;
  const isPullRequestEvent = /^(pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? '');
  return [
    {
      when: given('check-against') && (pushesToPullRequest || given('pull-request-branch')),
      message: `\`check-against\` changes nothing, so \`${inputThatPushes}\` would have nothing to push. Remove one of them.`,
    },
    {
      when: pushesToPullRequest && inputThatOpensPullRequest,
      message: `\`${inputThatAdds}\` adds to a pull request, and \`${inputThatOpensPullRequest}\` opens one. Remove one of them.`,
    },
    {
      when: !pushesToPullRequest && inputThatOpensPullRequest && isPullRequestEvent,
      message: `\`${inputThatOpensPullRequest}\` opens a pull request, so it cannot run on a pull request's event. Use \`schedule\`, \`workflow_dispatch\` or \`push\`.`,
    },
    {
      when: inputThatPushes && !given('github-token'),
      message: `\`${inputThatPushes}\` needs \`github-token\`, which is empty. Remove that input, or check that its secret exists.`,
    },
    {
      when: pushesToPullRequest && config.comment !== 'never',
      message: `\`comment\` has no effect with \`${inputThatAdds}\`, which keeps a comment of its own.`,
      onlyWarns: true,
    },
    {
      when: list(given('redact')).some((value) => value.length < MIN_SECRET),
      message: `A line of \`redact\` is under ${MIN_SECRET} characters, and is not treated as a secret.`,
      onlyWarns: true,
    },
  ];
}
