import type { Examination, Report } from '../model/report.ts';
import { accountIn, accountOf } from './text/account.ts';
import { textForReviewer } from './text/for-reviewer.ts';
import { lackIn } from './uncommitted.ts';

/** Where the work of a pull request stands. Only a ready one is no draft. */
export type Stage = 'ready' | 'incomplete' | 'needs-review' | 'unverified' | 'unfinished';

/** What a body describes. It stands in a marker, which outlasts the branch. */
export interface Described {
  /** The commit that was checked out. */
  base: string;
  head: string;
  /** `withdrawn`: the action closed it, so nobody turned it down. */
  stage: Stage | 'withdrawn';
}

/** GitHub takes 65,536 characters. This leaves room for the markers and the last line. */
const MAX_BODY = 64_000;
const MARKER = /<!-- claude-guard base=(\w+) head=(\w+) stage=([\w-]+) -->/;
const END = '<!-- claude-guard end -->';
/** From a marker to the next end, with no other marker between them, since a person may have copied one. */
const OWN_PART = new RegExp(`${MARKER.source}(?:(?!<!-- claude-guard base=).)*?${END}`, 's');
/** In format version 1, the action's part has no marker at its end, only this last sentence. */
const OWN_PART_WITHOUT_END = new RegExp(`${MARKER.source}.*close the pull request to turn it down\\.`, 's');
/** What the verdict does not say about a stage. */
const CAUTION: Record<Stage, string> = {
  ready: '',
  incomplete: '**The branch lacks files that the work was judged with.** They are named below.',
  'needs-review': '',
  unverified: '',
  unfinished: '**Do not merge this as it is.**',
};

export function stageOf(report: Examination & Pick<Report, 'verdict'>): Stage {
  const { verdict } = report;
  if (verdict === 'verified') return lackIn(report) ? 'incomplete' : 'ready';
  return verdict === 'needs-review' || verdict === 'unverified' ? verdict : 'unfinished';
}

/** What a reviewer needs of the report, below some paragraphs of the action's own. `taken` characters are used elsewhere. */
export function withSummary(report: Report, paragraphs: string[], taken = 0): string {
  const text = textForReviewer(report, { lead: paragraphs, account: accountOf(report), maxLength: MAX_BODY - taken });
  return `${text}\n`;
}

/** The description of a pull request. `old` is the one that it has now, or `''`. */
export function bodyOf(
  report: Report,
  described: Described & { stage: Stage },
  { lead, old, runUrl }: { lead: string; old: string; runUrl: string },
): string {
  const footer = `Claude wrote this change, and claude-guard judged it in [this run](${runUrl}). To ask for a change, submit a review: Claude answers it if this repository runs claude-guard on reviews. Push to the branch to take it over, or close the pull request to turn it down.`;
  const text = textForReviewer(report, {
    lead: [CAUTION[described.stage], lead],
    // A run without Claude judges the same work again, so the earlier account still describes it.
    account: report.claude ? accountOf(report) : accountIn(old),
    maxLength: MAX_BODY - within(old, described, '').length,
  });
  return within(old, described, `${text}\n\n${footer}`);
}

/** Puts the action's part of a body in the place of its last, and keeps what people wrote around it. */
export function within(old: string, { base, head, stage }: Described, text: string): string {
  const own = `<!-- claude-guard base=${base} head=${head} stage=${stage} -->\n${text}\n${END}`;
  const part = OWN_PART.exec(old) ?? OWN_PART_WITHOUT_END.exec(old);
  if (part) return old.slice(0, part.index) + own + old.slice(part.index + part[0].length);
  // Without both markers, nothing tells the action's words from a person's. So all of them stay.
  const kept = old.replace(MARKER, '').trim();
  return kept ? `${kept}\n\n${own}\n` : `${own}\n`;
}

export function describedIn(body: string | null): Described | undefined {
  const text = body ?? '';
  const [, base, head, stage] = MARKER.exec(OWN_PART.exec(text)?.[0] ?? text) ?? [];
  return base && head ? { base, head, stage: stage as Stage } : undefined;
}
