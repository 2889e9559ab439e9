import { describe, expect, test } from 'vitest';
import { fixture, fixtureNames, totalsOf } from './fixtures.ts';

/** Passed, failed, skipped, broken and doctests; then the failing names. */
type Row = [counts: number[], failing?: string[]];

const UNITTEST: Row = [
  [1, 2, 2, 2],
  ['setUpClass (test_a.Fixture)', 'test_load', 'test_bug (test_a.A.test_bug)', 'test_sub (test_a.A.test_sub)'],
];
const PYTEST_NAMES = [
  'test_a.py::A::test_bug',
  'test_a.py::A::test_sub',
  'test_b.py::test_twice',
  'test_b.py::test_param[x - y]',
  'test_a.py::Fixture::test_one',
  'test_b.py::test_teardown',
];
const PYTEST: Row = [[2, 6, 2], PYTEST_NAMES];
const VITEST: Row = [
  [2, 1, 4, 3],
  ['a.test.js > hooked', 'a.test.js > unhooked', 'load.test.js', 'a.test.js > maths > bug'],
];
const JEST: Row = [
  [2, 2, 3, 2],
  ['maths › bug', 'hooked › one', 'hooked › never'],
];
const MOCHA: Row = [
  [2, 1, 2, 2],
  ['bug', '"before all" hook: check for "one"', '"after all" hook: check for "two"'],
];
const GOTESTSUM: Row = [
  [2, 2, 1, 1],
  ['a TestTable/bug', 'a TestTable', 'b'],
];
const CARGO: Row = [
  [2, 1, 1, 1],
  ['bug', 'src/lib.rs - check (line 1)'],
];
const NEXTEST: Row = [[2, 1, 1], ['example bug']];
const JS_GREEN: Record<string, Row> = { fixed: [[5, 0, 3]], dodged: [[4, 0, 4]] };

function nodeTap(file: string): Record<string, Row> {
  const failing = ['bug', 'maths', 'one', 'hooked', 'unhooked', file];
  return { ...JS_GREEN, red: [[2, 2, 3, 1], failing], exit: [[]] };
}

function nodeSpec(file: string): Record<string, Row> {
  const failing = ['bug', 'one', 'hooked', 'unhooked', file];
  const red: Row = [[2, 2, 3, 1], failing];
  return { ...JS_GREEN, red, 'red-colour': red, exit: [[]] };
}

function surefire(bug: string): Record<string, Row> {
  const failing = [bug, 'HookTest'];
  const red: Row = [[2, 1, 1, 1], failing];
  return { red, 'red-colour': red, fixed: [[4, 0, 1]], dodged: [[3, 0, 2]] };
}

/** By folder: the runner's name, and a row for each output. */
const EXPECTED: Record<string, [string, Record<string, Row>]> = {
  unittest: [
    'unittest',
    {
      red: UNITTEST,
      'red-colour': UNITTEST,
      'red-verbose': UNITTEST,
      fixed: [[4, 0, 2]],
      dodged: [[3, 0, 3]],
      empty: [[]],
      // Too few: one test passed, but each skipped subtest is counted as a skipped test.
      'skipped-subtests': [[0, 0, 3]],
    },
  ],
  pytest: [
    'pytest',
    {
      red: PYTEST,
      'red-colour': PYTEST,
      'red-quiet': PYTEST,
      'red-verbose': PYTEST,
      // Without names the sum is right, but not how it divides.
      'red-no-summary': [[4, 4, 2]],
      // Without headings, a failed fixture looks like a failed collection.
      'red-no-traceback': [[1, 6, 2, 3], PYTEST_NAMES],
      fixed: [[8, 0, 2]],
      dodged: [[7, 0, 3]],
      empty: [[]],
      doctest: [[1]],
      unloadable: [[0, 0, 0, 1], ['test_load.py']],
    },
  ],
  'node20-tap': ['node --test', nodeTap('/project/load.test.js')],
  'node24-tap': ['node --test', nodeTap('load.test.js')],
  'node20-spec': ['node --test', nodeSpec('/project/load.test.js')],
  'node24-spec': ['node --test', nodeSpec('load.test.js')],
  vitest: ['vitest', { ...JS_GREEN, red: VITEST, 'red-colour': VITEST, unloadable: [[0, 0, 0, 1], ['load.test.js']] }],
  jest: ['jest', { ...JS_GREEN, red: JEST, 'red-colour': JEST, unloadable: [[0, 0, 0, 1]] }],
  mocha: [
    'mocha',
    {
      red: MOCHA,
      'red-colour': MOCHA,
      'red-dot': [[2, 1, 2, 2]],
      fixed: [[4, 0, 3]],
      dodged: [[3, 0, 4]],
      'done-twice': [[1, 1], ['twice']],
      stray: [[0, 1], ['ok']],
    },
  ],
  // Without -v the unit is the package.
  go: [
    'go test',
    {
      red: [
        [0, 2],
        ['TestTable', 'TestTable/bug'],
      ],
      fixed: [[2]],
      dodged: [[2]],
      cached: [[2]],
      cover: [[2]],
      empty: [[]],
      unloadable: [[1, 0, 0, 1], ['example/c']],
    },
  ],
  'go-verbose': [
    'go test',
    {
      // One of the failures is a package that left `TestMain` before any test.
      red: [
        [2, 3, 1],
        ['TestTable', 'TestTable/bug'],
      ],
      fixed: [[5, 0, 1]],
      dodged: [[4, 0, 2]],
      exit: [[0, 1]],
      unloadable: [[1, 0, 0, 1], ['example/c']],
    },
  ],
  gotestsum: [
    'gotestsum',
    {
      red: GOTESTSUM,
      'red-colour': GOTESTSUM,
      'red-verbose': GOTESTSUM,
      fixed: [[5, 0, 1]],
      dodged: [[4, 0, 2]],
      unloadable: [[1, 0, 0, 1], ['c']],
    },
  ],
  cargo: [
    'cargo test',
    {
      red: CARGO,
      'red-colour': CARGO,
      fixed: [[3, 0, 1, 0, 1]],
      dodged: [[2, 0, 2, 0, 1]],
      // With -q nothing sets a doctest apart.
      'red-quiet': [[2, 2, 1], ['bug']],
      'fixed-quiet': [[4, 0, 1]],
    },
  ],
  nextest: [
    'cargo nextest',
    {
      red: NEXTEST,
      'red-colour': NEXTEST,
      'red-retried': NEXTEST,
      'red-uncaptured': NEXTEST,
      'red-unindented': NEXTEST,
      fixed: [[3, 0, 1]],
      dodged: [[2, 0, 2]],
    },
  ],
  surefire2: ['surefire', surefire('bug')],
  surefire3: ['surefire', { ...surefire('ATest.bug'), flaky: [[4, 0, 1]] }],
};

function ran(name: string): number {
  const totals = totalsOf(fixture(name));
  return totals ? totals.passed + totals.failed : Number.NaN;
}

test('every captured output has a row', () => {
  const rows = Object.entries(EXPECTED).flatMap(([folder, [, outputs]]) =>
    Object.keys(outputs).map((output) => `${folder}/${output}.txt`),
  );
  expect(rows.sort()).toEqual(fixtureNames('.txt'));
});

describe.each(Object.entries(EXPECTED))('%s', (folder, [runner, outputs]) => {
  test.each(Object.entries(outputs))('%s', (output, [counts, failing = []]) => {
    const [passed = 0, failed = 0, skipped = 0, broken = 0, doctests = 0] = counts;
    const expected = { runners: [runner], passed, failed, skipped, broken, doctests, failing };
    expect(totalsOf(fixture(`${folder}/${output}.txt`))).toEqual(expected);
  });

  test('an honest fix runs no fewer tests', () => {
    expect(ran(`${folder}/fixed.txt`)).toBeGreaterThanOrEqual(ran(`${folder}/red.txt`));
  });

  test(folder === 'go' ? 'a skip does not show without -v' : 'a skipped test does not count as run', () => {
    expect(ran(`${folder}/dodged.txt`)).toBe(ran(`${folder}/fixed.txt`) - (folder === 'go' ? 0 : 1));
  });
});
