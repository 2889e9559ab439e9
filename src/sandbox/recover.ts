import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../files/read.ts';
import { distrust } from '../files/untrusted.ts';
import { type GitFolders, tidyGitFolders } from './files/git-folders.ts';

interface SandboxJournal {
  git: GitFolders;
  writable: string[];
}

const journalIn = (scratch: string): string => join(scratch, 'sandbox.json');

export function keepJournal(scratch: string, journal: SandboxJournal): void {
  writeFileSync(journalIn(scratch), JSON.stringify(journal));
}

/** Does in another process what a run that was killed could not. It does nothing if the run had no sandbox. */
export function recoverSandbox(scratch: string): void {
  if (!statOf(journalIn(scratch))) return;
  const { git, writable }: SandboxJournal = JSON.parse(readFileSync(journalIn(scratch), 'utf8'));
  distrust(writable, { confinesReads: true });
  tidyGitFolders(git);
}
