import type { Constant } from '../syntax/constants.ts';
import type { Node } from '../syntax/node.ts';

/** One input that a condition checks for. */
export interface CheckedInput {
  /** The literals that the condition's values must equal. */
  input: Constant;
  /** The condition also asks for something that is not an equality. */
  hasOtherConditions?: boolean;
}

/** A place where the source checks for one input and gives a result for it, as `if n == 4: return "IV"` does. */
export interface SourceAnswer extends CheckedInput {
  /** An `if` or a ternary, an arm of a `switch`, or an entry of a table. */
  form: 'condition' | 'arm' | 'entry';
  /** The result. Undefined when it is computed. */
  output: Constant | undefined;
  /** All that the code returns, prints or collects for the input. Undefined if it does anything else. */
  emitted: Constant | undefined;
  /** The condition, the label or the key. */
  key: Node;
  /** The last statement, or the entry's value. */
  last: Node;
}
