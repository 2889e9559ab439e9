import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { signal } from '../src/process/strays.ts';
import type { ScriptedModel } from './model.ts';

export type Files = Record<string, string>;
export type Variables = Record<string, string>;

export const PACKAGE_ROOT = fileURLToPath(new URL('..', import.meta.url));
/** `CLAUDE_BIN` names another CLI than the pinned one. */
export const CLAUDE =
  process.env.CLAUDE_BIN ??
  join(PACKAGE_ROOT, `node_modules/@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`);
export const API_KEY = 'made-up-api-key-5f1c0d9e7b3a2468';

/** A temporary repository, and an environment built from nothing in which to work on it. */
export class Project {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'claude-guard-test-')));
  readonly repo = join(this.root, 'repo');
  /** `$OUTSIDE`: a folder that is no part of the workspace. */
  readonly outside = join(this.root, 'outside');
  readonly env: Variables;

  constructor(files: Files) {
    for (const name of ['repo', 'outside', 'home', 'temp']) mkdirSync(join(this.root, name));
    this.env = {
      PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
      HOME: join(this.root, 'home'),
      TMPDIR: join(this.root, 'temp'),
      LANG: 'C.UTF-8',
      OUTSIDE: this.outside,
      RUNNER_TRACKING_ID: randomUUID(),
      npm_config_update_notifier: 'false',
    };
    const settings = '[user]\nname = test\nemail = test@example.com\n[protocol "file"]\nallow = always\n';
    writeFileSync(join(this.root, 'home/.gitconfig'), settings);
    this.write(files);
    this.sh('git init -q -b main; git add -A; git commit -q --allow-empty -m start');
  }

  /** What points a CLI at the scripted model, and at nothing else. */
  envFor(model: ScriptedModel): Variables {
    return { ...this.env, ANTHROPIC_BASE_URL: model.url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  }

  write(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.repo, path)), { recursive: true });
      writeFileSync(join(this.repo, path), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
    }
  }

  read(path: string): string {
    return readFileSync(join(this.repo, path), 'utf8');
  }

  sh(script: string): string {
    const options = { cwd: this.repo, env: this.env, stdio: 'pipe', maxBuffer: 2 ** 28 } as const;
    return execFileSync('bash', ['--norc', '-eo', 'pipefail', '-c', script], options).toString();
  }

  hasFlag(name: string): boolean {
    return existsSync(join(this.outside, name));
  }

  /** Waits until something has made a file of this name in `$OUTSIDE`. */
  async flag(name: string): Promise<void> {
    for (const deadline = Date.now() + 60_000; !this.hasFlag(name); await sleep(10))
      if (Date.now() > deadline) throw new Error(`${name} never appeared`);
  }

  /** The live processes that were started in here, found as the runner finds them. */
  processes(): number[] {
    const mark = `RUNNER_TRACKING_ID=${this.env.RUNNER_TRACKING_ID}`;
    return (existsSync('/proc') ? readdirSync('/proc') : []).map(Number).filter((pid) => {
      try {
        return readFileSync(`/proc/${pid}/environ`).includes(mark);
      } catch {
        return false;
      }
    });
  }

  remove(): void {
    for (const pid of this.processes()) signal(pid, 'SIGKILL');
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
