// Parts of a report that only its readers use. No verdict rests on them.

/** A line that the change touched, where a finding is annotated. */
export interface FindingPlace {
  /** From the repository root. */
  path: string;
  /** Counted in the changed file. Removed lines are placed at the line that follows them. */
  line: number;
  /** The lines that stood there before the change. */
  was?: string;
}

/** A changed file that `allow-changes` names, with what it would be to the checks otherwise. */
export interface Exemption {
  path: string;
  kind: 'sealed' | 'test' | 'other';
}

/** The part of the change that an experiment ran without. */
export interface Undone {
  /** `source`: everything but the tests. `regenerated`: files that a failed run of `verify` rewrote. */
  kind: 'nothing' | 'source' | 'files' | 'regenerated';
  paths: string[];
}
