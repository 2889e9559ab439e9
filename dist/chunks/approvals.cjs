Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
const require_github = require("./github.cjs");
// src/approval/approvers.ts
const APPROVING_LABEL = /^approved-([0-9a-f]{40}|[0-9a-f]{64})$/;
const STATES_THAT_WITHDRAW = ["CHANGES_REQUESTED", "DISMISSED"];
function approvalsByReview(reviews, author) {
	let approvals = [];
	for (const { user, state, commit_id: commit } of reviews) {
		if (!user || user.type === "Bot") continue;
		if (user.login === author) continue;
		if (STATES_THAT_WITHDRAW.includes(state)) approvals = approvals.filter(({ by }) => by !== user.login);
		if (state === "APPROVED" && commit) approvals.unshift({
			commit,
			by: user.login
		});
	}
	return approvals;
}
function approvalsByLabel(labels) {
	return labels.flatMap((label) => {
		const commit = APPROVING_LABEL.exec(label.trim().toLowerCase())?.[1];
		return commit ? [{ commit }] : [];
	});
}
// src/github/approvals.ts
async function readApprovals(where, pull_number, token, cancel) {
	const github = new require_github.GitHub(where, token, cancel);
	const { api, at } = github;
	const [{ data: pull }, reviews] = await Promise.all([api.rest.pulls.get({
		...at,
		pull_number
	}), api.paginate(api.rest.pulls.listReviews, {
		...at,
		pull_number,
		per_page: 100
	})]);
	const byWriters = [];
	for (const approval of approvalsByReview(reviews, pull.user?.login)) if (await github.may(approval.by, "push")) byWriters.push(approval);
	return [...byWriters, ...approvalsByLabel(pull.labels.map(({ name }) => name))];
}
exports.readApprovals = readApprovals;
