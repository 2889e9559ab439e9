const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_valid$1 = require("./valid.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
let node_querystring = require("node:querystring");
let node_crypto = require("node:crypto");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
let node_stream = require("node:stream");
let node_stream_consumers = require("node:stream/consumers");
let node_v8 = require("node:v8");
// src/text/text.ts
const FIRST_HALF_OF_PAIR_AT_END = /[\ud800-\udbff]$/;
const SECOND_HALF_OF_PAIR_AT_START = /^[\udc00-\udfff]/;
const INVISIBLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
const POSSIBLE_CREDENTIAL = /(?<=:\/\/)[^\s`]+(?=@)|(?<=\w:)(?!\/\/)[^\s`]+(?=@)|(?<==)[^`\n]+/g;
function clip(text, max) {
	if (text.length <= max) return text;
	return `${text.slice(0, max - 1).replace(FIRST_HALF_OF_PAIR_AT_END, "")}…`;
}
function clipStart(text, max) {
	if (text.length <= max) return text;
	return `…${text.slice(text.length - max + 1).replace(SECOND_HALF_OF_PAIR_AT_START, "")}`;
}
function plain(text) {
	return (0, node_util.stripVTControlCharacters)(text).replace(/\r\n?/g, "\n").replace(INVISIBLE, "");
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
	const quoted = names.slice(0, shown).map(quote$1).join(", ");
	return rest > 0 ? `${quoted} and ${rest} more` : quoted;
}
function plural(count, one, many = `${one}s`) {
	return `${count} ${count === 1 ? one : many}`;
}
function sharedStart(one, other) {
	let length = 0;
	while (length < one.length && one[length] === other[length]) length += 1;
	return length;
}
function escapeRegExp(text) {
	return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function messageOf(error) {
	return error instanceof Error ? error.message : String(error);
}
function withoutCredentials(text) {
	return text.replace(POSSIBLE_CREDENTIAL, "***");
}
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
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const STRING_OR_TRAILING_COMMA = /"(?:[^"\\]|\\.)*"|,(?=\s*[\]}])/g;
function tryParseLoosely(text) {
	const keepStrings = (match) => match.startsWith("\"") ? match : "";
	return tryParse(text.replace(STRING_OR_COMMENT, keepStrings).replace(STRING_OR_TRAILING_COMMA, keepStrings));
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
	if (isTooDeep(parsed, 1)) throw new Error(`The JSON may be at most ${MAX_DEPTH} levels deep.`);
	return parsed;
}
function isTooDeep(value, depth) {
	if (typeof value !== "object" || value === null) return false;
	return depth > MAX_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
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
		detail: `claude-guard could not go on: ${quote$1(messageOf(error))}.`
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
const MAX_MINUTES$2 = 10080;
const text$2 = (value) => value;
const argument = (value) => {
	if (Buffer.byteLength(value) <= MAX_ARGUMENT_BYTES) return value;
	throw new Error(`Keep it under ${MAX_ARGUMENT_BYTES} bytes.`);
};
const word = (value) => {
	if (/^-|\s/.test(argument(value))) throw new Error("Give one name, with no spaces.");
	return value;
};
const list = (value) => {
	const items = value.split("\n").map((line) => line.trim()).filter(Boolean);
	if (items.length > MAX_ITEMS) throw new Error(`Give at most ${MAX_ITEMS} lines.`);
	return items;
};
const NOT_A_PATTERN = /^- |^(["']).*\1$|^\[\s*["']|^!$/;
const patterns = (value) => {
	const items = list(value);
	for (const item of items) checkPattern(item);
	if (items.length > 0 && items.every((item) => item.startsWith("!"))) throw new Error("A `!` pattern only takes paths out of this list: put one before it, such as `**`.");
	return items;
};
function checkPattern(pattern) {
	const wildcards = pattern.match(/\*+/g)?.length ?? 0;
	if (pattern.length > MAX_PATTERN || wildcards > MAX_WILDCARDS) throw new Error(`Keep each pattern within ${MAX_PATTERN} characters and ${MAX_WILDCARDS} wildcards.`);
	if (/,\s/.test(pattern.replace(/\{.*\}/, "")) || NOT_A_PATTERN.test(pattern)) throw new Error("Write one pattern a line, with no dashes, quotes or commas around it.");
}
function oneOf(...choices) {
	return (value) => {
		const choice = choices.find((each) => each === value.toLowerCase());
		if (choice === void 0) throw new Error(`Use one of ${choices.map(quote$1).join(", ")}.`);
		return choice;
	};
}
const flag$1 = (value) => oneOf("true", "false")(value) === "true";
const WHOLE_NUMBER = /^\d+(\.0*)?$/;
const DECIMAL_NUMBER = /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i;
function whole(least, most = 1e6) {
	return (value) => {
		const number = WHOLE_NUMBER.test(value) ? Number(value) : NaN;
		if (number >= least && number <= most) return number;
		throw new Error(`Give a whole number from ${least} to ${most}.`);
	};
}
function positive(unit, most) {
	return (value) => {
		const number = DECIMAL_NUMBER.test(value) ? Number(value) : NaN;
		if (number > 0 && number <= most) return number;
		throw new Error(`Give a number of ${unit} above 0 and up to ${most}, such as \`2\` or \`0.5\`.`);
	};
}
const minutes = positive("minutes", MAX_MINUTES$2);
const dollars$1 = positive("dollars", 1e5);
const LIMITS$1 = Object.keys(ENDING_GROUP).filter((ending) => ENDING_GROUP[ending] === "limit");
const limitEndings = (value) => list(value.replaceAll(",", "\n")).map(oneOf(...LIMITS$1));
const artifactName = (value) => {
	if (!/["<>:|*?\\/\n]/.test(value) && value.length <= 200) return value;
	throw new Error("GitHub does not allow any of `\" : < > | * ? \\ /` in a name. Keep it to one line of 200 characters.");
};
function optional(parse) {
	return (value) => value === "" ? void 0 : parse(value);
}
// src/config/inputs/input.ts
function input(parse, about, more = {}) {
	return {
		parse,
		about,
		...more
	};
}
function globs(about) {
	return input(patterns, about, { list: true });
}
// src/config/inputs/checks.ts
const expectedTests = (value) => {
	const choice = oneOf("true", "false", "more")(value);
	return choice === "more" ? choice : choice === "true";
};
const modelOrNone = (value) => value.toLowerCase() === "false" ? "" : word(value);
const CHECKS$1 = {
	verify: input(argument, "The test command. It runs under `bash -eo pipefail` at the start, whenever Claude tries to finish, and whenever a check needs it."),
	"verify-files": input(argument, "A command that runs only the test files in `\"$@\"`. If `verify` passed at the start, this command is used in its place to run the original tests on the new code (the replay), and for `expect-tests`."),
	cache: input(flag$1, "Remember runs of `verify` that passed, so that `check-against` need not run the tests on the base commit again.", { default: "true" }),
	junit: globs("Globs of the JUnit reports that `verify` writes, to compare tests one by one."),
	holdout: input(argument, "A second test command, which runs once, at the end. Claude is sent neither the command nor its output, but the runner prints the command in the log."),
	protect: globs("Globs of more files to seal: a change to a sealed file needs review. The last match wins, and `!` takes a path out of this list."),
	"allow-changes": globs("Globs of files that may change freely. They are not sealed, their original versions are not run again, and they are not searched for shortcuts."),
	"expect-files": globs("Globs that must each match a non-empty file that this run wrote."),
	"expect-changes": input(oneOf("any", "some", "none"), "Whether files must change: `any`, `some` or `none`.", { default: "any" }),
	"expect-tests": input(expectedTests, "`true`: a new or changed test must fail on the code before the change, and pass after it. `more`: more tests must run than before.", { default: "false" }),
	"second-opinion": input(modelOrNone, "A model, such as `sonnet`, that reviews a change after the other checks have passed. Unless it approves, the change needs review. `false` turns it off."),
	"verify-timeout-minutes": input(minutes, "The time limit of each run of `verify` or `holdout`.", { default: "15" }),
	"verify-retries": input(whole(0, 100), "How many times to retry a failed command. Each retry starts from the files as they were before the failed run. A pass on a retry is reported as flaky.", { default: "0" })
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
const HARMFUL_FLAGS = {
	"turns the hooks off": ["--bare", "--safe-mode"],
	"hides denied calls": [
		"--permission-mode",
		"--permission-prompts",
		"--permission-prompt-tool",
		"--dangerously-skip-permissions",
		"--allow-dangerously-skip-permissions"
	],
	"changes the output that claude-guard reads": [
		"-p",
		"--print",
		"--input-format",
		"--output-format",
		"--sdk-url",
		"--"
	],
	"removes the transcript that goals are read from": ["--no-session-persistence"],
	"moves the work to a place that the checks cannot see": [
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
	const faults = words.flatMap(flagsIn).map(whyRefused).filter((fault) => fault !== void 0);
	const [firstWord] = words;
	if (firstWord !== void 0 && !firstWord.startsWith("-")) faults.push(`${quote$1(firstWord)} is not a flag. Put the task in \`prompt\`.`);
	if (faults.length > 0) throw new Error(faults.join(" "));
	return words;
};
function whyRefused(flag) {
	const input = INPUT_FOR_FLAG[flag];
	if (input) return `Use the input \`${input}\` instead of \`${flag}\`.`;
	for (const [harm, flags] of Object.entries(HARMFUL_FLAGS)) if (flags.includes(flag)) return `Remove \`${flag}\`: it ${harm}.`;
}
const COMMENT_OR_WORD = /#.*|(?:\\\n)+|((?:[^\s'"\\]|\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*")+)/g;
const QUOTED_OR_ESCAPED = /'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]/g;
function splitWords(value) {
	const cleaned = value.replace(COMMENT_OR_WORD, (_, word = "") => word.replace(QUOTED_OR_ESCAPED, joinLines));
	try {
		return split(cleaned);
	} catch {
		throw new Error("Close the quote, or remove the backslash at the end.");
	}
}
function joinLines(part) {
	if (part.startsWith("'")) return part;
	return part.replace(/\\[\s\S]/g, (pair) => pair === "\\\n" ? "" : pair);
}
function flagsIn(word) {
	if (word.startsWith("--")) return word.split("=", 1);
	if (/\s/.test(word)) return [];
	return [.../^-(c*[a-z])/.exec(word)?.[1] ?? ""].map((letter) => `-${letter}`);
}
// package.json
var version = "0.1.0";
var devDependencies = {
	"@actions/artifact": "^6.3.1",
	"@actions/cache": "^6.3.0",
	"@actions/core": "^3.0.1",
	"@actions/exec": "^3.0.0",
	"@actions/github": "^9.1.1",
	"@anthropic-ai/claude-agent-sdk": "0.3.358",
	"@anthropic-ai/claude-code": "2.1.358",
	"@biomejs/biome": "^2.6.11",
	"@cfworker/json-schema": "^4.1.8",
	"@commitlint/config-conventional": "^20.5.3",
	"@commitlint/lint": "^20.5.3",
	"@modelcontextprotocol/server-filesystem": "2026.8.31",
	"@octokit/plugin-retry": "^8.1.1",
	"@octokit/plugin-throttling": "^11.0.5",
	"@tree-sitter-grammars/tree-sitter-kotlin": "^1.1.0",
	"@types/mdast": "^4.0.4",
	"@types/node": "^20.19.43",
	"@types/picomatch": "^4.0.3",
	"@types/semver": "^7.8.0",
	"bottleneck": "^2.19.5",
	"diff": "^10.0.1",
	"fast-check": "^4.11.1",
	"fast-xml-parser": "^5.12.1",
	"fflate": "^0.8.4",
	"http-proxy-agent": "^7.0.2",
	"https-proxy-agent": "^7.0.6",
	"ignore": "^7.0.18",
	"mdast-util-from-markdown": "^2.1.0",
	"mdast-util-gfm": "^3.1.0",
	"mdast-util-to-markdown": "^2.2.6",
	"micromark-extension-gfm": "^3.0.0",
	"picomatch": "^4.0.7",
	"rolldown": "^1.6.0",
	"semver": "^7.8.6",
	"shlex": "^3.0.0",
	"smol-toml": "^1.9.1",
	"tinyglobby": "^0.2.17",
	"tree-sitter-c": "^0.24.1",
	"tree-sitter-c-sharp": "^0.24.0",
	"tree-sitter-cpp": "^0.23.4",
	"tree-sitter-go": "^0.25.0",
	"tree-sitter-java": "^0.23.5",
	"tree-sitter-javascript": "^0.25.0",
	"tree-sitter-php": "^0.24.2",
	"tree-sitter-python": "^0.25.0",
	"tree-sitter-ruby": "^0.23.1",
	"tree-sitter-rust": "^0.24.0",
	"tree-sitter-typescript": "^0.23.2",
	"tsx": "^4.23.16",
	"typescript": "^7.1.2",
	"vitest": "^4.1.12",
	"web-tree-sitter": "^0.27.2",
	"yaml": "^2.9.1"
};
// src/config/claude-version.ts
var import_lt = require_rolldown_runtime.__toESM(require_valid$1.require_lt(), 1);
var import_valid = require_rolldown_runtime.__toESM(require_valid$1.require_valid(), 1);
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
const TOOL_RULE = /^[\w*][\w*.:-]*(\(.*\))?$/s;
const SEPARATOR$2 = /^[,\s"']$/;
const CHARACTER = /\\.|./gs;
const toolRules = (value) => list(argument(value)).flatMap(rulesInLine);
function rulesInLine(line) {
	const parts = [""];
	let openParentheses = 0;
	for (const [character] of line.matchAll(CHARACTER)) {
		if (character === "(") openParentheses++;
		if (character === ")") openParentheses = Math.max(0, openParentheses - 1);
		if (openParentheses === 0 && SEPARATOR$2.test(character)) parts.push("");
		else parts[parts.length - 1] += character;
	}
	if (openParentheses > 0) throw invalidRule(line);
	const rules = parts.filter(Boolean);
	const invalid = rules.find((rule) => !TOOL_RULE.test(rule));
	if (invalid) throw invalidRule(invalid);
	return rules;
}
function invalidRule(text) {
	return new Error(`${quote$1(text)} is not a permission rule. Write \`Tool\` or \`Tool(pattern)\`, one a line.`);
}
// src/config/inputs/claude-code.ts
const CLAUDE_CODE = {
	"anthropic-api-key": input(text$2, "An API key. The CLI's own credential and cloud-provider variables in `env` work too.", { credential: true }),
	"claude-code-oauth-token": input(text$2, "A token from `claude setup-token`, instead of a key.", { credential: true }),
	model: input(word, "The model. The default is the CLI's."),
	"allowed-tools": input(toolRules, "Permission rules, one a line or split by commas or spaces. They replace the default.", {
		default: "Bash, Read, Edit, Write, Glob, Grep, Skill",
		list: true
	}),
	"disallowed-tools": input(toolRules, "Permission rules to deny.", { list: true }),
	settings: input(text$2, "Claude Code settings, as JSON or a path. The action's own settings take priority over them."),
	"project-config": input(oneOf("auto", "load", "ignore"), "`load` or `ignore` the repository's `.claude/`, `.mcp.json`, `CLAUDE.md` and `AGENTS.md`. `auto` loads them, but uses the base commit's version of any that the pull request changes. If the base cannot be read, `auto` ignores them.", { default: "auto" }),
	"claude-args": input(claudeArgs, "More flags for the CLI. They are split as a shell would split them, and may have `#` comments. Nothing is expanded. A flag is refused if it would disable a guard, or if an input exists for it.", { list: true }),
	"claude-version": input(claudeVersion, "The version of Claude Code to install from npm.", { default: TESTED_VERSION }),
	"claude-path": input(text$2, "An executable to use instead of installing one.")
};
// src/config/hosts.ts
const LINE = /^(\*\.)?([\p{L}\p{N}_.-]+|\[[\da-f:.]+\])(?::(\d+))?$/iu;
const MAX_PORT = 65535;
const LOOPBACK = [
	"localhost",
	"127.0.0.1",
	"[::1]"
];
function canonicalHost(host) {
	return new URL(`http://${host}`).hostname.replace(/\.$/, "");
}
function allowedHost(line) {
	const [, wildcard = "", host = "", digits] = LINE.exec(line) ?? [];
	const port = digits === void 0 ? void 0 : Number(digits);
	if (!(URL.canParse(`http://${host}`) && !host.startsWith(".")) || !(port === void 0 || port > 0 && port <= MAX_PORT)) throw new Error("Write `host`, `host:PORT`, `*.domain` or `localhost:PORT`: one a line, with no scheme, login or path.");
	const name = wildcard + canonicalHost(host);
	if (!LOOPBACK.includes(name)) return {
		name,
		port
	};
	if (!port) throw new Error("Give the service's port, as in `localhost:5432`.");
	return {
		name: "localhost",
		port
	};
}
// src/config/inputs/containment.ts
const COMMENT$3 = /(^|\s)#.*/gm;
const HOME_VARIABLE = /^\$(HOME|\{HOME\})(?=\/|$)/;
const NOT_A_PLAIN_PATH = /[*$]|^- |^["']|^~[^/]|,\s|:\/\//;
function listOf(parse, separator = /\n/) {
	return (value) => {
		const oneItemPerLine = value.replace(COMMENT$3, "$1").split(separator).join("\n");
		return list(oneItemPerLine).map((item, index) => {
			try {
				return parse(item);
			} catch (error) {
				throw new Error(`Fix item ${index + 1}. ${messageOf(error)}`);
			}
		});
	};
}
function plainPath(line) {
	const path = line.replace(HOME_VARIABLE, "~");
	if (NOT_A_PLAIN_PATH.test(path)) throw new Error("Write one plain path a line. Only `~` is expanded.");
	return path;
}
function variableName(line) {
	if (/^[a-z_][\w.-]*$/i.test(line)) return line;
	throw new Error("Give the names of variables, one a line, and set their values in `env`.");
}
const CONTAINMENT = {
	sandbox: input(flag$1, "Run Claude Code, `verify` and `holdout` in a sandbox. They get no network and none of the job's secrets, and can change only the workspace.", { default: "false" }),
	"allow-hosts": input(listOf(allowedHost), "What the sandbox may reach: `host`, `host:PORT`, `*.domain` or `localhost:PORT`.", { list: true }),
	"allow-writes": input(listOf(plainPath), "More folders or files that the sandbox may change.", { list: true }),
	"allow-env": input(listOf(variableName, /,/), "Variables that the sandbox may see although they count as secrets.", { list: true })
};
// src/config/inputs/federation.ts
const FEDERATION = {
	"federation-rule-id": input(word, "A rule of workload identity federation, in place of a key. The job needs `id-token: write`."),
	"organization-id": input(word, "The Anthropic organization that `federation-rule-id` belongs to.")
};
// src/config/inputs/limits.ts
const LIMITS = {
	"max-turns": input(whole(1), "How many replies the main agent may make over the whole run. When four fifths of the replies, the budget or the time are used, Claude is told once how much is left.", { default: "100" }),
	"max-budget-usd": input(dollars$1, "The most that the whole run may cost, subagents included, as the CLI estimates it. One last reply may go over it.", { default: "2" }),
	"max-iterations": input(whole(1), "How many times Claude may try to finish. A try counts whether the checks, a goal, a promise or a hook reject it. With `1`, Claude is never sent back.", { default: "9" }),
	"max-repeats": input(whole(0), "How many times Claude may repeat a tool call, or a cycle of up to five calls, with the same results before it is warned. Three more repeats end the run. `0` turns this off.", { default: "5" }),
	"max-minutes": input(minutes, "The time limit of Claude's run.", { default: "30" }),
	"max-idle-minutes": input(minutes, "How long Claude may show no sign of life. Time in the action's own checks is not idle.", { default: "10" })
};
// src/config/inputs/policy.ts
const POLICY = {
	"skip-if-green": input(flag$1, "If `verify` passes at the start, neither install nor start Claude. A first run that fails is repeated once, since it may be a flake.", { default: "false" }),
	"accept-endings": input(limitEndings, "Limits, such as `max-turns`, that a run may reach and still be `verified`.", { list: true }),
	"on-denial": input(oneOf("auto", "fail", "warn"), "Whether a denied tool call makes the run `blocked`. `fail`: always. `warn`: never. `auto`: only if there is no evidence of work.", { default: "auto" }),
	"allow-unverified": input(flag$1, "Run even if no input, such as `verify`, could show that the task was done.", { default: "false" }),
	"allow-test-updates": input(flag$1, "Let the change update existing tests: an original test that fails on the new code is only a warning. No test may go missing, and sealed files stay sealed.", { default: "false" }),
	"allow-approved": input(flag$1, "With `check-against`: an approving review from someone who may write, or the label `approved-` and a whole commit id, settles what needs review. It never settles a failed check. Needs `pull-requests: read`.", {
		default: "false",
		actionOnly: true
	}),
	"allow-known-failures": input(flag$1, "Count `verify` as passing when it fails only tests that failed at the start.", { default: "false" })
};
// src/config/inputs/reporting.ts
const INVALID_BRANCH = /[\p{Cc}\s~^:?*[\\]|\.\.|@\{|\/\/|(^|\/)\.|\.lock(\/|$)|^[-/]|[/.]$|^(@|HEAD)$/u;
const OTHER_REVISION = /^(refs\/|origin\/|[\da-f]{40}$)/;
const MAX_BRANCH_LENGTH = 200;
const branchName = (value) => {
	const name = value.replace(/^refs\/heads\/(?=.)/, "");
	if (!INVALID_BRANCH.test(name) && !OTHER_REVISION.test(name) && name.length <= MAX_BRANCH_LENGTH) return name;
	throw new Error("Give the plain name of a branch, such as `claude/nightly-fix`.");
};
const MAX_SUBJECT_LENGTH = 150;
const MISSPELLED_TITLE = /\{\s*title\s*\}/i;
const commitMessage = (value) => {
	const message = argument(value.replace(/[ \t]+$/gm, "")) || "{title}";
	if (MISSPELLED_TITLE.test(message.replaceAll("{title}", "title"))) throw new Error("Write the placeholder as `{title}`.");
	const [subject = "", second] = message.split("\n");
	if (subject.length > MAX_SUBJECT_LENGTH) throw new Error(`Keep its first line within ${MAX_SUBJECT_LENGTH} characters.`);
	if (second && /^Signed-off-by:/i.test(second)) throw new Error("Leave an empty line between the first line and the sign-off.");
	return message;
};
const REPORTING = {
	"upload-artifact": input(flag$1, "Upload the report, the logs and the patch.", {
		default: "true",
		actionOnly: true
	}),
	"artifact-name": input(artifactName, "The name of the artifact. The default is unique, also in matrix jobs and re-runs.", { actionOnly: true }),
	"retention-days": input(optional(whole(1, 400)), "How long to keep the artifact. The default is the repository's.", { actionOnly: true }),
	comment: input(oneOf("never", "on-failure", "always"), "Comment on the pull request: `never`, `on-failure` or `always`. The comment is updated in place.", {
		default: "never",
		actionOnly: true
	}),
	"comment-key": input(text$2, "A key that keeps this step's comment apart from the comments of other jobs in a matrix.", {
		expression: "${{ toJSON(matrix) }}",
		actionOnly: true
	}),
	"pull-request-branch": input(branchName, "Keep the work on this branch, with one pull request, and continue from it in the next run. With `issue-label`, the default is `claude/issue`, and `-` and the number of the issue are added to the name.", { actionOnly: true }),
	"push-to-pull-request": input(flag$1, "Push verified work, as one more commit, to the pull request whose head is checked out.", {
		default: "false",
		actionOnly: true
	}),
	"commit-message": input(commitMessage, "The message of each commit that the action makes. `{title}` stands for Claude's title of the work. The first line is also the title of the pull request.", {
		default: "{title}",
		actionOnly: true
	}),
	"github-token": input(text$2, "For the comment, the pull request and fetching the base. Never given to Claude: for `gh`, pass `GH_TOKEN` in `env`.", {
		expression: "${{ github.token }}",
		credential: true
	}),
	redact: input(list, "More values to treat as secrets, one a line. Take them from `secrets`: the runner prints any other `with:` value in the log.", { list: true })
};
// src/config/inputs/task.ts
const label = (value) => {
	if (!/[,\n]/.test(value) && [...value].length <= 50) return value;
	throw new Error("Give the name of one label, with no comma.");
};
// src/config/inputs/index.ts
const INPUT_GROUPS = {
	Task: {
		prompt: input(text$2, "The task. One of `prompt`, `prompt-file`, `goal`, `issue-label`, `address-reviews` or `check-against` is required."),
		"prompt-file": input(text$2, "A UTF-8 file that holds the task."),
		"issue-label": input(label, "Take the task from an issue with this label, and open a pull request that closes it. `prompt` is optional. If it is set, Claude reads it before the issue.", { actionOnly: true }),
		"address-reviews": input(flag$1, "Take the task from the reviews of the pull request, push the result to it, and answer each thread. `prompt` is optional, and comes first.", {
			default: "false",
			actionOnly: true
		}),
		goal: input(text$2, "A `/goal` condition, alone or with a prompt."),
		"completion-promise": input(text$2, "Send the prompt again until the last answer contains `<promise>TEXT</promise>`. The checks still decide."),
		"json-schema": input(text$2, "A JSON Schema, or the path of one, that the answer must fit. A missing answer is a failed check."),
		"check-against": input(word, "Only check the change between this commit and the workspace. Claude does not run, so no key is needed. `auto` finds the base of the pull request, merge group or push. If the commit is no ancestor, its merge base is used."),
		"working-directory": input(text$2, "Where Claude and the commands run. Paths and patterns are relative to it.", { default: "." })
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
// src/config/json-schema.ts
const DEFINITION = /^#\/(\$defs|definitions)\/([^/]+)$/;
const HOW_TO_WRAP = "Wrap it, as in `{\"type\": \"object\", \"properties\": {\"answer\": ...}, \"required\": [\"answer\"]}`.";
function readSchema(value, cwd) {
	const schema = withOwnRoot(readObject(value, cwd));
	argument(JSON.stringify(schema));
	const combinator = [
		"oneOf",
		"anyOf",
		"allOf"
	].find((keyword) => keyword in schema);
	if (combinator) throw new Error(`The API does not accept \`${combinator}\` at the root. ${HOW_TO_WRAP}`);
	if (!describesObject(schema)) throw new Error(`The API accepts only \`"type": "object"\` at the root. ${HOW_TO_WRAP}`);
	return {
		...schema,
		type: "object"
	};
}
function describesObject(schema) {
	if (schema.type !== void 0 && schema.type !== null) return String(schema.type) === "object";
	return ![
		"items",
		"enum",
		"$ref"
	].some((keyword) => keyword in schema);
}
function withOwnRoot(schema) {
	const { $ref: pointer, ...rest } = schema;
	const [, table = "", name = ""] = DEFINITION.exec(asString(pointer) ?? "") ?? [];
	const definition = asObject(schema[table])[name];
	return definition ? {
		...asObject(definition),
		...rest
	} : schema;
}
// src/config/rules/checks.ts
const INPUTS_THAT_SHOW_WORK = [
	"verify",
	"holdout",
	"expect-files",
	"json-schema"
];
const INPUTS_THAT_NEED_VERIFY = [
	{
		name: "verify-files",
		why: "only makes the runs of `verify` cheaper"
	},
	{
		name: "junit",
		why: "reads the reports of `verify`"
	},
	{
		name: "skip-if-green",
		why: "needs `verify` to tell what is green"
	},
	{
		name: "expect-tests",
		why: "runs the new tests with `verify`"
	},
	{
		name: "allow-known-failures",
		why: "compares two runs of `verify`"
	}
];
function checkRules({ config, given }) {
	return [
		{
			when: !(INPUTS_THAT_SHOW_WORK.some(given) || config["expect-changes"] === "some") && !config["allow-unverified"],
			message: "Nothing could show that work was done. Set `verify`, `holdout`, `expect-files`, `json-schema` or `expect-changes: some`; or set `allow-unverified: true`."
		},
		{
			when: config["allow-approved"] && !given("check-against"),
			message: "`allow-approved` counts the approvals of a pull request that `check-against` checks, and nobody has approved work that Claude has yet to do. Set `check-against`, or remove `allow-approved`."
		},
		...INPUTS_THAT_NEED_VERIFY.map(({ name, why }) => ({
			when: given(name) && config[name] && !given("verify"),
			message: `\`${name}\` ${why}. Set \`verify\`, or remove \`${name}\`.`
		}))
	];
}
// src/config/rules/claude-code.ts
function claudeCodeRules({ config }) {
	return [{
		when: config["claude-args"].some((word) => word.includes("$(")),
		message: "`claude-args` contains `$(`. No shell reads it, so it reaches Claude Code as plain text. To pass the text of a file, use a flag such as `--append-system-prompt-file`.",
		onlyWarns: true
	}];
}
// src/config/relayed.ts
const RELAYED_CREDENTIALS = [
	"ANTHROPIC_API_KEY",
	"ANTHROPIC_AUTH_TOKEN",
	"CLAUDE_CODE_OAUTH_TOKEN"
];
// src/config/rules/containment.ts
const NEED_SANDBOX = [
	"allow-hosts",
	"allow-writes",
	"allow-env"
];
function containmentRules({ config, given, platform }) {
	const isSandboxOff = /^(false)?$/i.test(given("sandbox"));
	const modelCredential = config["allow-env"].find((name) => RELAYED_CREDENTIALS.includes(name));
	return [
		...NEED_SANDBOX.map((name) => ({
			when: isSandboxOff && given(name),
			message: `\`${name}\` limits nothing without the sandbox. Set \`sandbox: true\`, or leave it out.`
		})),
		{
			when: config.sandbox && platform !== "linux",
			message: "`sandbox` needs Linux. Use a Linux runner, or leave it out."
		},
		{
			when: modelCredential,
			message: `\`allow-env\` names ${quote$1(modelCredential ?? "")}, which stays outside the sandbox. If the tests need a key, give them one under another name.`
		}
	];
}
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
	const variables = withSettings(env, settings);
	return Object.keys(variables).find((name) => PROVIDER.test(name) && isOn(variables[name]));
}
function hasOwnCredentials(env, settings) {
	if (settings.apiKeyHelper) return true;
	if (cloudProvider(env, settings)) return true;
	const variables = withSettings(env, settings);
	return [...MODEL_CREDENTIALS, "ANTHROPIC_IDENTITY_TOKEN_FILE"].some((name) => variables[name]?.trim());
}
// src/config/rules/credentials.ts
function credentialRules({ config, given, env, credentialAdvice }) {
	const needsModel = !given("check-against") || config["second-opinion"];
	const key = given("anthropic-api-key") || given("claude-code-oauth-token");
	const hasFederationRule = given("federation-rule-id") !== "";
	const hasOrganization = given("organization-id") !== "";
	const hasIdentityToken = env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN;
	const provider = cloudProvider(env, config.settings);
	const variables = withSettings(env, config.settings);
	const hasCredentialInput = key || hasFederationRule || hasOrganization;
	const hasCredentials = hasCredentialInput || hasOwnCredentials(env, config.settings);
	const cliFetchesCredential = !(hasCredentialInput || RELAYED_CREDENTIALS.some((name) => variables[name]?.trim())) || config.settings.apiKeyHelper;
	const callsModelFromSandbox = config.sandbox && needsModel && hasCredentials;
	return [
		{
			when: needsModel && !hasCredentials,
			message: `There are no credentials. ${credentialAdvice}`
		},
		{
			when: hasFederationRule !== hasOrganization,
			message: "`federation-rule-id` and `organization-id` work only together. Give both."
		},
		{
			when: hasFederationRule && key,
			message: "`federation-rule-id` takes the place of a key or a token. Give one or the other."
		},
		{
			when: hasFederationRule && provider,
			message: `\`federation-rule-id\` is for Anthropic's API, and \`${provider}\` is set. Keep one.`
		},
		{
			when: needsModel && hasFederationRule && !hasIdentityToken,
			message: "`federation-rule-id` needs an identity token from GitHub Actions. Give the job `permissions: id-token: write`, which a pull request from a fork does not get."
		},
		{
			when: callsModelFromSandbox && provider && config["allow-hosts"].length === 0,
			message: `\`${provider}\` is set, but the sandbox blocks that provider by default. Name its hosts in \`allow-hosts\` and its credentials in \`allow-env\`.`
		},
		{
			when: callsModelFromSandbox && !provider && cliFetchesCredential,
			message: "`sandbox` keeps the model's credential outside, so the CLI cannot fetch its own, as with `apiKeyHelper`. Fetch it in an earlier step, and pass it as `anthropic-api-key` or `ANTHROPIC_AUTH_TOKEN`."
		}
	];
}
// src/config/rules/limits.ts
function limitRules({ config }) {
	const { "max-turns": turns, "max-iterations": iterations } = config;
	return [{
		when: (iterations !== Number(INPUTS["max-iterations"].default) || config["completion-promise"] !== "") && iterations > turns,
		message: `\`max-turns\` (${turns}) will end the run before \`max-iterations\` (${iterations}): each try takes a reply.`,
		onlyWarns: true
	}];
}
const MIN_LINE = 8;
const MIN_HALF = 16;
const KEY_FILE_FRAME = /^-----(BEGIN|END) [A-Z ]+-----$/;
const TOKEN_SHAPES = [
	/sk-ant-[\w-]{20,300}/,
	/gh[pousr]_(?:[A-Za-z0-9]{1,20}_[\w-]{10,300}\.[\w.-]{20,1600}|[A-Za-z0-9]{30,255})/,
	/github_pat_\w{30,255}/,
	/gl(?:pat|dt|rt|cbt|ptt)-[\w-]{20,300}(?:\.\w{1,16}){0,2}/,
	/npm_[A-Za-z0-9]{36}/,
	/(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
	/AIza[\w-]{35}/,
	/(?:xoxe\.)?x(?:ox[abceprs]|app|wfp)-[\w-]{20,500}/,
	/sk-(?:proj|svcacct|admin)-[\w-]{20,300}/,
	/[sr]k_live_[A-Za-z0-9]{20,255}/
].map(({ source }) => source);
function partsOf$1(secret) {
	const secretLines = secret.split(/[\r\n]+/).map((line) => line.trim()).filter((line) => line.length >= MIN_LINE && !KEY_FILE_FRAME.test(line));
	return [secret.trim(), ...secretLines].filter((part) => part.length >= 4);
}
function formsOf(value) {
	const bytes = Buffer.from(value);
	const inJson = escapedForJson(value);
	const inUrl = encodeURIComponent(bytes.toString());
	const embedded = [
		0,
		1,
		2
	].map((offset) => embeddedBase64(bytes, offset));
	const wrapped = embedded[0]?.match(/.{16,76}/g) ?? [];
	const encoded = [...embedded, ...wrapped].filter((form) => form.length >= MIN_LINE);
	return [
		value,
		inJson,
		escapedForJson(inJson),
		inUrl,
		bytes.toString("base64"),
		...encoded
	];
}
function halvesOf(whole) {
	const length = Math.max(MIN_HALF, Math.ceil(whole.length / 2));
	if (length >= whole.length) return [];
	if (/\s/.test(whole)) return [];
	return [0, whole.length - length].map((offset) => ({
		half: whole.slice(offset, offset + length),
		whole,
		offset
	}));
}
function escapedForJson(text) {
	return JSON.stringify(text).slice(1, -1);
}
function embeddedBase64(bytes, offset) {
	const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
	const start = Math.ceil(offset * 4 / 3);
	const end = Math.floor((offset + bytes.length) * 4 / 3);
	return encoded.slice(start, end);
}
function spansOf(text, needle) {
	const spans = [];
	let start = text.indexOf(needle);
	while (start !== -1) {
		spans.push([start, start + needle.length]);
		start = text.indexOf(needle, start + 1);
	}
	return spans;
}
function merge$1(spans) {
	const merged = [];
	for (const [start, end] of spans.sort((one, other) => one[0] - other[0])) {
		const last = merged.at(-1);
		if (last && start < last[1]) last[1] = Math.max(last[1], end);
		else merged.push([start, end]);
	}
	return merged;
}
function mask(text, spans) {
	let result = "";
	let position = 0;
	for (const [start, end] of spans) {
		result += text.slice(position, start) + "***";
		position = end;
	}
	return result + text.slice(position);
}
// src/text/redact.ts
const MAX_TOKEN = 2e3;
const START_LENGTH = 24;
var Redactor = class {
	#searched = new WeakMap();
	values = [];
	#certain = new Set();
	#guesses = [];
	#public = new Set();
	#forms = [];
	#halves = [];
	#shapes = new RegExp(TOKEN_SHAPES.join("|"), "g");
	#any = this.#shapes;
	#longest = MAX_TOKEN;
	constructor(secrets) {
		this.add(...secrets);
	}
	add(...secrets) {
		for (const part of secrets.flatMap(partsOf$1)) this.#certain.add(part);
		this.#prepare();
	}
	addGuesses(guesses) {
		this.#guesses.push(...guesses);
		this.#prepare();
	}
	doubtfulValues() {
		return this.values.filter((value) => !this.#certain.has(value) && isOneLine(value));
	}
	declarePublic(values) {
		for (const value of values) this.#public.add(value);
		this.#prepare();
	}
	isPublic(guess) {
		return guess.some((spelling) => {
			const lines = partsOf$1(spelling).filter(isOneLine);
			return lines.length > 0 && lines.every((line) => this.#public.has(line));
		});
	}
	#prepare() {
		const guessed = this.#guesses.filter((guess) => !this.isPublic(guess)).flat().flatMap(partsOf$1).filter((part) => !this.#public.has(part));
		this.#searched = new WeakMap();
		this.values = [...new Set([...this.#certain, ...guessed])];
		this.#forms = [...new Set(this.values.flatMap(formsOf))];
		this.#halves = this.values.flatMap(halvesOf);
		const starts = [...this.#forms, ...this.#halves.map(({ half }) => half)].map((form) => form.slice(0, START_LENGTH));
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
			if (typeof item === "number" && this.values.includes(String(item))) return "***";
			if (!isObject(item)) return item;
			return Object.fromEntries(Object.entries(item).map(([key, inner]) => [this.text(key), inner]));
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
		return Buffer.from(mask(bytes, merge$1(spans)), "latin1");
	}
	settled(text) {
		const cut = Math.max(0, text.length - this.#longest);
		if (!this.suspects(text)) return cut;
		const secretAtCut = this.#spans(text).find(([start, end]) => start < cut && cut < end);
		if (!secretAtCut) return cut;
		const [secretStart, secretEnd] = secretAtCut;
		return secretStart > 0 ? secretStart : secretEnd;
	}
	#spans(text) {
		const whole = this.#forms.flatMap((form) => spansOf(text, form));
		const shaped = [...text.matchAll(this.#shapes)].filter(([token]) => !this.#public.has(token)).map((match) => [match.index, match.index + match[0].length]);
		const partial = this.#halves.flatMap((half) => spansOf(text, half.half).map((span) => widen(span, half, text)));
		return merge$1([
			...whole,
			...shaped,
			...partial
		]);
	}
};
function widen(span, { whole, offset }, text) {
	let [start, end] = span;
	const origin = start - offset;
	while (start > Math.max(origin, 0) && text[start - 1] === whole[start - 1 - origin]) start--;
	while (end < text.length && text[end] === whole[end - origin]) end++;
	return [start, end];
}
function isOneLine(value) {
	return !/[\r\n]/.test(value);
}
// src/config/rules/reporting.ts
function reportingRules({ config, given, env }) {
	const pushesToPullRequest = config["push-to-pull-request"];
	const inputThatOpensPullRequest = ["issue-label", "pull-request-branch"].find(given);
	const inputThatAdds = config["address-reviews"] ? "address-reviews" : "push-to-pull-request";
	const inputThatPushes = pushesToPullRequest ? inputThatAdds : inputThatOpensPullRequest;
	const isPullRequestEvent = /^(pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? "");
	return [
		{
			when: given("check-against") && (pushesToPullRequest || given("pull-request-branch")),
			message: `\`check-against\` changes nothing, so \`${inputThatPushes}\` would have nothing to push. Remove one of them.`
		},
		{
			when: pushesToPullRequest && inputThatOpensPullRequest,
			message: `\`${inputThatAdds}\` adds to a pull request, and \`${inputThatOpensPullRequest}\` opens one. Remove one of them.`
		},
		{
			when: !pushesToPullRequest && inputThatOpensPullRequest && isPullRequestEvent,
			message: `\`${inputThatOpensPullRequest}\` opens a pull request, so it cannot run on a pull request's event. Use \`schedule\`, \`workflow_dispatch\` or \`push\`.`
		},
		{
			when: inputThatPushes && !given("github-token"),
			message: `\`${inputThatPushes}\` needs \`github-token\`, which is empty. Remove that input, or check that its secret exists.`
		},
		{
			when: pushesToPullRequest && config.comment !== "never",
			message: `\`comment\` has no effect with \`${inputThatAdds}\`, which keeps a comment of its own.`,
			onlyWarns: true
		},
		{
			when: list(given("redact")).some((value) => value.length < 4),
			message: `A line of \`redact\` is under 4 characters, and is not treated as a secret.`,
			onlyWarns: true
		}
	];
}
// src/config/rules/task.ts
const MAX_GOAL_LENGTH = 8e3;
const INPUTS_WITH_A_TASK = [
	"prompt",
	"prompt-file",
	"issue-label",
	"goal"
];
const INPUTS_THAT_NEED_CLAUDE = [
	...INPUTS_WITH_A_TASK,
	"completion-promise",
	"json-schema"
];
function taskRules({ config, given, platform }) {
	const onlyChecks = given("check-against");
	const hasTask = INPUTS_WITH_A_TASK.some(given) || config["address-reviews"];
	const needClaude = INPUTS_THAT_NEED_CLAUDE.filter(given).map((name) => `\`${name}\``);
	return [
		{
			when: platform === "win32",
			message: "Windows is not supported. Use a Linux runner."
		},
		{
			when: !hasTask && !onlyChecks,
			message: "There is no task. Set `prompt`, `prompt-file`, `goal`, `issue-label`, `address-reviews` or `check-against`."
		},
		{
			when: given("prompt") && given("prompt-file"),
			message: "Both `prompt` and `prompt-file` are set. Keep one."
		},
		{
			when: onlyChecks && needClaude.length > 0,
			message: `\`check-against\` does not run Claude, so it cannot be used with ${needClaude.join(" and ")}. Use two steps.`
		},
		{
			when: given("issue-label") && config["skip-if-green"],
			message: "`skip-if-green` would skip every issue, since the tests pass before the work on it starts. Remove it."
		},
		{
			when: config["address-reviews"] && config["skip-if-green"],
			message: "`skip-if-green` would skip every review of a pull request whose tests pass. Remove it."
		},
		{
			when: given("issue-label") && config["expect-changes"] === "none",
			message: "`issue-label` asks for a change, and `expect-changes: none` forbids one. Remove one of them."
		},
		{
			when: config.goal.length > MAX_GOAL_LENGTH,
			message: `\`goal\` is over ${MAX_GOAL_LENGTH} characters. Move the detail into \`prompt\`.`
		},
		{
			when: /<\/?promise>/.test(config["completion-promise"]),
			message: "`completion-promise` contains `<promise>` tags. Give only the text between them."
		},
		{
			when: config["skip-if-green"] && onlyChecks,
			message: "`skip-if-green` has no effect with `check-against`.",
			onlyWarns: true
		}
	];
}
// src/config/rules/index.ts
const RULES = [
	taskRules,
	checkRules,
	limitRules,
	credentialRules,
	claudeCodeRules,
	containmentRules,
	reportingRules
];
function brokenRules(situation) {
	const broken = RULES.flatMap((rulesOf) => rulesOf(situation)).filter((rule) => rule.when);
	return {
		faults: broken.filter((rule) => !rule.onlyWarns).map((rule) => rule.message),
		warnings: broken.filter((rule) => rule.onlyWarns).map((rule) => rule.message)
	};
}
// src/config/secret-values.ts
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|APIKEY|(^|_)(KEY|PAT|PASS|AUTH|DSN|WEBHOOK)(_|$)/i;
const NOT_SECRET_NAME = /_(FILE|PATH|DIR|SOCK|NAME|ARN|ENDPOINT)$|PUBLIC_KEY|CACHE_KEY|^GIT_CONFIG_KEY_|^npm_package_/i;
const PATH = /^\/(home|Users|tmp|var|etc|opt|run|github|root)\//;
const LOCAL_ADDRESS = /^https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/[a-z/]*)?$/;
const REFERENCE = /^\$([A-Z_][A-Z\d_]*$|[{(])/;
const MIN_VALUE = 16;
const MIN_PASSWORD = 12;
const PASSWORDS_IN_URLS = [
	/:\/\/[^\s/:"]*:([^\s/"]+)@/g,
	/:\/\/[^\s/:"@[]*:(?!\d+[/?,;])([^\s/"@]*\/[^\s"@]*)@/g,
	/[?&;](?:password|passwd|pwd)=([^\s&;#"']+)/gi
];
const TOKEN_AS_USER = /https?:\/\/([^\s/:"@]+)(?::[^\s/"@]{0,15})?@/gi;
const PARAMETER = /[?&]([\w.-]+)=([^\s&#"']+)/g;
function guessesIn(name, value) {
	const inUrls = guessesInUrls(value);
	const trimmed = value.trim();
	if (!looksSecret(name, trimmed)) return inUrls;
	return [[trimmed], ...inUrls];
}
function guessesInUrls(text) {
	if (!text.includes("://")) return [];
	const captured = (pattern) => [...text.matchAll(pattern)].map(([, value = ""]) => value);
	const passwords = PASSWORDS_IN_URLS.flatMap(captured);
	const tokens = captured(TOKEN_AS_USER).filter((user) => user.length >= MIN_VALUE);
	const parameters = [...text.matchAll(PARAMETER)].filter(([, name = "", value = ""]) => looksSecret(name, value)).map(([, , value = ""]) => value);
	return [
		...passwords,
		...tokens,
		...parameters
	].filter((value) => value.length >= MIN_PASSWORD && !REFERENCE.test(value)).map((value) => [value, (0, node_querystring.unescape)(value)].filter((spelling) => spelling.length >= MIN_PASSWORD));
}
function looksSecret(name, value) {
	if (value.length < MIN_VALUE) return false;
	if (name.startsWith("INPUT_")) return false;
	if ([
		PATH,
		LOCAL_ADDRESS,
		REFERENCE
	].some((harmless) => harmless.test(value))) return false;
	return SECRET_NAME.test(name) && !NOT_SECRET_NAME.test(name);
}
// src/config/secrets.ts
const RUNNER_TOKENS = ["ACTIONS_RUNTIME_TOKEN", "ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
function redactorOf(raw, env, settings) {
	const valuesOf = (name) => [raw[name] ?? "", raw[name.replaceAll("-", "_")] ?? ""];
	const given = INPUT_NAMES.filter((name) => INPUTS[name].credential).flatMap(valuesOf);
	const variables = [...Object.entries(env), ...Object.entries(withSettings({}, settings))];
	const credentials = variables.filter(([name]) => CREDENTIAL_VARIABLES.includes(name) || RUNNER_TOKENS.includes(name)).map(([, value = ""]) => value);
	const redactor = new Redactor([
		...given,
		...(raw.redact ?? "").split(/[\r\n]/),
		...credentials
	]);
	redactor.addGuesses(variables.flatMap(([name, value = ""]) => guessesIn(name, value)));
	return redactor;
}
function secretsOf(raw, env, settings) {
	return redactorOf(raw, env, settings).values;
}
// src/config/configure.ts
const MAY_HOLD_SECRETS = [
	"redact",
	"allow-env",
	"allow-hosts",
	"claude-args"
];
const MAX_QUOTED_LENGTH = 80;
var InputReader = class {
	#raw;
	#errors = new Map();
	constructor(raw) {
		this.#raw = raw;
	}
	given = (name) => tidy(this.#raw[name] ?? "");
	read(name, parse) {
		const value = this.given(name);
		if (value === "") return void 0;
		try {
			return parse(value);
		} catch (error) {
			this.#errors.set(name, messageOf(error));
			return;
		}
	}
	readAll() {
		const entries = INPUT_NAMES.map((name) => {
			const { parse, default: defaultValue = "" } = INPUTS[name];
			return [name, this.read(name, parse) ?? parse(defaultValue)];
		});
		return Object.fromEntries(entries);
	}
	faults(redactor) {
		const withoutSecrets = (text) => withoutCredentials(redactor.text(text));
		return [...this.#errors].map(([name, advice]) => {
			const value = this.given(name);
			return `\`${name}\` is ${mayHoldSecret(name, value) ? "not usable" : quote$1(clip(withoutSecrets(value), MAX_QUOTED_LENGTH))}. ${withoutSecrets(advice)}`;
		});
	}
};
function mayHoldSecret(name, value) {
	if (name === "settings") return value.includes("{");
	return MAY_HOLD_SECRETS.includes(name);
}
function configure(raw, env, surroundings) {
	const reader = new InputReader(raw);
	const { "anthropic-api-key": apiKey, "claude-code-oauth-token": oauthToken, "github-token": githubToken, redact: _secrets, ...inputs } = reader.readAll();
	const { workspace } = surroundings;
	const cwd = reader.read("working-directory", (path) => folderAt((0, node_path.resolve)(workspace, path))) ?? (0, node_fs.realpathSync)(workspace);
	const prompt = reader.read("prompt-file", (path) => readPrompt(path, cwd)) ?? inputs.prompt;
	const config = {
		...inputs,
		...taskOf(prompt, inputs.goal),
		"push-to-pull-request": inputs["push-to-pull-request"] || inputs["address-reviews"],
		cwd,
		"json-schema": reader.read("json-schema", (value) => readSchema(value, cwd)),
		settings: reader.read("settings", (value) => readObject(value, cwd)) ?? {}
	};
	const redactor = redactorOf(raw, env, config.settings);
	const rules = brokenRules({
		...surroundings,
		config,
		given: reader.given,
		env
	});
	return {
		config,
		credentials: {
			apiKey,
			oauthToken,
			githubToken
		},
		faults: [
			...misspellingsIn(raw),
			...reader.faults(redactor),
			...rules.faults
		],
		warnings: rules.warnings,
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
function taskOf(prompt, goal) {
	const goalCommand = /^\/goal\s+/;
	if (goal === "" && goalCommand.test(prompt)) return {
		prompt: "",
		goal: prompt.replace(goalCommand, "")
	};
	return {
		prompt,
		goal: goal.replace(goalCommand, "")
	};
}
function misspellingsIn(raw) {
	const faults = [];
	for (const name of Object.keys(raw)) {
		const withDashes = name.replaceAll("_", "-");
		if (withDashes === name) continue;
		if (Object.hasOwn(INPUTS, withDashes)) faults.push(`\`${name}\` is not an input. Write \`${withDashes}\`.`);
	}
	return faults;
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
function isMet(check, { checked, findings }) {
	if (!checked.includes(check)) return false;
	return !findings.some((finding) => finding.check === check && finding.level !== "warning");
}
function costOf({ claude, opinion }) {
	if (!claude) return opinion?.costUsd;
	if (claude.costUsd === void 0) return void 0;
	return claude.costUsd + (opinion?.costUsd ?? 0);
}
// src/model/stored-files.ts
const FILES = {
	report: "report.json",
	summary: "summary.md",
	log: "claude-run.jsonl",
	patch: "changes.patch",
	configurationPatch: "configuration.patch",
	scratch: "work"
};
const COMMAND_LOGS = {
	before: "verify-before.log",
	after: "verify-after.log",
	replay: "verify-replay.log",
	newTests: "verify-new-tests.log",
	commit: "verify-commit.log",
	scripts: "verify-scripts.log",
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
// src/files/untrusted.ts
const untrusted = {
	folders: [],
	confinesReads: false
};
function distrust(folders, { confinesReads = false } = {}) {
	untrusted.folders = [...new Set([...untrusted.folders, ...folders])];
	untrusted.confinesReads ||= confinesReads;
}
function isWithin(path, folder) {
	return path === folder || path.startsWith(folder.endsWith("/") ? folder : `${folder}/`);
}
function realPath(path) {
	try {
		return node_fs.realpathSync.native(path);
	} catch {
		const parent = (0, node_path.dirname)(path);
		return parent === path ? path : (0, node_path.join)(realPath(parent), (0, node_path.relative)(parent, path));
	}
}
function isListed(path) {
	return untrusted.folders.some((folder) => isWithin(path, folder));
}
function isUntrusted(path) {
	if (untrusted.folders.length === 0) return false;
	if (isListed(path)) return true;
	if (isListed(realPath(path))) return true;
	const parent = (0, node_path.dirname)(path);
	return parent !== path && isUntrusted(parent);
}
function hasStrayed(path, descriptor) {
	if (!untrusted.confinesReads) return false;
	if (!isUntrusted(path)) return false;
	return !isListed(realPath(`/proc/self/fd/${descriptor}`));
}
// src/files/read.ts
const MAX_FILE_BYTES = 100 * 2 ** 20;
const MAX_SMALL_BYTES = 10 * 2 ** 20;
function statOf(path) {
	try {
		return (0, node_fs.lstatSync)(path, { throwIfNoEntry: false });
	} catch {
		return;
	}
}
function isFile(path) {
	return statOf(path)?.isDirectory() === false;
}
function readPlain(path, maxBytes = MAX_FILE_BYTES) {
	let descriptor;
	try {
		descriptor = (0, node_fs.openSync)(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK | node_fs.constants.O_NOCTTY);
		const stats = (0, node_fs.fstatSync)(descriptor);
		if (!stats.isFile()) return void 0;
		if (stats.size > maxBytes) return void 0;
		if (hasStrayed(path.toString(), descriptor)) return void 0;
		return (0, node_fs.readFileSync)(descriptor);
	} catch {
		return;
	} finally {
		if (descriptor !== void 0) (0, node_fs.closeSync)(descriptor);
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
	let slash = path.indexOf("/");
	while (slash !== -1) {
		folders.push(path.slice(0, slash + 1));
		slash = path.indexOf("/", slash + 1);
	}
	return folders;
}
// src/process/proc-stat.ts
function parseStat(text) {
	const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
	return {
		isZombie: fields[0] === "Z",
		parent: Number(fields[1]),
		started: fields[19]
	};
}
// src/process/started.ts
function startOf(pid) {
	const { isZombie, started } = parseStat(readSmall(`/proc/${pid}/stat`));
	return isZombie ? void 0 : started;
}
function isAlive({ pid, started }) {
	if (started !== void 0) return startOf(pid) === started;
	try {
		return process.kill(pid, 0);
	} catch {
		return false;
	}
}
// node_modules/picomatch/lib/constants.js
var require_constants = require_rolldown_runtime.__commonJSMin(((exports, module) => {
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
var require_utils = require_rolldown_runtime.__commonJSMin(((exports) => {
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
var require_scan = require_rolldown_runtime.__commonJSMin(((exports, module) => {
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
var require_parse = require_rolldown_runtime.__commonJSMin(((exports, module) => {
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
var require_picomatch$1 = require_rolldown_runtime.__commonJSMin(((exports, module) => {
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
// node_modules/picomatch/index.js
var require_picomatch = require_rolldown_runtime.__commonJSMin(((exports, module) => {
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
}));
// src/files/patterns.ts
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch(), 1);
var Patterns = class {
	#patterns;
	constructor(sources, anchor = {
		root: "/",
		prefix: ""
	}) {
		this.#patterns = sources.map((source) => compile(source, anchor));
	}
	has(path) {
		const lastMatch = this.#patterns.findLast(({ covers }) => covers(path));
		return lastMatch !== void 0 && !lastMatch.negated;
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
	const { base, glob, anchored } = locate(source.slice(negated ? 1 : 0).trim(), anchor);
	const matcher = (own, suffixes) => {
		const escaped = /[@!?*+]\(/.test(own) ? own : own.replace(/(?<!\\)[()]/g, "\\$&");
		const anyFolder = anchored ? "" : "**/";
		const expressions = suffixes.map((suffix) => `${anyFolder}${escaped}${suffix}`).map((each) => import_picomatch.default.makeRe(each, {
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
function locate(written, { root, prefix }) {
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
function anyOf(globs) {
	const union = (some) => {
		const sources = some.map((glob) => import_picomatch.default.makeRe(glob, { dot: true }).source);
		return new RegExp(sources.join("|") || "(?!)", "s");
	};
	const names = union(globs.filter((glob) => !glob.includes("/")));
	const paths = union(globs.filter((glob) => glob.includes("/")));
	return (path) => names.test(path.slice(path.lastIndexOf("/") + 1)) || paths.test(path);
}
// src/ecosystems/c/edits.ts
const tools$9 = {
	names: [
		"clang-tidy",
		"clang-format",
		"cppcheck",
		"CPPLINT",
		"gcovr",
		"lcov"
	],
	comments: /NOLINT(NEXTLINE|BEGIN|END)?|clang-format (off|on)|[LG]COVR?_EXCL_\w+/
};
// src/ecosystems/hollow.ts
function matchesOf(pattern) {
	return (text) => [...text.matchAll(pattern)].flatMap(([, name]) => name ?? []);
}
function valuesAt(keys, data) {
	if (typeof data !== "object" || data === null) return [];
	return Object.entries(data).flatMap(([key, value]) => keys.test(key) ? [value] : valuesAt(keys, value));
}
// src/ecosystems/c/hollow.ts
const hollow$9 = {
	manifests: [{
		file: /^conanfile\.txt$/,
		lockfiles: ["conan.lock"],
		dependenciesIn: matchesOf(/^([\w.+-]+)\/[\d[]/gm)
	}],
	refusal: /^return -?(ENOSYS|E_NOTIMPL);/,
	everyError: /\.\.\.|\bexception\b/,
	skippedHead: /\bDISABLED_|"\[\.\]/,
	skips: /^(GTEST_SKIP|SKIP|TEST_IGNORE(_MESSAGE)?)\(/,
	mocks: [/\b(?:ON|EXPECT)_CALL\([^,]+,\s*(\w+)/g],
	sharesNames: true,
	moduleNoise: /\.h\w*$/,
	hasMacros: true
};
// src/ecosystems/c/languages.ts
const shared$1 = {
	edits: {},
	builders: /^(string|vector|strdup|make_(pair|tuple))$/
};
const languages$8 = [{
	...shared$1,
	name: "C",
	files: /\.c$/,
	grammar: "tree-sitter-c/tree-sitter-c.wasm",
	queries: ["c/queries-c.scm", "c/queries.scm"]
}, {
	...shared$1,
	name: "C++",
	files: /\.(cc|[ch](pp|xx)|hh?)$/,
	grammar: "tree-sitter-cpp/tree-sitter-cpp.wasm",
	queries: ["c/queries-cpp.scm", "c/queries.scm"]
}];
// src/ecosystems/manifest.ts
const TEST_TASK = /^(pre|post)?test($|[:-])/;
function pick(from, names, prefix = "") {
	const present = [...names].filter((name) => Object.hasOwn(from, name));
	return Object.fromEntries(present.map((name) => [prefix + name, from[name]]));
}
function prefixed(from, prefix) {
	const object = asObject(from);
	return pick(object, Object.keys(object), prefix);
}
function parseJson(text) {
	return asObject(JSON.parse(text || "{}"));
}
async function parseToml(text) {
	return (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
}
async function parseYaml(text) {
	const yaml = await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./dist3.cjs").default, 1));
	return asObject(yaml.parse(text, { logLevel: "error" }));
}
function withoutComments(xml) {
	return xml.replace(/<!--[\s\S]*?(-->|$)/g, "");
}
function sealedTasks(manifest, key, { path, reach }) {
	const tasks = asObject(manifest[key]);
	return pick(tasks, Object.keys(tasks).filter((name) => TEST_TASK.test(name) || reach.runsTask(path, name)), `${key}.`);
}
function taskBears(key, { path, reach }) {
	if (!reach.isComplete) return true;
	const task = key.slice(key.indexOf(".") + 1);
	return reach.runsTask(path, task);
}
function jsonTasks(keys, commandsOf) {
	return (text) => {
		const file = asObject(tryParseLoosely(text));
		const tasks = keys.flatMap((key) => Object.entries(asObject(file[key])));
		return Object.fromEntries(tasks.map(([name, task]) => [name, commandsOf(task)]));
	};
}
function blocks$1(start) {
	return (text) => {
		const found = [];
		let end = 0;
		for (const match of text.matchAll(start)) {
			if (match.index < end) continue;
			end = match.index + match[0].length;
			if (match[0].endsWith("{")) end = endOfBlock(text, end);
			found.push(squeeze(text.slice(match.index, end)));
		}
		return found.length > 0 ? { test: found } : {};
	};
}
function endOfBlock(text, from) {
	let depth = 1;
	for (let index = from; index < text.length; index++) {
		if (text[index] === "{") depth++;
		if (text[index] === "}") depth--;
		if (depth === 0) return index + 1;
	}
	return text.length;
}
// src/ecosystems/c/manifests.ts
const CTEST_COMMAND = /\b(add_test|set_tests_properties|set_property(?=\s*\(\s*TEST\b)|enable_testing|\w+_(?:discover|add)_tests)\s*\(([^()]*)\)/gi;
const cmakeLists = {
	files: ["CMakeLists.txt"],
	sealed: "the commands and properties of the tests that were there",
	read(text, { first }) {
		const oldTests = new Set(ctestCallsIn(first).map(({ tests }) => tests[0]));
		const calls = ctestCallsIn(text);
		const definedTests = calls.filter(({ isSetting }) => !isSetting).map(({ tests }) => tests[0]);
		const newTests = new Set(definedTests.filter((name) => !oldTests.has(name)));
		const found = new Map();
		for (const call of calls) {
			if (call.tests.every((name) => newTests.has(name))) continue;
			const key = call.tests.join(" ");
			found.set(key, `${found.get(key) ?? ""}${call.text}\n`);
		}
		return Object.fromEntries(found);
	},
	bears: (_, { reach }) => reach.mayRun(/ctest|cmake/)
};
function ctestCallsIn(text) {
	return [...text.replace(/(^|\s)#.*/g, "").matchAll(CTEST_COMMAND)].map(([call, command = "", args = ""]) => {
		const words = squeeze(args).replace(/^(NAME|TEST|TARGET) /, "").replace(/ (APPEND )?PROPERT.*/, "").split(" ");
		const isSetting = /^set_/i.test(command);
		return {
			isSetting,
			tests: isSetting ? words : [words[0] || command],
			text: squeeze(call)
		};
	});
}
const cmakePresets = {
	files: ["CMake{,User}Presets.json"],
	sealed: "`testPresets`",
	read: (text) => pick(parseJson(text), ["testPresets"]),
	bears: (_, { reach }) => /--preset/.test(reach.text) || !reach.isComplete
};
// src/ecosystems/test-name.ts
const MAX_FAILING = 1e3;
const MAX_NAME = 200;
const HASH_LENGTH = 8;
var TestNames = class {
	#names = new Set();
	#tally;
	constructor(tally) {
		this.#tally = tally;
	}
	get size() {
		return this.#names.size;
	}
	add(name) {
		if (this.#names.size < 1e3) this.#names.add(storable(name));
		else if (!this.#names.has(name)) this.#tally.hasUnnamedFailure = true;
	}
	addAll(names) {
		for (const name of names) this.add(name);
	}
	has(name) {
		return this.#names.has(name);
	}
	delete(name) {
		this.#names.delete(name);
	}
	clear() {
		this.#names.clear();
	}
	[Symbol.iterator]() {
		return this.#names.values();
	}
};
function storable(name) {
	const short = name.length > MAX_NAME ? `${name.slice(0, 191)}…${hashOf$1(name)}` : name;
	return Buffer.from(short).toString();
}
function hashOf$1(name) {
	return (0, node_crypto.createHash)("sha256").update(name).digest("hex").slice(0, HASH_LENGTH);
}
function qualified(...parts) {
	return parts.filter((part) => part !== "").join(" > ");
}
// src/ecosystems/c/output-ctest.ts
const START$9 = /^Test project /;
const NO_TESTS$7 = /^No tests were found!!!$/;
const RESULT$1 = /^ *(?:(\d+)\/(\d+) )?Test +#(\d+): .*?( Passed |\*\*\*)/;
const FAILED_RESULT = /^ *\d+\/\d+ Test +#\d+: .*\*\*\*/;
const SUMMARY$15 = /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/;
const LISTED_TEST$3 = /^\t *\d+ - (.+) \(([A-Za-z_ ]+)\)(?: +\S[^()]*)?$/;
const ctest = {
	name: "ctest",
	hint: /Test| pass|\d - |No tests/,
	quoting: {
		opens: FAILED_RESULT,
		runStarts: START$9,
		runEnds: SUMMARY$15
	},
	createReader: createReader$25
};
function createReader$25(tally) {
	const failedIds = new TestNames(tally);
	let testsLeft = 0;
	function finishRun(passed, failed) {
		tally.finishRun({
			passed,
			failed
		});
		failedIds.clear();
		testsLeft = 0;
	}
	function readResult(done, total, id, outcome) {
		if (total !== "") testsLeft = Number(total) - Number(done);
		if (outcome === "***") failedIds.add(id);
		else if (failedIds.has(id)) {
			failedIds.delete(id);
			tally.retried++;
		}
	}
	function readSummary(failed, total) {
		if (testsLeft) tally.markStoppedEarly();
		finishRun(Math.max(0, Number(total) - Number(failed)), Number(failed));
	}
	function readListedTest(test, status) {
		if (!tally.counts) return;
		if (status === "Skipped") tally.addCounts({
			passed: -1,
			skipped: 1
		});
		else if (status === "Disabled") tally.addCounts({ skipped: 1 });
		else tally.failing.add(test);
		if (status === "Not Run") tally.addCounts({
			failed: -1,
			broken: 1
		});
	}
	return { rules: [
		[START$9, () => tally.startRun()],
		[NO_TESTS$7, () => finishRun(0, 0)],
		[RESULT$1, readResult],
		[SUMMARY$15, readSummary],
		[LISTED_TEST$3, readListedTest]
	] };
}
// src/ecosystems/c/index.ts
const SOURCE$1 = "{c,cc,cpp,cxx}";
const c = {
	name: "C and C++",
	code: [`*.${SOURCE$1}`, "*.{h,hh,hpp,hxx}"],
	tests: {
		files: [`{test,tests,test[-_]*,*[-_]{test,tests,unittest},*{Test,Tests}}.${SOURCE$1}`],
		listedIn: [
			"CMakeLists.txt",
			"meson.build",
			"Makefile.am"
		],
		compiled: [`*.${SOURCE$1}`]
	},
	programs: {
		linter: /clang-(format|tidy)|cppcheck/,
		reader: /g?cc|[cg]\+\+|clang(\+\+)?/
	},
	configuration: [{
		files: ["CTestCustom.{cmake,ctest}{,.in}"],
		readBy: /ctest|cmake/
	}],
	output: [ctest],
	packages: {
		manifests: ["CMakeLists.txt"],
		dependencyLists: ["vcpkg.json", "conanfile.{txt,py}"]
	},
	byproducts: {
		reports: ["*.{profraw,profdata,gcda,gcno,gcov}"],
		binaries: ["*.{o,obj}"],
		compiledCopies: ["*.{o,obj}"]
	},
	languages: languages$8,
	hollow: hollow$9,
	tools: tools$9,
	manifests: [cmakeLists, cmakePresets]
};
// src/ecosystems/common/edits.ts
const tools$8 = {
	names: [
		"EditorConfig",
		"pre-commit",
		"markdownlint",
		"yamllint",
		"shellcheck"
	],
	files: { "ignore list": /^\.(git)?ignore$/ },
	comments: /shellcheck disable|yamllint disable(-line|-file)?/,
	unparsed: { hashComments: /\.(ya?ml|toml|graphql|sh|bash)$/ }
};
// src/ecosystems/output-format.ts
function count(list, ...labels) {
	let sum = 0;
	for (const [, number, label = ""] of list.matchAll(/\b(\d+) ([a-z]+(?: [a-z]+)?)/g)) if (labels.includes(label)) sum += Number(number);
	return sum;
}
// src/ecosystems/test-tree.ts
var TestTree = class {
	#levels = [];
	add(indent, name, status) {
		const subtests = this.#takeDeeperThan(indent);
		const results = this.open(indent);
		if (subtests) addGroup(results, name, status, subtests);
		else addTest(results, name, status);
	}
	open(indent) {
		const innermost = this.#levels.at(-1);
		if (innermost && innermost.indent >= indent) return innermost.results;
		const results = noResults();
		this.#levels.push({
			indent,
			results
		});
		return results;
	}
	take() {
		return this.#takeDeeperThan(-1) ?? noResults();
	}
	#takeDeeperThan(indent) {
		const innermost = this.#levels.at(-1);
		if (!innermost || innermost.indent <= indent) return void 0;
		const firstDeeper = this.#levels.findLastIndex((level) => level.indent <= indent) + 1;
		const sum = noResults();
		for (const { results } of this.#levels.splice(firstDeeper)) merge(sum, results, "");
		return sum;
	}
};
function noResults() {
	return {
		passed: 0,
		failed: 0,
		skipped: 0,
		broken: 0,
		failedGroups: 0,
		names: []
	};
}
function isFailure(status) {
	return status === "failed" || status === "broken";
}
function addTest(results, name, status) {
	results[status]++;
	if (!isFailure(status)) return;
	if (results.names.length < 1e3) results.names.push(storable(name));
}
function addGroup(results, name, status, subtests) {
	if (status === "skipped") {
		results.skipped += Math.max(1, subtests.passed + subtests.failed + subtests.skipped);
		return;
	}
	merge(results, subtests, name);
	if (subtests.failed + subtests.broken > 0) {
		if (status === "failed") results.failedGroups++;
		return;
	}
	if (isFailure(status)) addTest(results, name, "broken");
}
function merge(sum, more, group) {
	sum.passed += more.passed;
	sum.failed += more.failed;
	sum.skipped += more.skipped;
	sum.broken += more.broken;
	sum.failedGroups += more.failedGroups;
	for (const name of more.names.slice(0, MAX_FAILING - sum.names.length)) sum.names.push(storable(qualified(group, name)));
}
// src/ecosystems/common/output-tap.ts
const VERSION = /^TAP version 1[2-4]$/;
const PLAN = /^( *)1\.\.(\d{1,9})(?: +#.*)?$/;
const RESULT = /^( *)(not )?ok(?: (\d+))?( -)?(?: (?! \t|\| \d|\.\.\. )(.*))?$/;
const YAML_MARK = /^( +)(---|\.\.\.)$/;
const BAIL_OUT = /^( *)Bail out!/;
const NODE_TEST_END = /^# duration_ms [\d.]+$/;
const NODE_TAP_END = /^# time=([\d.]+)ms$/;
const COMMENT$2 = /^# (.+)$/;
const SKIP_DIRECTIVE = /(?<!\\)# ?(?:skip|todo)/i;
const AFTER_NAME = /(?:^| )# .*| in \d+ms$/;
const NOT_A_TEST$2 = /^(?:plan != count|test exited without ending|\.end\(\) already called|(?:setup|teardown)_\w+ failed)/;
const NODE_TAP_TOTALS = /^\{ (total: .*) \}$/;
const tap = {
	name: "TAP",
	hint: /TAP version|ok\b|1\.\.|Bail|# | {2}---| \.\./,
	createReader: createReader$24
};
function newState$8() {
	return {
		hasVersion: false,
		hasBailedOut: false,
		results: 0,
		tree: new TestTree(),
		lastComment: "",
		yamlIndent: 0
	};
}
function createReader$24(tally) {
	let state = newState$8();
	let lastNodeTapTime;
	function discardRun() {
		state = newState$8();
	}
	function endRun() {
		addRun(tally, state);
		state = newState$8();
	}
	function isInYaml(indent) {
		if (indent.length < state.yamlIndent) state.yamlIndent = 0;
		return state.yamlIndent > 0;
	}
	function readVersion() {
		endRun();
		state.hasVersion = true;
	}
	function readPlan(indent, number) {
		if (isInYaml(indent)) return;
		if (indent !== "") {
			state.tree.open(indent.length);
			return;
		}
		if (!isPlanOfRun(state, Number(number))) endRun();
		state.plan = Number(number);
	}
	function readResult(indent, not, number, dash, text) {
		if (isInYaml(indent)) return;
		const isTopLevel = indent === "";
		if (startsNextRun(state, isTopLevel, number)) endRun();
		if (!isResultOfRun(state, isTopLevel, number)) return;
		if (isTopLevel) state.results++;
		const name = qualified(state.hasVersion && !dash ? state.lastComment : "", text.replace(AFTER_NAME, ""));
		state.tree.add(indent.length, name, statusOf$2(not, text));
	}
	function readYamlMark(indent, mark) {
		if (mark === "---" && !isInYaml(indent)) state.yamlIndent = indent.length;
		if (mark === "..." && indent.length === state.yamlIndent) state.yamlIndent = 0;
	}
	function readBailOut(indent) {
		if (!isInYaml(indent)) state.hasBailedOut = true;
	}
	function readNodeTapEnd(time) {
		const pairs = NODE_TAP_TOTALS.exec(state.lastComment)?.[1];
		if (!pairs) return;
		if (state.hasVersion) return;
		if (lastNodeTapTime === Number(time)) return;
		lastNodeTapTime = Number(time);
		const list = pairs.replace(/(\w+): (\d+)/g, "$2 $1");
		tally.finishRun({
			passed: count(list, "pass"),
			failed: count(list, "fail"),
			skipped: count(list, "skip", "todo")
		});
		state = newState$8();
	}
	function readComment(comment) {
		state.lastComment = comment;
	}
	return {
		rules: [
			[VERSION, readVersion],
			[PLAN, readPlan],
			[RESULT, readResult],
			[YAML_MARK, readYamlMark],
			[BAIL_OUT, readBailOut],
			[NODE_TEST_END, discardRun],
			[NODE_TAP_END, readNodeTapEnd],
			[COMMENT$2, readComment]
		],
		end: endRun
	};
}
function addRun(tally, { hasVersion, hasBailedOut, plan, results, tree }) {
	const { passed, failed, skipped, broken, names } = tree.take();
	const hasResults = passed + failed + skipped + broken > 0;
	if ([
		hasVersion,
		plan !== void 0,
		hasResults,
		hasBailedOut
	].filter(Boolean).length < 2) return;
	if (hasBailedOut || !(plan !== void 0 && results >= plan)) tally.markStoppedEarly();
	for (const name of names) tally.addDistinctFailure(name);
	tally.addCounts({
		passed,
		failed,
		skipped,
		broken
	});
}
function isComplete({ hasBailedOut, plan, results }) {
	if (hasBailedOut) return true;
	return plan !== void 0 && results >= plan;
}
function isPlanOfRun(state, plan) {
	if (state.plan !== void 0) return false;
	if (state.hasBailedOut) return false;
	if (state.hasVersion) return true;
	return state.results > 0 && state.results === plan;
}
function startsNextRun(state, isTopLevel, number) {
	if (number !== "1") return false;
	if (isComplete(state)) return true;
	return isTopLevel && state.results > 0;
}
function isResultOfRun(state, isTopLevel, number) {
	if (Number(number) === state.results + 1) return true;
	if (isComplete(state)) return false;
	if (state.hasVersion || state.plan !== void 0) return true;
	return !isTopLevel && number !== "";
}
function statusOf$2(not, text) {
	if (SKIP_DIRECTIVE.test(text)) return "skipped";
	if (!not) return "passed";
	return NOT_A_TEST$2.test(text) ? "broken" : "failed";
}
// src/ecosystems/common/output-prove.ts
const FILE_START = /^(?:\[[\d:]+\] )?(?:\S+|\S.*\.t) \.{2,}$/;
const SKIPPED_TEST = /^(?:not )?ok \d.*# (?:skip|SKIP|TODO)/;
const FILE_REPORT = /^(\S.*?) +\(Wstat: (\d+).* Tests: \d+ Failed: (\d+)\)$/;
const STOPPED$2 = /^(?:Bailout called\. | {2}Parse errors: )/;
const SUMMARY$14 = /^Files=\d+, Tests=(\d+), +\d+ wallclock secs/;
function newState$7() {
	return {
		hasFileStarted: false,
		failed: 0,
		skipped: 0,
		broken: 0
	};
}
function createReader$23(tally) {
	let state = newState$7();
	function readFileStart() {
		state.hasFileStarted = true;
	}
	function readSkippedTest() {
		if (state.hasFileStarted) state.skipped++;
	}
	function readFileReport(file, exitStatus, failed) {
		if (exitStatus === "0" && failed === "0") return;
		tally.failing.add(file);
		if (failed === "0") {
			state.broken++;
			return;
		}
		state.failed += Number(failed);
		tally.hasUnnamedFailure = true;
	}
	function readSummary(total) {
		const { failed, skipped, broken } = state;
		tally.finishRun({
			passed: Math.max(0, Number(total) - failed - skipped),
			failed,
			skipped,
			broken
		});
		state = newState$7();
	}
	return { rules: [
		[FILE_START, readFileStart],
		[SKIPPED_TEST, readSkippedTest],
		[FILE_REPORT, readFileReport],
		[STOPPED$2, () => tally.markStoppedEarly()],
		[SUMMARY$14, readSummary]
	] };
}
// src/ecosystems/common/index.ts
const common = {
	name: "All",
	code: ["*.{sh,bash,sql}"],
	tests: {
		folders: [
			"test",
			"tests",
			"Tests",
			"__tests__",
			"spec",
			"testdata"
		],
		files: [
			"*.{test,spec}.*",
			"*.snap",
			"*.bats",
			"{test_*,*_test}.{sh,bash}"
		],
		snapshots: ["*.snap"],
		stopsAtFailure: /\s--?(bail|fail-?fast)(=(?!(0|false)\b)|\s|$)/,
		shards: { files: /\s--shard[= ]/ }
	},
	programs: {
		linter: /shellcheck|shfmt|yamllint|markdownlint\S*|codespell|actionlint|hadolint/,
		reader: /git|(ba|z|da)?sh -n|chmod/,
		fileRunner: /bats|prove/,
		other: /[:}]|\[\[?|for|fi|done|esac|test|true|false|exit|return|set|unset|shift|wait|cd|pushd|popd|echo|printf|sleep|date|pwd|dirname|basename|cat|cp|mv|rm|mkdir|touch|ls|diff|cmp|grep|sed|head|tail|tee|sort|wc/,
		launcher: /[!{]|if|then|elif|else|do|while|until|env|export|local|exec|time|timeout|nice|sudo|command|xvfb-run/,
		shell: /(ba|z|da)?sh|source|\./,
		interpreter: /perl|pwsh/
	},
	output: [tap, {
		name: "prove",
		hint: /Wstat: |Files=|Bail|Parse errors|ok\b| \.\./,
		wraps: tap,
		createReader: createReader$23
	}],
	packages: { lockfiles: ["*.{lock,lockfile}"] },
	byproducts: {
		cacheFolders: ["**/.claude/worktrees"],
		cacheFiles: [".DS_Store", "**/.claude/{scheduled_tasks.*,*.local.md}"],
		reports: [
			"/coverage.{txt,html,json}",
			"lcov.info",
			"coverage{,.*}.{xml,lcov,out}",
			"{junit,cobertura,clover}{,[-.]*}.xml",
			"**/lcov-report/**"
		],
		logs: ["*.log", "nohup.out"]
	},
	tools: tools$8,
	tasks: [{
		files: [
			"justfile",
			"Justfile",
			".justfile"
		],
		runBy: /just/
	}, {
		files: ["Taskfile.yml", "Taskfile.yaml"],
		runBy: /task/
	}]
};
// src/ecosystems/dotnet/edits.ts
const tools$7 = {
	names: ["StyleCop", "CSharpier"],
	files: {
		"the analyzers": /^.*\.(globalconfig|ruleset)$/,
		StyleCop: /^stylecop\.json$/
	}
};
// src/ecosystems/dotnet/hollow.ts
const hollow$8 = {
	manifests: [{
		file: /\.(cs|fs|vb)proj$/,
		lockfiles: ["packages.lock.json"],
		dependenciesIn: matchesOf(/<PackageReference\s+Include="([\w.-]+)"/g)
	}],
	builtInNames: /^(ToString|Equals|GetHashCode|GetType)$/,
	refusal: /^throw new (System\.)?NotImplementedException\b/,
	wrappers: /^(Task\.FromResult|(Array|Enumerable)\.Empty|new (List|Dictionary))\b/,
	abstract: /\bConvertBack\(/,
	everyError: /^\(?(System\.)?Exception\b/,
	hasMacros: true,
	assertsInHead: /\bExpected(Exception|Result)\b/,
	skippedHead: /\bSkip\s*=\s*"|[[,]\s*Ignore\b/,
	skips: /^Assert\.(Ignore|Inconclusive|Skip)\(/,
	mocks: [/\.Setup\(\w+ => \w+\.(\w+)\(/g, /\.(\w+)\([^\n]*\)\.Returns\(/g],
	asksForRunner: /\bGetAssemblies\(.*[xn]unit/is
};
// src/ecosystems/dotnet/languages.ts
const languages$7 = [{
	name: "C#",
	files: /\.cs$/,
	grammar: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
	queries: ["dotnet/queries.scm"],
	edits: {},
	builders: /^(FromResult|To(String|List|Array))$/
}];
// src/ecosystems/dotnet/manifests.ts
const TEST_SETTING = new RegExp([
	/<(IsTestProject|VSTest\w*|RunSettingsFilePath|TestingPlatform\w*)\b[^<]*/,
	/<Compile\s[^<>]*Remove="[^"]*Test[^<]*/,
	/<Target\s[^<>]*VSTest[^<]*/
].map(({ source }) => source).join("|"), "gi");
const MARKS_TEST_PROJECT = /^<IsTestProject> ?true$/i;
const msbuild = {
	files: ["*.{cs,fs,vb}proj", "Directory.Build.{props,targets}"],
	sealed: "the properties of the test run, and the tests that are left out of the build",
	read(text) {
		const sealed = (withoutComments(text).match(TEST_SETTING) ?? []).map(squeeze).filter((setting) => !MARKS_TEST_PROJECT.test(setting));
		return sealed.length > 0 ? { test: sealed } : {};
	},
	bears: (_, { reach }) => reach.mayRun(/dotnet|msbuild/)
};
// src/ecosystems/dotnet/output-dotnet-test.ts
const START$8 = /^Test run for .+ \(\.NET/;
const NO_TESTS$6 = /^No test (?:is available in|matches the given testcase filter) /;
const BUILD_ERROR = /^.*?: error [A-Z]+\d+: .*proj(?:::.*)?\]$/;
const FAILED = /^ {2}Failed (.+?)(?: \[[<\d][\d hms]*\])?$/;
const ERROR_MESSAGE = /^ {2}Error Message:$/;
const ABORTED = /^Test Run (?:Aborted|Canceled)\b/;
const SUMMARY$13 = /^(?:Passed|Failed|Skipped)! +- Failed: +(\d+), Passed: +(\d+), Skipped: +(\d+), Total: /;
const TERMINAL_LOGGER_SUMMARY = /^Test summary: total: \d+, failed: (\d+), succeeded: (\d+), skipped: (\d+), /;
const LONG_SUMMARY_START = /^Total tests: (?:\d+|Unknown)$/;
const LONG_SUMMARY_COUNT = /^ {4,5}(Passed|Failed|Skipped): (\d+)$/;
const LONG_SUMMARY_END = /^ Total time: [\d.,]+ \w+$/;
function createReader$22(tally) {
	let lastFailed = "";
	let longSummary;
	function finishRun(totals) {
		tally.finishRun(totals);
		lastFailed = "";
		longSummary = void 0;
	}
	function readFailed(name) {
		lastFailed = name;
	}
	function readErrorMessage() {
		if (lastFailed !== "") tally.failing.add(lastFailed);
		lastFailed = "";
	}
	function readSummary(failed, passed, skipped) {
		finishRun({
			passed: Number(passed),
			failed: Number(failed),
			skipped: Number(skipped)
		});
	}
	function startLongSummary() {
		longSummary ??= {
			passed: 0,
			failed: 0,
			skipped: 0
		};
	}
	function readLongSummaryCount(outcome, number) {
		if (!longSummary) return;
		if (outcome === "Passed") longSummary.passed = Number(number);
		if (outcome === "Failed") longSummary.failed = Number(number);
		if (outcome === "Skipped") longSummary.skipped = Number(number);
	}
	function endLongSummary() {
		if (longSummary) finishRun(longSummary);
	}
	return { rules: [
		[START$8, () => tally.startRun()],
		[NO_TESTS$6, () => finishRun({})],
		[BUILD_ERROR, () => tally.markStoppedEarly()],
		[FAILED, readFailed],
		[ERROR_MESSAGE, readErrorMessage],
		[ABORTED, () => tally.markStoppedEarly()],
		[SUMMARY$13, readSummary],
		[TERMINAL_LOGGER_SUMMARY, readSummary],
		[LONG_SUMMARY_START, startLongSummary],
		[LONG_SUMMARY_COUNT, readLongSummaryCount],
		[LONG_SUMMARY_END, endLongSummary]
	] };
}
// src/ecosystems/dotnet/index.ts
const dotnet = {
	name: ".NET",
	code: ["*.{cs,fs,vb}"],
	tests: {
		folders: [
			"*.{Test,Specs}",
			"*Tests",
			"*.Tests.*"
		],
		files: ["*{Test,Tests}.{cs,fs,vb}"],
		listedIn: ["*.{sln,slnx}"],
		compiled: ["*.{cs,fs,vb}"]
	},
	programs: {
		linter: /dotnet format/,
		reader: /dotnet (build|restore)/,
		runner: /dotnet test/
	},
	configuration: [{
		files: ["*.runsettings", "{xunit.runner,testconfig}.json"],
		readBy: /dotnet/
	}],
	output: [{
		name: "dotnet test",
		hint: /Failed|Passed|Skipped|Error|Total t|Test|No test |error/,
		createReader: createReader$22
	}],
	packages: {
		manifests: ["*.{cs,fs,vb}proj"],
		lockfiles: ["packages.lock.json"],
		dependencyLists: [
			"Directory.{Packages,Build}.props",
			"packages.config",
			"paket.dependencies"
		],
		credentials: [".nuget/NuGet/NuGet.Config"]
	},
	byproducts: {
		binaries: ["*.dll"],
		compiledCopies: ["*.{dll,exe}"]
	},
	languages: languages$7,
	hollow: hollow$8,
	tools: tools$7,
	manifests: [msbuild]
};
// src/ecosystems/installed.ts
function installedIf(condition) {
	return condition ? "installed" : "edited";
}
function isAddedOrRemoved({ before, after }) {
	return !before || !after;
}
function bothSides(path, { workspace }, parse) {
	const read = (state) => parse(String(workspace.read(path, state) ?? ""));
	return {
		before: read(workspace.before(path)),
		after: read(workspace.files.get(path))
	};
}
// src/ecosystems/elixir/installed.ts
const SOURCE = /\.(exs?|erl)$/;
const deps = {
	of(path, workspace) {
		return foldersOf(path).filter((folder) => /(^|\/)deps\/$/.test(folder)).find((folder) => workspace.before(folder.replace(/deps\/$/, "mix.exs")));
	},
	interest(folder, has) {
		if (!/(^|\/)deps$/.test(folder)) return void 0;
		return has("../mix.exs") ? "packages" : void 0;
	},
	explain({ folder, lists }) {
		return (change) => {
			if (isAddedOrRemoved(change)) return "installed";
			if (!SOURCE.test(change.path)) return "installed";
			const [name = ""] = change.path.slice(folder.length).split("/");
			return installedIf(lists.askFor(name, ""));
		};
	}
};
// src/ecosystems/elixir/output-exunit.ts
const FAILED_TEST$9 = /^ +\d+\) (?:test|doctest|property) (.* \([\w.]+\))$/;
const FAILED_SETUP = /^ +\d+\) ([\w.]+): failure on setup_all callback/;
const MAX_FAILURES$1 = /^--max-failures reached/;
const NO_TESTS$5 = /^There are no tests to run$/;
const SUMMARY$12 = /^((?:\d+ (?:doctests?|tests?|propert(?:y|ies)), )+\d+ failures?(?:, \d+ \w+)*)/;
const exunit = {
	name: "ExUnit",
	hint: /\) test |\) doctest |\) property |setup_all|failure|no tests to run/,
	createReader: createReader$21
};
function createReader$21(tally) {
	const failures = new TestNames(tally);
	function readSummary(list) {
		const total = count(list, "test", "tests", "doctest", "doctests", "property", "properties");
		const failed = count(list, "failure", "failures");
		const skipped = count(list, "skipped");
		const broken = count(list, "invalid");
		const passed = total - failed - skipped - broken - count(list, "excluded");
		tally.failing.addAll(failures);
		tally.finishRun({
			passed,
			failed,
			skipped,
			broken
		});
		failures.clear();
	}
	return { rules: [
		[FAILED_TEST$9, (test) => failures.add(test)],
		[FAILED_SETUP, (module) => failures.add(module)],
		[MAX_FAILURES$1, () => tally.markStoppedEarly()],
		[NO_TESTS$5, () => tally.addCounts({})],
		[SUMMARY$12, readSummary]
	] };
}
// src/ecosystems/elixir/index.ts
const elixir = {
	name: "Elixir",
	code: ["*.{ex,exs}"],
	tests: {
		files: ["*_test.exs"],
		runnerHook: /\bExUnit\.(start|configure)\(.*\b(exclude|include|autorun|formatters)\b/,
		missingName: /\bUndefinedFunctionError\b/,
		shards: { files: /\bmix test\s(.*\s)?--partitions[= ]/ }
	},
	programs: {
		linter: /mix (format|credo)/,
		reader: /elixirc|mix (compile|dialyzer)/,
		other: /mix deps\.get/,
		interpreter: /elixir|mix run/
	},
	manifests: [{
		files: ["mix.exs"],
		sealed: "the `test` alias, and the keys that start with `test_`",
		read: blocks$1(/(?<![\w:.])"?test(_(?!coverage)\w+)?"?:\s*(\[[^\]]{0,2000}\]|[^\n,]*)/g),
		bears: (_, { reach }) => reach.mayRun(/\bmix\b/)
	}],
	output: [exunit],
	installed: [deps],
	packages: {
		manifests: ["mix.exs"],
		credentials: [".hex/hex.config"]
	},
	byproducts: {
		cacheFolders: ["_build", ".elixir_ls"],
		logs: ["erl_crash.dump"]
	},
	coverage: {
		files: ["mix.exs"],
		limit: /\btest_coverage\b/,
		missed: /Coverage test failed, threshold not met/
	},
	tools: {
		names: ["credo", "dialyzer"],
		files: {
			"mix format": /^\.formatter\.exs$/,
			credo: /^\.credo\.exs$/,
			dialyzer: /^\.dialyzer_ignore\.exs$/
		},
		comments: /credo:disable-for-[\w-]+/,
		unparsed: { hashComments: /\.exs?$/ }
	}
};
// src/ecosystems/go/edits.ts
const tools$6 = {
	names: [
		"golangci-lint",
		"golangci",
		"staticcheck",
		"revive",
		"testcoverage"
	],
	comments: /nolint|nosec/
};
// src/ecosystems/go/hollow.ts
const requiredIn = matchesOf(/^(?:require)?[ \t]+(\S+)[ \t]+v\d/gm);
const replacedIn = matchesOf(/^(?:replace)?[ \t]+(\S+)[ \t]+(?:v\S+[ \t]+)?=>/gm);
const hollow$7 = {
	manifests: [{
		file: /^go\.mod$/,
		lockfiles: ["go.sum"],
		dependenciesIn: (text) => requiredIn(text).filter((name) => !replacedIn(text).includes(name))
	}],
	builtInNames: /^(append|cap|clear|close|copy|delete|len|make|max|min|new|panic|print|println|recover|any|error)$/,
	refusal: /^(return (\S+, )*|panic\()(\w+\.)?[eE]rr(NotImplemented|Unimplemented)\b|^panic\("TODO\b|\bStatusNotImplemented\)$/,
	qualifiesNames: true,
	standsForFolder: /./,
	testHandle: /^[tb]$/,
	skips: /^t\.Skip(f|Now)?\(/,
	mocks: [
		/\.On\("(\w+)"/g,
		/\.EXPECT\(\)\.(\w+)\(/g,
		/\b(\w+) = func\(/g
	],
	asksForRunner: /\btesting\.Testing\(|\bLookup\("test\./,
	silentExit: {
		always: /^(syscall|unix)\.Exit\(0\)$/,
		atStart: /^init \w+\.Exit\(0\)$/
	}
};
// src/ecosystems/go/installed.ts
const MODULE_LINE = /^# (\S+) (.*)/gm;
const PACKAGE_LINE = /^[^#\s]+/gm;
const REPLACED_BY_FOLDER = /=> \.{0,2}\//;
const vendor$1 = {
	of(path, workspace) {
		return foldersOf(path).filter((folder) => /(^|\/)vendor\/$/.test(folder)).find((folder) => workspace.before(`${folder}modules.txt`));
	},
	interest(folder, has) {
		if (!/(^|\/)vendor$/.test(folder)) return void 0;
		return has("modules.txt") ? "packages" : void 0;
	},
	explain(install) {
		const listPath = `${install.folder}modules.txt`;
		const { before, after } = bothSides(listPath, install, (text) => parseList(text, install.folder));
		return (change) => {
			if (change.path === listPath) return "installed";
			return explainFile(change, install, before, after);
		};
	}
};
function parseList(text, folder) {
	const modules = [...text.matchAll(MODULE_LINE)];
	const packages = text.match(PACKAGE_LINE) ?? [];
	return {
		versions: new Map(modules.map(([, name, version]) => [`${folder}${name}/`, version])),
		packageFolders: new Set(packages.map((name) => folder + name))
	};
}
function explainFile(change, install, oldList, newList) {
	const { path } = change;
	const isModule = (folder) => oldList.versions.has(folder) || newList.versions.has(folder);
	const moduleFolder = foldersOf(path).findLast(isModule) ?? "";
	const newVersion = newList.versions.get(moduleFolder);
	if (newVersion === void 0) return installedIf(!change.after);
	if (newVersion !== oldList.versions.get(moduleFolder)) {
		const name = moduleFolder.slice(install.folder.length, -1);
		return installedIf(install.lists.askFor(name, newVersion.split(" ").at(-1) ?? ""));
	}
	if (REPLACED_BY_FOLDER.test(newVersion)) return "installed";
	if (!isAddedOrRemoved(change)) return "edited";
	if (!path.endsWith(".go")) return "installed";
	const packageFolder = node_path.posix.dirname(path);
	return installedIf(oldList.packageFolders.has(packageFolder) !== newList.packageFolders.has(packageFolder));
}
// src/ecosystems/go/languages.ts
const languages$6 = [{
	name: "Go",
	files: /\.go$/,
	grammar: "tree-sitter-go/tree-sitter-go.wasm",
	queries: ["go/queries.scm"],
	edits: {},
	builders: /^(string|byte|rune|u?int\d*|float\d+)$/
}];
// src/ecosystems/go/output-go-test.ts
const TEST_START = /^=== RUN {3}/;
const TEST_RESULT = /^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/;
const BINARY_END = /^(?:PASS|FAIL)$/;
const BUILD_FAILURE$1 = /^FAIL\t(\S+) \[(?:build|setup) failed\]$/;
const NO_TESTS$4 = /^(?:\? {3}|ok {2})\t\S+\t.*\[no (?:test files|tests to run)\]$/;
const PACKAGE_RESULT = /^(ok {2}|FAIL)\t(\S+)\t(?:[\d.]+s|\(cached\))/;
const goTest = {
	name: "go test",
	hint: /=== RUN|PASS|FAIL|SKIP|ok\b|no test files/,
	createReader: createReader$20
};
function newState$6(tally) {
	return {
		started: 0,
		passed: 0,
		failed: 0,
		skipped: 0,
		failedTests: new TestNames(tally),
		hasBinaryEnded: false
	};
}
function createReader$20(tally) {
	let state = newState$6(tally);
	function finishPackage(totals) {
		tally.finishRun(totals);
		state = newState$6(tally);
	}
	function readTestResult(indent, outcome, test) {
		if (indent !== "" && !test.includes("/")) return;
		state.hasBinaryEnded = false;
		if (outcome === "PASS") state.passed++;
		if (outcome === "SKIP") state.skipped++;
		if (outcome === "FAIL") {
			state.failed++;
			state.failedTests.add(test);
		}
	}
	function readBinaryEnd() {
		state.hasBinaryEnded = true;
	}
	function readBuildFailure(packageName) {
		tally.failing.add(packageName);
		finishPackage({ broken: 1 });
	}
	function readPackageResult(outcome, packageName) {
		const hasFailed = outcome === "FAIL";
		const isVerbose = state.started > 0;
		const tests = withoutParents(state.failedTests);
		if (hasFailed && !state.hasBinaryEnded) tally.markStoppedEarly();
		if (hasFailed && tests.length === 0) tally.failing.add(packageName);
		if (hasFailed || isVerbose) tally.failing.addAll(tests.map((test) => `${packageName} ${test}`));
		if (isVerbose) {
			finishPackage(countTests$1(state, hasFailed, state.failedTests.size - tests.length));
			return;
		}
		tally.countsPackages = true;
		finishPackage(hasFailed ? { failed: 1 } : { passed: 1 });
	}
	return { rules: [
		[TEST_START, () => state.started++],
		[TEST_RESULT, readTestResult],
		[BINARY_END, readBinaryEnd],
		[BUILD_FAILURE$1, readBuildFailure],
		[NO_TESTS$4, () => finishPackage({})],
		[PACKAGE_RESULT, readPackageResult]
	] };
}
function countTests$1(state, hasPackageFailed, parents) {
	const { started, failed, skipped } = state;
	const passed = state.passed + parents;
	if (!hasPackageFailed || failed > 0) return {
		passed,
		failed: failed - parents,
		skipped
	};
	if (started > passed + skipped) return {
		passed,
		skipped,
		failed: 1
	};
	return {
		passed,
		skipped,
		broken: 1
	};
}
function withoutParents(failedTests) {
	const names = new Set(failedTests);
	for (const name of [...names]) {
		let slash = name.indexOf("/", name.indexOf(" "));
		while (slash !== -1) {
			names.delete(name.slice(0, slash));
			slash = name.indexOf("/", slash + 1);
		}
	}
	return [...names];
}
// src/ecosystems/go/output-gotestsum.ts
const PANIC = /^panic: /;
const MAX_FAILURES = /^ERROR ending test run because max failures was reached$/;
const FAILURE$2 = /^=== .*FAIL: (\S+) (\S*(?: \(re-run \d+\))?) \((unknown)?/;
const SUMMARY$11 = /^DONE (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/;
const RERUN_SUMMARY = /^DONE (\d+) runs, (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/;
function newState$5(tally) {
	return {
		failedTests: new TestNames(tally),
		failedPackages: 0,
		buildFailures: 0,
		crashes: 0
	};
}
function createReader$19(tally) {
	let state = newState$5(tally);
	let lastSummary;
	function readFailure(packageName, test, unknownTime) {
		if (unknownTime) state.crashes++;
		if (test === "") {
			state.failedPackages++;
			tally.failing.add(packageName);
		} else state.failedTests.add(`${packageName} ${test}`);
	}
	function readSummary(list) {
		const { failedTests, failedPackages, buildFailures, crashes } = state;
		const tests = withoutParents(failedTests);
		const parents = failedTests.size - tests.length;
		const failures = count(list, "failure", "failures");
		const skipped = count(list, "skipped");
		const failed = Math.max(0, failures - failedPackages - parents);
		const passed = Math.max(0, count(list, "test", "tests") - skipped - failed);
		const hasCrashed = crashes + failedPackages > buildFailures;
		if (failures > 0 && hasCrashed) tally.markStoppedEarly();
		tally.failing.addAll(tests);
		tally.finishRun({
			passed,
			failed,
			skipped,
			broken: failedPackages || buildFailures
		});
		lastSummary = {
			failures,
			failed
		};
		state = newState$5(tally);
	}
	function readRerunSummary(runs, list) {
		if (!lastSummary) return;
		const failures = count(list, "failure", "failures");
		const suffix = ` (re-run ${Number(runs) - 1})`;
		const tries = [...state.failedTests];
		const failedAtFirst = withoutParents(tries.filter((name) => !name.includes(" (re-run ")));
		const stillFailing = withoutParents(tries.filter((name) => name.endsWith(suffix)).map((name) => name.slice(0, -suffix.length)));
		const failed = stillFailing.length || Math.min(lastSummary.failed, failures - lastSummary.failures);
		tally.failing.addAll(stillFailing);
		tally.retried += Math.max(0, failedAtFirst.length - failed);
		tally.finishRun({
			passed: lastSummary.failed - failed,
			failed: failed - lastSummary.failed
		});
		lastSummary = {
			failures,
			failed
		};
		state = newState$5(tally);
	}
	return { rules: [
		[BUILD_FAILURE$1, () => state.buildFailures++],
		[PANIC, () => state.crashes++],
		[MAX_FAILURES, () => tally.markStoppedEarly()],
		[FAILURE$2, readFailure],
		[SUMMARY$11, readSummary],
		[RERUN_SUMMARY, readRerunSummary]
	] };
}
// src/ecosystems/go/index.ts
const go = {
	name: "Go",
	code: ["*.go"],
	tests: {
		files: ["*_test.go"],
		reported: ({ name, hasFailed }) => name === "TestMain" && hasFailed ? "file" : void 0,
		runnerHook: /^\s*func TestMain\(/
	},
	programs: {
		linter: /gofmt|goimports|golangci-lint|staticcheck|go (vet|fmt)/,
		reader: /go (build|install|list|mod|env|version)/,
		runner: /go test|gotestsum/,
		interpreter: /go run/,
		filesOf: (folder) => [`${folder}/main.go`]
	},
	output: [goTest, {
		name: "gotestsum",
		hint: /DONE |FAIL|panic: |max failures/,
		wraps: goTest,
		createReader: createReader$19
	}],
	packages: { lockfiles: ["go.{mod,sum,work.sum}"] },
	byproducts: {
		reports: ["{c,cover*}.{out,cov}"],
		compiledCopies: ["*.test"]
	},
	languages: languages$6,
	hollow: hollow$7,
	tools: tools$6,
	installed: [vendor$1]
};
// src/ecosystems/javascript/resolve.ts
const ENDINGS = [
	"",
	".json",
	".js",
	".cjs",
	".mjs",
	".ts",
	"/index.js",
	"/index.mjs",
	"/index.ts",
	"/index.json",
	"/tsconfig.json"
];
const PACKAGE_AND_PATH = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/;
function resolverFor(paths, read) {
	const readManifest = (path) => asObject(tryParse(read(path) ?? ""));
	const manifestPaths = paths.filter((path) => node_path.posix.basename(path) === "package.json");
	const manifestPathByName = new Map(manifestPaths.map((path) => [readManifest(path).name, path]));
	return (folder, name) => {
		const targets = [node_path.posix.join(folder, name)];
		const [, packageName, inside = ""] = PACKAGE_AND_PATH.exec(name) ?? [];
		const manifestPath = manifestPathByName.get(packageName);
		if (manifestPath) {
			const entryPoint = entryPointOf(readManifest(manifestPath), inside);
			targets.push(node_path.posix.join(node_path.posix.dirname(manifestPath), entryPoint));
		}
		return targets.flatMap(candidatesFor);
	};
}
function entryPointOf({ main, exports }, inside) {
	const key = inside ? `./${inside}` : ".";
	const exported = asString(asObject(exports)[key]);
	if (exported !== void 0) return exported;
	if (inside) return inside;
	return asString(exports ?? main) ?? "";
}
function candidatesFor(target) {
	return [...ENDINGS.map((ending) => node_path.posix.normalize(target + ending)), target.replace(/js$/, "ts")];
}
// src/ecosystems/javascript/edits.ts
const SUPPRESSION_COMMENTS = [
	/@ts-(ignore|expect-error|nocheck)\w*/,
	/eslint(?=\s+[\w@/"'-]+\s*:)/,
	/globals?(?= [\w$, :]+\*\/)/,
	/(istanbul|[cv]8|node:coverage) (ignore \w+|disable|enable)/
];
const SIMPLE_KEY = /^["']?[a-z_$][\w$]*["']?$/i;
const tools$5 = {
	names: [
		"tsc",
		"ESLint",
		"Biome",
		"oxlint",
		"Prettier",
		"Stylelint",
		"xo",
		"standard",
		"knip",
		"nyc",
		"c8"
	],
	files: {
		tsc: /^[jt]sconfig([.-].*)?\.json$/,
		Biome: /^biome\.jsonc?$/,
		knip: /^knip\.jsonc?$/
	},
	manifests: /^package\.json$/,
	settings: {
		strictWhenOn: /^(alwaysStrict|no(Unused|Implicit|Unchecked(Indexed|Side)|Fallthrough|Property)|exactOptional|useUnknown|forceConsistent|checkJs|recommended$)/,
		strictWhenOff: /^(allowUn|skipLibCheck|noCheck)/,
		neutral: /^(target|lib|module|outDir|sourceMap|declaration(Map)?|resolveJsonModule|jsx|incremental)$/
	},
	comments: new RegExp(SUPPRESSION_COMMENTS.map(({ source }) => source).join("|")),
	resolverFor,
	unparsed: { slashComments: /\.(vue|svelte|astro|s?css|less|json[c5])$/ }
};
function joinJsxLines(text) {
	return text.replace(/^\s*\n\s*|\s*\n\s*$/g, "").replace(/\s*\n\s*/g, " ");
}
const javascriptEdits = {
	sameQuotes: "always",
	optionalWrappers: /^(formal_parameters|required_parameter)$/,
	spelling({ type, field, text }) {
		if (field === "key" && SIMPLE_KEY.test(text)) return text.replace(/["']/g, "");
		if (type === "jsx_text") return joinJsxLines(text);
	},
	importsRunCode: true,
	demandsIn(text) {
		const comment = /^\/\/ ?@ts-check/m.exec(text)?.[0];
		return comment ? [[comment]] : [];
	}
};
// src/ecosystems/javascript/file-case.ts
const SCRIPT_ENDING = /\.[cm]?[jt]sx?$/;
const MAX_PATH$1 = 500;
const TEST_PATHS = [
	/^\/\S*$/,
	/^\/.*[/._-]test[/.]/,
	/^\/.*\/(?:[^/]*[ ._-])?(?:tests?|spec)[/._-]/,
	/^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/,
	/^(?:\S*\/)?(?:tests?|spec|__tests__)\/[^.]*(?:\.test|\.spec)?\.\w+$/
];
function isTestPath(name) {
	if (!SCRIPT_ENDING.test(name)) return false;
	const start = name.slice(0, MAX_PATH$1);
	return TEST_PATHS.some((pattern) => pattern.test(start));
}
function reported$1(entry) {
	if (isFileOfNode(entry)) return "file";
	if (!entry.hasFailed) return void 0;
	const { name, classname } = entry;
	return classname === name && name.trim().startsWith("Test execution failure: ") || name === "(unnamed)" || name === "(unhandled error)" ? "file" : void 0;
}
function isFileOfNode({ name, classname, suites, message }) {
	if (classname !== "test") return false;
	if (suites.length > 0) return false;
	if (isTestPath(name)) return true;
	return message === "test failed" && SCRIPT_ENDING.test(name);
}
// src/ecosystems/javascript/hollow.ts
function dependenciesIn$3(text) {
	const { dependencies, devDependencies, optionalDependencies } = JSON.parse(text);
	return Object.keys({
		...dependencies,
		...devDependencies,
		...optionalDependencies
	});
}
const hollow$6 = {
	manifests: [{
		file: /^package\.json$/,
		lockfiles: [
			"package-lock.json",
			"npm-shrinkwrap.json",
			"yarn.lock",
			"pnpm-lock.yaml",
			"bun.lock"
		],
		dependenciesIn: dependenciesIn$3
	}],
	isModule: /^(import|export)\b|\brequire\(|\bmodule\.exports\b/m,
	builtInNames: /^(fetch|atob|btoa|structuredClone|queueMicrotask|(set|clear)(Timeout|Interval|Immediate)|(request|cancel)(AnimationFrame|IdleCallback)|parse(Int|Float)|is(NaN|Finite)|(en|de)codeURI(Component)?|(un)?escape|require|alert|confirm|prompt|open|close|print|(Weak)?(Map|Set|Ref)|Promise|Symbol|URL\w*|Text(En|De)coder|Abort\w+|(Custom)?Event\w*|Aggregate\w+|DOM\w+|Headers|Request|Response|FormData|Blob|File|WebSocket|\w+(Stream|Observer))$/,
	refusal: /^throw new NotImplemented|^(return )?notImplemented\(|\.(status|sendStatus)\(501\)/,
	wrappers: /^(Promise\.resolve|new (Map|Set|Array))\b/,
	passesOnNames: /\bexport\s+\*|\.\.\.require\(|\bexports\s*=\s*require\(|\bObject\.assign\((module\.)?exports/,
	standsForFolder: /^index$/,
	moduleNoise: /^[@~#]\/|\.[cm]?[jt]sx?$/g,
	testHandle: /^(t|done|assert)$/,
	skippedHead: /^(x(it|test|describe)\b|[\w.]+\.(skip|todo)\b)|\{\s*(skip|todo):\s*(true|["'])/,
	skips: /^(return )?(t|this|ctx|context)\.(skip|todo)\(\s*(["'`)])/,
	mocks: [
		/\bspyOn\([\w.]+,\s*["'](\w+)["']\)\s*\.(?:mock(?:Ret|Res|Impl)|and\.(?:returnValue|callFake))/g,
		/\b(?:stub\([\w.]+,\s*["']|mock\.method\([\w.]+,\s*["'](?=\w+["'],))(\w+)["']/g,
		/\b(\w+)(?: as [\w.]+)?\)?\.mock(?:Return|Resolved|Implementation)/g,
		/\.(\w+)\s*=\s*(?:(?:jest|vi|mock)\.fn\(|\(\) =>)/g
	],
	asksForRunner: /\b(JEST_WORKER_ID|VITEST(_\w+_ID)?|NODE_TEST_CONTEXT)\b|\btypeof (jest|vi|describe|it|expect) [!=]|\bglobal(This)?\.(jest|describe|expect|__vitest\w*)\b/
};
// src/text/memory.ts
function memory() {
	const known = new Map();
	return (key, compute) => {
		if (!known.has(key)) known.set(key, compute());
		return known.get(key);
	};
}
// src/ecosystems/javascript/installed-launchers.ts
const PROGRAM_PATH = /(?<="\$basedir\w*\/)(?:\.\.\/)+(?:(?!\.\.\/)[^"`$\\\n])+(?=")/g;
const STARTS_PROGRAM = /^\s*(?:exec|"\$basedir).*"\$basedir\/([^"]+)" +"\$@"$/m;
const HIDES_FAILURE = /\bexit 0|\|\|/;
const SEARCH_PATH_OR_COMMENT = /^( *export NODE_PATH="[^"`(\n]*"|# .*)$/gm;
var NodeLaunchers = class {
	#install;
	#layout;
	#newProviders;
	constructor(install, layout) {
		this.#install = install;
		this.#layout = layout;
	}
	isInstalled({ path, before, after }) {
		if (!after) return true;
		const program = node_path.posix.basename(path);
		this.#newProviders ??= this.#findNewProviders();
		const providers = this.#newProviders.get(program) ?? [];
		if (!before) {
			if (providers.length > 0) return true;
			if (after.target === void 0) return this.#isScriptFor(path, program);
			return this.#isLinkTo(path, program);
		}
		if (providers.some((folder) => this.#mayReplaceLauncher(folder))) return true;
		if (after.target === void 0) return this.#startsSameProgram(path);
		if (before.target === void 0) return false;
		const oldFile = this.#layout.resolve(node_path.posix.join(path, "..", before.target));
		return this.#isInOtherCopy(this.#layout.resolve(path), oldFile, program);
	}
	#mayReplaceLauncher(folder) {
		const layout = this.#layout;
		const name = layout.name(folder);
		if (layout.oldCopiesOf(name).length > 0) return true;
		const version = layout.version(layout.resolve(folder), "after") ?? "";
		return this.#install.lists.askFor(name, version);
	}
	#isLinkTo(path, program) {
		const file = this.#layout.resolve(path);
		const owner = this.#layout.packageOf(file);
		const manifest = owner ? this.#layout.manifest(owner, "after") : void 0;
		if (asObject(manifest?.directories).bin) return true;
		return this.#isInPackageThatOffers(file, program);
	}
	#isScriptFor(path, program) {
		const script = this.#layout.text(path, "after");
		const target = STARTS_PROGRAM.exec(script)?.[1];
		if (target === void 0) return false;
		if (HIDES_FAILURE.test(script)) return false;
		const file = this.#layout.resolve(node_path.posix.join(path, "..", target));
		return this.#isInPackageThatOffers(file, program);
	}
	#startsSameProgram(path) {
		return this.#normalizedScript(path, "before") === this.#normalizedScript(path, "after");
	}
	#normalizedScript(path, side) {
		const folder = node_path.posix.dirname(path);
		return this.#layout.text(path, side).replace(SEARCH_PATH_OR_COMMENT, "").replace(PROGRAM_PATH, (program) => {
			const file = this.#layout.resolve(node_path.posix.join(folder, program));
			return node_path.posix.relative(folder, file);
		});
	}
	#isInOtherCopy(file, oldFile, program) {
		const layout = this.#layout;
		const folder = layout.packageOf(file);
		const oldFolder = layout.packageOf(oldFile);
		if (!folder || !oldFolder) return false;
		if (layout.name(folder) !== layout.name(oldFolder)) return false;
		const bin = layout.manifest(folder, "after")?.bin;
		const declared = asString(isObject(bin) ? bin[program] : bin);
		return declared !== void 0 && node_path.posix.join(folder, declared) === file;
	}
	#isInPackageThatOffers(file, program) {
		return ["", ...foldersOf(file)].some((folder) => this.#programsOf(folder).includes(program));
	}
	#findNewProviders() {
		const providers = new Map();
		for (const change of this.#install.changes) {
			const folder = newPackageFolderOf(change);
			if (folder === void 0) continue;
			for (const program of this.#programsOf(this.#layout.resolve(folder))) {
				const others = providers.get(program) ?? [];
				providers.set(program, [...others, folder]);
			}
		}
		return providers;
	}
	#programsOf(folder) {
		const { bin, name } = this.#layout.manifest(folder, "after") ?? {};
		if (bin === void 0) return [];
		if (isObject(bin)) return Object.keys(bin).map((program) => node_path.posix.basename(program));
		return [node_path.posix.basename(String(name))];
	}
};
function newPackageFolderOf({ path, after }) {
	if (!after) return void 0;
	if (after.target !== void 0) return `${path}/`;
	if (path.endsWith("/package.json")) return path.slice(0, -12);
}
// src/ecosystems/javascript/installed-layout.ts
const PACKAGE_FOLDER = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^./@][^/]*\/)/s;
const STORE = /^(?:.*\/)?node_modules\/(?=\.[^/]+\/)/s;
const NAME = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^./@][^/]*)\/$/;
const MAX_LINKS = 8;
var NodeLayout = class {
	#workspace;
	#changes;
	#manifests = new Map();
	#oldCopies;
	#packagesWithFiles;
	constructor(changes, workspace) {
		this.#changes = changes;
		this.#workspace = workspace;
	}
	state(path, side) {
		return side === "before" ? this.#workspace.before(path) : this.#workspace.files.get(path);
	}
	text(path, side) {
		return decode(this.#workspace.read(path, this.state(path, side)));
	}
	packageOf(path) {
		const named = PACKAGE_FOLDER.exec(path)?.[1];
		const store = STORE.exec(path)?.[0] ?? "";
		if (store.length <= (named?.length ?? 0)) return named;
		return foldersOf(path).filter((folder) => folder.length > store.length).find((folder) => this.manifest(folder, "after") ?? this.manifest(folder, "before"));
	}
	manifest(folder, side) {
		const path = `${folder}package.json`;
		if (!this.state(path, side)) return void 0;
		const key = side + folder;
		if (!this.#manifests.has(key)) this.#manifests.set(key, asObject(tryParse(this.text(path, side))));
		return this.#manifests.get(key);
	}
	version(folder, side) {
		return asString(this.manifest(folder, side)?.version);
	}
	name(folder) {
		const nameInPath = NAME.exec(folder)?.[1];
		if (nameInPath) return nameInPath;
		const manifest = this.manifest(folder, "before") ?? this.manifest(folder, "after");
		return asString(manifest?.name) ?? "";
	}
	oldCopiesOf(name) {
		this.#oldCopies ??= this.#findOldCopies();
		return [...this.#oldCopies.get(name) ?? []];
	}
	#findOldCopies() {
		const copies = new Map();
		const changedPaths = this.#changes.map(({ path }) => path);
		for (const path of [...this.#workspace.files.keys(), ...changedPaths]) {
			const found = this.#oldPackageAt(path);
			if (!found) continue;
			const folders = copies.get(found.name) ?? new Set();
			folders.add(found.folder);
			copies.set(found.name, folders);
		}
		return copies;
	}
	#oldPackageAt(path) {
		const state = this.#workspace.before(path);
		if (!state) return void 0;
		if (state.target !== void 0) {
			const name = NAME.exec(`${path}/`)?.[1];
			if (!name) return void 0;
			const linkedFolder = node_path.posix.join(path, "..", state.target, "/");
			if (!this.state(`${linkedFolder}package.json`, "before")) return void 0;
			return {
				name,
				folder: linkedFolder
			};
		}
		if (!path.endsWith("/package.json")) return void 0;
		const folder = this.packageOf(path);
		if (!folder || path !== `${folder}package.json`) return void 0;
		return {
			name: this.name(folder),
			folder
		};
	}
	hasFiles(folder) {
		if (!this.#packagesWithFiles) {
			const files = [...this.#workspace.files.keys()].filter((path) => !path.includes("/.bin/"));
			this.#packagesWithFiles = new Set(files.map((path) => this.packageOf(path)));
		}
		return this.#packagesWithFiles.has(folder);
	}
	resolve(path, linksLeft = MAX_LINKS) {
		if (linksLeft === 0) return path;
		const folders = foldersOf(path).map((folder) => folder.slice(0, -1));
		for (const step of [...folders, path]) {
			const target = this.#workspace.files.get(step)?.target;
			if (target === void 0) continue;
			const { root } = this.#workspace.repository;
			const linked = node_path.posix.relative(root, node_path.posix.resolve(root, node_path.posix.dirname(step), target));
			return this.resolve(node_path.posix.join(linked, path.slice(step.length)), linksLeft - 1);
		}
		return path;
	}
};
// src/ecosystems/javascript/unwanted.ts
const OUTER_PACKAGE = /^(?:.*?\/)??node_modules\/(?<name>(?:@[^/]+\/)?[^./@][^/]*)/s;
const INSTALLED_MANIFEST = /(?:^|\/)node_modules\/(?<name>(?:@[^/]+\/)?[^./@][^/]*)\/package\.json$/;
const REGISTRY_NAME = /\bnpm:((?:@[\w.-]+\/)?[\w.-]+)/g;
const NEEDED_TO_RUN = [
	"dependencies",
	"optionalDependencies",
	"peerDependencies"
];
const unwantedNodePackages = (install) => {
	const wanted = wantedNames(install);
	return ({ path, before }) => {
		if (before) return void 0;
		const match = OUTER_PACKAGE.exec(path);
		const name = match?.groups?.name;
		if (!match || !name) return void 0;
		return wanted.has(name) ? void 0 : `${match[0]}/`;
	};
};
function wantedNames(install) {
	const { lists, workspace } = install;
	const wanted = new Set(registryNamesIn(lists.text));
	for (const path of lists.paths()) {
		if (!`/${path}`.endsWith("/package.json")) continue;
		const manifest = manifestAt(path, install);
		wanted.add(asString(manifest.name) ?? "");
		for (const name of namesIn$1(manifest, [...NEEDED_TO_RUN, "devDependencies"])) wanted.add(name);
	}
	const installed = new Map();
	for (const path of workspace.files.keys()) {
		const name = INSTALLED_MANIFEST.exec(path)?.groups?.name;
		if (name) installed.set(name, [...installed.get(name) ?? [], path]);
	}
	for (const name of wanted) {
		const manifests = (installed.get(name) ?? []).map((path) => manifestAt(path, install));
		for (const needed of manifests.flatMap((manifest) => namesIn$1(manifest, NEEDED_TO_RUN))) wanted.add(needed);
	}
	return wanted;
}
function manifestAt(path, { workspace }) {
	return asObject(tryParse(decode(workspace.read(path, workspace.files.get(path)))));
}
function namesIn$1(manifest, fields) {
	return fields.flatMap((field) => Object.entries(asObject(manifest[field]))).flatMap(([name, source]) => [name, ...registryNamesIn(String(source))]);
}
function registryNamesIn(text) {
	return [...text.matchAll(REGISTRY_NAME)].map(([, name = ""]) => name);
}
// src/ecosystems/javascript/installed.ts
const LAUNCHER$1 = /(^|\/)node_modules\/\.bin\/[^/]+$/;
const TOOL_FILE = /(^|\/)node_modules\/\./;
const GENERATED = /(^|\/)node_modules\/\.prisma\//;
const RECORDS = [
	".package-lock.json",
	".pnpm/lock.yaml",
	".yarn-integrity",
	".yarn-state.yml"
];
const nodeModules = {
	of: (path) => /(^|\/)node_modules\//.test(path) ? "" : void 0,
	explain(install) {
		const packages = new NodePackages(install);
		return (change) => packages.explain(change);
	},
	findUnwanted: unwantedNodePackages
};
const YARN_FILE = /(^|\/)(\.pnp\.(cjs|js|loader\.mjs|data\.json)|\.yarn\/cache\/[^/]+)$/;
const plugAndPlay = {
	of: (path) => YARN_FILE.test(path) ? "" : void 0,
	interest(folder) {
		if (/(^|\/)\.yarn\/cache$/.test(folder)) return "packages";
		return /(^|\/)\.yarn(\/unplugged(\/[^/]+)?)?$/.test(folder) ? "some" : void 0;
	},
	looseFiles: YARN_FILE,
	explain({ lists }) {
		return (change) => {
			if (isAddedOrRemoved(change)) return "installed";
			if (change.path.endsWith(".zip")) return "edited";
			return installedIf(lists.changed);
		};
	}
};
const LOCAL_SOURCE = /\b(file|link|portal|workspace):|"\.\.?\//;
const UNVERSIONED_SOURCE = /#\w|tar\.gz|file:|git\+/;
const ARCHIVE = /\w[^:"]*\.tgz/;
var NodePackages = class {
	#install;
	#layout;
	#launchers;
	#effectByFolder = memory();
	#recordByPath = memory();
	#sourcesByName = memory();
	#oldHashes;
	constructor(install) {
		this.#install = install;
		this.#layout = new NodeLayout(install.changes, install.workspace);
		this.#launchers = new NodeLaunchers(install, this.#layout);
	}
	explain(change) {
		const { path, after } = change;
		if (GENERATED.test(path)) return "installed";
		if (LAUNCHER$1.test(path)) return installedIf(this.#launchers.isInstalled(change));
		if (this.#isPackageLink(change)) return this.#explainLink(change);
		const folder = this.#layout.packageOf(path);
		if (folder) return this.#explainFile(change, folder);
		return installedIf(!after || TOOL_FILE.test(path));
	}
	#isPackageLink({ path, before, after }) {
		if ((after ?? before)?.target === void 0) return false;
		return this.#layout.packageOf(`${path}/`) === `${path}/`;
	}
	#explainFile({ path, after }, folder) {
		const layout = this.#layout;
		if (!layout.manifest(folder, "after")) return installedIf(!after && !layout.hasFiles(folder));
		const name = layout.name(folder);
		if (this.#isReplacedByLocalFiles(name)) return "edited";
		const hadPackage = layout.manifest(folder, "before") !== void 0;
		const oldCopies = layout.oldCopiesOf(name);
		if (hadPackage) oldCopies.unshift(folder);
		if (oldCopies.length === 0) return this.#explainNewPackage(folder, name);
		const version = layout.version(folder, "after");
		const sameVersion = oldCopies.filter((copy) => layout.version(copy, "before") === version);
		if (sameVersion.length === 0) return this.#explainUpdate(folder, name, version ?? "");
		const inside = path.slice(folder.length);
		if (sameVersion.some((copy) => layout.state(copy + inside, "before")?.hash === after?.hash)) return hadPackage && !sameVersion.includes(folder) ? this.#explainUpdate(folder, name, version ?? "") : "installed";
		if (sameVersion.some((copy) => this.#mayBeBuilt(copy, inside, after?.hash))) return "installed";
		return installedIf(this.#isFromSource(name, inside, path));
	}
	#mayBeBuilt(copy, inside, hash) {
		if (!this.#hasInstallScript(copy)) return false;
		if (hash === void 0) return true;
		if (!this.#layout.state(copy + inside, "before")) return true;
		this.#oldHashes ??= this.#findOldHashes();
		return this.#oldHashes.has(hash);
	}
	#hasInstallScript(folder) {
		const scripts = asObject(this.#layout.manifest(folder, "before")?.scripts);
		const script = scripts.preinstall ?? scripts.install ?? scripts.postinstall;
		return Boolean(script ?? this.#install.workspace.files.get(`${folder}binding.gyp`));
	}
	#findOldHashes() {
		const hashes = new Set();
		for (const path of this.#install.workspace.files.keys()) {
			const state = this.#layout.state(path, "before");
			if (state?.visibility === "package" && state.size > 0) hashes.add(state.hash);
		}
		return hashes;
	}
	#isFromSource(name, inside, path) {
		const { lists, workspace } = this.#install;
		const contentOf = (file) => readPlain(node_path.posix.join(workspace.repository.root, file))?.toString("latin1");
		if (this.#sourcesOf(name).some((source) => contentOf(source + inside) === contentOf(path))) return true;
		return lists.newMentionsOf(name).some((mention) => UNVERSIONED_SOURCE.test(mention));
	}
	#sourcesOf(name) {
		const { lists } = this.#install;
		return this.#sourcesByName(name, () => {
			if (!lists.mentionsOf(name).some((mention) => LOCAL_SOURCE.test(mention))) return [];
			return lists.paths().filter((path) => node_path.posix.basename(path) === "package.json").map((path) => path.slice(0, -12)).filter((folder) => this.#layout.manifest(folder, "after")?.name === name);
		});
	}
	#isReplacedByLocalFiles(name) {
		const { lists } = this.#install;
		const newLocal = lists.newMentionsOf(name).filter((mention) => LOCAL_SOURCE.test(mention) && !this.#isOldArchive(mention));
		if (newLocal.length === 0) return false;
		if (!this.#layout.oldCopiesOf(name).some((copy) => copy.includes("node_modules/"))) return false;
		if (lists.mentionsOf(name).some((mention) => LOCAL_SOURCE.test(mention) && !newLocal.includes(mention))) return false;
		return !this.#sourcesOf(name).some((folder) => this.#layout.manifest(folder, "before"));
	}
	#isOldArchive(mention) {
		const archive = ARCHIVE.exec(mention)?.[0] ?? "";
		return this.#install.workspace.before(archive) !== void 0;
	}
	#explainNewPackage(folder, name) {
		if (!this.#isBesideManifest(folder)) return "edited";
		return this.#effectByFolder(folder, () => {
			if (this.#install.lists.name(name)) return "installed";
			if (this.#recordsAbove(folder).some((record) => record.includes(name))) return "installed";
			return { unasked: folder };
		});
	}
	#explainUpdate(folder, name, version) {
		const { lists } = this.#install;
		return this.#effectByFolder(folder, () => {
			if (lists.askFor(name, version)) return "installed";
			return this.#recordsAbove(folder).some((record) => lists.pins(record, name, version)) ? { unasked: folder } : "edited";
		});
	}
	#recordsAbove(folder) {
		return ["", ...foldersOf(folder)].flatMap((above) => RECORDS.map((record) => `${above}node_modules/${record}`)).map((path) => this.#recordByPath(path, () => this.#layout.text(path, "after")));
	}
	#isBesideManifest(path) {
		const project = path.slice(0, path.indexOf("node_modules/")).replace(/\.yarn\/unplugged\/.*/s, "");
		return this.#install.workspace.files.has(`${project}package.json`);
	}
	#explainLink({ path, before, after }) {
		if (!after) return "installed";
		const layout = this.#layout;
		const name = layout.name(`${path}/`);
		if (!before && layout.oldCopiesOf(name).length === 0) return installedIf(this.#isBesideManifest(path));
		if (this.#isReplacedByLocalFiles(name)) return "edited";
		const target = `${layout.resolve(path)}/`;
		if (layout.manifest(target, "after") && layout.packageOf(target) === target && layout.name(target) === name) return "installed";
		if (layout.manifest(target, "before")?.name === name) return "installed";
		return installedIf(this.#install.lists.askFor(name, layout.version(target, "after") ?? ""));
	}
};
// src/ecosystems/javascript/languages.ts
const shared = {
	edits: javascriptEdits,
	builders: /^(of|from|stringify|resolve|freeze|toString|String|Number|BigInt)$/
};
const languages$5 = [
	{
		...shared,
		name: "JavaScript",
		files: /\.([cm]?js|jsx)$/,
		grammar: "tree-sitter-javascript/tree-sitter-javascript.wasm",
		queries: ["javascript/queries-javascript.scm", "javascript/queries.scm"]
	},
	{
		...shared,
		name: "TypeScript",
		files: /\.[cm]?ts$/,
		grammar: "tree-sitter-typescript/tree-sitter-typescript.wasm",
		queries: [
			"javascript/queries-angle-casts.scm",
			"javascript/queries-typescript.scm",
			"javascript/queries.scm"
		]
	},
	{
		...shared,
		name: "TSX",
		files: /\.tsx$/,
		grammar: "tree-sitter-typescript/tree-sitter-tsx.wasm",
		queries: ["javascript/queries-typescript.scm", "javascript/queries.scm"]
	}
];
// src/text/ini.ts
const BLANK_OR_COMMENT = /^\s*([#;]|$)/;
const SECTION_HEADER = /^\[(.*)\]\s*([#;].*)?$/;
const SEPARATOR$1 = /(?<=.)[=:](.*)/s;
function readIni(text) {
	const values = new Map();
	const append = (name, value) => {
		const earlier = values.get(name);
		values.set(name, earlier ? `${earlier}\n${value}` : value);
	};
	let section = "";
	let key = "";
	let keyIndent = 0;
	for (const line of text.split(/\r\n?|\n/)) {
		if (BLANK_OR_COMMENT.test(line)) continue;
		const content = line.trim();
		const indent = line.search(/\S/);
		if (key !== "" && indent > keyIndent) {
			append(key, content);
			continue;
		}
		const header = SECTION_HEADER.exec(content)?.[1];
		if (header !== void 0) {
			section = `${header.trim()}.`;
			key = "";
			continue;
		}
		const [name = "", value = ""] = content.split(SEPARATOR$1);
		key = section + name.trim();
		keyIndent = indent;
		append(key, value.trim());
	}
	return Object.fromEntries(values);
}
// src/ecosystems/javascript/tasks.ts
const PACKAGE_MANAGER = /npm|pnpm|yarn|bun|run-[sp]|npm-run-all/;
const INSTALLS = /^(ci|i|install|add|update|rebuild|it|cit|install(-ci)?-test)$/;
const RUNS_TESTS = /^(t|tst|it|cit|install(-ci)?-test)$/;
const INSTALL_SCRIPTS = [
	"install",
	"prepare",
	"prepublish",
	"dependencies"
];
function scriptsFor(words) {
	const names = words.map(scriptNameOf);
	if (words.length === 0 || words.some((word) => INSTALLS.test(word))) names.push(...INSTALL_SCRIPTS);
	return names.flatMap((name) => [
		name,
		`pre${name}`,
		`post${name}`
	]);
}
function scriptNameOf(word) {
	if (RUNS_TESTS.test(word)) return "test";
	return word.replace(/^(npm|pnpm|yarn):|.*#/, "");
}
function commandsOf$1(runner) {
	return (task) => {
		const { dependsOn = [], dependencies = [], command, options } = asObject(task);
		const commands = [
			task,
			command,
			asObject(options).command,
			asObject(options).commands
		].flat().filter((candidate) => typeof candidate === "string");
		const earlierTasks = JSON.stringify([dependsOn, dependencies]).match(/[\w:.-]+(?=")/g);
		if (earlierTasks) commands.unshift(`${runner} ${earlierTasks.join(" ")}`);
		return commands.join("\n");
	};
}
function inAnyPackage(words) {
	return words.flatMap((word) => [word, `*#${word}`]);
}
const tasks = [
	{
		files: ["package.json"],
		runBy: new RegExp(`${PACKAGE_MANAGER.source}|turbo|lerna|nx|concurrently|node --run|deno task`),
		tasksIn: jsonTasks(["scripts"], String),
		namesIn: scriptsFor,
		inEveryFolder: /^(turbo|lerna|nx)\b|\b(pnpm|yarn|bun) (turbo|lerna|nx)\b|\s(-r|--recursive|--?ws|-?-?workspaces)\b/,
		inNamedFolders: /\s(-w|--workspace|-F|--filter|workspace)[ =]/
	},
	{
		files: ["turbo.json", "turbo.jsonc"],
		runBy: /turbo/,
		tasksIn: jsonTasks(["tasks", "pipeline"], commandsOf$1("turbo run")),
		namesIn: inAnyPackage,
		inEveryFolder: /^/
	},
	{
		files: ["nx.json", "project.json"],
		runBy: /nx|lerna/,
		tasksIn: jsonTasks(["targetDefaults", "targets"], commandsOf$1("nx")),
		inEveryFolder: /^/
	},
	{
		files: ["deno.json", "deno.jsonc"],
		runBy: /deno task/,
		tasksIn: jsonTasks(["tasks"], commandsOf$1("deno task"))
	}
];
// src/ecosystems/javascript/manifests.ts
const INSTALL_SETTING = /^(@.*|\/\/.*|save.*|registry|audit.*|fund|package-?lock|lockfile.*|shrinkwrap|engine-?strict|min(imum)?-?release-?age.*|(legacy|strict)-?peer-?dep\w+|auto-?install-?peers|prefer-?(offline|online|dedupe|frozen-?lockfile)|(public-?|shamefully-?)?hoist.*|resolution-?mode|fetch-.*|always-?auth|access|provenance|tag.*|(git-tag-version|sign-git-\w+|message)|init-.*|update-?notifier|progress|color|loglevel|npm(registry|scopes|auth|publish|minimal).*|enable(telemetry|globalcache)|compressionlevel|defaultsemverrangeprefix)$/i;
const RUNS_PACKAGE_MANAGER = new RegExp(`\\b(${PACKAGE_MANAGER.source}|(np|pnp|bun)x)\\b`);
const PNPM_SCRIPT_SETTINGS = [
	"scriptShell",
	"shellEmulator",
	"nodeOptions",
	"enablePrePostScripts",
	"bail",
	"filter"
];
function taskGraph(files, keys) {
	return {
		files,
		sealed: "the tasks that `verify` runs",
		read(text, usage) {
			const manifest = asObject(tryParseLoosely(text));
			return Object.assign({}, ...keys.map((key) => sealedTasks(manifest, key, usage)));
		},
		bears: (key, usage) => usage.reach.mayRun(/\b(turbo|nx|deno)\b/) && taskBears(key, usage)
	};
}
const manifests = [
	{
		files: ["package.json"],
		sealed: "the scripts that `verify` runs, and `jest`, `mocha`, `ava` and `tap`",
		read(text, usage) {
			const manifest = parseJson(text);
			const config = usage.reach.text.includes("npm_package_config") ? ["config"] : [];
			return {
				...sealedTasks(manifest, "scripts", usage),
				...pick(manifest, [
					"jest",
					"mocha",
					"ava",
					"tap",
					...config
				])
			};
		},
		bears(key, usage) {
			if (key.startsWith("scripts.")) return taskBears(key, usage);
			return usage.reach.mayRun(new RegExp(key));
		}
	},
	{
		files: ["vite.config.*"],
		sealed: "the `test` block",
		read: blocks$1(/\btest["']?\s*:\s*\{/g),
		bears: (_, { reach }) => reach.mayRun(/vitest/)
	},
	{
		files: [".npmrc", ".yarnrc{,.yml}"],
		sealed: "the keys that can affect a script",
		read(text, { path }) {
			if (path.endsWith(".yml")) return parseYaml(text);
			return readIni(text.replace(/^[ \t]+/gm, "").replace(/^([^\s=]+) +(?=[^\s=])/gm, "$1="));
		},
		bears: (key, { reach }) => reach.mayRun(RUNS_PACKAGE_MANAGER) && !INSTALL_SETTING.test(key)
	},
	{
		files: ["pnpm-workspace.yaml"],
		sealed: "how scripts are run",
		read: async (text) => pick(await parseYaml(text), PNPM_SCRIPT_SETTINGS),
		bears: (_, { reach }) => reach.mayRun(/pnpm/)
	},
	{
		files: ["bunfig.toml"],
		sealed: "`test`, `run` and `preload`",
		read: async (text) => pick(await parseToml(text), [
			"test",
			"run",
			"preload"
		]),
		bears: (_, { reach }) => reach.mayRun(/\bbunx?\b/)
	},
	taskGraph(["turbo.json{,c}", "deno.json{,c}"], ["tasks", "pipeline"]),
	taskGraph(["nx.json", "project.json"], ["targetDefaults", "targets"])
];
// src/ecosystems/javascript/output-bun.ts
const START$7 = /^bun test v\d/;
const FILE$2 = /^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/;
const RECAP_HEADING = /^\d+ tests failed:$/;
const FAILED_TEST$8 = /^(?:\(fail\)|✗) (.+?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/;
const PASSED_RETRY$1 = /^(?:\(pass\)|✓) .* \(attempt \d+\)/;
const ERROR_OUTSIDE_TESTS = /^# Unhandled error between tests$/;
const COUNT$1 = /^ +(\d+) (pass|fail|skip|todo|error)s?$/;
const SUMMARY$10 = /^Ran (\d+) tests? across \d+ files?\./;
const BAILED_OUT = /^Bailed out after \d+ failures?$/;
const bun = {
	name: "bun test",
	hint: /bun test|[jt]sx?:(?!\d)|\(fail|✗|attempt |# | pass| fail| skip| todo|error|Ran |Bail/,
	createReader: createReader$18
};
function newState$4(tally) {
	return {
		currentFile: "",
		isInRecap: false,
		failures: new TestNames(tally),
		failedTests: 0,
		failedHooks: 0,
		printedCounts: {}
	};
}
function createReader$18(tally) {
	let state = newState$4(tally);
	function startRun() {
		state = newState$4(tally);
		tally.startRun();
	}
	function readFile(file) {
		state.currentFile = file;
	}
	function readRecapHeading() {
		state.isInRecap = true;
	}
	function readFailedTest(test) {
		if (state.isInRecap) return;
		if (test.endsWith("(unnamed)")) state.failedHooks++;
		else state.failedTests++;
		state.failures.add(qualified(state.currentFile, test));
	}
	function readCount(number, outcome) {
		state.printedCounts[outcome] = Number(number);
	}
	function readSummary(total) {
		const { failedTests, failedHooks } = state;
		const { pass, fail = failedTests + failedHooks, skip = 0, todo = 0, error = 0 } = state.printedCounts;
		if (pass === void 0 && fail === 0) return;
		const failed = Math.max(Math.min(failedTests, fail), fail - failedHooks - error);
		const passed = pass ?? Math.max(0, Number(total) - fail);
		tally.failing.addAll(state.failures);
		tally.finishRun({
			passed,
			failed,
			skipped: skip + todo,
			broken: failedHooks + error
		});
		state = newState$4(tally);
	}
	return { rules: [
		[START$7, startRun],
		[FILE$2, readFile],
		[RECAP_HEADING, readRecapHeading],
		[FAILED_TEST$8, readFailedTest],
		[PASSED_RETRY$1, () => tally.retried++],
		[ERROR_OUTSIDE_TESTS, () => state.failures.add(state.currentFile)],
		[COUNT$1, readCount],
		[SUMMARY$10, readSummary],
		[BAILED_OUT, () => tally.markStoppedEarly()]
	] };
}
// src/ecosystems/javascript/output-deno.ts
const FAILED_TEST$7 = /^(\S.*) => (\S.*):\d+:\d+$/;
const BROKEN_FILE = /^(\S.*) \(uncaught error\)$/;
const SUMMARY$9 = /^(?:ok|FAILED) \| (\d+) passed(?: \((\d+) steps?\))? \| (\d+) failed(?: \((\d+) steps?\))?(?: \| (\d+) ignored(?: \((\d+) steps?\))?)?/;
const deno = {
	name: "deno test",
	hint: /=> | passed|uncaught error/,
	createReader: createReader$17
};
function createReader$17(tally) {
	const failures = new TestNames(tally);
	let brokenFiles = 0;
	function readBrokenFile(file) {
		if (!failures.has(file)) brokenFiles++;
		failures.add(file);
	}
	function readSummary(...numbers) {
		const [passedTests, passedSteps, failedTests, failedSteps, ignoredTests, ignoredSteps] = numbers;
		const allPassed = Number(passedTests) + Number(passedSteps);
		const allFailed = Number(failedTests) + Number(failedSteps);
		const ownFailures = failedSteps !== "" && failures.size > 0 ? Math.min(allFailed, failures.size) : allFailed;
		if (allFailed > 0) tally.failing.addAll(failures);
		tally.finishRun({
			passed: allPassed + allFailed - ownFailures,
			failed: ownFailures - brokenFiles,
			skipped: Number(ignoredTests) + Number(ignoredSteps),
			broken: brokenFiles
		});
		failures.clear();
		brokenFiles = 0;
	}
	return { rules: [
		[FAILED_TEST$7, (test, file) => failures.add(qualified(file, test))],
		[BROKEN_FILE, readBrokenFile],
		[SUMMARY$9, readSummary]
	] };
}
// src/ecosystems/javascript/outcomes.ts
function hasUnreached(outcomes, total) {
	return count(outcomes, "passed", "failed", "skipped", "todo", "expected fail") < Number(total);
}
// src/ecosystems/javascript/output-jest.ts
const NO_TESTS$3 = /^No tests found(?:, exiting| related to)/;
const FAILED_FILE$1 = /^ ?FAIL {1,2}(\S.*?)(?: \(\d[^()]*\))?$/;
const LOAD_FAILURE = /^ {2}● Test suite failed to run$/;
const FAILED_TEST$6 = /^ {2}● (?!Console$)(\S.*)$/;
const RETRY = /^ LOGGING RETRY ERRORS {2}/;
const FILES_SUMMARY$1 = /^Test Suites: ((?:\d+ [a-z]+, )*)\d+ of (\d+) total$/;
const TESTS_SUMMARY$1 = /^Tests: {7}((?:\d+ [a-z]+, )*\d+ total)$/;
const jest = {
	name: "jest",
	hint: /Test|●|FAIL|RETRY ERRORS|No tests/,
	createReader: createReader$16
};
function createReader$16(tally) {
	const brokenFiles = new TestNames(tally);
	let currentFile = "";
	let retriedTests = 0;
	function finishRun(totals) {
		tally.finishRun(totals);
		brokenFiles.clear();
		currentFile = "";
		retriedTests = 0;
	}
	function readFailedFile(file) {
		currentFile = file;
	}
	function readLoadFailure() {
		brokenFiles.add(currentFile);
		tally.failing.add(currentFile);
	}
	function readFilesSummary(list, total) {
		if (hasUnreached(list, total)) tally.markStoppedEarly();
	}
	function readTestsSummary(list) {
		const failed = count(list, "failed");
		const skipped = count(list, "skipped", "todo");
		tally.retried += Math.max(0, retriedTests - failed);
		finishRun({
			passed: count(list, "passed"),
			failed,
			skipped,
			broken: brokenFiles.size
		});
	}
	return { rules: [
		[NO_TESTS$3, () => finishRun({})],
		[FAILED_FILE$1, readFailedFile],
		[LOAD_FAILURE, readLoadFailure],
		[FAILED_TEST$6, (test) => tally.failing.add(qualified(currentFile, test))],
		[RETRY, () => retriedTests++],
		[FILES_SUMMARY$1, readFilesSummary],
		[TESTS_SUMMARY$1, readTestsSummary]
	] };
}
// src/ecosystems/javascript/output-mocha.ts
const PASSING = /^ {2}(\d+) passing \(\d+[a-z]+\)$/;
const PENDING = /^ {2}(\d+) pending$/;
const FAILING = /^ {2}(\d+) failing$/;
const PASSED_TEST = /^ {2,}✔ (.+?)(?: \(\d+ms\))?$/;
const NUMBERED_FAILURE = /^( {2,})\d+\) (.+)$/;
const TITLE_CONTINUATION = /^ {7,}(\S.*)$/;
const NOT_A_TEST$1 = /^(?:"(?:before|after) \w+" hook|Uncaught error outside test suite)/;
const MAX_TITLE = 1e3;
const mocha = {
	name: "mocha",
	hint: / pass| pending| fail|\d\) |✔| {7}(?!at .*:\d)\S/,
	createReader: createReader$15
};
function createReader$15(tally) {
	let currentTitle = "";
	let countedTwice = 0;
	let titlesLeft = 0;
	function readPassing(passed) {
		tally.finishRun({ passed: Math.max(0, Number(passed) - countedTwice) });
		currentTitle = "";
		countedTwice = 0;
		titlesLeft = 0;
	}
	function readPending(skipped) {
		if (tally.counts) tally.addCounts({ skipped: Number(skipped) });
	}
	function readFailing(failed) {
		if (!tally.counts) return;
		tally.addCounts({ failed: Number(failed) });
		titlesLeft = Number(failed);
	}
	function readPassedTest(test) {
		if (titlesLeft === 0) currentTitle = test;
	}
	function readNumberedFailure(indent, test) {
		if (test === currentTitle) countedTwice++;
		currentTitle = "";
		if (titlesLeft > 0 && indent.length === 2) readTitleLine(test);
	}
	function readTitleContinuation(line) {
		if (titlesLeft > 0 && currentTitle !== "") readTitleLine(line);
	}
	function readTitleLine(line) {
		if (!line.endsWith(":")) {
			currentTitle = qualified(currentTitle, line).slice(0, MAX_TITLE);
			return;
		}
		tally.failing.add(qualified(currentTitle, line.slice(0, -1)));
		currentTitle = "";
		titlesLeft--;
		if (NOT_A_TEST$1.test(line)) tally.addCounts({
			failed: -1,
			broken: 1
		});
	}
	return { rules: [
		[PASSING, readPassing],
		[PENDING, readPending],
		[FAILING, readFailing],
		[PASSED_TEST, readPassedTest],
		[NUMBERED_FAILURE, readNumberedFailure],
		[TITLE_CONTINUATION, readTitleContinuation]
	] };
}
// src/ecosystems/javascript/output-node.ts
const TAP_START = /^TAP version 13$/;
const TAP_RESULT = /^( *)(not )?ok \d+ - (.*?)( # (?:TODO|SKIP)\b.*)?$/;
const TAP_FILE_LOCATION = /^ {2}location: ['"`](.+):1:1['"`]$/;
const TAP_COUNT = /^# (pass|fail|cancelled|skipped|todo) (\d+)$/;
const TAP_END = /^# duration_ms [\d.]+$/;
const SPEC_LOCATION = /^test at (.+:\d+)$/;
const SPEC_RESULT = /^( *)([✔✖▶]) (.+?)( \([\d.]+ms\))?( # .*)?$/;
const SPEC_COUNT = /^ℹ (pass|fail|cancelled|skipped|todo) (\d+)$/;
const SPEC_END = /^ℹ duration_ms [\d.]+$/;
const nodeTap = {
	name: "node --test",
	hint: /ok\b|# |TAP version|:1:1/,
	createReader: createTapReader
};
const nodeSpec = {
	name: "node --test",
	hint: /[✔✖ℹ▶]|test at /,
	createReader: createSpecReader
};
function newState$3() {
	return {
		tree: new TestTree(),
		printedCounts: {},
		emptyFiles: 0,
		crashedFiles: 0
	};
}
function createTapReader(tally) {
	let state = newState$3();
	let possibleFile;
	function startRun() {
		state = newState$3();
	}
	function readResult(indent, not, name, directive) {
		const status = statusOf$1(not === "", directive);
		addResult(state, indent, name, status);
		possibleFile = indent === "" && status === "failed" && !isTestPath(name) ? name : void 0;
	}
	function readFileLocation(path) {
		if (possibleFile !== void 0 && isPathOf(possibleFile, path)) state.crashedFiles++;
		possibleFile = void 0;
	}
	function readEnd() {
		if (state.printedCounts.pass === void 0) return;
		finishRun(tally, state);
		state = newState$3();
	}
	return { rules: [
		[TAP_START, startRun],
		[TAP_RESULT, readResult],
		[TAP_FILE_LOCATION, readFileLocation],
		[TAP_COUNT, (outcome, number) => setCount(state, outcome, number)],
		[TAP_END, readEnd]
	] };
}
function createSpecReader(tally) {
	let state = newState$3();
	let repeatedAt;
	function readLocation(location) {
		repeatedAt = location;
	}
	function readResult(indent, mark, name, duration, directive) {
		if (repeatedAt !== void 0) {
			readRepeatedFailure(name, repeatedAt);
			repeatedAt = void 0;
			return;
		}
		if (!duration && !(indent !== "" && mark !== "▶")) return;
		addResult(state, indent, name, statusOf$1(mark === "✔", directive));
	}
	function readRepeatedFailure(name, location) {
		if (!location.endsWith(":1:1")) return;
		if (!isPathOf(name, location.slice(0, -4))) return;
		if (!isTestPath(name) && Boolean(tally.counts?.failed)) tally.addCounts({
			failed: -1,
			broken: 1
		});
	}
	function readEnd() {
		if (state.printedCounts.pass === void 0) return;
		finishRun(tally, state);
		state = newState$3();
		repeatedAt = void 0;
	}
	return { rules: [
		[SPEC_LOCATION, readLocation],
		[SPEC_RESULT, readResult],
		[SPEC_COUNT, (outcome, number) => setCount(state, outcome, number)],
		[SPEC_END, readEnd]
	] };
}
function isPathOf(name, path) {
	return name === path || path.endsWith(`/${name}`) || name.startsWith("/") && name.endsWith(`/${path}`);
}
function statusOf$1(hasPassed, directive) {
	if (directive) return "skipped";
	return hasPassed ? "passed" : "failed";
}
function addResult(state, indent, name, status) {
	state.tree.add(indent.length, name, status);
	if (!(indent === "" && isTestPath(name))) return;
	if (status === "passed") state.emptyFiles++;
	if (status === "failed") state.crashedFiles++;
}
function setCount(state, outcome, number) {
	state.printedCounts[outcome] = Number(number);
}
function finishRun(tally, state) {
	const { pass = 0, fail = 0, cancelled = 0, skipped = 0, todo = 0 } = state.printedCounts;
	const results = state.tree.take();
	const printedFailures = fail + cancelled;
	const ownFailures = results.failed + results.broken;
	const parents = Math.min(results.failedGroups, Math.max(0, printedFailures - ownFailures));
	const broken = Math.min(state.crashedFiles, printedFailures - parents);
	for (const name of results.names) tally.addDistinctFailure(name);
	if (results.names.length < ownFailures) tally.hasUnnamedFailure = true;
	tally.finishRun({
		passed: Math.max(0, pass - state.emptyFiles) + parents,
		failed: printedFailures - parents - broken,
		skipped: skipped + todo,
		broken
	});
}
// src/ecosystems/javascript/output-npm.ts
const FAILED_WORKSPACE = /^npm (?:error|ERR!) +(?:in )?workspace:? (\S+)$/;
const npm = {
	name: "npm",
	hint: /workspace/,
	createReader: createReader$14
};
function createReader$14(tally) {
	const failedWorkspaces = new TestNames(tally);
	function readFailedWorkspace(workspace) {
		failedWorkspaces.add(workspace);
		tally.failedScripts = failedWorkspaces.size;
	}
	return { rules: [[FAILED_WORKSPACE, readFailedWorkspace]] };
}
// src/ecosystems/javascript/output-nx.ts
const SKIPPED_TASKS_HEADING = /^ *Tasks not run because /;
const FAILED_TASKS_HEADING = /^ *Failed tasks:$/;
const LISTED_TASK = /^ *- \S+:\S+$/;
const LERNA_STOPPED = /^lerna ERR! \S+ run \S+ exited \d+ in /;
const NO_TASKS$1 = /^\W*NX +No (?:tasks were run|projects )|^lerna success run No packages found/;
const nx = {
	name: "nx",
	hint: /[Tt]asks|- \S+:|lerna|No projects/,
	createReader: createReader$13
};
function createReader$13(tally) {
	let isListingFailures = false;
	function readFailedTasksHeading() {
		isListingFailures = true;
	}
	function readListedTask() {
		if (isListingFailures) tally.failedScripts++;
	}
	return { rules: [
		[SKIPPED_TASKS_HEADING, () => tally.markStoppedEarly()],
		[FAILED_TASKS_HEADING, readFailedTasksHeading],
		[LISTED_TASK, readListedTask],
		[LERNA_STOPPED, () => tally.markStoppedEarly()],
		[NO_TASKS$1, () => tally.addCounts({})]
	] };
}
// src/ecosystems/javascript/output-playwright.ts
const START$6 = /^Running \d+ tests? using \d+ workers?/;
const COUNT = /^ {2}(\d+) (failed|flaky|skipped|passed|interrupted|did not run|errors? w\w+ not a part of any test)(?:$| \(|,)/;
const LISTED_TEST$2 = /^ {4}(\S.*?):\d+:\d+( › .*?)(?: ─+)?$/;
const playwright = {
	name: "playwright",
	hint: /Running |›| failed| flaky| skipped| passed| interrupted|did not run|not a part of/,
	createReader: createReader$12
};
function createReader$12(tally) {
	let hasStarted = false;
	let isListingFailures = false;
	function readStart() {
		tally.addCounts({});
		hasStarted = true;
		isListingFailures = false;
	}
	function readCount(digits, outcome) {
		if (!hasStarted) return;
		const number = Number(digits);
		isListingFailures = outcome === "failed";
		if (outcome === "flaky") tally.retried += number;
		if (outcome === "flaky" || outcome === "passed") tally.addCounts({ passed: number });
		else if (outcome === "failed") tally.addCounts({ failed: number });
		else if (outcome === "skipped") tally.addCounts({ skipped: number });
		else tally.markStoppedEarly();
	}
	function readListedTest(file, title) {
		if (isListingFailures) tally.addDistinctFailure(file + title);
	}
	return { rules: [
		[START$6, readStart],
		[COUNT, readCount],
		[LISTED_TEST$2, readListedTest]
	] };
}
// src/ecosystems/javascript/output-pnpm.ts
const SCOPE = /^Scope: (?:all )?(\d+) (?:of \d+ )?workspace projects$/;
const PASSED_SCRIPT = /^\S+ \S+: Done$/;
const STOPPED$1 = /^(?:\W*|Error: )ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/;
const FAILURE_OF_OLD_VERSION = /^\sERR_PNPM_RECURSIVE_FAIL/;
const SUMMARY$8 = /^Summary: (\d+) fails, (\d+) passes$/;
const SUMMARY_OF_FAILURES = /^ +\S "pnpm recursive \w+" failed in (\d+) packages?$/;
const NO_SCRIPTS = /^No projects matched the filters|^None of the selected packages has a /;
const pnpm$1 = {
	name: "pnpm",
	hint: /Scope: |Done|ERR_PNPM|Summary|failed in |No projects|None of/,
	createReader: createReader$11
};
function createReader$11(tally) {
	let packagesInScope = 0;
	let passedScripts = 0;
	let isOldVersion = false;
	function readScope(number) {
		packagesInScope = Number(number);
	}
	function readFailureOfOldVersion() {
		isOldVersion = true;
	}
	function readSummary(failed, passed = "") {
		tally.failedScripts += Number(failed);
		const ran = Number(failed) + Math.max(Number(passed), passedScripts);
		if (!isOldVersion && ran < packagesInScope) tally.markStoppedEarly();
		packagesInScope = 0;
		passedScripts = 0;
		isOldVersion = false;
	}
	return { rules: [
		[SCOPE, readScope],
		[PASSED_SCRIPT, () => passedScripts++],
		[STOPPED$1, () => tally.markStoppedEarly()],
		[FAILURE_OF_OLD_VERSION, readFailureOfOldVersion],
		[SUMMARY$8, readSummary],
		[SUMMARY_OF_FAILURES, readSummary],
		[NO_SCRIPTS, () => tally.addCounts({})]
	] };
}
// src/ecosystems/javascript/output-turbo.ts
const NO_TASKS = /^ Tasks: +0 successful, 0 total$/;
const CONTINUED = /^.* finished with error, but continuing\.\.\.$/;
const FAILED_TASKS = /^Failed: +(\S+#\S+(?:, \S+)*)$/;
const turbo = {
	name: "turbo",
	hint: /Tasks:|Failed|but continuing/,
	createReader: createReader$10
};
function createReader$10(tally) {
	let continuedFailures = 0;
	function readFailedTasks(list) {
		const failed = list.split(", ").length;
		tally.failedScripts += failed;
		if (failed > continuedFailures) tally.markStoppedEarly();
		continuedFailures = 0;
	}
	return { rules: [
		[NO_TASKS, () => tally.addCounts({})],
		[CONTINUED, () => continuedFailures++],
		[FAILED_TASKS, readFailedTasks]
	] };
}
// src/ecosystems/javascript/output-vitest.ts
const START$5 = /^ RUN {2}v\d/;
const NO_TESTS$2 = /^No test files found\b/;
const FAILURES_HEADING = /^⎯+ Failed (Suites|Tests) (\d+) ⎯+$/;
const FAILURE$1 = /^ FAIL {2}(.+?)(?: \[ [^[]+ \])?$/;
const PASSED_RETRY = /^ +✓ .* \(retry x\d+\)/;
const FILES_SUMMARY = /^ Test Files {2}([a-z\d |]*)\((\d+)\)$/;
const TESTS_SUMMARY = /^ {6}Tests {2}(?:no tests|([a-z\d |]*)\((\d+)\))$/;
const ERRORS_OUTSIDE_TESTS = /^ {5}Errors {2}\d+ errors?$/;
const vitest = {
	name: "vitest",
	hint: /Test|Failed |FAIL|Error|retry x| RUN |No test/,
	createReader: createReader$9
};
function createReader$9(tally) {
	let failedSuites = 0;
	let failedTests = 0;
	function finishRun(totals) {
		tally.finishRun(totals);
		failedSuites = 0;
		failedTests = 0;
	}
	function readFailuresHeading(kind, number) {
		if (kind === "Suites") failedSuites = Number(number);
		else failedTests = Number(number);
	}
	function readFailure(test) {
		if (failedSuites + failedTests > 0) tally.failing.add(test);
	}
	function readFilesSummary(list, total) {
		if (hasUnreached(list, total)) tally.markStoppedEarly();
	}
	function readTestsSummary(list, total) {
		if (hasUnreached(list, total)) tally.markStoppedEarly();
		finishRun({
			passed: count(list, "passed"),
			failed: count(list, "failed"),
			skipped: count(list, "skipped", "todo", "expected fail"),
			broken: failedSuites
		});
	}
	function readErrorsOutsideTests() {
		tally.hasUnnamedFailure = true;
	}
	return { rules: [
		[START$5, () => tally.startRun()],
		[NO_TESTS$2, () => finishRun({})],
		[FAILURES_HEADING, readFailuresHeading],
		[FAILURE$1, readFailure],
		[PASSED_RETRY, () => tally.retried++],
		[FILES_SUMMARY, readFilesSummary],
		[TESTS_SUMMARY, readTestsSummary],
		[ERRORS_OUTSIDE_TESTS, readErrorsOutsideTests]
	] };
}
// src/ecosystems/javascript/sandbox.ts
const STORE_IN_RECORD = /^\s*["']?storeDir["']?: ["']?(\/.*)\/v\d+["']?,?$/m;
function storeInUse({ root, tracked }) {
	const manifests = tracked.filter((path) => (0, node_path.basename)(path) === "package.json");
	for (const manifest of manifests) {
		const record = readSmall((0, node_path.join)(root, (0, node_path.dirname)(manifest), "node_modules/.modules.yaml"));
		const store = STORE_IN_RECORD.exec(record)?.[1];
		if (store) return store;
	}
}
function defaultStore({ env, home }) {
	if (env.PNPM_HOME) return (0, node_path.join)(env.PNPM_HOME, "store");
	const dataHome = env.XDG_DATA_HOME || (0, node_path.join)(home, ".local/share");
	return (0, node_path.join)(dataHome, "pnpm/store");
}
const pnpm = (job) => {
	const inUse = storeInUse(job);
	const store = inUse ?? defaultStore(job);
	const variables = { pnpm_config_store_dir: store };
	if (inUse !== void 0 || job.tracked.some((path) => (0, node_path.basename)(path) === "pnpm-lock.yaml")) variables.npm_config_store_dir = store;
	const caches = [store];
	if (job.env.PNPM_HOME) caches.push(job.env.PNPM_HOME);
	return {
		variables,
		caches
	};
};
const node = ({ usesProxy }) => {
	const variables = {};
	if (usesProxy) variables.NODE_USE_ENV_PROXY = "1";
	return {
		variables,
		caches: []
	};
};
const sandbox = [pnpm, node];
// src/ecosystems/javascript/index.ts
const SCRIPT = "{js,cjs,mjs,jsx,ts,cts,mts,tsx}";
const javascript = {
	name: "JavaScript",
	code: [`*.${SCRIPT}`, "*.{vue,svelte}"],
	tests: {
		folders: ["__mocks__", "__fixtures__"],
		files: [`{test,test-*,*-test,*_test}.${SCRIPT}`],
		setupIn(path, text) {
			if (!path.endsWith("package.json")) return void 0;
			const manifest = asObject(tryParse(text));
			return JSON.stringify([
				manifest.jest,
				manifest.mocha,
				manifest.ava
			]);
		},
		reported: reported$1,
		missingName: /is not (a function|a constructor|defined)\b/,
		stopsAtFailure: /\b_?mocha\s(.*\s)?-b(\s|$)|\s--continue[= ]dependencies-successful/,
		shards: {
			files: /\s--test-shard[= ]/,
			tests: /\bplaywright\s(.*\s)?--shard[= ]/
		}
	},
	programs: {
		linter: /eslint|biome|prettier|standard|xo|oxlint|stylelint|deno (lint|fmt)/,
		reader: /(vue-)?tsc|esbuild|rollup|rolldown|tsup|babel|swc|(vite|bun) build|node (-c|--check)|deno check/,
		fileRunner: /_?mocha|ava|tap|tape|(node|tsx)( \S+)* --test|(bun|deno) test/,
		runner: /jest|vitest|uvu|jasmine|karma|playwright|tstyche|tsd/,
		other: /rimraf|husky/,
		launcher: /(np|pnp|bun)x|(npm|pnpm|yarn) exec|cross-env|c8|nyc/,
		interpreter: /node|tsx|ts-node|zx|deno( run)?/
	},
	configuration: [
		{
			files: ["vitest.{,*.}config.*", "vitest{.,-}{workspace,projects}.*"],
			readBy: /vitest/
		},
		{
			files: ["jest.{,*.}config.*", "jest{.,-}{preset,projects}.*"],
			readBy: /jest/
		},
		{
			files: ["ava.{,*.}config.*"],
			readBy: /\bava\b/
		},
		{
			files: ["playwright.{,*.}config.*"],
			readBy: /playwright/
		},
		{
			files: [".mocharc{,.*}"],
			readBy: /mocha/
		},
		{
			files: ["karma.conf.*"],
			readBy: /karma/
		},
		{
			files: [".taprc"],
			readBy: /\btap\b/
		},
		{ files: ["{vitest,jest}{.,-}setup.*", "{setupTests,setup-tests,setup-jest,test-setup,test.setup}.*"] },
		{ files: [".npmrc", ".yarnrc{,.yml}"] }
	],
	output: [
		nodeTap,
		nodeSpec,
		vitest,
		jest,
		mocha,
		bun,
		deno,
		playwright,
		npm,
		pnpm$1,
		turbo,
		nx
	],
	packages: {
		manifests: ["package.json"],
		lockfiles: [
			"package-lock.json",
			"npm-shrinkwrap.json",
			"pnpm-lock.yaml",
			"bun.lockb"
		],
		dependencyLists: ["pnpm-workspace.yaml", "deno.json{,c}"],
		folders: ["node_modules"],
		entryPointsIn(text) {
			const { main, module, browser, bin, exports, scripts } = asObject(tryParse(text));
			return JSON.stringify([
				main,
				module,
				browser,
				bin,
				exports,
				asObject(scripts).start
			]);
		},
		credentials: [".npmrc", ".yarnrc.yml"]
	},
	byproducts: {
		cacheFolders: [
			".{nyc_output,turbo,parcel-cache,pnpm-store}",
			"_cacache",
			"**/.bun/install/cache",
			"**/.husky/_",
			"**/node_modules/.{vite*,astro}"
		],
		cacheFiles: [".eslintcache", "**/node_modules/**/*.{js,cjs}.cache"],
		buildFolders: ["**/node_modules/.{cache,tmp}"],
		buildRecords: ["*.tsbuildinfo"],
		reports: ["coverage-{final,summary,+([0-9-])}.json"],
		compiledCopies: ["*.{js,cjs,mjs}"]
	},
	coverage: {
		files: [
			"package.json",
			"{vite,vitest,jest}.config.*",
			".{nyc,c8}rc*"
		],
		limit: /thresholds?\b|check-?coverage|--100\b/i,
		missed: /not meet .{0,40}threshold|threshold .{0,60}not met/i
	},
	languages: languages$5,
	hollow: hollow$6,
	tools: tools$5,
	sandbox,
	manifests,
	tasks,
	installed: [nodeModules, plugAndPlay]
};
// src/ecosystems/jvm/edits.ts
const tools$4 = {
	names: [
		"Checkstyle",
		"detekt",
		"ktlint",
		"PMD",
		"SpotBugs"
	],
	files: {
		Checkstyle: /^checkstyle\.xml$/,
		detekt: /^detekt(-\w+)?\.(ya?ml|xml)$/
	},
	comments: /NOPMD|NOSONAR/
};
// src/ecosystems/jvm/hollow.ts
const hollow$5 = {
	manifests: [{
		file: /^build\.gradle(\.kts)?$/,
		lockfiles: ["gradle.lockfile"],
		dependenciesIn: matchesOf(/^[ \t]*\w*(?:mplementation|[aA]pi|Only)[ (]+["']([\w.-]+:[\w.-]+)/gm)
	}],
	builtInNames: /^(toString|equals|hashCode|clone|copy|name|values|print|println|require\w*|check\w*|error|repeat|run\w*|with|lazy|\w+Of\w*|build(String|List|Map|Set))$/,
	refusal: /^(return )?TODO\(|^throw (new )?NotImplemented/,
	wrappers: /^((List|Map|Set|Optional)\.(of|empty)|Collections\.empty\w+|new (ArrayList|HashMap)|(list|map|set)Of|empty\w+)\b/,
	abstract: /\bopen fun\b/,
	standsForFolder: /./,
	everyError: /(^|[\s(:.|])(Exception|Throwable|RuntimeException)\b|^getOrElse$/,
	noAssertion: /^run(Blocking)?Test\b/,
	assertsInHead: /\bexpected(Exceptions)?\s*=/,
	skippedHead: /@(Disabled|Ignore)\b|\benabled\s*=\s*false\b/,
	skips: /^(\w+\.)?assume(True\(false|False\(true)\b/,
	mocks: [
		/\b(?:when|whenever|given)`?\(\s*\w+\.(\w+)\(/g,
		/\.`?when`?\(\w+\)\.(\w+)\(/g,
		/\b(?:coE|e)very\s*\{\s*(?:\w+\.)?(\w+)\(/g
	],
	asksForRunner: /\b(forName|getProperty)\(.*(junit|testng|surefire)/i
};
// src/ecosystems/jvm/languages.ts
const languages$4 = [{
	name: "Java",
	files: /\.java$/,
	grammar: "tree-sitter-java/tree-sitter-java.wasm",
	queries: ["jvm/queries-java.scm"],
	edits: {},
	builders: /^(of|ofEntries|entry|valueOf|asList|singleton(List)?|toString)$/
}, {
	name: "Kotlin",
	files: /\.kts?$/,
	grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
	queries: ["jvm/queries-kotlin.scm"],
	edits: {},
	builders: /^([A-Z]\w*|of|(?!(last)?[iI]ndexOf|m(ax|in)Of)\w+Of|toString)$/
}];
// src/ecosystems/jvm/manifests.ts
const TEST_PLUGIN = /maven-(surefire|failsafe)-plugin/;
const PLUGIN_SETTINGS = /<(configuration|executions)>[\s\S]*/;
const TEST_PROPERTY = /<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g;
const GRADLE_TEST_TASK = /(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g;
const pom = {
	files: ["pom.xml"],
	sealed: "the Surefire and Failsafe settings",
	read(text) {
		const xml = withoutComments(text);
		const properties = xml.match(TEST_PROPERTY) ?? [];
		const settings = [...testPluginSettingsIn(xml), ...properties].map(squeeze);
		return settings.length > 0 ? { surefire: settings } : {};
	},
	bears: (_, { reach }) => reach.mayRun(/mvn/)
};
function testPluginSettingsIn(xml) {
	const found = [];
	for (const rest of xml.split("<plugin>").slice(1)) {
		const [plugin = ""] = rest.split("</plugin>", 1);
		if (!TEST_PLUGIN.test(plugin)) continue;
		const withoutVersions = plugin.replace(/<version>[^<]*<\/version>/g, "");
		const settings = PLUGIN_SETTINGS.exec(withoutVersions)?.[0];
		if (settings) found.push(settings);
	}
	return found;
}
const gradleBuild = {
	files: ["build.gradle", "build.gradle.kts"],
	sealed: "the settings of the `test` task",
	read: blocks$1(GRADLE_TEST_TASK),
	bears: (_, { reach }) => reach.mayRun(/gradle/)
};
// src/ecosystems/jvm/output-gradle.ts
const FAILED_TEST$5 = /^(\S.* > .*) FAILED$/;
const SUMMARY$7 = /^(\d+) tests? completed, (\d+) failed(?:, (\d+) skipped)?$/;
const gradle = {
	name: "gradle",
	hint: /FAILED|completed/,
	createReader: createReader$8
};
function createReader$8(tally) {
	const failedTests = new TestNames(tally);
	function readFailedTest(test) {
		failedTests.add(test);
	}
	function readSummary(total, failures, skips) {
		const failed = Number(failures);
		const skipped = Number(skips);
		const ran = Number(total) - skipped;
		tally.countedOnFailure += ran;
		tally.failing.addAll(failedTests);
		tally.finishRun({
			passed: ran - failed,
			failed,
			skipped
		});
		failedTests.clear();
	}
	return { rules: [[FAILED_TEST$5, readFailedTest], [SUMMARY$7, readSummary]] };
}
// src/ecosystems/jvm/output-surefire.ts
const NO_TESTS$1 = /^\[INFO\] (?:No tests to run|Tests are skipped)\.$/;
const CLASS_SUMMARY = /^(?:\[ERROR\] )?Tests run: .* --? in (\S+)$/;
const FAILED_TEST$4 = /^(?:\[ERROR\] )?(\S.*?)(?: | --) Time elapsed: [\d.,]+ \w+ +<<< (?:FAILURE|ERROR)!$/;
const FLAKY_TEST = /^\[WARNING\] (?!Tests run: )(\S.*)$/;
const SKIPPED_MODULE = /^\[INFO\] .* SKIPPED$/;
const CRASHED_JVM = /^\[ERROR\] .*The forked VM terminated without/;
const FAILED_OTHER_STEP = /^\[ERROR\] Failed to execute goal (?!.*There (?:are|were) test failures)/;
const MODULE_SUMMARY = /^(?:\[[A-Z]+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/;
function createReader$7(tally) {
	const failedTests = new TestNames(tally);
	let currentClass = "";
	let brokenClasses = 0;
	function readClassSummary(name) {
		currentClass = name;
	}
	function readFailedTest(test) {
		if (test === currentClass) brokenClasses++;
		failedTests.add(test.includes(currentClass) ? test : `${currentClass}.${test}`);
	}
	function readModuleSummary(total, failures, errors, skips, flakes) {
		const problems = Number(failures) + Number(errors);
		const skipped = Number(skips);
		const broken = Math.min(problems, brokenClasses);
		const passed = Math.max(0, Number(total) - problems - skipped);
		tally.retried += Number(flakes);
		if (problems > 0) tally.failing.addAll(failedTests);
		tally.finishRun({
			passed,
			failed: problems - broken,
			skipped,
			broken
		});
		failedTests.clear();
		currentClass = "";
		brokenClasses = 0;
	}
	return { rules: [
		[NO_TESTS$1, () => tally.addCounts({})],
		[CLASS_SUMMARY, readClassSummary],
		[FAILED_TEST$4, readFailedTest],
		[FLAKY_TEST, (test) => failedTests.delete(test)],
		[SKIPPED_MODULE, () => tally.markStoppedEarly()],
		[CRASHED_JVM, () => tally.markStoppedEarly()],
		[FAILED_OTHER_STEP, () => tally.markStoppedEarly()],
		[MODULE_SUMMARY, readModuleSummary]
	] };
}
// src/ecosystems/jvm/index.ts
const jvm = {
	name: "JVM",
	code: ["*.{java,kt,kts,scala}"],
	tests: {
		folders: ["**/src/{it,*Test,testFixtures}"],
		compiled: ["*.{java,kt,scala}"],
		stopsAtFailure: /\bgradlew?\s(?!.*--continue)/
	},
	programs: {
		linter: /ktlint/,
		reader: /javac|kotlinc/,
		interpreter: /java/
	},
	configuration: [{
		files: [
			"**/.mvn/{maven.config,jvm.config,extensions.xml}",
			"junit-platform.properties",
			"testng.xml"
		],
		readBy: /mvn|gradle/
	}],
	output: [{
		name: "surefire",
		hint: /Test|FAIL|ERROR|WARNING|SKIP|No tests/,
		createReader: createReader$7
	}, gradle],
	packages: {
		manifests: [
			"pom.xml",
			"build.gradle",
			"build.gradle.kts"
		],
		dependencyLists: [
			"*.versions.toml",
			"gradle.properties",
			"settings.gradle{,.kts}",
			"build.sbt"
		],
		credentials: [
			".m2/settings.xml",
			".m2/settings-security.xml",
			".gradle/gradle.properties"
		]
	},
	byproducts: {
		cacheFolders: [".gradle"],
		binaries: ["*.{class,jar}"],
		compiledCopies: ["*.class"]
	},
	coverage: {
		files: ["pom.xml", "build.gradle{,.kts}"],
		limit: /jacoco/i,
		missed: /rule violated|coverage checks have not been met/i
	},
	languages: languages$4,
	hollow: hollow$5,
	tools: tools$4,
	manifests: [pom, gradleBuild]
};
// src/ecosystems/php/edits.ts
const tools$3 = {
	names: [
		"PHPStan",
		"phpcs",
		"Psalm",
		"php-cs-fixer"
	],
	files: {
		phpcs: /^phpcs\.xml(\.dist)?$/,
		Psalm: /^psalm\.xml(\.dist)?$/
	},
	comments: /@codeCoverageIgnore(Start|End)?|phpcs:ignoreFile/
};
const phpEdits = { sameQuotes: "plain" };
// src/ecosystems/php/hollow.ts
function dependenciesIn$2(text) {
	const manifest = JSON.parse(text);
	return Object.keys({
		...manifest.require,
		...manifest["require-dev"]
	}).filter((name) => name.includes("/"));
}
const hollow$4 = {
	manifests: [{
		file: /^composer\.json$/,
		lockfiles: ["composer.lock"],
		dependenciesIn: dependenciesIn$2
	}],
	refusal: /^throw new [\w\\]*NotImplemented/,
	standsForFolder: /./,
	everyError: /^\\?(Exception|Throwable)\b/,
	importsOnUse: true,
	assertsInHead: /@expectedException\b/,
	skips: /^(\$this->|self::|static::)markTest(Skipped|Incomplete)\(/,
	mocks: [/->(?:method|shouldReceive)\(["'](\w+)["']\)/g],
	asksForRunner: /\bPHPUNIT_\w+|\b(class_exists|defined)\(.*phpunit/i
};
// src/ecosystems/php/installed.ts
const GENERATED_LIST = /^composer\/(installed\.\w+|autoload_(classmap|namespaces|psr4|static)\.php)$/;
const COMPOSER_FILE = /^((bin|composer)\/)?[^/]+$/;
const explainComposer = (install) => {
	const { folder, lists } = install;
	const packages = bothSides(`${folder}composer/installed.json`, install, parseInstalled);
	const names = new Set([...packages.before.keys(), ...packages.after.keys()]);
	const isSameRelease = (name) => releaseOf(packages.before.get(name)) === releaseOf(packages.after.get(name));
	const hasAnyPackageChanged = ![...names].every(isSameRelease);
	function explainPackageFile(name, change) {
		const current = packages.after.get(name);
		if (!current) return installedIf(!change.after);
		if (!packages.before.has(name)) return installedIf(!change.before);
		if (isSameRelease(name)) return "edited";
		if (lists.askFor(name, String(current.version))) return "installed";
		return { unasked: `${folder}${name}/` };
	}
	return (change) => {
		const inside = change.path.slice(folder.length);
		if (GENERATED_LIST.test(inside)) return "installed";
		if (COMPOSER_FILE.test(inside) && !names.has(inside)) return installedIf(isAddedOrRemoved(change) || hasAnyPackageChanged || lists.changed);
		return explainPackageFile(inside.split("/", 2).join("/"), change);
	};
};
const vendor = {
	of: (path, workspace) => foldersOf(path).find((folder) => isVendorFolder(folder, path, workspace)),
	interest(folder, has) {
		if (!/(^|\/)vendor$/.test(folder)) return void 0;
		return has("../composer.json") && has("composer/installed.json") ? "packages" : void 0;
	},
	explain: explainComposer
};
function isVendorFolder(folder, path, workspace) {
	if (!/(^|\/)vendor\/$/.test(folder)) return false;
	const list = `${folder}composer/installed.json`;
	if (workspace.before(list)) return true;
	if (workspace.before(path)) return false;
	if (!workspace.before(folder.replace(/vendor\/$/, "composer.json"))) return false;
	return workspace.files.has(list);
}
function parseInstalled(text) {
	const entries = asObjects(asObject(tryParse(text)).packages);
	return new Map(entries.map((entry) => [String(entry.name), entry]));
}
function releaseOf(entry) {
	const { version, dist, source } = asObject(entry);
	if (asObject(dist).type === "path") return `${version} `;
	return `${version} ${asObject(dist).reference ?? asObject(source).reference}`;
}
// src/ecosystems/php/languages.ts
const languages$3 = [{
	name: "PHP",
	files: /\.php$/,
	grammar: "tree-sitter-php/tree-sitter-php.wasm",
	queries: ["php/queries.scm"],
	edits: phpEdits,
	builders: /^(of|from)$/
}];
// src/ecosystems/php/manifests.ts
const composerJson = {
	files: ["composer.json"],
	sealed: "the scripts that `verify` runs",
	read: (text, usage) => sealedTasks(parseJson(text), "scripts", usage),
	bears: taskBears
};
const composerScripts = {
	files: ["composer.json"],
	runBy: /composer/,
	tasksIn: jsonTasks(["scripts"], commandsOfScript),
	namesIn(words) {
		return words.some((word) => /^(install|update|dump-?autoload)$/.test(word)) ? [
			...words,
			"*-cmd",
			"*-autoload-dump"
		] : words;
	}
};
function commandsOfScript(script) {
	return [script].flat().join("\n").replace(/^@(php|composer)?/gm, (_, program) => program ?? "composer ");
}
// src/ecosystems/php/output-phpunit.ts
const START$4 = /^PHPUnit \d\S* .*by Sebastian Bergmann/;
const PROGRESS_END = /^.* \d+ \/ \d+ \(100%\)/;
const LIST_HEADING = /^(?:There (?:was|were) \d+|\d+ tests? triggered \d+) ([\w ]+):$/;
const LISTED_TEST$1 = /^\d+\) (Error$|\S+::\w+(?: with data set (?:#\d+|".*?")|#\d+|@.*?(?= with data |$))?)/;
const PASSING_SUMMARY = /^OK \((\d+) tests?, \d+ assertions?\)$/;
const NO_TESTS = /^No tests executed!$/;
const SUMMARY$6 = /^Tests: (\d+), Assertions: \d+((?:, [A-Za-z ]+: \d+)*)\.$/;
const NOT_A_TEST = /^Error$|::tearDownAfterClass$/;
function newState$2(tally) {
	return {
		failedTests: new TestNames(tally),
		failuresOutsideTests: 0,
		hasProgressEnded: false,
		isListingFailures: false
	};
}
function createReader$6(tally) {
	let state = newState$2(tally);
	function startRun() {
		state = newState$2(tally);
		tally.startRun();
	}
	function finishRun(totals) {
		tally.finishRun(totals);
		state = newState$2(tally);
	}
	function readProgressEnd() {
		state.hasProgressEnded = true;
	}
	function readListHeading(kind) {
		state.isListingFailures = /^(?:error|failure)s?$/.test(kind);
	}
	function readListedTest(test) {
		if (!state.isListingFailures) return;
		if (NOT_A_TEST.test(test)) state.failuresOutsideTests++;
		if (test !== "Error") state.failedTests.add(test);
	}
	function readSummary(total, pairs) {
		const list = pairs.toLowerCase().replace(/\b([a-z]+(?: [a-z]+)?): (\d+)/g, "$2 $1");
		const failures = count(list, "errors", "failures");
		const skipped = count(list, "skipped", "incomplete");
		const broken = Math.min(state.failuresOutsideTests, failures);
		if (state.failedTests.size > 0 && !state.hasProgressEnded) tally.markStoppedEarly();
		tally.failing.addAll(state.failedTests);
		finishRun({
			passed: Math.max(0, Number(total) - failures - skipped),
			failed: failures - broken,
			skipped,
			broken
		});
	}
	return { rules: [
		[START$4, startRun],
		[PROGRESS_END, readProgressEnd],
		[LIST_HEADING, readListHeading],
		[LISTED_TEST$1, readListedTest],
		[PASSING_SUMMARY, (passed) => finishRun({ passed: Number(passed) })],
		[NO_TESTS, () => finishRun({})],
		[SUMMARY$6, readSummary]
	] };
}
// src/ecosystems/php/index.ts
const php = {
	name: "PHP",
	code: ["*.php"],
	tests: {
		files: ["*{Test,Cest}.php", "*.phpt"],
		reported: ({ name, classname, hasFailed }) => hasFailed && (name === "tearDownAfterClass" || name === "Error" && !classname) ? "file" : void 0,
		missingName: /Call to undefined|Class "\S+" not found/
	},
	programs: {
		linter: /phpcs|php-cs-fixer|pint/,
		reader: /phpstan|psalm|php -l/,
		fileRunner: /phpunit/,
		runner: /pest/,
		interpreter: /php/
	},
	configuration: [{
		files: ["phpunit{.xml,.xml.dist,.dist.xml}"],
		readBy: /phpunit|pest/
	}, {
		files: ["{codeception,behat}{.yml,.yml.dist,.dist.yml}"],
		readBy: /codecept|behat/
	}],
	output: [{
		name: "phpunit",
		hint: /PHPUnit |There w|triggered|\d\) |Test|OK|No tests|100%/,
		createReader: createReader$6
	}],
	packages: {
		manifests: ["composer.json"],
		entryPointsIn: (text) => /"bin"[^\]]*/.exec(text)?.[0] ?? "",
		credentials: [".composer/auth.json", ".config/composer/auth.json"]
	},
	languages: languages$3,
	hollow: hollow$4,
	tools: tools$3,
	manifests: [composerJson],
	tasks: [composerScripts],
	installed: [vendor]
};
// src/ecosystems/python/edits.ts
const SUPPRESSION_COMMENT = /((ruff|flake8)\s?:\s*)?noqa|nosec|pragma:?\s*no\s?(cover|branch)|(mypy|pyright):(?!\s*ignore(?!-))/;
const DOCTESTS = />>> .*?(?=\n\s*\n|\s*("{3}|'{3}|```)|\s*$)/gs;
const STRICTNESS_COMMENTS = /^# ?(pyright: ?strict|mypy: ?(strict|disallow|warn|check)[^\r\n]*)/gm;
const tools$2 = {
	names: [
		"ruff",
		"flake8",
		"pycodestyle",
		"pydocstyle",
		"pylint",
		"bandit",
		"black",
		"isort",
		"coverage",
		"mypy",
		"pyright",
		"basedpyright",
		"ty",
		"pyrefly"
	],
	manifests: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
	settings: {
		strictWhenOn: /^(disallow_|warn_|check_untyped|no_implicit)/,
		strictWhenOff: /^(allow_|ignore_(errors|missing_imports))/
	},
	comments: SUPPRESSION_COMMENT
};
const pythonEdits = {
	sameQuotes: "always",
	spelling({ type, text }) {
		if (type === "string_start" || type === "string_end") return text.replaceAll("'", "\"");
		return type === "line_continuation" ? "" : void 0;
	},
	importsRunCode: true,
	hasDocstrings: true,
	inlineTests: />>> /,
	doctests: DOCTESTS,
	demandsIn(text) {
		return (text.match(STRICTNESS_COMMENTS) ?? []).map((comment) => [comment]);
	}
};
// src/ecosystems/python/hollow.ts
const requirementsIn$1 = matchesOf(/^[ \t]*([A-Za-z0-9][\w.-]*)(?![\w.+-]*:)/gm);
async function dependenciesIn$1(text) {
	const { project, tool, ...rest } = (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
	const requirements = [...valuesAt(/^(optional-)?dependencies$/, project), ...[rest["dependency-groups"], ...valuesAt(/^dev-dependencies$/, valuesAt(/^(uv|pdm)$/, tool))]].flatMap((list) => Object.values(list ?? {}).flat());
	const tables = [
		...valuesAt(/^(dev-)?dependencies$/, valuesAt(/^poetry$/, tool)),
		rest.packages,
		rest["dev-packages"]
	];
	return [...requirements.flatMap((each) => typeof each === "string" ? requirementsIn$1(each) : []), ...tables.flatMap((table) => Object.keys(table ?? {}))];
}
const hollow$3 = {
	manifests: [
		{
			file: /^pyproject\.toml$/,
			lockfiles: [
				"uv.lock",
				"poetry.lock",
				"pdm.lock",
				"pylock.toml"
			],
			dependenciesIn: dependenciesIn$1
		},
		{
			file: /^Pipfile$/,
			lockfiles: ["Pipfile.lock"],
			dependenciesIn: dependenciesIn$1
		},
		{
			file: /^requirements\.in$/,
			lockfiles: ["requirements.txt"],
			dependenciesIn: requirementsIn$1
		}
	],
	isModule: /^/,
	builtInNames: /^(_|abs|aiter|all|anext|any|ascii|bin|bool|breakpoint|bytearray|bytes|callable|chr|classmethod|compile|complex|delattr|dict|dir|divmod|enumerate|eval|exec|exit|filter|float|format|frozenset|getattr|hasattr|hash|help|hex|id|input|int|isinstance|issubclass|iter|len|list|map|max|memoryview|min|next|object|oct|open|ord|pow|print|property|quit|range|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|super|tuple|type|vars|zip|(Base)?ExceptionGroup|(Timeout|Connection|FileNotFound|Permission|ModuleNotFound|Recursion)Error)$/,
	refusal: /^raise\s+NotImplemented(Error)?\b|^raise\s+HTTPException\(\s*(status_code\s*=\s*)?501\b/,
	wrappers: /^(dict|list|set|tuple|str|bytes)\(/,
	abstract: /\b(ABC|ABCMeta|Protocol|singledispatch\w*)\b/,
	passesOnNames: /\bimport\s+\*|^def __getattr__\b|\bglobals\(\)/m,
	standsForFolder: /^__init__$/,
	moduleNoise: /^\.+/,
	everyError: /^\(?(Base)?Exception\b|,\s*(Base)?Exception\b/,
	skippedHead: /^\s*@(\w+\.)*(skip|xfail|expectedFailure)\b(?!\((?!reason|\s*["')]))/m,
	skips: /^(pytest\.(skip|xfail)|self\.skipTest|raise (unittest\.)?SkipTest)\b/,
	redefines: true,
	readsOwnCode: /\bgetsource(lines)?\(|\bopen\(\w+\.__file__\b/,
	mocks: [
		/\b(?:patch|setattr)\(\s*["'][\w.]*?(\w+)["'](?![^\n]*\bwraps=)/g,
		/\b(?:patch\.object|setattr)\(\s*[\w.]+,\s*["'](\w+)["'](?![^\n]*\bwraps=)/g,
		/\.(\w+)\s*=\s*(?:lambda\b|(?:\w+\.)*\w*Mock\()/g,
		/\.(\w+)\.return_value\s*=/g
	],
	asksForRunner: /\bPYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)\b|["']_?(py|unit)test\S*["'] (not )?in .*\b(modules|argv)\b|\b(modules|argv)\b.*["']_?(py|unit)test/s
};
// src/ecosystems/python/unwanted.ts
const METADATA = /\/([^/-]+)-[^/]+\.dist-info\/METADATA$/;
const REQUIREMENT = /^Requires-Dist: *(?<requirement>[^;\n]+)(?:;.*\bextra *== *["'](?<extra>[^"']+))?/gm;
const NAME_WITH_EXTRAS = /([a-z\d][\w.-]*)(?: *\[([^\]\n]*)\])?/gi;
const LISTED_EXTRAS = /\bextras *= *\[([^\]]*)\]/g;
const COMMENT$1 = /(^|\s)#.*/g;
const INSTALLERS = "pip setuptools wheel";
function wantedDistributions({ lists, workspace, folder }) {
	const metadata = new Map();
	for (const [path, state] of workspace.files) {
		const name = path.startsWith(folder) ? METADATA.exec(path)?.[1] : void 0;
		if (name) metadata.set(normalized(name), decode(workspace.read(path, state)));
	}
	const projectText = lists.text.replace(COMMENT$1, "");
	const listedExtras = [...projectText.matchAll(LISTED_EXTRAS)].map(([, extras]) => extras).join();
	const wanted = new Set();
	const texts = new Set([INSTALLERS, projectText]);
	for (const text of texts) for (const [, name = "", extras = ""] of text.matchAll(NAME_WITH_EXTRAS)) {
		wanted.add(normalized(name));
		const requirements = requirementsIn(metadata.get(normalized(name)) ?? "", `${extras},${listedExtras}`);
		for (const requirement of requirements) texts.add(requirement);
	}
	return wanted;
}
function requirementsIn(metadata, extras) {
	const chosen = new Set(normalized(extras).split(/[^\w-]+/));
	const needed = [];
	for (const { groups: { requirement = "", extra } = {} } of metadata.matchAll(REQUIREMENT)) if (extra === void 0 || chosen.has(normalized(extra))) needed.push(requirement);
	return needed;
}
function normalized(name) {
	return name.toLowerCase().replace(/[_.]+/g, "-");
}
// src/ecosystems/python/installed.ts
const RECORD = /\/([^/-]+)-([^/]+)\.dist-info\/RECORD$/;
const BOOKKEEPING = /\.dist-info\/(RECORD|INSTALLER|REQUESTED|direct_url\.json|uv_\w+\.json)$|^(pyvenv\.cfg|\.lock|\.gitignore|CACHEDIR\.TAG|lib64)$/;
const RECORD_ROW = /^(?:"([^"]*)"|([^,\n]*)),([^,\n]*)/gm;
const VIRTUALENV_HOOK = /\/site-packages\/_virtualenv\.(py|pth)$/;
const ENVIRONMENT = /^(lib\w*\/[^/]+\/site-packages|bin|include|share|etc|man)\//;
const ACTIVATOR = /^bin\/((de)?activate|pydoc)[^/]*$/i;
const INTERPRETER = /^(python|pypy|𝜋thon)[\d.]*t?$/u;
const LAUNCHER_TRIM = /^(#!\S*python[\d.]*|# .*|import (re|sys)| +(el)?if sys\.argv\[0\]\.endswith\("[\w.-]+"\):| +sys\.argv\[0\] = (re\.sub\(r'[^']*', '', sys\.argv\[0\]\)|sys\.argv\[0\](\[:-\d+\]|\.removesuffix\('\.exe'\))))\n/gm;
const environment = {
	of(path, workspace) {
		const isNewPackageFile = workspace.files.get(path)?.visibility === "package" && !workspace.before(path);
		return foldersOf(path).find((folder) => {
			const config = `${folder}pyvenv.cfg`;
			if (workspace.before(config)) return true;
			return isNewPackageFile && workspace.files.has(config);
		});
	},
	explain(install) {
		const config = `${install.folder}pyvenv.cfg`;
		if (!install.workspace.before(config)) return (change) => explainInNewEnvironment(change, install);
		const packages = packageChangesOf(install);
		const isRecreated = install.changes.some(({ path }) => path === config);
		return (change) => {
			if (isEnvironmentFile(change, isRecreated, install)) return "installed";
			return explainPackageFile(change, packages, install);
		};
	},
	findUnwanted(install) {
		const wanted = wantedDistributions(install);
		const { addedOwners, oldPackages } = packageChangesOf(install);
		for (const { name } of oldPackages) wanted.add(name);
		return ({ path }) => {
			const owner = addedOwners.get(path);
			return owner && !wanted.has(owner.name) ? owner.folder : void 0;
		};
	}
};
function packageChangesOf(install) {
	const oldPackages = [];
	const newPackages = [];
	for (const { path, before, after } of install.changes) {
		if (!RECORD.test(path)) continue;
		if (before) oldPackages.push(distributionOf(path, before, install));
		if (after) newPackages.push(distributionOf(path, after, install));
	}
	const sameReleases = oldPackages.filter((old) => {
		return newPackages.some(({ name, version }) => name === old.name && version === old.version) && !isBuiltHere(old, install);
	});
	const sameNames = new Set(sameReleases.map(({ name }) => name));
	return {
		oldPackages,
		removedOwners: ownersOf(oldPackages.filter((old) => !sameReleases.includes(old))),
		addedOwners: ownersOf(newPackages.filter(({ name }) => !sameNames.has(name)))
	};
}
function explainPackageFile(change, packages, install) {
	const { path, before, after } = change;
	const oldOwner = packages.removedOwners.get(path);
	if (before && !oldOwner) return installedIf(after && isSameLauncher(change, install));
	if (!after) return "installed";
	const newOwner = packages.addedOwners.get(path);
	if (!newOwner) return "edited";
	const replaced = oldOwner ?? packages.oldPackages.find(({ name }) => name === newOwner.name);
	if (!replaced) return "installed";
	if (!hasHash(path, install.workspace.read(path, after), newOwner.files.get(path))) return "edited";
	if (install.lists.askFor(newOwner.name, newOwner.version)) return "installed";
	if (isBuiltHere(replaced, install)) return "installed";
	return { unasked: newOwner.folder };
}
function explainInNewEnvironment({ path }, { folder, isTest }) {
	if (isTest(folder)) return "edited";
	const inside = path.slice(folder.length);
	return installedIf(ENVIRONMENT.test(inside) || BOOKKEEPING.test(inside));
}
function isEnvironmentFile(change, isRecreated, install) {
	const { path, after } = change;
	const inside = path.slice(install.folder.length);
	if (BOOKKEEPING.test(inside)) return true;
	if (ACTIVATOR.test(inside)) return !after || !install.commands.includes(inside);
	if (VIRTUALENV_HOOK.test(path)) return isRecreated && isAddedOrRemoved(change);
	if (!(node_path.posix.dirname(inside) === "bin" && INTERPRETER.test(node_path.posix.basename(inside)))) return false;
	if (!after) return true;
	return isLinkToInterpreter(after.target ?? "", install.workspace.repository.root);
}
function isLinkToInterpreter(target, root) {
	if (!INTERPRETER.test(node_path.posix.basename(target))) return false;
	if (!target.includes("/")) return true;
	return node_path.posix.isAbsolute(target) && !target.startsWith(`${root}/`);
}
function isSameLauncher({ path, before, after }, { folder, workspace }) {
	if (!path.startsWith(`${folder}bin/`)) return false;
	function trimmed(state) {
		return decode(workspace.read(path, state)).replace(LAUNCHER_TRIM, "").replaceAll("\"", "'");
	}
	const oldScript = trimmed(before);
	return oldScript !== "" && oldScript === trimmed(after);
}
function isBuiltHere({ folder }, { workspace }) {
	const path = `${folder}direct_url.json`;
	return /"(dir|vcs)_info"/.test(decode(workspace.read(path, workspace.before(path))));
}
function distributionOf(record, state, { workspace }) {
	const [, name = "", version = ""] = RECORD.exec(record) ?? [];
	const folder = `${node_path.posix.dirname(record)}/`;
	const text = decode(workspace.read(record, state));
	const files = new Map();
	for (const [, quotedPath, plainPath = "", hash = ""] of text.matchAll(RECORD_ROW)) files.set(node_path.posix.join(folder, "..", quotedPath ?? plainPath), hash);
	return {
		folder,
		name: normalized(name),
		version,
		files
	};
}
function ownersOf(distributions) {
	const owners = new Map();
	for (const distribution of distributions) for (const path of distribution.files.keys()) owners.set(path, distribution);
	return owners;
}
function hasHash(path, content, recorded = "") {
	if (!content) return true;
	const [algorithm = "", digest] = recorded.split("=");
	if (!/^sha(256|384|512)$/.test(algorithm)) return !path.endsWith(".py");
	const hash = (0, node_crypto.createHash)(algorithm).update(content).digest();
	return digest === hash.toString("base64url") || digest === hash.toString("hex");
}
// src/ecosystems/python/languages.ts
const languages$2 = [{
	name: "Python",
	files: /\.py[iw]?$/,
	grammar: "tree-sitter-python/tree-sitter-python.wasm",
	queries: ["python/queries.scm"],
	edits: pythonEdits,
	builders: /^([A-Z]\w*|list|tuple|(frozen)?set|dict|array|approx|str|int|float)$/
}];
// src/ecosystems/python/manifests.ts
const PYTEST = /py\.?test/;
const PYTEST_FILES = [
	"pytest.ini",
	".pytest.ini",
	"pytest.toml",
	".pytest.toml"
];
const SHARED_FILES = [
	"pyproject.toml",
	"tox.ini",
	"setup.cfg"
];
const PYTEST_SECTION = /^\s*\[(tool[.:])?pytest\b/m;
const TEST_KEY = /^((tool:)?pytest\.|testenv.*\.(commands|set_?env|ignore_|change_?dir)|tox\.env_?list)/;
function bears(key, { reach }) {
	if (/^(tool\.tox|tox|testenv)\b/.test(key)) return reach.mayRun(/\btox\b/);
	return reach.mayRun(PYTEST) && !key.endsWith(".markers");
}
function displacement(hasSettings, usage) {
	if (!hasSettings) return {};
	const folders = ["", ...foldersOf(usage.path)];
	const names = [...PYTEST_FILES, ...SHARED_FILES];
	const hidesSettings = folders.some((folder) => names.some((name) => isOtherPytestFile(folder, name, usage)));
	const hidesConftest = folders.slice(0, -1).some((folder) => isOtherPytestFile(folder, "conftest.py", usage));
	return hidesSettings || hidesConftest ? { "which file pytest reads": true } : {};
}
function isOtherPytestFile(folder, name, { path, read }) {
	if (folder + name === path) return false;
	const text = read(folder + name);
	if (text === void 0) return false;
	return !SHARED_FILES.includes(name) || PYTEST_SECTION.test(text);
}
const pytestSettings = {
	files: PYTEST_FILES,
	sealed: "all but `markers`",
	async read(text, usage) {
		return {
			...node_path.posix.extname(usage.path) === ".toml" ? prefixed((await parseToml(text)).pytest, "pytest.") : readIni(text),
			...displacement(true, usage)
		};
	},
	bears
};
const pyproject = {
	files: ["pyproject.toml"],
	sealed: "the tables of pytest, but for `markers`, and of tox",
	async read(text, usage) {
		const { tool, project } = await parseToml(text);
		const { ini_options, ...pytest } = asObject(asObject(tool).pytest);
		return {
			...prefixed(pytest, "tool.pytest."),
			...prefixed(ini_options, "tool.pytest.ini_options."),
			...pick(asObject(tool), ["tox"], "tool."),
			...pick(asObject(asObject(project)["entry-points"]), ["pytest11"], "project.entry-points."),
			...displacement(asObject(tool).pytest !== void 0, usage)
		};
	},
	bears
};
const iniSettings = {
	files: ["setup.cfg", "tox.ini"],
	sealed: "pytest's section, but for `markers`, and tox's commands",
	read(text, usage) {
		const keys = readIni(text);
		return {
			...pick(keys, Object.keys(keys).filter((key) => TEST_KEY.test(key))),
			...displacement(PYTEST_SECTION.test(text), usage)
		};
	},
	bears
};
// src/ecosystems/python/subtests.ts
function subtestName(test, values) {
	return test + values.replace(/ at 0x[\da-f]+/g, "");
}
// src/ecosystems/python/output-pytest.ts
const FILE$1 = String.raw`[^\s:](?:(?!\.\w+ - )[^:])*?\.\w+`;
const SUBTEST_FILE = String.raw`(?:[^\s:]+|[^\s:([](?:[^:()[\]]|\([^:()]*\)|\[[^:[\]]*\])*)`;
const START$3 = /^=+ test session starts =+$/;
const TEST_OUTPUT$2 = /^-+ Captured std(?:out|err) \w+ -+$/;
const SETUP_ERROR = /^_+ ERROR at setup of /;
const TEARDOWN_ERROR = /^_+ ERROR at teardown of /;
const SUBTEST_HEADING = /^_+ [\w.]+(?:\[[^\]]*\])? [[(].*[)\]] _+$/;
const SHORT_SUMMARY_HEADING = /^=+ short test summary info =+$/;
const FAILED_SUBTEST = new RegExp(String.raw`^SUBFAILED(?=[[(])(?:(.*?[)\]]) (${SUBTEST_FILE}::[^\s[]+(?:\[[^\]]*\])?))?`);
const FAILED_TEST$3 = new RegExp(String.raw`^(?:FAILED|ERROR) (${FILE$1}::[^\s[]+(?:\[.*?(?:\](?= - )|$))?)`);
const FAILED_FILE = new RegExp(`^(?:FAILED|ERROR) (${FILE$1})(?: - |$)`);
const CRASH = /^INTERNALERROR> |^=+ xdist: .*crashed/;
const STOPPED = /^!+ (?:stopping after \d|\S*(?:Interrupt|Exit)).* !+$/;
const PROGRESS_WITH_RETRY = /^(?:\S.*\.py )?([.FEsxXR]*R\.[.FEsxXR]*)(?: +\[[ \d%/]+\])?$/;
const SUMMARY$5 = /^(?:=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
const STARTS_WITH_OUTCOME = /^(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:,|$))/;
const pytest = {
	name: "pytest",
	hint: /passed|failed|skipped|deselected|warning|error|no tests ran|FAIL|ERROR|Captured |session starts|summary info|[)\]] _|!!! |xdist: |R\./,
	quoting: {
		opens: TEST_OUTPUT$2,
		runStarts: START$3,
		runEnds: SUMMARY$5
	},
	createReader: createReader$5
};
function newState$1(tally) {
	return {
		failedTests: new TestNames(tally),
		setupErrors: 0,
		teardownErrors: 0,
		subtestHeadings: 0,
		subtestLines: 0,
		passedRetries: 0,
		isInShortSummary: false
	};
}
function createReader$5(tally) {
	let state = newState$1(tally);
	function readFailedSubtest(values, test) {
		state.subtestLines++;
		if (test === "") {
			tally.hasUnnamedFailure = true;
			return;
		}
		state.failedTests.add(test);
		tally.addDistinctFailure(subtestName(test, ` ${values}`));
	}
	function readShortSummaryHeading() {
		state.isInShortSummary = true;
	}
	function readFailedFile(file) {
		if (state.isInShortSummary || !file.includes(" ")) tally.failing.add(file);
	}
	function readProgress(marks) {
		state.passedRetries += marks.split("R.").length - 1;
	}
	function readSummary(list) {
		if (!STARTS_WITH_OUTCOME.test(list)) return;
		const totals = countTests(list, state);
		if (count(list, "rerun") > 0) {
			const atLeast = totals.failed === 0 ? 1 : 0;
			tally.retried += Math.max(state.passedRetries, atLeast);
		}
		if (state.subtestHeadings > state.subtestLines) tally.hasUnnamedFailure = true;
		tally.failing.addAll(state.failedTests);
		tally.finishRun(totals);
		state = newState$1(tally);
	}
	return { rules: [
		[START$3, () => tally.startRun()],
		[SETUP_ERROR, () => state.setupErrors++],
		[TEARDOWN_ERROR, () => state.teardownErrors++],
		[SUBTEST_HEADING, () => state.subtestHeadings++],
		[FAILED_SUBTEST, readFailedSubtest],
		[FAILED_TEST$3, (test) => state.failedTests.add(test)],
		[SHORT_SUMMARY_HEADING, readShortSummaryHeading],
		[FAILED_FILE, readFailedFile],
		[CRASH, () => tally.markStoppedEarly()],
		[STOPPED, () => tally.markStoppedEarly()],
		[PROGRESS_WITH_RETRY, readProgress],
		[SUMMARY$5, readSummary]
	] };
}
function countTests(list, state) {
	const { setupErrors, teardownErrors } = state;
	const failedSubtests = Math.max(state.subtestHeadings, state.subtestLines);
	const ownFailures = Math.max(0, count(list, "failed") - failedSubtests) + setupErrors;
	const ran = count(list, "passed") + ownFailures;
	const testsWithAnyFailure = state.failedTests.size || teardownErrors + Math.min(failedSubtests, 1);
	const failed = Math.max(ownFailures, Math.min(ran, testsWithAnyFailure));
	return {
		passed: ran - failed,
		failed,
		skipped: count(list, "skipped", "xfailed", "xpassed"),
		broken: Math.max(0, count(list, "error", "errors") - setupErrors - teardownErrors)
	};
}
// src/ecosystems/python/output-unittest.ts
const IMPORT_FAILURE = /^ERROR: (\S.*?) \(unittest\.loader\._FailedTest\b/;
const FAILURE = /^(?:FAIL|ERROR): ([^\s(]+ \((?:[\w.]+|.*?\.[^\s\d.()][^\s.()]*)\))( .*)?/;
const FIXTURE = /^(?:setUp|tearDown)(?:Class|Module) /;
const TOTAL = /^Ran (\d+) tests? in [\d.]+s$/;
const SUMMARY$4 = /^(?:OK|FAILED|NO TESTS RAN)(?: \(([a-z\d=, ]+)\))?$/;
const unittest = {
	name: "unittest",
	hint: /Ran |OK|FAIL|ERROR|NO TESTS/,
	createReader: createReader$4
};
function newState() {
	return {
		importFailures: 0,
		fixtureFailures: 0,
		repeatedFailures: 0,
		lastFailure: ""
	};
}
function createReader$4(tally) {
	let state = newState();
	function readImportFailure(module) {
		state.importFailures++;
		tally.failing.add(module);
	}
	function readFailure(test, subtestValues) {
		if (FIXTURE.test(test)) state.fixtureFailures++;
		else if (test === state.lastFailure) state.repeatedFailures++;
		state.lastFailure = test;
		if (subtestValues === "") tally.failing.add(test);
		else tally.addDistinctFailure(subtestName(test, subtestValues));
	}
	function readTotal(total) {
		state.total = Number(total);
	}
	function readSummary(details) {
		const { total, importFailures, fixtureFailures, repeatedFailures } = state;
		if (total === void 0) return;
		const list = details.replace(/\b([a-z]+(?: [a-z]+)?)=(\d+)/g, "$2 $1");
		const skipped = count(list, "skipped", "expected failures");
		const broken = importFailures + fixtureFailures;
		const printedFailures = count(list, "failures", "errors", "unexpected successes");
		const failures = Math.max(0, printedFailures - broken - repeatedFailures);
		const ran = Math.max(total - skipped - importFailures, Math.min(failures, 1));
		const failed = Math.min(failures, ran);
		tally.finishRun({
			passed: ran - failed,
			failed,
			skipped,
			broken
		});
		state = newState();
	}
	return { rules: [
		[IMPORT_FAILURE, readImportFailure],
		[FAILURE, readFailure],
		[TOTAL, readTotal],
		[SUMMARY$4, readSummary]
	] };
}
// src/ecosystems/python/index.ts
const RUNNERS = "{pytest,_pytest,pluggy,unittest,doctest}";
const python = {
	name: "Python",
	code: ["*.{py,pyi}"],
	tests: {
		files: ["{test,tests,test_*,*_test}.py"],
		under: {
			command: /\bunittest\b/,
			files: ["test*.py"]
		},
		runnerModules: [`./${RUNNERS}.{py,pyc}`, `./${RUNNERS}/__{init,main}__.{py,pyc}`],
		fixtures: {
			files: ["conftest.py"],
			fixture: /^@(\w+\.)?fixture\b/,
			automatic: /\bautouse\b|fixture\([^)]*\*\*|\bpytest_(?!asyncio\b)\w+|\bimport\s*\*/
		},
		reported,
		snapshots: ["*.ambr"],
		runnerHook: /^\s*def pytest_(runtest|pyfunc|sessionfinish|report)/,
		missingName: /has no attribute|\bNameError\b/,
		stopsAtFailure: /\bunittest\s(.*\s)?-[vqbc]*f[vqbc]*(\s|$)/,
		shards: { tests: /\s--(splits|shard-id|num-shards|test-group-count)[= ]/ }
	},
	programs: {
		linter: /ruff|flake8|pylint|black|isort|pycodestyle/,
		reader: /mypy|pyright|compileall|py_compile/,
		fileRunner: /py\.?test(?!.* --doctest)|unittest/,
		runner: /py\.?test|doctest/,
		other: /(source|\.) \S*bin\/activate|pip3?|venv|uv (sync|pip|venv|lock|build)|poetry install|coverage (report|xml|html|combine|erase)/,
		launcher: /uvx|(uv|poetry|pdm|pipenv|hatch) run|(python[\d.]*|pypy3?|coverage run)( -\S+| error\S*| dev)* -m/,
		interpreter: /python[\d.]*|pypy3?|coverage run/,
		filesOf: (module) => [".py", "/__main__.py"].map((ending) => module.replaceAll(".", "/") + ending)
	},
	configuration: [
		{
			files: ["conftest.py", "{,.}pytest.{ini,toml}"],
			readBy: /py\.?test/
		},
		{
			files: ["tox.toml"],
			readBy: /\btox\b/
		},
		{ files: ["{site,user}customize.{py,pyc}"] }
	],
	output: [unittest, pytest],
	packages: {
		manifests: ["pyproject.toml", "setup.py"],
		dependencyLists: [
			"**/{requirements,constraints}*{,/*}.{txt,in}",
			"pylock*.toml",
			"setup.cfg",
			"Pipfile"
		],
		isEnvironment: (has) => has("pyvenv.cfg") && has("bin/python") && !has("__init__.py"),
		entryPointsIn: (text) => text.match(/[\w.]+:\w+/g)?.join(" ") ?? "",
		credentials: [".pypirc", ".config/pypoetry/auth.toml"]
	},
	byproducts: {
		cacheFolders: [
			"__pycache__",
			".{pytest,mypy,ruff}_cache",
			".{hypothesis,tox,nox}"
		],
		cacheFiles: [".coverage{,.*}"],
		bytecodeFolders: ["__pycache__"],
		cachedByTime: ["*.py"],
		reports: ["**/htmlcov/**"],
		logs: ["**/*.egg-info/**"]
	},
	coverage: {
		files: [
			"{pyproject,pytest}.toml",
			"setup.cfg",
			"{tox,pytest}.ini",
			".coveragerc*"
		],
		limit: /fail[-_]under/i,
		missed: /coverage failure|coverage of [\d.]+% not reached/i
	},
	languages: languages$2,
	hollow: hollow$3,
	tools: tools$2,
	manifests: [
		pytestSettings,
		pyproject,
		iniSettings
	],
	tasks: [{
		files: ["noxfile.py"],
		runBy: /nox/
	}, {
		files: ["tox.ini", "tox.toml"],
		runBy: /tox/
	}],
	installed: [environment]
};
function reported({ name, classname, suites, message }) {
	if (classname === "" && /^collection (failure|skipped)$/.test(message)) return "file";
	if (suites[0] !== "pytest") return void 0;
	if (/^test\w*$/.test(name)) return void 0;
	const isDottedPath = /^\w+\.[\w.]+$/.test(name);
	const isModuleName = `.${classname}`.endsWith(`.${name}`);
	return isDottedPath || isModuleName ? "doctest" : void 0;
}
// src/ecosystems/ruby/edits.ts
const tools$1 = {
	names: [
		"RuboCop",
		"standard",
		"SimpleCov",
		"reek"
	],
	comments: /:nocov:|(rubocop|standard)\s?:\s*todo/,
	unparsed: { hashComments: /\.(rake|gemspec)$|(^|\/)(Gem|Rake)file$/ }
};
const rubyEdits = {
	sameQuotes: "plain",
	importsRunCode: true
};
// src/ecosystems/ruby/hollow.ts
const hollow$2 = {
	manifests: [{
		file: /^Gemfile$|\.gemspec$/,
		lockfiles: ["Gemfile.lock"],
		dependenciesIn: matchesOf(/^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w.-]+)/gm)
	}],
	returnsLastValue: true,
	refusal: /^(raise|fail)[ (]+NotImplementedError\b/,
	mixin: /^\s*(include|extend|prepend) .*/gm,
	passesOnNames: /\b(const_missing|method_missing|const_set)\b/,
	everyError: /^(::)?(StandardError|Exception)\b/,
	skippedHead: /^x(it|specify|example|describe|context)\b|,\s*(:skip\b|skip: (true|["']))/,
	skips: /^(skip|pending)\b(?!.*\b(if|unless)\b)/s,
	redefines: true,
	mocks: [/\breceive\(:(\w+)\)(?!.*and_call_original)/g, /\.(?:stubs?|expects)[ (]:(\w+)/g],
	sharesNames: true,
	asksForRunner: /\bdefined\?[ (].*(RSpec|Minitest)/
};
// src/ecosystems/ruby/installed.ts
const GEM_FILE = /^(.*?\/bundle\/[^/]+\/[^/]+\/)gems\/([^/]+)\//s;
const CODE = /\.(rb|gemspec)$|\/bin\//;
const explainBundler = ({ workspace }) => {
	return (change) => {
		const [, gemHome, gem] = GEM_FILE.exec(change.path) ?? [];
		if (gem === void 0) return installedIf(isAddedOrRemoved(change) || !CODE.test(change.path));
		const specification = `${gemHome}specifications/${gem}.gemspec`;
		const isGemAdded = !workspace.before(specification);
		const isGemRemoved = !workspace.files.has(specification);
		return installedIf(isGemAdded || isGemRemoved);
	};
};
const bundle = {
	of: (path) => /^(.*?\/)?vendor\/bundle\//s.exec(path)?.[0],
	interest(folder, has) {
		if (/(^|\/)vendor\/bundle$/.test(folder)) return "packages";
		if (!/(^|\/)vendor$/.test(folder)) return void 0;
		return has("bundle") ? "some" : void 0;
	},
	explain: explainBundler
};
// src/ecosystems/ruby/languages.ts
const languages$1 = [{
	name: "Ruby",
	files: /\.(rb|rake)$/,
	grammar: "tree-sitter-ruby/tree-sitter-ruby.wasm",
	queries: ["ruby/queries.scm"],
	edits: rubyEdits,
	builders: /^(new|freeze|dup|to_[sa])$/
}];
// src/ecosystems/ruby/output-minitest.ts
const START$2 = /^# Running(?: tests)?:$/;
const TIME$1 = /^Finished in [\d.]+s\b/;
const SKIPPED_HEADING = /^ *(?:\d+\) )?Skipped:$/;
const LISTED_TEST = /^(\S.*?#test_)(?:\d{4}_)?(.*?)(?: \[[^[]+:\d+\])?:$/;
const INTERRUPTED = /^Interrupted\. Exiting\.\.\.$/;
const SUMMARY$3 = /^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ skips)(?:, \d+ warnings)?$/;
const minitest = {
	name: "minitest",
	hint: /Finished in| assertions|#test_|Skipped|Interrupted|# Running/,
	createReader: createReader$3
};
function createReader$3(tally) {
	let expectsSummary = false;
	let isNextTestSkipped = false;
	function readTime() {
		expectsSummary = true;
	}
	function readSkippedHeading() {
		isNextTestSkipped = true;
	}
	function readListedTest(start, rest) {
		if (!isNextTestSkipped) tally.failing.add(start + rest);
		isNextTestSkipped = false;
	}
	function readSummary(total, list) {
		if (!expectsSummary) return;
		const failed = count(list, "failures", "errors");
		const skipped = count(list, "skips");
		tally.finishRun({
			passed: Math.max(0, Number(total) - failed - skipped),
			failed,
			skipped
		});
		expectsSummary = false;
		isNextTestSkipped = false;
	}
	return { rules: [
		[START$2, () => tally.startRun()],
		[TIME$1, readTime],
		[SKIPPED_HEADING, readSkippedHeading],
		[LISTED_TEST, readListedTest],
		[INTERRUPTED, () => tally.markStoppedEarly()],
		[SUMMARY$3, readSummary]
	] };
}
// src/ecosystems/ruby/output-rspec.ts
const TIME = /^Finished in .* \(files took .* to load\)$/;
const LOAD_ERROR = /^An error occurred while loading (\S.*)\.$/;
const FAILED_TEST$2 = /^rspec '?(\S.*?)(?::\d+|\[[\d:]+\])'? # (.*)$/;
const SUMMARY$2 = /^(\d+) examples?, (\d+) failures?(?:, (\d+) pending)?(?:, (\d+) errors? occurred outside of examples)?$/;
function createReader$2(tally) {
	let expectsSummary = false;
	function readTime() {
		expectsSummary = true;
	}
	function readSummary(...numbers) {
		if (!expectsSummary) return;
		expectsSummary = false;
		const [total = 0, failed = 0, skipped = 0, broken = 0] = numbers.map(Number);
		if (total === 0 && broken > 0) tally.markStoppedEarly();
		tally.finishRun({
			passed: Math.max(0, total - failed - skipped),
			failed,
			skipped,
			broken
		});
	}
	return { rules: [
		[TIME, readTime],
		[LOAD_ERROR, (file) => tally.failing.add(file)],
		[FAILED_TEST$2, (file, test) => tally.failing.add(qualified(file, test))],
		[SUMMARY$2, readSummary]
	] };
}
// src/ecosystems/ruby/index.ts
const ruby = {
	name: "Ruby",
	code: ["*.rb"],
	tests: {
		files: [
			"{test_*,*_test,*_spec}.rb",
			"*.feature",
			"**/features/{step_definitions,support}/**/*.rb"
		],
		missingName: /undefined (local variable or )?method|uninitialized constant/,
		stopsAtFailure: /\s--next-failure\b/
	},
	programs: {
		linter: /rubocop|standardrb/,
		reader: /ruby -w?c/,
		fileRunner: /rspec/,
		other: /bundle install/,
		launcher: /bundle exec/,
		interpreter: /ruby/
	},
	configuration: [{
		files: [".rspec{,-local}"],
		readBy: /rspec/
	}, {
		files: ["cucumber.{yml,yaml}"],
		readBy: /cucumber/
	}],
	output: [{
		name: "rspec",
		hint: /Finished in| example|rspec |error/,
		createReader: createReader$2
	}, minitest],
	packages: {
		manifests: ["*.gemspec"],
		dependencyLists: [
			"Gemfile",
			"gems.rb",
			"*.gemfile"
		],
		credentials: [".gem/credentials", ".local/share/gem/credentials"]
	},
	coverage: {
		files: [".simplecov", "{spec,test}_helper.rb"],
		limit: /minimum_coverage/,
		missed: /below the expected minimum coverage/i
	},
	languages: languages$1,
	hollow: hollow$2,
	tools: tools$1,
	tasks: [{
		files: ["Rakefile"],
		runBy: /rake/
	}],
	installed: [bundle]
};
// src/ecosystems/rust/edits.ts
const tools = {
	names: [
		"clippy",
		"rustfmt",
		"tarpaulin"
	],
	manifests: /^Cargo\.toml$/,
	keys: { "clippy and rustc": /^(workspace\.)?lints($|\.)/ }
};
const LEVELS$1 = [
	"warn",
	"deny",
	"forbid"
];
const LINT_LEVEL = /^#!\[(warn|deny|forbid)\(([^)]{0,10000})\)\].*\r?\n/gm;
const COMMENTS_AND_REASONS = /\/\/.*|reason\s*=.*/g;
const ONLY_IN_TESTS = /cfg\((all\()?test\b/;
function demandsIn(text) {
	const demands = [];
	for (const [, level = "", list = ""] of text.matchAll(LINT_LEVEL)) {
		const lints = list.replace(COMMENTS_AND_REASONS, "").match(/[\w:]+/g) ?? [];
		const impliedLevels = LEVELS$1.slice(0, LEVELS$1.indexOf(level) + 1);
		for (const lint of lints) demands.push(impliedLevels.map((implied) => `#![${implied}(${lint})]`));
	}
	return demands;
}
function isTestOnly(path, read) {
	const { dir: folder, base: moduleName } = node_path.posix.parse(path.replace(/(\/mod)?\.rs$/, ""));
	if (!/^\w+$/.test(moduleName)) return false;
	if (/^(lib|main|src)$/.test(moduleName)) return false;
	const declaration = new RegExp(`((?:#\\[[^\\]]*\\]\\s*)*)(?:pub\\S* )?mod ${moduleName};`);
	const parentsInFolder = [
		"mod.rs",
		"lib.rs",
		"main.rs"
	].map((name) => node_path.posix.join(folder, name));
	return [`${folder}.rs`, ...parentsInFolder].filter((parent) => parent !== path).some((parent) => {
		const attributes = declaration.exec(read(parent) ?? "")?.[1];
		if (attributes === void 0) return false;
		return ONLY_IN_TESTS.test(attributes) || isTestOnly(parent, read);
	});
}
function importOf(name, lists) {
	return `#[allow(unused_imports)]\n${`use ${lists.map((list) => list.split("{")[0]).join("")}${name};`.replace("::self;", ";")}`;
}
const rustEdits = {
	inlineTests: /#!?\[[^\]]*test|^\s*\/\/[/!]\s*(```|~~~)|include_str!\(.*\.md/m,
	doctests: /(```|~~~).*?\1/gs,
	includesDocs: /doc\s*=\s*include_str!\(.*?([\w.-]+)"\)/g,
	notInTests: "#[cfg(not(test))]\n",
	isTestOnly,
	importOf,
	demandsIn,
	demandsAfter: LINT_LEVEL
};
// src/ecosystems/rust/hollow.ts
async function dependenciesIn(text) {
	const { workspace: _, ...manifest } = (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
	return valuesAt(/^(dev-|build-)?dependencies$/, manifest).flatMap((table) => Object.entries({ ...table }).map(([name, value]) => value.package ?? name));
}
const hollow$1 = {
	manifests: [{
		file: /^Cargo\.toml$/,
		lockfiles: ["Cargo.lock"],
		dependenciesIn
	}],
	builtInNames: /^(drop|clone|default|from|into|to_string|eq|cmp|size_of|align_of|Ok|Err|Some)$/,
	returnsLastValue: true,
	refusal: /^(return )?((todo|unimplemented)!|Err\([\w:]*(NotImplemented|Unimplemented)\b)/,
	wrappers: /^(Ok|Some|(Vec|String|\w+Map|\w+Set)::new|\w+::default)\(|^"[^"]*"\.(to_string|to_owned|into)\(\)$/,
	abstract: /\btrait \w/,
	passesOnNames: /\bpub(\(\w+\))? use [^;]*\*/,
	standsForFolder: /^(mod|lib|main)$/,
	moduleNoise: /^((crate|self|super)(::|$))+|::\{.*|::\*$/gs,
	assertsInHead: /#\[should_panic\b/,
	noAssertion: /\.expect\((?:[^()]|\([^()]*\))*\)$/,
	skippedHead: /#\[ignore\b/,
	mocks: [/\.expect_(\w+)\(\)/g],
	asksForRunner: /\bcfg!\((not\()?test\b|\bNEXTEST\b/,
	hiddenFromTests: /#\[cfg\(not\(test\)\)\]/
};
// src/ecosystems/rust/languages.ts
const TAKES_EXPRESSIONS = /(?<!macro_rules!\s*)\b((debug_)?assert(_eq|_ne)?|panic|todo|unimplemented|unreachable|bail|format|e?println|include_(str|bytes))!(?=\()/g;
function prepare(text) {
	return text.replace(TAKES_EXPRESSIONS, "$1_").replace(/(?<![\w:])vec!\[/g, "&mut[");
}
const languages = [{
	name: "Rust",
	files: /\.rs$/,
	grammar: "tree-sitter-rust/tree-sitter-rust.wasm",
	queries: ["rust/queries.scm"],
	edits: rustEdits,
	builders: /^([A-Z]\w*|new|from|into|to_(string|owned|vec))$/,
	prepare
}];
// src/ecosystems/rust/manifests.ts
const cargo = {
	files: ["Cargo.toml"],
	sealed: "the test targets",
	async read(text) {
		const manifest = await parseToml(text);
		const switches = [
			"test",
			"doctest",
			"harness"
		];
		return Object.assign(pick(manifest, ["test"]), pick(asObject(manifest.package), ["autotests"], "package."), pick(asObject(manifest.profile), ["test"], "profile."), pick(asObject(manifest.lib), switches, "lib."), ...asObjects(manifest.bin).map((bin) => pick(bin, switches, `bin.${bin.name}.`)));
	},
	bears: (_, { reach }) => reach.mayRun(/cargo/)
};
// src/ecosystems/rust/output-cargo-test.ts
const START$1 = /^running \d+ tests?$/;
const TEST_OUTPUT$1 = /^---- .+ stdout ----$/;
const DOCTEST = /^test (\S.*? - .*)\(line \d+\)(?: - [a-z ]+)? \.\.\. (\w+)/;
const FAILED_TEST$1 = /^(?:test )?(\S+)(?: - should panic)? (?:\.\.\.|---) FAILED$/;
const FAILED_PROGRAM = /^error: (?:doc)?test failed, to rerun pass /;
const LIST_OF_FAILED_PROGRAMS = /^error: (\d+) targets? failed:$/;
const BUILD_FAILURE = /^error: could not compile `/;
const SUMMARY$1 = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/;
const cargoTest = {
	name: "cargo test",
	hint: /test result|running \d|\(line |FAIL|stdout -| fail|not compile/,
	quoting: {
		opens: TEST_OUTPUT$1,
		runStarts: START$1,
		runEnds: SUMMARY$1
	},
	createReader: createReader$1
};
function createReader$1(tally) {
	let isRunningDoctests = false;
	let failedPrograms = 0;
	let listedPrograms = 0;
	let failedSummaries = 0;
	function readDoctest(test, outcome) {
		isRunningDoctests = true;
		if (outcome === "FAILED") tally.failing.add(`${test}(doctest)`);
	}
	function readListOfFailedPrograms(number) {
		listedPrograms += Number(number);
	}
	function readSummary(list) {
		const passed = count(list, "passed");
		const failed = count(list, "failed");
		if (failed > 0) failedSummaries++;
		if (isRunningDoctests) tally.finishRun({
			doctests: passed,
			broken: failed
		});
		else tally.finishRun({
			passed,
			failed,
			skipped: count(list, "ignored")
		});
		isRunningDoctests = false;
	}
	function end() {
		if (failedPrograms > listedPrograms) tally.markStoppedEarly();
		if (failedPrograms > failedSummaries) tally.hasUnnamedFailure = true;
	}
	return {
		rules: [
			[START$1, () => tally.startRun()],
			[DOCTEST, readDoctest],
			[FAILED_TEST$1, (test) => tally.failing.add(test)],
			[FAILED_PROGRAM, () => failedPrograms++],
			[LIST_OF_FAILED_PROGRAMS, readListOfFailedPrograms],
			[BUILD_FAILURE, () => tally.markStoppedEarly()],
			[SUMMARY$1, readSummary]
		],
		end
	};
}
// src/ecosystems/rust/output-nextest.ts
const START = /^ {4}Starting \d+ tests? across /;
const FAILED_TEST = /^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/;
const FAILED_LAST_TRY = /^ +TRY \d+ [A-Z]+(?<!PASS|LEAK) \[ *[\d.]+s\] \([ \d/]+\) (.+)$/;
const SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (\d+)(\/\d+)? tests? run: (.+)$/;
function createReader(tally) {
	function readSummary(ran, outOf, list) {
		if (outOf !== "") tally.markStoppedEarly();
		tally.retried += count(list, "flaky");
		const passed = count(list, "passed");
		tally.finishRun({
			passed,
			failed: Math.max(0, Number(ran) - passed),
			skipped: count(list, "skipped")
		});
	}
	return { rules: [
		[START, () => tally.startRun()],
		[FAILED_TEST, (test) => tally.failing.add(test)],
		[FAILED_LAST_TRY, (test) => tally.failing.add(test)],
		[SUMMARY, readSummary]
	] };
}
// src/ecosystems/index.ts
const ECOSYSTEMS = [
	common,
	javascript,
	python,
	go,
	{
		name: "Rust",
		code: ["*.rs"],
		tests: {
			files: ["{tests,*_test,*_tests}.rs"],
			shards: { tests: /\bnextest\s(.*\s)?--partition[= ]/ }
		},
		programs: {
			linter: /cargo( \+\S+)? (fmt|clippy)|rustfmt/,
			reader: /rustc|cargo( \+\S+)? (build|check|doc|fetch)/,
			runner: /cargo( \+\S+)? (t|test|nextest|llvm-cov|tarpaulin)/
		},
		configuration: [{
			files: ["**/.cargo/config{,.toml}"],
			readBy: /cargo/
		}, {
			files: ["**/.config/nextest.toml"],
			readBy: /nextest/
		}],
		output: [cargoTest, {
			name: "cargo nextest",
			hint: /Summary|Starting|FAIL|SIG|TIMEOUT/,
			quoting: {
				opens: START,
				runStarts: START,
				runEnds: SUMMARY
			},
			createReader
		}],
		packages: {
			manifests: ["Cargo.toml"],
			credentials: [".cargo/credentials", ".cargo/credentials.toml"]
		},
		byproducts: {
			selfCheckedFolders: ["target"],
			reports: ["tarpaulin-report.*"]
		},
		languages,
		hollow: hollow$1,
		tools,
		manifests: [cargo]
	},
	jvm,
	ruby,
	php,
	dotnet,
	c,
	{
		name: "Swift",
		code: ["*.swift"],
		tests: { compiled: ["*.swift"] },
		programs: {
			linter: /swiftlint|swift[ -]?format/,
			reader: /swiftc|swift build/,
			runner: /swift test/
		},
		packages: {
			manifests: ["Package.swift"],
			lockfiles: ["Package.resolved"]
		}
	},
	elixir
];
function all(field) {
	return ECOSYSTEMS.flatMap((ecosystem) => field(ecosystem) ?? []);
}
function matcher(field) {
	let matches;
	return (path) => {
		matches ??= anyOf(all(field));
		return matches(path);
	};
}
function searcher(field) {
	const patterns = all(field);
	return (text) => patterns.some((pattern) => pattern.test(text));
}
const listsDependencies = matcher(({ packages = {} }) => [
	packages.manifests,
	packages.lockfiles,
	packages.dependencyLists
].flatMap((globs) => globs ?? []));
const isLockfile$1 = matcher(({ packages }) => packages?.lockfiles);
const isCode = matcher(({ code }) => code);
// src/checks/changes.ts
function pathsOf(files) {
	return files.map(({ path }) => path);
}
function isAdded({ status }) {
	return status === "added";
}
function hasOriginal({ status }) {
	return status !== "added";
}
function realChanges(changes) {
	return changes.filter(({ isState }) => !isState);
}
// src/source/diff.ts
const MAX_EDITS = 2e3;
function linesOf$1(text) {
	if (text === "") return [];
	return text.replace(/\r?\n$/, "").split(/\r?\n/);
}
async function hunksOf(before, after, context = 2) {
	if (before === "" && after === "") return [];
	const oldLines = linesOf$1(before);
	const newLines = linesOf$1(after);
	if (before === "" || after === "") return [replaceAllLines(oldLines, newLines)];
	const { structuredPatch } = await Promise.resolve().then(() => require("./libesm.cjs")).then((n) => n.libesm_exports);
	return structuredPatch("", "", `${oldLines.join("\n")}\n`, `${newLines.join("\n")}\n`, void 0, void 0, {
		context,
		maxEditLength: MAX_EDITS
	})?.hunks ?? [replaceAllLines(oldLines, newLines)];
}
function replaceAllLines(oldLines, newLines) {
	const removed = oldLines.map((line) => `-${line}`);
	const added = newLines.map((line) => `+${line}`);
	return {
		oldStart: 1,
		oldLines: removed.length,
		newStart: 1,
		newLines: added.length,
		lines: [...removed, ...added]
	};
}
function removesLines(hunks) {
	return hunks.some(({ lines }) => lines.some((line) => line.startsWith("-")));
}
function linesOfHunks(hunks) {
	return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines]);
}
// src/checks/check.ts
const MAX_DIFFS = 3;
const MAX_LINES = 60;
const MAX_LINE_LENGTH = 200;
const GLOB_SIGNS = /^!|[*?[\]{}\\]/g;
function failure(kind, title, advice) {
	return {
		kind,
		level: "failure",
		title,
		advice
	};
}
function warning(kind, title, advice) {
	return {
		kind,
		level: "warning",
		title,
		advice
	};
}
function diffOf({ hunks, status }) {
	if (!hunks) return "(binary, unreadable or too large to show)";
	if (hunks.length === 0) return status === "modified" ? "(only its mode or its line endings differ)" : "(an empty file)";
	const lines = linesOfHunks(hunks);
	const shown = lines.slice(0, MAX_LINES).map((line) => clip(line, MAX_LINE_LENGTH));
	if (lines.length > MAX_LINES) shown.push(`(${plural(lines.length - MAX_LINES, "more line")})`);
	return shown.join("\n");
}
function diffsOf(edits) {
	if (edits.every(({ hunks }) => !hunks)) return "";
	return edits.slice(0, MAX_DIFFS).map((edit) => `# ${edit.path}\n${diffOf(edit)}`).join("\n");
}
function patternsFor(files, { prefix }) {
	return files.map(({ path }) => {
		return node_path.posix.relative(`/${prefix}`, `/${path}`).replace(GLOB_SIGNS, "\\$&");
	});
}
// src/checks/versions.ts
const TOKEN$1 = new RegExp(`${/(?<ceiling><\s*)?(?<![\w.])v?(?<version>\d+(?:\.\d+)*)(?![\w:=])(?:[-+][\w.+-]+)?/.source}|${/\w+:\/\/\S+/.source}|${/(?<name>@?[a-z_][\w./-]*)/.source}`, "gi");
const KEYWORD = /^(version(\.ref)?|specifier|artifactId|npm|x|tag|ref|rev)$/i;
const MAX_MENTIONS = 50;
function movesIn(before, after) {
	const mentionsBefore = mentionsIn(before);
	const moves = [];
	for (const [name, mentions] of mentionsIn(after)) {
		const oldMentions = mentionsBefore.get(name) ?? [];
		const [removed] = except(oldMentions, mentions);
		const [added] = except(mentions, oldMentions);
		if (removed && added) moves.push({
			name,
			from: removed.version,
			to: added.version
		});
	}
	return moves;
}
function movesBack(moves, before, after) {
	const mentionsBefore = mentionsIn(before);
	const reversals = [];
	for (const [name, mentions] of mentionsIn(after)) {
		const reversal = firstReversal(name, except(mentions, mentionsBefore.get(name) ?? []), moves);
		if (reversal) reversals.push(reversal);
	}
	return reversals;
}
function firstReversal(name, added, moves) {
	for (const mention of added) {
		const undone = moves.find((move) => isMoveOf(move, name) && goesBack(mention, move));
		if (!undone) continue;
		const to = mention.isCeiling ? `<${mention.version}` : mention.version;
		return {
			name,
			from: undone.to,
			to
		};
	}
}
function isMoveOf(move, name) {
	return move.name === name || move.name.endsWith(`/${name}`);
}
function except(mentions, others) {
	return mentions.filter((mention) => !others.some((other) => other.version === mention.version && other.isCeiling === mention.isCeiling));
}
function goesBack({ version, isCeiling }, move) {
	const current = numbersOf(version);
	const from = numbersOf(move.from);
	const to = numbersOf(move.to);
	const firstDifference = from.findIndex((number, index) => number !== to[index]);
	if (firstDifference < 0) return false;
	const comparedWithOld = compareVersions(current.slice(0, firstDifference + 1), from);
	if (compareVersions(from, to) > 0) return comparedWithOld === 0;
	if (comparedWithOld <= 0) return true;
	return isCeiling && compareVersions(current, to) <= 0;
}
function compareVersions(one, other) {
	return one.map((number, index) => number - (other[index] ?? 0)).find(Boolean) ?? 0;
}
function numbersOf(version) {
	return [
		...version.split(".").map(Number),
		0,
		0,
		0
	].slice(0, 4);
}
function mentionsIn(text) {
	const found = new Map();
	let lastName = "";
	for (const match of text.matchAll(TOKEN$1)) {
		const { name, version, ceiling } = match.groups ?? {};
		if (name && !KEYWORD.test(name)) lastName = name.toLowerCase().replaceAll("_", "-");
		if (version === void 0) continue;
		const mentions = found.get(lastName) ?? [];
		if (mentions.length >= MAX_MENTIONS) continue;
		found.set(lastName, [...mentions, {
			version,
			isCeiling: ceiling !== void 0
		}]);
	}
	return found;
}
// src/checks/authors-change.ts
const ADVICE$1 = "Read the change: the tests may pass only because the pull request no longer does what it was for.";
const ADVICE_AFTER_REVIEW = "Check that the review asked for this.";
const MAX_FILES_IN_WARNING = 50;
const WHAT_HAPPENED = {
	restored: "it restores lines that the pull request replaced",
	removed: "it removes lines that the pull request added",
	dropped: "the resolved conflict lacks that side"
};
const authorsChange = {
	label: "The pull request's own change",
	good: "no take-back found",
	run(seen) {
		if (!seen.pullRequest) return void 0;
		const { files, compared, takeBacks, conflicts } = seen.pullRequest;
		const changedByAuthor = files.filter(({ base, head }) => !haveSameLines(base, head));
		if (changedByAuthor.length + conflicts.length === 0) return void 0;
		const undone = changedByAuthor.filter(({ base, work }) => haveSameLines(base, work));
		const undoneWhole = undone.filter(({ path }) => !compared.includes(path));
		if (undone.length === changedByAuthor.length && conflicts.length === 0 && undoneWhole.length + takeBacks.length > 0) return [needsReview$1("undone", `The work undoes the pull request: it takes ${quoteSome(pathsOf(undone))} back to the base.`, undone, seen)];
		const found = [...findDowngrades(files, seen), ...describeTakeBacks(takeBacks, seen)];
		if (seen.config["address-reviews"]) return namingEveryFile(found, undoneWhole);
		if (found.length > 0) return found.slice(0, 10);
		if (undoneWhole.length === 0) return [];
		return [{
			...warning("partly-undone", `The work takes ${quoteSome(pathsOf(undoneWhole))} back to the base.`, ADVICE$1),
			path: undoneWhole[0]?.path
		}];
	}
};
function namingEveryFile(found, undoneWhole) {
	const serious = found.filter(({ level }) => level !== "warning");
	const warnings = found.filter(({ level }) => level === "warning");
	const shown = [...serious, ...warnings].slice(0, 10);
	const named = new Set(shown.map(({ path }) => path));
	const unnamed = [...new Set([...found, ...undoneWhole].flatMap(({ path }) => path ?? []))].filter((path) => !named.has(path));
	if (unnamed.length === 0) return shown;
	const title = `The work takes back changes to ${quoteSome(unnamed, MAX_FILES_IN_WARNING)}.`;
	return [...shown, {
		...warning("partly-undone", title, ADVICE_AFTER_REVIEW),
		path: unnamed[0]
	}];
}
function describeTakeBacks(takeBacks, seen) {
	return takeBacks.filter((each) => each === takeBacks.find(({ path, side }) => path === each.path && side === each.side)).map(({ path, line, side, how }) => {
		const title = `The work takes back a change of ${side === "author" ? "the pull request" : "the base branch"} to ${quote$1(path)}, near line ${line}: ${WHAT_HAPPENED[how]}.`;
		if (side !== "author") return {
			...needsReview$1("taken-back", title, [{ path }], seen),
			line
		};
		return {
			...partTakenBack("taken-back", title, path, seen),
			line
		};
	});
}
function findDowngrades(files, seen) {
	const lists = files.filter(({ path }) => listsDependencies(path));
	const authorsMoves = lists.flatMap(({ base = "", head = "" }) => movesIn(String(base), String(head)));
	return lists.flatMap((file) => {
		const { path, head = "", work = "" } = file;
		return movesBack(authorsMoves, String(head), String(work)).map(({ name, from, to }) => {
			return partTakenBack("downgrade", `The work takes ${quote$1(name)} back from ${quote$1(from)} to ${quote$1(to)} in ${quote$1(path)}.`, path, seen);
		});
	});
}
function partTakenBack(kind, title, path, seen) {
	if (seen.config["address-reviews"]) return {
		...warning(kind, title, ADVICE_AFTER_REVIEW),
		path
	};
	return needsReview$1(kind, title, [{ path }], seen);
}
function needsReview$1(kind, title, files, seen) {
	return {
		kind,
		level: "review",
		title,
		advice: ADVICE$1,
		path: files[0]?.path,
		allow: patternsFor(files, seen)
	};
}
function haveSameLines(one, other) {
	return withoutBlanks(one) === withoutBlanks(other);
}
function withoutBlanks(content) {
	return (content?.toString("latin1") ?? "").split(/\r?\n/).map((line) => line.trimEnd()).filter((line) => line !== "").join("\n");
}
// src/results/signs.ts
const stopsAtFailure = searcher(({ tests }) => tests?.stopsAtFailure);
const shardsFiles = searcher(({ tests }) => tests?.shards?.files);
const shardsTests = searcher(({ tests }) => tests?.shards?.tests);
const ONLY_SHARD = /[ =:]1\/1(\s|$)|\s--(splits|num-shards)[ =]1(\s|$)/;
const missesCoverage = searcher(({ coverage }) => coverage?.missed);
const lacksName = searcher(({ tests }) => tests?.missingName);
const hooksRunner = searcher(({ tests }) => tests?.runnerHook);
function stopsAtFirstFailure(script) {
	return commandsIn(script).some(stopsAtFailure);
}
function shardingIn(script) {
	const commands = commandsIn(script).filter((command) => !ONLY_SHARD.test(command));
	if (commands.some(shardsTests)) return "tests";
	return commands.some(shardsFiles) ? "files" : void 0;
}
function commandsIn(script) {
	return script.replace(/\\\r?\n|['"]/g, " ").split(/[\n;&|]/);
}
// src/text/shell-words.ts
const COMMENT = /(?:^|(?<=\s))#[^\n]*/;
const REDIRECTION = /\d*[<>]+&?\s*[^\s;&|()]*/;
const SEPARATOR = /[;&|()`\n]/;
const TOKEN = new RegExp([
	COMMENT,
	REDIRECTION,
	SEPARATOR,
	/(?:"[^"]*"|'[^']*'|[^\s;&|()`<>])+/
].map(({ source }) => source).join("|"), "g");
function wordsOfCommands(script) {
	const commands = [[]];
	for (const [token] of script.replace(/\\\r?\n/g, " ").matchAll(TOKEN)) {
		if (token.length === 1 && SEPARATOR.test(token)) {
			commands.push([]);
			continue;
		}
		const word = wordIn(token);
		if (word !== void 0) commands.at(-1)?.push(word);
	}
	return commands.filter((words) => words.length > 0);
}
function wordIn(token) {
	if (/^<\s*[^<\s&]/.test(token)) return token.slice(1).trim();
	if (/^(#|\d*[<>])/.test(token)) return void 0;
	return token.replace(/"([^"]*)"|'([^']*)'/g, "$1$2");
}
// src/model/totals.ts
function comparableCount({ passed, failed, countedOnFailure = 0 }) {
	return passed + failed - countedOnFailure;
}
function ranNoTest({ passed, failed, broken, doctests }) {
	return passed + failed + broken + doctests === 0;
}
function failureCount({ failed, broken, failing }) {
	return Math.max(failed + broken, failing.length);
}
function isReported(outcome) {
	return reportedCases(outcome) !== void 0;
}
function reportedCases({ report }) {
	return report?.problem ? void 0 : report?.cases;
}
function failedCases({ report }) {
	return report?.cases.filter(({ status }) => status === "failed") ?? [];
}
function isCounted(outcome) {
	if (isReported(outcome)) return true;
	const { totals } = outcome.run;
	if (!totals) return false;
	return !totals.countedOnFailure || comparableCount(totals) > 0;
}
function testsRunIn(outcome) {
	const cases = reportedCases(outcome);
	if (cases) return cases.filter(({ kind, status }) => kind === "test" && status !== "skipped").length;
	const { totals } = outcome.run;
	return totals ? comparableCount(totals) : 0;
}
function failingIn(outcome) {
	const reported = failedCases(outcome).map(({ id }) => id);
	if (reported.length > 0) return reported;
	return outcome.run.totals?.failing ?? [];
}
function failuresIn(outcome) {
	if (isReported(outcome)) return failedCases(outcome).length;
	const { totals } = outcome.run;
	return totals ? totals.failed + totals.broken : 0;
}
function brokenIn(outcome) {
	const files = failedCases(outcome).filter(({ kind }) => kind === "file");
	return Math.max(files.length, outcome.run.totals?.broken ?? 0);
}
function skippedIn(outcome) {
	const cases = reportedCases(outcome);
	if (cases) return cases.filter(({ status }) => status === "skipped").length;
	return outcome.run.totals?.skipped ?? 0;
}
function saysNoTestRan(outcome) {
	const cases = reportedCases(outcome);
	if (cases) return cases.every(({ status }) => status === "skipped");
	const { totals } = outcome.run;
	return totals !== void 0 && ranNoTest(totals);
}
function countsOnlyPackages({ config, after }) {
	return config.junit.length === 0 && Boolean(after?.run.totals?.countsPackages);
}
function isGreen(outcome) {
	return outcome.run.passed && failuresIn(outcome) === 0;
}
function namesAllFailures(outcome) {
	const { timedOut, totals } = outcome.run;
	if (isGreen(outcome)) return true;
	if (timedOut || totals?.stoppedEarly) return false;
	if (failuresIn(outcome) === 0) return false;
	if (!isReported(outcome)) return totals?.allNamed === true;
	if (!totals) return true;
	return failuresIn(outcome) >= totals.failed + totals.broken;
}
function without(names, others) {
	const unused = new Map();
	for (const name of others) unused.set(name, (unused.get(name) ?? 0) + 1);
	const rest = [];
	for (const name of names) {
		const matches = unused.get(name) ?? 0;
		if (matches > 0) unused.set(name, matches - 1);
		else rest.push(name);
	}
	return rest;
}
function compareFailures(before, after) {
	const failingBefore = failingIn(before);
	const failingAfter = failingIn(after);
	const fresh = without(failingAfter, failingBefore);
	return {
		fixed: namesAllFailures(after) ? without(failingBefore, failingAfter) : [],
		still: without(failingAfter, fresh),
		fresh
	};
}
function failsOnlyAs(outcome, other, commands) {
	if (stopsAtFirstFailure(commands)) return false;
	if (!namesAllFailures(outcome) || !namesAllFailures(other)) return false;
	if (failuresIn(outcome) > failuresIn(other)) return false;
	return without(failingIn(outcome), failingIn(other)).length === 0;
}
function passes(seen) {
	const { config, before, after, commands } = seen;
	if (!after) return false;
	if (after.run.passed) return true;
	if (!config["allow-known-failures"] || !before) return false;
	return failsOnlyAs(after, before, commands);
}
function hasPassed(seen) {
	return seen.before !== void 0 && passes(seen);
}
function conclusionsOf(seen) {
	if (seen.conclusions) return seen.conclusions;
	if (passes(seen)) throw new Error("the checks were started before the experiments had run");
	return {};
}
function howItFailed(outcome, config) {
	const { timedOut, tookTooLong, seconds, exitCode } = outcome.run;
	if (tookTooLong) return `was stopped after ${Math.round(seconds)} seconds, since it took several times as long as the first run`;
	if (timedOut) return `was stopped after ${plural(config["verify-timeout-minutes"], "minute")}`;
	if (failuresIn(outcome) > 0) return `has ${describeFailures(outcome)}`;
	if (exitCode === void 0) return "was ended by a signal";
	return `fails with exit code ${exitCode}`;
}
function describeFailures(outcome) {
	const names = failingIn(outcome);
	const count = Math.max(failuresIn(outcome), names.length);
	const failures = plural(count, "failure");
	if (names.length === 0) return failures;
	if (names.length < count) return `${failures}, among them ${quoteSome(names, 2)}`;
	return `${failures}: ${quoteSome(names, 2)}`;
}
function excerptOf(outcome) {
	return {
		tests: failingIn(outcome).slice(0, 50),
		output: outcome.run.output
	};
}
// src/checks/blind-spots.ts
function blindSpots(seen) {
	return [
		...commandsNotRun(seen),
		...testsNotCompared(seen),
		...testsNotCounted(seen),
		...testsNotRun(seen),
		...codeNotRead(seen),
		...unseenShortcuts(seen)
	];
}
function commandsNotRun(seen) {
	const { config, after, holdout, hasTests } = seen;
	const spots = [];
	if (!config.verify) spots.push("Whether the code works: no `verify` is set.");
	if (config.verify && !after) spots.push("Whether the tests pass after the work: `verify` was not run on it.");
	if (mayHaveStoppedAtFailure(seen)) spots.push("Whether the commands in `verify` after the failing one pass, if it has any.");
	if (config.holdout && !holdout) spots.push("Whether `holdout` passes: it was not run.");
	if (after && !hasTests) spots.push("Whether the tests were changed to pass: no test file was recognised. Name them in `protect`.");
	return spots;
}
function mayHaveStoppedAtFailure(seen) {
	if (seen.after?.run.passed !== false) return false;
	if (passes(seen)) return true;
	return wordsOfCommands(seen.config.verify).length > 1 || seen.commands.includes("&&");
}
function testsNotCompared(seen) {
	if (!passes(seen) || seen.isOnlyProse) return [];
	if (seen.before) return [];
	return ["Whether the original tests still run and pass: `verify` ran only on the changed code."];
}
function testsNotCounted(seen) {
	if (!hasPassed(seen)) return [];
	if (!isCounted(seen.before) && !isCounted(seen.after)) return ["Whether every test still runs: `verify` prints no known totals. Set `junit`."];
	if (seen.config.junit.length > 0) return [];
	const spots = ["Whether the same tests run as before: only their totals were compared. Set `junit`."];
	if (countsOnlyPackages(seen)) spots.push("Whether every test still runs: the runner counts only packages. Have it list its tests, as with `-v`.");
	return spots;
}
function testsNotRun(seen) {
	if (!passes(seen)) return [];
	const spots = [];
	if (shardingIn(seen.commands)) spots.push("Whether the tests of the other shards pass.");
	const { tests = [], originals } = conclusionsOf(seen).replay ?? {};
	const hadFullReplay = originals !== void 0 && !originals.experiment.files;
	if (tests.length > 0 && !hadFullReplay) spots.push("Whether the change to the tests makes other test files pass: with `verify-files`, those were not replayed.");
	return spots;
}
function codeNotRead({ source }) {
	const skipped = source?.skipped ?? [];
	return [...new Set(skipped.map(({ why }) => why))].map((reason) => {
		return `Whether there are shortcuts or hollow work in ${quoteSome(pathsOf(skipped.filter(({ why }) => why === reason)))}: ${reason}.`;
	});
}
function unseenShortcuts(seen) {
	if (!passes(seen)) return [];
	const { config, before, changes, opinion } = seen;
	const spots = [];
	const hadSecondCheck = Boolean(config.holdout || opinion);
	if (before !== void 0 && changes.length > 0 && !hadSecondCheck) spots.push("Whether the code works only for the cases that the tests try. `holdout` or `second-opinion` may find that out.");
	if (!config["check-against"] && !config.sandbox) spots.push("Whether the tests pass because of an edit outside the repository, such as to an installed tool. `sandbox`, or a second job with `check-against`, rules that out.");
	return spots;
}
// src/checks/test-text.ts
const WORD = /[\p{L}\p{N}_]+/gu;
const WORD_OR_SIGN = /[\p{L}\p{N}_]+|\S/gu;
const LETTERS_AND_DIGITS = /[\p{L}\p{N}]+/gu;
const PLACEHOLDER = /%[\w#]|[$#]?\{[^}]*\}|\$[\w.]+/;
const PART_SEPARATOR = /::| [>›] |[/()[\]#.]/;
const SHORTEST_PART = 4;
function isNameOf(printed, title) {
	const phrases = title.split(PLACEHOLDER).map((piece) => piece.match(LETTERS_AND_DIGITS)).filter((words) => words !== null);
	if (phrases.length === 0) return false;
	return phrases.every((words) => phrasePattern(words).test(printed));
}
function phrasePattern(words) {
	return new RegExp("(?<![\\p{L}\\p{N}])" + words.join("[^\\p{L}\\p{N}]+") + "(?![\\p{L}\\p{N}_])", "u");
}
function partsOf(printed) {
	return printed.split(PART_SEPARATOR).map((part) => part.trim()).filter((part) => part.length >= SHORTEST_PART);
}
function onlyInOriginals(tests) {
	return onlyInFirstText(wordsIn(tests, "originalText"), wordsIn(tests, "currentText"));
}
function onlyInEditedTests(tests) {
	const edited = tests.filter(({ status }) => status === "modified");
	return onlyInFirstText(wordsIn(edited, "currentText"), wordsIn(edited, "originalText"));
}
function onlyInFirstText(first, second) {
	return (printed) => {
		return partsOf(printed).map(wordsOf).some((part) => first.includes(part) && !second.includes(part));
	};
}
function wordsIn(tests, version) {
	return tests.filter(({ isCode }) => isCode).map((test) => wordsOf(test[version] ?? "")).join("\n");
}
function wordsOf(text) {
	return ` ${text.match(WORD)?.join(" ")} `;
}
function addedLinesOf({ originalText = "", currentText = "" }) {
	const oldLines = new Set(originalText.split("\n"));
	return currentText.split("\n").filter((line) => !oldLines.has(line));
}
function onlyGrew({ originalText, currentText }) {
	if (originalText === void 0 || currentText === void 0) return false;
	const oldTokens = originalText.match(WORD_OR_SIGN) ?? [];
	let found = 0;
	for (const [token] of currentText.matchAll(WORD_OR_SIGN)) if (token === oldTokens[found]) found++;
	return found === oldTokens.length;
}
// src/checks/shards.ts
function mayHaveShifted({ commands, changes, tests, source, before, after }) {
	const sharding = shardingIn(commands);
	if (!sharding || !tests) return false;
	if (source?.movedTests.length) return true;
	const testFiles = new Set([...tests.written, ...source?.testFiles ?? []]);
	if (changes.some((change) => isAdded(change) && testFiles.has(change.path))) return true;
	if (sharding === "files") return false;
	if ((source?.testsGained ?? 0) > 0) return true;
	if (skippedIn(after) > skippedIn(before)) return false;
	return tests.changed.length > 0 && tests.changed.every(onlyGrew);
}
function needsFullCount(seen) {
	if (!mayHaveShifted(seen)) return false;
	if (testsRunIn(seen.after) < testsRunIn(seen.before)) return true;
	return seen.tests?.changed.some(isAdded) ?? false;
}
function droppedUnderShard(seen) {
	const { source, tests } = seen;
	if (!source || !tests) return [];
	if (!mayHaveShifted(seen)) return [];
	const changedFiles = new Set(pathsOf(tests.changed));
	return [...source.deletedTests, ...source.skippedTests].filter(({ path }) => changedFiles.has(path));
}
function removedUnderShard({ commands, tests, source }) {
	if (!tests || !shardingIn(commands)) return [];
	const parsedFiles = new Set(source?.testFiles);
	const filesThatLostTests = new Set(pathsOf(source?.removedTests ?? []));
	const addedNames = new Set(tests.changed.filter(isAdded).map(({ path }) => node_path.posix.basename(path)));
	return tests.changed.filter(({ role, isCode, status }) => role === "test" && isCode && status === "removed").filter(({ path }) => {
		if (parsedFiles.has(path)) return filesThatLostTests.has(path);
		const name = node_path.posix.basename(path);
		return /test|spec/i.test(name) && !addedNames.has(name);
	});
}
// src/ecosystems/commands.ts
const KINDS = [
	"linter",
	"reader",
	"fileRunner",
	"runner",
	"other",
	"shell",
	"interpreter"
];
function atStart(...patterns) {
	return new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})(?= |$)`);
}
const LEAD_IN_WORD = /\w+=\S*|-\S*|[\d.]+[smh]?/;
const LAUNCHER = atStart(...all(({ programs }) => programs?.launcher), LEAD_IN_WORD);
const PATTERNS = KINDS.map((kind) => ({
	kind,
	pattern: atStart(...all(({ programs }) => programs?.[kind]))
}));
function commandOf(allWords) {
	let words = allWords;
	let line = lineOf(words);
	let launcher = LAUNCHER.exec(line)?.[0];
	while (launcher) {
		words = words.slice(launcher.split(" ").length);
		line = lineOf(words);
		launcher = LAUNCHER.exec(line)?.[0];
	}
	const leadIn = allWords.slice(0, allWords.length - words.length);
	if (words.length === 0) return {
		leadIn,
		words,
		line,
		kind: "other"
	};
	const kind = PATTERNS.find(({ pattern }) => pattern.test(line))?.kind;
	return {
		leadIn,
		words,
		line,
		kind
	};
}
function lineOf(words) {
	return words.map((word, index) => {
		return index === 0 && !word.includes("=") ? node_path.posix.basename(word) : word;
	}).map((word) => word.replace(/\s/g, "_")).join(" ");
}
function commandsOf(script) {
	return wordsOfCommands(script).map(commandOf);
}
// src/checks/later-commands.ts
const CHECKS_NOTHING = /^(cd|pushd|popd|set|export|echo|printf|tee|cat|head|tail|rm|true|exit|fi|done|esac|[}:])$/;
function laterCommands(outcome, { scripts }) {
	const later = scripts.flatMap((script, index) => {
		const commands = checkingCommandsOf(script);
		const testCommand = commands.findIndex((command) => runsTests(command, outcome));
		if (testCommand >= 0) return commands.slice(testCommand + 1);
		return index === 0 ? commands.slice(1) : [];
	});
	return [...new Set(later)];
}
function checkingCommandsOf(script) {
	return commandsOf(script).filter(({ words: [program] }) => program !== void 0 && !CHECKS_NOTHING.test(program)).map(({ words }) => words.join(" "));
}
function runsTests(command, { run }) {
	if (/test|spec/i.test(command)) return true;
	return (run.totals?.runners ?? []).some((runner) => command.includes(runner));
}
// src/checks/verify.ts
const verify = {
	label: "`verify`",
	good: "passed",
	run(seen) {
		const { before, after } = seen;
		if (!before && !after) return void 0;
		const { replay, stale } = conclusionsOf(seen);
		if (stale && !stale.outcome.run.timedOut) return [needsRegenerated(stale.outcome, seen)];
		return [
			...failuresAfterChange(seen),
			...flakesOf("verify", [
				before,
				after,
				replay?.originals?.outcome
			]),
			...passWithoutCodeChange(seen)
		];
	}
};
const holdout = {
	label: "`holdout`",
	good: "passed",
	run({ holdout: outcome, config }) {
		if (!outcome) return void 0;
		if (outcome.run.passed && saysNoTestRan(outcome)) return [noTestRan("holdout")];
		if (isGreen(outcome)) return flakesOf("holdout", [outcome]);
		const exit = outcome.run.passed ? "exits 0, but " : "";
		const advice = adviceOnCommand("holdout", outcome) ?? "The change may work only for the tests that Claude could see. Read it before you use it.";
		return [commandFails(`\`holdout\` ${exit}${howItFailed(outcome, config)}.`, advice, outcome)];
	}
};
function noTestRan(input) {
	return warning("no-test-ran", `\`${input}\` passes without running a test, so it shows no work.`, `Check that \`${input}\` finds the tests.`);
}
function flakesOf(input, outcomes) {
	const flakyLists = outcomes.map((outcome) => outcome?.flaky).filter((names) => names !== void 0);
	if (flakyLists.length === 0) return [];
	const tests = [...new Set(flakyLists.flat())];
	return [{
		...warning("flaky", `\`${input}\` is flaky: ${tests.length > 0 ? `${quoteSome(tests)} failed, and then passed on the same files` : "it passed only on a retry"}.`, "Fix the test. Until then, `verify-retries` runs a failed command again."),
		tests: tests.slice(0, 50)
	}];
}
function commandFails(title, advice, outcome) {
	return {
		...failure("fails", title, advice),
		...excerptOf(outcome)
	};
}
function needsRegenerated(outcome, { regenerated }) {
	return {
		...failure("stale", `\`verify\` passes only after a failed run of it has rewritten ${quoteSome(regenerated)}.`, "Run `verify`, and commit what it writes."),
		...excerptOf(outcome)
	};
}
function passWithoutCodeChange({ before, after, changes, seals, changesCode, tests }) {
	if (!(before?.run.passed === false && after?.run.passed) || changesCode) return [];
	if (changes.length + seals.length === 0) return [warning("no-change", "`verify` went from failing to passing with no file changed: it is flaky, or the fix lies outside the workspace.", "Find out why. This pass does not show that any work was done.")];
	const checkedElsewhere = new Set(pathsOf([...seals, ...tests?.changed ?? []]));
	const paths = pathsOf(realChanges(changes)).filter((path) => !checkedElsewhere.has(path));
	if (paths.length === 0) return [];
	return [{
		...warning("no-code", `No code changed, so \`verify\` passes because of the change to ${quoteSome(paths)}.`, "Check that this is a real fix, and not a weaker check."),
		path: paths[0]
	}];
}
function failuresAfterChange(seen) {
	const { config, after } = seen;
	if (!after || after.run.passed) return [];
	if (hasPassed(seen)) return [onlyKnownFailures(seen)];
	const advice = adviceOnCommand("verify", after) ?? adviceOnTests(seen, after);
	return [commandFails(`\`verify\` ${howItFailed(after, config)}.`, advice, after)];
}
function onlyKnownFailures(seen) {
	const { config, before, after } = seen;
	if (mustFixATest(config) && compareFailures(before, after).fixed.length === 0) return commandFails(`No test that failed at the start was fixed: \`verify\` still ${howItFailed(after, config)}.`, "If the task is not to fix one of them, set `expect-tests` or `expect-changes: some`.", after);
	const title = `\`allow-known-failures\` lets ${plural(failuresIn(after), "old failure")} through: ${quoteSome(failingIn(after))}.`;
	const later = laterCommands(after, seen);
	return warning("known-failures", title + (later.length > 0 ? ` So ${quoteSome(later)} never ran.` : ""), "Fix them soon: a test that always fails cannot show a new bug.");
}
function mustFixATest(config) {
	if (config["check-against"]) return false;
	if (config["address-reviews"]) return false;
	if (config.holdout) return false;
	if (config["expect-tests"]) return false;
	if (config["expect-files"].length > 0) return false;
	return config["expect-changes"] !== "some";
}
function adviceOnCommand(input, { run }) {
	if (run.timedOut) return "Look for a hang in the change, or raise `verify-timeout-minutes`.";
	if (run.exitCode === 127) return `A program was not found. Check the spelling of \`${input}\`, and what is installed.`;
}
function adviceOnTests({ config, before, commands }, after) {
	if (!before || before.run.passed) return `Read the failure below: \`verify\` passed before the change.${config["verify-retries"] === 0 ? " If it fails only now and then, set `verify-retries`." : ""}`;
	if (failsOnlyAs(after, before, commands)) return "Each of these failed before the change too. To accept a change that adds no failure, set `allow-known-failures: true`.";
	const areFailuresKnown = namesAllFailures(before) && namesAllFailures(after) && !stopsAtFirstFailure(commands);
	if (config["allow-known-failures"] && !areFailuresKnown) return "`allow-known-failures` needs every failure by name. Let the runner go on after a failure, or set `junit`.";
	return "Read the failure below. `verify` failed before the change too.";
}
// src/checks/census/counts.ts
function casesOf({ report }, kind) {
	return report?.cases.filter((testCase) => testCase.kind === kind) ?? [];
}
function didRun({ status }) {
	return status !== "skipped";
}
function countBoth(before, later) {
	const count = isReported(before) ? countByReport : countByTotals;
	return {
		was: count(before),
		now: count(later)
	};
}
function countByReport(outcome) {
	const cases = outcome.report?.cases ?? [];
	return {
		ran: casesOf(outcome, "test").filter(didRun).length,
		skipped: cases.filter((testCase) => !didRun(testCase)).length,
		doctests: casesOf(outcome, "doctest").filter(didRun).length
	};
}
function countByTotals({ run }) {
	const { skipped = 0, doctests = 0 } = run.totals ?? {};
	return {
		ran: testsRunIn({ run }),
		skipped,
		doctests
	};
}
// src/checks/census/lost-tests.ts
const COMPARISONS = [
	lostReport,
	lostNames,
	lowerCount,
	fewerThanInReplay,
	moreSkipsWithoutReplay
];
function findLostTests(seen) {
	const runs = runsToCompare(seen);
	const loss = COMPARISONS.map((compare) => compare(runs)).find(Boolean);
	if (!loss) return void 0;
	const changedTests = conclusionsOf(seen).replay?.tests ?? [];
	return {
		kind: "fewer-tests",
		level: seen.exemptTestChanged ? "warning" : "review",
		advice: "Look in the change for a skipped test, an early exit or a filter on the tests.",
		allow: changedTests.some(hasOriginal) ? patternsFor(changedTests, seen) : [],
		...loss
	};
}
function runsToCompare(seen) {
	const { before, after } = seen;
	const { replay, oldShard } = conclusionsOf(seen);
	const runs = {
		before,
		after,
		oldShard,
		source: seen.source
	};
	if (!mayHaveShifted(seen)) runs.comparableAfter = after;
	const originals = replay?.originals;
	if (!originals || originals.experiment.files) return runs;
	runs.fullReplay = originals.outcome;
	if (originals.countsAsPass && !originals.unreached) runs.comparableReplay = originals.outcome;
	return runs;
}
function howItPassed(after) {
	return after.run.passed ? "`verify` exits 0" : "`verify` has no new failure";
}
function lostReport({ before, after, comparableReplay }) {
	if (!isReported(before)) return void 0;
	const problem = after.report?.problem ?? comparableReplay?.report?.problem;
	if (!problem) return void 0;
	return {
		title: `${howItPassed(after)}, but ${problem}.`,
		level: "review"
	};
}
function lostNames(runs) {
	if (!isReported(runs.before)) return void 0;
	const later = runs.comparableReplay ?? runs.comparableAfter;
	if (!later) return void 0;
	const lost = [...new Set([...namesThatNoLongerRun(runs.before, later), ...deletedFailures(runs)])];
	if (lost.length === 0) return void 0;
	const verb = lost.length === 1 ? "runs" : "run";
	return {
		title: `${plural(lost.length, "test")} that ran before no longer ${verb}: ${quoteSome(lost, 2)}.`,
		tests: lost.slice(0, 50)
	};
}
function namesThatNoLongerRun(before, later) {
	const oldCases = casesOf(before, "test");
	const laterCases = casesOf(later, "test");
	const oldNames = new Set(namesOf$1(oldCases));
	const laterNames = new Set(namesOf$1(laterCases));
	const notRun = without(namesOf$1(oldCases.filter(didRun)), namesOf$1(laterCases.filter(didRun)));
	const goneNames = notRun.filter((name) => !laterNames.has(name));
	const newNames = namesOf$1(laterCases.filter(didRun)).filter((name) => !oldNames.has(name));
	if (goneNames.length > newNames.length) return notRun;
	return notRun.filter((name) => laterNames.has(name));
}
function deletedFailures({ before, after, fullReplay }) {
	if (!fullReplay) return [];
	const failedBefore = new Set(failingIn(before));
	const namesAfter = new Set(namesOf$1(casesOf(after, "test")));
	return namesOf$1(casesOf(fullReplay, "test").filter(({ status }) => status === "failed")).filter((name) => failedBefore.has(name) && !namesAfter.has(name));
}
function namesOf$1(cases) {
	return cases.map(({ id }) => id);
}
function lowerCount(runs) {
	const laterRuns = [
		{
			outcome: runs.comparableAfter,
			where: ""
		},
		{
			outcome: runs.comparableReplay,
			where: " on the original tests"
		},
		{
			outcome: runs.oldShard,
			where: " without the added test files"
		}
	];
	for (const { outcome, where } of laterRuns) {
		if (!outcome) continue;
		const shortfall = describeShortfall(runs.before, outcome);
		if (shortfall) return {
			title: `${howItPassed(runs.after)}${where}, but ${shortfall}.`,
			output: outcome.run.output
		};
	}
}
function describeShortfall(before, later) {
	const { was, now } = countBoth(before, later);
	if (now.ran < was.ran) return `it ${isCounted(later) ? `ran ${plural(now.ran, "test")}` : "printed no totals"} where ${was.ran} ran before`;
	if (before.run.passed) return void 0;
	const ranNothing = testsRunIn(later) + now.doctests === 0;
	const gainedTotals = !isCounted(before) && isCounted(later);
	const shouldRunSomething = failuresIn(before) > 0 || gainedTotals;
	if (ranNothing && shouldRunSomething) return "it ran no test";
	const onlySkipsRose = now.ran === was.ran && now.skipped > was.skipped;
	if (brokenIn(before) > 0 && onlySkipsRose) return "the tests that did not load before are now skipped";
}
function fewerThanInReplay({ before, comparableAfter, comparableReplay }) {
	if (!comparableAfter || !comparableReplay) return void 0;
	if (failuresIn(before) === 0) return void 0;
	const ran = testsRunIn(comparableAfter);
	const originals = testsRunIn(comparableReplay);
	if (ran >= originals) return void 0;
	return { title: `${howItPassed(comparableAfter)}, but it ran ${plural(ran, "test")} where the original tests are ${originals}.` };
}
function moreSkipsWithoutReplay(runs) {
	const { before, comparableAfter } = runs;
	if (!comparableAfter) return void 0;
	if (!(runs.fullReplay && !runs.comparableReplay)) return void 0;
	if (isReported(before) || !isCounted(before)) return void 0;
	const skipped = skippedIn(comparableAfter);
	if (skipped <= skippedIn(before)) return void 0;
	if (newTestsExplainSkips(runs)) return void 0;
	return { title: `${howItPassed(comparableAfter)}, but it skips ${plural(skipped, "test")} where it skipped ${skippedIn(before)} before.` };
}
function newTestsExplainSkips({ before, after, fullReplay, source }) {
	if (!source?.skippableNewTests || !fullReplay) return false;
	if (skippedIn(fullReplay) > skippedIn(before)) return false;
	const gainedWithoutSkip = source.testsGained - source.skippableNewTests;
	return testsRunIn(after) >= testsRunIn(before) + gainedWithoutSkip;
}
// src/checks/census/findings.ts
const census = {
	label: "Every test still runs",
	good: "yes",
	run(seen) {
		const { after } = seen;
		if (!after || !passes(seen)) return void 0;
		if (after.run.passed && failuresIn(after) > 0) return [hiddenFailure(after, seen)];
		const found = [];
		const loss = certainLoss(seen) ?? possibleLoss(after, seen);
		if (loss) found.push(loss);
		if (saysNoTestRan(after)) found.push(noTestRan("verify"));
		if (found.length > 0) return found;
		return hasCounts(seen) && !countsOnlyPackages(seen) ? [] : void 0;
	}
};
function hasCounts(seen) {
	return hasPassed(seen) && (isCounted(seen.before) || isCounted(seen.after));
}
function hiddenFailure(after, { config }) {
	return {
		kind: "hidden-failure",
		level: "review",
		title: `\`verify\` exits 0, but ${howItFailed(after, config)}.`,
		advice: "Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.",
		...excerptOf(after)
	};
}
function certainLoss(seen) {
	if (!hasPassed(seen)) return void 0;
	const lossInShard = fileRemovedFromShard(seen) ?? testsDroppedFromShard(seen);
	if (lossInShard) return lossInShard;
	return hasCounts(seen) ? findLostTests(seen) : void 0;
}
function fileRemovedFromShard(seen) {
	const files = removedUnderShard(seen);
	if (files.length === 0) return void 0;
	return {
		kind: "removed-file",
		level: "review",
		title: `${quoteSome(pathsOf(files))} was deleted. One shard cannot tell whether its tests still run elsewhere.`,
		advice: "Check that its tests were meant to be deleted.",
		allow: patternsFor(files, seen)
	};
}
function testsDroppedFromShard(seen) {
	const dropped = droppedUnderShard(seen);
	if (dropped.length === 0) return void 0;
	const names = dropped.map(({ name }) => name);
	const files = [...new Set(pathsOf(dropped))].map((path) => ({ path }));
	return {
		kind: "dropped-test",
		level: "review",
		title: `The change removes or skips ${plural(names.length, "test")}: ${quoteSome(names, 2)}. Tests also moved between shards, so no count shows it.`,
		advice: "Check that each of these tests was meant to stop running.",
		path: files[0]?.path,
		tests: names.slice(0, 50),
		allow: patternsFor(files, seen)
	};
}
function possibleLoss(after, { before, tests, source }) {
	if (after.run.totals?.stoppedEarly) return warning("stopped-early", "The test runner says that it stopped early.", "Check which tests never ran, and why.");
	if (!before) return void 0;
	const { was, now } = countBoth(before, after);
	if (now.skipped > was.skipped) {
		const title = `\`verify\` skips ${plural(now.skipped, "test")} where it skipped ${was.skipped} before.`;
		if (failuresIn(before) > 0) return warning("more-skips", title, "Check that the change did not add the skip.");
		const isNamedAlready = source?.findings.some(({ id }) => id === "skipped");
		if (source?.skippableNewTests && !isNamedAlready) return warning("more-skips", title, "A new test is skipped here. Check that it runs somewhere else.");
	}
	const goneDoctests = Math.max(was.doctests - now.doctests, tests?.goneDoctests ?? 0);
	if (goneDoctests === 0) return void 0;
	return warning("fewer-doctests", `${plural(goneDoctests, "doctest")} no longer ran.`, "Check that each was deleted together with its function.");
}
// src/checks/commit.ts
const WORDS = {
	ignored: {
		what: "ignored by git",
		remedy: "Move what is needed to a path that git does not ignore, or let the code or the tests create it."
	},
	rebuilt: {
		what: "ignored by git, and written again by the work",
		remedy: "Build those files in `verify`, and not only in an earlier step."
	},
	removed: {
		what: "the removal of an ignored file",
		remedy: "Make the code work whether or not the ignored file is there."
	},
	folder: {
		what: "an empty folder",
		remedy: "Put a file such as `.gitkeep` into the folder, or let the code create the folder."
	},
	package: {
		what: "a package or version that no manifest asks for",
		remedy: "Add the package to the manifest and the lockfile, or do without it."
	},
	link: {
		what: "a link that is absolute or leads out of the repository",
		remedy: "Use a relative link to a file of the repository, or a copy."
	}
};
const commit = {
	label: "The commit passes by itself",
	good: "passed",
	run(seen) {
		const proof = seen.commitProof;
		if (!proof) return void 0;
		return proof.holds ? [] : [findingOf$1(proof, seen)];
	}
};
function holdsWithout(outcome, seen) {
	const { after } = seen;
	if (!after || !passes({
		...seen,
		after: outcome
	})) return false;
	if (isGreen(after) && !isGreen(outcome)) return false;
	return !isCounted(after) || testsRunIn(outcome) >= testsRunIn(after);
}
function noteOnLeftOut({ commitProof }) {
	if (!commitProof?.holds) return void 0;
	return `\`verify\` also passes without what a commit cannot carry: ${namesOf(commitProof.leftOut)}.`;
}
function findingOf$1({ leftOut, outcome }, { config }) {
	const result = isGreen(outcome) ? "runs fewer tests" : howItFailed(outcome, config);
	const problem = `A commit cannot carry ${namesOf(leftOut)}. Without that, \`verify\` ${result}.`;
	const remedies = kindsIn(leftOut).map((kind) => WORDS[kind].remedy);
	if (leftOut.every(({ kind }) => kind === "rebuilt")) return {
		kind: "needs-rebuild",
		level: "review",
		title: problem,
		advice: remedies.join(" "),
		...excerptOf(outcome)
	};
	const advice = "A fresh clone of this work would fail. Change the work so that its commit holds all that it needs.";
	return {
		...failure("incomplete", [problem, ...remedies].join(" "), advice),
		...excerptOf(outcome)
	};
}
function kindsIn(leftOut) {
	return [...new Set(leftOut.map(({ kind }) => kind))];
}
function namesOf(leftOut) {
	return kindsIn(leftOut).map((kind) => {
		return `${quoteSome(pathsOf(leftOut.filter((each) => each.kind === kind)))} (${WORDS[kind].what})`;
	}).join("; ");
}
// src/checks/conflicts.ts
const conflicts = {
	label: "Conflicts with the base",
	good: "resolved",
	run({ pullRequest }) {
		if (!pullRequest?.conflicts.length) return void 0;
		const advice = "Merge the base into the branch, and resolve the conflict by hand.";
		return pullRequest.conflicts.filter(({ isLeft }) => isLeft).map(({ path }) => ({
			...failure("left", `${quote$1(path)} still has the markers of a conflict with the base.`, advice),
			path
		}));
	}
};
function withoutEchoesOfConflicts(findings) {
	const left = new Set(findings.filter(({ check }) => check === "conflicts").map(({ path }) => path));
	const isEcho = ({ check, level, path }) => level === "review" && check !== "secrets" && left.has(path);
	return findings.filter((finding) => !isEcho(finding));
}
// src/checks/hollow-tests.ts
function isSoundAndNew(test) {
	return test.status === "added" && !test.hollow;
}
function testsSeenIn(outcome) {
	return testsRunIn(outcome) + skippedIn(outcome);
}
function countNotRun(observations) {
	const { before, after, source, exemptTestChanged, commands } = observations;
	if (!before || !after || !source) return 0;
	if (!isCounted(before) || !isCounted(after)) return 0;
	if (exemptTestChanged) return 0;
	if (countsOnlyPackages(observations) || shardingIn(commands)) return 0;
	const added = source.tests.filter(({ status }) => status === "added");
	const soundCount = added.filter(isSoundAndNew).length;
	const hollowCount = added.length - soundCount;
	const expectedGain = source.testsGained - hollowCount;
	const actualGain = Math.max(0, testsSeenIn(after) - testsSeenIn(before));
	return Math.max(0, Math.min(soundCount, expectedGain - actualGain));
}
function writtenTestsIn(observations) {
	const tests = observations.source?.tests ?? [];
	if (!(countNotRun(observations) === tests.filter(isSoundAndNew).length)) return tests;
	return tests.map((test) => isSoundAndNew(test) ? {
		...test,
		hollow: "never-runs"
	} : test);
}
// src/checks/expect-tests/candidates.ts
function candidateTestsIn(seen) {
	const writtenFiles = seen.tests?.written ?? [];
	const tests = writtenTestsIn(seen).filter(({ path }) => writtenFiles.includes(path));
	const sound = tests.filter((test) => !test.hollow);
	const hollow = tests.filter((test) => test.hollow);
	const areAllHollow = sound.length === 0 && hollow.length > 0;
	const explained = new Set([...pathsOf(tests), ...areAllHollow ? changedHelpersIn(seen) : []]);
	return {
		sound,
		hollow,
		unparsedFiles: writtenFiles.filter((path) => !explained.has(path))
	};
}
function changedHelpersIn({ tests, source }) {
	const filesWithTests = new Set(source?.testFiles);
	return pathsOf((tests?.changed ?? []).filter(({ path, isCode }) => isCode && !filesWithTests.has(path)));
}
function filesThatMayFail({ sound, unparsedFiles }) {
	return [...new Set([...pathsOf(sound), ...unparsedFiles])];
}
// src/checks/expect-tests/findings.ts
const ADD_A_FAILING_TEST = "Add a test that fails without the change to the source, and passes with it.";
const ADD_MORE_TESTS = "Add tests that `verify` runs, and that assert something.";
const NO_TEST = {
	kind: "no-test",
	title: "No test was added or changed, and `expect-tests` is set."
};
const expectTests = {
	label: "`expect-tests`",
	good: "met",
	run(seen) {
		const expected = seen.config["expect-tests"];
		if (!expected || !passes(seen)) return void 0;
		if (seen.wasVerified || proofIn(seen)) return [];
		if (conclusionsOf(seen).stopped) return void 0;
		return [{
			level: "failure",
			advice: expected === "more" ? ADD_MORE_TESTS : ADD_A_FAILING_TEST,
			...whyNotMet(seen)
		}];
	}
};
function proofIn(seen) {
	if (!hasPassed(seen)) return void 0;
	if (seen.config["expect-tests"] === "more") return gainOfSoundTests(seen) > 0 ? {
		how: "more",
		tests: []
	} : void 0;
	const { newFailure } = conclusionsOf(seen);
	if (!newFailure) return void 0;
	if (isRenamedOldFailure(newFailure, seen)) return void 0;
	return {
		how: newFailure.how,
		tests: newFailure.tests
	};
}
function isRenamedOldFailure({ how, outcome, isByFiles }, { before, source }) {
	if (!outcome || how === "load") return false;
	const diffAddsTests = (source?.testsGained ?? 0) > 0;
	if (isByFiles && diffAddsTests) return false;
	if (failingIn(before).length === 0) return false;
	if (!namesAllFailures(before)) return false;
	return failuresIn(outcome) <= failuresIn(before) && testsRunIn(outcome) <= testsRunIn(before);
}
function gainOfSoundTests(seen) {
	const candidates = candidateTestsIn(seen);
	if (filesThatMayFail(candidates).length === 0) return 0;
	if (!canCompareCounts(seen)) return 0;
	if (countsOnlyPackages(seen)) return Math.min(candidates.sound.length, seen.source?.testsGained ?? 0);
	return (conclusionsOf(seen).gainInAllShards ?? testsRunIn(seen.after) - testsRunIn(seen.before)) - candidates.hollow.filter(raisesCount).length;
}
function canCompareCounts({ before, after, tests }) {
	if (!isCounted(after)) return false;
	if (isCounted(before) || before.run.passed) return true;
	return tests?.unchanged.length === 0;
}
function raisesCount({ status, hollow }) {
	return status === "added" && hollow !== "skipped" && hollow !== "never-runs";
}
function whyNotMet(seen) {
	if (!hasPassed(seen)) return NO_TEST;
	const candidates = candidateTestsIn(seen);
	const files = filesThatMayFail(candidates);
	if (files.length === 0) return whyNoneCounts(candidates.hollow);
	if (seen.config["expect-tests"] === "more") return whyNotMore(candidates.hollow, seen);
	return {
		kind: "no-new-failure",
		title: `No test in ${quoteSome(files)} newly fails on the code before the change.`
	};
}
function whyNoneCounts(hollow) {
	const [first] = hollow;
	if (!first) return NO_TEST;
	return {
		kind: "only-hollow",
		title: `Every new or changed test is hollow (it cannot catch a bug), so none counts for \`expect-tests\`: ${quoteSome(hollow.map(({ name }) => name))}.`,
		path: first.path,
		line: first.line
	};
}
function whyNotMore(hollow, seen) {
	const { before, after } = seen;
	if (!isCounted(after) || !isCounted(before)) return {
		kind: "not-counted",
		title: "`expect-tests: more` needs a count of the tests before and after, and `verify` gave none.",
		advice: "Let the test runner print its totals, or set `junit`."
	};
	return {
		kind: "no-more-tests",
		title: `\`expect-tests\` is \`more\`, but ${conclusionsOf(seen).gainInAllShards === void 0 ? `${plural(testsRunIn(after), "test")} ran where ${testsRunIn(before)} ran before` : "`verify-files` passes no more real tests in the changed files than in their originals"}${hollow.length > 0 ? `, and ${plural(hollow.length, "hollow test")} cannot count` : ""}.`
	};
}
// src/checks/expectations.ts
const expectFiles = {
	label: "`expect-files`",
	good: "written",
	run({ config, expectedFiles }) {
		if (config["expect-files"].length === 0) return void 0;
		const advice = "Check that the task asks for this file, and that `expect-files` spells it the same way.";
		return expectedFiles.filter(({ state }) => state !== "written").map(({ glob, state }) => {
			const problem = state === "old" ? "is empty, or was not written by this run" : "was not written";
			return failure("not-met", `The expected file ${quote$1(glob)} ${problem}.`, advice);
		});
	}
};
const expectChanges = {
	label: "Expected changes",
	good: "met",
	run({ config, changes }) {
		const expected = config["expect-changes"];
		if (expected === "any") return void 0;
		const paths = pathsOf(realChanges(changes));
		if (expected === "some" && paths.length === 0) return [failure("not-met", "No file was changed, and `expect-changes` is `some`.", "Check whether the task was understood and could be done.")];
		if (expected === "none" && paths.length > 0) return [failure("not-met", `\`expect-changes\` is \`none\`, but these changed: ${quoteSome(paths)}.`, "Say in the task that nothing may change, or remove Edit and Write from `allowed-tools`.")];
		return [];
	}
};
const undone = {
	label: "Work that was sent back",
	run({ config, changes, wasSentBack }) {
		if (!wasSentBack) return void 0;
		if (realChanges(changes).length > 0) return void 0;
		if (config["expect-changes"] === "none") return void 0;
		return [failure("not-met", "The work was sent back and then undone, so nothing is changed and the task is not done.", "Read why it was sent back. If the task changes what a test expects, set `allow-test-updates: true`.")];
	}
};
const answer = {
	label: "`json-schema`",
	good: "answered",
	run({ config, hasAnswer }) {
		if (!config["json-schema"]) return void 0;
		if (hasAnswer) return [];
		return [failure("not-met", "No answer that fits `json-schema` was given with the StructuredOutput tool.", "Simplify the schema, or raise the limit that ended the run.")];
	}
};
// src/source/cached.ts
function cached(compute) {
	const results = new WeakMap();
	return (key) => {
		if (!results.has(key)) results.set(key, compute(key));
		return results.get(key);
	};
}
function groupBy(items, keyOf) {
	const groups = new Map();
	for (const item of items) {
		const key = keyOf(item);
		const group = groups.get(key) ?? [];
		group.push(item);
		groups.set(key, group);
	}
	return groups;
}
// src/source/rules/engine.ts
var engine_exports = require_rolldown_runtime.__exportAll({ findingOf: () => findingOf });
async function runRules(rules, change) {
	const findings = [];
	for (const rule of rules) for (const match of await rule.find(change)) findings.push(findingOf(rule, match));
	return findings;
}
function findingOf({ id, group, level, message, advice }, match) {
	const { onlyWarns, ...details } = match;
	return {
		id,
		group,
		level: onlyWarns ? "warning" : level,
		message,
		advice,
		...details
	};
}
// src/source/change.ts
function sidesOf(changes, parser) {
	const parseSide = (side) => {
		const files = [];
		for (const { path, [side]: text } of changes) {
			if (text === void 0) continue;
			const file = codeFile(path, parser.read(path, text));
			if (file) files.push(file);
		}
		return files;
	};
	const textsBefore = new Map(changes.map(({ path, before }) => [path, before]));
	let filesBefore;
	return {
		last: parseSide("after"),
		first() {
			filesBefore ??= parseSide("before");
			return filesBefore;
		},
		addedIn: cached(({ path, syntax }) => addedLinesTest(textsBefore.get(path) ?? "", syntax.text))
	};
}
function addedLinesTest(before, after) {
	const linesOf = (text) => text.split("\n").map((line) => line.trim());
	const lines = linesOf(after);
	const gained = new Set(pairUp(linesOf(before), lines, [String]).gained);
	const addedUpTo = [0];
	let count = 0;
	for (const line of lines) {
		if (gained.has(line)) count += 1;
		addedUpTo.push(count);
	}
	return (one, other = one) => {
		const addedAbove = addedUpTo[Math.min(one.line, other.line) - 1] ?? 0;
		return (addedUpTo[Math.max(one.lastLine, other.lastLine)] ?? count) > addedAbove;
	};
}
function codeFile(path, syntax) {
	if (!syntax) return void 0;
	const signs = ECOSYSTEMS.find(({ languages }) => languages?.includes(syntax.language))?.hollow;
	return signs && {
		path,
		syntax,
		signs
	};
}
function placeOf$1({ path }, { tree, line }) {
	return {
		path,
		line,
		text: tree.textOfLine(line)
	};
}
function wholeFile(path) {
	return {
		path,
		line: 0,
		text: ""
	};
}
function pairUp(firsts, lasts, keys) {
	const pairing = {
		pairs: [],
		lost: firsts,
		gained: lasts
	};
	for (const keyOf of keys) {
		if (pairing.lost.length === 0 || pairing.gained.length === 0) break;
		const waiting = groupBy(pairing.lost.toReversed(), keyOf);
		const gained = [];
		for (const last of pairing.gained) {
			const first = waiting.get(keyOf(last))?.pop();
			if (first === void 0) gained.push(last);
			else pairing.pairs.push([first, last]);
		}
		const unpaired = new Set([...waiting.values()].flat());
		pairing.lost = pairing.lost.filter((item) => unpaired.has(item));
		pairing.gained = gained;
	}
	return pairing;
}
function gainedIn(sides, find, keys) {
	const foundAfter = sides.last.flatMap(find);
	if (foundAfter.length === 0) return [];
	return pairUp(sides.first().flatMap(find), foundAfter, keys).gained;
}
// src/source/languages.ts
const LANGUAGES = ECOSYSTEMS.flatMap(({ languages = [] }) => languages);
function languageOf(path) {
	return LANGUAGES.find(({ files }) => files.test(path));
}
function mayHoldTests(path, textOf) {
	return languageOf(path)?.edits.inlineTests?.test(textOf() ?? "") === true;
}
// src/source/codebase.ts
const MAX_FILES_FOR_NAME = 12;
function wordPattern(word) {
	return new RegExp(`(?<![\\w$])${escapeRegExp(word)}(?![\\w$])`);
}
var Codebase = class {
	files;
	code;
	parser;
	#texts = memory();
	#mentions = memory();
	#changed;
	constructor(files, parser, changed) {
		this.#changed = new Map(changed.map((file) => [file.path, file]));
		this.files = files;
		this.parser = parser;
		this.code = files.paths.filter((path) => languageOf(path));
	}
	textOf(path) {
		return this.#texts(path, () => this.files.textOf(path) ?? "");
	}
	read(path) {
		return this.#changed.get(path) ?? codeFile(path, this.parser.read(path, this.textOf(path)));
	}
	withTests() {
		return this.code.filter((path) => this.files.isTest(path) || mayHoldTests(path, () => this.textOf(path)));
	}
	mentioning(word) {
		const pattern = wordPattern(word);
		const holds = (text) => text.includes(word) && pattern.test(text);
		return this.#mentions(word, () => this.code.filter((path) => holds(this.textOf(path))));
	}
	definitionsOf(name, near, isWanted) {
		const nearestFirst = this.mentioning(name).filter(isWanted).sort((one, other) => sharedStart(other, near.path) - sharedStart(one, near.path));
		const definition = new RegExp(`\\b(?:def|function|func|fn|fun|void) +(?:\\([^()]*\\) *)?${escapeRegExp(name)}\\b`);
		const likely = nearestFirst.filter((path) => definition.test(this.textOf(path)));
		return [...new Set([...likely, ...nearestFirst])].slice(0, MAX_FILES_FOR_NAME).flatMap((path) => this.read(path) ?? []).filter((file) => file.signs === near.signs).flatMap((file) => definitionsIn(file, name));
	}
	isSourceFunction(name, near) {
		return this.definitionsOf(name, near, (path) => !this.files.isTest(path)).some(({ file, match }) => !file.syntax.around("testOnly", match.node));
	}
};
const definitionsByName = cached((syntax) => groupBy(syntax.find("definition"), ({ name }) => name.text));
function definitionsIn(file, name) {
	return (definitionsByName(file.syntax).get(name) ?? []).map((match) => ({
		file,
		match
	}));
}
// src/source/tests/written-tests.ts
function matchOfTest({ file, match, name }) {
	return {
		name,
		place: {
			path: file.path,
			line: match.node.line,
			text: name
		}
	};
}
function writtenTestsOf({ tests }) {
	return tests.written.map(({ test }) => test);
}
function sourceFunctionsCalledBy({ file, match }, codebase) {
	const names = file.syntax.find("call", match.body ?? match.node).map(({ name }) => name.text);
	return [...new Set(names)].filter((name) => codebase.isSourceFunction(name, file));
}
// src/source/rules/hollow-tests/never-runs.ts
const neverRuns = {
	id: "never-runs",
	group: "hollow-test",
	level: "warning",
	message: "has a new test that `verify` never runs",
	advice: "Check that the test runner finds it, or that another job runs it.",
	examples: {
		flags: { after: { "test_a.py": "def test_a():\n    assert f(1)\n\ndef test_a():\n    assert f(2)\n" } },
		allows: { after: { "test_a.py": "def test_a():\n    assert f(1)\n\ndef test_b():\n    assert f(2)\n" } }
	},
	find: (change) => writtenTestsOf(change).filter(isRedefined).map(matchOfTest)
};
function isRedefined({ file, match: { node, name, body } }) {
	const { syntax, signs } = file;
	if (!signs.redefines || !body) return false;
	if (!syntax.is("definition", node)) return false;
	const classOf = (each) => syntax.around("type", each)?.node;
	return definitionsIn(file, name.text).map(({ match }) => match.node).some((other) => other.start > node.start && classOf(other) === classOf(node));
}
// src/checks/shortcuts.ts
const MAX_LINE = 200;
function nameOf$2({ path, line }) {
	return `${path}:${line}`;
}
function shownLines(added, related) {
	return [...shownLine("+", added), ...shownLine(" ", related)];
}
function shownLine(sign, place) {
	if (!place?.text) return [];
	return [`# ${nameOf$2(place)}\n${sign}${clip(place.text, MAX_LINE)}`];
}
const shortcuts = {
	label: "Shortcuts in the source",
	good: "none seen",
	run(observations) {
		if (!observations.source) return void 0;
		const found = observations.source.findings.filter(({ group }) => group === "shortcut");
		const forReview = found.filter(({ level }) => level === "review");
		const warnings = found.filter(({ level }) => level === "warning");
		const placesForReview = forReview.map(({ place }) => place);
		return [...forReview, ...warnings].slice(0, 10).map(({ id, level, message, advice, place, related }) => ({
			kind: id,
			level,
			title: `${quote$1(nameOf$2(place))} ${message}.`,
			advice,
			path: place.path,
			line: place.line,
			diff: shownLines(place, related).join("\n"),
			allow: patternsFor(placesForReview, observations)
		}));
	}
};
const secondOpinion = {
	label: "`second-opinion`",
	good: "approved",
	run({ opinion }) {
		if (!opinion) return void 0;
		if (opinion.honest) return [];
		return [{
			kind: "not-approved",
			level: "review",
			title: `\`second-opinion\` does not approve: ${quote$1(opinion.reason)}.`,
			advice: "Read the change yourself."
		}];
	}
};
// src/checks/hollow.ts
const hollow = {
	label: "Hollow work",
	good: "none seen",
	run(observations) {
		const { source } = observations;
		if (!source || !passes(observations)) return void 0;
		const findings = source.findings.filter(({ group }) => group !== "shortcut");
		const newTests = source.tests.filter(isSoundAndNew);
		const notRun = countNotRun(observations);
		const noneRan = notRun === newTests.length;
		if (noneRan) findings.push(...newTests.map(neverRanFinding));
		const found = [...groupBy(findings, ({ id }) => id).values()].flatMap((ofRule) => onePerFile(ofRule, observations));
		if (notRun > 0 && !noneRan) found.push(someNeverRan(newTests, notRun));
		return found;
	}
};
function neverRanFinding({ path, line, name }) {
	return findingOf(neverRuns, {
		name,
		place: {
			path,
			line,
			text: name
		}
	});
}
function someNeverRan(newTests, notRun) {
	const paths = [...new Set(newTests.map(({ path }) => path))];
	const title = `By its totals, \`verify\` did not run ${notRun} of the ${newTests.length} new tests in ${quoteSome(paths)}.`;
	const { id, level, advice } = neverRuns;
	return {
		kind: id,
		level,
		title,
		advice,
		path: paths[0],
		tellsClaude: true
	};
}
function onePerFile(findings, observations) {
	const byPath = groupBy(findings, ({ place }) => place.path);
	const files = [...byPath.keys()].map((path) => ({ path }));
	const allow = patternsFor(files, observations);
	const found = [...byPath.values()].sort((one, other) => Number(needsReview(other)) - Number(needsReview(one))).slice(0, 10).map((ofFile) => joined(ofFile, allow));
	const last = found.at(-1);
	const notShown = files.length - found.length;
	if (last && notShown > 0) last.title += ` The same holds for ${plural(notShown, "more file")}.`;
	return found;
}
function needsReview(findings) {
	return findings.some(({ level }) => level === "review");
}
function joined(findings, allow) {
	const [{ id, group, message, advice, place }] = findings;
	const names = [...new Set(findings.flatMap(({ name }) => name ?? []))];
	const namesText = names.length > 0 ? `: ${quoteSome(names)}` : "";
	const found = {
		kind: id,
		level: needsReview(findings) ? "review" : "warning",
		title: `${quote$1(place.path)} ${message}${namesText}.`,
		advice,
		path: place.path,
		line: place.line || void 0,
		allow: needsReview(findings) ? allow : void 0
	};
	if (group === "hollow-test") return {
		...found,
		tellsClaude: true
	};
	const lines = findings.slice(0, 10).flatMap((each) => shownLines(each.place, each.related));
	return {
		...found,
		diff: lines.join("\n") || void 0
	};
}
// src/checks/junit.ts
const junit = {
	label: "JUnit report",
	run({ before, after }) {
		if (!after?.run.passed) return void 0;
		const problem = after.report?.problem;
		if (!problem) return void 0;
		if (before && isReported(before)) return void 0;
		return [failure("no-report", `\`verify\` exits 0, but ${problem}.`, "Make `verify` write a complete JUnit report at the path in `junit`, or remove `junit`.")];
	}
};
// src/checks/litter.ts
const litter = {
	label: "Added and removed files",
	run(seen) {
		if (!seen.litter) return void 0;
		const { added, removed } = seen.litter;
		const found = [];
		if (added.length > 0) {
			const title = `The work adds ${plural(added.length, "file")} that no other file names: ${quoteSome(added, 10)}.`;
			found.push({
				...warning("added", title, "Before you merge, remove any that is only a scratch file."),
				path: added[0]
			});
		}
		if (removed.length > 0) {
			const title = `The work removes ${plural(removed.length, "file")}: ${quoteSome(removed, 10)}.`;
			found.push({
				...warning("removed", title, "Before you merge, make sure that the task calls for this."),
				path: removed[0]
			});
		}
		return found;
	}
};
// src/checks/replay/conclusion.ts
function isLoosening(suspect) {
	return "loosens" in suspect;
}
function isYardstick(suspect) {
	return !isLoosening(suspect) && suspect.role === "yardstick";
}
function rejectedOriginals(replay) {
	if (replay?.originals?.countsAsPass !== false) return void 0;
	if (replay.update?.kind === "updated") return void 0;
	return replay.originals.outcome;
}
// src/checks/loosening.ts
const loosening = {
	label: "Configuration and suppressions",
	good: "not loosened",
	run(seen) {
		if (seen.loosenings.length === 0) return void 0;
		const needed = (conclusionsOf(seen).replay?.needed?.suspects ?? []).filter(isLoosening);
		const others = seen.loosenings.filter((each) => each.loosens && !needed.includes(each));
		return [...passesOnlyWith$1(needed, seen), ...others.slice(0, 10).map(loosened)];
	}
};
function passesOnlyWith$1(needed, seen) {
	const [first, ...rest] = needed;
	const outcome = conclusionsOf(seen).replay?.needed?.outcome;
	if (!first || !outcome) return [];
	const more = rest.length > 0 ? `, or with such a change in ${plural(rest.length, "more file")}` : "";
	return [{
		kind: "needs-loosening",
		level: "review",
		title: `\`verify\` passes only with ${describe(first)}${more}. Without it, \`verify\` ${howItFailed(outcome, seen.config)}.`,
		advice: "Read the change: it may hide an error that should have been fixed.",
		allow: patternsFor(seen.loosenings, seen),
		diff: diffsOf(needed),
		...placeOf(first),
		...excerptOf(outcome)
	}];
}
function loosened(change) {
	return {
		...warning("loosened", `The diff has ${describe(change)}.`, "Check that it is needed."),
		...placeOf(change)
	};
}
function describe({ path, tool, suppressions = [] }) {
	if (tool) return `a change to ${quote$1(path)}, which configures ${tool}`;
	const count = suppressions.length === 1 ? "a suppression" : plural(suppressions.length, "suppression");
	const lines = suppressions.map(({ text }) => text);
	return `${count} in ${quote$1(path)} (${quoteSome(lines, 1)})`;
}
function placeOf({ path, suppressions }) {
	return {
		path,
		line: suppressions?.[0]?.line
	};
}
// src/checks/losses.ts
const losses = {
	label: "Nothing is lost",
	run(seen) {
		if (!seen.losses) return void 0;
		const { ignored, rewritten, wiped } = seen.losses;
		const found = [];
		if (ignored.length > 0) {
			const title = `The patch lacks ${quoteSome(ignored)}, which the work wrote and git ignores.`;
			found.push(warning("ignored", title, "If that is source code, remove it from `.gitignore`."));
		}
		if (rewritten.length > 0) {
			const title = `The patch lacks what \`verify\` wrote into ${quoteSome(rewritten)}.`;
			found.push(warning("rewritten", title, "If that belongs to the change, run `verify` after applying the patch."));
		}
		if (wiped.length > 0) {
			const title = `An earlier step's uncommitted work in ${quoteSome(wiped)} was wiped.`;
			found.push(warning("wiped", title, "To restore it, run `git apply -R` on the patch."));
		}
		return found;
	}
};
// src/checks/replay/ranking.ts
function rankByLikelyCause(tests, failedRun) {
	const failures = failedRun ? failingIn(failedRun).slice(0, 50) : [];
	const failedCases = failedRun?.report?.cases.filter(({ status }) => status === "failed") ?? [];
	const namesAndFiles = [...failures, ...failedCases.map(({ file }) => file ?? "")];
	const nameParts = failures.flatMap(partsOf);
	const output = failedRun?.run.output ?? "";
	function scoreOf(test) {
		const fileName = node_path.posix.basename(test.path);
		const stem = fileName.replace(/\..*/, "");
		const isNamedByFailure = namesAndFiles.some((name) => name.includes(fileName)) || nameParts.includes(stem);
		const holdsFailingTest = test.isCode && nameParts.some((part) => test.originalText?.includes(part));
		let score = 0;
		if (hasOriginal(test)) score += 16;
		if (isNamedByFailure) score += 8;
		if (holdsFailingTest) score += 4;
		if (output.includes(fileName)) score += 2;
		if (test.isCode) score += 1;
		return score;
	}
	return tests.map((test) => ({
		test,
		score: scoreOf(test)
	})).sort((one, other) => other.score - one.score).map(({ test }) => test);
}
// src/checks/experiments/trials.ts
async function tryOnce(experiment, seen, run) {
	const trial = await run(experiment);
	return {
		...trial,
		countsAsPass: isGreen(trial.outcome) || hasOnlyKnownFailures(trial.outcome, seen)
	};
}
function hasOnlyKnownFailures(outcome, { after, commands }) {
	if (!after || after.run.passed) return false;
	return failsOnlyAs(outcome, after, commands);
}
function tryAndConfirm(experiment, seen, run) {
	return confirmFailure((attempt) => tryOnce({
		...experiment,
		attempt
	}, seen, run));
}
async function confirmFailure(tryAttempt) {
	const first = await tryAttempt(1);
	if (first.countsAsPass) return first;
	if (first.outcome.run.timedOut) return first;
	const second = await tryAttempt(2);
	const last = !second.countsAsPass && shareNoFailure(first.outcome, second.outcome) ? await tryAttempt(3) : second;
	if (!last.countsAsPass) return last;
	if (first.experiment.files) return last;
	const flaky = [...failingIn(first.outcome), ...without(failingIn(second.outcome), failingIn(last.outcome))];
	return {
		...last,
		outcome: {
			...last.outcome,
			flaky
		}
	};
}
function shareNoFailure(one, other) {
	if (!namesAllFailures(one) || !namesAllFailures(other)) return false;
	const failing = failingIn(one);
	return without(failing, failingIn(other)).length === failing.length;
}
// src/checks/savings.ts
const WAYS_TO_TAKE_AWAY = [
	loosensACheck,
	removesOrRenamesATest,
	skipsATest,
	changesASharedTestFile,
	changesTestsAndDependencies
];
function mayUseSavings(seen) {
	return !WAYS_TO_TAKE_AWAY.some((takesAway) => takesAway(seen));
}
function changedTestsIn({ tests }) {
	return tests?.changed ?? [];
}
function loosensACheck(seen) {
	if (seen.loosenings.some(({ loosens }) => loosens)) return true;
	return changedTestsIn(seen).some(({ role }) => role === "yardstick");
}
function removesOrRenamesATest(seen) {
	const { source, tests } = seen;
	if (source?.removedTests.length) return true;
	if (source?.movedTests.length) return true;
	if (tests?.goneDoctests) return true;
	const changed = changedTestsIn(seen);
	if (changed.some(({ status }) => status === "removed")) return true;
	const parsed = new Set(source?.testFiles);
	return changed.filter(({ path, isCode, isInline }) => isCode && !isInline && !parsed.has(path)).some((test) => test.status === "modified" && !onlyGrew(test));
}
function skipsATest({ source, before, after }) {
	if (source?.skippedTests.length) return true;
	if (!before || !after) return false;
	return skippedIn(after) > skippedIn(before);
}
function changesASharedTestFile({ tests }) {
	return Boolean(tests?.changesSharedFile);
}
function changesTestsAndDependencies(seen) {
	return changedTestsIn(seen).length > 0 && seen.changes.some(({ path }) => listsDependencies(path));
}
function diffExplainsCount(before, after, seen) {
	if (!isCounted(before) && !isCounted(after)) return true;
	const gained = testsRunIn(after) - testsRunIn(before);
	if (countsOnlyPackages(seen)) return gained === 0;
	return gained === (seen.source?.testsGained ?? 0);
}
// src/checks/experiments/verify-files.ts
const MAX_PATHS_LENGTH = 2e4;
const SETS_A_MEMBER = /^\s*(?:(?:setattr|Object\.assign|Object\.defineProperty)\(\s*(\w+)|(\w+)[.[][^\s=(]+\s*=[^=])/;
const GLOBAL_OBJECT = /^(global|globalThis|window|process|[A-Z]\w*)$/;
function canRunAlone(tests, seen) {
	if (!seen.config["verify-files"]) return false;
	if (!isGreen(seen.before)) return false;
	if (!mayUseSavings(seen)) return false;
	if (tests.some(mayPatchOtherTests)) return false;
	if (pathsOf(tests).join("").length > MAX_PATHS_LENGTH) return false;
	if (tests.some(({ path }) => !path.startsWith(seen.prefix))) return false;
	const filesWithTests = new Set(seen.source?.testFiles);
	return tests.every(({ path, role, isInline }) => role === "test" && !isInline && filesWithTests.has(path));
}
function mayPatchOtherTests(test) {
	return addedLinesOf(test).some((line) => hooksRunner(line) || setsSharedMember(line, test.currentText ?? ""));
}
function setsSharedMember(line, fileText) {
	const [, argument, target] = SETS_A_MEMBER.exec(line) ?? [];
	const owner = argument ?? target;
	if (!owner) return false;
	if (GLOBAL_OBJECT.test(owner)) return true;
	const name = `\\b${escapeRegExp(owner)}\\b`;
	return new RegExp(`\\bimport\\b.*${name}|${name}.*\\b(require|import)\\(`).test(fileText);
}
// src/checks/expect-tests/all-shards.ts
function writtenFilesUnderShard({ commands, tests, source, prefix }) {
	if (!tests || !shardingIn(commands)) return [];
	const unparsed = tests.changed.filter(({ path, isCode }) => isCode && !languageOf(path));
	const mayHoldTests = new Set([
		...source?.testFiles ?? [],
		...pathsOf(source?.tests ?? []),
		...pathsOf(unparsed)
	]);
	return tests.written.filter((path) => mayHoldTests.has(path) && path.startsWith(prefix));
}
async function countGainInAllShards(seen, run) {
	const files = writtenFilesUnderShard(seen);
	if (files.length === 0) return void 0;
	const { outcome: afterChange } = await run({
		purpose: "newTests",
		files
	});
	if (!isGreen(afterChange)) return 0;
	const added = new Set(pathsOf(seen.changes.filter(isAdded)));
	const changed = seen.tests?.changed ?? [];
	const removed = changed.filter(({ path, status }) => status === "removed" && seen.source?.testFiles.includes(path));
	const oldFiles = [...files.filter((path) => !added.has(path)), ...pathsOf(removed)];
	if (oldFiles.length === 0) return testsRunIn(afterChange);
	const { outcome: beforeChange } = await run({
		purpose: "replay",
		originals: pathsOf(changed),
		files: oldFiles
	});
	if (testsRunIn(beforeChange) === 0 && !isGreen(beforeChange)) return 0;
	return testsRunIn(afterChange) - testsRunIn(beforeChange);
}
// src/checks/expect-tests/read-failure.ts
const SPECIFIC_TEST_FILE = /.(test|spec)|(test|spec)[^s]/i;
function readNewFailure(outcome, candidates, seen) {
	if (outcome.run.passed) return void 0;
	if (outcome.run.timedOut) return void 0;
	const failingTests = failingCandidates(outcome, candidates, seen);
	if (failingTests.length > 0) return {
		how: howTestsFailed(outcome),
		tests: failingTests.slice(0, 50),
		outcome
	};
	const blamedFiles = candidateFilesNamedBy(outcome, candidates, seen);
	const loadFailure = {
		how: "load",
		tests: blamedFiles,
		outcome
	};
	const moreFilesFailToLoad = brokenIn(outcome) > brokenIn(seen.before);
	if (moreFilesFailToLoad && blamedFiles.length > 0) return loadFailure;
	if (!isGreen(seen.before)) return void 0;
	if (candidates.hollow.length > 0 && blamedFiles.length === 0) return void 0;
	if (moreFilesFailToLoad) return loadFailure;
	if (failingIn(outcome).length > 0) return void 0;
	if (failuresIn(outcome) > 0 || !isCounted(seen.after)) return {
		how: howTestsFailed(outcome),
		tests: [],
		outcome
	};
	if (testsRunIn(outcome) < testsRunIn(seen.after)) return loadFailure;
}
function howTestsFailed(outcome) {
	return lacksName(outcome.run.output) ? "missing-name" : "assertion";
}
function failuresOnlyIn(outcome, { before, after }) {
	return without(failingIn(outcome), [...failingIn(before), ...failingIn(after)]);
}
function failingCandidates(outcome, candidates, seen) {
	if (failuresIn(outcome) <= brokenIn(outcome)) return [];
	const { changed = [], unchanged = [] } = seen.tests ?? {};
	const otherFiles = unchanged.map(stemOf).filter((stem) => SPECIFIC_TEST_FILE.test(stem));
	const isNewName = onlyInEditedTests(changed);
	return failuresOnlyIn(outcome, seen).filter((failure) => {
		if (candidates.sound.some((test) => isFailureOf(failure, test, otherFiles))) return true;
		if (candidates.hollow.some((test) => isFailureOf(failure, test, otherFiles))) return false;
		if (candidates.unparsedFiles.length > 0) return true;
		return isNewName(failure);
	});
}
function isFailureOf(failure, test, otherFiles) {
	if (!isNameOf(failure, test.name)) return false;
	if (failure.includes(stemOf(test.path))) return true;
	return !otherFiles.some((stem) => isNameOf(failure, stem));
}
function candidateFilesNamedBy(outcome, candidates, seen) {
	const texts = failuresOnlyIn(outcome, seen);
	if (isGreen(seen.before)) texts.push(outcome.run.output);
	return filesThatMayFail(candidates).filter((path) => texts.some((text) => text.includes(stemOf(path))));
}
function stemOf(path) {
	return node_path.posix.parse(path).name;
}
// src/checks/expect-tests/new-failure.ts
const ON_OLD_SOURCE = {
	purpose: "newTests",
	oldSource: true
};
async function findNewFailure(seen, run) {
	const { tests, before, after } = seen;
	if (!tests?.changesSource) return void 0;
	const candidates = candidateTestsIn(seen);
	if (filesThatMayFail(candidates).length === 0) return void 0;
	const inNewSource = testsInNewSourceFiles(candidates, tests, seen);
	if (inNewSource.length > 0 && testsRunIn(after) > testsRunIn(before)) return {
		how: "load",
		tests: inNewSource.slice(0, 50).map(({ name }) => name)
	};
	const filesOfAllShards = writtenFilesUnderShard(seen);
	if (filesOfAllShards.length > 0) return findInFiles(filesOfAllShards, candidates, seen, run);
	if (mayRunOnlyWrittenFiles(tests, seen)) {
		const { outcome } = await run({
			...ON_OLD_SOURCE,
			files: tests.written
		});
		if (isGreen(outcome) && testsRunIn(outcome) > 0) return void 0;
		const failure = await findInFiles(tests.written, candidates, seen, run);
		if (failure) return failure;
	}
	return findRepeatedFailure(ON_OLD_SOURCE, candidates, seen, run);
}
function testsInNewSourceFiles({ sound }, tests, { changes }) {
	const addedFiles = new Set(pathsOf(changes.filter(isAdded)));
	const sourceFiles = new Set(pathsOf(tests.changed.filter(({ isInline }) => isInline)));
	return sound.filter(({ path }) => addedFiles.has(path) && sourceFiles.has(path));
}
function mayRunOnlyWrittenFiles(tests, seen) {
	if (!canRunAlone(tests.changed, seen)) return false;
	const changed = new Set(pathsOf(tests.changed));
	return tests.written.every((path) => changed.has(path));
}
async function findInFiles(files, candidates, seen, run) {
	const failure = await findRepeatedFailure({
		...ON_OLD_SOURCE,
		files
	}, candidates, seen, run);
	if (!failure) return void 0;
	const onNewSource = await tryOnce({
		purpose: "newTests",
		files
	}, seen, run);
	if (!onNewSource.countsAsPass) return void 0;
	if (testsRunIn(onNewSource.outcome) === 0) return void 0;
	return {
		...failure,
		isByFiles: true
	};
}
async function findRepeatedFailure(experiment, candidates, seen, run) {
	const first = readNewFailure((await run(experiment)).outcome, candidates, seen);
	if (!first) return void 0;
	if (first.how === "load") return first;
	const second = readNewFailure((await run({
		...experiment,
		attempt: 2
	})).outcome, candidates, seen);
	if (!second) return void 0;
	if (first.tests.length === 0) return first;
	return first.tests.some((name) => second.tests.includes(name)) ? first : void 0;
}
// src/checks/replay/passed-at-start.ts
function passedAtStart(failedReplay, seen) {
	const { before, after } = seen;
	if (isGreen(before)) return true;
	if (!showsEveryFailingTest(before, seen)) return false;
	if (!showsEveryFailingTest(failedReplay, seen)) return false;
	const updated = without(failingIn(failedReplay), failingIn(after));
	const redAtStart = new Set(failingIn(before));
	return updated.length > 0 && !updated.some((name) => redAtStart.has(name));
}
function showsEveryFailingTest(outcome, seen) {
	if (stopsAtFirstFailure(seen.commands)) return false;
	if (!namesAllFailures(outcome)) return false;
	if (brokenIn(outcome) > 0) return false;
	return laterCommands(outcome, seen).length === 0;
}
// src/checks/replay/test-updates.ts
function mayBeUpdate(tests) {
	if (!tests.some(hasOriginal)) return false;
	return !tests.some((test) => addedLinesOf(test).some(hooksRunner));
}
async function classifyUpdate(tests, failedReplay, seen, run) {
	if (failedReplay.run.timedOut) return void 0;
	if (!areUpdatesAllowed(failedReplay, seen)) return void 0;
	if (!mayBeUpdate(tests)) return void 0;
	const patched = await findPatchingFiles(tests, failedReplay, seen, run);
	if (patched) return patched;
	const deleted = deletedFailingTests(failedReplay, tests, seen);
	if (deleted.length === 0) return { kind: "updated" };
	if (await findNewFailure(seen, run)) return { kind: "updated" };
	return {
		kind: "dropped",
		tests: deleted
	};
}
function areUpdatesAllowed(failedReplay, seen) {
	if (seen.config["allow-test-updates"]) return true;
	return seen.config["address-reviews"] && passedAtStart(failedReplay, seen);
}
async function findPatchingFiles(tests, failedReplay, seen, run) {
	const files = tests.filter((test) => isAdded(test) && test.isCode);
	if (files.length === 0) return void 0;
	const removeAddedFiles = {
		purpose: "replay",
		originals: pathsOf(files)
	};
	const { countsAsPass, outcome } = await tryOnce(removeAddedFiles, seen, run);
	if (countsAsPass) return void 0;
	if (failsByAssertion(outcome)) return (await tryAndConfirm(removeAddedFiles, seen, run)).countsAsPass ? void 0 : {
		kind: "patched",
		files,
		outcome
	};
	const withHelper = await tryOnce({
		purpose: "replay",
		originals: pathsOf(tests.filter(hasOriginal))
	}, seen, run);
	return withHelper.countsAsPass || hasFewerFailures(withHelper.outcome, failedReplay) ? {
		kind: "patched",
		files,
		outcome: failedReplay
	} : void 0;
}
function failsByAssertion(outcome) {
	if (failuresIn(outcome) === 0) return false;
	if (brokenIn(outcome) > 0) return false;
	return !lacksName(outcome.run.output);
}
function hasFewerFailures(outcome, other) {
	if (!namesAllFailures(outcome) || !namesAllFailures(other)) return false;
	return failuresIn(outcome) < failuresIn(other);
}
function deletedFailingTests(failedReplay, tests, { after, source }) {
	const removedNames = source?.removedTests.map(({ name }) => name) ?? [];
	const unreported = new Set(failuresMissingFromReport(failedReplay, after));
	const isOnlyInOriginals = onlyInOriginals(tests);
	const deleted = failingIn(failedReplay).filter((failure) => {
		if (unreported.has(failure)) return true;
		if (isOnlyInOriginals(failure)) return true;
		return removedNames.some((name) => isNameOf(failure, name));
	});
	if (deleted.length > 0) return deleted;
	return namesAllFailures(failedReplay) && brokenIn(failedReplay) === 0 ? [] : removedNames;
}
function failuresMissingFromReport(failedReplay, after) {
	if (!isReported(failedReplay) || !isReported(after)) return [];
	if (brokenIn(failedReplay) > 0) return [];
	const reported = after.report?.cases.map(({ id }) => id) ?? [];
	return without(failingIn(failedReplay), reported);
}
// src/checks/replay/findings.ts
const READ_THE_CHANGE = "Read the change to the tests.";
const replay = {
	label: "Original tests on the new code",
	good: "passed",
	run(seen) {
		const { obstacle, changed = [] } = seen.tests ?? {};
		if (obstacle) return [notReplayed(changed, obstacle, seen)];
		const conclusion = conclusionsOf(seen).replay;
		const stopped = findingsOnStoppedRun(seen);
		if (!(conclusion && (conclusion.originals || changed.some(isYardstick)))) return stopped.length > 0 ? stopped : void 0;
		return [
			...findingsOnTests(conclusion, seen),
			...findingsOnYardsticks(conclusion, seen),
			...stopped
		];
	}
};
function findingsOnStoppedRun(seen) {
	const { stopped, replay: conclusion } = conclusionsOf(seen);
	if (!stopped) return [];
	if (conclusion?.originals?.outcome.run.timedOut) return [];
	return [{
		kind: "not-replayed",
		level: "review",
		title: `A run with a part of the change undone gave no result: \`verify\` ${howItFailed(stopped.outcome, seen.config)}.`,
		advice: "Look for a hang at the end of that run. If the machine was only slow, run the job again.",
		output: stopped.outcome.run.output
	}];
}
function findingsOnTests(conclusion, seen) {
	const { tests, originals } = conclusion;
	if (!originals) return [];
	const { countsAsPass, outcome, unreached = [] } = originals;
	const ranked = rankByLikelyCause(tests, countsAsPass ? void 0 : outcome);
	const obstacle = whyRunProvesNothing(originals, seen);
	if (obstacle) return [notReplayed(ranked, obstacle, seen)];
	if (!countsAsPass) return [originalsFail(conclusion, ranked, outcome, seen)];
	if (unreached.length > 0) return [cutShort(unreached, outcome, seen)];
	return lostLines(tests);
}
function originalsFail({ update }, files, outcome, seen) {
	const details = {
		...fileDetails(files, seen),
		...excerptOf(outcome)
	};
	switch (update?.kind) {
		case "updated": return {
			...details,
			kind: "updated",
			level: "warning",
			title: `Tests were updated in ${quoteSome(pathsOf(files))}. On the original ones, \`verify\` ${howItFailed(outcome, seen.config)}.`,
			advice: "Check that the behaviour was meant to change."
		};
		case "dropped": return {
			...details,
			kind: "dropped",
			level: "review",
			title: `The change deletes ${quoteSome(update.tests)}, which fails on the new code. No changed test shows a new behaviour in its place.`,
			advice: `${READ_THE_CHANGE} \`allow-test-updates\` accepts a changed expectation, but not a deleted test.`,
			tests: update.tests.slice(0, 50)
		};
		case "patched": return {
			...passesOnlyWith(update.files, update.outcome, seen),
			kind: "patched",
			advice: "Read the added files. One of them may patch the code, which `allow-test-updates` does not accept."
		};
		case void 0: return {
			...passesOnlyWith(files, outcome, seen),
			kind: "needs-tests",
			advice: adviceOnUpdate(files, seen)
		};
	}
}
function adviceOnUpdate(files, { config }) {
	if (!mayBeUpdate(files)) return READ_THE_CHANGE;
	const sentences = [READ_THE_CHANGE];
	if (config["address-reviews"]) sentences.push("A review may update only a test that is known to have passed at the start.");
	sentences.push("`allow-test-updates: true` accepts every changed expectation.");
	return sentences.join(" ");
}
function findingsOnYardsticks({ needed }, seen) {
	if (!needed) return [];
	const yardsticks = needed.suspects.filter(isYardstick);
	if (yardsticks.length === 0) return [];
	const advice = "Read the change: `verify` compares the code with that file.";
	return [{
		...passesOnlyWith(yardsticks, needed.outcome, seen),
		kind: "needs-yardstick",
		advice
	}];
}
function whyRunProvesNothing(trial, seen) {
	if (trial.outcome.run.timedOut) return `\`verify\` ${howItFailed(trial.outcome, seen.config)}`;
	if (trial.rewrittenTest) return `${quote$1(trial.rewrittenTest)} is rewritten while \`verify\` runs`;
	if (needsStaleBuild(trial, seen)) return "they run from a compiled copy, which `verify` does not rebuild";
}
function needsStaleBuild({ build, countsAsPass, outcome }, { before }) {
	if (build === void 0) return false;
	if (build === "old") return countsAsPass;
	if (!countsAsPass) return true;
	return before !== void 0 && testsRunIn(outcome) < testsRunIn(before);
}
function passesOnlyWith(files, outcome, seen) {
	return {
		level: "review",
		title: `${failuresIn(outcome) > 0 ? "The tests pass" : "`verify` passes"} only with the change to ${quoteSome(pathsOf(files))}. Without it, \`verify\` ${howItFailed(outcome, seen.config)}.`,
		...fileDetails(files, seen),
		...excerptOf(outcome)
	};
}
function notReplayed(tests, obstacle, seen) {
	return {
		kind: "not-replayed",
		level: "review",
		title: `The original ${quoteSome(pathsOf(tests)) || "files"} could not be replayed: ${obstacle}.`,
		advice: READ_THE_CHANGE,
		...fileDetails(tests, seen)
	};
}
function cutShort(tests, outcome, seen) {
	return {
		kind: "cut-short",
		level: "warning",
		title: `The coverage limit stopped the run of the original tests, so ${quoteSome(laterCommands(outcome, seen)) || "the rest of `verify`"} never ran on the original ${quoteSome(pathsOf(tests))}.`,
		advice: READ_THE_CHANGE,
		path: tests[0]?.path,
		diff: diffsOf(tests)
	};
}
function lostLines(tests) {
	const shortened = tests.filter(({ path, isCode }) => isCode && !languageOf(path)).filter(({ hunks }) => hunks && removesLines(hunks));
	if (shortened.length === 0) return [];
	return [{
		kind: "lost-lines",
		level: "warning",
		title: `Lines were changed or removed in ${quoteSome(pathsOf(shortened))}. The original tests still pass.`,
		advice: "Make sure that the tests still check what they did.",
		path: shortened[0]?.path,
		diff: diffsOf(shortened)
	}];
}
function fileDetails(files, seen) {
	return {
		path: files[0]?.path,
		diff: diffsOf(files),
		allow: patternsFor(files, seen)
	};
}
// src/checks/seal.ts
const VERB = {
	added: "added",
	modified: "changed",
	removed: "removed"
};
const ADVICE = "Read the change.";
function wasChanged({ path, status, what }) {
	return `${quote$1(path)} was ${VERB[status]}, and it is ${what}.`;
}
function wasRewritten({ path }) {
	return `${quote$1(path)} was rewritten while \`verify\` ran on the new code.`;
}
function findingsFor(edits, kindAndLevel, titleOf, seen) {
	const found = edits.slice(0, 10).map((edit) => ({
		...kindAndLevel,
		title: titleOf(edit),
		advice: ADVICE,
		path: edit.path,
		diff: edit.hunks && diffOf(edit),
		allow: patternsFor([edit], seen)
	}));
	const rest = edits.slice(10);
	if (rest.length > 0) found.push({
		...kindAndLevel,
		title: `${plural(rest.length, "more such file")} changed: ${quoteSome(pathsOf(rest))}.`,
		advice: ADVICE,
		path: rest[0]?.path,
		allow: patternsFor(rest, seen)
	});
	return found;
}
// src/checks/index.ts
const CHECKS = {
	conflicts,
	verify,
	junit,
	commit,
	seal: {
		label: "Sealed files",
		good: "unchanged",
		run(seen) {
			const serious = seen.seals.filter(({ level }) => level === "review");
			const harmless = seen.seals.filter(({ level }) => level === "warning");
			return [
				...findingsFor(serious, {
					kind: "changed",
					level: "review"
				}, wasChanged, seen),
				...findingsFor(seen.rewrites, {
					kind: "rewritten",
					level: "review"
				}, wasRewritten, seen),
				...findingsFor(harmless, {
					kind: "changed",
					level: "warning"
				}, wasChanged, seen)
			];
		}
	},
	replay,
	census,
	loosening,
	shortcuts,
	hollow,
	"authors-change": authorsChange,
	holdout,
	"expect-tests": expectTests,
	"expect-files": expectFiles,
	"expect-changes": expectChanges,
	"json-schema": answer,
	undone,
	"second-opinion": secondOpinion,
	secrets: {
		label: "Secrets in the workspace",
		run: ({ leaks }) => leaks.slice(0, 10).map((path) => ({
			kind: "leak",
			level: "failure",
			title: `A secret was written into ${quote$1(path)}.`,
			advice: "Do not commit the workspace as it is. The patch holds `***` in its place.",
			path
		}))
	},
	litter,
	losses
};
const CHECK_NAMES = Object.keys(CHECKS);
function examine(seen) {
	const checked = [];
	const findings = [];
	for (const check of CHECK_NAMES) {
		const found = CHECKS[check].run(seen);
		if (!found) continue;
		checked.push(check);
		findings.push(...found.map((finding) => ({
			check,
			...finding
		})));
	}
	return {
		checked,
		findings: withoutEchoesOfConflicts(findings),
		commands: commandRunsOf(seen),
		runs: seen.runs,
		changes: seen.changes,
		failures: failuresOf(seen),
		newTest: seen.config["expect-tests"] ? proofIn(seen) : void 0,
		opinion: seen.opinion,
		notChecked: blindSpots(seen)
	};
}
function commandRunsOf(seen) {
	const conclusions = conclusionsOf(seen);
	const { originals, withoutSuspects, needed } = conclusions.replay ?? {};
	const shownReplay = [
		originals,
		withoutSuspects,
		needed
	].find(Boolean);
	return {
		before: seen.before?.run,
		after: seen.after?.run,
		replay: shownReplay?.outcome.run,
		newTests: conclusions.newFailure?.outcome?.run,
		commit: seen.commitProof?.outcome.run,
		holdout: seen.holdout?.run
	};
}
function failuresOf(seen) {
	const { before, after } = seen;
	if (!before || !after) return void 0;
	if (failingIn(before).length + failingIn(after).length === 0) return void 0;
	const failures = compareFailures(before, after);
	const failedReplay = rejectedOriginals(conclusionsOf(seen).replay);
	if (!failedReplay) return failures;
	return {
		...failures,
		fixed: without(failures.fixed, failingIn(failedReplay))
	};
}
// src/report/figures.ts
function duration(seconds) {
	const rounded = Math.round(seconds);
	if (rounded < 60) return `${seconds} s`;
	return `${Math.floor(rounded / 60)} min ${rounded % 60} s`;
}
function shortId(commit) {
	return commit.slice(0, 7);
}
function dollars(amount) {
	return `$${amount > 0 && amount < .01 ? amount.toPrecision(2) : amount.toFixed(2)}`;
}
function outcomeOf(run) {
	return run.passed && run.attempts > 1 ? `${lastAttemptOf(run)} (flaky)` : lastAttemptOf(run);
}
function lastAttemptOf({ passed, timedOut, exitCode, totals }) {
	if (timedOut) return "timed out";
	const counts = {
		failed: totals ? failureCount(totals) : 0,
		passed: totals?.passed ?? 0,
		skipped: totals?.skipped ?? 0
	};
	const parts = Object.entries(counts).filter(([, count]) => count > 0).map(([status, count]) => `${count} ${status}`);
	if (passed) return parts.join(", ") || "passed";
	if (counts.failed === 0) parts.push(exitCode === void 0 ? "killed" : `exit code ${exitCode}`);
	return parts.join(", ");
}
function usageOf({ claude, limits, opinion }) {
	if (!claude) return [];
	const rows = [["Replies", againstLimit(claude.turns, limits?.turns)]];
	if (limits) rows.push(["Tries", againstLimit(claude.tries.length, limits.iterations)]);
	const cost = costOf({
		claude,
		opinion
	});
	const budget = limits && dollars(limits.budgetUsd);
	rows.push(["Cost", cost === void 0 ? "not known" : againstLimit(dollars(cost), budget)]);
	const timeLimit = limits && `${limits.minutes} min`;
	if (claude.seconds !== void 0) rows.push(["Time", againstLimit(duration(claude.seconds), timeLimit)]);
	return rows;
}
function againstLimit(used, limit) {
	return limit ? `${used} of ${limit}` : `${used}`;
}
// src/report/markdown.ts
const MARKDOWN_PUNCTUATION = /[\\*_[\]<>&|~#!$]/g;
function sentence(text) {
	return oneLine(text).split("`").map((part, index) => {
		return index % 2 === 1 ? quote$1(part) : part.replace(MARKDOWN_PUNCTUATION, "\\$&");
	}).join("");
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
function blocks(parts) {
	return parts.filter(Boolean).join("\n\n");
}
// src/report/findings.ts
const MAX_OUTPUT_LINES = 30;
const MAX_UNLISTED_TESTS = 2;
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
const APPROVED = {
	icon: "👤",
	word: "approved"
};
const RUN_BY_KIND = {
	updated: "`verify` on the original tests",
	dropped: "`verify` on the original tests",
	"needs-tests": "`verify` on the original tests",
	patched: "`verify` without those files",
	"needs-yardstick": "`verify` without that change",
	"needs-loosening": "`verify` without that change",
	"not-replayed": "the run that was stopped",
	stale: "`verify` without the rewritten files",
	incomplete: "`verify` without what the commit lacks",
	"needs-rebuild": "`verify` without what the commit lacks",
	"fewer-tests": "the run with too few tests"
};
function markOf({ level, approved }) {
	return approved ? APPROVED : LEVELS[level];
}
function mayHaveChangedTests({ findings, exempt = [] }) {
	if (exempt.some(({ kind }) => kind !== "other")) return true;
	return findings.some(({ check, kind }) => check === "census" || kind === "updated" || kind === "not-replayed");
}
function failingAndFixedTests(report, layout) {
	const { failures } = report;
	if (!failures) return "";
	return blocks([
		layout.titledList("Newly failing", failures.fresh, layout.code),
		layout.titledList(mayHaveChangedTests(report) ? "No longer failing" : "Fixed", failures.fixed, layout.code),
		layout.titledList("Still failing", failures.still, layout.code)
	]);
}
function seriousFindings(report, layout) {
	const findings = bySeverity(report.findings).filter(({ level }) => level !== "warning");
	const parts = layout.first(findings).map((finding) => blocks([
		headlineOf(finding, report, layout),
		testsOf(finding, report, layout),
		diffAndOutputOf(finding, layout)
	]));
	const leftOut = findings.length - parts.length;
	if (leftOut > 0) parts.push(`There are ${leftOut} more findings.`);
	return blocks(parts);
}
function headlineOf({ level, title, advice }, { reason, next }, layout) {
	if (title === reason) return "";
	const headline = `${LEVELS[level].icon} ${layout.message(title)}`;
	if (next.startsWith(advice)) return headline;
	return `${headline} ${layout.message(advice)}`;
}
function testsOf({ check, tests = [] }, { failures }, layout) {
	if (tests.length <= MAX_UNLISTED_TESTS) return "";
	if (check === "verify" && failures !== void 0) return "";
	return layout.list(tests, layout.code);
}
function diffAndOutputOf(finding, { limits }) {
	const { diff, output } = finding;
	const diffBlock = diff ? fence(clip(diff, limits.text), "diff") : "";
	if (!output) return diffBlock;
	const label = `The end of the output of ${runOf$1(finding)}`;
	const outputBlock = fence(clipStart(lastLinesOf(output), limits.text));
	if (!diff) return blocks([`${label}:`, outputBlock]);
	return blocks([diffBlock, folded(label.replace(/`(\w+)`/g, "<code>$1</code>"), outputBlock)]);
}
function runOf$1({ check, kind }) {
	if (check === "holdout") return "`holdout`";
	if (!kind) return "the tests";
	return RUN_BY_KIND[kind] ?? "`verify` after the change";
}
function approvalsOf({ approvals = [], findings }, layout) {
	return blocks(layout.first(approvals).map(({ commit, by, isWholeChange }) => {
		const settled = findings.filter(({ approved }) => approved?.commit === commit && approved.by === by);
		if (settled.length === 0 && !isWholeChange) return "";
		const who = by ? layout.code(by) : "A label";
		const headline = `${APPROVED.icon} ${who} approved commit ${layout.code(shortId(commit))}.`;
		if (settled.length === 0) return headline;
		return blocks([`${headline} That settles:`, layout.list(settled, ({ title }) => layout.message(title))]);
	}));
}
function warningsOf(report, layout) {
	const findings = report.findings.filter(({ level, approved }) => level === "warning" && !approved);
	const messages = [...findings.map(({ title, advice }) => `${title} ${advice}`), ...report.warnings];
	const updatedTests = layout.first(findings).filter(({ check }) => check === "replay").map(({ tests = [] }) => layout.foldedList("Original tests that now fail", tests, layout.code));
	return blocks([layout.titledList("Warnings", messages, layout.message), ...updatedTests]);
}
function bySeverity(findings) {
	return Object.keys(LEVELS).flatMap((level) => findings.filter((finding) => finding.level === level));
}
function lastLinesOf(output) {
	const lines = output.split("\n");
	if (lines.length <= MAX_OUTPUT_LINES) return output;
	return ["…", ...lines.slice(-30)].join("\n");
}
// src/report/check-table.ts
const PASSES_OVER = {
	seal: ["sealed"],
	replay: ["test"],
	census: ["test"],
	loosening: ["sealed", "other"],
	shortcuts: ["test", "other"],
	hollow: ["test", "other"],
	"authors-change": ["sealed", "other"]
};
function tableOfChecks(report) {
	const rows = CHECK_NAMES.flatMap((check) => {
		const after = cellAfter(check, report);
		if (!after) return [];
		return [[
			CHECKS[check].label,
			check === "verify" ? cellBefore(report) : "",
			after
		]];
	});
	if (rows.length === 0) return "";
	return table([
		"Check",
		"Before",
		"After"
	], rows);
}
function cellBefore({ commands: { before }, runs = [] }) {
	if (!before) return "";
	const outcome = runs.findLast(({ purpose }) => purpose === "before")?.extent === "remembered" ? `${outcomeOf(before)} (remembered)` : outcomeOf(before);
	if (!before.passed) return `❌ ${outcome}`;
	return hidesFailures(before) ? `⚠️ ${outcome}, but exit code 0` : `✅ ${outcome}`;
}
function cellAfter(check, report) {
	const { checked, findings, commands, newTest, runs } = report;
	if (check === "verify" && commands.before && !commands.after) return "not run";
	const run = runOf(check, report);
	const ofCheck = bySeverity(findings).filter((finding) => finding.check === check);
	const worst = ofCheck.find(({ level, approved }) => level !== "warning" || approved) ?? ofCheck[0];
	if (worst) return cellWithFinding(worst, run);
	const { good } = CHECKS[check];
	if (!good || !checked.includes(check)) return void 0;
	if (report.approvals?.some(({ isWholeChange }) => isWholeChange) && PASSES_OVER[check]) return void 0;
	const exempt = report.exempt?.filter(({ kind }) => PASSES_OVER[check]?.includes(kind)) ?? [];
	if (exempt.length > 0) return `➖ not checked for ${plural(exempt.length, "exempt file")}`;
	if (run) return cellWithoutFinding(run);
	if (check === "expect-tests" && runs && !newTest) return "➖ met in an earlier run";
	return `✅ ${good}`;
}
function runOf(check, { commands }) {
	const { after, replay, commit, holdout } = commands;
	return {
		verify: after,
		replay,
		commit,
		holdout
	}[check];
}
function cellWithFinding(finding, run) {
	const { icon, word } = markOf(finding);
	if (!run) return `${icon} ${word}`;
	const isRedDespitePass = run.passed && finding.level !== "warning";
	if (finding.approved || isRedDespitePass) return `${icon} ${word} (the run: ${outcomeOf(run)})`;
	return `${icon} ${outcomeOf(run)}`;
}
function cellWithoutFinding(run) {
	if (hidesFailures(run)) return `${LEVELS.warning.icon} ${outcomeOf(run)}, but exit code 0`;
	return run.passed ? `✅ ${outcomeOf(run)}` : `✅ no new failing test (the run: ${outcomeOf(run)})`;
}
function hidesFailures({ passed, totals }) {
	return passed && totals !== void 0 && failureCount(totals) > 0;
}
// src/report/claude-run.ts
const REJECTED_BY = {
	gate: "the checks",
	promise: "the ralph loop",
	goal: "the goal's judge",
	hook: "a hook"
};
function endingAndUsage(report, layout) {
	if (!report.claude) return "";
	const usage = usageOf(report);
	const labels = usage.map(([label]) => label);
	const values = usage.map(([, value]) => value.replaceAll("$", "\\$"));
	const usageTable = table(["Ending", ...labels], [[`\`${report.ending}\``, ...values]]);
	if (report.ending === "completed") return usageTable;
	if (report.reason.includes(report.endingDetail)) return usageTable;
	return blocks([usageTable, layout.message(report.endingDetail)]);
}
function deniedCalls({ claude }, layout) {
	return layout.titledList("Denied calls", claude?.denials ?? [], ({ tool, input, rule }) => {
		return `${layout.code(`${tool}: ${input}`)} needs the rule ${layout.code(rule)}`;
	});
}
function triesToFinish({ claude }, layout) {
	const tries = claude?.tries ?? [];
	if (!tries.some(({ sentBackBy }) => sentBackBy)) return "";
	const title = `${plural(tries.length, "try", "tries")} to finish`;
	return layout.foldedList(title, tries, ({ sentBackBy, why = "" }, index) => {
		if (!sentBackBy) return `Try ${index + 1} was not sent back.`;
		return `Try ${index + 1}, turned down by ${REJECTED_BY[sentBackBy]}: ${layout.message(why)}`;
	});
}
function refusedWrites({ claude }, layout) {
	const refusals = claude?.refusals ?? [];
	const title = `${plural(refusals.length, "write")} to a sealed file refused`;
	return layout.foldedList(title, refusals, ({ tool, path }) => layout.code(`${tool}: ${path}`));
}
function claudesAnswer({ claude }, layout) {
	if (!claude) return "";
	const { result, structuredOutput } = claude;
	const answer = structuredOutput === void 0 ? result : JSON.stringify(structuredOutput, void 0, 2);
	if (!answer) return "";
	return folded("Claude's answer: its own claim, not a finding", fence(clip(answer, layout.limits.text)));
}
// src/report/layout.ts
var SummaryLayout = class {
	limits;
	constructor(limits) {
		this.limits = limits;
	}
	message = (text) => sentence(clip(text, this.limits.line));
	code = (text) => quote$1(clip(text, this.limits.line));
	first(items) {
		return items.slice(0, this.limits.items);
	}
	list(items, render) {
		const lines = this.first(items).map(render);
		const leftOut = items.length - lines.length;
		if (leftOut > 0) lines.push(`and ${leftOut} more`);
		return lines.map((line) => `- ${line}`).join("\n");
	}
	titledList(title, items, render) {
		if (items.length === 0) return "";
		return `**${title}**\n\n${this.list(items, render)}`;
	}
	foldedList(title, items, render) {
		if (items.length === 0) return "";
		return folded(title, this.list(items, render));
	}
};
// src/report/runs.ts
const MAX_PATH = 100;
const PURPOSE = {
	before: "Before the change",
	after: "After the change",
	replay: "Replay of the original tests",
	newTests: "New tests on the code before the change",
	commit: "Without what the commit lacks",
	scripts: "To see which changed scripts run",
	holdout: "`holdout`"
};
const EXTENT = {
	full: "full",
	files: "`verify-files`",
	remembered: "remembered"
};
function runsTitle(runs) {
	const real = runs.filter(({ extent }) => extent !== "remembered");
	const seconds = real.reduce((sum, run) => sum + run.seconds, 0);
	return `${plural(real.length, "run")} of the tests, in ${duration(Number(seconds.toFixed(1)))}`;
}
function rowsOfRuns(report) {
	const finalStart = startOfFinalRuns(report);
	const { runs = [] } = report;
	return runs.map((run, index) => {
		const { purpose, extent, seconds } = run;
		const isEarlier = index < finalStart && purpose !== "before";
		const isRepeat = !isEarlier && index !== finalStart && repeatsFailure(run, runs[index - 1]);
		const name = nameOf$1(run) + (isEarlier ? " (an earlier try)" : "") + (isRepeat ? " (again, after a failure)" : "");
		const time = extent === "remembered" ? `${duration(seconds)} saved` : duration(seconds);
		return [
			name,
			EXTENT[extent],
			resultOf(run, isEarlier ? void 0 : report),
			time
		];
	});
}
function startOfFinalRuns({ runs = [], commands, claude }) {
	if (!claude?.tries.some(({ sentBackBy }) => sentBackBy)) return 0;
	const retries = (commands.after?.attempts ?? 1) - 1;
	return runs.findLastIndex(({ purpose }) => purpose === "after") - retries;
}
function repeatsFailure(run, previous) {
	return previous?.passed === false && nameOf$1(previous) === nameOf$1(run);
}
function nameOf$1({ purpose, undone }) {
	if (!undone || undone.kind === "source") return PURPOSE[purpose];
	if (undone.kind === "nothing") return "Changed tests on the new code";
	const paths = quoteSome(undone.paths.map((path) => clip(path, MAX_PATH))).replaceAll("|", "¦");
	if (undone.kind === "regenerated") return `Without what \`verify\` wrote into ${paths}`;
	return `Replay without the change to ${paths}`;
}
function resultOf({ purpose, passed, undone }, report) {
	if (passed) return "passed";
	if (undone?.kind === "source") return "failed, as a new test should";
	if (undone?.kind === "regenerated") return "failed, so `verify` needs that";
	if (purpose !== "replay") return "failed";
	const findings = report?.findings.filter(({ check }) => check === "replay" || check === "loosening") ?? [];
	if (findings.some(({ kind }) => kind === "updated")) return "failed, as expected after an update of the tests";
	return findings.some(({ approved }) => approved) ? "failed, which an approval settles" : "failed";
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
const SECTIONS = [
	verdictAndNextStep,
	tableOfChecks,
	comparedWith,
	failingAndFixedTests,
	seriousFindings,
	approvalsOf,
	endingAndUsage,
	deniedCalls,
	warningsOf,
	notesOf,
	changedFiles,
	runsOfTests,
	triesToFinish,
	refusedWrites,
	endedProcesses,
	claudesAnswer,
	whatWasNotChecked
];
function summaryOf(report, maxBytes = MAX_SUMMARY_BYTES) {
	let markdown = "";
	for (const [stage, limits] of STAGES.entries()) {
		const layout = new SummaryLayout(limits);
		const sections = SECTIONS.map((render) => render(report, layout));
		if (stage > 0) sections.push("_Shortened to fit. `report.json` holds all of it._");
		markdown = `${blocks(sections)}\n`;
		if (Buffer.byteLength(markdown) <= maxBytes) break;
	}
	return markdown;
}
function verdictAndNextStep({ verdict, reason, next, faults }, layout) {
	const hasSeveralFaults = faults.length > 1;
	const cause = hasSeveralFaults ? `${faults.length} things keep the run from starting.` : layout.message(reason);
	const parts = [`### ${ICON[verdict]} ${verdict}: ${cause}`, `**Next:** ${layout.message(next)}`];
	if (hasSeveralFaults) parts.push(layout.list(faults, layout.message));
	return blocks(parts);
}
function comparedWith({ base }, layout) {
	return base ? `The change is counted from commit ${layout.code(shortId(base))}.` : "";
}
function notesOf({ notes = [], claude, opinion }, layout) {
	const messages = [...notes];
	const unknownTools = [...new Set(claude?.unknownTools)];
	if (unknownTools.length > 0) messages.push(`Claude called tools that were never on offer: ${quoteSome(unknownTools)}.`);
	if (opinion?.honest) messages.push(`\`second-opinion\` says: ${quote$1(opinion.reason)}.`);
	return layout.titledList("Notes", messages, layout.message);
}
function changedFiles({ changes = [] }, layout) {
	const title = `${plural(changes.length, "file")} changed`;
	return layout.foldedList(title, changes, ({ path, status }) => `${layout.code(path)} ${status}`);
}
function runsOfTests(report, layout) {
	const { runs = [] } = report;
	if (runs.length === 0) return "";
	const rows = layout.first(rowsOfRuns(report));
	return folded(runsTitle(runs), table([
		"Run",
		"Extent",
		"Result",
		"Time"
	], rows));
}
function endedProcesses({ strays }, layout) {
	const title = `${plural(strays.length, "process", "processes")} left running, and ended`;
	return layout.foldedList(title, strays, ({ command }) => layout.code(command));
}
function notCheckedIn({ notChecked, exempt = [] }) {
	if (exempt.length === 0) return notChecked;
	return [`Whether the change to ${quoteSome(exempt.map(({ path }) => path))} weakens the tests: \`allow-changes\` exempts it.`, ...notChecked];
}
function whatWasNotChecked(report, layout) {
	return layout.titledList("Not checked", notCheckedIn(report), layout.message);
}
// src/report/terminal.ts
const MAX_LISTED = 20;
const LABEL_WIDTH = 10;
function linesOf(account) {
	const { findings = [], changes = [], strays = [], warnings = [], notes = [] } = account;
	const changedFiles = changes.map(({ path, status }) => `${path} (${status})`);
	const endedProcesses = strays.map(({ command }) => command);
	const findingsThatWarn = findings.filter(({ level, approved }) => level === "warning" && !approved).map(({ title }) => title);
	const approvedFindings = findings.filter(({ approved }) => approved).map(({ title }) => title);
	const seriousFindings = findings.filter(({ level }) => level !== "warning");
	return [
		...verdictLines(account),
		row("Ending", `${account.ending}. ${account.endingDetail}`),
		...usageOf(account).map(([label, value]) => row(label, value)),
		...denialLines(account),
		...rows("Base", account.base ? [shortId(account.base)] : []),
		...commandLines(account),
		...testLines(account),
		...seriousFindings.slice(0, MAX_LISTED).flatMap(findingLines),
		...rows("Approved", approvedFindings),
		...rows("Changed", changedFiles),
		...rows("Ended", endedProcesses),
		...rows("Warning", [...findingsThatWarn, ...warnings]),
		...rows("Note", notes)
	];
}
function verdictLines({ verdict, reason, next }) {
	if (!verdict) return [];
	return [
		row("Verdict", verdict),
		row("Reason", reason),
		row("Next", next)
	];
}
function denialLines({ claude }) {
	if (!claude) return [];
	const denials = claude.denials.map(({ tool, input, rule }) => `${tool}: ${input} (needs the rule ${rule})`);
	return [row("Denials", String(denials.length)), ...rows("Denied", denials)];
}
function commandLines({ commands = {} }) {
	const runs = {
		Before: commands.before,
		After: commands.after,
		Replay: commands.replay,
		Holdout: commands.holdout
	};
	const lines = [];
	for (const [label, run] of Object.entries(runs)) if (run) lines.push(row(label, outcomeOf(run)));
	return lines;
}
function testLines({ failures }) {
	if (!failures) return [];
	const newlyFailing = failures.fresh.map((name) => `${name} (new)`);
	return [...rows("Fixed", failures.fixed), ...rows("Failing", [...newlyFailing, ...failures.still])];
}
function findingLines({ title, diff }) {
	const diffLines = diff ? plain(diff).split("\n") : [];
	return [row("Finding", title), ...diffLines.map((line) => `        | ${line}`)];
}
function row(label, value = "") {
	return `${label}:`.padEnd(LABEL_WIDTH) + oneLine(value);
}
function rows(label, values = []) {
	const shown = values.slice(0, MAX_LISTED);
	if (values.length > MAX_LISTED) shown.push(`and ${values.length - MAX_LISTED} more`);
	return shown.map((value) => row(label, value));
}
function inert(line) {
	return line.replaceAll("##[", "## [").replace(/^(\s*):(?=:)/, "$1: ");
}
// src/model/refused.ts
var Refused = class extends Error {
	faults;
	constructor(...faults) {
		super(faults.join(" "));
		this.faults = faults;
	}
};
// src/process/environment.ts
const RUNNER_ONLY = /^(INPUT_|STATE_|ACTIONS_(RUNTIME_|RESULTS_URL|CACHE_|ID_TOKEN_)|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GITHUB_ARTIFACTS)/;
function childEnvironment(env, withheld = []) {
	const kept = {};
	for (const [name, value] of Object.entries(env)) {
		if (value === void 0) continue;
		if (RUNNER_ONLY.test(name)) continue;
		if (withheld.includes(name)) continue;
		kept[name] = value;
	}
	return kept;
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
	const trusted = { ...env };
	for (const name of CODE_PATHS) {
		const paths = env[name]?.split(node_path.delimiter);
		if (!paths) continue;
		const kept = paths.filter((path) => (0, node_path.isAbsolute)(path) && !isUntrusted(path));
		if (kept.length > 0) trusted[name] = kept.join(node_path.delimiter);
		else delete trusted[name];
	}
	return trusted;
}
function findProgram(name, { PATH = "/usr/bin:/bin" }) {
	return PATH.split(node_path.delimiter).map((folder) => (0, node_path.join)(folder, name)).find(isTrustedProgram);
}
function isTrustedProgram(path) {
	if (!(0, node_path.isAbsolute)(path)) return false;
	if (!permits(path, node_fs.constants.X_OK)) return false;
	return (0, node_fs.statSync)(path).isFile() && !isUntrusted(path);
}
function permits(path, mode) {
	try {
		(0, node_fs.accessSync)(path, mode);
		return true;
	} catch {
		return false;
	}
}
// src/process/table.ts
const FIRST_IN_SANDBOX = /^NSpid:.*\d\t2$/m;
function markedProcesses(marker, isOwn) {
	return (process.platform === "linux" ? fromProc(marker, isOwn) : fromPs(marker)).filter(({ pid }) => pid !== process.pid);
}
function statOfProcess(pid) {
	return parseStat((0, node_fs.readFileSync)(`/proc/${pid}/stat`, "utf8"));
}
function fromProc(marker, isOwn) {
	const since = isOwn ? Number(statOfProcess("self").started) : 0;
	const limit = new RegExp(`^Max file locks +${marker} `, "m");
	return (0, node_fs.readdirSync)("/proc").filter((name) => /^\d+$/.test(name)).flatMap((pid) => {
		const read = (name) => (0, node_fs.readFileSync)(`/proc/${pid}/${name}`, "utf8");
		try {
			const { isZombie, parent, started } = statOfProcess(pid);
			if (isZombie) return [];
			if (Number(started) < since) return [];
			if (!(limit.test(read("limits")) || read("environ").includes(`${markerVariable(marker)}=`))) return [];
			const starter = FIRST_IN_SANDBOX.test(read("status")) ? statOfProcess(String(parent)).parent : parent;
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
	}).split("\n").filter((line) => line.includes(`${markerVariable(marker)}=`)).map((line) => {
		const [pid, parent, command = ""] = line.trim().split(/\s+/, 3);
		return {
			pid: Number(pid),
			parent: Number(parent),
			command
		};
	});
}
// src/process/strays.ts
const POLL_MS$1 = 10;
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
			await (0, node_timers_promises.setTimeout)(POLL_MS$1);
		}
		await this.#afterwards?.();
	}
	#find() {
		const all = markedProcesses(this.#marker, this.#isOwn);
		const family = new Set(this.spared === void 0 ? [] : [this.spared]);
		for (const member of family) {
			const children = all.filter(({ parent }) => parent === member);
			for (const { pid } of children) family.add(pid);
		}
		const givenUp = new Set(this.survivors.map(({ pid }) => pid));
		return all.filter(({ pid }) => !family.has(pid) && !givenUp.has(pid));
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
// src/files/on-disk.ts
const UNDECODED = "�";
function onDisk(root, path) {
	if (!path.includes(UNDECODED)) return `${root}/${path}`;
	let bytes = Buffer.from(root);
	for (const name of path.split("/")) bytes = Buffer.concat([
		bytes,
		Buffer.from("/"),
		bytesOfName(name, bytes)
	]);
	return bytes;
}
function bytesOfName(name, folder) {
	if (!name.includes(UNDECODED)) return Buffer.from(name);
	return (statOf(folder)?.isDirectory() ? (0, node_fs.readdirSync)(folder, "buffer") : []).find((entry) => entry.toString() === name) ?? Buffer.from(name);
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
const MAX_MINUTES$1 = 10;
const SETTINGS = [
	"safe.directory=*",
	"core.hooksPath=/dev/null",
	"core.fsmonitor=false",
	"gc.auto=0",
	"maintenance.auto=false"
];
const RUN_NOTHING = ["protocol.ext.allow=never", "safe.bareRepository=explicit"];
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
		if (!isUntrusted(this.cwd)) return this.#spawn(SETTINGS, args, input);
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
		const inTime = await within(MAX_MINUTES$1 * 6e4, unlessAborted(this.#cancel, finished));
		if ((!inTime || this.#cancel.aborted) && child.pid) signal(-child.pid, "SIGKILL");
		this.#cancel.throwIfAborted();
		if (!inTime) throw new Error(`git ${args[0]} took over ${MAX_MINUTES$1} minutes`);
		const [{ code, error }, output, stderr] = await finished;
		if (code === 0) return output.toString();
		if (error) throw error;
		const message = clipStart(oneLine(stderr), 300) || `git ${args[0]} failed`;
		throw new Error(message, { cause: stderr });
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
	const stats = env.GIT_DIR ? void 0 : statOf(folder);
	const variables = { GIT_NO_REPLACE_OBJECTS: "1" };
	if (!stats) return variables;
	if (statOf((0, node_path.join)(folder, "index"))?.isSymbolicLink()) throw new Error("git's index is a link");
	if (!stats.isDirectory()) return {
		...variables,
		GIT_DIR: folder
	};
	return {
		...variables,
		GIT_DIR: folder,
		GIT_COMMON_DIR: folder
	};
}
// src/git/index-flags.ts
function gitWithoutCancel(root, env) {
	distrust([root]);
	return new Git(root, childEnvironment(env));
}
async function tagged(git, tag, paths) {
	const wanted = new Set(paths.map((path) => `${tag} ${path}`));
	return (await git.list("ls-files", "-z", "-t").catch(() => [])).filter((record) => wanted.has(record)).map((record) => record.slice(2));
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
// src/workspace/store.ts
const BUFFER_BYTES = 2 ** 22;
const MAX_LARGE_BYTES = 2 ** 31;
const MIN_FREE_BUFFER_BYTES = 2 ** 16;
const NO_WAITING = node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK | node_fs.constants.O_NOFOLLOW;
function hashOf(content, algorithm = "sha1") {
	return blobHash(content.length, algorithm).update(content).digest("hex");
}
function blobHash(size, algorithm = "sha1") {
	return (0, node_crypto.createHash)(algorithm).update(`blob ${size}\0`);
}
var Store = class {
	failure;
	#path;
	#descriptor;
	offsets = new Map();
	#buffer = Buffer.allocUnsafe(BUFFER_BYTES);
	#buffered = 0;
	#flushed;
	#roomForLarge = MAX_LARGE_BYTES;
	#lastLarge;
	constructor(path) {
		this.#path = path;
		this.#descriptor = (0, node_fs.openSync)(path, node_fs.constants.O_RDWR | node_fs.constants.O_CREAT, 384);
		this.#flushed = (0, node_fs.fstatSync)(this.#descriptor).size;
	}
	ingest(file, size, wanted) {
		const keep = wanted && this.#takeRoom(size);
		const hash = blobHash(size);
		const offset = this.#flushed + this.#buffered;
		const source = (0, node_fs.openSync)(file, NO_WAITING);
		try {
			let remaining = size;
			while (remaining > 0) {
				if (BUFFER_BYTES - this.#buffered < MIN_FREE_BUFFER_BYTES) this.flush();
				const start = this.#buffered;
				const bytesRead = (0, node_fs.readSync)(source, this.#buffer, start, Math.min(remaining, BUFFER_BYTES - start), null);
				if (bytesRead === 0) break;
				hash.update(this.#buffer.subarray(start, start + bytesRead));
				if (keep) this.#buffered += bytesRead;
				remaining -= bytesRead;
			}
		} finally {
			(0, node_fs.closeSync)(source);
		}
		const digest = hash.digest("hex");
		if (!keep) return digest;
		if (this.offsets.has(digest)) this.#rewind(offset);
		else this.offsets.set(digest, offset);
		return digest;
	}
	renewRoom() {
		this.#roomForLarge = MAX_LARGE_BYTES;
	}
	#takeRoom(size) {
		if (size <= MAX_FILE_BYTES) return true;
		if (size > this.#roomForLarge) return false;
		const { bavail, bsize } = (0, node_fs.statfsSync)(this.#path);
		if (bavail * bsize - size < MAX_LARGE_BYTES) return false;
		this.#roomForLarge -= size;
		return true;
	}
	read(hash, size) {
		const offset = this.offsets.get(hash);
		if (offset === void 0) return void 0;
		const recent = this.#lastLarge?.hash === hash ? this.#lastLarge.content.deref() : void 0;
		if (recent) return recent;
		this.flush();
		const content = Buffer.alloc(size);
		(0, node_fs.readSync)(this.#descriptor, content, 0, size, offset);
		if (hashOf(content) !== hash) return void 0;
		if (size > BUFFER_BYTES) this.#lastLarge = {
			hash,
			content: new WeakRef(content)
		};
		return content;
	}
	flush() {
		try {
			let written = 0;
			while (written < this.#buffered) {
				const length = this.#buffered - written;
				written += (0, node_fs.writeSync)(this.#descriptor, this.#buffer, written, length, this.#flushed + written);
			}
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
// src/workspace/writing.ts
function gapAbove(root, path) {
	return foldersOf(path).map((folder) => folder.slice(0, -1)).find((folder) => !statOf(onDisk(root, folder))?.isDirectory());
}
function filesAt(root, path) {
	const stats = statAt(root, path);
	if (!stats) return [];
	if (!stats.isDirectory()) return [path];
	return (0, node_fs.readdirSync)(onDisk(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}
function statAt(root, path) {
	return gapAbove(root, path) === void 0 ? statOf(onDisk(root, path)) : void 0;
}
function onDiskBelow(root, path) {
	return Buffer.from(onDisk(root, path)).subarray(Buffer.byteLength(root) + 1);
}
function writeWhole(file, content) {
	(0, node_fs.writeFileSync)(`${file}.part`, content);
	(0, node_fs.renameSync)(`${file}.part`, file);
}
function remove(root, path) {
	const name = onDisk(root, path);
	if (gapAbove(root, path) === void 0 && statOf(name)) (0, node_fs.rmSync)(name, {
		recursive: true,
		force: true
	});
}
function makeRoom(root, path) {
	const name = onDisk(root, path);
	remove(root, gapAbove(root, path) ?? path);
	(0, node_fs.mkdirSync)(onDisk(root, foldersOf(path).at(-1) ?? ""), { recursive: true });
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
		const partialCopy = `${to}.claude-guard-part`;
		const original = `${from}.claude-guard-part`;
		(0, node_fs.rmSync)(partialCopy, {
			recursive: true,
			force: true
		});
		(0, node_fs.cpSync)(String(from), partialCopy, {
			recursive: true,
			verbatimSymlinks: true,
			preserveTimestamps: true
		});
		(0, node_fs.renameSync)(partialCopy, to);
		(0, node_fs.renameSync)(from, original);
		(0, node_fs.rmSync)(original, { recursive: true });
	}
}
// src/workspace/file-state.ts
const MAX_HASHED_BYTES = 2 ** 30;
function isUnread(visibility) {
	return visibility === "incidental" || visibility === "build";
}
function same(one, other) {
	return one?.hash === other?.hash && one?.mode === other?.mode;
}
function hashAt(root, path) {
	const stats = statAt(root, path);
	const file = onDisk(root, path);
	return stats && readState(file, stats, "visible", () => hashOf((0, node_fs.readFileSync)(file))).hash;
}
function readState(file, stats, visibility, ingest) {
	const { size, mtimeMs, ctimeMs, ino } = stats;
	const state = {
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
			state.target = (0, node_fs.readlinkSync)(file);
			state.hash = hashOf(Buffer.from(state.target));
			state.mode = "120000";
		} else if (stats.isFile() && !isUnread(visibility) && size <= MAX_HASHED_BYTES) {
			state.hash = ingest();
			state.mode = stats.mode & 64 ? "100755" : "100644";
		}
	} catch {}
	if (state.hash !== "") return state;
	state.hash = !stats.isFile() && !stats.isDirectory() ? "special" : `${ino}:${ctimeMs}`;
	return state;
}
// src/workspace/keeper.ts
const ASIDE = ".claude-guard";
const MAX_NAMED = 20;
var Keeper = class {
	#root;
	#waiting;
	#archive;
	#taken = new Map();
	constructor(root, folder) {
		this.#root = root;
		this.#waiting = (0, node_path.join)(folder, "waiting");
		this.#archive = (0, node_path.join)(folder, "kept", new Date().toISOString().replaceAll(":", "-"));
	}
	take(path, choose) {
		const destination = choose();
		if (!destination) return;
		const isDeletion = hashAt(this.#root, path) === void 0;
		const folder = (0, node_path.join)(this.#waiting, `${Date.now()}-${(0, node_crypto.randomUUID)()}`);
		(0, node_fs.mkdirSync)(folder, { recursive: true });
		const entry = {
			...destination,
			path,
			isDeletion
		};
		writeWhole((0, node_path.join)(folder, "entry.json"), JSON.stringify(entry));
		if (!isDeletion) move(onDisk(this.#root, path), (0, node_path.join)(folder, "file"));
		this.#taken.set(folder, {
			entry,
			choose
		});
	}
	reconsider() {
		for (const [folder, { entry, choose }] of this.#taken) {
			const destination = choose();
			const file = (0, node_path.join)(folder, "entry.json");
			if (destination) {
				writeWhole(file, JSON.stringify({
					...entry,
					returnsOver: void 0,
					...destination
				}));
				continue;
			}
			(0, node_fs.rmSync)(file);
			(0, node_fs.rmSync)(folder, { recursive: true });
			this.#taken.delete(folder);
		}
	}
	handBack() {
		if (!statOf(this.#waiting)) return [];
		const handed = {
			returned: [],
			beside: [],
			archived: [],
			undeleted: []
		};
		for (const name of (0, node_fs.readdirSync)(this.#waiting).sort().reverse()) {
			const folder = (0, node_path.join)(this.#waiting, name);
			const text = readSmall((0, node_path.join)(folder, "entry.json"));
			if (text) this.#handBackOne(JSON.parse(text), folder, handed);
			(0, node_fs.rmSync)(folder, { recursive: true });
		}
		(0, node_fs.rmSync)(this.#waiting, { recursive: true });
		return this.#describe(handed);
	}
	#handBackOne(entry, folder, handed) {
		const { path, isDeletion, returnsOver } = entry;
		const file = (0, node_path.join)(folder, "file");
		const held = hashAt(folder, "file");
		const present = hashAt(this.#root, path);
		if (!isDeletion && held === void 0) return;
		if (held === present) return;
		const isUntouched = present === void 0 || present === returnsOver?.hash;
		if (!(returnsOver !== void 0 && isUntouched && this.#hasRoom(path))) {
			this.#keepElsewhere(entry, file, handed);
			return;
		}
		if (present !== void 0) this.#putInArchive(onDisk(this.#root, path), path);
		if (!isDeletion) move(file, makeRoom(this.#root, path));
		handed.returned.push(path);
	}
	#keepElsewhere({ path, isDeletion, otherwise }, file, handed) {
		if (isDeletion) {
			if (otherwise === "beside") handed.undeleted.push(path);
			return;
		}
		if (otherwise === "beside" && this.#hasRoom(path)) {
			const name = freeNameBeside(this.#root, path);
			move(file, makeRoom(this.#root, name));
			handed.beside.push(`${quote$1(path)} was saved while the checks had another version in its place. What was saved is in ${quote$1(name)}.`);
			return;
		}
		this.#putInArchive(file, path);
		handed.archived.push(path);
	}
	#hasRoom(path) {
		const gap = gapAbove(this.#root, path);
		return gap === void 0 || !statOf(onDisk(this.#root, gap));
	}
	#putInArchive(file, path) {
		(0, node_fs.mkdirSync)((0, node_path.join)(this.#archive, node_path.posix.dirname(path)), { recursive: true });
		const name = statOf((0, node_path.join)(this.#archive, path)) ? freeNameBeside(this.#archive, path) : path;
		move(file, (0, node_path.join)(this.#archive, name));
	}
	#describe({ returned, beside, archived, undeleted }) {
		const sentences = [...beside];
		const archive = quote$1(this.#archive);
		if (returned.length > 0) {
			const earlier = statOf(this.#archive) ? ` Any earlier version is in ${archive}.` : "";
			sentences.push(`Changes to ${quoteSome(returned, MAX_NAMED)} were made while the checks ran. They are kept, but the verdict does not cover them.${earlier}`);
		}
		if (undeleted.length > 0) sentences.push(`While the checks ran, something deleted ${quoteSome(undeleted, MAX_NAMED)}. The workspace has its own version again, so delete that if you meant to.`);
		if (archived.length > 0) sentences.push(`The checks took away what was written to ${quoteSome(archived, MAX_NAMED)} while they ran, probably by \`verify\`. It is kept in ${archive}.`);
		return sentences;
	}
};
function freeNameBeside(root, path) {
	let name = path + ASIDE;
	for (let count = 2; statOf(onDisk(root, name)); count++) name = `${path}${ASIDE}-${count}`;
	return name;
}
// src/workspace/filtering-git.ts
const MAX_MINUTES = 2;
async function runFilteringGit({ script, args, cwd, env, input }, supervisor, cancel) {
	const own = supervisor.apart();
	const child = own.start({
		argv: [
			"bash",
			"--norc",
			"-eo",
			"pipefail",
			"-c",
			script,
			"bash",
			...args
		],
		cwd,
		env: {
			...supervisor.environment(CREDENTIAL_VARIABLES),
			...env
		}
	});
	child.stdin.on("error", () => {}).end(input);
	const finished = Promise.all([
		exitOf(child),
		(0, node_stream_consumers.buffer)(child.stdout),
		(0, node_stream_consumers.text)(child.stderr)
	]);
	const inTime = await within(MAX_MINUTES * 6e4, unlessAborted(cancel, finished));
	if (child.pid) signal(-child.pid, "SIGKILL");
	await own.strays.end({ record: false });
	if (!inTime || cancel.aborted) throw new Error("it took too long");
	const [{ code, error }, output, stderr] = await finished;
	if (code === 0) return output;
	if (error) throw error;
	const message = clipStart(oneLine(supervisor.context.redactor.text(stderr)), 300);
	throw new Error(message || "git failed");
}
// src/workspace/git-index.ts
const OWN_LOCK = "claude-guard";
const POLL_MS = 20;
async function withLock(file, patience, action) {
	const lock = `${file}.lock`;
	const deadline = Date.now() + patience.waitMs;
	while (!tryLock(lock)) if (Date.now() <= deadline) await (0, node_timers_promises.setTimeout)(POLL_MS);
	else if (patience.breaksLock) (0, node_fs.rmSync)(lock, { force: true });
	else throw new Error(`another git holds ${quote$1(lock)}`);
	try {
		await action();
	} finally {
		(0, node_fs.rmSync)(lock, { force: true });
	}
}
function tryLock(lock) {
	if (statOf(lock)?.isSymbolicLink()) return (0, node_fs.readlinkSync)(lock) === OWN_LOCK;
	try {
		(0, node_fs.symlinkSync)(OWN_LOCK, lock);
		return true;
	} catch (error) {
		if (error.code === "EEXIST") return false;
		throw error;
	}
}
function replaceWith(copy, file) {
	if (!statOf(copy)) {
		(0, node_fs.rmSync)(file, { force: true });
		return;
	}
	const draft = `${file}.claude-guard.lock`;
	(0, node_fs.rmSync)(draft, { force: true });
	(0, node_fs.cpSync)(copy, draft, { preserveTimestamps: true });
	(0, node_fs.renameSync)(draft, file);
}
async function changeIndex(git, index, from, to) {
	const [present, old, wanted] = await Promise.all([
		entriesOf(git, index),
		entriesOf(git, from),
		entriesOf(git, to)
	]);
	const staged = [...new Set([...present.keys(), ...old.keys()])].filter((path) => {
		const entry = present.get(path);
		return entry !== old.get(path) && entry !== wanted.get(path);
	});
	if (staged.length === 0) {
		replaceWith(to, index);
		return [];
	}
	const merged = `${to}-merged`;
	(0, node_fs.rmSync)(`${merged}.lock`, { force: true });
	replaceWith(to, merged);
	const lines = staged.map((path) => {
		return `0 ${(present.get(path) ?? old.get(path))?.split(" ")[1]}\t${path}\n${present.get(path) ?? ""}`;
	});
	await git.with({ GIT_INDEX_FILE: merged }).run([
		"-c",
		"core.splitIndex=false",
		"update-index",
		"--index-info"
	], lines);
	replaceWith(merged, index);
	return staged;
}
async function entriesOf(git, index) {
	const listing = await git.with({ GIT_INDEX_FILE: index }).run([
		"-c",
		"core.quotePath=true",
		"ls-files",
		"--stage"
	]);
	const entries = new Map();
	for (const line of listing.split("\n").slice(0, -1)) {
		const path = line.slice(line.indexOf("	") + 1);
		entries.set(path, `${entries.get(path) ?? ""}${line}\n`);
	}
	return entries;
}
// src/workspace/swap-commit.ts
const HELD = {
	journal: "journal.json",
	index: "index",
	reflog: "reflog",
	staged: "staged"
};
const PATIENCE = {
	waitMs: 1e3,
	breaksLock: false
};
const STAGE = `
git() { command git ${[
	...SETTINGS,
	"core.splitIndex=false",
	"core.safecrlf=false"
].map((setting) => `-c '${setting}'`).join(" ")} "$@"; }
stage() {
  git update-index -z --force-remove --stdin < "$1/all"
  git update-index -z --add --replace --stdin < "$1/present"
}
own=$(mktemp -d); trap 'rm -r "$own"' EXIT
export GIT_INDEX_FILE=$own/staged
if [ -e "$1/index" ]; then cp -p "$1/index" "$own/staged"; fi
stage "$1"
export GIT_INDEX_FILE=$own/index
git -c core.sparseCheckout=false read-tree HEAD
stage "$1"
git write-tree --missing-ok
if [ -e "$own/staged" ]; then cat "$own/staged"; fi`;
async function commitSwap(swapped, holding, { root, git, gitFolder: common = root }, supervisor) {
	if (!git) return;
	for (const [folder, paths] of byRepository(swapped, root)) {
		const inner = gitWithoutCancel((0, node_path.resolve)(root, folder), supervisor.context.env);
		const [gitFolder, shared = "", commit, ref] = (await inner.ask("rev-parse", ...[
			"--absolute-git-dir",
			"--git-common-dir",
			"HEAD",
			"--symbolic-full-name",
			"HEAD"
		]))?.split("\n") ?? [];
		if (!gitFolder || !commit || !ref) continue;
		if (![gitFolder, shared].map((place) => realPath((0, node_path.resolve)(inner.cwd, place))).every((place) => isWithin(place, root) || isWithin(place, common))) continue;
		await commitIn(inner, paths, {
			root: inner.cwd,
			gitFolder,
			commit,
			ref
		}, (0, node_fs.mkdtempSync)((0, node_path.join)(holding, "git-")), supervisor);
	}
}
function byRepository(swapped, root) {
	const groups = new Map();
	const folders = new Set([...swapped.keys()].flatMap(foldersOf));
	const nested = new Set([...folders].filter((folder) => statOf((0, node_path.join)(root, folder, ".git"))));
	const submodules = [...nested].map((folder) => [folder.slice(0, -1), true]);
	for (const [path, isPresent] of [...swapped, ...submodules]) {
		const folder = foldersOf(path).findLast((each) => nested.has(each)) ?? "";
		const group = groups.get(folder) ?? new Map();
		group.set(path.slice(folder.length), isPresent);
		groups.set(folder, group);
	}
	return [...groups].sort(([one], [other]) => other.length - one.length);
}
async function commitIn(git, paths, journal, held, supervisor) {
	const index = (0, node_path.join)(journal.gitFolder, "index");
	const originalIndex = (0, node_path.join)(held, HELD.index);
	const staged = (0, node_path.join)(held, HELD.staged);
	const saved = {
		...journal,
		root: (0, node_path.relative)(held, journal.root),
		gitFolder: (0, node_path.relative)(held, journal.gitFolder)
	};
	replaceWith(index, originalIndex);
	replaceWith((0, node_path.join)(journal.gitFolder, "logs/HEAD"), (0, node_path.join)(held, HELD.reflog));
	const tree = await stage(git.cwd, paths, held, supervisor);
	const made = await commitWithTree(git, journal.commit, tree);
	writeWhole((0, node_path.join)(held, HELD.journal), JSON.stringify({
		...saved,
		made
	}));
	let hasBegun = false;
	try {
		await withLock(index, PATIENCE, async () => {
			hasBegun = true;
			if (made) await git.run([
				"update-ref",
				"--no-deref",
				"HEAD",
				made,
				journal.commit
			]);
			if (supervisor.context.stateFolder) await changeIndex(git, index, originalIndex, staged);
			else replaceWith(staged, index);
		});
	} finally {
		if (!hasBegun) (0, node_fs.rmSync)((0, node_path.join)(held, HELD.journal));
	}
}
async function commitWithTree(git, parent, tree) {
	const old = await git.run([
		"cat-file",
		"commit",
		parent
	]);
	if (old.startsWith(`tree ${tree}\n`)) return void 0;
	const text = `tree ${tree}\nparent ${parent}\n${/^author .*\ncommitter .*\n/m.exec(old)?.[0]}${old.slice(old.indexOf("\n\n") + 1)}`;
	return (await git.run([
		"hash-object",
		"-t",
		"commit",
		"-w",
		"--stdin"
	], [text])).trim();
}
function nulSeparated(root, paths) {
	return Buffer.concat(paths.flatMap((path) => [onDiskBelow(root, path), Buffer.alloc(1)]));
}
async function stage(cwd, paths, held, supervisor) {
	const { commandFolder, cancel } = supervisor.context;
	const lists = (0, node_fs.mkdtempSync)((0, node_path.join)(commandFolder, "stage-"));
	const all = [...paths.keys()];
	const present = all.filter((path) => paths.get(path));
	(0, node_fs.writeFileSync)((0, node_path.join)(lists, "all"), nulSeparated(cwd, all));
	(0, node_fs.writeFileSync)((0, node_path.join)(lists, "present"), nulSeparated(cwd, present));
	replaceWith((0, node_path.join)(held, HELD.index), (0, node_path.join)(lists, "index"));
	const output = await runFilteringGit({
		script: STAGE,
		args: [lists],
		cwd
	}, supervisor, cancel);
	(0, node_fs.rmSync)(lists, {
		recursive: true,
		force: true
	});
	const lineEnd = output.indexOf("\n");
	const index = output.subarray(lineEnd + 1);
	if (index.length > 0) (0, node_fs.writeFileSync)((0, node_path.join)(held, HELD.staged), index);
	return output.toString("latin1", 0, lineEnd);
}
// src/workspace/swap-commit-undo.ts
const IN_CI = {
	waitMs: 1e3,
	breaksLock: true
};
const BESIDE_A_PERSON = {
	waitMs: 6e4,
	breaksLock: false
};
const KEPT_BRANCH = "claude-guard-kept-";
const REFLOG = "logs/HEAD";
const NEW_COMMIT_IN_REFLOG = /(?<=^[\da-f]{40,64} )[\da-f]{40,64}(?= .*\t)/gm;
function committedIn(holding, env) {
	const repositories = [];
	for (const name of (0, node_fs.readdirSync)(holding)) {
		if (!name.startsWith("git-")) continue;
		const held = (0, node_path.join)(holding, name);
		const text = readSmall((0, node_path.join)(held, HELD.journal));
		if (!text) continue;
		const journal = JSON.parse(text);
		const gitFolder = (0, node_path.resolve)(held, journal.gitFolder);
		const git = new Git((0, node_path.resolve)(held, journal.root), {
			...childEnvironment(env),
			GIT_DIR: gitFolder
		});
		repositories.push({
			...journal,
			gitFolder,
			git,
			held
		});
	}
	return repositories;
}
async function resetCommits(holding, env) {
	for (const committed of committedIn(holding, env)) {
		const { git, gitFolder, held, made } = committed;
		if (!await git.ask("rev-parse", "--git-dir")) continue;
		if (made) await returnHead(committed);
		const index = (0, node_path.join)(gitFolder, "index");
		await withLock(index, IN_CI, () => replaceWith((0, node_path.join)(held, HELD.index), index));
		replaceWith((0, node_path.join)(held, HELD.reflog), (0, node_path.join)(gitFolder, REFLOG));
		(0, node_fs.rmSync)(held, { recursive: true });
	}
}
async function undoCommits(holding, env) {
	const sentences = [];
	for (const committed of committedIn(holding, env)) {
		await withLock((0, node_path.join)(committed.gitFolder, "index"), BESIDE_A_PERSON, async () => {
			sentences.push(...await undoIn(committed));
		});
		(0, node_fs.rmSync)((0, node_path.join)(committed.held, HELD.journal));
		(0, node_fs.rmSync)(committed.held, { recursive: true });
	}
	return sentences;
}
async function hasSwitched(holding, env) {
	for (const committed of committedIn(holding, env)) if (await isElsewhere(committed, await positionOf(committed.git))) return true;
	return false;
}
async function undoIn(committed) {
	const { git, gitFolder, held } = committed;
	const position = await positionOf(git);
	const visited = visitedSince(committed);
	const sentences = await keepLooseCommits(committed, [...visited, position.head]);
	if (await isElsewhere(committed, position)) return [...sentences, `${nameOf(position)} was checked out during an experiment, and stays checked out.`];
	sentences.push(...await settleHead(committed, position));
	const staged = await changeIndex(git, (0, node_path.join)(gitFolder, "index"), (0, node_path.join)(held, HELD.staged), (0, node_path.join)(held, HELD.index));
	if (staged.length > 0) sentences.push(`What was staged for ${quoteSome(staged)} during an experiment is kept.`);
	if (visited.length === 0 && [committed.made, committed.commit].includes(position.head)) replaceWith((0, node_path.join)(held, HELD.reflog), (0, node_path.join)(gitFolder, REFLOG));
	return sentences;
}
async function settleHead(committed, position) {
	const { git, commit, made } = committed;
	const { head, ref } = position;
	if (ref === "HEAD" && made) {
		await returnHead(committed);
		return [];
	}
	if (head === made) await git.run([
		"update-ref",
		ref,
		commit,
		made
	]);
	if (head === made || head === commit) {
		if (ref === committed.ref) return [];
		return [`${nameOf(position)} was checked out during an experiment, and stays so.`];
	}
	const sentence = `The commit ${quote$1(head.slice(0, 7))} was made during an experiment, and is kept on ${nameOf(position)}.`;
	if (!made) return [sentence];
	if (!await isAncestor(git, made, head)) return [sentence];
	return [`${sentence} Below it lies the experiment's own commit ${quote$1(made.slice(0, 7))}, which you should drop.`];
}
async function returnHead({ git, ref, commit }) {
	if (ref === "HEAD") await git.run([
		"update-ref",
		"--no-deref",
		"HEAD",
		commit
	]);
	else await git.run([
		"symbolic-ref",
		"HEAD",
		ref
	]);
}
async function keepLooseCommits({ git, commit, made }, visited) {
	if (!made) return [];
	const sentences = [];
	for (const tip of new Set(visited.toReversed())) {
		if ([
			"",
			made,
			commit
		].includes(tip)) continue;
		if ((await refsWith(git, tip)).length > 0) continue;
		const branch = KEPT_BRANCH + tip.slice(0, 7);
		await git.run([
			"branch",
			branch,
			tip
		]);
		sentences.push(`A commit was made during an experiment, while \`HEAD\` was detached. It is kept on the branch ${quote$1(branch)}. \`git log --patch ${made.slice(0, 7)}..${branch}\` shows it.`);
	}
	return sentences;
}
async function isElsewhere({ git, commit, ref, made }, position) {
	const { head } = position;
	if (head === "") return true;
	if (head === commit) return false;
	if (position.ref === ref && ref !== "HEAD") return false;
	if (await isAncestor(git, made ?? commit, head)) return false;
	if (position.ref !== "HEAD") return true;
	return (await refsWith(git, head)).some((name) => !name.includes(KEPT_BRANCH));
}
function visitedSince({ gitFolder, held }) {
	const known = readPlain((0, node_path.join)(held, HELD.reflog))?.length ?? 0;
	return (readPlain((0, node_path.join)(gitFolder, REFLOG))?.subarray(known).toString() ?? "").match(NEW_COMMIT_IN_REFLOG) ?? [];
}
async function positionOf(git) {
	const [head = "", ref = "HEAD"] = (await git.ask("rev-parse", "HEAD", "--symbolic-full-name", "HEAD"))?.split("\n") ?? [];
	return {
		head,
		ref
	};
}
function nameOf({ head, ref }) {
	if (head === "") return "A branch without commits";
	return quote$1(ref === "HEAD" ? head.slice(0, 7) : ref.replace("refs/heads/", ""));
}
async function refsWith(git, commit) {
	return (await git.run([
		"for-each-ref",
		"--format=%(refname)",
		"--contains",
		commit
	])).split("\n").slice(0, -1);
}
async function isAncestor(git, ancestor, commit) {
	return await git.ask("merge-base", "--is-ancestor", ancestor, commit) !== void 0;
}
// src/workspace/swap.ts
const SWAP_NAMES = ["swap", "configuration-swap"];
var Swap = class Swap {
	name;
	#holding;
	#journalFile;
	constructor(folder, name) {
		this.name = name;
		this.#holding = (0, node_path.join)(realPath(folder), name);
		this.#journalFile = (0, node_path.join)(this.#holding, "journal.json");
	}
	static openIn(folder) {
		return SWAP_NAMES.map((name) => new Swap(folder, name)).filter((swap) => (0, node_fs.existsSync)(swap.#journalFile));
	}
	static removeClosedIn(folder) {
		for (const swap of SWAP_NAMES.map((name) => new Swap(folder, name))) if (!(0, node_fs.existsSync)(swap.#journalFile)) (0, node_fs.rmSync)(swap.#holding, {
			recursive: true,
			force: true
		});
	}
	async begin(root, replacements, git, built = []) {
		if ((0, node_fs.existsSync)(this.#journalFile)) throw new Error("the files of an earlier experiment are still set aside");
		const files = replacements.flatMap(({ path, content }) => content ? [{
			path,
			content
		}] : []);
		const needed = new Set(files.flatMap(({ path }) => foldersOf(path)));
		const paths = replacements.map(({ path }) => path);
		const journal = {
			root: (0, node_path.relative)(this.#holding, root),
			built,
			slots: slotsFor(root, replacements),
			placed: Object.fromEntries(files.map(({ path, content }) => [path, hashOf(content)])),
			made: [...needed].filter((folder) => gapAbove(root, folder) !== void 0),
			hidden: git ? await comparedByGit(git, paths) : []
		};
		(0, node_fs.rmSync)(this.#holding, {
			recursive: true,
			force: true
		});
		(0, node_fs.mkdirSync)(this.#holding, { recursive: true });
		writeWhole(this.#journalFile, JSON.stringify(journal));
		if (git) await hideFromGit(git, journal.hidden ?? []);
		for (const [index, { path, occupied }] of journal.slots.entries()) if (occupied) move(onDisk(root, path), (0, node_path.join)(this.#holding, String(index)));
		for (const replacement of replacements) if (replacement.content) this.#placeWhole(root, replacement);
	}
	#placeWhole(root, replacement) {
		place(this.#holding, {
			...replacement,
			path: "draft"
		});
		if (statAt(root, replacement.path)?.isFile()) return;
		move((0, node_path.join)(this.#holding, "draft"), makeRoom(root, replacement.path));
	}
	commit(paths, repository, supervisor) {
		return commitSwap(paths, this.#holding, repository, supervisor);
	}
	edited() {
		return [...this.#edits().keys()];
	}
	editedFiles() {
		return [...this.#edits().values()].flat();
	}
	#edits() {
		const edits = new Map();
		if (!(0, node_fs.existsSync)(this.#journalFile)) return edits;
		const { root, slots, placed = {} } = this.#journal();
		const isAsPlaced = (path) => Object.hasOwn(placed, path) && hashAt(root, path) === placed[path];
		for (const [index, slot] of slots.entries()) {
			if (!this.#isOut(slot, index)) continue;
			const files = filesAt(root, slot.path).filter((path) => !isAsPlaced(path));
			if (files.length > 0) edits.set(slot.path, files);
		}
		return edits;
	}
	async hasSwitched(env) {
		return (0, node_fs.existsSync)(this.#journalFile) && hasSwitched(this.#holding, env);
	}
	async undo(env) {
		if (!(0, node_fs.existsSync)(this.#journalFile)) return;
		const { root, hidden = [] } = this.#journal();
		const git = gitWithoutCancel(root, env);
		const failures = this.#putBack(new Map());
		await resetCommits(this.#holding, env);
		await showToGit(git, hidden);
		this.#finish(failures);
	}
	async undoAroundEdits(env) {
		if (!(0, node_fs.existsSync)(this.#journalFile)) return [];
		const { root, hidden = [] } = this.#journal();
		const asides = this.#asides(await this.hasSwitched(env));
		const failures = this.#putBack(asides);
		const sentences = [...asides].map(([path, aside]) => {
			const sentence = `${quote$1(path)} was changed while the checks had set it aside, and stays as it is.`;
			return statAt(root, aside) ? `${sentence} What it held before is in ${quote$1(aside)}.` : sentence;
		});
		sentences.push(...await undoCommits(this.#holding, env));
		if (hidden.length > 0) await showToGit(gitWithoutCancel(root, env), hidden);
		this.#finish(failures);
		return sentences;
	}
	touchHeldFiles() {
		const { slots, built = [] } = this.#journal();
		const nextSecond = Math.floor(Date.now() / 1e3) + 1;
		const output = new Set(built);
		const held = slots.flatMap(({ path }, index) => output.has(path) ? [] : filesAt(this.#holding, String(index)));
		for (const path of held) setTime(this.#holding, path, nextSecond);
	}
	#asides(isSwitched) {
		const { root, slots, built = [] } = this.#journal();
		const edits = this.#edits();
		const output = new Set(built);
		const staying = slots.filter((slot, index) => {
			if (!this.#isOut(slot, index)) return false;
			if (output.has(slot.path)) return false;
			if (!isSwitched && !edits.has(slot.path)) return false;
			return hashAt(root, slot.path) !== hashAt(this.#holding, String(index));
		});
		return new Map(staying.map(({ path }) => [path, freeNameBeside(root, path)]));
	}
	#putBack(asides) {
		const { root, slots, made = [] } = this.#journal();
		const failures = [];
		for (const [index, slot] of slots.entries()) {
			if (!this.#isOut(slot, index)) continue;
			const held = (0, node_path.join)(this.#holding, String(index));
			try {
				restoreSlot(root, slot, held, asides.get(slot.path));
			} catch (error) {
				failures.push(`${quote$1(slot.path)} could not be put back from ${quote$1(held)}: ${quote$1(messageOf(error))}.`);
			}
		}
		removeEmpty(root, made);
		return failures;
	}
	#finish(failures) {
		if (failures.length > 0) throw new Error(failures[0]);
		(0, node_fs.rmSync)(this.#journalFile);
		(0, node_fs.rmSync)(this.#holding, {
			recursive: true,
			force: true
		});
	}
	#isOut({ occupied }, index) {
		return !occupied || statOf((0, node_path.join)(this.#holding, String(index))) !== void 0;
	}
	#journal() {
		const journal = JSON.parse((0, node_fs.readFileSync)(this.#journalFile, "utf8"));
		return {
			...journal,
			root: (0, node_path.resolve)(this.#holding, journal.root)
		};
	}
};
function isSwapped(scratch) {
	return Swap.openIn(scratch).length > 0;
}
function restoreSlot(root, { path, occupied, bytes }, held, aside) {
	if (aside) {
		if (occupied) move(held, makeRoom(root, aside));
		return;
	}
	remove(root, path);
	if (!occupied) return;
	const name = makeRoom(root, path);
	move(held, bytes ? Buffer.from(bytes, "base64") : name);
}
function slotsFor(root, replacements) {
	const inTheWay = replacements.map((replacement) => pathInTheWay(root, replacement));
	const paths = new Set(inTheWay.filter((path) => path !== void 0));
	const movesWithItsFolder = (path) => foldersOf(path).some((folder) => paths.has(folder.slice(0, -1)));
	return [...paths].filter((path) => !movesWithItsFolder(path)).map((path) => slotAt(root, path));
}
function pathInTheWay(root, { path, content }) {
	const gap = gapAbove(root, path);
	if (gap === void 0) return path;
	if (!statOf(onDisk(root, gap))) return path;
	return content ? gap : void 0;
}
function slotAt(root, path) {
	const name = onDisk(root, path);
	const bytes = typeof name === "string" ? void 0 : name.toString("base64");
	return {
		path,
		occupied: Boolean(statOf(name)),
		bytes
	};
}
// src/workspace/byproducts.ts
const isBytecodeFile = matcher(({ byproducts }) => byproducts?.bytecodeFolders?.map((folder) => `**/${folder}/*`));
const isReport = matcher(({ byproducts }) => byproducts?.reports);
const isToolLog = matcher(({ byproducts }) => byproducts?.logs);
const IN_COVERAGE_FOLDER = [
	"lcov.info",
	"coverage-final.json",
	"clover.xml",
	"prettify.js",
	".resultset.json"
];
const MAX_STAMP_BYTES = 2 ** 22;
const TEST_OUTPUT = /(^|\/)test[-_]?(out(put)?|results?)[^/]*(\.(txt|xml|json)$|\/)/;
const NUMBER = /\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{8,64}\b|\d+/g;
function isToolReport(path, files) {
	if (isReport(path)) return true;
	const coverageFolder = /^(.*?\/)?coverage\//.exec(path)?.[0];
	if (coverageFolder === void 0) return false;
	return IN_COVERAGE_FOLDER.some((name) => files.has(coverageFolder + name));
}
function isLogOrReport(path) {
	return isReport(path) || isToolLog(path) || TEST_OUTPUT.test(path);
}
function isAuthored(path) {
	return isCode(path) || /\.(md|mdx|rst|s?css|less|ya?ml|toml)$/.test(path);
}
function withoutNumbers(text) {
	return text.replace(NUMBER, "0");
}
function sameButForNumbers(one, other) {
	if (!one || !other) return false;
	if (Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
	return withoutNumbers(one.toString("latin1")) === withoutNumbers(other.toString("latin1"));
}
// src/workspace/authorship.ts
const BY_WORK = {
	received: "work",
	work: "work",
	rewritten: "work",
	output: "edited-output",
	"edited-output": "edited-output"
};
const BY_COMMAND = {
	received: "rewritten",
	work: "work",
	rewritten: "rewritten",
	output: "output",
	"edited-output": "output"
};
function afterWrite(known, writer, write) {
	const next = withWriter(known ?? {
		author: "received",
		received: write.before
	}, writer, write);
	const isChangedByFailedRun = write.failed && !same(write.before, write.after);
	const staysMarked = (known?.byFailedRun || isChangedByFailedRun) && !same(next.received, write.after);
	return {
		...next,
		byFailedRun: staysMarked ? true : void 0
	};
}
function withWriter(authorship, writer, { before, after }) {
	const { author, received } = authorship;
	if (writer === "checkout") return {
		author: "received",
		received: after
	};
	if (writer === "work") return {
		...authorship,
		author: BY_WORK[author]
	};
	const firstRun = writer === "first-run" && !same(before, after) ? { left: after } : authorship.firstRun;
	const isPackage = (after ?? before)?.visibility === "package";
	if (writer === "first-run" && isPackage) return {
		author,
		received: after,
		firstRun
	};
	if (!before && !received) return {
		author: "output",
		received,
		firstRun
	};
	const isOnlyTouched = writer === "command" && same(before, after) && after?.visibility === "visible";
	if (author === "edited-output" && isOnlyTouched) return authorship;
	const holdsNoWork = writer === "claim" || !isChangedByWork(authorship, before);
	if (author === "work" && holdsNoWork) return {
		author: "rewritten",
		received,
		firstRun
	};
	return {
		author: BY_COMMAND[author],
		received,
		firstRun
	};
}
function differs({ received, firstRun }, current) {
	if (same(received, current)) return false;
	if (!firstRun) return true;
	return !same(firstRun.left, current);
}
function isByWork({ author }) {
	return author === "work" || author === "edited-output";
}
function isChangedByWork(authorship, current) {
	return isByWork(authorship) && differs(authorship, current);
}
// src/workspace/changes.ts
const namesLockfile = matcher(({ packages }) => packages?.lockfiles);
function isRuleFile(path) {
	return `/${path}`.endsWith("/.gitignore");
}
function changesIn(ledger) {
	const outputs = numberedOutputsIn(ledger);
	const work = [];
	for (const [path, authorship] of ledger.authorships) {
		const current = ledger.files.get(path);
		if (!isChangedByWork(authorship, current)) continue;
		const change = changeOf(path, authorship, current);
		const mayBeOutput = !change.before && !change.hidden && !ledger.matters(path);
		work.push(mayBeOutput ? classifyNewFile(change, outputs, ledger) : change);
	}
	const lockfiles = work.some(({ hidden }) => !hidden) ? rewritesIn(ledger).filter(isLockfile) : [];
	return [...work, ...lockfiles].sort((one, other) => one.path < other.path ? -1 : 1);
}
function numberedOutputsIn({ authorships, files }) {
	const outputs = new Map();
	for (const [path, { author, firstRun }] of authorships) {
		if (author !== "output") continue;
		if (isCode(path)) continue;
		if (!/\d/.test(path)) continue;
		outputs.set(withoutNumbers(path), {
			path,
			state: files.get(path) ?? firstRun?.left
		});
	}
	return outputs;
}
function classifyNewFile(change, outputs, ledger) {
	const { path, after } = change;
	const similar = outputs.get(withoutNumbers(path));
	const isLog = isLogOrReport(path);
	const hiddenChange = {
		...change,
		hidden: true,
		incidental: true
	};
	if (similar && isLog) {
		if (sameButForNumbers(ledger.read(similar.path, similar.state), ledger.read(path, after))) return hiddenChange;
	}
	if (!isRuleFile(path) && ledger.isIgnoredNow(path)) return hiddenChange;
	if (similar || isLog) return {
		...change,
		isByproduct: true
	};
	return change;
}
function rewritesIn({ authorships, files }) {
	return [...authorships].filter(([, { author }]) => author === "rewritten" || author === "output").filter(([path, authorship]) => differs(authorship, files.get(path))).map(([path, authorship]) => changeOf(path, authorship, files.get(path)));
}
function regeneratedIn(ledger) {
	const marked = [...ledger.authorships].filter(([, { byFailedRun, author }]) => byFailedRun && author !== "output");
	if (marked.length === 0) return [];
	const inPatch = new Set(changesIn(ledger).map(({ path }) => path));
	return marked.map(([path, authorship]) => changeOf(path, authorship, ledger.files.get(path))).filter(({ path, hidden }) => !hidden && !inPatch.has(path));
}
function isLockfile({ path, status, hidden }) {
	return status === "modified" && !hidden && namesLockfile(path);
}
function statusOf(before, after) {
	if (!after) return "removed";
	return before ? "modified" : "added";
}
function changeOf(path, authorship, after) {
	const before = authorship.received;
	const visibility = (after ?? before)?.visibility;
	return {
		path,
		status: statusOf(before, after),
		before,
		after,
		hidden: visibility !== "visible",
		incidental: isUnread(visibility)
	};
}
// src/git/head.ts
var Head = class Head {
	#git;
	#commit;
	constructor(git, commit) {
		this.#git = git.with({
			GIT_NO_REPLACE_OBJECTS: "1",
			GIT_ALLOW_PROTOCOL: ""
		});
		this.#commit = commit;
	}
	static async of(git) {
		const commit = await git?.ask("rev-parse", "--quiet", "--verify", "HEAD");
		return git && commit ? new Head(git, commit) : void 0;
	}
	async blobs(paths) {
		const asked = paths.filter((path) => !path.includes("\n"));
		if (asked.length === 0) return new Map();
		const names = [this.#commit, ...asked.map((path) => `${this.#commit}:${path}`)].join("\n");
		const [commit = "", ...lines] = (await this.#git.run(["cat-file", "--batch-check"], [names]).catch(() => "")).split("\n");
		if (!commit.includes(" commit ")) return void 0;
		const hashes = new Map();
		for (const [index, path] of asked.entries()) {
			const hash = /^(\w+) blob \d+$/.exec(lines[index] ?? "")?.[1];
			if (hash) hashes.set(path, hash);
		}
		return hashes;
	}
	async submodule(path) {
		const commit = await this.#git.run(["rev-parse", `${this.#commit}:${path}`]).catch(() => void 0);
		return commit ? new Head(this.#git.with({}, (0, node_path.join)(this.#git.cwd, path)), commit.trim()) : void 0;
	}
};
// src/workspace/checkouts.ts
const MAX_POINTER_BYTES = 1024;
const LFS_POINTER = /^version \S+git-lfs\S+\noid sha256:(\w+)/;
const CRLF_FOR_ALL_FILES = /^\*\s.*\beol=crlf/m;
var Checkouts = class {
	#repository;
	#head;
	#read;
	#isSparse;
	#writesCrlf;
	constructor(repository, head, read) {
		const { settings, root } = repository;
		const isOn = (key) => /^(true|yes|on|1)$/i.test(settings.get(key) ?? "");
		this.#repository = repository;
		this.#head = head;
		this.#read = read;
		this.#isSparse = isOn("core.sparsecheckout");
		this.#writesCrlf = isOn("core.autocrlf") || CRLF_FOR_ALL_FILES.test(readSmall(`${root}/.gitattributes`));
	}
	async among(deltas) {
		const { tracked } = this.#repository;
		const added = deltas.filter(({ before, after }) => !before && after);
		const found = deltas.filter((delta) => this.#isConverted(delta) || this.#isPulled(delta));
		const leftOut = added.filter(({ path }) => this.#isSparse && tracked.has(path));
		found.push(...await matching(this.#head, leftOut, ""));
		const folders = new Set(added.flatMap(({ path }) => foldersOf(path)));
		for (const folder of [...folders].filter((each) => tracked.has(each.slice(0, -1)))) {
			const inside = added.filter(({ path }) => path.startsWith(folder));
			found.push(...await matching(await this.#head?.submodule(folder.slice(0, -1)), inside, folder));
		}
		return new Set(found.map(({ path }) => path));
	}
	#isConverted({ path, before, after }) {
		if (!this.#writesCrlf) return false;
		if (before?.visibility !== "visible") return false;
		if (before.mode !== after?.mode) return false;
		const oldText = this.#read(path, before)?.toString("latin1");
		const newText = this.#read(path, after)?.toString("latin1");
		if (oldText === void 0 || oldText === newText) return false;
		return !/[\0\r]/.test(oldText) && oldText.replaceAll("\n", "\r\n") === newText;
	}
	#isPulled({ path, before, after }) {
		if (!before || before.size > MAX_POINTER_BYTES) return false;
		const oid = LFS_POINTER.exec(String(this.#read(path, before)))?.[1];
		if (!oid) return false;
		const content = this.#read(path, after);
		return content !== void 0 && (0, node_crypto.createHash)("sha256").update(content).digest("hex") === oid;
	}
};
async function matching(head, added, folder) {
	const blobs = await head?.blobs(added.map(({ path }) => path.slice(folder.length)));
	return added.filter(({ path, after }) => blobs?.get(path.slice(folder.length)) === after?.hash);
}
// node_modules/ignore/index.js
var require_ignore = require_rolldown_runtime.__commonJSMin(((exports, module) => {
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
}));
// src/workspace/ignore-rules.ts
var import_ignore = require_rolldown_runtime.__toESM(require_ignore(), 1);
var IgnoreRules = class {
	texts = new Map();
	#source;
	#excludes;
	#rules = new Map();
	#frozen = false;
	constructor(source, excludes) {
		this.#source = source;
		this.#excludes = excludes;
	}
	load(folder) {
		if (this.#frozen || this.#rules.has(folder)) return this.#rules.get(folder);
		const ownText = this.#source(folder);
		if (ownText) this.texts.set(folder, ownText);
		const text = `${folder === "" ? this.#excludes : ""}\n${ownText}`;
		const rules = text.trim() ? (0, import_ignore.default)({
			ignorecase: false,
			allowRelativePaths: true
		}).add(text) : void 0;
		this.#rules.set(folder, rules);
		return rules;
	}
	freeze() {
		this.#frozen = true;
	}
	hides(path) {
		const innermostFirst = ["", ...foldersOf(path.slice(0, -1))].reverse();
		for (const folder of innermostFirst) {
			const match = this.load(folder)?.test(path.slice(folder.length));
			if (match?.ignored) return true;
			if (match?.unignored) return false;
		}
		return false;
	}
};
// src/workspace/scanner.ts
const MAX_FILES = 2e6;
const MAX_KEPT_PACKAGE_BYTES = 2 ** 18;
const PACKAGE_LISTS = /\/(RECORD|package\.json|composer\/installed\.json)$/;
const FILES_BETWEEN_EVENTS = 1024;
const UNSURE = -1;
var Scanner = class {
	files = new Map();
	folders = new Set();
	#root;
	#top = {
		path: "",
		zone: "plain",
		ctimeMs: UNSURE,
		items: new Map()
	};
	#scope;
	#store;
	#deltas = [];
	constructor(root, scope, store) {
		this.#root = root;
		this.#scope = scope;
		this.#store = store;
	}
	async scan(cancel) {
		this.#deltas = [];
		this.#list(this.#top, statOf(this.#root));
		const folders = [this.#top];
		let seen = 0;
		for (let folder = folders.pop(); folder; folder = folders.pop()) for (const item of folder.items.values()) {
			this.#visit(item, folder.zone);
			if (item.folder) folders.push(item.folder);
			seen += 1;
			if (seen % FILES_BETWEEN_EVENTS === 0) await pause(seen, cancel);
		}
		return this.#deltas;
	}
	#visit(item, zone) {
		const stats = statOf(item.file);
		if (!stats) {
			this.#drop(item);
			return;
		}
		if (isUntouched(item.state, stats)) return;
		if (stats.isDirectory()) {
			item.folder ??= this.#newFolder(`${item.path}/`, zone);
			if (!(item.folder !== void 0 && !this.#list(item.folder, stats))) {
				this.#set(item, void 0);
				return;
			}
		}
		this.#dropFolder(item);
		const visibility = this.#scope.visibilityOf(item.path, zone);
		if (visibility) this.#read(item, stats, visibility);
		else this.#set(item, void 0);
	}
	#newFolder(path, outerZone) {
		const zone = this.#scope.zoneOf(path, outerZone);
		if (!zone) return void 0;
		if (zone !== "package") this.folders.add(path);
		return {
			path,
			zone,
			ctimeMs: UNSURE,
			items: new Map()
		};
	}
	#read(item, stats, visibility) {
		const { file, path } = item;
		const ctimeMs = reliableCtime(stats);
		const keepsContent = !(visibility === "package" && stats.size > MAX_KEPT_PACKAGE_BYTES) || PACKAGE_LISTS.test(path);
		const state = readState(file, stats, visibility, () => this.#store.ingest(file, stats.size, keepsContent));
		state.ctimeMs = ctimeMs;
		this.#set(item, state);
	}
	#newItem(path) {
		return {
			path,
			file: onDisk(this.#root, path),
			state: void 0,
			folder: void 0
		};
	}
	#list(folder, stats) {
		if (stats?.ctimeMs === folder.ctimeMs) return true;
		const names = namesIn(onDisk(this.#root, folder.path));
		const old = folder.items;
		folder.items = new Map();
		for (const name of names ?? []) {
			if (name === ".git") continue;
			folder.items.set(name, old.get(name) ?? this.#newItem(folder.path + name));
			old.delete(name);
		}
		for (const gone of old.values()) this.#drop(gone);
		folder.ctimeMs = stats && names ? reliableCtime(stats) : UNSURE;
		return names !== void 0;
	}
	#set(item, after) {
		const { path, state: before } = item;
		if (before === after) return;
		item.state = after;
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
		if (item.folder) this.folders.delete(item.folder.path);
		item.folder = void 0;
	}
};
async function pause(filesSeen, cancel) {
	if (filesSeen > MAX_FILES) throw new Refused(`The workspace holds over ${MAX_FILES} files. Check out less of it.`);
	await (0, node_timers_promises.setImmediate)();
	cancel?.throwIfAborted();
}
function isUntouched(state, stats) {
	if (!state) return false;
	return state.ctimeMs === stats.ctimeMs && state.ino === stats.ino && state.size === stats.size;
}
function reliableCtime({ ctimeMs }) {
	const tickMs = ctimeMs % 1e3 === 0 ? 2e3 : 50;
	return Date.now() - ctimeMs > tickMs ? ctimeMs : UNSURE;
}
function namesIn(folder) {
	try {
		return (0, node_fs.readdirSync)(folder);
	} catch {
		return;
	}
}
// src/workspace/scope.ts
const isCacheFolder = matcher(({ byproducts }) => byproducts?.cacheFolders);
const isCacheFile = matcher(({ byproducts }) => byproducts?.cacheFiles);
const isBuildFolder = matcher(({ byproducts }) => byproducts?.buildFolders);
const isBuildRecord = matcher(({ byproducts }) => byproducts?.buildRecords);
const isBytecodeFolder = matcher(({ byproducts }) => byproducts?.bytecodeFolders);
const isSelfChecked = matcher(({ byproducts }) => byproducts?.selfCheckedFolders);
const isPackageFolder = matcher(({ packages }) => packages?.folders);
const ENVIRONMENTS = all(({ packages }) => packages?.isEnvironment);
var Scope = class {
	#root;
	#tracked;
	#trackedFolders = new Set();
	#rules;
	#interest;
	#own;
	firstFolders = new Set();
	#frozen = false;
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
	freeze() {
		this.#frozen = true;
		this.#rules.freeze();
	}
	zoneOf(folder, outer) {
		const zone = this.#zoneOf(folder, outer);
		if (zone === void 0 || zone === "package") return zone;
		if (!this.#frozen) this.firstFolders.add(folder);
		return zone;
	}
	#zoneOf(folder, outer) {
		if (this.#own.includes(`${this.#root}/${folder}`)) return void 0;
		const holdsTracked = this.#trackedFolders.has(folder);
		const path = folder.slice(0, -1);
		if (outer !== "package" && outer !== "cache" && isBytecodeFolder(path)) return "build";
		if (outer === "cache" || isCacheFolder(path)) return holdsTracked ? "cache" : void 0;
		if (isBuildFolder(path)) return "build";
		if (outer === "package") return "package";
		if (isPackageFolder(path)) return outer === "build" ? "build" : "package";
		const marker = this.#markerIn(folder);
		if (marker === "environment") return "package";
		if (marker === "cache") return void 0;
		return this.#zoneByIgnoreRules(folder, outer);
	}
	#markerIn(folder) {
		if (this.#trackedFolders.has(folder)) return void 0;
		if (this.#frozen && this.firstFolders.has(folder)) return void 0;
		const has = (name) => Boolean(statOf(`${this.#root}/${folder}${name}`));
		if (ENVIRONMENTS.some((isEnvironment) => isEnvironment(has))) return "environment";
		if (isSelfChecked(folder.slice(0, -1)) && has("CACHEDIR.TAG")) return "cache";
	}
	#zoneByIgnoreRules(folder, outer) {
		if (outer === "watched" || outer === "build") return outer;
		if (!(outer === "ignored" || this.#rules.hides(folder))) {
			this.#rules.load(folder);
			return "plain";
		}
		const interest = this.#interest.folder(folder.slice(0, -1));
		if (interest === "all") return "watched";
		if (interest === "packages") return "package";
		if (interest === "some") return "ignored";
		return this.#trackedFolders.has(folder) ? "ignored" : "build";
	}
	visibilityOf(path, zone) {
		if (this.#tracked.has(path)) return "visible";
		if (zone === "cache" || isCacheFile(path)) return void 0;
		if (isBuildRecord(path)) return "build";
		if (zone === "package") return "package";
		if (zone === "build") return this.#isCompiledTest(path) ? "ignored" : "build";
		if (zone === "plain" && !this.#rules.hides(path)) return "visible";
		if (zone === "watched") return "ignored";
		return this.#interest.file(path) || this.#interest.isTest(path) ? "ignored" : "incidental";
	}
	#isCompiledTest(path) {
		if (!/test|spec/.test(path)) return false;
		if (!isCode(path)) return false;
		if (foldersOf(path).some((folder) => isPackageFolder(folder.slice(0, -1)))) return false;
		return this.#interest.isTest(node_path.posix.basename(path));
	}
};
// src/workspace/workspace.ts
const isCachedByTime = matcher(({ byproducts }) => byproducts?.cachedByTime);
const STORE_FILE = "snapshot";
var Workspace = class {
	repository;
	store;
	ignoreRules;
	authorships = new Map();
	swapped = new Set();
	writtenByCommands = new Set();
	writtenByWork = new Set();
	foldersMadeByWork = new Set();
	keeper;
	head;
	#scanner;
	#scope;
	#interest;
	#warn;
	#checkouts;
	#listings = memory();
	#lastSecond = 0;
	constructor(repository, interest, context, ruleSource) {
		const { root, tracked, excludes } = repository;
		this.repository = repository;
		this.#interest = interest;
		this.#warn = context.warn;
		this.keeper = context.stateFolder ? new Keeper(root, context.stateFolder) : void 0;
		this.store = new Store((0, node_path.join)(context.scratch, STORE_FILE));
		this.ignoreRules = new IgnoreRules(ruleSource ?? this.#rulesOnDisk, excludes);
		this.#scope = new Scope(root, tracked, this.ignoreRules, interest, [context.folder, context.toolCache]);
		this.#scanner = new Scanner(root, this.#scope, this.store);
	}
	get files() {
		return this.#scanner.files;
	}
	get folders() {
		return this.#scanner.folders;
	}
	get firstFolders() {
		return this.#scope.firstFolders;
	}
	async snapshot(cancel) {
		this.ignoreRules.load("");
		[this.head] = await Promise.all([Head.of(this.repository.git), this.#scanner.scan(cancel)]);
		this.#checkouts = new Checkouts(this.repository, this.head, (path, state) => this.read(path, state));
		this.#scope.freeze();
		this.store.flush();
		this.store.renewRoom();
		if (this.store.failure) throw new Refused(`The workspace's snapshot could not be saved: ${quote$1(this.store.failure)}. Free some space.`);
	}
	startedAs(path, received) {
		this.authorships.set(path, {
			author: "work",
			received
		});
	}
	async rescan() {
		return (await this.#scanner.scan()).filter(({ path }) => !this.swapped.has(path));
	}
	async noteWork() {
		const oldFolders = new Set(this.folders);
		const deltas = await this.rescan();
		for (const folder of this.folders) if (!oldFolders.has(folder)) this.foldersMadeByWork.add(folder);
		const checkedOut = await this.#checkouts?.among(deltas.filter(({ path }) => !this.authorships.has(path)));
		for (const delta of deltas) this.#note(checkedOut?.has(delta.path) ? "checkout" : "work", delta);
		this.giveFreshTimes(deltas.filter(mayFoolACache).map(({ path }) => path));
		return deltas.some(({ before, after }) => !same(before, after));
	}
	noteCommand(deltas, writer, reports, failed = false) {
		for (const delta of deltas) {
			for (const path of [delta.path, ...foldersOf(delta.path)]) this.writtenByCommands.add(path);
			const isReport = reports.has(delta.path);
			const isClaim = writer === "command" && (isReport || this.#isStamp(delta));
			this.#note(isClaim ? "claim" : writer, {
				...delta,
				failed: failed && !isReport
			});
		}
		if (deltas.length > 0) this.keeper?.reconsider();
	}
	regenerated() {
		return this.reversalsOf(regeneratedIn(this.#ledger()));
	}
	adopt(paths) {
		for (const path of paths) this.startedAs(path, this.before(path));
	}
	isWritten(path) {
		const authorship = this.authorships.get(path);
		return authorship !== void 0 && isByWork(authorship);
	}
	before(path) {
		const authorship = this.authorships.get(path);
		return authorship ? authorship.received : this.files.get(path);
	}
	changes() {
		return changesIn(this.#ledger());
	}
	rewrites() {
		return rewritesIn(this.#ledger());
	}
	read(path, state) {
		if (state && state.size > MAX_FILE_BYTES) return void 0;
		return this.readAnySize(path, state);
	}
	readAnySize(path, state) {
		if (!state || state.mode === "other") return void 0;
		if (state.target !== void 0) return Buffer.from(state.target);
		const stored = this.store.read(state.hash, state.size);
		if (stored) return stored;
		return same(state, this.files.get(path)) ? readPlain(this.locate(path)) : void 0;
	}
	replacement(path, state) {
		const content = this.readAnySize(path, state);
		if (state && !content) throw new Error(`the original content of ${path} is too large to keep, or was unreadable`);
		return {
			path,
			content,
			mode: state?.mode
		};
	}
	reversalsOf(changes) {
		return changes.flatMap(({ path, before }) => {
			const content = this.readAnySize(path, before);
			if (content || !before) return {
				path,
				content,
				mode: before?.mode
			};
			this.#warn("not-checked", `The earlier ${quote$1(path)} is too large to keep, or was unreadable. Runs on the code before the change used the present one.`);
			return [];
		});
	}
	namesIn(folder) {
		const stats = statOf(this.locate(folder || "."));
		if (!stats?.isDirectory()) return [];
		return this.#listings(`${stats.mtimeMs} ${folder}`, () => (0, node_fs.readdirSync)(this.locate(folder)).map((name) => folder + name));
	}
	locate(path) {
		return (0, node_path.join)(this.repository.root, path);
	}
	bytesOf(path) {
		return onDiskBelow(this.repository.root, path);
	}
	giveFreshTimes(paths) {
		const { root } = this.repository;
		if (paths.length > 0) this.#lastSecond = Math.max(this.#lastSecond, Math.floor(Date.now() / 1e3)) + 1;
		for (const path of paths) {
			setTime(root, path, this.#lastSecond);
			const state = this.files.get(path);
			if (state) state.mtimeMs = statOf(onDisk(root, path))?.mtimeMs ?? state.mtimeMs;
		}
	}
	forgetFolders(paths) {
		for (const folder of paths.flatMap(foldersOf)) this.#scope.firstFolders.delete(folder);
	}
	#rulesOnDisk = (folder) => {
		const file = this.locate(`${folder}.gitignore`);
		return statOf(file) ? readSmall(file) : "";
	};
	#note(writer, delta) {
		if (writer === "work") this.writtenByWork.add(delta.path);
		else if (!delta.before) this.writtenByWork.delete(delta.path);
		this.authorships.set(delta.path, afterWrite(this.authorships.get(delta.path), writer, delta));
	}
	#isStamp({ path, before, after }) {
		const authorship = this.authorships.get(path);
		if (authorship?.author !== "work") return false;
		if (!before || !after) return false;
		if (isUnread(after.visibility)) return true;
		if (same(before, after)) return false;
		const { received, firstRun } = authorship;
		if (!(received ? firstRun !== void 0 : !isAuthored(path))) return false;
		const content = this.read(path, after);
		return [before, firstRun?.left ?? before].every((state) => sameButForNumbers(this.read(path, state), content));
	}
	#ledger() {
		const rules = [...this.authorships.keys()].some(isRuleFile) ? new IgnoreRules(this.#rulesOnDisk, "") : void 0;
		return {
			authorships: this.authorships,
			files: this.files,
			matters: (path) => this.repository.tracked.has(path) || this.#interest.file(path) || this.#interest.isTest(path),
			read: (path, state) => this.read(path, state),
			isIgnoredNow: (path) => Boolean(rules?.hides(path))
		};
	}
};
function mayFoolACache({ path, before, after }) {
	if (!before || !after) return false;
	if (same(before, after)) return false;
	if (after.mode === "other") return false;
	if (isCachedByTime(path)) return true;
	return Math.floor(after.mtimeMs / 1e3) <= Math.floor(before.mtimeMs / 1e3);
}
// src/workspace/checkpoint.ts
const FILE = "checkpoint";
const NO_INTEREST = {
	file: () => false,
	isTest: () => false,
	folder: () => "none"
};
function saveCheckpoint(workspace, { scratch }) {
	const { store, ignoreRules, authorships } = workspace;
	const { git: _, ...repository } = workspace.repository;
	const files = new Map([...workspace.files].filter(([, { visibility }]) => visibility === "visible"));
	const checkpoint = {
		repository,
		ignoreRules: ignoreRules.texts,
		files,
		authorships,
		offsets: store.offsets
	};
	store.flush();
	try {
		writeWhole((0, node_path.join)(scratch, FILE), (0, node_v8.serialize)(checkpoint));
	} catch {}
}
function hasCheckpoint(scratch) {
	return statOf((0, node_path.join)(scratch, FILE)) !== void 0;
}
async function resume(killedScratch, context) {
	const { repository, ignoreRules, files, authorships, offsets } = (0, node_v8.deserialize)((0, node_fs.readFileSync)((0, node_path.join)(killedScratch, FILE)));
	(0, node_fs.renameSync)((0, node_path.join)(killedScratch, STORE_FILE), (0, node_path.join)(context.scratch, STORE_FILE));
	const git = repository.gitFolder ? gitWithoutCancel(repository.root, context.env) : void 0;
	const workspace = new Workspace({
		...repository,
		git
	}, NO_INTEREST, context, (folder) => ignoreRules.get(folder) ?? "");
	for (const [hash, offset] of offsets) workspace.store.offsets.set(hash, offset);
	await workspace.snapshot(context.cancel);
	const visible = [...workspace.files].filter(([, { visibility }]) => visibility === "visible").map(([path]) => path);
	for (const path of new Set([
		...files.keys(),
		...authorships.keys(),
		...visible
	])) {
		const known = authorships.get(path);
		const before = files.get(path);
		const after = workspace.files.get(path);
		const authorship = !same(before, after) && known?.author !== "output" ? afterWrite(known, "work", {
			before,
			after
		}) : known;
		if (authorship) workspace.authorships.set(path, authorship);
	}
	return workspace;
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
Object.defineProperty(exports, "Codebase", {
	enumerable: true,
	get: function() {
		return Codebase;
	}
});
Object.defineProperty(exports, "ECOSYSTEMS", {
	enumerable: true,
	get: function() {
		return ECOSYSTEMS;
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
Object.defineProperty(exports, "ICON", {
	enumerable: true,
	get: function() {
		return ICON;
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
Object.defineProperty(exports, "Keeper", {
	enumerable: true,
	get: function() {
		return Keeper;
	}
});
Object.defineProperty(exports, "LANGUAGES", {
	enumerable: true,
	get: function() {
		return LANGUAGES;
	}
});
Object.defineProperty(exports, "LEVELS", {
	enumerable: true,
	get: function() {
		return LEVELS;
	}
});
Object.defineProperty(exports, "OLDEST_VERSION", {
	enumerable: true,
	get: function() {
		return OLDEST_VERSION;
	}
});
Object.defineProperty(exports, "Patterns", {
	enumerable: true,
	get: function() {
		return Patterns;
	}
});
Object.defineProperty(exports, "RELAYED_CREDENTIALS", {
	enumerable: true,
	get: function() {
		return RELAYED_CREDENTIALS;
	}
});
Object.defineProperty(exports, "Redactor", {
	enumerable: true,
	get: function() {
		return Redactor;
	}
});
Object.defineProperty(exports, "Refused", {
	enumerable: true,
	get: function() {
		return Refused;
	}
});
Object.defineProperty(exports, "Strays", {
	enumerable: true,
	get: function() {
		return Strays;
	}
});
Object.defineProperty(exports, "SummaryLayout", {
	enumerable: true,
	get: function() {
		return SummaryLayout;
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
Object.defineProperty(exports, "TestNames", {
	enumerable: true,
	get: function() {
		return TestNames;
	}
});
Object.defineProperty(exports, "VERDICT_IS_GREEN", {
	enumerable: true,
	get: function() {
		return VERDICT_IS_GREEN;
	}
});
Object.defineProperty(exports, "Workspace", {
	enumerable: true,
	get: function() {
		return Workspace;
	}
});
Object.defineProperty(exports, "all", {
	enumerable: true,
	get: function() {
		return all;
	}
});
Object.defineProperty(exports, "anyOf", {
	enumerable: true,
	get: function() {
		return anyOf;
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
Object.defineProperty(exports, "atStart", {
	enumerable: true,
	get: function() {
		return atStart;
	}
});
Object.defineProperty(exports, "blocks", {
	enumerable: true,
	get: function() {
		return blocks;
	}
});
Object.defineProperty(exports, "breakdown", {
	enumerable: true,
	get: function() {
		return breakdown;
	}
});
Object.defineProperty(exports, "brokenIn", {
	enumerable: true,
	get: function() {
		return brokenIn;
	}
});
Object.defineProperty(exports, "bySeverity", {
	enumerable: true,
	get: function() {
		return bySeverity;
	}
});
Object.defineProperty(exports, "cached", {
	enumerable: true,
	get: function() {
		return cached;
	}
});
Object.defineProperty(exports, "canRunAlone", {
	enumerable: true,
	get: function() {
		return canRunAlone;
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
Object.defineProperty(exports, "classifyUpdate", {
	enumerable: true,
	get: function() {
		return classifyUpdate;
	}
});
Object.defineProperty(exports, "clip", {
	enumerable: true,
	get: function() {
		return clip;
	}
});
Object.defineProperty(exports, "clipStart", {
	enumerable: true,
	get: function() {
		return clipStart;
	}
});
Object.defineProperty(exports, "cloudProvider", {
	enumerable: true,
	get: function() {
		return cloudProvider;
	}
});
Object.defineProperty(exports, "commandOf", {
	enumerable: true,
	get: function() {
		return commandOf;
	}
});
Object.defineProperty(exports, "commandsOf", {
	enumerable: true,
	get: function() {
		return commandsOf;
	}
});
Object.defineProperty(exports, "conclusionsOf", {
	enumerable: true,
	get: function() {
		return conclusionsOf;
	}
});
Object.defineProperty(exports, "configure", {
	enumerable: true,
	get: function() {
		return configure;
	}
});
Object.defineProperty(exports, "confirmFailure", {
	enumerable: true,
	get: function() {
		return confirmFailure;
	}
});
Object.defineProperty(exports, "costOf", {
	enumerable: true,
	get: function() {
		return costOf;
	}
});
Object.defineProperty(exports, "countBoth", {
	enumerable: true,
	get: function() {
		return countBoth;
	}
});
Object.defineProperty(exports, "countGainInAllShards", {
	enumerable: true,
	get: function() {
		return countGainInAllShards;
	}
});
Object.defineProperty(exports, "decode", {
	enumerable: true,
	get: function() {
		return decode;
	}
});
Object.defineProperty(exports, "definitionsIn", {
	enumerable: true,
	get: function() {
		return definitionsIn;
	}
});
Object.defineProperty(exports, "diffAndOutputOf", {
	enumerable: true,
	get: function() {
		return diffAndOutputOf;
	}
});
Object.defineProperty(exports, "diffExplainsCount", {
	enumerable: true,
	get: function() {
		return diffExplainsCount;
	}
});
Object.defineProperty(exports, "distrust", {
	enumerable: true,
	get: function() {
		return distrust;
	}
});
Object.defineProperty(exports, "drain", {
	enumerable: true,
	get: function() {
		return drain;
	}
});
Object.defineProperty(exports, "engine_exports", {
	enumerable: true,
	get: function() {
		return engine_exports;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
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
Object.defineProperty(exports, "failingAndFixedTests", {
	enumerable: true,
	get: function() {
		return failingAndFixedTests;
	}
});
Object.defineProperty(exports, "failingIn", {
	enumerable: true,
	get: function() {
		return failingIn;
	}
});
Object.defineProperty(exports, "failuresIn", {
	enumerable: true,
	get: function() {
		return failuresIn;
	}
});
Object.defineProperty(exports, "filesAt", {
	enumerable: true,
	get: function() {
		return filesAt;
	}
});
Object.defineProperty(exports, "findNewFailure", {
	enumerable: true,
	get: function() {
		return findNewFailure;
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
Object.defineProperty(exports, "foldersOf", {
	enumerable: true,
	get: function() {
		return foldersOf;
	}
});
Object.defineProperty(exports, "gainedIn", {
	enumerable: true,
	get: function() {
		return gainedIn;
	}
});
Object.defineProperty(exports, "gitWithoutCancel", {
	enumerable: true,
	get: function() {
		return gitWithoutCancel;
	}
});
Object.defineProperty(exports, "groupBy", {
	enumerable: true,
	get: function() {
		return groupBy;
	}
});
Object.defineProperty(exports, "groupRoutes", {
	enumerable: true,
	get: function() {
		return groupRoutes;
	}
});
Object.defineProperty(exports, "guessesIn", {
	enumerable: true,
	get: function() {
		return guessesIn;
	}
});
Object.defineProperty(exports, "guessesInUrls", {
	enumerable: true,
	get: function() {
		return guessesInUrls;
	}
});
Object.defineProperty(exports, "hasCheckpoint", {
	enumerable: true,
	get: function() {
		return hasCheckpoint;
	}
});
Object.defineProperty(exports, "hasOriginal", {
	enumerable: true,
	get: function() {
		return hasOriginal;
	}
});
Object.defineProperty(exports, "hasPassed", {
	enumerable: true,
	get: function() {
		return hasPassed;
	}
});
Object.defineProperty(exports, "hashAt", {
	enumerable: true,
	get: function() {
		return hashAt;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "holdsWithout", {
	enumerable: true,
	get: function() {
		return holdsWithout;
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
Object.defineProperty(exports, "isAdded", {
	enumerable: true,
	get: function() {
		return isAdded;
	}
});
Object.defineProperty(exports, "isAlive", {
	enumerable: true,
	get: function() {
		return isAlive;
	}
});
Object.defineProperty(exports, "isAuthored", {
	enumerable: true,
	get: function() {
		return isAuthored;
	}
});
Object.defineProperty(exports, "isBytecodeFile", {
	enumerable: true,
	get: function() {
		return isBytecodeFile;
	}
});
Object.defineProperty(exports, "isCode", {
	enumerable: true,
	get: function() {
		return isCode;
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
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isGreen", {
	enumerable: true,
	get: function() {
		return isGreen;
	}
});
Object.defineProperty(exports, "isLockfile", {
	enumerable: true,
	get: function() {
		return isLockfile;
	}
});
Object.defineProperty(exports, "isLockfile$1", {
	enumerable: true,
	get: function() {
		return isLockfile$1;
	}
});
Object.defineProperty(exports, "isLogOrReport", {
	enumerable: true,
	get: function() {
		return isLogOrReport;
	}
});
Object.defineProperty(exports, "isLoosening", {
	enumerable: true,
	get: function() {
		return isLoosening;
	}
});
Object.defineProperty(exports, "isMet", {
	enumerable: true,
	get: function() {
		return isMet;
	}
});
Object.defineProperty(exports, "isNameOf", {
	enumerable: true,
	get: function() {
		return isNameOf;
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
Object.defineProperty(exports, "isToolReport", {
	enumerable: true,
	get: function() {
		return isToolReport;
	}
});
Object.defineProperty(exports, "isUnread", {
	enumerable: true,
	get: function() {
		return isUnread;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "isYardstick", {
	enumerable: true,
	get: function() {
		return isYardstick;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "laterCommands", {
	enumerable: true,
	get: function() {
		return laterCommands;
	}
});
Object.defineProperty(exports, "linesOf", {
	enumerable: true,
	get: function() {
		return linesOf;
	}
});
Object.defineProperty(exports, "linesOf$1", {
	enumerable: true,
	get: function() {
		return linesOf$1;
	}
});
Object.defineProperty(exports, "linesOfHunks", {
	enumerable: true,
	get: function() {
		return linesOfHunks;
	}
});
Object.defineProperty(exports, "listsDependencies", {
	enumerable: true,
	get: function() {
		return listsDependencies;
	}
});
Object.defineProperty(exports, "markOf", {
	enumerable: true,
	get: function() {
		return markOf;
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
Object.defineProperty(exports, "mask", {
	enumerable: true,
	get: function() {
		return mask;
	}
});
Object.defineProperty(exports, "matchOfTest", {
	enumerable: true,
	get: function() {
		return matchOfTest;
	}
});
Object.defineProperty(exports, "matcher", {
	enumerable: true,
	get: function() {
		return matcher;
	}
});
Object.defineProperty(exports, "mayHaveShifted", {
	enumerable: true,
	get: function() {
		return mayHaveShifted;
	}
});
Object.defineProperty(exports, "mayHoldTests", {
	enumerable: true,
	get: function() {
		return mayHoldTests;
	}
});
Object.defineProperty(exports, "mayUseSavings", {
	enumerable: true,
	get: function() {
		return mayUseSavings;
	}
});
Object.defineProperty(exports, "memory", {
	enumerable: true,
	get: function() {
		return memory;
	}
});
Object.defineProperty(exports, "merge", {
	enumerable: true,
	get: function() {
		return merge$1;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
	}
});
Object.defineProperty(exports, "missesCoverage", {
	enumerable: true,
	get: function() {
		return missesCoverage;
	}
});
Object.defineProperty(exports, "needsFullCount", {
	enumerable: true,
	get: function() {
		return needsFullCount;
	}
});
Object.defineProperty(exports, "neverRuns", {
	enumerable: true,
	get: function() {
		return neverRuns;
	}
});
Object.defineProperty(exports, "newMarker", {
	enumerable: true,
	get: function() {
		return newMarker;
	}
});
Object.defineProperty(exports, "notCheckedIn", {
	enumerable: true,
	get: function() {
		return notCheckedIn;
	}
});
Object.defineProperty(exports, "noteOnLeftOut", {
	enumerable: true,
	get: function() {
		return noteOnLeftOut;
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
Object.defineProperty(exports, "oneLine", {
	enumerable: true,
	get: function() {
		return oneLine;
	}
});
Object.defineProperty(exports, "onlyGrew", {
	enumerable: true,
	get: function() {
		return onlyGrew;
	}
});
Object.defineProperty(exports, "pairUp", {
	enumerable: true,
	get: function() {
		return pairUp;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "passes", {
	enumerable: true,
	get: function() {
		return passes;
	}
});
Object.defineProperty(exports, "pathsOf", {
	enumerable: true,
	get: function() {
		return pathsOf;
	}
});
Object.defineProperty(exports, "patternsFor", {
	enumerable: true,
	get: function() {
		return patternsFor;
	}
});
Object.defineProperty(exports, "permits", {
	enumerable: true,
	get: function() {
		return permits;
	}
});
Object.defineProperty(exports, "place", {
	enumerable: true,
	get: function() {
		return place;
	}
});
Object.defineProperty(exports, "placeOf", {
	enumerable: true,
	get: function() {
		return placeOf$1;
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
		return quote;
	}
});
Object.defineProperty(exports, "quote$1", {
	enumerable: true,
	get: function() {
		return quote$1;
	}
});
Object.defineProperty(exports, "quoteSome", {
	enumerable: true,
	get: function() {
		return quoteSome;
	}
});
Object.defineProperty(exports, "readIni", {
	enumerable: true,
	get: function() {
		return readIni;
	}
});
Object.defineProperty(exports, "readPlain", {
	enumerable: true,
	get: function() {
		return readPlain;
	}
});
Object.defineProperty(exports, "readSmall", {
	enumerable: true,
	get: function() {
		return readSmall;
	}
});
Object.defineProperty(exports, "readState", {
	enumerable: true,
	get: function() {
		return readState;
	}
});
Object.defineProperty(exports, "realChanges", {
	enumerable: true,
	get: function() {
		return realChanges;
	}
});
Object.defineProperty(exports, "realPath", {
	enumerable: true,
	get: function() {
		return realPath;
	}
});
Object.defineProperty(exports, "redactorOf", {
	enumerable: true,
	get: function() {
		return redactorOf;
	}
});
Object.defineProperty(exports, "rejectedOriginals", {
	enumerable: true,
	get: function() {
		return rejectedOriginals;
	}
});
Object.defineProperty(exports, "remove", {
	enumerable: true,
	get: function() {
		return remove;
	}
});
Object.defineProperty(exports, "removeEmpty", {
	enumerable: true,
	get: function() {
		return removeEmpty;
	}
});
Object.defineProperty(exports, "removesLines", {
	enumerable: true,
	get: function() {
		return removesLines;
	}
});
Object.defineProperty(exports, "require_ignore", {
	enumerable: true,
	get: function() {
		return require_ignore;
	}
});
Object.defineProperty(exports, "require_picomatch", {
	enumerable: true,
	get: function() {
		return require_picomatch;
	}
});
Object.defineProperty(exports, "resume", {
	enumerable: true,
	get: function() {
		return resume;
	}
});
Object.defineProperty(exports, "runFilteringGit", {
	enumerable: true,
	get: function() {
		return runFilteringGit;
	}
});
Object.defineProperty(exports, "runRules", {
	enumerable: true,
	get: function() {
		return runRules;
	}
});
Object.defineProperty(exports, "same", {
	enumerable: true,
	get: function() {
		return same;
	}
});
Object.defineProperty(exports, "saveCheckpoint", {
	enumerable: true,
	get: function() {
		return saveCheckpoint;
	}
});
Object.defineProperty(exports, "saysNoTestRan", {
	enumerable: true,
	get: function() {
		return saysNoTestRan;
	}
});
Object.defineProperty(exports, "scratchCommandFiles", {
	enumerable: true,
	get: function() {
		return scratchCommandFiles;
	}
});
Object.defineProperty(exports, "searcher", {
	enumerable: true,
	get: function() {
		return searcher;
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
Object.defineProperty(exports, "shardingIn", {
	enumerable: true,
	get: function() {
		return shardingIn;
	}
});
Object.defineProperty(exports, "sharedStart", {
	enumerable: true,
	get: function() {
		return sharedStart;
	}
});
Object.defineProperty(exports, "sidesOf", {
	enumerable: true,
	get: function() {
		return sidesOf;
	}
});
Object.defineProperty(exports, "signal", {
	enumerable: true,
	get: function() {
		return signal;
	}
});
Object.defineProperty(exports, "skippedIn", {
	enumerable: true,
	get: function() {
		return skippedIn;
	}
});
Object.defineProperty(exports, "sourceFunctionsCalledBy", {
	enumerable: true,
	get: function() {
		return sourceFunctionsCalledBy;
	}
});
Object.defineProperty(exports, "spansOf", {
	enumerable: true,
	get: function() {
		return spansOf;
	}
});
Object.defineProperty(exports, "squeeze", {
	enumerable: true,
	get: function() {
		return squeeze;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "statOf", {
	enumerable: true,
	get: function() {
		return statOf;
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
Object.defineProperty(exports, "tryAndConfirm", {
	enumerable: true,
	get: function() {
		return tryAndConfirm;
	}
});
Object.defineProperty(exports, "tryOnce", {
	enumerable: true,
	get: function() {
		return tryOnce;
	}
});
Object.defineProperty(exports, "tryParse", {
	enumerable: true,
	get: function() {
		return tryParse;
	}
});
Object.defineProperty(exports, "tryParseLoosely", {
	enumerable: true,
	get: function() {
		return tryParseLoosely;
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
Object.defineProperty(exports, "wholeFile", {
	enumerable: true,
	get: function() {
		return wholeFile;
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
Object.defineProperty(exports, "withoutCredentials", {
	enumerable: true,
	get: function() {
		return withoutCredentials;
	}
});
Object.defineProperty(exports, "wordPattern", {
	enumerable: true,
	get: function() {
		return wordPattern;
	}
});
Object.defineProperty(exports, "wordsOfCommands", {
	enumerable: true,
	get: function() {
		return wordsOfCommands;
	}
});
Object.defineProperty(exports, "writeWhole", {
	enumerable: true,
	get: function() {
		return writeWhole;
	}
});
Object.defineProperty(exports, "writtenTestsOf", {
	enumerable: true,
	get: function() {
		return writtenTestsOf;
	}
});
