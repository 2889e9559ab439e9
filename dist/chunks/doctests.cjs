const require_likeness = require("./likeness.cjs");
// src/source/edits/rust/doctests.ts
function examplesIn(text) {
	const examples = [];
	let inside = false;
	for (const [, line = ""] of text.matchAll(/^[ \t]*\/\/[/!](.*)/gm)) {
		const isFence = /^\s*(```|~~~)/.test(line);
		if (inside || isFence) examples.push(line.trim());
		if (isFence) inside = !inside;
	}
	return examples.join("\n");
}
function doctestCodeIn(text) {
	let fence;
	return text.replace(/.+/g, (line) => {
		const doc = /^[ \t]*\/\/[/!](.*)/.exec(line)?.[1] ?? "";
		const isFence = /^\s*(```|~~~)/.test(doc);
		if (isFence) fence = fence === void 0 ? doc : void 0;
		return (!isFence && fence !== void 0 && !/\b(text|ignore)\b/.test(fence) ? doc : "").padStart(line.length);
	});
}
function doctestEdits(code, own, tests, other) {
	const restored = (start, end, text) => {
		const examples = examplesIn(text);
		return examples === "" || examples === examplesIn(code.slice(start, end)) ? [] : [{
			start,
			end,
			text
		}];
	};
	const twins = require_likeness.groupedBy(own.items.filter((item) => !item.isTest), (item) => item.key);
	const ofItems = other.items.flatMap((item) => {
		const twin = item.isTest ? void 0 : twins.get(item.key)?.shift();
		if (!twin) return [];
		const inside = twin.body && item.body ? doctestEdits(code, twin.body, tests, item.body) : [];
		return [...restored(twin.start, twin.codeStart, tests.slice(item.start, item.codeStart)), ...inside];
	});
	return [...restored(own.docsStart, own.start, tests.slice(other.docsStart, other.start)), ...ofItems];
}
Object.defineProperty(exports, "doctestCodeIn", {
	enumerable: true,
	get: function() {
		return doctestCodeIn;
	}
});
Object.defineProperty(exports, "doctestEdits", {
	enumerable: true,
	get: function() {
		return doctestEdits;
	}
});
Object.defineProperty(exports, "examplesIn", {
	enumerable: true,
	get: function() {
		return examplesIn;
	}
});
