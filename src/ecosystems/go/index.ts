import type { Ecosystem } from '../ecosystem.ts';
import { tools } from './edits.ts';
import { hollow } from './hollow.ts';
import { vendor } from './installed.ts';
import { languages } from './languages.ts';
import { goTest } from './output-go-test.ts';
import { gotestsum } from './output-gotestsum.ts';

export const go: Ecosystem = {
  name: 'Go',
  code: ['*.go'],
  tests: {
    files: ['*_test.go'],
    reported: ({ name, hasFailed }) => (name === 'TestMain' && hasFailed ? 'file' : undefined),
    runnerHook: /^\s*func TestMain\(/,
  },
  programs: {
    linter: /gofmt|goimports|golangci-lint|staticcheck|go (vet|fmt)/,
    reader: /go (build|install|list|mod|env|version)/,
    runner: /go test|gotestsum/,
    interpreter: /go run/,
    filesOf: (folder) => [`${folder}/main.go`],
  },
  output: [goTest, gotestsum],
  packages: { lockfiles: ['go.{mod,sum,work.sum}'] },
  byproducts: { reports: ['{c,cover*}.{out,cov}'], compiledCopies: ['*.test'] },
  languages,
  hollow,
  tools,
  installed: [vendor],
};
