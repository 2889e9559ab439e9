let node_crypto = require("node:crypto");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_util = require("node:util");
// src/text/text.ts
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
function quote(text) {
	return `\`${oneLine(text).replaceAll("`", "'") || " "}\``;
}
function quoteSome(names, shown = 3) {
	const rest = names.length - shown;
	return names.slice(0, shown).map(quote).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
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
	return text.replace(/(?<=:\/\/)[^\s`]+(?=@)|(?<=\w:)(?!\/\/)[^\s`]+(?=@)|(?<==)[^`\n]+/g, "***");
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
	return isListed(path) || isListed(realPath(path)) || (0, node_path.dirname)(path) !== path && isUntrusted((0, node_path.dirname)(path));
}
function hasStrayed(path, descriptor) {
	return untrusted.confinesReads && isUntrusted(path) && !isListed(realPath(`/proc/self/fd/${descriptor}`));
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
function readPlain(path, most = MAX_FILE_BYTES) {
	let descriptor;
	try {
		descriptor = (0, node_fs.openSync)(path, node_fs.constants.O_RDONLY | node_fs.constants.O_NONBLOCK | node_fs.constants.O_NOCTTY);
		const stats = (0, node_fs.fstatSync)(descriptor);
		return stats.isFile() && stats.size <= most && !hasStrayed(path.toString(), descriptor) ? (0, node_fs.readFileSync)(descriptor) : void 0;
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
	for (let at = path.indexOf("/"); at !== -1; at = path.indexOf("/", at + 1)) folders.push(path.slice(0, at + 1));
	return folders;
}
// src/workspace/store.ts
const BUFFER_BYTES = 2 ** 22;
const MAX_LARGE_BYTES = 2 ** 31;
const LEAST_ROOM = 2 ** 16;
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
		if (keep && !this.offsets.has(digest)) this.offsets.set(digest, offset);
		else if (keep) this.#rewind(offset);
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
	add(hash, content) {
		if (this.offsets.has(hash)) return;
		if (BUFFER_BYTES - this.#buffered < content.length) this.flush();
		this.offsets.set(hash, this.#flushed + this.#buffered);
		this.#buffer.set(content, this.#buffered);
		this.#buffered += content.length;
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
Object.defineProperty(exports, "MAX_FILE_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_FILE_BYTES;
	}
});
Object.defineProperty(exports, "NO_WAITING", {
	enumerable: true,
	get: function() {
		return NO_WAITING;
	}
});
Object.defineProperty(exports, "Store", {
	enumerable: true,
	get: function() {
		return Store;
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
Object.defineProperty(exports, "decode", {
	enumerable: true,
	get: function() {
		return decode;
	}
});
Object.defineProperty(exports, "distrust", {
	enumerable: true,
	get: function() {
		return distrust;
	}
});
Object.defineProperty(exports, "escapeRegExp", {
	enumerable: true,
	get: function() {
		return escapeRegExp;
	}
});
Object.defineProperty(exports, "foldersOf", {
	enumerable: true,
	get: function() {
		return foldersOf;
	}
});
Object.defineProperty(exports, "hashOf", {
	enumerable: true,
	get: function() {
		return hashOf;
	}
});
Object.defineProperty(exports, "isFile", {
	enumerable: true,
	get: function() {
		return isFile;
	}
});
Object.defineProperty(exports, "isUntrusted", {
	enumerable: true,
	get: function() {
		return isUntrusted;
	}
});
Object.defineProperty(exports, "isWithin", {
	enumerable: true,
	get: function() {
		return isWithin;
	}
});
Object.defineProperty(exports, "messageOf", {
	enumerable: true,
	get: function() {
		return messageOf;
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
		return quote;
	}
});
Object.defineProperty(exports, "quoteSome", {
	enumerable: true,
	get: function() {
		return quoteSome;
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
Object.defineProperty(exports, "realPath", {
	enumerable: true,
	get: function() {
		return realPath;
	}
});
Object.defineProperty(exports, "sharedStart", {
	enumerable: true,
	get: function() {
		return sharedStart;
	}
});
Object.defineProperty(exports, "squeeze", {
	enumerable: true,
	get: function() {
		return squeeze;
	}
});
Object.defineProperty(exports, "statOf", {
	enumerable: true,
	get: function() {
		return statOf;
	}
});
Object.defineProperty(exports, "withoutCredentials", {
	enumerable: true,
	get: function() {
		return withoutCredentials;
	}
});
