# Fixes failing tests at night, and keeps the work in one pull request. A green night and a waiting fix cost nothing.
# Turn on "Allow GitHub Actions to create and approve pull requests" in the repository's Actions settings.
name: Nightly fix

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

concurrency: nightly-fix

jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
      statuses: write # to show the verdict on the commit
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
          verify-retries: 1
          skip-if-green: true
          sandbox: true
          pull-request-branch: claude/nightly-fix
