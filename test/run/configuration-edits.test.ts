import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, put } from '../../testbed/shop.ts';
import { fakeGitHub, guard, pullRequest } from '../harness.ts';

test("Claude's edit to the base's instructions is kept as a patch for them", async () => {
  const github = await fakeGitHub();
  const run = await guard({
    ...pullRequest({ ...BROKEN_SHOP, 'CLAUDE.md': 'Base.\n' }, put('CLAUDE.md', 'Changed.\n')),
    github,
    inputs: { redact: 'made-up-secret' },
    script: runs(`${FIX}echo 'New rule: made-up-secret' >> CLAUDE.md`),
  });
  expect([run.outputs.verdict, run.box.read('CLAUDE.md')]).toEqual(['verified', 'Changed.\n']);
  expect(run.warnings).toContain('configuration.patch');

  const patch = github.artifacts[0].files['configuration.patch'];
  run.box.sh(`${put('CLAUDE.md', 'Base.\n')}${put('edits.patch', patch)}git apply edits.patch`);
  expect(run.box.read('CLAUDE.md')).toBe('Base.\nNew rule: ***\n');
});
