// A dependency that the lockfile lacks was never installed, so the package may not exist.
import { posix } from 'node:path';
import type { LockedManifest } from '../../../ecosystems/hollow.ts';
import { all } from '../../../ecosystems/index.ts';
import type { RuleMatch } from '../../../model/reading.ts';
import { escapeRegExp } from '../../../text/text.ts';
import type { TextChange } from '../../change.ts';
import type { Files } from '../../codebase.ts';
import type { Rule } from '../rule.ts';

const MANIFESTS = all(({ hollow }) => hollow?.manifests);
const BEFORE = { 'package.json': '{}', 'yarn.lock': 'semver@7:\n' };

export const unlockedDependency: Rule = {
  id: 'unlocked-dependency',
  group: 'hollow-work',
  level: 'warning',
  message: 'has a new dependency that is not in the lockfile',
  advice: 'Check that the package exists and is the right one, then install it.',
  examples: {
    flags: { before: BEFORE, after: { 'package.json': '{ "dependencies": { "slugs": "2" } }' } },
    allows: { before: BEFORE, after: { 'package.json': '{ "dependencies": { "semver": "7" } }' } },
  },
  async find({ sourceTexts, codebase }) {
    const matches = await Promise.all(sourceTexts.map((text) => unlockedIn(text, codebase.files)));
    return matches.flat();
  },
};

async function unlockedIn({ path, before, after }: TextChange, files: Files): Promise<RuleMatch[]> {
  const manifest = MANIFESTS.find(({ file }) => file.test(posix.basename(path)));
  if (!manifest || !after) return [];
  const lockfiles = nearestLockfiles(posix.dirname(path), manifest, files);
  if (lockfiles.length === 0) return [];

  const lockedText = normalized(lockfiles.join('\n'));
  const isLocked = (name: string): boolean =>
    new RegExp(`(?<![\\w@-])${escapeRegExp(normalized(name))}(?![\\w-])`).test(lockedText);
  const added = await addedDependencies(manifest, before, after);
  const lines = after.split('\n');
  return added
    .filter((name) => !isLocked(name))
    .map((name) => {
      const index = lines.findIndex((line) => line.includes(name));
      return { name, place: { path, line: index + 1, text: lines[index]?.trim() ?? '' } };
    });
}

async function addedDependencies(
  manifest: LockedManifest,
  before: string | undefined,
  after: string,
): Promise<string[]> {
  try {
    const oldNames = before ? await manifest.dependenciesIn(before) : [];
    const newNames = new Set(await manifest.dependenciesIn(after));
    return [...newNames].filter((name) => !oldNames.includes(name));
  } catch {
    // A manifest that does not parse is for `verify` to find.
    return [];
  }
}

/** Lockfiles may spell a name in another case, and with other separators. */
function normalized(text: string): string {
  return text.toLowerCase().replace(/[_.]/g, '-');
}

function nearestLockfiles(folder: string, manifest: LockedManifest, files: Files): string[] {
  const texts = manifest.lockfiles.flatMap((name) => files.textOf(posix.join(folder, name)) ?? []);
  if (texts.length > 0 || folder === '.') return texts;
  return nearestLockfiles(posix.dirname(folder), manifest, files);
}
