import { delimiter, resolve } from 'node:path';
import { quote as shellQuote } from 'shlex';
import { isTooOld, OLDEST_VERSION } from '../config/claude-version.ts';
import type { Config } from '../config/config.ts';
import { CREDENTIAL_VARIABLES } from '../config/credentials.ts';
import type { Context } from '../host.ts';
import { Refused } from '../model.ts';
import { runCommand } from '../process/command.ts';
import { childEnvironment } from '../process/environment.ts';
import { newMarker } from '../process/marker.ts';
import { Output } from '../process/output.ts';
import { Strays } from '../process/strays.ts';
import { clip, quote } from '../text.ts';
import { look } from '../workspace/files.ts';

export interface Executable {
  path: string;
  /** Throws `Refused` if it will not do. It may run while the CLI starts, and must end before the task is sent. */
  vet(): Promise<void>;
}

/** A wrapper need not know `--version`, and may hang on it. */
const PROBE_MINUTES = 0.1;

/** The program that `claude-path` names. */
export function givenExecutable({ 'claude-path': given, cwd }: Config, context: Context): Executable {
  const { HOME = '~', PATH = '' } = context.env;
  const fault = (what: string): Refused =>
    new Refused(`\`claude-path\` is ${quote(given)}. ${what} Name another, or leave it out to have one installed.`);
  const path = [cwd, ...(given.includes('/') ? [] : PATH.split(delimiter))]
    .map((folder) => resolve(folder, given.replace(/^~(?=\/)/, HOME)))
    .find((candidate) => look(candidate)?.isDirectory() === false);
  if (!path) throw fault('There is no such file.');
  const vet = async (): Promise<void> => {
    const { starts, version, output } = await probe(path, context, PROBE_MINUTES);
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

export async function probe(
  path: string,
  { env, cancel, redactor, scratch }: Context,
  minutes: number,
): Promise<Probe> {
  // A marker of its own, since a command ends all that bears its marker.
  const marker = newMarker();
  const script = `${shellQuote(path)} --version`;
  const said = new Output(redactor);
  const place = { cwd: scratch, env: childEnvironment(env, CREDENTIAL_VARIABLES) };
  const { exitCode } = await runCommand(
    { ...place, script, minutes, marker, cancel, strays: new Strays(marker) },
    said,
  );
  const { output } = said.end();
  const version = /^(\d+\.\d+\.\d+\S*) \(Claude Code\)/m.exec(output)?.[1];
  return { starts: exitCode !== 126 && exitCode !== 127, version, output };
}
