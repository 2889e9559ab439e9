import type { Withheld } from '../../model/report.ts';
import { escapeRegExp, quote } from '../../text/text.ts';
import type { DeliveryContext, Issue } from '../delivery.ts';
import { CANNOT, explained } from '../failures.ts';
import type { GitHub } from '../github.ts';
import { nothingToDo } from '../paid.ts';
import { pullRequestsOf } from '../pull-requests.ts';

const MAX_NAMED = 20;

const isSameLabel = (one: string | undefined, other: string): boolean => one?.toLowerCase() === other.toLowerCase();

/** The issue of an `issues` event, with the text that whoever labelled it saw. */
export async function labelledIssue({ config, event, github }: DeliveryContext): Promise<Issue | Withheld> {
  const label = config['issue-label'];
  if (!event.labelling || !isSameLabel(event.labelling.label, label))
    return nothingToDo(`This event did not put the label ${quote(label)} on an issue.`);
  const { sender, issue } = event.labelling;
  if (!(await explained(CANNOT.readIssues, github.may(sender, 'triage'))))
    return nothingToDo(
      `The label on issue ${issue.number} came from ${quote(sender)}, who may neither write nor triage.`,
      'To have it built, read the issue, take the label off and put it on again.',
    );
  const isWanted = await explained(CANNOT.readIssues, isStillWanted(github, issue.number, label));
  return isWanted ? issue : nothingToDo(`Issue ${issue.number} has since been closed, or has lost the label.`);
}

export async function isStillWanted({ api, at }: GitHub, issue_number: number, label: string): Promise<boolean> {
  const { state, labels } = (await api.rest.issues.get({ ...at, issue_number })).data;
  return state === 'open' && labels.some((each) => isSameLabel(typeof each === 'string' ? each : each.name, label));
}

/** When somebody who may triage last put the label on, in milliseconds. */
export async function labelledAt(github: GitHub, issue_number: number, label: string): Promise<number> {
  const { api, at } = github;
  const events = await api.paginate(api.rest.issues.listEvents, { ...at, issue_number, per_page: 100 });
  for (const each of events.reverse()) {
    const isLabelling = each.event === 'labeled' && 'label' in each && isSameLabel(each.label?.name ?? '', label);
    if (isLabelling && (await github.may(each.actor?.login, 'triage'))) return Date.parse(each.created_at);
  }
  return 0;
}

/** Offers the open issues to `take`, the oldest first, until it gives something other than a reason to pass one over. */
export async function firstOfQueue<T extends object>(
  { config, github, note }: DeliveryContext,
  take: (issue: Issue) => Promise<T | string>,
): Promise<T | Withheld> {
  const label = config['issue-label'];
  const closing = await closedByPulls(github);
  const offer = async (issue: Issue): Promise<T | string> => {
    if (closing.has(issue.number)) return 'An open pull request closes it.';
    if (await explained(CANNOT.readIssues, github.may(issue.author, 'push'))) return take(issue);
    return 'Its author may not write, so only the event of labelling it starts a run.';
  };
  const passedOver = new Map<string, number[]>();
  try {
    for (const issue of await explained(CANNOT.readIssues, openIssuesWith(github, label))) {
      const taken = await offer(issue);
      if (typeof taken !== 'string') return taken;
      passedOver.set(taken, [...(passedOver.get(taken) ?? []), issue.number]);
    }
    return nothingToDo(`There is no issue with the label ${quote(label)} to take.`);
  } finally {
    for (const [reason, numbers] of passedOver) note(`Passed over issue ${someOf(numbers)}. ${reason}`);
  }
}

function someOf(numbers: number[]): string {
  const rest = numbers.length > MAX_NAMED ? ` and ${numbers.length - MAX_NAMED} more` : '';
  return numbers.slice(0, MAX_NAMED).join(', ') + rest;
}

/** The oldest comes first. */
async function openIssuesWith({ api, at }: GitHub, label: string): Promise<Issue[]> {
  const query = { ...at, labels: label, state: 'open', sort: 'created', direction: 'asc', per_page: 100 } as const;
  const listed = await api.paginate(api.rest.issues.listForRepo, query);
  // GitHub lists pull requests as issues too.
  const issues = listed.filter((each) => !each.pull_request);
  return issues.map(({ number, title, body, user }) => ({
    number,
    title,
    body: body ?? '',
    author: user?.login ?? '',
  }));
}

/** The issues that open pull requests name after one of GitHub's closing keywords. */
async function closedByPulls(github: GitHub): Promise<Set<number>> {
  const name = escapeRegExp(`${github.at.owner}/${github.at.repo}`);
  const keyword = new RegExp(
    `\\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\\s+(?:(?:${name})?#|GH-|https://[^/\\s]+/${name}/issues/)(\\d+)\\b`,
    'gi',
  );
  // A template's example closes nothing.
  const bodies = (await pullRequestsOf(github)).map(({ body }) =>
    body.replace(/<!--.*?(-->|$)|```.*?```|`[^`\n]*`/gs, ''),
  );
  return new Set(bodies.flatMap((body) => [...body.matchAll(keyword)].map(([, number]) => Number(number))));
}
