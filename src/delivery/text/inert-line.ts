// GitHub finds mentions and links in the rendered text, so an escape does not stop them. Only code does.
import type { InlineCode, PhrasingContent, Text } from 'mdast';
import { plain } from '../../text/text.ts';

export type Piece = (Text | InlineCode) & { style?: 'strong' | 'emphasis' };

/** What GitHub acts on in a word: https://docs.github.com/en/get-started/writing-on-github/working-with-advanced-formatting/autolinked-references-and-urls */
const LIVE_WORDS = [
  /@/, // a mention or an email address
  /#\d|\bgh-\d/i, // an issue
  /\b[A-Z]{2,}-\d/, // a ticket, for which a repository can set up links
  /\b[\da-f]{7,40}\b/i, // a commit
  /:\/\/|www\./i, // an address
  /:[\w+-]+:/, // an emoji, such as that of a verdict
  /\[!/, // an alert
  /[$<`]/, // a formula, or what other readers of Markdown may take for HTML or code
];
/** A word without the brackets and the punctuation around it. */
const WORD = /([^\s("](?:\S*[^\s.,;)"])?)/;

/** The pieces of one paragraph, with each word that GitHub would act on turned into code. */
export function inertLine(pieces: Piece[]): PhrasingContent[] {
  // Neighbours are joined first, since `#` and `1` are harmless only while they are apart.
  const cleaned = joinNeighbours(pieces.map(clean));
  const line = joinNeighbours(cleaned.flatMap(withLiveWordsAsCode).map(withoutBackticks));
  const [first, last] = [line[0], line.at(-1)];
  if (first?.type === 'text') first.value = first.value.trimStart();
  if (last?.type === 'text') last.value = last.value.trimEnd();
  return groupByStyle(line.filter(({ value }) => value !== ''));
}

function groupByStyle(pieces: Piece[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (const { style, ...node } of pieces) {
    const last = nodes.at(-1);
    if (!style) nodes.push(node);
    else if (last?.type === style) last.children.push(node);
    else nodes.push({ type: style, children: [node] });
  }
  return nodes;
}

/** A character reference such as `&#x202e;` is a control character only once it is parsed. */
function clean({ type, value, style }: Piece): Piece {
  const text = plain(value);
  return { type, style, value: type === 'inlineCode' ? text.replace(/\s+/g, ' ') : text };
}

function withLiveWordsAsCode(piece: Piece): Piece[] {
  if (piece.type === 'inlineCode') return [piece];
  const text = piece.value.replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
  return text.split(WORD).map((value) => {
    const isLive = LIVE_WORDS.some((pattern) => pattern.test(value));
    return { type: isLive ? 'inlineCode' : 'text', value, style: piece.style };
  });
}

function withoutBackticks({ type, value, style }: Piece): Piece {
  return { type, style, value: value.replaceAll('`', "'") };
}

/** Two spans of code that touch would be read as one span with other ends. */
function joinNeighbours(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces.filter(({ value }) => value !== '')) {
    const last = joined.at(-1);
    if (last?.type === piece.type && last.style === piece.style) last.value += piece.value;
    else joined.push({ ...piece });
  }
  return joined;
}
