# When the workflow named CI fails on a pull request, Claude repairs it. Verified work is pushed, and work that needs review is offered.
name: Repair a red pull request
on: # zizmor: ignore[dangerous-triggers] forks are passed over before anything runs
  workflow_run: { workflows: [CI], types: [completed] }
jobs:
  repair:
    if: >-
      github.event.workflow_run.conclusion == 'failure' && github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 60
    concurrency: repair-${{ github.event.workflow_run.head_branch }}
    permissions: { actions: read, contents: write, pull-requests: write, statuses: write } # read CI's log, push, comment, set a status
    steps:
      - id: merge # CI tested the merge with the base. The event can also list a pull request in a fork, whose number is wrong here.
        if: github.event.workflow_run.pull_requests[0].base.repo.id == github.event.repository.id
        continue-on-error: true
        uses: actions/checkout@v6
        with:
          ref: refs/pull/${{ github.event.workflow_run.pull_requests[0].number }}/merge
          persist-credentials: false
      - if: steps.merge.outcome != 'success' # There is no merge, as after a conflict. The action then merges by itself.
        uses: actions/checkout@v6
        with: { ref: "${{ github.event.workflow_run.head_sha }}", persist-credentials: false }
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
