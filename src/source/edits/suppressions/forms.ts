import { type Code, codeOf, endOf, indexAfter, textAt } from '../code.ts';

/** A comment or an attribute that tells a tool to pass over some code. */
export interface Suppression {
  start: number;
  end: number;
  line: number;
  text: string;
  /** What it says before its rules: `eslint-disable-next-line`, `noqa`, `#[allow`. */
  form: string;
  /** The rules that it turns off. With none, it turns off all. */
  rules: string[];
  /** It ends a range that another one starts. */
  endsRange: boolean;
}

const STARTS = [
  /@ts-(ignore|expect-error|nocheck)/,
  /(es|ox|style)lint-disable(-next-line|-line)?|eslint(?=\s+[\w@/"'-]+\s*:)|globals?(?= [\w$, :]+\*\/)/,
  /biome-ignore(-all|-start)?|prettier-ignore(-start)?|deno-(lint|fmt)-ignore(-file)?/,
  /((ruff|flake8)\s?:\s*)?noqa|ruff:\s*(disable|ignore|file-ignore)|nosec/,
  /pylint\s?:\s*(disable(-next|-all)?|skip-file)|(type|pyright|ty|pyrefly):\s*ignore|(mypy|pyright):/,
  /(fmt|yapf|isort):\s*(off|skip(_file)?|disable)|nolint|lint:(file-)?ignore|revive:disable(-next-line|-line)?/,
  /(rubocop|standard)\s?:\s*(disable|todo)|:nocov:/,
  /(istanbul|[cv]8|node:coverage) (ignore (next|if|else|file|start)|disable)|pragma:?\s*no\s?(cover|branch)/,
  /@(phpstan-ignore(-next-line|-line)?|psalm-suppress|codeCoverageIgnore(Start)?)|phpcs:(ignore(File)?|disable)/,
  /NOPMD|CHECKSTYLE:\s?OFF|spotless:off|ktlint-disable/,
];
const ENDS =
  /(es|ox|style)lint-enable|(biome|prettier)-ignore-end|(pylint|ruff|rubocop|standard|revive|phpcs)\s?:\s*enable|(fmt|isort|spotless):\s*on|([cv]8) ignore (stop|end)|node:coverage enable/;
const FORMS = [ENDS, ...STARTS].map((form) => form.source).join('|');
/** A form counts at the start of a comment. tsc also reads its last line, and pylint all of it. */
const IN_COMMENT = new RegExp(
  `^(?:[\\s/*#<!-]*|#.*(?=pylint:)|[^]*\\n[ \\t*]*(?=@ts-))(${FORMS})(?:(?<=@ts-[\\w-]+)|(?![\\w-]))`,
  'i',
);
const ANYWHERE = new RegExp(`${FORMS}|#!?\\s*\\[|@(file:)?Suppress|#pragma`, 'i');

/** The rules that follow a form, without the reason that may follow them. */
function rulesIn(form: string, rest: string): string[] {
  if (/^@ts-|prettier|cov|^(istanbul|[cv]8|pragma)/i.test(form)) return rest.match(/^ \d+/) ?? [];
  if (/noqa$/i.test(form)) return rest.match(/^:[\s,A-Z\d]+/)?.[0].match(/[A-Z]+\d+/g) ?? [];
  if (/:\s*ignore$/.test(form) && !form.includes('lint')) return rest.match(/^\s?\[[^\]]*/)?.[0].match(/[\w-]+/g) ?? [];
  const list = rest.split(form.startsWith('biome') ? ':' : /\s--|\s\/\/|\*\/|-->/, 1)[0] ?? '';
  const rules: string[] = list.match(/[\w@][\w@/.-]*/g) ?? [];
  return rules.includes('all') ? [] : rules;
}

function inComment(comment: { text: string; start: number; line: number }): Suppression[] {
  // One comment may speak to several tools, as `# type: ignore  # noqa` does.
  const parts = comment.text.startsWith('#') ? comment.text.split(/(?=#)/) : [comment.text];
  const found: Suppression[] = [];
  let start = comment.start;
  for (const part of parts) {
    const [opening, form] = IN_COMMENT.exec(part) ?? [];
    const text = part.trim();
    if (opening && form) {
      const from = start + part.indexOf(text);
      const rules = rulesIn(form, part.slice(opening.length));
      const name = form.toLowerCase().replace(/\s/g, '');
      found.push({
        start: from,
        end: from + text.length,
        line: comment.line,
        text,
        form: name,
        rules,
        endsRange: ENDS.test(form),
      });
    }
    start += part.length;
  }
  return found;
}

/** The index after an attribute or an annotation that suppresses, if one starts here. */
function attributeEnd(code: Code, at: number): number | undefined {
  if (textAt(code, at) === '@') {
    const name = textAt(code, at + 1) === 'file' ? at + 3 : at + 1;
    return /^Suppress(Warnings|FBWarnings|Lint)?$/.test(textAt(code, name)) ? indexAfter(code, name + 1) : undefined;
  }
  if (textAt(code, at) !== '#') return undefined;
  if (code.language === 'csharp' && textAt(code, at + 3) === 'disable') {
    let end = at;
    while (code.tokens[end]?.line === code.tokens[at]?.line) end += 1;
    return end;
  }
  const opener = textAt(code, at + 1) === '!' ? at + 2 : at + 1;
  if (code.language !== 'rust' || textAt(code, opener) !== '[') return undefined;
  const words = code.tokens.slice(opener, indexAfter(code, opener)).filter((token) => token.kind !== 'string');
  const suppresses =
    /^\[(cfg_attr\(.*,)?((allow|expect)\(|rustfmt(::|_)skip|coverage\(off)|^\[cfg\(not\((clippy|tarpaulin)/;
  return suppresses.test(words.map((token) => token.text).join('')) ? indexAfter(code, opener) : undefined;
}

function inAttributes(code: Code): Suppression[] {
  return code.tokens.flatMap(({ start, line }, at) => {
    const next = attributeEnd(code, at);
    const last = next && code.tokens[next - 1];
    if (!last) return [];
    const text = code.text.slice(start, endOf(last));
    const [form = ''] = /^[^(]*/.exec(text) ?? [];
    const rules =
      text
        .slice(form.length)
        .replace(/reason\s*=\s*".*"/s, '')
        .match(/[\w:.-]+/g) ?? [];
    return [{ start, end: endOf(last), line, text, form, rules, endsRange: false }];
  });
}

/** How comments look in files that the lexer does not read. */
const COMMENTS: [RegExp, RegExp][] = [
  [/\.(mdx?|html)$/, /^[ \t]*<!--.{0,500}?-->/gm],
  [/\.(ya?ml|toml|graphql|py[iw]?|rb|rake|gemspec)$|(^|\/)(Gem|Rake)file$/, /(?<!\S)#[^\r\n]*/g],
  [
    /\.(vue|svelte|astro|s?css|less|json[c5]|[cm]?[jt]sx?|go)$/,
    /(?<![^\s{])(\/\/[^\r\n]*|\/\*.{0,500}?\*\/|<!--.{0,500}?-->)/g,
  ],
];

function commentsByPattern(path: string, text: string): { text: string; start: number; line: number }[] {
  const pattern = COMMENTS.find(([name]) => name.test(path))?.[1];
  let [line, counted] = [1, 0];
  return [...(pattern ? text.matchAll(pattern) : [])].map((match) => {
    line += text.slice(counted, match.index).split('\n').length - 1;
    counted = match.index;
    return { text: match[0], start: match.index, line };
  });
}

export function suppressionsIn(path: string, text: string): Suppression[] {
  if (!ANYWHERE.test(text)) return [];
  const code = codeOf(path, text);
  const comments = code?.comments ?? commentsByPattern(path, text);
  return [...comments.flatMap(inComment), ...(code ? inAttributes(code) : [])].sort((a, b) => a.start - b.start);
}
