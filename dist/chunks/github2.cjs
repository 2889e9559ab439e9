Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_checkpoint = require("./checkpoint.cjs");
const require_store = require("./store.cjs");
const require_api = require("./api.cjs");
const require_failures = require("./failures.cjs");
// src/delivery/github.ts
const REFUSING = /^(update|pull_request|merge_queue|required_(signatures|status_checks|deployments))$/;
const MAX_ASKED_BY_NAME = 20;
const JOB_TOKEN_LOGIN = "github-actions[bot]";
function unlessOutage(error, assumed) {
	if (require_api.mayPass(error)) throw error;
	return assumed;
}
var GitHub = class {
	api;
	at;
	#rights = new Map();
	#isListed = false;
	#login;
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
		return (await this.api.rest.repos.get(this.at)).data.default_branch;
	}
	async login() {
		const login = this.#login ?? await this.api.graphql("{ viewer { login } }").then(({ viewer }) => viewer.login, (error) => unlessOutage(error, JOB_TOKEN_LOGIN));
		this.#login = login;
		return login;
	}
	async may(login, right) {
		if (!login) return false;
		if (!this.#rights.has(login) && !this.#isListed) this.#rights.set(login, await this.#rightsOf(login));
		if (this.#rights.size === MAX_ASKED_BY_NAME && !this.#isListed) await this.#listCollaborators();
		return Boolean(this.#rights.get(login)?.[right]);
	}
	async vetRules(branch, isNew) {
		const { repos } = this.api.rest;
		const listing = this.api.paginate(repos.getBranchRules, {
			...this.at,
			branch,
			per_page: 100
		});
		const rules = await require_failures.explained(require_failures.CANNOT.readRules, listing.catch((error) => unlessOutage(error, [])));
		const refuses = (type) => REFUSING.test(type) || isNew && type === "creation";
		const refusing = [];
		for (const { type, ruleset_id = 0 } of rules.filter(({ type }) => refuses(type))) {
			const ruleset = await repos.getRepoRuleset({
				...this.at,
				ruleset_id
			}).catch(() => void 0);
			if (!/^(always|exempt)$/.test(ruleset?.data.current_user_can_bypass ?? "")) refusing.push(type);
		}
		if (refusing.length > 0) throw new Error(`The rules of the repository refuse this token's pushes: ${require_store.quoteSome(refusing)}. Exempt the branch from them, or use the token of an app that may bypass them`);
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
			if (require_checkpoint.asObject(error).status === 404) return {
				push: false,
				triage: false
			};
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
		this.#isListed = all !== void 0;
	}
};
exports.GitHub = GitHub;
