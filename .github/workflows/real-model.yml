# One cheap run with a real key, which also tries the install and the upload on a real runner.
name: Real model

on: workflow_dispatch

permissions:
  contents: read

jobs:
  fix:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: real-model
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Write a project with one bug
        run: |
          mkdir sample
          echo 'export const double = (n) => n + 2;' > sample/double.mjs
          cat > sample/double.test.mjs <<'JS'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { double } from './double.mjs';
          test('doubles', () => assert.equal(double(5), 10));
          JS
      - id: guard
        uses: ./
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          working-directory: sample
          prompt: Fix the failing test.
          verify: node --test
          model: haiku
          max-turns: 12
          max-budget-usd: 0.25
          max-minutes: 5
      - run: test "$VERDICT" = verified
        env:
          VERDICT: ${{ steps.guard.outputs.verdict }}
