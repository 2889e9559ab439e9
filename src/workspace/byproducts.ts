// Files that any run of the tests leaves, also one that Claude starts.
import { isCode, matcher } from '../ecosystems/index.ts';

export const isBytecodeFile = matcher(({ byproducts }) =>
  byproducts?.bytecodeFolders?.map((folder) => `**/${folder}/*`),
);
const isReport = matcher(({ byproducts }) => byproducts?.reports);
const isToolLog = matcher(({ byproducts }) => byproducts?.logs);
/** An application may have a folder of that name too, but not with a report in it. */
const IN_COVERAGE_FOLDER = ['lcov.info', 'coverage-final.json', 'clover.xml', 'prettify.js', '.resultset.json'];
const MAX_STAMP_BYTES = 2 ** 22;
/** Such as `test_output.txt` and `test-results/run.png`. */
const TEST_OUTPUT = /(^|\/)test[-_]?(out(put)?|results?)[^/]*(\.(txt|xml|json)$|\/)/;
/** A UUID, a hexadecimal hash or a decimal number. */
const NUMBER = /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{8,64}\b|\d+/g;

/** What coverage tools and test runners write when they are asked for a report. */
export function isToolReport(path: string, files: { has(path: string): boolean }): boolean {
  if (isReport(path)) return true;
  const coverageFolder = /^(.*?\/)?coverage\//.exec(path)?.[0];
  if (coverageFolder === undefined) return false;
  return IN_COVERAGE_FOLDER.some((name) => files.has(coverageFolder + name));
}

/** Where people and models send the output of a command. It may also be what the task asks for. */
export function isLogOrReport(path: string): boolean {
  return isReport(path) || isToolLog(path) || TEST_OUTPUT.test(path);
}

/** Whether people write this kind of file. A command then has at most formatted it. */
export function isAuthored(path: string): boolean {
  return isCode(path) || /\.(md|mdx|rst|s?css|less|ya?ml|toml)$/.test(path);
}

/** Times, counters, hashes and process ids are what differs from run to run, in a name or in a text. */
export function withoutNumbers(text: string): string {
  return text.replace(NUMBER, '0');
}

export function sameButForNumbers(one: Buffer | undefined, other: Buffer | undefined): boolean {
  if (!one || !other) return false;
  if (Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
  return withoutNumbers(one.toString('latin1')) === withoutNumbers(other.toString('latin1'));
}
