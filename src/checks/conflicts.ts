// A repair starts from the merge of the pull request with its base. Each conflict of that merge must be resolved.
import type { Finding } from '../model/report.ts';
import { quote } from '../text/text.ts';
import { type Check, failure } from './check.ts';

export const conflicts: Check = {
  label: 'Conflicts with the base',
  good: 'resolved',
  run({ pullRequest }) {
    if (!pullRequest?.conflicts.length) return undefined;
    const advice = 'Merge the base into the branch, and resolve the conflict by hand.';
    const left = pullRequest.conflicts.filter(({ isLeft }) => isLeft);
    return left.map(({ path }) => ({
      ...failure('left', `${quote(path)} still has the markers of a conflict with the base.`, advice),
      path,
    }));
  },
};

/** A file with markers does not parse, which other checks would ask a person to review. But the work is just not done. */
export function withoutEchoesOfConflicts(findings: Finding[]): Finding[] {
  const left = new Set(findings.filter(({ check }) => check === 'conflicts').map(({ path }) => path));
  const isEcho = ({ check, level, path }: Finding): boolean =>
    level === 'review' && check !== 'secrets' && left.has(path);
  return findings.filter((finding) => !isEcho(finding));
}
