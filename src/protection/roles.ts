/** Why a file is sealed. Claude may not edit a sealed file, and a change to one needs review. */
export type Seal = 'protect' | 'script' | 'configuration' | 'automation' | 'package';
/**
 * The files that the replay restores. The replay runs the original tests on the changed code.
 * `support` is a mock or a recorded result. A `yardstick` is code or data that a check measures by, such as a baseline.
 */
export type Replayed = 'test' | 'support' | 'yardstick';
export type Role = Seal | Replayed | 'manifest' | 'open';

export function isReplayed(role: Role): role is Replayed {
  return role === 'test' || role === 'support' || role === 'yardstick';
}

/** A change to a file of a sealed kind, or to the folder of an installed package. */
export interface SealChange {
  path: string;
  /** It is a `warning` if the change cannot affect `verify`, or is an install. */
  level: 'review' | 'warning';
  /** What the file is, to end the sentence "It was changed, and it is ...". */
  what: string;
}
