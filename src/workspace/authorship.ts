import { type FileState, same } from './file-state.ts';

/**
 * Who wrote a file last, and over what.
 *
 * - `received`: nobody. It is as the step received it.
 * - `work`: the work.
 * - `rewritten`: a command, over a file that it did not make.
 * - `output`: a command, which also made it.
 * - `edited-output`: the work, over a file that a command made.
 */
export type Author = 'received' | 'work' | 'rewritten' | 'output' | 'edited-output';

/**
 * - `work`: anything that is not a run of `verify` or `holdout`, and so also Claude's own run of the tests.
 * - `first-run`: `verify`, before the work.
 * - `command`: any later run of `verify` or `holdout`.
 * - `claim`: a later run that shows the whole file to be its own, as a report or a time stamp is.
 * - `checkout`: git, with what the repository already held.
 */
export type Writer = 'work' | 'first-run' | 'command' | 'claim' | 'checkout';

export interface Authorship {
  author: Author;
  /** The file as the step received it. Changes, the patch and the replay start here, whatever is written later. */
  received: FileState | undefined;
  /** Present if the first run changed the file, which it then does whatever the work is. */
  firstRun?: { left: FileState | undefined };
  /** A run that failed has changed the file, and nothing has put it back since. The next run may need that. */
  byFailedRun?: true;
}

interface Write {
  before?: FileState;
  after?: FileState;
  /** It was made by a run that failed. */
  failed?: boolean;
}

const BY_WORK: Record<Author, Author> = {
  received: 'work',
  work: 'work',
  rewritten: 'work',
  output: 'edited-output',
  'edited-output': 'edited-output',
};

/** A file stays the work's when a formatter in `verify` rewrites it. */
const BY_COMMAND: Record<Author, Author> = {
  received: 'rewritten',
  work: 'work',
  rewritten: 'rewritten',
  output: 'output',
  'edited-output': 'output',
};

/** The authorship of a file after one more write, which found it as `before` and left it as `after`. */
export function afterWrite(known: Authorship | undefined, writer: Writer, write: Write): Authorship {
  const next = withWriter(known ?? { author: 'received', received: write.before }, writer, write);
  const isChangedByFailedRun = write.failed && !same(write.before, write.after);
  const isMarked = known?.byFailedRun || isChangedByFailedRun;
  const staysMarked = isMarked && !same(next.received, write.after);
  return { ...next, byFailedRun: staysMarked ? true : undefined };
}

function withWriter(authorship: Authorship, writer: Writer, { before, after }: Write): Authorship {
  const { author, received } = authorship;
  if (writer === 'checkout') return { author: 'received', received: after };
  if (writer === 'work') return { ...authorship, author: BY_WORK[author] };

  const firstRun = writer === 'first-run' && !same(before, after) ? { left: after } : authorship.firstRun;
  // A package that the first run installs counts as installed before the step.
  const isPackage = (after ?? before)?.visibility === 'package';
  if (writer === 'first-run' && isPackage) return { author, received: after, firstRun };
  if (!before && !received) return { author: 'output', received, firstRun };

  // A command that only touches a file does not take it back from the work.
  const isOnlyTouched = writer === 'command' && same(before, after) && after?.visibility === 'visible';
  if (author === 'edited-output' && isOnlyTouched) return authorship;

  const holdsNoWork = writer === 'claim' || !isChangedByWork(authorship, before);
  if (author === 'work' && holdsNoWork) return { author: 'rewritten', received, firstRun };
  return { author: BY_COMMAND[author], received, firstRun };
}

/** Whether the file differs both from what the step received and from what the first run made of it. */
export function differs({ received, firstRun }: Authorship, current: FileState | undefined): boolean {
  if (same(received, current)) return false;
  if (!firstRun) return true;
  return !same(firstRun.left, current);
}

export function isByWork({ author }: Authorship): boolean {
  return author === 'work' || author === 'edited-output';
}

export function isChangedByWork(authorship: Authorship, current: FileState | undefined): boolean {
  return isByWork(authorship) && differs(authorship, current);
}
