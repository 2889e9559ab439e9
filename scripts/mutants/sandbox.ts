import type { Mutant } from './mutant.ts';

const [FILES, WALLS, RUN, SETUP] = ['files', 'walls', 'run', 'setup'].map(
  (name) => `test/sandbox/inside/${name}.test.ts`,
) as [string, string, string, string];
const [RELAY, HOSTS, UNTRUSTED] = ['test/sandbox/relay', 'test/sandbox/hosts', 'test/process/untrusted'];
const LAYOUT = 'sandbox/files/layout.ts';

/** One for each wall of the sandbox. Most need bubblewrap. */
// biome-ignore format: one mutant a line reads as a table
export const SANDBOX_MUTANTS: Mutant[] = [
  // Files
  ['sandbox/contained.ts', "'--ro-bind', '/', '/'", "'--bind', '/', '/'", FILES],
  [LAYOUT, 'mount.source ?? this.layers.view(mount.path)', 'mount.source', FILES],
  ['sandbox/sandbox.ts', "'shared' : 'private'", "'private' : 'private'", FILES],
  [LAYOUT, "...credentialPaths(home, env, config['allow-env'], credentials),", '', FILES],
  [LAYOUT, 'env.RUNNER_TEMP || [],', '', FILES],
  [LAYOUT, "{ kind: 'read-only', path: ours }", "{ kind: 'writable', path: ours }", FILES],
  [LAYOUT, 'scrubGitConfig(text, redactor)', 'text', FILES],
  [LAYOUT, '[...git.guarded, ...own]', 'own', FILES],
  [LAYOUT, '[...git.guarded, ...own]', 'git.guarded', FILES],
  [LAYOUT, 'pinned(this.#mounts)', 'this.#mounts', FILES],
  ['sandbox/files/git-folders.ts', 'for (const path of planted)', 'for (const path of [])', FILES],
  // Network
  ['sandbox/namespaces.ts', "'--unshare-net',", '', WALLS],
  [LAYOUT, 'sockets(this.#mountedSockets)', '[]', WALLS],
  ['sandbox/network/policy.ts', 'name === host', 'true', HOSTS],
  ['sandbox/network/host-filter.ts', 'if (!why) continue', 'continue', HOSTS],
  // Processes
  ['sandbox/contained.ts', "'--unshare-pid', ", '', WALLS],
  ['sandbox/contained.ts', "['CHOWN', ", "['SYS_ADMIN', 'CHOWN', ", WALLS],
  ['sandbox/contained.ts', "await this.#gone();\n    this.#signal('SIGKILL');", '', RUN],
  // Secrets
  ['sandbox/variables.ts', 'isSecret(name, String(value)) ?', 'false ?', WALLS],
  ['claude/session/launch.ts', 'if (!isObject(settings.env)) return', 'return', WALLS],
  ['sandbox/model/relay.ts', "!MESSAGES.test(request.url ?? '')", 'false', RELAY],
  ['sandbox/model/relay.ts', 'key !== this.#pass &&', 'false &&', RELAY],
  ['sandbox/model/federation.ts', 'if (token) redactor.add(token);', '', 'test/sandbox/federation'],
  // Failing closed
  ['sandbox/probe.ts', 'if (open.length > 0)', 'if (false)', SETUP],
  ['sandbox/setup.ts', " && env.RUNNER_ENVIRONMENT === 'github-hosted'", '', SETUP],
  ['sandbox/sandbox.ts', 'fault && abort(', 'false && abort(', RUN],
  // What was written inside, as seen from outside
  ['git/git.ts', "'core.hooksPath=/dev/null',", '', UNTRUSTED],
  ['git/git.ts', ', ...off]', ']', UNTRUSTED],
  ['git/git.ts', 'this.with(pinned(this.cwd, this.#env))', 'this', UNTRUSTED],
  ['process/programs.ts', 'isAbsolute(path) && !isUntrusted(path)', 'true', UNTRUSTED],
  ['files/untrusted.ts', 'return untrusted.confinesReads &&', 'return false &&', UNTRUSTED],
];
