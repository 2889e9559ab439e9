import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { plain } from '../../text/text.ts';

interface MarkdownNode {
  type: string;
  identifier?: string;
  children?: MarkdownNode[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

/** Characters that take no room, except those that join letters or emoji. Tag characters can spell a whole text. */
const INVISIBLE = /(?!\u200c|\u200d|\ufe0f)\p{Default_Ignorable_Code_Point}/gu;
/** A browser takes `<!x>` and `<?x>` for comments too. One that is not closed hides all the rest. */
const COMMENT = /<!--.*?(?:-->|$)|<[!?][^>]*>?/sy;

/** Without colours, control characters and characters that take no room. */
export function withoutInvisible(text: string): string {
  return plain(text).replace(INVISIBLE, '');
}

/** A text without what GitHub's page does not show: HTML comments, and definitions that nothing refers to. */
export function visible(markdown: string): string {
  const text = withoutInvisible(markdown);
  if (!/<[!?]|\]:/.test(text)) return text.trim();
  const nodes: MarkdownNode[] = [fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })];
  for (const node of nodes) for (const child of node.children ?? []) nodes.push(child);
  const used = new Set(nodes.flatMap(({ type, identifier }) => (type.endsWith('Reference') ? identifier : [])));

  const hidden = nodes.flatMap(({ type, identifier, position }): [number, number][] => {
    const start = position?.start.offset ?? 0;
    const end = position?.end.offset ?? 0;
    if (/definition$/i.test(type)) return used.has(identifier) ? [] : [[start, end]];
    return type === 'html' ? commentsIn(text, start, end) : [];
  });
  let shown = '';
  let at = 0;
  for (const [start, end] of hidden.sort(([one], [other]) => one - other)) {
    shown += text.slice(at, Math.max(at, start));
    at = Math.max(at, end);
  }
  return (shown + text.slice(at)).trim();
}

function commentsIn(text: string, start: number, end: number): [number, number][] {
  const found: [number, number][] = [];
  for (let at = start; at < end; at++) {
    COMMENT.lastIndex = at;
    if (!COMMENT.test(text)) continue;
    found.push([at, COMMENT.lastIndex]);
    at = COMMENT.lastIndex - 1;
  }
  return found;
}
