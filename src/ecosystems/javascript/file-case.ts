import type { ReportEntry } from '../ecosystem.ts';

const SCRIPT_ENDING = /\.[cm]?[jt]sx?$/;
const MAX_PATH = 500;
const TEST_PATHS = [
  // An absolute path without spaces: `/app/check.js`.
  /^\/\S*$/,
  // An absolute path with spaces needs a word such as `test` in it: `/my app/tests/a.js`.
  /^\/.*[/._-]test[/.]/,
  /^\/.*\/(?:[^/]*[ ._-])?(?:tests?|spec)[/._-]/,
  // A relative path needs such a word too: `src/a.test.js`.
  /^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/,
  // A relative path may have spaces after a folder of tests: `test/my file.js`.
  /^(?:\S*\/)?(?:tests?|spec|__tests__)\/[^.]*(?:\.test|\.spec)?\.\w+$/,
];

/**
 * Whether a name that `node --test` reports is the path of a test file, and not the title of a test.
 * `test/math.js` is a path, and `loads config.js` is a title.
 *
 * Node counts a file as one test when it crashes or has no tests. The path is absolute in Node 20. In later versions it
 * is relative, so only its shape shows that it is a path.
 */
export function isTestPath(name: string): boolean {
  if (!SCRIPT_ENDING.test(name)) return false;
  const start = name.slice(0, MAX_PATH);
  return TEST_PATHS.some((pattern) => pattern.test(start));
}

/** Finds the entries of a JUnit report that Node, jest or bun made up for a whole file. */
export function reported(entry: ReportEntry): 'file' | undefined {
  if (isFileOfNode(entry)) return 'file';
  if (!entry.hasFailed) return undefined;
  const { name, classname } = entry;
  const isFileOfJest = classname === name && name.trim().startsWith('Test execution failure: ');
  const isFileOfBun = name === '(unnamed)' || name === '(unhandled error)';
  return isFileOfJest || isFileOfBun ? 'file' : undefined;
}

function isFileOfNode({ name, classname, suites, message }: ReportEntry): boolean {
  if (classname !== 'test') return false;
  if (suites.length > 0) return false;
  if (isTestPath(name)) return true;
  // This is Node's message for a file whose process failed.
  return message === 'test failed' && SCRIPT_ENDING.test(name);
}
