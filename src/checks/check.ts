import { posix } from 'node:path';
import type { FindingKind } from '../model/findings.ts';
import type { Finding } from '../model/report.ts';
import { linesOfHunks } from '../source/diff.ts';
import { clip, plural } from '../text/text.ts';
import type { Edit, Observations } from './observations.ts';

/** A finding without the name of its check, which `examine` adds. */
export type Found = Omit<Finding, 'check'> & { kind: FindingKind };

export interface Check {
  /** The name of its row in the summary. */
  label: string;
  /** What that row says when nothing was found. If this is absent, the row is shown only with a finding. */
  good?: string;
  /** Undefined when the check does not apply. An empty list when it applies and finds nothing. */
  run(seen: Observations): Found[] | undefined;
}

/** The most files that get a finding of one kind each. */
export const MAX_NAMED = 10;
const MAX_DIFFS = 3;
const MAX_LINES = 60;
const MAX_LINE_LENGTH = 200;
/** The characters that have a special meaning in a pattern. */
const GLOB_SIGNS = /^!|[*?[\]{}\\]/g;

export function failure(kind: FindingKind, title: string, advice: string): Found {
  return { kind, level: 'failure', title, advice };
}

export function warning(kind: FindingKind, title: string, advice: string): Found {
  return { kind, level: 'warning', title, advice };
}

/** The change to one file, for a person to read. */
export function diffOf({ hunks, status }: Edit): string {
  if (!hunks) return '(binary, unreadable or too large to show)';
  if (hunks.length === 0) {
    return status === 'modified' ? '(only its mode or its line endings differ)' : '(an empty file)';
  }
  const lines = linesOfHunks(hunks);
  const shown = lines.slice(0, MAX_LINES).map((line) => clip(line, MAX_LINE_LENGTH));
  if (lines.length > MAX_LINES) shown.push(`(${plural(lines.length - MAX_LINES, 'more line')})`);
  return shown.join('\n');
}

export function diffsOf(edits: Edit[]): string {
  if (edits.every(({ hunks }) => !hunks)) return '';
  return edits
    .slice(0, MAX_DIFFS)
    .map((edit) => `# ${edit.path}\n${diffOf(edit)}`)
    .join('\n');
}

/** The patterns for `allow-changes` that match just these files. */
export function patternsFor(files: { path: string }[], { prefix }: Pick<Observations, 'prefix'>): string[] {
  return files.map(({ path }) => {
    const fromWorkingDirectory = posix.relative(`/${prefix}`, `/${path}`);
    return fromWorkingDirectory.replace(GLOB_SIGNS, '\\$&');
  });
}
