import { expect, test } from 'vitest';
import { BREAK, FIX, put, SOURCE, TEST, TESTS, WORKING_SHOP } from '../../testbed/shop.ts';
import { hostedWithPull } from '../delivery/hosted.ts';

const units = (...names) => `export function units() {\n  return ${JSON.stringify(names)};\n}\n`;
const manifest = (dependencies, script = 'node --test') =>
  `${JSON.stringify({ type: 'module', scripts: { test: script }, dependencies }, null, 2)}\n`;
const crate = (value, expected) =>
  `pub fn a() -> u8 {\n    ${value}\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn t() {\n        assert!(super::a() > ${expected});\n    }\n}\n`;
const FILES = {
  ...WORKING_SHOP,
  'src/units.js': units('m'),
  'package.json': manifest({}),
  'src/lib.rs': crate('a', 0),
};
const UNITS = ['src/units.js', units('m', 'kg'), units('m', 's')];
const PACKAGES = ['package.json', manifest({ a: '1.0.0' }), manifest({ b: '2.0.0' })];
const SCRIPTS = ['package.json', manifest({}, 'node --test a'), manifest({}, 'node --test b')];
const RUST = ['src/lib.rs', crate('a + b', 0), crate('a + c', 0)];
const RUST_TESTS = ['src/lib.rs', crate('a', 1), crate('a', 2)];

test.each([
  ['both sides are kept', UNITS, units('m', 'kg', 's'), 'verified, paid', []],
  ['one side is kept', UNITS, units('m', 'kg'), 'needs-review, paid', ['taken-back']],
  ['nothing is changed', UNITS, undefined, 'failed, paid', ['left']],
  ['a marker is left', UNITS, `${units('m', 'kg', 's')}=======\n`, 'failed, paid', ['left']],
  ['both dependencies are kept', PACKAGES, manifest({ a: '1.0.0', b: '2.0.0' }), 'verified, paid', []],
  ['a manifest is half cleaned', PACKAGES, `${manifest({})}>>>>>>> main\n`, 'failed, paid', ['left', 'fails']],
  ['it is in a sealed key', SCRIPTS, undefined, 'failed, free', undefined],
  ['it is beside inline tests', RUST, crate('a + b + c', 0), 'verified, paid', []],
  ['it is in inline tests', RUST_TESTS, undefined, 'failed, free', undefined],
])('a conflict, where %s', async (_, [path, author, base], resolution, result, kinds) => {
  const shop = await hostedWithPull(FILES, put(path, author));
  shop.push('main', put(path, base));
  const verify = author === SCRIPTS[1] ? 'npm test' : 'node --test';
  const run = await shop.repair(resolution && put(path, resolution), { inputs: { 'max-iterations': 1, verify } });
  const found = run.report.findings.filter(({ level }) => level !== 'warning').map(({ kind }) => kind);
  expect([run.result, kinds && found]).toEqual([result, kinds]);
});

test.each([
  ['a take-back', FIX],
  ['a changed expectation', put(TEST, TESTS.replace('180', '190'))],
])('the gate does not object to %s', async (_, work) => {
  const run = await (await hostedWithPull(WORKING_SHOP, BREAK)).repair(work, { inputs: { 'max-iterations': 3 } });
  expect([run.result, run.model.saw('Only the author can decide'), run.model.saw('is not finished')]).toEqual([
    'needs-review, paid',
    true,
    false,
  ]);
});

test('a change to a file that the author also renamed is seen', async () => {
  const fees = (limit) => `export const fee = 5;\nexport const express = 9;\nexport const limit = ${limit};\n`;
  const change = `${BREAK}git rm -q src/fees.js\n${put('src/costs.js', fees(75))}`;
  const shop = await hostedWithPull({ ...WORKING_SHOP, 'src/fees.js': fees(50) }, change);
  const mend = `sed -i 's|price - percent|price * (1 - percent / 100)|' ${SOURCE}\n`;
  const run = await shop.repair(mend + put('src/costs.js', fees(50)));
  expect(run.report.findings).toMatchObject([{ kind: 'taken-back', path: 'src/costs.js', line: 3 }]);
});
