import { createHash } from 'node:crypto';
import { failingIn, MAX_TESTS } from '../checks/outcomes.ts';
import { askSecondOpinion } from '../claude/second-opinion/ask.ts';
import { MAX_DIFF_BYTES } from '../claude/second-opinion/question.ts';
import { isRuling } from '../claude/second-opinion/reply.ts';
import { decode } from '../files/read.ts';
import type { ClaudeRun } from '../model/claude-run.ts';
import type { Opinion } from '../model/report.ts';
import { hunksOf, linesOfHunks } from '../source/diff.ts';
import { languageOf } from '../source/languages.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { Setup } from './setup.ts';

const CONTEXT_LINES = 10;

/** Asks a model to review the change, within the budget and time that are left. Reuses `known` if it is a ruling on the same change. */
export async function secondOpinion(
  setup: Setup,
  claude: ClaudeRun | undefined,
  known: Opinion | undefined,
): Promise<Opinion> {
  const { config, context, credentials, supervisor, workspace, gatherer } = setup;
  const changes = workspace.changes().filter(({ hidden }) => !hidden);
  const { diff, diffHash } = await diffOf(changes, setup);
  if (known?.diffHash === diffHash && isRuling(known)) return { ...known, costUsd: undefined };

  const executable = await setup.executable();
  if (!claude) await executable.vet(supervisor);
  context.progress('Asking for a second opinion');
  const question = {
    task: [config.prompt, config.goal].filter(Boolean).join('\n\n'),
    diff,
    failedTests: gatherer.before ? failingIn(gatherer.before).slice(0, MAX_TESTS) : [],
    answer: claude?.result ?? '',
  };
  const left = {
    budgetUsd: config['max-budget-usd'] - (claude?.costUsd ?? 0),
    minutes: config['max-minutes'] - (claude?.seconds ?? 0) / 60,
  };
  const ruling = await askSecondOpinion({ executable, config, credentials, context, supervisor }, question, left);
  return { ...ruling, diffHash };
}

/** The hash covers only the changed lines, so it stays the same when the change is rebased. */
async function diffOf(
  changes: FileChange[],
  { workspace, protection }: Setup,
): Promise<{ diff: string; diffHash: string }> {
  const hash = createHash('sha256');
  let diff = '';
  for (const change of changes) {
    const { path, status, before, after } = change;
    const header = `diff ${JSON.stringify(path)} (${status})\n`;
    const oldContent = workspace.read(path, before);
    const newContent = workspace.read(path, after);
    const hasNullByte = oldContent?.includes(0) || newContent?.includes(0);
    // Source code is always shown. Otherwise, one null byte would hide it from the review.
    const isText = languageOf(path) !== undefined || !hasNullByte;
    const isExempt = protection.exempt.has(path);
    const isShown = isText && !isExempt && diff.length <= MAX_DIFF_BYTES;
    if (isShown) {
      const lines = linesOfHunks(await hunksOf(decode(oldContent), decode(newContent), CONTEXT_LINES));
      const changedLines = lines.filter((line) => /^[+-]/.test(line));
      hash.update(header + changedLines.join('\n'));
      diff += `${header}${lines.join('\n')}\n`;
    } else {
      const placeholder = isExempt ? '(approved by a person)' : '(binary)';
      hash.update(header + after?.hash);
      diff += `${header}${placeholder}\n`;
    }
  }
  return { diff, diffHash: hash.digest('hex') };
}
