import * as is from '../values.ts';
import { input } from './input.ts';

/** The names that `git check-ref-format --branch` rejects, such as `a b`, `a..b`, `a.lock` and `HEAD`. */
const INVALID_BRANCH = /[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[-/]|[/.]$|^(@|HEAD)$/u;
/** Valid names, but almost certainly a mistake: another kind of ref, a remote branch, or a commit's hash. */
const OTHER_REVISION = /^(refs\/|origin\/|[\da-f]{40}$)/;
const MAX_BRANCH_LENGTH = 200;

const branchName: is.ValueParser<string> = (value) => {
  const name = value.replace(/^refs\/heads\/(?=.)/, '');
  const isPlainName = !INVALID_BRANCH.test(name) && !OTHER_REVISION.test(name);
  if (isPlainName && name.length <= MAX_BRANCH_LENGTH) return name;
  throw new Error('Give the plain name of a branch, such as `claude/nightly-fix`.');
};

const MAX_SUBJECT_LENGTH = 150;
/** A slip such as `{Title}`, `{ title }` or `{{title}}` would end up in every commit as it is. */
const MISSPELLED_TITLE = /\{\s*title\s*\}/i;

const commitMessage: is.ValueParser<string> = (value) => {
  const message = is.argument(value.replace(/[ \t]+$/gm, '')) || '{title}';
  if (MISSPELLED_TITLE.test(message.replaceAll('{title}', 'title')))
    throw new Error('Write the placeholder as `{title}`.');
  const [subject = '', second] = message.split('\n');
  if (subject.length > MAX_SUBJECT_LENGTH)
    throw new Error(`Keep its first line within ${MAX_SUBJECT_LENGTH} characters.`);
  if (second && /^Signed-off-by:/i.test(second))
    throw new Error('Leave an empty line between the first line and the sign-off.');
  return message;
};

export const REPORTING = {
  'upload-artifact': input(is.flag, 'Upload the report, the logs and the patch.', {
    default: 'true',
    actionOnly: true,
  }),
  'artifact-name': input(
    is.artifactName,
    'The name of the artifact. The default is unique, also in matrix jobs and re-runs.',
    { actionOnly: true },
  ),
  'retention-days': input(
    is.optional(is.whole(1, 400)),
    "How long to keep the artifact. The default is the repository's.",
    { actionOnly: true },
  ),
  comment: input(
    is.oneOf('never', 'on-failure', 'always'),
    'Comment on the pull request: `never`, `on-failure` or `always`. The comment is updated in place.',
    { default: 'never', actionOnly: true },
  ),
  'comment-key': input(
    is.text,
    "A key that keeps this step's comment apart from the comments of other jobs in a matrix.",
    { expression: '${{ toJSON(matrix) }}', actionOnly: true },
  ),
  'pull-request-branch': input(
    branchName,
    'Keep the work on this branch, with one pull request, and continue from it in the next run. With `issue-label`, the default is `claude/issue`, and `-` and the number of the issue are added to the name.',
    { actionOnly: true },
  ),
  'push-to-pull-request': input(
    is.flag,
    'Push verified work, as one more commit, to the pull request whose head is checked out.',
    { default: 'false', actionOnly: true },
  ),
  'commit-message': input(
    commitMessage,
    "The message of each commit that the action makes. `{title}` stands for Claude's title of the work. The first line is also the title of the pull request.",
    { default: '{title}', actionOnly: true },
  ),
  'github-token': input(
    is.text,
    'For the comment, the pull request and fetching the base. Never given to Claude: for `gh`, pass `GH_TOKEN` in `env`.',
    { expression: '${{ github.token }}', credential: true },
  ),
  redact: input(
    is.list,
    'More values to treat as secrets, one a line. Take them from `secrets`: the runner prints any other `with:` value in the log.',
    { list: true },
  ),
};
