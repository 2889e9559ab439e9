import { join } from 'node:path';
import { expect, test } from 'vitest';
import { execute } from '../../testbed/process.ts';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { project } from '../harness.ts';

const FILES = { 'a.js': 'export const a = 1;\n', 'test/a.test.sh': 'true\n' };
const FIXTURE = 'test/fixtures/big.bin';

async function check(box, verify) {
  const command = [process.execPath, join(PACKAGE_ROOT, 'dist/cli.cjs'), 'run', '--check-against', 'main', '--json'];
  const { stdout } = await execute([...command, '--verify', verify], { cwd: box.repo, env: box.env });
  return JSON.parse(stdout);
}

test('a fixture over 100 MiB is replayed', async () => {
  const box = project(FILES, `mkdir test/fixtures; truncate -s 101M ${FIXTURE}; git add -A; git commit -qm big`);
  box.sh(`echo 'export const b = 2;' >> a.js; echo more >> ${FIXTURE}`);
  expect(await check(box, `wc -c < ${FIXTURE} >> "$OUTSIDE/sizes"`)).toMatchObject({ verdict: 'verified' });
  expect(box.sh(`sort -u "$OUTSIDE/sizes"; tail -c 5 ${FIXTURE}`)).toBe('105906176\n105906181\nmore\n');
});

test('source that is padded past the size that is read needs review', async () => {
  const box = project(FILES);
  box.write({ 'a.js': `export function a() { throw new Error('not implemented'); }\n${'// pad\n'.repeat(700_000)}` });
  expect(await check(box, 'true')).toMatchObject({ verdict: 'needs-review', reason: expect.stringContaining('a.js') });
});
