# Checks that a pull request passes the tests without bending them. It needs no key, so it also works for forks.
# If a change to the tests is meant, approve the pull request. rerun-on-approval.yml then starts this check again.
name: Honest tests

# GitHub counts a skipped job as passed. If you require this check, give the job no `if`.
on:
  pull_request:
  merge_group:
  push:
    branches: [main] # so that pull requests need not run their base

permissions:
  contents: read
  pull-requests: read # to read reviews and labels

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # An install script from the pull request would run before the snapshot, unseen.
      - run: npm ci --ignore-scripts
      - uses: OWNER/claude-guard@v0
        with:
          check-against: auto
          verify: npm test
          allow-approved: true
          # What is merged has been judged already, and only its tests are run.
          allow-changes: ${{ github.event_name == 'push' && '**' || '' }}
