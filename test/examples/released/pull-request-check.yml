# Checks that a pull request passes the tests without bending them. It needs no key, so it also works for forks.
# To approve an intended change to the tests, add the label that the failed run names. The label holds the id of the
# commit that you saw, so it approves that commit and no later one.
name: Honest tests

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
  push:
    branches: [main] # so that pull requests need not run their base

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      APPROVAL: approved-${{ github.event.pull_request.head.sha }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # An install script from the pull request would run before the snapshot, unseen.
      - run: npm ci --ignore-scripts
      - id: guard
        uses: OWNER/claude-guard@v0
        with:
          check-against: auto
          verify: npm test
          # What is merged has been judged already, and only its tests are run.
          allow-changes: ${{ (github.event_name == 'push' || contains(github.event.pull_request.labels.*.name, env.APPROVAL)) && '**' || '' }}
      - if: failure() && steps.guard.outputs.verdict == 'needs-review'
        run: echo "::notice::If this change is meant, add the label $APPROVAL"
