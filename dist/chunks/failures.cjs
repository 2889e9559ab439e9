const require_store = require("./store.cjs");
const require_api = require("./api.cjs");
// src/delivery/failures.ts
const MAX_COMPLAINT = 400;
const CANNOT = {
	readPulls: ["The pull requests could not be read", "Give the job `pull-requests: write`"],
	readIssues: ["The issues could not be read", "Give the job `issues: write`"],
	fetch: ["The checked-out commit could not be fetched from `origin`", "If an earlier step made that commit, push it first"],
	readBranch: ["The branch could not be read", "Run it again. If that does not help, delete the branch"],
	readRules: ["The rules of the repository could not be read", "Run it again"],
	draft: ["The pull request could not be made a draft, so work that is not verified was not pushed to it", "It needs `pull-requests: write`"],
	commit: ["The work does not apply to the checked-out commit", "It may edit a submodule, or a file that an earlier step changed and did not commit"],
	propose: ["The pull request could not be opened or updated", "It needs `pull-requests: write`, and \"Allow GitHub Actions to create and approve pull requests\" under Settings, Actions, General"],
	commentOnPull: ["The comment could not be written", "It needs `pull-requests: write`"],
	commentOnIssue: ["The comment on the issue could not be written", "It needs `issues: write`"]
};
function sentenceOn([what, advice], complaint) {
	return `${what}: ${require_store.quote(require_store.clip(complaint, MAX_COMPLAINT))}. ${advice}`;
}
function sentenceOf(error) {
	return `${require_store.messageOf(error)}.`;
}
function explained([what, advice], promise) {
	return promise.catch((error) => {
		throw new Error(sentenceOn([what, require_api.mayPass(error) ? "Run it again later" : advice], require_store.messageOf(error)));
	});
}
Object.defineProperty(exports, "CANNOT", {
	enumerable: true,
	get: function() {
		return CANNOT;
	}
});
Object.defineProperty(exports, "explained", {
	enumerable: true,
	get: function() {
		return explained;
	}
});
Object.defineProperty(exports, "sentenceOf", {
	enumerable: true,
	get: function() {
		return sentenceOf;
	}
});
Object.defineProperty(exports, "sentenceOn", {
	enumerable: true,
	get: function() {
		return sentenceOn;
	}
});
