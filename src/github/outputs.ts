import { costOf, type Report } from '../model/report.ts';
import type { Stored } from '../report/store.ts';
import { clip } from '../text/text.ts';

// A job's outputs may take 1 MB in all, at two bytes a character. These leave over half of it to other steps.
const MAX_RESULT = 50_000;
const MAX_STRUCTURED = 100_000;
const MAX_CHANGED_FILES = 50_000;
const SHORTENED = '\n[Shortened. `report-file` holds all of it.]';

/** The source of the outputs in `action.yml` and in the reference docs. */
export const OUTPUTS = {
  verdict:
    '`verified`, `already-green` or `unverified` (green); `needs-review`, `error`, `failed`, `unfinished` or `blocked` (red).',
  ending: 'How the run ended, such as `completed`, `max-turns` or `gave-up`.',
  reason: "One line that names the cause. It is also the step's error message.",
  result: `Claude's last answer, shortened to ${MAX_RESULT} characters.`,
  'structured-output': `The answer to \`json-schema\`, as JSON. Empty, with a warning, past ${MAX_STRUCTURED} characters.`,
  turns: 'How many replies the main agent made.',
  'cost-usd': "The CLI's estimate of what the run cost.",
  denials: 'How many tool calls were denied.',
  'session-id': "The id of the CLI's session.",
  changed: '`true` or `false`: whether files were changed.',
  'changed-files': `A JSON array of paths from the repository root. Shortened, with a warning, past ${MAX_CHANGED_FILES} characters.`,
  'report-file': 'The path of `report.json`.',
  'summary-file': 'The path of `summary.md`.',
  'log-file': 'The path of `claude-run.jsonl`.',
  'patch-file': 'The path of `changes.patch`. Empty when nothing changed.',
  'artifact-name': 'The name of the artifact. Empty when there is none.',
  'artifact-url': 'Where to download the artifact.',
  'pull-request-url':
    'The open pull request that holds the work, or that was to be repaired. Empty when there is none.',
  'issue-number': 'The issue that `issue-label` took. Empty when there is none.',
};
export type Outputs = Partial<Record<keyof typeof OUTPUTS, string | number | boolean>>;

/** What is not known is left out. JSON is never cut, since a later step will parse it. */
export function outputsOf(report: Report, stored: Stored, warn: (sentence: string) => void): Outputs {
  const { verdict, ending, reason, claude, changes } = report;
  const cost = costOf(report);
  const structuredOutput = structuredOutputOf(claude?.structuredOutput, warn);
  return {
    verdict,
    ending,
    reason,
    result: shortened(claude?.result ?? ''),
    'structured-output': structuredOutput,
    turns: claude?.turns,
    'cost-usd': cost === undefined ? undefined : Number(cost.toFixed(6)),
    denials: claude?.denials.length,
    'session-id': claude?.sessionId,
    changed: changes && changes.length > 0,
    'changed-files': changes && changedFilesOf(changes, warn),
    'report-file': stored.report,
    'summary-file': stored.summary,
    'log-file': stored.log,
    'patch-file': stored.patch,
  };
}

function shortened(result: string): string {
  if (result.length <= MAX_RESULT) return result;
  return clip(result, MAX_RESULT - SHORTENED.length) + SHORTENED;
}

function structuredOutputOf(answer: unknown, warn: (sentence: string) => void): string {
  const json = JSON.stringify(answer) ?? '';
  if (json.length <= MAX_STRUCTURED) return json;
  warn('The answer is too long for `structured-output`. Read it from `report-file`.');
  return '';
}

/** A JSON array of as many paths as fit. */
function changedFilesOf(changes: { path: string }[], warn: (sentence: string) => void): string {
  const paths: string[] = [];
  let length = '['.length;
  for (const { path } of changes) {
    // A comma or the closing bracket follows each path.
    length += JSON.stringify(path).length + 1;
    if (length > MAX_CHANGED_FILES) {
      warn(`\`changed-files\` lists ${paths.length} of ${changes.length} files. \`report-file\` lists all.`);
      break;
    }
    paths.push(path);
  }
  return JSON.stringify(paths);
}
