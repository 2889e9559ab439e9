export interface SourceChange {
  path: string;
  /** Empty for a new file. */
  before: string;
  /** Empty for a deleted file, whose code may have moved to another. */
  after: string;
  /** Lines of `after`, from 1. */
  added: ReadonlySet<number>;
}

export interface TestFile {
  path: string;
  text: string;
}

export interface Place {
  path: string;
  line: number;
  text: string;
}

export interface Shortcut {
  level: 'review' | 'warning';
  /** A clause such as "answers a test's own input with its expected value". No text from outside. */
  what: string;
  source: Place;
  test?: Place;
}
