import type { Git } from './git.ts';

/** Keeps a command line short. */
const PATHS_AT_ONCE = 500;
/** The user's settings could otherwise add to the output. */
const GREP = [
  'grep',
  '--no-color',
  '--no-line-number',
  '--no-column',
  '--recurse-submodules',
  '--text',
  '-F',
  '-f',
  '-',
];

/** The tracked paths that may differ from the checked-out commit. There are none before the first commit. */
export function uncommittedPaths(git: Git): Promise<string[]> {
  return git.list('diff-index', '--name-only', '-z', 'HEAD', '--').catch(() => []);
}

/**
 * Those of the one-line values that the checked-out commit holds. Unpacking a whole commit is slow, so the files on disk
 * are searched first, and the commit only where they match or are `uncommitted`.
 */
export async function committedAmong(values: string[], git: Git, uncommitted: string[]): Promise<string[]> {
  if (values.length === 0) return [];
  const matching = await grep(git, values, ['--files-with-matches', '-z']);
  const paths = [...new Set([...matching.split('\0').slice(0, -1), ...uncommitted])];
  const literal = git.with({ GIT_LITERAL_PATHSPECS: '1' });
  let missing = values;
  for (let at = 0; at < paths.length && missing.length > 0; at += PATHS_AT_ONCE) {
    const some = paths.slice(at, at + PATHS_AT_ONCE);
    const found = await grep(literal, missing, ['-h', '--only-matching', 'HEAD', '--', ...some]);
    missing = missing.filter((value) => !found.includes(value));
  }
  return values.filter((value) => !missing.includes(value));
}

/** The values go to standard input, where other processes do not see them. Git fails when it finds nothing. */
function grep(git: Git, values: string[], args: string[]): Promise<string> {
  return git.run([...GREP, ...args], [`${values.join('\n')}\n`]).catch(() => '');
}
