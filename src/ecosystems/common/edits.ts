import type { Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['EditorConfig', 'pre-commit', 'markdownlint', 'yamllint', 'shellcheck'],
  // Many linters and formatters skip the files that git ignores.
  files: { 'ignore list': /^\.(git)?ignore$/ },
  comments: /shellcheck disable|yamllint disable(-line|-file)?/,
  unparsed: { hashComments: /\.(ya?ml|toml|graphql|sh|bash)$/ },
};
