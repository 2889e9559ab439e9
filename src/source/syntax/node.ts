/** The text and the nodes of one file. */
export class Tree {
  readonly text: string;
  /** In the order of the text. An outer node comes before those inside it. */
  readonly nodes: Node[] = [];
  private readonly lineStarts = [0];

  constructor(text: string) {
    this.text = text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  /** The line of an offset, counted from 1. */
  lineAt(offset: number): number {
    return countWhile(this.lineStarts, (start) => start <= offset);
  }

  textOfLine(line: number): string {
    return this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]).trim();
  }
}

/** Counts the items that pass, by binary search. All of them must come before those that do not. */
export function countWhile<Item>(items: Item[], passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** What the parser says of a node. */
type NodeFacts = Pick<Node, 'type' | 'isNamed' | 'field' | 'start' | 'end'>;

const NO_CHILDREN: Node[] = [];
const COMMENT_TYPES = ['comment', 'line_comment', 'block_comment'];

/** A node of a syntax tree, copied out of the parser's memory. */
export class Node {
  readonly tree: Tree;
  readonly parent: Node | undefined;
  readonly type: string;
  /** False for a token, which is a keyword or a sign. */
  readonly isNamed: boolean;
  /** The grammar's name for its role in its parent, such as `condition`. */
  readonly field: string | undefined;
  readonly start: number;
  readonly end: number;
  /** Its place in the tree's nodes. */
  readonly index: number;
  /** With tokens and comments. */
  children = NO_CHILDREN;

  constructor(tree: Tree, parent: Node | undefined, facts: NodeFacts) {
    this.tree = tree;
    this.parent = parent;
    this.type = facts.type;
    this.isNamed = facts.isNamed;
    this.field = facts.field;
    this.start = facts.start;
    this.end = facts.end;
    this.index = tree.nodes.length;
    tree.nodes.push(this);
    // Most nodes have no children, so they share one empty list.
    if (parent?.children === NO_CHILDREN) parent.children = [this];
    else parent?.children.push(this);
  }

  get isComment(): boolean {
    return this.isNamed && COMMENT_TYPES.includes(this.type);
  }

  get text(): string {
    return this.tree.text.slice(this.start, this.end);
  }

  get line(): number {
    return this.tree.lineAt(this.start);
  }

  get lastLine(): number {
    return this.tree.lineAt(Math.max(this.start, this.end - 1));
  }

  /** The children that are neither tokens nor comments. */
  get named(): Node[] {
    return this.children.filter((child) => child.isNamed && !child.isComment);
  }

  /** The index of the last node inside it. */
  get lastIndex(): number {
    return this.children.at(-1)?.lastIndex ?? this.index;
  }

  /** Itself, and then all that is inside it. */
  descendants(): Node[] {
    return this.tree.nodes.slice(this.index, this.lastIndex + 1);
  }

  /** The outermost first. */
  ancestors(): Node[] {
    return this.parent ? [...this.parent.ancestors(), this.parent] : [];
  }

  contains(node: Node): boolean {
    return node.index >= this.index && node.index <= this.lastIndex;
  }

  /** The first child that the grammar gives this field name, such as `name` or `body`. */
  childByField(field: string): Node | undefined {
    return this.children.find((child) => child.field === field);
  }

  /** The next sibling that is neither a token nor a comment. */
  get nextNamed(): Node | undefined {
    for (const sibling of siblingsOf(this, 1)) {
      if (!sibling.isComment) return sibling;
    }
    return undefined;
  }

  /** The siblings before it, nearest first, with comments and without tokens. */
  siblingsBefore(): Iterable<Node> {
    return siblingsOf(this, -1);
  }

  /** The comments directly before it, nearest first. */
  commentsBefore(): Node[] {
    const comments: Node[] = [];
    for (const sibling of this.siblingsBefore()) {
      if (!sibling.isComment) break;
      comments.push(sibling);
    }
    return comments;
  }
}

/** The siblings in one direction, nearest first, without tokens. */
function* siblingsOf(node: Node, direction: 1 | -1): Generator<Node> {
  const siblings = node.parent?.children ?? [];
  const position = countWhile(siblings, ({ index }) => index < node.index);
  for (let at = position + direction; at >= 0 && at < siblings.length; at += direction) {
    const sibling = siblings[at];
    if (sibling?.isNamed) yield sibling;
  }
}
