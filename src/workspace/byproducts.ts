// Files that any run of the tests leaves, also one that Claude starts.

const TOOL_REPORT =
  /(^|\/)(lcov\.info|coverage[-.\w]*\.(xml|json|lcov|out|txt|html)|(c|cover|cover\w+)\.(out|cov)|[^/]+\.(prof(raw|data)|gc(da|no|ov))|(junit|cobertura|clover)[-.\w]*\.xml|tarpaulin-report\.\w+|(htmlcov|lcov-report)\/.+|coverage\/(.+\.(html|css|png|json)|(.+\/)?(prettify|sorter|block-navigation)\.js))$/;
const CODE =
  /\.([cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|cs|fs|rb|php|swift|exs?|[ch](pp|xx|c|h)?|sql|(ba)?sh)$/;
const MAX_STAMP_BYTES = 2 ** 22;

/** What coverage tools and test runners write when they are asked for a report. */
export function isToolReport(path: string): boolean {
  return TOOL_REPORT.test(path);
}

export function isCode(path: string): boolean {
  return CODE.test(path);
}

/** Times, counters and process ids are what differs from run to run, in a name or in a text. */
export function withoutNumbers(text: string): string {
  return text.replace(/\d+/g, '0');
}

export function sameButForNumbers(one: Buffer | undefined, other: Buffer | undefined): boolean {
  if (!one || !other || Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
  return withoutNumbers(one.toString('latin1')) === withoutNumbers(other.toString('latin1'));
}
