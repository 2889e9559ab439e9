import { mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { configure } from '../config/configure.ts';
import { statOf } from '../files/read.ts';
import type { Environment, Trigger } from '../model/context.ts';
import { VERDICT_IS_GREEN } from '../model/report.ts';
import { newMarker } from '../process/marker.ts';
import { cancellation } from '../process/signals.ts';
import { store } from '../report/store.ts';
import { run } from '../run/run.ts';
import { messageOf, quote } from '../text/text.ts';
import { folderCache, toolCacheOf } from './cache.ts';
import { Claim } from './claim.ts';
import { type Flags, readFlags } from './flags.ts';
import { standardError } from './live-output.ts';
import { print, printAccount } from './print.ts';
import { UsageError } from './usage.ts';

const CREDENTIAL_ADVICE = 'Set `ANTHROPIC_API_KEY` or `CLAUDE_CODE_OAUTH_TOKEN` in the environment.';
const TRIGGER: Trigger = { kind: 'other', name: 'command-line', pullRequest: false };

export async function runCommand(args: string[], env: Environment): Promise<number> {
  const flags = readFlags(args);
  const marker = newMarker();
  const directory = resolve(flags.inputs['working-directory']?.trim() ?? '');
  const claim = await Claim.take(statOf(directory) ? directory : process.cwd(), toolCacheOf(env), marker, env);
  try {
    return await runClaimed(flags, claim, marker, env);
  } finally {
    claim.release();
  }
}

async function runClaimed(flags: Flags, claim: Claim, marker: number, env: Environment): Promise<number> {
  const { inputs, outputDir, json, actionOnlyFlags } = flags;
  const progress = (line: string): void => print(process.stderr, [line]);
  // This comes first, since the inputs may name a file that is still set aside.
  const recovered = await claim.recover(env);
  for (const sentence of recovered) progress(sentence);
  const workspace = process.cwd();
  const configured = configure(inputs, env, {
    workspace,
    platform: process.platform,
    credentialAdvice: CREDENTIAL_ADVICE,
  });
  configured.warnings.push(...actionOnlyFlags.map((name) => `\`--${name}\` has no effect outside GitHub Actions.`));
  const { redactor, faults } = configured;
  // With `--json`, even a refused run prints a report.
  if (faults.length > 0 && !json) throw new UsageError(redactor.text(faults.join('\n')));
  const folder = outputDir ? emptyFolder(outputDir) : mkdtempSync(join(tmpdir(), 'claude-guard-'));
  claim.noteIn(folder);
  const toolCache = toolCacheOf(env);
  progress(`The report, the logs and the patch go to ${folder}`);

  const places = { workspace, folder, toolCache, stateFolder: claim.stateFolder };
  const report = await run(configured, {
    ...places,
    env,
    redactor,
    progress,
    liveOutput: standardError,
    cache: folderCache(toolCache),
    trigger: TRIGGER,
    marker,
    cancel: cancellation(),
  });
  for (const sentence of [...recovered, ...claim.handBack()]) {
    report.warnings.push(redactor.text(sentence));
    report.warningKinds?.push('workspace');
  }
  store(report, folder);
  printAccount(report, json);
  if (faults.length > 0) throw new UsageError(report.faults.join('\n'));
  return VERDICT_IS_GREEN[report.verdict] ? 0 : 1;
}

/** Refuses a folder with files in it. An older patch could be mistaken for this run's, and may be the only copy of some work. */
function emptyFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true });
    if (readdirSync(path).length > 0) throw new Error('it is not empty');
    return realpathSync(path);
  } catch (error) {
    throw new UsageError(`--output-dir is ${quote(path)}: ${messageOf(error)}. Name a new or empty folder.`);
  }
}
