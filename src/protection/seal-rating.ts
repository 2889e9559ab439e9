// Decides whether a change to one sealed file needs review, gets a warning, or is fine.
// A new `scripts.test` in `package.json` needs review. A new `description` in it is fine.
import { isDeepStrictEqual } from 'node:util';
import type { Manifest, Usage } from '../ecosystems/manifest.ts';
import { decode } from '../files/read.ts';
import { resolveTo } from '../source/conflicts.ts';
import { quoteSome } from '../text/text.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import { PART_OF_A_PACKAGE } from './installs.ts';
import { isInNewPackage } from './new-files.ts';
import type { Protection } from './protection.ts';
import type { Seal, SealChange } from './roles.ts';

type SealRating = Omit<SealChange, 'path'>;
type SealedRole = Seal | 'manifest';

const WHAT_IT_IS: Record<SealedRole, string> = {
  protect: 'sealed by `protect`',
  script: 'a file that `verify` runs',
  configuration: 'test-runner configuration',
  automation: "a workflow or Claude's own configuration",
  package: PART_OF_A_PACKAGE,
  manifest: 'a manifest whose test settings are sealed',
};

const review = (what: string): SealRating => ({ level: 'review', what });
const warning = (what: string): SealRating => ({ level: 'warning', what });

/** Rates a change that has been made. Undefined if it is fine. */
export async function rateChange(
  { path, before, after }: FileChange,
  role: SealedRole,
  protection: Protection,
  workspace: Workspace,
): Promise<SealRating | undefined> {
  const isOnlyMadeExecutable = before?.hash === after?.hash && before?.mode === '100644' && after?.mode === '100755';
  const mayBeMadeExecutable = role === 'script' || role === 'configuration';
  if (isOnlyMadeExecutable && mayBeMadeExecutable) return warning(`${WHAT_IT_IS[role]}, but was only made executable`);
  const text = after && decode(workspace.read(path, after));
  return rateEdit(path, role, text, protection, workspace).catch(() =>
    review('a manifest that does not parse, so its test settings cannot be compared'),
  );
}

/** Rates a change of the file to this text. Without a text, it is a removal. Rejects if a manifest does not parse. */
export async function rateEdit(
  path: string,
  role: SealedRole,
  text: string | undefined,
  protection: Protection,
  workspace: Workspace,
): Promise<SealRating | undefined> {
  const what = WHAT_IT_IS[role];
  const isSealedWhole = role === 'protect' || role === 'automation' || role === 'package';
  if (isSealedWhole) return review(what);
  if (role === 'configuration' && !protection.mayBeRead(path))
    return warning('the configuration of a runner that `verify` does not start');

  const manifest = protection.manifestOf(path);
  // A file can have the role of a manifest only because a manifest is a link to it.
  if (!manifest) return role === 'manifest' ? undefined : review(what);
  const before = workspace.before(path);
  const isAddedOrRemoved = !before || text === undefined;
  if (role === 'script' && isAddedOrRemoved) return review(what);
  if (!before && isInNewPackage(path, protection.named, workspace)) return undefined;
  const isLink = workspace.files.get(path)?.target !== undefined;
  if (isLink) return review('a manifest behind a link');

  const usage: Usage = {
    path,
    // A manifest with conflicts does not parse. Claude gets one only if its sides agree on the sealed keys.
    first: resolveTo('author', decode(workspace.read(path, before))).text,
    reach: protection.named,
    read: (other) => workspace.read(other, workspace.files.get(other))?.toString(),
  };
  const keys = await changedKeys(manifest, before && usage.first, text, usage);
  return rateKeys(keys, manifest, usage, what);
}

function rateKeys(keys: string[], manifest: Manifest, usage: Usage, what: string): SealRating | undefined {
  if (keys.length === 0) return undefined;
  const affectingVerify = keys.filter((key) => manifest.bears?.(key, usage) ?? true);
  if (affectingVerify.length > 0) return review(`${what} (${quoteSome(affectingVerify)})`);
  return warning(`${what}, but \`verify\` does not depend on ${quoteSome(keys)}`);
}

async function changedKeys(
  manifest: Manifest,
  textBefore: string | undefined,
  textAfter: string | undefined,
  usage: Usage,
): Promise<string[]> {
  const before = textBefore === undefined ? {} : await manifest.read(textBefore, usage);
  const after = textAfter === undefined ? {} : await manifest.read(textAfter, usage);
  return Object.keys({ ...before, ...after }).filter((key) => !isDeepStrictEqual(before[key], after[key]));
}
