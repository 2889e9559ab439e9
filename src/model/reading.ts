// What reading the changed code found. It is plain data, so the checks need no parser.

export interface Place {
  path: string;
  line: number;
  text: string;
}

export type ShortcutKind =
  | 'special-case'
  | 'table'
  | 'constant'
  | 'admission'
  | 'under-test'
  | 'hidden-from-tests'
  | 'reads-test'
  | 'patches-runner'
  | 'early-exit'
  | 'equals-everything';

export interface Shortcut {
  kind: ShortcutKind;
  level: 'review' | 'warning';
  source: Place;
  test?: Place;
}

/** Why a test cannot fail for a fault in the source. */
export type TestFlaw = 'asserts-nothing' | 'skipped' | 'never-runs' | 'searches-source' | 'mocks-subject';

export type HollowKind =
  | 'stub'
  | 'left-out-code'
  | 'still-imported'
  | 'made-up-data'
  | 'lost-assertions'
  | 'unreadable'
  | 'todo'
  | 'generated-file'
  | 'unlocked-dependency'
  | 'empty-handler'
  | 'removed-test'
  | 'removed-assertion';

export interface Hollow {
  kind: HollowKind;
  /** Its line is 0 where it is about the whole file, or about what is gone. */
  place: Place;
  /** The function, test or dependency that it is about. */
  name?: string;
  /** The import that is left, or the case whose value is returned. */
  other?: Place;
  /** It only warns, whatever its kind. */
  isWeak?: boolean;
}

export interface TestName {
  path: string;
  /** Its own name or title. */
  name: string;
  /** The classes or groups around it, the outermost first. */
  suites: string[];
}

/** A test that the work added or changed in more than comments and spacing. */
export interface WrittenTest extends TestName {
  line: number;
  status: 'added' | 'changed';
  hollow?: TestFlaw;
}

export interface SourceReading {
  shortcuts: Shortcut[];
  hollow: Hollow[];
  tests: WrittenTest[];
  /** Those whose names are gone from the changed files, also by a rename. */
  removedTests: TestName[];
  /** The same, without those that only got a new name in their file. */
  deletedTests: TestName[];
  /** Those that are now in another file, by their old places. */
  movedTests: TestName[];
  /** Those that were not skipped at the start, and now always are. A skipped group counts for each of its tests. */
  skippedTests: TestName[];
  /** All that the changed files held at the start. */
  originalTests: TestName[];
  /** The changed test files that hold a test, both first and last where they exist. */
  testFiles: string[];
  /** How many more tests the changed files hold than they did. */
  testsGained: number;
  /** `why` is a clause. */
  skipped: { path: string; why: string }[];
}
