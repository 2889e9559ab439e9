// Literal records for the tests of the checks.
import { examine } from '../../src/checks/index.ts';
import { followPlan } from '../../src/checks/plan.ts';
import { configure } from '../../src/config/configure.ts';

/** A run whose runner printed its totals, and named these failures. */
export function ran(passed, failing = [], totals = {}, run = {}) {
  const counts = { passed, failed: failing.length, skipped: 0, broken: 0, doctests: 0 };
  const exitCode = Number(failing.length > 0);
  const all = { runners: ['pytest'], ...counts, failing, allNamed: true, stoppedEarly: false, ...totals };
  return { run: { passed: exitCode === 0, exitCode, timedOut: false, attempts: 1, output: '', totals: all, ...run } };
}

export const changed = (path, more = {}) => ({
  path,
  status: 'modified',
  role: 'test',
  isCode: true,
  hunks: [],
  ...more,
});

export function testsOf(files, more = {}) {
  const written = files.map(({ path }) => path);
  return { changed: files, goneDoctests: 0, written, changesSource: true, unchanged: ['test_old.py'], ...more };
}

export function sourceOf(more = {}) {
  return {
    findings: [],
    tests: [],
    removedTests: [],
    deletedTests: [],
    movedTests: [],
    skippedTests: [],
    originalTests: [],
    testFiles: [],
    testsGained: 0,
    skipped: [],
    ...more,
  };
}

export function recordOf({ inputs, ...observed }) {
  const surroundings = { workspace: '.', platform: 'linux', credentialAdvice: '' };
  const { config } = configure({ prompt: 'Go.', verify: 'pytest', ...inputs }, {}, surroundings);
  return {
    config,
    prefix: '',
    commands: config.verify,
    scripts: [config.verify],
    changes: [{ path: 'a.py', status: 'modified' }],
    changesCode: true,
    isOnlyProse: false,
    seals: [],
    rewrites: [],
    regenerated: [],
    before: ran(1, ['b']),
    after: ran(2),
    tests: testsOf([]),
    runs: [],
    loosenings: [],
    hasTests: true,
    exemptTestChanged: false,
    leaks: [],
    expectedFiles: [],
    hasAnswer: false,
    wasSentBack: false,
    ...observed,
  };
}

/**
 * Follows the plan with fake actions, and lists those that it took. `cached`, `base`, `final` and `finalAgain` are what
 * the actions find. `answer` gives the outcome of each experiment, or all that its trial holds.
 */
export async function followed({ answer = () => ran(2), cached, base = ran(2), final, finalAgain, ...observed }) {
  const steps = [];
  const experiments = [];
  const action = (name, found) => async (seen) => {
    steps.push(name);
    return { ...seen, ...found };
  };
  const record = await followPlan(recordOf(observed), {
    recallBase: action('recall', { before: cached }),
    runBase: action('base', { before: base }),
    runFinal: action('final', { after: final ?? ran(2) }),
    runFinalAgain: action('final again', { after: finalAgain }),
    readTests: action('tests', {}),
    async runExperiment(experiment) {
      steps.push('experiment');
      experiments.push(experiment);
      const given = answer(experiment);
      return { experiment, ...(given.outcome ? given : { outcome: given }) };
    },
  });
  return { record, steps, experiments };
}

export async function examined(observed) {
  const { record } = await followed(observed);
  const examination = examine(record);
  const found = examination.findings.map(({ check, level }) => `${check}: ${level}`);
  return { ...examination, found, first: examination.findings[0] };
}
