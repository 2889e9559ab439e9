// Putting back a test's source shows nothing if `verify` runs a compiled copy that it does not rebuild.
import { posix } from 'node:path';
import type { Trial } from '../checks/experiments/experiment.ts';
import { matcher } from '../ecosystems/index.ts';
import { isUnread } from '../workspace/file-state.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';

const isAlwaysCompiled = matcher(({ tests }) => tests?.compiled);
const isBinary = matcher(({ byproducts }) => byproducts?.binaries);
const mayBeCopy = matcher(({ byproducts }) => byproducts?.compiledCopies);

/** The ignored files that are named like one of these tests, as `dist/a.test.js` is like `src/a.test.ts`. */
export function compiledCopies(tests: FileChange[], { files }: Workspace): string[] {
  const testPaths = new Set(tests.map(({ path }) => path));
  const stems = new Set([...testPaths].map(stemOf).filter((stem) => /test|spec/i.test(stem)));
  if (stems.size === 0) return [];

  const copies: string[] = [];
  for (const [path, { visibility }] of files) {
    if (visibility !== 'ignored' && visibility !== 'build') continue;
    if (testPaths.has(path)) continue;
    if (!stems.has(stemOf(path))) continue;
    const mayBeExecutable = posix.extname(path) === '';
    if (mayBeCopy(path) || mayBeExecutable) copies.push(path);
  }
  return copies;
}

function stemOf(path: string): string {
  return posix.basename(path).replace(/\.[^.]*$/, '');
}

/** Tells from what a run wrote whether it failed to rebuild the tests. `deletedCopies` were removed before it. */
export function staleBuildIn(
  written: Delta[],
  tests: FileChange[],
  deletedCopies: string[],
  workspace: Workspace,
): Trial['build'] {
  const rebuiltACopy = written.some(({ path }) => deletedCopies.includes(path));
  if (deletedCopies.length > 0 && !rebuiltACopy) return 'missing';

  const needsCompiler = tests.some(({ path, before }) => before && isAlwaysCompiled(path));
  if (!needsCompiler) return undefined;
  const wroteABinary = written.some(({ path, after }) => after && isBinary(path));
  if (wroteABinary) return undefined;
  const hasOldBinary = [...workspace.files].some(([path, { visibility }]) => isUnread(visibility) && isBinary(path));
  return hasOldBinary ? 'old' : undefined;
}
