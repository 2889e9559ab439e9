import { createReadStream } from 'node:fs';
import { statOf } from '../../files/read.ts';
import type { Cause } from '../../model/endings.ts';
import { asNumber, asObject, asString, type JsonObject, tryParse } from '../../text/json.ts';
import type { QuoteExcerpt } from './endings.ts';
import { readLines } from './lines.ts';

/** What the CLI says only in its transcript. */
export interface Transcript {
  /** The judge's last word on the goal. */
  goal?: JsonObject;
  costUsd?: number;
}

export async function readTranscript(path: string | undefined): Promise<Transcript> {
  const transcript: Transcript = {};
  if (!path || !statOf(path)?.isFile()) return transcript;
  await readLines(createReadStream(path), (line) => {
    if (!line.includes('"goal_status"') && !line.includes('"cost-state"')) return;
    const entry = asObject(tryParse(line));
    const attachment = asObject(entry.attachment);
    if (attachment.type === 'goal_status' && !attachment.sentinel) transcript.goal = attachment;
    if (entry.type === 'cost-state') transcript.costUsd = asNumber(entry.totalCostUSD);
  }).catch(() => {});
  return transcript;
}

/** Undefined only when the judge confirmed the goal. */
export function causeOfGoal({ goal = {} }: Transcript, excerpt: QuoteExcerpt): Cause | undefined {
  if (goal.met === true && !goal.failed) return undefined;
  const reason = asString(goal.reason);
  const what = goal.failed ? 'found the goal impossible' : 'did not confirm the goal';
  return { ending: 'goal-unmet', detail: `The judge ${what}${reason ? `: ${excerpt(reason)}` : ''}.` };
}
