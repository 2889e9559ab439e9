// Switches each safeguard off in a copy of the project, and fails if no test notices. `-- REGEX` picks mutants.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { MUTANTS } from './mutants/index.ts';

const copy = mkdtempSync(join(tmpdir(), 'claude-guard-mutant-'));
for (const path of ['src', 'scripts', 'test', 'testbed', 'package.json', 'action.yml', 'vitest.config.js'])
  cpSync(path, join(copy, path), { recursive: true });
symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));

const chosen = MUTANTS.filter((mutant) => new RegExp(process.argv[2] ?? '').test(mutant.join(' ')));
let caught = 0;
try {
  for (const [name, from, to, tests] of chosen) {
    const file = join(copy, 'src', name);
    const source = readFileSync(file, 'utf8');
    if (!source.includes(from)) throw new Error(`src/${name} no longer holds: ${from}`);
    writeFileSync(
      file,
      source.replace(from, () => to),
    );
    execFileSync('npm', ['run', '--silent', 'bundle'], { cwd: copy });
    const { stdout } = spawnSync('npx', ['vitest', 'run', '--bail=1', '--reporter=tap-flat', tests], { cwd: copy });
    const failed = /^not ok \d+ - .*? > (.*?)( # time.*)?$/m.exec(String(stdout))?.[1];
    if (failed) caught++;
    console.log(`${name}: ${from}\n  ${failed ? `caught by: ${failed}` : 'NOT CAUGHT'}`);
    writeFileSync(file, source);
  }
} finally {
  rmSync(copy, { recursive: true });
}
console.log(`${caught} of ${chosen.length} mutants were caught.`);
process.exitCode = caught === chosen.length ? 0 : 1;
