// The conflicts between a pull request and its base, which a repair starts with.
import { isReplayed } from '../protection/roles.ts';
import { rateEdit } from '../protection/seal-rating.ts';
import { resolveTo } from '../source/conflicts.ts';
import { mayHoldTests } from '../source/languages.ts';
import type { GatherContext } from '../verify/context.ts';
import { loadParser } from '../verify/texts.ts';

/** Why only a person can resolve the conflict in this file, as a clause such as "it is a test". */
export async function whyConflictIsNotForClaude(
  path: string,
  { workspace, protection }: Pick<GatherContext, 'workspace' | 'protection'>,
): Promise<string | undefined> {
  const content = workspace.read(path, workspace.before(path));
  const baseSide = resolveTo('base', String(content ?? ''));
  if (baseSide.ranges.length === 0) return 'it has no markers';

  await protection.prepareFor([path]);
  const role = protection.roleOf(path, workspace);
  if (protection.exempt.has(path)) return undefined;
  if (role === 'open')
    return (await isInInlineTests(path, String(content))) ? 'it is in the tests of that file' : undefined;
  if (isReplayed(role)) return 'it is a test, or a file that the tests rely on';
  // This compares the two sides, so a manifest whose sides differ only in their dependencies passes.
  const rating = await rateEdit(path, role, baseSide.text, protection, workspace).catch(() => ({
    level: 'review',
    what: 'a manifest that does not parse',
  }));
  return rating?.level === 'review' ? `it is ${rating.what}` : undefined;
}

/** Whether the sides of a source file differ in the tests that it holds, as Rust's files do. */
async function isInInlineTests(path: string, text: string): Promise<boolean> {
  if (!mayHoldTests(path, () => text)) return false;
  const parser = await loadParser();
  const { withTestsOf } = await import('../source/edits/inline-tests.ts');
  const author = parser.read(path, resolveTo('author', text).text);
  const base = parser.read(path, resolveTo('base', text).text);
  if (!author || !base) return true;
  return withTestsOf(author, base) !== author.text || withTestsOf(base, author) !== base.text;
}
