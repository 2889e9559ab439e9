import { posix } from 'node:path';
import type { Config } from '../config/config.ts';
import type { Context } from '../model/context.ts';
import type { Protection } from '../protection/protection.ts';
import { quote } from '../text/text.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** What every check may look at. */
export interface Scene {
  config: Config;
  context: Context;
  workspace: Workspace;
  protection: Protection;
}

/** The most findings of one kind that name a file each. One more counts the rest. */
export const MAX_NAMED = 10;

export function howToAllow(path: string, { workspace }: Scene): string {
  return `add ${quote(posix.relative(`/${workspace.repository.prefix}`, `/${path}`))} to \`allow-changes\``;
}
