import { isCode, matcher } from '../ecosystems/index.ts';
import type { Change } from '../model/report.ts';
import { type Authorship, differs, isChangedByWork } from './authorship.ts';
import { isLogOrReport, sameButForNumbers, withoutNumbers } from './byproducts.ts';
import { type FileState, isUnread } from './file-state.ts';

export interface FileChange extends Change {
  /** As the step received it. */
  before?: FileState;
  after?: FileState;
  /** Git would not show it, so it is in neither the patch nor the list of changes. */
  hidden: boolean;
  /** The file is hidden, and cannot affect the tests. */
  incidental: boolean;
  /** The file is new, and named like the output of a test run. It is kept, but does not count as work. */
  isByproduct?: true;
}

/** What the lists of changes are worked out from. */
export interface Ledger {
  authorships: ReadonlyMap<string, Authorship>;
  files: ReadonlyMap<string, FileState>;
  /** Whether the checks care about the file, whatever git says of it. */
  matters(path: string): boolean;
  /** Whether the ignore rules hide the file, as the work has left them. */
  isIgnoredNow(path: string): boolean;
  read(path: string, state: FileState | undefined): Buffer | undefined;
}

const namesLockfile = matcher(({ packages }) => packages?.lockfiles);

export function isRuleFile(path: string): boolean {
  return `/${path}`.endsWith('/.gitignore');
}

/** What the work changed, with the lockfiles that `verify` updated for it. */
export function changesIn(ledger: Ledger): FileChange[] {
  const outputs = numberedOutputsIn(ledger);
  const work: FileChange[] = [];
  for (const [path, authorship] of ledger.authorships) {
    const current = ledger.files.get(path);
    if (!isChangedByWork(authorship, current)) continue;
    const change = changeOf(path, authorship, current);
    const isNewAndVisible = !change.before && !change.hidden;
    const mayBeOutput = isNewAndVisible && !ledger.matters(path);
    work.push(mayBeOutput ? classifyNewFile(change, outputs, ledger) : change);
  }
  const hasVisibleWork = work.some(({ hidden }) => !hidden);
  const lockfiles = hasVisibleWork ? rewritesIn(ledger).filter(isLockfile) : [];
  return [...work, ...lockfiles].sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** Files that a command made, by their path without numbers. A command may put the time or a process id in a name. */
type NumberedOutputs = Map<string, { path: string; state: FileState | undefined }>;

function numberedOutputsIn({ authorships, files }: Ledger): NumberedOutputs {
  const outputs: NumberedOutputs = new Map();
  for (const [path, { author, firstRun }] of authorships) {
    if (author !== 'output') continue;
    if (isCode(path)) continue;
    if (!/\d/.test(path)) continue;
    outputs.set(withoutNumbers(path), { path, state: files.get(path) ?? firstRun?.left });
  }
  return outputs;
}

/**
 * Marks a new file that may be the output of Claude's own test run. If `verify` wrote `logs/run-1.log`, then
 * `logs/run-2.log` with the same text is hidden. `steps/2.py` beside `steps/1.py` stays work.
 */
function classifyNewFile(change: FileChange, outputs: NumberedOutputs, ledger: Ledger): FileChange {
  const { path, after } = change;
  const similar = outputs.get(withoutNumbers(path));
  const isLog = isLogOrReport(path);
  const hiddenChange = { ...change, hidden: true, incidental: true };
  if (similar && isLog) {
    const repeatsOutput = sameButForNumbers(ledger.read(similar.path, similar.state), ledger.read(path, after));
    if (repeatsOutput) return hiddenChange;
  }
  if (!isRuleFile(path) && ledger.isIgnoredNow(path)) return hiddenChange;
  if (similar || isLog) return { ...change, isByproduct: true };
  return change;
}

/** The files that a command changed in a way that the first run did not. */
export function rewritesIn({ authorships, files }: Ledger): FileChange[] {
  return [...authorships]
    .filter(([, { author }]) => author === 'rewritten' || author === 'output')
    .filter(([path, authorship]) => differs(authorship, files.get(path)))
    .map(([path, authorship]) => changeOf(path, authorship, files.get(path)));
}

/** The files that a failed run changed and that are not in the patch. The next run may pass only because of them. */
export function regeneratedIn(ledger: Ledger): FileChange[] {
  const marked = [...ledger.authorships].filter(([, { byFailedRun, author }]) => byFailedRun && author !== 'output');
  if (marked.length === 0) return [];
  const inPatch = new Set(changesIn(ledger).map(({ path }) => path));
  const changes = marked.map(([path, authorship]) => changeOf(path, authorship, ledger.files.get(path)));
  return changes.filter(({ path, hidden }) => !hidden && !inPatch.has(path));
}

export function isLockfile({ path, status, hidden }: FileChange): boolean {
  return status === 'modified' && !hidden && namesLockfile(path);
}

function statusOf(before: FileState | undefined, after: FileState | undefined): FileChange['status'] {
  if (!after) return 'removed';
  return before ? 'modified' : 'added';
}

function changeOf(path: string, authorship: Authorship, after: FileState | undefined): FileChange {
  const before = authorship.received;
  const visibility = (after ?? before)?.visibility;
  const status = statusOf(before, after);
  return { path, status, before, after, hidden: visibility !== 'visible', incidental: isUnread(visibility) };
}
