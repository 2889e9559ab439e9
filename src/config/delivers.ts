import type { Config } from './config.ts';

/** Whether the action commits the work and pushes it: to a branch of its own, or to a pull request. */
export function deliversWork(config: Config): boolean {
  return Boolean(config['pull-request-branch'] || config['push-to-pull-request'] || config['issue-label']);
}
