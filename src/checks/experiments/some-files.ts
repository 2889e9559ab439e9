// When `verify-files` may take the place of `verify`.
import { hooksRunner } from '../../results/signs.ts';
import { escapeRegExp } from '../../text/text.ts';
import type { ChangedTest, Outcome } from '../observations.ts';
import { isGreen, skippedIn, testsRunIn } from '../outcomes.ts';
import { mayUseSavings } from '../savings.ts';
import { addedLinesOf } from '../test-text.ts';
import type { Passed } from './inquiry.ts';

/** They travel in one argument, of which Linux takes 128 KiB. */
const MAX_PATHS_LENGTH = 20_000;
/** Captures `stats` in `stats.total = fake`, and in `setattr(stats, 'total', fake)`. */
const SETS_A_MEMBER = /^\s*(?:(?:setattr|Object\.assign|Object\.defineProperty)\(\s*(\w+)|(\w+)[.[][^\s=(]+\s*=[^=])/;
const GLOBAL_OBJECT = /^(global|globalThis|window|process|[A-Z]\w*)$/;

/** Whether to run these files shows all that their change can do. Any other file may bear on any test. */
export function standAlone(tests: ChangedTest[], seen: Passed): boolean {
  const { config, before, source, prefix } = seen;
  if (!config['verify-files'] || !isGreen(before)) return false;
  if (!mayUseSavings(seen)) return false;
  if (tests.some(mayPatchOtherTests)) return false;
  const holdTests = new Set(source?.testFiles);
  return (
    tests.every(({ path, role, isInline }) => role === 'test' && !isInline && holdTests.has(path)) &&
    tests.every(({ path }) => path.startsWith(prefix)) &&
    tests.reduce((length, { path }) => length + path.length, 0) <= MAX_PATHS_LENGTH
  );
}

/** Whether a run on the originals of these files saw all their tests. Some may belong to another runner. */
export function ranAllOriginals(files: string[], outcome: Outcome, { source }: Passed): boolean {
  const originals = source?.originalTests.filter(({ path }) => files.includes(path)) ?? [];
  const ran = testsRunIn(outcome);
  return ran > 0 && ran + skippedIn(outcome) >= originals.length;
}

/** Test files often share a process. So a new line that changes a module or a global may make another file pass. */
function mayPatchOtherTests(test: ChangedTest): boolean {
  return addedLinesOf(test).some((line) => hooksRunner(line) || setsSharedMember(line, test.last ?? ''));
}

function setsSharedMember(line: string, fileText: string): boolean {
  const [, argument, target] = SETS_A_MEMBER.exec(line) ?? [];
  const owner = argument ?? target;
  if (!owner) return false;
  if (GLOBAL_OBJECT.test(owner)) return true;
  const name = `\\b${escapeRegExp(owner)}\\b`;
  return new RegExp(`\\bimport\\b.*${name}|${name}.*\\b(require|import)\\(`).test(fileText);
}
