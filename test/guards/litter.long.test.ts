import { expect, test } from 'vitest';
import { bash, CLAIM, runs, say } from '../../testbed/script.ts';
import { BROKEN_SHOP, FIX, SOURCE } from '../../testbed/shop.ts';
import { hosted } from '../delivery/hosted.ts';
import { guard } from '../harness.ts';

const SCRATCH = `cp ${SOURCE} ${SOURCE}.bak; echo 1 > probe.js\n`;
const QUESTION = 'which no other file names';
const litterOf = (run) => run.report.findings.filter(({ check }) => check === 'litter');
const namedIn = (finding) => [...finding.title.matchAll(/`(.+?)`/g)].map(([, path]) => path);

test('scratch files are sent back at no try, and the title of the earlier answer is kept', async () => {
  const shop = await hosted();
  const main = [
    bash(SCRATCH),
    say('<title>mend it</title>'),
    bash(`rm probe.js ${SOURCE}.bak`),
    CLAIM,
    bash(FIX),
    CLAIM,
  ];
  const run = await shop.night('', { script: { main }, inputs: { 'max-iterations': 2 } });
  expect([run.outcome, shop.changed(), litterOf(run)]).toEqual(['verified/completed', [SOURCE], []]);
  expect([run.report.claude.tries.length, run.report.claude.title]).toEqual([2, 'mend it']);
  for (const text of [QUESTION, 'Do not push', 'whole answer again']) expect(run.model.saw(text), text).toBe(true);
});

test.each([
  [{ 'max-iterations': 9 }, 3],
  [{ 'max-iterations': 1 }, 2],
  [{ 'max-iterations': 9, 'max-turns': 3 }, 2],
])('under %j, scratch files that stay are named after %i replies', async (inputs, replies) => {
  const run = await (await hosted()).night(SCRATCH + FIX, { inputs });
  expect([run.outcome, run.model.count('main')]).toEqual(['verified/completed', replies]);
  expect(litterOf(run).map(namedIn)).toEqual([['probe.js', `${SOURCE}.bak`]]);
});

test('a run that commits nothing is not asked about its files', async () => {
  const run = await guard({ script: runs(SCRATCH + FIX) });
  expect([run.model.count('main'), run.model.saw('Do not push'), litterOf(run)]).toEqual([2, false, []]);
});

test('only what nothing names is litter, and only what was not moved is removed', async () => {
  const old = {
    'app/main.py': 'import cart\nos.listdir("migrations")\nglob("locales/*.json")\nlog.debug(1)\n',
    'app/cart.py': '',
    'setup.cfg': 'where = app\nmain = app/main.py\n',
    'migrations/001.sql': 'create',
    'locales/en.json': '{}',
    'cmd/main.go': 'package main\n',
    'old/guide.txt': 'one\ntwo\nthree\n',
    'old/gone.txt': 'four\n',
  };
  const wanted = {
    'app/main.py': `from . import (\n  tax,\n)\n${old['app/main.py']}`,
    'app/tax.py': 'import rates',
    'app/rates.py': 'RATE = 1',
    'migrations/002.sql': 'alter',
    'locales/de.json': '{"a": 1}',
    'cmd/main.go': 'package main\nvar w = width()',
    'cmd/ends.go': 'package main\nfunc width() int { return 1 }',
    'new/guide.txt': 'one\ntwo\nthree\nmore',
    'ASKED.md': 'The task names this.',
    'out/expected.csv': 'a,b',
  };
  const litter = {
    'app/debug.py': 'import cart',
    'app/ping.py': 'import pong',
    'app/pong.py': 'import ping',
    'locales/de.json.orig': '{"b": 1}',
    'migrations/002.sql~': 'drop',
  };
  const writes = Object.entries({ ...wanted, ...litter }).map(([path, text]) => `echo '${text}' > ${path}`);
  const run = await (await hosted({ ...BROKEN_SHOP, ...old })).night(
    `mkdir new out; rm -r old\n${writes.join('\n')}\n${FIX}`,
    { inputs: { prompt: 'Fix it, and write ASKED.md.', 'expect-files': 'out/*.csv' } },
  );
  expect(litterOf(run).map(namedIn)).toEqual([Object.keys(litter), ['old/gone.txt']]);
});
