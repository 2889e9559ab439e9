import { claudeArgs } from './claude-args.ts';
import { claudeVersion, TESTED_VERSION } from './claude-version.ts';
import * as is from './values.ts';

export interface Input<T = unknown> {
  parse: is.Parser<T>;
  about: string;
  /** Stands in for an empty value. */
  default?: string;
  /** A default that only the runner can work out. */
  expression?: string;
  /** Never echoed, and never a flag: a command line is visible to every process. */
  credential?: true;
  /** Means nothing outside GitHub Actions. */
  actionOnly?: true;
  /** Takes one item a line, so its flag may be repeated. */
  list?: true;
}

const input = <T>(parse: is.Parser<T>, about: string, more: Partial<Input<T>> = {}): Input<T> => ({
  parse,
  about,
  ...more,
});
const globs = (about: string): Input<string[]> => input(is.patterns, about, { list: true });

/** The source of `action.yml`, the command's flags and the reference docs. */
// biome-ignore format: one input a line reads as a table
export const INPUT_GROUPS = {
  Task: {
    prompt: input(is.text, 'The task. One of `prompt`, `prompt-file`, `goal` or `check-against` is required.'),
    'prompt-file': input(is.text, 'A UTF-8 file that holds the task.'),
    goal: input(is.text, 'A `/goal` condition, alone or with a prompt.'),
    'completion-promise': input(is.text, 'Send the prompt again until the last answer holds `<promise>TEXT</promise>`. The checks still decide.'),
    'json-schema': input(is.text, 'A JSON Schema, or the path of one, that the answer must fit. A missing answer is a failed check.'),
    'check-against': input(is.word, 'Run no Claude and need no key: judge the workspace against this commit. `auto` finds the base of the pull request, merge group or push.'),
    'working-directory': input(is.text, 'Where Claude and the commands run. Paths and patterns are relative to it.', { default: '.' }),
  },
  Checks: {
    verify: input(is.argument, 'The test command, run by `bash -eo pipefail` before the run and whenever Claude tries to finish.'),
    junit: globs('Globs of the JUnit reports that `verify` writes, to compare tests one by one.'),
    holdout: input(is.argument, 'A command run once, at the end. Claude is sent neither it nor its output.'),
    protect: globs('Globs to seal. The last match wins, and `!` takes a path out of this list.'),
    'allow-changes': globs('Globs exempt from every seal and from the replay.'),
    'expect-files': globs('Globs that must each match a non-empty file that this run wrote.'),
    'expect-changes': input(is.oneOf('any', 'some', 'none'), 'Whether files must change: `any`, `some` or `none`.', { default: 'any' }),
    'verify-timeout-minutes': input(is.minutes, 'The time limit of each run of `verify` or `holdout`.', { default: '15' }),
    'verify-retries': input(is.whole(0, 100), 'How often to run a failed command again. A pass on a retry is reported as flaky.', { default: '0' }),
  },
  Limits: {
    'max-turns': input(is.whole(1), 'Replies of the main agent over the whole run.', { default: '30' }),
    'max-budget-usd': input(is.dollars, 'Estimated cost of the whole run, subagents included. The CLI may overshoot by one reply.', { default: '2' }),
    'max-iterations': input(is.whole(1), 'Tries to finish, whoever sends Claude back. `1` turns the gate off.', { default: '9' }),
    'max-repeats': input(is.whole(0), 'Repeats of a call, or of a cycle of up to five, with the same results that earn a warning. Three more end the run. `0` is off.', { default: '5' }),
    'max-minutes': input(is.minutes, "The time limit of Claude's run.", { default: '30' }),
    'max-idle-minutes': input(is.minutes, "How long Claude may show no sign of life. Time in the action's own checks is not idle.", { default: '10' }),
  },
  Policy: {
    'skip-if-green': input(is.flag, 'If `verify` passes at the start, neither install nor start Claude.', { default: 'false' }),
    'accept-endings': input(is.limitEndings, 'Limit endings, such as `max-turns`, that may still be `verified`.', { list: true }),
    'on-denial': input(is.oneOf('auto', 'fail', 'warn'), 'When denied calls make the run `blocked`: `auto` when nothing shows work, `fail` always, `warn` never.', { default: 'auto' }),
    'allow-unverified': input(is.flag, 'Run although no input could give evidence of work.', { default: 'false' }),
  },
  'Claude Code': {
    'anthropic-api-key': input(is.text, "An API key. The CLI's own credential and cloud-provider variables in `env` work too.", { credential: true }),
    'claude-code-oauth-token': input(is.text, 'A token from `claude setup-token`, instead of a key.', { credential: true }),
    model: input(is.word, "The model. The default is the CLI's."),
    'allowed-tools': input(is.rules, 'Permission rules, one a line or split by commas. They replace the default.', { default: 'Bash, Read, Edit, Write, Glob, Grep', list: true }),
    'disallowed-tools': input(is.rules, 'Permission rules to deny.', { list: true }),
    settings: input(is.text, "Claude Code settings, as JSON or a path, merged under the action's own."),
    'project-config': input(is.oneOf('auto', 'load', 'ignore'), "`load` or `ignore` the repository's `.claude/`, `.mcp.json` and `CLAUDE.md`. `auto` ignores them when the pull request changes them or its base cannot be read.", { default: 'auto' }),
    'claude-args': input(claudeArgs, 'More flags, split as a shell would. A flag that would defeat a guard, or that has an input, is refused.', { list: true }),
    'claude-version': input(claudeVersion, 'The version of Claude Code to install from npm.', { default: TESTED_VERSION }),
    'claude-path': input(is.text, 'An executable to use instead of installing one.'),
  },
  Reporting: {
    'upload-artifact': input(is.flag, 'Upload the report, the logs and the patch.', { default: 'true', actionOnly: true }),
    'artifact-name': input(is.artifactName, 'The default is unique, also in matrix jobs and re-runs.', { actionOnly: true }),
    'retention-days': input(is.optional(is.whole(1, 400)), "How long to keep the artifact. The default is the repository's.", { actionOnly: true }),
    comment: input(is.oneOf('never', 'on-failure', 'always'), 'Comment on the pull request: `never`, `on-failure` or `always`. The comment is updated in place.', { default: 'never', actionOnly: true }),
    'comment-key': input(is.text, "Tells this step's comment from those of other matrix legs.", { expression: '${{ toJSON(matrix) }}', actionOnly: true }),
    'github-token': input(is.text, 'For the comment and for fetching the base. Never given to Claude: for `gh`, pass `GH_TOKEN` in `env`.', { expression: '${{ github.token }}', credential: true }),
    redact: input(is.list, 'More values to treat as secrets, one a line.', { list: true }),
  },
};

type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Table = Merged<(typeof INPUT_GROUPS)[keyof typeof INPUT_GROUPS]>;

export type InputName = keyof Table;
export type Inputs = { [Name in InputName]: ReturnType<Table[Name]['parse']> };
/** Values as they arrived, by name. Unknown names are kept, so that a misspelling can be refused. */
export type RawInputs = Record<string, string | undefined>;

export const INPUTS: Record<InputName, Input> = Object.assign({}, ...Object.values(INPUT_GROUPS));
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[];
