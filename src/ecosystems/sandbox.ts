import type { Environment } from '../model/context.ts';

export interface SandboxJob {
  root: string;
  /** The files that git tracks, from the root. */
  tracked: string[];
  home: string;
  env: Environment;
  /** Whether `allow-hosts` names a host that is reached through the proxy. */
  usesProxy: boolean;
}

/** Makes a tool behave in the sandbox as it does outside. It may write to `caches`, and those writes are discarded. */
export type SandboxAdapter = (job: SandboxJob) => { variables: Record<string, string>; caches: string[] };
