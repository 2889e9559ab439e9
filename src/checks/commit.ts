// Whether `verify` passes on what the commit holds. It applies only where the action commits the work.
import { quoteSome } from '../text/text.ts';
import { pathsOf } from './changes.ts';
import { type Check, type Found, failure } from './check.ts';
import type { CommitProof, LeftOut, Observations, Outcome } from './observations.ts';
import { excerptOf, howItFailed, isCounted, isGreen, passes, testsRunIn } from './outcomes.ts';

/** For each kind: what it is, and what to do if the pass needs it. */
const WORDS: Record<LeftOut['kind'], { what: string; remedy: string }> = {
  ignored: {
    what: 'ignored by git',
    remedy: 'Move what is needed to a path that git does not ignore, or let the code or the tests create it.',
  },
  rebuilt: {
    what: 'ignored by git, and written again by the work',
    remedy: 'Build those files in `verify`, and not only in an earlier step.',
  },
  removed: {
    what: 'the removal of an ignored file',
    remedy: 'Make the code work whether or not the ignored file is there.',
  },
  folder: {
    what: 'an empty folder',
    remedy: 'Put a file such as `.gitkeep` into the folder, or let the code create the folder.',
  },
  package: {
    what: 'a package or version that no manifest asks for',
    remedy: 'Add the package to the manifest and the lockfile, or do without it.',
  },
  link: {
    what: 'a link that is absolute or leads out of the repository',
    remedy: 'Use a relative link to a file of the repository, or a copy.',
  },
};

export const commit: Check = {
  label: 'The commit passes by itself',
  good: 'passed',
  run(seen) {
    const proof = seen.commitProof;
    if (!proof) return undefined;
    return proof.holds ? [] : [findingOf(proof, seen)];
  },
};

/** Whether a run without what the commit lacks is as good as the run with it. */
export function holdsWithout(outcome: Outcome, seen: Observations): boolean {
  const { after } = seen;
  if (!after || !passes({ ...seen, after: outcome })) return false;
  if (isGreen(after) && !isGreen(outcome)) return false;
  // A test may skip itself when a file or a package is missing.
  return !isCounted(after) || testsRunIn(outcome) >= testsRunIn(after);
}

/** For the summary, after a pass. */
export function noteOnLeftOut({ commitProof }: Observations): string | undefined {
  if (!commitProof?.holds) return undefined;
  return `\`verify\` also passes without what a commit cannot carry: ${namesOf(commitProof.leftOut)}.`;
}

function findingOf({ leftOut, outcome }: CommitProof, { config }: Observations): Found {
  const result = isGreen(outcome) ? 'runs fewer tests' : howItFailed(outcome, config);
  const problem = `A commit cannot carry ${namesOf(leftOut)}. Without that, \`verify\` ${result}.`;
  const remedies = kindsIn(leftOut).map((kind) => WORDS[kind].remedy);
  if (leftOut.every(({ kind }) => kind === 'rebuilt')) {
    return {
      kind: 'needs-rebuild',
      level: 'review',
      title: problem,
      advice: remedies.join(' '),
      ...excerptOf(outcome),
    };
  }
  // Claude is shown the title and not the advice, so the title has the remedies.
  const advice = 'A fresh clone of this work would fail. Change the work so that its commit holds all that it needs.';
  return { ...failure('incomplete', [problem, ...remedies].join(' '), advice), ...excerptOf(outcome) };
}

function kindsIn(leftOut: LeftOut[]): LeftOut['kind'][] {
  return [...new Set(leftOut.map(({ kind }) => kind))];
}

function namesOf(leftOut: LeftOut[]): string {
  const groups = kindsIn(leftOut).map((kind) => {
    const paths = pathsOf(leftOut.filter((each) => each.kind === kind));
    return `${quoteSome(paths)} (${WORDS[kind].what})`;
  });
  return groups.join('; ');
}
