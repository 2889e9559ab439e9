# Submit a review of a pull request. Claude adds one commit, and answers in each thread.
name: Address a review
on:
  pull_request_review:
    types: [submitted]
jobs:
  address:
    if: >- # Forks, strangers, bots and approvals are passed over. The action then checks that the reviewer may write.
      github.event.pull_request.head.repo.full_name == github.repository &&
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.review.author_association) &&
      github.event.review.user.type != 'Bot' &&
      github.event.review.state != 'approved'
    concurrency: review-${{ github.event.pull_request.number }} # On the job, so that a review which is passed over displaces none that waits.
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # to push the commit
      pull-requests: write # to reply and to comment
      statuses: write # to show the verdict on the commit
    steps:
      - uses: actions/checkout@v6
        with: # The present head, since a review that waited must build on what the one before it pushed.
          ref: refs/pull/${{ github.event.pull_request.number }}/head
          persist-credentials: false
      - uses: actions/setup-node@v6
        with: { node-version: 24, package-manager-cache: false }
      - run: npm ci --ignore-scripts
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          address-reviews: true
          verify: npm test
          max-budget-usd: 5
          sandbox: true
