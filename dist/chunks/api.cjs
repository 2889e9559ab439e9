let node_timers_promises = require("node:timers/promises");
const require_github = require("./github.cjs");
const require_checkpoint = require("./checkpoint.cjs");
// src/delivery/api.ts
const MAX_REQUEST_MS = 3e4;
const MAX_TRIES = 3;
const MAX_WAIT_SECONDS = 120;
const ONCE = { request: { isOnce: true } };
function connect(token, baseUrl, cancel) {
	const api = require_github.getOctokit(token, { baseUrl });
	api.hook.wrap("request", async (request, options) => {
		for (let tries = 1;; tries++) {
			options.request = {
				...options.request,
				signal: AbortSignal.any([cancel, AbortSignal.timeout(MAX_REQUEST_MS)])
			};
			try {
				return await request(options);
			} catch (error) {
				const seconds = secondsToWait(error) ?? Number.POSITIVE_INFINITY;
				const mayHaveWorked = options.request.isOnce && isServerFault(error);
				if (tries === MAX_TRIES || seconds > MAX_WAIT_SECONDS || mayHaveWorked) throw error;
				await (0, node_timers_promises.setTimeout)(seconds * 1e3, void 0, { signal: cancel });
			}
		}
	});
	return api;
}
function isServerFault(error) {
	return (require_checkpoint.asNumber(require_checkpoint.asObject(error).status) ?? 0) >= 500;
}
function mayPass(error) {
	return require_checkpoint.asObjects(require_checkpoint.asObject(error).errors).some(({ type }) => type === "RATE_LIMITED") || secondsToWait(error) !== void 0;
}
function secondsToWait(error) {
	const { status, response, message } = require_checkpoint.asObject(error);
	const headers = require_checkpoint.asObject(require_checkpoint.asObject(response).headers);
	if (isServerFault(error)) return 1;
	if (status !== 403 && status !== 429) return void 0;
	if (headers["retry-after"]) return Number(headers["retry-after"]);
	if (headers["x-ratelimit-remaining"] === "0" && headers["x-ratelimit-reset"]) return Math.max(0, Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3) + 1;
	return status === 429 || /secondary rate limit/i.test(`${message}`) ? 60 : void 0;
}
Object.defineProperty(exports, "ONCE", {
	enumerable: true,
	get: function() {
		return ONCE;
	}
});
Object.defineProperty(exports, "connect", {
	enumerable: true,
	get: function() {
		return connect;
	}
});
Object.defineProperty(exports, "isServerFault", {
	enumerable: true,
	get: function() {
		return isServerFault;
	}
});
Object.defineProperty(exports, "mayPass", {
	enumerable: true,
	get: function() {
		return mayPass;
	}
});
