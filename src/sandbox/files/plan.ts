import type { Config } from '../../config/config.ts';
import type { Context } from '../../model/context.ts';
import type { GitFolders } from './git-folders.ts';

/** All that decides which files the sandbox sees. */
export interface Plan {
  config: Config;
  context: Context;
  root: string;
  home: string;
  /** The files in which tools keep credentials, relative to `home`. */
  credentials: string[];
  /** The cache folders of those tools. */
  caches: string[];
  git: GitFolders;
  /** Where the action's own code is. */
  bundle: string;
}
