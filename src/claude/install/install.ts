import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isExact, isTooOld, TESTED_VERSION } from '../../config/claude-version.ts';
import type { Config } from '../../config/config.ts';
import { CREDENTIAL_VARIABLES } from '../../config/credentials.ts';
import type { Context } from '../../model/context.ts';
import { Refused } from '../../model/refused.ts';
import { childEnvironment } from '../../process/environment.ts';
import { markerVariable, newMarker } from '../../process/marker.ts';
import { findProgram, trustedEnvironment } from '../../process/programs.ts';
import type { Strays } from '../../process/strays.ts';
import { Supervisor } from '../../process/supervisor.ts';
import { unlessAborted, within } from '../../process/wait.ts';
import { clipStart, messageOf, quote } from '../../text/text.ts';
import { type Executable, givenExecutable, probe } from './executable.ts';

const SCOPE = '@anthropic-ai';
const PACKAGE = `${SCOPE}/claude-code`;
const NPM_MINUTES = 10;

/** Finds or installs Claude Code, and checks that it runs. */
export class Installer {
  readonly #config: Config;
  readonly #context: Context;
  readonly #strays: Strays;
  readonly #env: Record<string, string>;

  constructor(config: Config, context: Context, strays: Strays) {
    this.#config = config;
    this.#context = context;
    this.#strays = strays;
    this.#env = { ...childEnvironment(context.env, CREDENTIAL_VARIABLES), [markerVariable(context.marker)]: '1' };
  }

  async obtain(): Promise<Executable> {
    const { 'claude-path': given, 'claude-version': wanted } = this.#config;
    if (given) return givenExecutable(this.#config, this.#context);
    try {
      return { path: await this.#install(wanted), vet: async () => {} };
    } catch (error) {
      this.#context.cancel.throwIfAborted();
      const said = quote(clipStart(this.#context.redactor.text(messageOf(error)), 400));
      const fix = /notarget|E404|ETARGET/.test(messageOf(error))
        ? `npm has no such version. Use one that exists, such as \`${TESTED_VERSION}\`.`
        : `It could not be installed: ${said}. Check that npm can reach its registry, or set \`claude-path\`.`;
      throw new Refused(`\`claude-version\` is ${quote(wanted)}. ${fix}`);
    }
  }

  async #install(wanted: string): Promise<string> {
    const { toolCache, scratch } = this.#context;
    const cache = join(toolCache, 'claude-code');
    const spare = join(scratch, 'claude-code');
    mkdirSync(spare, { recursive: true });
    const version = isExact(wanted)
      ? wanted
      : (await this.#npm(spare, 'view', `${PACKAGE}@${wanted}`, 'version')).trim();
    if (!isExact(version) || isTooOld(version))
      throw new Error(`it stands for version ${version}, which does not work`);
    const cached = join(cache, version, process.arch, 'claude');
    if (await this.#runs(cached, version)) return cached;
    const isWritable = [cache, dirname(dirname(cached))].every(canWriteIn);
    if (!isWritable) {
      this.#context.progress(`Installing Claude Code ${version}, for this run alone: the tool cache is not writable`);
      return this.#download(version, spare);
    }
    this.#context.progress(`Installing Claude Code ${version}`);
    return this.#download(version, cache);
  }

  async #runs(path: string, version: string): Promise<boolean> {
    const supervisor = new Supervisor({
      ...this.#context,
      env: trustedEnvironment(this.#context.env),
      marker: newMarker(),
    });
    if (!existsSync(path)) return false;
    const found = await probe(path, supervisor, NPM_MINUTES);
    return found.version === version;
  }

  async #download(version: string, cache: string): Promise<string> {
    const home = join(cache, version, process.arch);
    const executable = join(home, 'claude');
    mkdirSync(cache, { recursive: true });
    const staging = mkdtempSync(join(cache, 'staging-'));
    try {
      writeFileSync(join(staging, 'package.json'), '{}');
      await this.#npm(
        staging,
        'install',
        '--ignore-scripts',
        '--include=optional',
        '--no-audit',
        `${PACKAGE}@${version}`,
      );
      // Without its install script, the binary stays in the package for this platform.
      const scope = join(staging, 'node_modules', SCOPE);
      for (const name of readdirSync(scope)) {
        if (!(await this.#runs(join(scope, name, 'claude'), version))) continue;
        // Another job on this machine may have got there first, and may be using its copy.
        if (await this.#runs(executable, version)) return executable;
        rmSync(home, { recursive: true, force: true });
        mkdirSync(join(cache, version), { recursive: true });
        renameSync(join(scope, name), home);
        return executable;
      }
      throw new Error(`no binary in it runs on ${process.platform}-${process.arch}`);
    } finally {
      rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  /** The prefix keeps npm from finding a project, and with it the project's `.npmrc`. */
  async #npm(folder: string, ...args: string[]): Promise<string> {
    const { getExecOutput } = await import('@actions/exec');
    // With `skip-if-green`, `verify` has run by now, and `PATH` may lead into the workspace.
    const env = trustedEnvironment(this.#env);
    const options = { cwd: folder, env, silent: true, ignoreReturnCode: true };
    const running = getExecOutput(
      `"${findProgram('npm', env) ?? 'npm'}"`,
      [...args, '--prefix', folder, '--loglevel=error'],
      options,
    );
    const inTime = await within(NPM_MINUTES * 60_000, unlessAborted(this.#context.cancel, running));
    await this.#strays.end({ record: false });
    if (!inTime) throw new Error(`npm took over ${NPM_MINUTES} minutes`);
    const { exitCode, stdout, stderr } = await running;
    if (exitCode !== 0) throw new Error(stderr.replace(/^.*complete log.*$/m, ''));
    return stdout;
  }
}

/** Whether the folder is writable, or could be made. */
function canWriteIn(folder: string): boolean {
  try {
    accessSync(`${folder}/`, constants.W_OK);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' && canWriteIn(dirname(folder));
  }
}
