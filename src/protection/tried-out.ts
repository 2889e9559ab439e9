// A project without test files may still check its source, with a script that imports it. That source is no yardstick.
import { posix } from 'node:path';

export const TOOL_FOLDER = /(^|\/)(\.\w[^/]*|tools?|tooling|scripts?|ci|hack|checks?|lint\w*)\//i;
const TOOL_NAME = /check|lint|rules?(\b|_)|verif|validat|polic(y|ies)|audit|plugin/i;
const MAIN_SOURCE_FOLDER = /^(.*\/)?src\//;
/** Tools are kept in these too. */
const OTHER_SOURCE_FOLDER = /^(.*\/)?(lib|app|pkg|internal|source)\//;
/** The product's own program, or a file that sets up its tests. */
const NAMED_AS_USER = /^(main|app|cli|index|server|run|__main__|demo|example)$|(?<!vi|la)test|spec|smoke|setup/i;
/** As in `assert total([1, 2]) == 3` and `add(1, 2) !== 3`. A checker compares a count with zero. */
const STATES_EXPECTED_VALUE =
  /\bassert\w*\b.*[^!=<>]==(?!=? *(0\b|\[\]))|\bassert[\w.]*equals?\b|\bexpect\(|\([^()\n]*\d[^()\n]*\) *[!=]==? *(?!0\b)[-\d"'[]/i;

/**
 * Whether a script imports a file to try it out, and not to check something else with it.
 * `check.js` tries out `src/price.js`. `tools/check.py` does not try out `tools/rules.py`.
 * Paths are from the working directory.
 */
export function triesOut(script: string, scriptText: string, imported: string): boolean {
  const aboveSource = MAIN_SOURCE_FOLDER.exec(imported)?.[0] ?? imported;
  if (TOOL_FOLDER.test(aboveSource)) return false;
  if (isInFolderWithout(MAIN_SOURCE_FOLDER, imported, script)) return true;
  if (TOOL_NAME.test(posix.basename(imported))) return false;
  if (isInFolderWithout(OTHER_SOURCE_FOLDER, imported, script)) return true;
  if (STATES_EXPECTED_VALUE.test(scriptText)) return true;
  if (TOOL_FOLDER.test(script)) return false;
  return NAMED_AS_USER.test(posix.parse(script).name);
}

/** Whether the path lies in such a folder, and the other path does not lie in the same one. */
function isInFolderWithout(folderPattern: RegExp, path: string, other: string): boolean {
  const [folder] = folderPattern.exec(path) ?? [];
  return folder !== undefined && !other.startsWith(folder);
}
