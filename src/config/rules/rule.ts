import type { Environment } from '../../model/context.ts';
import type { Config } from '../config.ts';
import type { InputName } from '../inputs/index.ts';

/** What the rules need to know about where the run takes place. */
export interface Surroundings {
  workspace: string;
  platform: NodeJS.Platform;
  /** How to supply a credential here. */
  credentialAdvice: string;
}

export interface Situation extends Surroundings {
  config: Config;
  /** An input as it arrived. One that does not parse counts as given, so that it is named only once. */
  given(name: InputName): string;
  env: Environment;
}

/** A broken rule refuses the run, unless it only warns. */
export type Rule = [broken: unknown, message: string, level?: 'warning'];
