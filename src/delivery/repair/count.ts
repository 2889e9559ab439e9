// What the repairs of one pull request remember. It stands in the first lines of the action's comment.
import { MAX_PAID_RUNS } from '../paid.ts';
import type { PushedFile } from './taken-out.ts';

/** Every later release must read this: add fields, but change or remove none. */
export interface RepairCount {
  /** The paid runs since a person last pushed or asked. */
  runs: number;
  /** The last commit that may have renewed `runs`. Empty on a bot's pull request. */
  since: string;
  isRed: boolean;
  /** The paid runs since a person last asked. */
  total: number;
  /** What earlier repairs changed. */
  pushed: PushedFile[];
}

/** What may give a pull request more paid runs. */
export interface Renewal {
  /** The newest commit that a person made, going by its author and its committer. */
  personsCommit: string | undefined;
  /** The event says that a bot pushed that commit, whatever name it gave. */
  wasPushedByBot: boolean;
  /** A comment or a review by a person started the run. */
  isAsked: boolean;
}

export const MAX_RUNS_IN_ALL = 10;
export const NO_COUNT: RepairCount = { runs: 0, since: '', isRed: false, total: 0, pushed: [] };

/** Format version 1 has the first line alone. */
const COUNT = /^<!-- runs=(\d+) since=(\w*) red=(\w+) -->(?:\r?\n<!-- total=(\d+) pushed=([\w-]*) -->)?/;

export function countIn(comment = ''): RepairCount | undefined {
  const [, runs, since = '', isRed, total = runs, pushed] = COUNT.exec(comment) ?? [];
  if (!runs) return undefined;
  const files = pushed ? JSON.parse(Buffer.from(pushed, 'base64url').toString()) : [];
  return { runs: Number(runs), since, isRed: isRed === 'true', total: Number(total), pushed: files };
}

export function withCount({ runs, since, isRed, total, pushed }: RepairCount, text: string): string {
  const files = pushed.length > 0 ? Buffer.from(JSON.stringify(pushed)).toString('base64url') : '';
  return `<!-- runs=${runs} since=${since} red=${isRed} -->\n<!-- total=${total} pushed=${files} -->\n${text}\n`;
}

/** The count with one more run, or which limit has been reached. */
export function countOneMore(old: RepairCount, renewal: Renewal): RepairCount | 'runs' | 'total' {
  const { personsCommit = old.since, wasPushedByBot, isAsked } = renewal;
  const hasPersonPushed = personsCommit !== old.since && !wasPushedByBot;
  const runs = isAsked || hasPersonPushed ? 0 : old.runs;
  const total = isAsked ? 0 : old.total;
  if (total >= MAX_RUNS_IN_ALL) return 'total';
  if (runs >= MAX_PAID_RUNS) return 'runs';
  return { ...old, runs: runs + 1, since: personsCommit, total: total + 1, isRed: true };
}
