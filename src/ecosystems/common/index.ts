import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { prove } from './output-prove.ts';
import { tap } from './output-tap.ts';

export const common: Ecosystem = {
  name: 'All',
  code: ['*.{sh,bash,sql}'],
  tests: {
    folders: ['test', 'tests', 'Tests', '__tests__', 'spec', 'testdata'],
    files: ['*.{test,spec}.*', '*.snap', '*.bats', '{test_*,*_test}.{sh,bash}'],
    snapshots: ['*.snap'],
    stopsAtFailure: /\s--?(bail|fail-?fast)(=(?!(0|false)\b)|\s|$)/,
    shards: { files: /\s--shard[= ]/ },
  },
  programs: {
    linter: /shellcheck|shfmt|yamllint|markdownlint\S*|codespell|actionlint|hadolint/,
    reader: /git|(ba|z|da)?sh -n|chmod/,
    fileRunner: /bats|prove/,
    other:
      /[:}]|\[\[?|for|fi|done|esac|test|true|false|exit|return|set|unset|shift|wait|cd|pushd|popd|echo|printf|sleep|date|pwd|dirname|basename|cat|cp|mv|rm|mkdir|touch|ls|diff|cmp|grep|sed|head|tail|tee|sort|wc/,
    launcher: /[!{]|if|then|elif|else|do|while|until|env|export|local|exec|time|timeout|nice|sudo|command|xvfb-run/,
    shell: /(ba|z|da)?sh|source|\./,
    interpreter: /perl|pwsh/,
  },
  output: [tap, prove],
  packages: { lockfiles: ['*.{lock,lockfile}'] },
  byproducts: {
    cacheFolders: ['**/.claude/worktrees'],
    cacheFiles: ['.DS_Store', '**/.claude/{scheduled_tasks.*,*.local.md}'],
    reports: [
      '/coverage.{txt,html,json}',
      'lcov.info',
      'coverage{,.*}.{xml,lcov,out}',
      '{junit,cobertura,clover}{,[-.]*}.xml',
      '**/lcov-report/**',
    ],
    logs: ['*.log', 'nohup.out'],
  },
  tools,
  tasks: [
    { files: ['justfile', 'Justfile', '.justfile'], runBy: /just/ },
    { files: ['Taskfile.yml', 'Taskfile.yaml'], runBy: /task/ },
  ],
};
