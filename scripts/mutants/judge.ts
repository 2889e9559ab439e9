import { type Mutant, off } from './mutant.ts';

const [VERDICT, TABLE, STATES, SWAP] = [
  'test/verdict',
  'checks/table',
  'workspace/authorship',
  'workspace/swap',
] as const;
const EXPERIMENT = 'verify/experiment';
const CHECKS = [
  'verify',
  'seal',
  'replay',
  'census',
  'loosening',
  'shortcuts',
  'hollow',
  'holdout',
  'undone',
  'secrets',
  'losses',
];
const NAMED_CHECKS = ['expectTests', 'expectFiles', 'expectChanges', 'answer', 'secondOpinion'];

/** For the verdict, the checks, authorship and gathering. */
// biome-ignore format: one mutant a line reads as a table
export const JUDGE_MUTANTS: Mutant[] = [
  ...off('verdict/verdict.ts', VERDICT, "found('review')", "faults.length > 0 || group === 'broke'", "found('failure')"),
  ...off('verdict/verdict.ts', VERDICT, "group !== 'normal' && !accepted", 'wasHindered(claude) && denialsCount', 'worked'),
  ['verdict/verdict.ts', "return 'unverified'", "return 'verified'", VERDICT],
  ['verdict/verdict.ts', "group === 'limit' && worked &&", "group === 'limit' &&", VERDICT],
  ['verdict/verdict.ts', "group === 'limit' && worked &&", 'worked &&', VERDICT],
  ['verdict/verdict.ts', 'after?.passed && changed', 'after?.passed', VERDICT],
  ['verdict/verdict.ts', 'holdout?.passed && changed', 'holdout?.passed', VERDICT],
  ['verdict/verdict.ts', ' && !wasHindered(claude)', '', VERDICT],

  ...CHECKS.map((check): Mutant => ['checks/index.ts', `\n  ${check},`, '', TABLE]),
  ...NAMED_CHECKS.map((check): Mutant => ['checks/index.ts', `: ${check},`, ': junit,', TABLE]),
  ['checks/outcomes.ts', ' || totals?.stoppedEarly', '', TABLE],
  ['checks/outcomes.ts', 'totals?.allNamed === true', 'true', TABLE],
  ['checks/outcomes.ts', 'without(failingIn(outcome), failingIn(other)).length === 0', 'true', TABLE],

  ['workspace/authorship.ts', "rewritten: 'work'", "rewritten: 'rewritten'", STATES],
  ['workspace/authorship.ts', "output: 'edited-output'", "output: 'output'", STATES],
  ['workspace/authorship.ts', "received: 'rewritten'", "received: 'work'", STATES],
  ['workspace/authorship.ts', "'edited-output': 'output'", "'edited-output': 'edited-output'", STATES],
  ['workspace/authorship.ts', "writer === 'claim' || ", 'true || ', STATES],
  ['workspace/authorship.ts', "writer === 'claim' || ", '', STATES],
  ['workspace/authorship.ts', 'BY_COMMAND[author], received,', 'BY_COMMAND[author], received: after,', STATES],
  ['workspace/authorship.ts', "writer === 'first-run' && !same(before, after)", '!same(before, after)', STATES],
  ...off('workspace/authorship.ts', STATES, "writer === 'checkout'", '!before && !received'),
  ['workspace/changes.ts', ' || ledger.matters(path)', '', STATES],
  ['workspace/swap.ts', 'if (git) await hideFromGit', 'if (false) await hideFromGit', SWAP],
  ['workspace/swap.ts', '!isAsPlaced(path)', 'false', SWAP],
  ['workspace/writing.ts', 'gapAbove(root, path) === undefined && statOf(name)', 'statOf(name)', SWAP],

  ['verify/gatherer.ts', 'await readSeals(beforeRun, given)', '[]', 'checks/seals'],
  ['verify/gatherer.ts', 'await readRewrites(changes, runs.usual, given)', '[]', 'checks/seals'],
  ...off('checks/plan.ts', 'checks/plan', 'experiment', '!after.run.passed && lacksRealBase'),
  ['checks/plan.ts', 'before?.isRemembered &&', 'false &&', 'checks/plan'],
  ['checks/experiments/some-files.ts', ' || !isGreen(before)', '', 'checks/plan'],
  ['verify/gatherer.ts', 'leaksIn(changes, given)', '[]', 'run/secrets'],
  ['verify/gatherer.ts', 'await supervisor.strays.end();', '', 'process/strays'],
  ['verify/gatherer.ts', '!(await workspace.noteWork()) &&', '(await workspace.noteWork(), true) &&', 'checks/evidence'],
  ['workspace/experiment.ts', 'undo(outside, kept, workspace)', 'new Set()', EXPERIMENT],
  ['verify/test-changes.ts', ' && limitsCoverage(given)', '', EXPERIMENT],
  ['verify/compiled-tests.ts', 'return isIgnored &&', 'return false &&', EXPERIMENT],

  ['workspace/patch.ts', ' && isIntact(this.#saved)', '', 'workspace/patch.test'],
  ['workspace/patch/part.ts', 'this.#mask(files);', '', 'workspace/patch.test'],
  ['protection/reach/reach.ts', '!this.isComplete || this.texts', 'this.texts', 'protection/configuration'],
  ['protection/reach/makefile.ts', ' || RUNS_WHEN_READ.test(rest)', '', 'protection/makefile'],
  ['ecosystems/javascript/installed.ts', 'this.#install.lists.askFor(name, version)', 'version', 'protection/packages'],
  ['source/edits/renames.ts', 'this.#isRename(old, now.text, first)', 'true', 'edits/renames'],
  ['source/edits/formatting.ts', 'DIRECTIVE.test(child.text)', 'false', 'edits/formatting'],
  ['source/hollow/unread.ts', 'const first = before || after;', 'const first = after;', 'source/shortcuts-signs'],
  ['ecosystems/tally.ts', ' || other.#unfinished > 0', '', 'results/totals.test'],
  ['results/junit.ts', 'skip || outcomes.some((word) => NOT_RUN.test(word))', 'skip', 'results/junit.test'],
];
