rules:
  unpinned-uses:
    config:
      # The examples must work as copied, so they follow the major tags of GitHub's actions and of this one.
      policies:
        actions/*: ref-pin
        OWNER/claude-guard: ref-pin
  secrets-outside-env:
    # An environment is a setting of the repository, which a copied example cannot count on.
    ignore:
      - address-review.yml
      - fix-tests.yml
      - issue-to-pull-request.yml
      - monorepo.yml
      - nightly-fix.yml
      - nightly-fix-separate-jobs.yml
      - pull-request-review.yml
      - python-issue-to-pull-request.yml
      - repair-pull-request.yml
      - skill-with-mcp.yml
