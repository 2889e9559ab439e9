import type { Outcome } from '../checks/observations.ts';
import type { Config } from '../config/config.ts';
import type { Context } from '../model/context.ts';
import type { Supervisor } from '../process/supervisor.ts';
import type { Protection } from '../protection/protection.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** What gathering works with. */
export interface GatherContext {
  config: Config;
  context: Context;
  workspace: Workspace;
  protection: Protection;
  supervisor: Supervisor;
  /** Whether a person approved the whole change. */
  isApproved?: boolean;
  /** Whether a first run fails just as an earlier run did. It is then no flake, and is not repeated. */
  isKnownFailure?: (before: Outcome) => boolean;
}

/** The files that hold conflicts between the pull request and its base at the start. */
export function conflictsOf({ trigger }: Context): string[] {
  return trigger.kind === 'pull-request' ? (trigger.conflicts ?? []) : [];
}
