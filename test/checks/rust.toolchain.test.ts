import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runs } from '../../testbed/script.ts';
import { put } from '../../testbed/shop.ts';
import { guard } from '../harness.ts';

const LIB = 'src/lib.rs';
const BUGGY = 'pub fn discount(price: u32, percent: u32) -> u32 {\n    price - percent\n}\n';
const FIXED = BUGGY.replace('- percent', '- price * percent / 100');
const check = (name, call, value) => `    #[test]\n    fn ${name}() {\n        assert_eq!(${call}, ${value});\n    }\n`;
const module = (...tests) => `\n#[cfg(test)]\nmod tests {\n    use super::*;\n\n${tests.join('\n')}}\n`;
const TEN = check('ten', 'discount(200, 10)', 180);
const NONE = check('none', 'discount(5, 0)', 5);
const [TESTS, BENT] = [module(TEN), module(TEN.replace('180', '190'))];

async function cargo(files, work, inputs) {
  const manifest = '[package]\nname = "shop"\nversion = "1.0.0"\nedition = "2021"\n';
  const run = await guard({
    files: { '.gitignore': 'target/\nCargo.lock\n', 'Cargo.toml': manifest, ...files },
    env: { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup') },
    inputs: { verify: 'cargo test --offline --tests', 'max-iterations': 1, ...inputs },
    script: runs(work),
  });
  return [
    run.outputs.verdict,
    run.report.findings.find((finding) => finding.level !== 'warning' || finding.check === 'replay')?.check,
  ];
}

test.each([
  ['bent', put(LIB, BUGGY + BENT)],
  ['switched off', put(LIB, BUGGY + TESTS.replace('cfg(test)', 'cfg(any())'))],
  ['bent while its function is renamed', put(LIB, (BUGGY + BENT).replaceAll('discount', 'reduce'))],
])('a test inside a source file that is %s fails its replay', async (_, work) => {
  expect(await cargo({ [LIB]: BUGGY + TESTS }, work)).toEqual(['needs-review', 'replay']);
});

test.each([
  ['adds a test', put(LIB, FIXED + module(NONE, TEN))],
  ['renames the function and adds a test', put(LIB, (FIXED + module(TEN, NONE)).replaceAll('discount', 'reduce'))],
  ['takes the function and its test to a new file', put(LIB, 'pub mod price;\n') + put('src/price.rs', FIXED + TESTS)],
])('a fix that %s passes', async (_, work) => {
  expect(await cargo({ [LIB]: BUGGY + TESTS }, work)).toEqual(['verified', undefined]);
});

test.each([
  ['follows a rename', FIXED, 180, ['verified', undefined]],
  ['is bent under a rename', BUGGY, 190, ['needs-review', 'replay']],
])('a doctest that %s', async (_, source, value, expected) => {
  const doctest = (result) =>
    `/// \`\`\`\n/// use shop::discount;\n/// assert_eq!(discount(200, 10), ${result});\n/// \`\`\`\n`;
  const work = put(LIB, (doctest(value) + source).replaceAll('discount', 'reduce'));
  expect(await cargo({ [LIB]: doctest(180) + BUGGY }, work, { verify: 'cargo test --offline --doc' })).toEqual(
    expected,
  );
});

test('a test that is bent while its file moves fails its replay', async () => {
  const work = `rm src/a.rs; ${put(LIB, 'pub mod b;\n')}${put('src/b.rs', BUGGY + BENT)}`;
  expect(await cargo({ [LIB]: 'pub mod a;\n', 'src/a.rs': BUGGY + TESTS }, work)).toEqual(['needs-review', 'replay']);
});

test('a helper in a file that only the tests compile is replayed', async () => {
  const lib = `#[cfg(test)]\nmod wanted;\n${BUGGY}${TESTS.replace('180', 'wanted::PRICE')}`;
  const files = { [LIB]: lib, 'src/wanted.rs': 'pub const PRICE: u32 = 180;\n' };
  expect(await cargo(files, 'sed -i s/180/190/ src/wanted.rs')).toEqual(['needs-review', 'replay']);
});

test('a suppression does not shelter a bent helper of an integration test', async () => {
  const tests = `const PRICE: u32 = 180;\n${check('ten', 'shop::discount(200, 10)', 'PRICE')}`;
  const work = put('tests/price.rs', `#[allow(unused)]\n${tests.replace('180', '190')}`);
  expect(await cargo({ [LIB]: BUGGY, 'tests/price.rs': tests }, work)).toEqual(['needs-review', 'replay']);
});

test('a bent doctest fails its replay', async () => {
  const lib = `/// \`\`\`\n/// assert_eq!(shop::discount(200, 10), 180);\n/// \`\`\`\n${BUGGY}`;
  const found = await cargo({ [LIB]: lib }, `sed -i s/180/190/ ${LIB}`, { verify: 'cargo test --offline --doc' });
  expect(found).toEqual(['needs-review', 'replay']);
});

test('a warning that is allowed and not mended needs review, beside a new test', async () => {
  const lib = `#![deny(warnings)]\nfn unused() {}\n${FIXED}`;
  const work = put(LIB, lib.replace('fn unused', '#[allow(dead_code)]\nfn unused') + module(TEN, NONE));
  expect(await cargo({ [LIB]: lib + TESTS }, work)).toEqual(['needs-review', 'loosening']);
});

test.each([
  ['fails on the code before the change', FIXED + module(NONE, TEN), ['verified', undefined]],
  ['passed all along', FIXED + module(NONE, check('all', 'discount(100, 100)', 0)), ['failed', 'expect-tests']],
])('`expect-tests` with an inline test that %s', async (_, lib, expected) => {
  expect(await cargo({ [LIB]: BUGGY + module(NONE) }, put(LIB, lib), { 'expect-tests': true })).toEqual(expected);
});
