# A review that must give its answer and may change nothing. The answer is posted as one comment.
name: Review

on: pull_request

permissions: {}

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    # Forks and Dependabot get no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.pull_request.user.login != 'dependabot[bot]'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
      pull-requests: write # for the comment
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
          persist-credentials: false
      - run: git diff HEAD^1 HEAD > "$RUNNER_TEMP/change.diff"
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: Review the change in ${{ runner.temp }}/change.diff. Report bugs, not matters of taste.
          json-schema: |
            {
              "type": "object",
              "required": ["summary", "problems"],
              "properties": {
                "summary": { "type": "string" },
                "problems": { "type": "array", "items": { "type": "string" } }
              }
            }
          expect-changes: none
          allowed-tools: Read, Glob, Grep
          # A tool that is not on offer cannot be denied, and a denial would void the answer.
          claude-args: --tools Read,Glob,Grep
          comment: always
