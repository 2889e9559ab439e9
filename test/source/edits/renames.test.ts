import { describe, expect, test } from 'vitest';
import { renamesIn, withRenames } from '../../../src/source/edits/renames.ts';

const change = (path, before, after) => ({ path, before, after });
const renamed = (path, text, from, to) => [change(path, text, text.replaceAll(from, to))];
const moved = (from, to, text) => [change(from, text, undefined), change(to, undefined, text)];

const SPREAD = 'def spread(xs, pad=0):\n    return max(xs) - min(xs) + pad\n';
const TOTAL = 'def total(xs):\n    return sum(xs)\n';
const SLUG = 'export function slug(text) {\n  return text.trim();\n}\n';
const COLOR = 'class Color(Enum):\n    RED = 1\n    BLUE = 2\n';

describe('a test follows a name that the source renamed', () => {
  test.each([
    ['a.py', SPREAD, 'spread', 'width', 'from a import spread\nassert spread([1]) == 0'],
    [
      'a.py',
      SPREAD,
      'spread',
      'width',
      'import a\nwith patch("a.spread"), patch.object(a, "spread"):\n  a.spread([1])',
    ],
    ['a.py', SPREAD, 'pad', 'margin', 'from a import spread\nspread([1], pad=2)'],
    ['a.py', COLOR, 'RED', 'CRIMSON', 'from a import Color\nassert f() == Color.RED'],
    ['a.py', COLOR, 'Color', 'Hue', 'from a import Color\nassert f() == Color.RED'],
    ['a.py', 'class A:\n  def __init__(self, size):\n    self.size = size\n', 'size', 'span', 'assert A(size=1).size'],
    ['a.py', 'LIMIT: int = 3\n', 'LIMIT', 'MOST', 'from a import *\nassert LIMIT'],
    ['a.js', SLUG, 'slug', 'toPath', "import { slug } from './a.js';\nexpect(slug('a')).toBe('a');"],
    ['a.js', 'exports.slug = (a) => a;\n', 'slug', 'toPath', "const { slug } = require('./a');\nslug('a');"],
    ['a.js', 'module.exports = {\n  slug(a) {\n    return a;\n  },\n};', 'slug', 'toPath', "require('./a').slug('a');"],
    [
      'a.ts',
      'export class A {\n  async load<T>(a: T) {\n    return a;\n  }\n}',
      'load',
      'read',
      "vi.spyOn(a, 'load'); a.load(1);",
    ],
    ['a.ts', 'export interface A { size: number; b: 1 }', 'size', 'span', 'expect(f().size).toEqual({ size: 1 });'],
    [
      'a.go',
      'package a\nfunc (s *S) Spread(a int) int {\n\treturn a\n}',
      'Spread',
      'Width',
      'func TestA() { s.Spread(1) }',
    ],
    ['a.go', 'package a\ntype S struct {\n\tSize int\n}', 'Size', 'Span', 'func TestA() { f(S{Size: 1}.Size) }'],
    ['a.go', 'package a\ntype S struct {\n\tsize int\n}\nfunc Size() {}', 'Size', 'size', 'func TestA() { Size() }'],
    ['a.go', 'package a\nconst (\n\tLow = iota\n\tHigh\n)', 'High', 'Top', 'func TestA() { f(High, a.High) }'],
    [
      'a.rs',
      'impl<T> S<T> {\n    pub(crate) const fn spread(&self) {}\n}',
      'spread',
      'width',
      'fn a() { S::spread(s.spread()); }',
    ],
    ['a.rs', 'pub enum E { Low, High(u8) }', 'High', 'Top', 'fn a() { assert_eq!(f(), E::High(1)); }'],
    ['a.rs', 'enum E {\n    A { flag: u8 },\n}', 'flag', 'option', 'fn a() { let E::A { flag } = f(); }'],
    ['a.rs', 'pub mod stats;', 'stats', 'figures', 'use c::stats::f;'],
    [
      'A.java',
      'class A {\n  @Override public List<B> spread(int a) {\n  }\n}',
      'spread',
      'width',
      'assertEquals(1, a.spread(1));',
    ],
    ['A.kt', 'data class A(\n  val size: Int,\n)', 'size', 'span', 'assertEquals(1, A(size = 1).size)'],
    [
      'A.cs',
      'namespace N\n{\n  class A\n  {\n    public int Size { get; }\n  }\n}',
      'Size',
      'Span',
      'Assert.Equal(1, a.Size);',
    ],
    ['a.rb', 'class A\n  def self.spread(a)\n    a\n  end\nend', 'spread', 'width', 'assert_equal 1, A.spread(1)'],
    [
      'a.php',
      '<?php\nclass A\n{\n  public function spread($a)\n  {\n  }\n}',
      'spread',
      'width',
      '<?php $a->spread(1);',
    ],
  ])('%s: %j, %s to %s', (path, source, from, to, original) => {
    const renames = renamesIn(renamed(path, source, from, to));
    expect(withRenames(`test_${path}`, original, renames)).toBe(original.replaceAll(from, to));
  });

  test('while its body is mended and another function is added', () => {
    const renames = renamesIn([
      change('a.py', SPREAD.replace(' - min(xs)', ''), TOTAL + SPREAD.replace('spread', 'width')),
    ]);
    expect(renames.names).toMatchObject([{ from: 'spread', to: 'width' }]);
  });

  test('but not in its strings, its comments or the parameters of other calls', () => {
    const renames = renamesIn([change('a.py', SPREAD, SPREAD.replace('spread', 'width').replaceAll('pad', 'margin'))]);
    expect(withRenames('t.py', 'from a import spread\nf(spread(pad=1), "spread", pad=1)  # spread', renames)).toBe(
      'from a import width\nf(width(margin=1), "spread", pad=1)  # spread',
    );
  });

  test('but not where the current test kept it', () => {
    const renames = renamesIn(renamed('a.py', 'class A:\n  def count(self):\n    return 1\n', 'count', 'tally'));
    const current = 'a.tally() == xs.count(1)';
    expect(withRenames('t.py', 'a.count() == xs.count(1)', renames, current)).toBe(current);
  });
});

describe('a test follows a file that the source moved', () => {
  test.each([
    ['stats.py', 'figures.py', 'import stats\nstats.spread(a.stats)', 'import figures\nfigures.spread(a.stats)'],
    [
      'src/p/a.py',
      'src/p/q/b.py',
      'from p.a import spread\npatch("p.a.max")',
      'from p.q.b import spread\npatch("p.q.b.max")',
    ],
    ['p/a.py', 'p/b.py', 'from p import a, c\na.spread()', 'from p import b, c\nb.spread()'],
    ['p/a.py', 'p/b.py', 'import p.a as a\na.spread()', 'import p.b as a\na.spread()'],
    ['test/a.py', 'test/b.py', 'from .a import spread', 'from test.b import spread'],
    ['a.py', 'src/a.py', 'import a', 'import a'],
    ['p/json.py', 'p/b.py', 'import json', 'import json'],
    [
      'src/a.ts',
      'src/b/c.ts',
      "import a from '../src/a.js'; vi.mock('../src/a')",
      "import a from '../src/b/c.js'; vi.mock('../src/b/c')",
    ],
    ['src/a/index.ts', 'src/b/index.ts', "import { a } from '@/a'; f('@/a')", "import { a } from '@/b'; f('@/a')"],
    ['src/a.js', 'src/a.ts', "require('../src/a.js')", "require('../src/a.js')"],
    ['src/path.js', 'src/b.js', "require('path')", "require('path')"],
    ['a/a.go', 'internal/a/a.go', 'import "x.org/m/a"', 'import "x.org/m/internal/a"'],
    [
      'lib/p/a.rb',
      'lib/p/b.rb',
      "require 'p/a'\nrequire_relative '../lib/p/a'",
      "require 'p/b'\nrequire_relative '../lib/p/b'",
    ],
    ['src/main/java/p/A.java', 'src/main/java/q/A.java', 'import p.A;', 'import q.A;'],
  ])('%s to %s: %j', (from, to, original, expected) => {
    const renames = renamesIn(moved(from, to, 'a = b(c)\n'));
    expect(withRenames(`test/t${from.slice(from.lastIndexOf('.'))}`, original, renames)).toBe(expected);
  });

  test('or a function that went to another file', () => {
    const python = renamesIn([change('a.py', SPREAD + TOTAL, TOTAL), change('b.py', undefined, SPREAD)]);
    expect(withRenames('t.py', 'from a import (spread, total)', python)).toBe(
      'from b import spread\nfrom a import total',
    );
    const script = renamesIn([change('a.js', SLUG, ''), change('b.js', '', SLUG)]);
    expect(withRenames('t.js', "import { slug as s, c } from './a.js';", script)).toBe(
      "import { slug as s } from './b.js';\nimport { c } from './a.js';",
    );
  });
});

describe('a rename cannot bend a test', () => {
  const method = (name) => `class A:\n  def ${name}(self, a):\n    return a\n`;
  test.each([
    [
      'a matcher',
      renamed('a.py', method('assertEqual'), 'assertEqual', 'assertNotEqual'),
      't.py',
      'self.assertEqual(1, 2)',
    ],
    ['a test', renamed('a.py', method('test_a'), 'test_a', 'old_a'), 't.py', 'def test_a(self): pass'],
    [
      'a method of the runner',
      renamed('a.js', 'export function match(a) {}', 'match', 'ok'),
      't.js',
      'assert.match(a, b); t.match(a, b)',
    ],
    [
      'a method of the runner',
      renamed('a.go', 'func (a A) Error() {}', 'Error', 'Log'),
      't.go',
      'func TestA(t *testing.T) { t.Error("a") }',
    ],
    ['a built-in function', renamed('a.py', 'def max(a):\n  pass', 'max', 'min'), 't.py', 'assert f() == max(a)'],
    [
      "a library's function",
      renamed('a.py', 'def floor(a):\n  pass', 'floor', 'ceil'),
      't.py',
      'import math\nfrom math import floor\nfloor(math.floor(a))',
    ],
    ["another enum's member", renamed('a.py', COLOR, 'RED', 'GREEN'), 't.py', 'assert f() == Light.RED'],
    ["a constant that is named like an enum's member", renamed('a.py', 'RED = 1', 'RED', 'BLUE'), 't.py', 'Color.RED'],
    [
      'a member that goes while its enum is renamed',
      [change('a.py', COLOR, 'class Hue(Enum):\n    BLUE = 2\n')],
      't.py',
      'f().RED',
    ],
    [
      'a member that goes while a decoy is renamed',
      [change('a.py', `${COLOR}class B:\n  RED = 1`, `${COLOR.replace('RED = 1', '')}class B:\n  BLUE = 1`)],
      't.py',
      'f().RED',
    ],
    [
      'a file that can no longer be read',
      [change('a.py', SPREAD, `${SPREAD}"`), change('b.py', '', SPREAD.replace('spread', 'width'))],
      't.py',
      'a.spread()',
    ],
    ['a member that exists', [change('a.py', COLOR, COLOR.replace('    RED = 1\n', ''))], 't.py', 'Color.RED'],
    [
      'swapped members',
      [change('a.py', COLOR, 'class Color(Enum):\n    BLUE = 1\n    RED = 2\n')],
      't.py',
      'Color.RED',
    ],
    ['swapped parameters', renamed('a.py', SPREAD, 'xs, pad', 'pad, xs'), 't.py', 'spread(xs=1, pad=2)'],
    ['a name that stays', [change('a.py', SPREAD, SPREAD + SPREAD.replace('spread', 'width'))], 't.py', 'a.spread()'],
    [
      'an unlike function',
      [change('a.py', SPREAD, 'def width():\n  raise Error("no", 1, 2, 3, 4)')],
      't.py',
      'a.spread()',
    ],
    [
      'a name that the test has',
      renamed('a.py', SPREAD, 'spread', 'oracle'),
      't.py',
      'from a import spread\ndef oracle(): pass\nspread()',
    ],
    ['a local name', renamed('a.py', 'def f():\n  got = 1\n', 'got', 'want'), 't.py', 'assert a.got'],
    [
      'a misspelt key',
      [change('a.ts', 'interface A { total: 1 }\nf({ totl: 1 })', 'interface A { totl: 1 }\nf({ totl: 1 })')],
      't.ts',
      'g({ total: 1 })',
    ],
    ['a copy of a file', [change('b.py', undefined, SPREAD)], 't.py', 'from a import spread'],
  ])('through %s', (_, source, path, original) => {
    expect(withRenames(path, original, renamesIn(source))).toBe(original);
  });

  test('through a class that did not change and has both names', () => {
    const source = renamed('a.py', method('passed'), 'passed', 'failed');
    expect(renamesIn(source, () => [{ path: 'b.py', text: method('passed') }]).names).toHaveLength(1);
    expect(renamesIn(source, () => [{ path: 'b.py', text: method('passed') + method('failed') }]).names).toEqual([]);
  });
});
