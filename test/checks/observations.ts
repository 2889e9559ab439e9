// Literal records for the tests of the checks.
import { examine } from '../../src/checks/index.ts';
import { configure } from '../../src/config/configure.ts';

/** A run whose runner printed its totals, and named these failures. */
export function ran(passed, failing = [], totals = {}, run = {}) {
  const counts = { passed, failed: failing.length, skipped: 0, broken: 0, doctests: 0 };
  const exitCode = Number(failing.length > 0);
  const all = { runners: ['pytest'], ...counts, failing, allNamed: true, stoppedEarly: false, ...totals };
  return { run: { passed: exitCode === 0, exitCode, timedOut: false, attempts: 1, output: '', totals: all, ...run } };
}

export function examined({ inputs, ...observed }) {
  const surroundings = { workspace: '.', platform: 'linux', credentialAdvice: '' };
  const { config } = configure({ prompt: 'Go.', verify: 'pytest', ...inputs }, {}, surroundings);
  const examination = examine({
    config,
    prefix: '',
    commands: config.verify,
    changes: [{ path: 'a.py', status: 'modified' }],
    seals: [],
    rewrites: [],
    before: ran(1, ['b']),
    after: ran(2),
    loosenings: [],
    hasTests: true,
    exemptTestChanged: false,
    leaks: [],
    expectedFiles: [],
    hasAnswer: false,
    wasSentBack: false,
    ...observed,
  });
  const found = examination.findings.map(({ check, level }) => `${check}: ${level}`);
  return { ...examination, found, first: examination.findings[0] };
}
