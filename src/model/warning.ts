/** What a warning is about. Code goes by this, and never by the words. */
export type WarningKind =
  /** An input, or how the job is set up. */
  | 'configuration'
  /** The patch lacks some of the work. */
  | 'missing-work'
  /** The patch is whole, but may not apply. */
  | 'patch'
  | 'not-checked'
  | 'claude'
  | 'sandbox'
  | 'processes'
  /** Files were put back after a kill, or a person changed some during the run. */
  | 'workspace'
  /** A log or a report could not be written. */
  | 'storage'
  | 'delivery';

/** Trouble of the run itself. What a check finds in the work is a `Finding`. */
export interface Warning {
  kind: WarningKind;
  text: string;
}
