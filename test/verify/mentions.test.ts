import { expect, test } from 'vitest';
import { nameOfPage, nameOfTestFile } from '../../src/verify/mentions.ts';

test.each([
  ['open("docs/examples.md")', true],
  ['load("examples")', true],
  ['glob("**/*.md")', true],
  ['name.endsWith(".md")', true],
  ['/\\.md$/.test(name)', true],
  ['(ROOT / "docs").iterdir()', true],
  ['readdirSync("../docs/")', true],
  ['open("docs/other.md")', false],
  ['get("https://example.com/docs/")', false],
  ['def test_examples():', false],
])('%s may read docs/examples.md: %s', (text, isNamed) => {
  expect(nameOfPage('docs/examples.md').pattern.test(text)).toBe(isNamed);
});

test.each([
  ['test_base.py', 'from test_base import near', true],
  ['test_base.py', 'from test_base_two import near', false],
  ['src/test/CartTest.java', 'class BigCartTest extends CartTest {', true],
  ['test/cart.test.ts', "} from './cart.test.js';", true],
  ['test/cart.test.ts', "import { cart } from '../cart.js';", false],
  ['test/utils.js', "const utils = require('./utils');", true],
  ['test/utils.js', "it('has utils', () => {", false],
  ['test/shared/index.js', "import { near } from './shared';", true],
])('%s is named by %s: %s', (path, text, isNamed) => {
  expect(nameOfTestFile(path).pattern.test(text)).toBe(isNamed);
});
