# One step that fixes failing tests. The fix is `changes.patch` in the run's artifact.
name: Fix the tests

on: workflow_dispatch

permissions:
  contents: read

jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Fix the failing tests.
          verify: npm test
