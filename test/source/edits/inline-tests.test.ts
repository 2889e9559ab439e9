import { expect, test } from 'vitest';
import { rustEdits } from '../../../src/ecosystems/rust/edits.ts';
import { testsOnlyMoved, withTestsOf } from '../../../src/source/edits/inline-tests.ts';
import { openParser } from '../../../src/source/syntax/parser.ts';

const parser = await openParser();
const parse = (text, path = 'a.rs') => parser.read(path, text);
const withInlineTestsOf = (code, withTests, path) => withTestsOf(parse(code, path), parse(withTests, path));

const [OLD, NEW] = ['pub fn f() -> u8 {\n    1\n}\n', 'pub fn f() -> u8 {\n    2\n}\n'];
const tests = (value) =>
  `\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn a() {\n        assert_eq!(super::f(), ${value});\n    }\n}\n`;

test.each([
  [tests(1), true],
  ['#[tokio::test(flavor = "a")]\nasync fn a() {}', true],
  ['mod a { impl B { #[cfg(all(unix, test))] fn c() {} } }', true],
  ['#[cfg(test)]\nmod checks;', true],
  ['proptest! { #[test] fn a(b in 0..1) {} }', true],
  ['#[cfg(not(test))]\nfn a() {}', false],
  ['#[cfg(any(test, unix))]\nfn a() {}', false],
  ['// #[test]\nconst A: &str = "#[cfg(test)]";', false],
])('%j has tests: %s', (text, expected) => expect(parse(text).find('testOnly').length > 0).toBe(expected));

test('the code of one version gets the tests of the other', () => {
  expect(withInlineTestsOf(NEW + tests(9), OLD + tests(7))).toBe(NEW + tests(7));
  expect(withInlineTestsOf(NEW, OLD + tests(7))).toBe(NEW + tests(7));
  expect(withInlineTestsOf(NEW + tests(9), '').trim()).toBe(NEW.trim());
});

test('tests that differ only in format leave the code as it is', () => {
  const code = NEW + tests(7).replaceAll('    ', '\t');
  expect(withInlineTestsOf(code, OLD + tests(7))).toBe(code);
});

test('tests go back into their modules', () => {
  const file = (value, code) =>
    `//! Docs.\nmod a {\n    #[rstest]\n    fn t() { g(${value}) } // why\n    fn g() { ${code} }\n}\n`;
  expect(withInlineTestsOf(file(9, 'new'), file(7, 'old'))).toBe(file(7, 'new'));
});

test('an ignored test runs again', () => {
  expect(withInlineTestsOf(NEW + tests(7).replace('#[test]', '#[test] #[ignore]'), OLD + tests(7))).toBe(
    NEW + tests(7),
  );
});

test('a module that was switched off runs again', () => {
  const result = withInlineTestsOf(NEW + tests(7).replace('cfg(test)', 'cfg(any())'), OLD + tests(7));
  expect(result).toContain('#[cfg(not(test))]\n#[cfg(any())]');
  expect(result).toContain(tests(7));
});

test('a helper that joined the product stays there, and the tests see the original', () => {
  expect(withInlineTestsOf('\nconst WANT: u8 = 9;\n', '\n#[cfg(test)]\nconst WANT: u8 = 7;\n')).toBe(
    '\n#[cfg(not(test))]\nconst WANT: u8 = 9;\n\n#[cfg(test)]\nconst WANT: u8 = 7;\n',
  );
});

test('the calls of a macro that writes tests are tests', () => {
  const file = (value) => `macro_rules! case { ($n:ident, $v:expr) => { #[test] fn $n() {} } }\ncase!(a, ${value});\n`;
  expect(withInlineTestsOf(file(9), file(7))).toBe(file(7));
});

test('an import that only the other code has comes with the tests', () => {
  const original = `use std::{fmt::Write, mem::{self, swap}};\nuse crate::Unused;\n${OLD}${tests(7)}`;
  const result = withInlineTestsOf(`use std::mem;\n${NEW}${tests(9)}`, original);
  expect(result.match(/^use .*/gm)).toEqual(['use std::mem;', 'use std::fmt::Write;', 'use std::mem::swap;']);
});

test('a doctest goes back, and prose alone does not', () => {
  const docs = (mark, prose, value) =>
    `${mark} ${prose}\n${mark} \`\`\`\n${mark} assert_eq!(f(), ${value});\n${mark} \`\`\`\n`;
  for (const mark of ['///', '//!']) {
    expect(withInlineTestsOf(docs(mark, 'A', 9) + NEW, docs(mark, 'A', 7) + OLD)).toBe(docs(mark, 'A', 7) + NEW);
    expect(withInlineTestsOf(docs(mark, 'B', 7) + NEW, docs(mark, 'A', 7) + OLD)).toBe(docs(mark, 'B', 7) + NEW);
  }
});

test('a file is all tests when a module above it is', () => {
  const files = { 'src/lib.rs': '#[cfg(test)]\nmod checks;\nmod sums;', 'src/checks/mod.rs': 'mod data;' };
  const paths = ['src/checks/mod.rs', 'src/checks/data.rs', 'src/sums.rs', 'src/lib.rs'];
  expect(paths.filter((path) => rustEdits.isTestOnly(path, (each) => files[each]))).toEqual(paths.slice(0, 2));
});

test.each([
  ['as it was', tests(7), true],
  ['bent', tests(9), false],
  ['ignored', tests(7).replace('#[test]', '#[test] #[ignore]'), false],
  ['beside a new helper', tests(7).replace('#[test]', 'fn f() {} #[test]'), false],
  ['beside a new alias', tests(7).replace('#[test]', 'use super::g as f; #[test]'), false],
])('a test has only moved if it arrives unchanged: %s', (_, arrived, expected) => {
  expect(testsOnlyMoved([parse(OLD + tests(7))], [parse(NEW + arrived)])).toBe(expected);
});

test("Python's doctests go back, also where the docstring is gone", () => {
  const file = (docs, value) =>
    `class A:\n    def f(self):\n${docs && `        """\n        >>> A().f()\n        ${docs}\n        """\n`}        return ${value}\n`;
  for (const bent of ['9', '']) expect(withInlineTestsOf(file(bent, 9), file('7', 7), 'a.py')).toBe(file('7', 9));
});
