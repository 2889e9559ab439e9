import { join } from 'node:path';
import { expect, test } from 'vitest';
import { execute } from '../../testbed/process.ts';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { runs } from '../../testbed/script.ts';
import { FIX, VERIFY } from '../../testbed/shop.ts';
import { commandsIn, guard, project } from '../harness.ts';

const NOISE = String.raw`printf '\033[2Jhello\r::endgroup::\nx ##[error]y\ncart.go:3:4: undefined\n'`;

test('each run of verify has a group of its own, and holdout has none', async () => {
  const inputs = { verify: `${NOISE}; ${VERIFY}`, holdout: 'echo HIDDEN | rev' };
  const { stdout, outcome } = await guard({ inputs, script: runs(FIX) });
  expect(outcome).toBe('verified/completed');
  expect(commandsIn(stdout).filter(({ name }) => /group|error/.test(name))).toEqual([
    { name: 'group', text: 'Output of verify, before the work' },
    { name: 'endgroup', text: '' },
    { name: 'group', text: 'Output of verify' },
    { name: 'endgroup', text: '' },
  ]);
  expect(stdout).toContain('verify\n | hello\n | : :endgroup::\n | x ## [error]y\n | cart.go :3:4: undefined\n');
  expect(stdout).not.toContain('NEDDIH');
});

test('the command shows the output on standard error, and --json stays clean', async () => {
  const box = project();
  box.sh(`${FIX}\ngit commit -qam fix`);
  const flags = ['--check-against', 'HEAD~1', '--verify', `${NOISE}; ${VERIFY}`, '--json'];
  const command = [process.execPath, join(PACKAGE_ROOT, 'dist/cli.cjs'), 'run', ...flags];
  const { stdout, stderr } = await execute(command, { cwd: box.repo, env: box.env });
  expect(JSON.parse(stdout).verdict).toBe('verified');
  expect(stderr).toContain('Running verify\n | hello\n | : :endgroup::\n');
  expect(stderr).not.toContain('\x1b');
});
