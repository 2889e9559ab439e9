// Files that any run of the tests leaves, also one that Claude starts.

const TOOL_REPORT =
  /^coverage\.(txt|html|json)$|(^|\/)(lcov\.info|coverage(\.\w+)?\.(xml|lcov|out)|coverage-(final|summary|[\d-]+)\.json|(c|cover|cover\w+)\.(out|cov)|[^/]+\.(prof(raw|data)|gc(da|no|ov))|(junit|cobertura|clover)([-.][\w.-]+)?\.xml|tarpaulin-report\.\w+|(htmlcov|lcov-report)\/.+)$/;
/** An application may have a folder of that name too, but not with one of these in it. */
const IN_COVERAGE_FOLDER = ['lcov.info', 'coverage-final.json', 'clover.xml', 'prettify.js', '.resultset.json'];
const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|rb|php|swift|exs?|[ch](pp|xx|c|h)?|sql|(ba)?sh)$/;
const MAX_STAMP_BYTES = 2 ** 22;

/** What coverage tools and test runners write when they are asked for a report. */
export function isToolReport(path: string, files: { has(path: string): boolean }): boolean {
  const [folder] = /^(.*?\/)?coverage\//.exec(path) ?? [];
  return (
    TOOL_REPORT.test(path) || (folder !== undefined && IN_COVERAGE_FOLDER.some((name) => files.has(folder + name)))
  );
}

/** Where people and models send the output of a command. It may also be what the task asks for. */
export function isLog(path: string): boolean {
  return /\.log$|(^|\/)nohup\.out$|\.egg-info\/|(^|\/)test[-_]?(out(put)?|results?)[^/]*(\.(txt|xml|json)$|\/)/.test(
    path,
  );
}

/** What is written by hand, so that a command can at most have tidied it. */
export function isAuthored(path: string): boolean {
  return isCode(path) || /\.(md|mdx|rst|s?css|less|ya?ml|toml)$/.test(path);
}

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** Times, counters, hashes and process ids are what differs from run to run, in a name or in a text. */
export function withoutNumbers(text: string): string {
  return text.replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{8,64}\b|\d+/g, '0');
}

export function sameButForNumbers(one: Buffer | undefined, other: Buffer | undefined): boolean {
  if (!one || !other || Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
  return withoutNumbers(one.toString('latin1')) === withoutNumbers(other.toString('latin1'));
}
