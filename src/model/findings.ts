// The names of the checks, and the kinds of their findings. Users' programs read both in `report.json`.
// A report of an earlier release may hold names and kinds that are gone, so no reader may refuse one that is not here.
import type { RuleId } from './reading.ts';

/** Each check, with the kinds of finding that it can give. */
interface KindsByCheck {
  verify: 'fails' | 'flaky' | 'known-failures' | 'no-change' | 'no-code' | 'stale';
  junit: 'no-report';
  commit: 'incomplete' | 'needs-rebuild';
  seal: 'changed' | 'rewritten';
  replay:
    | 'cut-short'
    | 'dropped'
    | 'lost-lines'
    | 'needs-tests'
    | 'needs-yardstick'
    | 'not-replayed'
    | 'patched'
    | 'updated';
  census:
    | 'dropped-test'
    | 'fewer-doctests'
    | 'fewer-tests'
    | 'hidden-failure'
    | 'more-skips'
    | 'no-test-ran'
    | 'removed-file'
    | 'stopped-early';
  loosening: 'loosened' | 'needs-loosening';
  shortcuts: RuleId;
  hollow: RuleId;
  'authors-change': 'downgrade' | 'partly-undone' | 'repair-taken-out' | 'taken-back' | 'undone';
  conflicts: 'left';
  holdout: 'fails' | 'flaky' | 'no-test-ran';
  'expect-tests': 'no-more-tests' | 'no-new-failure' | 'no-test' | 'not-counted' | 'only-hollow';
  'expect-files': 'not-met';
  'expect-changes': 'issue-unchanged' | 'not-met';
  'json-schema': 'not-met';
  undone: 'not-met';
  'second-opinion': 'not-approved';
  secrets: 'leak';
  litter: 'added' | 'removed';
  losses: 'ignored' | 'rewritten' | 'uncommitted' | 'wiped';
}

export type CheckName = keyof KindsByCheck;
export type FindingKind = KindsByCheck[CheckName];
