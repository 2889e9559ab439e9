import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { decode, readSmall } from '../files/read.ts';
import type { Rewrite } from '../model/claude-run.ts';
import { quote } from '../text/text.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import { packageChanges } from './installs.ts';
import type { Protection } from './protection.ts';
import { isReplayed, type SealChange } from './roles.ts';
import { rateChange, rateEdit } from './seal-rating.ts';

/** The changes to sealed files. Call it before `verify` runs, since `verify` could undo such a change. */
export async function sealChanges(
  changes: FileChange[],
  protection: Protection,
  workspace: Workspace,
): Promise<SealChange[]> {
  await protection.prepareFor(changes.map(({ path }) => path));
  const found: SealChange[] = [];
  const installed: FileChange[] = [];
  for (const change of changes) {
    const { path } = change;
    const role = protection.roleUnlessExempt(path, workspace);
    if (role === 'package') {
      installed.push(change);
      continue;
    }
    if (role === 'open' || isReplayed(role)) continue;
    if (protection.exempt.has(path)) continue;
    const rating = await rateChange(change, role, protection, workspace);
    if (rating) found.push({ path, ...rating });
  }
  const inPackages = packageChanges(installed, changes, {
    workspace,
    commands: protection.named.text,
    isTest: (path) => protection.isTest(path),
  }).filter(({ path }) => !protection.exempt.has(path));
  return [...found, ...inPackages].sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** Whether a manifest's sealed keys differ, whatever `allow-changes` says. */
export async function changesTestSettings(
  { path, after }: FileChange,
  protection: Protection,
  workspace: Workspace,
): Promise<boolean> {
  const text = after && decode(workspace.read(path, after));
  const rating = await rateEdit(path, 'manifest', text, protection, workspace).catch(() => undefined);
  return rating?.level === 'review';
}

/** Why Edit and Write may not make this change, if so. `file` is absolute. Restoring a sealed file is always allowed. */
export async function whyNotWrite(
  file: string,
  rewrite: Rewrite,
  protection: Protection,
  workspace: Workspace,
): Promise<string | undefined> {
  const real = realPathOf(file);
  const path = relative(workspace.repository.root, real);
  if (path.startsWith('../')) return undefined;
  if (protection.exempt.has(path)) return undefined;
  // Only a run of `verify` tells whether this script matters, so the gate judges the edit.
  if (protection.isOnlyMentioned(path)) return undefined;
  await protection.prepareFor([path]);
  const role = protection.roleUnlessExempt(path, workspace, () => rewrite(readSmall(real)));
  if (role === 'open' || isReplayed(role)) return undefined;
  const next = rewrite(readSmall(real));
  const original = workspace.read(path, workspace.before(path));
  if (original && decode(original) === next) return undefined;
  // A manifest often does not parse between two edits.
  const rating = await rateEdit(path, role, next, protection, workspace).catch(() => undefined);
  return rating?.level === 'review' ? `${quote(path)} is ${rating.what}` : undefined;
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path === '/' ? path : join(realPathOf(dirname(path)), basename(path));
  }
}
