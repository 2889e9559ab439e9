import { posix } from 'node:path';
import { quote } from '../text/text.ts';

/** A longer line would be cut in the summary. */
const MAX_LINE_LENGTH = 1000;
/** A value such as `test/a.js`, which YAML reads as text without quotes. */
const PLAIN_YAML = /^[a-z][\w./-]*$/i;
/** The `./` or `../../` at the start of a path. */
const LEADING_DOTS = /^(\.\.?\/)+/;

/** Advice with one line of YAML that allows all these paths, and keeps the patterns that are allowed already. */
export function howToAllow(paths: string[], exempt: string[]): string {
  let patterns = [...new Set(paths)];
  while (patterns.join().length > MAX_LINE_LENGTH) patterns = widened(patterns);
  const line = `allow-changes: ${toYaml([...exempt, ...patterns].join('\n'))}`;
  if (exempt.length > 0) return `put this line in the place of \`allow-changes\`: ${quote(line)}`;
  return `add this line to the step's \`with\`: ${quote(line)}`;
}

function toYaml(value: string): string {
  if (PLAIN_YAML.test(value)) return value;
  // A backtick would end the code span in the summary.
  return JSON.stringify(value).replaceAll('`', '\\x60');
}

/** Replaces each of the deepest paths by its folder. */
function widened(patterns: string[]): string[] {
  const deepest = patterns.reduce((most, path) => Math.max(most, depthOf(path)), 1);
  if (deepest === 1) return ['**'];
  // A pattern without a slash would match that name in every folder.
  const start = deepest === 2 ? './' : '';
  const wider = patterns.map((path) => (depthOf(path) === deepest ? start + posix.dirname(path) : path));
  return [...new Set(wider)];
}

function depthOf(path: string): number {
  return path.replace(LEADING_DOTS, '').split('/').length;
}
