# For a Python project: label an issue `claude` to get a pull request that closes it.
# Turn on "Allow GitHub Actions to create and approve pull requests" in the repository's Actions settings.
name: Build an issue in Python
on:
  issues:
    types: [labeled]
jobs:
  build:
    if: github.event.label.name == 'claude'
    concurrency: issue-${{ github.event.issue.number }}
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
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -r requirements.txt pytest
      - uses: OWNER/claude-guard@v0
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          issue-label: claude
          verify: python -m pytest --junitxml=reports/junit.xml
          # With this report, the tests are compared by name. Put `reports/` and `__pycache__/` in .gitignore.
          junit: reports/junit.xml
          expect-tests: true
          max-budget-usd: 5
          sandbox: true
