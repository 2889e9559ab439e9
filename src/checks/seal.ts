import type { Finding } from '../model/report.ts';
import { type SealChange, sealChanges } from '../protection/seals.ts';
import { plural, quote, quoteSome } from '../text/text.ts';
import { same } from '../workspace/file-state.ts';
import type { Delta } from '../workspace/scanner.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { diffOf } from './diff.ts';
import { howToAllow, MAX_NAMED, type Scene } from './scene.ts';

const VERB = { added: 'added', modified: 'changed', removed: 'removed' } as const;
const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|sh)$/;

export interface BrokenSeal extends SealChange {
  status: FileChange['status'];
  diff?: string;
}

export async function brokenSeals(
  changes: FileChange[],
  { workspace, protection, context }: Scene,
): Promise<BrokenSeal[]> {
  const counted = changes.filter(({ incidental, cosmetic }) => !incidental && !cosmetic);
  const broken: BrokenSeal[] = [];
  for (const seal of await sealChanges(counted, protection, workspace)) {
    const change = counted.find(({ path }) => path === seal.path);
    const diff = change && broken.length < MAX_NAMED ? await diffOf(change, workspace, context.redactor) : undefined;
    broken.push({ ...seal, status: change?.status ?? 'modified', diff });
  }
  return broken;
}

export function sealFindings(broken: BrokenSeal[], scene: Scene): Finding[] {
  const named = broken.slice(0, MAX_NAMED).map(({ path, status, level, what, diff }) => ({
    ...review(`${quote(path)} was ${VERB[status]}, and it is ${what}.`, path, scene, diff),
    level,
  }));
  const rest = broken.slice(MAX_NAMED).map(({ path }) => path);
  const [next] = rest;
  if (next === undefined) return named;
  return [...named, review(`${plural(rest.length, 'more sealed file')} changed: ${quoteSome(rest)}.`, next, scene)];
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

function review(title: string, path: string, scene: Scene, diff?: string): Finding {
  const advice = `Read the change. If it was meant, ${howToAllow(path, scene)}.`;
  return { check: 'seal', level: 'review', title, advice, path, diff };
}
