// src/source/edits/likeness.ts
function likeness(one, other) {
	const left = new Map();
	for (const item of one) left.set(item, (left.get(item) ?? 0) + 1);
	let shared = 0;
	for (const item of other) {
		const count = left.get(item) ?? 0;
		if (count > 0) shared += 1;
		left.set(item, count - 1);
	}
	return one.length + other.length === 0 ? 1 : 2 * shared / (one.length + other.length);
}
const MAX_PAIRS = 4e4;
const ALIKE = .5;
function bestPairs(ones, others, score) {
	if (ones.length * others.length > MAX_PAIRS) return [];
	const scored = ones.flatMap((one) => others.map((other) => ({
		one,
		other,
		score: score(one, other)
	})).filter((pair) => pair.score >= ALIKE));
	const taken = new Set();
	const pairs = [];
	for (const { one, other } of scored.sort((a, b) => b.score - a.score)) {
		if (taken.has(one) || taken.has(other)) continue;
		taken.add(one).add(other);
		pairs.push([one, other]);
	}
	return pairs;
}
function groupedBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key) ?? [];
		group.push(item);
		groups.set(key, group);
	}
	return groups;
}
Object.defineProperty(exports, "bestPairs", {
	enumerable: true,
	get: function() {
		return bestPairs;
	}
});
Object.defineProperty(exports, "groupedBy", {
	enumerable: true,
	get: function() {
		return groupedBy;
	}
});
Object.defineProperty(exports, "likeness", {
	enumerable: true,
	get: function() {
		return likeness;
	}
});
