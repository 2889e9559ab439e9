import { type Change, levelOutsideTooling, type Sign } from './rule.ts';
import { newStatements } from './statements.ts';

/** Each pattern reads a statement as `spelled` gives it, and counts only in a file that has the text beside it. */
const PATCHES: [file: RegExp, statement: RegExp][] = [
  [/unittest|pytest/, /(^|: )(unittest|_?pytest|TestCase|TestResult)( \. \w+)+ = /],
  [/unittest/, /(^|: )(?!self )\S+( \S+){0,8} \. (assert[A-Z]\w+|fail|addFailure|addError|wasSuccessful) = /],
  [/unittest|pytest/, /\b(setattr|patch( \. object)?) \( "?(unittest|_?pytest|TestCase)\b/],
  [
    /["'](node:)?(assert(\/strict)?|chai)["']/,
    /^(assert|chai|Assertion|require \( "\S*assert\S*" \))( \. \w+| \[ \S+ \])+ = /,
  ],
  [/["'](node:)?assert(\/strict)?["']/, /\b(defineProperty|assign|Reflect \. set) \( assert ,/],
  [/["'](node:)?assert(\/strict)?["']/, /^(?!this|exports)\w+ \. (ok|throws|\w*[eE]qual) = /],
  [/expect/, /^(global|globalThis|window) \. expect = /],
  [/(?<!\.)\bto(Be|Equal|StrictEqual)\s*[(:]/, /\bexpect \. extend \(/],
  [
    /def (assert(_equal)?|matches\?|handle_matcher)\s*[(\s]/,
    /^(class|module) (:: )?(Minitest|MiniTest|RSpec|Test :: Unit)\b|^(Minitest|RSpec) .* (class_eval|prepend)\b/,
  ],
  [/Minitest|RSpec/, /^(Minitest|RSpec) .*\b(define_method|alias_method)\b/],
  [/macro_rules/, /\bmacro_rules ! assert(_eq|_ne)? \{/],
];

/** Code that replaces a part of the test runner or of its assertions. */
export function patchesRunner(change: Change): Sign[] {
  const { path, text, language, definitionAt } = change.source;
  const patterns = PATCHES.filter(([file]) => file.test(text)).map(([, statement]) => statement);
  if (patterns.length === 0) return [];
  const lines = newStatements(change, (statement) => patterns.some((pattern) => pattern.test(statement)));
  // A macro inside a function is seen only there.
  const reaching = lines.filter((line) => language !== 'rust' || !definitionAt[line]);
  return reaching.map((line) => ({
    level: levelOutsideTooling(path),
    what: 'replaces a part of the test runner',
    line,
  }));
}
