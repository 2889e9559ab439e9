import { type ComparedApproval, coversWholeChange } from '../approval/settle.ts';
import { isGreen } from '../checks/outcomes.ts';
import type { Executable } from '../claude/install/executable.ts';
import { Installer } from '../claude/install/install.ts';
import type { Config, Credentials } from '../config/config.ts';
import { Refused } from '../model/refused.ts';
import type { Supervisor } from '../process/supervisor.ts';
import type { GatherContext } from '../verify/context.ts';
import { conflictsOf } from '../verify/context.ts';
import { Gatherer } from '../verify/gatherer.ts';
import { findApprovals } from './approvals.ts';
import { contain } from './contain.ts';
import { takeSnapshot } from './snapshot.ts';

/** A run that is ready for work: the snapshot is taken, and `verify` has run on it. */
export interface Setup extends GatherContext {
  credentials: Credentials;
  gatherer: Gatherer;
  /** The commit of `check-against`. */
  base: string | undefined;
  /** Present with `allow-approved`, if the run is for a pull request. */
  approvals?: ComparedApproval[];
  startsGreen: boolean;
  /** Installs Claude Code when first asked. */
  executable(): Promise<Executable>;
}

export async function prepare(
  config: Config,
  credentials: Credentials,
  supervisor: Supervisor,
  isKnownFailure?: GatherContext['isKnownFailure'],
): Promise<Setup> {
  const { context, strays } = supervisor;
  let obtained: Promise<Executable> | undefined;
  const executable = (): Promise<Executable> => {
    obtained ??= new Installer(config, context, strays).obtain();
    return obtained;
  };
  // Installing first means that a wrong version is reported before the tests take their time.
  const installsNow = config['check-against'] ? config['second-opinion'] : !config['skip-if-green'];
  const [{ base, ...snapshot }] = await both(
    takeSnapshot(config, context, credentials.githubToken),
    installsNow ? executable() : undefined,
  );
  const approvals = config['allow-approved']
    ? await findApprovals({ base, ...snapshot }, context, credentials.githubToken)
    : undefined;
  const isApproved = approvals?.some(coversWholeChange);
  await contain(supervisor, config, credentials, snapshot.workspace.repository);
  const given = { config, context, supervisor, isKnownFailure, isApproved, ...snapshot };
  const gatherer = new Gatherer(given);
  await gatherer.start();
  const passes = gatherer.before !== undefined && isGreen(gatherer.before);
  const startsGreen = passes && conflictsOf(context).length === 0;
  return { ...given, credentials, gatherer, base, approvals, startsGreen, executable };
}

/** Waits for both even if one fails, so that nothing is left running and the user sees every refusal at once. */
async function both<A, B>(one: Promise<A>, other: Promise<B> | undefined): Promise<[A, B | undefined]> {
  const results = await Promise.allSettled([one, other]);
  const errors = results.filter((result) => result.status === 'rejected').map((result) => result.reason);
  const areAllRefusals = errors.length > 0 && errors.every((error) => error instanceof Refused);
  if (areAllRefusals) throw new Refused(...errors.flatMap(({ faults }) => faults));
  return Promise.all([one, other]);
}
