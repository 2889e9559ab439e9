import { mkdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import type { Outcome } from '../checks/observations.ts';
import type { Configured } from '../config/configure.ts';
import type { Invocation } from '../model/context.ts';
import { Refused } from '../model/refused.ts';
import type { Report } from '../model/report.ts';
import { Supervisor } from '../process/supervisor.ts';
import { quoteSome } from '../text/text.ts';
import type { Facts } from '../verdict/verdict.ts';
import { isSwapped } from '../workspace/swap.ts';
import { contextOf } from './context.ts';
import { type Remarks, reportOf } from './report.ts';
import { prepare, type Setup } from './setup.ts';
import { checkWork, interrupted, NOTHING_KNOWN, runClaude, untouched } from './steps.ts';

/** The usual pass: runs Claude if the inputs call for it, and then the checks. */
async function plainPass(setup: Setup): Promise<Facts> {
  const { config, startsGreen } = setup;
  if (config['check-against']) return checkWork(setup);
  if (config['skip-if-green'] && startsGreen) return untouched(setup);
  return checkWork(setup, await runClaude(setup));
}

/** Takes a configuration and returns a report, whatever happens in between. */
export async function run(configured: Configured, invocation: Invocation): Promise<Report> {
  const { facts, remarks } = await perform(configured, invocation, {
    pass: async (setup) => ({ facts: await plainPass(setup) }),
  });
  return reportOf(facts, remarks, configured.config, configured.redactor);
}

/**
 * A pass is the middle of a run: everything between the first run of `verify` and the clean-up. A job that opens or
 * repairs a pull request supplies its own. `perform` returns the pass's `progress` to the caller unchanged.
 */
interface Procedure<Progress> {
  isKnownFailure?(before: Outcome): boolean;
  pass(setup: Setup): Promise<{ facts: Facts; progress?: Progress }>;
}

/** Prepares the workspace, runs the pass, and ends every process that it started. The caller decides the verdict. */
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
  let outcome: { facts: Facts; progress?: Progress };
  try {
    if (faults.length > 0) throw new Refused(...faults);
    mkdirSync(context.commandFolder, { recursive: true, mode: 0o700 });
    setup = await prepare(config, credentials, supervisor, isKnownFailure);
    outcome = await pass(setup);
  } catch (error) {
    outcome = { facts: interrupted(setup ? untouched(setup) : NOTHING_KNOWN, error, context) };
  }

  await supervisor.close();
  const { ended, survivors } = supervisor.strays;
  if (survivors.length > 0)
    context.warn(
      'processes',
      `These processes could not be ended: ${quoteSome(survivors.map(({ command }) => command))}.`,
    );
  // If files are still set aside, the scratch folder holds their only copy.
  if (!isSwapped(context.scratch)) await rm(context.scratch, { recursive: true, force: true }).catch(() => {});
  return { ...outcome, remarks: { base: setup?.base, strays: ended, warnings: context.warnings(), notes: [...notes] } };
}
