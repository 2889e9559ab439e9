import { asObject, tryParse } from '../../text/json.ts';
import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { reported } from './file-case.ts';
import { hollow } from './hollow.ts';
import { nodeModules, plugAndPlay } from './installed.ts';
import { languages } from './languages.ts';
import { manifests } from './manifests.ts';
import { bun } from './output-bun.ts';
import { deno } from './output-deno.ts';
import { jest } from './output-jest.ts';
import { mocha } from './output-mocha.ts';
import { nodeSpec, nodeTap } from './output-node.ts';
import { npm } from './output-npm.ts';
import { nx } from './output-nx.ts';
import { playwright } from './output-playwright.ts';
import { pnpm } from './output-pnpm.ts';
import { turbo } from './output-turbo.ts';
import { vitest } from './output-vitest.ts';
import { sandbox } from './sandbox.ts';
import { tasks } from './tasks.ts';

const SCRIPT = '{js,cjs,mjs,jsx,ts,cts,mts,tsx}';

export const javascript: Ecosystem = {
  name: 'JavaScript',
  code: [`*.${SCRIPT}`, '*.{vue,svelte}'],
  tests: {
    folders: ['__mocks__', '__fixtures__'],
    files: [`{test,test-*,*-test,*_test}.${SCRIPT}`],
    setupIn(path, text) {
      if (!path.endsWith('package.json')) return undefined;
      // Only the keys of test runners are read. Elsewhere in the file, `require` names the package's entry point.
      const manifest = asObject(tryParse(text));
      return JSON.stringify([manifest.jest, manifest.mocha, manifest.ava]);
    },
    reported,
    missingName: /is not (a function|a constructor|defined)\b/,
    stopsAtFailure: /\b_?mocha\s(.*\s)?-b(\s|$)|\s--continue[= ]dependencies-successful/,
    shards: { files: /\s--test-shard[= ]/, tests: /\bplaywright\s(.*\s)?--shard[= ]/ },
  },
  programs: {
    linter: /eslint|biome|prettier|standard|xo|oxlint|stylelint|deno (lint|fmt)/,
    reader: /(vue-)?tsc|esbuild|rollup|rolldown|tsup|babel|swc|(vite|bun) build|node (-c|--check)|deno check/,
    fileRunner: /_?mocha|ava|tap|tape|(node|tsx)( \S+)* --test|(bun|deno) test/,
    runner: /jest|vitest|uvu|jasmine|karma|playwright|tstyche|tsd/,
    other: /rimraf|husky/,
    launcher: /(np|pnp|bun)x|(npm|pnpm|yarn) exec|cross-env|c8|nyc/,
    interpreter: /node|tsx|ts-node|zx|deno( run)?/,
  },
  configuration: [
    { files: ['vitest.{,*.}config.*', 'vitest{.,-}{workspace,projects}.*'], readBy: /vitest/ },
    { files: ['jest.{,*.}config.*', 'jest{.,-}{preset,projects}.*'], readBy: /jest/ },
    { files: ['ava.{,*.}config.*'], readBy: /\bava\b/ },
    { files: ['playwright.{,*.}config.*'], readBy: /playwright/ },
    { files: ['.mocharc{,.*}'], readBy: /mocha/ },
    { files: ['karma.conf.*'], readBy: /karma/ },
    { files: ['.taprc'], readBy: /\btap\b/ },
    { files: ['{vitest,jest}{.,-}setup.*', '{setupTests,setup-tests,setup-jest,test-setup,test.setup}.*'] },
    { files: ['.npmrc', '.yarnrc{,.yml}'] },
  ],
  output: [nodeTap, nodeSpec, vitest, jest, mocha, bun, deno, playwright, npm, pnpm, turbo, nx],
  packages: {
    manifests: ['package.json'],
    lockfiles: ['package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'bun.lockb'],
    dependencyLists: ['pnpm-workspace.yaml', 'deno.json{,c}'],
    folders: ['node_modules'],
    entryPointsIn(text) {
      const { main, module, browser, bin, exports, scripts } = asObject(tryParse(text));
      return JSON.stringify([main, module, browser, bin, exports, asObject(scripts).start]);
    },
    credentials: ['.npmrc', '.yarnrc.yml'],
  },
  byproducts: {
    cacheFolders: [
      '.{nyc_output,turbo,parcel-cache,pnpm-store}',
      '_cacache',
      '**/.bun/install/cache',
      '**/.husky/_',
      '**/node_modules/.{vite*,astro}',
    ],
    // A tool such as ncc keeps V8's compiled code beside its own source, and writes it again at each exit.
    cacheFiles: ['.eslintcache', '**/node_modules/**/*.{js,cjs}.cache'],
    buildFolders: ['**/node_modules/.{cache,tmp}'],
    buildRecords: ['*.tsbuildinfo'],
    reports: ['coverage-{final,summary,+([0-9-])}.json'],
    compiledCopies: ['*.{js,cjs,mjs}'],
  },
  coverage: {
    files: ['package.json', '{vite,vitest,jest}.config.*', '.{nyc,c8}rc*'],
    limit: /thresholds?\b|check-?coverage|--100\b/i,
    missed: /not meet .{0,40}threshold|threshold .{0,60}not met/i,
  },
  languages,
  hollow,
  tools,
  sandbox,
  manifests,
  tasks,
  installed: [nodeModules, plugAndPlay],
};
