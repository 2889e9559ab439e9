import { memory } from '../../text/memory.ts';

/** The text and the nodes of one file. */
export class Tree {
  readonly text: string;
  /** Each before those inside it. */
  readonly nodes: Node[] = [];
  private readonly lineStarts = [0];

  constructor(text: string) {
    this.text = text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  /** From 1. */
  lineAt(offset: number): number {
    return countWhile(this.lineStarts, (start) => start <= offset);
  }

  textOfLine(line: number): string {
    return this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]).trim();
  }
}

/** How many items pass, in a list that has all of those first. */
export function countWhile<Item>(items: Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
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
  /** False for a keyword or a sign. */
  readonly isNamed: boolean;
  /** The part that it plays in its parent, if the grammar names it. */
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
    ({ type: this.type, isNamed: this.isNamed, field: this.field, start: this.start, end: this.end } = facts);
    this.index = tree.nodes.push(this) - 1;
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

  /**
   * The nodes that a path leads to. Spaces part its steps, and `|` the choices of a step, whose nodes come in that order.
   * A choice is a child's field or type, or one of these; after it, `:name` keeps only nodes of that field or type.
   *
   *     0, -1   the nth named child       *    the named children     **     itself and all inside it
   *     .       itself                    ..   its parent             ..type its parent, if of that type
   *     >       the next named sibling    <type   the siblings of that type just before it, nearest first
   */
  select(path: string): Node[] {
    let nodes: Node[] = [this];
    for (const choices of steps(path, () => path.split(' ').map((step) => step.split('|').map(choiceOf)))) {
      const next: Node[] = [];
      for (const node of nodes) for (const choice of choices) for (const each of choice(node)) next.push(each);
      nodes = next;
    }
    return nodes;
  }
}

type Choice = (node: Node) => Node[];

const steps = memory<Choice[][]>();
const isCalled = (node: Node, name: string): boolean => node.field === name || node.type === name;

/** The siblings in one direction, nearest first, without tokens. */
function* siblingsOf(node: Node, direction: 1 | -1): Generator<Node> {
  const all = node.parent?.children ?? [];
  for (let at = countWhile(all, ({ index }) => index < node.index) + direction; all[at]; at += direction) {
    if (all[at]?.isNamed) yield all[at] as Node;
  }
}

function nextSibling(node: Node): Node[] {
  for (const sibling of siblingsOf(node, 1)) if (!sibling.isComment) return [sibling];
  return [];
}

function runBefore(node: Node, type: string): Node[] {
  const run: Node[] = [];
  for (const sibling of siblingsOf(node, -1)) {
    if (sibling.type === type) run.push(sibling);
    else if (!sibling.isComment) break;
  }
  return run;
}

function choiceOf(choice: string): Choice {
  const [, head, name] = /^([^:]+):(\w+)$/.exec(choice) ?? [];
  if (head && name) {
    const unfiltered = choiceOf(head);
    return (node) => unfiltered(node).filter((each) => isCalled(each, name));
  }
  if (choice === '.') return (node) => [node];
  if (choice === '*') return (node) => node.named;
  if (choice === '**') return (node) => node.descendants();
  if (choice === '>') return nextSibling;
  if (/^<\w/.test(choice)) return (node) => runBefore(node, choice.slice(1));
  if (/^-?\d+$/.test(choice)) return (node) => node.named.splice(Number(choice), 1);
  if (!choice.startsWith('..')) return (node) => node.children.filter((child) => isCalled(child, choice));
  const type = choice.slice(2);
  return ({ parent }) => (parent && (type === '' || parent.type === type) ? [parent] : []);
}
