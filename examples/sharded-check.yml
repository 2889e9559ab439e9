# The pull-request check for a slow suite, in three shards. Each runs its part once, and replays only changed test files.
# Set `CHECK` in rerun-on-approval.yml to this file, and an approval starts the failed shards again.
name: Honest tests, in shards

# GitHub counts a skipped job as passed. If you require this check, give the job no `if`.
on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: read # to read reviews and labels

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - uses: OWNER/claude-guard@v0
        with:
          check-against: auto
          verify: node --test --test-shard=${{ matrix.shard }}/3
          verify-files: node --test "$@"
          allow-approved: true
          allow-changes: ${{ github.event_name == 'push' && '**' || '' }}
