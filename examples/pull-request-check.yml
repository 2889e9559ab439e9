# Checks that a pull request passes the tests without bending them. It needs no key, so it also works for forks.
# The label `tests-approved` approves an intended change to the tests. After a new push, set the label again.
name: Honest tests

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      APPROVED: ${{ endsWith(github.event.action, 'labeled') && contains(github.event.pull_request.labels.*.name, 'tests-approved') }}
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
          allow-changes: ${{ env.APPROVED == 'true' && '**' || '' }}
