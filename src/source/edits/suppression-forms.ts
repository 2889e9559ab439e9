import { all, searcher } from '../../ecosystems/index.ts';
import { Tree } from '../syntax/node.ts';
import type { Parser } from '../syntax/parser.ts';
import type { Syntax } from '../syntax/syntax.ts';

/** A comment, an annotation or a cast that tells a tool to skip some code. */
export interface Suppression {
  start: number;
  end: number;
  line: number;
  text: string;
  /** What it says before its rules: `eslint-disable-next-line`, `noqa`, `#[allow`. */
  form: string;
  /** The rules that it turns off. With none, it turns off all. */
  rules: string[];
  /** Whether it ends a range, as `eslint-enable` does. */
  endsRange: boolean;
  /** For a cast: the value that is left when the cast is removed. */
  value?: string;
}

type SourceComment = Pick<Suppression, 'text' | 'start' | 'line'>;

/** Most suppressions are a tool's name and a verb, such as `eslint-disable-line` or `type: ignore`. */
const USUAL_FORM =
  /@?[a-z][\w-]*(?:-|\s?:\s*)(?:(?:file-)?ignore|disable|enable|suppress|skip|off|on)(?:[-_](?:next|line|file|all|start|end|errors))*/;
const FORMS = [...all(({ tools }) => tools?.comments), USUAL_FORM].map(({ source }) => source).join('|');
const ENDS_RANGE = /(enable|[: ]on|end|stop)$/i;
/** A form counts at the start of a comment. tsc also reads its last line, and pylint all of it. */
const IN_COMMENT = new RegExp(`^(?:[\\s/*#<!-]*|#.*(?=pylint:)|[^]*\\n[ \\t*]*(?=@ts-))(${FORMS})(?![\\w-])`, 'i');
const TOOL_NAMES = all(({ tools }) => tools?.names).join('|');
const NAMES_A_TOOL = new RegExp(`lint|^@|^(fmt|type|yapf|deno|spotless|${TOOL_NAMES})`, 'i');
/** These forms have no rules. A number may follow them, as in `c8 ignore next 3`. */
const FORM_WITHOUT_RULES = /^@ts-|prettier|cov|^(istanbul|[cv]8|pragma)/i;
/** The start of a reason, as in `no-console -- for debugging`, or the end of the comment. */
const END_OF_RULES = /\s--|\s\/\/|\*\/|-->/;

const HASH_COMMENTS = /(?<!\S)#[^\r\n]*/g;
const SLASH_OR_HTML_COMMENTS = /(?<![^\s{])(\/\/[^\r\n]*|\/\*.{0,500}?\*\/|<!--.{0,500}?-->)/g;
const HTML_COMMENTS_AT_LINE_START = /(?<=^[ \t]*)<!--.{0,500}?-->/gm;
const hasHashComments = searcher(({ tools }) => tools?.unparsed?.hashComments);
const hasSlashComments = searcher(({ tools }) => tools?.unparsed?.slashComments);

/** The rules in `rest`, which is the text after a form. A reason that follows them is left out. */
function rulesIn(form: string, rest: string): string[] {
  if (FORM_WITHOUT_RULES.test(form)) return rest.match(/^ \d+/) ?? [];
  if (/noqa$/i.test(form)) {
    // As in `# noqa: E501, F401`.
    const codes = /^:[\s,A-Z\d]+/.exec(rest)?.[0] ?? '';
    return codes.match(/[A-Z]+\d+/g) ?? [];
  }
  const isForTypeChecker = /:\s*ignore$/.test(form) && !form.includes('lint');
  if (isForTypeChecker) {
    // As in `# type: ignore[arg-type]`.
    const inBrackets = /^\s?\[[^\]]*/.exec(rest)?.[0] ?? '';
    return inBrackets.match(/[\w-]+/g) ?? [];
  }
  const endOfRules = form.startsWith('biome') ? ':' : END_OF_RULES;
  const [list = ''] = rest.split(endOfRules, 1);
  const rules: string[] = list.match(/[\w@][\w@/.-]*/g) ?? [];
  return rules.includes('all') ? [] : rules;
}

/** Ordinary text can look like the usual form: `one-off`, `note: ignore`. */
function isProse(form: string): boolean {
  const lowerCase = form.toLowerCase();
  const hasUsualForm = USUAL_FORM.exec(lowerCase)?.[0] === lowerCase;
  return hasUsualForm && !NAMES_A_TOOL.test(form);
}

/** One comment may hold several suppressions, as `# type: ignore  # noqa` does. */
function suppressionsInComment(comment: SourceComment): Suppression[] {
  const partPattern = comment.text.startsWith('#') ? /#[^#]*/g : /.+/gs;
  const found: Suppression[] = [];
  for (const match of comment.text.matchAll(partPattern)) {
    const [part] = match;
    const [opening = '', form] = IN_COMMENT.exec(part) ?? [];
    if (!form) continue;
    if (isProse(form)) continue;
    const start = comment.start + match.index;
    const text = part.trimEnd();
    found.push({
      line: comment.line,
      start,
      end: start + text.length,
      text,
      form: form.toLowerCase().replace(/\s/g, ''),
      rules: rulesIn(form, part.slice(opening.length)),
      endsRange: ENDS_RANGE.test(form),
    });
  }
  return found;
}

/** Casts, and annotations such as `#[allow(dead_code)]`. */
function suppressionsInCode(syntax: Syntax): Suppression[] {
  return syntax.find('suppression').map(({ node, value }) => {
    const { start, line } = node;
    const text = node.text.trimEnd();
    const common = { start, end: start + text.length, line, text, endsRange: false };
    if (value) return { ...common, form: 'cast', rules: [], value: value.text };
    const [form = ''] = text.split('(', 1);
    const list = text.slice(form.length).replace(/reason\s*=\s*".*"/s, '');
    return { ...common, form, rules: list.match(/[\w:.-]+/g) ?? [] };
  });
}

function commentPatternFor(path: string): RegExp | undefined {
  if (hasHashComments(path)) return HASH_COMMENTS;
  if (hasSlashComments(path)) return SLASH_OR_HTML_COMMENTS;
  if (/\.(mdx?|html)$/.test(path)) return HTML_COMMENTS_AT_LINE_START;
  return undefined;
}

/** The comments of a file that has no grammar. */
function commentsByPattern(path: string, text: string): SourceComment[] {
  const pattern = commentPatternFor(path);
  if (!pattern) return [];
  const tree = new Tree(text);
  return [...text.matchAll(pattern)].map((match) => ({
    text: match[0],
    start: match.index,
    line: tree.lineAt(match.index),
  }));
}

export function suppressionsIn(parser: Parser | undefined, path: string, text: string): Suppression[] {
  const syntax = parser?.read(path, text);
  if (!syntax) return commentsByPattern(path, text).flatMap(suppressionsInComment);
  const comments = syntax.root.tree.nodes.filter(({ isComment }) => isComment);
  const found = [...comments.flatMap(suppressionsInComment), ...suppressionsInCode(syntax)];
  return found.sort((one, other) => one.start - other.start);
}
