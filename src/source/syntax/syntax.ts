import type { Language } from '../../ecosystems/language.ts';
import type { Capture, Captures } from '../../ecosystems/vocabulary.ts';
import { countWhile, type Node } from './node.ts';
import type { CapturedNode, CapturedNodes } from './queries.ts';

/** A node that has a capture, with its parts. */
export type Match<Name extends Capture> = { node: Node } & Captures<Node>[Name];

/** A parsed file, with what its language's queries captured. `ecosystems/vocabulary.ts` lists the captures. */
export class Syntax {
  readonly language: Language;
  readonly root: Node;
  /** The places that did not parse, or lack a token. What the grammar could read inside them is still there. */
  readonly errors: Node[];
  readonly #captured: CapturedNodes;
  readonly #sorted = new Map<Capture, CapturedNode[]>();

  constructor(language: Language, root: Node, errors: Node[], captured: CapturedNodes) {
    this.language = language;
    this.root = root;
    this.errors = errors;
    this.#captured = captured;
  }

  get text(): string {
    return this.root.tree.text;
  }

  /** The matches in `within`, in the order of the text. An outer node comes before those inside it. */
  find<Name extends Capture>(capture: Name, within = this.root): Match<Name>[] {
    const all = this.#inTextOrder(capture);
    const { index, lastIndex } = within;
    const start = countWhile(all, ({ node }) => node.index < index);
    const end = countWhile(all, ({ node }) => node.index <= lastIndex);
    return all.slice(start, end) as unknown as Match<Name>[];
  }

  #inTextOrder(capture: Capture): CapturedNode[] {
    const known = this.#sorted.get(capture);
    if (known) return known;
    const matches = [...(this.#captured.get(capture)?.values() ?? [])];
    matches.sort((one, other) => one.node.index - other.node.index);
    this.#sorted.set(capture, matches);
    return matches;
  }

  /** The node with its parts, if it has this capture. */
  as<Name extends Capture>(capture: Name, node: Node | undefined): Match<Name> | undefined {
    if (!node) return undefined;
    return this.#captured.get(capture)?.get(node) as Match<Name> | undefined;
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
    if (wrapper.value) return this.unwrap(wrapper.value);
    const [inner, second] = node.named;
    if (!inner || second) return node;
    return this.unwrap(inner);
  }

  /** The statements of a body, without comments. A body that is not a block is one statement. */
  statementsOf(body: Node | undefined): Node[] {
    if (!body) return [];
    if (this.is('comment', body)) return [];
    // In Kotlin, the parameters of a lambda stand inside its block.
    if (body.type.endsWith('parameters')) return [];
    if (!this.is('block', body)) return [body];
    return body.named.flatMap((child) => this.statementsOf(child));
  }

  argumentsOf(call: { arguments?: Node }): Node[] {
    return call.arguments?.named.map((each) => this.unwrap(each)) ?? [];
  }
}
