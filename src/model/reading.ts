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

/** The id of a rule, which is the `kind` of its findings in `report.json`. */
export type RuleId = ShortcutKind | HollowKind | TestFlaw;

/** What a rule says about each of its findings. */
export interface RuleDescription {
  id: RuleId;
  /** The `shortcuts` check reports the first group, and the `hollow` check the other two. */
  group: 'shortcut' | 'hollow-work' | 'hollow-test';
  level: 'review' | 'warning';
  /** The rest of a sentence that starts with the file's name, without a full stop. */
  message: string;
  /** What to do about it, as a whole sentence. */
  advice: string;
}

/** One place that a rule flags. */
export interface RuleMatch {
  /** Its line is 0 when the match is about the whole file, or about code that is gone. */
  place: Place;
  /** The function, test or dependency that the match is about. */
  name?: string;
  /** A second line to show, such as the test whose expected value the source returns. */
  related?: Place;
  /** The evidence is weak, so the match is a warning whatever the rule's level. */
  onlyWarns?: boolean;
}

export type RuleFinding = RuleDescription & Omit<RuleMatch, 'onlyWarns'>;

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
  findings: RuleFinding[];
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
