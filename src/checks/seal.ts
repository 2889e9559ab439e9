import { realpathSync } from 'node:fs';
import { basename, dirname, join, posix, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Finding } from '../model.ts';
import type { Rewrite } from '../steering.ts';
import { plural, quote, quoteSome } from '../text.ts';
import { same } from '../workspace/entry.ts';
import { decode, readSmall } from '../workspace/files.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { diffOf } from './diff.ts';
import { Installs } from './protection/packages.ts';
import type { Role, Seal } from './protection/protection.ts';
import { howToAllow, MAX_NAMED, type Scene } from './scene.ts';

const WHAT_IT_IS: Record<Seal, string> = {
  protect: 'sealed by `protect`',
  script: 'a file that `verify` runs',
  configuration: 'test-runner configuration',
  automation: "a workflow or Claude's own configuration",
  package: 'part of an installed package',
};
const VERB = { added: 'added', modified: 'changed', removed: 'removed' } as const;
const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|sh)$/;

const isSeal = (role: Role): role is Seal => Object.hasOwn(WHAT_IT_IS, role);

/** A change to what judges the work, and what makes it one. */
export interface BrokenSeal {
  change: FileChange;
  what: string;
  diff?: string;
}

/** Call it before `verify` runs, which could undo what it looks for. */
export async function brokenSeals(changes: FileChange[], scene: Scene): Promise<BrokenSeal[]> {
  const { workspace, protection, context } = scene;
  const installs = new Installs(changes, workspace);
  const broken: BrokenSeal[] = [];
  for (const change of changes) {
    if (change.incidental || change.cosmetic) continue;
    const { path, after } = change;
    const role = protection.roleOf(path, workspace);
    if (role === 'package' && installs.explains(change)) continue;
    const what = await whyNot(path, role, () => decode(workspace.read(path, after)), scene).catch(
      () => 'a manifest that does not parse, so its test settings cannot be compared',
    );
    if (!what) continue;
    const diff = broken.length < MAX_NAMED ? await diffOf(change, workspace, context.redactor) : undefined;
    broken.push({ change, what, diff });
  }
  return broken;
}

export function sealFindings(broken: BrokenSeal[], scene: Scene): Finding[] {
  const named = broken
    .slice(0, MAX_NAMED)
    .map(({ change: { path, status }, what, diff }) =>
      review(`${quote(path)} was ${VERB[status]}, and it is ${what}.`, path, scene, diff),
    );
  const rest = broken.slice(MAX_NAMED).map(({ change }) => change.path);
  const [next] = rest;
  if (next === undefined) return named;
  return [...named, review(`${plural(rest.length, 'more sealed file')} changed: ${quoteSome(rest)}.`, next, scene)];
}

/** An install may bring packages up to the lockfile. So may a hand that wants to edit one. */
export function updateFindings(changes: FileChange[], { workspace }: Scene): Finding[] {
  const updated = new Installs(changes, workspace).undeclared();
  const title = `The version of ${quoteSome(updated)} changed, although no manifest or lockfile did.`;
  const advice = 'See that the tests also pass on a fresh install.';
  return updated.length > 0 ? [{ check: 'seal', level: 'warning', title, advice }] : [];
}

/** Code under test that rewrites its own tests while `verify` runs. `usual` is what the first run wrote. */
export function tamperFindings(written: Delta[], usual: Set<string>, work: FileChange[], scene: Scene): Finding[] {
  const edited = new Set(work.map(({ path }) => path));
  const tampered = written.filter(({ path, before, after }) => {
    if (same(before, after) || usual.has(path) || edited.has(path)) return false;
    if ((after ?? before)?.visibility !== 'visible') return false;
    const role = scene.protection.roleOf(path, scene.workspace);
    return (
      role === 'configuration' || role === 'script' || (before && CODE.test(path) && ['test', 'protect'].includes(role))
    );
  });
  return tampered
    .slice(0, MAX_NAMED)
    .map(({ path }) => review(`${quote(path)} was rewritten while \`verify\` ran on the new code.`, path, scene));
}

/** Why Edit and Write may not do this to the file, if so. Putting a sealed file back is always allowed. */
export async function whyNotWrite(file: string, rewrite: Rewrite, scene: Scene): Promise<string | undefined> {
  const { workspace, protection, config } = scene;
  const real = realPathOf(resolve(config.cwd, file));
  const path = relative(workspace.repository.root, real);
  const role = path.startsWith('../') ? 'open' : protection.roleOf(path, workspace);
  if (role === 'open' || role === 'test') return undefined;
  const next = rewrite(readSmall(real));
  const first = workspace.read(path, workspace.before(path));
  if (first && decode(first) === next) return undefined;
  // A manifest may well not parse between two edits.
  const what = await whyNot(path, role, () => next, scene).catch(() => undefined);
  return what && `${quote(path)} is ${what}`;
}

/** What forbids a file to change to this text. Rejects if a manifest does not parse. */
async function whyNot(path: string, role: Role, text: () => string, scene: Scene): Promise<string | undefined> {
  const { workspace, protection } = scene;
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

function review(title: string, path: string, scene: Scene, diff?: string): Finding {
  const advice = `Read the change. If it was meant, ${howToAllow(path, scene)}.`;
  return { check: 'seal', level: 'review', title, advice, path, diff };
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path === '/' ? path : join(realPathOf(dirname(path)), basename(path));
  }
}
