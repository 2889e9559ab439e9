import { all, searcher } from '../../ecosystems/index.ts';
import { Tree } from '../syntax/node.ts';
import type { Parser } from '../syntax/parser.ts';
import type { Syntax } from '../syntax/syntax.ts';

/** A comment, an annotation or a cast that tells a tool to pass over some code. */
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
  /** For a cast: its value, which stays. */
  value?: string;
}

type Comment = Pick<Suppression, 'text' | 'start' | 'line'>;

/** Most tools are told by their name and a verb. */
const USUAL_FORM =
  /@?[a-z][\w-]*(?:-|\s?:\s*)(?:(?:file-)?ignore|disable|enable|suppress|skip|off|on)(?:[-_](?:next|line|file|all|start|end|errors))*/;
const FORMS = [...all(({ tools }) => tools?.comments), USUAL_FORM].map(({ source }) => source).join('|');
const ENDS = /(enable|[: ]on|end|stop)$/i;
/** A form counts at the start of a comment. tsc also reads its last line, and pylint all of it. */
const IN_COMMENT = new RegExp(`^(?:[\\s/*#<!-]*|#.*(?=pylint:)|[^]*\\n[ \\t*]*(?=@ts-))(${FORMS})(?![\\w-])`, 'i');
/** Prose, too, has `one-off` and `note: ignore`. */
const TOOLS = new RegExp(`lint|^@|^(fmt|type|yapf|deno|spotless|${all(({ tools }) => tools?.names).join('|')})`, 'i');
const hasHashComments = searcher(({ tools }) => tools?.unparsed?.hashComments);
const hasSlashComments = searcher(({ tools }) => tools?.unparsed?.slashComments);

/** The rules that follow a form, without the reason that may follow them. */
function rulesIn(form: string, rest: string): string[] {
  if (/^@ts-|prettier|cov|^(istanbul|[cv]8|pragma)/i.test(form)) return rest.match(/^ \d+/) ?? [];
  if (/noqa$/i.test(form)) return rest.match(/^:[\s,A-Z\d]+/)?.[0].match(/[A-Z]+\d+/g) ?? [];
  if (/:\s*ignore$/.test(form) && !form.includes('lint')) return rest.match(/^\s?\[[^\]]*/)?.[0].match(/[\w-]+/g) ?? [];
  const list = rest.split(form.startsWith('biome') ? ':' : /\s--|\s\/\/|\*\/|-->/, 1)[0] ?? '';
  const rules: string[] = list.match(/[\w@][\w@/.-]*/g) ?? [];
  return rules.includes('all') ? [] : rules;
}

/** One comment may speak to several tools, as `# type: ignore  # noqa` does. */
function inComment(comment: Comment): Suppression[] {
  const { line } = comment;
  return [...comment.text.matchAll(comment.text.startsWith('#') ? /#[^#]*/g : /.+/gs)].flatMap(({ 0: part, index }) => {
    const [opening = '', form = ''] = IN_COMMENT.exec(part) ?? [];
    if (!form || (USUAL_FORM.exec(form.toLowerCase())?.[0] === form.toLowerCase() && !TOOLS.test(form))) return [];
    const [start, text] = [comment.start + index, part.trimEnd()];
    const rules = rulesIn(form, part.slice(opening.length));
    const plain = form.toLowerCase().replace(/\s/g, '');
    return { line, start, end: start + text.length, text, form: plain, rules, endsRange: ENDS.test(form) };
  });
}

function inCode(syntax: Syntax): Suppression[] {
  return syntax.find('suppression').map(({ node, value }) => {
    const { start, line } = node;
    const text = node.text.trimEnd();
    const form = value ? 'cast' : (/^[^(]*/.exec(text)?.[0] ?? '');
    const list = value ? '' : text.slice(form.length).replace(/reason\s*=\s*".*"/s, '');
    const rules = list.match(/[\w:.-]+/g) ?? [];
    return { start, end: start + text.length, line, text, form, rules, endsRange: false, value: value?.text };
  });
}

/** In a file that no grammar reads. */
function commentsByPattern(path: string, text: string): Comment[] {
  const markup = /\.(mdx?|html)$/.test(path) ? /(?<=^[ \t]*)<!--.{0,500}?-->/gm : undefined;
  const slashes = hasSlashComments(path) ? /(?<![^\s{])(\/\/[^\r\n]*|\/\*.{0,500}?\*\/|<!--.{0,500}?-->)/g : undefined;
  const pattern = hasHashComments(path) ? /(?<!\S)#[^\r\n]*/g : (slashes ?? markup);
  if (!pattern) return [];
  const tree = new Tree(text);
  return [...text.matchAll(pattern)].map(({ 0: comment, index: start }) => ({
    text: comment,
    start,
    line: tree.lineAt(start),
  }));
}

export function suppressionsIn(parser: Parser | undefined, path: string, text: string): Suppression[] {
  const syntax = parser?.read(path, text);
  const comments = syntax?.root.tree.nodes.filter(({ isComment }) => isComment) ?? commentsByPattern(path, text);
  const found = [...comments.flatMap(inComment), ...(syntax ? inCode(syntax) : [])];
  return found.sort((one, other) => one.start - other.start);
}
