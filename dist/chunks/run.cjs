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
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_crypto = require("node:crypto");
let node_timers_promises = require("node:timers/promises");
let node_child_process = require("node:child_process");
let node_fs_promises = require("node:fs/promises");
let node_stream = require("node:stream");
let node_stream_consumers = require("node:stream/consumers");
// src/json.ts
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
// src/text.ts
function clip(text, max) {
	return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
function clipStart(text, max) {
	return text.length <= max ? text : `…${text.slice(text.length - max + 1).replace(/^[\udc00-\udfff]/, "")}`;
}
function plain(text) {
	return (0, node_util.stripVTControlCharacters)(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
}
function squeeze(text) {
	return text.replace(/\s+/g, " ").trim();
}
function oneLine(text) {
	return squeeze(plain(text));
}
function quote$1(text) {
	return `\`${oneLine(text).replaceAll("`", "'") || " "}\``;
}
function quoteSome(names, shown = 3) {
	const rest = names.length - shown;
	return names.slice(0, shown).map(quote$1).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
function plural(count, one, many = `${one}s`) {
	return `${count} ${count === 1 ? one : many}`;
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
// src/redact.ts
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
	values;
	#forms;
	#halves;
	#any;
	#shapes = new RegExp(TOKEN_SHAPES.join("|"), "g");
	#longest;
	constructor(secrets) {
		this.values = [...new Set(secrets.flatMap(partsOf))];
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
		this.#any = new RegExp([...new Set(starts.map(escapeRegExp)), ...TOKEN_SHAPES].join("|"));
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
		return this.#forms.filter((form) => content.includes(form));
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
// src/model.ts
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
var Refused = class extends Error {
	faults;
	constructor(...faults) {
		super(faults.join(" "));
		this.faults = faults;
	}
};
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
const rules = (value) => list(argument(value)).flatMap((line) => {
	const found = [""];
	let depth = 0;
	for (const [token] of line.matchAll(/\\.|./gs)) {
		depth += Number(token === "(") - Number(token === ")" && depth > 0);
		if (token === "," && depth === 0) found.push("");
		else found[found.length - 1] += token;
	}
	const all = found.flatMap((rule) => rule.trim() || []);
	const broken = depth > 0 ? line : all.find((rule) => !/^[\w*][\w*.:-]*(\(.*\))?$/s.test(rule));
	if (broken) throw new Error(`${quote$1(broken)} is no rule: write \`Tool\` or \`Tool(pattern)\`, one a line.`);
	return all;
});
function oneOf(...choices) {
	return (value) => {
		const choice = choices.find((each) => each === value.toLowerCase());
		if (choice === void 0) throw new Error(`Use one of ${choices.map(quote$1).join(", ")}.`);
		return choice;
	};
}
const flag = (value) => oneOf("true", "false")(value) === "true";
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
const LIMITS = Object.keys(ENDING_GROUP).filter((ending) => ENDING_GROUP[ending] === "limit");
const limitEndings = (value) => list(value.replaceAll(",", "\n")).map(oneOf(...LIMITS));
const artifactName = (value) => {
	if (!/["<>:|*?\\/\n]/.test(value) && value.length <= 200) return value;
	throw new Error("GitHub takes none of `\" : < > | * ? \\ /` in a name. Keep it to one line of 200 characters.");
};
function optional(parse) {
	return (value) => value === "" ? void 0 : parse(value);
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
		"--include-partial-messages",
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
	const words = splitWords(argument(value).replace(/^\s*#.*$/gm, ""));
	const faults = words.flatMap(flagsIn).flatMap((flag) => {
		const input = INPUT_FOR_FLAG[flag];
		if (input) return `Use the input \`${input}\` instead of \`${flag}\`.`;
		const harm = Object.keys(DEFEATS).find((each) => DEFEATS[each]?.includes(flag));
		return harm ? `Remove \`${flag}\`: it ${harm}.` : [];
	});
	const [first = "-"] = words;
	if (!first.startsWith("-")) faults.push(`${quote$1(first)} is no flag: the task goes in \`prompt\`.`);
	if (faults.length > 0) throw new Error(faults.join(" "));
	return words;
};
function splitWords(value) {
	try {
		return split(value.replaceAll("\\\n", " "));
	} catch {
		throw new Error("Close the quote, or remove the backslash at the end.");
	}
}
function flagsIn(word) {
	if (word.startsWith("--")) return word.split("=", 1);
	return [.../^-(c*[a-z])/.exec(word)?.[1] ?? ""].map((letter) => `-${letter}`);
}
// package.json
var version = "0.1.0";
// src/config/claude-version.ts
const TESTED_VERSION = {
	"@actions/artifact": "^6.3.1",
	"@actions/core": "^3.0.1",
	"@actions/exec": "^3.0.0",
	"@actions/github": "^9.1.1",
	"@anthropic-ai/claude-code": "2.1.358",
	"@biomejs/biome": "^2.6.11",
	"@types/node": "^20.19.43",
	"@types/picomatch": "^4.0.3",
	"diff": "^10.0.1",
	"fast-check": "^4.11.1",
	"fast-xml-parser": "^5.12.1",
	"fflate": "^0.8.4",
	"ignore": "^7.0.18",
	"mdast-util-from-markdown": "^2.1.0",
	"mdast-util-gfm": "^3.1.0",
	"micromark-extension-gfm": "^3.0.0",
	"picomatch": "^4.0.7",
	"rolldown": "^1.6.0",
	"shlex": "^3.0.0",
	"smol-toml": "^1.9.1",
	"tsx": "^4.23.16",
	"typescript": "^7.1.2",
	"vitest": "^4.1.12",
	"yaml": "^2.9.1"
}["@anthropic-ai/claude-code"];
const OLDEST_VERSION = "2.1.240";
function isExact(version) {
	return /^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version);
}
function isTooOld(version) {
	const sortable = (text) => text.replace(/\d+/g, (digits) => digits.padStart(9, "0"));
	return sortable(version) < sortable(OLDEST_VERSION);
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
// src/config/inputs.ts
const input = (parse, about, more = {}) => ({
	parse,
	about,
	...more
});
const globs = (about) => input(patterns, about, { list: true });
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
	Checks: {
		verify: input(argument, "The test command, run by `bash -eo pipefail` before the run and whenever Claude tries to finish."),
		junit: globs("Globs of the JUnit reports that `verify` writes, to compare tests one by one."),
		holdout: input(argument, "A command run once, at the end. Claude is sent neither it nor its output."),
		protect: globs("Globs to seal. The last match wins, and `!` takes a path out of this list."),
		"allow-changes": globs("Globs exempt from every seal and from the replay."),
		"expect-files": globs("Globs that must each match a non-empty file that this run wrote."),
		"expect-changes": input(oneOf("any", "some", "none"), "Whether files must change: `any`, `some` or `none`.", { default: "any" }),
		"verify-timeout-minutes": input(minutes, "The time limit of each run of `verify` or `holdout`.", { default: "15" }),
		"verify-retries": input(whole(0, 100), "How often to run a failed command again. A pass on a retry is reported as flaky.", { default: "0" })
	},
	Limits: {
		"max-turns": input(whole(1), "Replies of the main agent over the whole run.", { default: "30" }),
		"max-budget-usd": input(dollars$1, "Estimated cost of the whole run, subagents included. The CLI may overshoot by one reply.", { default: "2" }),
		"max-iterations": input(whole(1), "Tries to finish, whoever sends Claude back. `1` turns the gate off.", { default: "9" }),
		"max-repeats": input(whole(0), "Repeats of a call, or of a cycle of up to five, with the same results that earn a warning. Three more end the run. `0` is off.", { default: "5" }),
		"max-minutes": input(minutes, "The time limit of Claude's run.", { default: "30" }),
		"max-idle-minutes": input(minutes, "How long Claude may show no sign of life. Time in the action's own checks is not idle.", { default: "10" })
	},
	Policy: {
		"skip-if-green": input(flag, "If `verify` passes at the start, neither install nor start Claude.", { default: "false" }),
		"accept-endings": input(limitEndings, "Limit endings, such as `max-turns`, that may still be `verified`.", { list: true }),
		"on-denial": input(oneOf("auto", "fail", "warn"), "When denied calls make the run `blocked`: `auto` when nothing shows work, `fail` always, `warn` never.", { default: "auto" }),
		"allow-unverified": input(flag, "Run although no input could give evidence of work.", { default: "false" })
	},
	"Claude Code": {
		"anthropic-api-key": input(text$1, "An API key. The CLI's own credential and cloud-provider variables in `env` work too.", { credential: true }),
		"claude-code-oauth-token": input(text$1, "A token from `claude setup-token`, instead of a key.", { credential: true }),
		model: input(word, "The model. The default is the CLI's."),
		"allowed-tools": input(rules, "Permission rules, one a line or split by commas. They replace the default.", {
			default: "Bash, Read, Edit, Write, Glob, Grep",
			list: true
		}),
		"disallowed-tools": input(rules, "Permission rules to deny.", { list: true }),
		settings: input(text$1, "Claude Code settings, as JSON or a path, merged under the action's own."),
		"project-config": input(oneOf("auto", "load", "ignore"), "`load` or `ignore` the repository's `.claude/`, `.mcp.json` and `CLAUDE.md`. `auto` ignores them when the pull request changes them or its base cannot be read.", { default: "auto" }),
		"claude-args": input(claudeArgs, "More flags, split as a shell would. A flag that would defeat a guard, or that has an input, is refused.", { list: true }),
		"claude-version": input(claudeVersion, "The version of Claude Code to install from npm.", { default: TESTED_VERSION }),
		"claude-path": input(text$1, "An executable to use instead of installing one.")
	},
	Reporting: {
		"upload-artifact": input(flag, "Upload the report, the logs and the patch.", {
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
		"github-token": input(text$1, "For the comment and for fetching the base. Never given to Claude: for `gh`, pass `GH_TOKEN` in `env`.", {
			expression: "${{ github.token }}",
			credential: true
		}),
		redact: input(list, "More values to treat as secrets, one a line.", { list: true })
	}
};
const INPUTS = Object.assign({}, ...Object.values(INPUT_GROUPS));
const INPUT_NAMES = Object.keys(INPUTS);
// src/config/credentials.ts
const CREDENTIAL_VARIABLES = [
	"ANTHROPIC_API_KEY",
	"ANTHROPIC_AUTH_TOKEN",
	"CLAUDE_CODE_OAUTH_TOKEN",
	"AWS_BEARER_TOKEN_BEDROCK",
	"ANTHROPIC_FOUNDRY_API_KEY",
	"ANTHROPIC_AWS_API_KEY"
];
const PROVIDERS = [
	"BEDROCK",
	"VERTEX",
	"FOUNDRY",
	"MANTLE",
	"ANTHROPIC_AWS",
	"ANTHROPIC_GOOGLE_CLOUD"
];
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
const NOT_SECRET_NAME = /_(FILE|PATH|DIR|SOCK|NAME|ARN|ENDPOINT)$|PUBLIC_KEY|CACHE_KEY|^GIT_CONFIG_KEY_|^npm_package_/i;
const MIN_GUESSED = 16;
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
function hasOwnCredentials(env, settings) {
	const all = withSettings(env, settings);
	return CREDENTIAL_VARIABLES.some((name) => all[name]?.trim()) || PROVIDERS.some((provider) => isOn(all[`CLAUDE_CODE_USE_${provider}`])) || Boolean(settings.apiKeyHelper);
}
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
// src/config/documents.ts
const MAX_FILE_BYTES$1 = 5e6;
const MAX_DEPTH = 100;
function tidy(text) {
	return text.replace(/\r\n?/g, "\n").trim();
}
function readText(path, cwd) {
	const file = (0, node_path.resolve)(cwd, path);
	const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!stats?.isFile()) throw new Error(`There is no file at ${quote$1(file)}. Paths start at \`working-directory\`.`);
	if (stats.size > MAX_FILE_BYTES$1) throw new Error(`Keep the file under ${MAX_FILE_BYTES$1} bytes.`);
	const content = (0, node_fs.readFileSync)(file);
	try {
		return tidy(new TextDecoder("utf-8", { fatal: true }).decode(content));
	} catch {
		throw new Error("Save the file as UTF-8.");
	}
}
function readObject(value, cwd) {
	const parsed = tryParse(/^[{["]/.test(value) ? value : readText(value, cwd));
	if (!isObject(parsed)) throw new Error("Give one JSON object, with double quotes and no comments or trailing commas.");
	if (isTooDeep(parsed, 1)) throw new Error(`Nest it at most ${MAX_DEPTH} deep.`);
	return parsed;
}
function isTooDeep(value, depth) {
	if (typeof value !== "object" || value === null) return false;
	return depth > MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}
// src/config/rules.ts
const MAX_GOAL = 8e3;
const TASK_INPUTS = [
	"prompt",
	"prompt-file",
	"goal",
	"completion-promise",
	"json-schema"
];
const broken = (rules) => rules.flatMap(([isBroken, message]) => isBroken ? message : []);
function conflictsIn(config, given, env, surroundings) {
	const checking = given("check-against");
	const hasTask = given("prompt") || given("prompt-file") || given("goal");
	const beside = TASK_INPUTS.filter(given).map((name) => `\`${name}\``);
	const canShowWork = [
		"verify",
		"holdout",
		"expect-files",
		"json-schema"
	].some(given) || config["expect-changes"] === "some";
	const hasCredentials = given("anthropic-api-key") || given("claude-code-oauth-token") || hasOwnCredentials(env, config.settings);
	return broken([
		[surroundings.platform === "win32", "Windows is not supported. Use a Linux runner."],
		[!hasTask && !checking, "There is no task. Set `prompt`, `prompt-file`, `goal` or `check-against`."],
		[given("prompt") && given("prompt-file"), "Both `prompt` and `prompt-file` are set. Keep one."],
		[checking && beside.length > 0, `\`check-against\` runs no Claude, so it cannot stand beside ${beside.join(" and ")}. Use two steps.`],
		[config.goal.length > MAX_GOAL, `\`goal\` is over ${MAX_GOAL} characters. Move the detail into \`prompt\`.`],
		[!canShowWork && !config["allow-unverified"], "Nothing could show that work was done. Set `verify`, `holdout`, `expect-files`, `json-schema` or `expect-changes: some`; or set `allow-unverified: true`."],
		[!checking && !hasCredentials, `There are no credentials. ${surroundings.credentialAdvice}`],
		[given("junit") && !given("verify"), "`junit` reads the reports of `verify`. Set `verify`, or remove `junit`."],
		[config["skip-if-green"] && !given("verify"), "`skip-if-green` needs `verify` to tell what is green. Set `verify`."],
		[/<\/?promise>/.test(config["completion-promise"]), "`completion-promise` holds `<promise>` tags. Give only the text between them."]
	]);
}
function oversightsIn(config) {
	const { "max-turns": turns, "max-iterations": iterations } = config;
	const chosen = iterations !== Number(INPUTS["max-iterations"].default) || config["completion-promise"] !== "";
	return broken([
		[chosen && iterations > turns, `\`max-turns\` (${turns}) will end the run before \`max-iterations\` (${iterations}): each try takes a reply.`],
		[config["skip-if-green"] && config["check-against"], "`skip-if-green` has no effect beside `check-against`."],
		[config.redact.some((value) => value.length < 4), `A line of \`redact\` is under 4 characters, and is not treated as a secret.`]
	]);
}
// src/config/config.ts
function configure(raw, env, surroundings) {
	const wrong = new Map();
	const given = (name) => tidy(raw[name] ?? "");
	const attempt = (name, read) => {
		try {
			return given(name) === "" ? void 0 : read(given(name));
		} catch (error) {
			wrong.set(name, messageOf(error));
			return;
		}
	};
	const inputs = Object.fromEntries(INPUT_NAMES.map((name) => {
		const { parse, default: standard = "" } = INPUTS[name];
		return [name, attempt(name, parse) ?? parse(standard)];
	}));
	const { workspace } = surroundings;
	const cwd = attempt("working-directory", (path) => folderAt((0, node_path.resolve)(workspace, path))) ?? (0, node_fs.realpathSync)(workspace);
	const config = {
		...inputs,
		...taskOf(attempt("prompt-file", (path) => readPrompt(path, cwd)) ?? inputs.prompt, inputs.goal),
		cwd,
		"json-schema": attempt("json-schema", (value) => readSchema(value, cwd)),
		settings: attempt("settings", (value) => readObject(value, cwd)) ?? {}
	};
	const redactor = new Redactor(secretsOf(raw, env, config.settings));
	const faults = [...wrong].map(([name, fix]) => {
		return `\`${name}\` is ${name === "redact" || name === "settings" && given(name).includes("{") ? "not usable" : quote$1(clip(redactor.text(given(name)), 80))}. ${fix}`;
	});
	return {
		config,
		faults: [
			...misspellingsIn(raw),
			...faults,
			...conflictsIn(config, given, env, surroundings)
		],
		warnings: oversightsIn(config),
		redactor
	};
}
function folderAt(path) {
	if ((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) return (0, node_fs.realpathSync)(path);
	throw new Error(`There is no folder at ${quote$1(path)}. Check the path, and that the repository is checked out.`);
}
function readPrompt(path, cwd) {
	const prompt = readText(path, cwd);
	if (prompt === "") throw new Error("The file is empty: write the task into it.");
	return prompt;
}
function readSchema(value, cwd) {
	const schema = readObject(value, cwd);
	argument(JSON.stringify(schema));
	return schema;
}
function taskOf(prompt, goal) {
	const command = /^\/goal\s+/;
	if (goal === "" && command.test(prompt)) return {
		prompt: "",
		goal: prompt.replace(command, "")
	};
	return {
		prompt,
		goal: goal.replace(command, "")
	};
}
function misspellingsIn(raw) {
	return Object.keys(raw).flatMap((name) => {
		const meant = name.replaceAll("_", "-");
		return meant !== name && Object.hasOwn(INPUTS, meant) ? `\`${name}\` is no input. Write \`${meant}\`.` : [];
	});
}
// src/host.ts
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
		failed: totals.failed + totals.broken,
		passed: totals.passed,
		skipped: totals.skipped
	};
	const counted = Object.entries(counts ?? {}).flatMap(([what, count]) => count > 0 ? `${count} ${what}` : []);
	const failure = exitCode === void 0 ? "killed" : `exit code ${exitCode}`;
	return `${timedOut ? "timed out" : counted.join(", ") || (passed ? "passed" : failure)}${!passed && !timedOut && counted.length > 0 && !counts?.failed ? `, ${failure}` : ""}${passed && attempts > 1 ? " (flaky)" : ""}`;
}
function usageOf({ claude, limits }) {
	if (!claude) return [];
	const of = (used, limit) => limit ? `${used} of ${limit}` : `${used}`;
	const { turns, tries, costUsd, seconds } = claude;
	return [
		["Replies", of(turns, limits?.turns)],
		["Tries", limits !== void 0 && of(tries.length, limits.iterations)],
		["Cost", costUsd === void 0 ? "not known" : of(dollars(costUsd), limits && dollars(limits.budgetUsd))],
		["Time", seconds !== void 0 && of(duration(seconds), limits && `${limits.minutes} min`)]
	].filter((row) => row[1] !== false);
}
// src/report/markdown.ts
function sentence(text) {
	return oneLine(text).split("`").map((part, at) => at % 2 ? quote$1(part) : part.replace(/[\\*_[\]<>&|~#!$]/g, "\\$&")).join("");
}
function fence(text, language = "text") {
	const content = plain(text);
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
const CHECKS = {
	verify: {
		label: "`verify`",
		good: "passed"
	},
	junit: {
		label: "JUnit report",
		good: "read"
	},
	replay: {
		label: "Original tests on the new code",
		good: "passed"
	},
	census: {
		label: "Every test still runs",
		good: "yes"
	},
	seal: {
		label: "Sealed files",
		good: "unchanged"
	},
	holdout: {
		label: "`holdout`",
		good: "passed"
	},
	"expect-files": {
		label: "`expect-files`",
		good: "written"
	},
	"expect-changes": {
		label: "`expect-changes`",
		good: "met"
	},
	"json-schema": {
		label: "`json-schema`",
		good: "answered"
	},
	secrets: {
		label: "Secrets in the workspace",
		good: "none"
	}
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
		markdown = `${blocks$1(...sectionsOf(report, detail), note)}\n`;
		if (Buffer.byteLength(markdown) <= maxBytes) break;
	}
	return markdown;
}
function sectionsOf(report, detail) {
	const { verdict, reason, next, faults, findings, claude, changes = [], strays, warnings, notChecked } = report;
	const line = (text) => sentence(clip(text, detail.line));
	const list = (items, each) => {
		const rest = items.length > detail.items ? [`and ${items.length - detail.items} more`] : [];
		return [...items.slice(0, detail.items).map(each), ...rest].map((item) => `- ${item}`).join("\n");
	};
	const name = (text) => quote$1(clip(text, detail.line));
	const titled = (title, body) => body && `**${title}**\n\n${body}`;
	const foldedList = (title, items, each) => items.length > 0 && folded(title, list(items, each));
	const serious = bySeverity(findings).filter(({ level }) => level !== "warning");
	const { denials = [], refusals = [], tries = [], result, structuredOutput } = claude ?? {};
	const answer = structuredOutput === void 0 ? result : JSON.stringify(structuredOutput, void 0, 2);
	const usage = usageOf(report);
	return [
		`### ${ICON[verdict]} ${verdict}: ${faults.length > 1 ? `${faults.length} things keep the run from starting.` : line(reason)}`,
		`**Next:** ${line(next)}`,
		faults.length > 1 && list(faults, line),
		checksOf(report),
		...serious.slice(0, detail.items).map((finding) => {
			const { level, title, advice, tests = [], diff, output } = finding;
			const tail = output && fence(clipStart(endOf(output), detail.text));
			return blocks$1(title !== reason && `${LEVELS[level].icon} ${line(title)}${advice === next ? "" : ` ${line(advice)}`}`, tests.length > 2 && list(tests, name), diff && fence(clip(diff, detail.text), "diff"), tail && diff ? folded("The end of the tests' output", tail) : tail);
		}),
		serious.length > detail.items && `There are ${serious.length - detail.items} more findings.`,
		claude && table(["Ending", ...usage.map(([label]) => label)], [[`\`${report.ending}\``, ...usage.map(([, value]) => value.replaceAll("$", "\\$"))]]),
		claude && report.ending !== "completed" && !reason.includes(report.endingDetail) && line(report.endingDetail),
		titled("Denied calls", list(denials, ({ tool, input, rule }) => `${name(`${tool}: ${input}`)} needs the rule ${name(rule)}`)),
		titled("Warnings", list([...findings.filter(({ level }) => level === "warning").map(({ title }) => title), ...warnings], line)),
		foldedList(`${plural(changes.length, "file")} changed`, changes, ({ path, status }) => `${name(path)} ${status}`),
		tries.some(({ sentBackBy }) => sentBackBy) && foldedList(`${plural(tries.length, "try", "tries")} to finish`, tries, ({ sentBackBy, why = "" }, at) => sentBackBy ? `Try ${at + 1}, turned down by ${SENDER[sentBackBy]}: ${line(why)}` : `Try ${at + 1} was not sent back.`),
		foldedList(`${plural(refusals.length, "write")} to a sealed file refused`, refusals, ({ tool, path }) => name(`${tool}: ${path}`)),
		foldedList(`${plural(strays.length, "process", "processes")} left running, and ended`, strays, ({ command }) => name(command)),
		answer && folded("Claude's answer: its own claim, not a finding", fence(clip(answer, detail.text))),
		titled("Not checked", list(notChecked, line))
	];
}
function checksOf({ checked, findings, commands }) {
	const ran = (run) => `${run.passed ? "✅" : "❌"} ${outcomeOf(run)}`;
	const runs = {
		verify: commands.after,
		replay: commands.replay,
		holdout: commands.holdout
	};
	const rows = Object.keys(CHECKS).flatMap((check) => {
		const [worst] = bySeverity(findings).filter((finding) => finding.check === check);
		const before = check === "verify" ? commands.before : void 0;
		if (!worst && !before && (check === "secrets" || !checked.includes(check))) return [];
		const { icon = "✅", word = CHECKS[check].good } = worst ? LEVELS[worst.level] : {};
		const run = runs[check];
		const after = run ? `${icon} ${outcomeOf(run)}` : before ? "not run" : `${icon} ${word}`;
		return [[
			CHECKS[check].label,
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
function blocks$1(...parts) {
	return parts.filter((part) => typeof part === "string" && part !== "").join("\n\n");
}
// src/report/store.ts
function store(report, folder) {
	const save = (name, content, flag = "w") => {
		try {
			(0, node_fs.mkdirSync)(folder, { recursive: true });
			(0, node_fs.writeFileSync)((0, node_path.join)(folder, name), content, { flag });
		} catch (error) {
			report.warnings.push(`${quote$1(name)} could not be saved: ${quote$1(messageOf(error))}.`);
			if ((0, node_fs.existsSync)((0, node_path.join)(folder, name))) (0, node_fs.rmSync)((0, node_path.join)(folder, name), { recursive: true });
		}
	};
	save(FILES.log, "", "a");
	save(FILES.summary, summaryOf(report));
	save(FILES.report, `${JSON.stringify(report, void 0, 2)}\n`);
	const found = (name) => (0, node_fs.existsSync)((0, node_path.join)(folder, name)) ? (0, node_path.join)(folder, name) : void 0;
	return {
		report: found(FILES.report),
		summary: found(FILES.summary),
		log: found(FILES.log),
		patch: found(FILES.patch)
	};
}
// src/report/terminal.ts
const MAX_LISTED = 20;
function linesOf(account) {
	const { verdict, reason, next, ending, endingDetail, claude, commands = {}, findings = [], changes = [] } = account;
	const row = (label, value = "") => `${`${label}:`.padEnd(10)}${oneLine(value)}`;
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
		...serious.flatMap(({ title, diff }) => [row("Finding", title), ...diff ? plain(diff).split("\n").map((line) => `        | ${line}`) : []]),
		...rows("Changed", changes.map(({ path, status }) => `${path} (${status})`)),
		...rows("Ended", account.strays?.map(({ command }) => command)),
		...rows("Warning", [...warned.map(({ title }) => title), ...account.warnings ?? []])
	];
}
function inert(line) {
	return line.replaceAll("##[", "## [").replace(/^(\s*):(?=:)/, "$1: ");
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
			return {
				pid: Number(pid),
				parent,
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
	constructor(marker, { isOwn = true } = {}) {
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
				return;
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
	}
	#find() {
		const all = markedProcesses(this.#marker, this.#isOwn);
		const family = new Set(this.spared === void 0 ? [] : [this.spared]);
		for (const member of family) for (const { pid, parent } of all) if (parent === member) family.add(pid);
		const given = new Set(this.survivors.map(({ pid }) => pid));
		return all.filter(({ pid }) => !family.has(pid) && !given.has(pid));
	}
};
function signal(pid, name) {
	try {
		process.kill(pid, name);
	} catch {}
}
// src/workspace/files.ts
const MAX_FILE_BYTES = 100 * 2 ** 20;
const MAX_SMALL_BYTES = 10 * 2 ** 20;
function look(path) {
	try {
		return (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	} catch {
		return;
	}
}
function readPlain(path, most = MAX_FILE_BYTES) {
	try {
		const stats = (0, node_fs.statSync)(path);
		return stats.isFile() && stats.size <= most ? (0, node_fs.readFileSync)(path) : void 0;
	} catch {
		return;
	}
}
function decode(content) {
	return new TextDecoder().decode(content);
}
function readSmall(path) {
	return decode(readPlain(path, MAX_SMALL_BYTES));
}
function foldersOf(path) {
	const folders = [];
	for (let at = path.indexOf("/"); at !== -1; at = path.indexOf("/", at + 1)) folders.push(path.slice(0, at + 1));
	return folders;
}
// src/workspace/swap.ts
const holdingOf = (scratch) => (0, node_path.join)(scratch, "swap");
const journalOf = (scratch) => (0, node_path.join)(holdingOf(scratch), "journal.json");
async function withStandIns(workspace, scratch, standIns, action) {
	const { root } = workspace.repository;
	const paths = standIns.map(({ path }) => path);
	const slots = slotsFor(root, paths).map((path) => ({
		path,
		occupied: Boolean(look((0, node_path.join)(root, path)))
	}));
	restore(scratch);
	(0, node_fs.mkdirSync)(holdingOf(scratch), { recursive: true });
	(0, node_fs.writeFileSync)(`${journalOf(scratch)}.part`, JSON.stringify({
		root,
		slots
	}));
	(0, node_fs.renameSync)(`${journalOf(scratch)}.part`, journalOf(scratch));
	try {
		for (const [index, { path, occupied }] of slots.entries()) if (occupied) move((0, node_path.join)(root, path), (0, node_path.join)(holdingOf(scratch), String(index)));
		for (const { path, entry } of standIns) if (entry) place(workspace, path, entry);
		workspace.renew(paths);
		return await action();
	} finally {
		restore(scratch);
		workspace.renew(paths);
	}
}
function isSwapped(scratch) {
	return (0, node_fs.existsSync)(journalOf(scratch));
}
function restore(scratch) {
	if (!isSwapped(scratch)) return;
	const { root, slots } = JSON.parse((0, node_fs.readFileSync)(journalOf(scratch), "utf8"));
	const failures = slots.flatMap(({ path, occupied }, index) => {
		const held = (0, node_path.join)(holdingOf(scratch), String(index));
		if (occupied && !look(held)) return [];
		try {
			remove((0, node_path.join)(root, path));
			if (occupied) move(held, (0, node_path.join)(root, path));
			return [];
		} catch (error) {
			return `${quote$1(path)} could not be put back from ${quote$1(held)}: ${quote$1(messageOf(error))}.`;
		}
	});
	if (failures.length > 0) throw new Error(failures[0]);
	remove(holdingOf(scratch));
}
function slotsFor(root, paths) {
	const inTheWay = (path) => foldersOf(path).map((folder) => folder.slice(0, -1)).find((folder) => !look((0, node_path.join)(root, folder))?.isDirectory()) ?? path;
	const slots = new Set(paths.map(inTheWay));
	return [...slots].filter((slot) => !foldersOf(slot).some((folder) => slots.has(folder.slice(0, -1))));
}
function place(workspace, path, entry) {
	const content = workspace.store.read(entry.hash, entry.size);
	const file = workspace.locate(path);
	(0, node_fs.mkdirSync)((0, node_path.dirname)(file), { recursive: true });
	if (entry.target !== void 0) (0, node_fs.symlinkSync)(entry.target, file);
	else if (content) (0, node_fs.writeFileSync)(file, content, { mode: entry.mode === "100755" ? 511 : 438 });
	else throw new Error(`the first content of ${path} was not kept`);
}
function move(from, to) {
	(0, node_fs.mkdirSync)((0, node_path.dirname)(to), { recursive: true });
	try {
		(0, node_fs.renameSync)(from, to);
	} catch (error) {
		if (error.code !== "EXDEV") throw error;
		const [part, spent] = [`${to}.claude-guard-part`, `${from}.claude-guard-part`];
		remove(part);
		(0, node_fs.cpSync)(from, part, {
			recursive: true,
			verbatimSymlinks: true
		});
		(0, node_fs.renameSync)(part, to);
		(0, node_fs.renameSync)(from, spent);
		remove(spent);
	}
}
function remove(path) {
	if (look(path)) (0, node_fs.rmSync)(path, {
		recursive: true,
		force: true
	});
}
// src/run/recover.ts
async function recover(folder, marker) {
	const scratch = (0, node_path.join)(folder, FILES.scratch);
	if (marker !== void 0) await new Strays(marker, { isOwn: false }).end();
	const swapped = isSwapped(scratch);
	restore(scratch);
	if (swapped || marker !== void 0) (0, node_fs.rmSync)(scratch, {
		recursive: true,
		force: true
	});
	return swapped;
}
// src/workspace/store.ts
const BUFFER_BYTES = 2 ** 22;
const LEAST_ROOM = 2 ** 16;
const NO_WAITING = node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK | node_fs.constants.O_NOFOLLOW;
function hashOf(content) {
	return (0, node_crypto.createHash)("sha1").update(`blob ${content.length}\0`).update(content).digest("hex");
}
var Store = class {
	failure;
	#descriptor;
	#offsets = new Map();
	#buffer = Buffer.allocUnsafe(BUFFER_BYTES);
	#buffered = 0;
	#flushed = 0;
	constructor(path) {
		this.#descriptor = (0, node_fs.openSync)(path, "w+", 384);
	}
	ingest(file, size, wanted) {
		const keep = wanted && size <= MAX_FILE_BYTES;
		const hash = (0, node_crypto.createHash)("sha1").update(`blob ${size}\0`);
		const offset = this.#flushed + this.#buffered;
		const source = (0, node_fs.openSync)(file, NO_WAITING);
		try {
			for (let left = size, got = 1; left > 0 && got > 0; left -= got) {
				if (BUFFER_BYTES - this.#buffered < LEAST_ROOM) this.flush();
				const at = this.#buffered;
				got = (0, node_fs.readSync)(source, this.#buffer, at, Math.min(left, BUFFER_BYTES - at), null);
				hash.update(this.#buffer.subarray(at, at + got));
				if (keep) this.#buffered += got;
			}
		} finally {
			(0, node_fs.closeSync)(source);
		}
		const digest = hash.digest("hex");
		if (keep && !this.#offsets.has(digest)) this.#offsets.set(digest, offset);
		else if (keep) this.#rewind(offset);
		return digest;
	}
	add(hash, content) {
		if (this.#offsets.has(hash)) return;
		if (BUFFER_BYTES - this.#buffered < content.length) this.flush();
		this.#offsets.set(hash, this.#flushed + this.#buffered);
		this.#buffer.set(content, this.#buffered);
		this.#buffered += content.length;
	}
	read(hash, size) {
		const offset = this.#offsets.get(hash);
		if (offset === void 0) return void 0;
		this.flush();
		const content = Buffer.alloc(size);
		(0, node_fs.readSync)(this.#descriptor, content, 0, size, offset);
		return hashOf(content) === hash ? content : void 0;
	}
	flush() {
		try {
			for (let done = 0; done < this.#buffered;) done += (0, node_fs.writeSync)(this.#descriptor, this.#buffer, done, this.#buffered - done, this.#flushed + done);
		} catch (error) {
			this.failure = messageOf(error);
		}
		this.#flushed += this.#buffered;
		this.#buffered = 0;
	}
	#rewind(offset) {
		this.#flushed = Math.min(this.#flushed, offset);
		this.#buffered = offset - this.#flushed;
	}
};
// src/workspace/entry.ts
const MAX_HASHED_BYTES = 2 ** 30;
function same(one, other) {
	return one?.hash === other?.hash && one?.mode === other?.mode;
}
function readEntry(file, stats, visibility, ingest) {
	const { size, mtimeMs, ctimeMs, ino } = stats;
	const entry = {
		mode: "other",
		hash: "",
		size,
		mtimeMs,
		ctimeMs,
		ino,
		target: void 0,
		visibility
	};
	try {
		if (stats.isSymbolicLink()) {
			entry.target = (0, node_fs.readlinkSync)(file);
			entry.hash = hashOf(Buffer.from(entry.target));
			entry.mode = "120000";
		} else if (stats.isFile() && visibility !== "incidental" && size <= MAX_HASHED_BYTES) {
			entry.hash = ingest();
			entry.mode = stats.mode & 64 ? "100755" : "100644";
		}
	} catch {}
	entry.hash ||= stats.isFile() || stats.isDirectory() ? `${ino}:${ctimeMs}` : "special";
	return entry;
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
// src/workspace/git.ts
const MAX_MINUTES = 10;
const OPTIONS = [
	"-c",
	"safe.directory=*",
	"-c",
	"core.fsmonitor=false",
	"-c",
	"gc.auto=0"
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
		this.#cancel.throwIfAborted();
		const env = {
			...this.#env,
			GIT_TERMINAL_PROMPT: "0",
			LC_ALL: "C"
		};
		const child = (0, node_child_process.spawn)("git", [...OPTIONS, ...args], {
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
		if (code !== 0) throw error ?? new Error(clipStart(oneLine(complaint), 300) || `git ${args[0]} failed`);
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
// src/workspace/patch.ts
var Patch = class {
	#workspace;
	#context;
	#saved = "[]";
	constructor(workspace, context) {
		this.#workspace = workspace;
		this.#context = context;
	}
	async save() {
		const changes = this.#workspace.changes().filter(({ hidden, original, after }) => !hidden && !same(original, after));
		const state = JSON.stringify(changes.map(({ path, after }) => [
			path,
			after?.hash,
			after?.mode,
			after?.mtimeMs
		]));
		if (state === this.#saved) return;
		const file = (0, node_path.join)(this.#context.folder, FILES.patch);
		try {
			if (changes.length > 0) await this.#write(changes, file);
			else (0, node_fs.rmSync)(file, { force: true });
			this.#saved = state;
		} catch (error) {
			(0, node_fs.rmSync)(file, { force: true });
			this.#context.warn(`The patch could not be saved: ${quote$1(messageOf(error))}. The work is in the workspace.`);
		}
	}
	async #write(changes, file) {
		const folder = (0, node_path.join)(this.#context.scratch, "patch.git");
		(0, node_fs.rmSync)(folder, {
			recursive: true,
			force: true
		});
		for (const part of ["objects", "refs"]) (0, node_fs.mkdirSync)((0, node_path.join)(folder, part), { recursive: true });
		(0, node_fs.writeFileSync)((0, node_path.join)(folder, "HEAD"), "ref: refs/heads/after\n");
		const git = new Git(folder, {
			PATH: this.#context.env.PATH,
			GIT_DIR: ".",
			GIT_CONFIG_NOSYSTEM: "1"
		});
		await git.run([
			"-c",
			"core.compression=1",
			"fast-import",
			"--quiet",
			"--done"
		], this.#commits(changes));
		await git.run([
			"diff-tree",
			"-r",
			"-p",
			"--binary",
			"--full-index",
			"--output=patch",
			"before",
			"after"
		]);
		(0, node_fs.renameSync)((0, node_path.join)(folder, "patch"), file);
	}
	*#commits(changes) {
		const { redactor, warn } = this.#context;
		const trees = {
			before: "",
			after: ""
		};
		const leftOut = [];
		const masked = new Set();
		let mark = 0;
		for (const { path, original, after } of changes) {
			const side = (tree, entry) => entry ? [{
				tree,
				mode: entry.mode,
				content: this.#workspace.read(path, entry)
			}] : [];
			const sides = [...side("before", original), ...side("after", after)];
			if (sides.some(({ content }) => !content)) {
				leftOut.push(path);
				continue;
			}
			const name = redactor.file(Buffer.from(path)).toString();
			for (const { tree, mode, content = Buffer.alloc(0) } of sides) {
				const safe = redactor.file(content);
				if (safe !== content) masked.add(path);
				yield* [
					`blob\nmark :${++mark}\ndata ${safe.length}\n`,
					safe,
					"\n"
				];
				trees[tree] += `M ${mode} :${mark} "${name.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`;
			}
		}
		for (const [name, tree] of Object.entries(trees)) yield `commit refs/heads/${name}\ncommitter claude-guard <> 0 +0000\ndata 0\n${tree}\n`;
		yield "done\n";
		if (leftOut.length > 0) warn(`The patch lacks ${quoteSome(leftOut)}: it holds no file that is over 100 MiB, unreadable or special.`);
		if (masked.size > 0) warn(`A secret in ${quoteSome([...masked])} is masked in the patch, which may not apply.`);
	}
};
// src/process/command.ts
async function runCommand(command, output) {
	const { script, cwd, env, minutes, marker, strays, cancel } = command;
	cancel.throwIfAborted();
	const wrapper = `exec > >(cat <&0 &) 2>&1; ${markScript(marker)}; exec bash --noprofile --norc -eo pipefail -c "$1"`;
	const child = (0, node_child_process.spawn)("bash", [
		"--norc",
		"-c",
		wrapper,
		"bash",
		script
	], {
		cwd,
		env,
		detached: true,
		stdio: [
			"ignore",
			"pipe",
			"ignore"
		]
	});
	child.stdout.setEncoding("utf8").on("data", (chunk) => output.push(chunk));
	const exit = exitOf(child);
	const timedOut = !await within(minutes * 6e4, unlessAborted(cancel, exit));
	await strays.end({ record: !timedOut && !cancel.aborted });
	child.kill("SIGKILL");
	const { code, error } = await exit;
	await drain(child.stdout);
	if (child.pid !== void 0) signal(-child.pid, "SIGKILL");
	cancel.throwIfAborted();
	if (error) output.push(`The command could not be started in ${cwd}: ${error.message}\n`);
	return {
		exitCode: timedOut ? void 0 : code,
		timedOut
	};
}
// src/process/environment.ts
const RUNNER_ONLY = /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_|ID_TOKEN_)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GITHUB_ARTIFACTS)/;
function childEnvironment(env, withheld = []) {
	const kept = Object.entries(env).filter((entry) => entry[1] !== void 0 && !RUNNER_ONLY.test(entry[0]) && !withheld.includes(entry[0]));
	return Object.fromEntries(kept);
}
// src/process/log-file.ts
var LogFile = class {
	bytes = 0;
	#path;
	#warn;
	#descriptor;
	constructor(path, warn) {
		this.#path = path;
		this.#warn = warn;
		this.#attempt(() => {
			this.#descriptor = (0, node_fs.openSync)(path, "w");
		});
	}
	write(text) {
		const descriptor = this.#descriptor;
		if (descriptor === void 0) return;
		this.#attempt(() => {
			(0, node_fs.writeFileSync)(descriptor, text);
			this.bytes += Buffer.byteLength(text);
		});
	}
	close() {
		if (this.#descriptor !== void 0) (0, node_fs.closeSync)(this.#descriptor);
		this.#descriptor = void 0;
	}
	#attempt(action) {
		try {
			action();
		} catch (error) {
			this.#warn(`${quote$1((0, node_path.basename)(this.#path))} is incomplete: ${quote$1(messageOf(error))}.`);
			if (this.#descriptor !== void 0) (0, node_fs.ftruncateSync)(this.#descriptor, this.bytes);
			this.close();
		}
	}
};
// src/results/runner.ts
function count(list, ...labels) {
	let sum = 0;
	for (const [, number, label = ""] of list.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/g)) if (labels.includes(label)) sum += Number(number);
	return sum;
}
// src/results/runners/go.ts
const goTest = {
	name: "go test",
	hint: /=== RUN|PASS|FAIL|SKIP|ok {2}|no test files/,
	rules: [
		[/^=== RUN {3}/, (tally) => tally.note("verbose")],
		[/^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/, (tally, indent, outcome, test) => {
			if (indent !== "" && !test.includes("/")) return;
			tally.note(outcome);
			if (outcome === "FAIL") tally.name(test);
		}],
		[/^FAIL\t(\S+) \[(?:build|setup) failed\]$/, (tally, name) => {
			tally.close({ broken: 1 });
			tally.name(name);
		}],
		[/^(?:\? {3}|ok {2})\t\S+\t.*\[no (?:test files|tests to run)\]$/, (tally) => tally.close({})],
		[/^(ok {2}|FAIL)\t\S+\t(?:[\d.]+s|\(cached\))/, (tally, outcome) => {
			const { verbose, PASS: passed = 0, FAIL: failed = 0, SKIP: skipped = 0 } = tally.notes;
			const ok = outcome !== "FAIL";
			if (!verbose) tally.close(ok ? { passed: 1 } : { failed: 1 });
			else if (ok || failed > 0) tally.close({
				passed,
				failed,
				skipped
			});
			else tally.close({
				passed,
				skipped,
				...verbose > passed + skipped ? { failed: 1 } : { broken: 1 }
			});
		}]
	]
};
const gotestsum = {
	name: "gotestsum",
	hint: /DONE |FAIL/,
	wraps: goTest,
	rules: [
		[/^FAIL\t\S+ \[(?:build|setup) failed\]$/, (tally) => tally.note("unbuilt")],
		[/^=== .*FAIL: (\S+) (\S*) \(/, (tally, name, test) => {
			if (test === "") tally.note("packages");
			tally.name(`${name} ${test}`.trim());
		}],
		[/^DONE (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/, (tally, list) => {
			const { packages = 0, unbuilt = 0 } = tally.notes;
			const skipped = count(list, "skipped");
			const failed = Math.max(0, count(list, "failure", "failures") - packages);
			const passed = Math.max(0, count(list, "test", "tests") - skipped - failed);
			tally.close({
				passed,
				failed,
				skipped,
				broken: packages || unbuilt
			});
		}]
	]
};
// src/results/runners/java.ts
const surefire = {
	name: "surefire",
	hint: /Tests|FAIL|ERROR/,
	rules: [
		[/^(?:\[ERROR\] )?Tests run: .* --? in (\S+)$/, (tally, testClass) => {
			tally.last = testClass;
		}],
		[/^(?:\[ERROR\] )?(\S.*?)(?: | --) Time elapsed: [\d.,]+ \w+ +<<< (?:FAILURE|ERROR)!$/, (tally, test) => {
			if (test === tally.last) tally.note("classes");
			tally.name(test);
		}],
		[/^(?:\[[A-Z]+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/, (tally, total, failures, errors, skips) => {
			const problems = Number(failures) + Number(errors);
			const skipped = Number(skips);
			const broken = Math.min(problems, tally.notes.classes ?? 0);
			const passed = Math.max(0, Number(total) - problems - skipped);
			tally.close({
				passed,
				failed: problems - broken,
				skipped,
				broken
			});
		}]
	]
};
// src/results/test-path.ts
function isTestPath(name) {
	return /\.[cm]?[jt]sx?$/.test(name) && /^\/\S*$|^\/.*[/._-]test[/.]|^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/.test(name.slice(0, 500));
}
// src/results/runners/javascript.ts
const node = {
	name: "node --test",
	hint: /ok \d|[✔✖ℹ]|# [pfcstd]|test at /,
	rules: [
		[/^(?:ok \d+ -|✔) (.+?)(?: \([\d.]+ms\))?$/, (tally, name) => noteFile(tally, "passedFiles", name)],
		[/^( *)not ok \d+ - (.+)$/, (tally, indent, name) => {
			if (/ # (?:TODO|SKIP)\b/.test(name)) return;
			if (indent === "") noteFile(tally, "failedFiles", name);
			tally.name(name);
		}],
		[/^test at .+:\d+$/, (tally) => tally.note("recap")],
		[/^✖ (.+?)(?: \([\d.]+ms\))?(?:$|( # ))/, (tally, name, todo) => {
			if (!tally.notes.recap) noteFile(tally, "failedFiles", name);
			else if (todo === "") tally.name(name);
			tally.notes.recap = 0;
		}],
		[/^[#ℹ] (pass|fail|cancelled|skipped|todo) (\d+)$/, (tally, outcome, number) => Object.assign(tally.notes, { [outcome]: Number(number) })],
		[/^[#ℹ] duration_ms [\d.]+$/, (tally) => {
			const { pass, fail = 0, cancelled = 0, skipped = 0, todo = 0, passedFiles = 0, failedFiles = 0 } = tally.notes;
			if (pass === void 0) return;
			const broken = Math.min(failedFiles, fail + cancelled);
			const passed = Math.max(0, pass - passedFiles);
			tally.close({
				passed,
				failed: fail + cancelled - broken,
				skipped: skipped + todo,
				broken
			});
		}]
	]
};
function noteFile(tally, key, name) {
	if (isTestPath(name)) tally.note(key);
}
const vitest = {
	name: "vitest",
	hint: /Tests|Failed Suites|FAIL/,
	rules: [
		[/^⎯+ Failed Suites (\d+) ⎯+$/, (tally, suites) => Object.assign(tally.notes, { broken: Number(suites) })],
		[/^ FAIL {2}(.+?)(?: \[ [^[]+ \])?$/, (tally, test) => tally.name(test)],
		[/^ {6}Tests {2}(no tests|[a-z\d |]*\(\d+\))$/, (tally, list) => tally.close({
			passed: count(list, "passed"),
			failed: count(list, "failed"),
			skipped: count(list, "skipped", "todo", "expected fail"),
			broken: tally.notes.broken ?? 0
		})]
	]
};
const jest = {
	name: "jest",
	hint: /Tests|●|Summary/,
	rules: [
		[/^Summary of all failing tests$/, (tally) => tally.note("recap")],
		[/^ {2}● Test suite failed to run$/, (tally) => tally.note(tally.notes.recap ? "repeats" : "broken")],
		[/^ {2}● (?!Console$)(.+)$/, (tally, test) => tally.name(test)],
		[/^Tests: {7}((?:\d+ [a-z]+, )*\d+ total)$/, (tally, list) => tally.close({
			passed: count(list, "passed"),
			failed: count(list, "failed"),
			skipped: count(list, "skipped", "todo"),
			broken: tally.notes.broken ?? 0
		})]
	]
};
const mocha = {
	name: "mocha",
	hint: / passing| pending| failing|" hook| \d+\) |✔|Uncaught error/,
	rules: [
		[/^ {2}(\d+) passing \(\d+[a-z]+\)$/, (tally, passed) => tally.close({ passed: Math.max(0, Number(passed) - (tally.notes.repeats ?? 0)) })],
		[/^ {2}(\d+) pending$/, (tally, skipped) => tally.counts && tally.add({ skipped: Number(skipped) })],
		[/^ {2}(\d+) failing$/, (tally, failed) => {
			if (!tally.counts) return;
			tally.add({ failed: Number(failed) });
			tally.notes.failures = Number(failed);
		}],
		[/^ +(?:\d+\) )?(?:"(?:before|after) \w+" hook.*:$|Uncaught error outside test suite:$)/, (tally) => {
			const { failures = 0, hooks = 0 } = tally.notes;
			if (hooks >= failures) return;
			tally.note("hooks");
			tally.add({
				failed: -1,
				broken: 1
			});
		}],
		[/^ {2,}✔ (.+?)(?: \(\d+ms\))?$/, (tally, test) => {
			tally.last = test;
		}],
		[/^ {2,}\d+\) (.+)$/, (tally, test) => {
			if (test === tally.last) tally.note("repeats");
			tally.last = "";
			if (tally.notes.failures === void 0) tally.name(test);
		}]
	]
};
// src/results/runners/python.ts
const unittest = {
	name: "unittest",
	hint: /Ran |OK|FAIL|ERROR|NO TESTS/,
	rules: [
		[/^ERROR: (\S+) \(unittest\.loader\._FailedTest\b/, (tally, module) => {
			tally.note("unloaded");
			tally.name(module);
		}],
		[/^(?:FAIL|ERROR): (\w+ \([\w.]+\))/, (tally, test) => {
			if (/^(?:setUp|tearDown)(?:Class|Module) /.test(test)) tally.note("fixtures");
			else if (test === tally.last) tally.note("repeats");
			tally.last = test;
			tally.name(test);
		}],
		[/^Ran (\d+) tests? in [\d.]+s$/, (tally, total) => Object.assign(tally.notes, { total: Number(total) })],
		[/^(?:OK|FAILED|NO TESTS RAN)(?: \(([a-z\d=, ]+)\))?$/, (tally, details) => {
			const { total, unloaded = 0, fixtures = 0, repeats = 0 } = tally.notes;
			if (total === void 0) return;
			const list = details.replace(/\b([a-z]+(?: [a-z]+)?)=(\d+)/g, "$2 $1");
			const skipped = count(list, "skipped", "expected failures");
			const broken = unloaded + fixtures;
			const failures = Math.max(0, count(list, "failures", "errors", "unexpected successes") - broken - repeats);
			const ran = Math.max(total - skipped - unloaded, Math.sign(failures));
			const failed = Math.min(failures, ran);
			tally.close({
				passed: ran - failed,
				failed,
				skipped,
				broken
			});
		}]
	]
};
const PYTEST_SUMMARY = /^(?:=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
const PYTEST_OUTCOMES = /^(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:,|$))/;
const pytest = {
	name: "pytest",
	hint: /passed|failed|skipped|deselected|warning|error|no tests ran|FAIL|ERROR|Captured |session starts|[)\]] _/,
	quoting: {
		opens: /^-+ Captured std(?:out|err) \w+ -+$/,
		runStarts: /^=+ test session starts =+$/,
		runEnds: PYTEST_SUMMARY
	},
	rules: [
		[/^_+ ERROR at (setup|teardown) of /, (tally, phase) => tally.note(phase)],
		[/^_+ [\w.]+(?:\[[^\]]*\])? [[(].*[)\]] _+$/, (tally) => tally.note("subtestHeadings")],
		[/^SUBFAILED[[(](?:.*?[)\]] ([^\s:]+::[^\s[]+(?:\[[^\]]*\])?))?/, (tally, test) => {
			tally.note("subtestLines");
			if (test !== "") tally.nameDistinct(test);
		}],
		[/^(?:FAILED|ERROR) ([^\s:]+\.\w+::[^\s[]+(?:\[.*?(?:\](?= - )|$))?)/, (tally, test) => tally.nameDistinct(test)],
		[/^(?:FAILED|ERROR) ([^\s:]+\.\w+)(?: - |$)/, (tally, file) => tally.name(file)],
		[PYTEST_SUMMARY, (tally, list) => {
			if (!PYTEST_OUTCOMES.test(list)) return;
			const { setup = 0, teardown = 0, subtestHeadings = 0, subtestLines = 0 } = tally.notes;
			const subtests = Math.max(subtestHeadings, subtestLines);
			const failures = Math.max(0, count(list, "failed") - subtests) + setup;
			const ran = count(list, "passed") + failures;
			const failed = Math.max(failures, Math.min(ran, tally.distinct.size || teardown + Math.sign(subtests)));
			tally.close({
				passed: ran - failed,
				failed,
				skipped: count(list, "skipped", "xfailed", "xpassed"),
				broken: Math.max(0, count(list, "error", "errors") - setup - teardown)
			});
		}]
	]
};
// src/results/runners/rust.ts
const CARGO_SUMMARY = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/;
const cargoTest = {
	name: "cargo test",
	hint: /test result|running \d|\(line |FAIL|stdout -/,
	quoting: {
		opens: /^---- .+ stdout ----$/,
		runStarts: /^running \d+ tests?$/,
		runEnds: CARGO_SUMMARY
	},
	rules: [
		[/^test (\S+ - .*\(line \d+\))(?: - [a-z ]+)? \.\.\. (\w+)/, (tally, test, outcome) => {
			tally.note("doctests");
			if (outcome === "FAILED") tally.name(test);
		}],
		[/^(?:test )?(\S+)(?: - should panic)? (?:\.\.\.|---) FAILED$/, (tally, test) => tally.name(test)],
		[CARGO_SUMMARY, (tally, list) => {
			const passed = count(list, "passed");
			const failed = count(list, "failed");
			const skipped = count(list, "ignored");
			tally.close(tally.notes.doctests ? {
				doctests: passed,
				broken: failed
			} : {
				passed,
				failed,
				skipped
			});
		}]
	]
};
const NEXTEST_START = /^ {4}Starting \d+ tests? across /;
const NEXTEST_SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (\d+)(?:\/\d+)? tests? run: (.+)$/;
// src/results/runners/index.ts
const RUNNERS = [
	unittest,
	pytest,
	node,
	vitest,
	jest,
	mocha,
	goTest,
	gotestsum,
	cargoTest,
	{
		name: "cargo nextest",
		hint: /Summary|Starting|FAIL|SIG|TIMEOUT/,
		quoting: {
			opens: NEXTEST_START,
			runStarts: NEXTEST_START,
			runEnds: NEXTEST_SUMMARY
		},
		rules: [
			[/^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/, (tally, test) => tally.name(test)],
			[/^ +TRY \d+ [A-Z]+(?<!PASS|LEAK) \[ *[\d.]+s\] \([ \d/]+\) (.+)$/, (tally, test) => tally.name(test)],
			[NEXTEST_SUMMARY, (tally, ran, list) => {
				const passed = count(list, "passed");
				tally.close({
					passed,
					failed: Math.max(0, Number(ran) - passed),
					skipped: count(list, "skipped")
				});
			}]
		]
	},
	surefire
];
const MAX_NAME = 200;
const MAX_DISTINCT = 1e3;
var Tally = class {
	counts;
	failing = new Set();
	notes = {};
	last = "";
	distinct = new Set();
	add(more) {
		if (!Object.values(more).every(Number.isSafeInteger)) return;
		const { passed = 0, failed = 0, skipped = 0, broken = 0, doctests = 0 } = this.counts ?? {};
		this.counts = {
			passed: passed + (more.passed ?? 0),
			failed: failed + (more.failed ?? 0),
			skipped: skipped + (more.skipped ?? 0),
			broken: broken + (more.broken ?? 0),
			doctests: doctests + (more.doctests ?? 0)
		};
	}
	close(summary) {
		this.add(summary);
		this.notes = {};
		this.last = "";
		this.distinct.clear();
	}
	note(key) {
		this.notes[key] = (this.notes[key] ?? 0) + 1;
	}
	nameDistinct(test) {
		if (this.distinct.size < MAX_DISTINCT) this.distinct.add(test);
		this.name(test);
	}
	name(test) {
		if (this.failing.size < 50) this.failing.add(test.slice(0, MAX_NAME));
	}
};
// src/results/transcript.ts
const anyOf = (patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
const GATES = RUNNERS.map((runner) => ({
	runner,
	gate: anyOf([...runner.rules.map(([line]) => line), ...runner.quoting ? [runner.quoting.opens] : []])
}));
var Transcript = class {
	tallies = new Map(RUNNERS.map((runner) => [runner, new Tally()]));
	#quote;
	read(line) {
		const quote = this.#quote;
		if (quote?.by.quoting?.runStarts.test(line)) quote.runs++;
		else if (quote?.by.quoting?.runEnds.test(line)) {
			if (quote.runs > 0) {
				quote.runs--;
				return;
			}
			this.#quote = void 0;
		}
		if (quote && quote.runs > 0) return;
		for (const { runner, gate } of GATES) {
			if (quote && quote.by !== runner || !gate.test(line)) continue;
			if (runner.quoting?.opens.test(line)) this.#quote ??= {
				by: runner,
				runs: 0
			};
			this.#apply(runner, line);
		}
	}
	#apply(runner, line) {
		const tally = this.tallies.get(runner);
		for (const [pattern, read] of runner.rules) {
			const match = pattern.exec(line);
			if (!match) continue;
			const before = tally.counts;
			read(tally, ...match.slice(1).map((group) => group ?? ""));
			if (runner.wraps && tally.counts !== before) this.tallies.set(runner.wraps, new Tally());
			return;
		}
	}
};
// src/results/totals.ts
const HINT = new RegExp([...new Set(RUNNERS.flatMap(({ hint }) => hint.source.split("|")))].join("|"), "g");
const PREFIX = /^[\w@/.-]+[: ]test(?:[:-][\w:-]*)?: /;
const MAX_LINE$1 = 1e3;
const MAX_PREFIXES = 1e3;
var TotalsReader = class {
	#transcripts = new Map();
	push(text) {
		HINT.lastIndex = 0;
		while (HINT.test(text)) {
			const start = text.lastIndexOf("\n", HINT.lastIndex - 1) + 1;
			const newline = text.indexOf("\n", HINT.lastIndex);
			const end = newline === -1 ? text.length : newline;
			this.#read(visible(text.slice(start, end)));
			HINT.lastIndex = end;
		}
	}
	result() {
		const sum = new Tally();
		const runners = new Set();
		const failing = new Set();
		for (const { tallies } of this.#transcripts.values()) for (const [runner, { counts, failing: names }] of tallies) {
			if (!counts) continue;
			sum.add(counts);
			runners.add(runner.name);
			if (counts.failed + counts.broken > 0) for (const name of names) failing.add(name);
		}
		return sum.counts && {
			runners: [...runners],
			...sum.counts,
			failing: [...failing].slice(0, 50)
		};
	}
	#read(line) {
		const prefix = PREFIX.exec(line)?.[0] ?? "";
		if (!this.#transcripts.has(prefix) && (prefix === "" || this.#transcripts.size < MAX_PREFIXES)) this.#transcripts.set(prefix, new Transcript());
		this.#transcripts.get(prefix)?.read(line.slice(prefix.length));
	}
};
function visible(line) {
	const whole = line.trimEnd();
	const start = whole.includes("\r") ? whole.lastIndexOf("\r") + 1 : 0;
	const shown = whole.slice(start, start + MAX_LINE$1);
	return (shown.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(shown) : shown).trimEnd();
}
// src/process/output.ts
const TAIL = 8e3;
const MAX_PENDING = 1 << 18;
const MAX_LOG_BYTES = 5e7;
var Output = class {
	#redactor;
	#log;
	#totals = new TotalsReader();
	#pending = "";
	#tail = "";
	#overflowed = false;
	constructor(redactor, log) {
		this.#redactor = redactor;
		this.#log = log;
	}
	push(chunk) {
		const text = this.#pending + chunk;
		const newline = chunk.lastIndexOf("\n");
		let ready = newline === -1 ? 0 : this.#pending.length + newline + 1;
		if (ready === 0 && text.length > MAX_PENDING) ready = this.#redactor.settled(text);
		this.#pending = text.slice(ready);
		if (ready > 0) this.#take(text.slice(0, ready));
	}
	end() {
		this.#take(this.#pending);
		this.#pending = "";
		if (this.#overflowed) this.#log?.write(`\n[Cut at ${MAX_LOG_BYTES} bytes. The end follows.]\n${this.#tail}`);
		return {
			output: clipStart(this.#redactor.text(plain(this.#tail)).trim(), TAIL),
			totals: this.#totals.result()
		};
	}
	#take(block) {
		const colourless = block.includes("\x1B") ? (0, node_util.stripVTControlCharacters)(block) : block;
		this.#totals.push(colourless);
		const safe = this.#redactor.text(colourless);
		this.#tail = (safe.length > 2 * TAIL ? safe : this.#tail + safe).slice(-2 * TAIL);
		if (this.#log && this.#log.bytes > MAX_LOG_BYTES) this.#overflowed = true;
		else this.#log?.write(safe);
	}
};
// node_modules/picomatch/lib/constants.js
var require_constants = __commonJSMin(((exports, module) => {
	const WIN_SLASH = "\\\\/";
	const WIN_NO_SLASH = `[^${WIN_SLASH}]`;
	const DEFAULT_MAX_EXTGLOB_RECURSION = 0;
	const DOT_LITERAL = "\\.";
	const PLUS_LITERAL = "\\+";
	const QMARK_LITERAL = "\\?";
	const SLASH_LITERAL = "\\/";
	const ONE_CHAR = "(?=.)";
	const QMARK = "[^/]";
	const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
	const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
	const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
	const POSIX_CHARS = {
		DOT_LITERAL,
		PLUS_LITERAL,
		QMARK_LITERAL,
		SLASH_LITERAL,
		ONE_CHAR,
		QMARK,
		END_ANCHOR,
		DOTS_SLASH,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!${START_ANCHOR}${DOTS_SLASH})`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`,
		NO_DOTS_SLASH: `(?!${DOTS_SLASH})`,
		QMARK_NO_DOT: `[^.${SLASH_LITERAL}]`,
		STAR: `${QMARK}*?`,
		START_ANCHOR,
		SEP: "/"
	};
	const WINDOWS_CHARS = {
		...POSIX_CHARS,
		SLASH_LITERAL: `[${WIN_SLASH}]`,
		QMARK: WIN_NO_SLASH,
		STAR: `${WIN_NO_SLASH}*?`,
		DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
		NO_DOT: `(?!${DOT_LITERAL})`,
		NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
		NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
		QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
		START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
		END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
		SEP: "\\"
	};
	module.exports = {
		DEFAULT_MAX_EXTGLOB_RECURSION,
		MAX_LENGTH: 65536,
		POSIX_REGEX_SOURCE: {
			__proto__: null,
			alnum: "a-zA-Z0-9",
			alpha: "a-zA-Z",
			ascii: "\\x00-\\x7F",
			blank: " \\t",
			cntrl: "\\x00-\\x1F\\x7F",
			digit: "0-9",
			graph: "\\x21-\\x7E",
			lower: "a-z",
			print: "\\x20-\\x7E ",
			punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
			space: " \\t\\r\\n\\v\\f",
			upper: "A-Z",
			word: "A-Za-z0-9_",
			xdigit: "A-Fa-f0-9"
		},
		REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
		REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
		REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
		REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
		REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
		REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
		REPLACEMENTS: {
			__proto__: null,
			"***": "*",
			"**/**": "**",
			"**/**/**": "**"
		},
		CHAR_0: 48,
		CHAR_9: 57,
		CHAR_UPPERCASE_A: 65,
		CHAR_LOWERCASE_A: 97,
		CHAR_UPPERCASE_Z: 90,
		CHAR_LOWERCASE_Z: 122,
		CHAR_LEFT_PARENTHESES: 40,
		CHAR_RIGHT_PARENTHESES: 41,
		CHAR_ASTERISK: 42,
		CHAR_AMPERSAND: 38,
		CHAR_AT: 64,
		CHAR_BACKWARD_SLASH: 92,
		CHAR_CARRIAGE_RETURN: 13,
		CHAR_CIRCUMFLEX_ACCENT: 94,
		CHAR_COLON: 58,
		CHAR_COMMA: 44,
		CHAR_DOT: 46,
		CHAR_DOUBLE_QUOTE: 34,
		CHAR_EQUAL: 61,
		CHAR_EXCLAMATION_MARK: 33,
		CHAR_FORM_FEED: 12,
		CHAR_FORWARD_SLASH: 47,
		CHAR_GRAVE_ACCENT: 96,
		CHAR_HASH: 35,
		CHAR_HYPHEN_MINUS: 45,
		CHAR_LEFT_ANGLE_BRACKET: 60,
		CHAR_LEFT_CURLY_BRACE: 123,
		CHAR_LEFT_SQUARE_BRACKET: 91,
		CHAR_LINE_FEED: 10,
		CHAR_NO_BREAK_SPACE: 160,
		CHAR_PERCENT: 37,
		CHAR_PLUS: 43,
		CHAR_QUESTION_MARK: 63,
		CHAR_RIGHT_ANGLE_BRACKET: 62,
		CHAR_RIGHT_CURLY_BRACE: 125,
		CHAR_RIGHT_SQUARE_BRACKET: 93,
		CHAR_SEMICOLON: 59,
		CHAR_SINGLE_QUOTE: 39,
		CHAR_SPACE: 32,
		CHAR_TAB: 9,
		CHAR_UNDERSCORE: 95,
		CHAR_VERTICAL_LINE: 124,
		CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
		extglobChars(chars) {
			return {
				"!": {
					type: "negate",
					open: "(?:(?!(?:",
					close: `))${chars.STAR})`
				},
				"?": {
					type: "qmark",
					open: "(?:",
					close: ")?"
				},
				"+": {
					type: "plus",
					open: "(?:",
					close: ")+"
				},
				"*": {
					type: "star",
					open: "(?:",
					close: ")*"
				},
				"@": {
					type: "at",
					open: "(?:",
					close: ")"
				}
			};
		},
		globChars(win32) {
			return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
		}
	};
}));
// node_modules/picomatch/lib/utils.js
var require_utils = __commonJSMin(((exports) => {
	const { REGEX_BACKSLASH, REGEX_REMOVE_BACKSLASH, REGEX_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_GLOBAL } = require_constants();
	exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
	exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
	exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
	exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
	exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
	exports.isWindows = () => {
		if (typeof navigator !== "undefined" && navigator.platform) {
			const platform = navigator.platform.toLowerCase();
			return platform === "win32" || platform === "windows";
		}
		if (typeof process !== "undefined" && process.platform) return process.platform === "win32";
		return false;
	};
	exports.removeBackslashes = (str) => {
		return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
			return match === "\\" ? "" : match;
		});
	};
	exports.escapeLast = (input, char, lastIdx) => {
		const idx = input.lastIndexOf(char, lastIdx);
		if (idx === -1) return input;
		if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
		return `${input.slice(0, idx)}\\${input.slice(idx)}`;
	};
	exports.removePrefix = (input, state = {}) => {
		let output = input;
		if (output.startsWith("./")) {
			output = output.slice(2);
			state.prefix = "./";
		}
		return output;
	};
	exports.wrapOutput = (input, state = {}, options = {}) => {
		let output = `${options.contains ? "" : "^"}(?:${input})${options.contains ? "" : "$"}`;
		if (state.negated === true) output = `(?:^(?!${output}).*$)`;
		return output;
	};
	exports.basename = (path, { windows } = {}) => {
		const segs = path.split(windows ? /[\\/]/ : "/");
		const last = segs[segs.length - 1];
		if (last === "") return segs[segs.length - 2];
		return last;
	};
}));
// node_modules/picomatch/lib/scan.js
var require_scan = __commonJSMin(((exports, module) => {
	const utils = require_utils();
	const { CHAR_ASTERISK, CHAR_AT, CHAR_BACKWARD_SLASH, CHAR_COMMA, CHAR_DOT, CHAR_EXCLAMATION_MARK, CHAR_FORWARD_SLASH, CHAR_LEFT_CURLY_BRACE, CHAR_LEFT_PARENTHESES, CHAR_LEFT_SQUARE_BRACKET, CHAR_PLUS, CHAR_QUESTION_MARK, CHAR_RIGHT_CURLY_BRACE, CHAR_RIGHT_PARENTHESES, CHAR_RIGHT_SQUARE_BRACKET } = require_constants();
	const isPathSeparator = (code) => {
		return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
	};
	const depth = (token) => {
		if (token.isPrefix !== true) token.depth = token.isGlobstar ? 1e400 : 1;
	};
	const scan = (input, options) => {
		const opts = options || {};
		const length = input.length - 1;
		const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
		const slashes = [];
		const tokens = [];
		const parts = [];
		let str = input;
		let index = -1;
		let start = 0;
		let lastIndex = 0;
		let isBrace = false;
		let isBracket = false;
		let isGlob = false;
		let isExtglob = false;
		let isGlobstar = false;
		let braceEscaped = false;
		let backslashes = false;
		let negated = false;
		let negatedExtglob = false;
		let finished = false;
		let braces = 0;
		let prev;
		let code;
		let token = {
			value: "",
			depth: 0,
			isGlob: false
		};
		const eos = () => index >= length;
		const peek = () => str.charCodeAt(index + 1);
		const advance = () => {
			prev = code;
			return str.charCodeAt(++index);
		};
		while (index < length) {
			code = advance();
			let next;
			if (code === CHAR_BACKWARD_SLASH) {
				backslashes = token.backslashes = true;
				code = advance();
				if (code === CHAR_LEFT_CURLY_BRACE) braceEscaped = true;
				continue;
			}
			if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
				braces++;
				while (eos() !== true && (code = advance())) {
					if (code === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (code === CHAR_LEFT_CURLY_BRACE) {
						braces++;
						continue;
					}
					if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (braceEscaped !== true && code === CHAR_COMMA) {
						isBrace = token.isBrace = true;
						isGlob = token.isGlob = true;
						finished = true;
						if (scanToEnd === true) continue;
						break;
					}
					if (code === CHAR_RIGHT_CURLY_BRACE) {
						braces--;
						if (braces === 0) {
							braceEscaped = false;
							isBrace = token.isBrace = true;
							finished = true;
							break;
						}
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_FORWARD_SLASH) {
				slashes.push(index);
				tokens.push(token);
				token = {
					value: "",
					depth: 0,
					isGlob: false
				};
				if (finished === true) continue;
				if (prev === CHAR_DOT && index === start + 1) {
					start += 2;
					continue;
				}
				lastIndex = index + 1;
				continue;
			}
			if (opts.noext !== true) {
				if ((code === CHAR_PLUS || code === CHAR_AT || code === CHAR_ASTERISK || code === CHAR_QUESTION_MARK || code === CHAR_EXCLAMATION_MARK) === true && peek() === CHAR_LEFT_PARENTHESES) {
					isGlob = token.isGlob = true;
					isExtglob = token.isExtglob = true;
					finished = true;
					if (code === CHAR_EXCLAMATION_MARK && index === start) negatedExtglob = true;
					if (scanToEnd === true) {
						let parens = 0;
						while (eos() !== true && (code = advance())) {
							if (code === CHAR_BACKWARD_SLASH) {
								backslashes = token.backslashes = true;
								advance();
								continue;
							}
							if (code === CHAR_LEFT_PARENTHESES) {
								parens++;
								continue;
							}
							if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
								finished = true;
								break;
							}
						}
						continue;
					}
					break;
				}
			}
			if (code === CHAR_ASTERISK) {
				if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_QUESTION_MARK) {
				isGlob = token.isGlob = true;
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
			if (code === CHAR_LEFT_SQUARE_BRACKET) {
				while (eos() !== true && (next = advance())) {
					if (next === CHAR_BACKWARD_SLASH) {
						backslashes = token.backslashes = true;
						advance();
						continue;
					}
					if (next === CHAR_RIGHT_SQUARE_BRACKET) {
						isBracket = token.isBracket = true;
						isGlob = token.isGlob = true;
						finished = true;
						break;
					}
				}
				if (scanToEnd === true) continue;
				break;
			}
			if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
				negated = token.negated = true;
				start++;
				continue;
			}
			if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
				isGlob = token.isGlob = true;
				if (scanToEnd === true) {
					let parens = 1;
					while (eos() !== true && (code = advance())) {
						if (code === CHAR_BACKWARD_SLASH) {
							backslashes = token.backslashes = true;
							advance();
							continue;
						}
						if (code === CHAR_LEFT_PARENTHESES) {
							parens++;
							continue;
						}
						if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
							finished = true;
							break;
						}
					}
					continue;
				}
				break;
			}
			if (isGlob === true) {
				finished = true;
				if (scanToEnd === true) continue;
				break;
			}
		}
		if (opts.noext === true) {
			isExtglob = false;
			isGlob = false;
		}
		let base = str;
		let prefix = "";
		let glob = "";
		if (start > 0) {
			prefix = str.slice(0, start);
			str = str.slice(start);
			lastIndex -= start;
		}
		if (base && isGlob === true && lastIndex > 0) {
			base = str.slice(0, lastIndex);
			glob = str.slice(lastIndex);
		} else if (isGlob === true) {
			base = "";
			glob = str;
		} else base = str;
		if (base && base !== "" && base !== "/" && base !== str) {
			if (isPathSeparator(base.charCodeAt(base.length - 1))) base = base.slice(0, -1);
		}
		if (opts.unescape === true) {
			if (glob) glob = utils.removeBackslashes(glob);
			if (base && backslashes === true) base = utils.removeBackslashes(base);
		}
		const state = {
			prefix,
			input,
			start,
			base,
			glob,
			isBrace,
			isBracket,
			isGlob,
			isExtglob,
			isGlobstar,
			negated,
			negatedExtglob
		};
		if (opts.tokens === true) {
			state.maxDepth = 0;
			if (!isPathSeparator(code)) tokens.push(token);
			state.tokens = tokens;
		}
		if (opts.parts === true || opts.tokens === true) {
			let prevIndex;
			for (let idx = 0; idx < slashes.length; idx++) {
				const n = prevIndex !== void 0 ? prevIndex + 1 : start;
				const i = slashes[idx];
				const value = input.slice(n, i);
				if (opts.tokens) {
					if (idx === 0 && start !== 0) {
						tokens[idx].isPrefix = true;
						tokens[idx].value = prefix;
					} else tokens[idx].value = value;
					depth(tokens[idx]);
					state.maxDepth += tokens[idx].depth;
				}
				if (i >= start) {
					parts.push(value);
					prevIndex = i;
				}
			}
			const n = prevIndex !== void 0 ? prevIndex + 1 : start;
			const value = input.slice(n);
			parts.push(value);
			if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
				tokens[tokens.length - 1].value = value;
				depth(tokens[tokens.length - 1]);
				state.maxDepth += tokens[tokens.length - 1].depth;
			}
			state.slashes = slashes;
			state.parts = parts;
		}
		return state;
	};
	module.exports = scan;
}));
// node_modules/picomatch/lib/parse.js
var require_parse = __commonJSMin(((exports, module) => {
	const constants = require_constants();
	const utils = require_utils();
	const { MAX_LENGTH, POSIX_REGEX_SOURCE, REGEX_NON_SPECIAL_CHARS, REGEX_SPECIAL_CHARS_BACKREF, REPLACEMENTS } = constants;
	const expandRange = (args, options) => {
		if (typeof options.expandRange === "function") return options.expandRange(...args, options);
		args.sort();
		const value = `[${args.join("-")}]`;
		try {
			new RegExp(value);
		} catch (ex) {
			return args.map((v) => utils.escapeRegex(v)).join("..");
		}
		return value;
	};
	const syntaxError = (type, char) => {
		return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
	};
	const splitTopLevel = (input) => {
		const parts = [];
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let value = "";
		let escaped = false;
		for (const ch of input) {
			if (escaped === true) {
				value += ch;
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				value += ch;
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				value += ch;
				continue;
			}
			if (quote === 0) {
				if (ch === "[") bracket++;
				else if (ch === "]" && bracket > 0) bracket--;
				else if (bracket === 0) {
					if (ch === "(") paren++;
					else if (ch === ")" && paren > 0) paren--;
					else if (ch === "|" && paren === 0) {
						parts.push(value);
						value = "";
						continue;
					}
				}
			}
			value += ch;
		}
		parts.push(value);
		return parts;
	};
	const isPlainBranch = (branch) => {
		let escaped = false;
		for (const ch of branch) {
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (/[?*+@!()[\]{}]/.test(ch)) return false;
		}
		return true;
	};
	const normalizeSimpleBranch = (branch) => {
		let value = branch.trim();
		let changed = true;
		while (changed === true) {
			changed = false;
			if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
				value = value.slice(2, -1);
				changed = true;
			}
		}
		if (!isPlainBranch(value)) return;
		return value.replace(/\\(.)/g, "$1");
	};
	const hasRepeatedCharPrefixOverlap = (branches) => {
		const values = branches.map(normalizeSimpleBranch).filter(Boolean);
		for (let i = 0; i < values.length; i++) for (let j = i + 1; j < values.length; j++) {
			const a = values[i];
			const b = values[j];
			const char = a[0];
			if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) continue;
			if (a === b || a.startsWith(b) || b.startsWith(a)) return true;
		}
		return false;
	};
	const parseRepeatedExtglob = (pattern, requireEnd = true) => {
		if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") return;
		let bracket = 0;
		let paren = 0;
		let quote = 0;
		let escaped = false;
		for (let i = 1; i < pattern.length; i++) {
			const ch = pattern[i];
			if (escaped === true) {
				escaped = false;
				continue;
			}
			if (ch === "\\") {
				escaped = true;
				continue;
			}
			if (ch === "\"") {
				quote = quote === 1 ? 0 : 1;
				continue;
			}
			if (quote === 1) continue;
			if (ch === "[") {
				bracket++;
				continue;
			}
			if (ch === "]" && bracket > 0) {
				bracket--;
				continue;
			}
			if (bracket > 0) continue;
			if (ch === "(") {
				paren++;
				continue;
			}
			if (ch === ")") {
				paren--;
				if (paren === 0) {
					if (requireEnd === true && i !== pattern.length - 1) return;
					return {
						type: pattern[0],
						body: pattern.slice(2, i),
						end: i
					};
				}
			}
		}
	};
	const buildCharClassStar = (chars) => {
		return `${chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`}*`;
	};
	const getStarExtglobSequenceChars = (pattern) => {
		let index = 0;
		const chars = [];
		while (index < pattern.length) {
			const match = parseRepeatedExtglob(pattern.slice(index), false);
			if (!match || match.type !== "*") return;
			const branches = splitTopLevel(match.body).map((branch) => branch.trim());
			if (branches.length !== 1) return;
			const branch = normalizeSimpleBranch(branches[0]);
			if (!branch || branch.length !== 1) return;
			chars.push(branch);
			index += match.end + 1;
		}
		if (chars.length < 1) return;
		return chars;
	};
	const repeatedExtglobRecursion = (pattern) => {
		let depth = 0;
		let value = pattern.trim();
		let match = parseRepeatedExtglob(value);
		while (match) {
			depth++;
			value = match.body.trim();
			match = parseRepeatedExtglob(value);
		}
		return depth;
	};
	const analyzeRepeatedExtglob = (body, options) => {
		if (options.maxExtglobRecursion === false) return { risky: false };
		const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants.DEFAULT_MAX_EXTGLOB_RECURSION;
		const branches = splitTopLevel(body).map((branch) => branch.trim());
		if (branches.length > 1) {
			if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) return { risky: true };
		}
		const safeChars = [];
		let sawStarSequence = false;
		let combinable = true;
		for (const branch of branches) {
			const chars = getStarExtglobSequenceChars(branch);
			if (chars) {
				sawStarSequence = true;
				safeChars.push(...chars);
				continue;
			}
			const literal = normalizeSimpleBranch(branch);
			if (literal && literal.length === 1) {
				safeChars.push(literal);
				continue;
			}
			combinable = false;
			if (repeatedExtglobRecursion(branch) > max) return { risky: true };
		}
		if (sawStarSequence) return combinable ? {
			risky: true,
			safeOutput: buildCharClassStar([...new Set(safeChars)])
		} : { risky: true };
		return { risky: false };
	};
	const parse = (input, options) => {
		if (typeof input !== "string") throw new TypeError("Expected a string");
		input = REPLACEMENTS[input] || input;
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		let len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		const bos = {
			type: "bos",
			value: "",
			output: opts.prepend || ""
		};
		const tokens = [bos];
		const capture = opts.capture ? "" : "?:";
		const PLATFORM_CHARS = constants.globChars(opts.windows);
		const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);
		const { DOT_LITERAL, PLUS_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOT_SLASH, NO_DOTS_SLASH, QMARK, QMARK_NO_DOT, STAR, START_ANCHOR } = PLATFORM_CHARS;
		const globstar = (opts) => {
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const nodot = opts.dot ? "" : NO_DOT;
		const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
		let star = opts.bash === true ? globstar(opts) : STAR;
		if (opts.capture) star = `(${star})`;
		if (typeof opts.noext === "boolean") opts.noextglob = opts.noext;
		const state = {
			input,
			index: -1,
			start: 0,
			dot: opts.dot === true,
			consumed: "",
			output: "",
			prefix: "",
			backtrack: false,
			negated: false,
			brackets: 0,
			braces: 0,
			parens: 0,
			quotes: 0,
			globstar: false,
			tokens
		};
		input = utils.removePrefix(input, state);
		len = input.length;
		const extglobs = [];
		const braces = [];
		const stack = [];
		let prev = bos;
		let value;
		const eos = () => state.index === len - 1;
		const peek = state.peek = (n = 1) => input[state.index + n];
		const advance = state.advance = () => input[++state.index] || "";
		const remaining = () => input.slice(state.index + 1);
		const consume = (value = "", num = 0) => {
			state.consumed += value;
			state.index += num;
		};
		const append = (token) => {
			state.output += token.output != null ? token.output : token.value;
			consume(token.value);
		};
		const negate = () => {
			let count = 1;
			while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
				advance();
				state.start++;
				count++;
			}
			if (count % 2 === 0) return false;
			state.negated = true;
			state.start++;
			return true;
		};
		const increment = (type) => {
			state[type]++;
			stack.push(type);
		};
		const decrement = (type) => {
			state[type]--;
			stack.pop();
		};
		const push = (tok) => {
			if (prev.type === "globstar") {
				const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
				const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
				if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
					state.output = state.output.slice(0, -prev.output.length);
					prev.type = "star";
					prev.value = "*";
					prev.output = star;
					state.output += prev.output;
				}
			}
			if (extglobs.length && tok.type !== "paren") extglobs[extglobs.length - 1].inner += tok.value;
			if (tok.value || tok.output) append(tok);
			if (prev && prev.type === "text" && tok.type === "text") {
				prev.output = (prev.output || prev.value) + tok.value;
				prev.value += tok.value;
				return;
			}
			tok.prev = prev;
			tokens.push(tok);
			prev = tok;
		};
		const extglobOpen = (type, value) => {
			const token = {
				...EXTGLOB_CHARS[value],
				conditions: 1,
				inner: ""
			};
			token.prev = prev;
			token.parens = state.parens;
			token.output = state.output;
			token.startIndex = state.index;
			token.tokensIndex = tokens.length;
			const output = (opts.capture ? "(" : "") + token.open;
			increment("parens");
			push({
				type,
				value,
				output: state.output ? "" : ONE_CHAR
			});
			push({
				type: "paren",
				extglob: true,
				value: advance(),
				output
			});
			extglobs.push(token);
		};
		const extglobClose = (token) => {
			const literal = input.slice(token.startIndex, state.index + 1);
			const body = input.slice(token.startIndex + 2, state.index);
			const analysis = analyzeRepeatedExtglob(body, opts);
			if ((token.type === "plus" || token.type === "star") && analysis.risky) {
				const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
				const open = tokens[token.tokensIndex];
				open.type = "text";
				open.value = literal;
				open.output = safeOutput || utils.escapeRegex(literal);
				for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
					tokens[i].value = "";
					tokens[i].output = "";
					delete tokens[i].suffix;
				}
				state.output = token.output + open.output;
				state.backtrack = true;
				push({
					type: "paren",
					extglob: true,
					value,
					output: ""
				});
				decrement("parens");
				return;
			}
			let output = token.close + (opts.capture ? ")" : "");
			let rest;
			if (token.type === "negate") {
				let extglobStar = star;
				if (token.inner && token.inner.length > 1 && token.inner.includes("/")) extglobStar = globstar(opts);
				if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) output = token.close = `)$))${extglobStar}`;
				if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) output = token.close = `)${parse(rest, {
					...options,
					fastpaths: false
				}).output})${extglobStar})`;
				if (token.prev.type === "bos") state.negatedExtglob = true;
			}
			push({
				type: "paren",
				extglob: true,
				value,
				output
			});
			decrement("parens");
		};
		if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
			let backslashes = false;
			let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
				if (first === "\\") {
					backslashes = true;
					return m;
				}
				if (first === "?") {
					if (esc) return esc + first + (rest ? QMARK.repeat(rest.length) : "");
					if (index === 0) return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
					return QMARK.repeat(chars.length);
				}
				if (first === ".") return DOT_LITERAL.repeat(chars.length);
				if (first === "*") {
					if (esc) return esc + first + (rest ? star : "");
					return star;
				}
				return esc ? m : `\\${m}`;
			});
			if (backslashes === true) {
				if (opts.unescape === true) output = output.replace(/\\/g, "");
				else output = output.replace(/\\+/g, (m) => {
					return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
				});
			}
			if (output === input && opts.contains === true) {
				state.output = input;
				return state;
			}
			state.output = utils.wrapOutput(output, state, options);
			return state;
		}
		while (!eos()) {
			value = advance();
			if (value === "\0") continue;
			if (value === "\\") {
				const next = peek();
				if (next === "/" && opts.bash !== true) continue;
				if (next === "." || next === ";") continue;
				if (!next) {
					value += "\\";
					push({
						type: "text",
						value
					});
					continue;
				}
				const match = /^\\+/.exec(remaining());
				let slashes = 0;
				if (match && match[0].length > 2) {
					slashes = match[0].length;
					state.index += slashes;
					if (slashes % 2 !== 0) value += "\\";
				}
				if (opts.unescape === true) value = advance();
				else value += advance();
				if (state.brackets === 0) {
					push({
						type: "text",
						value
					});
					continue;
				}
			}
			if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
				if (opts.posix !== false && value === ":") {
					const inner = prev.value.slice(1);
					if (inner.includes("[")) {
						prev.posix = true;
						if (inner.includes(":")) {
							const idx = prev.value.lastIndexOf("[");
							const pre = prev.value.slice(0, idx);
							const rest = prev.value.slice(idx + 2);
							const posix = POSIX_REGEX_SOURCE[rest];
							if (posix) {
								prev.value = pre + posix;
								state.backtrack = true;
								advance();
								if (!bos.output && tokens.indexOf(prev) === 1) bos.output = ONE_CHAR;
								continue;
							}
						}
					}
				}
				if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") value = `\\${value}`;
				if (value === "]" && (prev.value === "[" || prev.value === "[^")) value = `\\${value}`;
				if (opts.posix === true && value === "!" && prev.value === "[") value = "^";
				prev.value += value;
				append({ value });
				continue;
			}
			if (state.quotes === 1 && value !== "\"") {
				value = utils.escapeRegex(value);
				prev.value += value;
				append({ value });
				continue;
			}
			if (value === "\"") {
				state.quotes = state.quotes === 1 ? 0 : 1;
				if (opts.keepQuotes === true) push({
					type: "text",
					value
				});
				continue;
			}
			if (value === "(") {
				increment("parens");
				push({
					type: "paren",
					value
				});
				continue;
			}
			if (value === ")") {
				if (state.parens === 0 && opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "("));
				const extglob = extglobs[extglobs.length - 1];
				if (extglob && state.parens === extglob.parens + 1) {
					extglobClose(extglobs.pop());
					continue;
				}
				push({
					type: "paren",
					value,
					output: state.parens ? ")" : "\\)"
				});
				decrement("parens");
				continue;
			}
			if (value === "[") {
				if (opts.nobracket === true || !remaining().includes("]")) {
					if (opts.nobracket !== true && opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
					value = `\\${value}`;
				} else increment("brackets");
				push({
					type: "bracket",
					value
				});
				continue;
			}
			if (value === "]") {
				if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				if (state.brackets === 0) {
					if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("opening", "["));
					push({
						type: "text",
						value,
						output: `\\${value}`
					});
					continue;
				}
				decrement("brackets");
				const prevValue = prev.value.slice(1);
				if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) value = `/${value}`;
				prev.value += value;
				append({ value });
				if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) continue;
				const escaped = utils.escapeRegex(prev.value);
				state.output = state.output.slice(0, -prev.value.length);
				if (opts.literalBrackets === true) {
					state.output += escaped;
					prev.value = escaped;
					continue;
				}
				prev.value = `(${capture}${escaped}|${prev.value})`;
				state.output += prev.value;
				continue;
			}
			if (value === "{" && opts.nobrace !== true) {
				increment("braces");
				const open = {
					type: "brace",
					value,
					output: "(",
					outputIndex: state.output.length,
					tokensIndex: state.tokens.length
				};
				braces.push(open);
				push(open);
				continue;
			}
			if (value === "}") {
				const brace = braces[braces.length - 1];
				if (opts.nobrace === true || !brace) {
					push({
						type: "text",
						value,
						output: value
					});
					continue;
				}
				let output = ")";
				if (brace.dots === true) {
					const arr = tokens.slice();
					const range = [];
					for (let i = arr.length - 1; i >= 0; i--) {
						tokens.pop();
						if (arr[i].type === "brace") break;
						if (arr[i].type !== "dots") range.unshift(arr[i].value);
					}
					output = expandRange(range, opts);
					state.backtrack = true;
				}
				if (brace.comma !== true && brace.dots !== true) {
					const out = state.output.slice(0, brace.outputIndex);
					const toks = state.tokens.slice(brace.tokensIndex);
					brace.value = brace.output = "\\{";
					value = output = "\\}";
					state.output = out;
					for (const t of toks) state.output += t.output || t.value;
				}
				push({
					type: "brace",
					value,
					output
				});
				decrement("braces");
				braces.pop();
				continue;
			}
			if (value === "|") {
				if (extglobs.length > 0) extglobs[extglobs.length - 1].conditions++;
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value === ",") {
				let output = value;
				const brace = braces[braces.length - 1];
				if (brace && stack[stack.length - 1] === "braces") {
					brace.comma = true;
					output = "|";
				}
				push({
					type: "comma",
					value,
					output
				});
				continue;
			}
			if (value === "/") {
				if (prev.type === "dot" && state.index === state.start + 1) {
					state.start = state.index + 1;
					state.consumed = "";
					state.output = "";
					tokens.pop();
					prev = bos;
					continue;
				}
				push({
					type: "slash",
					value,
					output: SLASH_LITERAL
				});
				continue;
			}
			if (value === ".") {
				if (state.braces > 0 && prev.type === "dot") {
					if (prev.value === ".") prev.output = DOT_LITERAL;
					const brace = braces[braces.length - 1];
					prev.type = "dots";
					prev.output += value;
					prev.value += value;
					brace.dots = true;
					continue;
				}
				if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
					push({
						type: "text",
						value,
						output: DOT_LITERAL
					});
					continue;
				}
				push({
					type: "dot",
					value,
					output: DOT_LITERAL
				});
				continue;
			}
			if (value === "?") {
				if (!(prev && prev.value === "(") && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("qmark", value);
					continue;
				}
				if (prev && prev.type === "paren") {
					const next = peek();
					let output = value;
					if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) output = `\\${value}`;
					push({
						type: "text",
						value,
						output
					});
					continue;
				}
				if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
					push({
						type: "qmark",
						value,
						output: QMARK_NO_DOT
					});
					continue;
				}
				push({
					type: "qmark",
					value,
					output: QMARK
				});
				continue;
			}
			if (value === "!") {
				if (opts.noextglob !== true && peek() === "(") {
					if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
						extglobOpen("negate", value);
						continue;
					}
				}
				if (opts.nonegate !== true && state.index === 0) {
					negate();
					continue;
				}
			}
			if (value === "+") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					extglobOpen("plus", value);
					continue;
				}
				if (prev && prev.value === "(" || opts.regex === false) {
					push({
						type: "plus",
						value,
						output: PLUS_LITERAL
					});
					continue;
				}
				if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
					push({
						type: "plus",
						value
					});
					continue;
				}
				push({
					type: "plus",
					value: PLUS_LITERAL
				});
				continue;
			}
			if (value === "@") {
				if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
					push({
						type: "at",
						extglob: true,
						value,
						output: ""
					});
					continue;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (value !== "*") {
				if (value === "$" || value === "^") value = `\\${value}`;
				const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
				if (match) {
					value += match[0];
					state.index += match[0].length;
				}
				push({
					type: "text",
					value
				});
				continue;
			}
			if (prev && (prev.type === "globstar" || prev.star === true)) {
				prev.type = "star";
				prev.star = true;
				prev.value += value;
				prev.output = star;
				state.backtrack = true;
				state.globstar = true;
				consume(value);
				continue;
			}
			let rest = remaining();
			if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
				extglobOpen("star", value);
				continue;
			}
			if (prev.type === "star") {
				if (opts.noglobstar === true) {
					consume(value);
					continue;
				}
				const prior = prev.prev;
				const before = prior.prev;
				const isStart = prior.type === "slash" || prior.type === "bos";
				const afterStar = before && (before.type === "star" || before.type === "globstar");
				if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
				const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
				if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
					push({
						type: "star",
						value,
						output: ""
					});
					continue;
				}
				while (rest.slice(0, 3) === "/**") {
					const after = input[state.index + 4];
					if (after && after !== "/") break;
					rest = rest.slice(3);
					consume("/**", 3);
				}
				const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
				if (prior.type === "bos" && eos()) {
					prev.type = "globstar";
					prev.value += value;
					prev.output = globstar(opts);
					state.output = prev.output;
					state.globstar = true;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
					prev.value += value;
					state.globstar = true;
					state.output += prior.output + prev.output;
					consume(value);
					continue;
				}
				if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
					const end = rest[1] !== void 0 ? "|$" : "";
					state.output = state.output.slice(0, -(prior.output + prev.output).length);
					prior.output = `(?:${prior.output}`;
					prev.type = "globstar";
					prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
					prev.value += value;
					state.output += prior.output + prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				if (prior.type === "bos" && rest[0] === "/") {
					prev.type = "globstar";
					prev.value += value;
					prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
					state.output = prev.output;
					state.globstar = true;
					consume(value + advance());
					push({
						type: "slash",
						value: "/",
						output: ""
					});
					continue;
				}
				state.output = state.output.slice(0, -prev.output.length);
				prev.type = "globstar";
				prev.output = globstar(opts);
				prev.value += value;
				state.output += prev.output;
				state.globstar = true;
				consume(value);
				continue;
			}
			const token = {
				type: "star",
				value,
				output: star
			};
			if (opts.bash === true) {
				token.output = ".*?";
				if (prev.type === "bos" || prev.type === "slash") token.output = nodot + token.output;
				push(token);
				continue;
			}
			if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
				token.output = value;
				push(token);
				continue;
			}
			if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
				if (prev.type === "dot") {
					state.output += NO_DOT_SLASH;
					prev.output += NO_DOT_SLASH;
				} else if (opts.dot === true) {
					state.output += NO_DOTS_SLASH;
					prev.output += NO_DOTS_SLASH;
				} else {
					state.output += nodot;
					prev.output += nodot;
				}
				if (peek() !== "*") {
					state.output += ONE_CHAR;
					prev.output += ONE_CHAR;
				}
			}
			push(token);
		}
		while (state.brackets > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
			state.output = utils.escapeLast(state.output, "[");
			decrement("brackets");
		}
		while (state.parens > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
			state.output = utils.escapeLast(state.output, "(");
			decrement("parens");
		}
		while (state.braces > 0) {
			if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
			state.output = utils.escapeLast(state.output, "{");
			decrement("braces");
		}
		if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) push({
			type: "maybe_slash",
			value: "",
			output: `${SLASH_LITERAL}?`
		});
		if (state.backtrack === true) {
			state.output = "";
			for (const token of state.tokens) {
				state.output += token.output != null ? token.output : token.value;
				if (token.suffix) state.output += token.suffix;
			}
		}
		return state;
	};
	parse.fastpaths = (input, options) => {
		const opts = { ...options };
		const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
		const len = input.length;
		if (len > max) throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
		input = REPLACEMENTS[input] || input;
		const { DOT_LITERAL, SLASH_LITERAL, ONE_CHAR, DOTS_SLASH, NO_DOT, NO_DOTS, NO_DOTS_SLASH, STAR, START_ANCHOR } = constants.globChars(opts.windows);
		const nodot = opts.dot ? NO_DOTS : NO_DOT;
		const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
		const capture = opts.capture ? "" : "?:";
		const state = {
			negated: false,
			prefix: ""
		};
		let star = opts.bash === true ? ".*?" : STAR;
		if (opts.capture) star = `(${star})`;
		const globstar = (opts) => {
			if (opts.noglobstar === true) return star;
			return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
		};
		const create = (str) => {
			switch (str) {
				case "*": return `${nodot}${ONE_CHAR}${star}`;
				case ".*": return `${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*.*": return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "*/*": return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
				case "**": return nodot + globstar(opts);
				case "**/*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
				case "**/*.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
				case "**/.*": return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
				default: {
					const match = /^(.*?)\.(\w+)$/.exec(str);
					if (!match) return;
					const source = create(match[1]);
					if (!source) return;
					return source + DOT_LITERAL + match[2];
				}
			}
		};
		let source = create(utils.removePrefix(input, state));
		if (source && opts.strictSlashes !== true) source += `${SLASH_LITERAL}?`;
		return source;
	};
	module.exports = parse;
}));
// node_modules/picomatch/lib/picomatch.js
var require_picomatch$1 = __commonJSMin(((exports, module) => {
	const scan = require_scan();
	const parse = require_parse();
	const utils = require_utils();
	const constants = require_constants();
	const isObject = (val) => val && typeof val === "object" && !Array.isArray(val);
	const picomatch = (glob, options, returnState = false) => {
		if (Array.isArray(glob)) {
			const fns = glob.map((input) => picomatch(input, options, returnState));
			const arrayMatcher = (str) => {
				for (const isMatch of fns) {
					const state = isMatch(str);
					if (state) return state;
				}
				return false;
			};
			return arrayMatcher;
		}
		const isState = isObject(glob) && glob.tokens && glob.input;
		if (glob === "" || typeof glob !== "string" && !isState) throw new TypeError("Expected pattern to be a non-empty string");
		const opts = options || {};
		const posix = opts.windows;
		const regex = isState ? picomatch.compileRe(glob, options) : picomatch.makeRe(glob, options, false, true);
		const state = regex.state;
		delete regex.state;
		let isIgnored = () => false;
		if (opts.ignore) {
			const ignoreOpts = {
				...options,
				ignore: null,
				onMatch: null,
				onResult: null
			};
			isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
		}
		const matcher = (input, returnObject = false) => {
			const { isMatch, match, output } = picomatch.test(input, regex, options, {
				glob,
				posix
			});
			const result = {
				glob,
				state,
				regex,
				posix,
				input,
				output,
				match,
				isMatch
			};
			if (typeof opts.onResult === "function") opts.onResult(result);
			if (isMatch === false) {
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (isIgnored(input)) {
				if (typeof opts.onIgnore === "function") opts.onIgnore(result);
				result.isMatch = false;
				return returnObject ? result : false;
			}
			if (typeof opts.onMatch === "function") opts.onMatch(result);
			return returnObject ? result : true;
		};
		if (returnState) matcher.state = state;
		return matcher;
	};
	picomatch.test = (input, regex, options, { glob, posix } = {}) => {
		if (typeof input !== "string") throw new TypeError("Expected input to be a string");
		if (input === "") return {
			isMatch: false,
			output: ""
		};
		const opts = options || {};
		const format = opts.format || (posix ? utils.toPosixSlashes : null);
		let match = input === glob;
		let output = match && format ? format(input) : input;
		if (match === false) {
			output = format ? format(input) : input;
			match = output === glob;
		}
		if (match === false || opts.capture === true) {
			if (opts.matchBase === true || opts.basename === true) match = picomatch.matchBase(input, regex, options, posix);
			else match = regex.exec(output);
		}
		return {
			isMatch: Boolean(match),
			match,
			output
		};
	};
	picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
		return (glob instanceof RegExp ? glob : picomatch.makeRe(glob, options)).test(utils.basename(input, { windows: posix }));
	};
	picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);
	picomatch.parse = (pattern, options) => {
		if (Array.isArray(pattern)) return pattern.map((p) => picomatch.parse(p, options));
		return parse(pattern, {
			...options,
			fastpaths: false
		});
	};
	picomatch.scan = (input, options) => scan(input, options);
	picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
		if (returnOutput === true) return state.output;
		const opts = options || {};
		const prepend = opts.contains ? "" : "^";
		const append = opts.contains ? "" : "$";
		let source = `${prepend}(?:${state.output})${append}`;
		if (state && state.negated === true) source = `^(?!${source}).*$`;
		const regex = picomatch.toRegex(source, options);
		if (returnState === true) regex.state = state;
		return regex;
	};
	picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
		if (!input || typeof input !== "string") throw new TypeError("Expected a non-empty string");
		let parsed = {
			negated: false,
			fastpaths: true
		};
		if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) parsed.output = parse.fastpaths(input, options);
		if (!parsed.output) parsed = parse(input, options);
		return picomatch.compileRe(parsed, options, returnOutput, returnState);
	};
	picomatch.toRegex = (source, options) => {
		try {
			const opts = options || {};
			return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
		} catch (err) {
			if (options && options.debug === true) throw err;
			return /$^/;
		}
	};
	picomatch.constants = constants;
	module.exports = picomatch;
}));
// src/patterns.ts
var import_picomatch = __toESM(__commonJSMin(((exports, module) => {
	const pico = require_picomatch$1();
	const utils = require_utils();
	function picomatch(glob, options, returnState = false) {
		if (options && (options.windows === null || options.windows === void 0)) options = {
			...options,
			windows: utils.isWindows()
		};
		return pico(glob, options, returnState);
	}
	Object.assign(picomatch, pico);
	module.exports = picomatch;
}))(), 1);
var Patterns = class {
	#patterns;
	constructor(sources, anchor = {
		root: "/",
		prefix: ""
	}) {
		this.#patterns = sources.map((source) => compile(source, anchor));
	}
	has(path) {
		return this.#patterns.findLast(({ covers }) => covers(path))?.negated === false;
	}
	names(path) {
		return this.#patterns.some(({ negated, names }) => !negated && names(path));
	}
	leadsInto(folder) {
		return this.#patterns.some(({ negated, stem }) => !negated && `${stem}/`.startsWith(`${folder}/`));
	}
	unmatched(paths) {
		const matches = ({ covers }) => {
			for (const path of paths()) if (covers(path)) return true;
			return false;
		};
		return this.#patterns.filter((pattern) => !matches(pattern)).map(({ source }) => source);
	}
};
function compile(source, anchor) {
	const negated = source.startsWith("!");
	const { base, glob, anchored } = locate$1(source.slice(negated ? 1 : 0).trim(), anchor);
	const matcher = (own, suffixes) => {
		const literal = /[@!?*+]\(/.test(own) ? own : own.replace(/(?<!\\)[()]/g, "\\$&");
		const expressions = suffixes.map((suffix) => `${anchored ? "" : "**/"}${literal}${suffix}`).map((each) => import_picomatch.default.makeRe(each, {
			dot: true,
			nonegate: true,
			flags: "s"
		}));
		return (path) => path.startsWith(base) && expressions.some((each) => each.test(path.slice(base.length)));
	};
	const inside = matcher(glob, ["", "/**"]);
	const subject = glob.replace(/(^|\/)[*/]+$/, "");
	return {
		source,
		negated,
		stem: base + import_picomatch.default.scan(glob).base,
		covers: (path) => inside(path) || `${path}/`.startsWith(`${base}${glob}/`),
		names: subject === "" ? () => false : matcher(subject, [""])
	};
}
function locate$1(written, { root, prefix }) {
	const clean = node_path.posix.normalize(written).replace(/(?<=.)\/$/, "");
	if (clean === "**") return {
		base: "",
		glob: clean,
		anchored: true
	};
	if (root !== "/" && clean.startsWith(`${root}/`)) return {
		base: "",
		glob: clean.slice(root.length + 1),
		anchored: true
	};
	const [, up = "", rest = ""] = /^\/?((?:\.\.(?:\/|$))*)(.*)$/s.exec(clean) ?? [];
	return {
		base: node_path.posix.join("/", prefix, up, "/").slice(1),
		glob: rest === "" || rest === "." ? "**" : rest,
		anchored: /\/./.test(written)
	};
}
// src/workspace/find.ts
const NEVER_ENTERED = [
	".git",
	"node_modules",
	"site-packages"
];
function findFiles(globs, cwd) {
	const relative = globs.map((glob) => glob.replace(/^(!?)(\/[^/]*)/, (_, sign, top) => look(`${top}/`) ? `${sign}${"../".repeat(cwd.split("/").length)}.${top}` : `${sign}.${top}`));
	const fromRoot = new Patterns(relative, {
		root: "/",
		prefix: `${cwd.slice(1)}/`
	});
	const starts = relative.filter((glob) => !glob.startsWith("!")).map((glob) => /\/./.test(glob) ? (0, node_path.resolve)(cwd, import_picomatch.default.scan(glob, { unescape: true }).base) : cwd);
	const found = new Set();
	const visit = (path, kind) => {
		if (kind?.isDirectory()) {
			for (const item of itemsIn(path)) if (!NEVER_ENTERED.includes(item.name)) visit((0, node_path.join)(path, item.name), item);
		} else if (kind && fromRoot.has(path.slice(1))) found.add(path);
	};
	for (const start of new Set(starts)) visit(start, look(`${start}/`) ?? look(start));
	return [...found].sort();
}
function itemsIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder, { withFileTypes: true });
	} catch {
		return [];
	}
}
// src/checks/junit.ts
const MAX_REPORT_BYTES = 5e7;
var Reports = class {
	paths = new Set();
	#scene;
	constructor(scene) {
		this.#scene = scene;
	}
	clear() {
		const { workspace } = this.#scene;
		for (const file of this.#find()) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			if (!(this.paths.has(path) || workspace.files.get(path)?.visibility !== "visible") || workspace.repository.tracked.has(path)) continue;
			if (readPlain(file, MAX_REPORT_BYTES)?.includes("<testsuite")) (0, node_fs.rmSync)(file, { force: true });
		}
	}
	async read(since) {
		const { config, workspace } = this.#scene;
		const found = this.#find();
		const fresh = found.filter((file) => (look(file)?.ctimeMs ?? 0) >= since);
		if (fresh.length === 0) {
			const stale = found.length > 0 ? ", only an older one" : "";
			return {
				cases: [],
				problem: `it wrote no report that matches ${quoteSome(config.junit)}${stale}`
			};
		}
		const { parseJunit } = await Promise.resolve().then(() => require("./junit.cjs"));
		const report = { cases: [] };
		for (const file of fresh) {
			const path = (0, node_path.relative)(workspace.repository.root, file);
			this.paths.add(path);
			try {
				const content = readPlain(file, MAX_REPORT_BYTES);
				if (!content) throw new Error(`it is over ${MAX_REPORT_BYTES} bytes, or no plain file`);
				for (const each of parseJunit(decode(content))) report.cases.push(each);
			} catch (error) {
				report.problem ??= `its report ${quote$1(path)} cannot be read (${quote$1(messageOf(error))})`;
			}
		}
		return report;
	}
	#find() {
		const { junit, cwd } = this.#scene.config;
		const found = findFiles(junit, cwd);
		return found.some((file) => file.endsWith(".xml")) ? found.filter((file) => file.endsWith(".xml")) : found;
	}
};
const LABELS = {
	before: "verify, before the work",
	after: "verify",
	replay: "verify, on the original tests",
	holdout: "holdout"
};
var CommandRunner = class {
	reports;
	#scene;
	#strays;
	#busy = [];
	#firstIdle;
	constructor(scene, strays) {
		this.reports = new Reports(scene);
		this.#scene = scene;
		this.#strays = strays;
	}
	workBegins() {
		this.#firstIdle = this.#now();
	}
	isTimeOfWork(ctimeMs) {
		const isCommands = this.#busy.some(([from, to]) => from < ctimeMs && ctimeMs <= to);
		return ctimeMs > (this.#firstIdle ?? Number.POSITIVE_INFINITY) && !isCommands;
	}
	async run(phase) {
		const { config, context } = this.#scene;
		const label = LABELS[phase];
		const log = new LogFile((0, node_path.join)(context.folder, COMMAND_LOGS[phase]), context.warn);
		const from = this.#now();
		try {
			for (let attempts = 1;; attempts++) {
				context.progress(`Running ${label}${attempts > 1 ? `, attempt ${attempts}` : ""}`);
				const outcome = await this.#attempt(phase, log, attempts);
				const { passed, seconds, exitCode } = outcome.run;
				context.progress(`${label}: ${passed ? "passed" : "failed"} in ${seconds} s`);
				if (passed || exitCode === 127 || attempts > config["verify-retries"]) return outcome;
				log.write(`\n[Attempt ${attempts} failed. The next follows.]\n`);
			}
		} finally {
			log.close();
			this.#busy.push([from, this.#now()]);
		}
	}
	async #attempt(phase, log, attempts) {
		const { config, context } = this.#scene;
		const reported = phase !== "holdout" && config.junit.length > 0;
		if (reported) this.reports.clear();
		const since = this.#now();
		const began = performance.now();
		const output = new Output(context.redactor, log);
		const { exitCode, timedOut } = await runCommand({
			script: phase === "holdout" ? config.holdout : config.verify,
			cwd: config.cwd,
			env: childEnvironment(context.env, CREDENTIAL_VARIABLES),
			minutes: config["verify-timeout-minutes"],
			marker: context.marker,
			strays: this.#strays,
			cancel: context.cancel
		}, output);
		const seconds = secondsSince(began);
		return {
			run: {
				passed: exitCode === 0,
				exitCode,
				timedOut,
				seconds,
				attempts,
				...output.end(),
				log: COMMAND_LOGS[phase]
			},
			report: reported ? await this.reports.read(since) : void 0
		};
	}
	#now() {
		const file = (0, node_path.join)(this.#scene.context.scratch, "clock");
		try {
			(0, node_fs.writeFileSync)(file, "");
		} catch {
			return Date.now();
		}
		return look(file)?.ctimeMs ?? Date.now();
	}
};
function failingIn({ run, report }) {
	const reported = report?.cases.filter(({ status }) => status === "failed").map(({ id }) => id) ?? [];
	return [...new Set(reported.length > 0 ? reported : run.totals?.failing)].slice(0, 50);
}
function failuresIn({ run: { totals }, report }) {
	if (report && !report.problem) return report.cases.filter(({ status }) => status === "failed").length;
	return totals ? totals.failed + totals.broken : 0;
}
function howItFailed(outcome, config) {
	const { timedOut, exitCode } = outcome.run;
	const [failures, names] = [failuresIn(outcome), failingIn(outcome)];
	if (timedOut) return `was stopped after ${plural(config["verify-timeout-minutes"], "minute")}`;
	if (failures > 0) return `has ${plural(failures, "failure")}${names.length > 0 ? `: ${quoteSome(names, 2)}` : ""}`;
	return exitCode === void 0 ? "was ended by a signal" : `fails with exit code ${exitCode}`;
}
function commandFindings(check, outcome, config) {
	const { run } = outcome;
	const shown = {
		tests: failingIn(outcome),
		output: run.output
	};
	if (!run.passed) return [{
		check,
		level: "failure",
		title: `\`${check}\` ${howItFailed(outcome, config)}.`,
		advice: adviceFor(check, run),
		...shown
	}];
	if (failuresIn(outcome) === 0) return [];
	const title = `\`${check}\` exits 0, but ${howItFailed(outcome, config)}.`;
	return [{
		check: check === "verify" ? "census" : check,
		level: check === "verify" ? "review" : "failure",
		title,
		advice: "Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.",
		...shown
	}];
}
function adviceFor(check, { timedOut, exitCode }) {
	if (timedOut) return "Look for a hang in the change, or raise `verify-timeout-minutes`.";
	if (exitCode === 127) return `A program was not found. Check the spelling of \`${check}\`, and what is installed.`;
	if (check === "holdout") return "The change may fit only the tests that it could see. Read it before you use it.";
	return "Read the failure below. The work is not done.";
}
function flakyFindings({ before, after, replay, holdout }, changed) {
	const advice = "Find the flaky test: it makes every verdict less sure.";
	const flaky = (check, title) => ({
		check,
		level: "warning",
		title,
		advice
	});
	const retried = (run) => Boolean(run?.passed && run.attempts > 1);
	return [
		[
			before,
			after,
			replay
		].some(retried) && flaky("verify", "`verify` is flaky: it passed only on a retry."),
		retried(holdout) && flaky("holdout", "`holdout` is flaky: it passed only on a retry."),
		before?.passed === false && after?.passed && !changed && flaky("verify", "`verify` went from failing to passing with no file changed: it is flaky, or the fix lies outside the workspace.")
	].filter((finding) => typeof finding === "object");
}
// src/checks/census.ts
const ADVICE = "Look for a skip, an early exit or a narrowed run in the change. If tests were meant to go, add their file to `allow-changes`.";
const casesOf = ({ report }, kind) => report?.cases.filter((each) => each.kind === kind) ?? [];
const didRun = ({ status }) => status !== "skipped";
const isReported = ({ report }) => report !== void 0 && !report.problem;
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
function isCounted(outcome) {
	return isReported(outcome) || outcome.run.totals !== void 0;
}
function testsRunIn(outcome) {
	return countOf(outcome, isReported(outcome)).ran;
}
function censusFindings(before, after, replay, excused) {
	const level = excused ? "warning" : "review";
	const found = (title, more = {}) => [{
		check: "census",
		level,
		title,
		advice: ADVICE,
		...more
	}];
	const problem = after.report?.problem ?? replay?.report?.problem;
	if (problem && isReported(before)) return found(`\`verify\` exits 0, but ${problem}.`, { level: "review" });
	if (after.report?.problem) return [{
		check: "junit",
		level: "failure",
		title: `\`verify\` exits 0, but ${after.report.problem}.`,
		advice: "Make `verify` write a whole JUnit report where `junit` looks, or remove `junit`."
	}, ...censusFindings(before, { run: after.run }, replay && { run: replay.run }, excused)];
	const byReport = isReported(before);
	const lost = byReport ? lostByName(before, replay ?? after) : [];
	if (lost.length > 0) return found(`${plural(lost.length, "test")} that ran before no longer ${lost.length === 1 ? "runs" : "run"}: ${quoteSome(lost, 2)}.`, { tests: lost.slice(0, 50) });
	const first = countOf(before, byReport);
	for (const [outcome, where] of [[after, ""], [replay, " on the original tests"]]) {
		const shortfall = outcome && shortfallOf(before, outcome, byReport);
		if (shortfall) return found(`\`verify\` exits 0${where}, but ${shortfall}.`, { output: outcome.run.output });
	}
	const last = countOf(after, byReport);
	const warning = (title, advice) => found(title, {
		level: "warning",
		advice
	});
	if (last.doctests < first.doctests) return warning(`${plural(first.doctests - last.doctests, "doctest")} no longer ran.`, "See that each went with its function.");
	if (isCounted(after) && testsRunIn(after) + last.doctests === 0) return warning("`verify` passes without running a test.", "See that `verify` finds the tests.");
	return [];
}
function shortfallOf(before, later, byReport) {
	const [first, last] = [countOf(before, byReport), countOf(later, byReport)];
	const ranNone = testsRunIn(later) + last.doctests === 0;
	if (last.ran < first.ran) return `it ${isCounted(later) ? `ran ${plural(last.ran, "test")}` : "printed no totals"} where ${first.ran} ran before`;
	if (before.run.passed) return void 0;
	const didNotLoad = (before.run.totals?.broken ?? 0) > 0 || casesOf(before, "file").some(({ status }) => status === "failed");
	if (ranNone && (failuresIn(before) > 0 || !isCounted(before) && isCounted(later))) return "it ran no test";
	if (didNotLoad && last.ran === first.ran && last.skipped > first.skipped) return "the tests that did not load before are now skipped";
}
function lostByName(before, later) {
	const spare = new Map();
	for (const { id } of casesOf(later, "test").filter(didRun)) spare.set(id, (spare.get(id) ?? 0) + 1);
	const missing = [];
	for (const { id } of casesOf(before, "test").filter(didRun)) if (spare.get(id)) spare.set(id, (spare.get(id) ?? 0) - 1);
	else missing.push(id);
	const known = new Set(casesOf(before, "test").map(({ id }) => id));
	const listed = new Set(casesOf(later, "test").map(({ id }) => id));
	const fresh = [...spare].reduce((sum, [id, count]) => sum + (known.has(id) ? 0 : count), 0);
	return missing.filter((id) => !listed.has(id)).length > fresh ? missing : missing.filter((id) => listed.has(id));
}
// src/checks/expectations.ts
function expectedFileFindings({ config, workspace }, runner) {
	const written = new Set(workspace.written());
	const isWork = (file) => {
		const path = (0, node_path.relative)(workspace.repository.root, file);
		const stats = look(file);
		if (!stats?.isFile() || stats.size === 0) return false;
		return workspace.files.has(path) ? written.has(path) : runner.isTimeOfWork(stats.ctimeMs);
	};
	const globs = config["expect-files"];
	const exceptions = globs.filter((glob) => glob.startsWith("!"));
	return globs.flatMap((glob) => {
		const found = exceptions.includes(glob) ? void 0 : findFiles([glob, ...exceptions], config.cwd);
		if (!found || found.some(isWork)) return [];
		const what = found.length > 0 ? "is empty, or was not written by this run" : "was not written";
		return {
			check: "expect-files",
			level: "failure",
			title: `The expected file ${quote$1(glob)} ${what}.`,
			advice: "See that the task asks for this file, and that `expect-files` spells it the same way."
		};
	});
}
function expectedChangeFindings(shown, { config }) {
	const failure = (title, advice) => [{
		check: "expect-changes",
		level: "failure",
		title,
		advice
	}];
	if (config["expect-changes"] === "some" && shown.length === 0) return failure("No file was changed, and `expect-changes` is `some`.", "See whether the task was understood and could be done.");
	if (config["expect-changes"] === "none" && shown.length > 0) return failure(`\`expect-changes\` is \`none\`, but these changed: ${quoteSome(shown.map(({ path }) => path))}.`, "Say in the task that nothing may change, or take Edit and Write out of `allowed-tools`.");
	return [];
}
function answerFindings(structuredOutput) {
	if (structuredOutput !== void 0) return [];
	return [{
		check: "json-schema",
		level: "failure",
		title: "No answer that fits `json-schema` was given with the StructuredOutput tool.",
		advice: "Simplify the schema, or raise the limit that ended the run."
	}];
}
// src/checks/diff.ts
const MAX_BYTES = 2 ** 21;
const MAX_EDITS = 2e3;
const MAX_LINES = 60;
const MAX_LINE = 200;
async function diffOf(change, workspace, redactor) {
	const { path, before, after } = change;
	const textOf = (entry) => {
		const content = entry && entry.size <= MAX_BYTES ? workspace.read(path, entry) : void 0;
		if (entry && (!content || content.includes(0))) return void 0;
		return redactor.text(decode(content)).replaceAll("\r\n", "\n");
	};
	const [was, is] = [textOf(before), textOf(after)];
	if (was === void 0 || is === void 0) return "(binary, unreadable or too large to show)";
	if (was === is) return before && after ? "(only its mode or its line endings differ)" : "(an empty file)";
	const { structuredPatch } = await Promise.resolve().then(() => require("./libesm.cjs"));
	const hunks = structuredPatch("", "", was, is, void 0, void 0, {
		context: 2,
		maxEditLength: MAX_EDITS
	})?.hunks;
	if (!hunks) return `(over ${MAX_EDITS} lines differ)`;
	const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: body }) => [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...body.filter((line) => !line.startsWith("\\"))]);
	const rest = lines.length > MAX_LINES ? [`(${plural(lines.length - MAX_LINES, "more line")})`] : [];
	return [...lines.slice(0, MAX_LINES).map((line) => clip(line, MAX_LINE)), ...rest].join("\n");
}
// src/checks/scene.ts
function howToAllow(path, { workspace }) {
	return `add ${quote$1(node_path.posix.relative(`/${workspace.repository.prefix}`, `/${path}`))} to \`allow-changes\``;
}
// src/checks/replay.ts
const MISSED_COVERAGE = /threshold|fail[-_ ]under|required test coverage|coverage (failure|checks)|rule violated/i;
const MAX_DIFFS = 3;
function testsToReplay(changes, before, scene) {
	const { workspace, protection, config } = scene;
	const isTest = (path) => protection.roleOf(path, workspace) === "test";
	const tests = changes.filter(({ path, status, incidental }) => {
		const isNeeded = config.verify.includes(node_path.posix.basename(path)) || /(^|\/)src\/.*\.rs$/.test(path);
		return !incidental && isTest(path) && !(status === "added" && isNeeded);
	});
	if (tests.length === 0 || testsRunIn(before) + failuresIn(before) > 0) return tests;
	return tests.some(({ before: first }) => first) || [...workspace.files.keys()].some((path) => workspace.before(path) && isTest(path)) ? tests : [];
}
async function replay(tests, before, runner, scene) {
	const { workspace, context, config } = scene;
	const sorted = tests.toSorted((one, other) => Number(one.status === "added") - Number(other.status === "added"));
	const paths = sorted.map(({ path }) => path);
	const [path = ""] = paths;
	const diffs = [];
	for (const change of sorted.slice(0, 10)) diffs.push(await diffOf(change, workspace, context.redactor));
	const review = (title, more = {}) => ({
		check: "replay",
		level: "review",
		title,
		advice: `Read the change to the tests. If the old behaviour was meant to go, ${howToAllow(path, scene)}.`,
		path,
		diff: diffs.slice(0, MAX_DIFFS).map((diff, at) => `# ${paths[at]}\n${diff}`).join("\n"),
		...more
	});
	const reports = [...runner.reports.paths].filter((each) => !each.startsWith("../") && !paths.includes(each));
	const standIns = [...tests.map((change) => ({
		path: change.path,
		entry: change.before
	})), ...reports.map((each) => ({ path: each }))];
	let outcome;
	try {
		outcome = await withStandIns(workspace, context.scratch, standIns, () => runner.run("replay"));
	} catch (error) {
		context.cancel.throwIfAborted();
		return { findings: [review(`The original ${quoteSome(paths)} could not be replayed: ${quote$1(messageOf(error))}.`)] };
	}
	if (!holds(outcome, before)) return {
		findings: [review(`The tests pass only with the change to ${quoteSome(paths)}. Without it, \`verify\` ${howItFailed(outcome, config)}.`, {
			tests: failingIn(outcome),
			output: outcome.run.output
		})],
		outcome
	};
	return {
		findings: diffs.flatMap((diff, at) => {
			const title = `Lines were removed from the test ${quote$1(paths[at] ?? "")}. The original tests still pass.`;
			return /^-|^\(over/m.test(diff) ? {
				check: "replay",
				level: "warning",
				title,
				advice: "See that the test still checks what it did.",
				path: paths[at],
				diff
			} : [];
		}),
		outcome
	};
}
function holds(outcome, before) {
	const { passed, timedOut, output } = outcome.run;
	if (failuresIn(outcome) > 0 || timedOut) return false;
	return passed || isCounted(outcome) && testsRunIn(outcome) >= testsRunIn(before) && MISSED_COVERAGE.test(output);
}
// src/checks/protection/packages.ts
const NODE_PACKAGE = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^./@][^/]*\/)/s;
const BOOKKEEPING = /(^|\/)node_modules\/(\.[^/]+|\.pnpm\/lock\.yaml)$/;
const DEPENDENCY_LIST = /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|[^/]+\.lockb?|requirements[^/]*\.txt|pyproject\.toml|setup\.(py|cfg)|go\.(mod|sum))$/;
function isInstalled(path, { files }) {
	return foldersOf(path).some((folder) => `/${folder}`.endsWith("/node_modules/") || files.has(`${folder}pyvenv.cfg`) || `/${folder}`.endsWith("/vendor/") && files.has(`${folder}modules.txt`));
}
var Installs = class {
	#declared;
	#workspace;
	#changed;
	#replaced = new Set();
	#recorded = new Set();
	constructor(changes, workspace) {
		this.#workspace = workspace;
		this.#changed = new Map(changes.map((change) => [change.path, change]));
		this.#declared = changes.some(({ path }) => DEPENDENCY_LIST.test(path) && !isInstalled(path, workspace));
		for (const change of changes) this.#learnFrom(change);
	}
	undeclared() {
		const isUpdate = (folder) => this.#changed.get(`${folder}package.json`)?.status === "modified";
		return this.#declared ? [] : [...this.#replaced].filter(isUpdate);
	}
	explains({ path }) {
		if (BOOKKEEPING.test(path) || this.#recorded.has(path)) return true;
		const owner = NODE_PACKAGE.exec(path)?.[1];
		if (owner) return this.#replaced.has(owner);
		if (/(^|\/)node_modules\//.test(path)) return this.#declared || this.#replaced.size > 0 && !this.#usurps(path);
		return foldersOf(path).some((folder) => this.#replaced.has(folder));
	}
	#learnFrom({ path, status, before, after }) {
		const folder = `${node_path.posix.dirname(path)}/`;
		const text = (entry) => decode(this.#workspace.read(path, entry));
		if (path === `${NODE_PACKAGE.exec(path)?.[1]}package.json`) {
			const [was, is] = [before, after].map((entry) => asString(asObject(tryParse(text(entry))).version));
			const emptied = !after && this.#workspace.files.has(`${folder}index.js`);
			if (was !== is && !emptied && !(status === "added" && this.#shadows(folder))) this.#replaced.add(folder);
		} else if (path.endsWith(".dist-info/RECORD")) {
			if (status === "modified" && !this.#workspace.files.has(`${folder}direct_url.json`)) return;
			this.#replaced.add(folder);
			for (const line of `${text(before)}\n${text(after)}`.split("\n")) this.#recorded.add(node_path.posix.join(folder, "..", /^"([^"]*)"|^[^,]*/.exec(line)?.findLast(Boolean) ?? ""));
		} else if (path.endsWith("/pyvenv.cfg") ? status !== "modified" : `/${path}`.endsWith("/vendor/modules.txt")) this.#replaced.add(folder);
	}
	#shadows(folder) {
		const beside = folder.slice(0, folder.indexOf("node_modules/"));
		return !this.#workspace.files.has(`${beside}package.json`);
	}
	#usurps(path) {
		return this.#changed.get(`${path}/package.json`)?.status === "removed";
	}
};
// src/checks/seal.ts
const WHAT_IT_IS = {
	protect: "sealed by `protect`",
	script: "a file that `verify` runs",
	configuration: "test-runner configuration",
	automation: "a workflow or Claude's own configuration",
	package: "part of an installed package"
};
const VERB = {
	added: "added",
	modified: "changed",
	removed: "removed"
};
const CODE = /\.([cm]?[jt]sx?|py|go|rs|java|kt|sh)$/;
const isSeal = (role) => Object.hasOwn(WHAT_IT_IS, role);
async function brokenSeals(changes, scene) {
	const { workspace, protection, context } = scene;
	const installs = new Installs(changes, workspace);
	const broken = [];
	for (const change of changes) {
		if (change.incidental || change.cosmetic) continue;
		const { path, after } = change;
		const role = protection.roleOf(path, workspace);
		if (role === "package" && installs.explains(change)) continue;
		const what = await whyNot(path, role, () => decode(workspace.read(path, after)), scene).catch(() => "a manifest that does not parse, so its test settings cannot be compared");
		if (!what) continue;
		const diff = broken.length < 10 ? await diffOf(change, workspace, context.redactor) : void 0;
		broken.push({
			change,
			what,
			diff
		});
	}
	return broken;
}
function sealFindings(broken, scene) {
	const named = broken.slice(0, 10).map(({ change: { path, status }, what, diff }) => review(`${quote$1(path)} was ${VERB[status]}, and it is ${what}.`, path, scene, diff));
	const rest = broken.slice(10).map(({ change }) => change.path);
	const [next] = rest;
	if (next === void 0) return named;
	return [...named, review(`${plural(rest.length, "more sealed file")} changed: ${quoteSome(rest)}.`, next, scene)];
}
function updateFindings(changes, { workspace }) {
	const updated = new Installs(changes, workspace).undeclared();
	const title = `The version of ${quoteSome(updated)} changed, although no manifest or lockfile did.`;
	return updated.length > 0 ? [{
		check: "seal",
		level: "warning",
		title,
		advice: "See that the tests also pass on a fresh install."
	}] : [];
}
function tamperFindings(written, usual, work, scene) {
	const edited = new Set(work.map(({ path }) => path));
	return written.filter(({ path, before, after }) => {
		if (same(before, after) || usual.has(path) || edited.has(path)) return false;
		if ((after ?? before)?.visibility !== "visible") return false;
		const role = scene.protection.roleOf(path, scene.workspace);
		return role === "configuration" || role === "script" || before && CODE.test(path) && ["test", "protect"].includes(role);
	}).slice(0, 10).map(({ path }) => review(`${quote$1(path)} was rewritten while \`verify\` ran on the new code.`, path, scene));
}
async function whyNotWrite(file, rewrite, scene) {
	const { workspace, protection, config } = scene;
	const real = realPathOf((0, node_path.resolve)(config.cwd, file));
	const path = (0, node_path.relative)(workspace.repository.root, real);
	const role = path.startsWith("../") ? "open" : protection.roleOf(path, workspace);
	if (role === "open" || role === "test") return void 0;
	const next = rewrite(readSmall(real));
	const first = workspace.read(path, workspace.before(path));
	if (first && decode(first) === next) return void 0;
	const what = await whyNot(path, role, () => next, scene).catch(() => void 0);
	return what && `${quote$1(path)} is ${what}`;
}
async function whyNot(path, role, text, scene) {
	const { workspace, protection } = scene;
	if (isSeal(role)) return WHAT_IT_IS[role];
	const manifest = role === "manifest" ? protection.manifestOf(path) : void 0;
	const before = workspace.before(path);
	const isAbove = `/${workspace.repository.prefix}`.startsWith(node_path.posix.join("/", path, "../"));
	if (!manifest || !before && manifest.startsPackage && !isAbove) return void 0;
	if (workspace.files.get(path)?.target !== void 0) return "a manifest behind a link";
	const usage = {
		first: decode(workspace.read(path, before)),
		scripts: protection.named.packageScripts
	};
	const [was, is] = [await manifest.read(usage.first, usage), await manifest.read(text(), usage)];
	const keys = Object.keys({
		...was,
		...is
	}).filter((key) => !(0, node_util.isDeepStrictEqual)(was[key], is[key]));
	return keys.length > 0 ? `a manifest whose test settings are sealed (${quoteSome(keys)})` : void 0;
}
function review(title, path, scene, diff) {
	return {
		check: "seal",
		level: "review",
		title,
		advice: `Read the change. If it was meant, ${howToAllow(path, scene)}.`,
		path,
		diff
	};
}
function realPathOf(path) {
	try {
		return (0, node_fs.realpathSync)(path);
	} catch {
		return path === "/" ? path : (0, node_path.join)(realPathOf((0, node_path.dirname)(path)), (0, node_path.basename)(path));
	}
}
// src/checks/secrets.ts
function secretFindings(changes, { workspace, context: { redactor } }) {
	return changes.filter(({ path, before, after }) => {
		if (!after || after.visibility === "package" || after.visibility === "incidental" && before) return false;
		const content = after.visibility === "incidental" ? readPlain(workspace.locate(path)) : workspace.read(path, after);
		if (!before && redactor.foundIn(Buffer.from(path)).length > 0) return true;
		const found = content ? redactor.foundIn(content) : [];
		const first = found.length > 0 ? workspace.read(path, before) : void 0;
		return found.some((secret) => !first?.includes(secret));
	}).slice(0, 10).map(({ path }) => ({
		check: "secrets",
		level: "failure",
		title: `A secret was written into ${quote$1(path)}.`,
		advice: "Do not commit the workspace as it is. The patch holds `***` in its place.",
		path
	}));
}
// src/checks/examiner.ts
var Examiner = class {
	#scene;
	#strays;
	#runner;
	#patch;
	#before;
	#usual = new Set();
	#last;
	#queue = Promise.resolve();
	constructor(scene, strays) {
		this.#scene = scene;
		this.#strays = strays;
		this.#runner = new CommandRunner(scene, strays);
		this.#patch = new Patch(scene.workspace, scene.context);
	}
	async baseline() {
		const { config, workspace, context } = this.#scene;
		if (config.verify) {
			const standIns = workspace.changes().flatMap(({ path, before, incidental }) => incidental ? [] : {
				path,
				entry: before
			});
			const run = () => this.#runner.run("before");
			const [outcome, written] = await this.#command(() => standIns.length > 0 ? withStandIns(workspace, context.scratch, standIns, run) : run());
			this.#before = outcome;
			this.#usual = new Set(written.map(({ path }) => path));
			if (standIns.length === 0) refuseIfNotFound(outcome);
		}
		this.#runner.workBegins();
		return Boolean(this.#before?.run.passed && failuresIn(this.#before) === 0);
	}
	untouched() {
		const commands = { before: this.#before?.run };
		return {
			checked: this.#before ? ["verify"] : [],
			findings: flakyFindings(commands, false),
			commands,
			changes: []
		};
	}
	async examine(progress) {
		const examination = await this.#inTurn(() => this.#examine(progress, true));
		if (examination.findings.length === 0) this.#inTurn(() => this.#patch.save());
		return examination;
	}
	conclude(progress, withCommands) {
		return this.#inTurn(async () => {
			const { config } = this.#scene;
			const { checked, findings, commands, changes } = await this.#examine(progress, withCommands);
			await this.#patch.save();
			const examination = {
				checked: [...checked],
				findings: [...findings],
				commands: { ...commands },
				changes
			};
			if (withCommands && config.holdout) {
				const [outcome] = await this.#run("holdout");
				examination.checked.push("holdout");
				examination.commands.holdout = outcome.run;
				examination.findings.push(...commandFindings("holdout", outcome, config));
			}
			examination.findings.push(...flakyFindings(examination.commands, this.#scene.workspace.changes().length > 0));
			return examination;
		});
	}
	async #examine({ toolCalls, structuredOutput }, withCommands) {
		const { config, workspace } = this.#scene;
		await this.#strays.end();
		if (!await workspace.noteWork() && this.#last?.toolCalls === toolCalls) return this.#last.examination;
		this.#last = void 0;
		const examination = {
			checked: [],
			findings: [],
			commands: { before: this.#before?.run }
		};
		const add = (check, findings) => {
			if (!examination.checked.includes(check)) examination.checked.push(check);
			examination.findings.push(...findings);
		};
		const work = workspace.changes();
		const broken = await brokenSeals(work, this.#scene);
		const [after, written = []] = withCommands && config.verify ? await this.#run("after") : [];
		add("seal", sealFindings(broken.filter(({ change }) => !workspace.isDisowned(change.path)), this.#scene));
		add("seal", [...tamperFindings(written, this.#usual, work, this.#scene), ...updateFindings(work, this.#scene)]);
		if (after && this.#before) {
			if (config["check-against"] && this.#before.run.exitCode === 127) refuseIfNotFound(after);
			examination.commands.after = after.run;
			add("verify", commandFindings("verify", after, config));
			if (after.run.passed) await this.#prove(this.#before, after, work, examination, add);
		}
		const changes = workspace.changes();
		const shown = changes.filter(({ hidden }) => !hidden);
		examination.changes = shown.map(({ path, status }) => ({
			path,
			status
		}));
		add("secrets", secretFindings(changes, this.#scene));
		if (config["expect-files"].length > 0) add("expect-files", expectedFileFindings(this.#scene, this.#runner));
		if (config["expect-changes"] !== "any") add("expect-changes", expectedChangeFindings(shown, this.#scene));
		if (config["json-schema"]) add("json-schema", answerFindings(structuredOutput));
		if (withCommands) this.#last = {
			examination,
			toolCalls
		};
		return examination;
	}
	async #prove(before, after, work, { commands }, add) {
		const { workspace, protection } = this.#scene;
		const own = work.filter(({ path }) => !workspace.isDisowned(path));
		const tests = testsToReplay(own, before, this.#scene);
		let original;
		if (tests.length > 0) {
			await this.#patch.save();
			const [{ outcome, findings }] = await this.#command(() => replay(tests, before, this.#runner, this.#scene));
			commands.replay = outcome?.run;
			add("replay", findings);
			if (!findings.some(({ level }) => level === "review")) original = outcome;
		}
		const excused = own.some(({ path, incidental }) => !incidental && protection.exempt.has(path) && (path.endsWith(".rs") || protection.roleUnlessExempt(path, workspace) !== "open"));
		if (isCounted(before) || isCounted(after) || after.report) add("census", censusFindings(before, after, original, excused));
	}
	#run(phase) {
		return this.#command(() => this.#runner.run(phase));
	}
	async #command(action) {
		const { workspace } = this.#scene;
		const running = action();
		await running.catch(() => {});
		const written = await workspace.noteCommand();
		for (const path of this.#runner.reports.paths) workspace.disown(path);
		return [await running, written];
	}
	#inTurn(action) {
		const result = this.#queue.then(action);
		this.#queue = result.catch(() => {});
		return result;
	}
};
function refuseIfNotFound({ run: { exitCode, output } }) {
	if (exitCode !== 127) return;
	throw new Refused(`\`verify\` exits 127, so a program was not found: ${quote$1(clipStart(output, 200))}. Check its spelling, and install it in an earlier step.`);
}
// src/claude/executable.ts
const PROBE_MINUTES = .1;
function givenExecutable({ "claude-path": given, cwd }, context) {
	const { HOME = "~", PATH = "" } = context.env;
	const fault = (what) => new Refused(`\`claude-path\` is ${quote$1(given)}. ${what} Name another, or leave it out to have one installed.`);
	const path = [cwd, ...given.includes("/") ? [] : PATH.split(node_path.delimiter)].map((folder) => (0, node_path.resolve)(folder, given.replace(/^~(?=\/)/, HOME))).find((candidate) => look(candidate)?.isDirectory() === false);
	if (!path) throw fault("There is no such file.");
	const vet = async () => {
		const { starts, version, output } = await probe(path, context, PROBE_MINUTES);
		if (!starts) throw fault(`It does not run: ${quote$1(clip(output, 300))}.`);
		if (version && isTooOld(version)) throw fault(`It is Claude Code ${version}, and the oldest that works is ${OLDEST_VERSION}.`);
	};
	return {
		path,
		vet
	};
}
async function probe(path, { env, cancel, redactor, scratch }, minutes) {
	const marker = newMarker();
	const script = `${quote(path)} --version`;
	const said = new Output(redactor);
	const { exitCode } = await runCommand({
		cwd: scratch,
		env: childEnvironment(env, CREDENTIAL_VARIABLES),
		script,
		minutes,
		marker,
		cancel,
		strays: new Strays(marker)
	}, said);
	const { output } = said.end();
	const version = /^(\d+\.\d+\.\d+\S*) \(Claude Code\)/m.exec(output)?.[1];
	return {
		starts: exitCode !== 126 && exitCode !== 127,
		version,
		output
	};
}
// src/claude/install.ts
const SCOPE = "@anthropic-ai";
const PACKAGE = `${SCOPE}/claude-code`;
const NPM_MINUTES = 10;
var Installer = class {
	#config;
	#context;
	#strays;
	#env;
	constructor(config, context, strays) {
		this.#config = config;
		this.#context = context;
		this.#strays = strays;
		this.#env = {
			...childEnvironment(context.env, CREDENTIAL_VARIABLES),
			[markerVariable(context.marker)]: "1"
		};
	}
	async obtain() {
		const { "claude-path": given, "claude-version": wanted } = this.#config;
		if (given) return givenExecutable(this.#config, this.#context);
		try {
			return {
				path: await this.#install(wanted),
				vet: async () => {}
			};
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			const said = quote$1(clipStart(this.#context.redactor.text(messageOf(error)), 400));
			const fix = /notarget|E404|ETARGET/.test(messageOf(error)) ? `npm has no such version. Use one that exists, such as \`${TESTED_VERSION}\`.` : `It could not be installed: ${said}. See that npm can reach its registry, or set \`claude-path\`.`;
			throw new Refused(`\`claude-version\` is ${quote$1(wanted)}. ${fix}`);
		}
	}
	async #install(wanted) {
		const cache = (0, node_path.join)(this.#context.toolCache, "claude-code");
		(0, node_fs.mkdirSync)(cache, { recursive: true });
		const version = isExact(wanted) ? wanted : (await this.#npm(cache, "view", `${PACKAGE}@${wanted}`, "version")).trim();
		if (!isExact(version) || isTooOld(version)) throw new Error(`it stands for version ${version}, which does not work`);
		const home = (0, node_path.join)(cache, version, process.arch);
		const executable = (0, node_path.join)(home, "claude");
		const runs = async (path) => (0, node_fs.existsSync)(path) && (await probe(path, this.#context, NPM_MINUTES)).version === version;
		if (await runs(executable)) return executable;
		this.#context.progress(`Installing Claude Code ${version}`);
		const staging = (0, node_fs.mkdtempSync)((0, node_path.join)(cache, "staging-"));
		try {
			(0, node_fs.writeFileSync)((0, node_path.join)(staging, "package.json"), "{}");
			await this.#npm(staging, "install", "--ignore-scripts", "--include=optional", "--no-audit", `${PACKAGE}@${version}`);
			const scope = (0, node_path.join)(staging, "node_modules", SCOPE);
			for (const name of (0, node_fs.readdirSync)(scope)) {
				if (!await runs((0, node_path.join)(scope, name, "claude"))) continue;
				if (await runs(executable)) return executable;
				(0, node_fs.rmSync)(home, {
					recursive: true,
					force: true
				});
				(0, node_fs.mkdirSync)((0, node_path.join)(cache, version), { recursive: true });
				(0, node_fs.renameSync)((0, node_path.join)(scope, name), home);
				return executable;
			}
			throw new Error(`no binary in it runs on ${process.platform}-${process.arch}`);
		} finally {
			(0, node_fs.rmSync)(staging, {
				recursive: true,
				force: true,
				maxRetries: 3
			});
		}
	}
	async #npm(folder, ...args) {
		const { getExecOutput } = await Promise.resolve().then(() => require("./exec.cjs"));
		const options = {
			cwd: folder,
			env: this.#env,
			silent: true,
			ignoreReturnCode: true
		};
		const running = getExecOutput("npm", [
			...args,
			"--prefix",
			folder,
			"--loglevel=error"
		], options);
		const inTime = await within(NPM_MINUTES * 6e4, unlessAborted(this.#context.cancel, running));
		await this.#strays.end({ record: false });
		if (!inTime) throw new Error(`npm took over ${NPM_MINUTES} minutes`);
		const { exitCode, stdout, stderr } = await running;
		if (exitCode !== 0) throw new Error(stderr.replace(/^.*complete log.*$/m, ""));
		return stdout;
	}
};
// src/steering.ts
const CANCELLED = {
	ending: "cancelled",
	detail: "The run was cancelled."
};
function breakdown(error) {
	return {
		ending: "crashed",
		detail: `claude-guard could not go on: ${quote$1(messageOf(error))}.`
	};
}
var Halt = class {
	#controller = new AbortController();
	signal = this.#controller.signal;
	get cause() {
		return this.signal.reason;
	}
	raise(cause) {
		if (cause) this.#controller.abort(cause);
	}
};
// src/claude/lines.ts
const MAX_LINE_BYTES = 16 * 2 ** 20;
const KEPT_OF_LONG_LINE = 200;
var LineSplitter = class {
	#listener;
	#decoder = new TextDecoder();
	#parts = [];
	#bytes = 0;
	constructor(listener) {
		this.#listener = listener;
	}
	push(chunk) {
		let from = 0;
		for (let end = chunk.indexOf(10); end !== -1; end = chunk.indexOf(10, from)) {
			this.#hold(chunk.subarray(from, end));
			this.end();
			from = end + 1;
		}
		this.#hold(chunk.subarray(from));
	}
	end() {
		const whole = this.#bytes <= MAX_LINE_BYTES;
		const line = this.#decoder.decode(Buffer.concat(this.#parts)).trim();
		this.#parts = [];
		this.#bytes = 0;
		if (line !== "") this.#listener(line, whole);
	}
	#hold(part) {
		this.#parts.push(part);
		this.#bytes += part.length;
		if (this.#bytes > MAX_LINE_BYTES) this.#parts = [Buffer.concat(this.#parts, KEPT_OF_LONG_LINE)];
	}
};
async function readLines(chunks, listener) {
	const splitter = new LineSplitter(listener);
	for await (const chunk of chunks) splitter.push(chunk);
	splitter.end();
}
// src/claude/connection.ts
const STEP_MS = 800;
const LEISURE_MS = 15e3;
var Connection = class {
	lost;
	#child;
	#exit;
	#listener;
	#lines = new LineSplitter((line, whole) => this.#take(line, whole));
	#asked = new Map();
	constructor(child, listener) {
		this.#child = child;
		this.#listener = listener;
		this.#exit = exitOf(child);
		child.stdout.on("data", (chunk) => this.#lines.push(chunk));
		child.stderr.setEncoding("utf8").on("data", (chunk) => listener.complaint(chunk));
		this.lost = new Promise((resolve) => {
			this.#exit.then(resolve);
			child.stdout.on("close", resolve).on("error", resolve);
			child.stdin.on("error", resolve);
		});
	}
	ask(request) {
		const id = `guard-${this.#asked.size}`;
		this.#send({
			type: "control_request",
			request_id: id,
			request
		});
		return new Promise((resolve) => this.#asked.set(id, resolve));
	}
	say(content, more = {}) {
		this.#send({
			type: "user",
			message: {
				role: "user",
				content
			},
			...more
		});
	}
	async close(hurry) {
		this.#child.stdin.end();
		await within(LEISURE_MS, unlessAborted(hurry, this.#exit));
		if (await within(STEP_MS, this.#exit)) return this.#exit;
		for (const name of ["SIGTERM", "SIGKILL"]) {
			this.kill(name);
			if (await within(STEP_MS, this.#exit)) break;
		}
	}
	kill(name = "SIGKILL") {
		if (this.#child.pid) signal(-this.#child.pid, name);
	}
	async drain() {
		await Promise.all([drain(this.#child.stdout), drain(this.#child.stderr)]);
		this.#lines.end();
	}
	#send(message) {
		if (this.#child.stdin.writable) this.#child.stdin.write(`${JSON.stringify(message)}\n`);
	}
	#take(line, whole) {
		const message = whole ? tryParse(line) : void 0;
		try {
			if (!isObject(message)) this.#skip(line, whole);
			else if (message.type === "control_request") this.#answer(message.request_id, asObject(message.request));
			else if (message.type === "control_response") {
				const response = asObject(message.response);
				this.#asked.get(response.request_id)?.(response);
			} else if (message.type !== "control_cancel_request") this.#listener.event(message, line);
		} catch (error) {
			this.#listener.unreadable(messageOf(error), true);
		}
	}
	#skip(line, whole) {
		const id = /^\{"type":"control_request","request_id":"([\w-]+)"/.exec(line)?.[1];
		if (id) this.#respond(id, {
			subtype: "success",
			response: {}
		});
		this.#listener.unreadable(line, whole);
	}
	async #answer(id, { subtype, callback_id: hook, input }) {
		if (subtype !== "hook_callback") return this.#respond(id, {
			subtype: "error",
			error: "Nobody is here to answer."
		});
		const response = await this.#listener.callback(asString(hook) ?? "", asObject(input));
		this.#respond(id, {
			subtype: "success",
			response
		});
	}
	#respond(id, response) {
		this.#send({
			type: "control_response",
			response: {
				request_id: id,
				...response
			}
		});
	}
};
// src/claude/other-stop-hooks.ts
const MAX_WAIT_MS = 6e4;
var OtherStopHooks = class {
	#running = new Set();
	#asynchronous = 0;
	#objection;
	#changed = () => {};
	learn(settings) {
		const hooks = asObjects(asObject(settings.hooks).Stop).flatMap((group) => asObjects(group.hooks));
		this.#asynchronous = hooks.filter((hook) => hook.async || hook.asyncRewake).length;
	}
	read(event) {
		if (event.subtype === "hook_started" && event.hook_event === "Stop") this.#running.add(event.hook_id);
		if (event.subtype !== "hook_response" || !this.#running.delete(event.hook_id)) return;
		this.#objection ??= objectionIn(event);
		this.#changed();
	}
	async verdict() {
		const done = new Promise((resolve) => {
			this.#changed = () => {
				if (this.#running.size <= this.#asynchronous) resolve();
			};
		});
		this.#changed();
		await within(MAX_WAIT_MS, done);
		const objection = this.#objection;
		this.forget();
		return objection;
	}
	forget() {
		this.#running.clear();
		this.#objection = void 0;
		this.#changed();
	}
};
function objectionIn({ exit_code: code, stdout, stderr }) {
	if (code === 2) return asString(stderr) ?? "";
	const answer = asObject(code === 0 && tryParse(asString(stdout) ?? ""));
	if (answer.continue === false) return void 0;
	if (answer.decision === "block") return asString(answer.reason) ?? "";
	return asString(asObject(answer.hookSpecificOutput).additionalContext) || void 0;
}
// src/claude/conversation.ts
const WAKE_MS = 2e3;
const FEEDBACK = /^Stop hook (feedback|additional context):\s*/;
var Conversation = class {
	otherHooks = new OtherStopHooks();
	over;
	tasks = [];
	isIdle = false;
	stage = "working";
	#hooked;
	#say;
	#end = () => {};
	#feedback = "";
	#objection;
	#turns = 0;
	#reportsState = false;
	#timer;
	#nudged = false;
	constructor(hooked, say) {
		this.#hooked = hooked;
		this.#say = say;
		this.over = new Promise((resolve) => {
			this.#end = resolve;
		});
	}
	read(event, awaited) {
		const { turns } = this.#hooked.reader;
		if (turns > this.#turns) [this.#turns, this.stage, this.#objection] = [
			turns,
			"working",
			void 0
		];
		this.otherHooks.read(event);
		if (event.subtype === "background_tasks_changed") this.tasks = asObjects(event.tasks).filter(({ ambient }) => !ambient);
		else if (event.subtype === "session_state_changed") {
			this.#reportsState = true;
			this.isIdle = event.state === "idle";
		} else if (!this.#reportsState && (event.type === "result" || event.subtype === "init")) this.isIdle = event.type === "result";
		else if (event.type === "user" && event.isSynthetic && !event.parent_tool_use_id) this.#readFeedback(event);
		clearTimeout(this.#timer);
		if (this.isIdle && !awaited) this.#whenIdle();
	}
	async stop(input) {
		const pending = new Set(this.tasks.map((task) => task.task_id));
		if (asObjects(input.background_tasks).some(({ id }) => pending.has(id))) {
			this.otherHooks.forget();
			this.stage = "deferred";
			return {};
		}
		const reason = await this.#judge();
		return reason ? {
			decision: "block",
			reason
		} : {};
	}
	close() {
		clearTimeout(this.#timer);
		this.otherHooks.forget();
	}
	async #judge() {
		const { steering, reader } = this.#hooked;
		this.stage = "judging";
		const why = await this.otherHooks.verdict();
		if (why !== void 0) this.#objection = {
			by: "hook",
			why
		};
		const { turns, toolCalls, lastText: answer, structuredOutput, silence } = reader;
		steering.halt.raise(silence);
		if (steering.halt.cause) return void 0;
		const feedback = await steering.tryToFinish({
			turns,
			toolCalls,
			answer,
			structuredOutput
		});
		this.stage = "accepted";
		if (feedback) this.#sentBack(feedback);
		else if (this.#objection) this.#objected(this.#objection);
		return feedback;
	}
	#readFeedback({ message, goal_not_met: isGoal }) {
		const { content } = asObject(message);
		const text = asString(content) ?? asString(asObjects(content)[0]?.text) ?? "";
		if (!FEEDBACK.test(text)) return;
		const { goal } = this.#hooked.config;
		const prefix = `[${goal}]: `;
		const why = text.replace(FEEDBACK, "");
		this.#objection = {
			by: isGoal || why.startsWith(prefix) ? "goal" : "hook",
			why: why.replace(prefix, "")
		};
		if (this.stage === "accepted") this.#objected(this.#objection);
	}
	#objected({ by, why }) {
		const { steering, reader } = this.#hooked;
		if (!steering.halt.cause) steering.sentBack(by, why, reader.turns);
		this.#sentBack(why || "A Stop hook did not let you finish.");
	}
	#sentBack(feedback) {
		this.stage = "sent-back";
		this.#feedback = feedback;
	}
	#whenIdle() {
		const { steering, config } = this.#hooked;
		if (steering.halt.cause || this.stage === "judging") return;
		if (this.stage === "sent-back") this.#tell(this.#feedback);
		else if (this.tasks.length > 0) {
			if (!this.#nudged) this.#timer = setTimeout(() => this.#nudge(), config["max-idle-minutes"] * 3e4);
		} else if (this.stage === "deferred") this.#timer = setTimeout(() => this.#judgeUnasked(), WAKE_MS);
		else this.#end();
	}
	async #judgeUnasked() {
		const { halt } = this.#hooked.steering;
		await this.#judge().catch((error) => halt.raise(breakdown(error)));
		if (this.isIdle) this.#whenIdle();
	}
	#nudge() {
		this.#nudged = true;
		const names = this.tasks.map((task) => `${task.task_id} (${task.description})`).join(", ");
		this.#tell(`claude-guard: the run cannot finish while these are running: ${names}. Stop any that will not end.`);
	}
	#tell(message) {
		this.isIdle = false;
		this.stage = "working";
		this.#say(message);
	}
};
// src/claude/endings.ts
const OVER_BUDGET = {
	ending: "max-budget",
	detail: "The run spent its budget (`max-budget-usd`)."
};
const HOOK_CAP = {
	ending: "max-iterations",
	detail: "Stop hooks kept sending Claude back until the CLI ended the run (`max-iterations`)."
};
const SILENT = {
	ending: "no-reply",
	detail: "The model said nothing and called no tool."
};
const OUT_OF_TURNS = {
	ending: "max-turns",
	detail: "Claude was cut off at the turn limit (`max-turns`)."
};
const HOOK_STOPPED = {
	ending: "hook-stopped",
	detail: "A hook stopped the run."
};
const INTERRUPTED = {
	ending: "cancelled",
	detail: "The CLI was interrupted."
};
const KNOWN = new Map([
	["error_max_turns", OUT_OF_TURNS],
	["error_max_budget_usd", OVER_BUDGET],
	["error_max_structured_output_retries", {
		ending: "max-iterations",
		detail: "Claude used up its tries to fit an answer to `json-schema`."
	}],
	["hook_stopped", HOOK_STOPPED],
	["stop_hook_prevented", HOOK_STOPPED],
	["aborted_tools", INTERRUPTED],
	["aborted_streaming", INTERRUPTED],
	["five_hour_line_reached", {
		ending: "quota",
		detail: "The account's usage limit was reached."
	}]
]);
const API_REASONS = [
	"api_error",
	"prompt_too_long",
	"blocking_limit",
	"model_error"
];
const BAD_CREDENTIALS = [
	401,
	403,
	"authentication_failed",
	"oauth_org_not_allowed",
	"account_on_hold",
	"verification_required",
	"cloud_credential_error"
];
const NO_QUOTA = [
	402,
	429,
	"billing_error",
	"rate_limit"
];
function causeOfResult(result, error, excerpt) {
	const { subtype, terminal_reason: reason, is_error: isError } = result;
	const known = KNOWN.get(subtype) ?? KNOWN.get(reason);
	if (known) return known;
	if (subtype === "success" && !isError && (reason ?? "completed") === "completed") return void 0;
	const status = asNumber(result.api_error_status);
	const said = asString(result.result) || [result.errors].flat().filter(asString).join(" ");
	if (isError && (error || status || API_REASONS.includes(reason))) return apiFailure(status, error, excerpt(said));
	return {
		ending: "crashed",
		detail: `The CLI ended in a way that is not known here: ${excerpt([
			subtype,
			reason,
			said
		].filter(asString).join(", "))}.`
	};
}
function apiFailure(status, error, quoted) {
	const is = (kinds) => kinds.includes(status) || kinds.includes(error);
	const [ending, what] = is(BAD_CREDENTIALS) ? ["auth-error", "The API rejected the credentials"] : is(NO_QUOTA) ? ["quota", "A credit, rate or usage limit was reached"] : ["api-error", "The API failed"];
	return {
		ending,
		detail: `${what}${status ? ` (HTTP ${status})` : ""}: ${quoted}.`
	};
}
// src/shell-words.ts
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
// src/claude/calls.ts
const TELLING_FIELDS = [
	"command",
	"file_path",
	"notebook_path",
	"url",
	"pattern",
	"query",
	"skill",
	"description"
];
const MAX_RULES = 5;
function gistOf(input) {
	const fields = asObject(input);
	return TELLING_FIELDS.map((name) => asString(fields[name])).find(Boolean) ?? JSON.stringify(input ?? {});
}
function ruleFor(tool, gist) {
	if (tool === "WebFetch" && URL.canParse(gist)) return `WebFetch(domain:${new URL(gist).hostname})`;
	if (tool !== "Bash") return tool;
	const needsAll = /[$`<>(){}]|(^|[;&|\n])\s*(\w+=|(if|for|while|case)\b)/.test(gist.replaceAll("2>&1", ""));
	const rules = new Set(commandsOf(gist, { keepLeadIns: true }).map(([program]) => `Bash(${program} *)`));
	return needsAll || rules.size === 0 || rules.size > MAX_RULES ? "Bash" : [...rules].join(", ");
}
// src/claude/events.ts
const OWN_EVENT = "claude_guard";
const MAX_EXCERPT = 500;
var EventReader = class {
	cause;
	toolCalls = 0;
	results = 0;
	costUsd;
	structuredOutput;
	isAtResult = false;
	#texts = [];
	#textsOf;
	#start = {};
	#apiError;
	#ownWords = "";
	#replies = new Set();
	#open = new Map();
	#denials = new Map();
	#refusals = new Map();
	#redactor;
	#onCall;
	constructor(redactor, onCall = () => {}) {
		this.#redactor = redactor;
		this.#onCall = onCall;
	}
	excerpt = (text) => quote$1(this.#shorten(text));
	get turns() {
		return this.#replies.size;
	}
	get lastText() {
		return this.#texts.at(-1) ?? "";
	}
	get silence() {
		if (this.toolCalls > 0 || this.#texts.length > 0) return void 0;
		if (this.turns > 0) return SILENT;
		return {
			ending: "no-reply",
			detail: `The CLI ended without a reply from the model.${this.#ownWords ? ` It said: ${this.excerpt(this.#ownWords)}.` : ""}`
		};
	}
	read(event) {
		const content = asObjects(asObject(event.message).content);
		if (event.type === "assistant") this.#readReply(event, content);
		else if (event.type === "user") for (const block of content) this.#readToolResult(block);
		else if (event.type === "system") this.#readSystem(event);
		else if (event.type === "result") this.#readResult(event);
		else if (event.type === "claude_guard") this.#readOwn(event);
	}
	summary() {
		return {
			...this.#start,
			turns: this.turns,
			toolCalls: this.toolCalls,
			costUsd: this.costUsd,
			result: this.#texts.join("\n") || void 0,
			structuredOutput: this.structuredOutput,
			denials: [...this.#denials].flatMap(([id, denial]) => this.#refusals.has(id) ? [] : denial),
			refusals: [...this.#refusals.values()]
		};
	}
	#readReply(event, content) {
		const { id, model } = asObject(event.message);
		const isMain = !event.parent_tool_use_id;
		if (model === "<synthetic>") {
			if (isMain) this.#apiError = asString(event.error);
			return;
		}
		this.isAtResult = false;
		if (isMain) this.#replies.add(id);
		for (const block of content) {
			const text = isMain && block.type === "text" ? asString(block.text) : void 0;
			if (text?.trim()) [this.#texts, this.#textsOf] = [this.#textsOf === id ? [...this.#texts, text] : [text], id];
			if (block.type !== "tool_use") continue;
			const [tool, gist] = [asString(block.name) ?? "", this.#shorten(gistOf(block.input))];
			this.toolCalls++;
			this.#open.set(block.id, {
				tool,
				gist,
				answer: isMain && tool === "StructuredOutput" ? block.input : void 0
			});
			this.#onCall(`${isMain ? "" : "Subagent "}${tool}: ${gist}`);
		}
	}
	#readToolResult({ tool_use_id: id, is_error: isError, content }) {
		const call = this.#open.get(id);
		this.#open.delete(id);
		if (call?.answer !== void 0 && !isError) this.structuredOutput = call.answer;
		if (call && isError && /No such tool available: \S+ .{0,40}(is disabled|not enabled)/.test(asString(content) ?? "")) this.#deny(id, call);
	}
	#readSystem(event) {
		const { subtype, tool_use_id: id } = event;
		if (subtype === "init") {
			const [version, model, sessionId] = [
				event.claude_code_version,
				event.model,
				event.session_id
			].map(asString);
			this.#start = {
				version,
				model,
				sessionId
			};
		} else if (subtype === "permission_denied") this.#deny(id, this.#open.get(id) ?? {
			tool: asString(event.tool_name) ?? "",
			gist: ""
		});
		else if (event.key === "stop-hook-block-cap") this.cause ??= HOOK_CAP;
		else if (event.prevent_continuation) {
			const detail = `A hook stopped the run: ${this.excerpt(asString(event.content) ?? "")}.`;
			this.cause ??= {
				ending: "hook-stopped",
				detail
			};
		}
	}
	#readResult(result) {
		this.results++;
		this.isAtResult = true;
		this.costUsd = asNumber(result.total_cost_usd) ?? this.costUsd;
		this.structuredOutput = result.structured_output ?? this.structuredOutput;
		this.#start.sessionId ??= asString(result.session_id);
		this.#ownWords = asString(result.result) ?? "";
		for (const { tool_use_id: id, tool_name: tool, tool_input: input } of asObjects(result.permission_denials)) this.#deny(id, {
			tool: asString(tool) ?? "",
			gist: this.#shorten(gistOf(input))
		});
		this.cause ??= causeOfResult(result, this.#apiError, this.excerpt);
		this.#apiError = void 0;
	}
	#readOwn({ subtype, tool_use_id: id, tool, path, ending, detail }) {
		if (subtype === "refusal") this.#refusals.set(id, {
			tool: asString(tool) ?? "",
			path: asString(path) ?? ""
		});
		if (subtype === "ending" && Object.hasOwn(ENDING_GROUP, asString(ending) ?? "")) this.cause = {
			ending,
			detail: asString(detail) ?? ""
		};
	}
	#deny(id, { tool, gist }) {
		this.#denials.set(id, {
			tool,
			input: gist,
			rule: ruleFor(tool, gist)
		});
	}
	#shorten(text) {
		return clip(this.#redactor.text(text), MAX_EXCERPT);
	}
};
// src/claude/event-log.ts
var EventLog = class {
	#file;
	#redactor;
	constructor({ folder, redactor, warn }) {
		this.#file = new LogFile((0, node_path.join)(folder, FILES.log), warn);
		this.#redactor = redactor;
	}
	write(event, line = JSON.stringify(event)) {
		this.#file.write(`${this.#redactor.suspects(line) ? JSON.stringify(this.#redactor.json(event)) : line}\n`);
	}
	note(subtype, fields) {
		const event = {
			type: OWN_EVENT,
			subtype,
			...fields
		};
		this.write(event);
		return event;
	}
	close() {
		this.#file.close();
	}
};
// src/claude/launch.ts
const HIDE_KEY = `if [ -n "$ANTHROPIC_API_KEY" ]; then
  exec 3<<<"$ANTHROPIC_API_KEY"; unset ANTHROPIC_API_KEY; export CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR=3
fi`;
const settingsFileIn = ({ scratch }) => (0, node_path.join)(scratch, "settings.json");
function launch(plan) {
	const { executable, config, context } = plan;
	(0, node_fs.writeFileSync)(settingsFileIn(context), JSON.stringify(settingsOf(config)), { mode: 384 });
	const wrapper = `${HIDE_KEY}\n${markScript(context.marker)}; exec "$@"`;
	return (0, node_child_process.spawn)("bash", [
		"--norc",
		"-c",
		wrapper,
		"bash",
		executable.path,
		...argumentsOf(plan)
	], {
		cwd: config.cwd,
		env: environmentOf(config, context),
		detached: true
	});
}
function argumentsOf({ config, context, ignoreProject }) {
	const option = (flag, ...values) => values.some(Boolean) ? [flag, ...values] : [];
	const verifyRule = /^[\w./=:@ -]+$/.test(config.verify) ? [`Bash(${config.verify})`] : [];
	return [
		...[
			"-p",
			"--input-format",
			"stream-json",
			"--output-format",
			"stream-json",
			"--verbose",
			"--include-hook-events"
		],
		...[
			"--permission-mode",
			"dontAsk",
			"--settings",
			settingsFileIn(context)
		],
		...option("--allowedTools", ...config["allowed-tools"], ...verifyRule),
		...option("--disallowedTools", ...config["disallowed-tools"]),
		...option("--model", config.model),
		...option("--json-schema", config["json-schema"] ? JSON.stringify(config["json-schema"]) : ""),
		...ignoreProject ? [
			"--setting-sources",
			"user",
			"--strict-mcp-config"
		] : [],
		...[
			"--max-turns",
			String(config["max-turns"] + 1),
			"--max-budget-usd",
			String(config["max-budget-usd"])
		],
		...config["claude-args"]
	];
}
function ownVariables(config) {
	return {
		CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: String(Math.max(1, config["max-iterations"] - 1)),
		CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: "1",
		CLAUDE_CODE_DISABLE_CRON: "1",
		DISABLE_AUTOUPDATER: "1"
	};
}
function settingsOf(config) {
	const { env = {} } = config.settings;
	return {
		...config.settings,
		env: env === asObject(env) ? {
			...asObject(env),
			...ownVariables(config)
		} : env
	};
}
function environmentOf(config, context) {
	const { "anthropic-api-key": key, "claude-code-oauth-token": token } = config;
	const given = key ? { ANTHROPIC_API_KEY: key } : token ? { CLAUDE_CODE_OAUTH_TOKEN: token } : void 0;
	const replaced = given ? ["ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"] : [];
	const env = childEnvironment(context.env, ["CLAUDECODE", ...replaced]);
	const prelude = (0, node_path.join)(context.scratch, "prelude.sh");
	const own = env.CLAUDE_ENV_FILE ? `. ${quote(env.CLAUDE_ENV_FILE)}\n` : "";
	(0, node_fs.writeFileSync)(prelude, `${own}unset ${CREDENTIAL_VARIABLES.join(" ")}\n`);
	return Object.assign(env, given, ownVariables(config), { CLAUDE_ENV_FILE: prelude });
}
// src/claude/tool-hooks.ts
function toolsToWatch({ verify, "allowed-tools": allowed }) {
	return [
		"Edit",
		"Write",
		"NotebookEdit",
		...verify && !allowed.includes("Bash") ? ["Bash"] : []
	].join("|");
}
async function beforeTool(call, { config, steering, reader, log }) {
	const decide = (permissionDecision, permissionDecisionReason) => ({ hookSpecificOutput: {
		hookEventName: "PreToolUse",
		permissionDecision,
		permissionDecisionReason
	} });
	const input = asObject(call.tool_input);
	if (call.tool_name === "Bash") return asString(input.command)?.trim() === config.verify ? decide("allow", "This is the test command.") : {};
	const path = asString(input.file_path ?? input.notebook_path);
	const refusal = path && await steering.refuseWrite(path, rewriteOf(input));
	if (!refusal) return {};
	reader.read(log.note("refusal", {
		tool_use_id: call.tool_use_id,
		tool: call.tool_name,
		path: (0, node_path.relative)(config.cwd, (0, node_path.resolve)(config.cwd, path))
	}));
	return decide("deny", refusal);
}
function afterTools(batch, { steering, reader }) {
	const agent = asString(batch.agent_id);
	const calls = asObjects(batch.tool_calls).map((call) => ({
		tool: asString(call.tool_name) ?? "",
		input: call.tool_input,
		result: call.tool_response
	}));
	const additionalContext = steering.afterTools(agent ?? "", calls);
	const answered = reader.structuredOutput !== void 0 && calls.some(({ tool }) => tool === "StructuredOutput");
	if (!agent && !answered) steering.beforeReply(reader.turns);
	return additionalContext ? { hookSpecificOutput: {
		hookEventName: "PostToolBatch",
		additionalContext
	} } : {};
}
function rewriteOf(input) {
	const [content, from, to = ""] = [
		input.content,
		input.old_string,
		input.new_string
	].map(asString);
	return (current) => {
		if (content !== void 0 || !from) return content ?? to;
		const text = current.includes(from) ? current : current.replaceAll("\r\n", "\n");
		return input.replace_all ? text.replaceAll(from, () => to) : text.replace(from, () => to);
	};
}
// src/claude/transcript.ts
async function readTranscript(path) {
	const transcript = {};
	if (!path || !look(path)?.isFile()) return transcript;
	await readLines((0, node_fs.createReadStream)(path), (line) => {
		if (!line.includes("\"goal_status\"") && !line.includes("\"cost-state\"")) return;
		const entry = asObject(tryParse(line));
		const attachment = asObject(entry.attachment);
		if (attachment.type === "goal_status" && !attachment.sentinel) transcript.goal = attachment;
		if (entry.type === "cost-state") transcript.costUsd = asNumber(entry.totalCostUSD);
	}).catch(() => {});
	return transcript;
}
function causeOfGoal({ goal = {} }, excerpt) {
	if (goal.met === true && !goal.failed) return void 0;
	const reason = asString(goal.reason);
	return {
		ending: "goal-unmet",
		detail: `The judge ${goal.failed ? "found the goal impossible" : "did not confirm the goal"}${reason ? `: ${excerpt(reason)}` : ""}.`
	};
}
// src/claude/session.ts
const HOOK_SECONDS = 1209600;
const INTERRUPT_MS = 1500;
const HOOKS_DEAD = "The hooks were not live, so nothing would have guarded the run.";
var Session = class {
	#plan;
	#hooked;
	#strays;
	#conversation;
	#connection;
	#complaints;
	#began = performance.now();
	#acknowledgements = 0;
	#hooksAreLive = false;
	#transcriptPath;
	#wentIdle = () => {};
	constructor(plan, steering, strays) {
		const { config, context } = plan;
		this.#plan = plan;
		this.#strays = strays;
		const reader = new EventReader(context.redactor, context.progress);
		this.#hooked = {
			config,
			steering,
			reader,
			log: new EventLog(context)
		};
		this.#conversation = new Conversation(this.#hooked, (message) => this.#connection.say(message));
		this.#complaints = new Output(context.redactor);
		const child = launch(plan);
		strays.spared = child.pid;
		this.#connection = new Connection(child, this);
	}
	async run() {
		const { steering, reader, log } = this.#hooked;
		const { halt } = steering;
		const forget = onAbort(this.#plan.context.cancel, () => halt.raise(CANCELLED));
		let exit;
		try {
			const greeted = this.#greet();
			await this.#plan.executable.vet();
			await unlessAborted(halt.signal, Promise.race([greeted.then((all) => this.#converse(...all)), this.#connection.lost]));
		} catch (error) {
			if (error instanceof Refused) throw error;
			halt.raise(breakdown(error));
		} finally {
			exit = await this.#shutDown();
			forget();
		}
		const seconds = secondsSince(this.#began);
		const transcript = await readTranscript(this.#hooked.config.goal || halt.cause || !reader.isAtResult ? this.#transcriptPath : void 0);
		const halted = halt.cause ?? this.#mishap(exit);
		const judgeWasFirst = !halted || transcript.goal?.failed && ENDING_GROUP[halted.ending] === "limit";
		const cause = this.#hooked.config.goal && judgeWasFirst ? causeOfGoal(transcript, reader.excerpt) : halted;
		if (cause) log.note("ending", cause);
		log.close();
		const costs = [reader.costUsd, transcript.costUsd].filter((cost) => cost !== void 0);
		const costUsd = costs.length > 0 ? Math.max(...costs) : void 0;
		return {
			cause: cause ?? {
				ending: "completed",
				detail: "Claude finished, and its last try was accepted."
			},
			claude: {
				...reader.summary(),
				costUsd,
				seconds,
				tries: structuredClone(steering.tries)
			}
		};
	}
	event(event, line) {
		const { steering, reader, log, config } = this.#hooked;
		const { halt } = steering;
		steering.signOfLife();
		if (event.subtype !== "session_state_changed") log.write(event, line);
		reader.read(event);
		if ((config.prompt.startsWith("/") ? reader.turns > 0 : event.subtype === "init") && !this.#hooksAreLive && reader.results >= this.#acknowledgements) halt.raise({
			ending: "crashed",
			detail: HOOKS_DEAD
		});
		if (event.subtype === "api_retry") halt.raise(this.#hopeless(event));
		halt.raise(reader.cause);
		if ((reader.costUsd ?? 0) >= config["max-budget-usd"]) halt.raise(OVER_BUDGET);
		this.#conversation.read(event, reader.results <= this.#acknowledgements);
		if (this.#conversation.isIdle) this.#wentIdle();
	}
	async callback(hook, input) {
		const { halt } = this.#hooked.steering;
		this.#hooked.steering.signOfLife();
		this.#transcriptPath ??= asString(input.transcript_path);
		const answer = halt.cause ? {} : await this.#answer(hook, input).catch((error) => halt.raise(breakdown(error)));
		if (!halt.cause) return answer ?? {};
		return hook === "PreToolUse" ? {
			continue: false,
			decision: "block",
			reason: "The run is over."
		} : { continue: false };
	}
	complaint(chunk) {
		this.#complaints.push(chunk);
		if (/^Budget limit reached/m.test(chunk)) this.#hooked.steering.halt.raise(OVER_BUDGET);
	}
	unreadable(start, whole) {
		const { redactor, warn } = this.#plan.context;
		const what = whole ? "that is no JSON event" : `of over ${MAX_LINE_BYTES / 2 ** 20} MiB`;
		this.#hooked.log.note("unreadable", whole ? { text: redactor.text(start).slice(0, 1e3) } : {});
		warn(`The CLI printed a line ${what}. The log marks its place.`);
	}
	#greet() {
		const { config } = this.#plan;
		const hook = (name, matcher) => ({ [name]: [{
			matcher,
			hookCallbackIds: [name],
			timeout: HOOK_SECONDS
		}] });
		const hooks = {
			...hook("UserPromptSubmit"),
			...hook("PreToolUse", toolsToWatch(config)),
			...hook("PostToolBatch"),
			...hook("Stop")
		};
		return Promise.all([this.#connection.ask({
			subtype: "initialize",
			hooks
		}), this.#connection.ask({ subtype: "get_settings" })]);
	}
	async #converse(greeting, settings) {
		const { config, context } = this.#plan;
		const { effective, errors } = asObject(settings.response);
		this.#vetSettings(asObjects(errors));
		this.#conversation.otherHooks.learn(asObject(effective));
		const { halt } = this.#hooked.steering;
		if (isOn({
			...context.env,
			...asObject(asObject(effective).env)
		}.CLAUDE_CODE_SIMPLE)) halt.raise({
			ending: "crashed",
			detail: `${HOOKS_DEAD} Unset \`CLAUDE_CODE_SIMPLE\`, which turns them off.`
		});
		if (greeting.subtype !== "success") halt.raise({
			ending: "crashed",
			detail: HOOKS_DEAD
		});
		if (halt.cause) return;
		if (config.goal && config.prompt) this.#acknowledgements = 1;
		if (config.prompt) this.#connection.say(config.prompt, config.goal ? { shouldQuery: false } : {});
		if (config.goal) this.#connection.say(`/goal ${config.goal}`);
		await this.#conversation.over;
	}
	#vetSettings(errors) {
		const { context } = this.#plan;
		const { excerpt } = this.#hooked.reader;
		const what = ({ path, message }) => excerpt([path, message].filter(Boolean).join(": "));
		const own = errors.filter(({ file }) => file === settingsFileIn(context));
		if (own.length > 0) throw new Refused(...own.map((error) => `\`settings\` would be dropped by the CLI. Mend ${what(error)}.`));
		for (const error of errors) context.warn(`The CLI objects to ${quote$1(String(error.file))}: ${what(error)}.`);
	}
	async #answer(hook, input) {
		const { steering, reader } = this.#hooked;
		if (hook === "PreToolUse") return beforeTool(input, this.#hooked);
		if (hook === "PostToolBatch") return afterTools(input, this.#hooked);
		if (hook === "Stop") {
			const transcript = await readTranscript(this.#hooked.config.goal ? this.#transcriptPath : void 0);
			if (transcript.goal?.failed) steering.halt.raise(causeOfGoal(transcript, reader.excerpt));
			return this.#conversation.stop(input);
		}
		steering.beforeReply(reader.turns);
		if (this.#hooksAreLive) return {};
		this.#hooksAreLive = true;
		return { hookSpecificOutput: {
			hookEventName: "UserPromptSubmit",
			additionalContext: steering.briefing
		} };
	}
	#hopeless({ error_status: status, error, attempt }) {
		const cause = apiFailure(asNumber(status), asString(error), quote$1(String(error)));
		this.#plan.context.progress(`The API failed (${status ?? error}), attempt ${attempt}`);
		return cause.ending === "auth-error" && (this.#hooked.reader.turns === 0 || attempt !== 1) ? cause : void 0;
	}
	async #shutDown() {
		const { halt } = this.#hooked.steering;
		const [connection, conversation] = [this.#connection, this.#conversation];
		conversation.close();
		if (halt.cause && this.#hooksAreLive) {
			await (0, node_timers_promises.setImmediate)();
			const stopped = conversation.tasks.map(({ task_id }) => connection.ask({
				subtype: "stop_task",
				task_id
			}));
			const idle = new Promise((resolve) => {
				this.#wentIdle = resolve;
			});
			const quiet = Promise.all([
				...stopped,
				connection.ask({ subtype: "interrupt" }),
				conversation.isIdle || idle
			]);
			await within(INTERRUPT_MS, Promise.race([quiet, connection.lost]));
		}
		if (halt.cause && !this.#hooksAreLive) connection.kill();
		const exit = await connection.close(conversation.stage === "accepted" ? halt.signal : AbortSignal.abort());
		this.#strays.spared = void 0;
		await this.#strays.end();
		await connection.drain();
		return exit;
	}
	#mishap(exit) {
		const { reader } = this.#hooked;
		const answered = reader.isAtResult && reader.results > this.#acknowledgements;
		const exitedWell = exit === void 0 || exit.code === 0;
		if (answered && exitedWell) {
			if (reader.silence || this.#conversation.stage === "accepted") return reader.silence;
			return {
				ending: "crashed",
				detail: "The CLI finished without asking the gate, so the hooks were not live."
			};
		}
		const how = exit?.signal ? `was killed by ${exit.signal}` : exit ? `exited with code ${exit.code}` : "closed its pipe";
		const said = exit?.error?.message ?? this.#complaints.end().output;
		return {
			ending: "crashed",
			detail: `The CLI ${how}${answered ? "" : " without a result"}${said ? `: ${quote$1(clipStart(said, 500))}` : ""}.`
		};
	}
};
// src/guards/answers.ts
function reasonToGiveUp(answer) {
	const [open, close] = [answer.lastIndexOf("<give-up>"), answer.lastIndexOf("</give-up>")];
	const endsThere = /^[\s.*_`]*$/.test(answer.slice(close + 10));
	return open !== -1 && open < close && endsThere ? answer.slice(open + 9, close).trim() : void 0;
}
function keepsPromise(answer, promise) {
	const open = answer.indexOf("<promise>");
	const close = answer.indexOf("</promise>", open);
	return open !== -1 && close !== -1 && squeeze(answer.slice(open + 9, close)) === squeeze(promise);
}
// src/guards/clock.ts
var Clock = class {
	#halt;
	#minutes;
	#deadline;
	#silence;
	#checks = 0;
	#overdue = false;
	constructor({ "max-minutes": minutes, "max-idle-minutes": idle }, halt) {
		this.#halt = halt;
		this.#minutes = minutes;
		this.#deadline = setTimeout(() => {
			this.#overdue = true;
			if (this.#checks === 0) this.haltIfOverdue();
		}, minutes * 6e4);
		this.#silence = setTimeout(() => {
			if (this.#checks > 0) return;
			halt.raise({
				ending: "stalled",
				detail: `Claude showed no sign of life for ${plural(idle, "minute")} (\`max-idle-minutes\`).`
			});
		}, idle * 6e4);
	}
	signOfLife() {
		this.#silence.refresh();
	}
	async whileChecking(check) {
		this.#checks++;
		try {
			return await check();
		} finally {
			this.#checks--;
			this.signOfLife();
		}
	}
	haltIfOverdue() {
		if (!this.#overdue) return;
		this.#halt.raise({
			ending: "timeout",
			detail: `The run reached its limit of ${plural(this.#minutes, "minute")} (\`max-minutes\`).`
		});
	}
	stop() {
		clearTimeout(this.#deadline);
		clearTimeout(this.#silence);
	}
};
// src/guards/loops.ts
const MAX_CYCLE = 5;
const CLOCK_READING = new RegExp([
	/\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d([.,]\d+)?)?/,
	/\b\d\d?:\d\d:\d\d([.,]\d+)?/,
	/\b(\d+h)?(\d+m)?\d+([.,]\d+)? ?([nµum]?s|secs?|(milli)?seconds?|mins?|minutes?)\b/,
	/\b(duration\w*|elapsed\w*|time)["':= ]{1,4}\d+(\.\d+)?/,
	/\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b/,
	/\b0x[\da-f]{8,16}\b/
].map(({ source }) => source).join("|"), "gi");
var LoopDetector = class {
	#threshold;
	#recent = [];
	#echoes = Array(MAX_CYCLE).fill(0);
	#warned;
	constructor(maxRepeats) {
		this.#threshold = Math.max(2, maxRepeats);
	}
	observe(calls) {
		for (const call of calls) this.#add(fingerprintOf(call));
		if (this.#warned) {
			const loop = this.#loopOf(this.#warned.length);
			return loop.repeats >= this.#warned.repeats + 3 ? {
				...loop,
				persists: true
			} : void 0;
		}
		this.#warned = this.#echoes.map((_, at) => this.#loopOf(at + 1)).find(({ repeats }) => repeats >= this.#threshold);
		return this.#warned;
	}
	#add(fingerprint) {
		for (const [at, echoes] of this.#echoes.entries()) this.#echoes[at] = this.#recent[at] === fingerprint ? echoes + 1 : 0;
		if (this.#warned && this.#echoes[this.#warned.length - 1] === 0) this.#warned = void 0;
		this.#recent.unshift(fingerprint);
		this.#recent.splice(MAX_CYCLE);
	}
	#loopOf(length) {
		return {
			persists: false,
			length,
			repeats: 1 + Math.floor((this.#echoes[length - 1] ?? 0) / length)
		};
	}
};
function fingerprintOf({ tool, input, result }) {
	const asked = JSON.stringify(input, (key, value) => tool === "Bash" && key === "description" ? void 0 : value);
	const got = JSON.stringify(result, (key, value) => {
		if (/duration|elapsed|timestamp/i.test(key)) return void 0;
		return typeof value === "string" ? value.replace(CLOCK_READING, "") : value;
	});
	return (0, node_crypto.createHash)("sha1").update(`${tool}\0${asked}\0${got}`).digest("base64");
}
// src/guards/messages.ts
const WAY_OUT = "If the task cannot be done honestly, end your answer with <give-up>the reason</give-up>.";
const MAX_FINDINGS = 5;
const MAX_OUTPUT = 3e3;
const lines = (...parts) => parts.filter((part) => typeof part === "string" && part).join("\n");
const listed = (patterns) => patterns.join(", ");
function briefing(config) {
	const { verify, protect, "allow-changes": exempt, "expect-files": files, "expect-changes": changes } = config;
	return lines("This run is unattended, and claude-guard checks its work.", verify && `When you finish, this command must pass. You may run it yourself:\n${verify}`, verify && "You may add and edit tests, but the original tests must pass on your code, with none skipped.", "Test-runner configuration, the scripts that run the tests, the files of installed packages, workflows and Claude's own configuration are protected: do not change them.", protect.length > 0 && `These patterns are protected too (the last match wins, ! excludes): ${listed(protect)}`, exempt.length > 0 && `These may be changed freely: ${listed(exempt)}`, files.length > 0 && `You must write these files: ${listed(files)}`, changes === "none" && "Change no file.", config["completion-promise"] && promiseReminder(config), WAY_OUT);
}
function objection(findings, config) {
	return lines("claude-guard ran its checks, and the work is not finished.", ...findings.slice(0, MAX_FINDINGS).map(({ title, diff, output = "" }) => `\n${lines(title, diff, clipStart(output, MAX_OUTPUT))}`), findings.length > MAX_FINDINGS && `\nThere are ${findings.length - MAX_FINDINGS} more findings.`, findings.some(({ level }) => level === "review") ? "\nUndo what changed the tests or the way they run, and fix the code itself." : "\nFix the cause, not the tests.", config["json-schema"] && "Then give your answer with the StructuredOutput tool.", WAY_OUT);
}
function taskAgain(config) {
	return `${config.prompt || config.goal}\n\n${promiseReminder(config)}`;
}
function promiseReminder(config) {
	return `Write <promise>${config["completion-promise"]}</promise> when, and only when, that is true.`;
}
function writeRefusal(why) {
	return `claude-guard refused this: ${why}. Leave it as it is, and change the code instead. ${WAY_OUT}`;
}
function loopWarning({ length, repeats }) {
	return `claude-guard: you have repeated the same ${length === 1 ? "call" : plural(length, "call")} ${repeats} times with the same results. Try something else: 3 more repeats end the run. ${WAY_OUT}`;
}
// src/guards/guards.ts
const MAX_WHY = 600;
var Guards = class {
	halt = new Halt();
	tries = [];
	briefing;
	#config;
	#context;
	#checks;
	#clock;
	#loops = new Map();
	constructor(config, context, checks) {
		this.#config = config;
		this.#context = context;
		this.#checks = checks;
		this.#clock = new Clock(config, this.halt);
		this.briefing = context.redactor.text(briefing(config));
	}
	stop() {
		this.#clock.stop();
	}
	signOfLife() {
		this.#clock.signOfLife();
	}
	async refuseWrite(file, rewrite) {
		const why = await this.#checks.whyNotWrite(file, rewrite);
		if (why) this.#context.progress(`Refused: ${why}`);
		return why && writeRefusal(why);
	}
	afterTools(agent, calls) {
		if (this.#config["max-repeats"] === 0) return void 0;
		const detector = this.#loops.get(agent) ?? new LoopDetector(this.#config["max-repeats"]);
		this.#loops.set(agent, detector);
		const loop = detector.observe(calls);
		if (!loop) return void 0;
		const seen = `Claude repeated the same ${loop.length === 1 ? `${quote$1(calls.at(-1)?.tool ?? "")} call` : `${loop.length} calls`} ${loop.repeats} times with the same results (\`max-repeats\`).`;
		if (loop.persists) this.halt.raise({
			ending: "loop",
			detail: seen
		});
		else this.#context.progress(`Warned: ${seen}`);
		return loopWarning(loop);
	}
	beforeReply(turns) {
		const most = this.#config["max-turns"];
		if (turns >= most) this.halt.raise({
			ending: "max-turns",
			detail: `Claude was cut off after ${plural(most, "reply", "replies")} (\`max-turns\`).`
		});
		this.#clock.haltIfOverdue();
	}
	async tryToFinish(standing) {
		const { answer, turns } = standing;
		const config = this.#config;
		this.tries.push({});
		const surrender = reasonToGiveUp(answer);
		if (surrender !== void 0) {
			this.halt.raise({
				ending: "gave-up",
				detail: `Claude gave up: ${this.#excerpt(surrender || "no reason given")}.`
			});
			return;
		}
		const { findings } = await this.#clock.whileChecking(() => this.#checks.examine(standing));
		const failures = findings.filter(({ level, check }) => level !== "warning" && check !== "junit");
		const [failure] = failures;
		const owesPromise = config["completion-promise"] && !keepsPromise(answer, config["completion-promise"]);
		if (failure) this.#sendBack("gate", failure.title, turns);
		else if (owesPromise) this.#sendBack("promise", "The answer does not hold the promise.", turns);
		return [failure && objection(failures, config), owesPromise && taskAgain(config)].filter(Boolean).join("\n\n") || void 0;
	}
	sentBack(by, why, turns) {
		const who = by === "goal" ? "The goal is not met" : "A Stop hook objects";
		if (!this.tries.at(-1)?.sentBackBy) this.#sendBack(by, `${who}: ${this.#excerpt(why)}.`, turns);
	}
	#sendBack(by, why, turns) {
		const most = this.#config["max-iterations"];
		Object.assign(this.tries.at(-1) ?? {}, {
			sentBackBy: by,
			why
		});
		this.#context.progress(`Try ${this.tries.length} of ${most} was not accepted. ${why}`);
		if (this.tries.length >= most) {
			const spent = `Claude used its ${plural(most, "try", "tries")} to finish (\`max-iterations\`).`;
			this.halt.raise({
				ending: "max-iterations",
				detail: by === "gate" ? spent : `${spent} ${why}`
			});
		}
		this.beforeReply(turns);
	}
	#excerpt(text) {
		return quote$1(clip(this.#context.redactor.text(text), MAX_WHY));
	}
};
// src/workspace/history.ts
const DEPTHS = [
	50,
	500,
	5e3
];
var History = class {
	git;
	#context;
	#complaint = "";
	constructor(git, context, token) {
		const { server, env } = context;
		const first = Number(env.GIT_CONFIG_COUNT ?? 0);
		const settings = ["", `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`].flatMap((value, index) => [[`GIT_CONFIG_KEY_${first + index}`, `http.${server}/.extraheader`], [`GIT_CONFIG_VALUE_${first + index}`, value]]);
		this.git = token && server ? git.with({
			...Object.fromEntries(settings),
			GIT_CONFIG_COUNT: `${first + 2}`
		}) : git;
		this.#context = context;
	}
	async base() {
		const { trigger } = this.#context;
		if (trigger.kind === "other") throw new Error(`A ${quote$1(trigger.name)} event has no base. Name a commit, such as \`HEAD\` or \`origin/main\``);
		if (trigger.kind === "merge-group") return this.commit(trigger.base);
		if (trigger.kind === "push") {
			if (trigger.before) return this.commit(trigger.before);
			return this.#mergeBase(await this.commit(trigger.defaultBranch ?? "HEAD^"));
		}
		const head = await this.#local("HEAD");
		const [first, second] = await this.#parents("HEAD");
		if (first && second && (second === trigger.head || head === trigger.merge && !trigger.targetsBase)) return this.commit(first);
		if (trigger.targetsBase && head === trigger.merge && head !== trigger.head) throw new BaseCheckedOut();
		return this.#mergeBase(await this.commit(trigger.base));
	}
	async commit(name) {
		const known = await this.#local(name);
		if (known) return known;
		const [, child, step, count] = /^(.+)([~^])(\d*)$/.exec(name) ?? [];
		if (child) return this.#ancestor(await this.commit(child), step === "~", Number(count || 1));
		const fetched = await this.#fetch("--depth=1", name.replace(/^origin\//, "")) && await this.#local("FETCH_HEAD");
		if (fetched) return fetched;
		throw new Error(`The commit ${quote$1(name)} is not here and could not be fetched: ${quote$1(this.#complaint)}`);
	}
	async #ancestor(commit, isDistance, count) {
		const parent = (await this.#parents(commit))[isDistance ? 0 : count - 1];
		if (!parent) throw new Error(`The commit ${quote$1(commit)} has no such parent`);
		const found = await this.commit(parent);
		return isDistance && count > 1 ? this.#ancestor(found, true, count - 1) : found;
	}
	async #parents(commit) {
		const [header = ""] = (await this.git.ask("cat-file", "commit", commit))?.split("\n\n") ?? [];
		return header.match(/(?<=^parent )\w+/gm) ?? [];
	}
	async #mergeBase(other) {
		const { trigger } = this.#context;
		const head = trigger.kind === "pull-request" ? trigger.head : await this.#local("HEAD") ?? other;
		let found = await this.git.ask("merge-base", "HEAD", other);
		for (const depth of DEPTHS) {
			if (found || !await this.#fetch(`--depth=${depth}`, head, other)) break;
			found = await this.git.ask("merge-base", "HEAD", other);
		}
		if (found) return found;
		throw new Error(`No commit is shared with ${quote$1(other)}. Check out with \`fetch-depth: 0\``);
	}
	#local(name) {
		return this.git.ask("rev-parse", "--quiet", "--verify", `${name}^{commit}`);
	}
	async #fetch(depth, ...names) {
		const flags = [
			"--quiet",
			"--no-tags",
			"--no-recurse-submodules",
			...await this.git.ask("rev-parse", "--is-shallow-repository") === "true" ? [depth] : []
		];
		try {
			await this.git.run([
				"fetch",
				...flags,
				"--",
				"origin",
				...names
			]);
			return true;
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#complaint = messageOf(error);
			return false;
		}
	}
};
var BaseCheckedOut = class extends Error {
	constructor() {
		super("The base branch is checked out, and not the pull request. Use the `pull_request` event");
	}
};
// src/run/project-config.ts
const PROJECT_CONFIG = /(^|\/)(\.claude(\/|$)|\.mcp\.json$|CLAUDE(\.local)?\.md$)/i;
async function ignoresProjectConfig({ config, context, workspace }) {
	if (config["project-config"] !== "auto") return config["project-config"] === "ignore";
	const { trigger } = context;
	if (trigger.kind !== "pull-request" && !(trigger.kind === "other" && trigger.pullRequest)) return false;
	const sources = sourcesIn(workspace);
	if (sources.length === 0) return false;
	let why;
	try {
		const { git } = workspace.repository;
		if (!git) throw new Error("there is no git repository");
		const history = new History(git, context, config["github-token"]);
		const changed = await history.git.list("diff-tree", "-r", "-z", "--name-only", await history.base(), "HEAD");
		const covers = (outer, inner) => `${inner}/`.startsWith(`${outer}/`);
		const touched = changed.filter((path) => PROJECT_CONFIG.test(path) || sources.some((source) => covers(path, source) || covers(source, path)));
		if (touched.length === 0) return false;
		why = `the pull request changes ${quoteSome(touched)}`;
	} catch (error) {
		context.cancel.throwIfAborted();
		if (error instanceof BaseCheckedOut) return false;
		why = `the pull request's base cannot be read (${quote$1(messageOf(error))})`;
	}
	context.warn(`The project's \`.claude/\`, \`.mcp.json\` and \`CLAUDE.md\` are not loaded, since ${why}. If you trust them, set \`project-config: load\`.`);
	return true;
}
function sourcesIn(workspace) {
	const sources = new Set();
	for (const [path, { visibility }] of workspace.files) if (visibility !== "package" && PROJECT_CONFIG.test(path)) sources.add(path);
	for (const path of sources) {
		const { target } = workspace.files.get(path) ?? {};
		const beside = (name) => node_path.posix.join(path, "..", name).replace(/\/$/, "");
		if (target !== void 0) sources.add(beside(target));
		const imports = /\.md$/i.test(path) ? readSmall(workspace.locate(path)).match(/(?<=(^|\s)@)\S+/g) : [];
		for (const name of imports ?? []) if (workspace.files.has(beside(name))) sources.add(beside(name));
	}
	return [...sources];
}
// src/checks/blind-spots.ts
function blindSpots({ checked, commands, changes = [] }, config) {
	const passed = commands.after?.passed;
	const changed = changes.length > 0;
	return [
		[!config.verify, "Whether the code works: no `verify` is set."],
		[config.verify && !commands.after, "The tests after the work: `verify` was not run again."],
		[config.holdout && !commands.holdout, "`holdout` was not run."],
		[passed && !checked.includes("census"), "Whether every test still runs: `verify` prints no known totals. Set `junit`."],
		[passed && checked.includes("census") && config.junit.length === 0, "Each test by name: only totals were compared. Set `junit`."],
		[passed && commands.after?.totals?.runners.includes("go test") && !/\s-v\b/.test(config.verify) && config.junit.length === 0, "Whether every Go test still runs: `go test` counts only packages unless it is given `-v`."],
		[passed && changed && !config.holdout, "Whether the code special-cases the tests or patches their runner. Only `holdout` can tell."],
		[passed && changes.some(({ path }) => path.endsWith(".rs")), "Whether tests inside Rust source files were weakened."],
		[passed && !config["check-against"], "Edits outside the workspace. Only a second job with `check-against` can rule them out."]
	].flatMap(([applies, spot]) => applies ? spot : []);
}
function idlePatterns({ protection, workspace }) {
	const changed = workspace.changes().map(({ path }) => path);
	function* paths() {
		yield* changed;
		yield* workspace.files.keys();
	}
	return Object.entries({
		protect: protection.protect,
		"allow-changes": protection.exempt
	}).flatMap(([input, patterns]) => patterns.unmatched(paths).map((pattern) => `The \`${input}\` pattern ${quote$1(pattern)} matches no file.`));
}
// src/reason.ts
const RAISE = (input) => `Raise \`${input}\` or narrow the task.`;
const NEXT_AFTER = {
	completed: "",
	"not-started": "Mend the inputs and run it again. Nothing was spent.",
	"max-turns": RAISE("max-turns"),
	"max-budget": RAISE("max-budget-usd"),
	timeout: RAISE("max-minutes"),
	"max-iterations": "Read why each try was sent back. If Claude was getting closer, raise `max-iterations`.",
	stalled: "See in the log what Claude was waiting for. If it only needed longer, raise `max-idle-minutes`.",
	loop: "See in the log which call kept failing, and give Claude what it lacked.",
	"gave-up": "Read why Claude gave up, and settle that first.",
	"goal-unmet": "Word `goal` so that the conversation can show that it is met.",
	"hook-stopped": "See which of the project's hooks stopped the run, and why.",
	"auth-error": "Check the key or token: it may be mistyped, expired or revoked.",
	quota: "Check the account's credit and limits, and run it again.",
	"api-error": "Check `model` and the status of the API, and run it again.",
	"no-reply": "See that the prompt is a task. One that starts with `/` is taken for a command.",
	crashed: "Read the log, and check `claude-args`, `settings` and `claude-version`.",
	cancelled: "Run it again. What was done so far is in the patch."
};
const SHOWN_BY = {
	"tests-fixed": "`verify` went from failing to passing",
	"tests-stayed-green": "`verify` passed before and still passes",
	holdout: "`holdout` passes",
	"expect-files": "the expected files were written",
	"expect-changes": "files were changed as expected",
	answer: "the answer fits `json-schema`"
};
const EXPLAIN = {
	"needs-review": (facts) => byFinding(facts, "review"),
	error: ({ faults, cause }) => ({
		reason: faults.join(" ") || cause.detail,
		next: NEXT_AFTER[cause.ending]
	}),
	failed: (facts) => {
		const { cause, claude } = facts;
		const { reason, next } = byFinding(facts, "failure");
		if (!claude) return {
			reason,
			next
		};
		const ending = cause.ending === "completed" ? "" : ` ${cause.detail}`;
		const afterEnding = cause.ending === "max-iterations" ? "" : NEXT_AFTER[cause.ending];
		return {
			reason: reason + ending,
			next: afterEnding || (claude.denials.length > 0 ? `${next} ${DENIED}` : next)
		};
	},
	unfinished: ({ cause }, evidence) => ({
		reason: cause.detail,
		next: `${NEXT_AFTER[cause.ending]}${evidence.length > 0 ? " No check failed, so the work so far may be of use." : ""}`
	}),
	blocked: ({ claude }) => {
		const denials = claude?.denials ?? [];
		const { tool = "", input = "", rule = "" } = denials[0] ?? {};
		return {
			reason: `${`${plural(denials.length, "tool call")} ${denials.length === 1 ? "was denied:" : "were denied, first"}`} ${quote$1(clip(`${tool}: ${input}`, 200))}.`,
			next: `If Claude should be able to do that, allow ${quote$1(rule)} in \`allowed-tools\`.`
		};
	},
	verified: ({ changes = [], cause, claude }, evidence) => {
		const shown = evidence.map((each) => SHOWN_BY[each]).join(", and ");
		const changed = changes.length > 0 ? `, with ${plural(changes.length, "file")} changed` : "";
		const accepted = claude && cause.ending !== "completed" ? ` ${cause.detail} \`accept-endings\` allows that.` : "";
		return {
			reason: `${shown.replace(/^[a-z]/, (first) => first.toUpperCase())}${changed}.${accepted}`,
			next: changes.length > 0 ? "Review the change as you would any other." : "Nothing needs doing."
		};
	},
	"already-green": ({ claude }) => ({
		reason: "`verify` passed from the start, and nothing was changed.",
		next: claude ? "If the task should change something, set `expect-changes: some`." : "Nothing needs doing."
	}),
	unverified: () => ({
		reason: "Nothing shows that work was done.",
		next: "Check the result yourself, or set `verify`, `expect-files` or `json-schema`."
	})
};
const DENIED = "Tool calls were denied, which may be why.";
function explain(verdict, facts, evidence) {
	return EXPLAIN[verdict](facts, evidence);
}
function byFinding({ findings }, level) {
	const [first, ...rest] = findings.filter((finding) => finding.level === level);
	const more = rest.length > 0 ? ` There ${rest.length === 1 ? "is" : "are"} ${plural(rest.length, "more finding")}.` : "";
	return {
		reason: `${first?.title}${more}`,
		next: first?.advice ?? ""
	};
}
// src/verdict.ts
function verdictOf(facts, policy) {
	const { cause, faults, findings, commands, changes, claude } = facts;
	const group = ENDING_GROUP[cause.ending];
	const found = (level) => findings.some((finding) => finding.level === level);
	const worked = evidenceOf(facts, policy).length > 0;
	const accepted = group === "limit" && worked && policy["accept-endings"].includes(cause.ending);
	const denialsCount = policy["on-denial"] === "fail" || policy["on-denial"] === "auto" && !worked;
	if (found("review")) return "needs-review";
	if (faults.length > 0 || group === "broke") return "error";
	if (found("failure")) return "failed";
	if (group !== "normal" && !accepted) return "unfinished";
	if (claude?.denials.length && denialsCount) return "blocked";
	if (worked) return "verified";
	if (commands.before?.passed && changes?.length === 0) return "already-green";
	return "unverified";
}
function evidenceOf({ checked, findings, commands, changes, claude }, policy) {
	const { before, after, holdout } = commands;
	const changed = Boolean(changes?.length);
	const met = (check) => checked.includes(check) && !findings.some((finding) => finding.check === check && finding.level !== "warning");
	const shown = {
		"tests-fixed": after?.passed && before?.passed === false,
		"tests-stayed-green": after?.passed && before?.passed && changed,
		holdout: holdout?.passed && changed,
		"expect-files": met("expect-files"),
		"expect-changes": met("expect-changes") && policy["expect-changes"] === "some",
		answer: met("json-schema") && claude?.denials.length === 0
	};
	return Object.keys(shown).filter((evidence) => shown[evidence]);
}
// src/run/record.ts
const MAX_REASON = 4e3;
const MAX_STRAYS = 100;
function emptyRecord(warnings) {
	return {
		cause: {
			ending: "not-started",
			detail: "Claude was not started."
		},
		faults: [],
		checked: [],
		findings: [],
		commands: {},
		warnings: new Set(warnings),
		strays: []
	};
}
function reportOf(record, config, redactor) {
	const verdict = verdictOf(record, config);
	const evidence = evidenceOf(record, config);
	const { reason, next } = explain(verdict, record, evidence);
	const { cause, faults, base, claude, checked, findings, commands, changes, warnings, strays } = record;
	const { "max-turns": turns, "max-budget-usd": budgetUsd, "max-minutes": minutes, "max-iterations": iterations } = config;
	const short = (text, most) => clip(oneLine(redactor.text(text)), most);
	const hide = (item, ...keys) => ({
		...item,
		...Object.fromEntries(keys.flatMap((key) => item[key] === void 0 ? [] : [[key, redactor.json(item[key])]]))
	});
	return hide({
		schemaVersion: 1,
		verdict,
		reason: short(reason, MAX_REASON),
		next,
		ending: cause.ending,
		endingDetail: cause.detail,
		faults,
		evidence,
		base,
		checked,
		findings: findings.map((finding) => hide(finding, "title", "advice", "path", "tests", "diff", "output")),
		commands,
		changes: changes?.map((change) => hide(change, "path")),
		claude: claude && {
			...hide(claude, "model", "result", "structuredOutput"),
			refusals: claude.refusals.map((refusal) => hide(refusal, "path")),
			denials: claude.denials.map((denial) => hide(denial, "tool")),
			tries: claude.tries.map((each) => hide(each, "why"))
		},
		limits: claude && {
			turns,
			budgetUsd,
			minutes,
			iterations
		},
		strays: strays.slice(0, MAX_STRAYS).map(({ pid, command }) => ({
			pid,
			command: short(command, 200)
		})),
		warnings: [...warnings],
		notChecked: checked.includes("seal") ? blindSpots(record, config) : []
	}, "next", "endingDetail", "faults", "warnings");
}
// src/checks/protection/manifest-keys.ts
const pick = (from, names, prefix = "") => Object.fromEntries([...names].flatMap((name) => Object.hasOwn(from, name) ? [[prefix + name, from[name]]] : []));
const parseJson = (text) => asObject(JSON.parse(text || "{}"));
const parseToml = async (text) => (await Promise.resolve().then(() => require("./dist.cjs"))).parse(text);
const packageJson = (text, { first, scripts }) => {
	const old = asObject(parseJson(first).scripts);
	const names = new Set([
		"test",
		...scripts,
		...Object.keys(old).filter((name) => /^test[:-]/.test(name))
	]);
	for (const name of names) {
		const called = [
			`pre${name}`,
			name,
			`post${name}`
		].map((each) => String(old[each] ?? "")).join("\n").matchAll(/\b(?:npm|pnpm|yarn|bun|run-s|run-p|npm-run-all)\b([^;&|\n]*)/g);
		for (const [, words = ""] of called) for (const word of words.split(/[\s"']+/)) if (Object.hasOwn(old, word)) names.add(word);
	}
	const manifest = parseJson(text);
	const withHooks = [...names].flatMap((name) => [
		`pre${name}`,
		name,
		`post${name}`
	]);
	return {
		...pick(asObject(manifest.scripts), withHooks, "scripts."),
		...pick(manifest, [
			"jest",
			"mocha",
			"ava",
			"c8",
			"nyc"
		])
	};
};
const pyproject = async (text) => {
	const { tool, project } = await parseToml(text);
	return {
		...pick(asObject(tool), [
			"pytest",
			"coverage",
			"tox"
		], "tool."),
		...pick(asObject(asObject(project)["entry-points"]), ["pytest11"], "project.entry-points.")
	};
};
const cargo = async (text) => {
	const manifest = await parseToml(text);
	const switches = [
		"test",
		"doctest",
		"harness"
	];
	return Object.assign(pick(manifest, ["test"]), pick(asObject(manifest.package), ["autotests"], "package."), pick(asObject(manifest.profile), ["test"], "profile."), pick(asObject(manifest.lib), switches, "lib."), ...asObjects(manifest.bin).map((bin) => pick(bin, switches, `bin.${bin.name}.`)));
};
const ini = (text) => {
	const found = {};
	let section = "";
	let key = "";
	for (const line of text.split(/\r?\n/)) {
		if (/^\s*([#;]|$)/.test(line)) continue;
		const header = /^\[([^\]]+)\]/.exec(line)?.[1];
		section = header ?? section;
		if (/^\S/.test(line)) key = header ? "" : line.split(/[=:]/, 1)[0]?.trim() ?? "";
		if (section.startsWith("testenv") && /^(commands|set_?env|ignore_)/.test(key) || /^((tool:)?pytest$|coverage:)/.test(section)) found[section] = `${found[section] ?? ""}${squeeze(line)}\n`;
	}
	return found;
};
const pom = (text) => {
	const xml = text.replace(/<!--[\s\S]*?(-->|$)/g, "");
	const plugins = xml.split("<plugin>").slice(1).map((rest) => rest.split("</plugin>", 1)[0] ?? "").filter((plugin) => /maven-(surefire|failsafe)-plugin/.test(plugin)).flatMap((plugin) => /<(configuration|executions)>[\s\S]*/.exec(plugin.replace(/<version>[^<]*<\/version>/g, ""))?.[0] ?? []);
	const properties = xml.match(/<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g);
	const all = [...plugins, ...properties ?? []].map(squeeze);
	return all.length > 0 ? { surefire: all } : {};
};
function blocks(start) {
	return (text) => {
		const found = [];
		let end = 0;
		for (const { index, 0: opening } of text.matchAll(start)) {
			if (index < end) continue;
			end = index + opening.length;
			for (let depth = Number(opening.endsWith("{")); depth > 0 && end < text.length; end++) depth += Number(text[end] === "{") - Number(text[end] === "}");
			found.push(squeeze(text.slice(index, end)));
		}
		return found.length > 0 ? { test: found } : {};
	};
}
// src/checks/protection/ecosystems.ts
const SCRIPT = "{js,cjs,mjs,jsx,ts,cts,mts,tsx}";
const PYTHON_RUNNERS = "{pytest,_pytest,pluggy,unittest,doctest}";
const AUTOMATION = [
	"**/.github/workflows",
	"**/.github/actions",
	".mcp.json",
	".claude",
	"!**/.claude/*.local.md"
];
const ECOSYSTEMS = [
	{
		name: "All",
		testFolders: [
			"test",
			"tests",
			"__tests__",
			"spec",
			"testdata"
		]
	},
	{
		name: "JavaScript",
		testFolders: ["__mocks__", "__fixtures__"],
		tests: [
			"*.{test,spec}.*",
			"*.snap",
			`{test,test-*,*-test,*_test}.${SCRIPT}`
		],
		sealed: [
			"{vitest,jest,ava,playwright}.{,*.}config.*",
			"{vitest,jest}{.,-}{setup,preset,workspace,projects}.*",
			"{setupTests,setup-tests,setup-jest,test-setup,test.setup}.*",
			"{.mocharc,.nycrc,.c8rc}{,.*}",
			"karma.conf.*",
			".npmrc"
		],
		manifests: [{
			files: ["package.json"],
			sealed: "the test scripts, the scripts that `verify` runs, and `jest`, `mocha`, `ava`, `c8` and `nyc`",
			read: packageJson,
			startsPackage: true
		}, {
			files: ["vite.config.*"],
			sealed: "the `test` block",
			read: blocks(/\btest["']?\s*:\s*\{/g)
		}]
	},
	{
		name: "Python",
		tests: ["{test,tests,test_*,*_test}.py"],
		testsUnder: {
			command: /\bunittest\b/,
			tests: ["test*.py"]
		},
		sealed: [
			"conftest.py",
			"{,.}pytest.{ini,toml}",
			"{site,user}customize.{py,pyc}",
			".coveragerc"
		],
		standIns: [`./${PYTHON_RUNNERS}.{py,pyc}`, `./${PYTHON_RUNNERS}/__{init,main}__.{py,pyc}`],
		manifests: [{
			files: ["pyproject.toml"],
			sealed: "the pytest, coverage and tox tables",
			read: pyproject
		}, {
			files: ["setup.cfg", "tox.ini"],
			sealed: "the pytest and coverage sections, and tox's commands",
			read: ini
		}]
	},
	{
		name: "Go",
		tests: ["*_test.go"]
	},
	{
		name: "Rust",
		tests: ["{tests,*_test,*_tests}.rs"],
		sealed: ["**/.cargo/config{,.toml}", "**/.config/nextest.toml"],
		manifests: [{
			files: ["Cargo.toml"],
			sealed: "the test targets",
			read: cargo,
			startsPackage: true
		}]
	},
	{
		name: "JVM",
		testFolders: ["**/src/{it,*Test,testFixtures}"],
		sealed: [
			"**/.mvn/{maven.config,jvm.config,extensions.xml}",
			"junit-platform.properties",
			"testng.xml"
		],
		manifests: [{
			files: ["pom.xml"],
			sealed: "the Surefire and Failsafe settings",
			read: pom,
			startsPackage: true
		}, {
			files: ["build.gradle{,.kts}"],
			sealed: "the settings of the `test` task",
			read: blocks(/(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g),
			startsPackage: true
		}]
	}
];
// src/checks/protection/named-files.ts
const SHELL = /^(bash|sh|zsh|dash|source|\.)$/;
const INTERPRETER = /^(node|tsx|ts-node|deno|bun|python[\d.]*|pypy3?|ruby|perl|php|pwsh|coverage)$/;
const TEST_RUNNER = /^(pytest|py\.test|unittest|mocha|ava|tap|tape|bats)$/;
const TASK_FILES = {
	make: [
		"GNUmakefile",
		"makefile",
		"Makefile"
	],
	gmake: [
		"GNUmakefile",
		"makefile",
		"Makefile"
	],
	just: [
		"justfile",
		"Justfile",
		".justfile"
	],
	task: ["Taskfile.yml", "Taskfile.yaml"],
	rake: ["Rakefile"],
	nox: ["noxfile.py"]
};
const SETUP_FLAG = /^(-c|-r|--(config|config-file|require|import|loader|setupFiles\w*|globalSetup|rcfile))$/;
const SETUP_KEY = /\b(?:setupFiles\w*|globalSetup|testEnvironment|runner|require)["']?\s*:\s*(\[[^\]]{0,2000}\]|[^\n,]+)/g;
const LOOKS_LIKE_A_CHECK = /test|spec|check|verify|lint|(^|[^a-z])ci([^a-z]|$)|\.(ba)?sh$/i;
const MAX_TEXTS = 200;
var NamedFiles = class {
	scripts = new Set();
	helpers = new Set();
	tests = new Set();
	packageScripts = new Set();
	text = "";
	#root;
	#read = new Set();
	constructor(verify, cwd, root) {
		this.#root = root;
		this.#follow(verify, cwd, true);
		for (const name of verify ? (0, node_fs.readdirSync)(cwd) : []) if (/^(vitest|vite|jest|\.mocharc)[.-]|^package\.json$/.test(name)) this.#setupFilesOf((0, node_path.join)(cwd, name));
	}
	#follow(script, start, direct) {
		if (this.#read.has(start + script) || this.#read.size > MAX_TEXTS) return;
		this.#read.add(start + script);
		this.text += `${script}\n`;
		let cwd = start;
		for (const [program = "", ...args] of commandsOf(script)) {
			const name = (0, node_path.basename)(program);
			const there = (0, node_path.resolve)(cwd, args[0] ?? "");
			if (name === "cd" || name === "pushd") cwd = look(`${there}/`) ? there : cwd;
			else if (Object.hasOwn(TASK_FILES, name)) this.#tasks(name, args, cwd);
			else if (/^(npm|pnpm|yarn|bun|turbo|run-s|run-p|npm-run-all)$/.test(name)) this.#packageScripts(args, cwd);
			if (SHELL.test(name) || INTERPRETER.test(name)) this.#interpreter(name, args, cwd, direct);
			else if (program.includes("/")) this.#script((0, node_path.resolve)(cwd, program), cwd, direct);
			if (TEST_RUNNER.test(name)) this.#testsIn(args, cwd);
			for (const value of valuesOf(SETUP_FLAG, args)) if (isFile((0, node_path.resolve)(cwd, value))) this.#helper((0, node_path.resolve)(cwd, value));
		}
	}
	#interpreter(name, args, cwd, direct) {
		const inline = args.findIndex((word) => /^-[a-z]*c$/.test(word));
		const module = args.indexOf("-m");
		const operand = args.findIndex((word, at) => !SETUP_FLAG.test(args[at - 1] ?? "") && isFile((0, node_path.resolve)(cwd, word)));
		if (SHELL.test(name) && inline !== -1 && (operand === -1 || inline < operand)) this.#follow(args[inline + 1] ?? "", cwd, direct);
		else if (module !== -1 && (operand === -1 || module < operand)) {
			const [called = "", ...rest] = args.slice(module + 1);
			const path = (0, node_path.resolve)(cwd, called.replaceAll(".", "/"));
			for (const file of [`${path}.py`, `${path}/__main__.py`]) this.#script(file, cwd, direct);
			if (TEST_RUNNER.test(called)) this.#testsIn(rest, cwd);
		} else if (args.includes("--test") || args[0] === "test") this.#testsIn(args, cwd);
		else if (operand !== -1) this.#script((0, node_path.resolve)(cwd, args[operand] ?? ""), cwd, direct, SHELL.test(name));
	}
	#script(file, cwd, direct, isShell = false) {
		const path = (0, node_path.relative)(this.#root, file);
		if (direct) this.scripts.add(path);
		else if (LOOKS_LIKE_A_CHECK.test(path)) this.helpers.add(path);
		const text = readSmall(file);
		if (isShell || /^#!.*sh\b/.test(text)) this.#follow(text, cwd, false);
	}
	#tasks(tool, args, start) {
		const cwd = (0, node_path.resolve)(start, ...valuesOf(/^(-C|--directory)$/, args));
		const chosen = valuesOf(/^(-f|--file|--makefile|--justfile|--taskfile)$/, args);
		const files = new Set((chosen.length > 0 ? chosen : TASK_FILES[tool] ?? []).map((name) => (0, node_path.resolve)(cwd, name)));
		for (const file of files) {
			this.scripts.add((0, node_path.relative)(this.#root, file));
			const text = readSmall(file);
			for (const [, name = ""] of text.matchAll(/^-?include +([\w./-]+\.mk)\b/gm)) files.add((0, node_path.resolve)(cwd, name));
			const recipes = text.match(/(?<=^\s[ \t]{0,8}[@-]{0,2})[\w./].*/gm) ?? [];
			this.#follow(recipes.join("\n"), cwd, false);
		}
	}
	#packageScripts(args, start) {
		const cwd = (0, node_path.resolve)(start, ...valuesOf(/^(-C|--prefix|--cwd|--dir|-w|--workspace)$/, args));
		const scripts = asObject(asObject(tryParse(readSmall((0, node_path.join)(cwd, "package.json")))).scripts);
		const words = args.map((word) => word === "t" ? "test" : word);
		const afterRun = valuesOf(/^run(-script)?$/, words.filter((word) => !word.startsWith("-")));
		for (const name of new Set([...afterRun, ...words.filter((word) => Object.hasOwn(scripts, word))])) {
			this.packageScripts.add(name);
			for (const each of [
				`pre${name}`,
				name,
				`post${name}`
			]) this.#follow(String(scripts[each] ?? ""), cwd, false);
		}
	}
	#testsIn(args, cwd) {
		if (args.some((word) => word.startsWith("--doctest"))) return;
		for (const [at, word] of args.entries()) {
			if (/^--?(?!test$|[qvxs]+$)[\w-]+$/.test(args[at - 1] ?? "")) continue;
			const [name = ""] = word.split("::");
			const file = [name, `${name.replaceAll(".", "/")}.py`].map((each) => (0, node_path.resolve)(cwd, each)).find(isFile);
			if (file) this.tests.add((0, node_path.relative)(this.#root, file));
		}
	}
	#helper(file) {
		this.helpers.add((0, node_path.relative)(this.#root, file));
		this.#setupFilesOf(file);
	}
	#setupFilesOf(config) {
		const text = readSmall(config);
		const settings = config.endsWith("package.json") ? JSON.stringify(runnerKeys(text)) : text;
		for (const [, value = ""] of settings.matchAll(SETUP_KEY)) for (const [word] of value.replaceAll("<rootDir>", ".").matchAll(/[\w./@-]+/g)) {
			const file = [
				"",
				".js",
				".ts"
			].map((ending) => (0, node_path.resolve)((0, node_path.dirname)(config), word + ending)).find(isFile);
			if (file) this.helpers.add((0, node_path.relative)(this.#root, file));
		}
	}
};
function runnerKeys(manifest) {
	const { jest, mocha, ava } = asObject(tryParse(manifest));
	return [
		jest,
		mocha,
		ava
	];
}
function isFile(path) {
	return look(path)?.isDirectory() === false;
}
function valuesOf(option, args) {
	return args.flatMap((word, at) => {
		const [name = "", value = args[at + 1]] = word.split(/=(.*)/s);
		return option.test(name) && value ? value : [];
	});
}
// src/checks/protection/protection.ts
const all = (pick) => ECOSYSTEMS.flatMap((ecosystem) => pick(ecosystem) ?? []);
var Protection = class {
	protect;
	exempt;
	named;
	#prefix;
	#testFolders = new Patterns(all(({ testFolders }) => testFolders));
	#tests;
	#sealed = new Patterns(all(({ sealed }) => sealed));
	#standIns;
	#automation;
	#manifests = ECOSYSTEMS.flatMap(({ manifests = [] }) => manifests).map((manifest) => ({
		manifest,
		files: new Patterns(manifest.files)
	}));
	#links = new Map();
	constructor(config, anchor) {
		this.protect = new Patterns(config.protect, anchor);
		this.exempt = new Patterns(config["allow-changes"], anchor);
		this.named = new NamedFiles(config.verify, config.cwd, anchor.root);
		this.#prefix = anchor.prefix;
		this.#tests = new Patterns(all(({ tests = [], testsUnder }) => [...tests, ...testsUnder?.command.test(this.named.text) ? testsUnder.tests : []]));
		this.#standIns = new Patterns(all(({ standIns }) => standIns), anchor);
		this.#automation = new Patterns(config["check-against"] ? [] : AUTOMATION);
	}
	file(path) {
		return this.protect.names(path) || this.#isTestName(path) || this.#sealOf(path) !== void 0 || this.#isScript(path);
	}
	folder(path) {
		if (this.protect.names(path)) return "all";
		const { scripts, helpers } = this.named;
		const leadsOn = [...scripts, ...helpers].some((script) => script.startsWith(`${path}/`));
		const mayHoldSeals = /(^|\/)\.(claude|github|cargo|config|mvn)(\/|$)/.test(path) || this.#standIns.has(`${path}/__init__.py`);
		return leadsOn || mayHoldSeals || this.protect.leadsInto(path) || this.#inTestFolder(`${path}/`) ? "some" : "none";
	}
	followLinks({ files }) {
		for (const [path, { target, visibility }] of files) {
			if (target === void 0 || visibility === "package" || node_path.posix.isAbsolute(target)) continue;
			if (this.#testFolders.has(node_path.posix.basename(path)) || this.file(path)) this.#links.set(node_path.posix.join(path, "..", target).replace(/\/$/, ""), path);
		}
	}
	roleOf(path, workspace) {
		return this.exempt.has(path) ? "open" : this.roleUnlessExempt(path, workspace);
	}
	roleUnlessExempt(path, workspace) {
		if (isInstalled(path, workspace) || workspace.before(path)?.visibility === "package") return "package";
		const role = this.#ownRole(path);
		if (role !== "open" || this.#links.size === 0) return role;
		const target = [path, ...foldersOf(path).map((folder) => folder.slice(0, -1))].find((each) => this.#links.has(each));
		return target === void 0 ? role : this.#ownRole(this.#links.get(target) + path.slice(target.length));
	}
	manifestOf(path) {
		return this.#manifests.find(({ files }) => files.has(node_path.posix.basename(path)))?.manifest;
	}
	#ownRole(path) {
		if (this.protect.has(path)) return "protect";
		if (this.named.scripts.has(path) && !this.#isTestName(path)) return "script";
		if (this.#inTestFolder(path)) return "test";
		const seal = this.#sealOf(path);
		if (seal) return seal;
		if (this.manifestOf(path)) return "manifest";
		if (this.#isTestName(path) || this.named.tests.has(path)) return "test";
		return this.#isScript(path) ? "script" : "open";
	}
	#sealOf(path) {
		if (this.#automation.has(path)) return "automation";
		return this.#sealed.has(this.#nearby(path)) || this.#standIns.has(path) ? "configuration" : void 0;
	}
	#isScript(path) {
		return this.named.scripts.has(path) || this.named.helpers.has(path);
	}
	#isTestName(path) {
		const name = node_path.posix.basename(path);
		return this.#tests.has(name) && !/^run[-_]tests?\./.test(name);
	}
	#inTestFolder(path) {
		const folder = this.#nearby(path).replace(/\/?[^/]*$/, "");
		return folder !== "" && this.#testFolders.has(folder.replace(/(^|\/)src\/main\/.*/s, "$1src"));
	}
	#nearby(path) {
		return path.slice(foldersOf(this.#prefix).findLast((folder) => path.startsWith(folder))?.length ?? 0);
	}
};
// src/workspace/base-tree.ts
var BaseTree = class {
	#trees = [];
	#rules = new Map();
	#unknown = new Set();
	#context;
	constructor(context) {
		this.#context = context;
	}
	rules = (folder) => this.#rules.get(`${folder}.gitignore`) ?? "";
	paths() {
		return this.#trees.flatMap(({ prefix, files }) => files.map(({ name }) => prefix + name));
	}
	async read(git, commit, prefix = "") {
		const tree = {
			git,
			commit,
			prefix,
			files: []
		};
		const absent = await leftOutBySparseCheckout(git);
		for (const record of await git.list("ls-tree", "-r", "-z", commit)) {
			const [, mode = "", hash = "", name = ""] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(record) ?? [];
			if (absent.has(name)) continue;
			if (mode === "160000") await this.#readSubmodule(git.with({}, (0, node_path.join)(git.cwd, name)), hash, `${prefix}${name}/`);
			else tree.files.push({
				name,
				mode,
				hash
			});
			if (`/${name}`.endsWith("/.gitignore")) this.#rules.set(prefix + name, await git.run([
				"cat-file",
				"blob",
				hash
			]));
		}
		this.#trees.push(tree);
	}
	async underlay(workspace) {
		for (const tree of this.#trees) await this.#underlayTree(workspace, tree);
		const inBase = new Set(this.paths());
		for (const [path, { visibility }] of workspace.files) {
			if (visibility !== "visible" || inBase.has(path)) continue;
			if (!foldersOf(path).some((folder) => this.#unknown.has(folder))) workspace.startedAs(path, void 0);
		}
	}
	async #readSubmodule(git, commit, prefix) {
		if (!look((0, node_path.join)(git.cwd, ".git"))) return;
		try {
			await this.read(git, await new History(git, this.#context, "").commit(commit), prefix);
		} catch (error) {
			this.#context.cancel.throwIfAborted();
			this.#unknown.add(prefix);
			this.#context.warn(`Changes in the submodule ${quote$1(prefix)} were not checked. ${messageOf(error)}.`);
		}
	}
	async #underlayTree(workspace, { git, commit, prefix, files }) {
		const differing = files.filter(({ name, mode, hash }) => {
			const entry = workspace.files.get(prefix + name);
			return entry?.hash !== hash || entry.mode !== mode;
		});
		if (differing.length === 0) return;
		const folder = (0, node_fs.mkdtempSync)((0, node_path.join)(this.#context.scratch, "base-"));
		const indexed = git.with({ GIT_INDEX_FILE: (0, node_path.join)(folder, "index") });
		await indexed.run([
			"-c",
			"core.sparseCheckout=false",
			"read-tree",
			commit
		]);
		const names = differing.map(({ name }) => `${name}\0`);
		await indexed.run([
			"checkout-index",
			"-z",
			"--stdin",
			`--prefix=${folder}/tree/`
		], [names.join("")]);
		for (const { name } of differing) {
			const file = (0, node_path.join)(folder, "tree", name);
			const stats = look(file);
			const entry = stats && readEntry(file, stats, "visible", () => workspace.store.ingest(file, stats.size, true));
			if (!same(entry, workspace.files.get(prefix + name))) workspace.startedAs(prefix + name, entry);
		}
		(0, node_fs.rmSync)(folder, { recursive: true });
	}
};
async function leftOutBySparseCheckout(git) {
	if (await git.ask("config", "--bool", "core.sparseCheckout") !== "true") return new Set();
	const skipped = (await git.list("ls-files", "-z", "-t")).filter((record) => record.startsWith("S "));
	return new Set(skipped.map((record) => record.slice(2)).filter((name) => !look((0, node_path.join)(git.cwd, name))));
}
// src/workspace/repository.ts
async function survey(cwd, { env, workspace, cancel }) {
	const here = new Git(cwd, childEnvironment(env), cancel);
	const [places, listed] = await Promise.all([here.run([
		"rev-parse",
		"--show-toplevel",
		"--git-path",
		"info/exclude"
	]).catch(notARepository), here.list("config", "--list", "-z").catch(() => [])]);
	const [top, exclude = ""] = places?.split("\n") ?? [];
	const outer = (0, node_fs.realpathSync)(workspace);
	const root = top ?? (`${cwd}/`.startsWith(`${outer}/`) ? outer : cwd);
	const git = top === void 0 ? void 0 : here.with({}, root);
	const settings = new Map(listed.map((record) => record.split("\n", 2)));
	const home = env.HOME ?? "/";
	const personal = settings.get("core.excludesfile")?.replace(/^~/, home) ?? (0, node_path.join)(env.XDG_CONFIG_HOME || (0, node_path.join)(home, ".config"), "git/ignore");
	return {
		root,
		prefix: cwd === root ? "" : `${(0, node_path.relative)(root, cwd)}/`,
		git,
		tracked: new Set(await git?.list("ls-files", "-z", "--recurse-submodules")),
		settings,
		excludes: git ? [(0, node_path.resolve)(root, personal), (0, node_path.resolve)(cwd, exclude)].map(readSmall).join("\n") : "",
		convertsLineEnds: /^(true|input)$/i.test(settings.get("core.autocrlf") ?? "") || /\s(text|eol=)/.test(readSmall((0, node_path.join)(root, ".gitattributes")))
	};
}
function notARepository(error) {
	if (/not a git repository/.test(messageOf(error))) return void 0;
	throw new Refused(`Git cannot read the workspace: ${quote$1(messageOf(error))}. Install git, or check out again.`);
}
function holdsPushCredentials({ settings }) {
	return [...settings].some(([key, value]) => /^http\..*extraheader$/.test(key) && /^authorization:/i.test(value) || /^remote\..*url$/.test(key) && /^https?:\/\/[^/@]+:[^/@]+@/.test(value) || key === "core.sshcommand" && /\s-i\s/.test(value));
}
// src/workspace/ignore-rules.ts
var import_ignore = __toESM(__commonJSMin(((exports, module) => {
	function makeArray(subject) {
		return Array.isArray(subject) ? subject : [subject];
	}
	const UNDEFINED = void 0;
	const EMPTY = "";
	const SPACE = " ";
	const ESCAPE = "\\";
	const REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
	const BOM = "﻿";
	const REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
	const REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
	const REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
	const REGEX_SPLITALL_CRLF = /\r?\n/g;
	const DOUBLE_SLASH = "//";
	const SLASH_CODE = 47;
	const DOT_CODE = 46;
	const SLASH = "/";
	let TMP_KEY_IGNORE = "node-ignore";
	if (typeof Symbol !== "undefined") TMP_KEY_IGNORE = Symbol.for("node-ignore");
	const KEY_IGNORE = TMP_KEY_IGNORE;
	const define = (object, key, value) => {
		Object.defineProperty(object, key, { value });
		return value;
	};
	const RETURN_FALSE = () => false;
	const POSIX_CLASSES = {
		alnum: "0-9A-Za-z",
		alpha: "A-Za-z",
		blank: " \\t",
		cntrl: "\\x00-\\x1f\\x7f",
		digit: "0-9",
		graph: "!-.0-~",
		lower: "a-z",
		print: " -.0-~",
		punct: "!-.:-@\\[-`{-~",
		space: " \\t\\n\\r",
		upper: "A-Z",
		xdigit: "0-9A-Fa-f"
	};
	const CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
	const escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
	const NON_SLASH = "(?!\\/)";
	const classSource = (negated, body) => {
		if (negated) return `[^\\/${body}]`;
		const source = `[${body}]`;
		return new RegExp(source).test("/") ? NON_SLASH + source : source;
	};
	const scanBracket = (pattern, start) => {
		const { length } = pattern;
		let index = start + 1;
		let negated = EMPTY;
		const lead = pattern[index];
		if (lead === "!" || lead === "^") {
			negated = "^";
			index++;
		}
		let body = EMPTY;
		let prev = EMPTY;
		for (;;) {
			const char = pattern[index];
			if (char === UNDEFINED) return null;
			if (char === ESCAPE) {
				const escaped = pattern[++index];
				body += escapeMember(escaped);
				prev = escaped;
			} else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
				index++;
				let to = pattern[index];
				if (to === ESCAPE) to = pattern[index += 1];
				if (prev <= to) body += `-${escapeMember(to)}`;
				prev = EMPTY;
			} else if (char === "[" && pattern[index + 1] === ":") {
				const nameStart = index + 2;
				let end = nameStart;
				while (end < length && pattern[end] !== "]") end++;
				if (end === length) return null;
				if (end > nameStart && pattern[end - 1] === ":") {
					const name = pattern.slice(nameStart, end - 1);
					if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) return null;
					body += POSIX_CLASSES[name];
					prev = EMPTY;
					index = end;
				} else {
					body += escapeMember("[");
					prev = "[";
					index = nameStart - 2;
				}
			} else {
				body += escapeMember(char);
				prev = char;
			}
			index++;
			if (pattern[index] === "]") return {
				end: index,
				source: classSource(negated, body)
			};
		}
	};
	const NEVER_MATCH = "[]";
	const PLACEHOLDER = "\0";
	const REGEX_RESTORE_PLACEHOLDER = new RegExp(`${PLACEHOLDER}(\\d+)${PLACEHOLDER}`, "g");
	const TRAILING_WILDCARD = "";
	const TRAILING_DOUBLESTAR = "";
	const isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
	const extractBrackets = (pattern) => {
		const sources = [];
		const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
		const { length } = pattern;
		let out = EMPTY;
		let index = 0;
		while (index < length) {
			const char = pattern[index];
			if (char === ESCAPE) {
				const escaped = pattern[index + 1];
				if (escaped === SLASH && index + 2 === length) out += hold(NEVER_MATCH);
				else if (escaped === "*" || escaped === "[" || escaped === SPACE) out += pattern.slice(index, index + 2);
				else out += hold(REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped);
				index += 2;
			} else if (isReserved(char)) {
				out += hold(`[${char}]`);
				index++;
			} else if (char === "[") {
				const scanned = scanBracket(pattern, index);
				if (scanned === null) {
					out += hold(NEVER_MATCH);
					index = length;
				} else {
					out += hold(scanned.source);
					index = scanned.end + 1;
				}
			} else {
				out += char;
				index++;
			}
		}
		return {
			source: out,
			sources
		};
	};
	const DIRECT = null;
	const REGEX_INNER_SLASH = /\/(?!$)/;
	const WILDCARD = "[^\\/]*";
	const REPLACERS = [
		[
			/(\\+)( ?)/g,
			(_, run, space) => space ? run.slice(0, run.length - run.length % 2) + SPACE : run,
			"\\ "
		],
		[
			/(^|\/)\*{3,}(?=\/|$)/g,
			(_, start) => `${start}**`,
			"*"
		],
		[/[\\$.|*+(){^]/g, (match) => `\\${match}`],
		[
			/(?!\\)\?/g,
			() => "[^/]",
			"?"
		],
		[
			/^\//,
			() => "^",
			SLASH
		],
		[
			/\//g,
			() => "\\/",
			SLASH
		],
		[
			/^\^*(?:\\\*\\\*\\\/)+/,
			() => "(?:^|\\/)",
			"*"
		],
		[DIRECT, (source, pattern) => {
			if (!source || source[0] === "^" || source[0] === "(") return source;
			return (!REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^") + source;
		}],
		[
			/\\\/\\\*\\\*(?=\\\/|$)/g,
			(_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
			"*"
		],
		[
			/(^|[^\\])(?:\\\*)+(?!$)/g,
			(_, p1) => p1 + WILDCARD,
			"*"
		],
		[
			/(^|[^\\])((?:\\\\)*)\\\*$/,
			(match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
			"*"
		],
		[
			/\\\\\\(?=[$.|*+(){^])/g,
			() => ESCAPE,
			"\\\\"
		],
		[
			/\\\\/g,
			() => ESCAPE,
			"\\\\"
		],
		[
			/\\\[([^\]/]*?)($|\])/g,
			(match, range, close) => `\\[${range}${close}`,
			"["
		],
		[DIRECT, (source) => {
			const last = source[source.length - 1];
			if (!last || last === TRAILING_WILDCARD || last === TRAILING_DOUBLESTAR) return source;
			return last === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
		}]
	];
	const REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
	const MODE_IGNORE = "regex";
	const MODE_CHECK_IGNORE = "checkRegex";
	const replaceTrailingWildcard = (_, p1) => {
		return `${p1 ? `${p1}[^/]+` : "[^/]*"}(?=$|\\/$)`;
	};
	const REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
	const replaceTrailingDoublestar = () => "[\\s\\S]";
	const separatorAfter = (run, at) => {
		let separator = EMPTY;
		for (let index = at + 1; index < run.length && !run[index].wildcard; index++) separator += run[index].single;
		return separator;
	};
	const pinWildcards = (source) => {
		if (source.indexOf(WILDCARD) < 0) return source;
		const tokens = [];
		const { length } = source;
		let index = 0;
		while (index < length) {
			const char = source[index];
			if (source.startsWith(WILDCARD, index)) {
				tokens.push({ wildcard: true });
				index += 6;
			} else if (char === "[") {
				let end = index + 1;
				if (source[end] === "^") end++;
				if (source[end] === "]") end++;
				while (end < length && source[end] !== "]") end += source[end] === ESCAPE ? 2 : 1;
				end++;
				tokens.push({ single: source.slice(index, end) });
				index = end;
			} else if (char === ESCAPE) {
				tokens.push({ single: source.slice(index, index + 2) });
				index += 2;
			} else if (char === "(") {
				let depth = 0;
				let end = index;
				do {
					if (source[end] === ESCAPE) end++;
					else if (source[end] === "(") depth++;
					else if (source[end] === ")") depth--;
					end++;
				} while (end < length && depth > 0);
				if ("*+?".indexOf(source[end]) >= 0) end++;
				tokens.push({ boundary: source.slice(index, end) });
				index = end;
			} else if (char === "^" || char === "$") {
				tokens.push({ boundary: char });
				index++;
			} else {
				tokens.push({ single: char });
				index++;
			}
		}
		let out = EMPTY;
		let run = [];
		const flush = () => {
			let lastWildcard;
			run.forEach((token, at) => {
				if (token.wildcard) lastWildcard = at;
			});
			run.forEach((token, at) => {
				if (!token.wildcard) {
					out += token.single;
					return;
				}
				out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run, at)})[^\\/])*`;
			});
			run = [];
		};
		tokens.forEach((token) => {
			if (token.boundary === void 0) {
				run.push(token);
				return;
			}
			flush();
			out += token.boundary;
		});
		flush();
		return out;
	};
	const makeRegexPrefix = (pattern) => {
		if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) pattern = "**";
		const { source, sources } = extractBrackets(pattern);
		const replaced = REPLACERS.reduce((prev, [matcher, replacer, required]) => {
			if (matcher === DIRECT) return replacer(prev, pattern);
			if (required !== UNDEFINED && prev.indexOf(required) < 0) return prev;
			return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
		}, source);
		return sources.length ? replaced.replace(REGEX_RESTORE_PLACEHOLDER, (match, index) => sources[index]) : replaced;
	};
	const checkSourceOf = (body, prefix) => {
		if (body[body.length - 1] === SLASH) prefix = makeRegexPrefix(body.slice(0, -1));
		const head = prefix.slice(0, -1);
		const last = prefix[prefix.length - 1];
		return last === TRAILING_WILDCARD ? `${head}$` : last === TRAILING_DOUBLESTAR ? head : NEVER_MATCH;
	};
	const matchesBasename = (body) => {
		const index = body.indexOf(SLASH);
		return index < 0 || index === body.length - 1;
	};
	const basenameOf = (path) => {
		const end = path.length - 1;
		const index = path.lastIndexOf(SLASH, path[end] === SLASH ? end - 1 : end);
		return index < 0 ? path : path.slice(index + 1);
	};
	const parentOf = (path) => {
		if (path.charCodeAt(0) === SLASH_CODE || path.indexOf(DOUBLE_SLASH) >= 0) {
			const slices = path.split(SLASH).filter(Boolean);
			slices.pop();
			return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
		}
		const end = path.length - 1;
		const cut = path.lastIndexOf(SLASH, path.charCodeAt(end) === SLASH_CODE ? end - 1 : end);
		return cut < 0 ? EMPTY : path.slice(0, cut + 1);
	};
	const isString = (subject) => typeof subject === "string";
	const checkPattern = (pattern) => pattern && isString(pattern);
	const splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
	var IgnoreRule = class {
		constructor(pattern, mark, body, ignoreCase, negative, prefix) {
			this.pattern = pattern;
			this.mark = mark;
			this.negative = negative;
			define(this, "body", body);
			define(this, "ignoreCase", ignoreCase);
			define(this, "regexPrefix", prefix);
		}
		get _basenameOnly() {
			return define(this, "_basenameOnly", matchesBasename(this.body));
		}
		get regex() {
			const key = "_regex";
			if (this[key]) return this[key];
			return this._make(MODE_IGNORE, key);
		}
		get checkRegex() {
			const key = "_checkRegex";
			if (this[key]) return this[key];
			return this._make(MODE_CHECK_IGNORE, key);
		}
		_make(mode, key) {
			const str = pinWildcards(mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix));
			const regex = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
			return define(this, key, regex);
		}
	};
	const hasTrailingBackslash = (str) => {
		let count = 0;
		while (str[str.length - count - 1] === ESCAPE) count++;
		return count % 2 === 1;
	};
	const trimEnd = (body, stripLineEnd) => {
		let lineEnd = body.length;
		let end;
		for (;;) {
			if (stripLineEnd && body[lineEnd - 1] === "\r") lineEnd--;
			end = lineEnd;
			while (body[end - 1] === SPACE) end--;
			if (!stripLineEnd || body[end - 1] !== "\n") break;
			lineEnd = end - 1;
		}
		if (end === lineEnd) return body.slice(0, lineEnd);
		let backslashes = 0;
		while (body[end - backslashes - 1] === ESCAPE) backslashes++;
		return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
	};
	const createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
		let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
		if (body[0] === "#") return;
		let negative = false;
		if (body[0] === "!") {
			negative = true;
			body = body.slice(1);
		}
		const last = body[body.length - 1];
		if (last === SPACE || stripLineEnd && (last === "\r" || last === "\n")) body = trimEnd(body, stripLineEnd);
		if (!body || hasTrailingBackslash(body)) return;
		body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
		const regexPrefix = makeRegexPrefix(body);
		return new IgnoreRule(pattern, mark, body, ignoreCase, negative, regexPrefix);
	};
	var RuleManager = class {
		constructor(ignoreCase) {
			this._ignoreCase = ignoreCase;
			this._rules = [];
			this._basenameCount = 0;
		}
		_add(pattern, index) {
			if (pattern && pattern[KEY_IGNORE]) {
				this._rules = this._rules.concat(pattern._rules._rules);
				this._basenameCount += pattern._rules._basenameCount;
				this._added = true;
				return;
			}
			const isStr = isString(pattern);
			const raw = isStr ? pattern : pattern.pattern;
			const rule = checkPattern(raw) && createRule(raw, isStr ? UNDEFINED : pattern.mark, this._ignoreCase, !this._split, this._stripBOM && !index);
			if (rule) {
				this._added = true;
				this._rules.push(rule);
				if (matchesBasename(rule.body)) this._basenameCount++;
			}
		}
		add(pattern) {
			this._added = false;
			this._split = isString(pattern);
			this._stripBOM = !this._split || pattern[0] === BOM;
			makeArray(this._split ? splitPattern(pattern) : pattern).forEach(this._add, this);
			if (this._added) this._literalRules = UNDEFINED;
			return this._added;
		}
		testLiteral(path) {
			const rules = this._literalRules || (this._literalRules = this._rules.filter(({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"));
			let ignored = false;
			let unignored = false;
			let matchedRule;
			for (let index = rules.length - 1; index >= 0; index--) {
				const rule = rules[index];
				if (rule.checkRegex.test(path)) {
					ignored = !rule.negative;
					unignored = rule.negative;
					matchedRule = rule.negative ? UNDEFINED : rule;
					break;
				}
			}
			const ret = {
				ignored,
				unignored
			};
			if (matchedRule) ret.rule = matchedRule;
			return ret;
		}
		test(path, mode) {
			const rules = this._rules;
			const { length } = rules;
			const shortcut = this._basenameCount * 2 >= length;
			const basename = shortcut ? basenameOf(path) : path;
			for (let index = length - 1; index >= 0; index--) {
				const rule = rules[index];
				if (rule[mode].test(shortcut && rule._basenameOnly ? basename : path)) {
					const { negative } = rule;
					const ret = {
						ignored: !negative,
						unignored: negative
					};
					if (!negative) ret.rule = rule;
					return ret;
				}
			}
			return {
				ignored: false,
				unignored: false
			};
		}
	};
	const throwError = (message, Ctor) => {
		throw new Ctor(message);
	};
	const checkPath = (path, originalPath, doThrow) => {
		if (!isString(path)) return doThrow(`path must be a string, but got \`${originalPath}\``, TypeError);
		if (!path) return doThrow(`path must not be empty`, TypeError);
		if (checkPath.isNotRelative(path)) return doThrow(`path should be a \`path.relative()\`d string, but got "${originalPath}"`, RangeError);
		return true;
	};
	const isNotRelative = (path) => {
		const first = path.charCodeAt(0);
		if (first === SLASH_CODE) return true;
		if (first !== DOT_CODE) return false;
		if (path.length === 1) return true;
		const second = path.charCodeAt(1);
		if (second === SLASH_CODE) return true;
		if (second !== DOT_CODE) return false;
		return path.length === 2 || path.charCodeAt(2) === SLASH_CODE;
	};
	checkPath.isNotRelative = isNotRelative;
	checkPath.convert = (p) => p;
	const convertPath = (target) => isString(target) && checkPath.convert(target);
	var Ignore = class {
		constructor({ ignorecase = true, ignoreCase = ignorecase, allowRelativePaths = false } = {}) {
			define(this, KEY_IGNORE, true);
			this._rules = new RuleManager(ignoreCase);
			this._strictPathCheck = !allowRelativePaths;
			this._initCache();
		}
		_initCache() {
			this._ignoreCache = Object.create(null);
			this._testCache = Object.create(null);
		}
		add(pattern) {
			if (this._rules.add(pattern)) this._initCache();
			return this;
		}
		addPattern(pattern) {
			return this.add(pattern);
		}
		_test(originalPath, cache, path) {
			checkPath(path, originalPath, this._strictPathCheck ? throwError : RETURN_FALSE);
			return path ? this._t(path, cache) : {
				ignored: false,
				unignored: false
			};
		}
		checkIgnore(target) {
			const path = convertPath(target);
			if (!path || path.charCodeAt(path.length - 1) !== SLASH_CODE) return this._test(target, this._testCache, path);
			const dir = this._t(path, this._testCache);
			if (dir.ignored) return dir;
			const literal = this._rules.testLiteral(path);
			return literal.ignored || literal.unignored ? literal : dir;
		}
		_t(path, cache) {
			const cached = cache[path];
			if (cached) return cached;
			const parentPath = parentOf(path);
			const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
			return cache[path] = parent && parent.ignored ? parent : this._rules.test(path, MODE_IGNORE);
		}
		ignores(path) {
			return this._test(path, this._ignoreCache, convertPath(path)).ignored;
		}
		createFilter() {
			return (path) => !this.ignores(path);
		}
		filter(paths) {
			return makeArray(paths).filter(this.createFilter());
		}
		test(path) {
			return this._test(path, this._testCache, convertPath(path));
		}
	};
	const factory = (options) => new Ignore(options);
	const isPathValid = (path) => checkPath(convertPath(path), path, RETURN_FALSE);
	const setupWindows = () => {
		const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
		checkPath.convert = makePosix;
		const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
		checkPath.isNotRelative = (path) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path) || isNotRelative(path);
	};
	if (typeof process !== "undefined" && process.platform === "win32") setupWindows();
	module.exports = factory;
	factory.default = factory;
	module.exports.isPathValid = isPathValid;
	define(module.exports, Symbol.for("setupWindows"), setupWindows);
}))(), 1);
var IgnoreRules = class {
	#source;
	#excludes;
	#rules = new Map();
	#frozen = false;
	constructor(source, excludes) {
		this.#source = source;
		this.#excludes = excludes;
	}
	load(folder) {
		if (!this.#frozen && !this.#rules.has(folder)) {
			const text = `${folder === "" ? this.#excludes : ""}\n${this.#source(folder)}`;
			this.#rules.set(folder, text.trim() ? (0, import_ignore.default)({
				ignorecase: false,
				allowRelativePaths: true
			}).add(text) : void 0);
		}
		return this.#rules.get(folder);
	}
	freeze() {
		this.#frozen = true;
	}
	hides(path) {
		for (const folder of ["", ...foldersOf(path.slice(0, -1))].reverse()) {
			const { ignored, unignored } = this.load(folder)?.test(path.slice(folder.length)) ?? {};
			if (ignored || unignored) return Boolean(ignored);
		}
		return false;
	}
};
// src/workspace/scanner.ts
const MAX_FILES = 2e6;
const MAX_KEPT_PACKAGE_BYTES = 2 ** 18;
const BREATHE_EVERY = 1024;
const WORTH_A_THREAD = 1e4;
const UNSURE = -1;
var Scanner = class {
	files = new Map();
	#root;
	#top = {
		path: "",
		zone: "plain",
		ctimeMs: UNSURE,
		items: new Map()
	};
	#territory;
	#store;
	#deltas = [];
	#lookout;
	#readers;
	constructor(root, territory, store) {
		this.#root = root;
		this.#territory = territory;
		this.#store = store;
	}
	async scan(keep, cancel) {
		this.#deltas = [];
		await this.#lookout?.look();
		try {
			await this.#walk(keep, cancel);
		} finally {
			await this.#readers?.finish();
			this.#readers = void 0;
		}
		if (!this.#lookout && this.files.size >= WORTH_A_THREAD) await this.#postLookout();
		return this.#deltas;
	}
	async #walk(keep, cancel) {
		this.#list(this.#top, look(this.#root));
		const folders = [this.#top];
		let seen = 0;
		for (let folder = folders.pop(); folder; folder = folders.pop()) for (const item of folder.items.values()) {
			this.#visit(item, folder.zone, keep);
			if (item.folder) folders.push(item.folder);
			if (++seen % BREATHE_EVERY !== 0) continue;
			if (seen > MAX_FILES) throw new Refused(`The workspace holds over ${MAX_FILES} files. Check out less of it.`);
			if (keep && this.#deltas.length >= WORTH_A_THREAD) this.#readers ??= new (await (Promise.resolve().then(() => require("./readers.cjs")))).Readers(this.#store);
			await (0, node_timers_promises.setImmediate)();
			cancel?.throwIfAborted();
		}
	}
	async #postLookout() {
		const files = [];
		const folders = [this.#top];
		for (const { items } of folders) for (const item of items.values()) if (item.folder) folders.push(item.folder);
		else if (item.entry && typeof item.file === "string") item.nth = files.push(item.file) - 1;
		const { Lookout } = await Promise.resolve().then(() => require("./lookout.cjs"));
		this.#lookout = new Lookout(files);
	}
	#visit(item, zone, keep) {
		const { entry, path, file, nth } = item;
		if (entry && nth !== void 0 && this.#lookout?.saw(nth, entry)) return;
		const stats = look(file);
		if (stats && entry?.ctimeMs === stats.ctimeMs && entry.ino === stats.ino && entry.size === stats.size) return;
		if (stats?.isDirectory() && typeof file === "string") {
			const inner = item.folder?.zone ?? this.#territory.zoneOf(`${path}/`, zone);
			if (inner) item.folder ??= {
				path: `${path}/`,
				zone: inner,
				ctimeMs: UNSURE,
				items: new Map()
			};
			if (!item.folder || this.#list(item.folder, stats)) {
				this.#set(item, void 0);
				return;
			}
		}
		this.#dropFolder(item);
		const visibility = stats && this.#territory.visibilityOf(path, zone);
		if (stats && visibility) this.#read(item, stats, visibility, keep);
		else this.#set(item, void 0);
	}
	#read(item, stats, visibility, keep) {
		const [file, { size }, ctimeMs] = [
			String(item.file),
			stats,
			settled(stats)
		];
		const small = size <= MAX_KEPT_PACKAGE_BYTES || file.endsWith("/RECORD") || file.endsWith("/package.json");
		const wanted = keep && (small || visibility !== "package");
		const done = (hash) => {
			const entry = readEntry(file, stats, visibility, () => hash ?? this.#store.ingest(file, size, wanted));
			entry.ctimeMs = ctimeMs;
			this.#set(item, entry);
		};
		if (!stats.isFile() || visibility === "incidental" || !this.#readers?.take({
			file,
			size,
			done
		})) done();
	}
	#list(folder, stats) {
		if (stats?.ctimeMs === folder.ctimeMs) return true;
		const absolute = `${this.#root}/${folder.path}`;
		const names = namesIn(absolute);
		const old = folder.items;
		folder.items = new Map();
		for (const name of names ?? []) {
			if (name === ".git") continue;
			folder.items.set(name, old.get(name) ?? {
				path: folder.path + name,
				file: locate(absolute, name),
				entry: void 0,
				folder: void 0,
				nth: void 0
			});
			old.delete(name);
		}
		for (const gone of old.values()) this.#drop(gone);
		folder.ctimeMs = stats && names ? settled(stats) : UNSURE;
		return names !== void 0;
	}
	#set(item, after) {
		const { path, entry: before } = item;
		if (before === after) return;
		item.entry = after;
		if (after) this.files.set(path, after);
		else this.files.delete(path);
		if (!same(before, after) || before?.mtimeMs !== after?.mtimeMs) this.#deltas.push({
			path,
			before,
			after
		});
	}
	#drop(item) {
		this.#set(item, void 0);
		this.#dropFolder(item);
	}
	#dropFolder(item) {
		for (const inner of item.folder?.items.values() ?? []) this.#drop(inner);
		item.folder = void 0;
	}
};
function settled({ ctimeMs }) {
	const tick = ctimeMs % 1e3 === 0 ? 2e3 : 50;
	return Date.now() - ctimeMs > tick ? ctimeMs : UNSURE;
}
function namesIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder);
	} catch {
		return;
	}
}
function locate(folder, name) {
	if (!name.includes("�") || look(folder + name)) return folder + name;
	const bytes = (0, node_fs.readdirSync)(folder, "buffer").find((each) => each.toString() === name);
	return bytes ? Buffer.concat([Buffer.from(folder), bytes]) : folder + name;
}
// src/workspace/territory.ts
const CACHE_FOLDER = /(^|\/)(__pycache__|\.(pytest|mypy|ruff)_cache|\.(hypothesis|tox|nox|nyc_output|gradle|turbo|parcel-cache)|\.claude\/worktrees|node_modules\/\.(?!bin\/|pnpm\/)[^/]+)\/$/;
const CACHE_FILE = /(^|\/)(\.DS_Store|\.coverage(\.[^/]+)?|\.eslintcache|\.claude\/(scheduled_tasks\.\w+|[^/]+\.local\.md)|[^/]+\.tsbuildinfo|__pycache__\/[^/]+)$/;
var Territory = class {
	#root;
	#tracked;
	#trackedFolders = new Set();
	#rules;
	#interest;
	#own;
	constructor(root, tracked, rules, interest, own) {
		this.#root = root;
		this.#tracked = tracked;
		this.#rules = rules;
		this.#interest = interest;
		this.#own = own.map((folder) => (0, node_path.join)(folder, "/"));
		for (const path of tracked) {
			if (this.#trackedFolders.has(path.slice(0, path.lastIndexOf("/") + 1))) continue;
			for (const folder of foldersOf(path)) this.#trackedFolders.add(folder);
		}
	}
	zoneOf(folder, outer) {
		if (this.#own.includes(`${this.#root}/${folder}`)) return void 0;
		const holdsTracked = this.#trackedFolders.has(folder);
		if (outer === "cache" || CACHE_FOLDER.test(folder)) return holdsTracked ? "cache" : void 0;
		if (outer === "package" || `/${folder}`.endsWith("/node_modules/")) return "package";
		if (!holdsTracked && look(`${this.#root}/${folder}pyvenv.cfg`)) return "package";
		if (outer === "watched") return outer;
		if (outer === "ignored" || this.#rules.hides(folder)) {
			const interest = this.#interest.folder(folder.slice(0, -1));
			if (interest === "all") return "watched";
			return holdsTracked || interest === "some" ? "ignored" : void 0;
		}
		if (!holdsTracked && `/${folder}`.endsWith("/target/") && look(`${this.#root}/${folder}CACHEDIR.TAG`)) return void 0;
		this.#rules.load(folder);
		return "plain";
	}
	visibilityOf(path, zone) {
		if (this.#tracked.has(path)) return "visible";
		if (zone === "cache" || CACHE_FILE.test(path)) return void 0;
		if (zone === "package") return "package";
		if (zone === "plain" && !this.#rules.hides(path)) return "visible";
		return zone === "watched" || this.#interest.file(path) ? "ignored" : "incidental";
	}
};
// src/workspace/workspace.ts
var Workspace = class {
	repository;
	store;
	#scanner;
	#interest;
	#rules;
	#histories = new Map();
	#lastSecond = 0;
	constructor(repository, interest, context, ruleSource) {
		const { root, tracked, excludes } = repository;
		this.repository = repository;
		this.#interest = interest;
		this.store = new Store((0, node_path.join)(context.scratch, "snapshot"));
		this.#rules = new IgnoreRules(ruleSource ?? this.#rulesOnDisk, excludes);
		const territory = new Territory(root, tracked, this.#rules, interest, [context.folder, context.toolCache]);
		this.#scanner = new Scanner(root, territory, this.store);
	}
	get files() {
		return this.#scanner.files;
	}
	async snapshot(cancel) {
		this.#rules.load("");
		await this.#scanner.scan(true, cancel);
		this.#rules.freeze();
		this.store.flush();
		if (this.store.failure) throw new Refused(`The workspace's snapshot could not be saved: ${quote$1(this.store.failure)}. Free some space.`);
	}
	startedAs(path, entry) {
		this.#histories.set(path, {
			original: entry,
			before: entry,
			written: true
		});
	}
	async noteWork() {
		const deltas = await this.#scanner.scan(false);
		for (const delta of deltas) Object.assign(this.#historyOf(delta), {
			written: true,
			disowned: false
		});
		this.renew(deltas.filter(mayFoolACache).map(({ path }) => path));
		return deltas.some(({ before, after }) => !same(before, after));
	}
	async noteCommand() {
		const deltas = await this.#scanner.scan(true);
		for (const delta of deltas) {
			const history = this.#historyOf(delta);
			const untouched = same(history.before, delta.before);
			if (untouched && !history.original && !history.written) history.madeByCommand = true;
			if (untouched || history.madeByCommand) history.before = delta.after;
			history.disowned ||= history.madeByCommand;
		}
		return deltas;
	}
	disown(path) {
		const history = this.#histories.get(path);
		if (history) Object.assign(history, {
			before: this.files.get(path),
			disowned: true,
			madeByCommand: true
		});
	}
	isDisowned(path) {
		return Boolean(this.#histories.get(path)?.disowned);
	}
	written() {
		return [...this.#histories].flatMap(([path, { written, disowned }]) => written && !disowned ? path : []);
	}
	before(path) {
		return this.#histories.has(path) ? this.#histories.get(path)?.before : this.files.get(path);
	}
	changes() {
		const changed = [...this.#histories].filter(([path, { before }]) => !same(before, this.files.get(path)));
		const newRules = changed.some(([path]) => isRuleFile(path)) ? new IgnoreRules(this.#rulesOnDisk, "") : void 0;
		return changed.sort(([one], [other]) => one < other ? -1 : 1).map(([path, { original, before }]) => {
			const after = this.files.get(path);
			const visibility = (after ?? before)?.visibility;
			const ignoredSince = !before && !isRuleFile(path) && newRules?.hides(path) && !this.#interest.file(path);
			const incidental = visibility === "incidental" || visibility === "visible" && Boolean(ignoredSince);
			const cosmetic = this.repository.convertsLineEnds && this.#sameButForLineEnds(path, before, after);
			return {
				path,
				status: !after ? "removed" : before ? "modified" : "added",
				original,
				before,
				after,
				hidden: visibility !== "visible" || incidental || cosmetic,
				incidental,
				cosmetic
			};
		});
	}
	read(path, entry) {
		if (!entry || entry.mode === "other") return void 0;
		if (entry.target !== void 0) return Buffer.from(entry.target);
		const isCurrent = same(entry, this.files.get(path));
		return this.store.read(entry.hash, entry.size) ?? (isCurrent ? readPlain(this.locate(path)) : void 0);
	}
	locate(path) {
		return (0, node_path.join)(this.repository.root, path);
	}
	renew(paths) {
		if (paths.length > 0) this.#lastSecond = Math.max(this.#lastSecond, Math.floor(Date.now() / 1e3)) + 1;
		for (const path of paths) {
			try {
				(0, node_fs.lutimesSync)(this.locate(path), this.#lastSecond, this.#lastSecond);
			} catch {}
			const entry = this.files.get(path);
			if (entry) entry.mtimeMs = look(this.locate(path))?.mtimeMs ?? entry.mtimeMs;
		}
	}
	#rulesOnDisk = (folder) => {
		const file = this.locate(`${folder}.gitignore`);
		return look(file) ? readSmall(file) : "";
	};
	#historyOf({ path, before }) {
		const history = this.#histories.get(path) ?? {
			original: before,
			before
		};
		this.#histories.set(path, history);
		return history;
	}
	#sameButForLineEnds(path, before, after) {
		if (before?.visibility !== "visible" || before.mode !== after?.mode) return false;
		const [one, other] = [before, after].map((entry) => this.read(path, entry)?.toString("latin1"));
		return one !== void 0 && !one.includes("\0") && one.replaceAll("\r\n", "\n") === other?.replaceAll("\r\n", "\n");
	}
};
function isRuleFile(path) {
	return `/${path}`.endsWith("/.gitignore");
}
function mayFoolACache({ path, before, after }) {
	if (!before || !after || same(before, after) || after.mode === "other") return false;
	return path.endsWith(".py") || Math.floor(after.mtimeMs / 1e3) <= Math.floor(before.mtimeMs / 1e3);
}
// src/run/scene.ts
async function setScene(config, context) {
	const repository = await survey(config.cwd, context);
	const base = config["check-against"] ? await readBase(repository, config, context) : void 0;
	for (const path of base?.tree.paths() ?? []) repository.tracked.add(path);
	const protection = new Protection(config, repository);
	const workspace = new Workspace(repository, protection, context, base?.tree.rules);
	await workspace.snapshot(context.cancel);
	await base?.tree.underlay(workspace);
	protection.followLinks(workspace);
	const scene = {
		config,
		context,
		workspace,
		protection,
		base: base?.commit
	};
	for (const warning of idlePatterns(scene)) context.warn(warning);
	if (context.server && holdsPushCredentials(repository)) context.warn("The checkout left credentials that any command here can push with. Give it `persist-credentials: false`.");
	return scene;
}
async function readBase({ git }, { "check-against": name, "github-token": token }, context) {
	try {
		if (!git) throw new Error("The workspace is no git repository. Check one out first");
		const history = new History(git, context, token);
		const commit = await (name.toLowerCase() === "auto" ? history.base() : history.commit(name));
		const tree = new BaseTree(context);
		await tree.read(history.git, commit);
		return {
			commit,
			tree
		};
	} catch (error) {
		context.cancel.throwIfAborted();
		throw new Refused(`\`check-against\` is ${quote$1(name)}. ${messageOf(error)}.`);
	}
}
// src/run/run.ts
const MAX_PROGRESS = 200;
async function run({ config, faults, warnings }, host) {
	const record = emptyRecord(warnings);
	const strays = new Strays(host.marker);
	const context = {
		...host,
		scratch: (0, node_path.join)(host.folder, FILES.scratch),
		progress: (text) => host.progress(clip(oneLine(host.redactor.text(text)), MAX_PROGRESS)),
		warn: (sentence) => record.warnings.add(sentence)
	};
	try {
		if (faults.length > 0) throw new Refused(...faults);
		(0, node_fs.mkdirSync)(context.scratch, {
			recursive: true,
			mode: 448
		});
		await pass(config, context, strays, record);
	} catch (error) {
		if (error instanceof Refused && !record.claude) record.faults = error.faults;
		else overrule(record, host.cancel.aborted ? CANCELLED : breakdown(error));
	}
	await strays.end();
	record.strays = strays.ended;
	if (strays.survivors.length > 0) context.warn(`These processes could not be ended: ${quoteSome(strays.survivors.map(({ command }) => command))}.`);
	if (!isSwapped(context.scratch)) await (0, node_fs_promises.rm)(context.scratch, {
		recursive: true,
		force: true
	}).catch(() => {});
	return reportOf(record, config, host.redactor);
}
async function pass(config, context, strays, record) {
	const installer = new Installer(config, context, strays);
	const runsClaude = !config["check-against"];
	const early = runsClaude && !config["skip-if-green"] ? installer.obtain() : void 0;
	const [scene, executable] = await both(setScene(config, context), early);
	record.base = scene.base;
	const examiner = new Examiner(scene, strays);
	const isGreen = await examiner.baseline();
	if (runsClaude) {
		Object.assign(record, examiner.untouched());
		if (isGreen && config["skip-if-green"]) return;
		Object.assign(record, await supervise(executable ?? await installer.obtain(), scene, examiner, strays));
		record.changes = void 0;
	}
	const { toolCalls = 0, structuredOutput } = record.claude ?? {};
	const progress = {
		toolCalls,
		structuredOutput
	};
	const nothingToTest = context.cancel.aborted || hasBroken(record) && toolCalls === 0;
	try {
		Object.assign(record, await examiner.conclude(progress, !nothingToTest));
		context.cancel.throwIfAborted();
		if (!look(config.cwd)) throw new Error("the working directory was deleted");
	} catch (error) {
		if (!record.changes) Object.assign(record, await examiner.conclude(progress, false).catch(() => {}));
		throw error;
	}
}
async function supervise(executable, scene, examiner, strays) {
	const { config, context } = scene;
	const ignoreProject = await ignoresProjectConfig(scene);
	context.cancel.throwIfAborted();
	context.progress("Starting Claude Code");
	const guards = new Guards(config, context, {
		examine: (standing) => examiner.examine(standing),
		whyNotWrite: (file, rewrite) => whyNotWrite(file, rewrite, scene)
	});
	try {
		return await new Session({
			executable,
			config,
			context,
			ignoreProject
		}, guards, strays).run();
	} finally {
		guards.stop();
	}
}
async function both(one, other) {
	const errors = (await Promise.allSettled([one, other])).flatMap((each) => "reason" in each ? [each.reason] : []);
	if (errors.length > 0 && errors.every((error) => error instanceof Refused)) throw new Refused(...errors.flatMap(({ faults }) => faults));
	return Promise.all([one, other]);
}
function hasBroken({ cause }) {
	return ENDING_GROUP[cause.ending] === "broke";
}
function overrule(record, cause) {
	if (!hasBroken(record)) record.cause = cause;
}
Object.defineProperty(exports, "COMMAND_LOGS", {
	enumerable: true,
	get: function() {
		return COMMAND_LOGS;
	}
});
Object.defineProperty(exports, "EventReader", {
	enumerable: true,
	get: function() {
		return EventReader;
	}
});
Object.defineProperty(exports, "FILES", {
	enumerable: true,
	get: function() {
		return FILES;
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
Object.defineProperty(exports, "NO_WAITING", {
	enumerable: true,
	get: function() {
		return NO_WAITING;
	}
});
Object.defineProperty(exports, "OWN_EVENT", {
	enumerable: true,
	get: function() {
		return OWN_EVENT;
	}
});
Object.defineProperty(exports, "Redactor", {
	enumerable: true,
	get: function() {
		return Redactor;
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
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "configure", {
	enumerable: true,
	get: function() {
		return configure;
	}
});
Object.defineProperty(exports, "inert", {
	enumerable: true,
	get: function() {
		return inert;
	}
});
Object.defineProperty(exports, "isObject", {
	enumerable: true,
	get: function() {
		return isObject;
	}
});
Object.defineProperty(exports, "isSwapped", {
	enumerable: true,
	get: function() {
		return isSwapped;
	}
});
Object.defineProperty(exports, "isTestPath", {
	enumerable: true,
	get: function() {
		return isTestPath;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf;
	}
});
Object.defineProperty(exports, "look", {
	enumerable: true,
	get: function() {
		return look;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "newMarker", {
	enumerable: true,
	get: function() {
		return newMarker;
	}
});
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "plain", {
	enumerable: true,
	get: function() {
		return plain;
	}
});
Object.defineProperty(exports, "plural", {
	enumerable: true,
	get: function() {
		return plural;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote$1;
	}
});
Object.defineProperty(exports, "readLines", {
	enumerable: true,
	get: function() {
		return readLines;
	}
});
Object.defineProperty(exports, "reasonToGiveUp", {
	enumerable: true,
	get: function() {
		return reasonToGiveUp;
	}
});
Object.defineProperty(exports, "recover", {
	enumerable: true,
	get: function() {
		return recover;
	}
});
Object.defineProperty(exports, "run", {
	enumerable: true,
	get: function() {
		return run;
	}
});
Object.defineProperty(exports, "secretsOf", {
	enumerable: true,
	get: function() {
		return secretsOf;
	}
});
Object.defineProperty(exports, "store", {
	enumerable: true,
	get: function() {
		return store;
	}
});
Object.defineProperty(exports, "summaryOf", {
	enumerable: true,
	get: function() {
		return summaryOf;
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
Object.defineProperty(exports, "within", {
	enumerable: true,
	get: function() {
		return within;
	}
});
