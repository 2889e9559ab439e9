export const FILES = {
  report: 'report.json',
  summary: 'summary.md',
  log: 'claude-run.jsonl',
  patch: 'changes.patch',
  configurationPatch: 'configuration.patch',
  scratch: 'work',
} as const;

export const COMMAND_LOGS = {
  before: 'verify-before.log',
  after: 'verify-after.log',
  replay: 'verify-replay.log',
  newTests: 'verify-new-tests.log',
  commit: 'verify-commit.log',
  scripts: 'verify-scripts.log',
  holdout: 'holdout.log',
} as const;
