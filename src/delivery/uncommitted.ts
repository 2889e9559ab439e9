import { Git } from '../git/git.ts';
import type { Invocation } from '../model/context.ts';
import type { Examination, Finding } from '../model/report.ts';
import { childEnvironment } from '../process/environment.ts';
import type { Setup } from '../run/setup.ts';
import { interrupted } from '../run/steps.ts';
import { quoteSome } from '../text/text.ts';
import { type Facts, verdictOf } from '../verdict/verdict.ts';
import { treeOfWork } from './commit.ts';
import type { DeliveryContext } from './delivery.ts';

/** Ask before any command runs. */
export async function uncommittedIn(root: string, { env, cancel }: Invocation): Promise<string[]> {
  const status = ['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules'];
  const records = await new Git(root, childEnvironment(env), cancel).list('--no-optional-locks', ...status);
  // A folder is another repository, which the job checked out beside this one.
  return [...new Set(records.flatMap((record) => (record.endsWith('/') ? [] : record.slice(3))))];
}

/** Adds a finding if verified work passes only with an earlier step's files, which its commit will not hold. */
export async function triedAlone(facts: Facts, setup: Setup, context: DeliveryContext): Promise<Facts> {
  const { config, workspace, gatherer } = setup;
  const paths = context.uncommitted.filter((path) => workspace.before(path)?.visibility !== 'package');
  if (!paths.length || !config.verify || !facts.changes?.length || verdictOf(facts, config) !== 'verified')
    return facts;
  try {
    const replacements = await context.clone
      .open(async (clone) => clone.trees.export((await treeOfWork(clone, facts, context)).id, paths))
      .catch(() => undefined);
    if (replacements && (await gatherer.passesWith(replacements))) return facts;
  } catch (error) {
    return interrupted(facts, error, setup.context);
  }
  const title = `The work is not shown to pass without what an earlier step left uncommitted in ${quoteSome(paths)}.`;
  const advice = 'A commit holds the work alone. Commit those files, or let `verify` make them.';
  const finding: Finding = { check: 'losses', kind: 'uncommitted', level: 'warning', title, advice };
  return { ...facts, findings: [...facts.findings, finding] };
}

/** The finding that the work rests on files which its commit lacks. */
export function lackIn({ findings }: Examination): Finding | undefined {
  return findings.find(({ check, kind }) => check === 'losses' && (kind === 'ignored' || kind === 'uncommitted'));
}
