const require_rolldown_runtime = require("./rolldown-runtime.cjs");
let node_crypto = require("node:crypto");
const require_api = require("./api.cjs");
// src/delivery/comment.ts
var comment_exports = require_rolldown_runtime.__exportAll({ OwnComment: () => OwnComment });
const MARKER_START = "<!-- claude-guard ";
async function commentsOn({ api, at }, issue_number) {
	return (await api.paginate(api.rest.issues.listComments, {
		...at,
		issue_number,
		per_page: 100
	})).map(({ id, user, body = "" }) => ({
		id,
		author: user?.login,
		body
	}));
}
function isMarked({ body }) {
	return body.startsWith(MARKER_START);
}
var OwnComment = class {
	#github;
	#number;
	#marker;
	constructor(github, number, identity) {
		const digest = (0, node_crypto.createHash)("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
		this.#github = github;
		this.#number = number;
		this.#marker = `${MARKER_START}${digest} -->`;
	}
	async read() {
		return (await this.#find())?.body.slice(this.#marker.length).trimStart();
	}
	async write(text, mayCreate = true) {
		if (await this.#update(text) || !mayCreate) return;
		try {
			await this.#create(text);
		} catch (error) {
			if (!require_api.isServerFault(error)) throw error;
			if (!await this.#update(text)) await this.#create(text);
		}
	}
	async #update(text) {
		const { api, at } = this.#github;
		const own = await this.#find();
		if (own) await api.rest.issues.updateComment({
			...at,
			comment_id: own.id,
			body: `${this.#marker}\n${text}`
		});
		return own !== void 0;
	}
	async #create(text) {
		const { api, at } = this.#github;
		const body = `${this.#marker}\n${text}`;
		await api.rest.issues.createComment({
			...at,
			issue_number: this.#number,
			body,
			...require_api.ONCE
		});
	}
	async remove() {
		const { api, at } = this.#github;
		const own = await this.#find();
		if (own) await api.rest.issues.deleteComment({
			...at,
			comment_id: own.id
		});
	}
	async #find() {
		const marked = (await commentsOn(this.#github, this.#number)).filter(({ body }) => body.startsWith(this.#marker));
		if (marked.length === 0) return void 0;
		const login = await this.#github.login();
		return marked.findLast(({ author }) => author === login);
	}
};
Object.defineProperty(exports, "OwnComment", {
	enumerable: true,
	get: function() {
		return OwnComment;
	}
});
Object.defineProperty(exports, "comment_exports", {
	enumerable: true,
	get: function() {
		return comment_exports;
	}
});
Object.defineProperty(exports, "commentsOn", {
	enumerable: true,
	get: function() {
		return commentsOn;
	}
});
Object.defineProperty(exports, "isMarked", {
	enumerable: true,
	get: function() {
		return isMarked;
	}
});
