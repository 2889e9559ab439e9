// src/source/syntax/node.ts
var Tree = class {
	text;
	nodes = [];
	lineStarts = [0];
	constructor(text) {
		this.text = text;
		for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lineStarts.push(at + 1);
	}
	lineAt(offset) {
		return countWhile(this.lineStarts, (start) => start <= offset);
	}
	textOfLine(line) {
		return this.text.slice(this.lineStarts[line - 1], this.lineStarts[line]).trim();
	}
};
function countWhile(items, passes) {
	let low = 0;
	let high = items.length;
	while (low < high) {
		const middle = low + high >>> 1;
		if (passes(items[middle])) low = middle + 1;
		else high = middle;
	}
	return low;
}
const NO_CHILDREN = [];
const COMMENT_TYPES = [
	"comment",
	"line_comment",
	"block_comment"
];
var Node = class {
	tree;
	parent;
	type;
	isNamed;
	field;
	start;
	end;
	index;
	children = NO_CHILDREN;
	constructor(tree, parent, facts) {
		this.tree = tree;
		this.parent = parent;
		this.type = facts.type;
		this.isNamed = facts.isNamed;
		this.field = facts.field;
		this.start = facts.start;
		this.end = facts.end;
		this.index = tree.nodes.length;
		tree.nodes.push(this);
		if (parent?.children === NO_CHILDREN) parent.children = [this];
		else parent?.children.push(this);
	}
	get isComment() {
		return this.isNamed && COMMENT_TYPES.includes(this.type);
	}
	get text() {
		return this.tree.text.slice(this.start, this.end);
	}
	get line() {
		return this.tree.lineAt(this.start);
	}
	get lastLine() {
		return this.tree.lineAt(Math.max(this.start, this.end - 1));
	}
	get named() {
		return this.children.filter((child) => child.isNamed && !child.isComment);
	}
	get lastIndex() {
		return this.children.at(-1)?.lastIndex ?? this.index;
	}
	descendants() {
		return this.tree.nodes.slice(this.index, this.lastIndex + 1);
	}
	ancestors() {
		return this.parent ? [...this.parent.ancestors(), this.parent] : [];
	}
	contains(node) {
		return node.index >= this.index && node.index <= this.lastIndex;
	}
	childByField(field) {
		return this.children.find((child) => child.field === field);
	}
	get nextNamed() {
		for (const sibling of siblingsOf(this, 1)) if (!sibling.isComment) return sibling;
	}
	siblingsBefore() {
		return siblingsOf(this, -1);
	}
	commentsBefore() {
		const comments = [];
		for (const sibling of this.siblingsBefore()) {
			if (!sibling.isComment) break;
			comments.push(sibling);
		}
		return comments;
	}
};
function* siblingsOf(node, direction) {
	const siblings = node.parent?.children ?? [];
	const position = countWhile(siblings, ({ index }) => index < node.index);
	for (let at = position + direction; at >= 0 && at < siblings.length; at += direction) {
		const sibling = siblings[at];
		if (sibling?.isNamed) yield sibling;
	}
}
Object.defineProperty(exports, "Node", {
	enumerable: true,
	get: function() {
		return Node;
	}
});
Object.defineProperty(exports, "Tree", {
	enumerable: true,
	get: function() {
		return Tree;
	}
});
Object.defineProperty(exports, "countWhile", {
	enumerable: true,
	get: function() {
		return countWhile;
	}
});
