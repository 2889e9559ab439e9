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

type HollowWorkKind =
  | 'stub'
  | 'left-out-code'
  | 'still-imported'
  | 'still-called'
  | 'cut-off'
  | 'conflict-markers'
  | 'made-up-data'
  | 'lost-assertions'
  | 'unreadable'
  | 'syntax-error'
  | 'todo'
  | 'generated-file'
  | 'unlocked-dependency'
  | 'removed-test'
  | 'removed-assertion';

/** Why a test cannot fail for a fault in the source. */
type HollowTestKind =
  | 'skipped'
  | 'never-runs'
  | 'asserts-nothing'
  | 'compares-itself'
  | 'only-exists'
  | 'searches-source'
  | 'mocks-subject';

/** The id of a rule, which is the `kind` of its findings in `report.json`. */
export type RuleId = ShortcutKind | HollowWorkKind | HollowTestKind;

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
  /** For a hollow test: it cannot meet `expect-tests`, but it gets no warning. */
  isSilent?: boolean;
}

export type RuleFinding = RuleDescription & Omit<RuleMatch, 'onlyWarns'>;

export interface TestName {
  path: string;
  /** Its own name or title. */
  name: string;
  /** The classes or groups around it, the outermost first. */
  suites: string[];
}

/** A test that was added, or changed in more than comments and spacing. */
export interface WrittenTest extends TestName {
  line: number;
  status: 'added' | 'changed';
  /** The rule that calls the test hollow, if one does. */
  hollow?: RuleId;
}

/** What became of the tests in the changed files. */
export interface TestChanges {
  /** The tests whose names are gone from the changed files, also by a rename. */
  removedTests: TestName[];
  /** The same, without the tests that only got a new name in their file. */
  deletedTests: TestName[];
  /** The tests that are now in another file, by their old places. */
  movedTests: TestName[];
  /** The tests that ran before the change, and are now always skipped. A skipped group counts for each of its tests. */
  skippedTests: TestName[];
  /** How many new tests have a skip, also one with a condition. It is 0 if an old test may have gained a skip too. */
  skippableNewTests?: number;
  /** All tests that the changed files held before the change. */
  originalTests: TestName[];
  /** How many more tests the changed files hold than they did. */
  testsGained: number;
}

export interface SkippedFile {
  path: string;
  /** A clause, such as "it is minified". */
  why: string;
}

export interface SourceReading extends TestChanges {
  findings: RuleFinding[];
  tests: WrittenTest[];
  /** The changed test files that hold a test, both before and after the change where they exist. */
  testFiles: string[];
  /** The files that the rules could not read, or read only in part. */
  skipped: SkippedFile[];
}

/** A change of a pull request, or a side of a conflict, that the work no longer has. */
export interface TakeBack {
  path: string;
  /** Counted in the pull request's version of the file. */
  line: number;
  side: 'author' | 'base';
  /** `restored`: the old lines are back. `removed`: added lines are gone. `dropped`: a conflict's side is gone. */
  how: 'restored' | 'removed' | 'dropped';
}
