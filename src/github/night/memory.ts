import { createHash } from 'node:crypto';
import type { Config } from '../../config/config.ts';
import type { Commit } from '../../git/clone.ts';
import type { Ending } from '../../model/endings.ts';
import { type Report, VERDICT_IS_GREEN, type Verdict } from '../../model/report.ts';
import { clip } from '../../text/text.ts';

/** What one run tells the next. It stands in the message of the branch's commit, where no file of the work can. */
export interface Memory {
  /** A digest of the inputs that say what to do. */
  task: string;
  /** The commit that the last paid run started from, and how many paid runs did. */
  paid: { commit: string; runs: number };
  /** The last paid run. */
  last: { verdict: Verdict; reason: string; ending: Ending; detail: string; finished: boolean };
  /** The work of that run could not be pushed, so the branch holds what it held before. */
  lacksWork?: true;
  opinion?: Report['opinion'];
}

export const MAX_PAID_RUNS = 3;
const MAX_TEXT = 600;
const AUTHOR = 'github-actions[bot] <41898282+github-actions[bot]@users.noreply.github.com>';
const TRAILERS = /^Claude-Guard-Memory: ([\w-]+)\nClaude-Guard-Digest: (\w+)\n$(?![\s\S])/m;

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

export function taskOf(config: Config, folder: string): string {
  return digestOf(
    JSON.stringify([config.prompt, config.goal, config['completion-promise'], config['json-schema'], folder]),
  );
}

/** The text of a commit. The memory quotes the model, so it is encoded: GitHub acts on words in a commit message. */
export function commitText(tree: string, parent: string, title: string, memory: Memory): string {
  const stamp = `${AUTHOR} ${Math.floor(Date.now() / 1000)} +0000`;
  const header = `tree ${tree}\nparent ${parent}\nauthor ${stamp}\ncommitter ${stamp}`;
  const text = `${header}\n\n${title}\n\nClaude-Guard-Memory: ${Buffer.from(JSON.stringify(memory)).toString('base64url')}\n`;
  return `${text}Claude-Guard-Digest: ${digestOf(text)}\n`;
}

/** Undefined for a person's commit. An amend, a rebase or a cherry-pick keeps the digest, and changes what it covers. */
export function memoryIn({ text }: Pick<Commit, 'text'>): Memory | undefined {
  const [, encoded = '', digest] = TRAILERS.exec(text) ?? [];
  if (digest !== digestOf(text.slice(0, text.lastIndexOf('Claude-Guard-Digest: ')))) return undefined;
  return JSON.parse(Buffer.from(encoded, 'base64url').toString());
}

/** How often this task has been paid for on this commit. */
export function paidRuns(memory: Memory | undefined, task: string, commit: string): number {
  return memory?.task === task && memory.paid.commit === commit ? memory.paid.runs : 0;
}

/** A paid run, as the next one is told of it. */
export function lastOf({ verdict, reason, ending, endingDetail, claude }: Report, config: Config): Memory['last'] {
  // Without a promise or a goal, Claude was done each time, and only the gate sent it back.
  const onlyObjected =
    verdict === 'needs-review' && ending === 'max-iterations' && !config['completion-promise'] && !config.goal;
  const wasCompleted = ending === 'completed' && verdict !== 'blocked' && verdict !== 'error';
  const lacksAnswer = config['json-schema'] !== undefined && claude?.structuredOutput === undefined;
  const finished = !lacksAnswer && (VERDICT_IS_GREEN[verdict] || wasCompleted || onlyObjected);
  return { verdict, reason: clip(reason, MAX_TEXT), ending, detail: clip(endingDetail, MAX_TEXT), finished };
}
