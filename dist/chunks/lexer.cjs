// src/source/lexer/cursor.ts
var Unreadable = class extends Error {};
const MAX_DEPTH = 200;
const PUNCTUATION = "()[]{},;";
const SPACE = /\s*/y;
var Cursor = class {
	text;
	tokens = [];
	at = 0;
	atLineEnd = [];
	noRegexBefore = 0;
	rules;
	depth = 0;
	constructor(text, rules) {
		this.text = text;
		this.rules = rules;
	}
	peek(pattern) {
		pattern.lastIndex = this.at;
		return pattern.exec(this.text);
	}
	add(kind, start, end, value) {
		const text = this.text.slice(start, end);
		this.tokens.push({
			kind,
			text,
			value: value ?? text,
			start,
			line: 0
		});
		this.at = end;
		return true;
	}
	take(kind, length, value) {
		return this.add(kind, this.at, this.at + length, value);
	}
	previous() {
		return this.tokens.findLast((token) => token.kind !== "comment");
	}
	skipSpace() {
		SPACE.lastIndex = this.at;
		const end = SPACE.test(this.text) ? SPACE.lastIndex : this.at;
		const lineEnd = this.atLineEnd.length > 0 ? this.text.slice(this.at, end).indexOf("\n") : -1;
		if (lineEnd >= 0) {
			this.at += lineEnd + 1;
			for (const read of this.atLineEnd.splice(0)) read();
			return this.skipSpace();
		}
		this.at = end;
		return this.at < this.text.length;
	}
	readToken() {
		if (this.at > 1 && PUNCTUATION.includes(this.text.charAt(this.at))) {
			this.take("symbol", 1);
			return;
		}
		for (const rule of this.rules) {
			const opening = this.peek(rule.opener);
			if (opening && rule.read(this, opening)) return;
		}
	}
	readBraces() {
		this.nested(() => {
			let open = 0;
			do {
				if (!this.skipSpace()) throw new Unreadable();
				const char = this.text[this.at];
				if (char === "{") open += 1;
				if (char === "}") open -= 1;
				this.readToken();
			} while (open > 0);
		});
	}
	nested(read) {
		this.depth += 1;
		if (this.depth > MAX_DEPTH) throw new Unreadable();
		read();
		this.depth -= 1;
	}
};
// src/source/lexer/values.ts
const ESCAPE = /\\(?:x(\p{AHex}{2})|u(\p{AHex}{4})|u\{(\p{AHex}{1,5})\}|(.))/gsu;
const LETTERS = {
	n: "\n",
	r: "\r",
	t: "	",
	"0": "\0",
	"\n": ""
};
function unescaped(body) {
	if (!body.includes("\\")) return body;
	return body.replace(ESCAPE, (whole, byte, unit, point, char = "") => {
		const code = byte ?? unit ?? point;
		if (code) return String.fromCodePoint(Number.parseInt(code, 16));
		return LETTERS[char] ?? ("\\'\"`$".includes(char) ? char : whole);
	});
}
function numberValue(text) {
	const plain = text.replaceAll("_", "").toLowerCase();
	const based = /^0(x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64})(?=([iu]\w*|[ln])?$)/.exec(plain);
	if (based) return BigInt(based[0]).toString();
	const digits = /^[\d.]+(e[+-]?\d+)?(?=([iuf]\d+|[iu]size|ul|[ulnfdm])?$)/.exec(plain)?.[0];
	if (digits === void 0) return plain;
	return /^\d+$/.test(digits) ? digits : String(Number(digits));
}
// src/source/lexer/forms.ts
function simple(kind, opener, valueFrom) {
	return {
		opener,
		read: (cursor, [text]) => cursor.take(kind, text.length, valueFrom?.(text))
	};
}
const WORD = simple("word", /[\p{ID_Start}_$][\p{ID_Continue}$]*/uy);
const NUMBER = simple("number", /0[xX]\w+|(?:\d[\d_]*(?:\.\d[\d_]*|\.(?![.\w$]))?|(?<![\w.)\]])\.\d[\d_]*)(?:[eE][+-]?\d+)?\w*/y, numberValue);
const SYMBOL = simple("symbol", /[=!]==?|<=>|=>|->|::|\.\.\.?|\?[.?]|&&|\|\||\+\+|--|\*\*|<<|[-+*/%&|^<>:]=|./suy);
const SLASH_COMMENT = simple("comment", /\/\/[^\r\n]*/y);
const HASH_COMMENT = simple("comment", /#[^\r\n]*/y);
function blockComment({ nests }) {
	const marks = nests ? /\/\*|\*\//g : /\*\//g;
	return {
		opener: /\/\*/y,
		read(cursor) {
			marks.lastIndex = cursor.at + 2;
			for (let open = 1; open > 0;) {
				const mark = marks.exec(cursor.text);
				if (!mark) throw new Unreadable();
				open += mark[0] === "/*" ? 1 : -1;
			}
			return cursor.add("comment", cursor.at, marks.lastIndex);
		}
	};
}
function readString(cursor, openerLength, quoting) {
	const { text, at: start, tokens } = cursor;
	const { closer, hole } = quoting;
	const count = tokens.length;
	cursor.at += openerLength;
	for (let open = 1; open > 0;) {
		const char = text[cursor.at];
		if (char === void 0 || char === "\n" && quoting.oneLine) throw new Unreadable();
		if (char === "\\" && !quoting.raw) cursor.at += text.startsWith("\r\n", cursor.at + 1) ? 3 : 2;
		else if (quoting.doubled?.includes(char + text[cursor.at + 1])) cursor.at += 2;
		else if (hole && text.startsWith(hole, cursor.at)) {
			cursor.at += hole.indexOf("{");
			cursor.readBraces();
		} else if (char === closer[0] && text.startsWith(closer, cursor.at)) {
			cursor.at += closer.length;
			open -= 1;
		} else {
			cursor.at += 1;
			if (char === quoting.nests) open += 1;
		}
	}
	tokens.length = count;
	let body = text.slice(start + openerLength, cursor.at - closer.length).replaceAll("\r\n", "\n");
	for (const pair of quoting.doubled ?? []) body = body.replaceAll(pair, () => pair.charAt(0));
	return cursor.add("string", start, cursor.at, quoting.raw || quoting.keepsEscapes ? body : unescaped(body));
}
function quoted(opener, quoting = {}) {
	return {
		opener,
		read: (cursor, [all, closer = ""]) => readString(cursor, all.length, {
			closer,
			...quoting
		})
	};
}
const CHARACTER = simple("string", /b?'(?:[^\\'\r\n]|\\.[\w{}]{0,10})'/uy, (text) => unescaped(text.slice(text.indexOf("'") + 1, -1)));
function readHeredoc(cursor, from, end) {
	end.lastIndex = from;
	const last = end.exec(cursor.text);
	if (!last) throw new Unreadable();
	const body = cursor.text.slice(from, last.index).replaceAll("\r\n", "\n");
	return cursor.add("string", cursor.at, end.lastIndex, body);
}
const BEFORE_A_VALUE = /^(return|typeof|case|default|do|else|in|of|yield|await|void|throw|if|elsif|unless|when|while|until|and|or|not|then)$/;
function expectsValue(cursor) {
	const token = cursor.previous();
	if (token === void 0) return true;
	const before = cursor.text.charAt(token.start - 1);
	if (token.kind === "word") return BEFORE_A_VALUE.test(token.text) && before !== ".";
	if (token.text === "!" || token.text === "?") return !/[\w)\]]/.test(before);
	return token.kind === "symbol" && !/^([)\]}]|\+\+|--)$/.test(token.text);
}
// src/source/lexer/javascript.ts
function regexEnd(text, start) {
	let inClass = false;
	let at = start + 1;
	for (; at < text.length && text[at] !== "\n"; at += 1) if (text[at] === "\\") at += 1;
	else if (text[at] === "[") inClass = true;
	else if (text[at] === "]") inClass = false;
	else if (text[at] === "/" && !inClass) return {
		end: at + 1,
		closed: true
	};
	return {
		end: at,
		closed: false
	};
}
const REGEX$1 = {
	opener: /\//y,
	read(cursor) {
		if (cursor.at < cursor.noRegexBefore || !expectsValue(cursor)) return false;
		const { end, closed } = regexEnd(cursor.text, cursor.at);
		if (closed) return cursor.add("string", cursor.at, end);
		cursor.noRegexBefore = end;
		return false;
	}
};
function readTag(cursor) {
	let change = cursor.text[cursor.at + 1] === "/" ? -1 : 1;
	let open = 0;
	do {
		if (!cursor.skipSpace()) throw new Unreadable();
		const char = cursor.text.charAt(cursor.at);
		if (char === "{") cursor.readBraces();
		else if (char === "\"" || char === "'") readString(cursor, 1, {
			closer: char,
			raw: true
		});
		else if (!cursor.peek(/[<>]|\/(?![/*])/y)) cursor.readToken();
		else {
			if (char === "<") open += 1;
			if (char === ">") open -= 1;
			if (char === "/" && change === 1) change = 0;
			cursor.take("symbol", 1);
		}
	} while (open > 0);
	return change;
}
function readElement(cursor) {
	for (let open = readTag(cursor); open > 0;) {
		if (!cursor.skipSpace()) throw new Unreadable();
		const words = cursor.peek(/[^<{]+/y)?.[0].trimEnd();
		if (words) cursor.take("string", words.length, words.replace(/\s+/g, " "));
		else if (cursor.text[cursor.at] === "{") cursor.readBraces();
		else open += readTag(cursor);
	}
}
const ELEMENT = {
	opener: /<(?=[A-Za-z_>])(?!(?:const )?\w+\s*(?:[,=:]|extends\s)|[A-Z]\w*>\s*\(\s*(?:\)|\.\.\.|\w+\??\s*:))/y,
	read(cursor) {
		if (!expectsValue(cursor)) return false;
		cursor.nested(() => readElement(cursor));
		return true;
	}
};
const TYPESCRIPT = [
	WORD,
	simple("comment", /(?<=^\uFEFF?)#![^\r\n]*/y),
	SLASH_COMMENT,
	blockComment({ nests: false }),
	quoted(/(["'])/y, { oneLine: true }),
	quoted(/(`)/y, { hole: "${" }),
	REGEX$1,
	NUMBER,
	SYMBOL
];
const JAVASCRIPT = [ELEMENT, ...TYPESCRIPT];
// src/source/lexer/ruby.ts
const CLOSERS = {
	"(": ")",
	"[": "]",
	"{": "}",
	"<": ">"
};
function startsValue(cursor, openerLength = 1) {
	const token = cursor.previous();
	if (token === void 0) return true;
	const gap = cursor.text.slice(token.start + token.text.length, cursor.at);
	if (gap.includes("\n")) return true;
	if (token.text === "def" || token.text === ".") return false;
	return token.kind === "word" && gap !== "" && /[^\s=]/.test(cursor.text.charAt(cursor.at + openerLength)) || expectsValue(cursor);
}
function readWords(cursor, closer) {
	const end = cursor.text.indexOf(closer, cursor.at + 3);
	if (end < 0) throw new Unreadable();
	cursor.take("symbol", 3, "[");
	const from = cursor.at;
	for (const word of cursor.text.slice(from, end).matchAll(/\S+/g)) cursor.add("string", from + word.index, from + word.index + word[0].length);
	return cursor.add("symbol", end, end + 1, "]");
}
const RUBY = [
	simple("comment", /(?<=^\uFEFF?)=begin\b.*?(?:^=end\b|(?!.))|^__END__$.*/msy),
	HASH_COMMENT,
	simple("word", /(?:@@?|\$)?[\p{ID_Start}_]\p{ID_Continue}*(?:[?!](?!=))?|\$\S/uy),
	simple("string", /(?<![\w:"'?])(?::[A-Za-z_]\w*[?!]?|:[/%`](?=[\s,)\]]))/y, (text) => text.slice(1)),
	simple("string", /(?<=[\s(,[])\?\\?[^\s\w](?=[\s,)\]])/y, (text) => text.slice(-1)),
	simple("symbol", /(?<=def |\.)`/y),
	quoted(/(["`])/y, { hole: "#{" }),
	quoted(/(')/y),
	{
		opener: /<<(?:[~-]|(?=["'A-Z_]))(["'`]?)(\w+)\1/y,
		read(cursor, [all, , name]) {
			if (!/^<<[~-]/.test(all) && !startsValue(cursor, 2)) return false;
			cursor.atLineEnd.push(() => {
				readHeredoc(cursor, cursor.at, new RegExp(`(?<=\\n)[ \\t]*${name}$`, "gm"));
				cursor.at += cursor.peek(/\r?\n/y)?.[0].length ?? 0;
			});
			return cursor.take("symbol", all.length);
		}
	},
	{
		opener: /%([wWiIqQrsx]?)([^\w\s=,;)\]}])/y,
		read(cursor, [all, type = "", opener = ""]) {
			if (!startsValue(cursor)) return false;
			const closer = CLOSERS[opener] ?? opener;
			if (/[wi]/i.test(type)) return readWords(cursor, closer);
			return readString(cursor, all.length, {
				closer,
				nests: opener,
				...type === "q" ? {} : { hole: "#{" }
			});
		}
	},
	{
		opener: /\//y,
		read: (cursor) => startsValue(cursor) && readString(cursor, 1, {
			closer: "/",
			hole: "#{",
			keepsEscapes: true
		})
	},
	NUMBER,
	SYMBOL
];
// src/source/lexer/rules.ts
const COMMENTS = [SLASH_COMMENT, blockComment({ nests: false })];
const NESTING_COMMENTS = [SLASH_COMMENT, blockComment({ nests: true })];
const STRING = quoted(/(")/y, { oneLine: true });
const PLAIN = [
	WORD,
	NUMBER,
	SYMBOL
];
const RUST_RAW_STRING = {
	opener: /[bc]?r(#{0,255})"/y,
	read: (cursor, [all, hashes]) => readString(cursor, all.length, {
		closer: `"${hashes}`,
		raw: true
	})
};
const PHP_HEREDOC = {
	opener: /<<<[ \t]*(["']?)(\w+)\1\r?\n/y,
	read: (cursor, [all, , name]) => readHeredoc(cursor, cursor.at + all.length, new RegExp(`(?<=\\n)[ \\t]*${name}\\b`, "g"))
};
const RULES = {
	python: [
		HASH_COMMENT,
		quoted(/(?:r[bft]?|[bft]r)("""|''')/iy, { keepsEscapes: true }),
		quoted(/(?:r[bft]?|[bft]r)(["'])/iy, {
			keepsEscapes: true,
			oneLine: true
		}),
		quoted(/[bftu]?("""|''')/iy),
		quoted(/[bftu]?(["'])/iy, { oneLine: true }),
		...PLAIN
	],
	javascript: JAVASCRIPT,
	typescript: TYPESCRIPT,
	tsx: JAVASCRIPT,
	go: [
		...COMMENTS,
		STRING,
		quoted(/(`)/y, { raw: true }),
		CHARACTER,
		...PLAIN
	],
	rust: [
		...NESTING_COMMENTS,
		RUST_RAW_STRING,
		quoted(/[bc]?(")/y),
		CHARACTER,
		...PLAIN
	],
	java: [
		...COMMENTS,
		quoted(/(""")/y),
		STRING,
		CHARACTER,
		...PLAIN
	],
	kotlin: [
		...NESTING_COMMENTS,
		simple("string", /""".*?(?:"{3,}|$)/sy, (text) => text.slice(3, -3).replaceAll("\r\n", "\n")),
		quoted(/(")/y, {
			oneLine: true,
			hole: "${"
		}),
		simple("word", /`[^`\r\n]+`/y),
		CHARACTER,
		...PLAIN
	],
	csharp: [
		...COMMENTS,
		simple("comment", /#(?:region|endregion|error|warning)\b[^\r\n]*/y),
		quoted(/(?:\$@|@\$)(")/y, {
			raw: true,
			doubled: ["\"\"", "{{"],
			hole: "{"
		}),
		quoted(/@(")/y, {
			raw: true,
			doubled: ["\"\""]
		}),
		quoted(/\${0,9}("{3,20})/y, { raw: true }),
		quoted(/\$(")/y, {
			doubled: ["{{"],
			hole: "{"
		}),
		STRING,
		CHARACTER,
		...PLAIN
	],
	ruby: RUBY,
	php: [
		simple("string", /(?:(?<=^\uFEFF?)(?!<\?).|\?>).*?(?=<\?|$)/sy, (text) => text.replaceAll("\r\n", "\n")),
		simple("symbol", /<\?(?:php|=)?|#(?=\[)/y),
		simple("comment", /(?:\/\/|#).*?(?=\?>|$)/my),
		blockComment({ nests: false }),
		PHP_HEREDOC,
		quoted(/(["`])/y, { hole: "{$" }),
		quoted(/(')/y),
		...PLAIN
	]
};
// src/source/lexer/lexer.ts
function tokensOf(text, language) {
	const cursor = new Cursor(text, RULES[language]);
	try {
		while (cursor.skipSpace()) cursor.readToken();
	} catch (error) {
		if (error instanceof Unreadable) return void 0;
		throw error;
	}
	let line = 1;
	let lineEnd = text.indexOf("\n");
	for (const token of cursor.tokens) {
		for (; lineEnd >= 0 && lineEnd < token.start; lineEnd = text.indexOf("\n", lineEnd + 1)) line += 1;
		token.line = line;
	}
	return cursor.tokens;
}
Object.defineProperty(exports, "numberValue", {
	enumerable: true,
	get: function() {
		return numberValue;
	}
});
Object.defineProperty(exports, "tokensOf", {
	enumerable: true,
	get: function() {
		return tokensOf;
	}
});
