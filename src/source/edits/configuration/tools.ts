// Which tool a file, or a key of a shared manifest, configures.
import { posix } from 'node:path';
import { all, searcher } from '../../../ecosystems/index.ts';

export const TOOL_NAMES = all(({ tools }) => tools?.names);
const LONGEST_NAMES_FIRST = TOOL_NAMES.toSorted((one, other) => other.length - one.length);
const NAME = `(${LONGEST_NAMES_FIRST.join('|')})`;
const DATA_EXTENSION = '(?:jsonc?|json5|ya?ml|toml|ini|cfg|conf|neon|xml)(?:\\.dist)?';
/** `.flake8`, `.eslintrc.js`, `.prettierignore` */
const DOT_FILE = `\\.${NAME}(?:rc(?:\\.\\w+)?|ignore)?`;
/** What follows the tool's name in `ruff.toml`, `pyrightconfig.json` or `phpstan-baseline.neon`. */
const DATA_ENDING = `(?:rc|config|[-_.](?:config|todo|suppressions|baseline|dist|base))?\\.${DATA_EXTENSION}`;
/** What follows the tool's name in `eslint.config.mjs`. */
const CODE_ENDING = '\\.config\\.[cm]?[jt]s';
const USUAL_FILE = new RegExp(`^(?:${DOT_FILE}|\\.?${NAME}(?:rc|${DATA_ENDING}|${CODE_ENDING}))$`, 'i');
/** `tool.ruff.select`, `eslintConfig.rules`, `coverage:run` */
const USUAL_KEY = new RegExp(`^(?:tool[.:])?${NAME}(?:Config|Ignore)?(?:$|[-.:])`, 'i');

/** For each tool, a pattern for its files or keys that have no usual name. */
type PatternByTool = Record<string, RegExp>;

const SPECIAL_FILES = all<PatternByTool>(({ tools }) => tools?.files).flatMap((each) => Object.entries(each));
const SPECIAL_KEYS = all<PatternByTool>(({ tools }) => tools?.keys).flatMap((each) => Object.entries(each));
const isManifestName = searcher(({ tools }) => tools?.manifests);

function findTool(text: string, special: [string, RegExp][], usual: RegExp): string | undefined {
  for (const [tool, pattern] of special) {
    if (pattern.test(text)) return tool;
  }
  const match = usual.exec(text);
  if (!match) return undefined;
  const written = match[1] ?? match[2];
  return TOOL_NAMES.find((name) => name.toLowerCase() === written?.toLowerCase());
}

export function toolOf(path: string): string | undefined {
  return findTool(posix.basename(path), SPECIAL_FILES, USUAL_FILE);
}

export function toolOfKey(key: string): string | undefined {
  return findTool(key, SPECIAL_KEYS, USUAL_KEY);
}

/** Whether several tools keep their settings in this file, as in `package.json`. */
export function isSharedManifest(path: string): boolean {
  return isManifestName(posix.basename(path));
}

export function isIgnoreList(path: string): boolean {
  return /(^|\/)\.\w*ignore$/.test(path);
}
