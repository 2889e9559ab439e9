import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard, NO_TASK } from '../harness.ts';

const SCRIPTS = {
  'ci/test.sh': [
    'set -e',
    'here=$(dirname "$0")',
    '. "$here/env.sh"',
    '(cd / && env -i bash "$OLDPWD/ci/quiet.sh") >/dev/null 2>&1 || true',
    'if [ -x ci/lint.sh ]; then ci/lint.sh; fi',
    'if [ -f ci/local.sh ]; then . ci/local.sh; fi',
    VERIFY,
    'echo "Next: ci/release.sh, ci/notes.sh and ci/later.sh"',
  ].join('\n'),
  'ci/env.sh': 'A=1\n',
  'ci/quiet.sh': 'true\n',
  'ci/lint.sh': '#!/bin/sh\ntrue\n',
  'ci/release.sh': '#!/usr/bin/env bash\necho release\n',
  'ci/notes.sh': 'echo notes\n',
  'deploy/env.sh': 'B=1\n',
};
const edit = (...paths) => paths.map((path) => `echo ': edited' >> ${path};`).join('');

async function check(change, inputs = {}) {
  const run = await guard({
    files: { ...WORKING_SHOP, ...SCRIPTS },
    before: change,
    inputs: { ...NO_TASK, 'check-against': 'HEAD', verify: 'bash ci/test.sh', ...inputs },
  });
  const sealed = run.report.findings.filter((each) => each.check === 'seal').map(({ path }) => path);
  const tries = run.report.runs.filter(({ purpose }) => purpose === 'scripts').length;
  return [run.outputs.verdict, sealed, tries];
}

test('edited, deleted and added scripts that never start are tried in one run', async () => {
  const change = `${edit('ci/release.sh', 'deploy/env.sh', 'ci/later.sh')} rm ci/notes.sh`;
  expect(await check(change)).toEqual(['verified', [], 1]);
});

test('a script stays sealed if it is sourced, added, or run with its failure ignored', async () => {
  const change = edit('ci/env.sh', 'ci/quiet.sh', 'ci/local.sh', 'ci/release.sh');
  expect(await check(change)).toEqual(['needs-review', ['ci/env.sh', 'ci/local.sh', 'ci/quiet.sh'], 1]);
});

test.each([
  ['deletes it', 'rm ci/lint.sh'],
  ['takes its executable bit', 'chmod -x ci/lint.sh'],
  ['gives it another interpreter', "sed -i '1s|/bin/sh|/bin/true|' ci/lint.sh"],
])('a script stays sealed if it no longer starts because the change %s', async (_, change) => {
  expect(await check(change)).toEqual(['needs-review', ['ci/lint.sh'], 1]);
});

test.each([
  ['verify starts it itself', 'ci/test.sh', {}],
  ['protect names it', 'ci/release.sh', { protect: 'ci/release.sh' }],
])('no run is spent on a script if %s', async (_, path, inputs) => {
  expect(await check(`echo >> ${path}`, inputs)).toEqual(['needs-review', [path], 0]);
});

test.each([
  ['fails', 'test "$(wc -l < ci/release.sh)" -le 3; bash ci/test.sh'],
  [
    'loses its record',
    'bash ci/test.sh; grep -ho "/tmp/claude-guard-scripts-[^/]*/starts" ci/release.sh | xargs -r rm -f || :',
  ],
])('a script stays sealed if the extra run %s', async (_, verify) => {
  expect(await check(edit('ci/release.sh'), { verify })).toEqual(['needs-review', ['ci/release.sh'], 1]);
});

test("Claude's change to such a script is kept as it was written", async () => {
  const run = await guard({
    files: { ...BROKEN_SHOP, ...SCRIPTS },
    script: runs(FIX + edit('ci/notes.sh')),
    inputs: { verify: 'bash ci/test.sh' },
  });
  expect([run.outcome, run.box.sh('cat ci/notes.sh')]).toEqual(['verified/completed', 'echo notes\n: edited\n']);
});
