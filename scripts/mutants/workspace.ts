import { type Mutant, off } from './mutant.ts';

// biome-ignore format: one mutant a line reads as a table
export const WORKSPACE_MUTANTS: Mutant[] = [
  ['workspace/authorship.ts', "rewritten: 'work'", "rewritten: 'rewritten'", 'workspace/authorship'],
  ['workspace/authorship.ts', "output: 'edited-output'", "output: 'output'", 'workspace/authorship'],
  ['workspace/authorship.ts', "received: 'rewritten'", "received: 'work'", 'workspace/authorship'],
  ['workspace/authorship.ts', "'edited-output': 'output'", "'edited-output': 'edited-output'", 'workspace/authorship'],
  ['workspace/authorship.ts', "writer === 'claim' || ", 'true || ', 'workspace/authorship'],
  ['workspace/authorship.ts', "writer === 'claim' || ", '', 'workspace/authorship'],
  ['workspace/authorship.ts', 'BY_COMMAND[author], received,', 'BY_COMMAND[author], received: after,', 'workspace/authorship'],
  ['workspace/authorship.ts', "writer === 'first-run' && !same(before, after)", '!same(before, after)', 'workspace/authorship'],
  ...off('workspace/authorship.ts', 'workspace/authorship', "writer === 'checkout'", '!before && !received'),
  ['workspace/changes.ts', ' && !ledger.matters(path)', '', 'workspace/authorship'],
  ['workspace/swap.ts', 'if (git) await hideFromGit', 'if (false) await hideFromGit', 'workspace/swap'],
  ['workspace/swap.ts', '!isAsPlaced(path)', 'false', 'workspace/swap'],
  ['workspace/writing.ts', 'gapAbove(root, path) === undefined && statOf(name)', 'statOf(name)', 'workspace/swap'],
  ['workspace/experiment.ts', 'undo(outside, kept, workspace)', 'new Set()', 'verify/experiment'],
  ['workspace/patch.ts', ' && isIntact(this.#saved)', '', 'workspace/patch.test'],
  ['workspace/patch/part.ts', 'this.#mask(files);', '', 'workspace/patch.test'],
];
