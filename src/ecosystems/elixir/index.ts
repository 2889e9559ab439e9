import type { Ecosystem } from '../ecosystem.ts';
import { blocks } from '../manifest.ts';
import { deps } from './installed.ts';
import { exunit } from './output-exunit.ts';

export const elixir: Ecosystem = {
  name: 'Elixir',
  code: ['*.{ex,exs}'],
  tests: {
    files: ['*_test.exs'],
    runnerHook: /\bExUnit\.(start|configure)\(.*\b(exclude|include|autorun|formatters)\b/,
    missingName: /\bUndefinedFunctionError\b/,
    shards: { files: /\bmix test\s(.*\s)?--partitions[= ]/ },
  },
  programs: {
    linter: /mix (format|credo)/,
    reader: /elixirc|mix (compile|dialyzer)/,
    other: /mix deps\.get/,
    interpreter: /elixir|mix run/,
  },
  manifests: [
    {
      files: ['mix.exs'],
      sealed: 'the `test` alias, and the keys that start with `test_`',
      read: blocks(/(?<![\w:.])"?test(_(?!coverage)\w+)?"?:\s*(\[[^\]]{0,2000}\]|[^\n,]*)/g),
      bears: (_, { reach }) => reach.mayRun(/\bmix\b/),
    },
  ],
  output: [exunit],
  installed: [deps],
  packages: { manifests: ['mix.exs'], credentials: ['.hex/hex.config'] },
  byproducts: { cacheFolders: ['_build', '.elixir_ls'], logs: ['erl_crash.dump'] },
  coverage: { files: ['mix.exs'], limit: /\btest_coverage\b/, missed: /Coverage test failed, threshold not met/ },
  tools: {
    names: ['credo', 'dialyzer'],
    files: { 'mix format': /^\.formatter\.exs$/, credo: /^\.credo\.exs$/, dialyzer: /^\.dialyzer_ignore\.exs$/ },
    comments: /credo:disable-for-[\w-]+/,
    unparsed: { hashComments: /\.exs?$/ },
  },
};
