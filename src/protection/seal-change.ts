/** A change to a file of a sealed kind, or to the folder of an installed package. */
export interface SealChange {
  path: string;
  /** `warning`: this change cannot bear on `verify`, or is an install. */
  level: 'review' | 'warning';
  /** What the file is, to end the sentence "It was changed, and it is ...". */
  what: string;
}
