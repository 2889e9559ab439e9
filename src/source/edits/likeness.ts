/** How much two lists have in common, whatever their order: from 0 to 1. */
export function likeness(one: string[], other: string[]): number {
  const left = new Map<string, number>();
  for (const item of one) left.set(item, (left.get(item) ?? 0) + 1);
  let shared = 0;
  for (const item of other) {
    const count = left.get(item) ?? 0;
    if (count > 0) shared += 1;
    left.set(item, count - 1);
  }
  return one.length + other.length === 0 ? 1 : (2 * shared) / (one.length + other.length);
}

/** No more pairs than this are compared. Past it, nothing is paired. */
const MAX_PAIRS = 40_000;
const ALIKE = 0.5;

/** Pairs the items that score at least a half, best first and each once. Equals pair up in their order. */
export function bestPairs<T>(ones: T[], others: T[], score: (one: T, other: T) => number): [T, T][] {
  if (ones.length * others.length > MAX_PAIRS) return [];
  const scored = ones.flatMap((one) =>
    others.map((other) => ({ one, other, score: score(one, other) })).filter((pair) => pair.score >= ALIKE),
  );
  const taken = new Set<T>();
  const pairs: [T, T][] = [];
  for (const { one, other } of scored.sort((a, b) => b.score - a.score)) {
    if (taken.has(one) || taken.has(other)) continue;
    taken.add(one).add(other);
    pairs.push([one, other]);
  }
  return pairs;
}

export function groupedBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
