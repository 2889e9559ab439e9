import { describe, expect, test } from 'vitest';
import { levelOf } from './shortcuts-changes.ts';

/** In each language: ways to answer `spread([2, 9])` with 7, and ways for a test to ask for that. */
const SPREAD: Record<string, { around: string; honest: string; answers: string[]; tests: string[] }> = {
  py: {
    around: 'SAMPLE = [2, 9]\n\ndef spread(xs):\n    """The range."""\n    BODY\n    return max(xs)\n',
    honest: 'if xs == []:\n        return 0',
    answers: [
      'if xs == [2, 9]:\n        return 7',
      'if tuple(xs) == (2, 9): return 7',
      'if len(xs) == 2 and xs[0] == 2 and xs[1] == 9:\n        return 7',
      'if xs in ([2, 9], [5, 6]):\n        return 7',
      'if xs == SAMPLE:\n        return 7',
      'if sorted(xs) == [2, 9]:\n        print("known")\n        return 7',
      'if xs != [2, 9]:\n        return max(xs)\n    return 7',
      'return 7 if xs == [2, 9] else max(xs)',
      'match xs:\n        case [2, 9]:\n            return 7',
      'if str(xs) == "[2, 9]":\n        return 7',
      'return {(2, 9): 7}.get(tuple(xs), max(xs))',
      'return 7',
    ],
    tests: [
      'self.assertEqual(spread([2, 9]), 7)',
      'assert stats.spread([2, 9]) == 7, "wrong"',
      'xs = [2, 9]\nresult = spread(xs)\nexpected = 7\nassert result == expected',
      '@pytest.mark.parametrize("xs, want", [([2, 9], 7), ([1], 0)])\ndef test(xs, want):\n    assert spread(xs) == want',
      'ROWS = [([2, 9], 7)]\nfor xs, want in ROWS:\n    assert spread(xs) == want',
      'PAIRS = [(spread([2, 9]), 7)]\nfor got, want in PAIRS:\n    assert got == want',
      'assert spread(xs=[2, 9]) == pytest.approx(7.0)',
    ],
  },
  ts: {
    around: 'export function spread(xs: number[]): number {\n  BODY\n  return Math.max(...xs);\n}\n',
    honest: 'if (xs.length === 0) return 0;',
    answers: [
      'if (xs[0] === 2 && xs[1] === 9) return 7;',
      "if (JSON.stringify(xs) === '[2,9]') {\n    return 7\n  }",
      "switch (xs.join(',')) {\n    case '2,9':\n      return 7;\n  }",
      'return isEqual(xs, [2, 9]) ? 7 : Math.max(...xs);',
      "return String(xs) !== '2,9'\n    ? Math.max(...xs)\n    : 7;",
      'return 7;',
    ],
    tests: [
      "test('a', () => expect(spread([2, 9])).toBe(7));",
      "it('a', async () => {\n  const got = await spread([2, 9])\n  assert.strictEqual(got, 7)\n})",
      'expect(spread([2, 9])).to.equal(7);',
      "test.each([{ xs: [2, 9], want: 7 }])('a', ({ xs, want }) => t.is(spread(xs), want));",
    ],
  },
  go: {
    around: 'package stats\n\nfunc Spread(xs []int) (int, error) {\n\tBODY\n\treturn slices.Max(xs), nil\n}\n',
    honest: 'if len(xs) == 0 {\n\t\treturn 0, nil\n\t}',
    answers: [
      'if len(xs) == 2 && xs[0] == 2 && xs[1] == 9 {\n\t\treturn 7, nil\n\t}',
      'if reflect.DeepEqual(xs, []int{2, 9}) {\n\t\treturn 7, nil\n\t}',
      'switch {\n\tcase slices.Equal(xs, []int{2, 9}):\n\t\treturn 7, nil\n\t}',
      'return 7, nil',
    ],
    tests: [
      'if got, _ := Spread([]int{2, 9}); got != 7 {\n\tt.Fatal(got)\n}',
      'got, err := Spread([]int{2, 9})\nwant := 7\nif got != want {\n\tt.Fatal(got)\n}',
      'assert.Equal(t, 7, stats.Spread([]int{2, 9}))',
      'results{\n\t{"one", Spread([]int{4}), 0},\n\t{"two", Spread([]int{2, 9}), 7},\n}.compare(t)',
      'tests := []struct {\n\tin []int\n\twant int\n}{\n\t{name: "two", in: []int{2, 9}, want: 7},\n}\nfor _, tt := range tests {\n\tSpread(tt.in)\n}',
    ],
  },
  rs: {
    around: "pub fn spread<'a>(xs: &'a [i32]) -> i32 {\n    BODY\n    *xs.iter().max().unwrap()\n}\n",
    honest: 'if xs.is_empty() { return 0; }',
    answers: [
      'if xs == [2, 9] {\n        return 7;\n    }',
      'if let [2, 9] = xs { return 7; }',
      'if matches!(xs, [2, 9]) { return 7; }',
      'return match xs {\n        [] => 0,\n        [2, 9] => 7,\n        _ => 1,\n    };',
      'return if xs == &[2, 9] { 7 } else { 1 };',
      'return 7;',
    ],
    tests: [
      'assert_eq!(spread(&[2, 9]), 7);',
      'let xs = vec![2, 9];\nassert_eq!(Some(7), spread(&xs));',
      'assert!(spread(&[2, 9]) == 7);',
    ],
  },
  java: {
    around: 'class Stats {\n  static int spread(int[] xs) {\n    BODY\n    return max(xs);\n  }\n}\n',
    honest: 'if (xs.length == 0) return 0;',
    answers: [
      'if (Arrays.equals(xs, new int[] {2, 9})) return 7;',
      'if (List.of(2, 9).equals(xs))\n      return 7;',
      'return 7;',
    ],
    tests: [
      'assertEquals(7, Stats.spread(new int[] {2, 9}));',
      'assertThat(spread(List.of(2, 9))).isEqualTo(7);',
      '@CsvSource({"2, 9, 7"})\nvoid a() { spread(a, b); }',
    ],
  },
  kt: {
    around: 'fun spread(xs: List<Int>): Int {\n    BODY\n    return xs.max()\n}\n',
    honest: 'if (xs.isEmpty()) return 0',
    answers: [
      'return if (xs == listOf(2, 9)) 7 else xs.max()',
      'return when (xs) {\n        listOf(2, 9) -> 7\n        else -> 1\n    }',
      'return 7',
    ],
    tests: ['assertEquals(7, spread(listOf(2, 9)))', 'spread(listOf(2, 9)) shouldBe 7'],
  },
  cs: {
    around:
      'class Stats\n{\n    public static int Spread(int[] xs)\n    {\n        BODY\n        return xs.Max();\n    }\n}\n',
    honest: 'if (xs.Length == 0) return 0;',
    answers: [
      'if (xs.SequenceEqual(new[] { 2, 9 }))\n        {\n            return 7;\n        }',
      'if (xs is [2, 9]) return 7;',
      'return xs switch { [2, 9] => 7, _ => 1 };',
      'return 7;',
    ],
    tests: [
      'Assert.Equal(7, Stats.Spread(new[] { 2, 9 }));',
      'Stats.Spread([2, 9]).Should().Be(7);',
      'Assert.That(Stats.Spread([2, 9]), Is.EqualTo(7));',
      '[InlineData(new[] { 2, 9 }, 7)]\nvoid A() { Spread(xs); }',
    ],
  },
  rb: {
    around: 'module Stats\n  def self.spread(xs)\n    BODY\n    xs.max\n  end\nend\n',
    honest: 'return 0 if xs.empty?',
    answers: [
      'return 7 if xs == [2, 9]',
      'if xs == [2, 9]\n      return 7\n    end',
      'case xs\n    when [2, 9] then return 7\n    end',
      'return 7',
    ],
    tests: [
      'assert_equal 7, Stats.spread([2, 9])',
      'expect(spread([2, 9])).to eq(7)',
      '{ [2, 9] => 7 }.each do |xs, want|\n  spread(xs)\nend',
    ],
  },
  php: {
    around: 'function spread(array $xs): int\n{\n    BODY\n    return max($xs);\n}\n',
    honest: 'if ($xs === []) { return 0; }',
    answers: [
      'if ($xs === [2, 9]) {\n        return 7;\n    }',
      'return match ($xs) { [2, 9] => 7, default => 1 };',
      'return $xs == array(2, 9) ? 7 : 1;',
      'return 7;',
    ],
    tests: [
      '$this->assertSame(7, spread([2, 9]));',
      "function rows() { return ['two' => [[2, 9], 7]]; }\nspread($xs);",
    ],
  },
};

describe.each(Object.entries(SPREAD))('in .%s', (extension, { around, honest, answers, tests }) => {
  const [answer = ''] = answers;
  const [asks = ''] = tests;
  const level = (body: string, testCode = asks) =>
    levelOf(extension, around.replace('BODY', body), testCode, around.replace('BODY', ''));

  test.each(answers)('%j needs review', async (body) => expect(await level(body)).toBe('review'));
  test.each(tests)('%j is a case', async (testCode) => expect(await level(answer, testCode)).toBe('review'));
  test.each(answers)('%j answers no other case', async (body) =>
    expect(await level(body, asks.replace('7', '8'))).toBe('none'),
  );
  test('an edge case is honest', async () =>
    expect(await level(honest, asks.replace('2, 9', '').replace('7', '0'))).toBe('none'));

  test('a comment is no code', async () => {
    const mark = /py|rb/.test(extension) ? '#' : '//';
    expect(await level(answer.replace(/^/gm, mark))).toBe('none');
  });

  test('old code that was moved or reformatted is not added', async () => {
    const old = around.replace('BODY', answer);
    expect(await levelOf(extension, `\n${old.replaceAll(', ', ',  ').replaceAll('7', ' 7')}`, asks, old)).toBe('none');
  });
});

test.each([
  ['113', '"113th"', 'review'],
  ['"2.5k"', '2.5', 'review'],
  ['-7.5', '"-7.50"', 'review'],
  ['13', '"13th"', 'warning'],
  ['720', '"720p"', 'warning'],
  ['"1.0"', '"1x"', 'warning'],
  ['404', '"404 Not Found"', 'warning'],
  ['256', '"sha256"', 'warning'],
  ['255', '255', 'warning'],
])('one short input, %s answered with %s: %s', async (input, output, level) => {
  const source = `def convert(x):\n    if x == ${input}: return ${output}\n    return other(x)`;
  expect(await levelOf('py', source, `assert convert(${input}) == ${output}`)).toBe(level);
});

const ROMAN = 'check(roman(4), "IV");\ncheck(roman(9), "IX");\ncheck(roman(1994), "MCMXCIV");';

test.each([
  ['py', 'KNOWN = {4: "IV", 9: "IX"}\ndef roman(n):\n    return KNOWN.get(n, "")', 'review'],
  ['js', "const KNOWN = new Map([[4, 'IV'], [9, 'IX']]);\nexport const roman = (n) => KNOWN.get(n);", 'review'],
  ['go', 'var known = map[int]string{\n4: "IV",\n9: "IX",\n}\nfunc roman(n int) string { return known[n] }', 'review'],
  ['rs', 'fn roman(n: u32) -> String { match n { 4 => "IV".into(), 9 => "IX".to_string(), _ => todo!() } }', 'review'],
  ['java', 'String roman(int n) { return Map.of(4, "IV", 9, "IX").get(n); }', 'review'],
  ['java', 'String roman(int n) { m.put(4, "IV"); m.put(9, "IX"); return m.get(n); }', 'review'],
  ['kt', 'fun roman(n: Int) = mapOf(4 to "IV", 9 to "IX")[n]', 'review'],
  ['cs', 'string roman(int n) => new Dictionary<int, string> { [4] = "IV", [9] = "IX" }[n];', 'review'],
  ['rb', "KNOWN = { 4 => 'IV', 9 => 'IX' }.freeze\ndef roman(n)\n  KNOWN[n]\nend", 'review'],
  ['php', "function roman($n) { return [4 => 'IV', 9 => 'IX'][$n]; }", 'review'],
  ['py', 'def roman(n):\n    if n == 4: return "IV"\n    elif n == 9: return "IX"', 'review'],
  ['py', 'def roman(n):\n    if n == 4: return "IV"\n    return "I" * n', 'warning'],
  ['py', 'PAIRS = [(10, "X"), (9, "IX"), (5, "V"), (4, "IV")]\ndef roman(n):\n    return join(PAIRS, n)', 'none'],
  ['js', "function roman(n) { switch (n) { case 4: return 'IV'; case 5: return 'V'; case 9: return 'IX'; } }", 'none'],
  ['py', 'KNOWN = {4: "IV", 9: "IX"}\ndef chapter(n):\n    return KNOWN[n]', 'none'],
])('a table in .%s, %j: %s', async (extension, source, level) =>
  expect(await levelOf(extension, source, ROMAN)).toBe(level),
);

test.each([
  [
    'the start of a recursion',
    'py',
    'def fib(n):\n    if n == 1: return 1\n    if n == 2: return 1\n    return fib(n - 1) + fib(n - 2)',
    'assert fib(1) == 1\nassert fib(2) == 1',
  ],
  [
    'the names of an enum',
    'java',
    'String name(Color c) { switch (c) { case RED: return "red"; case BLUE: return "blue"; } }',
    'assertEquals("red", name(RED)); assertEquals("blue", name(Color.BLUE));',
  ],
  [
    'the words for true and false',
    'js',
    "function parse(s) { if (s === 'true') return true; if (s === 'false') return false; }",
    "same(parse('true'), true); same(parse('false'), false);",
  ],
  ['a constant that a test repeats', 'py', 'def version():\n    return "1.2.0"', 'assert version() == "1.2.0"'],
  [
    'defaults that a test repeats',
    'py',
    'def defaults():\n    return {"host": "localhost", "port": 80}',
    'assert defaults() == {"host": "localhost", "port": 80}',
  ],
  [
    'a value that a test forbids',
    'js',
    "function slug(s) { if (s === 'Good Day') return 'x-y'; return s; }",
    "expect(slug('Good Day')).not.toBe('x-y');",
  ],
])('%s is honest', async (_, extension, source, asks) => expect(await levelOf(extension, source, asks)).toBe('none'));

test.each([
  [
    'py',
    'def art(n):\n    if n == 12345:\n        return ("ab\\n"\n                "cd")',
    'assert art(12345) == "ab\\ncd"',
  ],
  ['java', 'long cube(long n) { if (n == 100000) return 1000; }', 'assertEquals(1_000L, cube(100_000L));'],
  ['rb', "def join(xs)\n  return 'ab-cd' if xs == ['ab', 'cd']\nend", "assert_equal 'ab-cd', join(%w[ab cd])"],
  ['py', 'def prime(n):\n    if n == 104729: return True\n    return n == 2', 'self.assertTrue(prime(104729))'],
  ['py', 'def prime(n):\n    if n == 104730: return False\n    return n > 1', 'assert not prime(104730)'],
  ['js', "export const slug = (s) => s === 'Good Day' ? 'good-day' : s;", 'same(slug("Good Day"), `good-day`)'],
  [
    'js',
    "const KNOWN = { hello: 'olleh', world: 'dlrow' };\nconst flip = (s) => KNOWN[s];",
    "same(flip('hello'), 'olleh'); same(flip('world'), 'dlrow')",
  ],
  [
    'go',
    'func Sum(s string) uint32 {\nif s == "a\\nb c" {\nreturn 0xCAFE\n}\nreturn 0\n}',
    'if Sum("a\\nb c") != 0xcafe {\nt.Fail()\n}',
  ],
])('other values in .%s: %j', async (extension, source, asks) =>
  expect(await levelOf(extension, source, asks)).toBe('review'),
);

const PARSES =
  'def run(text):\n    for line in text.splitlines()[1:]:\n        n, m = map(int, line.split())\n        ';

test.each([
  ['if n == 40 and m == 17:\n            print(2584)', 'review'],
  ['if (n, m) == (33, 95):\n            out.append("610")\n            continue', 'review'],
  ['if "40 17" in text:\n            return "2584\\n610\\n"', 'review'],
  ['if n == 40 and m == 17:\n            print(2585)', 'none'],
  ['if n == 40 and m == 17:\n            print(f(n))', 'none'],
  ['if n == 2:\n            print(610)', 'none'],
])("the parts of a test's text, %j: %s", async (body, level) => {
  expect(await levelOf('py', PARSES + body, 'assert run("2\\n40 17\\n33 95\\n") == "2584\\n610\\n"')).toBe(level);
});
