import { expect, test } from 'vitest';
import { runs } from '../../../testbed/script.ts';
import { BROKEN_SHOP, FIX, VERIFY } from '../../../testbed/shop.ts';
import { boxed } from './inside.ts';

test('the sandbox tells a script that runs from one that is only mentioned', async () => {
  const scripts = { 'ci.sh': `. ./env.sh; echo see notes.sh; ${VERIFY}`, 'env.sh': '\n', 'notes.sh': '\n' };
  const run = await boxed({
    files: { ...BROKEN_SHOP, ...scripts },
    script: runs(`${FIX}echo A=1 | tee -a env.sh notes.sh`),
    inputs: { verify: 'bash ci.sh', 'max-iterations': 1 },
  });
  const sealed = run.report.findings.filter(({ check }) => check === 'seal');
  expect(sealed.map(({ path }) => path)).toEqual(['env.sh']);
});
