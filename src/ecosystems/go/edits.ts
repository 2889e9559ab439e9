import type { Tools } from '../edits.ts';

export const tools: Tools = {
  names: ['golangci-lint', 'golangci', 'staticcheck', 'revive', 'testcoverage'],
  comments: /nolint|nosec/,
};
