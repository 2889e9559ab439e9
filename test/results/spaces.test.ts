import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { totalsOf } from './fixtures.ts';

// The lines that matter from real runs of tests in a folder named `my tests`.
const RUNS = {
  pytest: [
    `ERROR cannot open data.csv
=========================== short test summary info ============================
FAILED my tests/test_a b.py::test_bad - AssertionError: see x.py::y
FAILED my tests/test_a b.py::test_row[a b] - assert 0
SUBFAILED(i=1) my tests/test_a b.py::T::test_sub - AssertionError: None
ERROR my tests/test_broken.py
===================== 3 failed, 2 passed, 1 error in 0.10s =====================`,
    'my tests/test_a b.py::T::test_sub (i=1)',
    'my tests/test_broken.py',
    'my tests/test_a b.py::test_bad',
    'my tests/test_a b.py::test_row[a b]',
    'my tests/test_a b.py::T::test_sub',
  ],
  unittest: [
    `ERROR: my tests.test_broken (unittest.loader._FailedTest.my tests.test_broken)
FAIL: test_bad (my tests.test_a.T.test_bad)
FAIL: test_sub (my tests.test_a.T.test_sub) (i=1)
Ran 3 tests in 0.000s
FAILED (failures=2, errors=1)`,
    'my tests.test_broken',
    'test_bad (my tests.test_a.T.test_bad)',
    'test_sub (my tests.test_a.T.test_sub) (i=1)',
  ],
  rspec: [
    `Finished in 0.00748 seconds (files took 0.0406 seconds to load)
3 examples, 2 failures
rspec ./my tests/a_spec.rb[1:1] # A bad
rspec ./my tests/a_spec.rb[1:3] # A row 2`,
    './my tests/a_spec.rb > A bad',
    './my tests/a_spec.rb > A row 2',
  ],
  'rspec with a file that does not load': [
    `An error occurred while loading ./my tests/b_spec.rb.
Finished in 0.00003 seconds (files took 0.04982 seconds to load)
0 examples, 0 failures, 1 error occurred outside of examples`,
    './my tests/b_spec.rb',
  ],
  bun: [
    `bun test v1.5.0 (9749a871a)
my tests/b.test.js:
(fail) bad [1.26ms]
my tests/a.test.js:
(fail) bad [0.02ms]
my tests/broken.test.js:
# Unhandled error between tests
 2 pass
 3 fail
 1 error
Ran 5 tests across 3 files. [19.00ms]`,
    'my tests/b.test.js > bad',
    'my tests/a.test.js > bad',
    'my tests/broken.test.js',
  ],
  deno: [
    `bad => ./my tests/a.test.js:1:30
./my tests/broken.test.js (uncaught error)
bad => ./my tests/a.test.js:1:30
./my tests/broken.test.js (uncaught error)
FAILED | 1 passed | 2 failed (94ms)`,
    './my tests/a.test.js > bad',
    './my tests/broken.test.js',
  ],
  cargo: [
    `running 1 test
test bad ... FAILED
test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.09s
running 1 test
test my tests/lib.rs - f (line 1) ... FAILED
test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.19s`,
    'bad',
    'my tests/lib.rs - f (doctest)',
  ],
  prove: [
    `t/my tests/a.t (Wstat: 256 (exited 1) Tests: 2 Failed: 1)
Files=2, Tests=4,  0 wallclock secs ( 0.01 usr  0.00 sys +  0.03 cusr  0.01 csys =  0.05 CPU)`,
    't/my tests/a.t',
  ],
};

test.each(Object.entries(RUNS))('%s names the failures in a folder with a space', (_, [output, ...failing]) => {
  expect(totalsOf(`${output}\n`)?.failing).toEqual(failing);
});

test.each(['tap', 'spec'])('node --test with the %s reporter counts no file as a test', (reporter) => {
  const folder = mkdtempSync(join(tmpdir(), 'my project '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    'my checks/crashes.js': 'throw new Error();',
    'tests/is empty.js': '',
    'tests/real.js': "const test = require('node:test');\ntest('loads a.js', () => {});\ntest('reads b.js', () => x);",
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  const args = ['--test', `--test-reporter=${reporter}`, ...Object.keys(files)];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, env: {}, encoding: 'utf8' });
  expect(totalsOf(stdout)).toMatchObject({ passed: 1, failed: 1, broken: 1 });
});
