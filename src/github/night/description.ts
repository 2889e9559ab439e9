import type { Config } from '../../config/config.ts';
import type { Report } from '../../model/report.ts';
import { summaryOf } from '../../report/summary.ts';
import type { Redactor } from '../../text/redact.ts';
import { clip, oneLine } from '../../text/text.ts';

/** Where the work of a pull request stands. Only a ready one is no draft. */
export type Stage = 'ready' | 'incomplete' | 'needs-review' | 'unverified' | 'unfinished';

/** What a body describes. It stands in the first line, which outlasts the branch. */
export interface Described {
  /** The commit that was checked out. */
  base: string;
  head: string;
  stage: Stage;
}

const MAX_TITLE = 72;
/** GitHub takes 65,536 characters, and `defuse` can add one for every two. */
const MAX_SUMMARY_BYTES = 42_000;
const MARKER = /^<!-- claude-guard base=(\w+) head=(\w+) stage=([\w-]+) -->/;
const LEAD: Record<Stage, string> = {
  ready: '',
  incomplete:
    '**The branch lacks files that the work wrote,** since git ignores them. The next run judges it without them.\n\n',
  'needs-review': '**This work needs review** before it can be trusted.\n\n',
  unverified: '**This work is unverified:** no check could show that it does the task.\n\n',
  unfinished: '**This work is unfinished.** Do not merge it as it is.\n\n',
};

export function stageOf({ verdict, findings }: Pick<Report, 'verdict' | 'findings'>): Stage {
  const lacksFiles = findings.some(({ check, title }) => check === 'losses' && title.endsWith('git ignores.'));
  if (verdict === 'verified') return lacksFiles ? 'incomplete' : 'ready';
  return verdict === 'needs-review' || verdict === 'unverified' ? verdict : 'unfinished';
}

/** The first line of the task, past any front matter. */
export function titleOf({ prompt, goal }: Pick<Config, 'prompt' | 'goal'>, redactor: Redactor): string {
  const lines = redactor.text(prompt || goal).replace(/^---\n.*?\n---\n/s, '');
  const first = lines.split('\n').find((line) => /[\p{L}\p{N}]/u.test(line)) ?? 'Work by Claude';
  return clip(
    oneLine(first)
      .replace(/^#+ /, '')
      .replace(/(?<!\.)[.:]$/, ''),
    MAX_TITLE,
  );
}

export function bodyOf(report: Report, { base, head, stage }: Described, runUrl: string): string {
  const marker = `<!-- claude-guard base=${base} head=${head} stage=${stage} -->`;
  const footer = `Claude wrote this change, and claude-guard judged it in [this run](${runUrl}). Push to the branch to take it over, or close the pull request to turn it down.`;
  return `${marker}\n${LEAD[stage]}${defuse(summaryOf(report, MAX_SUMMARY_BYTES))}\n${footer}\n`;
}

/** It has no marker, so the pull request does not pass for one that a person turned down. */
export function closingBody(runUrl: string): string {
  return `Closed by claude-guard: [this run](${runUrl}) was green without the change.\n`;
}

export function describedIn(body: string | null): Described | undefined {
  const [, base, head, stage] = MARKER.exec(body ?? '') ?? [];
  return base && head ? { base, head, stage: stage as Stage } : undefined;
}

/**
 * Breaks mentions, references to issues and orders to GitHub with a space of no width.
 * The summary keeps a model's words in code, but a squash can make the body a commit message, where code is text.
 */
export function defuse(text: string): string {
  return text.replace(
    /@(?=\w)|#(?=\d)|\bGH-(?=\d)|\/(?:issues|pull)\/(?=\d)|\[(?=skip |no ci\]|\w+ skip\])|\b(?:co-authored-by|skip-checks)(?=:)/gi,
    '$&\u200b',
  );
}
