import { posix } from 'node:path';

/** Files that are wholly the configuration of one tool, or its list of what to pass over. */
const FILES: [tool: string, name: RegExp][] = [
  ['tsc', /^[jt]sconfig([.-].*)?\.json$/],
  ['ESLint', /^(\.eslintrc(\.\w+)?|eslint\.config\.[cm]?[jt]s|\.eslintignore|eslint-suppressions\.json)$/],
  ['Biome', /^\.?biome\.jsonc?$/],
  ['oxlint', /^\.oxlintrc\.jsonc?$/],
  ['Prettier', /^(\.prettierrc(\.\w+)?|prettier\.config\.[cm]?[jt]s|\.prettierignore)$/],
  ['Stylelint', /^(\.stylelintrc(\.\w+)?|stylelint\.config\.[cm]?js|\.stylelintignore)$/],
  ['EditorConfig', /^\.editorconfig$/],
  ['ruff', /^\.?ruff\.toml$/],
  ['flake8', /^\.(flake8|pycodestyle)$/],
  ['pylint', /^\.?pylintrc(\.toml)?$/],
  ['mypy', /^\.?mypy\.ini$/],
  ['pyright', /^pyrightconfig\.json$/],
  ['isort', /^\.isort\.cfg$/],
  ['coverage.py', /^\.coveragerc(\.toml)?$/],
  ['nyc', /^(\.nycrc(\.\w+)?|nyc\.config\.[cm]?js)$/],
  ['c8', /^\.c8rc(\.json)?$/],
  ['pre-commit', /^\.pre-commit-config\.ya?ml$/],
  ['golangci-lint', /^\.golangci\.(ya?ml|toml|json)$/],
  ['staticcheck', /^staticcheck\.conf$/],
  ['clippy', /^\.?clippy\.toml$/],
  ['rustfmt', /^\.?rustfmt\.toml$/],
  ['tarpaulin', /^\.?tarpaulin\.toml$/],
  ['RuboCop', /^\.(rubocop([_-]\w+)?\.ya?ml|rubocop|standard(_todo)?\.yml)$/],
  ['SimpleCov', /^\.simplecov$/],
  ['PHPStan', /^phpstan([.-]\w+)?\.neon(\.dist)?$/],
  ['PHP_CodeSniffer', /^\.?phpcs\.xml(\.dist)?$/],
  ['Checkstyle', /^checkstyle(-suppressions)?\.xml$/],
  ['detekt', /^detekt(-\w+)?\.(ya?ml|xml)$/],
  // Biome, ruff and Prettier pass over what these list.
  ['ignore list', /^\.(git)?ignore$/],
];

/** In a manifest that others share, the keys or sections of each tool. */
const PYTHON_SECTIONS = /^(flake8|pycodestyle|pydocstyle|mypy|pylint|(?:tool:)?isort|coverage)(?:$|[-.:])/;
const PARTS: Record<string, RegExp> = {
  'package.json': /^(eslint(?=Config$|Ignore$)|(?:prettier|stylelint|xo|standard|nyc|c8)$)/,
  'pyproject.toml': /^tool\.(ruff|black|isort|flake8|pylint|mypy|(?:based)?pyright|ty|pyrefly|coverage)(?:$|\.)/,
  'Cargo.toml': /^(?:workspace\.)?(lints)(?:$|\.)/,
  'setup.cfg': PYTHON_SECTIONS,
  'tox.ini': PYTHON_SECTIONS,
};

export function toolOf(path: string): string | undefined {
  const name = posix.basename(path);
  return FILES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Matches the keys of a shared manifest that belong to a tool, and captures the tool. */
export function partsOf(path: string): RegExp | undefined {
  const name = posix.basename(path);
  return Object.hasOwn(PARTS, name) ? PARTS[name] : undefined;
}

export const isIgnoreList = (path: string): boolean => /(^|\/)\.\w*ignore$/.test(path);
