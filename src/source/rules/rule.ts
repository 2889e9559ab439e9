// What every rule that reads code has in common. Each rule is one file in this folder, and `index.ts` lists them.
import type { RuleDescription, RuleMatch } from '../../model/reading.ts';
import type { ChangedCode } from '../changed-code.ts';

/** A change to a tiny repository. Each key is a path, and a path that contains "test" is a test file. */
export interface RuleExample {
  /** The files before the change. */
  before?: Record<string, string>;
  /** The files that the change writes. `null` deletes one, and a file that is not named stays as it was. */
  after: Record<string, string | null>;
}

export interface Rule extends RuleDescription {
  /** `test/source/rules.test.ts` runs both examples of every rule. */
  examples: { flags: RuleExample; allows: RuleExample };
  find(change: ChangedCode): RuleMatch[] | Promise<RuleMatch[]>;
}
