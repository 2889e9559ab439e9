import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { statOf } from '../files/read.ts';
import { isUntrusted } from '../files/untrusted.ts';
import type { Environment } from '../model/context.ts';
import { findProgram, trustedEnvironment } from '../process/programs.ts';
import { signal } from '../process/strays.ts';
import { exitOf, unlessAborted, within } from '../process/wait.ts';
import { clipStart, oneLine } from '../text/text.ts';

const MAX_MINUTES = 10;
/**
 * For every call. A job in a container often sees a checkout that another user owns. Hooks are off since even plumbing
 * runs them: any write to an index starts `post-index-change`.
 */
export const SETTINGS = [
  'safe.directory=*',
  'core.hooksPath=/dev/null',
  'core.fsmonitor=false',
  'gc.auto=0',
  'maintenance.auto=false',
];
/** For a repository that commands could have written to. Its filters are turned off by name. */
const RUN_NOTHING = ['protocol.ext.allow=never', 'safe.bareRepository=explicit'];
const NO_FILTER = ['clean=', 'smudge=', 'process=', 'required=false'];

/** Runs git in one folder. Unlike `@actions/exec`, it can stop a fetch that hangs. */
export class Git {
  readonly cwd: string;
  readonly #env: Environment;
  readonly #cancel: AbortSignal;

  constructor(cwd: string, env: Environment, cancel: AbortSignal = new AbortController().signal) {
    this.cwd = cwd;
    this.#env = env;
    this.#cancel = cancel;
  }

  with(env: Environment, cwd = this.cwd): Git {
    return new Git(cwd, { ...this.#env, ...env }, this.#cancel);
  }

  /** The output. Throws what git said if it fails. */
  async run(args: string[], input: Iterable<string | Buffer> = []): Promise<string> {
    if (!isUntrusted(this.cwd)) return this.#spawn(SETTINGS, args, input);
    const git = this.with(pinned(this.cwd, this.#env));
    const keys = await git.#spawn([...SETTINGS, ...RUN_NOTHING], ['config', '--list', '--name-only', '-z'], []);
    // Each is the start of a filter's keys, such as `filter.lfs.`.
    const filters = new Set(keys.split('\0').flatMap((key) => /^filter\..*\./s.exec(key) ?? []));
    // `-c` splits at the first `=`, so a filter with one in its name could not be turned off.
    if ([...filters].some((name) => name.includes('='))) throw new Error("a git filter has '=' in its name");
    const off = [...filters].flatMap((filter) => NO_FILTER.map((setting) => filter + setting));
    return git.#spawn([...SETTINGS, ...RUN_NOTHING, ...off], args, input);
  }

  async #spawn(settings: string[], args: string[], input: Iterable<string | Buffer>): Promise<string> {
    this.#cancel.throwIfAborted();
    const env = { ...trustedEnvironment(this.#env), GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' };
    const flags = settings.flatMap((setting) => ['-c', setting]);
    const child = spawn(findProgram('git', env) ?? 'git', [...flags, ...args], { cwd: this.cwd, env, detached: true });
    // Git's own message says why it stopped reading.
    child.stdin.on('error', () => {});
    Readable.from(input, { objectMode: false })
      .on('error', () => child.kill())
      .pipe(child.stdin);
    const finished = Promise.all([exitOf(child), buffer(child.stdout), text(child.stderr)]);
    const inTime = await within(MAX_MINUTES * 60_000, unlessAborted(this.#cancel, finished));
    const mustStop = !inTime || this.#cancel.aborted;
    if (mustStop && child.pid) signal(-child.pid, 'SIGKILL');
    this.#cancel.throwIfAborted();
    if (!inTime) throw new Error(`git ${args[0]} took over ${MAX_MINUTES} minutes`);
    const [{ code, error }, output, stderr] = await finished;
    if (code === 0) return output.toString();
    if (error) throw error;
    const message = clipStart(oneLine(stderr), 300) || `git ${args[0]} failed`;
    throw new Error(message, { cause: stderr });
  }

  /** The output without its last line end, or undefined if git fails. */
  async ask(...args: string[]): Promise<string | undefined> {
    const output = await this.run(args).catch(() => undefined);
    this.#cancel.throwIfAborted();
    return output?.replace(/\n$/, '');
  }

  /** The records of a command that was given `-z`. */
  async list(...args: string[]): Promise<string[]> {
    return (await this.run(args)).split('\0').slice(0, -1);
  }
}

/** Keeps git from looking for another repository, and from following a `commondir` file to another's settings. */
function pinned(root: string, env: Environment): Environment {
  const folder = join(root, '.git');
  const stats = env.GIT_DIR ? undefined : statOf(folder);
  const variables = { GIT_NO_REPLACE_OBJECTS: '1' };
  if (!stats) return variables;
  // Git would write the new index wherever the link leads.
  if (statOf(join(folder, 'index'))?.isSymbolicLink()) throw new Error("git's index is a link");
  // In a submodule or a linked worktree, `.git` is a file.
  if (!stats.isDirectory()) return { ...variables, GIT_DIR: folder };
  return { ...variables, GIT_DIR: folder, GIT_COMMON_DIR: folder };
}
