import type { Sides, TextChange } from './change.ts';
import type { Codebase } from './codebase.ts';
import type { Suite } from './shortcuts/suite.ts';
import type { TestComparison } from './tests/compare.ts';

/** Everything that a rule may ask about a change. */
export interface ChangedCode {
  /** The changed source files that could be parsed, without generated and minified ones. */
  source: Sides;
  /** The text of every changed source file, in any language. */
  sourceTexts: TextChange[];
  /** The text of every changed test file. */
  testTexts: TextChange[];
  /** Which tests were added, changed and removed. */
  tests: TestComparison;
  /** The whole repository after the change. */
  codebase: Codebase;
  /** The inputs and expected values in the repository's tests. */
  suite: Suite;
  /** The changed files that were not parsed, because the change as a whole is too large. */
  overBudget: Set<TextChange>;
  /** Whether `.gitattributes` marked the path as generated before the change. */
  isMarkedGenerated(path: string): boolean;
}
