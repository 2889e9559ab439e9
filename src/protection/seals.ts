import { realpathSync } from 'node:fs';
import { basename, dirname, join, posix, relative } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { decode, readSmall } from '../files/read.ts';
import type { Rewrite } from '../model/claude-run.ts';
import { quote, quoteSome } from '../text/text.ts';
import type { FileChange, Workspace } from '../workspace/workspace.ts';
import { Installs } from './packages.ts';
import type { Protection, Role, Seal } from './protection.ts';

const WHAT_IT_IS: Record<Seal, string> = {
  protect: 'sealed by `protect`',
  script: 'a file that `verify` runs',
  configuration: 'test-runner configuration',
  automation: "a workflow or Claude's own configuration",
  package: 'part of an installed package',
};

const isSeal = (role: Role): role is Seal => Object.hasOwn(WHAT_IT_IS, role);

/** A change to a file of a sealed kind. */
export interface SealChange {
  path: string;
  /** `warning`: this change cannot bear on `verify`. */
  level: 'review' | 'warning';
  /** What the file is, to end the sentence "It was changed, and it is ...". */
  what: string;
}

/** Call it before `verify` runs, which could undo what it looks for. */
export async function sealChanges(
  changes: FileChange[],
  protection: Protection,
  workspace: Workspace,
): Promise<SealChange[]> {
  const installs = new Installs(changes, workspace);
  const found: SealChange[] = installs.undeclared().map((path) => ({
    path,
    level: 'warning',
    what: 'a package with a new version that no manifest or lockfile asks for',
  }));
  for (const change of changes) {
    const { path, after } = change;
    const role = protection.roleOf(path, workspace);
    if (role === 'package' && installs.explains(change)) continue;
    const what = await whyNot(path, role, () => decode(workspace.read(path, after)), protection, workspace).catch(
      () => 'a manifest that does not parse, so its test settings cannot be compared',
    );
    if (what) found.push({ path, level: 'review', what });
  }
  return found;
}

/** Why Edit and Write may not do this to the file at this absolute path, if so. Putting a sealed file back is always allowed. */
export async function whyNotWrite(
  file: string,
  rewrite: Rewrite,
  protection: Protection,
  workspace: Workspace,
): Promise<string | undefined> {
  const real = realPathOf(file);
  const path = relative(workspace.repository.root, real);
  const role = path.startsWith('../') ? 'open' : protection.roleOf(path, workspace);
  if (role === 'open' || role === 'test') return undefined;
  const next = rewrite(readSmall(real));
  const first = workspace.read(path, workspace.before(path));
  if (first && decode(first) === next) return undefined;
  // A manifest may well not parse between two edits.
  const what = await whyNot(path, role, () => next, protection, workspace).catch(() => undefined);
  return what && `${quote(path)} is ${what}`;
}

/** What forbids a file to change to this text. Rejects if a manifest does not parse. */
async function whyNot(
  path: string,
  role: Role,
  text: () => string,
  protection: Protection,
  workspace: Workspace,
): Promise<string | undefined> {
  if (isSeal(role)) return WHAT_IT_IS[role];
  const manifest = role === 'manifest' ? protection.manifestOf(path) : undefined;
  const before = workspace.before(path);
  const isAbove = `/${workspace.repository.prefix}`.startsWith(posix.join('/', path, '../'));
  if (!manifest || (!before && manifest.startsPackage && !isAbove)) return undefined;
  if (workspace.files.get(path)?.target !== undefined) return 'a manifest behind a link';

  const usage = { first: decode(workspace.read(path, before)), scripts: protection.named.packageScripts };
  const [was, is] = [await manifest.read(usage.first, usage), await manifest.read(text(), usage)];
  const keys = Object.keys({ ...was, ...is }).filter((key) => !isDeepStrictEqual(was[key], is[key]));
  return keys.length > 0 ? `a manifest whose test settings are sealed (${quoteSome(keys)})` : undefined;
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path === '/' ? path : join(realPathOf(dirname(path)), basename(path));
  }
}
