# Fixes each package of a monorepo on its own. A green package spends nothing, and each has its own artifact.
name: Fix the packages

on: workflow_dispatch

permissions:
  contents: read

jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        package: [api, web]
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
          working-directory: packages/${{ matrix.package }}
          prompt: Fix the failing tests of this package.
          verify: npm test
          skip-if-green: true
          # Seals the whole repository but this package's source.
          protect: |
            **
            !src/**
