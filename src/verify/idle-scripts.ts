// A shell script is sealed when `verify` names it, but it may be named only in an `echo`, or be a namesake of the one
// that runs. One more run of `verify` tells: each changed script gets a first command that records its start.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Observations, Outcome } from '../checks/observations.ts';
import { passes } from '../checks/outcomes.ts';
import { readPlain } from '../files/read.ts';
import { COMMAND_LOGS } from '../model/stored-files.ts';
import type { Replacement } from '../workspace/replacement.ts';
import type { GatherContext } from './context.ts';
import type { Runs } from './runs.ts';

const PHASE = 'scripts';
const SHEBANG = /^#!.*\n?/;
/** Any other program or option, such as `bash -n`, might not carry out the command that records the start. */
const STARTS_A_SHELL = /^#! ?(\S*\/env +(-S +)?|\S*\/)(ba|da|k|z)?sh( +-[eluxE]*(o +pipefail)?)*[ \t]*\n?$/;
const LIST_OF_STARTS = /Scripts that started: list((?: \d+)*) end$/;
const CANNOT_RECORD = 'claude-guard could not record the start of a script in';

/** Takes away the seals of the changed scripts that `verify` does not run. In doubt, a seal stays. */
export async function withoutIdleScripts(seen: Observations, runs: Runs, given: GatherContext): Promise<Observations> {
  if (!passes(seen)) return seen;
  const { protection, config } = given;
  const changed = seen.seals.filter(({ path, level }) => level === 'review' && protection.isOnlyMentioned(path));
  if (changed.length === 0) return seen;

  // The folder is made and read by the command itself, since the sandbox has its own `/tmp`.
  const folder = `/tmp/claude-guard-scripts-${randomUUID()}`;
  // The scripts that surely run are recorded too. If one of them is missing, a cache has answered for the real run.
  const sureScripts = protection.named.surelyRun;
  const paths = [...changed.map(({ path }) => path), ...sureScripts];
  const recorders = paths.flatMap((path, index) => recorderFor(path, recordCommand(index, folder), given) ?? []);
  if (recorders.every(({ path }) => sureScripts.has(path))) return seen;

  const command = withListOfStarts(config.verify, folder);
  const { outcome } = await runs.experiment(PHASE, recorders, { purpose: PHASE, command });
  // A run that failed may have ended before it came to a script.
  if (!passes({ ...seen, after: outcome })) return seen;
  const started = startsIn(outcome, given)?.map((index) => paths[index]);
  if (!started) return seen;

  const idle = recorders.map(({ path }) => path).filter((path) => !started.includes(path));
  if (idle.some((path) => sureScripts.has(path))) return seen;
  return { ...seen, seals: seen.seals.filter(({ path }) => !idle.includes(path)) };
}

/** The folder is missing where the script runs in a container, or on another machine. */
function recordCommand(index: number, folder: string): string {
  // The quotes are gone only if the line is carried out, and not if a command prints the script.
  const complain = `echo ${CANNOT_RECORD} "${folder}" >&2`;
  return `echo ${index} >>${folder}/starts || ${complain}\ntest -d ${folder} || exit 1\n`;
}

/** The script with `record` as its first command. Undefined if it cannot take one. */
function recorderFor(path: string, record: string, { workspace, protection }: GatherContext): Replacement | undefined {
  const before = workspace.before(path);
  const after = workspace.files.get(path);
  if (before?.target !== undefined || after?.target !== undefined) return undefined;

  // The change may be the reason why the script no longer starts. So a deleted script comes back, and so do its first
  // line and its executable bit. A test may read a script that lies among the tests, so that one comes back whole.
  const original = workspace.read(path, before ?? after)?.toString('latin1');
  const stateOfBody = protection.liesAmongTests(path) ? before : (after ?? before);
  const body = workspace.read(path, stateOfBody)?.toString('latin1');
  if (original === undefined || body === undefined) return undefined;
  const [shebang = ''] = SHEBANG.exec(original) ?? [];
  if (shebang && !STARTS_A_SHELL.test(shebang)) return undefined;

  const firstLine = shebang && `${shebang.trimEnd()}\n`;
  const content = Buffer.from(firstLine + record + body.replace(SHEBANG, ''), 'latin1');
  const isExecutable = before?.mode === '100755' || after?.mode === '100755';
  return { path, content, mode: isExecutable ? '100755' : '100644' };
}

/** Runs `verify`, and then prints the numbers of the scripts that started. */
function withListOfStarts(verify: string, folder: string): string {
  const printList = `printf "\\nScripts that started: %s end\\n" "$(LC_ALL=C sort -ru ${folder}/starts | xargs)"`;
  return [
    `mkdir -m 700 ${folder}`,
    // This word shows that nothing has emptied the file since.
    `echo list >${folder}/starts`,
    `trap '${printList}; rm -rf ${folder}' EXIT`,
    `(\n${verify}\n)`,
  ].join('\n');
}

/** Undefined if the list is missing or incomplete. */
function startsIn({ run }: Outcome, { context }: GatherContext): number[] | undefined {
  const log = readPlain(join(context.folder, COMMAND_LOGS[PHASE]))?.toString() ?? run.output;
  if (log.includes(`${CANNOT_RECORD} /`)) return undefined;
  const list = LIST_OF_STARTS.exec(run.output)?.[1];
  return list?.split(' ').filter(Boolean).map(Number);
}
