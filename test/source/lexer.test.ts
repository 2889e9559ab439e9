import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Language, languageOf } from '../../src/source/lexer/languages.ts';
import { tokensOf } from '../../src/source/lexer/lexer.ts';
import { RULES } from '../../src/source/lexer/rules.ts';

const LANGUAGES = Object.keys(RULES) as Language[];
const lex = (text: string, language: Language) =>
  tokensOf(language === 'php' ? `<?php ${text}` : text, language)?.slice(language === 'php' ? 1 : 0);

/** Strings show as «value», and comments as ¶. */
const shown = (text: string, language: Language) =>
  lex(text, language)
    ?.map(({ kind, value }) => (kind === 'string' ? `«${value}»` : kind === 'comment' ? '¶' : value))
    .join(' ');

const SAMPLES: [Language, string, string][] = [
  ['python', 'x = "a # b" # it\'s\ny', 'x = «a # b» ¶ y'],
  ['python', `r'\\n' '\\x41' """a\n"b" """ f"{x}"`, '«\\n» «A» «a\n"b" » «{x}»'],
  ['python', '1_000 0xFF 1.50 1e3 .5 12345678901234567890', '1000 255 1.5 1000 0.5 12345678901234567890'],
  ['javascript', 'a / b / c; x = /["/]\'/g', 'a / b / c ; x = «/["/]\'/» g'],
  ['javascript', '`a${`b${"}"}`}c` + 1n', '«a${`b${"}"}`}c» + 1'],
  [
    'javascript',
    'x = <a b="c">it\'s {n < 2 && <br/>} // ok</a>;',
    "x = < a b = «c» > «it's» { n < 2 && < br / > } «// ok» < / a > ;",
  ],
  ['javascript', '#!/bin/node\ni++ / 2 /* / */', '¶ i ++ / 2 ¶'],
  ['typescript', 'x = <T>y; a! / b / c', 'x = < T > y ; a ! / b / c'],
  [
    'tsx',
    'f = <T,>(a) => <></>; type F = <T>(a: T) => T',
    'f = < T , > ( a ) => < > < / > ; type F = < T > ( a : T ) => T',
  ],
  ['go', "x := `a\\\n` + '\"' // c", 'x := «a\\\n» + «"» ¶'],
  ['rust', "fn f<'a>(x: &'a u8) { '\\''; 1..2u8 }", "fn f < ' a > ( x : & ' a u8 ) { «'» ; 1 .. 2 }"],
  ['rust', 'r#"a"b"# /* a /* b */ c */ 1.max(2)', '«a"b» ¶ 1 . max ( 2 )'],
  ['java', '"""\na"b""" + 10L /* /* */', '«\na"b» + 10 ¶'],
  ['kotlin', 'fun `it\'s`() = "${f("}")}" + """"a\\""""', 'fun `it\'s` ( ) = «${f("}")}» + «"a\\"»'],
  ['csharp', '#region it"s\n@"a""\\" $"{{{f("x")}" 1.0m', '¶ «a"\\» «{{f("x")}» 1'],
  ['ruby', "f(<<~A, <<-'B')\n it's\n A\n#b\nB\nx", "f ( <<~A , <<-'B' ) « it's\n» «#b\n» x"],
  ['ruby', "%w[a b] + %q(it's (so)) % 2", "[ «a» «b» ] + «it's (so)» % 2"],
  [
    'ruby',
    'a.split /\'/; a / b; "#{h["k"]}"; x.nil? ? :a : $\'',
    'a . split «\'» ; a / b ; «#{h["k"]}» ; x . nil? ? «a» : $\'',
  ],
  ['ruby', "=begin\nit's\n=end\nclass << self\n__END__\n'", '¶ class << self ¶'],
  ['php', "#[A] $a = <<<'X'\nit's\n X; # c ?> it's <?php 1", "# [ A ] $a = «it's\n» ; ¶ «?> it's » <?php 1"],
];

test.each([
  ['a/b.py', 'python'],
  ['a.d.mts', 'typescript'],
  ['a.jsx', 'javascript'],
  ['a.json', undefined],
  ['go', undefined],
])('the language of %s', (path, language) => expect(languageOf(path)).toBe(language));

describe.each(SAMPLES)('%s: %j', (language, text, expected) => {
  test('is read', () => expect(shown(text, language)).toBe(expected));

  test('is read the same with CRLF and a BOM', () => {
    const clean = language === 'php' ? `<?php ${text}` : text;
    const read = (source: string) =>
      tokensOf(source, language)?.map(({ kind, value, line }) => [kind, kind === 'comment' || value, line]);
    expect(read(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)).toEqual(read(clean));
  });
});

test.each<[Language, string]>([
  ['python', 'x = "a\nb"'],
  ['javascript', '`${'],
  ['javascript', 'x = <a>'],
  ['javascript', '`${'.repeat(10_000)],
  ['rust', '/* /* */'],
  ['ruby', 'x = <<~A\nb\n'],
])('%s that is left open is unreadable (%#)', (language, text) => expect(lex(text, language)).toBeUndefined());

const PIECES = [
  ...'"\'`/\\*#{}[]()<>%$@?:=. \n1arw',
  '\r\n',
  '${',
  '#{',
  '"""',
  '/*',
  '*/',
  '//',
  '<<~A',
  '\nA\n',
  '<a>',
  '</a>',
  '?>',
  '<?php ',
  '😀',
];
const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join(''));

describe.each(LANGUAGES)('any %s', (language) => {
  test('is covered by its tokens, in order and on the right lines', () => {
    const covered = fc.property(noise, (text) => {
      const tokens = tokensOf(text, language);
      fc.pre(tokens !== undefined);
      let end = 0;
      for (const token of tokens) {
        expect(token.start).toBeGreaterThanOrEqual(end);
        expect(text.slice(end, token.start).trim()).toBe('');
        end = token.start + token.text.length;
        expect(text.slice(token.start, end)).toBe(token.text);
        expect(token.line).toBe(text.slice(0, token.start).split('\n').length);
      }
      expect(text.slice(end).trim()).toBe('');
    });
    fc.assert(covered, { seed: 1, numRuns: 300 });
  });

  test('string gives back the text that was quoted', () => {
    const roundTrip = fc.property(noise, (text) => {
      fc.pre(!/[$#]\{|\{\$/.test(text));
      expect(lex(JSON.stringify(text), language)).toMatchObject([{ kind: 'string', value: text }]);
    });
    fc.assert(roundTrip, { seed: 2 });
  });

  // Work that grew with the square of the length would take minutes.
  test.each(['=/[', '/**/', "'a ", '$', '1', ' ', '<a '])('made of %j is read in time', (piece) => {
    const before = process.cpuUsage();
    lex(piece.repeat(50_000), language);
    expect(process.cpuUsage(before).user).toBeLessThan(3_000_000);
  });
});
