// Tells whether two texts differ only in what a formatter changes. `f('a',)` and `f("a")` do, `f(1)` and `f(2)` do not.
// In doubt the answer is no, which only costs one more run of the original tests.
import { squeeze } from '../../text/text.ts';
import type { Node } from '../syntax/node.ts';
import type { Parser } from '../syntax/parser.ts';
import type { Syntax } from '../syntax/syntax.ts';
import { type IsOwn, withImportsSorted } from './import-order.ts';

/** A comment that a compiler or a test runner reads, such as `//go:build linux` or `// Output:`. */
const DIRECTIVE = /@\w|^\/\/(go:| ?\+build|[/!])|^#!|\b([oO]utput|coding|frozen_string_literal):|[\u2028\u2029]/;
/** A file that tests read as data, so its layout counts: `fixtures/input.js`, but not `fixtures/input.test.js`. */
const DATA_FILE =
  /(^|\/)_*(fixtures?|testdata|snapshots?|goldens?|expected|cases|samples|ui)_*\/(.*\/)?(?![^/]*(test|spec))[^/]*$/i;
/** Captures the prefix, the quote and the content of a string such as `r"a"`. */
const QUOTED_STRING = /^(\w*)("{3}|'{3}|["'])(.*)\2$/s;
/** The types of the nodes in which a semicolon between two children is optional. */
const NEEDS_NO_SEMICOLONS = /^interface_body$|^object_type$|_list$|^source_file$/;

export function sameButForFormat(parser: Parser, path: string, one: string, other: string, isOwn?: IsOwn): boolean {
  if (DATA_FILE.test(path)) return one === other;
  const first = parser.read(path, one);
  const second = parser.read(path, other);
  if (!first || !second) return one === other;
  if (first.errors.length + second.errors.length > 0) return one === other;
  return shapeOf(first, first.root, isOwn) === shapeOf(second, second.root, isOwn);
}

/** A text that is the same for every way to format the node. */
export function shapeOf(syntax: Syntax, node: Node, isOwn: IsOwn = () => true): string {
  const spelling = syntax.language.edits.spelling?.(node) ?? literalShape(syntax, node);
  if (spelling === '') return '';
  if (spelling !== undefined) return JSON.stringify(spelling);
  if (node.children.length === 0) return JSON.stringify(node.text);
  const wrapped = wrappedBy(syntax, node);
  if (wrapped) return shapeOf(syntax, wrapped, isOwn);

  const shapes = withImportsSorted(syntax, node.children, shapesOfChildren(syntax, node, isOwn), isOwn);
  return `${node.type}(${shapes.filter(Boolean).join(' ')})`;
}

/** The one node inside parentheses that a formatter may add or remove. */
function wrappedBy(syntax: Syntax, node: Node): Node | undefined {
  const isWrapper = node.type.startsWith('parenthesized_') || syntax.language.edits.optionalWrappers?.test(node.type);
  if (!isWrapper) return undefined;
  if (node.named.length !== 1) return undefined;
  const [inner] = node.named;
  const restIsPunctuation = node.children.every((child) => child === inner || /^[(),]$/.test(child.type));
  return restIsPunctuation ? inner : undefined;
}

/** One shape for each child. It is empty for a child that does not count. */
function shapesOfChildren(syntax: Syntax, node: Node, isOwn: IsOwn): string[] {
  // The comments that directly follow a directive belong to it.
  let isInDirective = false;
  return node.children.map((child, index) => {
    if (child.isComment) {
      if (DIRECTIVE.test(child.text)) isInDirective = true;
      return isInDirective ? directiveShape(child) : '';
    }
    isInDirective = false;
    if (isOptionalPunctuation(syntax, node, index)) return '';
    return shapeOf(syntax, child, isOwn);
  });
}

function directiveShape(comment: Node): string {
  if (!comment.text.includes('@ts-')) return squeeze(comment.text);
  // A directive for tsc covers the whole next line, so it matters which code is on that line.
  return squeeze(comment.text + comment.tree.textOfLine(comment.lastLine + 1));
}

function literalShape(syntax: Syntax, node: Node): string | undefined {
  if (syntax.is('number', node)) return numberShape(node.text);
  if (!syntax.is('string', node)) return undefined;
  if (node.children.some((child) => syntax.is('interpolation', child))) return undefined;
  return stringShape(syntax, node);
}

function numberShape(text: string): string {
  const isDecimalFraction = /^\d*\.\d*$/.test(text);
  // The dot keeps `1.0` apart from the integer `1`.
  return isDecimalFraction ? `${Number(text)}.` : text.toLowerCase();
}

function stringShape(syntax: Syntax, node: Node): string {
  const { sameQuotes } = syntax.language.edits;
  const text = node.text.replaceAll('\r\n', '\n');
  if (!sameQuotes) return text;
  const match = QUOTED_STRING.exec(text);
  if (!match) return text;
  const [, prefix = '', , content = ''] = match;
  const dependsOnQuotes = sameQuotes === 'plain' && /[\\$#]/.test(content);
  if (dependsOnQuotes) return text;

  const isDocstringWithoutTests = syntax.is('comment', node.parent) && !content.includes('>>>');
  if (isDocstringWithoutTests) return `"${squeeze(content)}`;
  const isRaw = /r/i.test(prefix);
  return `${prefix.toLowerCase()}"${isRaw ? content : unescapeQuotes(content)}`;
}

/** Turns `\"` into `"` and `\'` into `'`, and keeps every other escape. */
function unescapeQuotes(content: string): string {
  return content.replace(/\\(["'])|(\\.)/gs, '$1$2');
}

/** Whether a child is a semicolon or a comma that only ends something, or punctuation in an import. */
function isOptionalPunctuation(syntax: Syntax, parent: Node, index: number): boolean {
  const { children } = parent;
  const sign = children[index]?.type ?? '';
  if (!/^[;,()]$/.test(sign)) return false;
  if (syntax.is('import', parent)) return true;

  const next = children.slice(index + 1, index + 4).find(({ isComment }) => !isComment);
  if (sign === ';') return !next || NEEDS_NO_SEMICOLONS.test(parent.type);
  if (sign !== ',') return false;
  const endsList = /^[)\]}>]$/.test(next?.type ?? '');
  if (!endsList) return false;
  // In Python, `a[1,]` differs from `a[1]`.
  if (parent.type === 'subscript') return false;
  // In JavaScript, `[1,,]` is longer than `[1,]`.
  const followsHole = /^[,[]$/.test(children[index - 1]?.type ?? '');
  return !followsHole;
}
