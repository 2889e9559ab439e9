Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checkpoint = require("./checkpoint.cjs");
const require_api = require("./api.cjs");
// src/delivery/github.ts
const MAX_ASKED_BY_NAME = 20;
const JOB_TOKEN_LOGIN = "github-actions[bot]";
function unlessOutage(error, assumed) {
	if (require_api.isOutage(error)) throw error;
	return assumed;
}
var GitHub = class {
	api;
	at;
	#rights = new Map();
	#knowsAllCollaborators = false;
	#login;
	#defaultBranch;
	constructor({ apiUrl, repository }, token, cancel) {
		const [owner = "", repo = ""] = repository.split("/");
		this.api = require_api.connect(token, apiUrl, cancel);
		this.at = {
			owner,
			repo
		};
	}
	isNamed(fullName) {
		return fullName?.toLowerCase() === `${this.at.owner}/${this.at.repo}`.toLowerCase();
	}
	async defaultBranch() {
		this.#defaultBranch ??= (await this.api.rest.repos.get(this.at)).data.default_branch;
		return this.#defaultBranch;
	}
	async login() {
		this.#login ??= await this.api.graphql("{ viewer { login } }").then(({ viewer }) => viewer.login, (error) => unlessOutage(error, JOB_TOKEN_LOGIN));
		return this.#login;
	}
	async may(login, right) {
		if (!login) return false;
		if (!this.#rights.has(login) && !this.#knowsAllCollaborators) {
			this.#rights.set(login, await this.#rightsOf(login));
			if (this.#rights.size === MAX_ASKED_BY_NAME) await this.#listCollaborators();
		}
		return Boolean(this.#rights.get(login)?.[right]);
	}
	async #rightsOf(username) {
		try {
			const { data } = await this.api.rest.repos.getCollaboratorPermissionLevel({
				...this.at,
				username
			});
			const push = data.permission === "write" || data.permission === "admin";
			return {
				push,
				triage: push || data.role_name === "triage" || Boolean(data.user?.permissions?.triage)
			};
		} catch (error) {
			if (require_checkpoint.asObject(error).status === 404) return {};
			throw error;
		}
	}
	async #listCollaborators() {
		const query = {
			...this.at,
			per_page: 100
		};
		const all = await this.api.paginate(this.api.rest.repos.listCollaborators, query).catch(() => void 0);
		for (const { login, permissions = {} } of all ?? []) this.#rights.set(login, permissions);
		this.#knowsAllCollaborators = all !== void 0;
	}
};
exports.GitHub = GitHub;
exports.unlessOutage = unlessOutage;
