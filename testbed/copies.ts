import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../src/model/report.ts';
import type { Project, Variables } from './project.ts';

const VERIFY = 'cd "$WORKING_DIRECTORY"; bash -eo pipefail -c "$VERIFY"';

/** Runs a step's `verify` in copies of a project, so that the test sees no trace of it. */
export class Copies {
  readonly #box: Project;
  readonly #variables: Variables;

  constructor(box: Project, verify: string, workingDirectory: string, env: Variables = {}) {
    this.#box = box;
    this.#variables = { ...box.env, ...env, VERIFY: verify, WORKING_DIRECTORY: workingDirectory || '.' };
  }

  /** `$OUTSIDE` is copied too, since tests count the runs of `verify` there. */
  make(): string {
    const folder = mkdtempSync(join(this.#box.root, 'copy-'));
    spawnSync('cp', ['-a', this.#box.repo, this.#box.outside, folder]);
    return folder;
  }

  /** Runs `prepare` and then `verify` in the copy. Gives the output if the promise of the report is broken. */
  failureAfter(prepare: string, copy: string, report: Report, more: Variables): string | undefined {
    const { passed, output } = this.#run(`${prepare}\n${VERIFY}`, copy, more);
    if (passed) return undefined;
    if (report.findings.some(({ kind }) => kind === 'flaky')) return undefined;
    // With known failures, or a `verify` that only passes under the action, the workspace itself fails here too.
    return this.#run(VERIFY, this.make()).passed ? output : undefined;
  }

  #run(script: string, copy: string, more: Variables = {}): { passed: boolean; output: string } {
    const env = { ...this.#variables, ...more, OUTSIDE: join(copy, 'outside'), CI: 'true' };
    // To a file, since a process that `verify` leaves running would hold a pipe open.
    const log = join(copy, 'log');
    const args = ['--norc', '-ec', `exec > "${log}" 2>&1\n${script}`];
    const { status } = spawnSync('bash', args, { cwd: join(copy, 'repo'), env, stdio: 'ignore', timeout: 30_000 });
    return { passed: status === 0, output: readFileSync(log, 'utf8') };
  }
}
