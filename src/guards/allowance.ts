import type { Config } from '../config/config.ts';
import { plural } from '../text/text.ts';

/** What a run has used, or may use. */
export interface Usage {
  replies: number;
  dollars: number;
  minutes: number;
}

const NEAR_SHARE = 4 / 5;
const MEASURES = ['replies', 'dollars', 'minutes'] as const;

function limitsOf(config: Config): Usage {
  return { replies: config['max-turns'], dollars: config['max-budget-usd'], minutes: config['max-minutes'] };
}

export function isNearLimit(used: Usage, config: Config): boolean {
  const limits = limitsOf(config);
  return MEASURES.some((measure) => used[measure] / limits[measure] >= NEAR_SHARE);
}

/** Whether no limit is near, and that many more replies would fit if each took as much as the earlier ones. */
export function hasRoomFor(replies: number, used: Usage, config: Config): boolean {
  if (isNearLimit(used, config)) return false;
  const limits = limitsOf(config);
  const repliesSoFar = Math.max(1, used.replies);
  return MEASURES.every((measure) => used[measure] + (used[measure] / repliesSoFar) * replies <= limits[measure]);
}

/** Such as `2 replies, $0.40 and 12 minutes`. */
export function whatIsLeft(used: Usage, config: Config): string {
  const limits = limitsOf(config);
  const left = (measure: keyof Usage): number => Math.max(0, limits[measure] - used[measure]);
  const seconds = Math.floor(left('minutes') * 60);
  const time = seconds < 120 ? plural(seconds, 'second') : plural(Math.floor(left('minutes')), 'minute');
  return `${plural(left('replies'), 'reply', 'replies')}, $${left('dollars').toFixed(2)} and ${time}`;
}
