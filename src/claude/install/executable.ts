import { delimiter, resolve } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { isTooOld, OLDEST_VERSION } from '../../config/claude-version.ts';
import type { Config } from '../../config/config.ts';
import { statOf } from '../../files/read.ts';
import type { Context } from '../../model/context.ts';
import { Refused } from '../../model/refused.ts';
import { Output } from '../../process/output.ts';
import { runScript } from '../../process/script.ts';
import type { Supervisor } from '../../process/supervisor.ts';
import { clip, quote } from '../../text/text.ts';

export interface Executable {
  path: string;
  /** Throws `Refused` if the program does not run or is too old. It may run while the CLI starts, and must end before the task is sent. */
  vet(supervisor: Supervisor): Promise<void>;
}

/** A wrapper need not know `--version`, and may hang on it. */
const PROBE_MINUTES = 0.1;

/** The program that `claude-path` names. */
export function givenExecutable({ 'claude-path': given, cwd }: Config, context: Context): Executable {
  const { HOME = '~', PATH = '' } = context.env;
  const fault = (what: string): Refused =>
    new Refused(`\`claude-path\` is ${quote(given)}. ${what} Name another, or leave it out to have one installed.`);
  const isBareName = !given.includes('/');
  const folders = isBareName ? [cwd, ...PATH.split(delimiter)] : [cwd];
  const path = folders
    .map((folder) => resolve(folder, given.replace(/^~(?=\/)/, HOME)))
    .find((candidate) => statOf(candidate)?.isDirectory() === false);
  if (!path) throw fault('There is no such file.');
  // The file may be in the workspace, where `verify` could have changed it. So it is tried in the sandbox, if there is one.
  const vet = async (supervisor: Supervisor): Promise<void> => {
    const { starts, version, output } = await probe(path, supervisor.apart(), PROBE_MINUTES);
    if (!starts) throw fault(`It does not run: ${quote(clip(output, 300))}.`);
    if (version && isTooOld(version))
      throw fault(`It is Claude Code ${version}, and the oldest that works is ${OLDEST_VERSION}.`);
  };
  return { path, vet };
}

interface Probe {
  starts: boolean;
  version: string | undefined;
  output: string;
}

/** The supervisor must have a marker of its own, since a script ends all that bears its marker. */
export async function probe(path: string, supervisor: Supervisor, minutes: number): Promise<Probe> {
  const { context } = supervisor;
  const said = new Output(context.redactor);
  const { exitCode } = await runScript(
    { text: `${shellQuote(path)} --version`, cwd: context.commandFolder, minutes },
    supervisor,
    said,
  );
  const output = said.end();
  const version = /^(\d+\.\d+\.\d+\S*) \(Claude Code\)/m.exec(output)?.[1];
  // The shell exits with 126 for a file that cannot be executed, and with 127 for one that is not found.
  const starts = exitCode !== 126 && exitCode !== 127;
  return { starts, version, output };
}
