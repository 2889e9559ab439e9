# When the workflow named CI fails on a pull request, Claude repairs it. Only verified work is pushed.
name: Repair a red pull request
on:
  workflow_run: # zizmor: ignore[dangerous-triggers] forks are passed over before anything runs
    workflows: [CI]
    types: [completed]
concurrency: repair-${{ github.event.workflow_run.head_branch }}
jobs:
  repair:
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # to push the repair
      pull-requests: write # to comment
      statuses: write # to show the verdict on the commit
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
          persist-credentials: false
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - run: npm ci --ignore-scripts
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Make the tests pass.
          verify: npm test
          skip-if-green: true
          sandbox: true
          push-to-pull-request: true
