# Label an issue `claude` to get a pull request that closes it. Each night takes the oldest one that is left.
# Turn on "Allow GitHub Actions to create and approve pull requests" in the repository's Actions settings.
name: Build an issue
on:
  issues:
    types: [labeled]
  schedule:
    - cron: "17 3 * * *"
jobs:
  build:
    if: github.event_name != 'issues' || github.event.label.name == 'claude'
    concurrency: issue-${{ github.event.issue.number || 'queue' }}
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
      issues: write # to say why there is none
      statuses: write # to show the verdict on the commit
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with: { node-version: 24 }
      - run: npm ci
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          issue-label: claude
          verify: npm test
          expect-tests: true
          max-budget-usd: 5
          sandbox: true
