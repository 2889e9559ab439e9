// The count of a pull request's paid repairs. It stands in the first line of the action's comment.
import { MAX_PAID_RUNS } from '../paid.ts';

export interface RepairCount {
  runs: number;
  /** The person's commit that they are counted from. Empty on a bot's pull request. */
  since: string;
  isRed: boolean;
}

const COUNT = /^<!-- runs=(\d+) since=(\w*) red=(\w+) -->/;

export function countIn(comment = ''): RepairCount | undefined {
  const [, runs, since = '', isRed] = COUNT.exec(comment) ?? [];
  return runs ? { runs: Number(runs), since, isRed: isRed === 'true' } : undefined;
}

export function withCount({ runs, since, isRed }: RepairCount, text: string): string {
  return `<!-- runs=${runs} since=${since} red=${isRed} -->\n${text}\n`;
}

/** The count with one more run, or undefined if none is left. `lastByPerson` is the newest commit that a person made. */
export function countOneMore(old: RepairCount | undefined, lastByPerson: string | undefined): RepairCount | undefined {
  const since = lastByPerson ?? old?.since ?? '';
  const runs = old?.since === since ? old.runs : 0;
  return runs < MAX_PAID_RUNS ? { runs: runs + 1, since, isRed: true } : undefined;
}
