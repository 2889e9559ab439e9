import { MAX_FAILING, storable } from './names.ts';
import { STOP_FLAG_HINT, stopsAtFirstFailure } from './stop-flags.ts';

/** Every line that a `ScriptLog` needs has one of these words. */
export const SCRIPT_HINTS = [STOP_FLAG_HINT, /workspace|FIRST_FAIL|Summary|Failed|but continuing/];

const ECHOED_COMMAND = /^(?:[>+]|(?:\S+ \S+)?\$) /;
const NPM_FAILED = /^npm (?:error|ERR!) +(?:in )?workspace:? (\S+)$/;
const PNPM_FAILED = /^Summary: (\d+) fails, \d+ passes$/;
const TURBO_FAILED = /^Failed: +(\S+#\S+(?:, \S+)*)$/;
const RELEVANT = /^(?:[>+$] |npm |Summary: |Failed: |\S+ \S+\$ )|ERR_PNPM|continuing/;

/** What npm, pnpm, Turborepo and `set -x` say about the scripts that they run. */
export class ScriptLog {
  /** A command tells its test runner to stop at a failure. */
  hasStopFlag: boolean;
  #cancelled = false;
  readonly #npmFailed = new Set<string>();
  #pnpmFailed = 0;
  #turboFailed = 0;
  #turboContinued = 0;

  constructor(command: string) {
    this.hasStopFlag = stopsAtFirstFailure(command);
  }

  /** How many packages of a monorepo had their script fail. One tool may run another, so they are not added up. */
  get failedScripts(): number {
    return Math.max(this.#npmFailed.size, this.#pnpmFailed, this.#turboFailed);
  }

  /** The other packages were given up when one failed. */
  get stoppedEarly(): boolean {
    return this.#cancelled || this.#turboFailed > this.#turboContinued;
  }

  read(line: string): void {
    if (!RELEVANT.test(line)) return;
    this.hasStopFlag ||= ECHOED_COMMAND.test(line) && stopsAtFirstFailure(line);
    this.#cancelled ||= line.includes('ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL');
    const workspace = NPM_FAILED.exec(line)?.[1];
    if (workspace && this.#npmFailed.size < MAX_FAILING) this.#npmFailed.add(storable(workspace));
    this.#pnpmFailed += Number(PNPM_FAILED.exec(line)?.[1] ?? 0);
    this.#turboFailed += TURBO_FAILED.exec(line)?.[1]?.split(', ').length ?? 0;
    if (line.endsWith('finished with error, but continuing...')) this.#turboContinued++;
  }
}
