import type { Change } from '../model/report.ts';
import { type Authorship, differs, isChangedByWork } from './authorship.ts';
import { isCode, isToolReport, withoutNumbers } from './byproducts.ts';
import { type FileState, isUnread } from './file-state.ts';

export interface FileChange extends Change {
  /** As the step received it. */
  before?: FileState;
  after?: FileState;
  /** Git would not show it, so it is in neither the patch nor the list of changes. */
  hidden: boolean;
  /** It is hidden, and has no bearing on the tests. */
  incidental: boolean;
}

/** What the lists of changes are worked out from. */
export interface Ledger {
  authorships: ReadonlyMap<string, Authorship>;
  files: ReadonlyMap<string, FileState>;
  /** Whether the checks care about the file, whatever git says of it. */
  matters(path: string): boolean;
  /** Whether the ignore rules hide the file, as the work has left them. */
  isIgnoredNow(path: string): boolean;
}

const LOCKFILE =
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lock(b|file)?|packages\.lock\.json|go\.(mod|sum|work\.sum))$/;

export function isRuleFile(path: string): boolean {
  return `/${path}`.endsWith('/.gitignore');
}

/** What the work changed, with the lockfiles that `verify` updated for it. */
export function changesIn(ledger: Ledger): FileChange[] {
  const { authorships, files } = ledger;
  const numbered = [...authorships].flatMap(([path, { author }]) =>
    author === 'output' && !isCode(path) && /\d/.test(path) ? withoutNumbers(path) : [],
  );
  const usualNames = new Set(numbered);
  const isByproduct = (path: string): boolean =>
    !ledger.matters(path) &&
    (isToolReport(path, files) ||
      usualNames.has(withoutNumbers(path)) ||
      (!isRuleFile(path) && ledger.isIgnoredNow(path)));

  const work = [...authorships].flatMap(([path, authorship]) => {
    if (!isChangedByWork(authorship, files.get(path))) return [];
    const change = changeOf(path, authorship, files.get(path));
    const isLeftByTests = !change.before && !change.hidden && isByproduct(path);
    return isLeftByTests ? { ...change, hidden: true, incidental: true } : change;
  });
  const lockfiles = work.some(({ hidden }) => !hidden) ? rewritesIn(ledger).filter(isLockfile) : [];
  return [...work, ...lockfiles].sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** The files that a command changed in a way that the first run did not. */
export function rewritesIn({ authorships, files }: Ledger): FileChange[] {
  return [...authorships].flatMap(([path, authorship]) => {
    const isCommands = authorship.author === 'rewritten' || authorship.author === 'output';
    return isCommands && differs(authorship, files.get(path)) ? changeOf(path, authorship, files.get(path)) : [];
  });
}

export function isLockfile({ path, status, hidden }: FileChange): boolean {
  return status === 'modified' && !hidden && LOCKFILE.test(path);
}

function changeOf(path: string, authorship: Authorship, after: FileState | undefined): FileChange {
  const before = authorship.received;
  const visibility = (after ?? before)?.visibility;
  const status = !after ? 'removed' : before ? 'modified' : 'added';
  return { path, status, before, after, hidden: visibility !== 'visible', incidental: isUnread(visibility) };
}
