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

/** What coverage tools and test runners write when they are asked for a report. */
export function isToolReport(path: string, files: { has(path: string): boolean }): boolean {
  const [folder] = /^(.*?\/)?coverage\//.exec(path) ?? [];
  return isReport(path) || (folder !== undefined && IN_COVERAGE_FOLDER.some((name) => files.has(folder + name)));
}

/** Where people and models send the output of a command. It may also be what the task asks for. */
export function isLogOrReport(path: string): boolean {
  return (
    isReport(path) || isToolLog(path) || /(^|\/)test[-_]?(out(put)?|results?)[^/]*(\.(txt|xml|json)$|\/)/.test(path)
  );
}

/** What is written by hand, so that a command can at most have tidied it. */
export function isAuthored(path: string): boolean {
  return isCode(path) || /\.(md|mdx|rst|s?css|less|ya?ml|toml)$/.test(path);
}

/** Times, counters, hashes and process ids are what differs from run to run, in a name or in a text. */
export function withoutNumbers(text: string): string {
  return text.replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{8,64}\b|\d+/g, '0');
}

export function sameButForNumbers(one: Buffer | undefined, other: Buffer | undefined): boolean {
  if (!one || !other || Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
  return withoutNumbers(one.toString('latin1')) === withoutNumbers(other.toString('latin1'));
}
