// What another process needs to make the patch, should this one be killed.
import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { statOf } from '../files/read.ts';
import { gitWithoutCancel } from '../git/index-flags.ts';
import type { Repository } from '../git/repository.ts';
import type { Context } from '../model/context.ts';
import { type Authorship, afterWrite } from './authorship.ts';
import { type FileState, same } from './file-state.ts';
import type { Interest } from './scope.ts';
import { STORE_FILE, Workspace } from './workspace.ts';
import { writeWhole } from './writing.ts';

const FILE = 'checkpoint';
/** The patch holds nothing that git ignores. */
const NO_INTEREST: Interest = { file: () => false, isTest: () => false, folder: () => 'none' };

interface Checkpoint {
  repository: Omit<Repository, 'git'>;
  ignoreRules: ReadonlyMap<string, string>;
  files: Map<string, FileState>;
  authorships: Map<string, Authorship>;
  offsets: Map<string, number>;
}

/** Call it before the work begins. */
export function saveCheckpoint(workspace: Workspace, { scratch }: Context): void {
  const { store, ignoreRules, authorships } = workspace;
  const { git: _, ...repository } = workspace.repository;
  const files = new Map([...workspace.files].filter(([, { visibility }]) => visibility === 'visible'));
  const checkpoint: Checkpoint = {
    repository,
    ignoreRules: ignoreRules.texts,
    files,
    authorships,
    offsets: store.offsets,
  };
  store.flush();
  try {
    writeWhole(join(scratch, FILE), serialize(checkpoint));
  } catch {
    // A full disk must not end a run that may never be killed.
  }
}

export function hasCheckpoint(scratch: string): boolean {
  return statOf(join(scratch, FILE)) !== undefined;
}

/** Rebuilds the workspace of the killed run. Each write since the checkpoint is work, except to the output of `verify`. */
export async function resume(killedScratch: string, context: Context): Promise<Workspace> {
  const { repository, ignoreRules, files, authorships, offsets }: Checkpoint = deserialize(
    readFileSync(join(killedScratch, FILE)),
  );
  renameSync(join(killedScratch, STORE_FILE), join(context.scratch, STORE_FILE));
  const git = repository.gitFolder ? gitWithoutCancel(repository.root, context.env) : undefined;
  const workspace = new Workspace(
    { ...repository, git },
    NO_INTEREST,
    context,
    (folder) => ignoreRules.get(folder) ?? '',
  );
  for (const [hash, offset] of offsets) workspace.store.offsets.set(hash, offset);
  await workspace.snapshot(context.cancel);

  const visible = [...workspace.files].filter(([, { visibility }]) => visibility === 'visible').map(([path]) => path);
  for (const path of new Set([...files.keys(), ...authorships.keys(), ...visible])) {
    const known = authorships.get(path);
    const before = files.get(path);
    const after = workspace.files.get(path);
    const isWritten = !same(before, after) && known?.author !== 'output';
    const authorship = isWritten ? afterWrite(known, 'work', { before, after }) : known;
    if (authorship) workspace.authorships.set(path, authorship);
  }
  return workspace;
}
