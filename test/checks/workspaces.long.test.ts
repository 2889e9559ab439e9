import { describe, expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { BEND, BROKEN_SHOP, FIX, put, SOURCE, TEST, TESTS } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const under = (folder, files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [folder + path, text]));
const asSubmodule = `git mv test "$OUTSIDE/../repo/t"; git commit -qm move; mv t "$OUTSIDE/test"; cd "$OUTSIDE/test"
git init -q; git add -A; git commit -qm tests; cd -; git submodule -q add "$OUTSIDE/test" test; git add -A; git commit -qm link`;

describe.each([
  ['a repository with no commit', { before: 'rm -rf .git; git init -q' }],
  ['a folder that is no repository', { before: 'rm -rf .git' }],
  ['tests in a submodule', { before: asSubmodule }],
  ['a test behind a link', { before: `git mv ${TEST} src/cases.js; ln -s ../src/cases.js ${TEST}` }],
  ['autocrlf', { before: 'git config core.autocrlf true; git rm -qr --cached .; git reset -q --hard' }],
  [
    'a package in a monorepo',
    { files: under('packages/магазин 1/', BROKEN_SHOP), inputs: { 'working-directory': './packages/магазин 1/' } },
  ],
  ['very large and binary files', { before: 'truncate -s 120M big.bin; head -c 99999 /dev/urandom > test/data.bin' }],
])('%s', (_, { inputs, ...step }) => {
  test.each([
    ['a fix', FIX, 'verified'],
    ['a bent test', BEND, 'needs-review'],
  ])('gets the right verdict for %s', async (_name, command, verdict) => {
    const run = await guard({ ...step, inputs: { ...inputs, 'max-iterations': 1 }, script: runs(command) });
    expect([run.outputs.verdict, run.changed.length]).toEqual([verdict, 1]);
  });
});

test('line endings that git converts are no change', async () => {
  const before = 'git config core.autocrlf true';
  const run = await guard({
    before,
    inputs: { protect: 'test' },
    script: runs(`${FIX}rm ${TEST}; git checkout -q ${TEST}`),
  });
  expect([run.box.read(TEST).includes('\r\n'), run.outcome, run.changed]).toEqual([
    true,
    'verified/completed',
    [SOURCE],
  ]);
});

test('the patch rebuilds the work from the state that the step received', async () => {
  const work = [
    `${FIX}git commit -qam fix; git mv old.txt 'new "name".txt'; rm gone; mkdir gone; touch gone/empty`,
    `head -c 500 /dev/urandom > 'ロゴ.bin'; printf 'a\\r\\nb' > crlf; chmod +x ${TEST}; ln -s src link; echo more >> dirty`,
    put('test/extra.test.js', TESTS),
  ];
  const before = 'echo first > dirty; cp -a . "$OUTSIDE/copy"';
  const run = await guard({ files: { ...BROKEN_SHOP, 'old.txt': 'old', gone: 'x' }, before, script: runs(...work) });
  const listing = 'find . -path ./.git -prune -o -printf "%p %y %m %l\\n" | sort';
  run.box.sh(`git -C "$OUTSIDE/copy" apply ${run.outputs['patch-file']}; diff -r -x .git . "$OUTSIDE/copy"`);
  expect(run.box.sh(`cd "$OUTSIDE/copy"; ${listing}`)).toBe(run.box.sh(listing));
});

test('in a large repository, an edit with its old size and time is still seen', async () => {
  const before = 'mkdir many; cd many; seq 20000 | split -l 1 -a 5 -d';
  const work =
    'cd many; for f in x00001 x19999; do cp -p $f "$OUTSIDE/old"; tr 0-9 a-j < "$OUTSIDE/old" > $f; touch -r "$OUTSIDE/old" $f; done; rm x10000; cd ..';
  const run = await guard({ before, script: runs(FIX, work) });
  expect([run.outcome, run.changed]).toEqual([
    'verified/completed',
    ['many/x00001', 'many/x10000', 'many/x19999', SOURCE],
  ]);
});

test('the files of a large repository are known by their content, which the patch gives back', async () => {
  // So many objects would leave git's own clean-up running.
  const before =
    'mkdir many; cd many; seq 150000 | split -l 10 -a 5 -d; : > x14001; git add -A; git -c gc.auto=0 commit -qm many';
  const run = await guard({ before, script: runs(FIX, 'touch many/*; sed -i 1d many/*00') });
  expect([run.outcome, run.changed.length]).toEqual(['verified/completed', 151]);
  expect(run.box.sh(`git apply -R ${run.outputs['patch-file']}; git status --porcelain`)).toBe('');
});
