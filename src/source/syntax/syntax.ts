import type { Language } from '../../ecosystems/language.ts';
import type { Capture, Captures, Pattern } from '../../ecosystems/vocabulary.ts';
import { countWhile, type Node } from './node.ts';
import { matchesOf, matchOf, type Parts } from './patterns.ts';

export type Match<Name extends Capture> = { node: Node } & Captures<Node>[Name];

const NO_PATTERNS: Pattern[] = [];

/** A file that was parsed, read through its language's queries. */
export class Syntax {
  readonly language: Language;
  readonly root: Node;
  /** Where the grammar lost its way or missed a token. What it could read inside such a node is still there. */
  readonly errors: Node[];
  private readonly found = new Map<Capture, Parts[]>();

  constructor(language: Language, root: Node, errors: Node[]) {
    this.language = language;
    this.root = root;
    this.errors = errors;
  }

  get text(): string {
    return this.root.tree.text;
  }

  /** In the order of the text, each before those inside it. */
  find<Name extends Capture>(capture: Name, within = this.root): Match<Name>[] {
    const all =
      this.found.get(capture) ?? matchesOf(this.language.queries[capture] ?? NO_PATTERNS, this.root.tree.nodes);
    this.found.set(capture, all);
    const { index, lastIndex } = within;
    const first = countWhile(all, ({ node }) => node.index < index);
    const end = countWhile(all, ({ node }) => node.index <= lastIndex);
    return all.slice(first, end) as unknown as Match<Name>[];
  }

  /** The same, for patterns that are not of the shared vocabulary. */
  match<Part extends string>(patterns: readonly (string | Pattern<Part>)[]): Parts<Part>[] {
    return matchesOf(patterns, this.root.tree.nodes) as Parts<Part>[];
  }

  as<Name extends Capture>(capture: Name, node: Node | undefined): Match<Name> | undefined {
    return (node && matchOf(this.language.queries[capture] ?? NO_PATTERNS, node)) as Match<Name> | undefined;
  }

  is(capture: Capture, node: Node | undefined): boolean {
    return this.as(capture, node) !== undefined;
  }

  /** The innermost match that holds the node, and is not the node itself. */
  around<Name extends Capture>(capture: Name, node: Node): Match<Name> | undefined {
    for (let outer = node.parent; outer; outer = outer.parent) {
      const match = this.as(capture, outer);
      if (match) return match;
    }
    return undefined;
  }

  /** The annotations that stand before a node as its siblings, as Rust's `#[test]` does. Nearest first. */
  annotationsBefore(node: Node): Node[] {
    const annotations: Node[] = [];
    for (const sibling of node.siblingsBefore()) {
      if (sibling.isComment) continue;
      if (!this.is('annotation', sibling)) break;
      // Rust's `#![...]` above a `#[...]` belongs to the file, not to this node.
      if (sibling.type !== (annotations[0] ?? sibling).type) break;
      annotations.push(sibling);
    }
    return annotations;
  }

  /** What the node stands for, without parentheses, casts and the like. */
  unwrap(node: Node): Node {
    const wrapper = this.as('wrapper', node);
    if (!wrapper) return node;
    const [inner, more] = wrapper.value ? [wrapper.value] : node.named;
    return inner && !more ? this.unwrap(inner) : node;
  }

  /** A body that is no block is one statement. */
  statementsOf(body: Node | undefined): Node[] {
    if (!body || this.is('comment', body) || body.type.endsWith('parameters')) return [];
    return this.is('block', body) ? body.named.flatMap((each) => this.statementsOf(each)) : [body];
  }

  argumentsOf(call: { arguments?: Node }): Node[] {
    return call.arguments?.named.map((each) => this.unwrap(each)) ?? [];
  }
}
