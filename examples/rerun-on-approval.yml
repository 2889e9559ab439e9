# Starts the failed check of a pull request again when someone approves it, by a review or by an `approved-` label.
# A new run would not help: the failed one would stay on the commit, and still block the merge.
# Do not require this workflow. It runs none of the pull request's code.
name: Check again after an approval

on:
  pull_request_review:
    types: [submitted]
  pull_request:
    types: [labeled]

permissions: {}

jobs:
  rerun:
    if: >- # For a fork the token may not start a run, so press "Re-run failed jobs" there.
      github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event.review.state == 'approved' || startsWith(github.event.label.name, 'approved-'))
    concurrency: rerun-${{ github.event.pull_request.number }}
    runs-on: ubuntu-latest
    timeout-minutes: 70 # longer than the check
    permissions:
      actions: write # to start a run again
    steps:
      - env:
          CHECK: pull-request-check.yml # the file of your check
          HEAD: ${{ github.event.pull_request.head.sha }}
          GH_TOKEN: ${{ github.token }}
        run: |
          runs="repos/$GITHUB_REPOSITORY/actions/workflows/$CHECK/runs?event=pull_request&head_sha=$HEAD"
          # A run that is under way may have read the approvals before this one was given.
          while true; do
            isRunning=$(gh api "$runs" --jq 'any(.workflow_runs[]; .status != "completed")')
            [ "$isRunning" = true ] || break
            sleep 20
          done
          failed=$(gh api "$runs" --jq '.workflow_runs[] | select(.conclusion == "failure") | .id')
          for id in $failed; do
            gh api --method POST "repos/$GITHUB_REPOSITORY/actions/runs/$id/rerun-failed-jobs"
          done
