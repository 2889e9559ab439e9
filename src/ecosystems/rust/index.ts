import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { languages } from './languages.ts';
import { cargo } from './manifests.ts';
import { cargoTest } from './output-cargo-test.ts';
import { nextest } from './output-nextest.ts';

export const rust: Ecosystem = {
  name: 'Rust',
  code: ['*.rs'],
  tests: { files: ['{tests,*_test,*_tests}.rs'], shards: { tests: /\bnextest\s(.*\s)?--partition[= ]/ } },
  programs: {
    linter: /cargo( \+\S+)? (fmt|clippy)|rustfmt/,
    reader: /rustc|cargo( \+\S+)? (build|check|doc|fetch)/,
    runner: /cargo( \+\S+)? (t|test|nextest|llvm-cov|tarpaulin)/,
  },
  configuration: [
    { files: ['**/.cargo/config{,.toml}'], readBy: /cargo/ },
    { files: ['**/.config/nextest.toml'], readBy: /nextest/ },
  ],
  output: [cargoTest, nextest],
  packages: { manifests: ['Cargo.toml'], credentials: ['.cargo/credentials', '.cargo/credentials.toml'] },
  byproducts: { selfCheckedFolders: ['target'], reports: ['tarpaulin-report.*'] },
  languages,
  hollow,
  tools,
  manifests: [cargo],
};
