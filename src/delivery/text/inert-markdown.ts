// Makes a model's Markdown safe to post. A new tree is built from a few harmless kinds of node, so no other kind can get through.
import type { BlockContent, List, ListItem, Nodes, PhrasingContent, Table } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown, gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { gfm } from 'micromark-extension-gfm';
import { clip, plain } from '../../text/text.ts';
import { defuse } from './defuse.ts';
import { inertLine, type Piece } from './inert-line.ts';
import { restoreMarksInWords } from './marks-in-words.ts';

/** Lists that lie deeper are shown as paragraphs. */
const MAX_LIST_DEPTH = 4;

/**
 * The text as paragraphs, lists and code, in at most `maxLength` characters.
 * On GitHub the result links, embeds, mentions and closes nothing, and holds no HTML.
 */
export function inertMarkdown(text: string, maxLength: number): string {
  const whole = plain(text);
  let length = Math.min(whole.length, maxLength);
  while (length > 0) {
    // The source is cut, not the result: a cut in the result could open a span of code.
    const markdown = rewrite(clip(whole, length));
    if (markdown.length <= maxLength) return markdown;
    length = Math.floor(length * Math.min(0.9, maxLength / markdown.length));
  }
  return '';
}

function rewrite(source: string): string {
  const root = { type: 'root', children: parse(source) } as const;
  return defuse(toMarkdown(root, { bullet: '-', extensions: [gfmToMarkdown()] }).trimEnd());
}

function parse(source: string): BlockContent[] {
  try {
    const root = fromMarkdown(source, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
    restoreMarksInWords(root, source);
    return blocksOf(root, 0);
  } catch (error) {
    // Thousands of nested quotes or stars overflow the stack.
    if (error instanceof RangeError) return [codeBlock(source)];
    throw error;
  }
}

function blocksOf(node: Nodes, depth: number): BlockContent[] {
  switch (node.type) {
    case 'paragraph':
      return paragraphOf(inertLine(piecesOf(node)));
    case 'heading':
      return paragraphOf(inertLine(withStyle(piecesOf(node), 'strong')));
    case 'code':
    case 'html':
      return [codeBlock(node.value)];
    case 'definition':
      return paragraphOf(inertLine([words(`${node.label}: `), code(node.url)]));
    case 'table':
      return [listOfRows(node)];
    case 'list':
      return depth < MAX_LIST_DEPTH ? [listOf(node, depth)] : blocksIn(node, depth);
    default:
      return blocksIn(node, depth);
  }
}

function blocksIn(node: Nodes, depth: number): BlockContent[] {
  return 'children' in node ? node.children.flatMap((child) => blocksOf(child, depth)) : [];
}

function paragraphOf(children: PhrasingContent[]): BlockContent[] {
  return children.length > 0 ? [{ type: 'paragraph', children }] : [];
}

/** Styles do not nest: the outer one replaces the inner one. */
function withStyle(pieces: Piece[], style: Piece['style']): Piece[] {
  return pieces.map((piece) => ({ ...piece, style }));
}

/** The language is always `text`: GitHub draws `mermaid` and `math`, and offers to commit a `suggestion`. */
function codeBlock(value: string): BlockContent {
  return { type: 'code', lang: 'text', value };
}

function listOf({ ordered, start, children }: List, depth: number): List {
  const items = children.map((item) => itemOf(blocksIn(withBoxAsText(item), depth + 1)));
  return { type: 'list', ordered, start, spread: false, children: items };
}

/** GitHub counts the boxes of a task list, and lets a reader tick them. An empty box still says that a part is not done. */
function withBoxAsText(item: ListItem): ListItem {
  const [first, ...rest] = item.children;
  if (typeof item.checked !== 'boolean') return item;
  if (first?.type !== 'paragraph') return item;
  const box = words(item.checked ? '☑ ' : '☐ ');
  return { ...item, children: [{ ...first, children: [box, ...first.children] }, ...rest] };
}

function listOfRows(table: Table): List {
  const items = table.children.map((row) => {
    const cells = row.children.flatMap((cell) => [words(' · '), ...piecesOf(cell)]);
    return itemOf(paragraphOf(inertLine(cells.slice(1))));
  });
  return { type: 'list', spread: false, children: items };
}

function itemOf(children: BlockContent[]): ListItem {
  // Without blank lines, a block could be read as the rest of the block before it.
  return { type: 'listItem', spread: children.length > 1, children };
}

function piecesOf(node: Nodes): Piece[] {
  const inside = 'children' in node ? node.children.flatMap(piecesOf) : [];
  switch (node.type) {
    case 'text':
      return [words(node.value)];
    case 'inlineCode':
    case 'html':
      return [code(node.value)];
    case 'break':
      return [words('\n')];
    case 'link':
      return withAddress(inside, node.url);
    case 'image':
      return withAddress([words(node.alt ?? '')], node.url);
    case 'imageReference':
      return [words(node.alt ?? '')];
    case 'strong':
    case 'emphasis':
      return withStyle(inside, node.type);
    case 'delete':
      // Without its marks, text that was struck out would read as a claim.
      return [words('~'), ...inside, words('~')];
    default:
      return inside;
  }
}

function withAddress(label: Piece[], url: string): Piece[] {
  const shown = label.map(({ value }) => value).join('');
  if (!shown) return [code(url)];
  const isBareAddress = [shown, `http://${shown}`, `mailto:${shown}`].includes(url);
  if (isBareAddress) return [code(shown)];
  return [...label, words(' ('), code(url), words(')')];
}

function words(value: string): Piece {
  return { type: 'text', value };
}

function code(value: string): Piece {
  return { type: 'inlineCode', value };
}
