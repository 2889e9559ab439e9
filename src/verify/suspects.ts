import { posix } from 'node:path';
import type { Outcome } from '../checks/observations.ts';
import { failingIn, MAX_TESTS } from '../checks/outcomes.ts';
import { languageOf } from '../source/lexer/languages.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import { textOf } from './texts.ts';

/** The changed tests, with those first that most likely hold what failed in this run. */
export function bySuspicion(tests: FileChange[], outcome: Outcome | undefined, workspace: Workspace): FileChange[] {
  const names = outcome ? failingIn(outcome).slice(0, MAX_TESTS) : [];
  const files = outcome?.report?.cases.flatMap(({ status, file }) => (status === 'failed' && file) || []) ?? [];
  const parts = names
    .flatMap((name) => name.split(/::| [>›] |[/()[\]]/).map((part) => part.trim()))
    .filter((part) => part.length > 3);
  const words = new Set(names.flatMap((name) => name.split(/[^\w-]+/)).filter((word) => word.length > 3));

  const suspicionOf = ({ path, before }: FileChange): number => {
    const name = posix.basename(path);
    const text = names.length > 0 && languageOf(path) ? (textOf(workspace, path, before) ?? '') : '';
    // Each sign outweighs all that follow it.
    const signs = [
      before !== undefined,
      [...files, ...names].some((each) => each.includes(name)) || words.has(name.replace(/\..*/, '')),
      parts.some((part) => text.includes(part)),
      outcome?.run.output.includes(name),
      languageOf(path) !== undefined,
    ];
    return signs.reduce((sum, sign) => 2 * sum + Number(Boolean(sign)), 0);
  };
  const ranked = tests.map((test) => ({ test, suspicion: suspicionOf(test) }));
  return ranked.sort((one, other) => other.suspicion - one.suspicion).map(({ test }) => test);
}
