import type { Edits, Tools } from '../edits.ts';

/** `noqa`, `nosec`, `pragma: no cover`, or a setting for one file, such as `mypy: ignore-errors`. */
const SUPPRESSION_COMMENT =
  /((ruff|flake8)\s?:\s*)?noqa|nosec|pragma:?\s*no\s?(cover|branch)|(mypy|pyright):(?!\s*ignore(?!-))/;
/** From `>>> ` to the next blank line, or to the end of the docstring, the code block or the text. */
const DOCTESTS = />>> .*?(?=\n\s*\n|\s*("{3}|'{3}|```)|\s*$)/gs;
/** Comments that make a type checker stricter for one file, such as `# pyright: strict`. */
const STRICTNESS_COMMENTS = /^# ?(pyright: ?strict|mypy: ?(strict|disallow|warn|check)[^\r\n]*)/gm;

export const tools: Tools = {
  names: [
    'ruff',
    'flake8',
    'pycodestyle',
    'pydocstyle',
    'pylint',
    'bandit',
    'black',
    'isort',
    'coverage',
    'mypy',
    'pyright',
    'basedpyright',
    'ty',
    'pyrefly',
  ],
  manifests: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
  settings: {
    strictWhenOn: /^(disallow_|warn_|check_untyped|no_implicit)/,
    strictWhenOff: /^(allow_|ignore_(errors|missing_imports))/,
  },
  comments: SUPPRESSION_COMMENT,
};

export const pythonEdits: Edits = {
  sameQuotes: 'always',
  spelling({ type, text }) {
    if (type === 'string_start' || type === 'string_end') return text.replaceAll("'", '"');
    return type === 'line_continuation' ? '' : undefined;
  },
  importsRunCode: true,
  hasDocstrings: true,
  inlineTests: />>> /,
  doctests: DOCTESTS,
  demandsIn(text) {
    const comments = text.match(STRICTNESS_COMMENTS) ?? [];
    return comments.map((comment) => [comment]);
  },
};
