// What the files show without running a command. Sealed files are read in `seals.ts`.
import { relative } from 'node:path';
import type { ExpectedFile } from '../checks/observations.ts';
import { findFiles } from '../files/find.ts';
import { isProse } from '../files/prose.ts';
import { readPlain, statOf } from '../files/read.ts';
import { changesTestSettings } from '../protection/seals.ts';
import { languageOf, mayHoldTests } from '../source/languages.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { CommandExecutor } from './commands.ts';
import type { GatherContext } from './context.ts';
import { mayHoldDoctests } from './inline-tests.ts';
import { isAnyNamed, nameOfPage } from './mentions.ts';
import { textOf } from './texts.ts';

const WORKFLOW = /^\.github\/.*\.ya?ml$/;

/** The files that hold a known secret which they did not hold before. */
export function leaksIn(changes: FileChange[], given: GatherContext): string[] {
  return changes.filter((change) => gainedSecret(change, given)).map(({ path }) => path);
}

function gainedSecret({ path, before, after }: FileChange, { workspace, context }: GatherContext): boolean {
  if (!after) return false;
  // Claude did not write the text of installed packages and build output.
  if (after.visibility === 'package' || after.visibility === 'build') return false;
  // The old content of an incidental file is not kept, so a secret in it may have been there before.
  const isIncidental = after.visibility === 'incidental';
  if (isIncidental && before) return false;

  const isOnlyOnDisk = isIncidental && after.target === undefined;
  const content = isOnlyOnDisk ? readPlain(workspace.locate(path)) : workspace.read(path, after);
  const hasSecretInName = !before && context.redactor.foundIn(Buffer.from(path)).length > 0;
  if (hasSecretInName) return true;

  const secrets = content ? context.redactor.foundIn(content) : [];
  if (secrets.length === 0) return false;
  const oldContent = workspace.read(path, before);
  return secrets.some((secret) => !oldContent?.includes(secret));
}

export function expectedFilesIn(given: GatherContext, executor: CommandExecutor): ExpectedFile[] {
  const { config } = given;
  const exceptions = config['expect-files'].filter((glob) => glob.startsWith('!'));
  const globs = config['expect-files'].filter((glob) => !glob.startsWith('!'));
  return globs.map((glob) => {
    const found = findFiles([glob, ...exceptions], config.cwd);
    if (found.length === 0) return { glob, state: 'missing' };
    const isWritten = found.some((file) => isWrittenByWork(file, given, executor));
    return { glob, state: isWritten ? 'written' : 'old' };
  });
}

function isWrittenByWork(file: string, { workspace }: GatherContext, executor: CommandExecutor): boolean {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size === 0) return false;
  const path = relative(workspace.repository.root, file);
  if (workspace.files.has(path)) return workspace.isWritten(path);
  // The snapshot covers neither caches nor files outside the repository, so the file's time has to tell.
  return executor.isTimeOfWork(stats.ctimeMs);
}

export function hasTests({ workspace, protection }: GatherContext): boolean {
  for (const [path, { visibility }] of workspace.files) {
    if (visibility !== 'visible') continue;
    if (protection.isTest(path)) return true;
    if (protection.protect.has(path)) return true;
    // In such a language, any source file can hold tests.
    if (languageOf(path)?.edits.notInTests) return true;
  }
  return false;
}

/** Whether `allow-changes` names a changed file that can lower the number of tests. */
export async function changesExemptTest(changes: FileChange[], given: GatherContext): Promise<boolean> {
  const exempt = changes.filter(({ path, incidental }) => !incidental && given.protection.exempt.has(path));
  for (const change of exempt) {
    if (await canLowerTestCount(change, given)) return true;
  }
  return false;
}

async function canLowerTestCount(change: FileChange, { workspace, protection }: GatherContext): Promise<boolean> {
  const { path, before } = change;
  const role = protection.roleUnlessExempt(path, workspace);
  if (['test', 'protect', 'script', 'configuration'].includes(role)) return true;
  // A source file may hold tests, and a manifest may hold the settings of the test runner.
  if (mayHoldTests(path, () => textOf(workspace, path, before))) return true;
  if (role !== 'manifest') return false;
  return changesTestSettings(change, protection, workspace);
}

/** Whether the change is to workflows and prose alone. They cannot make a test go missing, unless tests read them. */
export function isOnlyProse(changes: FileChange[], given: GatherContext): boolean {
  if (!changes.every((change) => isPlainText(change, given))) return false;
  if (mayHoldDoctests(changes, given)) return false;
  const names = changes.map(({ path }) => nameOfPage(path));
  const commands = given.protection.named.text;
  // The patterns look for a folder in quotes, as in code. A command has none, so its words get them here.
  const quotedCommands = commands.replace(/[\w./*-]+/g, '"$&"');
  if (names.some(({ pattern }) => pattern.test(quotedCommands))) return false;
  return !isAnyNamed(names, given);
}

function isPlainText({ path, before, after }: FileChange, { workspace, protection }: GatherContext): boolean {
  if (!isProse(path) && !WORKFLOW.test(path)) return false;
  if (protection.roleUnlessExempt(path, workspace) !== 'open') return false;
  const versions = [before, after].filter((state) => state !== undefined);
  return versions.every((state) => state.mode === '100644' && textOf(workspace, path, state) !== undefined);
}
