import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Outcome } from '../checks/observations.ts';
import type { Configured } from '../config/configure.ts';
import type { Context, Invocation } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import type { Report } from '../model/report.ts';
import { FILES } from '../model/stored-files.ts';
import type { Warning } from '../model/warning.ts';
import { Supervisor } from '../process/supervisor.ts';
import { clip, oneLine, quoteSome } from '../text/text.ts';
import type { Facts } from '../verdict/verdict.ts';
import { isSwapped } from '../workspace/swap.ts';
import { type Remarks, reportOf } from './report.ts';
import { prepare, type Setup } from './setup.ts';
import { interrupted, judge, NOTHING_KNOWN, runClaude, untouched } from './steps.ts';

const MAX_PROGRESS = 200;

/** Claude under the guards, and then the checks. */
async function plainPass(setup: Setup): Promise<Facts> {
  const { config, startsGreen } = setup;
  if (config['check-against']) return judge(setup);
  if (config['skip-if-green'] && startsGreen) return untouched(setup);
  return judge(setup, await runClaude(setup));
}

/** Takes a configuration and returns a report, whatever happens in between. */
export async function run(configured: Configured, invocation: Invocation): Promise<Report> {
  const { facts, remarks } = await perform(configured, invocation, {
    pass: async (setup) => ({ facts: await plainPass(setup) }),
  });
  return reportOf(facts, remarks, configured.config, configured.redactor);
}

/** What is done once the start is known. A pass may give its `progress`, which `perform` hands back unread. */
interface Procedure<Progress> {
  isKnownFailure?(before: Outcome): boolean;
  pass(setup: Setup): Promise<{ facts: Facts; progress?: Progress }>;
}

/** Makes a pass, and ends all that it started. A delivery adds its own facts to these before the verdict. */
export async function perform<Progress>(
  configured: Configured,
  invocation: Invocation,
  { pass, isKnownFailure }: Procedure<Progress>,
): Promise<{ facts: Facts; progress?: Progress; remarks: Remarks }> {
  const { config, credentials, faults } = configured;
  const notes = new Set<string>();
  const context = contextOf(invocation, notes);
  for (const text of configured.warnings) context.warn('configuration', text);
  const supervisor = new Supervisor(context);
  let setup: Setup | undefined;
  let passed: { facts: Facts; progress?: Progress };
  try {
    if (faults.length > 0) throw new Refused(...faults);
    mkdirSync(context.commandFolder, { recursive: true, mode: 0o700 });
    setup = await prepare(config, credentials, supervisor, isKnownFailure);
    passed = await pass(setup);
  } catch (error) {
    passed = { facts: interrupted(setup ? untouched(setup) : NOTHING_KNOWN, error, context) };
  }

  await supervisor.close();
  const { ended, survivors } = supervisor.strays;
  if (survivors.length > 0)
    context.warn(
      'processes',
      `These processes could not be ended: ${quoteSome(survivors.map(({ command }) => command))}.`,
    );
  if (!isSwapped(context.scratch)) await rm(context.scratch, { recursive: true, force: true }).catch(() => {});
  return { ...passed, remarks: { base: setup?.base, strays: ended, warnings: context.warnings(), notes: [...notes] } };
}

export function contextOf(invocation: Invocation, notes: Set<string>): Context {
  const warnings = new Map<string, Warning>();
  const aborted = new AbortController();
  const scratch = join(invocation.folder, FILES.scratch);
  return {
    ...invocation,
    scratch,
    commandFolder: join(scratch, 'commands'),
    cancel: AbortSignal.any([invocation.cancel, aborted.signal]),
    abort: (cause) => aborted.abort(cause),
    note: (sentence) => notes.add(sentence),
    progress: (text) => invocation.progress(clip(oneLine(invocation.redactor.text(text)), MAX_PROGRESS)),
    warn: (kind, text) => warnings.set(text, { kind, text }),
    warnings: () => [...warnings.values()],
  };
}
