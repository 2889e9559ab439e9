// Runs a language's `.scm` files on a tree. `ecosystems/vocabulary.ts` says what their captures mean.
import * as treeSitter from 'web-tree-sitter';
import { type Capture, isCapture } from '../../ecosystems/vocabulary.ts';
import { readQueries } from './grammars.ts';
import type { Node } from './node.ts';
import { compilePredicate, type Predicate } from './predicates.ts';

/** A node that a pattern captured, with its parts by name. */
export type CapturedNode = { node: Node } & { [part: string]: Node | undefined };

/** For each capture of the vocabulary, the nodes that have it. */
export type CapturedNodes = Map<Capture, Map<Node, CapturedNode>>;

/** One way in which a pattern fits a node. */
interface Candidate {
  capture: Capture;
  patternIndex: number;
  captured: CapturedNode;
}

/** The earlier pattern wins. Within a pattern, the match with more parts wins, and then the one whose parts come first. */
function isBetter(candidate: Candidate, best: Candidate): boolean {
  if (candidate.patternIndex !== best.patternIndex) return candidate.patternIndex < best.patternIndex;
  const parts = Object.values(candidate.captured);
  const bestParts = Object.values(best.captured);
  if (parts.length !== bestParts.length) return parts.length > bestParts.length;
  return sumOfPositions(parts) < sumOfPositions(bestParts);
}

function sumOfPositions(nodes: (Node | undefined)[]): number {
  return nodes.reduce((sum, node) => sum + (node?.index ?? 0), 0);
}

function keepBest(candidates: Candidate[]): CapturedNodes {
  const bestByCapture = new Map<Capture, Map<Node, Candidate>>();
  for (const candidate of candidates) {
    const bestByNode = bestByCapture.get(candidate.capture) ?? new Map<Node, Candidate>();
    bestByCapture.set(candidate.capture, bestByNode);
    const best = bestByNode.get(candidate.captured.node);
    if (!best || isBetter(candidate, best)) bestByNode.set(candidate.captured.node, candidate);
  }
  const result: CapturedNodes = new Map();
  for (const [capture, bestByNode] of bestByCapture) {
    const nodes = new Map<Node, CapturedNode>();
    for (const [node, { captured }] of bestByNode) nodes.set(node, captured);
    result.set(capture, nodes);
  }
  return result;
}

export class CompiledQueries {
  readonly #query: treeSitter.Query;
  /** By the index of their pattern. */
  readonly #predicates: Predicate[][];

  constructor(grammar: treeSitter.Language, files: string[]) {
    this.#query = new treeSitter.Query(grammar, files.map(readQueries).join('\n'));
    this.#predicates = this.#query.predicates.map((predicates) => predicates.map(compilePredicate));
  }

  /** `copies` has our copy of each node, by the id that tree-sitter gave it. */
  run(root: treeSitter.Node, copies: Map<number, Node>, options: treeSitter.QueryOptions): CapturedNodes {
    const candidates: Candidate[] = [];
    for (const match of this.#query.matches(root, options)) {
      const candidate = this.#candidateOf(match, copies);
      if (candidate) candidates.push(candidate);
    }
    return keepBest(candidates);
  }

  #candidateOf({ patternIndex, captures }: treeSitter.QueryMatch, copies: Map<number, Node>): Candidate | undefined {
    const capture = captures.map(({ name }) => name).find(isCapture);
    const nodes: Record<string, Node> = {};
    for (const { name, node } of captures) {
      const copy = copies.get(node.id);
      // The node lies too deep to have been copied.
      if (!copy) return undefined;
      // The wildcard `(_)` also fits a comment, which is never a part of anything.
      if (copy.isComment && name !== capture) return undefined;
      nodes[name] = copy;
    }
    const node = capture && nodes[capture];
    if (!node) return undefined;
    if (!this.#predicates[patternIndex]?.every((predicate) => predicate(nodes, node.tree))) return undefined;

    const captured: CapturedNode = { node };
    for (const { name } of captures) {
      const isPart = name !== capture && !name.startsWith('_');
      if (isPart) captured[name] = nodes[name];
    }
    return { capture, patternIndex, captured };
  }
}
