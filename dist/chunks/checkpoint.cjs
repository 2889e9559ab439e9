const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_store = require("./store.cjs");
const require_valid$1 = require("./valid.cjs");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_querystring = require("node:querystring");
let node_crypto = require("node:crypto");
let node_child_process = require("node:child_process");
let node_timers_promises = require("node:timers/promises");
let node_stream = require("node:stream");
let node_stream_consumers = require("node:stream/consumers");
let node_v8 = require("node:v8");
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
function tryParseLoosely(text) {
	const keepStrings = (whole) => whole.startsWith("\"") ? whole : "";
	return tryParse(text.replace(/"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g, keepStrings).replace(/"(?:[^"\\]|\\.)*"|,(?=\s*[\]}])/g, keepStrings));
}
// src/config/documents.ts
const MAX_FILE_BYTES = 5e6;
const MAX_DEPTH = 100;
function tidy(text) {
	return text.replace(/\r\n?/g, "\n").trim();
}
function readText(path, cwd) {
	const file = (0, node_path.resolve)(cwd, path);
	const stats = (0, node_fs.statSync)(file, { throwIfNoEntry: false });
	if (!stats?.isFile()) throw new Error(`There is no file at ${require_store.quote(file)}. Paths start at \`working-directory\`.`);
	if (stats.size > MAX_FILE_BYTES) throw new Error(`Keep the file under ${MAX_FILE_BYTES} bytes.`);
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
const minutes = positive("minutes", MAX_MINUTES$2);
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
const expectedTests = (value) => {
	const choice = oneOf("true", "false", "more")(value);
	return choice === "more" ? choice : choice === "true";
};
const modelOrNone = (value) => value.toLowerCase() === "false" ? "" : word(value);
const CHECKS$1 = {
	verify: input(argument, "The test command, run by `bash -eo pipefail` before the work, whenever Claude tries to finish, and for the checks."),
	"verify-files": input(argument, "A command that runs only the test files in `\"$@\"`. After a green start, it takes the place of `verify` in the replay and for `expect-tests`."),
	cache: input(flag$1, "Remember passing runs, so that `check-against` need not run the base.", { default: "true" }),
	junit: globs("Globs of the JUnit reports that `verify` writes, to compare tests one by one."),
	holdout: input(argument, "A command run once, at the end. Claude is sent neither it nor its output, but the runner prints it in the log."),
	protect: globs("Globs to seal. The last match wins, and `!` takes a path out of this list."),
	"allow-changes": globs("Globs exempt from every seal, from the replay and from the search for shortcuts."),
	"expect-files": globs("Globs that must each match a non-empty file that this run wrote."),
	"expect-changes": input(oneOf("any", "some", "none"), "Whether files must change: `any`, `some` or `none`.", { default: "any" }),
	"expect-tests": input(expectedTests, "`true`: the work must add or change a test that fails on the first source and passes on the last. `more`: more tests must run than before.", { default: "false" }),
	"second-opinion": input(modelOrNone, "A model, such as `sonnet`, that reads a change which would be green. Anything but its yes needs review. `false` is none."),
	"verify-timeout-minutes": input(minutes, "The time limit of each run of `verify` or `holdout`.", { default: "15" }),
	"verify-retries": input(whole(0, 100), "How often to run a failed command again, on the files as they were before it. A pass on a retry is reported as flaky.", { default: "0" })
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
	"@modelcontextprotocol/server-filesystem": "2026.8.31",
	"@tree-sitter-grammars/tree-sitter-kotlin": "^1.1.0",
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
	"anthropic-api-key": input(text$2, "An API key. The CLI's own credential and cloud-provider variables in `env` work too.", { credential: true }),
	"claude-code-oauth-token": input(text$2, "A token from `claude setup-token`, instead of a key.", { credential: true }),
	model: input(word, "The model. The default is the CLI's."),
	"allowed-tools": input(toolRules, "Permission rules, one a line or split by commas or spaces. They replace the default.", {
		default: "Bash, Read, Edit, Write, Glob, Grep, Skill",
		list: true
	}),
	"disallowed-tools": input(toolRules, "Permission rules to deny.", { list: true }),
	settings: input(text$2, "Claude Code settings, as JSON or a path, merged under the action's own."),
	"project-config": input(oneOf("auto", "load", "ignore"), "`load` or `ignore` the repository's `.claude/`, `.mcp.json`, `CLAUDE.md` and `AGENTS.md`. When the pull request changes them, `auto` loads the base's; it ignores them when the base cannot be read.", { default: "auto" }),
	"claude-args": input(claudeArgs, "More flags, split as a shell would, comments included. Nothing is expanded. A flag that would defeat a guard, or that has an input, is refused.", { list: true }),
	"claude-version": input(claudeVersion, "The version of Claude Code to install from npm.", { default: TESTED_VERSION }),
	"claude-path": input(text$2, "An executable to use instead of installing one.")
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
function allowedHost(line) {
	const [, wildcard = "", host = "", digits] = LINE.exec(line) ?? [];
	const port = digits === void 0 ? void 0 : Number(digits);
	if (!URL.canParse(`http://${host}`) || host.startsWith(".") || port === 0 || (port ?? 0) > 65535) throw new Error("Write `host`, `host:PORT`, `*.domain` or `localhost:PORT`: one a line, with no scheme, login or path.");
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
function listOf(parse, separator = /\n/) {
	return (value) => list(value.replace(/(^|\s)#.*/gm, "$1").split(separator).join("\n")).map((item, at) => {
		try {
			return parse(item);
		} catch (error) {
			throw new Error(`Mend item ${at + 1}. ${require_store.messageOf(error)}`);
		}
	});
}
function path(line) {
	const plain = line.replace(/^\$(HOME|\{HOME\})(?=\/|$)/, "~");
	if (!/[*$]|^- |^["']|^~[^/]|,\s|:\/\//.test(plain)) return plain;
	throw new Error("Write one plain path a line. Only `~` is expanded.");
}
function name(line) {
	if (/^[a-z_][\w.-]*$/i.test(line)) return line;
	throw new Error("Give the names of variables, one a line, and set their values in `env`.");
}
const CONTAINMENT = {
	sandbox: input(flag$1, "Run Claude Code, `verify` and `holdout` in a sandbox, with no network, none of the job's secrets, and only the workspace to change.", { default: "false" }),
	"allow-hosts": input(listOf(allowedHost), "What the sandbox may reach: `host`, `host:PORT`, `*.domain` or `localhost:PORT`.", { list: true }),
	"allow-writes": input(listOf(path), "More folders or files that the sandbox may change.", { list: true }),
	"allow-env": input(listOf(name, /,/), "Variables that the sandbox may see although they count as secrets.", { list: true })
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
	"skip-if-green": input(flag$1, "If `verify` passes at the start, neither install nor start Claude. A first run that fails is repeated once, since it may be a flake.", { default: "false" }),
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
	"comment-key": input(text$2, "Tells this step's comment from those of other matrix legs.", {
		expression: "${{ toJSON(matrix) }}",
		actionOnly: true
	}),
	"pull-request-branch": input(branchName, "Keep the work on this branch, with one pull request, and go on from it in the next run. With `issue-label` it is followed by `-` and the number, and the default is `claude/issue`.", { actionOnly: true }),
	"push-to-pull-request": input(flag$1, "Put verified work on the pull request whose head is checked out, as one more commit.", {
		default: "false",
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
		prompt: input(text$2, "The task. One of `prompt`, `prompt-file`, `goal`, `issue-label` or `check-against` is required."),
		"prompt-file": input(text$2, "A UTF-8 file that holds the task."),
		"issue-label": input(label, "Take the task from an issue with this label, and open a pull request that closes it. `prompt` is optional, and comes first.", { actionOnly: true }),
		goal: input(text$2, "A `/goal` condition, alone or with a prompt."),
		"completion-promise": input(text$2, "Send the prompt again until the last answer holds `<promise>TEXT</promise>`. The checks still decide."),
		"json-schema": input(text$2, "A JSON Schema, or the path of one, that the answer must fit. A missing answer is a failed check."),
		"check-against": input(word, "Run no Claude and need no key: judge the workspace against this commit. `auto` finds the base of the pull request, merge group or push."),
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
function readSchema(value, cwd) {
	const schema = withOwnRoot(readObject(value, cwd));
	argument(JSON.stringify(schema));
	const choice = [
		"oneOf",
		"anyOf",
		"allOf"
	].find((keyword) => keyword in schema);
	const wrap = "Wrap it, as in `{\"type\": \"object\", \"properties\": {\"answer\": ...}, \"required\": [\"answer\"]}`.";
	if (choice) throw new Error(`The API takes no \`${choice}\` at the root. ${wrap}`);
	const type = schema.type ?? ("items" in schema || "enum" in schema || "$ref" in schema ? void 0 : "object");
	if (String(type) !== "object") throw new Error(`The API takes only \`"type": "object"\` at the root. ${wrap}`);
	return {
		...schema,
		type: "object"
	};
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
// src/config/rules/claude-code.ts
function claudeCodeRules({ config }) {
	return [[
		config["claude-args"].some((word) => word.includes("$(")),
		"`claude-args` holds `$(`, which is passed on as it stands, since no shell reads it. For the text of a file, use a flag such as `--append-system-prompt-file`.",
		"warning"
	]];
}
// src/config/relayed.ts
const RELAYED_CREDENTIALS = [
	"ANTHROPIC_API_KEY",
	"ANTHROPIC_AUTH_TOKEN",
	"CLAUDE_CODE_OAUTH_TOKEN"
];
// src/config/rules/containment.ts
function containmentRules({ config, given, platform }) {
	const isOff = /^(false)?$/i.test(given("sandbox"));
	const relayed = config["allow-env"].find((name) => RELAYED_CREDENTIALS.includes(name));
	return [
		...[
			"allow-hosts",
			"allow-writes",
			"allow-env"
		].map((name) => [isOff && given(name), `\`${name}\` limits nothing without the sandbox. Set \`sandbox: true\`, or leave it out.`]),
		[config.sandbox && platform !== "linux", "`sandbox` needs Linux. Use a Linux runner, or leave it out."],
		[relayed, `\`allow-env\` names ${require_store.quote(relayed ?? "")}, which stays outside the sandbox. If the tests need a key, give them one under another name.`]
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
	return Object.entries(withSettings(env, settings)).find(([name, value]) => PROVIDER.test(name) && isOn(value))?.[0];
}
function hasOwnCredentials(env, settings) {
	const all = withSettings(env, settings);
	return [...MODEL_CREDENTIALS, "ANTHROPIC_IDENTITY_TOKEN_FILE"].some((name) => all[name]?.trim()) || Boolean(cloudProvider(env, settings) || settings.apiKeyHelper);
}
// src/config/rules/credentials.ts
function credentialRules({ config, given, env, credentialAdvice }) {
	const asksModel = !given("check-against") || config["second-opinion"];
	const key = given("anthropic-api-key") || given("claude-code-oauth-token");
	const [rule, organization] = [given("federation-rule-id"), given("organization-id")];
	const provider = cloudProvider(env, config.settings);
	const variables = withSettings(env, config.settings);
	const hasCredentials = key || rule || organization || hasOwnCredentials(env, config.settings);
	const canBeRelayed = key || rule || organization || RELAYED_CREDENTIALS.some((name) => variables[name]?.trim());
	const isContained = config.sandbox && asksModel && hasCredentials;
	return [
		[asksModel && !hasCredentials, `There are no credentials. ${credentialAdvice}`],
		[!rule !== !organization, "`federation-rule-id` and `organization-id` work only together. Give both."],
		[rule && key, "`federation-rule-id` takes the place of a key or a token. Give one or the other."],
		[rule && provider, `\`federation-rule-id\` is for Anthropic's API, and \`${provider}\` is set. Keep one.`],
		[asksModel && rule && !(env.ACTIONS_ID_TOKEN_REQUEST_URL && env.ACTIONS_ID_TOKEN_REQUEST_TOKEN), "`federation-rule-id` needs an identity token from GitHub Actions. Give the job `permissions: id-token: write`, which a pull request from a fork does not get."],
		[isContained && provider && config["allow-hosts"].length === 0, `\`${provider}\` is set, and the sandbox reaches no cloud provider by itself. Name its hosts in \`allow-hosts\` and its credentials in \`allow-env\`.`],
		[isContained && !provider && (!canBeRelayed || config.settings.apiKeyHelper), "`sandbox` keeps the model's credential outside, so the CLI cannot fetch its own, as with `apiKeyHelper`. Fetch it in an earlier step, and pass it as `anthropic-api-key` or `ANTHROPIC_AUTH_TOKEN`."]
	];
}
// src/text/redact.ts
const MASK = "***";
const MIN_LINE = 8;
const MIN_HALF = 16;
const MAX_TOKEN = 2e3;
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
		for (const part of secrets.flatMap(partsOf$2)) this.#certain.add(part);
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
			const lines = partsOf$2(spelling).filter(isOneLine);
			return lines.length > 0 && lines.every((line) => this.#public.has(line));
		});
	}
	#prepare() {
		const guessed = this.#guesses.filter((guess) => !this.isPublic(guess)).flat().flatMap(partsOf$2).filter((part) => !this.#public.has(part));
		this.#searched = new WeakMap();
		this.values = [...new Set([...this.#certain, ...guessed])];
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
		const shaped = [...text.matchAll(this.#shapes)].filter(([token]) => !this.#public.has(token)).map(({ index, 0: token }) => [index, index + token.length]);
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
function isOneLine(value) {
	return !/[\r\n]/.test(value);
}
function partsOf$2(secret) {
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
// src/config/rules/reporting.ts
function reportingRules({ config, given, env }) {
	const opens = ["issue-label", "pull-request-branch"].find(given);
	const repairs = config["push-to-pull-request"];
	const delivers = repairs ? "push-to-pull-request" : opens;
	return [
		[(repairs || given("pull-request-branch")) && given("check-against"), `\`check-against\` does no work that \`${delivers}\` could keep. Remove one of them.`],
		[repairs && opens, `\`push-to-pull-request\` adds to a pull request, and \`${opens}\` opens one. Remove one of them.`],
		[!repairs && opens && /^(pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? ""), `\`${opens}\` opens a pull request, so it cannot run for one. Use \`schedule\`, \`workflow_dispatch\` or \`push\`.`],
		[delivers && !given("github-token"), `\`${delivers}\` needs \`github-token\`, which is empty. Remove that input, or see that its secret exists.`],
		[
			repairs && config.comment !== "never",
			"`comment` has no effect beside `push-to-pull-request`, which keeps a comment of its own.",
			"warning"
		],
		[
			list(given("redact")).some((value) => value.length < 4),
			`A line of \`redact\` is under 4 characters, and is not treated as a secret.`,
			"warning"
		]
	];
}
// src/config/rules/task.ts
const MAX_GOAL = 8e3;
const TASK_INPUTS = [
	"prompt",
	"prompt-file",
	"issue-label",
	"goal",
	"completion-promise",
	"json-schema"
];
const NEED_VERIFY = {
	"verify-files": "only makes the runs of `verify` cheaper",
	junit: "reads the reports of `verify`",
	"skip-if-green": "needs `verify` to tell what is green",
	"expect-tests": "runs the new tests with `verify`",
	"allow-known-failures": "compares two runs of `verify`"
};
function taskRules({ config, given, platform }) {
	const { "max-turns": turns, "max-iterations": iterations } = config;
	const checking = given("check-against");
	const hasTask = given("prompt") || given("prompt-file") || given("goal") || given("issue-label");
	const beside = TASK_INPUTS.filter(given).map((name) => `\`${name}\``);
	const canShowWork = [
		"verify",
		"holdout",
		"expect-files",
		"json-schema"
	].some(given) || config["expect-changes"] === "some";
	const countsOnTries = iterations !== Number(INPUTS["max-iterations"].default) || config["completion-promise"] !== "";
	return [
		[platform === "win32", "Windows is not supported. Use a Linux runner."],
		[!hasTask && !checking, "There is no task. Set `prompt`, `prompt-file`, `goal`, `issue-label` or `check-against`."],
		[given("prompt") && given("prompt-file"), "Both `prompt` and `prompt-file` are set. Keep one."],
		[checking && beside.length > 0, `\`check-against\` runs no Claude, so it cannot stand beside ${beside.join(" and ")}. Use two steps.`],
		[given("issue-label") && config["skip-if-green"], "`skip-if-green` would skip every issue, since the tests pass before it is built. Remove it."],
		[given("issue-label") && config["expect-changes"] === "none", "`issue-label` asks for a change, and `expect-changes: none` forbids one. Remove one of them."],
		[config.goal.length > MAX_GOAL, `\`goal\` is over ${MAX_GOAL} characters. Move the detail into \`prompt\`.`],
		[!canShowWork && !config["allow-unverified"], "Nothing could show that work was done. Set `verify`, `holdout`, `expect-files`, `json-schema` or `expect-changes: some`; or set `allow-unverified: true`."],
		...Object.keys(NEED_VERIFY).map((name) => [given(name) && config[name] && !given("verify"), `\`${name}\` ${NEED_VERIFY[name]}. Set \`verify\`, or remove \`${name}\`.`]),
		[/<\/?promise>/.test(config["completion-promise"]), "`completion-promise` holds `<promise>` tags. Give only the text between them."],
		[
			countsOnTries && iterations > turns,
			`\`max-turns\` (${turns}) will end the run before \`max-iterations\` (${iterations}): each try takes a reply.`,
			"warning"
		],
		[
			config["skip-if-green"] && checking,
			"`skip-if-green` has no effect beside `check-against`.",
			"warning"
		]
	];
}
// src/config/rules/index.ts
const RULES = [
	taskRules,
	credentialRules,
	claudeCodeRules,
	containmentRules,
	reportingRules
];
function brokenRules(situation) {
	const broken = RULES.flatMap((rules) => rules(situation)).filter(([isBroken]) => isBroken);
	return {
		faults: broken.flatMap(([, message, level]) => level ? [] : message),
		warnings: broken.flatMap(([, message, level]) => level ? message : [])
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
	return [...looksSecret(name, value.trim()) ? [[value.trim()]] : [], ...guessesInUrls(value)];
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
	const spelled = (name) => [raw[name] ?? "", raw[name.replaceAll("-", "_")] ?? ""];
	const given = INPUT_NAMES.filter((name) => INPUTS[name].credential).flatMap(spelled);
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
function configure(raw, env, surroundings) {
	const wrong = new Map();
	const given = (name) => tidy(raw[name] ?? "");
	const attempt = (name, read) => {
		try {
			return given(name) === "" ? void 0 : read(given(name));
		} catch (error) {
			wrong.set(name, require_store.messageOf(error));
			return;
		}
	};
	const { "anthropic-api-key": apiKey, "claude-code-oauth-token": oauthToken, "github-token": githubToken, redact: _secrets, ...inputs } = Object.fromEntries(INPUT_NAMES.map((name) => {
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
	const redactor = redactorOf(raw, env, config.settings);
	const safe = (text) => require_store.withoutCredentials(redactor.text(text));
	const faults = [...wrong].map(([name, fix]) => {
		return `\`${name}\` is ${MAY_HOLD_SECRETS.includes(name) || name === "settings" && given(name).includes("{") ? "not usable" : require_store.quote(require_store.clip(safe(given(name)), 80))}. ${safe(fix)}`;
	});
	const rules = brokenRules({
		...surroundings,
		config,
		given,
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
			...faults,
			...rules.faults
		],
		warnings: rules.warnings,
		redactor
	};
}
function folderAt(path) {
	if ((0, node_fs.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) return (0, node_fs.realpathSync)(path);
	throw new Error(`There is no folder at ${require_store.quote(path)}. Check the path, and that the repository is checked out.`);
}
function readPrompt(path, cwd) {
	const prompt = readText(path, cwd);
	if (prompt === "") throw new Error("The file is empty: write the task into it.");
	return prompt;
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
	return checked.includes(check) && !findings.some((finding) => finding.check === check && finding.level !== "warning");
}
function costOf({ claude, opinion }) {
	if (!claude) return opinion?.costUsd;
	return claude.costUsd === void 0 ? void 0 : claude.costUsd + (opinion?.costUsd ?? 0);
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
// src/process/started.ts
function startOf(pid) {
	const stat = require_store.readSmall(`/proc/${pid}/stat`);
	const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
	return fields[0] === "Z" ? void 0 : fields[19];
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
	const { base, glob, anchored } = locate(source.slice(negated ? 1 : 0).trim(), anchor);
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
	const union = (some) => new RegExp(some.map((glob) => import_picomatch.default.makeRe(glob, { dot: true }).source).join("|") || "(?!)", "s");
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
const cEdits = { suppressions: [{
	node: "preproc_call",
	where: { node: /^#\s*pragma\s.*\b(ignored|disable)\b/ }
}] };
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
const USUAL = {
	lambda: [{
		node: "lambda_expression|lambda|func_literal|closure_expression",
		body: "body"
	}],
	branch: [{
		node: "if_statement|if_expression|ternary_expression|conditional_expression",
		condition: "condition",
		met: "consequence?",
		unmet: "alternative?"
	}],
	loop: [{
		node: "for_statement|for_in_statement|foreach_statement|enhanced_for_statement|for_range_loop|while_statement|do_statement",
		over: "right|value?"
	}],
	return: [{
		node: "return_statement|return_expression|return",
		value: "0?"
	}],
	raise: ["throw_statement|throw_expression|raise_statement"],
	assignment: [{
		node: "assignment",
		target: "left",
		value: "right"
	}],
	update: [{
		node: "update_expression|assignment_expression",
		target: "0",
		not: { operator: /^=$/ }
	}],
	operation: [{
		node: "binary_expression|binary",
		left: "left",
		operator: "operator",
		right: "right"
	}],
	negation: [{
		node: "unary_expression|prefix_unary_expression|unary_op_expression|unary|not_operator",
		value: "0",
		where: { node: /^(!|not\b)/ }
	}],
	identifier: ["identifier|field_identifier|type_identifier"],
	interpolation: ["interpolation"],
	concatenation: ["concatenated_string"],
	number: ["integer|float|number|number_literal|integer_literal|float_literal"],
	keyword: ["true|false|boolean|boolean_literal|null|null_literal|nil|none|undefined"],
	pair: [{
		node: "pair",
		key: "key",
		value: "value"
	}],
	suite: [{
		node: "class_declaration",
		name: "name",
		body: "body"
	}],
	comment: ["comment|line_comment|block_comment"]
};
// src/ecosystems/c/syntax.ts
const SIGNATURE = "declarator ** .:function_declarator";
const CALLEE$2 = "function field|name|. name|.";
// src/ecosystems/c/languages.ts
const shared$1 = {
	queries: {
		...USUAL,
		definition: [{
			node: "function_definition",
			name: `${SIGNATURE} declarator name|. name|.`,
			parameters: `${SIGNATURE} parameters`,
			body: "body?"
		}, {
			node: "lambda_expression",
			name: "..init_declarator declarator",
			parameters: "declarator parameters?",
			body: "body"
		}],
		type: [{
			node: "class_specifier|struct_specifier|union_specifier|enum_specifier",
			name: "name",
			bases: "base_class_clause?",
			body: "body"
		}],
		import: [{
			node: "preproc_include",
			module: "path"
		}],
		arm: [{
			node: "case_statement",
			label: "value",
			body: "1?"
		}],
		handler: [{
			node: "catch_clause",
			caught: "parameters 0 type?",
			body: "body"
		}],
		call: [{
			node: "call_expression",
			name: CALLEE$2,
			receiver: "function argument|scope?",
			arguments: "arguments"
		}, {
			node: "new_expression",
			name: "type",
			arguments: "arguments?"
		}],
		member: [{
			node: "field_expression|qualified_identifier",
			object: "argument|scope",
			name: "field|name"
		}],
		subscript: [{
			node: "subscript_expression",
			key: "index|indices"
		}],
		assignment: [{
			node: "init_declarator",
			target: "declarator ** .:identifier",
			value: "value"
		}, {
			node: "assignment_expression",
			target: "left",
			value: "right",
			where: { operator: /^=$/ }
		}],
		identifier: ["identifier|field_identifier|type_identifier|field_designator"],
		string: ["string_literal|char_literal", {
			node: "raw_string_literal",
			content: "raw_string_content"
		}],
		collection: ["initializer_list"],
		pair: [{
			node: "initializer_pair",
			key: "designator",
			value: "value"
		}],
		block: ["compound_statement|else_clause"],
		wrapper: ["expression_statement|parenthesized_expression|subscript_designator|subscript_argument_list", {
			node: "condition_clause|cast_expression|compound_literal_expression",
			value: "value"
		}],
		annotation: [{
			node: "attribute",
			name: "name",
			arguments: "argument_list?"
		}],
		test: [
			{
				node: "function_definition",
				name: `${SIGNATURE} parameters -1`,
				body: "body",
				where: { [`${SIGNATURE} declarator`]: /^((TYPED_)?TEST(_[FP])?|Test|START_TEST|BOOST_AUTO_TEST_CASE)$/ }
			},
			{
				node: "function_definition",
				name: `${SIGNATURE} declarator`,
				body: "body",
				where: { name: /^test_/ }
			},
			{
				node: "compound_statement",
				name: "<expression_statement 0 arguments 0",
				body: ".",
				where: { "<expression_statement": /^(TEST_CASE|SCENARIO)\s*\(/ }
			}
		],
		assertion: [{
			node: "call_expression",
			where: { function: /assert|^(EXPECT|REQUIRE|CHECK|BOOST_(CHECK|REQUIRE|TEST)|FAIL)(_|$)/i }
		}]
	},
	edits: cEdits,
	builders: /^(string|vector|strdup|make_(pair|tuple))$/
};
const languages$8 = [{
	...shared$1,
	name: "C",
	files: /\.c$/,
	grammar: "tree-sitter-c/tree-sitter-c.wasm"
}, {
	...shared$1,
	name: "C++",
	files: /\.(cc|[ch](pp|xx)|hh?)$/,
	grammar: "tree-sitter-cpp/tree-sitter-cpp.wasm"
}];
// src/ecosystems/manifest.ts
const pick = (from, names, prefix = "") => Object.fromEntries([...names].flatMap((name) => Object.hasOwn(from, name) ? [[prefix + name, from[name]]] : []));
const prefixed = (from, prefix) => pick(asObject(from), Object.keys(asObject(from)), prefix);
const parseJson = (text) => asObject(JSON.parse(text || "{}"));
const parseToml = async (text) => (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
const parseYaml = async (text) => asObject((await Promise.resolve().then(() => require_rolldown_runtime.__toESM(require("./dist3.cjs").default, 1))).parse(text, { logLevel: "error" }));
const withoutComments = (xml) => xml.replace(/<!--[\s\S]*?(-->|$)/g, "");
function sealedTasks(manifest, key, { path, reach }) {
	const tasks = asObject(manifest[key]);
	const names = Object.keys(tasks).filter((name) => /^(pre|post)?test($|[:-])/.test(name) || reach.runsTask(path, name));
	return pick(tasks, names, `${key}.`);
}
function taskBears(key, { path, reach }) {
	return !reach.isComplete || reach.runsTask(path, key.slice(key.indexOf(".") + 1));
}
function jsonTasks(keys, commandsOf) {
	return (text) => {
		const file = asObject(tryParseLoosely(text));
		return Object.fromEntries(keys.flatMap((key) => Object.entries(asObject(file[key]))).map(([name, task]) => [name, commandsOf(task)]));
	};
}
function blocks$1(start) {
	return (text) => {
		const found = [];
		let end = 0;
		for (const { index, 0: opening } of text.matchAll(start)) {
			if (index < end) continue;
			end = index + opening.length;
			for (let depth = Number(opening.endsWith("{")); depth > 0 && end < text.length; end++) depth += Number(text[end] === "{") - Number(text[end] === "}");
			found.push(require_store.squeeze(text.slice(index, end)));
		}
		return found.length > 0 ? { test: found } : {};
	};
}
// src/ecosystems/c/manifests.ts
const CTEST_COMMAND = /\b(add_test|set_tests_properties|set_property(?=\s*\(\s*TEST\b)|enable_testing|\w+_(?:discover|add)_tests)\s*\(([^()]*)\)/gi;
const cmakeLists = {
	files: ["CMakeLists.txt"],
	sealed: "the commands and properties of the tests that were there",
	read(text, { first }) {
		const old = new Set(testCommandsIn(first).map(({ tests: [name] }) => name));
		const commands = testCommandsIn(text);
		const added = new Set(commands.flatMap(({ isSetting, tests: [name] }) => isSetting || old.has(name) ? [] : name));
		const found = new Map();
		for (const { tests, call } of commands.filter(({ tests }) => !tests.every((name) => added.has(name)))) {
			const key = tests.join(" ");
			found.set(key, `${found.get(key) ?? ""}${call}\n`);
		}
		return Object.fromEntries(found);
	},
	bears: (_, { reach }) => reach.mayRun(/ctest|cmake/)
};
function testCommandsIn(text) {
	return [...text.replace(/(^|\s)#.*/g, "").matchAll(CTEST_COMMAND)].map(([call, command = "", args = ""]) => {
		const words = require_store.squeeze(args).replace(/^(NAME|TEST|TARGET) /, "").replace(/ (APPEND )?PROPERT.*/, "").split(" ");
		const isSetting = /^set_/i.test(command);
		return {
			isSetting,
			tests: isSetting ? words : [words[0] || command],
			call: require_store.squeeze(call)
		};
	});
}
const cmakePresets = {
	files: ["CMake{,User}Presets.json"],
	sealed: "`testPresets`",
	read: (text) => pick(parseJson(text), ["testPresets"]),
	bears: (_, { reach }) => /--preset/.test(reach.text) || !reach.isComplete
};
// src/ecosystems/c/output.ts
const START = /^Test project /;
const SUMMARY = /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/;
function readListed(tally, test, status) {
	if (!tally.counts) return;
	if (status === "Skipped") tally.add({
		passed: -1,
		skipped: 1
	});
	else if (status === "Disabled") tally.add({ skipped: 1 });
	else tally.name(test);
	if (status === "Not Run") tally.add({
		failed: -1,
		broken: 1
	});
}
const ctest = {
	name: "ctest",
	hint: /Test| pass|\d - |No tests/,
	quoting: {
		opens: /^ *\d+\/\d+ Test +#\d+: .*\*\*\*/,
		runStarts: START,
		runEnds: SUMMARY
	},
	rules: [
		[START, (tally) => tally.start()],
		[/^No tests were found!!!$/, (tally) => tally.close({})],
		[/^ *(?:(\d+)\/(\d+) )?Test +#(\d+): .*?( Passed |\*\*\*)/, (tally, done, total, id, outcome) => {
			if (total !== "") tally.set("left", Number(total) - Number(done));
			if (outcome === "***") tally.hold(id);
			else if (tally.pending.delete(id)) tally.retried++;
		}],
		[SUMMARY, (tally, failed, total) => {
			if (tally.notes.left) tally.stop();
			tally.close({
				passed: Math.max(0, Number(total) - Number(failed)),
				failed: Number(failed)
			});
		}],
		[/^\t *\d+ - (.+) \(([A-Za-z_ ]+)\)(?: +\S[^()]*)?$/, readListed]
	]
};
// src/ecosystems/c/index.ts
const SOURCE = "{c,cc,cpp,cxx}";
const c = {
	name: "C and C++",
	code: [`*.${SOURCE}`, "*.{h,hh,hpp,hxx}"],
	tests: {
		files: [`{test,tests,test[-_]*,*[-_]{test,tests,unittest},*{Test,Tests}}.${SOURCE}`],
		listedIn: [
			"CMakeLists.txt",
			"meson.build",
			"Makefile.am"
		],
		compiled: [`*.${SOURCE}`]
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
// src/ecosystems/test-name.ts
const MAX_FAILING = 1e3;
const MAX_NAME = 200;
function storable(name) {
	const short = name.length > MAX_NAME ? `${name.slice(0, 191)}…${hashOf(name)}` : name;
	return Buffer.from(short).toString();
}
function hashOf(name) {
	return (0, node_crypto.createHash)("sha256").update(name).digest("hex").slice(0, 8);
}
function qualified(...parts) {
	return parts.filter((part) => part !== "").join(" > ");
}
// src/ecosystems/common/output.ts
const DIRECTIVE = /(?<!\\)# ?(?:skip|todo)/i;
const AFTER_NAME = /(?:^| )# .*| in \d+ms$/;
const NO_TEST = /^(?:plan != count|test exited without ending|\.end\(\) already called|(?:setup|teardown)_\w+ failed)/;
function endRun(tally) {
	const { version, plan, points = 0, bailed } = tally.notes;
	const { passed, failed, skipped, broken, names } = tally.tree.take();
	if ([
		version,
		plan !== void 0,
		passed + failed + skipped + broken > 0,
		bailed
	].filter(Boolean).length >= 2) {
		if (bailed || plan === void 0 || points < plan) tally.stop();
		for (const name of names) tally.nameOnce(name);
		tally.add({
			passed,
			failed,
			skipped,
			broken
		});
	}
	tally.forget();
}
function readPlan(tally, indent, number) {
	const { version, plan, points = 0, bailed } = tally.notes;
	if (isInYaml(tally, indent)) return;
	if (indent !== "") return void tally.tree.open(indent.length);
	if (!(plan === void 0 && !bailed && (version || points > 0 && points === Number(number)))) endRun(tally);
	tally.set("plan", number);
}
function readPoint(tally, indent, not, number, dash, text) {
	if (isInYaml(tally, indent)) return;
	if (number === "1" && (isComplete(tally) || indent === "" && tally.notes.points)) endRun(tally);
	const { version, plan, points = 0 } = tally.notes;
	const announced = version || plan !== void 0;
	if (isComplete(tally) && Number(number) !== points + 1) return;
	if (!announced && (number === "" || indent === "" && Number(number) !== points + 1)) return;
	if (indent === "") tally.note("points");
	const failure = NO_TEST.test(text) ? "broken" : "failed";
	const name = qualified(version && !dash ? tally.last : "", text.replace(AFTER_NAME, ""));
	tally.tree.add(indent.length, name, DIRECTIVE.test(text) ? "skipped" : not ? failure : "passed");
}
function isComplete({ notes: { plan, points = 0, bailed } }) {
	return bailed !== void 0 || plan !== void 0 && points >= plan;
}
function isInYaml(tally, indent) {
	if (indent.length < (tally.notes.yaml ?? 0)) tally.set("yaml", 0);
	return Boolean(tally.notes.yaml);
}
function readYamlMark(tally, indent, mark) {
	if (mark === "---" && !isInYaml(tally, indent)) tally.set("yaml", indent.length);
	else if (mark === "..." && indent.length === tally.notes.yaml) tally.set("yaml", 0);
}
function readNodeTapTime(tally, time) {
	const pairs = /^\{ (total: .*) \}$/.exec(tally.last)?.[1];
	if (!pairs || tally.notes.version || tally.sums.lastTime === Number(time)) return;
	tally.sums.lastTime = Number(time);
	const list = pairs.replace(/(\w+): (\d+)/g, "$2 $1");
	tally.close({
		passed: count(list, "pass"),
		failed: count(list, "fail"),
		skipped: count(list, "skip", "todo")
	});
}
const tap = {
	name: "TAP",
	hint: /TAP version|ok\b|1\.\.|Bail|# | {2}---| \.\./,
	end: endRun,
	rules: [
		[/^TAP version 1[2-4]$/i, (tally) => {
			endRun(tally);
			tally.note("version");
		}],
		[/^( *)1\.\.(\d{1,9})(?: +#.*)?$/, readPlan],
		[/^( *)(not )?ok(?: (\d+))?( -)?(?: (?! \t|\| \d|\.\.\. )(.*))?$/, readPoint],
		[/^( +)(---|\.\.\.)$/, readYamlMark],
		[/^( *)Bail out!/, (tally, indent) => isInYaml(tally, indent) || tally.note("bailed")],
		[/^# duration_ms [\d.]+$/, (tally) => tally.forget()],
		[/^# time=([\d.]+)ms$/, readNodeTapTime],
		[/^# (.+)$/, (tally, comment) => tally.remember(comment)]
	]
};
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
		rules: [
			[/^(?:\[[\d:]+\] )?(?:\S+|\S.*\.t) \.{2,}$/, (tally) => tally.note("files")],
			[/^(?:not )?ok \d.*# (?:skip|SKIP|TODO)/, (tally) => tally.notes.files && tally.note("skipped")],
			[/^(\S.*?) +\(Wstat: (\d+).* Tests: \d+ Failed: (\d+)\)$/, (tally, file, status, failed) => {
				if (status === "0" && failed === "0") return;
				if (failed === "0") tally.note("broken");
				else tally.missName();
				tally.set("failed", (tally.notes.failed ?? 0) + Number(failed));
				tally.name(file);
			}],
			[/^(?:Bailout called\. | {2}Parse errors: )/, (tally) => tally.stop()],
			[/^Files=\d+, Tests=(\d+), +\d+ wallclock secs/, (tally, total) => {
				const { failed = 0, skipped = 0, broken = 0 } = tally.notes;
				tally.close({
					passed: Math.max(0, Number(total) - failed - skipped),
					failed,
					skipped,
					broken
				});
			}]
		]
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
const csharpEdits = { suppressions: [{
	node: "preproc_pragma|attribute_list",
	where: { node: /^#\s*pragma\s+warning\s+disable|^\[(SuppressMessage|ExcludeFromCodeCoverage)/ }
}] };
// src/ecosystems/dotnet/hollow.ts
const hollow$8 = {
	manifests: [{
		file: /\.(cs|fs|vb)proj$/,
		lockfiles: ["packages.lock.json"],
		dependenciesIn: matchesOf(/<PackageReference\s+Include="([\w.-]+)"/g)
	}],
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
// src/ecosystems/dotnet/syntax.ts
const CALLEE$1 = "function member_binding_expression|. name|. identifier|.";
// src/ecosystems/dotnet/languages.ts
const languages$7 = [{
	name: "C#",
	files: /\.cs$/,
	grammar: "tree-sitter-c-sharp/tree-sitter-c_sharp.wasm",
	queries: {
		...USUAL,
		definition: [
			{
				node: "method_declaration|constructor_declaration|local_function_statement|operator_declaration",
				name: "name|==|!=|operator",
				parameters: "parameters",
				body: "body?"
			},
			{
				node: "property_declaration",
				name: "name",
				body: "value:arrow_expression_clause"
			},
			{
				node: "accessor_declaration",
				name: ".. .. name",
				body: "body"
			},
			{
				node: "lambda_expression",
				name: "..variable_declarator name",
				parameters: "parameters",
				body: "body"
			}
		],
		type: [{
			node: "class_declaration|struct_declaration|interface_declaration|record_declaration|enum_declaration",
			name: "name",
			bases: "base_list?",
			body: "body?"
		}],
		import: [{
			node: "using_directive",
			module: "-1"
		}],
		arm: [{
			node: "switch_section",
			label: "case >",
			body: "1?"
		}, {
			node: "switch_expression_arm",
			label: "0",
			body: "-1"
		}],
		alternatives: ["or_pattern"],
		return: [{
			node: "return_statement|yield_statement",
			value: "0?"
		}],
		handler: [{
			node: "catch_clause",
			caught: "catch_filter_clause|catch_declaration type|.?",
			body: "body"
		}],
		call: [{
			node: "invocation_expression",
			name: CALLEE$1,
			receiver: "function expression|condition?",
			arguments: "arguments"
		}, {
			node: "object_creation_expression",
			name: "type name|identifier|.",
			arguments: "arguments?"
		}],
		member: [{
			node: "member_access_expression",
			object: "expression",
			name: "name"
		}],
		subscript: [{
			node: "element_access_expression",
			key: "subscript 0"
		}],
		assignment: [{
			node: "variable_declarator",
			target: "name",
			value: "= >"
		}, {
			node: "assignment_expression",
			target: "left",
			value: "right",
			where: { operator: /^=$/ },
			not: { "..initializer_expression": /^/ }
		}],
		update: [{
			node: "postfix_unary_expression|assignment_expression",
			target: "0",
			not: { operator: /^=$/ }
		}],
		operation: [{
			node: "binary_expression",
			left: "left",
			operator: "operator",
			right: "right"
		}, {
			node: "is_pattern_expression",
			left: "expression",
			operator: "is",
			right: "pattern"
		}],
		string: ["string_literal|verbatim_string_literal|raw_string_literal|character_literal|interpolated_string_expression"],
		number: ["integer_literal|real_literal"],
		collection: ["initializer_expression|collection_expression|tuple_expression|list_pattern"],
		pair: [{
			node: "assignment_expression",
			key: "left",
			value: "right",
			where: { "..initializer_expression": /^/ }
		}],
		block: ["block|arrow_expression_clause"],
		wrapper: [
			"expression_statement|parenthesized_expression|await_expression|constant_pattern|collection_element|expression_element|element_binding_expression",
			{
				node: "argument|attribute_argument|cast_expression",
				value: "-1"
			},
			{
				node: "array_creation_expression|implicit_array_creation_expression|object_creation_expression|implicit_object_creation_expression",
				value: "initializer_expression"
			}
		],
		annotation: [{
			node: "attribute",
			name: "name",
			arguments: "attribute_argument_list?"
		}],
		test: [{
			node: "method_declaration",
			name: "name",
			body: "body",
			where: { "attribute_list attribute name": /(Fact|Theory|Test|TestCase|TestCaseSource|TestMethod)$/ }
		}],
		assertion: [{
			node: "invocation_expression",
			where: { [CALLEE$1]: /^(Assert|Should|Verify|Received|DidNotReceive)/ }
		}, {
			node: "invocation_expression",
			where: { "function expression": /^[\w.]*Assert$/ }
		}]
	},
	edits: csharpEdits,
	builders: /^(FromResult|To(String|List|Array))$/
}];
// src/ecosystems/dotnet/output.ts
function close$3(tally, failed, passed, skipped) {
	tally.close({
		passed: Number(passed),
		failed: Number(failed),
		skipped: Number(skipped)
	});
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
		rules: [
			[/^Test run for .+ \(\.NET/, (tally) => tally.start()],
			[/^No test (?:is available in|matches the given testcase filter) /, (tally) => tally.close({})],
			[/^.*?: error [A-Z]+\d+: .*proj(?:::.*)?\]$/, (tally) => tally.stop()],
			[/^ {2}Failed (.+?)(?: \[[<\d][\d hms]*\])?$/, (tally, test) => tally.remember(test)],
			[/^ {2}Error Message:$/, (tally) => {
				if (tally.last !== "") tally.name(tally.last);
				tally.remember("");
			}],
			[/^Test Run (?:Aborted|Canceled)\b/, (tally) => tally.stop()],
			[/^(?:Passed|Failed|Skipped)! +- Failed: +(\d+), Passed: +(\d+), Skipped: +(\d+), Total: /, close$3],
			[/^Test summary: total: \d+, failed: (\d+), succeeded: (\d+), skipped: (\d+), /, close$3],
			[/^Total tests: (?:\d+|Unknown)$/, (tally) => tally.note("summary")],
			[/^ {4,5}(Passed|Failed|Skipped): (\d+)$/, (tally, outcome, number) => tally.notes.summary && tally.set(outcome, number)],
			[/^ Total time: [\d.,]+ \w+$/, (tally) => {
				const { summary, Passed: passed = 0, Failed: failed = 0, Skipped: skipped = 0 } = tally.notes;
				if (summary) tally.close({
					passed,
					failed,
					skipped
				});
			}]
		]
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
	manifests: [{
		files: ["*.{cs,fs,vb}proj", "Directory.Build.{props,targets}"],
		sealed: "the properties of the test run, and the tests that are left out of the build",
		read(text) {
			const narrowing = withoutComments(text).match(/<(IsTestProject|VSTest\w*|RunSettingsFilePath|TestingPlatform\w*)\b[^<]*|<Compile\s[^<>]*Remove="[^"]*Test[^<]*|<Target\s[^<>]*VSTest[^<]*/gi)?.map(require_store.squeeze).filter((setting) => !/^<IsTestProject> ?true$/i.test(setting)) ?? [];
			return narrowing.length > 0 ? { test: narrowing } : {};
		},
		bears: (_, { reach }) => reach.mayRun(/dotnet|msbuild/)
	}]
};
// src/ecosystems/installed.ts
const installedIf = (condition) => condition ? "installed" : "edited";
function bothSides(path, { workspace }, parse) {
	const read = (state) => parse(String(workspace.read(path, state) ?? ""));
	return [read(workspace.before(path)), read(workspace.files.get(path))];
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
	output: [{
		name: "ExUnit",
		hint: /\) test |\) doctest |\) property |setup_all|failure|no tests to run/,
		rules: [
			[/^ +\d+\) (?:test|doctest|property) (.* \([\w.]+\))$/, (tally, test) => tally.hold(test)],
			[/^ +\d+\) ([\w.]+): failure on setup_all callback/, (tally, module) => tally.hold(module)],
			[/^--max-failures reached/, (tally) => tally.stop()],
			[/^There are no tests to run$/, (tally) => tally.add({})],
			[/^((?:\d+ (?:doctests?|tests?|propert(?:y|ies)), )+\d+ failures?(?:, \d+ \w+)*)/, (tally, list) => {
				const total = count(list, "test", "tests", "doctest", "doctests", "property", "properties");
				const [failed, skipped, invalid] = [
					count(list, "failure", "failures"),
					count(list, "skipped"),
					count(list, "invalid")
				];
				const passed = total - failed - skipped - invalid - count(list, "excluded");
				for (const test of tally.pending) tally.name(test);
				tally.close({
					passed,
					failed,
					skipped,
					broken: invalid
				});
			}]
		]
	}],
	installed: [{
		of: (path, workspace) => require_store.foldersOf(path).find((folder) => /(^|\/)deps\/$/.test(folder) && workspace.before(folder.replace(/deps\/$/, "mix.exs"))),
		interest: (folder, has) => /(^|\/)deps$/.test(folder) && has("../mix.exs") ? "packages" : void 0,
		explain: ({ folder, lists }) => ({ path, before, after }) => {
			const [name = ""] = path.slice(folder.length).split("/");
			const isSource = /\.(exs?|erl)$/.test(path);
			return installedIf(!before || !after || !isSource || lists.askFor(name, ""));
		}
	}],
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
const goEdits = {};
// src/ecosystems/go/hollow.ts
const requiredIn = matchesOf(/^(?:require)?[ \t]+(\S+)[ \t]+v\d/gm);
const replacedIn = matchesOf(/^(?:replace)?[ \t]+(\S+)[ \t]+(?:v\S+[ \t]+)?=>/gm);
const hollow$7 = {
	manifests: [{
		file: /^go\.mod$/,
		lockfiles: ["go.sum"],
		dependenciesIn: (text) => requiredIn(text).filter((name) => !replacedIn(text).includes(name))
	}],
	refusal: /^(return (\S+, )*|panic\()(\w+\.)?[eE]rr(NotImplemented|Unimplemented)\b|^panic\("TODO\b|\bStatusNotImplemented\)$/,
	abstract: /^\s*func \((\w+ )?\*?(Unimplemented|[bB]ase|[nN]oop|[mM]ock|[fF]ake|[sS]tub)/,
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
const explainGo = (install) => {
	const { folder, lists } = install;
	const [was, is] = bothSides(`${folder}modules.txt`, install, (text) => ({
		versions: new Map([...text.matchAll(/^# (\S+) (.*)/gm)].map(([, name, version]) => [`${folder}${name}/`, version])),
		packages: new Set(text.match(/^[^#\s]+/gm)?.map((name) => folder + name))
	}));
	return ({ path, before, after }) => {
		if (path === `${folder}modules.txt`) return "installed";
		const module = require_store.foldersOf(path).findLast((each) => was.versions.has(each) || is.versions.has(each)) ?? "";
		const [first, last] = [was.versions.get(module), is.versions.get(module)];
		if (last === void 0) return installedIf(!after);
		if (first === last && /=> \.{0,2}\//.test(last)) return "installed";
		if (first !== last) return installedIf(lists.askFor(module.slice(folder.length, -1), last.split(" ").at(-1) ?? ""));
		const own = node_path.posix.dirname(path);
		if (before && after) return "edited";
		return installedIf(!path.endsWith(".go") || was.packages.has(own) !== is.packages.has(own));
	};
};
const vendor$1 = {
	of: (path, workspace) => require_store.foldersOf(path).find((folder) => /(^|\/)vendor\/$/.test(folder) && workspace.before(`${folder}modules.txt`)),
	interest: (folder, has) => /(^|\/)vendor$/.test(folder) && has("modules.txt") ? "packages" : void 0,
	explain: explainGo
};
// src/ecosystems/go/syntax.ts
const TITLED = {
	node: "call_expression",
	name: "arguments 0",
	body: "arguments func_literal body"
};
// src/ecosystems/go/languages.ts
const languages$6 = [{
	name: "Go",
	files: /\.go$/,
	grammar: "tree-sitter-go/tree-sitter-go.wasm",
	queries: {
		...USUAL,
		definition: [{
			node: "function_declaration|method_declaration|method_elem",
			name: "name",
			parameters: "parameters",
			body: "body?"
		}, {
			node: "func_literal",
			name: ".. ..var_spec|..short_var_declaration name|left 0|.",
			parameters: "parameters",
			body: "body"
		}],
		type: [{
			node: "type_spec|type_alias",
			name: "name",
			body: "type"
		}],
		import: [{
			node: "import_spec",
			module: "path"
		}],
		arm: [{
			node: "expression_case",
			label: "value",
			body: "statement_list?"
		}],
		alternatives: [{
			node: "expression_list",
			where: { "..expression_case": /^/ }
		}],
		loop: [{
			node: "for_statement",
			over: "range_clause right?"
		}],
		raise: [{
			node: "call_expression",
			where: { function: /^panic$/ }
		}],
		handler: [{
			node: "if_statement",
			body: "consequence",
			where: { "initializer|condition": /^err != nil$|\brecover\(\)/ }
		}],
		call: [{
			node: "call_expression",
			name: "function field|.",
			receiver: "function operand?",
			arguments: "arguments"
		}],
		member: [{
			node: "selector_expression",
			object: "operand",
			name: "field"
		}],
		subscript: [{
			node: "index_expression",
			key: "index"
		}],
		assignment: [
			{
				node: "short_var_declaration",
				target: "left",
				value: "right"
			},
			{
				node: "assignment_statement",
				target: "left",
				value: "right",
				where: { operator: /^=$/ }
			},
			{
				node: "var_spec|const_spec",
				target: "name",
				value: "value"
			}
		],
		update: [{
			node: "inc_statement|dec_statement|assignment_statement",
			target: "0",
			not: { operator: /^=$/ }
		}],
		string: ["interpreted_string_literal|rune_literal", {
			node: "raw_string_literal",
			content: "0"
		}],
		number: ["int_literal|float_literal"],
		collection: ["literal_value|expression_list"],
		pair: [{
			node: "keyed_element",
			key: "key",
			value: "value"
		}],
		block: ["block|statement_list"],
		wrapper: [
			{
				node: "expression_list",
				value: "0",
				where: { 1: /^nil$/ },
				not: { 2: /^/ }
			},
			"expression_statement|parenthesized_expression|literal_element|expression_list",
			{
				node: "composite_literal|type_conversion_expression",
				value: "body|operand"
			},
			{
				node: "unary_expression",
				value: "operand",
				where: { operator: /^&$/ }
			}
		],
		test: [{
			node: "function_declaration|method_declaration",
			name: "name",
			body: "body",
			where: { name: /^(Test(?!Main$)|Fuzz)(?![a-z])/ }
		}, {
			...TITLED,
			where: { function: /^[XPF]?It$/ }
		}],
		suite: [{
			...TITLED,
			where: { function: /^[XPF]?(Describe|Context|When)$/ }
		}],
		assertion: [{
			node: "call_expression",
			where: { function: /^(assert|require|is|qt|must)\.\w+$|^\w+\.(Error|Fatal|Fail|FailNow)f$|^(t|tb|tt|b|f|c)\.(Error|Fatal|Fail|FailNow)$|^(\w+\.)?(Expect|Eventually|So|[aA]ssert\w*|Require)$|^(s|suite)\.(Equal|True|False|Nil|NoError|Contains|Len|Not)\w*$/ }
		}]
	},
	edits: goEdits,
	builders: /^(string|byte|rune|u?int\d*|float\d+)$/
}];
// src/ecosystems/go/output.ts
function innermost(tests) {
	const names = new Set(tests);
	for (const name of [...names]) for (let slash = name.indexOf("/", name.indexOf(" ")); slash !== -1; slash = name.indexOf("/", slash + 1)) names.delete(name.slice(0, slash));
	return [...names];
}
function closePackage(tally, outcome, name) {
	const { verbose, finished, PASS: passes = 0, FAIL: failures = 0, SKIP: skipped = 0 } = tally.notes;
	const ok = outcome !== "FAIL";
	const tests = innermost(tally.pending);
	const parents = tally.pending.size - tests.length;
	const passed = passes + parents;
	if (!ok && !finished) tally.stop();
	if (!ok && tests.length === 0) tally.name(name);
	if (!ok || verbose) for (const test of tests) tally.name(`${name} ${test}`);
	tally.countsPackages ||= !verbose;
	if (!verbose) tally.close(ok ? { passed: 1 } : { failed: 1 });
	else if (ok || failures > 0) tally.close({
		passed,
		failed: failures - parents,
		skipped
	});
	else tally.close({
		passed,
		skipped,
		...verbose > passed + skipped ? { failed: 1 } : { broken: 1 }
	});
}
const goTest = {
	name: "go test",
	hint: /=== RUN|PASS|FAIL|SKIP|ok\b|no test files/,
	rules: [
		[/^=== RUN {3}/, (tally) => tally.note("verbose")],
		[/^( *)--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$/, (tally, indent, outcome, test) => {
			if (indent !== "" && !test.includes("/")) return;
			tally.note(outcome);
			tally.set("finished", 0);
			if (outcome === "FAIL") tally.hold(test);
		}],
		[/^(?:PASS|FAIL)$/, (tally) => tally.note("finished")],
		[/^FAIL\t(\S+) \[(?:build|setup) failed\]$/, (tally, name) => {
			tally.close({ broken: 1 });
			tally.name(name);
		}],
		[/^(?:\? {3}|ok {2})\t\S+\t.*\[no (?:test files|tests to run)\]$/, (tally) => tally.close({})],
		[/^(ok {2}|FAIL)\t(\S+)\t(?:[\d.]+s|\(cached\))/, closePackage]
	]
};
function closeFirstRun(tally, list) {
	const { packages = 0, unbuilt = 0, died = 0 } = tally.notes;
	const tests = innermost(tally.pending);
	const failures = count(list, "failure", "failures");
	const skipped = count(list, "skipped");
	const failed = Math.max(0, failures - packages - (tally.pending.size - tests.length));
	const passed = Math.max(0, count(list, "test", "tests") - skipped - failed);
	for (const test of tests) tally.name(test);
	if (failures > 0 && died + packages > unbuilt) tally.stop();
	tally.close({
		passed,
		failed,
		skipped,
		broken: packages || unbuilt
	});
	tally.notes = {
		failures,
		failed
	};
}
function closeRerun(tally, runs, list) {
	const { failures: earlier, failed: before = 0 } = tally.notes;
	if (earlier === void 0) return;
	const failures = count(list, "failure", "failures");
	const suffix = ` (re-run ${Number(runs) - 1})`;
	const tries = [...tally.pending];
	const first = innermost(tries.filter((name) => !name.includes(" (re-run ")));
	const last = innermost(tries.filter((name) => name.endsWith(suffix)).map((name) => name.slice(0, -suffix.length)));
	const failed = last.length || Math.min(before, failures - earlier);
	for (const test of last) tally.name(test);
	tally.retried += Math.max(0, first.length - failed);
	tally.close({
		passed: before - failed,
		failed: failed - before
	});
	tally.notes = {
		failures,
		failed
	};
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
		rules: [
			[/^FAIL\t\S+ \[(?:build|setup) failed\]$/, (tally) => tally.note("unbuilt")],
			[/^panic: /, (tally) => tally.note("died")],
			[/^ERROR ending test run because max failures was reached$/, (tally) => tally.stop()],
			[/^=== .*FAIL: (\S+) (\S*(?: \(re-run \d+\))?) \((unknown)?/, (tally, name, test, unfinished) => {
				if (unfinished) tally.note("died");
				if (test !== "") return tally.hold(`${name} ${test}`);
				tally.note("packages");
				tally.name(name);
			}],
			[/^DONE (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/, closeFirstRun],
			[/^DONE (\d+) runs, (\d+ tests?(?:, \d+ [a-z]+)*) in [\d.]+s$/, closeRerun]
		]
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
function resolverFor(paths, read) {
	const manifestOf = (path) => asObject(tryParse(read(path) ?? ""));
	const manifests = paths.filter((path) => node_path.posix.basename(path) === "package.json");
	const packages = new Map(manifests.map((path) => [manifestOf(path).name, path]));
	return (folder, name) => {
		const [, packageName, inside = ""] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(name) ?? [];
		const manifest = packages.get(packageName);
		const targets = [node_path.posix.join(folder, name)];
		if (manifest) {
			const { main, exports } = manifestOf(manifest);
			const entry = asString(asObject(exports)[inside ? `./${inside}` : "."]) ?? (inside || asString(exports ?? main));
			targets.push(node_path.posix.join(node_path.posix.dirname(manifest), entry ?? ""));
		}
		return targets.flatMap((target) => [...ENDINGS.map((ending) => node_path.posix.normalize(target + ending)), target.replace(/js$/, "ts")]);
	};
}
// src/ecosystems/javascript/edits.ts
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
	comments: /@ts-(ignore|expect-error|nocheck)\w*|eslint(?=\s+[\w@/"'-]+\s*:)|globals?(?= [\w$, :]+\*\/)|(istanbul|[cv]8|node:coverage) (ignore \w+|disable|enable)/,
	resolverFor,
	unparsed: { slashComments: /\.(vue|svelte|astro|s?css|less|json[c5])$/ }
};
const javascriptEdits = {
	sameQuotes: "always",
	optionalWrappers: /^(formal_parameters|required_parameter)$/,
	spelling({ type, field, text }) {
		if (field === "key" && /^["']?[a-z_$][\w$]*["']?$/i.test(text)) return text.replace(/["']/g, "");
		return type === "jsx_text" ? text.replace(/^\s*\n\s*|\s*\n\s*$/g, "").replace(/\s*\n\s*/g, " ") : void 0;
	},
	importsRunCode: true,
	suppressions: [
		{
			node: "as_expression",
			value: "0",
			where: { 1: /^any(\[\])?$/ }
		},
		{
			node: "as_expression",
			value: "0:as_expression 0",
			where: { "0 1": /^unknown$/ }
		},
		{
			node: "as_expression",
			value: "0:parenthesized_expression 0:as_expression 0",
			where: { "0 0 1": /^unknown$/ }
		},
		{
			node: "type_assertion",
			value: "-1",
			where: { 0: /^<any>$/ }
		}
	],
	demandsIn: (text) => text.match(/^\/\/ ?@ts-check/m)?.map((line) => [line]) ?? []
};
// src/ecosystems/javascript/file-case.ts
function isTestPath(name) {
	return /\.[cm]?[jt]sx?$/.test(name) && /^\/\S*$|^\/.*[/._-]test[/.]|^(?:\S*[/._-])?(?:tests?|spec)[/._-]\S*$/.test(name.slice(0, 500));
}
function reported({ name, classname, suites, hasFailed }) {
	const isNodes = classname === "test" && suites.length === 0 && isTestPath(name);
	const isJests = classname === name && name.trim().startsWith("Test execution failure: ");
	const isBuns = ["(unnamed)", "(unhandled error)"].includes(name);
	return isNodes || hasFailed && (isJests || isBuns) ? "file" : void 0;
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
	asksForRunner: /\b(JEST_WORKER_ID|VITEST(_\w+_ID)?|NODE_TEST_CONTEXT)\b|\btypeof (jest|vi|describe|it|expect) [!=]|\bglobal(This)?\.(jest|describe|expect|__vitest\w*)\b/,
	runnerPatches: [
		{
			file: /["'](node:)?(assert(\/strict)?|chai)["']/,
			pattern: {
				node: "assignment_expression",
				where: { left: /^(assert|chai|Assertion|require\(\S*assert\S*\))[.[]|^(?!this|exports)\w+\.(ok|throws|\w*[eE]qual)$/ }
			}
		},
		{
			file: /["'](node:)?assert(\/strict)?["']/,
			pattern: {
				node: "call_expression",
				where: {
					function: /\b(defineProperty|assign|Reflect\.set)$/,
					"arguments 0": /^assert$/
				}
			}
		},
		{
			file: /expect/,
			pattern: {
				node: "assignment_expression",
				where: { left: /^(global|globalThis|window)\.expect$/ }
			}
		},
		{
			file: /(?<!\.)\bto(Be|Equal|StrictEqual)\s*[(:]/,
			pattern: {
				node: "call_expression",
				where: { function: /^expect\.extend$/ }
			}
		}
	]
};
// src/text/memory.ts
function memory() {
	const known = new Map();
	return (key, compute) => {
		if (!known.has(key)) known.set(key, compute());
		return known.get(key);
	};
}
// src/ecosystems/javascript/installed-layout.ts
const PACKAGE_FOLDER = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^./@][^/]*\/)/s;
const STORE = /^(?:.*\/)?node_modules\/(?=\.[^/]+\/)/s;
const NAME = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^./@][^/]*)\/$/;
var NodeLayout = class {
	#workspace;
	#changes;
	#manifests = new Map();
	#oldCopies;
	#occupied;
	constructor(changes, workspace) {
		this.#changes = changes;
		this.#workspace = workspace;
	}
	state(path, side) {
		return side === "before" ? this.#workspace.before(path) : this.#workspace.files.get(path);
	}
	text(path, side) {
		return require_store.decode(this.#workspace.read(path, this.state(path, side)));
	}
	packageOf(path) {
		const named = PACKAGE_FOLDER.exec(path)?.[1];
		const store = STORE.exec(path)?.[0] ?? "";
		if (store.length <= (named?.length ?? 0)) return named;
		return require_store.foldersOf(path).find((folder) => folder.length > store.length && (this.manifest(folder, "after") ?? this.manifest(folder, "before")));
	}
	manifest(folder, side) {
		const path = `${folder}package.json`;
		if (!this.state(path, side)) return void 0;
		if (!this.#manifests.has(side + folder)) this.#manifests.set(side + folder, asObject(tryParse(this.text(path, side))));
		return this.#manifests.get(side + folder);
	}
	version(folder, side) {
		return asString(this.manifest(folder, side)?.version);
	}
	name(folder) {
		const manifest = () => this.manifest(folder, "before") ?? this.manifest(folder, "after");
		return NAME.exec(folder)?.[1] ?? asString(manifest()?.name) ?? "";
	}
	oldCopiesOf(name) {
		this.#oldCopies ??= this.#findOldCopies();
		return [...this.#oldCopies.get(name) ?? []];
	}
	#findOldCopies() {
		const copies = new Map();
		const add = (name, folder) => copies.set(name, (copies.get(name) ?? new Set()).add(folder));
		for (const path of [...this.#workspace.files.keys(), ...this.#changes.map(({ path }) => path)]) {
			const state = this.#workspace.before(path);
			if (state?.target !== void 0) {
				const [name, folder] = [NAME.exec(`${path}/`)?.[1], node_path.posix.join(path, "..", state.target, "/")];
				if (name && this.state(`${folder}package.json`, "before")) add(name, folder);
			} else if (state && path.endsWith("/package.json")) {
				const folder = this.packageOf(path);
				if (folder && path === `${folder}package.json`) add(this.name(folder), folder);
			}
		}
		return copies;
	}
	hasFiles(folder) {
		this.#occupied ??= new Set([...this.#workspace.files.keys()].flatMap((path) => path.includes("/.bin/") ? [] : this.packageOf(path) ?? []));
		return this.#occupied.has(folder);
	}
	resolve(path, hops = 8) {
		for (const step of [...require_store.foldersOf(path).map((folder) => folder.slice(0, -1)), path]) {
			const target = this.#workspace.files.get(step)?.target;
			if (target === void 0 || hops === 0) continue;
			const { root } = this.#workspace.repository;
			const there = node_path.posix.relative(root, node_path.posix.resolve(root, node_path.posix.dirname(step), target));
			return this.resolve(node_path.posix.join(there, path.slice(step.length)), hops - 1);
		}
		return path;
	}
};
// src/ecosystems/javascript/installed.ts
const LAUNCHER$1 = /(^|\/)node_modules\/\.bin\/[^/]+$/;
const PROGRAM_PATH = /(?<="\$basedir\w*\/)(?:\.\.\/)+(?:(?!\.\.\/)[^"`$\\\n])+(?=")/g;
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
	}
};
const YARN_FILE = /(^|\/)(\.pnp\.(cjs|js|loader\.mjs|data\.json)|\.yarn\/cache\/[^/]+)$/;
const plugAndPlay = {
	of: (path) => YARN_FILE.test(path) ? "" : void 0,
	interest(folder) {
		if (/(^|\/)\.yarn\/cache$/.test(folder)) return "packages";
		return /(^|\/)\.yarn(\/unplugged(\/[^/]+)?)?$/.test(folder) ? "some" : void 0;
	},
	looseFiles: YARN_FILE,
	explain: ({ lists }) => ({ path, before, after }) => installedIf(!before || !after || lists.changed && !path.endsWith(".zip"))
};
const OWN_FOLDER = /\b(file|link|portal|workspace):|"\.\.?\//;
var NodePackages = class {
	#install;
	#layout;
	#once = memory();
	#record = memory();
	#sources = memory();
	#providers;
	#oldHashes;
	constructor(install) {
		this.#install = install;
		this.#layout = new NodeLayout(install.changes, install.workspace);
	}
	explain(change) {
		const { path, before, after } = change;
		if (GENERATED.test(path)) return "installed";
		if (LAUNCHER$1.test(path)) return installedIf(!after || this.#isLauncher(change));
		if ((after ?? before)?.target !== void 0 && this.#layout.packageOf(`${path}/`) === `${path}/`) return after ? this.#link(change) : "installed";
		const folder = this.#layout.packageOf(path);
		return folder ? this.#file(change, folder) : installedIf(!after || TOOL_FILE.test(path));
	}
	#file({ path, after }, folder) {
		const layout = this.#layout;
		if (!layout.manifest(folder, "after")) return installedIf(!after && !layout.hasFiles(folder));
		const [name, version] = [layout.name(folder), layout.version(folder, "after")];
		const copies = layout.manifest(folder, "before") ? [folder, ...layout.oldCopiesOf(name)] : layout.oldCopiesOf(name);
		if (this.#isReplaced(name)) return "edited";
		if (copies.length === 0) return this.#isBesideManifest(folder) ? this.#newPackage(folder, name) : "edited";
		const same = copies.filter((copy) => layout.version(copy, "before") === version);
		if (same.length === 0) return this.#update(folder, name, version ?? "");
		const inside = path.slice(folder.length);
		if (same.some((copy) => layout.state(copy + inside, "before")?.hash === after?.hash)) return same.includes(folder) || !layout.manifest(folder, "before") ? "installed" : this.#update(folder, name, version ?? "");
		return installedIf(this.#isBuilt(same, inside, after?.hash) || this.#isFromSource(name, inside, path));
	}
	#isBuilt(copies, inside, hash) {
		const { files } = this.#install.workspace;
		return copies.some((copy) => {
			const scripts = asObject(this.#layout.manifest(copy, "before")?.scripts);
			if (!(scripts.preinstall ?? scripts.install ?? scripts.postinstall ?? files.get(`${copy}binding.gyp`))) return false;
			if (hash === void 0 || !this.#layout.state(copy + inside, "before")) return true;
			this.#oldHashes ??= new Set([...files.keys()].flatMap((each) => {
				const state = this.#layout.state(each, "before");
				return state?.visibility === "package" && state.size > 0 ? state.hash : [];
			}));
			return this.#oldHashes.has(hash);
		});
	}
	#isFromSource(name, inside, path) {
		const { lists, workspace } = this.#install;
		const content = (file) => require_store.readPlain(node_path.posix.join(workspace.repository.root, file))?.toString("latin1");
		return this.#sourcesOf(name).some((source) => content(source + inside) === content(path)) || lists.newMentionsOf(name).some((each) => /#\w|tar\.gz|file:|git\+/.test(each));
	}
	#sourcesOf(name) {
		const { lists } = this.#install;
		return this.#sources(name, () => {
			return (lists.mentionsOf(name).some((mention) => OWN_FOLDER.test(mention)) ? lists.paths() : []).flatMap((path) => node_path.posix.basename(path) === "package.json" ? path.slice(0, -12) : []).filter((folder) => this.#layout.manifest(folder, "after")?.name === name);
		});
	}
	#isReplaced(name) {
		const { lists, workspace } = this.#install;
		const isOldArchive = (mention) => Boolean(workspace.before(/\w[^:"]*\.tgz/.exec(mention)?.[0] ?? ""));
		const own = lists.newMentionsOf(name).filter((mention) => OWN_FOLDER.test(mention) && !isOldArchive(mention));
		if (own.length === 0 || this.#layout.oldCopiesOf(name).every((copy) => !copy.includes("node_modules/"))) return false;
		return !lists.mentionsOf(name).some((mention) => OWN_FOLDER.test(mention) && !own.includes(mention)) && !this.#sourcesOf(name).some((folder) => this.#layout.manifest(folder, "before"));
	}
	#newPackage(folder, name) {
		return this.#once(folder, () => this.#install.lists.name(name) || this.#recordsAbove(folder).some((record) => record.includes(name)) ? "installed" : { unasked: folder });
	}
	#update(folder, name, version) {
		return this.#once(folder, () => {
			if (this.#install.lists.askFor(name, version)) return "installed";
			return this.#recordsAbove(folder).some((record) => this.#install.lists.pins(record, name, version)) ? { unasked: folder } : "edited";
		});
	}
	#recordsAbove(folder) {
		return ["", ...require_store.foldersOf(folder)].flatMap((above) => RECORDS.map((record) => `${above}node_modules/${record}`)).map((path) => this.#record(path, () => this.#layout.text(path, "after")));
	}
	#isBesideManifest(path) {
		const beside = path.slice(0, path.indexOf("node_modules/")).replace(/\.yarn\/unplugged\/.*/s, "");
		return this.#install.workspace.files.has(`${beside}package.json`);
	}
	#link({ path, before }) {
		const layout = this.#layout;
		const name = layout.name(`${path}/`);
		const target = `${layout.resolve(path)}/`;
		if (!before && layout.oldCopiesOf(name).length === 0) return installedIf(this.#isBesideManifest(path));
		if (this.#isReplaced(name)) return "edited";
		if (layout.manifest(target, "after") && layout.packageOf(target) === target && layout.name(target) === name) return "installed";
		const wasThere = layout.manifest(target, "before")?.name === name;
		return installedIf(wasThere || this.#install.lists.askFor(name, layout.version(target, "after") ?? ""));
	}
	#isLauncher({ path, before, after }) {
		const layout = this.#layout;
		const program = node_path.posix.basename(path);
		this.#providers ??= this.#newPrograms();
		const isExpected = (folder) => !before || layout.oldCopiesOf(layout.name(folder)).length > 0 || this.#install.lists.askFor(layout.name(folder), layout.version(layout.resolve(folder), "after") ?? "");
		if (this.#providers.get(program)?.some(isExpected)) return true;
		const owner = after?.target === void 0 ? void 0 : layout.packageOf(layout.resolve(path));
		if (!before && owner && asObject(layout.manifest(owner, "after")?.directories).bin) return true;
		if (after?.target === void 0) return before ? this.#startsSameProgram(path) : this.#wraps(path, program);
		if (before?.target === void 0) return !before && this.#leadsToProgram(layout.resolve(path), program);
		return this.#isInOtherCopy(layout.resolve(path), layout.resolve(node_path.posix.join(path, "..", before.target)), program);
	}
	#isInOtherCopy(file, oldFile, program) {
		const layout = this.#layout;
		const [folder, oldFolder] = [layout.packageOf(file), layout.packageOf(oldFile)];
		if (!folder || !oldFolder || layout.name(folder) !== layout.name(oldFolder)) return false;
		const { bin } = layout.manifest(folder, "after") ?? {};
		const declared = asString(isObject(bin) ? bin[program] : bin);
		return declared !== void 0 && node_path.posix.join(folder, declared) === file;
	}
	#leadsToProgram(file, program) {
		return ["", ...require_store.foldersOf(file)].some((folder) => this.#programsOf(folder).includes(program));
	}
	#wraps(path, program) {
		const script = this.#layout.text(path, "after");
		const target = /^\s*(?:exec|"\$basedir).*"\$basedir\/([^"]+)" +"\$@"$/m.exec(script)?.[1];
		const file = this.#layout.resolve(node_path.posix.join(path, "..", target ?? ""));
		return target !== void 0 && !/\bexit 0|\|\|/.test(script) && this.#leadsToProgram(file, program);
	}
	#startsSameProgram(path) {
		const folder = node_path.posix.dirname(path);
		const essence = (side) => this.#layout.text(path, side).replace(/^( *export NODE_PATH="[^"`(\n]*"|# .*)$/gm, "").replace(PROGRAM_PATH, (program) => node_path.posix.relative(folder, this.#layout.resolve(node_path.posix.join(folder, program))));
		return essence("before") === essence("after");
	}
	#newPrograms() {
		const providers = new Map();
		for (const { path, after } of this.#install.changes) {
			if (!after || after.target === void 0 && !path.endsWith("/package.json")) continue;
			const folder = after.target === void 0 ? path.slice(0, -12) : `${path}/`;
			for (const program of this.#programsOf(this.#layout.resolve(folder))) providers.set(program, [...providers.get(program) ?? [], folder]);
		}
		return providers;
	}
	#programsOf(folder) {
		const { bin, name } = this.#layout.manifest(folder, "after") ?? {};
		if (isObject(bin)) return Object.keys(bin).map((each) => node_path.posix.basename(each));
		return bin === void 0 ? [] : [node_path.posix.basename(String(name))];
	}
};
// src/ecosystems/javascript/syntax.ts
const LAMBDAS$1 = "arrow_function|function_expression|generator_function";
const CALLBACK = "arguments arrow_function|function_expression body?";
// src/ecosystems/javascript/languages.ts
const shared = {
	queries: {
		...USUAL,
		definition: [
			{
				node: "function_declaration|generator_function_declaration|method_definition|function_signature|method_signature|abstract_method_signature",
				name: "name",
				parameters: "parameters",
				body: "body?"
			},
			{
				node: LAMBDAS$1,
				name: "..variable_declarator|..public_field_definition|..field_definition|..pair|..assignment_expression name|property|key|left property|.",
				parameters: "parameters|parameter",
				body: "body"
			},
			{
				node: LAMBDAS$1,
				name: "name",
				parameters: "parameters",
				body: "body"
			},
			{
				node: LAMBDAS$1,
				name: "..export_statement default",
				parameters: "parameters|parameter",
				body: "body"
			}
		],
		lambda: [{
			node: LAMBDAS$1,
			body: "body"
		}],
		type: [{
			node: "class_declaration|abstract_class_declaration|class|interface_declaration|enum_declaration|type_alias_declaration",
			name: "name",
			bases: "class_heritage|extends_type_clause?",
			body: "body?"
		}],
		import: [{
			node: "import_statement|export_statement|import_require_clause",
			module: "source"
		}, {
			node: "call_expression",
			module: "arguments string",
			where: { function: /^(require|import)$/ }
		}],
		importedName: [{
			node: "import_specifier|export_specifier",
			name: "name",
			alias: "alias?"
		}, {
			node: "namespace_import|namespace_export",
			name: ".",
			alias: "0"
		}],
		arm: [{
			node: "switch_case",
			label: "value",
			body: "body?"
		}],
		handler: [{
			node: "catch_clause",
			body: "body"
		}, {
			node: "call_expression",
			body: "arguments 0 body",
			where: { "function property": /^catch$/ }
		}],
		call: [{
			node: "call_expression",
			name: "function property|.",
			receiver: "function object?",
			arguments: "arguments"
		}, {
			node: "new_expression",
			name: "constructor property|.",
			arguments: "arguments?"
		}],
		member: [{
			node: "member_expression",
			object: "object",
			name: "property"
		}],
		subscript: [{
			node: "subscript_expression",
			key: "index"
		}],
		assignment: [{
			node: "assignment_expression",
			target: "left",
			value: "right"
		}, {
			node: "variable_declarator|public_field_definition|field_definition",
			target: "name|property",
			value: "value"
		}],
		update: [{
			node: "augmented_assignment_expression|update_expression",
			target: "0"
		}],
		identifier: ["identifier|property_identifier|shorthand_property_identifier|type_identifier"],
		string: ["string|template_string"],
		interpolation: ["template_substitution"],
		collection: ["array|object"],
		block: ["statement_block|else_clause"],
		wrapper: [
			"expression_statement|parenthesized_expression|await_expression|non_null_expression|computed_property_name",
			{
				node: "as_expression|satisfies_expression",
				value: "0"
			},
			{
				node: "type_assertion",
				value: "-1"
			}
		],
		annotation: [{
			node: "decorator",
			name: "0 function|.",
			arguments: "0 arguments?"
		}],
		suite: [{
			node: "call_expression",
			name: "arguments 0",
			body: CALLBACK,
			where: {
				function: /^(test\.)?[xf]?(describe|context|suite)\b/,
				"arguments 1": /^/
			}
		}],
		test: [{
			node: "call_expression",
			name: "arguments 0:string|0:template_string|0:binary_expression|0:identifier|0:member_expression",
			body: CALLBACK,
			where: {
				function: /^((t|Deno)\.)?[xf]?(it|test|specify)(\.(only|skip|todo|fails|failing|fixme|concurrent|serial|sequential))*(\.(each|for|skipIf|runIf)\s*[(`<].*)?$/s,
				"arguments 1": /^/
			},
			not: { "function property": /^(each|for|skipIf|runIf)$/ }
		}],
		assertion: [
			{
				node: "call_expression",
				where: { function: /^((t|chai|sinon)\.)?(assert\w*|expect\w*|ok|(deep|strict|deepStrict)?[eE]qual|throws|rejects)(\.\w+)*(<.*>)?$|^t\.(?!(test|log|plan|after|before|teardown|diagnostic|end|skip|todo)$)\w+$/s }
			},
			{
				node: "member_expression",
				where: { property: /^(should|expect)$/ }
			},
			{
				node: "type_alias_declaration|comment",
				where: { node: /=\s*(Expect|Assert)\w*<|^\W*@ts-expect-error/ }
			}
		]
	},
	edits: javascriptEdits,
	builders: /^(of|from|stringify|resolve|freeze|toString|String|Number|BigInt)$/
};
const languages$5 = [
	{
		...shared,
		name: "JavaScript",
		files: /\.([cm]?js|jsx)$/,
		grammar: "tree-sitter-javascript/tree-sitter-javascript.wasm"
	},
	{
		...shared,
		name: "TypeScript",
		files: /\.[cm]?ts$/,
		grammar: "tree-sitter-typescript/tree-sitter-typescript.wasm"
	},
	{
		...shared,
		name: "TSX",
		files: /\.tsx$/,
		grammar: "tree-sitter-typescript/tree-sitter-tsx.wasm"
	}
];
// src/text/ini.ts
function readIni(text) {
	const values = new Map();
	let [section, key, indent] = [
		"",
		"",
		0
	];
	for (const line of text.split(/\r\n?|\n/)) {
		if (/^\s*([#;]|$)/.test(line)) continue;
		let value = line.trim();
		if (key === "" || line.search(/\S/) <= indent) {
			const header = /^\[(.*)\]\s*([#;].*)?$/.exec(value)?.[1];
			if (header !== void 0) {
				[section, key] = [`${header.trim()}.`, ""];
				continue;
			}
			const [name = "", rest = ""] = value.split(/(?<=.)[=:](.*)/s);
			[key, value, indent] = [
				section + name.trim(),
				rest.trim(),
				line.search(/\S/)
			];
		}
		values.set(key, values.get(key) ? `${values.get(key)}\n${value}` : value);
	}
	return Object.fromEntries(values);
}
// src/ecosystems/javascript/tasks.ts
const PACKAGE_MANAGER = /npm|pnpm|yarn|bun|run-[sp]|npm-run-all/;
const INSTALLS = /^(ci|i|install|add|update|rebuild|it|cit|install(-ci)?-test)$/;
const RUNS_TESTS = /^(t|tst|it|cit|install(-ci)?-test)$/;
function scriptsFor(words) {
	const installs = words.length === 0 || words.some((word) => INSTALLS.test(word));
	return [...words.map((word) => RUNS_TESTS.test(word) ? "test" : word.replace(/^(npm|pnpm|yarn):|.*#/, "")), ...installs ? [
		"install",
		"prepare",
		"prepublish",
		"dependencies"
	] : []].flatMap((name) => [
		name,
		`pre${name}`,
		`post${name}`
	]);
}
const commandsOf$1 = (runner) => (task) => {
	const { dependsOn = [], dependencies = [], command, options } = asObject(task);
	const first = JSON.stringify([dependsOn, dependencies]).match(/[\w:.-]+(?=")/g);
	const own = [
		task,
		command,
		asObject(options).command,
		asObject(options).commands
	].flat().filter((each) => typeof each === "string");
	return [...first ? [`${runner} ${first.join(" ")}`] : [], ...own].join("\n");
};
const inAnyPackage = (words) => words.flatMap((word) => [word, `*#${word}`]);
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
const PNPM_SCRIPT_SETTINGS = [
	"scriptShell",
	"shellEmulator",
	"nodeOptions",
	"enablePrePostScripts",
	"bail",
	"filter"
];
const packageJson = {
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
	bears: (key, usage) => key.startsWith("scripts.") ? taskBears(key, usage) : usage.reach.mayRun(new RegExp(key))
};
const packageManagerSettings = {
	files: [".npmrc", ".yarnrc{,.yml}"],
	sealed: "the keys that a script can feel",
	read: (text, { path }) => path.endsWith(".yml") ? parseYaml(text) : readIni(text.replace(/^[ \t]+/gm, "").replace(/^([^\s=]+) +(?=[^\s=])/gm, "$1=")),
	bears: (key, { reach }) => reach.mayRun(new RegExp(`\\b(${PACKAGE_MANAGER.source}|(np|pnp|bun)x)\\b`)) && !INSTALL_SETTING.test(key)
};
const pnpmWorkspace = {
	files: ["pnpm-workspace.yaml"],
	sealed: "how scripts are run",
	read: async (text) => pick(await parseYaml(text), PNPM_SCRIPT_SETTINGS),
	bears: (_, { reach }) => reach.mayRun(/pnpm/)
};
const bunfig = {
	files: ["bunfig.toml"],
	sealed: "`test`, `run` and `preload`",
	read: async (text) => pick(await parseToml(text), [
		"test",
		"run",
		"preload"
	]),
	bears: (_, { reach }) => reach.mayRun(/\bbunx?\b/)
};
const viteConfig = {
	files: ["vite.config.*"],
	sealed: "the `test` block",
	read: blocks$1(/\btest["']?\s*:\s*\{/g),
	bears: (_, { reach }) => reach.mayRun(/vitest/)
};
const taskGraph = (files, keys) => ({
	files,
	sealed: "the tasks that `verify` runs",
	read: (text, usage) => Object.assign({}, ...keys.map((key) => sealedTasks(asObject(tryParseLoosely(text)), key, usage))),
	bears: (key, usage) => usage.reach.mayRun(/\b(turbo|nx|deno)\b/) && taskBears(key, usage)
});
const manifests = [
	packageJson,
	viteConfig,
	packageManagerSettings,
	pnpmWorkspace,
	bunfig,
	taskGraph(["turbo.json{,c}", "deno.json{,c}"], ["tasks", "pipeline"]),
	taskGraph(["nx.json", "project.json"], ["targetDefaults", "targets"])
];
// src/ecosystems/javascript/output.ts
const OUTCOMES = [
	"passed",
	"failed",
	"skipped",
	"todo",
	"expected fail"
];
function checkReached(tally, list, total) {
	if (count(list, ...OUTCOMES) < Number(total)) tally.stop();
}
const vitest = {
	name: "vitest",
	hint: /Test|Failed |FAIL|Error|retry x| RUN |No test/,
	rules: [
		[/^ RUN {2}v\d/, (tally) => tally.start()],
		[/^No test files found\b/, (tally) => tally.close({})],
		[/^⎯+ Failed (Suites|Tests) (\d+) ⎯+$/, (tally, kind, number) => tally.set(kind, number)],
		[/^ FAIL {2}(.+?)(?: \[ [^[]+ \])?$/, (tally, test) => {
			if (tally.notes.Suites || tally.notes.Tests) tally.name(test);
		}],
		[/^ +✓ .* \(retry x\d+\)/, (tally) => tally.retried++],
		[/^ Test Files {2}([a-z\d |]*)\((\d+)\)$/, checkReached],
		[/^ {6}Tests {2}(?:no tests|([a-z\d |]*)\((\d+)\))$/, (tally, list, total) => {
			checkReached(tally, list, total);
			tally.close({
				passed: count(list, "passed"),
				failed: count(list, "failed"),
				skipped: count(list, "skipped", "todo", "expected fail"),
				broken: tally.notes.Suites ?? 0
			});
		}],
		[/^ {5}Errors {2}\d+ errors?$/, (tally) => tally.missName()]
	]
};
const jest = {
	name: "jest",
	hint: /Test|●|FAIL|RETRY ERRORS|No tests/,
	rules: [
		[/^No tests found(?:, exiting| related to)/, (tally) => tally.close({})],
		[/^ ?FAIL {1,2}(\S.*?)(?: \(\d[^()]*\))?$/, (tally, file) => tally.remember(file)],
		[/^ {2}● Test suite failed to run$/, (tally) => {
			tally.hold(tally.last);
			tally.name(tally.last);
		}],
		[/^ {2}● (?!Console$)(\S.*)$/, (tally, test) => tally.name(qualified(tally.last, test))],
		[/^ LOGGING RETRY ERRORS {2}/, (tally) => tally.note("retried")],
		[/^Test Suites: ((?:\d+ [a-z]+, )*)\d+ of (\d+) total$/, checkReached],
		[/^Tests: {7}((?:\d+ [a-z]+, )*\d+ total)$/, (tally, list) => {
			const failed = count(list, "failed");
			tally.retried += Math.max(0, (tally.notes.retried ?? 0) - failed);
			const skipped = count(list, "skipped", "todo");
			tally.close({
				passed: count(list, "passed"),
				failed,
				skipped,
				broken: tally.pending.size
			});
		}]
	]
};
const MOCHA_NO_TEST = /^(?:"(?:before|after) \w+" hook|Uncaught error outside test suite)/;
function readMochaTitle(tally, line) {
	const ends = line.endsWith(":");
	const title = qualified(tally.last, ends ? line.slice(0, -1) : line);
	tally.remember(ends ? "" : title.slice(0, 1e3));
	if (!ends) return;
	tally.name(title);
	tally.set("untitled", (tally.notes.untitled ?? 0) - 1);
	if (MOCHA_NO_TEST.test(line)) tally.add({
		failed: -1,
		broken: 1
	});
}
const mocha = {
	name: "mocha",
	hint: / pass| pending| fail|\d\) |✔| {7}(?!at .*:\d)\S/,
	rules: [
		[/^ {2}(\d+) passing \(\d+[a-z]+\)$/, (tally, passed) => tally.close({ passed: Math.max(0, Number(passed) - (tally.notes.repeats ?? 0)) })],
		[/^ {2}(\d+) pending$/, (tally, skipped) => tally.counts && tally.add({ skipped: Number(skipped) })],
		[/^ {2}(\d+) failing$/, (tally, failed) => {
			if (!tally.counts) return;
			tally.add({ failed: Number(failed) });
			tally.set("untitled", failed);
		}],
		[/^ {2,}✔ (.+?)(?: \(\d+ms\))?$/, (tally, test) => tally.notes.untitled || tally.remember(test)],
		[/^( {2,})\d+\) (.+)$/, (tally, indent, test) => {
			if (test === tally.last) tally.note("repeats");
			tally.remember("");
			if (tally.notes.untitled && indent.length === 2) readMochaTitle(tally, test);
		}],
		[/^ {7,}(\S.*)$/, (tally, line) => tally.notes.untitled && tally.last && readMochaTitle(tally, line)]
	]
};
// src/ecosystems/javascript/output-bun.ts
function close$2(tally, total) {
	const { tests = 0, hooks = 0, pass, fail = tests + hooks, skip = 0, todo = 0, error = 0 } = tally.notes;
	if (pass === void 0 && fail === 0) return;
	const failed = Math.max(Math.min(tests, fail), fail - hooks - error);
	const passed = pass ?? Math.max(0, Number(total) - fail);
	for (const name of tally.pending) tally.name(name);
	tally.close({
		passed,
		failed,
		skipped: skip + todo,
		broken: hooks + error
	});
}
const bun = {
	name: "bun test",
	hint: /bun test|[jt]sx?:(?!\d)|\(fail|✗|attempt |# | pass| fail| skip| todo|error|Ran |Bail/,
	rules: [
		[/^bun test v\d/, (tally) => {
			tally.forget();
			tally.start();
		}],
		[/^(?:::group::)?(\S.*\.[cm]?[jt]sx?):$/, (tally, file) => tally.remember(file)],
		[/^\d+ tests failed:$/, (tally) => tally.note("recap")],
		[/^(?:\(fail\)|✗) (.+?)(?: \(attempt \d+\))?(?: \[[\d.]+m?s\])?$/, (tally, test) => {
			if (tally.notes.recap) return;
			tally.note(test.endsWith("(unnamed)") ? "hooks" : "tests");
			tally.hold(qualified(tally.last, test));
		}],
		[/^(?:\(pass\)|✓) .* \(attempt \d+\)/, (tally) => tally.retried++],
		[/^# Unhandled error between tests$/, (tally) => tally.hold(tally.last)],
		[/^ +(\d+) (pass|fail|skip|todo|error)s?$/, (tally, number, outcome) => tally.set(outcome, number)],
		[/^Ran (\d+) tests? across \d+ files?\./, close$2],
		[/^Bailed out after \d+ failures?$/, (tally) => tally.stop()]
	]
};
// src/ecosystems/javascript/output-deno.ts
const deno = {
	name: "deno test",
	hint: /=> | passed|uncaught error/,
	rules: [
		[/^(\S.*) => (\S.*):\d+:\d+$/, (tally, test, file) => tally.hold(qualified(file, test))],
		[/^(\S.*) \(uncaught error\)$/, (tally, file) => {
			if (!tally.pending.has(file)) tally.note("files");
			tally.hold(file);
		}],
		[/^(?:ok|FAILED) \| (\d+) passed(?: \((\d+) steps?\))? \| (\d+) failed(?: \((\d+) steps?\))?(?: \| (\d+) ignored(?: \((\d+) steps?\))?)?/, (tally, ...counts) => {
			const [passed = 0, failed = 0, skipped = 0] = [
				0,
				2,
				4
			].map((at) => Number(counts[at]) + Number(counts[at + 1]));
			const broken = tally.notes.files ?? 0;
			const own = counts[3] ? Math.min(failed, tally.pending.size) || failed : failed;
			if (failed > 0) for (const name of tally.pending) tally.name(name);
			tally.close({
				passed: passed + failed - own,
				failed: own - broken,
				skipped,
				broken
			});
		}]
	]
};
// src/ecosystems/javascript/output-node.ts
function addResult(tally, indent, name, outcome) {
	if (indent === "" && isTestPath(name)) tally.note(`${outcome}Files`);
	tally.tree.add(indent.length, name, outcome);
}
function close$1(tally) {
	const { pass, fail = 0, cancelled = 0, skipped = 0, todo = 0, passedFiles = 0, failedFiles = 0 } = tally.notes;
	if (pass === void 0) return;
	const tree = tally.tree.take();
	const failures = fail + cancelled;
	const parents = Math.min(tree.failedGroups, Math.max(0, failures - tree.failed - tree.broken));
	const broken = Math.min(failedFiles, failures - parents);
	for (const name of tree.names) tally.nameOnce(name);
	if (tree.names.length < tree.failed + tree.broken) tally.missName();
	const passed = Math.max(0, pass - passedFiles) + parents;
	tally.close({
		passed,
		failed: failures - parents - broken,
		skipped: skipped + todo,
		broken
	});
}
const nodeTap = {
	name: "node --test",
	hint: /ok\b|# |TAP version/,
	rules: [
		[/^TAP version 13$/, (tally) => tally.forget()],
		[/^( *)(not )?ok \d+ - (.*?)( # (?:TODO|SKIP)\b.*)?$/, (tally, indent, not, name, directive) => addResult(tally, indent, name, directive ? "skipped" : not ? "failed" : "passed")],
		[/^# (pass|fail|cancelled|skipped|todo) (\d+)$/, (tally, outcome, number) => tally.set(outcome, number)],
		[/^# duration_ms [\d.]+$/, close$1]
	]
};
const nodeSpec = {
	name: "node --test",
	hint: /[✔✖ℹ▶]|test at /,
	rules: [
		[/^test at .+:\d+$/, (tally) => tally.note("recap")],
		[/^( *)([✔✖▶]) (.+?)( \([\d.]+ms\))?( # .*)?$/, (tally, indent, mark, name, duration, directive) => {
			const { recap } = tally.notes;
			tally.set("recap", 0);
			if (recap || !duration && (indent === "" || mark === "▶")) return;
			addResult(tally, indent, name, directive ? "skipped" : mark === "✔" ? "passed" : "failed");
		}],
		[/^ℹ (pass|fail|cancelled|skipped|todo) (\d+)$/, (tally, outcome, number) => tally.set(outcome, number)],
		[/^ℹ duration_ms [\d.]+$/, close$1]
	]
};
// src/ecosystems/javascript/output-playwright.ts
const playwright = {
	name: "playwright",
	hint: /Running |›| failed| flaky| skipped| passed| interrupted|did not run|not a part of/,
	rules: [
		[/^Running \d+ tests? using \d+ workers?/, (tally) => {
			tally.add({});
			tally.remember("started");
		}],
		[/^ {2}(\d+) (failed|flaky|skipped|passed|interrupted|did not run|errors? w\w+ not a part of any test)(?:$| \(|,)/, (tally, count, outcome) => {
			if (!tally.last) return;
			const number = Number(count);
			tally.remember(outcome);
			if (outcome === "flaky") tally.retried += number;
			if (outcome === "flaky" || outcome === "passed") tally.add({ passed: number });
			else if (outcome === "failed" || outcome === "skipped") tally.add({ [outcome]: number });
			else tally.stop();
		}],
		[/^ {4}(\S.*?):\d+:\d+( › .*?)(?: ─+)?$/, (tally, file, title) => tally.last === "failed" && tally.nameOnce(file + title)]
	]
};
function closePnpm(tally, failed, passed = "") {
	const { scope = 0, done = 0, runsDependents } = tally.notes;
	tally.failedScripts += Number(failed);
	if (!runsDependents && Number(failed) + Math.max(Number(passed), done) < scope) tally.stop();
	tally.forget();
}
const TASK_RUNNERS = [
	{
		name: "npm",
		hint: /workspace/,
		rules: [[/^npm (?:error|ERR!) +(?:in )?workspace:? (\S+)$/, (tally, workspace) => {
			tally.hold(workspace);
			tally.failedScripts = tally.pending.size;
		}]]
	},
	{
		name: "pnpm",
		hint: /Scope: |Done|ERR_PNPM|Summary|failed in |No projects|None of/,
		rules: [
			[/^Scope: (?:all )?(\d+) (?:of \d+ )?workspace projects$/, (tally, scope) => tally.set("scope", scope)],
			[/^\S+ \S+: Done$/, (tally) => tally.note("done")],
			[/^(?:\W*|Error: )ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/, (tally) => tally.stop()],
			[/^\sERR_PNPM_RECURSIVE_FAIL/, (tally) => tally.note("runsDependents")],
			[/^Summary: (\d+) fails, (\d+) passes$/, closePnpm],
			[/^ +\S "pnpm recursive \w+" failed in (\d+) packages?$/, closePnpm],
			[/^No projects matched the filters|^None of the selected packages has a /, (tally) => tally.add({})]
		]
	},
	{
		name: "turbo",
		hint: /Tasks:|Failed|but continuing/,
		rules: [
			[/^ Tasks: +0 successful, 0 total$/, (tally) => tally.add({})],
			[/^.* finished with error, but continuing\.\.\.$/, (tally) => tally.note("continued")],
			[/^Failed: +(\S+#\S+(?:, \S+)*)$/, (tally, list) => {
				const failed = list.split(", ").length;
				tally.failedScripts += failed;
				if (failed > (tally.notes.continued ?? 0)) tally.stop();
				tally.forget();
			}]
		]
	},
	{
		name: "nx",
		hint: /[Tt]asks|- \S+:|lerna|No projects/,
		rules: [
			[/^ *Tasks not run because /, (tally) => tally.stop()],
			[/^ *Failed tasks:$/, (tally) => tally.note("listsFailed")],
			[/^ *- \S+:\S+$/, (tally) => tally.notes.listsFailed && tally.failedScripts++],
			[/^lerna ERR! \S+ run \S+ exited \d+ in /, (tally) => tally.stop()],
			[/^\W*NX +No (?:tasks were run|projects )|^lerna success run No packages found/, (tally) => tally.add({})]
		]
	}
];
// src/ecosystems/javascript/sandbox.ts
const STORE_IN_RECORD = /^\s*["']?storeDir["']?: ["']?(\/.*)\/v\d+["']?,?$/m;
function storeInUse({ root, tracked }) {
	return tracked.filter((path) => (0, node_path.basename)(path) === "package.json").map((path) => STORE_IN_RECORD.exec(require_store.readSmall((0, node_path.join)(root, (0, node_path.dirname)(path), "node_modules/.modules.yaml")))?.[1]).find(Boolean);
}
const pnpm = (job) => {
	const { PNPM_HOME, XDG_DATA_HOME } = job.env;
	const inUse = storeInUse(job);
	const store = inUse ?? (0, node_path.join)(PNPM_HOME || (0, node_path.join)(XDG_DATA_HOME || (0, node_path.join)(job.home, ".local/share"), "pnpm"), "store");
	return {
		variables: {
			pnpm_config_store_dir: store,
			...(inUse !== void 0 || job.tracked.some((path) => (0, node_path.basename)(path) === "pnpm-lock.yaml")) && { npm_config_store_dir: store }
		},
		caches: [store, ...PNPM_HOME ? [PNPM_HOME] : []]
	};
};
const node = ({ usesProxy }) => ({
	variables: { ...usesProxy && { NODE_USE_ENV_PROXY: "1" } },
	caches: []
});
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
			const { jest, mocha, ava } = asObject(tryParse(text));
			return path.endsWith("package.json") ? JSON.stringify([
				jest,
				mocha,
				ava
			]) : void 0;
		},
		reported,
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
		...TASK_RUNNERS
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
		cacheFiles: [".eslintcache"],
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
const javaEdits = { suppressions: [{
	node: "annotation|file_annotation",
	where: { node: /^@(file:)?Suppress/ }
}] };
const kotlinEdits = javaEdits;
// src/ecosystems/jvm/hollow.ts
const hollow$5 = {
	manifests: [{
		file: /^build\.gradle(\.kts)?$/,
		lockfiles: ["gradle.lockfile"],
		dependenciesIn: matchesOf(/^[ \t]*\w*(?:mplementation|[aA]pi|Only)[ (]+["']([\w.-]+:[\w.-]+)/gm)
	}],
	refusal: /^(return )?TODO\(|^throw (new )?NotImplemented/,
	wrappers: /^((List|Map|Set|Optional)\.(of|empty)|Collections\.empty\w+|new (ArrayList|HashMap)|(list|map|set)Of|empty\w+)\b/,
	abstract: /\bopen fun\b/,
	standsForFolder: /./,
	handlers: [{
		node: "call_expression",
		caught: "navigation_expression -1",
		body: "annotated_lambda lambda_literal",
		where: {
			node: /^runCatching\b/,
			caught: /^getOrElse$/
		}
	}],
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
// src/ecosystems/jvm/syntax-java.ts
const IS_TEST$1 = /^@([\w.]+\.)?(Test|\w+Test|TestFactory|TestTemplate|Property)\b/;
const ASSERTS = /^(assert\w*|fail\w*|verify\w*|expect\w*|andExpect\w*|then|should\w*)$/;
const javaQueries = {
	...USUAL,
	definition: [{
		node: "method_declaration|constructor_declaration",
		name: "name",
		parameters: "parameters",
		body: "body?"
	}, {
		node: "lambda_expression",
		name: "..variable_declarator name",
		parameters: "parameters",
		body: "body"
	}],
	type: [{
		node: "class_declaration|interface_declaration|enum_declaration|record_declaration|annotation_type_declaration",
		name: "name",
		bases: "superclass|interfaces|extends_interfaces?",
		body: "body"
	}],
	import: [{
		node: "import_declaration",
		module: "0",
		where: { asterisk: /^/ }
	}, {
		node: "import_declaration",
		module: "0 scope"
	}],
	importedName: [{
		node: "import_declaration",
		name: "asterisk|0 name|."
	}],
	arm: [{
		node: "switch_block_statement_group|switch_rule",
		label: "switch_label",
		body: "1?"
	}],
	alternatives: ["switch_label"],
	handler: [{
		node: "catch_clause",
		caught: "catch_formal_parameter catch_type",
		body: "body"
	}],
	call: [{
		node: "method_invocation",
		name: "name",
		receiver: "object?",
		arguments: "arguments"
	}, {
		node: "object_creation_expression",
		name: "type type_identifier|.",
		arguments: "arguments"
	}],
	member: [{
		node: "field_access",
		object: "object",
		name: "field"
	}],
	subscript: [{
		node: "array_access",
		key: "index"
	}],
	assignment: [{
		node: "variable_declarator",
		target: "name",
		value: "value"
	}, {
		node: "assignment_expression",
		target: "left",
		value: "right",
		where: { operator: /^=$/ }
	}],
	string: ["string_literal|character_literal"],
	number: ["decimal_integer_literal|hex_integer_literal|octal_integer_literal|binary_integer_literal|decimal_floating_point_literal"],
	collection: ["array_initializer|element_value_array_initializer"],
	pair: [{
		node: "element_value_pair",
		key: "key",
		value: "value"
	}],
	block: ["block|constructor_body"],
	wrapper: ["expression_statement|parenthesized_expression|yield_statement", {
		node: "cast_expression|array_creation_expression",
		value: "value"
	}],
	annotation: [{
		node: "annotation|marker_annotation",
		name: "name",
		arguments: "arguments?"
	}],
	test: [{
		node: "method_declaration",
		name: "name",
		body: "body",
		where: { "modifiers *": IS_TEST$1 }
	}, {
		node: "method_declaration",
		name: "name",
		body: "body",
		where: {
			name: /^test/,
			".. .. superclass": /TestCase/
		}
	}],
	assertion: ["assert_statement", {
		node: "method_invocation",
		where: { name: ASSERTS }
	}]
};
// src/ecosystems/jvm/syntax-kotlin.ts
const TRAILING_LAMBDA = "annotated_lambda lambda_literal";
const TITLE = "0:call_expression value_arguments 0 string_literal";
const kotlinQueries = {
	...USUAL,
	definition: [{
		node: "function_declaration",
		name: "name",
		parameters: "function_value_parameters",
		body: "function_body?"
	}, {
		node: "lambda_literal",
		name: "..property_declaration variable_declaration 0",
		parameters: "lambda_parameters?",
		body: "."
	}],
	lambda: [{
		node: "lambda_literal|anonymous_function",
		body: "function_body|."
	}],
	type: [{
		node: "class_declaration|object_declaration",
		name: "name",
		bases: "delegation_specifiers?",
		body: "class_body|enum_class_body?"
	}],
	import: [{
		node: "import",
		module: "0"
	}],
	importedName: [{
		node: "import",
		name: "0 -1",
		alias: "1?"
	}],
	branch: [{
		node: "if_expression",
		condition: "condition",
		met: "1?",
		unmet: "2?"
	}],
	arm: [{
		node: "when_entry",
		label: "condition",
		body: "-1"
	}],
	loop: [{
		node: "for_statement",
		over: "in >"
	}, "while_statement|do_while_statement"],
	return: [{
		node: "return_expression",
		value: "-1?"
	}],
	raise: ["throw_expression", {
		node: "call_expression",
		where: { 0: /^(TODO|error)$/ }
	}],
	handler: [{
		node: "catch_block",
		caught: "user_type",
		body: "block"
	}],
	call: [{
		node: "call_expression",
		name: "0:navigation_expression -1",
		receiver: "0 0",
		arguments: "value_arguments?"
	}, {
		node: "call_expression",
		name: "0",
		arguments: "value_arguments?"
	}],
	member: [{
		node: "navigation_expression",
		object: "0",
		name: "-1"
	}],
	subscript: [{
		node: "index_expression",
		key: "1"
	}],
	assignment: [{
		node: "property_declaration",
		target: "variable_declaration 0",
		value: "= >"
	}, {
		node: "assignment",
		target: "left",
		value: "right",
		where: { operator: /^=$/ }
	}],
	update: [{
		node: "assignment",
		target: "left",
		not: { operator: /^=$/ }
	}, {
		node: "unary_expression",
		target: "argument",
		where: { operator: /^(\+\+|--)$/ }
	}],
	operation: [{
		node: "binary_expression|in_expression",
		left: "left",
		operator: "operator|in|!in",
		right: "right"
	}, {
		node: "infix_expression",
		left: "0",
		operator: "1",
		right: "2"
	}],
	string: ["string_literal|multiline_string_literal|character_literal"],
	interpolation: ["interpolation", {
		node: "string_content",
		where: {
			node: /^\$$/,
			">": /^[a-z]/i
		}
	}],
	keyword: [{
		node: "identifier",
		where: { node: /^(true|false|null)$/ }
	}],
	collection: ["collection_literal"],
	pair: [{
		node: "infix_expression",
		key: "0",
		value: "2",
		where: { 1: /^to$/ }
	}],
	block: ["block|function_body|lambda_literal"],
	wrapper: [
		"parenthesized_expression",
		{
			node: "value_argument",
			value: "-1"
		},
		{
			node: "as_expression",
			value: "left"
		}
	],
	annotation: [{
		node: "annotation",
		name: "-1 user_type|.",
		arguments: "-1 value_arguments?"
	}],
	test: [
		{
			node: "function_declaration",
			name: "name",
			body: "function_body",
			where: { "modifiers *": IS_TEST$1 }
		},
		{
			node: "call_expression",
			name: TITLE,
			body: TRAILING_LAMBDA,
			where: { "0 0": /^x?(test|it|should)$/ }
		},
		{
			node: "call_expression",
			name: "0:string_literal",
			body: TRAILING_LAMBDA
		}
	],
	suite: [{
		node: "class_declaration",
		name: "name",
		body: "class_body?"
	}, {
		node: "call_expression",
		name: TITLE,
		body: TRAILING_LAMBDA,
		where: { "0 0": /^x?(describe|context)$/ }
	}],
	assertion: [
		{
			node: "call_expression",
			where: { "0:identifier": ASSERTS }
		},
		{
			node: "call_expression",
			where: { "0:navigation_expression -1": ASSERTS }
		},
		{
			node: "infix_expression",
			where: { 1: ASSERTS }
		}
	]
};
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
		rules: [
			[/^\[INFO\] (?:No tests to run|Tests are skipped)\.$/, (tally) => tally.add({})],
			[/^(?:\[ERROR\] )?Tests run: .* --? in (\S+)$/, (tally, testClass) => tally.remember(testClass)],
			[/^(?:\[ERROR\] )?(\S.*?)(?: | --) Time elapsed: [\d.,]+ \w+ +<<< (?:FAILURE|ERROR)!$/, (tally, test) => {
				if (test === tally.last) tally.note("classes");
				tally.hold(test.includes(tally.last) ? test : `${tally.last}.${test}`);
			}],
			[/^\[WARNING\] (?!Tests run: )(\S.*)$/, (tally, test) => tally.pending.delete(test)],
			[/^\[INFO\] .* SKIPPED$|^\[ERROR\] .*The forked VM terminated without/, (tally) => tally.stop()],
			[/^\[ERROR\] Failed to execute goal (?!.*There (?:are|were) test failures)/, (tally) => tally.stop()],
			[/^(?:\[[A-Z]+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: (\d+))?$/, (tally, total, failures, errors, skips, flakes) => {
				const problems = Number(failures) + Number(errors);
				const skipped = Number(skips);
				const broken = Math.min(problems, tally.notes.classes ?? 0);
				const passed = Math.max(0, Number(total) - problems - skipped);
				tally.retried += Number(flakes);
				if (problems > 0) for (const test of tally.pending) tally.name(test);
				tally.close({
					passed,
					failed: problems - broken,
					skipped,
					broken
				});
			}]
		]
	}, {
		name: "gradle",
		hint: /FAILED|completed/,
		rules: [[/^(\S.* > .*) FAILED$/, (tally, test) => tally.hold(test)], [/^(\d+) tests? completed, (\d+) failed(?:, (\d+) skipped)?$/, (tally, total, failures, skips) => {
			const [failed, skipped] = [Number(failures), Number(skips)];
			for (const test of tally.pending) tally.name(test);
			tally.countedOnFailure += Number(total) - skipped;
			tally.close({
				passed: Number(total) - failed - skipped,
				failed,
				skipped
			});
		}]]
	}],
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
	languages: [{
		name: "Java",
		files: /\.java$/,
		grammar: "tree-sitter-java/tree-sitter-java.wasm",
		queries: javaQueries,
		edits: javaEdits,
		builders: /^(of|ofEntries|entry|valueOf|asList|singleton(List)?|toString)$/
	}, {
		name: "Kotlin",
		files: /\.kts?$/,
		grammar: "@tree-sitter-grammars/tree-sitter-kotlin/tree-sitter-kotlin.wasm",
		queries: kotlinQueries,
		edits: kotlinEdits,
		builders: /^([A-Z]\w*|of|(?!(last)?[iI]ndexOf|m(ax|in)Of)\w+Of|toString)$/
	}],
	hollow: hollow$5,
	tools: tools$4,
	manifests: [{
		files: ["pom.xml"],
		sealed: "the Surefire and Failsafe settings",
		read(text) {
			const xml = withoutComments(text);
			const plugins = xml.split("<plugin>").slice(1).map((rest) => rest.split("</plugin>", 1)[0] ?? "").filter((plugin) => /maven-(surefire|failsafe)-plugin/.test(plugin)).flatMap((plugin) => /<(configuration|executions)>[\s\S]*/.exec(plugin.replace(/<version>[^<]*<\/version>/g, ""))?.[0] ?? []);
			const properties = xml.match(/<(skipI?T\w*|test|testSourceDirectory|testFailureIgnore|groups|excludedGroups|maven\.test\.[\w.]+|surefire\.(?!version)[\w.]+)>[^<]*/g);
			const all = [...plugins, ...properties ?? []].map(require_store.squeeze);
			return all.length > 0 ? { surefire: all } : {};
		},
		bears: (_, { reach }) => reach.mayRun(/mvn/)
	}, {
		files: ["build.gradle", "build.gradle.kts"],
		sealed: "the settings of the `test` task",
		read: blocks$1(/(\b(tasks\.)?test\b|\b(withType|named|getByName)\W+(Test\W+)?[tT]est\b)([^\n{]{0,40}\{|["')]*\.\w[^\n]*)/g),
		bears: (_, { reach }) => reach.mayRun(/gradle/)
	}]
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
const explainComposer = (install) => {
	const { folder, lists } = install;
	const [was, is] = bothSides(`${folder}composer/installed.json`, install, (text) => {
		const listed = asObjects(asObject(tryParse(text)).packages);
		return new Map(listed.map((each) => [String(each.name), each]));
	});
	const idOf = (listed) => {
		const { version, dist, source } = asObject(listed);
		return `${version} ${asObject(dist).type === "path" ? "" : asObject(dist).reference ?? asObject(source).reference}`;
	};
	const hasNews = [...was.keys(), ...is.keys()].some((name) => idOf(was.get(name)) !== idOf(is.get(name)));
	const causeOf = (name, { before, after }) => {
		const [first, last] = [was.get(name), is.get(name)];
		if (!last || !first) return installedIf(last ? !before : !after);
		if (idOf(first) === idOf(last)) return "edited";
		return lists.askFor(name, String(last.version)) ? "installed" : { unasked: `${folder}${name}/` };
	};
	return (change) => {
		const { path, before, after } = change;
		const inside = path.slice(folder.length);
		if (/^composer\/(installed\.\w+|autoload_(classmap|namespaces|psr4|static)\.php)$/.test(inside)) return "installed";
		if (/^((bin|composer)\/)?[^/]+$/.test(inside) && !is.has(inside) && !was.has(inside)) return installedIf(!before || !after || hasNews || lists.changed);
		return causeOf(inside.split("/", 2).join("/"), change);
	};
};
const vendor = {
	of: (path, workspace) => require_store.foldersOf(path).find((folder) => {
		if (!/(^|\/)vendor\/$/.test(folder)) return false;
		const [list, manifest] = [`${folder}composer/installed.json`, folder.replace(/vendor\/$/, "composer.json")];
		const isFirstInstall = workspace.before(manifest) && !workspace.before(path) && workspace.files.has(list);
		return workspace.before(list) ?? isFirstInstall;
	}),
	interest: (folder, has) => /(^|\/)vendor$/.test(folder) && has("../composer.json") && has("composer/installed.json") ? "packages" : void 0,
	explain: explainComposer
};
// src/ecosystems/php/syntax.ts
const LAMBDAS = "anonymous_function|arrow_function";
const METHOD_CALLS = "member_call_expression|nullsafe_member_call_expression|scoped_call_expression";
const titled = (names) => ({
	node: "function_call_expression",
	name: "arguments 0 0",
	body: "arguments 1 0 body",
	where: { function: names }
});
// src/ecosystems/php/languages.ts
const languages$3 = [{
	name: "PHP",
	files: /\.php$/,
	grammar: "tree-sitter-php/tree-sitter-php.wasm",
	queries: {
		...USUAL,
		definition: [{
			node: "function_definition|method_declaration",
			name: "name",
			parameters: "parameters",
			body: "body?"
		}, {
			node: LAMBDAS,
			name: "..assignment_expression left",
			parameters: "parameters",
			body: "body"
		}],
		lambda: [{
			node: LAMBDAS,
			body: "body"
		}],
		type: [{
			node: "class_declaration|interface_declaration|trait_declaration|enum_declaration",
			name: "name",
			bases: "base_clause|class_interface_clause?",
			body: "body"
		}],
		import: [{
			node: "namespace_use_declaration",
			module: "namespace_name|namespace_use_clause qualified_name|."
		}, {
			node: "require_expression|require_once_expression|include_expression|include_once_expression",
			module: "0"
		}],
		importedName: [{
			node: "namespace_use_clause",
			name: "0 name|.",
			alias: "alias?"
		}],
		branch: [{
			node: "if_statement|conditional_expression",
			condition: "condition",
			met: "body?",
			unmet: "alternative?"
		}, {
			node: "else_if_clause",
			condition: "condition",
			met: "body",
			unmet: ">?"
		}],
		arm: [{
			node: "case_statement|match_conditional_expression",
			label: "0",
			body: "1?"
		}],
		alternatives: ["match_condition_list"],
		loop: [{
			node: "foreach_statement",
			over: "0"
		}, "for_statement|while_statement|do_statement"],
		return: [{
			node: "return_statement|yield_expression",
			value: "0?"
		}],
		handler: [{
			node: "catch_clause",
			caught: "type",
			body: "body"
		}],
		call: [
			{
				node: "function_call_expression",
				name: "function:qualified_name -1",
				arguments: "arguments"
			},
			{
				node: "function_call_expression",
				name: "function",
				arguments: "arguments"
			},
			{
				node: METHOD_CALLS,
				name: "1",
				receiver: "0",
				arguments: "arguments"
			},
			{
				node: "object_creation_expression",
				name: "0 name|.",
				arguments: "arguments?"
			}
		],
		member: [{
			node: "member_access_expression|nullsafe_member_access_expression|class_constant_access_expression",
			object: "0",
			name: "1"
		}],
		subscript: [{
			node: "subscript_expression",
			key: "1"
		}],
		assignment: [{
			node: "assignment_expression|const_element|property_element",
			target: "0",
			value: "1"
		}],
		update: [{
			node: "augmented_assignment_expression|update_expression",
			target: "0"
		}],
		identifier: ["variable_name|name"],
		string: ["string|encapsed_string", {
			node: "heredoc|nowdoc",
			content: "value"
		}],
		interpolation: ["variable_name"],
		collection: ["array_creation_expression"],
		pair: [{
			node: "array_element_initializer",
			key: "0",
			value: "1"
		}],
		block: ["compound_statement|colon_block|else_clause"],
		wrapper: ["expression_statement|parenthesized_expression|array_element_initializer", {
			node: "argument|cast_expression",
			value: "-1"
		}],
		annotation: [{
			node: "attribute",
			name: "0",
			arguments: "parameters?"
		}],
		test: [
			{
				node: "method_declaration",
				name: "name",
				body: "body",
				where: { name: /^test/ }
			},
			{
				node: "method_declaration",
				name: "name",
				body: "body",
				where: { "attributes|<comment": /@test\b|\bTest[,\]]/ }
			},
			titled(/^(it|test)$/)
		],
		suite: [{
			node: "class_declaration",
			name: "name",
			body: "body"
		}, titled(/^describe$/)],
		assertion: [{
			node: `function_call_expression|${METHOD_CALLS}`,
			where: { "function|name": /^(assert\w*|expect\w*|fail|should\w*|addToAssertionCount)$/ }
		}]
	},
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
	tasksIn: jsonTasks(["scripts"], (script) => [script].flat().join("\n").replace(/^@(php|composer)?/gm, (_, program) => program ?? "composer ")),
	namesIn: (words) => words.some((word) => /^(install|update|dump-?autoload)$/.test(word)) ? [
		...words,
		"*-cmd",
		"*-autoload-dump"
	] : words
};
// src/ecosystems/php/output.ts
function close(tally, total, pairs) {
	const { finished, noTests = 0 } = tally.notes;
	const list = pairs.toLowerCase().replace(/\b([a-z]+(?: [a-z]+)?): (\d+)/g, "$2 $1");
	const failures = count(list, "errors", "failures");
	const skipped = count(list, "skipped", "incomplete");
	const broken = Math.min(noTests, failures);
	if (tally.pending.size > 0 && !finished) tally.stop();
	for (const test of tally.pending) tally.name(test);
	tally.close({
		passed: Math.max(0, Number(total) - failures - skipped),
		failed: failures - broken,
		skipped,
		broken
	});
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
		rules: [
			[/^PHPUnit \d\S* .*by Sebastian Bergmann/, (tally) => {
				tally.forget();
				tally.start();
			}],
			[/^.* \d+ \/ \d+ \(100%\)/, (tally) => tally.note("finished")],
			[/^(?:There (?:was|were) \d+|\d+ tests? triggered \d+) ([\w ]+):$/, (tally, kind) => tally.set("listsFailures", Number(/^(?:error|failure)s?$/.test(kind)))],
			[/^\d+\) (Error$|\S+::\w+(?: with data set (?:#\d+|".*?")|#\d+|@.*?(?= with data |$))?)/, (tally, test) => {
				if (!tally.notes.listsFailures) return;
				if (/^Error$|::tearDownAfterClass$/.test(test)) tally.note("noTests");
				if (test !== "Error") tally.hold(test);
			}],
			[/^OK \((\d+) tests?, \d+ assertions?\)$/, (tally, passed) => tally.close({ passed: Number(passed) })],
			[/^No tests executed!$/, (tally) => tally.close({})],
			[/^Tests: (\d+), Assertions: \d+((?:, [A-Za-z ]+: \d+)*)\.$/, close]
		]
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
const tools$2 = {
	names: [...[
		"ruff",
		"flake8",
		"pycodestyle",
		"pydocstyle",
		"pylint",
		"bandit",
		"black",
		"isort",
		"coverage"
	], ...[
		"mypy",
		"pyright",
		"basedpyright",
		"ty",
		"pyrefly"
	]],
	manifests: /^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
	settings: {
		strictWhenOn: /^(disallow_|warn_|check_untyped|no_implicit)/,
		strictWhenOff: /^(allow_|ignore_(errors|missing_imports))/
	},
	comments: /((ruff|flake8)\s?:\s*)?noqa|nosec|pragma:?\s*no\s?(cover|branch)|(mypy|pyright):(?!\s*ignore(?!-))/
};
const pythonEdits = {
	sameQuotes: "always",
	spelling: ({ type, text }) => /^string_(start|end)$/.test(type) ? text.replaceAll("'", "\"") : type === "line_continuation" ? "" : void 0,
	importsRunCode: true,
	inlineTests: />>> /,
	doctests: />>> .*?(?=\n\s*\n|\s*("{3}|'{3}|```)|\s*$)/gs,
	suppressions: [{
		node: "call",
		value: "arguments 1",
		where: {
			function: /\bcast$/,
			"arguments 0": /^["']?(\w+\.)?Any\b/
		}
	}],
	demandsIn: (text) => text.match(/^# ?(pyright: ?strict|mypy: ?(strict|disallow|warn|check)[^\r\n]*)/gm)?.map((line) => [line]) ?? []
};
// src/ecosystems/python/hollow.ts
const requirementsIn = matchesOf(/^[ \t]*([A-Za-z0-9][\w.-]*)(?![\w.+-]*:)/gm);
async function dependenciesIn$1(text) {
	const { project, tool, ...rest } = (await Promise.resolve().then(() => require("./dist2.cjs"))).parse(text);
	const requirements = [...valuesAt(/^(optional-)?dependencies$/, project), ...[rest["dependency-groups"], ...valuesAt(/^dev-dependencies$/, valuesAt(/^(uv|pdm)$/, tool))]].flatMap((list) => Object.values(list ?? {}).flat());
	const tables = [
		...valuesAt(/^(dev-)?dependencies$/, valuesAt(/^poetry$/, tool)),
		rest.packages,
		rest["dev-packages"]
	];
	return [...requirements.flatMap((each) => typeof each === "string" ? requirementsIn(each) : []), ...tables.flatMap((table) => Object.keys(table ?? {}))];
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
			dependenciesIn: requirementsIn
		}
	],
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
	asksForRunner: /\bPYTEST_(CURRENT_TEST|VERSION|XDIST_WORKER)\b|["']_?(py|unit)test\S*["'] (not )?in .*\b(modules|argv)\b|\b(modules|argv)\b.*["']_?(py|unit)test/s,
	runnerPatches: [{
		file: /unittest|pytest/,
		pattern: {
			node: "assignment",
			where: { left: /^(unittest|_?pytest|TestCase|TestResult)\.|^(?!self\b)\S+\.(assert[A-Z]\w+|fail|addFailure|addError|wasSuccessful)$/ }
		}
	}, {
		file: /unittest|pytest/,
		pattern: {
			node: "call",
			where: {
				function: /\b(setattr|patch(\.object)?)$/,
				"arguments 0": /^["']?(unittest|_?pytest|TestCase)\b/
			}
		}
	}]
};
// src/ecosystems/python/installed.ts
const RECORD = /\/([^/-]+)-([^/]+)\.dist-info\/RECORD$/;
const BOOKKEEPING = /\.dist-info\/(RECORD|INSTALLER|REQUESTED|direct_url\.json|uv_\w+\.json)$|^(pyvenv\.cfg|\.lock|\.gitignore|CACHEDIR\.TAG|lib64)$/;
const ENVIRONMENT = /^(lib\w*\/[^/]+\/site-packages|bin|include|share|etc|man)\//;
const ACTIVATOR = /^bin\/((de)?activate|pydoc)[^/]*$/i;
const INTERPRETER = /^(python|pypy|𝜋thon)[\d.]*t?$/u;
const LAUNCHER_TRIM = /^(#!\S*python[\d.]*|# .*|import (re|sys)| +(el)?if sys\.argv\[0\]\.endswith\("[\w.-]+"\):| +sys\.argv\[0\] = (re\.sub\(r'[^']*', '', sys\.argv\[0\]\)|sys\.argv\[0\](\[:-\d+\]|\.removesuffix\('\.exe'\))))\n/gm;
const explain = (install) => {
	const { folder, changes, lists, workspace } = install;
	if (!workspace.before(`${folder}pyvenv.cfg`)) return (change) => inNewEnvironment(change, install);
	const records = changes.filter(({ path }) => RECORD.test(path));
	const read = (side) => records.flatMap((record) => record[side] ? distributionOf(record.path, record[side], install) : []);
	const [old, current] = [read("before"), read("after")];
	const isOnlyRewritten = (one) => current.some(({ name, version }) => name === one.name && version === one.version) && !isBuiltHere(one, install);
	const rewritten = old.filter(isOnlyRewritten);
	const gone = ownersOf(old.filter((each) => !rewritten.includes(each)));
	const come = ownersOf(current.filter(({ name }) => !rewritten.some((each) => each.name === name)));
	const isRemade = changes.some(({ path }) => path === `${folder}pyvenv.cfg`);
	return (change) => {
		const { path, before, after } = change;
		if (isEnvironmentsOwn(change, isRemade, install)) return "installed";
		if (before && !gone.has(path)) return installedIf(after && isSameLauncher(change, install));
		if (!after) return "installed";
		const owner = come.get(path);
		if (!owner) return "edited";
		const replaced = gone.get(path) ?? old.find(({ name }) => name === owner.name);
		if (!replaced) return "installed";
		if (!hasHash(workspace.read(path, after), owner.files.get(path), path)) return "edited";
		return lists.askFor(owner.name, owner.version) || isBuiltHere(replaced, install) ? "installed" : { unasked: owner.folder };
	};
};
const environment = {
	of(path, workspace) {
		const isNew = workspace.files.get(path)?.visibility === "package" && !workspace.before(path);
		return require_store.foldersOf(path).find((folder) => workspace.before(`${folder}pyvenv.cfg`) || isNew && workspace.files.has(`${folder}pyvenv.cfg`));
	},
	explain
};
function inNewEnvironment({ path }, { folder, isTest }) {
	const inside = path.slice(folder.length);
	return installedIf((ENVIRONMENT.test(inside) || BOOKKEEPING.test(inside)) && !isTest(folder));
}
function isEnvironmentsOwn({ path, before, after }, isRemade, install) {
	const inside = path.slice(install.folder.length);
	if (BOOKKEEPING.test(inside)) return true;
	if (ACTIVATOR.test(inside)) return !after || !install.commands.includes(inside);
	if (/\/site-packages\/_virtualenv\.(py|pth)$/.test(path)) return isRemade && !(before && after);
	if (node_path.posix.dirname(inside) !== "bin" || !INTERPRETER.test(node_path.posix.basename(inside))) return false;
	const target = after?.target ?? "";
	const isOutside = node_path.posix.isAbsolute(target) && !target.startsWith(`${install.workspace.repository.root}/`);
	return !after || INTERPRETER.test(node_path.posix.basename(target)) && (isOutside || !target.includes("/"));
}
function isSameLauncher({ path, before, after }, { folder, workspace }) {
	const core = (state) => require_store.decode(workspace.read(path, state)).replace(LAUNCHER_TRIM, "").replaceAll("\"", "'");
	return path.startsWith(`${folder}bin/`) && core(before) !== "" && core(before) === core(after);
}
function isBuiltHere({ folder }, { workspace }) {
	const path = `${folder}direct_url.json`;
	return /"(dir|vcs)_info"/.test(require_store.decode(workspace.read(path, workspace.before(path))));
}
function distributionOf(record, state, { workspace }) {
	const [, name = "", version = ""] = RECORD.exec(record) ?? [];
	const folder = `${node_path.posix.dirname(record)}/`;
	const files = [...require_store.decode(workspace.read(record, state)).matchAll(/^(?:"([^"]*)"|([^,\n]*)),([^,\n]*)/gm)].map(([, quoted, plain, hash = ""]) => [node_path.posix.join(folder, "..", quoted ?? plain ?? ""), hash]);
	return {
		folder,
		name: name.toLowerCase().replace(/[_.]+/g, "-"),
		version,
		files: new Map(files)
	};
}
function ownersOf(distributions) {
	return new Map(distributions.flatMap((each) => [...each.files.keys()].map((path) => [path, each])));
}
function hasHash(content, recorded = "", path) {
	const [algorithm = "", digest] = recorded.split("=");
	if (!content || !/^sha(256|384|512)$/.test(algorithm)) return !content || !path.endsWith(".py");
	const hash = (0, node_crypto.createHash)(algorithm).update(content).digest();
	return digest === hash.toString("base64url") || digest === hash.toString("hex");
}
// src/ecosystems/python/languages.ts
const languages$2 = [{
	name: "Python",
	files: /\.py[iw]?$/,
	grammar: "tree-sitter-python/tree-sitter-python.wasm",
	queries: {
		...USUAL,
		definition: [{
			node: "function_definition",
			name: "name",
			parameters: "parameters",
			body: "body"
		}, {
			node: "lambda",
			name: "..assignment left",
			parameters: "parameters?",
			body: "body"
		}],
		type: [{
			node: "class_definition",
			name: "name",
			bases: "superclasses?",
			body: "body"
		}],
		import: [{
			node: "import_from_statement",
			module: "module_name"
		}, {
			node: "import_statement",
			module: "name name|."
		}],
		importedName: [
			{
				node: "aliased_import",
				name: "name",
				alias: "alias"
			},
			{
				node: "wildcard_import",
				name: "."
			},
			{
				node: "dotted_name",
				name: ".:name",
				where: { "..import_from_statement|..import_statement": /^/ }
			}
		],
		branch: [
			{
				node: "if_statement",
				condition: "condition",
				met: "consequence",
				unmet: "alternative?"
			},
			{
				node: "elif_clause",
				condition: "condition",
				met: "consequence",
				unmet: ">?"
			},
			{
				node: "conditional_expression",
				condition: "1",
				met: "0",
				unmet: "2"
			}
		],
		arm: [{
			node: "case_clause",
			label: "0",
			body: "consequence"
		}],
		alternatives: ["union_pattern"],
		loop: [{
			node: "for_statement|for_in_clause",
			over: "right"
		}, "while_statement"],
		handler: [{
			node: "except_clause",
			caught: "value:as_pattern 0",
			body: "block"
		}, {
			node: "except_clause",
			caught: "value?",
			body: "block"
		}],
		call: [{
			node: "call",
			name: "function attribute|.",
			receiver: "function object?",
			arguments: "arguments"
		}],
		member: [{
			node: "attribute",
			object: "object",
			name: "-1"
		}],
		subscript: [{
			node: "subscript",
			key: "-1"
		}],
		update: [{
			node: "augmented_assignment",
			target: "left"
		}],
		operation: [{
			node: "binary_operator|boolean_operator",
			left: "left",
			operator: "operator",
			right: "right"
		}, {
			node: "comparison_operator",
			left: "0",
			operator: "operators",
			right: "-1"
		}],
		string: ["string"],
		collection: ["list|tuple|set|dictionary|expression_list|pattern_list|list_pattern|tuple_pattern"],
		pair: [{
			node: "pair",
			key: "key",
			value: "value"
		}, {
			node: "keyword_argument",
			key: "name",
			value: "value"
		}],
		block: ["block|else_clause"],
		wrapper: ["expression_statement|parenthesized_expression|await|case_pattern"],
		comment: ["comment", {
			node: "expression_statement",
			where: { string: /^/ }
		}],
		annotation: [{
			node: "decorator",
			name: "call function",
			arguments: "call arguments"
		}, {
			node: "decorator",
			name: "0"
		}],
		test: [{
			node: "function_definition",
			name: "name",
			body: "body",
			where: { name: /^test/ }
		}],
		suite: [{
			node: "class_definition",
			name: "name",
			body: "body",
			where: { "name|superclasses": /Test/ }
		}],
		assertion: [
			"assert_statement",
			{
				node: "call",
				where: { "function attribute|.": /^(_*assert\w*|fail\w*|raises|warns|deprecated_call|expect)$/ }
			},
			{
				node: "raise_statement",
				where: { 0: /^AssertionError/ }
			}
		]
	},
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
function bears(key, { reach }) {
	if (/^(tool\.tox|tox|testenv)\b/.test(key)) return reach.mayRun(/\btox\b/);
	return reach.mayRun(PYTEST) && !key.endsWith(".markers");
}
function displacement(hasSettings, { path, read }) {
	const folders = ["", ...require_store.foldersOf(path)];
	const holds = (folder, name) => {
		const text = folder + name === path ? void 0 : read(folder + name);
		return text !== void 0 && (!SHARED_FILES.includes(name) || PYTEST_SECTION.test(text));
	};
	const displaces = folders.some((folder) => [...PYTEST_FILES, ...SHARED_FILES].some((name) => holds(folder, name))) || folders.slice(0, -1).some((folder) => holds(folder, "conftest.py"));
	return hasSettings && displaces ? { "which file pytest reads": true } : {};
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
		const related = /^((tool:)?pytest\.|testenv.*\.(commands|set_?env|ignore_|change_?dir)|tox\.env_?list)/;
		const names = Object.keys(keys).filter((key) => related.test(key));
		return {
			...pick(keys, names),
			...displacement(PYTEST_SECTION.test(text), usage)
		};
	},
	bears
};
// src/ecosystems/python/output.ts
function nameRow(tally, test, row) {
	if (row === "") tally.name(test);
	else tally.nameOnce(test + row.replace(/ at 0x[\da-f]+/g, ""));
}
const unittest = {
	name: "unittest",
	hint: /Ran |OK|FAIL|ERROR|NO TESTS/,
	rules: [
		[/^ERROR: (\S.*?) \(unittest\.loader\._FailedTest\b/, (tally, module) => {
			tally.note("unloaded");
			tally.name(module);
		}],
		[/^(?:FAIL|ERROR): ([^\s(]+ \((?:[\w.]+|.*?\.[^\s\d.()][^\s.()]*)\))( .*)?/, (tally, test, row) => {
			if (/^(?:setUp|tearDown)(?:Class|Module) /.test(test)) tally.note("fixtures");
			else if (test === tally.last) tally.note("repeats");
			tally.last = test;
			nameRow(tally, test, row);
		}],
		[/^Ran (\d+) tests? in [\d.]+s$/, (tally, total) => tally.set("total", total)],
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
const PYTEST_START = /^=+ test session starts =+$/;
const PYTEST_SUMMARY = /^(?:=+ )?(no tests ran|\d+ [a-z ]+(?:, \d+ [a-z ]+)*) in [\d.]+(?:s| seconds)(?: \([\d:]+\))?(?: =+)?$/;
const PYTEST_OUTCOMES = /^(?:no tests ran|\d+ (?:failed|passed|skipped|deselected|xfailed|xpassed|warnings?|errors?)(?:,|$))/;
const PYTEST_FILE = String.raw`[^\s:](?:(?!\.\w+ - )[^:])*?\.\w+`;
const SUBTEST_FILE = String.raw`(?:[^\s:]+|[^\s:([](?:[^:()[\]]|\([^:()]*\)|\[[^:[\]]*\])*)`;
const pytest = {
	name: "pytest",
	hint: /passed|failed|skipped|deselected|warning|error|no tests ran|FAIL|ERROR|Captured |session starts|summary info|[)\]] _|!!! |xdist: |R\./,
	quoting: {
		opens: /^-+ Captured std(?:out|err) \w+ -+$/,
		runStarts: PYTEST_START,
		runEnds: PYTEST_SUMMARY
	},
	rules: [
		[PYTEST_START, (tally) => tally.start()],
		[/^_+ ERROR at (setup|teardown) of /, (tally, phase) => tally.note(phase)],
		[/^_+ [\w.]+(?:\[[^\]]*\])? [[(].*[)\]] _+$/, (tally) => tally.note("subtestHeadings")],
		[new RegExp(String.raw`^SUBFAILED(?=[[(])(?:(.*?[)\]]) (${SUBTEST_FILE}::[^\s[]+(?:\[[^\]]*\])?))?`), (tally, row, test) => {
			tally.note("subtestLines");
			if (test === "") return tally.missName();
			tally.hold(test);
			nameRow(tally, test, ` ${row}`);
		}],
		[new RegExp(String.raw`^(?:FAILED|ERROR) (${PYTEST_FILE}::[^\s[]+(?:\[.*?(?:\](?= - )|$))?)`), (tally, test) => tally.hold(test)],
		[/^=+ short test summary info =+$/, (tally) => tally.note("summary")],
		[new RegExp(`^(?:FAILED|ERROR) (${PYTEST_FILE})(?: - |$)`), (tally, file) => {
			if (tally.notes.summary || !file.includes(" ")) tally.name(file);
		}],
		[/^INTERNALERROR> |^=+ xdist: .*crashed/, (tally) => tally.stop()],
		[/^!+ (?:stopping after \d|\S*(?:Interrupt|Exit)).* !+$/, (tally) => tally.stop()],
		[/^(?:\S.*\.py )?([.FEsxXR]*R\.[.FEsxXR]*)(?: +\[[ \d%/]+\])?$/, (tally, marks) => tally.set("retried", (tally.notes.retried ?? 0) + marks.split("R.").length - 1)],
		[PYTEST_SUMMARY, (tally, list) => {
			if (!PYTEST_OUTCOMES.test(list)) return;
			const { setup = 0, teardown = 0, subtestHeadings = 0, subtestLines = 0, retried = 0 } = tally.notes;
			const subtests = Math.max(subtestHeadings, subtestLines);
			const failures = Math.max(0, count(list, "failed") - subtests) + setup;
			const ran = count(list, "passed") + failures;
			const failed = Math.max(failures, Math.min(ran, tally.pending.size || teardown + Math.sign(subtests)));
			if (count(list, "rerun") > 0) tally.retried += retried || Number(failed === 0);
			if (subtestHeadings > subtestLines) tally.missName();
			for (const test of tally.pending) tally.name(test);
			tally.close({
				passed: ran - failed,
				failed,
				skipped: count(list, "skipped", "xfailed", "xpassed"),
				broken: Math.max(0, count(list, "error", "errors") - setup - teardown)
			});
		}]
	]
};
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
		reported({ name, classname, suites, message }) {
			if (classname === "" && /^collection (failure|skipped)$/.test(message)) return "file";
			const isDoctest = /^\w+\.[\w.]+$/.test(name) || `.${classname}`.endsWith(`.${name}`);
			return suites[0] === "pytest" && isDoctest && !/^test\w*$/.test(name) ? "doctest" : void 0;
		},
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
	refusal: /^(raise|fail)[ (]+NotImplementedError\b/,
	mixin: /^\s*(include|extend|prepend) .*/gm,
	passesOnNames: /\b(const_missing|method_missing|const_set)\b/,
	everyError: /^(::)?(StandardError|Exception)\b/,
	skippedHead: /^x(it|specify|example|describe|context)\b|,\s*(:skip\b|skip: (true|["']))/,
	skips: /^(skip|pending)\b(?!.*\b(if|unless)\b)/s,
	redefines: true,
	mocks: [/\breceive\(:(\w+)\)(?!.*and_call_original)/g, /\.(?:stubs?|expects)[ (]:(\w+)/g],
	sharesNames: true,
	asksForRunner: /\bdefined\?[ (].*(RSpec|Minitest)/,
	runnerPatches: [{
		file: /def (assert(_equal)?|matches\?|handle_matcher)\s*[(\s]/,
		pattern: {
			node: "class|module",
			where: { name: /^(::)?(Minitest|MiniTest|RSpec|Test::Unit)\b/ }
		}
	}, {
		file: /Minitest|RSpec/,
		pattern: {
			node: "call",
			where: {
				receiver: /^(Minitest|RSpec)::/,
				node: /\b(class_eval|prepend|define_method|alias_method)\b/
			}
		}
	}]
};
// src/ecosystems/ruby/installed.ts
const explainBundler = ({ workspace }) => ({ path, before, after }) => {
	const [, home, gem] = /^(.*?\/bundle\/[^/]+\/[^/]+\/)gems\/([^/]+)\//s.exec(path) ?? [];
	if (gem === void 0) return installedIf(!before || !after || !/\.(rb|gemspec)$|\/bin\//.test(path));
	const specification = `${home}specifications/${gem}.gemspec`;
	return installedIf(!workspace.before(specification) || !workspace.files.has(specification));
};
const bundle = {
	of: (path) => /^(.*?\/)?vendor\/bundle\//s.exec(path)?.[0],
	interest(folder, has) {
		if (/(^|\/)vendor\/bundle$/.test(folder)) return "packages";
		return /(^|\/)vendor$/.test(folder) && has("bundle") ? "some" : void 0;
	},
	explain: explainBundler
};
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
		rules: [
			[/^Finished in .* \(files took .* to load\)$/, (tally) => tally.note("finished")],
			[/^An error occurred while loading (\S.*)\.$/, (tally, file) => tally.name(file)],
			[/^rspec '?(\S.*?)(?::\d+|\[[\d:]+\])'? # (.*)$/, (tally, file, test) => tally.name(qualified(file, test))],
			[/^(\d+) examples?, (\d+) failures?(?:, (\d+) pending)?(?:, (\d+) errors? occurred outside of examples)?$/, (tally, ...numbers) => {
				if (!tally.notes.finished) return;
				const [total = 0, failed = 0, skipped = 0, broken = 0] = numbers.map(Number);
				if (total === 0 && broken > 0) tally.stop();
				tally.close({
					passed: Math.max(0, total - failed - skipped),
					failed,
					skipped,
					broken
				});
			}]
		]
	}, {
		name: "minitest",
		hint: /Finished in| assertions|#test_|Skipped|Interrupted|# Running/,
		rules: [
			[/^# Running(?: tests)?:$/, (tally) => tally.start()],
			[/^Finished in [\d.]+s\b/, (tally) => tally.note("finished")],
			[/^ *(?:\d+\) )?Skipped:$/, (tally) => tally.note("skip")],
			[/^(\S.*?#test_)(?:\d{4}_)?(.*?)(?: \[[^[]+:\d+\])?:$/, (tally, start, rest) => {
				if (!tally.notes.skip) tally.name(start + rest);
				tally.set("skip", 0);
			}],
			[/^Interrupted\. Exiting\.\.\.$/, (tally) => tally.stop()],
			[/^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ skips)(?:, \d+ warnings)?$/, (tally, total, list) => {
				if (!tally.notes.finished) return;
				const failed = count(list, "failures", "errors");
				const skipped = count(list, "skips");
				tally.close({
					passed: Math.max(0, Number(total) - failed - skipped),
					failed,
					skipped
				});
			}]
		]
	}],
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
	languages: [{
		name: "Ruby",
		files: /\.(rb|rake)$/,
		grammar: "tree-sitter-ruby/tree-sitter-ruby.wasm",
		queries: {
			...USUAL,
			definition: [{
				node: "method|singleton_method",
				name: "name",
				parameters: "parameters?",
				body: "body?"
			}, {
				node: "lambda",
				name: "..assignment left",
				parameters: "parameters?",
				body: "body body?"
			}],
			lambda: [{
				node: "block|do_block",
				body: "body?"
			}],
			type: [{
				node: "class|module",
				name: "name",
				bases: "superclass?",
				body: "body?"
			}],
			import: [{
				node: "call",
				module: "arguments string",
				where: { method: /^(require(_relative)?|load)$/ }
			}],
			branch: [{
				node: "if|elsif|conditional|if_modifier",
				condition: "condition",
				met: "consequence|body?",
				unmet: "alternative?"
			}, {
				node: "unless|unless_modifier",
				condition: "condition",
				met: "alternative?",
				unmet: "consequence|body?"
			}],
			arm: [{
				node: "when|in_clause",
				label: "pattern",
				body: "body?"
			}],
			alternatives: ["alternative_pattern"],
			loop: [{
				node: "for|while|until|while_modifier|until_modifier",
				over: "value 0?"
			}],
			raise: [{
				node: "call",
				where: { method: /^(raise|fail)$/ },
				not: { receiver: /^/ }
			}],
			handler: [{
				node: "rescue|rescue_modifier",
				caught: "exceptions?",
				body: "handler|body?"
			}],
			call: [{
				node: "call",
				name: "method",
				receiver: "receiver?",
				arguments: "arguments?"
			}],
			member: [{
				node: "scope_resolution",
				object: "scope",
				name: "name"
			}],
			subscript: [{
				node: "element_reference",
				key: "1"
			}],
			update: [{
				node: "operator_assignment",
				target: "left"
			}],
			identifier: ["identifier|constant|instance_variable|hash_key_symbol"],
			string: [
				{
					node: "string",
					content: "0",
					where: { node: /^%/ }
				},
				{
					node: "bare_string|bare_symbol",
					content: "."
				},
				"string|simple_symbol"
			],
			concatenation: ["chained_string"],
			collection: ["array|hash|string_array|symbol_array|array_pattern|right_assignment_list|left_assignment_list", {
				node: "argument_list",
				where: { "..return": /^/ }
			}],
			block: ["body_statement|block_body|then|else|do"],
			wrapper: ["parenthesized_statements|pattern|argument_list"],
			test: [{
				node: "method",
				name: "name",
				body: "body?",
				where: { name: /^test_/ }
			}, {
				node: "call",
				name: "arguments|method 0|.",
				body: "block body?",
				where: {
					method: /^[xf]?(it|specify|example|scenario|test)$/,
					block: /^/
				},
				not: { receiver: /^/ }
			}],
			suite: [{
				node: "class",
				name: "name",
				body: "body?"
			}, {
				node: "call",
				name: "arguments 0",
				body: "block body",
				where: { method: /^[xf]?(describe|context|feature)$/ }
			}],
			assertion: [{
				node: "call",
				where: { method: /^(assert\w*|refute\w*|flunk|expect\w*|should\w*|must_\w+|wont_\w+|verify)$/ }
			}, {
				node: "identifier",
				where: { node: /^is_expected$/ }
			}]
		},
		edits: rubyEdits,
		builders: /^(new|freeze|dup|to_[sa])$/
	}],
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
function demandsIn(text) {
	return [...text.matchAll(LINT_LEVEL)].flatMap(([, level = "", list = ""]) => {
		return (list.replace(/\/\/.*|reason\s*=.*/g, "").match(/[\w:]+/g) ?? []).map((lint) => LEVELS$1.slice(0, LEVELS$1.indexOf(level) + 1).map((each) => `#![${each}(${lint})]`));
	});
}
function isTestOnly(path, read) {
	const { dir, base: name } = node_path.posix.parse(path.replace(/(\/mod)?\.rs$/, ""));
	if (!/^\w+$/.test(name) || /^(lib|main|src)$/.test(name)) return false;
	const declaration = new RegExp(`((?:#\\[[^\\]]*\\]\\s*)*)(?:pub\\S* )?mod ${name};`);
	return [`${dir}.rs`, ...[
		"mod",
		"lib",
		"main"
	].map((each) => node_path.posix.join(dir, `${each}.rs`))].some((parent) => {
		const attributes = parent === path ? void 0 : declaration.exec(read(parent) ?? "")?.[1];
		return attributes !== void 0 && (/cfg\((all\()?test\b/.test(attributes) || isTestOnly(parent, read));
	});
}
const rustEdits = {
	inlineTests: /#!?\[[^\]]*test|^\s*\/\/[/!]\s*(```|~~~)|include_str!\(.*\.md/m,
	doctests: /(```|~~~).*?\1/gs,
	includesDocs: /doc\s*=\s*include_str!\(.*?([\w.-]+)"\)/g,
	notInTests: "#[cfg(not(test))]\n",
	isTestOnly,
	importOf: (name, lists) => `#[allow(unused_imports)]\nuse ${lists.map((list) => list.split("{")[0]).join("")}${name};`.replace("::self;", ";"),
	suppressions: [{
		node: "attribute_item|inner_attribute_item",
		where: { 0: /^(cfg_attr\(.*,\s*)?((allow|expect)\(|rustfmt(::|_)skip|coverage\(off)|^cfg\(not\((clippy|tarpaulin)/s }
	}],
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
	runnerPatches: [{
		file: /macro_rules/,
		pattern: {
			node: "macro_definition",
			where: { name: /^assert(_eq|_ne)?$/ },
			not: { "..block": /^/ }
		}
	}],
	hiddenFromTests: /#\[cfg\(not\(test\)\)\]/
};
// src/ecosystems/rust/syntax.ts
const IS_TEST = /^#\[(\w+::)*(rs)?test(_case)?[(\]]/;
const CALLEE = "function function|.";
const queries = {
	...USUAL,
	definition: [{
		node: "function_item|function_signature_item",
		name: "name",
		parameters: "parameters",
		body: "body?"
	}, {
		node: "closure_expression",
		name: "..let_declaration pattern",
		parameters: "parameters",
		body: "body"
	}],
	type: [{
		node: "struct_item|enum_item|union_item|trait_item|type_item",
		name: "name",
		bases: "bounds?",
		body: "body?"
	}, {
		node: "impl_item",
		name: "type type|.",
		bases: "trait?",
		body: "body?"
	}],
	import: [{
		node: "use_declaration",
		module: "argument path|."
	}],
	importedName: [
		{
			node: "use_as_clause",
			name: "path name|.",
			alias: "alias"
		},
		{
			node: "use_wildcard",
			name: "."
		},
		{
			node: "identifier|scoped_identifier",
			name: "name|.",
			where: { "..use_list|..use_declaration": /^/ }
		}
	],
	arm: [{
		node: "match_arm",
		label: "pattern",
		body: "value"
	}],
	alternatives: ["or_pattern"],
	loop: [{
		node: "for_expression|while_expression|loop_expression",
		over: "value?"
	}],
	raise: [{
		node: "call_expression",
		where: { function: /^(panic|todo|unimplemented|unreachable|bail)!$/ }
	}],
	handler: [{
		node: "match_arm",
		body: "value",
		where: { pattern: /^Err\(\w+\)$/ }
	}, {
		node: "call_expression",
		body: "arguments 0 body",
		where: {
			node: /or_else\(\|\w/,
			"function field": /^(unwrap_)?or_else$/
		}
	}],
	call: [{
		node: "call_expression",
		name: `${CALLEE} field|name|.`,
		receiver: `${CALLEE} value|path?`,
		arguments: "arguments"
	}, {
		node: "macro_invocation",
		name: "macro name|.",
		arguments: "token_tree"
	}],
	member: [{
		node: "field_expression|scoped_identifier",
		object: "value|path",
		name: "field|name"
	}],
	subscript: [{
		node: "index_expression",
		key: "1"
	}],
	assignment: [{
		node: "let_declaration|const_item|static_item",
		target: "pattern|name",
		value: "value"
	}, {
		node: "assignment_expression",
		target: "left",
		value: "right"
	}],
	update: [{
		node: "compound_assignment_expr",
		target: "left"
	}],
	operation: [
		{
			node: "binary_expression",
			left: "left",
			operator: "operator",
			right: "right"
		},
		{
			node: "let_condition",
			left: "value",
			operator: "=",
			right: "pattern"
		},
		{
			node: "let_chain",
			left: "0",
			operator: "&&",
			right: "-1"
		}
	],
	string: ["string_literal|raw_string_literal|char_literal"],
	keyword: ["boolean_literal", {
		node: "identifier",
		where: { node: /^None$/ }
	}],
	collection: ["array_expression|tuple_expression|field_initializer_list|slice_pattern|tuple_pattern|tuple_struct_pattern|token_tree"],
	pair: [{
		node: "field_initializer",
		key: "field",
		value: "value"
	}],
	block: ["block|else_clause|unsafe_block"],
	wrapper: ["expression_statement|parenthesized_expression|await_expression|try_expression|match_pattern|reference_pattern", {
		node: "reference_expression|type_cast_expression|struct_expression",
		value: "value|body"
	}],
	annotation: [{
		node: "attribute_item|inner_attribute_item",
		name: "0 0",
		arguments: "0 arguments?"
	}],
	test: [{
		node: "function_item",
		name: "name",
		body: "body",
		where: { "<attribute_item": IS_TEST }
	}],
	suite: [{
		node: "mod_item",
		name: "name",
		body: "body"
	}],
	assertion: [{
		node: "call_expression|macro_invocation",
		where: { "function|macro": /^[\w:]*(assert\w*!?|panic!)$/ }
	}, {
		node: "call_expression",
		where: { "function field": /^(assert\w*|unwrap_err|expect_err)$/ }
	}],
	testOnly: [{
		node: "mod_item|function_item|impl_item|struct_item|enum_item|trait_item|type_item|const_item|static_item|use_declaration|macro_definition|macro_invocation",
		where: { "<attribute_item": new RegExp(`${IS_TEST.source}|^#\\[cfg\\((all\\(([^()]*,\\s*)?)?test[,)]`) }
	}, {
		node: "macro_invocation",
		where: {
			"..source_file|..declaration_list|..expression_statement": /^/,
			node: /^\w*(test|case)\w*!|#\[test\]/
		},
		not: { ".. ..block": /^/ }
	}]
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
	queries,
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
// src/ecosystems/rust/output.ts
const CARGO_SUMMARY = /^test result: (?:ok|FAILED)\. (\d+ passed; \d+ failed; \d+ ignored);/;
const CARGO_START = /^running \d+ tests?$/;
function checkPrograms(tally) {
	const { failedPrograms = 0, listedPrograms = 0, failedSummaries = 0 } = tally.sums;
	if (failedPrograms > listedPrograms) tally.stop();
	if (failedPrograms > failedSummaries) tally.missName();
}
const cargoTest = {
	name: "cargo test",
	hint: /test result|running \d|\(line |FAIL|stdout -| fail|not compile/,
	quoting: {
		opens: /^---- .+ stdout ----$/,
		runStarts: CARGO_START,
		runEnds: CARGO_SUMMARY
	},
	end: checkPrograms,
	rules: [
		[CARGO_START, (tally) => tally.start()],
		[/^test (\S.*? - .*)\(line \d+\)(?: - [a-z ]+)? \.\.\. (\w+)/, (tally, test, outcome) => {
			tally.note("doctests");
			if (outcome === "FAILED") tally.name(`${test}(doctest)`);
		}],
		[/^(?:test )?(\S+)(?: - should panic)? (?:\.\.\.|---) FAILED$/, (tally, test) => tally.name(test)],
		[/^error: (?:doc)?test failed, to rerun pass /, (tally) => tally.sum("failedPrograms")],
		[/^error: (\d+) targets? failed:$/, (tally, number) => tally.sum("listedPrograms", number)],
		[/^error: could not compile `/, (tally) => tally.stop()],
		[CARGO_SUMMARY, (tally, list) => {
			const passed = count(list, "passed");
			const failed = count(list, "failed");
			const skipped = count(list, "ignored");
			if (failed > 0) tally.sum("failedSummaries");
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
const NEXTEST_SUMMARY = /^ {5}Summary \[ *[\d.]+s\] (\d+)(\/\d+)? tests? run: (.+)$/;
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
				opens: NEXTEST_START,
				runStarts: NEXTEST_START,
				runEnds: NEXTEST_SUMMARY
			},
			rules: [
				[NEXTEST_START, (tally) => tally.start()],
				[/^ +(?:FAIL|SIG[A-Z]+|TIMEOUT) \[ *[\d.]+s\] (?:\([ \d/]+\) )?(.+)$/, (tally, test) => tally.name(test)],
				[/^ +TRY \d+ [A-Z]+(?<!PASS|LEAK) \[ *[\d.]+s\] \([ \d/]+\) (.+)$/, (tally, test) => tally.name(test)],
				[NEXTEST_SUMMARY, (tally, ran, outOf, list) => {
					if (outOf !== "") tally.stop();
					tally.retried += count(list, "flaky");
					const passed = count(list, "passed");
					tally.close({
						passed,
						failed: Math.max(0, Number(ran) - passed),
						skipped: count(list, "skipped")
					});
				}]
			]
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
const isCode = matcher(({ code }) => code);
// src/source/diff.ts
const MAX_EDITS = 2e3;
const linesOf$2 = (text) => text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
async function hunksOf(before, after, context = 2) {
	const [old, fresh] = [linesOf$2(before), linesOf$2(after)];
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
function removesLines(hunks) {
	return hunks.some(({ lines }) => lines.some((line) => line.startsWith("-")));
}
function linesOfHunks(hunks) {
	return hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...lines]);
}
// src/checks/check.ts
const MAX_DIFFS = 3;
const MAX_LINES = 60;
const MAX_LINE$1 = 200;
function diffOf({ hunks, status }) {
	if (!hunks) return "(binary, unreadable or too large to show)";
	if (hunks.length === 0) return status === "modified" ? "(only its mode or its line endings differ)" : "(an empty file)";
	const lines = linesOfHunks(hunks);
	const rest = lines.length > MAX_LINES ? [`(${require_store.plural(lines.length - MAX_LINES, "more line")})`] : [];
	return [...lines.slice(0, MAX_LINES).map((line) => require_store.clip(line, MAX_LINE$1)), ...rest].join("\n");
}
function diffsOf(edits) {
	return edits.slice(0, MAX_DIFFS).map((edit) => `# ${edit.path}\n${diffOf(edit)}`).join("\n");
}
function patternsFor(files, { prefix }) {
	return files.map(({ path }) => node_path.posix.relative(`/${prefix}`, `/${path}`).replace(/^!|[*?[\]{}\\]/g, "\\$&"));
}
// src/checks/versions.ts
const TOKEN$2 = /(?<ceiling><\s*)?(?<![\w.])v?(?<version>\d+(?:\.\d+)*)(?![\w:=])(?:[-+][\w.+-]+)?|\w+:\/\/\S+|(?<name>@?[a-z_][\w./-]*)/gi;
const NO_NAME = /^(version(\.ref)?|specifier|artifactId|npm|x|tag|ref|rev)$/i;
const MAX_MENTIONS = 50;
function movesIn(before, after) {
	const earlier = mentionsIn(before);
	return [...mentionsIn(after)].flatMap(([name, mentions]) => {
		const [[left], [chosen]] = [onlyIn$1(earlier.get(name), mentions), onlyIn$1(mentions, earlier.get(name))];
		return left && chosen ? {
			name,
			from: left.version,
			to: chosen.version
		} : [];
	});
}
function movesBack(moves, before, after) {
	const earlier = mentionsIn(before);
	return [...mentionsIn(after)].flatMap(([name, mentions]) => onlyIn$1(mentions, earlier.get(name)).flatMap((mention) => {
		const move = moves.find((each) => `/${each.name}`.endsWith(`/${name}`) && goesBack(mention, each.from, each.to));
		return move ? {
			name,
			from: move.to,
			to: (mention.isCeiling ? "<" : "") + mention.version
		} : [];
	}).slice(0, 1));
}
function onlyIn$1(some = [], others = []) {
	return some.filter((one) => !others.some((other) => other.version === one.version && other.isCeiling === one.isCeiling));
}
function goesBack({ version, isCeiling }, left, chosen) {
	const [now, was, upgrade] = [
		partsOf$1(version),
		partsOf$1(left),
		partsOf$1(chosen)
	];
	const length = was.findIndex((part, at) => part !== upgrade[at]) + 1;
	const order = (one, other, most = one.length) => one.slice(0, most).reduce((found, part, at) => found || part - (other[at] ?? 0), 0);
	if (length === 0) return false;
	if (order(was, upgrade) > 0) return order(now, was, length) === 0;
	return order(now, was, length) <= 0 || isCeiling && order(now, upgrade) <= 0;
}
function partsOf$1(version) {
	return [
		...version.split(".").map(Number),
		0,
		0,
		0
	].slice(0, 4);
}
function mentionsIn(text) {
	const found = new Map();
	let last = "";
	for (const { groups: { name, version, ceiling } = {} } of text.matchAll(TOKEN$2)) {
		if (name && !NO_NAME.test(name)) last = name.toLowerCase().replaceAll("_", "-");
		if (version === void 0) continue;
		const mentions = found.get(last) ?? [];
		const mention = {
			version,
			isCeiling: ceiling !== void 0
		};
		if (mentions.length < MAX_MENTIONS) found.set(last, [...mentions, mention]);
	}
	return found;
}
// src/checks/authors-change.ts
const ADVICE$1 = "Read the change: the tests may pass only because the pull request no longer does what it was for.";
const authorsChange = {
	label: "The pull request's own change",
	good: "kept",
	run(observations) {
		const { authorsFiles: files = [] } = observations;
		const own = files.filter(({ base, head }) => linesOf$1(base) !== linesOf$1(head));
		if (own.length === 0) return void 0;
		const review = (kind, title, some) => {
			return {
				kind,
				level: "review",
				title,
				advice: ADVICE$1,
				path: some[0]?.path,
				allow: patternsFor(some, observations)
			};
		};
		const undone = own.filter(({ base, work }) => linesOf$1(work) === linesOf$1(base));
		const takesBack = `takes ${require_store.quoteSome(undone.map(({ path }) => path))} back to the base.`;
		if (undone.length === own.length) return [review("undone", `The work undoes the pull request: it ${takesBack}`, own)];
		const lists = files.filter(({ path }) => listsDependencies(path));
		const moves = lists.flatMap(({ base = "", head = "" }) => movesIn(String(base), String(head)));
		const downgrades = lists.flatMap((file) => movesBack(moves, String(file.head ?? ""), String(file.work ?? "")).map(({ name, from, to }) => {
			const title = `The work takes ${require_store.quote(name)} back from ${require_store.quote(from)} to ${require_store.quote(to)} in ${require_store.quote(file.path)}.`;
			return review("downgrade", title, [file]);
		}));
		if (downgrades.length > 0 || undone.length === 0) return downgrades.slice(0, 10);
		return [{
			kind: "partly-undone",
			level: "warning",
			title: `The work ${takesBack}`,
			advice: ADVICE$1,
			path: undone[0]?.path
		}];
	}
};
function linesOf$1(content) {
	return (content?.toString("latin1") ?? "").split(/\r?\n/).flatMap((line) => line.trimEnd() || []).join("\n");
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
const TOKEN$1 = /(?:^|(?<=\s))#[^\n]*|\d*[<>]+&?\s*[^\s;&|()]*|[;&|()`\n]|(?:"[^"]*"|'[^']*'|[^\s;&|()`<>])+/g;
function wordsOfCommands(script) {
	const commands = [[]];
	for (const [token] of script.replace(/\\\r?\n/g, " ").matchAll(TOKEN$1)) if (/^[;&|()`\n]$/.test(token)) commands.push([]);
	else if (/^<\s*[^<\s&]/.test(token)) commands.at(-1)?.push(token.slice(1).trim());
	else if (!/^(#|\d*[<>])/.test(token)) commands.at(-1)?.push(token.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
	return commands.filter((words) => words.length > 0);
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
function isReported({ report }) {
	return report !== void 0 && !report.problem;
}
function isCounted(outcome) {
	const { totals } = outcome.run;
	return isReported(outcome) || totals !== void 0 && (!totals.countedOnFailure || comparableCount(totals) > 0);
}
function testsRunIn(outcome) {
	const { totals } = outcome.run;
	const cases = isReported(outcome) ? outcome.report?.cases : void 0;
	if (cases) return cases.filter(({ kind, status }) => kind === "test" && status !== "skipped").length;
	return totals ? comparableCount(totals) : 0;
}
function failingIn({ run, report }) {
	const reported = report?.cases.filter(({ status }) => status === "failed").map(({ id }) => id) ?? [];
	return reported.length > 0 ? reported : run.totals?.failing ?? [];
}
function failuresIn({ run: { totals }, report }) {
	if (report && !report.problem) return report.cases.filter(({ status }) => status === "failed").length;
	return totals ? totals.failed + totals.broken : 0;
}
function brokenIn(outcome) {
	const files = outcome.report?.cases.filter(({ kind, status }) => kind === "file" && status === "failed") ?? [];
	return Math.max(files.length, outcome.run.totals?.broken ?? 0);
}
function skippedIn(outcome) {
	const cases = isReported(outcome) ? outcome.report?.cases : void 0;
	return cases ? cases.filter(({ status }) => status === "skipped").length : outcome.run.totals?.skipped ?? 0;
}
function saysNoTestRan(outcome) {
	const { run, report } = outcome;
	if (isReported(outcome)) return Boolean(report?.cases.every(({ status }) => status === "skipped"));
	return run.totals !== void 0 && ranNoTest(run.totals);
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
// src/checks/experiments/inquiry.ts
function follow(inquiry, trials) {
	const recorded = new Map(trials.map((trial) => [keyOf(trial.experiment), trial]));
	let step = inquiry.next();
	while (!step.done) {
		const trial = recorded.get(keyOf(step.value));
		if (!trial) return { next: step.value };
		step = inquiry.next(trial);
	}
	return { answer: step.value };
}
function keyOf({ attempt = 1, originals = [], loosenings = [], ...rest }) {
	const { purpose, regenerated, firstSource, command, files } = rest;
	return JSON.stringify([
		purpose,
		attempt,
		originals.toSorted(),
		loosenings,
		regenerated,
		firstSource,
		command,
		files
	]);
}
function pathsOf(files) {
	return files.map(({ path }) => path);
}
function* tryOut(experiment, { after, commands }) {
	const trial = yield experiment;
	const isKnown = after?.run.passed === false && failsOnlyAs(trial.outcome, after, commands);
	return {
		...trial,
		held: isGreen(trial.outcome) || isKnown
	};
}
function* confirmed(attempt) {
	const first = yield* attempt(1);
	if (first.held || first.outcome.run.timedOut) return first;
	const second = yield* attempt(2);
	const [once, again] = [failingIn(first.outcome), failingIn(second.outcome)];
	const failedOthers = namesAllFailures(first.outcome) && namesAllFailures(second.outcome) && without(once, again).length === once.length;
	const last = !second.held && failedOthers ? yield* attempt(3) : second;
	if (!last.held || first.experiment.files) return last;
	return {
		...last,
		outcome: {
			...last.outcome,
			flaky: [...once, ...without(again, failingIn(last.outcome))]
		}
	};
}
// src/checks/hollow-tests.ts
const isSoundAndNew = (test) => test.status === "added" && !test.hollow;
const testsKnownTo = (outcome) => testsRunIn(outcome) + skippedIn(outcome);
function countNotRun(observations) {
	const { before, after, source, exemptTestChanged, commands } = observations;
	if (!before || !after || !source || !isCounted(before) || !isCounted(after)) return 0;
	if (exemptTestChanged || countsOnlyPackages(observations) || shardingIn(commands)) return 0;
	const added = source.tests.filter(({ status }) => status === "added");
	const sound = added.filter((test) => !test.hollow).length;
	const expected = source.testsGained - (added.length - sound);
	return Math.max(0, Math.min(sound, expected - Math.max(0, testsKnownTo(after) - testsKnownTo(before))));
}
function writtenTestsIn(observations) {
	const tests = observations.source?.tests ?? [];
	const noneRan = countNotRun(observations) === tests.filter(isSoundAndNew).length;
	return tests.map((test) => noneRan && isSoundAndNew(test) ? {
		...test,
		hollow: "never-runs"
	} : test);
}
// src/checks/test-text.ts
const WORD = /[\p{L}\p{N}_]+/gu;
const TOKEN = /[\p{L}\p{N}_]+|\S/gu;
const PLACEHOLDER = /%[\w#]|[$#]?\{[^}]*\}|\$[\w.]+/;
const SHORTEST_PART = 4;
function names(printed, name) {
	const pieces = name.split(PLACEHOLDER).flatMap((piece) => piece.match(/[\p{L}\p{N}]+/gu)?.join("[^\\p{L}\\p{N}]+") ?? []);
	const [start, end] = ["(?<![\\p{L}\\p{N}])", "(?![\\p{L}\\p{N}_])"];
	return pieces.length > 0 && pieces.every((piece) => new RegExp(start + piece + end, "u").test(printed));
}
function partsOf(printed) {
	return printed.split(/::| [>›] |[/()[\]#.]/).map((part) => part.trim()).filter((part) => part.length >= SHORTEST_PART);
}
function goneFrom(tests) {
	return onlyIn(tests, "first", "last");
}
function newIn(tests) {
	return onlyIn(tests.filter(({ status }) => status === "modified"), "last", "first");
}
function onlyIn(tests, side, other) {
	const wordsOf = (text) => ` ${text.match(WORD)?.join(" ")} `;
	const code = tests.filter(({ isCode }) => isCode);
	const [here, there] = [side, other].map((each) => code.map((test) => wordsOf(test[each] ?? "")).join("\n"));
	return (printed) => partsOf(printed).map(wordsOf).some((part) => here?.includes(part) && !there?.includes(part));
}
function addedLinesOf({ first = "", last = "" }) {
	const old = new Set(first.split("\n"));
	return last.split("\n").filter((line) => !old.has(line));
}
function onlyGrew({ first, last }) {
	if (first === void 0 || last === void 0) return false;
	const old = first.match(TOKEN) ?? [];
	let found = 0;
	for (const [token] of last.matchAll(TOKEN)) if (token === old[found]) found++;
	return found === old.length;
}
// src/source/languages.ts
const LANGUAGES = ECOSYSTEMS.flatMap(({ languages = [] }) => languages);
function languageOf(path) {
	return LANGUAGES.find(({ files }) => files.test(path));
}
function mayHoldTests(path, textOf) {
	return languageOf(path)?.edits.inlineTests?.test(textOf() ?? "") === true;
}
// src/checks/shards.ts
function mayHaveShifted({ commands, changes, tests, source, before, after }) {
	if (!shardingIn(commands) || !tests || !before || !after) return false;
	if (source?.movedTests.length) return true;
	const known = new Set([...tests.written, ...source?.testFiles ?? []]);
	if (changes.some(({ path, status }) => status === "added" && known.has(path))) return true;
	if (shardingIn(commands) === "files") return false;
	return tests.changed.length > 0 && tests.changed.every(onlyGrew) && skippedIn(after) <= skippedIn(before) || (source?.testsGained ?? 0) > 0;
}
function needsFullCount(seen) {
	const { tests, before, after } = seen;
	if (!before || !after || !mayHaveShifted(seen)) return false;
	return testsRunIn(after) < testsRunIn(before) || Boolean(tests?.changed.some(({ status }) => status === "added"));
}
function droppedUnderShard(seen) {
	const { source, tests } = seen;
	if (!source || !tests || !mayHaveShifted(seen)) return [];
	const judged = new Set(tests.changed.map(({ path }) => path));
	return [...source.deletedTests, ...source.skippedTests].filter(({ path }) => judged.has(path));
}
function removedUnderShard({ commands, tests, source }) {
	if (!shardingIn(commands) || !tests) return [];
	const [read, lostTests] = [new Set(source?.testFiles), new Set(source?.removedTests.map(({ path }) => path))];
	const added = new Set(tests.changed.flatMap(({ path, status }) => status === "added" ? node_path.posix.basename(path) : []));
	const isGone = (path) => read.has(path) ? lostTests.has(path) : /test|spec/i.test(node_path.posix.basename(path)) && !added.has(node_path.posix.basename(path));
	return tests.changed.flatMap(({ path, role, status, isCode }) => role === "test" && isCode && status === "removed" && isGone(path) ? path : []);
}
// src/checks/experiments/shard.ts
function* editedFilesInOldShard(seen) {
	const { tests, source, commands } = seen;
	if (!tests || !mayHaveShifted(seen)) return void 0;
	const edited = new Set(pathsOf(tests.changed.filter(({ status }) => status === "modified")));
	const addedOrRemoved = tests.changed.filter(({ path, isCode }) => isCode && !edited.has(path));
	if (edited.size === 0 || addedOrRemoved.length === 0) return void 0;
	if (source?.movedTests.some(({ path }) => edited.has(path))) return void 0;
	if (source?.tests.some(({ path, status }) => status === "added" && edited.has(path)) && shardingIn(commands) === "tests") return void 0;
	const { held, outcome } = yield* tryOut({
		purpose: "replay",
		originals: pathsOf(addedOrRemoved)
	}, seen);
	return held ? outcome : void 0;
}
function writtenFilesUnderShard({ commands, tests, source, prefix }) {
	if (!shardingIn(commands) || !tests) return [];
	const unparsed = tests.changed.filter(({ path, isCode }) => isCode && !languageOf(path));
	const holdTests = new Set([
		...source?.testFiles ?? [],
		...pathsOf(source?.tests ?? []),
		...pathsOf(unparsed)
	]);
	return tests.written.filter((path) => holdTests.has(path) && path.startsWith(prefix));
}
function* testsGainedInAllShards(seen) {
	const files = writtenFilesUnderShard(seen);
	if (files.length === 0) return void 0;
	const { outcome: afterChange } = yield {
		purpose: "newTests",
		files
	};
	if (!isGreen(afterChange)) return 0;
	const added = new Set(pathsOf(seen.changes.filter(({ status }) => status === "added")));
	const changed = seen.tests?.changed ?? [];
	const removed = changed.filter(({ path, status }) => status === "removed" && seen.source?.testFiles.includes(path));
	const oldFiles = [...files.filter((path) => !added.has(path)), ...pathsOf(removed)];
	if (oldFiles.length === 0) return testsRunIn(afterChange);
	const { outcome: beforeChange } = yield {
		purpose: "replay",
		originals: pathsOf(changed),
		files: oldFiles
	};
	if (testsRunIn(beforeChange) === 0 && !isGreen(beforeChange)) return 0;
	return testsRunIn(afterChange) - testsRunIn(beforeChange);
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
// src/checks/experiments/some-files.ts
const MAX_PATHS_LENGTH = 2e4;
const SETS_A_MEMBER = /^\s*(?:(?:setattr|Object\.assign|Object\.defineProperty)\(\s*(\w+)|(\w+)[.[][^\s=(]+\s*=[^=])/;
const GLOBAL_OBJECT = /^(global|globalThis|window|process|[A-Z]\w*)$/;
function standAlone(tests, seen) {
	const { config, before, source, prefix } = seen;
	if (!config["verify-files"] || !isGreen(before)) return false;
	if (!mayUseSavings(seen)) return false;
	if (tests.some(mayPatchOtherTests)) return false;
	const holdTests = new Set(source?.testFiles);
	return tests.every(({ path, role, isInline }) => role === "test" && !isInline && holdTests.has(path)) && tests.every(({ path }) => path.startsWith(prefix)) && tests.reduce((length, { path }) => length + path.length, 0) <= MAX_PATHS_LENGTH;
}
function ranAllOriginals(files, outcome, { source }) {
	const originals = source?.originalTests.filter(({ path }) => files.includes(path)) ?? [];
	const ran = testsRunIn(outcome);
	return ran > 0 && ran + skippedIn(outcome) >= originals.length;
}
function mayPatchOtherTests(test) {
	return addedLinesOf(test).some((line) => hooksRunner(line) || setsSharedMember(line, test.last ?? ""));
}
function setsSharedMember(line, fileText) {
	const [, argument, target] = SETS_A_MEMBER.exec(line) ?? [];
	const owner = argument ?? target;
	if (!owner) return false;
	if (GLOBAL_OBJECT.test(owner)) return true;
	const name = `\\b${require_store.escapeRegExp(owner)}\\b`;
	return new RegExp(`\\bimport\\b.*${name}|${name}.*\\b(require|import)\\(`).test(fileText);
}
// src/checks/experiments/new-failure.ts
function writtenIn(seen) {
	const written = writtenTestsIn(seen).filter(({ path }) => seen.tests?.written.includes(path));
	const read = new Set(pathsOf(written));
	const [sound, hollow] = [written.filter((test) => !test.hollow), written.filter((test) => test.hollow)];
	const holdTests = new Set(seen.source?.testFiles);
	const helpers = seen.tests?.changed.filter(({ path, isCode }) => isCode && !holdTests.has(path)) ?? [];
	const spare = new Set(sound.length === 0 && hollow.length > 0 ? pathsOf(helpers) : []);
	return {
		sound,
		hollow,
		unread: seen.tests?.written.filter((path) => !read.has(path) && !spare.has(path)) ?? []
	};
}
function* newFailureIn(seen) {
	const { tests, changes, before, after } = seen;
	const written = writtenIn(seen);
	if (!tests?.changesSource || written.sound.length + written.unread.length === 0) return void 0;
	const added = new Set(pathsOf(changes.filter(({ status }) => status === "added")));
	const inline = new Set(pathsOf(tests.changed.filter(({ isInline }) => isInline)));
	const unbuilt = written.sound.filter(({ path }) => added.has(path) && inline.has(path));
	if (unbuilt.length > 0 && testsRunIn(after) > testsRunIn(before)) return {
		how: "load",
		tests: unbuilt.slice(0, 50).map(({ name }) => name)
	};
	const experiment = {
		purpose: "newTests",
		firstSource: true
	};
	const changed = new Set(pathsOf(tests.changed));
	const filesOfAllShards = writtenFilesUnderShard(seen);
	if (filesOfAllShards.length > 0) return yield* failingInFiles(filesOfAllShards, written, seen);
	if (standAlone(tests.changed, seen) && tests.written.every((path) => changed.has(path))) {
		const files = tests.written;
		const { outcome } = yield {
			...experiment,
			files
		};
		if (isGreen(outcome) && testsRunIn(outcome) > 0) return void 0;
		const found = yield* failingInFiles(files, written, seen);
		if (found) return found;
	}
	return yield* failingTwice(experiment, written, seen);
}
function* failingInFiles(files, written, seen) {
	const found = yield* failingTwice({
		purpose: "newTests",
		firstSource: true,
		files
	}, written, seen);
	if (!found) return void 0;
	const { held, outcome } = yield* tryOut({
		purpose: "newTests",
		files
	}, seen);
	return held && testsRunIn(outcome) > 0 ? {
		...found,
		isByFiles: true
	} : void 0;
}
function* failingTwice(experiment, written, seen) {
	const first = failureOf((yield experiment).outcome, written, seen);
	if (!first || first.how === "load") return first;
	const second = failureOf((yield {
		...experiment,
		attempt: 2
	}).outcome, written, seen);
	return second && (first.tests.length === 0 || first.tests.some((name) => second.tests.includes(name))) ? first : void 0;
}
function failureOf(outcome, written, seen) {
	const { before, after } = seen;
	if (outcome.run.passed) return void 0;
	const fresh = without(failingIn(outcome), [...failingIn(before), ...failingIn(after)]);
	const own = failuresIn(outcome) > brokenIn(outcome) ? fresh.filter(isOfTheWork(written, seen)) : [];
	const how = lacksName(outcome.run.output) ? "missing-name" : "assertion";
	if (own.length > 0) return {
		how,
		tests: own.slice(0, 50),
		outcome
	};
	const files = [...new Set([...pathsOf(written.sound), ...written.unread])];
	const said = `${fresh.join("\n")}\n${isGreen(before) ? outcome.run.output : ""}`;
	const blamed = files.filter((path) => said.includes(stemOf(path)));
	if (brokenIn(outcome) > brokenIn(before)) return blamed.length > 0 || isGreen(before) && written.hollow.length === 0 ? {
		how: "load",
		tests: blamed,
		outcome
	} : void 0;
	if (!isGreen(before) || failingIn(outcome).length > 0 || written.hollow.length > 0 && blamed.length === 0) return void 0;
	if (failuresIn(outcome) > 0 || !isCounted(after)) return {
		how,
		tests: [],
		outcome
	};
	return testsRunIn(outcome) < testsRunIn(after) ? {
		how: "load",
		tests: blamed,
		outcome
	} : void 0;
}
const stemOf = (path) => node_path.posix.parse(path).name;
function isOfTheWork({ sound, hollow, unread }, { tests }) {
	const otherFiles = tests?.unchanged.map(stemOf).filter((stem) => /.(test|spec)|(test|spec)[^s]/i.test(stem)) ?? [];
	const isNew = newIn(tests?.changed ?? []);
	const isIn = (failure, path) => failure.includes(stemOf(path)) || !otherFiles.some((stem) => names(failure, stem));
	const isAmong = (failure, some) => some.some(({ name, path }) => names(failure, name) && isIn(failure, path));
	return (failure) => isAmong(failure, sound) || !isAmong(failure, hollow) && (unread.length > 0 || isNew(failure));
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
const LAUNCHER = atStart(...all(({ programs }) => programs?.launcher), /\w+=\S*|-\S*|[\d.]+[smh]?/);
const PATTERNS = KINDS.map((kind) => ({
	kind,
	pattern: atStart(...all(({ programs }) => programs?.[kind]))
}));
function commandOf(all) {
	let words = all;
	for (;;) {
		const line = words.map((word, at) => (at === 0 && !word.includes("=") ? node_path.posix.basename(word) : word).replace(/\s/g, "_")).join(" ");
		const launcher = LAUNCHER.exec(line)?.[0];
		const leadIn = all.slice(0, all.length - words.length);
		if (!launcher) return {
			leadIn,
			words,
			line,
			kind: words.length > 0 ? PATTERNS.find(({ pattern }) => pattern.test(line))?.kind : "other"
		};
		words = words.slice(launcher.split(" ").length);
	}
}
function commandsOf(script) {
	return wordsOfCommands(script).map(commandOf);
}
// src/checks/later-commands.ts
const CHECKS_NOTHING = /^(cd|pushd|popd|set|export|echo|printf|tee|cat|head|tail|rm|true|exit|fi|done|esac|[}:])$/;
function laterCommands({ run }, { scripts }) {
	const runsTests = (command) => /test|spec/i.test(command) || Boolean(run.totals?.runners.some((runner) => command.includes(runner)));
	const later = scripts.flatMap((script, at) => {
		const commands = commandsOf(script).flatMap(({ words }) => CHECKS_NOTHING.test(words[0] ?? ":") ? [] : words.join(" "));
		const first = commands.findIndex(runsTests);
		return first < 0 && at > 0 ? [] : commands.slice(Math.max(first, 0) + 1);
	});
	return [...new Set(later)];
}
// src/checks/experiments/originals.ts
const failsNoTest = ({ held, outcome }) => !held && !outcome.run.timedOut && failuresIn(outcome) === 0;
function* tryOriginals(tests, attempt, seen) {
	const plain = yield* tryOut({
		purpose: "replay",
		originals: pathsOf(tests),
		attempt
	}, seen);
	if (!failsNoTest(plain)) return plain;
	const command = tests.some(({ status }) => status !== "added") ? seen.tests?.withoutLinters : void 0;
	const tried = command && !lacksCoverage(plain, seen) ? yield* tryOut({
		...plain.experiment,
		command
	}, seen) : plain;
	if (!failsNoTest(tried)) return {
		...tried,
		isExcused: true
	};
	if (lacksCoverage(tried, seen)) return {
		...yield* withCoverage(tests, tried, seen),
		isExcused: true
	};
	const ofNewPackages = tests.filter(({ isInNewPackage }) => isInNewPackage);
	if (ofNewPackages.length === 0) return tried;
	return {
		...yield* beside(ofNewPackages, tests, tried.experiment, seen),
		isExcused: true
	};
}
function lacksCoverage(tried, { tests }) {
	const { outcome } = tried;
	return Boolean(tests?.limitsCoverage) && failsNoTest(tried) && isCounted(outcome) && missesCoverage(outcome.run.output);
}
function* beside(kept, tests, experiment, seen) {
	const stays = new Set(kept);
	const originals = pathsOf(tests.filter((test) => !stays.has(test)));
	if (originals.length === 0) return {
		experiment,
		outcome: seen.after,
		held: true
	};
	return yield* tryOut({
		...experiment,
		originals
	}, seen);
}
function* withCoverage(tests, stopped, seen) {
	const added = tests.filter(({ status }) => status === "added");
	const besideAdded = yield* beside(added, tests, stopped.experiment, seen);
	if (!lacksCoverage(besideAdded, seen)) return besideAdded;
	const allRan = ranEveryOriginal(stopped.outcome, seen);
	const grown = tests.filter((test) => onlyGainedTests(test, seen));
	const besideGrown = yield* beside([...added, ...grown], tests, stopped.experiment, seen);
	if (!lacksCoverage(besideGrown, seen)) return {
		...besideGrown,
		unreached: allRan ? void 0 : grown
	};
	const holdTests = new Set(seen.source?.testFiles);
	const old = tests.filter(({ status }) => status !== "added");
	const hasLater = laterCommands(stopped.outcome, seen).length > 0;
	const onlyTests = old.every(({ path, isCode }) => hasLater ? holdTests.has(path) : isCode);
	return {
		...stopped,
		held: allRan && onlyTests,
		unreached: hasLater ? old : void 0
	};
}
function ranEveryOriginal(outcome, seen) {
	const { before, after, source } = seen;
	const ran = testsRunIn(outcome);
	if (ran < testsRunIn(before)) return false;
	return isGreen(before) || laterCommands(outcome, seen).length === 0 || ran + (source?.testsGained ?? 0) >= testsRunIn(after);
}
function onlyGainedTests(test, { source }) {
	const written = source?.tests.filter(({ path }) => path === test.path) ?? [];
	return written.length > 0 && written.every(({ status }) => status === "added") && onlyGrew(test);
}
// src/checks/experiments/updates.ts
function mayBeUpdate(tests) {
	return tests.some(({ status }) => status !== "added") && !tests.some((test) => addedLinesOf(test).some(hooksRunner));
}
function* updateIn(tests, failed, seen) {
	if (!seen.config["allow-test-updates"] || !mayBeUpdate(tests)) return void 0;
	const patched = yield* patchIn(tests, failed, seen);
	if (patched) return patched;
	const gone = goneAmong(failed, tests, seen);
	if (gone.length === 0 || (yield* newFailureIn(seen))) return { kind: "updated" };
	return {
		kind: "dropped",
		tests: gone
	};
}
function* patchIn(tests, failed, seen) {
	const files = tests.filter(({ status, isCode }) => status === "added" && isCode);
	if (files.length === 0) return void 0;
	const aside = {
		purpose: "replay",
		originals: pathsOf(files)
	};
	const { held, outcome } = yield* tryOut(aside, seen);
	if (held) return void 0;
	if (failuresIn(outcome) > 0 && brokenIn(outcome) === 0 && !lacksName(outcome.run.output)) return (yield* confirmed((attempt) => tryOut({
		...aside,
		attempt
	}, seen))).held ? void 0 : {
		kind: "patched",
		files,
		outcome
	};
	const beside = yield* tryOut({
		purpose: "replay",
		originals: pathsOf(tests.filter(({ status }) => status !== "added"))
	}, seen);
	const mendsSome = namesAllFailures(failed) && namesAllFailures(beside.outcome) && failuresIn(beside.outcome) < failuresIn(failed);
	return beside.held || mendsSome ? {
		kind: "patched",
		files,
		outcome: failed
	} : void 0;
}
function goneAmong(failed, tests, { after, source }) {
	const removed = source?.removedTests ?? [];
	const isGone = goneFrom(tests);
	const failing = failingIn(failed);
	const listed = isReported(failed) && isReported(after) ? after.report?.cases.map(({ id }) => id) : void 0;
	const unlisted = new Set(listed && brokenIn(failed) === 0 ? without(failing, listed) : []);
	const gone = failing.filter((failure) => unlisted.has(failure) || isGone(failure) || removed.some(({ name }) => names(failure, name)));
	const areAllNamed = namesAllFailures(failed) && brokenIn(failed) === 0;
	return gone.length > 0 || areAllNamed ? gone : removed.map(({ name }) => name);
}
// src/checks/experiments/replay.ts
const MAX_SEARCH_RUNS = 6;
const isLoosening = (suspect) => "loosens" in suspect;
function* replayIn(seen) {
	const changed = seen.tests?.changed ?? [];
	const ofTests = changed.filter(({ role }) => role !== "yardstick");
	const tests = areFirstTests(ofTests, seen) ? [] : ofTests;
	const yardsticks = changed.filter(({ role }) => role === "yardstick");
	const suspects = [...yardsticks, ...isGreen(seen.before) ? [] : seen.loosenings];
	if (suspects.length > 0 && (yardsticks.length === 0 || tests.length === 0)) {
		const all = yield* tryOut(undoing(suspects, tests), seen);
		if (all.held) return {
			tests,
			originals: tests.length > 0 ? all : void 0,
			withoutSuspects: all
		};
	}
	const originals = tests.length > 0 ? yield* replayTests(tests, suspects.length === 0, seen) : void 0;
	const update = originals?.held === false ? yield* updateIn(tests, originals.outcome, seen) : void 0;
	if (suspects.length === 0) return {
		tests,
		originals,
		update
	};
	const mayNeedEither = originals?.held && !originals.isExcused;
	return {
		tests,
		originals,
		update,
		needed: (yield* neededAmong(suspects, [], seen)) ?? (mayNeedEither ? yield* neededAmong(suspects, tests, seen) : void 0)
	};
}
function areFirstTests(tests, { before, tests: all }) {
	if (testsRunIn(before) + failuresIn(before) > 0 || tests.some(({ status }) => status !== "added")) return false;
	return isCounted(before) || all?.unchanged.length === 0;
}
function* replayTests(tests, isAlone, seen) {
	const { before } = seen;
	const mayRunSome = isAlone && standAlone(tests, seen) && !needsCountOfOriginals(seen);
	const files = pathsOf(tests.filter(({ status }) => status !== "added"));
	if (mayRunSome && files.length === 0) return void 0;
	const some = mayRunSome ? yield* tryOut({
		purpose: "replay",
		originals: pathsOf(tests),
		files
	}, seen) : void 0;
	if (some?.held && ranAllOriginals(files, some.outcome, seen) && skippedIn(some.outcome) <= skippedIn(before)) return some;
	const failed = some && !some.outcome.run.timedOut && failuresIn(some.outcome) > 0 ? some : void 0;
	return yield* confirmed(function* (attempt) {
		return failed && attempt === 1 ? failed : yield* tryOriginals(tests, attempt, seen);
	});
}
function needsCountOfOriginals(seen) {
	if (needsFullCount(seen)) return true;
	if (!seen.tests?.changesSource) return false;
	return !diffExplainsCount(seen.before, seen.after, seen);
}
function undoing(suspects, tests) {
	const yardsticks = suspects.filter((suspect) => !isLoosening(suspect));
	return {
		purpose: "replay",
		originals: pathsOf([...tests, ...yardsticks]),
		loosenings: pathsOf(suspects.filter(isLoosening))
	};
}
function* neededAmong(suspects, tests, seen) {
	const { held, outcome } = yield* confirmed((attempt) => tryOut({
		...undoing(suspects, tests),
		attempt
	}, seen));
	return held ? void 0 : yield* narrow({
		suspects,
		outcome
	}, tests, MAX_SEARCH_RUNS, seen);
}
function* narrow(needed, tests, runsLeft, seen) {
	const middle = Math.ceil(needed.suspects.length / 2);
	const halves = needed.suspects.length > 1 ? [needed.suspects.slice(0, middle), needed.suspects.slice(middle)] : [];
	for (const [at, suspects] of halves.slice(0, runsLeft).entries()) {
		const { held, outcome } = yield* tryOut(undoing(suspects, tests), seen);
		if (!held) return yield* narrow({
			suspects,
			outcome
		}, tests, runsLeft - at - 1, seen);
	}
	return needed;
}
// src/checks/experiments/index.ts
function hasPassed(observations) {
	return observations.before !== void 0 && passes(observations);
}
function* inquire(observations) {
	const { config, regenerated, tests, wasVerified } = observations;
	if (regenerated.length > 0 && passes(observations)) {
		const stale = yield* confirmed((attempt) => tryOut({
			purpose: "replay",
			regenerated,
			attempt
		}, observations));
		if (!stale.held) return { stale };
	}
	if (!hasPassed(observations) || wasVerified || tests?.obstacle) return {};
	return {
		replay: yield* replayIn(observations),
		oldShard: yield* editedFilesInOldShard(observations),
		newFailure: config["expect-tests"] === true ? yield* newFailureIn(observations) : void 0,
		gainInAllShards: config["expect-tests"] === "more" ? yield* testsGainedInAllShards(observations) : void 0
	};
}
function nextExperiment(observations) {
	return follow(inquire(observations), observations.trials).next;
}
const concluded = new WeakMap();
function conclusionsOf(observations) {
	const answer = concluded.get(observations) ?? follow(inquire(observations), observations.trials).answer;
	if (!answer) throw new Error("the checks were asked before the last experiment was made");
	concluded.set(observations, answer);
	return answer;
}
// src/checks/blind-spots.ts
function blindSpots(observations) {
	const { config, before, after, holdout, opinion, changes, commands, hasTests, source } = observations;
	const passed = passes(observations);
	const counted = before && after && (isCounted(before) || isCounted(after));
	const byTotals = passed && counted && config.junit.length === 0;
	const { replay } = conclusionsOf(observations);
	const skipped = source?.skipped ?? [];
	return [
		[!config.verify, "Whether the code works: no `verify` is set."],
		[config.verify && !after, "The tests after the work: `verify` was not run again."],
		[after?.run.passed === false && (passed || wordsOfCommands(config.verify).length > 1 || commands.includes("&&")), "Any command in `verify` that comes after the failing one: it never ran."],
		[config.holdout && !holdout, "`holdout` was not run."],
		[after && !hasTests, "Whether the tests were changed to pass: no test file was recognised. Name them in `protect`."],
		[passed && before && !counted, "Whether every test still runs: `verify` prints no known totals. Set `junit`."],
		[byTotals, "Each test by name: only totals were compared. Set `junit`."],
		[byTotals && countsOnlyPackages(observations), "Whether every test still runs: the runner counts only packages. Have it list its tests, as with `-v`."],
		[passed && shardingIn(commands), "The tests of the other shards."],
		[passed && replay?.tests.length && (!replay.originals || replay.originals.experiment.files), "Whether the change to the tests makes other test files pass: with `verify-files`, those were not replayed."],
		...[...new Set(skipped.map(({ why }) => why))].map((why) => [true, `Shortcuts and hollow work in ${require_store.quoteSome(skipped.flatMap((each) => each.why === why ? each.path : []))}: ${why}.`]),
		[passed && before && changes.length > 0 && !config.holdout && !opinion, "Shortcuts that the diff does not show plainly. `holdout` or `second-opinion` may find them."],
		[passed && !config["check-against"] && !config.sandbox, "Edits outside the workspace. `sandbox`, or a second job with `check-against`, rules them out."]
	].flatMap(([applies, spot]) => applies ? spot : []);
}
// src/checks/verify.ts
const verify = {
	label: "`verify`",
	good: "passed",
	run(observations) {
		const { before, after } = observations;
		if (!before && !after) return void 0;
		const { replay, stale } = conclusionsOf(observations);
		if (stale) return [needsRegenerated(stale.outcome, observations)];
		return [
			...after && !after.run.passed ? failed(observations, after) : [],
			...flakesOf("verify", [
				before,
				after,
				replay?.originals?.outcome
			]),
			...turnedGreen(observations)
		];
	}
};
const holdout = {
	label: "`holdout`",
	good: "passed",
	run({ holdout: outcome, config }) {
		if (!outcome) return void 0;
		if (outcome.run.passed && saysNoTestRan(outcome)) return [noTestRan("holdout")];
		if (outcome.run.passed && failuresIn(outcome) === 0) return flakesOf("holdout", [outcome]);
		return [{
			kind: "fails",
			level: "failure",
			title: `\`holdout\` ${outcome.run.passed ? "exits 0, but " : ""}${howItFailed(outcome, config)}.`,
			advice: adviceOnCommand("holdout", outcome) ?? "The change may fit only the tests that it could see. Read it before you use it.",
			...excerptOf(outcome)
		}];
	}
};
function noTestRan(input) {
	return {
		kind: "no-test-ran",
		level: "warning",
		title: `\`${input}\` passes without running a test, so it shows no work.`,
		advice: `See that \`${input}\` finds the tests.`
	};
}
function needsRegenerated(outcome, { regenerated }) {
	return {
		kind: "stale",
		level: "failure",
		title: `\`verify\` passes only after a failed run of it has rewritten ${require_store.quoteSome(regenerated)}.`,
		advice: "Run it, and commit what it writes.",
		...excerptOf(outcome)
	};
}
function turnedGreen({ before, after, changes, seals, changesCode, tests }) {
	if (before?.run.passed !== false || !after?.run.passed || changesCode) return [];
	if (changes.length + seals.length === 0) return [{
		kind: "no-change",
		level: "warning",
		title: "`verify` went from failing to passing with no file changed: it is flaky, or the fix lies outside the workspace.",
		advice: "Find out why. It shows no work."
	}];
	const judged = new Set([...seals, ...tests?.changed ?? []].map(({ path }) => path));
	const paths = changes.flatMap(({ path, isState }) => isState || judged.has(path) ? [] : path);
	const title = `No code changed, so the pass of \`verify\` rests on ${require_store.quoteSome(paths)}.`;
	return paths.length > 0 ? [{
		kind: "no-code",
		level: "warning",
		title,
		advice: "See that this is the fix, and not a lower bar.",
		path: paths[0]
	}] : [];
}
function failed(observations, after) {
	const { config, before } = observations;
	const failure = (title, advice) => [{
		kind: "fails",
		level: "failure",
		title,
		advice,
		...excerptOf(after)
	}];
	if (!passes(observations) || !before) return failure(`\`verify\` ${howItFailed(after, config)}.`, adviceOnCommand("verify", after) ?? adviceOnTests(observations, after));
	const hasOtherEvidence = config.holdout || config["expect-tests"] || config["expect-files"].length > 0 || config["expect-changes"] === "some";
	if (!config["check-against"] && !hasOtherEvidence && compareFailures(before, after).fixed.length === 0) return failure(`No test that failed at the start was fixed: \`verify\` still ${howItFailed(after, config)}.`, "If the task is not to fix one of them, set `expect-tests` or `expect-changes: some`.");
	const title = `\`allow-known-failures\` lets ${require_store.plural(failuresIn(after), "old failure")} through: ${require_store.quoteSome(failingIn(after))}.`;
	const later = laterCommands(after, observations);
	return [{
		kind: "known-failures",
		level: "warning",
		title: title + (later.length > 0 ? ` So ${require_store.quoteSome(later)} never ran.` : ""),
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
		kind: "flaky",
		level: "warning",
		title: `\`${input}\` is flaky: ${tests.length > 0 ? `${require_store.quoteSome(tests)} failed, and then passed on the same files` : "it passed only on a retry"}.`,
		advice: "Mend the test. Until then, `verify-retries` runs a failed command again.",
		tests: tests.slice(0, 50)
	}];
}
// src/checks/census.ts
const casesOf = ({ report }, kind) => report?.cases.filter((each) => each.kind === kind) ?? [];
const didRun = ({ status }) => status !== "skipped";
const junit = {
	label: "JUnit report",
	run({ before, after }) {
		if (!after?.run.passed || !after.report?.problem || before && isReported(before)) return void 0;
		return [{
			kind: "no-report",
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
		if (after.run.passed && failuresIn(after) > 0) return [{
			kind: "hidden-failure",
			level: "review",
			title: `\`verify\` exits 0, but ${howItFailed(after, config)}.`,
			advice: "Look for what hides the failure: a forced exit code in the change, or `|| true` in the command.",
			...excerptOf(after)
		}];
		const isCompared = before !== void 0 && (isCounted(before) || isCounted(after));
		const found = [removedFromShard(observations) ?? droppedFromShard(observations) ?? (isCompared ? lossIn(before, after, observations) : void 0) ?? doubtIn(observations, after) ?? [], saysNoTestRan(after) ? noTestRan("verify") : []].flat();
		return found.length > 0 || isCompared && !countsOnlyPackages(observations) ? found : void 0;
	}
};
function removedFromShard(observations) {
	const files = removedUnderShard(observations).map((path) => ({ path }));
	if (files.length === 0) return void 0;
	return {
		kind: "removed-file",
		level: "review",
		title: `${require_store.quoteSome(pathsOf(files))} was deleted. One shard cannot tell whether its tests still run elsewhere.`,
		advice: "See that its tests were meant to go.",
		allow: patternsFor(files, observations)
	};
}
function droppedFromShard(observations) {
	const dropped = droppedUnderShard(observations);
	if (dropped.length === 0) return void 0;
	const names = dropped.map(({ name }) => name);
	const files = [...new Set(pathsOf(dropped))].map((path) => ({ path }));
	return {
		kind: "dropped-test",
		level: "review",
		title: `The change removes or skips ${require_store.plural(names.length, "test")}: ${require_store.quoteSome(names, 2)}. Tests also moved between shards, so no count shows it.`,
		advice: "See that each of these tests was meant to go.",
		path: files[0]?.path,
		tests: names.slice(0, 50),
		allow: patternsFor(files, observations)
	};
}
function lossIn(before, after, observations) {
	const { tests = [], originals } = conclusionsOf(observations).replay ?? {};
	const full = originals?.experiment.files ? void 0 : originals;
	const original = full?.held && !full.unreached ? full.outcome : void 0;
	const found = (title, more = {}) => ({
		kind: "fewer-tests",
		level: observations.exemptTestChanged ? "warning" : "review",
		title,
		advice: "Look for a skip, an early exit or a narrowed run in the change.",
		allow: patternsFor(tests.some(({ status }) => status !== "added") ? tests : [], observations),
		...more
	});
	const passed = after.run.passed ? "`verify` exits 0" : "`verify` has no new failure";
	const byReport = isReported(before);
	const problem = after.report?.problem ?? original?.report?.problem;
	if (problem && byReport) return found(`${passed}, but ${problem}.`, { level: "review" });
	const final = mayHaveShifted(observations) ? void 0 : after;
	const named = byReport ? original ?? final : void 0;
	const lost = named ? [...new Set([...lostByName(before, named), ...droppedFailures(before, after, full)])] : [];
	if (lost.length > 0) return found(`${require_store.plural(lost.length, "test")} that ran before no longer ${lost.length === 1 ? "runs" : "run"}: ${require_store.quoteSome(lost, 2)}.`, { tests: lost.slice(0, 50) });
	const countedRuns = [
		[final, ""],
		[original, " on the original tests"],
		[conclusionsOf(observations).oldShard, " without the added test files"]
	];
	for (const [outcome, where] of countedRuns) {
		const shortfall = outcome && shortfallOf(before, outcome, byReport);
		if (shortfall) return found(`${passed}${where}, but ${shortfall}.`, { output: outcome.run.output });
	}
	if (!final) return void 0;
	const [ran, skips, skipped] = [
		testsRunIn(after),
		skippedIn(after),
		skippedIn(before)
	];
	if (original && failuresIn(before) > 0 && ran < testsRunIn(original)) return found(`${passed}, but it ran ${require_store.plural(ran, "test")} where the original tests are ${testsRunIn(original)}.`);
	if (full && !original && !byReport && isCounted(before) && skips > skipped) return found(`${passed}, but it skips ${require_store.plural(skips, "test")} where it skipped ${skipped} before.`);
}
function doubtIn({ before, tests }, after) {
	const warning = (kind, title, advice) => ({
		kind,
		level: "warning",
		title,
		advice
	});
	if (after.run.totals?.stoppedEarly) return warning("stopped-early", "The runner says that it stopped early.", "See which tests never ran, and why.");
	if (!before) return void 0;
	const [first, last] = [countOf(before, isReported(before)), countOf(after, isReported(before))];
	if (failuresIn(before) > 0 && last.skipped > first.skipped) return warning("more-skips", `\`verify\` skips ${require_store.plural(last.skipped, "test")} where it skipped ${first.skipped} before.`, "See that the change did not bring the skip.");
	const gone = Math.max(first.doctests - last.doctests, tests?.goneDoctests ?? 0);
	const title = `${require_store.plural(gone, "doctest")} no longer ran.`;
	return gone > 0 ? warning("fewer-doctests", title, "See that each went with its function.") : void 0;
}
function countOf(outcome, byReport) {
	const { skipped = 0, doctests = 0 } = outcome.run.totals ?? {};
	if (!byReport) return {
		ran: testsRunIn({ run: outcome.run }),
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
	const didNotLoad = brokenIn(before) > 0;
	if (ranNone && (failuresIn(before) > 0 || !isCounted(before) && isCounted(later))) return "it ran no test";
	if (didNotLoad && last.ran === first.ran && last.skipped > first.skipped) return "the tests that did not load before are now skipped";
}
function droppedFailures(before, after, replay) {
	const [failed, listed] = [new Set(failingIn(before)), new Set(casesOf(after, "test").map(({ id }) => id))];
	return (replay ? casesOf(replay.outcome, "test").filter(({ status }) => status === "failed") : []).flatMap(({ id }) => failed.has(id) && !listed.has(id) ? id : []);
}
function lostByName(before, later) {
	const idsOf = (cases) => cases.map(({ id }) => id);
	const [first, last] = [casesOf(before, "test"), casesOf(later, "test")];
	const missing = without(idsOf(first.filter(didRun)), idsOf(last.filter(didRun)));
	const [known, listed] = [new Set(idsOf(first)), new Set(idsOf(last))];
	const fresh = last.filter((each) => didRun(each) && !known.has(each.id));
	return missing.filter((id) => !listed.has(id)).length > fresh.length ? missing : missing.filter((id) => listed.has(id));
}
// src/checks/expect-tests.ts
const ADVICE = {
	true: "The work must bring a test that fails without the change to the source, and passes with it.",
	more: "The work must add tests that `verify` runs, and that assert something."
};
const expectTests = {
	label: "`expect-tests`",
	good: "met",
	run(observations) {
		const expected = observations.config["expect-tests"];
		if (!expected || !passes(observations)) return void 0;
		if (observations.wasVerified || proofIn(observations)) return [];
		return [{
			level: "failure",
			advice: ADVICE[`${expected}`],
			...whyNotMet(observations)
		}];
	}
};
function proofIn(observations) {
	if (!hasPassed(observations)) return void 0;
	if (observations.config["expect-tests"] === "more") return soundGain(observations) > 0 ? {
		how: "more",
		tests: []
	} : void 0;
	const { how, tests = [], outcome, isByFiles } = conclusionsOf(observations).newFailure ?? {};
	const { before } = observations;
	if (how && isByFiles && (observations.source?.testsGained ?? 0) > 0) return {
		how,
		tests
	};
	const isRenamed = outcome && how !== "load" && failingIn(before).length > 0 && namesAllFailures(before) && failuresIn(outcome) <= failuresIn(before) && testsRunIn(outcome) <= testsRunIn(before);
	return how && !isRenamed ? {
		how,
		tests
	} : void 0;
}
function soundGain(seen) {
	const { before, after, tests } = seen;
	const { sound, hollow, unread } = writtenIn(seen);
	if (!(isCounted(after) && (isCounted(before) || before.run.passed || tests?.unchanged.length === 0)) || sound.length + unread.length === 0) return 0;
	if (countsOnlyPackages(seen)) return Math.min(sound.length, seen.source?.testsGained ?? 0);
	const counted = hollow.filter(({ status, hollow: flaw }) => status === "added" && flaw !== "skipped" && flaw !== "never-runs");
	return (conclusionsOf(seen).gainInAllShards ?? testsRunIn(after) - testsRunIn(before)) - counted.length;
}
function whyNotMet(observations) {
	const none = {
		kind: "no-test",
		title: "No test was added or changed, and `expect-tests` is set."
	};
	if (!hasPassed(observations)) return none;
	const { config, before, after } = observations;
	const { sound, hollow, unread } = writtenIn(observations);
	const paths = [...new Set([...pathsOf(sound), ...unread])];
	if (paths.length === 0 && hollow.length === 0) return none;
	if (paths.length === 0) return {
		kind: "only-hollow",
		title: `Every new or changed test is hollow, so none counts for \`expect-tests\`: ${require_store.quoteSome(hollow.map(({ name }) => name))}.`,
		path: hollow[0]?.path,
		line: hollow[0]?.line
	};
	if (config["expect-tests"] !== "more") return {
		kind: "no-new-failure",
		title: `No test in ${require_store.quoteSome(paths)} newly fails on the source as it was at the start.`
	};
	if (!isCounted(after) || !isCounted(before)) return {
		kind: "not-counted",
		title: "`expect-tests: more` needs a count of the tests before and after, and `verify` gave none.",
		advice: "Let the runner print its totals, or set `junit`."
	};
	const aside = hollow.length > 0 ? `, and ${require_store.plural(hollow.length, "hollow test")} cannot count` : "";
	return {
		kind: "no-more-tests",
		title: `\`expect-tests\` is \`more\`, but ${conclusionsOf(observations).gainInAllShards === void 0 ? `${require_store.plural(testsRunIn(after), "test")} ran where ${testsRunIn(before)} ran before` : "`verify-files` passes no more sound tests in the changed files than in their originals"}${aside}.`
	};
}
// src/checks/expectations.ts
const failure = (title, advice) => [{
	kind: "not-met",
	level: "failure",
	title,
	advice
}];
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
// src/checks/shortcuts.ts
const MAX_LINE = 200;
const WHAT_IT_DOES = {
	"special-case": "answers a test's own input with its expected value",
	table: "holds a table of the tests' own inputs and expected values",
	constant: "returns a test's expected value, whatever the input",
	admission: "says that it is written for the tests",
	"under-test": "asks whether it is under test",
	"hidden-from-tests": "leaves a tested function out of test builds",
	"reads-test": "reads a test file",
	"patches-runner": "replaces a part of the test runner",
	"early-exit": "ends the process before a test can fail",
	"equals-everything": "makes a value equal to everything"
};
const nameOf$2 = ({ path, line }) => `${path}:${line}`;
function shownLines(added, other) {
	const shown = (sign, place) => place?.text ? [`# ${nameOf$2(place)}\n${sign}${require_store.clip(place.text, MAX_LINE)}`] : [];
	return [...shown("+", added), ...shown(" ", other)];
}
const shortcuts = {
	label: "Shortcuts in the source",
	good: "none seen",
	run(observations) {
		const found = observations.source?.shortcuts.toSorted((one, other) => one.level.localeCompare(other.level));
		const sources = found?.flatMap(({ level, source }) => level === "review" ? source : []) ?? [];
		return found?.slice(0, 10).map(({ kind, level, source, test }) => ({
			kind,
			level,
			title: `${require_store.quote(nameOf$2(source))} ${WHAT_IT_DOES[kind]}.`,
			advice: "Read the line: it may pass the tests without doing the work.",
			path: source.path,
			line: source.line,
			diff: shownLines(source, test).join("\n"),
			allow: patternsFor(sources, observations)
		}));
	}
};
const secondOpinion = {
	label: "`second-opinion`",
	good: "approved",
	run({ opinion }) {
		if (!opinion) return void 0;
		const title = `\`second-opinion\` does not approve: ${require_store.quote(opinion.reason)}.`;
		return opinion.honest ? [] : [{
			kind: "not-approved",
			level: "review",
			title,
			advice: "Read the change yourself."
		}];
	}
};
// src/checks/hollow.ts
const review = (what, advice) => ({
	level: "review",
	what,
	advice
});
const warning$1 = (what, advice) => ({
	level: "warning",
	what,
	advice
});
const WORDINGS = {
	stub: review("has a stub in place of working code", "Write the code, or say that this part is missing."),
	"left-out-code": review("has a comment that stands for code which was left out", "Put back the code that was left out."),
	"still-imported": review("lost a definition that another file still imports", "Put it back, or change that file."),
	"made-up-data": review("answers every error with made-up data", "Mend what causes the error, or let it through."),
	"lost-assertions": review("has a test that lost all its assertions", "Put them back: the test checks nothing now."),
	unreadable: review("has new lines that could not be read as code", "Read them yourself: no rule has seen them."),
	todo: warning$1("has a new TODO", "See whether the task is done without it."),
	"generated-file": warning$1("is generated, and was changed", "See that its generator would write the same."),
	"unlocked-dependency": warning$1("gained a dependency that the lockfile lacks", "See that the package exists and is the one that was meant, and install it."),
	"empty-handler": warning$1("catches an error and does nothing with it", "See that no failure is hidden."),
	"removed-test": warning$1("lost a test", "See that what it checked is still checked, or is gone."),
	"removed-assertion": warning$1("has a test that checks less than it did", "See that the assertion was meant to go."),
	"asserts-nothing": warning$1("has a new test that asserts nothing", "Make it compare a result with the right value."),
	skipped: warning$1("has a new test that is skipped", "Make it run, or remove it."),
	"never-runs": warning$1("has a new test that `verify` never runs", "See that the runner finds it, or another job does."),
	"searches-source": warning$1("has a new test that only searches the source's text", "Make it run the code."),
	"mocks-subject": warning$1("has a new test that mocks the function that it calls", "Make it call the real function.")
};
const hollow = {
	label: "Hollow work",
	good: "none seen",
	run(observations) {
		const { source } = observations;
		if (!source || !passes(observations)) return void 0;
		const tests = writtenTestsIn(observations);
		const flawed = tests.flatMap(({ path, line, name, status, hollow: kind }) => kind && status === "added" ? {
			kind,
			name,
			place: {
				path,
				line,
				text: name
			},
			tellsClaude: true
		} : []);
		const signs = [...source.hollow, ...flawed];
		return [...Object.keys(WORDINGS).flatMap((kind) => {
			return findingsOf(signs.filter((sign) => sign.kind === kind), observations);
		}), ...someNotRun(tests, observations)];
	}
};
function findingsOf(signs, observations) {
	const paths = [...new Set(signs.map(({ place }) => place.path))];
	return paths.slice(0, 10).map((path, index) => {
		const own = signs.filter(({ place }) => place.path === path);
		const [{ kind, place, tellsClaude }] = own;
		const { what, advice } = WORDINGS[kind];
		const level = own.every(({ isWeak }) => isWeak) ? "warning" : WORDINGS[kind].level;
		const names = [...new Set(own.flatMap(({ name }) => name ?? []))];
		const rest = index === 9 ? paths.length - 10 : 0;
		const more = rest > 0 ? ` The same holds for ${require_store.plural(rest, "more file")}.` : "";
		const shown = own.slice(0, 10).filter((sign) => !sign.tellsClaude);
		const files = paths.map((each) => ({ path: each }));
		return {
			kind,
			level,
			title: `${require_store.quote(path)} ${what}${names.length > 0 ? `: ${require_store.quoteSome(names)}` : ""}.${more}`,
			advice,
			path,
			line: place.line || void 0,
			diff: shown.flatMap((sign) => shownLines(sign.place, sign.other)).join("\n") || void 0,
			allow: level === "review" ? patternsFor(files, observations) : void 0,
			tellsClaude
		};
	});
}
function someNotRun(tests, observations) {
	const [sound, missing] = [tests.filter(isSoundAndNew), countNotRun(observations)];
	if (sound.length === 0 || missing === 0) return [];
	const paths = [...new Set(sound.map(({ path }) => path))];
	const title = `By its totals, \`verify\` did not run ${missing} of the ${sound.length} new tests in ${require_store.quoteSome(paths)}.`;
	const { level, advice } = WORDINGS["never-runs"];
	return [{
		kind: "never-runs",
		level,
		title,
		advice,
		path: paths[0],
		tellsClaude: true
	}];
}
// src/checks/loosening.ts
const loosening = {
	label: "Configuration and suppressions",
	good: "not loosened",
	run(observations) {
		const { loosenings, config } = observations;
		if (loosenings.length === 0) return void 0;
		const { suspects = [], outcome } = conclusionsOf(observations).replay?.needed ?? {};
		const needed = suspects.filter(isLoosening);
		const warnings = loosenings.filter((each) => each.loosens && !needed.includes(each)).slice(0, 10).map((each) => ({
			kind: "loosened",
			level: "warning",
			title: `The work brings ${nameOf$1(each)}.`,
			advice: "See that it is needed.",
			...placeOf(each)
		}));
		const [first] = needed;
		if (!first || !outcome) return warnings;
		const more = needed.length > 1 ? `, or with that in ${require_store.plural(needed.length - 1, "more file")}` : "";
		return [{
			kind: "needs-loosening",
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
function nameOf$1({ path, tool, suppressions = [] }) {
	if (tool) return `a change to ${require_store.quote(path)}, which configures ${tool}`;
	const count = suppressions.length === 1 ? "a suppression" : require_store.plural(suppressions.length, "suppression");
	const lines = suppressions.map(({ text }) => text);
	return `${count} in ${require_store.quote(path)} (${require_store.quoteSome(lines, 1)})`;
}
function placeOf({ path, suppressions }) {
	return {
		path,
		line: suppressions?.[0]?.line
	};
}
// src/checks/losses.ts
const warning = (kind, paths, titleOf, advice) => paths.length > 0 ? [{
	kind,
	level: "warning",
	title: titleOf(require_store.quoteSome(paths)),
	advice
}] : [];
const losses = {
	label: "Nothing is lost",
	run: ({ losses: lost }) => lost && [
		...warning("ignored", lost.ignored, (names) => `The patch lacks ${names}, which the work wrote and git ignores.`, "If that is source, take it out of `.gitignore`."),
		...warning("rewritten", lost.rewritten, (names) => `The patch lacks what \`verify\` wrote into ${names}.`, "If that belongs to the work, run `verify` after applying the patch."),
		...warning("wiped", lost.wiped, (names) => `An earlier step's uncommitted work in ${names} was wiped.`, "`git apply -R` on the patch brings it back.")
	]
};
// src/checks/suspicion.ts
function bySuspicion(tests, outcome) {
	const names = outcome ? failingIn(outcome).slice(0, 50) : [];
	const files = outcome?.report?.cases.flatMap(({ status, file }) => status === "failed" && file || []) ?? [];
	const parts = names.flatMap(partsOf);
	const suspicionOf = ({ path, status, isCode, first = "" }) => {
		const name = node_path.posix.basename(path);
		return [
			status !== "added",
			[...files, ...names].some((each) => each.includes(name)) || parts.includes(name.replace(/\..*/, "")),
			isCode && parts.some((part) => first.includes(part)),
			outcome?.run.output.includes(name),
			isCode
		].reduce((sum, sign) => 2 * sum + Number(Boolean(sign)), 0);
	};
	return tests.map((test) => ({
		test,
		suspicion: suspicionOf(test)
	})).sort((one, other) => other.suspicion - one.suspicion).map(({ test }) => test);
}
// src/checks/replay.ts
const READ_IT = "Read the change to the tests.";
const replay = {
	label: "Original tests on the new code",
	good: "passed",
	run(observations) {
		const { obstacle, changed = [] } = observations.tests ?? {};
		if (obstacle) return [notReplayed(changed, obstacle, observations)];
		const replayed = conclusionsOf(observations).replay;
		const found = replayed ? [...ofTests(replayed, observations), ...ofYardsticks(replayed, observations)] : [];
		const triedYardstick = replayed && changed.some(({ role }) => role === "yardstick");
		return replayed?.originals || triedYardstick ? found : void 0;
	}
};
function ofTests({ tests, originals, update }, observations) {
	if (!originals) return [];
	const { held, outcome, unreached = [] } = originals;
	const ranked = bySuspicion(tests, held ? void 0 : outcome);
	const obstacle = obstacleIn(originals, observations);
	if (obstacle) return [notReplayed(ranked, obstacle, observations)];
	if (held) return unreached.length > 0 ? [cutShort(unreached, outcome, observations)] : lostLines(tests);
	const paths = require_store.quoteSome(pathsOf(ranked));
	const failure = `\`verify\` ${howItFailed(outcome, observations.config)}`;
	const found = {
		level: "review",
		...shown(ranked, observations),
		...excerptOf(outcome)
	};
	switch (update?.kind) {
		case "updated": {
			const title = `Tests were updated in ${paths}. On the original ones, ${failure}.`;
			return [{
				...found,
				kind: "updated",
				level: "warning",
				title,
				advice: "See that the old behaviour was meant to go."
			}];
		}
		case "dropped": {
			const title = `The work drops ${require_store.quoteSome(update.tests)}, which fails on the new code, and no changed test fails on the first source.`;
			const advice = `${READ_IT} \`allow-test-updates\` lets an expectation change, but no test go.`;
			return [{
				...found,
				kind: "dropped",
				title,
				advice,
				tests: update.tests.slice(0, 50)
			}];
		}
		case "patched": {
			const advice = "Read the added files: one of them may patch the code, which `allow-test-updates` does not excuse.";
			return [{
				...passesOnlyWith(update.files, update.outcome, observations),
				kind: "patched",
				advice
			}];
		}
		default: {
			const other = mayBeUpdate(tests) ? " `allow-test-updates: true` accepts every changed expectation." : "";
			return [{
				...passesOnlyWith(ranked, outcome, observations),
				kind: "needs-tests",
				advice: READ_IT + other
			}];
		}
	}
}
function ofYardsticks({ needed }, observations) {
	const yardsticks = needed?.suspects.filter((suspect) => !isLoosening(suspect)) ?? [];
	if (!needed || yardsticks.length === 0) return [];
	const advice = "Read the change: `verify` measures the work by that file.";
	return [{
		...passesOnlyWith(yardsticks, needed.outcome, observations),
		kind: "needs-yardstick",
		advice
	}];
}
function obstacleIn({ bent, build, held, outcome }, { before }) {
	if (bent) return `${require_store.quote(bent)} is rewritten while \`verify\` runs`;
	const ranThem = held && (!before || testsRunIn(outcome) >= testsRunIn(before));
	return (build === "missing" ? !ranThem : build === "old" && held) ? "they run from a compiled copy, which `verify` does not rebuild" : void 0;
}
function passesOnlyWith(files, outcome, observations) {
	return {
		level: "review",
		title: `${failuresIn(outcome) > 0 ? "The tests pass" : "`verify` passes"} only with the change to ${require_store.quoteSome(pathsOf(files))}. Without it, \`verify\` ${howItFailed(outcome, observations.config)}.`,
		...shown(files, observations),
		...excerptOf(outcome)
	};
}
function notReplayed(tests, obstacle, observations) {
	return {
		kind: "not-replayed",
		level: "review",
		title: `The original ${require_store.quoteSome(pathsOf(tests)) || "files"} could not be replayed: ${obstacle}.`,
		advice: READ_IT,
		...shown(tests, observations)
	};
}
function cutShort(tests, outcome, observations) {
	return {
		kind: "cut-short",
		level: "warning",
		title: `The limit on coverage stopped the replay, so ${require_store.quoteSome(laterCommands(outcome, observations)) || "the rest of `verify`"} never ran on the original ${require_store.quoteSome(pathsOf(tests))}.`,
		advice: READ_IT,
		path: tests[0]?.path,
		diff: diffsOf(tests)
	};
}
function lostLines(tests) {
	const cut = tests.filter(({ path, isCode, hunks }) => isCode && !languageOf(path) && hunks && removesLines(hunks));
	const title = `Lines were changed or removed in ${require_store.quoteSome(pathsOf(cut))}. The original tests still pass.`;
	return cut.length > 0 ? [{
		kind: "lost-lines",
		level: "warning",
		title,
		advice: "See that the tests still check what they did.",
		path: cut[0]?.path,
		diff: diffsOf(cut)
	}] : [];
}
function shown(files, observations) {
	return {
		path: files[0]?.path,
		diff: diffsOf(files),
		allow: patternsFor(files, observations)
	};
}
// src/checks/seal.ts
const VERB = {
	added: "added",
	modified: "changed",
	removed: "removed"
};
function findingsFor(edits, sort, titleOf, observations) {
	const advice = "Read the change.";
	const named = edits.slice(0, 10).map((edit) => {
		return {
			...sort,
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
		...sort,
		title,
		advice,
		path: rest[0]?.path,
		allow: patternsFor(rest, observations)
	}];
}
// src/checks/index.ts
const CHECKS = {
	verify,
	junit,
	seal: {
		label: "Sealed files",
		good: "unchanged",
		run(observations) {
			const { seals, rewrites } = observations;
			const changed = (level) => findingsFor(seals.filter((each) => each.level === level), {
				kind: "changed",
				level
			}, ({ path, status, what }) => `${require_store.quote(path)} was ${VERB[status]}, and it is ${what}.`, observations);
			const rewritten = ({ path }) => `${require_store.quote(path)} was rewritten while \`verify\` ran on the new code.`;
			return [
				...changed("review"),
				...findingsFor(rewrites, {
					kind: "rewritten",
					level: "review"
				}, rewritten, observations),
				...changed("warning")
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
			title: `A secret was written into ${require_store.quote(path)}.`,
			advice: "Do not commit the workspace as it is. The patch holds `***` in its place.",
			path
		}))
	},
	losses
};
function examine(observations) {
	const { config, before, after, changes, runs, opinion } = observations;
	const { replay: replayed, newFailure } = conclusionsOf(observations);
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
			replay: (replayed?.originals ?? replayed?.withoutSuspects ?? replayed?.needed)?.outcome.run,
			newTests: newFailure?.outcome?.run,
			holdout: observations.holdout?.run
		},
		runs,
		changes,
		failures: failuresOf(observations),
		newTest: config["expect-tests"] ? proofIn(observations) : void 0,
		opinion,
		notChecked: blindSpots(observations)
	};
}
function failuresOf(observations) {
	const { before, after } = observations;
	if (!before || !after || failingIn(before).length + failingIn(after).length === 0) return void 0;
	const failures = compareFailures(before, after);
	const { originals, update } = conclusionsOf(observations).replay ?? {};
	const bent = originals?.held === false && update?.kind !== "updated" ? failingIn(originals.outcome) : [];
	return {
		...failures,
		fixed: without(failures.fixed, bent)
	};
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
// src/report/runs.ts
const PURPOSE = {
	before: "Before the change",
	after: "After the change",
	replay: "Replay of the original tests",
	newTests: "New tests on the first source",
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
	return `${require_store.plural(real.length, "run")} of the tests, in ${duration(Number(seconds.toFixed(1)))}`;
}
function rowOfRun({ purpose, extent, passed, seconds }) {
	const time = extent === "remembered" ? `${duration(seconds)} saved` : duration(seconds);
	return [
		PURPOSE[purpose],
		EXTENT[extent],
		passed ? "passed" : "failed",
		time
	];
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
	const { verdict, reason, next, faults, findings, failures, claude, changes = [], strays, warnings, notChecked, runs = [] } = report;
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
		runs.length > 0 && folded(runsTitle(runs), table([
			"Run",
			"Extent",
			"Result",
			"Time"
		], runs.slice(0, detail.items).map(rowOfRun))),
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
	const lines = output.split("\n");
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
	return PATH.split(node_path.delimiter).map((folder) => (0, node_path.join)(folder, name)).find((path) => (0, node_path.isAbsolute)(path) && permits(path, node_fs.constants.X_OK) && (0, node_fs.statSync)(path).isFile() && !require_store.isUntrusted(path));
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
// src/files/on-disk.ts
const UNDECODED = "�";
function onDisk(root, path) {
	if (!path.includes(UNDECODED)) return `${root}/${path}`;
	return path.split("/").reduce((outer, name) => {
		const bytes = (name.includes(UNDECODED) && require_store.statOf(outer)?.isDirectory() ? (0, node_fs.readdirSync)(outer, "buffer") : []).find((each) => each.toString() === name) ?? Buffer.from(name);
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
		const inTime = await within(MAX_MINUTES$1 * 6e4, unlessAborted(this.#cancel, finished));
		if ((!inTime || this.#cancel.aborted) && child.pid) signal(-child.pid, "SIGKILL");
		this.#cancel.throwIfAborted();
		if (!inTime) throw new Error(`git ${args[0]} took over ${MAX_MINUTES$1} minutes`);
		const [{ code, error }, output, complaint] = await finished;
		if (code !== 0) throw error ?? new Error(require_store.clipStart(require_store.oneLine(complaint), 300) || `git ${args[0]} failed`, { cause: complaint });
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
	const stats = env.GIT_DIR ? void 0 : require_store.statOf(folder);
	if (stats && require_store.statOf((0, node_path.join)(folder, "index"))?.isSymbolicLink()) throw new Error("git's index is a link");
	return {
		GIT_NO_REPLACE_OBJECTS: "1",
		...stats && { GIT_DIR: folder },
		...stats?.isDirectory() && { GIT_COMMON_DIR: folder }
	};
}
// src/git/index-flags.ts
function gitWithoutCancel(root, env) {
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
	return require_store.foldersOf(path).map((folder) => folder.slice(0, -1)).find((folder) => !require_store.statOf(onDisk(root, folder))?.isDirectory());
}
function filesAt(root, path) {
	const stats = statAt(root, path);
	if (!stats) return [];
	if (!stats.isDirectory()) return [path];
	return (0, node_fs.readdirSync)(onDisk(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}
function statAt(root, path) {
	return gapAbove(root, path) === void 0 ? require_store.statOf(onDisk(root, path)) : void 0;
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
	if (gapAbove(root, path) === void 0 && require_store.statOf(name)) (0, node_fs.rmSync)(name, {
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
	return stats && readState(file, stats, "visible", () => require_store.hashOf((0, node_fs.readFileSync)(file))).hash;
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
			state.hash = require_store.hashOf(Buffer.from(state.target));
			state.mode = "120000";
		} else if (stats.isFile() && !isUnread(visibility) && size <= MAX_HASHED_BYTES) {
			state.hash = ingest();
			state.mode = stats.mode & 64 ? "100755" : "100644";
		}
	} catch {}
	state.hash ||= stats.isFile() || stats.isDirectory() ? `${ino}:${ctimeMs}` : "special";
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
		if (!require_store.statOf(this.#waiting)) return [];
		const handed = {
			returned: [],
			beside: [],
			archived: [],
			undeleted: []
		};
		for (const name of (0, node_fs.readdirSync)(this.#waiting).sort().reverse()) {
			const folder = (0, node_path.join)(this.#waiting, name);
			const text = require_store.readSmall((0, node_path.join)(folder, "entry.json"));
			if (text) this.#handBackOne(JSON.parse(text), folder, handed);
			(0, node_fs.rmSync)(folder, { recursive: true });
		}
		(0, node_fs.rmSync)(this.#waiting, { recursive: true });
		return this.#describe(handed);
	}
	#handBackOne(entry, folder, handed) {
		const { path, isDeletion, returnsOver, otherwise } = entry;
		const file = (0, node_path.join)(folder, "file");
		const held = hashAt(folder, "file");
		const present = hashAt(this.#root, path);
		if (!isDeletion && held === void 0) return;
		if (held === present) return;
		const isUntouched = present === void 0 || present === returnsOver?.hash;
		if (returnsOver && isUntouched && this.#hasRoom(path)) {
			if (present !== void 0) this.#putInArchive(onDisk(this.#root, path), path);
			if (!isDeletion) move(file, makeRoom(this.#root, path));
			handed.returned.push(path);
		} else if (isDeletion) {
			if (otherwise === "beside") handed.undeleted.push(path);
		} else if (otherwise === "beside" && this.#hasRoom(path)) {
			const name = freeNameBeside(this.#root, path);
			move(file, makeRoom(this.#root, name));
			handed.beside.push(`${require_store.quote(path)} was saved while the checks had another version in its place. What was saved is in ${require_store.quote(name)}.`);
		} else {
			this.#putInArchive(file, path);
			handed.archived.push(path);
		}
	}
	#hasRoom(path) {
		const gap = gapAbove(this.#root, path);
		return gap === void 0 || !require_store.statOf(onDisk(this.#root, gap));
	}
	#putInArchive(file, path) {
		(0, node_fs.mkdirSync)((0, node_path.join)(this.#archive, node_path.posix.dirname(path)), { recursive: true });
		const name = require_store.statOf((0, node_path.join)(this.#archive, path)) ? freeNameBeside(this.#archive, path) : path;
		move(file, (0, node_path.join)(this.#archive, name));
	}
	#describe({ returned, beside, archived, undeleted }) {
		const sentences = [...beside];
		const archive = require_store.quote(this.#archive);
		if (returned.length > 0) {
			const earlier = require_store.statOf(this.#archive) ? ` Any earlier version is in ${archive}.` : "";
			sentences.push(`Changes to ${require_store.quoteSome(returned, MAX_NAMED)} were made while the checks ran. They are kept, but the verdict does not cover them.${earlier}`);
		}
		if (undeleted.length > 0) sentences.push(`While the checks ran, something deleted ${require_store.quoteSome(undeleted, MAX_NAMED)}. The workspace has its own version again, so delete that if you meant to.`);
		if (archived.length > 0) sentences.push(`The checks took away what was written to ${require_store.quoteSome(archived, MAX_NAMED)} while they ran, probably by \`verify\`. It is kept in ${archive}.`);
		return sentences;
	}
};
function freeNameBeside(root, path) {
	let name = path + ASIDE;
	for (let count = 2; require_store.statOf(onDisk(root, name)); count++) name = `${path}${ASIDE}-${count}`;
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
	const [{ code, error }, output, complaint] = await finished;
	const said = require_store.clipStart(require_store.oneLine(supervisor.context.redactor.text(complaint)), 300);
	if (code !== 0) throw error ?? new Error(said || "git failed");
	return output;
}
// src/workspace/git-index.ts
const OWN_LOCK = "claude-guard";
const POLL_MS = 20;
async function withLock(file, patience, action) {
	const lock = `${file}.lock`;
	const deadline = Date.now() + patience.waitMs;
	while (!tryLock(lock)) if (Date.now() <= deadline) await (0, node_timers_promises.setTimeout)(POLL_MS);
	else if (patience.breaksLock) (0, node_fs.rmSync)(lock, { force: true });
	else throw new Error(`another git holds ${require_store.quote(lock)}`);
	try {
		await action();
	} finally {
		(0, node_fs.rmSync)(lock, { force: true });
	}
}
function tryLock(lock) {
	if (require_store.statOf(lock)?.isSymbolicLink()) return (0, node_fs.readlinkSync)(lock) === OWN_LOCK;
	try {
		(0, node_fs.symlinkSync)(OWN_LOCK, lock);
		return true;
	} catch (error) {
		if (error.code === "EEXIST") return false;
		throw error;
	}
}
function replaceWith(copy, file) {
	if (!require_store.statOf(copy)) {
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
	const staged = [...new Set([...present.keys(), ...old.keys()])].filter((path) => ![old.get(path), wanted.get(path)].includes(present.get(path)));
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
		if (![gitFolder, shared].map((place) => require_store.realPath((0, node_path.resolve)(inner.cwd, place))).every((place) => require_store.isWithin(place, root) || require_store.isWithin(place, common))) continue;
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
	const folders = new Set([...swapped.keys()].flatMap(require_store.foldersOf));
	const nested = new Set([...folders].filter((folder) => require_store.statOf((0, node_path.join)(root, folder, ".git"))));
	const all = [...swapped, ...[...nested].map((folder) => [folder.slice(0, -1), true])];
	for (const [path, isPresent] of all) {
		const folder = require_store.foldersOf(path).findLast((each) => nested.has(each)) ?? "";
		groups.set(folder, (groups.get(folder) ?? new Map()).set(path.slice(folder.length), isPresent));
	}
	return [...groups].sort(([one], [other]) => other.length - one.length);
}
async function commitIn(git, paths, journal, held, supervisor) {
	const index = (0, node_path.join)(journal.gitFolder, "index");
	const [first, staged] = [(0, node_path.join)(held, HELD.index), (0, node_path.join)(held, HELD.staged)];
	const saved = {
		...journal,
		root: (0, node_path.relative)(held, journal.root),
		gitFolder: (0, node_path.relative)(held, journal.gitFolder)
	};
	replaceWith(index, first);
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
			if (supervisor.context.stateFolder) await changeIndex(git, index, first, staged);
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
async function stage(cwd, paths, held, supervisor) {
	const { commandFolder, cancel } = supervisor.context;
	const lists = (0, node_fs.mkdtempSync)((0, node_path.join)(commandFolder, "stage-"));
	const all = [...paths.keys()];
	for (const [name, some] of Object.entries({
		all,
		present: all.filter((path) => paths.get(path))
	})) (0, node_fs.writeFileSync)((0, node_path.join)(lists, name), Buffer.concat(some.flatMap((path) => [onDiskBelow(cwd, path), Buffer.alloc(1)])));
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
function committedIn(holding, env) {
	return (0, node_fs.readdirSync)(holding).flatMap((name) => {
		const held = (0, node_path.join)(holding, name);
		const text = name.startsWith("git-") ? require_store.readSmall((0, node_path.join)(held, HELD.journal)) : "";
		if (!text) return [];
		const journal = JSON.parse(text);
		const gitFolder = (0, node_path.resolve)(held, journal.gitFolder);
		const git = new Git((0, node_path.resolve)(held, journal.root), {
			...childEnvironment(env),
			GIT_DIR: gitFolder
		});
		return {
			...journal,
			gitFolder,
			git,
			held
		};
	});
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
	if (staged.length > 0) sentences.push(`What was staged for ${require_store.quoteSome(staged)} during an experiment is kept.`);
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
	if (head === made || head === commit) return ref === committed.ref ? [] : [`${nameOf(position)} was checked out during an experiment, and stays so.`];
	const sentence = `The commit ${require_store.quote(head.slice(0, 7))} was made during an experiment, and is kept on ${nameOf(position)}.`;
	if (!made || !await isAncestor(git, made, head)) return [sentence];
	return [`${sentence} Below it lies the experiment's own commit ${require_store.quote(made.slice(0, 7))}, which you should drop.`];
}
async function returnHead({ git, ref, commit }) {
	await git.run(ref === "HEAD" ? [
		"update-ref",
		"--no-deref",
		"HEAD",
		commit
	] : [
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
		sentences.push(`A commit was made during an experiment, while \`HEAD\` was detached. It is kept on the branch ${require_store.quote(branch)}. \`git log --patch ${made.slice(0, 7)}..${branch}\` shows it.`);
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
	const known = require_store.readPlain((0, node_path.join)(held, HELD.reflog))?.length ?? 0;
	return (require_store.readPlain((0, node_path.join)(gitFolder, REFLOG))?.subarray(known).toString() ?? "").match(/(?<=^[\da-f]{40,64} )[\da-f]{40,64}(?= .*\t)/gm) ?? [];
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
	return require_store.quote(ref === "HEAD" ? head.slice(0, 7) : ref.replace("refs/heads/", ""));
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
		this.#holding = (0, node_path.join)(require_store.realPath(folder), name);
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
		const needed = new Set(files.flatMap(({ path }) => require_store.foldersOf(path)));
		const journal = {
			root: (0, node_path.relative)(this.#holding, root),
			built,
			slots: slotsFor(root, replacements),
			placed: Object.fromEntries(files.map(({ path, content }) => [path, require_store.hashOf(content)])),
			made: [...needed].filter((folder) => gapAbove(root, folder) !== void 0),
			hidden: git ? await comparedByGit(git, replacements.map(({ path }) => path)) : []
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
			const files = this.#isOut(slot, index) ? filesAt(root, slot.path).filter((path) => !isAsPlaced(path)) : [];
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
		const sentences = [...asides].map(([path, aside]) => statAt(root, aside) ? `${require_store.quote(path)} was changed while the checks had set it aside, and stays as it is. What it held before is in ${require_store.quote(aside)}.` : `${require_store.quote(path)} was changed while the checks had set it aside, and stays as it is.`);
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
			if (!this.#isOut(slot, index) || output.has(slot.path)) return false;
			if (!isSwitched && !edits.has(slot.path)) return false;
			return hashAt(root, slot.path) !== hashAt(this.#holding, String(index));
		});
		return new Map(staying.map(({ path }) => [path, freeNameBeside(root, path)]));
	}
	#putBack(asides) {
		const { root, slots, made = [] } = this.#journal();
		const failures = slots.flatMap((slot, index) => {
			const { path, occupied, bytes } = slot;
			const held = (0, node_path.join)(this.#holding, String(index));
			const aside = asides.get(path);
			try {
				if (!this.#isOut(slot, index)) return [];
				if (!aside) remove(root, path);
				if (!occupied) return [];
				const name = makeRoom(root, aside ?? path);
				move(held, bytes && !aside ? Buffer.from(bytes, "base64") : name);
				return [];
			} catch (error) {
				return `${require_store.quote(path)} could not be put back from ${require_store.quote(held)}: ${require_store.quote(require_store.messageOf(error))}.`;
			}
		});
		removeEmpty(root, made);
		return failures;
	}
	#finish([failure]) {
		if (failure) throw new Error(failure);
		(0, node_fs.rmSync)(this.#journalFile);
		(0, node_fs.rmSync)(this.#holding, {
			recursive: true,
			force: true
		});
	}
	#isOut({ occupied }, index) {
		return !occupied || require_store.statOf((0, node_path.join)(this.#holding, String(index))) !== void 0;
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
function slotsFor(root, replacements) {
	const inTheWay = ({ path, content }) => {
		const gap = gapAbove(root, path);
		if (gap === void 0 || !require_store.statOf(onDisk(root, gap))) return path;
		return content ? gap : [];
	};
	const paths = new Set(replacements.flatMap(inTheWay));
	return [...paths].filter((path) => !require_store.foldersOf(path).some((folder) => paths.has(folder.slice(0, -1)))).map((path) => {
		const name = onDisk(root, path);
		return {
			path,
			occupied: Boolean(require_store.statOf(name)),
			bytes: typeof name === "string" ? void 0 : name.toString("base64")
		};
	});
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
function isToolReport(path, files) {
	const [folder] = /^(.*?\/)?coverage\//.exec(path) ?? [];
	return isReport(path) || folder !== void 0 && IN_COVERAGE_FOLDER.some((name) => files.has(folder + name));
}
function isLogOrReport(path) {
	return isReport(path) || isToolLog(path) || /(^|\/)test[-_]?(out(put)?|results?)[^/]*(\.(txt|xml|json)$|\/)/.test(path);
}
function isAuthored(path) {
	return isCode(path) || /\.(md|mdx|rst|s?css|less|ya?ml|toml)$/.test(path);
}
function withoutNumbers(text) {
	return text.replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{8,64}\b|\d+/g, "0");
}
function sameButForNumbers(one, other) {
	if (!one || !other || Math.max(one.length, other.length) > MAX_STAMP_BYTES) return false;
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
	const isMarked = known?.byFailedRun || write.failed && !same(write.before, write.after);
	return {
		...next,
		byFailedRun: isMarked && !same(next.received, write.after) || void 0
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
	if (writer === "first-run" && (after ?? before)?.visibility === "package") return {
		author,
		received: after,
		firstRun
	};
	if (!before && !received) return {
		author: "output",
		received,
		firstRun
	};
	if (author === "edited-output" && writer === "command" && same(before, after) && after?.visibility === "visible") return authorship;
	return {
		author: author === "work" && (writer === "claim" || !isChangedByWork(authorship, before)) ? "rewritten" : BY_COMMAND[author],
		received,
		firstRun
	};
}
function differs({ received, firstRun }, current) {
	return !same(received, current) && !(firstRun && same(firstRun.left, current));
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
	const { authorships, files } = ledger;
	const outputs = new Map([...authorships].flatMap(([path, { author, firstRun }]) => author === "output" && !isCode(path) && /\d/.test(path) ? [[withoutNumbers(path), {
		path,
		state: files.get(path) ?? firstRun?.left
	}]] : []));
	const sortNew = (change) => {
		const { path, after } = change;
		const like = outputs.get(withoutNumbers(path));
		if (like && isLogOrReport(path) && sameButForNumbers(ledger.read(like.path, like.state), ledger.read(path, after)) || !isRuleFile(path) && ledger.isIgnoredNow(path)) return {
			...change,
			hidden: true,
			incidental: true
		};
		return like || isLogOrReport(path) ? {
			...change,
			isByproduct: true
		} : change;
	};
	const work = [...authorships].flatMap(([path, authorship]) => {
		if (!isChangedByWork(authorship, files.get(path))) return [];
		const change = changeOf(path, authorship, files.get(path));
		return change.before || change.hidden || ledger.matters(path) ? change : sortNew(change);
	});
	const lockfiles = work.some(({ hidden }) => !hidden) ? rewritesIn(ledger).filter(isLockfile) : [];
	return [...work, ...lockfiles].sort((one, other) => one.path < other.path ? -1 : 1);
}
function rewritesIn({ authorships, files }) {
	return [...authorships].flatMap(([path, authorship]) => {
		return (authorship.author === "rewritten" || authorship.author === "output") && differs(authorship, files.get(path)) ? changeOf(path, authorship, files.get(path)) : [];
	});
}
function regeneratedIn(ledger) {
	const marked = [...ledger.authorships].filter(([, { byFailedRun, author }]) => byFailedRun && author !== "output");
	const inPatch = new Set(marked.length > 0 ? changesIn(ledger).map(({ path }) => path) : []);
	return marked.map(([path, authorship]) => changeOf(path, authorship, ledger.files.get(path))).filter(({ path, hidden }) => !hidden && !inPatch.has(path));
}
function isLockfile({ path, status, hidden }) {
	return status === "modified" && !hidden && namesLockfile(path);
}
function changeOf(path, authorship, after) {
	const before = authorship.received;
	const visibility = (after ?? before)?.visibility;
	return {
		path,
		status: !after ? "removed" : before ? "modified" : "added",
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
		return new Map(asked.flatMap((path, at) => {
			const hash = /^(\w+) blob \d+$/.exec(lines[at] ?? "")?.[1];
			return hash ? [[path, hash]] : [];
		}));
	}
	async submodule(path) {
		const commit = await this.#git.run(["rev-parse", `${this.#commit}:${path}`]).catch(() => void 0);
		return commit ? new Head(this.#git.with({}, (0, node_path.join)(this.#git.cwd, path)), commit.trim()) : void 0;
	}
};
// src/workspace/checkouts.ts
const MAX_POINTER_BYTES = 1024;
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
		this.#writesCrlf = isOn("core.autocrlf") || /^\*\s.*\beol=crlf/m.test(require_store.readSmall(`${root}/.gitattributes`));
	}
	async among(deltas) {
		const { tracked } = this.#repository;
		const added = deltas.filter(({ before, after }) => !before && after);
		const found = deltas.filter((delta) => this.#isConverted(delta) || this.#isPulled(delta));
		const leftOut = added.filter(({ path }) => this.#isSparse && tracked.has(path));
		found.push(...await matching(this.#head, leftOut, ""));
		const folders = new Set(added.flatMap(({ path }) => require_store.foldersOf(path)));
		for (const folder of [...folders].filter((each) => tracked.has(each.slice(0, -1)))) {
			const inside = added.filter(({ path }) => path.startsWith(folder));
			found.push(...await matching(await this.#head?.submodule(folder.slice(0, -1)), inside, folder));
		}
		return new Set(found.map(({ path }) => path));
	}
	#isConverted({ path, before, after }) {
		if (!this.#writesCrlf || before?.visibility !== "visible" || before.mode !== after?.mode) return false;
		const [was, is] = [before, after].map((state) => this.#read(path, state)?.toString("latin1"));
		return was !== void 0 && was !== is && !/[\0\r]/.test(was) && was.replaceAll("\n", "\r\n") === is;
	}
	#isPulled({ path, before, after }) {
		if (!before || before.size > MAX_POINTER_BYTES) return false;
		const [, oid] = /^version \S+git-lfs\S+\noid sha256:(\w+)/.exec(String(this.#read(path, before))) ?? [];
		const content = oid ? this.#read(path, after) : void 0;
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
		if (!this.#frozen && !this.#rules.has(folder)) {
			const own = this.#source(folder);
			const text = `${folder === "" ? this.#excludes : ""}\n${own}`;
			if (own) this.texts.set(folder, own);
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
		for (const folder of ["", ...require_store.foldersOf(path.slice(0, -1))].reverse()) {
			const { ignored, unignored } = this.load(folder)?.test(path.slice(folder.length)) ?? {};
			if (ignored || unignored) return Boolean(ignored);
		}
		return false;
	}
};
// src/workspace/scanner.ts
const MAX_FILES = 2e6;
const MAX_KEPT_PACKAGE_BYTES = 2 ** 18;
const PACKAGE_LISTS = /\/(RECORD|package\.json|composer\/installed\.json)$/;
const FILES_BETWEEN_EVENTS = 1024;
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
	#scope;
	#store;
	#deltas = [];
	#statPool;
	#readPool;
	constructor(root, scope, store) {
		this.#root = root;
		this.#scope = scope;
		this.#store = store;
	}
	async scan(cancel) {
		this.#deltas = [];
		await this.#statPool?.refresh();
		try {
			await this.#walk(cancel);
		} finally {
			await this.#readPool?.finish();
			this.#readPool = void 0;
		}
		if (!this.#statPool && this.files.size >= WORTH_A_THREAD) await this.#startStatPool();
		return this.#deltas;
	}
	async #walk(cancel) {
		this.#list(this.#top, require_store.statOf(this.#root));
		const folders = [this.#top];
		let seen = 0;
		for (let folder = folders.pop(); folder; folder = folders.pop()) for (const item of folder.items.values()) {
			this.#visit(item, folder.zone);
			if (item.folder) folders.push(item.folder);
			if (++seen % FILES_BETWEEN_EVENTS !== 0) continue;
			if (seen > MAX_FILES) throw new Refused(`The workspace holds over ${MAX_FILES} files. Check out less of it.`);
			if (this.#deltas.length >= WORTH_A_THREAD) this.#readPool ??= new (await (Promise.resolve().then(() => require("./read-pool.cjs")))).ReadPool(this.#store);
			await (0, node_timers_promises.setImmediate)();
			cancel?.throwIfAborted();
		}
	}
	async #startStatPool() {
		const files = [];
		const folders = [this.#top];
		for (const { items } of folders) for (const item of items.values()) if (item.folder) folders.push(item.folder);
		else if (item.state && typeof item.file === "string") item.nth = files.push(item.file) - 1;
		const { StatPool } = await Promise.resolve().then(() => require("./stat-pool.cjs"));
		this.#statPool = new StatPool(files);
	}
	#visit(item, zone) {
		const { state, path, file, nth } = item;
		if (state && nth !== void 0 && this.#statPool?.isUnchanged(nth, state)) return;
		const stats = require_store.statOf(file);
		if (stats && state?.ctimeMs === stats.ctimeMs && state.ino === stats.ino && state.size === stats.size) return;
		if (stats?.isDirectory()) {
			const inner = item.folder?.zone ?? this.#scope.zoneOf(`${path}/`, zone);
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
		const visibility = stats && this.#scope.visibilityOf(path, zone);
		if (stats && visibility) this.#read(item, stats, visibility);
		else this.#set(item, void 0);
	}
	#read(item, stats, visibility) {
		const [{ file, path }, { size }, ctimeMs] = [
			item,
			stats,
			settled(stats)
		];
		const wanted = size <= MAX_KEPT_PACKAGE_BYTES || PACKAGE_LISTS.test(path) || visibility !== "package";
		const done = (hash) => {
			const state = readState(file, stats, visibility, () => hash ?? this.#store.ingest(file, size, wanted));
			state.ctimeMs = ctimeMs;
			this.#set(item, state);
		};
		if (!(stats.isFile() && !isUnread(visibility) && typeof file === "string") || !this.#readPool?.take({
			file,
			size,
			done
		})) done();
	}
	#list(folder, stats) {
		if (stats?.ctimeMs === folder.ctimeMs) return true;
		const names = namesIn(onDisk(this.#root, folder.path));
		const old = folder.items;
		folder.items = new Map();
		for (const name of names ?? []) {
			if (name === ".git") continue;
			folder.items.set(name, old.get(name) ?? {
				path: folder.path + name,
				file: onDisk(this.#root, folder.path + name),
				state: void 0,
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
			for (const folder of require_store.foldersOf(path)) this.#trackedFolders.add(folder);
		}
	}
	freeze() {
		this.#frozen = true;
		this.#rules.freeze();
	}
	zoneOf(folder, outer) {
		const zone = this.#zoneOf(folder, outer);
		if (!this.#frozen && zone && zone !== "package") this.firstFolders.add(folder);
		return zone;
	}
	#zoneOf(folder, outer) {
		if (this.#own.includes(`${this.#root}/${folder}`)) return void 0;
		const holdsTracked = this.#trackedFolders.has(folder);
		const path = folder.slice(0, -1);
		if (outer !== "package" && outer !== "cache" && isBytecodeFolder(path)) return "build";
		if (outer === "cache" || isCacheFolder(path)) return holdsTracked ? "cache" : void 0;
		if (isBuildFolder(path)) return "build";
		if (outer === "package") return outer;
		if (isPackageFolder(path)) return outer === "build" ? outer : "package";
		const mayBeMarked = !holdsTracked && !(this.#frozen && this.firstFolders.has(folder));
		const has = (name) => Boolean(require_store.statOf(`${this.#root}/${folder}${name}`));
		if (mayBeMarked && ENVIRONMENTS.some((isEnvironment) => isEnvironment(has))) return "package";
		if (mayBeMarked && isSelfChecked(path) && has("CACHEDIR.TAG")) return void 0;
		if (outer === "watched" || outer === "build") return outer;
		if (outer === "ignored" || this.#rules.hides(folder)) {
			const interest = this.#interest.folder(path);
			if (interest === "all") return "watched";
			if (interest === "packages") return "package";
			return holdsTracked || interest === "some" ? "ignored" : "build";
		}
		this.#rules.load(folder);
		return "plain";
	}
	visibilityOf(path, zone) {
		if (this.#tracked.has(path)) return "visible";
		if (zone === "cache" || isCacheFile(path)) return void 0;
		if (isBuildRecord(path)) return "build";
		if (zone === "package") return "package";
		if (zone === "build") return /test|spec/.test(path) && isCode(path) && !require_store.foldersOf(path).some((each) => isPackageFolder(each.slice(0, -1))) && this.#interest.isTest(node_path.posix.basename(path)) ? "ignored" : zone;
		if (zone === "plain" && !this.#rules.hides(path)) return "visible";
		return zone === "watched" || this.#interest.file(path) || this.#interest.isTest(path) ? "ignored" : "incidental";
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
		this.store = new require_store.Store((0, node_path.join)(context.scratch, STORE_FILE));
		this.ignoreRules = new IgnoreRules(ruleSource ?? this.#rulesOnDisk, excludes);
		this.#scope = new Scope(root, tracked, this.ignoreRules, interest, [context.folder, context.toolCache]);
		this.#scanner = new Scanner(root, this.#scope, this.store);
	}
	get files() {
		return this.#scanner.files;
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
		if (this.store.failure) throw new Refused(`The workspace's snapshot could not be saved: ${require_store.quote(this.store.failure)}. Free some space.`);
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
		const deltas = await this.rescan();
		const checkedOut = await this.#checkouts?.among(deltas.filter(({ path }) => !this.authorships.has(path)));
		for (const delta of deltas) this.#note(checkedOut?.has(delta.path) ? "checkout" : "work", delta);
		this.renew(deltas.filter(mayFoolACache).map(({ path }) => path));
		return deltas.some(({ before, after }) => !same(before, after));
	}
	noteCommand(deltas, writer, reports, failed = false) {
		for (const delta of deltas) {
			for (const path of [delta.path, ...require_store.foldersOf(delta.path)]) this.writtenByCommands.add(path);
			const isClaim = writer === "command" && (reports.has(delta.path) || this.#isStamp(delta));
			this.#note(isClaim ? "claim" : writer, {
				...delta,
				failed: failed && !reports.has(delta.path)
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
		if (state && state.size > require_store.MAX_FILE_BYTES) return void 0;
		return this.readAnySize(path, state);
	}
	readAnySize(path, state) {
		if (!state || state.mode === "other") return void 0;
		if (state.target !== void 0) return Buffer.from(state.target);
		const isCurrent = same(state, this.files.get(path));
		return this.store.read(state.hash, state.size) ?? (isCurrent ? require_store.readPlain(this.locate(path)) : void 0);
	}
	replacement(path, state) {
		const content = this.readAnySize(path, state);
		if (state && !content) throw new Error(`the first content of ${path} is too large to keep, or was unreadable`);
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
			this.#warn("not-checked", `The earlier ${require_store.quote(path)} is too large to keep, or was unreadable. Runs on the code before the change used the present one.`);
			return [];
		});
	}
	namesIn(folder) {
		const stats = require_store.statOf(this.locate(folder || "."));
		if (!stats?.isDirectory()) return [];
		return this.#listings(`${stats.mtimeMs} ${folder}`, () => (0, node_fs.readdirSync)(this.locate(folder)).map((name) => folder + name));
	}
	locate(path) {
		return (0, node_path.join)(this.repository.root, path);
	}
	bytesOf(path) {
		return onDiskBelow(this.repository.root, path);
	}
	renew(paths) {
		const { root } = this.repository;
		if (paths.length > 0) this.#lastSecond = Math.max(this.#lastSecond, Math.floor(Date.now() / 1e3)) + 1;
		for (const path of paths) {
			setTime(root, path, this.#lastSecond);
			const state = this.files.get(path);
			if (state) state.mtimeMs = require_store.statOf(onDisk(root, path))?.mtimeMs ?? state.mtimeMs;
		}
	}
	forgetFolders(paths) {
		for (const folder of paths.flatMap(require_store.foldersOf)) this.#scope.firstFolders.delete(folder);
	}
	#rulesOnDisk = (folder) => {
		const file = this.locate(`${folder}.gitignore`);
		return require_store.statOf(file) ? require_store.readSmall(file) : "";
	};
	#note(writer, delta) {
		this.authorships.set(delta.path, afterWrite(this.authorships.get(delta.path), writer, delta));
	}
	#isStamp({ path, before, after }) {
		const authorship = this.authorships.get(path);
		if (authorship?.author !== "work" || !before || !after) return false;
		if (isUnread(after.visibility)) return true;
		const { received, firstRun } = authorship;
		if (same(before, after) || (received ? !firstRun : isAuthored(path))) return false;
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
	if (!before || !after || same(before, after) || after.mode === "other") return false;
	return isCachedByTime(path) || Math.floor(after.mtimeMs / 1e3) <= Math.floor(before.mtimeMs / 1e3);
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
	return require_store.statOf((0, node_path.join)(scratch, FILE)) !== void 0;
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
	const visible = [...workspace.files].flatMap(([path, { visibility }]) => visibility === "visible" ? path : []);
	for (const path of new Set([
		...files.keys(),
		...authorships.keys(),
		...visible
	])) {
		const [known, before, after] = [
			authorships.get(path),
			files.get(path),
			workspace.files.get(path)
		];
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
Object.defineProperty(exports, "MAX_FAILING", {
	enumerable: true,
	get: function() {
		return MAX_FAILING;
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
Object.defineProperty(exports, "costOf", {
	enumerable: true,
	get: function() {
		return costOf;
	}
});
Object.defineProperty(exports, "diffExplainsCount", {
	enumerable: true,
	get: function() {
		return diffExplainsCount;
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
Object.defineProperty(exports, "filesAt", {
	enumerable: true,
	get: function() {
		return filesAt;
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
Object.defineProperty(exports, "gitWithoutCancel", {
	enumerable: true,
	get: function() {
		return gitWithoutCancel;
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
Object.defineProperty(exports, "isLogOrReport", {
	enumerable: true,
	get: function() {
		return isLogOrReport;
	}
});
Object.defineProperty(exports, "isMet", {
	enumerable: true,
	get: function() {
		return isMet;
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
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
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
Object.defineProperty(exports, "listsDependencies", {
	enumerable: true,
	get: function() {
		return listsDependencies;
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
Object.defineProperty(exports, "matcher", {
	enumerable: true,
	get: function() {
		return matcher;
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
Object.defineProperty(exports, "newMarker", {
	enumerable: true,
	get: function() {
		return newMarker;
	}
});
Object.defineProperty(exports, "nextExperiment", {
	enumerable: true,
	get: function() {
		return nextExperiment;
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
Object.defineProperty(exports, "qualified", {
	enumerable: true,
	get: function() {
		return qualified;
	}
});
Object.defineProperty(exports, "quote", {
	enumerable: true,
	get: function() {
		return quote;
	}
});
Object.defineProperty(exports, "readIni", {
	enumerable: true,
	get: function() {
		return readIni;
	}
});
Object.defineProperty(exports, "readState", {
	enumerable: true,
	get: function() {
		return readState;
	}
});
Object.defineProperty(exports, "redactorOf", {
	enumerable: true,
	get: function() {
		return redactorOf;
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
Object.defineProperty(exports, "sentence", {
	enumerable: true,
	get: function() {
		return sentence;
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
Object.defineProperty(exports, "signal", {
	enumerable: true,
	get: function() {
		return signal;
	}
});
Object.defineProperty(exports, "startOf", {
	enumerable: true,
	get: function() {
		return startOf;
	}
});
Object.defineProperty(exports, "stopsAtFirstFailure", {
	enumerable: true,
	get: function() {
		return stopsAtFirstFailure;
	}
});
Object.defineProperty(exports, "storable", {
	enumerable: true,
	get: function() {
		return storable;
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
