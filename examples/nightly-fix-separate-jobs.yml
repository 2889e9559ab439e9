# Fixes failing tests at night and opens a pull request. A green night spends nothing, nor does one with that pull request open.
# Claude's job cannot write, its patch is judged again on a fresh runner, and the job that can write runs none of it.
# Turn on "Allow GitHub Actions to create and approve pull requests" in the repository's Actions settings.
name: Nightly fix, in separate jobs

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions: {}

concurrency: nightly-fix

env:
  BRANCH: claude/nightly-fix

jobs:
  look:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      pull-requests: read # to see whether one is open
    outputs:
      open: ${{ steps.list.outputs.open }}
    steps:
      - id: list
        env:
          GH_TOKEN: ${{ github.token }}
        # A fork may have a branch of the same name.
        run: |
          open=$(gh pr list --repo "$GITHUB_REPOSITORY" --head "$BRANCH" --json isCrossRepository --jq 'any(.isCrossRepository | not)')
          echo "open=$open" >> "$GITHUB_OUTPUT"

  fix:
    needs: look
    if: needs.look.outputs.open == 'false'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    outputs:
      changed: ${{ steps.guard.outputs.changed }}
      artifact: ${{ steps.guard.outputs.artifact-name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      # The same install as in `judge`, so that the tests mean the same in both.
      - run: npm ci --ignore-scripts
      - id: guard
        uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Fix the failing tests.
          verify: npm test
          verify-retries: 1
          skip-if-green: true

  judge:
    needs: fix
    if: needs.fix.outputs.changed == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@v7
        with:
          name: ${{ needs.fix.outputs.artifact }}
          path: ${{ runner.temp }}/fix
      - run: git apply "$RUNNER_TEMP/fix/changes.patch"
      # An install script from the patch would run before the snapshot, unseen.
      - run: npm ci --ignore-scripts
      - uses: OWNER/claude-guard@v0
        with:
          check-against: HEAD
          verify: npm test
          verify-retries: 1
          protect: .github

  propose:
    needs: [fix, judge]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: true
      - uses: actions/download-artifact@v7
        with:
          name: ${{ needs.fix.outputs.artifact }}
          path: ${{ runner.temp }}/fix
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        # No pull request was open, so the branch holds at most the work of a closed one.
        run: |
          git apply "$RUNNER_TEMP/fix/changes.patch"
          git add --all
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Fix the failing tests'
          git push --force origin "HEAD:refs/heads/$BRANCH"
          gh pr create --repo "$GITHUB_REPOSITORY" --head "$BRANCH" --base "$GITHUB_REF_NAME" --title 'Fix the failing tests' \
            --body "Written by Claude, and judged on a fresh runner: $GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID"
