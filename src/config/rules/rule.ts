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
  /** The text of an input, or `''`. An invalid value still counts as given, so that it causes only one error. */
  given(name: InputName): string;
  env: Environment;
}

/** A rule about how inputs fit together. */
export interface InputRule {
  /** The rule is broken when this is truthy. */
  when: unknown;
  message: string;
  /** Without this, a broken rule refuses the run. */
  onlyWarns?: true;
}
