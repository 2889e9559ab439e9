import type { Edits, Tools } from '../edits.ts';

export const tools: Tools = {
  names: [
    ...['ruff', 'flake8', 'pycodestyle', 'pydocstyle', 'pylint', 'bandit', 'black', 'isort', 'coverage'],
    ...['mypy', 'pyright', 'basedpyright', 'ty', 'pyrefly'],
  ],
  manifests: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
  settings: {
    strictWhenOn: /^(disallow_|warn_|check_untyped|no_implicit)/,
    strictWhenOff: /^(allow_|ignore_(errors|missing_imports))/,
  },
  comments: /((ruff|flake8)\s?:\s*)?noqa|nosec|pragma:?\s*no\s?(cover|branch)|(mypy|pyright):(?!\s*ignore(?!-))/,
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
  doctests: />>> .*?(?=\n\s*\n|\s*("{3}|'{3}|```)|\s*$)/gs,
  demandsIn: (text) =>
    text.match(/^# ?(pyright: ?strict|mypy: ?(strict|disallow|warn|check)[^\r\n]*)/gm)?.map((line) => [line]) ?? [],
};
