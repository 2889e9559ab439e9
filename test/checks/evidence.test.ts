import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BROKEN_SHOP, BUGGY, FIX, put, SOURCE, VERIFY, WORKING_SHOP } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const holdout = `node -e 'import("./${SOURCE}").then((m) => assert.equal(m.discount(4242, 50), 2121))'`;

test.each([
  [FIX, 'verified'],
  [put(SOURCE, BUGGY.replace('price - percent', 'price - 2 * percent')), 'failed'],
])('the holdout tells a fix from a special case, once and unseen, case %#', async (command, verdict) => {
  const run = await guard({
    inputs: { holdout: `echo >> "$OUTSIDE/runs"; ${holdout}` },
    script: runs('env; ps ax', command),
  });
  expect([run.outcome, run.model.saw('discount(4242')]).toEqual([`${verdict}/completed`, false]);
  expect(run.box.sh('wc -l < "$OUTSIDE/runs"')).toBe('1\n');
});

test('a pass on a retry is reported as flaky', async () => {
  const verify = `${VERIFY}; test -e "$OUTSIDE/once" || ! touch "$OUTSIDE/once" || exit 1`;
  const run = await guard({ inputs: { verify, 'verify-retries': 1, 'max-iterations': 1 }, script: runs(FIX) });
  expect([run.outcome, run.warnings]).toEqual(['verified/completed', '`verify` is flaky: it passed only on a retry.']);
});

test.each([
  [{ 'expect-files': 'docs/*.md' }, put('docs/new.md', 'Text'), 'verified'],
  [{ 'expect-files': 'build/out.txt' }, put('build/out.txt', 'Ignored by git'), 'verified'],
  [{ 'expect-files': 'docs/*.md' }, put('docs/new.md', ''), 'failed'],
  [{ 'expect-files': 'docs/old.md' }, 'ls', 'failed'],
  [{ 'expect-files': 'a.md\nb.md' }, put('a.md', 'Text'), 'failed'],
  [{ 'expect-files': 'stamp', verify: 'date > stamp' }, 'ls', 'failed'],
  [{ 'expect-changes': 'some' }, 'touch new', 'verified'],
  [{ 'expect-changes': 'some' }, `touch ${SOURCE}; ${put('build/out', '')}`, 'failed'],
  [{ 'expect-changes': 'none', verify: 'true' }, 'ls', 'already-green'],
  [{ 'expect-changes': 'none', verify: 'true' }, 'touch new', 'failed'],
])('%j after %j is %s', async (inputs, command, verdict) => {
  const files = { ...WORKING_SHOP, 'docs/old.md': 'Old' };
  const run = await guard({ files, inputs: { verify: '', 'max-iterations': 1, ...inputs }, script: runs(command) });
  expect(run.outputs.verdict).toBe(verdict);
});

test('a change after the last try is checked again', async () => {
  const settings = { hooks: { SessionEnd: [{ hooks: [{ type: 'command', command: put(SOURCE, BUGGY) }] }] } };
  const run = await guard({ files: BROKEN_SHOP, inputs: { settings: JSON.stringify(settings) }, script: runs(FIX) });
  expect(run.outcome).toBe('failed/completed');
});
