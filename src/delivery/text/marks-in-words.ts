import type { Emphasis, Nodes, PhrasingContent, Strong, Text } from 'mdast';

const WORD_BEFORE = /[^\s("*_]$/;
const WORD_AFTER = /^[.,;:!?)"*_]*[^\s.,;:!?)"*_]/;
const PYTHON_SPECIAL_NAME = /^__\w+__$/;
/** Enough of the text beside a mark to see whether a word goes on. */
const REACH = 10;

/** Markdown takes the marks in `app/__init__.py` or `2*3*4` for emphasis. This turns them back into text, in place. */
export function restoreMarksInWords(node: Nodes, source: string): void {
  if (!('children' in node)) return;
  for (const child of node.children) restoreMarksInWords(child, source);
  const children = node.children.flatMap((child): Nodes[] =>
    child.type === 'strong' || child.type === 'emphasis' ? restored(child, source) : [child],
  );
  Object.assign(node, { children });
}

function restored(node: Strong | Emphasis, source: string): PhrasingContent[] {
  const start = node.position?.start.offset ?? 0;
  const end = node.position?.end.offset ?? 0;
  const isInWord =
    WORD_BEFORE.test(source.charAt(start - 1)) ||
    WORD_AFTER.test(source.slice(end, end + REACH)) ||
    PYTHON_SPECIAL_NAME.test(source.slice(start, end));
  if (!isInWord) return [node];
  const mark: Text = { type: 'text', value: source.charAt(start).repeat(node.type === 'strong' ? 2 : 1) };
  return [mark, ...node.children, mark];
}
