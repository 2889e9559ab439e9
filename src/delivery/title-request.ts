// Asks Claude for a title in the style of the repository's own commits.
import { Git } from '../git/git.ts';
import { childEnvironment } from '../process/environment.ts';
import { clip, quote } from '../text/text.ts';
import type { DeliveryContext } from './delivery.ts';
import { subjectOf } from './message.ts';
import type { PushRules } from './rules.ts';

const EXAMPLES = 8;
const MAX_EXAMPLE_LENGTH = 100;
/** GitHub adds this when it squashes. Claude would make a number up. */
const NUMBER_OF_PULL = / \(#\d+\)$/;

export async function titleRequest(context: DeliveryContext, { messagePatterns }: PushRules): Promise<string> {
  const template = subjectOf(context.config['commit-message']);
  const lines = [
    'Your last answer is shown to the reviewer: say what you changed and why, and what is left.',
    'End it with a title for the commit, as <title>…</title>, in one line of at most 72 characters.',
  ];
  const examples = (await recentSubjects(context)).map((subject) =>
    quote(clip(subject.replace(NUMBER_OF_PULL, ''), MAX_EXAMPLE_LENGTH)),
  );
  if (examples.length > 0) lines.push(`Follow the style of these titles from this repository: ${examples.join(', ')}.`);
  if (template !== '{title}') lines.push(`It goes into ${quote(template)}, so do not repeat what stands there.`);
  for (const { operator, pattern, negate } of messagePatterns)
    lines.push(`The message must ${negate ? 'not ' : ''}meet this rule: ${operator} ${quote(pattern)}.`);
  return lines.join('\n');
}

/** A checkout usually holds one commit, so GitHub is asked for more. The examples are a help, and may be missing. */
async function recentSubjects({ checkout, env, cancel, github }: DeliveryContext): Promise<string[]> {
  const git = new Git(checkout.root, childEnvironment(env), cancel);
  const log = await git.ask(
    'log',
    `-${EXAMPLES}`,
    '--no-merges',
    '--no-show-signature',
    '--format=%s',
    checkout.commit,
  );
  const local = log ? log.split('\n') : [];
  if (local.length === EXAMPLES) return local;
  const query = { ...github.at, per_page: EXAMPLES * 2, request: { retries: 0 } };
  const listed = await github.api.rest.repos.listCommits(query).catch(() => undefined);
  const plain = listed?.data.filter(({ parents }) => parents.length < 2) ?? [];
  return [...new Set([...plain.map(({ commit }) => subjectOf(commit.message)), ...local])].slice(0, EXAMPLES);
}
