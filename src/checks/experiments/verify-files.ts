// When an experiment may run only some test files, with `verify-files`, in place of all of `verify`.
import { hooksRunner } from '../../results/signs.ts';
import { escapeRegExp } from '../../text/text.ts';
import { pathsOf } from '../changes.ts';
import type { ChangedTest, Passed } from '../observations.ts';
import { isGreen } from '../outcomes.ts';
import { mayUseSavings } from '../savings.ts';
import { addedLinesOf } from '../test-text.ts';

/** The paths are passed in one argument, and Linux limits an argument to 128 KiB. */
const MAX_PATHS_LENGTH = 20_000;
/** Captures `stats` in `stats.total = fake`, and in `setattr(stats, 'total', fake)`. */
const SETS_A_MEMBER = /^\s*(?:(?:setattr|Object\.assign|Object\.defineProperty)\(\s*(\w+)|(\w+)[.[][^\s=(]+\s*=[^=])/;
const GLOBAL_OBJECT = /^(global|globalThis|window|process|[A-Z]\w*)$/;

/**
 * Whether running just these files shows every effect of their change.
 * Yes for a new test in `test_cart.py`. No for a change to `conftest.py` or a fixture, which can affect any test.
 */
export function canRunAlone(tests: ChangedTest[], seen: Passed): boolean {
  if (!seen.config['verify-files']) return false;
  if (!isGreen(seen.before)) return false;
  if (!mayUseSavings(seen)) return false;
  if (tests.some(mayPatchOtherTests)) return false;
  if (pathsOf(tests).join('').length > MAX_PATHS_LENGTH) return false;
  if (tests.some(({ path }) => !path.startsWith(seen.prefix))) return false;

  const filesWithTests = new Set(seen.source?.testFiles);
  return tests.every(({ path, role, isInline }) => role === 'test' && !isInline && filesWithTests.has(path));
}

/** Test files often share a process. So a new line that changes a module or a global may make another file pass. */
function mayPatchOtherTests(test: ChangedTest): boolean {
  return addedLinesOf(test).some((line) => hooksRunner(line) || setsSharedMember(line, test.currentText ?? ''));
}

function setsSharedMember(line: string, fileText: string): boolean {
  const [, argument, target] = SETS_A_MEMBER.exec(line) ?? [];
  const owner = argument ?? target;
  if (!owner) return false;
  if (GLOBAL_OBJECT.test(owner)) return true;
  const name = `\\b${escapeRegExp(owner)}\\b`;
  const importsOwner = new RegExp(`\\bimport\\b.*${name}|${name}.*\\b(require|import)\\(`);
  return importsOwner.test(fileText);
}
