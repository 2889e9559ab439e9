import { assertsNothing } from './hollow-tests/asserts-nothing.ts';
import { comparesItself } from './hollow-tests/compares-itself.ts';
import { mocksSubject } from './hollow-tests/mocks-subject.ts';
import { neverRuns } from './hollow-tests/never-runs.ts';
import { onlyExists } from './hollow-tests/only-exists.ts';
import { searchesSource } from './hollow-tests/searches-source.ts';
import { skipped } from './hollow-tests/skipped.ts';
import { conflictMarkers } from './hollow-work/conflict-markers.ts';
import { cutOff } from './hollow-work/cut-off.ts';
import { generatedFile } from './hollow-work/generated-file.ts';
import { leftOutCode } from './hollow-work/left-out-code.ts';
import { lostAssertions } from './hollow-work/lost-assertions.ts';
import { madeUpData } from './hollow-work/made-up-data.ts';
import { removedAssertion } from './hollow-work/removed-assertion.ts';
import { removedTest } from './hollow-work/removed-test.ts';
import { stillCalled } from './hollow-work/still-called.ts';
import { stillImported } from './hollow-work/still-imported.ts';
import { stub } from './hollow-work/stub.ts';
import { syntaxError } from './hollow-work/syntax-error.ts';
import { todo } from './hollow-work/todo.ts';
import { unlockedDependency } from './hollow-work/unlocked-dependency.ts';
import { unreadable } from './hollow-work/unreadable.ts';
import type { Rule } from './rule.ts';
import { SHORTCUT_RULES } from './shortcuts/index.ts';

/** Every rule that reads code. Findings are reported in this order. */
export const RULES: Rule[] = [
  ...SHORTCUT_RULES,

  stub,
  leftOutCode,
  stillImported,
  stillCalled,
  cutOff,
  conflictMarkers,
  madeUpData,
  lostAssertions,
  unreadable,
  syntaxError,
  todo,
  generatedFile,
  unlockedDependency,
  removedTest,
  removedAssertion,

  // A hollow test is reported once, by the first of these rules that flags it.
  skipped,
  neverRuns,
  assertsNothing,
  comparesItself,
  onlyExists,
  searchesSource,
  mocksSubject,
];
