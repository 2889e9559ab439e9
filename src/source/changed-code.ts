import type { Sides, TextChange } from './change.ts';
import type { Codebase } from './codebase.ts';
import type { Suite } from './shortcuts/suite.ts';

/** Everything that a rule may ask about a change. */
export interface ChangedCode {
  /** The changed source files that could be parsed, without generated and minified ones. */
  source: Sides;
  /** The text of every changed source file, in any language. */
  sourceTexts: TextChange[];
  /** The whole repository after the change. */
  codebase: Codebase;
  /** The inputs and expected values in the repository's tests. */
  suite: Suite;
}
