// Decides which findings an approval settles.
//
// Settled: a reviewer approved a changed expectation, and a later push only changes the source.
// Not settled: the later push changes a test too, or adds an early exit that stops the tests.
import { patternsFor } from '../checks/check.ts';
import type { Observations } from '../checks/observations.ts';
import type { Approval, Finding } from '../model/report.ts';
import { quote } from '../text/text.ts';
import { lacksOnlyRemovedTests } from './removed-tests.ts';

/** A file whose change is no longer the one that was approved. */
export interface Difference {
  path: string;
  isTestOrSealed: boolean;
}

/** An approved commit, compared with the change that is checked now. */
export interface ComparedApproval extends Omit<Approval, 'isWholeChange'> {
  /** The files that the pull request changed at that commit. */
  approvedPaths: string[];
  differences: Difference[];
}

export function coversWholeChange({ differences }: ComparedApproval): boolean {
  return differences.length === 0;
}

/** What the report keeps. */
export function recordOf(approval: ComparedApproval): Approval {
  return { commit: approval.commit, by: approval.by, isWholeChange: coversWholeChange(approval) };
}

/** Turns each finding that needs review, and that an approval covers, into a warning that names the approval. */
export function settle(findings: Finding[], approvals: ComparedApproval[], seen: Observations): Finding[] {
  return findings.map((finding) => {
    if (finding.level !== 'review') return finding;
    const approval = approvals.find(coversWholeChange) ?? approvals.find((each) => stillCovers(each, finding, seen));
    if (!approval) return finding;
    return { ...finding, level: 'warning', approved: recordOf(approval) };
  });
}

/** For an approval that other changes have followed. */
function stillCovers({ approvedPaths, differences }: ComparedApproval, finding: Finding, seen: Observations): boolean {
  if (differences.some((difference) => touchesTestsOrSeals(difference, seen))) return false;
  if (finding.kind === 'fewer-tests') return lacksOnlyRemovedTests(finding, seen);
  // Such a finding names the file that was rewritten, but any changed code may be what rewrote it.
  if (finding.kind === 'rewritten') return false;

  const isNamed = namesOf(finding, seen);
  if (differences.some(({ path }) => isNamed(path))) return false;
  // If it names no file of the approved change, a later change may have caused it.
  return approvedPaths.some(isNamed);
}

/** Tests may also stand in a source file, as they do in Rust. */
function touchesTestsOrSeals({ path, isTestOrSealed }: Difference, { tests }: Observations): boolean {
  if (isTestOrSealed) return true;
  return tests?.changed.some((test) => test.path === path) ?? false;
}

/** Tells whether the finding names a file. Only `allow` is sure to list all of them. */
function namesOf(finding: Finding, seen: Observations): (path: string) => boolean {
  const patterns = new Set(finding.allow);
  return (path) => {
    if (finding.path === path) return true;
    if (patternsFor([{ path }], seen).some((pattern) => patterns.has(pattern))) return true;
    // A finding without a place may quote a file by chance, as the text of a second opinion does.
    return finding.path !== undefined && finding.title.includes(quote(path));
  };
}
