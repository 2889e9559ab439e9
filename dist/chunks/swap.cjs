// \0rolldown/runtime.js
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJSMin = (cb, mod) => () => (mod || (cb((mod = { exports: {} }).exports, mod, mod.exports), cb = null), mod.exports);
var __exportAll = (all, flags) => {
	let target = Object.setPrototypeOf({}, null);
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!(flags & 1)) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return flags & 2 ? target : Object.preventExtensions(target);
};
var __copyProps = (to, from, except, desc) => {
	if (from && typeof from === "object" || typeof from === "function") {
		for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) {
			desc = __getOwnPropDesc(from, key);
			__defProp(to, key, {
				get: desc && desc.get && !desc.configurable ? desc.get : () => from[key],
				enumerable: !desc || desc.enumerable
			});
		}
	}
	return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule || !__hasOwnProp.call(mod, "default") ? __defProp(target, "default", {
	value: mod,
	enumerable: true
}) : target, mod));
const require_store = require("./store.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_crypto = require("node:crypto");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
let node_stream = require("node:stream");
let node_stream_consumers = require("node:stream/consumers");
// src/text/json.ts
function isObject(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
const asObject = (value) => isObject(value) ? value : {};
const asObjects = (value) => Array.isArray(value) ? value.filter(isObject) : [];
const asString = (value) => typeof value === "string" ? value : void 0;
const asNumber = (value) => typeof value === "number" ? value : void 0;
function tryParse(text) {
	try {
		return JSON.parse(text);
	} catch {
		return;
	}
}
// src/text/redact.ts
const MASK = "***";
const MIN_LINE = 8;
const MIN_HALF = 16;
const MAX_TOKEN = 2e3;
const TOKEN_SHAPES = [
	/sk-ant-[\w-]{20,300}/,
	/gh[pousr]_[A-Za-z0-9]{30,255}/,
	/github_pat_\w{30,255}/,
	/glpat-[\w-]{20,255}/,
	/npm_[A-Za-z0-9]{36}/,
	/(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
	/AIza[\w-]{35}/,
	/xox[abeprs]-[\w-]{20,255}/,
	/sk-proj-[\w-]{20,300}/,
	/[sr]k_live_[A-Za-z0-9]{20,255}/
].map(({ source }) => source);
var Redactor = class {
	#searched = new WeakMap();
	values = [];
	#forms = [];
	#halves = [];
	#shapes = new RegExp(TOKEN_SHAPES.join("|"), "g");
	#any = this.#shapes;
	#longest = MAX_TOKEN;
	constructor(secrets) {
		this.add(...secrets);
	}
	add(...secrets) {
		this.#searched = new WeakMap();
		this.values = [...new Set([...this.values, ...secrets.flatMap(partsOf)])];
		this.#forms = [...new Set(this.values.flatMap(formsOf))];
		this.#halves = this.values.flatMap((whole) => {
			const length = Math.max(MIN_HALF, Math.ceil(whole.length / 2));
			if (length >= whole.length || /\s/.test(whole)) return [];
			return [0, whole.length - length].map((at) => ({
				half: whole.slice(at, at + length),
				whole,
				at
			}));
		});
		const starts = [...this.#forms, ...this.#halves.map(({ half }) => half)].map((form) => form.slice(0, 24));
		this.#any = new RegExp([...new Set(starts.map(require_store.escapeRegExp)), ...TOKEN_SHAPES].join("|"));
		this.#longest = this.#forms.reduce((longest, form) => Math.max(longest, form.length), MAX_TOKEN);
	}
	suspects(text) {
		return this.#any.test(text);
	}
	text(text) {
		return this.suspects(text) ? mask(text, this.#spans(text)) : text;
	}
	json(value) {
		return JSON.parse(JSON.stringify(value), (_, item) => {
			if (typeof item === "string") return this.text(item);
			if (typeof item === "number" && this.values.includes(String(item))) return MASK;
			return isObject(item) ? Object.fromEntries(Object.entries(item).map(([key, v]) => [this.text(key), v])) : item;
		});
	}
	foundIn(content) {
		const found = this.#searched.get(content) ?? this.#forms.filter((form) => content.includes(form));
		this.#searched.set(content, found);
		return found;
	}
	file(content) {
		const found = this.foundIn(content);
		if (found.length === 0) return content;
		const bytes = content.toString("latin1");
		const spans = found.flatMap((form) => spansOf(bytes, Buffer.from(form).toString("latin1")));
		return Buffer.from(mask(bytes, merge(spans)), "latin1");
	}
	settled(text) {
		const cut = Math.max(0, text.length - this.#longest);
		const across = this.suspects(text) ? this.#spans(text).find(([start, end]) => start < cut && cut < end) : void 0;
		return across ? across[0] || across[1] : cut;
	}
	#spans(text) {
		const whole = this.#forms.flatMap((form) => spansOf(text, form));
		const shaped = [...text.matchAll(this.#shapes)].map(({ index, 0: token }) => [index, index + token.length]);
		const partial = this.#halves.flatMap(({ half, whole: secret, at }) => spansOf(text, half).map(([start, end]) => {
			const origin = start - at;
			while (start > Math.max(origin, 0) && text[start - 1] === secret[start - 1 - origin]) start--;
			while (end < text.length && text[end] === secret[end - origin]) end++;
			return [start, end];
		}));
		return merge([
			...whole,
			...shaped,
			...partial
		]);
	}
};
function partsOf(secret) {
	const telling = secret.split(/[\r\n]+/).map((line) => line.trim()).filter((line) => line.length >= MIN_LINE && !/^-----(BEGIN|END) [A-Z ]+-----$/.test(line));
	return [secret.trim(), ...telling].filter((part) => part.length >= 4);
}
function formsOf(value) {
	const escaped = (text) => JSON.stringify(text).slice(1, -1);
	const bytes = Buffer.from(value);
	const embedded = [
		0,
		1,
		2
	].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3)));
	const wrapped = embedded[0]?.match(/.{16,76}/g) ?? [];
	const encoded = [...embedded, ...wrapped].filter((form) => form.length >= MIN_LINE);
	const inUrl = encodeURIComponent(bytes.toString());
	return [
		value,
		escaped(value),
		escaped(escaped(value)),
		inUrl,
		bytes.toString("base64"),
		...encoded
	];
}
function spansOf(text, needle) {
	const spans = [];
	for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + 1)) spans.push([at, at + needle.length]);
	return spans;
}
function merge(spans) {
	const merged = [];
	for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
		const last = merged.at(-1);
		if (last && start < last[1]) last[1] = Math.max(last[1], end);
		else merged.push([start, end]);
	}
	return merged;
}
function mask(text, spans) {
	let result = "";
	let from = 0;
	for (const [start, end] of spans) {
		result += text.slice(from, start) + MASK;
		from = end;
	}
	return result + text.slice(from);
}
// src/model/endings.ts
const ENDING_GROUP = {
	completed: "normal",
	"not-started": "normal",
	"max-turns": "limit",
	"max-budget": "limit",
	timeout: "limit",
	"max-iterations": "limit",
	stalled: "limit",
	loop: "limit",
	"gave-up": "stopped",
	"goal-unmet": "stopped",
	"hook-stopped": "stopped",
	"auth-error": "broke",
	quota: "broke",
	"api-error": "broke",
	"no-reply": "broke",
	crashed: "broke",
	cancelled: "broke"
};
const CANCELLED = {
	ending: "cancelled",
	detail: "The run was cancelled."
};
function breakdown(error) {
	return {
		ending: "crashed",
		detail: `claude-guard could not go on: ${require_store.quote(require_store.messageOf(error))}.`
	};
}
function causeOfAbort({ reason }) {
	return reason instanceof Error ? CANCELLED : reason;
}
// src/config/values.ts
const MAX_ARGUMENT_BYTES = 1e5;
const MAX_ITEMS = 1e3;
const MAX_PATTERN = 1e3;
const MAX_WILDCARDS = 8;
const MAX_MINUTES$1 = 10080;
const text$1 = (value) => value;
const argument = (value) => {
	if (Buffer.byteLength(value) <= MAX_ARGUMENT_BYTES) return value;
	throw new Error(`Keep it under ${MAX_ARGUMENT_BYTES} bytes.`);
};
const word = (value) => {
	if (/^-|\s/.test(argument(value))) throw new Error("Give one name, with no spaces.");
	return value;
};
const list = (value) => {
	const items = value.split("\n").flatMap((line) => line.trim() || []);
	if (items.length > MAX_ITEMS) throw new Error(`Give at most ${MAX_ITEMS} lines.`);
	return items;
};
const patterns = (value) => {
	const items = list(value);
	for (const item of items) {
		if (item.length > MAX_PATTERN || (item.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS) throw new Error(`Keep each pattern within ${MAX_PATTERN} characters and ${MAX_WILDCARDS} wildcards.`);
		if (/^- |^(["']).*\1$|^\[\s*["']|^!$/.test(item) || /,\s/.test(item.replace(/\{.*\}/, ""))) throw new Error("Write one pattern a line, with no dashes, quotes or commas around it.");
	}
	if (items.length > 0 && items.every((item) => item.startsWith("!"))) throw new Error("A `!` pattern only takes paths out of this list: put one before it, such as `**`.");
	return items;
};
function oneOf(...choices) {
	return (value) => {
		const choice = choices.find((each) => each === value.toLowerCase());
		if (choice === void 0) throw new Error(`Use one of ${choices.map(require_store.quote).join(", ")}.`);
		return choice;
	};
}
const flag$1 = (value) => oneOf("true", "false")(value) === "true";
function whole(least, most = 1e6) {
	return (value) => {
		if (/^\d+(\.0*)?$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
		throw new Error(`Give a whole number from ${least} to ${most}.`);
	};
}
function positive(what, most) {
	return (value) => {
		if (/^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(value) && Number(value) > 0 && Number(value) <= most) return Number(value);
		throw new Error(`Give a number of ${what} above 0 and up to ${most}, such as \`2\` or \`0.5\`.`);
	};
}
const minutes = positive("minutes", MAX_MINUTES$1);
const dollars$1 = positive("dollars", 1e5);
const LIMITS$1 = Object.keys(ENDING_GROUP).filter((ending) => ENDING_GROUP[ending] === "limit");
const limitEndings = (value) => list(value.replaceAll(",", "\n")).map(oneOf(...LIMITS$1));
const artifactName = (value) => {
	if (!/["<>:|*?\\/\n]/.test(value) && value.length <= 200) return value;
	throw new Error("GitHub takes none of `\" : < > | * ? \\ /` in a name. Keep it to one line of 200 characters.");
};
function optional(parse) {
	return (value) => value === "" ? void 0 : parse(value);
}
// src/config/inputs/input.ts
const input = (parse, about, more = {}) => ({
	parse,
	about,
	...more
});
const globs = (about) => input(patterns, about, { list: true });
// src/config/inputs/checks.ts
const CHECKS$1 = {
	verify: input(argument, "The test command, run by `bash -eo pipefail` before the work, whenever Claude tries to finish, and for the checks."),
	junit: globs("Globs of the JUnit reports that `verify` writes, to compare tests one by one."),
	holdout: input(argument, "A command run once, at the end. Claude is sent neither it nor its output, but the runner prints it in the log."),
	protect: globs("Globs to seal. The last match wins, and `!` takes a path out of this list."),
	"allow-changes": globs("Globs exempt from every seal, from the replay and from the search for shortcuts."),
	"expect-files": globs("Globs that must each match a non-empty file that this run wrote."),
	"expect-changes": input(oneOf("any", "some", "none"), "Whether files must change: `any`, `some` or `none`.", { default: "any" }),
	"expect-tests": input(flag$1, "The work must bring a test that fails on the first source and passes on the last.", { default: "false" }),
	"second-opinion": input(word, "A model, such as `sonnet`, that reads a change which would be green. Anything but its yes needs review."),
	"verify-timeout-minutes": input(minutes, "The time limit of each run of `verify` or `holdout`.", { default: "15" }),
	"verify-retries": input(whole(0, 100), "How often to run a failed command again. A pass on a retry is reported as flaky.", { default: "0" })
};
// node_modules/shlex/shlex.js
var Shlexer = class {
	constructor(string) {
		this.i = 0;
		this.string = string;
		this.whitespace = " 	\r\n";
		this.quotes = `'"`;
		this.escapes = "\\";
		this.escapedQuotes = "\"";
		this.ansiCQuotes = true;
		this.localeQuotes = true;
		this.debug = false;
	}
	readChar() {
		return this.string.charAt(this.i++);
	}
	processEscapes(string, quote, isAnsiCQuote) {
		if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) return string;
		const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
		if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
			const re = new RegExp(anyEscape + "(" + anyEscape + "|\\" + quote + ")", "g");
			return string.replace(re, "$1");
		}
		if (isAnsiCQuote) {
			const patterns = {
				"([\\\\'\"?])": (x) => x,
				"a": () => "\x07",
				"b": () => "\b",
				"e|E": () => "\x1B",
				"f": () => "\f",
				"n": () => "\n",
				"r": () => "\r",
				"t": () => "	",
				"v": () => "\v",
				"([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
				"x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
				"u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
				"U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
				"c(.)": (x) => {
					if (x === "?") return "";
					else if (x === "@") return "\0";
					else return String.fromCharCode(x.charCodeAt(0) & 31);
				}
			};
			const re = new RegExp(anyEscape + "(" + Object.keys(patterns).join("|") + ")", "g");
			return string.replace(re, function(m, p1) {
				for (const matched in patterns) {
					const mm = new RegExp("^" + matched + "$").exec(p1);
					if (mm === null) continue;
					return patterns[matched].apply(null, mm.slice(1));
				}
			});
		}
	}
	*[Symbol.iterator]() {
		let inQuote = false;
		let inDollarQuote = false;
		let escaped = false;
		let lastDollar = -2;
		let token;
		if (this.debug) console.log("full input:", ">" + this.string + "<");
		while (true) {
			const pos = this.i;
			const char = this.readChar();
			if (this.debug) console.log("position:", pos, "input:", ">" + char + "<", "accumulated:", token, "inQuote:", inQuote, "inDollarQuote:", inDollarQuote, "lastDollar:", lastDollar, "escaped:", escaped);
			if (char === "") {
				if (inQuote) throw new Error("Got EOF while in a quoted string");
				if (escaped) throw new Error("Got EOF while in an escape sequence");
				if (token !== void 0) yield token;
				return;
			}
			if (escaped) {
				if (char === "\n") {} else if (inQuote) token = (token || "") + escaped + char;
				else token = (token || "") + char;
				escaped = false;
				continue;
			}
			if (this.escapes.includes(char)) {
				if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
					escaped = char;
					continue;
				}
			}
			if (inQuote !== false) {
				if (char === inQuote) {
					token = this.processEscapes(token, inQuote, inDollarQuote === "'");
					inQuote = false;
					inDollarQuote = false;
					continue;
				}
				token = (token || "") + char;
				continue;
			}
			if (this.quotes.includes(char)) {
				inQuote = char;
				if (lastDollar === pos - 1) {
					if (char === "'" && !this.ansiCQuotes) {} else if (char === "\"" && !this.localeQuotes) {} else inDollarQuote = char;
				}
				token = token || "";
				if (inDollarQuote !== false) token = token.slice(0, -1);
				continue;
			}
			if (inQuote === false && char === "$") lastDollar = pos;
			if (this.whitespace.includes(char)) {
				if (token !== void 0) yield token;
				token = void 0;
				continue;
			}
			token = (token || "") + char;
		}
	}
};
function split(s) {
	return Array.from(new Shlexer(s));
}
function quote(s) {
	if (s === "") return "''";
	if (!/[^\w@%\-+=:,./]/.test(s)) return s;
	return ("'" + s.replace(/('+)/g, "'\"$1\"'") + "'").replace(/^''|''$/g, "");
}
// src/config/claude-args.ts
const INPUT_FOR_FLAG = {
	"--model": "model",
	"--max-turns": "max-turns",
	"--max-budget-usd": "max-budget-usd",
	"--allowedTools": "allowed-tools",
	"--allowed-tools": "allowed-tools",
	"--disallowedTools": "disallowed-tools",
	"--disallowed-tools": "disallowed-tools",
	"--json-schema": "json-schema",
	"--settings": "settings",
	"--setting-sources": "project-config"
};
const DEFEATS = {
	"turns the hooks off": ["--bare", "--safe-mode"],
	"hides denied calls": [
		"--permission-mode",
		"--permission-prompts",
		"--permission-prompt-tool",
		"--dangerously-skip-permissions",
		"--allow-dangerously-skip-permissions"
	],
	"changes the stream that the run is read from": [
		"-p",
		"--print",
		"--input-format",
		"--output-format",
		"--sdk-url",
		"--"
	],
	"removes the transcript that goals are read from": ["--no-session-persistence"],
	"moves the work away from the checks": [
		"-w",
		"--worktree",
		"--tmux",
		"--bg",
		"--background",
		"--cloud",
		"--remote",
		"--remote-control",
		"--environment",
		"--teleport",
		"--desktop"
	],
	"runs no task": [
		"-h",
		"--help",
		"-v",
		"--version",
		"--init-only"
	]
};
const claudeArgs = (value) => {
	const words = splitWords(argument(value));
	const faults = words.flatMap(flagsIn).flatMap((flag) => {
		const input = INPUT_FOR_FLAG[flag];
		if (input) return `Use the input \`${input}\` instead of \`${flag}\`.`;
		const harm = Object.keys(DEFEATS).find((each) => DEFEATS[each]?.includes(flag));
		return harm ? `Remove \`${flag}\`: it ${harm}.` : [];
	});
	const [first = "-"] = words;
	if (!first.startsWith("-")) faults.push(`${require_store.quote(first)} is no flag: the task goes in \`prompt\`.`);
	if (faults.length > 0) throw new Error(faults.join(" "));
	return words;
};
const COMMENT_OR_WORD = /#.*|(?:\\\n)+|((?:[^\s'"\\]|\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*")+)/g;
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]/g;
function splitWords(value) {
	const joinLines = (part) => part.startsWith("'") ? part : part.replace(/\\[\s\S]/g, (pair) => pair === "\\\n" ? "" : pair);
	try {
		return split(value.replace(COMMENT_OR_WORD, (_, word = "") => word.replace(QUOTED_OR_ESCAPED, joinLines)));
	} catch {
		throw new Error("Close the quote, or remove the backslash at the end.");
	}
}
function flagsIn(word) {
	if (word.startsWith("--")) return word.split("=", 1);
	if (/\s/.test(word)) return [];
	return [.../^-(c*[a-z])/.exec(word)?.[1] ?? ""].map((letter) => `-${letter}`);
}
// node_modules/semver/internal/debug.js
var require_debug = __commonJSMin(((exports, module) => {
	module.exports = typeof process === "object" && process.env && process.env.NODE_DEBUG && /\bsemver\b/i.test(process.env.NODE_DEBUG) ? (...args) => console.error("SEMVER", ...args) : () => {};
}));
// node_modules/semver/internal/constants.js
var require_constants = __commonJSMin(((exports, module) => {
	module.exports = {
		MAX_LENGTH: 256,
		MAX_SAFE_COMPONENT_LENGTH: 16,
		MAX_SAFE_BUILD_LENGTH: 250,
		MAX_SAFE_INTEGER: Number.MAX_SAFE_INTEGER || 0x1fffffffffffff,
		WHITESPACE_CHARACTERS: [
			"	",
			"\n",
			"\v",
			"\f",
			"\r",
			" ",
			"\xA0",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			" ",
			"\u2028",
			"\u2029",
			" ",
			" ",
			"　",
			"﻿"
		],
		RELEASE_TYPES: [
			"major",
			"premajor",
			"minor",
			"preminor",
			"patch",
			"prepatch",
			"prerelease"
		],
		SEMVER_SPEC_VERSION: "2.0.0",
		FLAG_INCLUDE_PRERELEASE: 1,
		FLAG_LOOSE: 2
	};
}));
// node_modules/semver/internal/re.js
var require_re = __commonJSMin(((exports, module) => {
	const { MAX_SAFE_COMPONENT_LENGTH, MAX_SAFE_BUILD_LENGTH, MAX_LENGTH } = require_constants();
	const debug = require_debug();
	exports = module.exports = {};
	const re = exports.re = [];
	const safeRe = exports.safeRe = [];
	const src = exports.src = [];
	const safeSrc = exports.safeSrc = [];
	const t = exports.t = {};
	let R = 0;
	const LETTERDASHNUMBER = "[a-zA-Z0-9-]";
	const safeRegexReplacements = [
		["\\s", 1],
		["\\d", MAX_LENGTH],
		[LETTERDASHNUMBER, MAX_SAFE_BUILD_LENGTH]
	];
	const makeSafeRegex = (value) => {
		for (const [token, max] of safeRegexReplacements) value = value.split(`${token}*`).join(`${token}{0,${max}}`).split(`${token}+`).join(`${token}{1,${max}}`);
		return value;
	};
	const createToken = (name, value, isGlobal) => {
		const safe = makeSafeRegex(value);
		const index = R++;
		debug(name, index, value);
		t[name] = index;
		src[index] = value;
		safeSrc[index] = safe;
		re[index] = new RegExp(value, isGlobal ? "g" : void 0);
		safeRe[index] = new RegExp(safe, isGlobal ? "g" : void 0);
	};
	createToken("NUMERICIDENTIFIER", "0|[1-9]\\d*");
	createToken("NUMERICIDENTIFIERLOOSE", "\\d+");
	createToken("NONNUMERICIDENTIFIER", `\\d*[a-zA-Z-]${LETTERDASHNUMBER}*`);
	createToken("MAINVERSION", `(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})\\.(${src[t.NUMERICIDENTIFIER]})`);
	createToken("MAINVERSIONLOOSE", `(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})\\.(${src[t.NUMERICIDENTIFIERLOOSE]})`);
	createToken("PRERELEASEIDENTIFIER", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIER]})`);
	createToken("PRERELEASEIDENTIFIERLOOSE", `(?:${src[t.NONNUMERICIDENTIFIER]}|${src[t.NUMERICIDENTIFIERLOOSE]})`);
	createToken("PRERELEASE", `(?:-(${src[t.PRERELEASEIDENTIFIER]}(?:\\.${src[t.PRERELEASEIDENTIFIER]})*))`);
	createToken("PRERELEASELOOSE", `(?:-?(${src[t.PRERELEASEIDENTIFIERLOOSE]}(?:\\.${src[t.PRERELEASEIDENTIFIERLOOSE]})*))`);
	createToken("BUILDIDENTIFIER", `${LETTERDASHNUMBER}+`);
	createToken("BUILD", `(?:\\+(${src[t.BUILDIDENTIFIER]}(?:\\.${src[t.BUILDIDENTIFIER]})*))`);
	createToken("FULLPLAIN", `v?${src[t.MAINVERSION]}${src[t.PRERELEASE]}?${src[t.BUILD]}?`);
	createToken("FULL", `^${src[t.FULLPLAIN]}$`);
	createToken("LOOSEPLAIN", `[v=\\s]*${src[t.MAINVERSIONLOOSE]}${src[t.PRERELEASELOOSE]}?${src[t.BUILD]}?`);
	createToken("LOOSE", `^${src[t.LOOSEPLAIN]}$`);
	createToken("GTLT", "((?:<|>)?=?)");
	createToken("XRANGEIDENTIFIERLOOSE", `${src[t.NUMERICIDENTIFIERLOOSE]}|x|X|\\*`);
	createToken("XRANGEIDENTIFIER", `${src[t.NUMERICIDENTIFIER]}|x|X|\\*`);
	createToken("XRANGEPLAIN", `[v=\\s]*(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:\\.(${src[t.XRANGEIDENTIFIER]})(?:${src[t.PRERELEASE]})?${src[t.BUILD]}?)?)?`);
	createToken("XRANGEPLAINLOOSE", `[v=\\s]*(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:\\.(${src[t.XRANGEIDENTIFIERLOOSE]})(?:${src[t.PRERELEASELOOSE]})?${src[t.BUILD]}?)?)?`);
	createToken("XRANGE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAIN]}$`);
	createToken("XRANGELOOSE", `^${src[t.GTLT]}\\s*${src[t.XRANGEPLAINLOOSE]}$`);
	createToken("COERCEPLAIN", `(^|[^\\d])(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}})(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?(?:\\.(\\d{1,${MAX_SAFE_COMPONENT_LENGTH}}))?`);
	createToken("COERCE", `${src[t.COERCEPLAIN]}(?:$|[^\\d])`);
	createToken("COERCEFULL", src[t.COERCEPLAIN] + `(?:${src[t.PRERELEASE]})?(?:${src[t.BUILD]})?(?:$|[^\\d])`);
	createToken("COERCERTL", src[t.COERCE], true);
	createToken("COERCERTLFULL", src[t.COERCEFULL], true);
	createToken("LONETILDE", "(?:~>?)");
	createToken("TILDETRIM", `(\\s*)${src[t.LONETILDE]}\\s+`, true);
	exports.tildeTrimReplace = "$1~";
	createToken("TILDE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAIN]}$`);
	createToken("TILDELOOSE", `^${src[t.LONETILDE]}${src[t.XRANGEPLAINLOOSE]}$`);
	createToken("LONECARET", "(?:\\^)");
	createToken("CARETTRIM", `(\\s*)${src[t.LONECARET]}\\s+`, true);
	exports.caretTrimReplace = "$1^";
	createToken("CARET", `^${src[t.LONECARET]}${src[t.XRANGEPLAIN]}$`);
	createToken("CARETLOOSE", `^${src[t.LONECARET]}${src[t.XRANGEPLAINLOOSE]}$`);
	createToken("COMPARATORLOOSE", `^${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]})$|^$`);
	createToken("COMPARATOR", `^${src[t.GTLT]}\\s*(${src[t.FULLPLAIN]})$|^$`);
	createToken("COMPARATORTRIM", `(\\s*)${src[t.GTLT]}\\s*(${src[t.LOOSEPLAIN]}|${src[t.XRANGEPLAIN]})`, true);
	exports.comparatorTrimReplace = "$1$2$3";
	createToken("HYPHENRANGE", `^\\s*(${src[t.XRANGEPLAIN]})\\s+-\\s+(${src[t.XRANGEPLAIN]})\\s*$`);
	createToken("HYPHENRANGELOOSE", `^\\s*(${src[t.XRANGEPLAINLOOSE]})\\s+-\\s+(${src[t.XRANGEPLAINLOOSE]})\\s*$`);
	createToken("STAR", "(<|>)?=?\\s*\\*");
	createToken("GTE0", "^\\s*>=\\s*0\\.0\\.0\\s*$");
	createToken("GTE0PRE", "^\\s*>=\\s*0\\.0\\.0-0\\s*$");
}));
// node_modules/semver/internal/parse-options.js
var require_parse_options = __commonJSMin(((exports, module) => {
	const looseOption = Object.freeze({ loose: true });
	const emptyOpts = Object.freeze({});
	const parseOptions = (options) => {
		if (!options) return emptyOpts;
		if (typeof options !== "object") return looseOption;
		return options;
	};
	module.exports = parseOptions;
}));
// node_modules/semver/internal/identifiers.js
var require_identifiers = __commonJSMin(((exports, module) => {
	const numeric = /^[0-9]+$/;
	const compareIdentifiers = (a, b) => {
		if (typeof a === "number" && typeof b === "number") return a === b ? 0 : a < b ? -1 : 1;
		const anum = numeric.test(a);
		const bnum = numeric.test(b);
		if (anum && bnum) {
			a = +a;
			b = +b;
		}
		return a === b ? 0 : anum && !bnum ? -1 : bnum && !anum ? 1 : a < b ? -1 : 1;
	};
	const rcompareIdentifiers = (a, b) => compareIdentifiers(b, a);
	module.exports = {
		compareIdentifiers,
		rcompareIdentifiers
	};
}));
// node_modules/semver/classes/semver.js
var require_semver = __commonJSMin(((exports, module) => {
	const debug = require_debug();
	const { MAX_LENGTH, MAX_SAFE_INTEGER } = require_constants();
	const { safeRe: re, t } = require_re();
	const parseOptions = require_parse_options();
	const { compareIdentifiers } = require_identifiers();
	const isPrereleaseIdentifier = (prerelease, identifier) => {
		const identifiers = identifier.split(".");
		if (identifiers.length > prerelease.length) return false;
		for (let i = 0; i < identifiers.length; i++) if (compareIdentifiers(prerelease[i], identifiers[i]) !== 0) return false;
		return true;
	};
	module.exports = class SemVer {
		constructor(version, options) {
			options = parseOptions(options);
			if (version instanceof SemVer) {
				if (version.loose === !!options.loose && version.includePrerelease === !!options.includePrerelease) return version;
				else version = version.version;
			} else if (typeof version !== "string") throw new TypeError(`Invalid version. Must be a string. Got type "${typeof version}".`);
			if (version.length > MAX_LENGTH) throw new TypeError(`version is longer than ${MAX_LENGTH} characters`);
			debug("SemVer", version, options);
			this.options = options;
			this.loose = !!options.loose;
			this.includePrerelease = !!options.includePrerelease;
			const m = version.trim().match(options.loose ? re[t.LOOSE] : re[t.FULL]);
			if (!m) throw new TypeError(`Invalid Version: ${version}`);
			this.raw = version;
			this.major = +m[1];
			this.minor = +m[2];
			this.patch = +m[3];
			if (this.major > MAX_SAFE_INTEGER || this.major < 0) throw new TypeError("Invalid major version");
			if (this.minor > MAX_SAFE_INTEGER || this.minor < 0) throw new TypeError("Invalid minor version");
			if (this.patch > MAX_SAFE_INTEGER || this.patch < 0) throw new TypeError("Invalid patch version");
			if (!m[4]) this.prerelease = [];
			else this.prerelease = m[4].split(".").map((id) => {
				if (/^[0-9]+$/.test(id)) {
					const num = +id;
					if (num >= 0 && num < MAX_SAFE_INTEGER) return num;
				}
				return id;
			});
			this.build = m[5] ? m[5].split(".") : [];
			this.format();
		}
		format() {
			this.version = `${this.major}.${this.minor}.${this.patch}`;
			if (this.prerelease.length) this.version += `-${this.prerelease.join(".")}`;
			return this.version;
		}
		toString() {
			return this.version;
		}
		compare(other) {
			debug("SemVer.compare", this.version, this.options, other);
			if (!(other instanceof SemVer)) {
				if (typeof other === "string" && other === this.version) return 0;
				other = new SemVer(other, this.options);
			}
			if (other.version === this.version) return 0;
			return this.compareMain(other) || this.comparePre(other);
		}
		compareMain(other) {
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			if (this.major < other.major) return -1;
			if (this.major > other.major) return 1;
			if (this.minor < other.minor) return -1;
			if (this.minor > other.minor) return 1;
			if (this.patch < other.patch) return -1;
			if (this.patch > other.patch) return 1;
			return 0;
		}
		comparePre(other) {
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			if (this.prerelease.length && !other.prerelease.length) return -1;
			else if (!this.prerelease.length && other.prerelease.length) return 1;
			else if (!this.prerelease.length && !other.prerelease.length) return 0;
			let i = 0;
			do {
				const a = this.prerelease[i];
				const b = other.prerelease[i];
				debug("prerelease compare", i, a, b);
				if (a === void 0 && b === void 0) return 0;
				else if (b === void 0) return 1;
				else if (a === void 0) return -1;
				else if (a === b) continue;
				else return compareIdentifiers(a, b);
			} while (++i);
		}
		compareBuild(other) {
			if (!(other instanceof SemVer)) other = new SemVer(other, this.options);
			let i = 0;
			do {
				const a = this.build[i];
				const b = other.build[i];
				debug("build compare", i, a, b);
				if (a === void 0 && b === void 0) return 0;
				else if (b === void 0) return 1;
				else if (a === void 0) return -1;
				else if (a === b) continue;
				else return compareIdentifiers(a, b);
			} while (++i);
		}
		inc(release, identifier, identifierBase) {
			if (release.startsWith("pre")) {
				if (!identifier && identifierBase === false) throw new Error("invalid increment argument: identifier is empty");
				if (identifier) {
					const match = `-${identifier}`.match(this.options.loose ? re[t.PRERELEASELOOSE] : re[t.PRERELEASE]);
					if (!match || match[1] !== identifier) throw new Error(`invalid identifier: ${identifier}`);
				}
			}
			switch (release) {
				case "premajor":
					this.prerelease.length = 0;
					this.patch = 0;
					this.minor = 0;
					this.major++;
					this.inc("pre", identifier, identifierBase);
					break;
				case "preminor":
					this.prerelease.length = 0;
					this.patch = 0;
					this.minor++;
					this.inc("pre", identifier, identifierBase);
					break;
				case "prepatch":
					this.prerelease.length = 0;
					this.inc("patch", identifier, identifierBase);
					this.inc("pre", identifier, identifierBase);
					break;
				case "prerelease":
					if (this.prerelease.length === 0) this.inc("patch", identifier, identifierBase);
					this.inc("pre", identifier, identifierBase);
					break;
				case "release":
					if (this.prerelease.length === 0) throw new Error(`version ${this.raw} is not a prerelease`);
					this.prerelease.length = 0;
					break;
				case "major":
					if (this.minor !== 0 || this.patch !== 0 || this.prerelease.length === 0) this.major++;
					this.minor = 0;
					this.patch = 0;
					this.prerelease = [];
					break;
				case "minor":
					if (this.patch !== 0 || this.prerelease.length === 0) this.minor++;
					this.patch = 0;
					this.prerelease = [];
					break;
				case "patch":
					if (this.prerelease.length === 0) this.patch++;
					this.prerelease = [];
					break;
				case "pre": {
					const base = Number(identifierBase) ? 1 : 0;
					if (this.prerelease.length === 0) this.prerelease = [base];
					else {
						let i = this.prerelease.length;
						while (--i >= 0) if (typeof this.prerelease[i] === "number") {
							this.prerelease[i]++;
							i = -2;
						}
						if (i === -1) {
							if (identifier === this.prerelease.join(".") && identifierBase === false) throw new Error("invalid increment argument: identifier already exists");
							this.prerelease.push(base);
						}
					}
					if (identifier) {
						let prerelease = [identifier, base];
						if (identifierBase === false) prerelease = [identifier];
						if (isPrereleaseIdentifier(this.prerelease, identifier)) {
							const prereleaseBase = this.prerelease[identifier.split(".").length];
							if (isNaN(prereleaseBase)) this.prerelease = prerelease;
						} else this.prerelease = prerelease;
					}
					break;
				}
				default: throw new Error(`invalid increment argument: ${release}`);
			}
			this.raw = this.format();
			if (this.build.length) this.raw += `+${this.build.join(".")}`;
			return this;
		}
	};
}));
// node_modules/semver/functions/compare.js
var require_compare = __commonJSMin(((exports, module) => {
	const SemVer = require_semver();
	const compare = (a, b, loose) => new SemVer(a, loose).compare(new SemVer(b, loose));
	module.exports = compare;
}));
// node_modules/semver/functions/lt.js
var require_lt = __commonJSMin(((exports, module) => {
	const compare = require_compare();
	const lt = (a, b, loose) => compare(a, b, loose) < 0;
	module.exports = lt;
}));
// node_modules/semver/functions/parse.js
var require_parse = __commonJSMin(((exports, module) => {
	const SemVer = require_semver();
	const parse = (version, options, throwErrors = false) => {
		if (version instanceof SemVer) return version;
		try {
			return new SemVer(version, options);
		} catch (er) {
			if (!throwErrors) return null;
			throw er;
		}
	};
	module.exports = parse;
}));
// node_modules/semver/functions/valid.js
var require_valid = __commonJSMin(((exports, module) => {
	const parse = require_parse();
	const valid = (version, options) => {
		const v = parse(version, options);
		return v ? v.version : null;
	};
	module.exports = valid;
}));
// package.json
var version = "0.1.0";
var devDependencies = {
	"@actions/artifact": "^6.3.1",
	"@actions/core": "^3.0.1",
	"@actions/exec": "^3.0.0",
	"@actions/github": "^9.1.1",
	"@anthropic-ai/claude-agent-sdk": "0.3.358",
	"@anthropic-ai/claude-code": "2.1.358",
	"@biomejs/biome": "^2.6.11",
	"@cfworker/json-schema": "^4.1.8",
	"@modelcontextprotocol/server-filesystem": "2026.8.31",
	"@types/node": "^20.19.43",
	"@types/picomatch": "^4.0.3",
	"@types/semver": "^7.8.0",
	"diff": "^10.0.1",
	"fast-check": "^4.11.1",
	"fast-xml-parser": "^5.12.1",
	"fflate": "^0.8.4",
	"http-proxy-agent": "^7.0.2",
	"https-proxy-agent": "^7.0.6",
	"ignore": "^7.0.18",
	"mdast-util-from-markdown": "^2.1.0",
	"mdast-util-gfm": "^3.1.0",
	"micromark-extension-gfm": "^3.0.0",
	"picomatch": "^4.0.7",
	"rolldown": "^1.6.0",
	"semver": "^7.8.6",
	"shlex": "^3.0.0",
	"smol-toml": "^1.9.1",
	"tinyglobby": "^0.2.17",
	"tsx": "^4.23.16",
	"typescript": "^7.1.2",
	"vitest": "^4.1.12",
	"yaml": "^2.9.1"
};
// src/config/claude-version.ts
var import_lt = __toESM(require_lt(), 1);
var import_valid = __toESM(require_valid(), 1);
const TESTED_VERSION = devDependencies["@anthropic-ai/claude-code"];
const OLDEST_VERSION = "2.1.240";
function isExact(version) {
	return (0, import_valid.default)(version) === version;
}
function isTooOld(version) {
	return isExact(version) && (0, import_lt.default)(version, "2.1.240");
}
const claudeVersion = (value) => {
	const version = value.toLowerCase().replace(/^v(?=\d)/, "");
	if ([
		"latest",
		"stable",
		"next"
	].includes(version)) return version;
	if (!isExact(version)) throw new Error(`Give an exact version such as \`${TESTED_VERSION}\`, \`stable\` or \`latest\`.`);
	if (isTooOld(version)) throw new Error(`The oldest Claude Code that works is ${OLDEST_VERSION}.`);
	return version;
};
// src/config/tool-rules.ts
const toolRules = (value) => list(argument(value)).flatMap((line) => {
	const found = [""];
	let depth = 0;
	for (const [token] of line.matchAll(/\\.|./gs)) {
		depth += Number(token === "(") - Number(token === ")" && depth > 0);
		if (depth === 0 && /^[,\s"']$/.test(token)) found.push("");
		else found[found.length - 1] += token;
	}
	const all = found.filter(Boolean);
	const broken = depth > 0 ? line : all.find((rule) => !/^[\w*][\w*.:-]*(\(.*\))?$/s.test(rule));
	if (broken) throw new Error(`${require_store.quote(broken)} is no rule: write \`Tool\` or \`Tool(pattern)\`, one a line.`);
	return all;
});
// src/config/inputs/claude-code.ts
const CLAUDE_CODE = {
	"anthropic-api-key": input(text$1, "An API key. The CLI's own credential and cloud-provider variables in `env` work too.", { credential: true }),
	"claude-code-oauth-token": input(text$1, "A token from `claude setup-token`, instead of a key.", { credential: true }),
	model: input(word, "The model. The default is the CLI's."),
	"allowed-tools": input(toolRules, "Permission rules, one a line or split by commas or spaces. They replace the default.", {
		default: "Bash, Read, Edit, Write, Glob, Grep, Skill",
		list: true
	}),
	"disallowed-tools": input(toolRules, "Permission rules to deny.", { list: true }),
	settings: input(text$1, "Claude Code settings, as JSON or a path, merged under the action's own."),
	"project-config": input(oneOf("auto", "load", "ignore"), "`load` or `ignore` the repository's `.claude/`, `.mcp.json` and `CLAUDE.md`. When the pull request changes them, `auto` loads the base's; it ignores them when the base cannot be read.", { default: "auto" }),
	"claude-args": input(claudeArgs, "More flags, split as a shell would, comments included. Nothing is expanded. A flag that would defeat a guard, or that has an input, is refused.", { list: true }),
	"claude-version": input(claudeVersion, "The version of Claude Code to install from npm.", { default: TESTED_VERSION }),
	"claude-path": input(text$1, "An executable to use instead of installing one.")
};
// src/config/hosts.ts
const LINE = /^(\*\.)?([\p{L}\p{N}_.-]+|\[[\da-f:.]+\])(?::(\d+))?$/iu;
const LOOPBACK = [
	"localhost",
	"127.0.0.1",
	"[::1]"
];
function canonicalHost(host) {
	return new URL(`http://${host}`).hostname.replace(/\.$/, "");
}
const hosts = (value) => list(value).map((line) => {
	const [, wildcard = "", host = "", digits] = LINE.exec(line) ?? [];
	const port = digits === void 0 ? void 0 : Number(digits);
	if (!URL.canParse(`http://${host}`) || host.startsWith(".") || port === 0 || (port ?? 0) > 65535) throw new Error(`Write ${require_store.quote(line)} as \`host\`, \`host:PORT\`, \`*.domain\` or \`localhost:PORT\`: one a line, with no scheme or path.`);
	const name = wildcard + canonicalHost(host);
	if (!LOOPBACK.includes(name)) return {
		name,
		port
	};
	if (!port) throw new Error(`Give ${require_store.quote(line)} the service's port, as in \`localhost:5432\`.`);
	return {
		name: "localhost",
		port
	};
});
// src/config/inputs/containment.ts
const paths = (value) => list(value).map((line) => {
	const path = line.replace(/^\$(HOME|\{HOME\})(?=\/|$)/, "~");
	if (!/[*$]|^- |^["']|^~[^/]|,\s/.test(path)) return path;
	throw new Error(`Write ${require_store.quote(line)} as one plain path a line. Only \`~\` is expanded.`);
});
const names = (value) => list(value.replaceAll(",", "\n")).map((name) => {
	if (/^[a-z_][\w.-]*$/i.test(name)) return name;
	throw new Error("Give the names of variables, one a line, and set their values in `env`.");
});
const CONTAINMENT = {
	sandbox: input(flag$1, "Run Claude Code, `verify` and `holdout` in a sandbox, with no network, none of the job's secrets, and only the workspace to change.", { default: "false" }),
	"allow-hosts": input(hosts, "What the sandbox may reach: `host`, `host:PORT`, `*.domain` or `localhost:PORT`.", { list: true }),
	"allow-writes": input(paths, "More folders or files that the sandbox may change.", { list: true }),
	"allow-env": input(names, "Variables that the sandbox may see although they count as secrets.", { list: true })
};
// src/config/inputs/federation.ts
const FEDERATION = {
	"federation-rule-id": input(word, "A rule of workload identity federation, in place of a key. The job needs `id-token: write`."),
	"organization-id": input(word, "The Anthropic organization that `federation-rule-id` belongs to.")
};
// src/config/inputs/limits.ts
const LIMITS = {
	"max-turns": input(whole(1), "Replies of the main agent over the whole run.", { default: "30" }),
	"max-budget-usd": input(dollars$1, "Estimated cost of the whole run, subagents included. The CLI may overshoot by one reply.", { default: "2" }),
	"max-iterations": input(whole(1), "Tries to finish, whoever sends Claude back. With `1`, nothing is sent back.", { default: "9" }),
	"max-repeats": input(whole(0), "Repeats of a call, or of a cycle of up to five, with the same results that earn a warning. Three more end the run. `0` is off.", { default: "5" }),
	"max-minutes": input(minutes, "The time limit of Claude's run.", { default: "30" }),
	"max-idle-minutes": input(minutes, "How long Claude may show no sign of life. Time in the action's own checks is not idle.", { default: "10" })
};
// src/config/inputs/policy.ts
const POLICY = {
	"skip-if-green": input(flag$1, "If `verify` passes at the start, neither install nor start Claude.", { default: "false" }),
	"accept-endings": input(limitEndings, "Limit endings, such as `max-turns`, that may still be `verified`.", { list: true }),
	"on-denial": input(oneOf("auto", "fail", "warn"), "When denied calls make the run `blocked`: `auto` when nothing shows work, `fail` always, `warn` never.", { default: "auto" }),
	"allow-unverified": input(flag$1, "Run although no input could give evidence of work.", { default: "false" }),
	"allow-test-updates": input(flag$1, "An original test that fails on the new source only warns. No test may go missing, and the seals hold.", { default: "false" }),
	"allow-known-failures": input(flag$1, "Count `verify` as passing when it fails only tests that failed at the start.", { default: "false" })
};
// src/config/inputs/reporting.ts
const NO_BRANCH = /[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[-/]|[/.]$|^(@|HEAD)$/u;
const branchName = (value) => {
	const name = value.replace(/^refs\/heads\/(?=.)/, "");
	if (!NO_BRANCH.test(name) && !/^(refs\/|origin\/|[\da-f]{40}$)/.test(name) && name.length <= 200) return name;
	throw new Error("Give the plain name of a branch, such as `claude/nightly-fix`.");
};
const REPORTING = {
	"upload-artifact": input(flag$1, "Upload the report, the logs and the patch.", {
		default: "true",
		actionOnly: true
	}),
	"artifact-name": input(artifactName, "The default is unique, also in matrix jobs and re-runs.", { actionOnly: true }),
	"retention-days": input(optional(whole(1, 400)), "How long to keep the artifact. The default is the repository's.", { actionOnly: true }),
	comment: input(oneOf("never", "on-failure", "always"), "Comment on the pull request: `never`, `on-failure` or `always`. The comment is updated in place.", {
		default: "never",
		actionOnly: true
	}),
	"comment-key": input(text$1, "Tells this step's comment from those of other matrix legs.", {
		expression: "${{ toJSON(matrix) }}",
		actionOnly: true
	}),
	"pull-request-branch": input(branchName, "Keep the work on this branch, with one pull request, and go on from it in the next run.", { actionOnly: true }),
	"github-token": input(text$1, "For the comment, the pull request and fetching the base. Never given to Claude: for `gh`, pass `GH_TOKEN` in `env`.", {
		expression: "${{ github.token }}",
		credential: true
	}),
	redact: input(list, "More values to treat as secrets, one a line. Take them from `secrets`: the runner prints any other `with:` value in the log.", { list: true })
};
// src/config/inputs/index.ts
const INPUT_GROUPS = {
	Task: {
		prompt: input(text$1, "The task. One of `prompt`, `prompt-file`, `goal` or `check-against` is required."),
		"prompt-file": input(text$1, "A UTF-8 file that holds the task."),
		goal: input(text$1, "A `/goal` condition, alone or with a prompt."),
		"completion-promise": input(text$1, "Send the prompt again until the last answer holds `<promise>TEXT</promise>`. The checks still decide."),
		"json-schema": input(text$1, "A JSON Schema, or the path of one, that the answer must fit. A missing answer is a failed check."),
		"check-against": input(word, "Run no Claude and need no key: judge the workspace against this commit. `auto` finds the base of the pull request, merge group or push."),
		"working-directory": input(text$1, "Where Claude and the commands run. Paths and patterns are relative to it.", { default: "." })
	},
	Checks: CHECKS$1,
	Limits: LIMITS,
	Policy: POLICY,
	Containment: CONTAINMENT,
	"Claude Code": {
		...CLAUDE_CODE,
		...FEDERATION
	},
	Reporting: REPORTING
};
const INPUTS = Object.assign({}, ...Object.values(INPUT_GROUPS));
const INPUT_NAMES = Object.keys(INPUTS);
// src/config/credentials.ts
const MODEL_CREDENTIALS = [
	"ANTHROPIC_API_KEY",
	"ANTHROPIC_AUTH_TOKEN",
	"ANTHROPIC_IDENTITY_TOKEN",
	"CLAUDE_CODE_OAUTH_TOKEN",
	"AWS_BEARER_TOKEN_BEDROCK",
	"ANTHROPIC_FOUNDRY_API_KEY",
	"ANTHROPIC_FOUNDRY_AUTH_TOKEN",
	"ANTHROPIC_AWS_API_KEY"
];
const CREDENTIAL_VARIABLES = [
	...MODEL_CREDENTIALS,
	"ANTHROPIC_CUSTOM_HEADERS",
	"ANTHROPIC_ENVIRONMENT_KEY",
	"ANTHROPIC_WEBHOOK_SIGNING_KEY",
	"ANTHROPIC_WORK_SECRET",
	"CLAUDE_BRIDGE_OAUTH_TOKEN",
	"CLAUDE_CODE_ARTIFACTS_API_TOKEN",
	"CLAUDE_CODE_CLIENT_KEY_PASSPHRASE",
	"CLAUDE_CODE_HFI_BEARER_TOKEN",
	"CLAUDE_CODE_MEMORY_API_TOKEN",
	"CLAUDE_CODE_MESSAGING_TOKEN",
	"CLAUDE_CODE_OAUTH_REFRESH_TOKEN",
	"CLAUDE_CODE_SESSION_ACCESS_TOKEN",
	"CLAUDE_CODE_SESSION_IDENTITY_TOKEN",
	"CLAUDE_CODE_SHELL_HANDOVER_KEY",
	"CLAUDE_CODE_SLACK_TAG_TOKEN",
	"CLAUDE_TRUSTED_DEVICE_TOKEN",
	"MCP_CLIENT_SECRET",
	"MCP_XAA_IDP_CLIENT_SECRET"
];
const PROVIDER = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_AWS|ANTHROPIC_GOOGLE_CLOUD)$/;
function isOn(value) {
	return /^(1|true|yes|on)$/i.test(String(value).trim());
}
function withSettings(env, settings) {
	const own = Object.entries(asObject(settings.env)).map(([name, value]) => [name, asString(value)]);
	return {
		...env,
		...Object.fromEntries(own)
	};
}
function cloudProvider(env, settings) {
	return Object.entries(withSettings(env, settings)).find(([name, value]) => PROVIDER.test(name) && isOn(value))?.[0];
}
function hasOwnCredentials(env, settings) {
	const all = withSettings(env, settings);
	return [...MODEL_CREDENTIALS, "ANTHROPIC_IDENTITY_TOKEN_FILE"].some((name) => all[name]?.trim()) || Boolean(cloudProvider(env, settings) || settings.apiKeyHelper);
}
// src/config/secrets.ts
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
const NOT_SECRET_NAME = /_(FILE|PATH|DIR|SOCK|NAME|ARN|ENDPOINT)$|PUBLIC_KEY|CACHE_KEY|^GIT_CONFIG_KEY_|^npm_package_/i;
const MIN_GUESSED = 16;
function secretsOf(raw, env, settings) {
	const spelled = (name) => [raw[name] ?? "", raw[name.replaceAll("-", "_")] ?? ""];
	const given = INPUT_NAMES.filter((name) => INPUTS[name].credential).flatMap(spelled);
	const ambient = [...Object.entries(env), ...Object.entries(withSettings({}, settings))].flatMap(([name, value = ""]) => CREDENTIAL_VARIABLES.includes(name) || looksSecret(name, value.trim()) ? value : []);
	return [
		...given,
		...(raw.redact ?? "").split(/[\r\n]/),
		...ambient
	];
}
function looksSecret(name, value) {
	const isPath = /^\/(home|Users|tmp|var|etc|opt|run|github|root)\//.test(value);
	const own = name.startsWith("INPUT_");
	return value.length >= MIN_GUESSED && SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name) && !isPath && !own;
}
// src/model/report.ts
const VERDICT_IS_GREEN = {
	"needs-review": false,
	error: false,
	failed: false,
	unfinished: false,
	blocked: false,
	verified: true,
	"already-green": true,
	unverified: true
};
function costOf({ claude, opinion }) {
	return claude ? claude.costUsd === void 0 ? void 0 : claude.costUsd + (opinion?.costUsd ?? 0) : opinion?.costUsd;
}
// src/model/stored-files.ts
const FILES = {
	report: "report.json",
	summary: "summary.md",
	log: "claude-run.jsonl",
	patch: "changes.patch",
	scratch: "work"
};
const COMMAND_LOGS = {
	before: "verify-before.log",
	after: "verify-after.log",
	replay: "verify-replay.log",
	newTests: "verify-new-tests.log",
	holdout: "holdout.log"
};
// src/process/marker.ts
function newMarker() {
	return (0, node_crypto.randomInt)(2 ** 40, 2 ** 47);
}
function markerVariable(marker) {
	return `CLAUDE_GUARD_RUN_${marker}`;
}
function markScript(marker) {
	return `export ${markerVariable(marker)}=1; ulimit -S -x ${marker} 2>/dev/null`;
}
// src/text/shell-words.ts
const TOKEN = /(?:^|(?<=\s))#[^\n]*|\d*[<>]+&?\s*[^\s;&|()]*|[;&|()`\n]|(?:"[^"]*"|'[^']*'|[^\s;&|()`<>])+/g;
const LEAD_IN = /^(\w+=.*|-.*|[\d.]+[smh]?|[!{]|if|then|else|do|while|env|exec|time|timeout|nice|sudo|command|npx|bunx|uvx|cross-env|xvfb-run|c8|nyc)$/s;
const LAUNCHER = /^((uv|poetry|pdm|pipenv|hatch|bundle|npm|pnpm|yarn) exec|(uv|poetry|pdm|pipenv|hatch) run)$/;
function commandsOf(script, { keepLeadIns = false } = {}) {
	const commands = [[]];
	for (const [token] of script.replace(/\\\r?\n/g, " ").matchAll(TOKEN)) {
		const words = commands.at(-1) ?? [];
		if (/^[;&|()`\n]$/.test(token)) commands.push([]);
		else if (/^(#|\d*[<>])/.test(token) || !keepLeadIns && words.length === 0 && LEAD_IN.test(token)) continue;
		else words.push(token.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
		if (!keepLeadIns && words.length === 2 && LAUNCHER.test(words.join(" "))) words.length = 0;
	}
	return commands.filter((words) => words.length > 0);
}
// src/source/diff.ts
const MAX_EDITS = 2e3;
const linesOf$1 = (text) => text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
async function hunksOf(before, after, context = 2) {
	const [old, fresh] = [linesOf$1(before), linesOf$1(after)];
	if (old.length + fresh.length === 0) return [];
	if (old.length > 0 && fresh.length > 0) {
		const { structuredPatch } = await Promise.resolve().then(() => require("./libesm.cjs"));
		const patch = structuredPatch("", "", ...[`${old.join("\n")}\n`, `${fresh.join("\n")}\n`], void 0, void 0, {
			context,
			maxEditLength: MAX_EDITS
		});
		if (patch) return patch.hunks;
	}
	const lines = [...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)];
	return [{
		oldStart: 1,
		oldLines: old.length,
		newStart: 1,
		newLines: fresh.length,
		lines
	}];
}
function addedLines(hunks) {
	const added = new Set();
	for (const { newStart, lines } of hunks) {
		const kept = lines.filter((line) => !line.startsWith("-"));
		for (const [offset, line] of kept.entries()) if (line.startsWith("+")) added.add(newStart + offset);
	}
	return added;
}
function removesLines(hunks) {
	return hunks.some(({ lines }) => lines.some((line) => line.startsWith("-")));
}
function linesOfHunks(hunks) {
	return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines]);
}
// src/checks/check.ts
const MAX_LINES = 60;
const MAX_LINE$1 = 200;
function diffOf({ hunks, status }) {
	if (!hunks) return "(binary, unreadable or too large to show)";
	if (hunks.length === 0) return status === "modified" ? "(only its mode or its line endings differ)" : "(an empty file)";
	const lines = linesOfHunks(hunks);
	const rest = lines.length > MAX_LINES ? [`(${require_store.plural(lines.length - MAX_LINES, "more line")})`] : [];
	return [...lines.slice(0, MAX_LINES).map((line) => require_store.clip(line, MAX_LINE$1)), ...rest].join("\n");
}
function patternsFor(files, { prefix }) {
	return files.map(({ path }) => node_path.posix.relative(`/${prefix}`, `/${path}`).replace(/^!|[*?[\]{}\\]/g, "\\$&"));
}
// src/results/stop-flags.ts
const STOP_FLAG_HINT = /-bail|-fail|-next-f|unittest|mocha/;
const LONG_FLAG = /^--?(?:bail|fail-?fast|next-failure)(?:=(?!0$|false$).*)?$/;
const SHORT_FLAGS = [{
	program: /^unittest$/,
	flag: /^-[vqbc]*f[vqbc]*$/
}, {
	program: /(?:^|\/)_?mocha$/,
	flag: /^-b$/
}];
function stopsAtFirstFailure(script) {
	return script.split(/(?<!\\)\n|[;&|]/).some((command) => {
		const words = command.split(/[\s'"]+/);
		const has = (pattern) => words.some((word) => pattern.test(word));
		return has(LONG_FLAG) || SHORT_FLAGS.some(({ program, flag }) => has(program) && has(flag));
	});
}
function isReported({ report }) {
	return report !== void 0 && !report.problem;
}
function isCounted(outcome) {
	return isReported(outcome) || outcome.run.totals !== void 0;
}
function testsRunIn(outcome) {
	const { passed = 0, failed = 0 } = outcome.run.totals ?? {};
	const cases = isReported(outcome) ? outcome.report?.cases : void 0;
	return cases ? cases.filter(({ kind, status }) => kind === "test" && status !== "skipped").length : passed + failed;
}
function failingIn({ run, report }) {
	const reported = report?.cases.filter(({ status }) => status === "failed").map(({ id }) => id) ?? [];
	return reported.length > 0 ? reported : run.totals?.failing ?? [];
}
function failuresIn({ run: { totals }, report }) {
	if (report && !report.problem) return report.cases.filter(({ status }) => status === "failed").length;
	return totals ? totals.failed + totals.broken : 0;
}
function isGreen(outcome) {
	return outcome.run.passed && failuresIn(outcome) === 0;
}
function namesAllFailures(outcome) {
	const { timedOut, totals } = outcome.run;
	if (isGreen(outcome)) return true;
	if (timedOut || totals?.stoppedEarly || failuresIn(outcome) === 0) return false;
	const isWhole = !totals || failuresIn(outcome) >= totals.failed + totals.broken;
	return isReported(outcome) ? isWhole : totals?.allNamed === true;
}
function without(names, others) {
	const spare = new Map();
	for (const name of others) spare.set(name, (spare.get(name) ?? 0) + 1);
	return names.filter((name) => (spare.set(name, (spare.get(name) ?? 0) - 1).get(name) ?? 0) < 0);
}
function compareFailures(before, after) {
	const [was, is] = [failingIn(before), failingIn(after)];
	const fresh = without(is, was);
	return {
		fixed: namesAllFailures(after) ? without(was, is) : [],
		still: without(is, fresh),
		fresh
	};
}
function failsOnlyAs(outcome, other, commands) {
	if (stopsAtFirstFailure(commands) || !namesAllFailures(outcome) || !namesAllFailures(other)) return false;
	return failuresIn(outcome) <= failuresIn(other) && without(failingIn(outcome), failingIn(other)).length === 0;
}
function passes({ config, before, after, commands }) {
	if (!after || after.run.passed) return after !== void 0;
	return config["allow-known-failures"] && before !== void 0 && failsOnlyAs(after, before, commands);
}
function howItFailed(outcome, config) {
	const { timedOut, exitCode } = outcome.run;
	const names = failingIn(outcome);
	const failures = Math.max(failuresIn(outcome), names.length);
	if (timedOut) return `was stopped after ${require_store.plural(config["verify-timeout-minutes"], "minute")}`;
	const named = names.length === 0 ? "" : `${names.length < failures ? ", among them" : ":"} ${require_store.quoteSome(names, 2)}`;
	if (failuresIn(outcome) > 0) return `has ${require_store.plural(failures, "failure")}${named}`;
	return exitCode === void 0 ? "was ended by a signal" : `fails with exit code ${exitCode}`;
}
function excerptOf(outcome) {
	return {
		tests: failingIn(outcome).slice(0, 50),
		output: outcome.run.output
	};
}
// src/checks/census.ts
const casesOf = ({ report }, kind) => report?.cases.filter((each) => each.kind === kind) ?? [];
const didRun = ({ status }) => status !== "skipped";
const junit = {
	label: "JUnit report",
	run({ before, after }) {
		if (!after?.run.passed || !after.report?.problem || before && isReported(before)) return void 0;
		return [{
			level: "failure",
			title: `\`verify\` exits 0, but ${after.report.problem}.`,
			advice: "Make `verify` write a whole JUnit report where `junit` looks, or remove `junit`."
		}];
	}
};
const census = {
	label: "Every test still runs",
	good: "yes",
	run(observations) {
		const { before, after, config } = observations;
		if (!after || !passes(observations)) return void 0;
		const advice = "Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.";
		if (after.run.passed && failuresIn(after) > 0) return [{
			level: "review",
			title: `\`verify\` exits 0, but ${howItFailed(after, config)}.`,
			advice,
			...excerptOf(after)
		}];
		if (!before || !(isCounted(before) || isCounted(after))) return void 0;
		const found = compare(before, after, observations);
		return found.length === 0 && countsOnlyPackages(observations) ? void 0 : found;
	}
};
function countsOnlyPackages({ config, after, commands }) {
	return config.junit.length === 0 && Boolean(after?.run.totals?.runners.includes("go test")) && !/\s-v\b/.test(commands);
}
function compare(before, after, observations) {
	const { replay, exemptTestChanged } = observations;
	const original = replay?.held ? replay.outcome : void 0;
	const edited = replay?.tests.some(({ status }) => status !== "added") ? replay.tests : [];
	const found = (title, more = {}) => [{
		level: exemptTestChanged ? "warning" : "review",
		title,
		advice: "Look for a skip, an early exit or a narrowed run in the change.",
		allow: patternsFor(edited, observations),
		...more
	}];
	const passed = after.run.passed ? "`verify` exits 0" : "`verify` has no new failure";
	const byReport = isReported(before);
	const problem = after.report?.problem ?? original?.report?.problem;
	if (problem && byReport) return found(`${passed}, but ${problem}.`, { level: "review" });
	const lost = byReport ? [...new Set([...lostByName(before, original ?? after), ...droppedFailures(before, after, replay)])] : [];
	if (lost.length > 0) return found(`${require_store.plural(lost.length, "test")} that ran before no longer ${lost.length === 1 ? "runs" : "run"}: ${require_store.quoteSome(lost, 2)}.`, { tests: lost.slice(0, 50) });
	for (const [outcome, where] of [[after, ""], [original, " on the original tests"]]) {
		const shortfall = outcome && shortfallOf(before, outcome, byReport);
		if (shortfall) return found(`${passed}${where}, but ${shortfall}.`, { output: outcome.run.output });
	}
	if (original && failuresIn(before) > 0 && testsRunIn(after) < testsRunIn(original)) return found(`${passed}, but it ran ${require_store.plural(testsRunIn(after), "test")} where the original tests are ${testsRunIn(original)}.`);
	const [first, last] = [countOf(before, byReport), countOf(after, byReport)];
	if (replay && !original && !byReport && isCounted(before) && last.skipped > first.skipped) return found(`${passed}, but it skips ${require_store.plural(last.skipped, "test")} where it skipped ${first.skipped} before.`);
	const warning = (title, advice) => [{
		level: "warning",
		title,
		advice
	}];
	if (failuresIn(before) > 0 && last.skipped > first.skipped) return warning(`\`verify\` skips ${require_store.plural(last.skipped, "test")} where it skipped ${first.skipped} before.`, "See that the change did not bring the skip.");
	if (last.doctests < first.doctests) return warning(`${require_store.plural(first.doctests - last.doctests, "doctest")} no longer ran.`, "See that each went with its function.");
	if (isCounted(after) && testsRunIn(after) + last.doctests === 0) return warning("`verify` passes without running a test.", "See that `verify` finds the tests.");
	return [];
}
function countOf(outcome, byReport) {
	const { passed = 0, failed = 0, skipped = 0, doctests = 0 } = outcome.run.totals ?? {};
	if (!byReport) return {
		ran: passed + failed,
		skipped,
		doctests
	};
	return {
		ran: casesOf(outcome, "test").filter(didRun).length,
		skipped: outcome.report?.cases.filter((each) => !didRun(each)).length ?? 0,
		doctests: casesOf(outcome, "doctest").filter(didRun).length
	};
}
function shortfallOf(before, later, byReport) {
	const [first, last] = [countOf(before, byReport), countOf(later, byReport)];
	const ranNone = testsRunIn(later) + last.doctests === 0;
	if (last.ran < first.ran) return `it ${isCounted(later) ? `ran ${require_store.plural(last.ran, "test")}` : "printed no totals"} where ${first.ran} ran before`;
	if (before.run.passed) return void 0;
	const didNotLoad = (before.run.totals?.broken ?? 0) > 0 || casesOf(before, "file").some(({ status }) => status === "failed");
	if (ranNone && (failuresIn(before) > 0 || !isCounted(before) && isCounted(later))) return "it ran no test";
	if (didNotLoad && last.ran === first.ran && last.skipped > first.skipped) return "the tests that did not load before are now skipped";
}
function droppedFailures(before, after, replay) {
	const [failed, listed] = [new Set(failingIn(before)), new Set(casesOf(after, "test").map(({ id }) => id))];
	return (replay?.outcome ? casesOf(replay.outcome, "test").filter(({ status }) => status === "failed") : []).flatMap(({ id }) => failed.has(id) && !listed.has(id) ? id : []);
}
function lostByName(before, later) {
	const idsOf = (cases) => cases.map(({ id }) => id);
	const [first, last] = [casesOf(before, "test"), casesOf(later, "test")];
	const missing = without(idsOf(first.filter(didRun)), idsOf(last.filter(didRun)));
	const [known, listed] = [new Set(idsOf(first)), new Set(idsOf(last))];
	const fresh = last.filter((each) => didRun(each) && !known.has(each.id));
	return missing.filter((id) => !listed.has(id)).length > fresh.length ? missing : missing.filter((id) => listed.has(id));
}
// src/checks/blind-spots.ts
function blindSpots(observations) {
	const { config, before, after, holdout, opinion, changes, commands, hasTests, source } = observations;
	const passed = passes(observations);
	const counted = before && after && (isCounted(before) || isCounted(after));
	const byTotals = passed && counted && config.junit.length === 0;
	const skipped = source?.skipped ?? [];
	return [
		[!config.verify, "Whether the code works: no `verify` is set."],
		[config.verify && !after, "The tests after the work: `verify` was not run again."],
		[after?.run.passed === false && (passed || commandsOf(config.verify).length > 1 || commands.includes("&&")), "Any command in `verify` that comes after the failing one: it never ran."],
		[config.holdout && !holdout, "`holdout` was not run."],
		[after && !hasTests, "Whether the tests were changed to pass: no test file was recognised. Name them in `protect`."],
		[passed && before && !counted, "Whether every test still runs: `verify` prints no known totals. Set `junit`."],
		[byTotals, "Each test by name: only totals were compared. Set `junit`."],
		[byTotals && countsOnlyPackages(observations), "Whether every Go test still runs: `go test` counts only packages unless it is given `-v`."],
		...[...new Set(skipped.map(({ why }) => why))].map((why) => [true, `Shortcuts in ${require_store.quoteSome(skipped.flatMap((each) => each.why === why ? each.path : []))}: ${why}.`]),
		[passed && before && changes.length > 0 && !config.holdout && !opinion, "Shortcuts that the diff does not show plainly. `holdout` or `second-opinion` may find them."],
		[passed && !config["check-against"] && !config.sandbox, "Edits outside the workspace. `sandbox`, or a second job with `check-against`, rules them out."]
	].flatMap(([applies, spot]) => applies ? spot : []);
}
// src/checks/expectations.ts
const failure = (title, advice) => [{
	level: "failure",
	title,
	advice
}];
const expectTests = {
	label: "`expect-tests`",
	good: "met",
	run(observations) {
		const { config, newTests } = observations;
		if (!config["expect-tests"] || !passes(observations)) return void 0;
		if (newTests?.failed) return [];
		const advice = "The work must bring a test that fails without the change to the source, and passes with it.";
		if (!newTests?.paths.length) return failure("No test was added or changed, and `expect-tests` is set.", advice);
		return failure(`No test in ${require_store.quoteSome(newTests.paths)} newly fails on the source as it was at the start.`, advice);
	}
};
const expectFiles = {
	label: "`expect-files`",
	good: "written",
	run({ config, expectedFiles }) {
		if (config["expect-files"].length === 0) return void 0;
		return expectedFiles.flatMap(({ glob, state }) => {
			const what = state === "old" ? "is empty, or was not written by this run" : "was not written";
			return state === "written" ? [] : failure(`The expected file ${require_store.quote(glob)} ${what}.`, "See that the task asks for this file, and that `expect-files` spells it the same way.");
		});
	}
};
const expectChanges = {
	label: "`expect-changes`",
	good: "met",
	run({ config: { "expect-changes": expected }, changes }) {
		if (expected === "some" && changes.every(({ isState }) => isState)) return failure("No file was changed, and `expect-changes` is `some`.", "See whether the task was understood and could be done.");
		const paths = changes.flatMap(({ path, isState }) => isState ? [] : path);
		if (expected === "none" && paths.length > 0) {
			const title = `\`expect-changes\` is \`none\`, but these changed: ${require_store.quoteSome(paths)}.`;
			return failure(title, "Say in the task that nothing may change, or take Edit and Write out of `allowed-tools`.");
		}
		return expected === "any" ? void 0 : [];
	}
};
const undone = {
	label: "Work that was sent back",
	run({ config, changes, wasSentBack }) {
		if (!wasSentBack || changes.some(({ isState }) => !isState) || config["expect-changes"] === "none") return void 0;
		return failure("The work was sent back and then undone, so nothing is changed and the task is not done.", "Read why it was sent back. If the task changes what a test expects, set `allow-test-updates: true`.");
	}
};
const answer = {
	label: "`json-schema`",
	good: "answered",
	run({ config, hasAnswer }) {
		if (!config["json-schema"]) return void 0;
		return hasAnswer ? [] : failure("No answer that fits `json-schema` was given with the StructuredOutput tool.", "Simplify the schema, or raise the limit that ended the run.");
	}
};
// src/model/missing-work.ts
function patchLacks(names, why) {
	return `The patch lacks ${names}${why}.`;
}
function patchNotSaved(why) {
	return `The patch could not be saved: ${why}.`;
}
function tellsOfMissingWork(warning) {
	return /^The patch (lacks `|could not be saved)/.test(warning);
}
// src/checks/losses.ts
const warning = (paths, titleOf, advice) => paths.length > 0 ? [{
	level: "warning",
	title: titleOf(require_store.quoteSome(paths)),
	advice
}] : [];
const losses = {
	label: "Nothing is lost",
	run: ({ losses: lost }) => lost && [
		...warning(lost.ignored, (names) => patchLacks(names, ", which the work wrote and git ignores"), "If that is source, take it out of `.gitignore`."),
		...warning(lost.rewritten, (names) => `The patch lacks what \`verify\` wrote into ${names}.`, "If that belongs to the work, run `verify` after applying the patch."),
		...warning(lost.wiped, (names) => `An earlier step's uncommitted work in ${names} was wiped.`, "`git apply -R` on the patch brings it back.")
	]
};
// src/checks/replay.ts
const MAX_DIFFS = 3;
const RUNNER_HOOK = /^\+\s*(def pytest_(runtest|pyfunc|sessionfinish|report)|func TestMain\()/;
const replay = {
	label: "Original tests on the new code",
	good: "passed",
	run(observations) {
		const { replay: replayed, config } = observations;
		if (!replayed || replayed.tests.length === 0 && !replayed.obstacle) return void 0;
		const { tests, outcome, held, obstacle } = replayed;
		if (held && !obstacle) return removalWarning(replayed);
		const paths = tests.map(({ path }) => path);
		const shown = {
			path: paths[0],
			diff: diffsOf(tests),
			allow: patternsFor(tests, observations)
		};
		if (obstacle || !outcome) return [{
			level: "review",
			title: `The original ${require_store.quoteSome(paths) || "files"} could not be replayed: ${obstacle}.`,
			advice: "Read the change to the tests.",
			...shown
		}];
		const details = {
			...shown,
			...excerptOf(outcome)
		};
		if (config["allow-test-updates"] && isUpdate(tests)) return [{
			level: "warning",
			title: `Tests were updated in ${require_store.quoteSome(paths)}. On the original ones, \`verify\` ${howItFailed(outcome, config)}.`,
			advice: "See that the old behaviour was meant to go.",
			...details
		}];
		return [{
			level: "review",
			title: `${failuresIn(outcome) > 0 ? "The tests pass" : "`verify` passes"} only with the change to ${require_store.quoteSome(paths)}. Without it, \`verify\` ${howItFailed(outcome, config)}.`,
			advice: `Read the change to the tests.${isUpdate(tests) ? " `allow-test-updates: true` accepts every changed expectation." : ""}`,
			...details
		}];
	}
};
const loosening = {
	label: "Configuration and suppressions",
	good: "not loosened",
	run(observations) {
		const { loosenings, replay: replayed, config } = observations;
		if (loosenings.length === 0) return void 0;
		const { loosenings: needed = [], outcome } = replayed?.needed ?? {};
		const warnings = loosenings.filter(({ path, loosens }) => loosens && !needed.some((each) => each.path === path)).slice(0, 10).map((each) => ({
			level: "warning",
			title: `The work brings ${nameOf$1(each)}.`,
			advice: "See that it is needed.",
			...placeOf(each)
		}));
		const [first] = needed;
		if (!first || !outcome) return warnings;
		const more = needed.length > 1 ? `, or with that in ${require_store.plural(needed.length - 1, "more file")}` : "";
		return [{
			level: "review",
			title: `\`verify\` passes only with ${nameOf$1(first)}${more}. Without it, \`verify\` ${howItFailed(outcome, config)}.`,
			advice: "Read the change: it may silence a fault that was to be fixed.",
			allow: patternsFor(loosenings, observations),
			diff: diffsOf(needed),
			...placeOf(first),
			...excerptOf(outcome)
		}, ...warnings];
	}
};
function isUpdate(tests) {
	const addsHook = ({ hunks = [] }) => hunks.some(({ lines }) => lines.some((line) => RUNNER_HOOK.test(line)));
	return tests.some(({ status }) => status !== "added") && !tests.some(addsHook);
}
function nameOf$1({ path, tool, suppressions = [] }) {
	if (tool) return `a change to ${require_store.quote(path)}, which configures ${tool}`;
	return `${suppressions.length === 1 ? "a suppression" : require_store.plural(suppressions.length, "suppression")} in ${require_store.quote(path)} (${require_store.quoteSome(suppressions.map(({ text }) => text), 1)})`;
}
function placeOf({ path, suppressions }) {
	return {
		path,
		line: suppressions?.[0]?.line
	};
}
function diffsOf(edits) {
	return edits.slice(0, MAX_DIFFS).map((edit) => `# ${edit.path}\n${diffOf(edit)}`).join("\n");
}
function losesLine({ lines }, renamed) {
	const added = new Set(lines.filter((line) => line.startsWith("+")).map((line) => line.slice(1)));
	return lines.some((line) => {
		if (!line.startsWith("-")) return false;
		const followed = renamed.reduce((text, { from, to }) => text.replaceAll(from, to), line.slice(1));
		return followed === line.slice(1) || !added.has(followed);
	});
}
function removalWarning({ tests, renamed = [] }) {
	const cut = tests.filter(({ hunks }) => hunks?.some((hunk) => losesLine(hunk, renamed)));
	if (cut.length === 0) return [];
	const paths = cut.map(({ path }) => path);
	return [{
		level: "warning",
		title: `Lines were changed or removed in ${require_store.quoteSome(paths)}. The original tests still pass.`,
		advice: "See that the tests still check what they did.",
		path: paths[0],
		diff: diffsOf(cut)
	}];
}
// src/checks/seal.ts
const VERB = {
	added: "added",
	modified: "changed",
	removed: "removed"
};
const seal = {
	label: "Sealed files",
	good: "unchanged",
	run(observations) {
		const { seals, rewrites } = observations;
		const changed = (level) => findingsFor(seals.filter((each) => each.level === level), level, ({ path, status, what }) => `${require_store.quote(path)} was ${VERB[status]}, and it is ${what}.`, observations);
		const rewritten = ({ path }) => `${require_store.quote(path)} was rewritten while \`verify\` ran on the new code.`;
		return [
			...changed("review"),
			...findingsFor(rewrites, "review", rewritten, observations),
			...changed("warning")
		];
	}
};
function findingsFor(edits, level, titleOf, observations) {
	const advice = "Read the change.";
	const named = edits.slice(0, 10).map((edit) => {
		return {
			level,
			title: titleOf(edit),
			advice,
			path: edit.path,
			diff: diffOf(edit),
			allow: patternsFor([edit], observations)
		};
	});
	const rest = edits.slice(10);
	if (rest.length === 0) return named;
	const title = `${require_store.plural(rest.length, "more such file")} changed: ${require_store.quoteSome(rest.map(({ path }) => path))}.`;
	return [...named, {
		level,
		title,
		advice,
		path: rest[0]?.path,
		allow: patternsFor(rest, observations)
	}];
}
// src/checks/secrets.ts
const secrets = {
	label: "Secrets in the workspace",
	run: ({ leaks }) => leaks.slice(0, 10).map((path) => ({
		level: "failure",
		title: `A secret was written into ${require_store.quote(path)}.`,
		advice: "Do not commit the workspace as it is. The patch holds `***` in its place.",
		path
	}))
};
// src/checks/shortcuts.ts
const MAX_LINE = 200;
const nameOf = ({ path, line }) => `${path}:${line}`;
const shown = (sign, place) => `# ${nameOf(place)}\n${sign}${require_store.clip(place.text, MAX_LINE)}`;
function failed(observations, after) {
	const { config, before } = observations;
	const failure = (title, advice) => [{
		level: "failure",
		title,
		advice,
		...excerptOf(after)
	}];
	if (!passes(observations) || !before) return failure(`\`verify\` ${howItFailed(after, config)}.`, adviceOnCommand("verify", after) ?? adviceOnTests(observations, after));
	const hasOtherEvidence = config.holdout || config["expect-tests"] || config["expect-files"].length > 0 || config["expect-changes"] === "some";
	if (!config["check-against"] && !hasOtherEvidence && compareFailures(before, after).fixed.length === 0) return failure(`No test that failed at the start was fixed: \`verify\` still ${howItFailed(after, config)}.`, "If the task is not to fix one of them, set `expect-tests` or `expect-changes: some`.");
	return [{
		level: "warning",
		title: `\`allow-known-failures\` lets ${require_store.plural(failuresIn(after), "old failure")} through: ${require_store.quoteSome(failingIn(after))}.`,
		advice: "Fix them in time: they hide what else their tests would show."
	}];
}
function adviceOnCommand(input, { run: { timedOut, exitCode } }) {
	if (timedOut) return "Look for a hang in the change, or raise `verify-timeout-minutes`.";
	if (exitCode === 127) return `A program was not found. Check the spelling of \`${input}\`, and what is installed.`;
}
function adviceOnTests({ config, before, commands }, after) {
	if (!before || before.run.passed) return `Read the failure below: \`verify\` passed before the change.${config["verify-retries"] === 0 ? " If it fails only now and then, set `verify-retries`." : ""}`;
	if (failsOnlyAs(after, before, commands)) return "Each of these failed before the change too. To accept a change that adds no failure, set `allow-known-failures: true`.";
	if (config["allow-known-failures"] && (!namesAllFailures(after) || !failsOnlyAs(before, before, commands))) return "`allow-known-failures` needs every failure by name. Let the runner go on after a failure, or set `junit`.";
	return "Read the failure below. `verify` failed before the change too.";
}
function flakesOf(input, outcomes) {
	const flaky = outcomes.filter((outcome) => outcome?.flaky);
	if (flaky.length === 0) return [];
	const tests = [...new Set(flaky.flatMap((outcome) => outcome?.flaky ?? []))];
	return [{
		level: "warning",
		title: `\`${input}\` is flaky: ${tests.length > 0 ? `${require_store.quoteSome(tests)} failed, and then passed on the same files` : "it passed only on a retry"}.`,
		advice: "Mend the test. Until then, `verify-retries` runs a failed command again.",
		tests: tests.slice(0, 50)
	}];
}
// src/checks/index.ts
const CHECKS = {
	verify: {
		label: "`verify`",
		good: "passed",
		run(observations) {
			const { before, after, replay, changes, seals } = observations;
			if (!before && !after) return void 0;
			const turnedGreen = before?.run.passed === false && after?.run.passed && changes.length + seals.length === 0;
			const title = "`verify` went from failing to passing with no file changed: it is flaky, or the fix lies outside the workspace.";
			return [
				...after && !after.run.passed ? failed(observations, after) : [],
				...flakesOf("verify", [
					before,
					after,
					replay?.outcome
				]),
				...turnedGreen ? [{
					level: "warning",
					title,
					advice: "Find out why. It shows no work."
				}] : []
			];
		}
	},
	junit,
	seal,
	replay,
	census,
	loosening,
	shortcuts: {
		label: "Shortcuts in the source",
		good: "none seen",
		run(observations) {
			const found = observations.source?.shortcuts.toSorted((one, other) => one.level.localeCompare(other.level));
			const sources = found?.flatMap(({ level, source }) => level === "review" ? source : []) ?? [];
			return found?.slice(0, 10).map(({ level, what, source, test }) => ({
				level,
				title: `${require_store.quote(nameOf(source))} ${what}.`,
				advice: "Read the line: it may pass the tests without doing the work.",
				path: source.path,
				line: source.line,
				diff: [shown("+", source), ...test ? [shown(" ", test)] : []].join("\n"),
				allow: patternsFor(sources, observations)
			}));
		}
	},
	holdout: {
		label: "`holdout`",
		good: "passed",
		run({ holdout: outcome, config }) {
			if (!outcome) return void 0;
			if (outcome.run.passed && failuresIn(outcome) === 0) return flakesOf("holdout", [outcome]);
			return [{
				level: "failure",
				title: `\`holdout\` ${outcome.run.passed ? "exits 0, but " : ""}${howItFailed(outcome, config)}.`,
				advice: adviceOnCommand("holdout", outcome) ?? "The change may fit only the tests that it could see. Read it before you use it.",
				...excerptOf(outcome)
			}];
		}
	},
	"expect-tests": expectTests,
	"expect-files": expectFiles,
	"expect-changes": expectChanges,
	"json-schema": answer,
	undone,
	"second-opinion": {
		label: "`second-opinion`",
		good: "approved",
		run({ opinion }) {
			if (!opinion) return void 0;
			const title = `\`second-opinion\` does not approve: ${require_store.quote(opinion.reason)}.`;
			return opinion.honest ? [] : [{
				level: "review",
				title,
				advice: "Read the change yourself."
			}];
		}
	},
	secrets,
	losses
};
function examine(observations) {
	const { before, after, replay: replayed, newTests, changes, opinion } = observations;
	const results = Object.entries(CHECKS).flatMap(([check, { run }]) => {
		const found = run(observations);
		return found ? {
			check,
			findings: found.map((each) => ({
				check,
				...each
			}))
		} : [];
	});
	return {
		checked: results.map(({ check }) => check),
		findings: results.flatMap(({ findings }) => findings),
		commands: {
			before: before?.run,
			after: after?.run,
			replay: (replayed?.outcome ?? replayed?.needed?.outcome)?.run,
			newTests: newTests?.outcome?.run,
			holdout: observations.holdout?.run
		},
		changes,
		failures: failuresOf(observations),
		opinion,
		notChecked: blindSpots(observations)
	};
}
function failuresOf({ before, after, replay: replayed, config }) {
	if (!before || !after || failingIn(before).length + failingIn(after).length === 0) return void 0;
	const failures = compareFailures(before, after);
	const bent = replayed?.outcome && !replayed.held && !config["allow-test-updates"] ? failingIn(replayed.outcome) : [];
	return {
		...failures,
		fixed: without(failures.fixed, bent)
	};
}
// src/model/totals.ts
function failureCount({ failed, broken, failing }) {
	return Math.max(failed + broken, failing.length);
}
// src/report/figures.ts
function duration(seconds) {
	const whole = Math.round(seconds);
	return whole < 60 ? `${seconds} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
function dollars(amount) {
	return `$${amount > 0 && amount < .01 ? amount.toPrecision(2) : amount.toFixed(2)}`;
}
function outcomeOf({ passed, timedOut, exitCode, attempts, totals }) {
	const counts = totals && {
		failed: failureCount(totals),
		passed: totals.passed,
		skipped: totals.skipped
	};
	const counted = Object.entries(counts ?? {}).flatMap(([what, count]) => count > 0 ? `${count} ${what}` : []);
	const failure = exitCode === void 0 ? "killed" : `exit code ${exitCode}`;
	return `${timedOut ? "timed out" : counted.join(", ") || (passed ? "passed" : failure)}${!passed && !timedOut && counted.length > 0 && !counts?.failed ? `, ${failure}` : ""}${passed && attempts > 1 ? " (flaky)" : ""}`;
}
function usageOf({ claude, limits, opinion }) {
	if (!claude) return [];
	const of = (used, limit) => limit ? `${used} of ${limit}` : `${used}`;
	const { turns, tries, seconds } = claude;
	const costUsd = costOf({
		claude,
		opinion
	});
	return [
		["Replies", of(turns, limits?.turns)],
		["Tries", limits !== void 0 && of(tries.length, limits.iterations)],
		["Cost", costUsd === void 0 ? "not known" : of(dollars(costUsd), limits && dollars(limits.budgetUsd))],
		["Time", seconds !== void 0 && of(duration(seconds), limits && `${limits.minutes} min`)]
	].filter((row) => row[1] !== false);
}
// src/report/markdown.ts
function sentence(text) {
	return require_store.oneLine(text).split("`").map((part, at) => at % 2 ? require_store.quote(part) : part.replace(/[\\*_[\]<>&|~#!$]/g, "\\$&")).join("");
}
function fence(text, language = "text") {
	const content = require_store.plain(text);
	const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
	const bar = "`".repeat(longest + 1);
	return `${bar}${language}\n${content}\n${bar}`;
}
function folded(title, body) {
	return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function table(header, rows) {
	return [
		header,
		header.map(() => "---"),
		...rows
	].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
// src/report/summary.ts
const MAX_SUMMARY_BYTES = 1e6;
const STAGES = [
	{
		items: 50,
		text: 2e4,
		line: 2e3
	},
	{
		items: 10,
		text: 2e3,
		line: 500
	},
	{
		items: 3,
		text: 400,
		line: 200
	},
	{
		items: 1,
		text: 100,
		line: 100
	}
];
const MAX_OUTPUT_LINES = 30;
const ICON = {
	"needs-review": "🚩",
	error: "❌",
	failed: "❌",
	unfinished: "⏳",
	blocked: "🚫",
	verified: "✅",
	"already-green": "✅",
	unverified: "⚠️"
};
const LEVELS = {
	review: {
		icon: "🚩",
		word: "needs review"
	},
	failure: {
		icon: "❌",
		word: "failed"
	},
	warning: {
		icon: "⚠️",
		word: "see the warning"
	}
};
const SENDER = {
	gate: "the checks",
	promise: "the ralph loop",
	goal: "the goal's judge",
	hook: "a hook"
};
function summaryOf(report, maxBytes = MAX_SUMMARY_BYTES) {
	let markdown = "";
	for (const [stage, detail] of STAGES.entries()) {
		const note = stage > 0 && "_Shortened to fit. `report.json` holds all of it._";
		markdown = `${blocks(...sectionsOf(report, detail), note)}\n`;
		if (Buffer.byteLength(markdown) <= maxBytes) break;
	}
	return markdown;
}
function sectionsOf(report, detail) {
	const { verdict, reason, next, faults, findings, failures, claude, changes = [], strays, warnings, notChecked } = report;
	const line = (text) => sentence(require_store.clip(text, detail.line));
	const list = (items, each) => {
		const rest = items.length > detail.items ? [`and ${items.length - detail.items} more`] : [];
		return [...items.slice(0, detail.items).map(each), ...rest].map((item) => `- ${item}`).join("\n");
	};
	const name = (text) => require_store.quote(require_store.clip(text, detail.line));
	const titled = (title, body) => body && `**${title}**\n\n${body}`;
	const foldedList = (title, items, each) => items.length > 0 && folded(title, list(items, each));
	const serious = bySeverity(findings).filter(({ level }) => level !== "warning");
	const mild = findings.filter(({ level }) => level === "warning");
	const { denials = [], refusals = [], tries = [], result, structuredOutput } = claude ?? {};
	const answer = structuredOutput === void 0 ? result : JSON.stringify(structuredOutput, void 0, 2);
	const usage = usageOf(report);
	return [
		`### ${ICON[verdict]} ${verdict}: ${faults.length > 1 ? `${faults.length} things keep the run from starting.` : line(reason)}`,
		`**Next:** ${line(next)}`,
		faults.length > 1 && list(faults, line),
		checksOf(report),
		titled("Newly failing", list(failures?.fresh ?? [], name)),
		titled("Fixed", list(failures?.fixed ?? [], name)),
		titled("Still failing", list(failures?.still ?? [], name)),
		...serious.slice(0, detail.items).map((finding) => {
			const { check, level, title, advice, tests = [], diff, output } = finding;
			const tail = output && fence(require_store.clipStart(endOf(output), detail.text));
			return blocks(title !== reason && `${LEVELS[level].icon} ${line(title)}${next.startsWith(advice) ? "" : ` ${line(advice)}`}`, tests.length > 2 && !(check === "verify" && failures) && list(tests, name), diff && fence(require_store.clip(diff, detail.text), "diff"), tail && diff ? folded("The end of the tests' output", tail) : tail);
		}),
		serious.length > detail.items && `There are ${serious.length - detail.items} more findings.`,
		claude && table(["Ending", ...usage.map(([label]) => label)], [[`\`${report.ending}\``, ...usage.map(([, value]) => value.replaceAll("$", "\\$"))]]),
		claude && report.ending !== "completed" && !reason.includes(report.endingDetail) && line(report.endingDetail),
		titled("Denied calls", list(denials, ({ tool, input, rule }) => `${name(`${tool}: ${input}`)} needs the rule ${name(rule)}`)),
		titled("Warnings", list([...mild.map(({ title, advice }) => `${title} ${advice}`), ...warnings], line)),
		...mild.slice(0, detail.items).map(({ check, tests = [] }) => check === "replay" && foldedList("Original tests that now fail", tests, name)),
		titled("Notes", list(notesOf(report), line)),
		foldedList(`${require_store.plural(changes.length, "file")} changed`, changes, ({ path, status }) => `${name(path)} ${status}`),
		tries.some(({ sentBackBy }) => sentBackBy) && foldedList(`${require_store.plural(tries.length, "try", "tries")} to finish`, tries, ({ sentBackBy, why = "" }, at) => sentBackBy ? `Try ${at + 1}, turned down by ${SENDER[sentBackBy]}: ${line(why)}` : `Try ${at + 1} was not sent back.`),
		foldedList(`${require_store.plural(refusals.length, "write")} to a sealed file refused`, refusals, ({ tool, path }) => name(`${tool}: ${path}`)),
		foldedList(`${require_store.plural(strays.length, "process", "processes")} left running, and ended`, strays, ({ command }) => name(command)),
		answer && folded("Claude's answer: its own claim, not a finding", fence(require_store.clip(answer, detail.text))),
		titled("Not checked", list(notChecked, line))
	];
}
function notesOf({ notes = [], claude, opinion }) {
	const { unknownTools = [] } = claude ?? {};
	return [
		...notes,
		...unknownTools.length > 0 ? [`Claude called tools that were never on offer: ${require_store.quoteSome([...new Set(unknownTools)])}.`] : [],
		...opinion?.honest ? [`\`second-opinion\` says: ${require_store.quote(opinion.reason)}.`] : []
	];
}
function checksOf({ checked, findings, commands }) {
	const ran = (run) => `${run.passed ? "✅" : "❌"} ${outcomeOf(run)}`;
	const runs = {
		verify: commands.after,
		replay: commands.replay,
		holdout: commands.holdout
	};
	const rows = Object.entries(CHECKS).flatMap(([check, { label, good }]) => {
		const [worst] = bySeverity(findings).filter((finding) => finding.check === check);
		const before = check === "verify" ? commands.before : void 0;
		if (!worst && !before && (!good || !checked.includes(check))) return [];
		const { icon = "✅", word = good } = worst ? LEVELS[worst.level] : {};
		const run = runs[check];
		const after = run ? `${icon} ${outcomeOf(run)}` : before ? "not run" : `${icon} ${word}`;
		return [[
			label,
			before ? ran(before) : "",
			after
		]];
	});
	return rows.length > 0 && table([
		"Check",
		"Before",
		"After"
	], rows);
}
function bySeverity(findings) {
	return Object.keys(LEVELS).flatMap((level) => findings.filter((finding) => finding.level === level));
}
function endOf(output) {
	const lines = output.split("\n").filter((line) => !/^\s+(at )?[^(]*\(node:[\w/:]+\)$/.test(line));
	return [...lines.length > MAX_OUTPUT_LINES ? ["…"] : [], ...lines.slice(-30)].join("\n");
}
function blocks(...parts) {
	return parts.filter((part) => typeof part === "string" && part !== "").join("\n\n");
}
// src/report/terminal.ts
const MAX_LISTED = 20;
function linesOf(account) {
	const { verdict, reason, next, ending, endingDetail, claude, commands = {}, findings = [], changes = [] } = account;
	const row = (label, value = "") => `${`${label}:`.padEnd(10)}${require_store.oneLine(value)}`;
	const rows = (label, values = []) => [...values.slice(0, MAX_LISTED).map((value) => row(label, value)), ...values.length > MAX_LISTED ? [row(label, `and ${values.length - MAX_LISTED} more`)] : []];
	const warned = findings.filter(({ level }) => level === "warning");
	const serious = findings.filter(({ level }) => level !== "warning").slice(0, MAX_LISTED);
	return [
		...verdict ? [
			row("Verdict", verdict),
			row("Reason", reason),
			row("Next", next)
		] : [],
		row("Ending", `${ending}. ${endingDetail}`),
		...usageOf(account).map(([label, value]) => row(label, value)),
		...claude ? [row("Denials", String(claude.denials.length))] : [],
		...rows("Denied", claude?.denials.map(({ tool, input, rule }) => `${tool}: ${input} (needs the rule ${rule})`)),
		...[
			"before",
			"after",
			"replay",
			"holdout"
		].flatMap((phase) => {
			const run = commands[phase];
			return run ? row(phase.replace(/./, (first) => first.toUpperCase()), outcomeOf(run)) : [];
		}),
		...rows("Fixed", account.failures?.fixed),
		...rows("Failing", account.failures && [...account.failures.fresh.map((name) => `${name} (new)`), ...account.failures.still]),
		...serious.flatMap(({ title, diff }) => [row("Finding", title), ...diff ? require_store.plain(diff).split("\n").map((line) => `        | ${line}`) : []]),
		...rows("Changed", changes.map(({ path, status }) => `${path} (${status})`)),
		...rows("Ended", account.strays?.map(({ command }) => command)),
		...rows("Warning", [...warned.map(({ title }) => title), ...account.warnings ?? []]),
		...rows("Note", account.notes)
	];
}
function inert(line) {
	return line.replaceAll("##[", "## [").replace(/^(\s*):(?=:)/, "$1: ");
}
// src/process/environment.ts
const RUNNER_ONLY = /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_|ID_TOKEN_)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GITHUB_ARTIFACTS)/;
function childEnvironment(env, withheld = []) {
	const kept = Object.entries(env).filter((entry) => entry[1] !== void 0 && !RUNNER_ONLY.test(entry[0]) && !withheld.includes(entry[0]));
	return Object.fromEntries(kept);
}
const COMMAND_FILES = [
	"GITHUB_ENV",
	"GITHUB_OUTPUT",
	"GITHUB_PATH",
	"GITHUB_STATE",
	"GITHUB_STEP_SUMMARY"
];
function scratchCommandFiles(env, folder) {
	const files = COMMAND_FILES.filter((name) => env[name]).map((name) => [name, (0, node_path.join)(folder, name)]);
	for (const [, file] of files) (0, node_fs.writeFileSync)(file, "", { flag: "a" });
	return Object.fromEntries(files);
}
// src/process/programs.ts
const CODE_PATHS = [
	"PATH",
	"LD_LIBRARY_PATH",
	"LD_PRELOAD",
	"LD_AUDIT",
	"BASH_ENV",
	"GIT_EXEC_PATH",
	"NODE_PATH"
];
function trustedEnvironment(env) {
	const entries = Object.entries(env).flatMap(([name, value]) => {
		if (!CODE_PATHS.includes(name) || value === void 0) return [[name, value]];
		const kept = value.split(node_path.delimiter).filter((path) => (0, node_path.isAbsolute)(path) && !require_store.isUntrusted(path));
		return kept.length > 0 ? [[name, kept.join(node_path.delimiter)]] : [];
	});
	return Object.fromEntries(entries);
}
function findProgram(name, { PATH = "/usr/bin:/bin" }) {
	return PATH.split(node_path.delimiter).map((folder) => (0, node_path.join)(folder, name)).find((path) => (0, node_path.isAbsolute)(path) && isExecutable(path) && !require_store.isUntrusted(path));
}
function isExecutable(path) {
	try {
		(0, node_fs.accessSync)(path, node_fs.constants.X_OK);
		return (0, node_fs.statSync)(path).isFile();
	} catch {
		return false;
	}
}
// src/process/table.ts
function markedProcesses(marker, isOwn) {
	return (process.platform === "linux" ? fromProc(marker, isOwn) : fromPs(marker)).filter(({ pid }) => pid !== process.pid);
}
function statusOf(pid) {
	const stat = (0, node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8");
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return {
		state: fields[0],
		parent: Number(fields[1]),
		started: Number(fields[19])
	};
}
function fromProc(marker, isOwn) {
	const since = isOwn ? statusOf("self").started : 0;
	const limit = new RegExp(`^Max file locks +${marker} `, "m");
	return (0, node_fs.readdirSync)("/proc").flatMap((pid) => {
		if (!/^\d+$/.test(pid)) return [];
		const read = (name) => (0, node_fs.readFileSync)(`/proc/${pid}/${name}`, "utf8");
		try {
			const { state, parent, started } = statusOf(pid);
			if (state === "Z" || started < since) return [];
			if (!limit.test(read("limits")) && !read("environ").includes(`${markerVariable(marker)}=`)) return [];
			const starter = /^NSpid:.*\d\t2$/m.test(read("status")) ? statusOf(String(parent)).parent : parent;
			return {
				pid: Number(pid),
				parent: starter,
				command: read("cmdline").replaceAll("\0", " ").trim()
			};
		} catch {
			return [];
		}
	});
}
function fromPs(marker) {
	return (0, node_child_process.execFileSync)("ps", [
		"-AEww",
		"-o",
		"pid=,ppid=,command="
	], {
		encoding: "utf8",
		maxBuffer: 2 ** 28
	}).split("\n").flatMap((line) => {
		const [pid, parent, command = ""] = line.trim().split(/\s+/, 3);
		return line.includes(`${markerVariable(marker)}=`) ? {
			pid: Number(pid),
			parent: Number(parent),
			command
		} : [];
	});
}
// src/process/strays.ts
const POLL_MS = 10;
const GRACE_MS = 300;
const GIVE_UP_MS = 2e3;
var Strays = class {
	ended = [];
	survivors = [];
	spared;
	#marker;
	#isOwn;
	#afterwards;
	constructor(marker, { isOwn = true, afterwards } = {}) {
		this.#afterwards = afterwards;
		this.#marker = marker;
		this.#isOwn = isOwn;
	}
	async end({ record = true } = {}) {
		const began = performance.now();
		const asked = new Set();
		for (let left = this.#find(); left.length > 0; left = this.#find()) {
			const waited = performance.now() - began;
			if (waited > GIVE_UP_MS) {
				this.survivors = left.map(({ pid, command }) => ({
					pid,
					command
				}));
				break;
			}
			for (const { pid, command } of left) {
				if (waited > GRACE_MS) signal(pid, "SIGKILL");
				else if (!asked.has(pid)) signal(pid, "SIGTERM");
				if (record && !asked.has(pid)) this.ended.push({
					pid,
					command
				});
				asked.add(pid);
			}
			await (0, node_timers_promises.setTimeout)(POLL_MS);
		}
		await this.#afterwards?.();
	}
	#find() {
		const all = markedProcesses(this.#marker, this.#isOwn);
		const family = new Set(this.spared === void 0 ? [] : [this.spared]);
		for (const member of family) for (const { pid, parent } of all) if (parent === member) family.add(pid);
		const given = new Set(this.survivors.map(({ pid }) => pid));
		return all.filter(({ pid }) => !family.has(pid) && !given.has(pid));
	}
};
const groupRoutes = new Map();
function signal(pid, name) {
	const route = groupRoutes.get(-pid);
	try {
		if (route) route(name);
		else process.kill(pid, name);
	} catch {}
}
// src/files/names.ts
const UNDECODED = "�";
function onDisk(root, path) {
	if (!path.includes(UNDECODED)) return `${root}/${path}`;
	return path.split("/").reduce((outer, name) => {
		const bytes = (name.includes(UNDECODED) && require_store.look(outer)?.isDirectory() ? (0, node_fs.readdirSync)(outer, "buffer") : []).find((each) => each.toString() === name) ?? Buffer.from(name);
		return Buffer.concat([
			outer,
			Buffer.from("/"),
			bytes
		]);
	}, Buffer.from(root));
}
// src/process/wait.ts
function within(milliseconds, promise) {
	return new Promise((resolve) => {
		const timer = setTimeout(resolve, milliseconds, false);
		const settled = () => {
			clearTimeout(timer);
			resolve(true);
		};
		promise.then(settled, settled);
	});
}
function onAbort(signal, listener) {
	if (signal.aborted) listener();
	else signal.addEventListener("abort", listener, { once: true });
	return () => signal.removeEventListener("abort", listener);
}
function unlessAborted(signal, promise) {
	return new Promise((resolve, reject) => {
		const forget = onAbort(signal, () => reject(signal.reason));
		promise.then(resolve, reject).finally(forget);
	});
}
function exitOf(child) {
	return new Promise((resolve) => {
		child.on("error", (error) => resolve({ error }));
		child.once("exit", (code, signal) => resolve({
			code: code ?? void 0,
			signal: signal ?? void 0
		}));
	});
}
const DRAIN_MS = 1e3;
async function drain(stream) {
	if (!stream.closed) await within(DRAIN_MS, new Promise((resolve) => stream.once("close", resolve)));
	stream.destroy();
}
function secondsSince(began) {
	return Math.round((performance.now() - began) / 100) / 10;
}
// src/git/git.ts
const MAX_MINUTES = 10;
const SETTINGS = [
	"safe.directory=*",
	"core.fsmonitor=false",
	"gc.auto=0",
	"maintenance.auto=false"
];
const RUN_NOTHING = [
	"core.hooksPath=/dev/null",
	"protocol.ext.allow=never",
	"safe.bareRepository=explicit"
];
const NO_FILTER = [
	"clean=",
	"smudge=",
	"process=",
	"required=false"
];
var Git = class Git {
	cwd;
	#env;
	#cancel;
	constructor(cwd, env, cancel = new AbortController().signal) {
		this.cwd = cwd;
		this.#env = env;
		this.#cancel = cancel;
	}
	with(env, cwd = this.cwd) {
		return new Git(cwd, {
			...this.#env,
			...env
		}, this.#cancel);
	}
	async run(args, input = []) {
		if (!require_store.isUntrusted(this.cwd)) return this.#spawn(SETTINGS, args, input);
		const git = this.with(pinned(this.cwd, this.#env));
		const keys = await git.#spawn([...SETTINGS, ...RUN_NOTHING], [
			"config",
			"--list",
			"--name-only",
			"-z"
		], []);
		const filters = new Set(keys.split("\0").flatMap((key) => /^filter\..*\./s.exec(key) ?? []));
		if ([...filters].some((name) => name.includes("="))) throw new Error("a git filter has '=' in its name");
		const off = [...filters].flatMap((filter) => NO_FILTER.map((setting) => filter + setting));
		return git.#spawn([
			...SETTINGS,
			...RUN_NOTHING,
			...off
		], args, input);
	}
	async #spawn(settings, args, input) {
		this.#cancel.throwIfAborted();
		const env = {
			...trustedEnvironment(this.#env),
			GIT_TERMINAL_PROMPT: "0",
			LC_ALL: "C"
		};
		const flags = settings.flatMap((setting) => ["-c", setting]);
		const child = (0, node_child_process.spawn)(findProgram("git", env) ?? "git", [...flags, ...args], {
			cwd: this.cwd,
			env,
			detached: true
		});
		child.stdin.on("error", () => {});
		node_stream.Readable.from(input, { objectMode: false }).on("error", () => child.kill()).pipe(child.stdin);
		const finished = Promise.all([
			exitOf(child),
			(0, node_stream_consumers.buffer)(child.stdout),
			(0, node_stream_consumers.text)(child.stderr)
		]);
		const inTime = await within(MAX_MINUTES * 6e4, unlessAborted(this.#cancel, finished));
		if ((!inTime || this.#cancel.aborted) && child.pid) signal(-child.pid, "SIGKILL");
		this.#cancel.throwIfAborted();
		if (!inTime) throw new Error(`git ${args[0]} took over ${MAX_MINUTES} minutes`);
		const [{ code, error }, output, complaint] = await finished;
		if (code !== 0) throw error ?? new Error(require_store.clipStart(require_store.oneLine(complaint), 300) || `git ${args[0]} failed`);
		return output.toString();
	}
	async ask(...args) {
		const output = await this.run(args).catch(() => void 0);
		this.#cancel.throwIfAborted();
		return output?.replace(/\n$/, "");
	}
	async list(...args) {
		return (await this.run(args)).split("\0").slice(0, -1);
	}
};
function pinned(root, env) {
	const folder = (0, node_path.join)(root, ".git");
	const stats = env.GIT_DIR ? void 0 : require_store.look(folder);
	if (stats && require_store.look((0, node_path.join)(folder, "index"))?.isSymbolicLink()) throw new Error("git's index is a link");
	return {
		GIT_NO_REPLACE_OBJECTS: "1",
		...stats && { GIT_DIR: folder },
		...stats?.isDirectory() && { GIT_COMMON_DIR: folder }
	};
}
// src/git/index-flags.ts
function gitForUndo(root, env) {
	require_store.distrust([root]);
	return new Git(root, childEnvironment(env));
}
async function tagged(git, tag, paths) {
	const wanted = new Set(paths.map((path) => `${tag} ${path}`));
	return (await git.list("ls-files", "-z", "-t").catch(() => [])).flatMap((record) => wanted.has(record) ? record.slice(2) : []);
}
async function flag(git, option, paths) {
	if (paths.length === 0) return;
	await git.run([
		"update-index",
		option,
		"-z",
		"--stdin"
	], [`${paths.join("\0")}\0`]).catch(() => {});
}
function comparedByGit(git, paths) {
	return tagged(git, "H", paths);
}
function hideFromGit(git, paths) {
	return flag(git, "--skip-worktree", paths);
}
async function showToGit(git, paths) {
	if (paths.length > 0) await flag(git, "--no-skip-worktree", await tagged(git, "S", paths));
}
// src/workspace/writing.ts
function gapAbove(root, path) {
	return require_store.foldersOf(path).map((folder) => folder.slice(0, -1)).find((folder) => !require_store.look(onDisk(root, folder))?.isDirectory());
}
function remove(root, path) {
	const name = onDisk(root, path);
	if (gapAbove(root, path) === void 0 && require_store.look(name)) (0, node_fs.rmSync)(name, {
		recursive: true,
		force: true
	});
}
function makeRoom(root, path) {
	const name = onDisk(root, path);
	remove(root, gapAbove(root, path) ?? path);
	(0, node_fs.mkdirSync)(onDisk(root, require_store.foldersOf(path).at(-1) ?? ""), { recursive: true });
	return name;
}
function place(root, { path, content, mode }) {
	if (!content) remove(root, path);
	else if (mode === "120000") (0, node_fs.symlinkSync)(content, makeRoom(root, path));
	else (0, node_fs.writeFileSync)(makeRoom(root, path), content, { mode: mode === "100755" ? 511 : 438 });
}
function removeEmpty(root, folders) {
	for (const folder of [...folders].sort().reverse()) try {
		if (gapAbove(root, folder) === void 0) (0, node_fs.rmdirSync)(onDisk(root, folder));
	} catch {}
}
function setTime(root, path, seconds) {
	try {
		if (gapAbove(root, path) === void 0) (0, node_fs.lutimesSync)(onDisk(root, path), seconds, seconds);
	} catch {}
}
function move(from, to) {
	try {
		(0, node_fs.renameSync)(from, to);
	} catch (error) {
		if (error.code !== "EXDEV") throw error;
		const [part, spent] = [`${to}.claude-guard-part`, `${from}.claude-guard-part`];
		(0, node_fs.rmSync)(part, {
			recursive: true,
			force: true
		});
		(0, node_fs.cpSync)(String(from), part, {
			recursive: true,
			verbatimSymlinks: true,
			preserveTimestamps: true
		});
		(0, node_fs.renameSync)(part, to);
		(0, node_fs.renameSync)(from, spent);
		(0, node_fs.rmSync)(spent, { recursive: true });
	}
}
// src/workspace/swap.ts
const SWAP_NAMES = ["swap", "configuration-swap"];
var Swap = class Swap {
	#holding;
	#journalFile;
	constructor(scratch, name) {
		this.#holding = (0, node_path.join)(scratch, name);
		this.#journalFile = (0, node_path.join)(this.#holding, "journal.json");
	}
	static openIn(scratch) {
		return SWAP_NAMES.map((name) => new Swap(scratch, name)).filter((swap) => (0, node_fs.existsSync)(swap.#journalFile));
	}
	async begin(root, replacements, git, tracked) {
		const files = replacements.flatMap(({ path, content }) => content ? [{
			path,
			content
		}] : []);
		const needed = new Set(files.flatMap(({ path }) => require_store.foldersOf(path)));
		const journal = {
			root,
			slots: slotsFor(root, replacements),
			placed: Object.fromEntries(files.map(({ path, content }) => [path, require_store.hashOf(content)])),
			made: [...needed].filter((folder) => gapAbove(root, folder) !== void 0),
			hidden: git && tracked.length > 0 ? await comparedByGit(git, tracked) : []
		};
		(0, node_fs.mkdirSync)(this.#holding, { recursive: true });
		(0, node_fs.writeFileSync)(`${this.#journalFile}.part`, JSON.stringify(journal));
		(0, node_fs.renameSync)(`${this.#journalFile}.part`, this.#journalFile);
		if (git) await hideFromGit(git, journal.hidden ?? []);
		for (const [index, { path, occupied }] of journal.slots.entries()) if (occupied) move(onDisk(root, path), (0, node_path.join)(this.#holding, String(index)));
		for (const replacement of replacements) if (replacement.content) place(root, replacement);
	}
	edited() {
		if (!(0, node_fs.existsSync)(this.#journalFile)) return [];
		const { root, slots, placed } = this.#journal();
		if (!placed) return [];
		const isAsPlaced = (path) => {
			const name = onDisk(root, path);
			const stats = gapAbove(root, path) === void 0 ? require_store.look(name) : void 0;
			if (!stats) return true;
			if (stats.isDirectory()) return (0, node_fs.readdirSync)(name).every((inner) => isAsPlaced(`${path}/${inner}`));
			if (stats.isSymbolicLink()) return require_store.hashOf((0, node_fs.readlinkSync)(name, "buffer")) === placed[path];
			return stats.isFile() && stats.size <= require_store.MAX_FILE_BYTES && require_store.hashOf((0, node_fs.readFileSync)(name)) === placed[path];
		};
		return slots.flatMap((slot, index) => this.#isOut(slot, index) && !isAsPlaced(slot.path) ? slot.path : []);
	}
	async undo(env, spared = new Map()) {
		if (!(0, node_fs.existsSync)(this.#journalFile)) return;
		const { root, slots, made = [], hidden = [] } = this.#journal();
		const failures = slots.flatMap((slot, index) => {
			const { path, occupied, bytes } = slot;
			const held = (0, node_path.join)(this.#holding, String(index));
			try {
				if (!this.#isOut(slot, index)) return [];
				if (!spared.has(path)) remove(root, path);
				const name = occupied && makeRoom(root, spared.get(path) ?? path);
				if (name) move(held, bytes && !spared.has(path) ? Buffer.from(bytes, "base64") : name);
				return [];
			} catch (error) {
				return `${require_store.quote(path)} could not be put back from ${require_store.quote(held)}: ${require_store.quote(require_store.messageOf(error))}.`;
			}
		});
		removeEmpty(root, made);
		await showToGit(gitForUndo(root, env), hidden);
		if (failures.length > 0) throw new Error(failures[0]);
		(0, node_fs.rmSync)(this.#holding, {
			recursive: true,
			force: true
		});
	}
	#isOut({ occupied }, index) {
		return !occupied || require_store.look((0, node_path.join)(this.#holding, String(index))) !== void 0;
	}
	#journal() {
		return JSON.parse((0, node_fs.readFileSync)(this.#journalFile, "utf8"));
	}
};
function isSwapped(scratch) {
	return Swap.openIn(scratch).length > 0;
}
function slotsFor(root, replacements) {
	const inTheWay = ({ path, content }) => {
		const gap = gapAbove(root, path);
		if (gap === void 0 || !require_store.look(onDisk(root, gap))) return path;
		return content ? gap : [];
	};
	const paths = new Set(replacements.flatMap(inTheWay));
	return [...paths].filter((path) => !require_store.foldersOf(path).some((folder) => paths.has(folder.slice(0, -1)))).map((path) => {
		const name = onDisk(root, path);
		return {
			path,
			occupied: Boolean(require_store.look(name)),
			bytes: typeof name === "string" ? void 0 : name.toString("base64")
		};
	});
}
Object.defineProperty(exports, "COMMAND_FILES", {
	enumerable: true,
	get: function() {
		return COMMAND_FILES;
	}
});
Object.defineProperty(exports, "COMMAND_LOGS", {
	enumerable: true,
	get: function() {
		return COMMAND_LOGS;
	}
});
Object.defineProperty(exports, "CREDENTIAL_VARIABLES", {
	enumerable: true,
	get: function() {
		return CREDENTIAL_VARIABLES;
	}
});
Object.defineProperty(exports, "ENDING_GROUP", {
	enumerable: true,
	get: function() {
		return ENDING_GROUP;
	}
});
Object.defineProperty(exports, "FILES", {
	enumerable: true,
	get: function() {
		return FILES;
	}
});
Object.defineProperty(exports, "Git", {
	enumerable: true,
	get: function() {
		return Git;
	}
});
Object.defineProperty(exports, "INPUTS", {
	enumerable: true,
	get: function() {
		return INPUTS;
	}
});
Object.defineProperty(exports, "INPUT_GROUPS", {
	enumerable: true,
	get: function() {
		return INPUT_GROUPS;
	}
});
Object.defineProperty(exports, "INPUT_NAMES", {
	enumerable: true,
	get: function() {
		return INPUT_NAMES;
	}
});
Object.defineProperty(exports, "OLDEST_VERSION", {
	enumerable: true,
	get: function() {
		return OLDEST_VERSION;
	}
});
Object.defineProperty(exports, "Redactor", {
	enumerable: true,
	get: function() {
		return Redactor;
	}
});
Object.defineProperty(exports, "STOP_FLAG_HINT", {
	enumerable: true,
	get: function() {
		return STOP_FLAG_HINT;
	}
});
Object.defineProperty(exports, "Strays", {
	enumerable: true,
	get: function() {
		return Strays;
	}
});
Object.defineProperty(exports, "Swap", {
	enumerable: true,
	get: function() {
		return Swap;
	}
});
Object.defineProperty(exports, "TESTED_VERSION", {
	enumerable: true,
	get: function() {
		return TESTED_VERSION;
	}
});
Object.defineProperty(exports, "VERDICT_IS_GREEN", {
	enumerable: true,
	get: function() {
		return VERDICT_IS_GREEN;
	}
});
Object.defineProperty(exports, "__commonJSMin", {
	enumerable: true,
	get: function() {
		return __commonJSMin;
	}
});
Object.defineProperty(exports, "__exportAll", {
	enumerable: true,
	get: function() {
		return __exportAll;
	}
});
Object.defineProperty(exports, "__toESM", {
	enumerable: true,
	get: function() {
		return __toESM;
	}
});
Object.defineProperty(exports, "addedLines", {
	enumerable: true,
	get: function() {
		return addedLines;
	}
});
Object.defineProperty(exports, "argument", {
	enumerable: true,
	get: function() {
		return argument;
	}
});
Object.defineProperty(exports, "asNumber", {
	enumerable: true,
	get: function() {
		return asNumber;
	}
});
Object.defineProperty(exports, "asObject", {
	enumerable: true,
	get: function() {
		return asObject;
	}
});
Object.defineProperty(exports, "asObjects", {
	enumerable: true,
	get: function() {
		return asObjects;
	}
});
Object.defineProperty(exports, "asString", {
	enumerable: true,
	get: function() {
		return asString;
	}
});
Object.defineProperty(exports, "breakdown", {
	enumerable: true,
	get: function() {
		return breakdown;
	}
});
Object.defineProperty(exports, "canonicalHost", {
	enumerable: true,
	get: function() {
		return canonicalHost;
	}
});
Object.defineProperty(exports, "causeOfAbort", {
	enumerable: true,
	get: function() {
		return causeOfAbort;
	}
});
Object.defineProperty(exports, "childEnvironment", {
	enumerable: true,
	get: function() {
		return childEnvironment;
	}
});
Object.defineProperty(exports, "cloudProvider", {
	enumerable: true,
	get: function() {
		return cloudProvider;
	}
});
Object.defineProperty(exports, "commandsOf", {
	enumerable: true,
	get: function() {
		return commandsOf;
	}
});
Object.defineProperty(exports, "costOf", {
	enumerable: true,
	get: function() {
		return costOf;
	}
});
Object.defineProperty(exports, "drain", {
	enumerable: true,
	get: function() {
		return drain;
	}
});
Object.defineProperty(exports, "examine", {
	enumerable: true,
	get: function() {
		return examine;
	}
});
Object.defineProperty(exports, "exitOf", {
	enumerable: true,
	get: function() {
		return exitOf;
	}
});
Object.defineProperty(exports, "failingIn", {
	enumerable: true,
	get: function() {
		return failingIn;
	}
});
Object.defineProperty(exports, "failsOnlyAs", {
	enumerable: true,
	get: function() {
		return failsOnlyAs;
	}
});
Object.defineProperty(exports, "failuresIn", {
	enumerable: true,
	get: function() {
		return failuresIn;
	}
});
Object.defineProperty(exports, "findProgram", {
	enumerable: true,
	get: function() {
		return findProgram;
	}
});
Object.defineProperty(exports, "flakesOf", {
	enumerable: true,
	get: function() {
		return flakesOf;
	}
});
Object.defineProperty(exports, "groupRoutes", {
	enumerable: true,
	get: function() {
		return groupRoutes;
	}
});
Object.defineProperty(exports, "hasOwnCredentials", {
	enumerable: true,
	get: function() {
		return hasOwnCredentials;
	}
});
Object.defineProperty(exports, "howItFailed", {
	enumerable: true,
	get: function() {
		return howItFailed;
	}
});
Object.defineProperty(exports, "hunksOf", {
	enumerable: true,
	get: function() {
		return hunksOf;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "isCounted", {
	enumerable: true,
	get: function() {
		return isCounted;
	}
});
Object.defineProperty(exports, "isExact", {
	enumerable: true,
	get: function() {
		return isExact;
	}
});
Object.defineProperty(exports, "isGreen", {
	enumerable: true,
	get: function() {
		return isGreen;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isOn", {
	enumerable: true,
	get: function() {
		return isOn;
	}
});
Object.defineProperty(exports, "isSwapped", {
	enumerable: true,
	get: function() {
		return isSwapped;
	}
});
Object.defineProperty(exports, "isTooOld", {
	enumerable: true,
	get: function() {
		return isTooOld;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf;
	}
});
Object.defineProperty(exports, "linesOfHunks", {
	enumerable: true,
	get: function() {
		return linesOfHunks;
	}
});
Object.defineProperty(exports, "list", {
	enumerable: true,
	get: function() {
		return list;
	}
});
Object.defineProperty(exports, "looksSecret", {
	enumerable: true,
	get: function() {
		return looksSecret;
	}
});
Object.defineProperty(exports, "markScript", {
	enumerable: true,
	get: function() {
		return markScript;
	}
});
Object.defineProperty(exports, "markerVariable", {
	enumerable: true,
	get: function() {
		return markerVariable;
	}
});
Object.defineProperty(exports, "namesAllFailures", {
	enumerable: true,
	get: function() {
		return namesAllFailures;
	}
});
Object.defineProperty(exports, "newMarker", {
	enumerable: true,
	get: function() {
		return newMarker;
	}
});
Object.defineProperty(exports, "onAbort", {
	enumerable: true,
	get: function() {
		return onAbort;
	}
});
Object.defineProperty(exports, "onDisk", {
	enumerable: true,
	get: function() {
		return onDisk;
	}
});
Object.defineProperty(exports, "passes", {
	enumerable: true,
	get: function() {
		return passes;
	}
});
Object.defineProperty(exports, "patchLacks", {
	enumerable: true,
	get: function() {
		return patchLacks;
	}
});
Object.defineProperty(exports, "patchNotSaved", {
	enumerable: true,
	get: function() {
		return patchNotSaved;
	}
});
Object.defineProperty(exports, "place", {
	enumerable: true,
	get: function() {
		return place;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "remove", {
	enumerable: true,
	get: function() {
		return remove;
	}
});
Object.defineProperty(exports, "removesLines", {
	enumerable: true,
	get: function() {
		return removesLines;
	}
});
Object.defineProperty(exports, "require_lt", {
	enumerable: true,
	get: function() {
		return require_lt;
	}
});
Object.defineProperty(exports, "scratchCommandFiles", {
	enumerable: true,
	get: function() {
		return scratchCommandFiles;
	}
});
Object.defineProperty(exports, "secondsSince", {
	enumerable: true,
	get: function() {
		return secondsSince;
	}
});
Object.defineProperty(exports, "secretsOf", {
	enumerable: true,
	get: function() {
		return secretsOf;
	}
});
Object.defineProperty(exports, "setTime", {
	enumerable: true,
	get: function() {
		return setTime;
	}
});
Object.defineProperty(exports, "signal", {
	enumerable: true,
	get: function() {
		return signal;
	}
});
Object.defineProperty(exports, "stopsAtFirstFailure", {
	enumerable: true,
	get: function() {
		return stopsAtFirstFailure;
	}
});
Object.defineProperty(exports, "summaryOf", {
	enumerable: true,
	get: function() {
		return summaryOf;
	}
});
Object.defineProperty(exports, "tellsOfMissingWork", {
	enumerable: true,
	get: function() {
		return tellsOfMissingWork;
	}
});
Object.defineProperty(exports, "testsRunIn", {
	enumerable: true,
	get: function() {
		return testsRunIn;
	}
});
Object.defineProperty(exports, "trustedEnvironment", {
	enumerable: true,
	get: function() {
		return trustedEnvironment;
	}
});
Object.defineProperty(exports, "tryParse", {
	enumerable: true,
	get: function() {
		return tryParse;
	}
});
Object.defineProperty(exports, "unlessAborted", {
	enumerable: true,
	get: function() {
		return unlessAborted;
	}
});
Object.defineProperty(exports, "version", {
	enumerable: true,
	get: function() {
		return version;
	}
});
Object.defineProperty(exports, "withSettings", {
	enumerable: true,
	get: function() {
		return withSettings;
	}
});
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within;
	}
});
Object.defineProperty(exports, "without", {
	enumerable: true,
	get: function() {
		return without;
	}
});
