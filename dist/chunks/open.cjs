Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let node_events = require("node:events");
let node_net = require("node:net");
const require_checkpoint = require("./checkpoint.cjs");
const require_connections = require("./connections.cjs");
let node_stream_consumers = require("node:stream/consumers");
let node_timers_promises = require("node:timers/promises");
let node_crypto = require("node:crypto");
let node_http = require("node:http");
// src/sandbox/model/federation.ts
const AUDIENCE = "https://api.anthropic.com";
const OAUTH_BETA = "oauth-2025-04-20";
const REQUEST_MS = 2e4;
const PAUSES_MS = [500, 2e3];
const RENEW_AT = .5;
const USE_UNTIL = .9;
const MAX_LIFE_SECONDS = 86400;
var Denied = class extends Error {};
var Federation = class {
	variable = "ANTHROPIC_API_KEY";
	#options;
	#token = "";
	#usableUntil = 0;
	#renewal;
	#timer;
	constructor(options) {
		this.#options = options;
	}
	giveFreshTimes() {
		this.#renewal ??= this.#exchangeWithRetries().finally(() => {
			this.#renewal = void 0;
		});
		return this.#renewal;
	}
	async sign(headers) {
		if (Date.now() >= this.#usableUntil) await this.giveFreshTimes().catch((error) => this.#giveUp(error));
		const betas = [headers["anthropic-beta"] ?? [], OAUTH_BETA].flat().join(",");
		return {
			...headers,
			authorization: `Bearer ${this.#token}`,
			"anthropic-beta": betas
		};
	}
	rejected() {
		this.#usableUntil = 0;
	}
	close() {
		clearTimeout(this.#timer);
	}
	#giveUp(error) {
		const detail = `Federation could not renew its token. ${require_checkpoint.messageOf(error)}.`;
		this.#options.context.abort({
			ending: error instanceof Denied ? "auth-error" : "api-error",
			detail
		});
		throw error;
	}
	async #exchangeWithRetries() {
		for (const pause of PAUSES_MS) try {
			return await this.#exchange();
		} catch (error) {
			if (error instanceof Denied) throw error;
			await (0, node_timers_promises.setTimeout)(pause, void 0, { signal: this.#options.context.cancel });
		}
		return this.#exchange();
	}
	async #exchange() {
		const { rule, organization, base, env } = this.#options;
		const identityUrl = new URL(env.ACTIONS_ID_TOKEN_REQUEST_URL ?? "");
		identityUrl.searchParams.set("audience", env.ANTHROPIC_OIDC_AUDIENCE?.trim() || AUDIENCE);
		const bearer = { authorization: `Bearer ${env.ACTIONS_ID_TOKEN_REQUEST_TOKEN}` };
		const identity = await this.#ask("GitHub's identity token service", "value", identityUrl, bearer);
		const asked = Date.now();
		const headers = {
			"content-type": "application/json",
			"anthropic-beta": `${OAUTH_BETA},oidc-federation-2026-04-01`
		};
		const { token, answer } = await this.#ask("The token service", "access_token", new URL(`${base}/v1/oauth/token`), headers, {
			grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
			assertion: identity.token,
			federation_rule_id: rule,
			organization_id: organization,
			service_account_id: env.ANTHROPIC_SERVICE_ACCOUNT_ID?.trim() || void 0,
			workspace_id: env.ANTHROPIC_WORKSPACE_ID?.trim() || void 0
		});
		const life = Math.min(Number(answer.expires_in), MAX_LIFE_SECONDS) * 1e3;
		if (!(life > 0)) throw new Error("The token service gave a token without a life span");
		this.#token = token;
		this.#usableUntil = asked + life * USE_UNTIL;
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => this.giveFreshTimes().catch(() => {}), life * RENEW_AT).unref();
	}
	async #ask(service, field, url, headers, body) {
		const { redactor, cancel } = this.#options.context;
		const { status, said } = await this.#send(url, headers, body).catch((error) => {
			cancel.throwIfAborted();
			throw new Error(`${service} could not be reached: ${require_checkpoint.quote$1(require_checkpoint.messageOf(error))}`);
		});
		const answer = require_checkpoint.asObject(require_checkpoint.tryParse(said));
		const token = require_checkpoint.asString(answer[field]);
		if (token) redactor.add(token);
		if (token && status === 200) return {
			token,
			answer
		};
		const message = `${service} answered ${status} ${status === 200 ? "without a token" : require_checkpoint.quote$1(require_checkpoint.clip(redactor.text(said), 300))}`;
		if (status >= 400 && status < 500 && !(status === 408 || status === 429)) throw new Denied(message);
		throw new Error(message);
	}
	async #send(url, headers, body) {
		const { outbound, context } = this.#options;
		const request = outbound.request(url, {
			method: body ? "POST" : "GET",
			headers,
			signal: context.cancel
		});
		const limit = setTimeout(() => request.destroy(new Error("it took too long")), REQUEST_MS);
		try {
			request.on("error", () => {}).end(body && JSON.stringify(body));
			const [response] = await (0, node_events.once)(request, "response");
			return {
				status: response.statusCode ?? 0,
				said: await (0, node_stream_consumers.text)(response)
			};
		} finally {
			clearTimeout(limit);
		}
	}
};
// src/sandbox/model/relay.ts
const MESSAGES = /^\/v1\/messages(\/count_tokens)?(\?[\w=&-]*)?$/;
var Relay = class {
	variables;
	#pass = `relay-${(0, node_crypto.randomBytes)(16).toString("hex")}`;
	#options;
	#stop;
	#isClosed = false;
	constructor(options) {
		const { listener, credential, abort } = options;
		this.#options = options;
		const server = (0, node_http.createServer)({
			requestTimeout: 0,
			keepAliveTimeout: 0
		}, (request, response) => {
			this.#handle(request, response).catch((error) => answer(response, 502, "api_error", require_checkpoint.messageOf(error)));
		});
		const died = (why) => {
			if (!this.#isClosed) abort({
				ending: "crashed",
				detail: `The relay to the model stopped: ${require_checkpoint.quote$1(why)}.`
			});
		};
		listener.on("error", (error) => died(error.message)).on("close", () => died("its socket was closed"));
		this.#stop = require_connections.serve(listener, (socket) => server.emit("connection", socket));
		this.variables = {
			ANTHROPIC_BASE_URL: `http://127.0.0.1:${require_connections.portOf(listener)}`,
			[credential.variable]: this.#pass
		};
	}
	close() {
		this.#isClosed = true;
		this.#stop();
		this.#options.credential.close?.();
		this.#options.outbound.close();
	}
	async #handle(request, response) {
		const { base, credential, extra, outbound } = this.#options;
		const { "x-api-key": key, authorization, ...headers } = require_connections.endToEnd(request.headers);
		if (request.method !== "POST" || !MESSAGES.test(request.url ?? "")) return answer(response, 404, "not_found_error", "it passes on only requests for messages");
		if (key !== this.#pass && authorization !== `Bearer ${this.#pass}`) return answer(response, 401, "authentication_error", "the request lacks this run's pass");
		const url = new URL(base + request.url);
		const onward = outbound.request(url, {
			method: "POST",
			headers: await credential.sign({
				...headers,
				...extra
			})
		});
		onward.on("response", ({ statusCode }) => {
			if (statusCode === 401) credential.rejected?.();
		});
		require_connections.forward(request, response, onward, ({ message }) => answer(response, 502, "api_error", `it cannot reach ${url.host}: ${message}`));
	}
};
function answer(response, status, type, why) {
	const body = {
		type: "error",
		error: {
			type,
			message: `claude-guard's relay: ${why}`
		}
	};
	response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}
// src/sandbox/model/open.ts
const API = "https://api.anthropic.com";
async function openRelay(config, given, context, inSandbox) {
	if (!(!config["check-against"] || config["second-opinion"]) || require_checkpoint.cloudProvider(context.env, config.settings)) return void 0;
	const env = require_checkpoint.withSettings(context.env, config.settings);
	const base = baseOf(env);
	const outbound = new require_connections.Outbound(env);
	const { "federation-rule-id": rule, "organization-id": organization } = config;
	const credential = rule ? await federate(new Federation({
		rule,
		organization,
		base,
		env,
		outbound,
		context
	}), context) : stored(given, env);
	const listener = inSandbox ?? (0, node_net.createServer)().listen(0, "127.0.0.1");
	if (!inSandbox) await (0, node_events.once)(listener, "listening");
	return new Relay({
		listener,
		base,
		credential,
		outbound,
		extra: customHeaders(env),
		abort: context.abort
	});
}
function baseOf(env) {
	const base = (env.ANTHROPIC_BASE_URL?.trim() || API).replace(/\/+$/, "");
	if (!/^https?:\/\/[^?#]+$/i.test(base) || !URL.canParse(base)) throw new require_checkpoint.Refused(`\`ANTHROPIC_BASE_URL\` is not a URL. Write it like \`${API}\`.`);
	try {
		require_connections.proxyFor(new URL(base), env);
	} catch {
		throw new require_checkpoint.Refused("`HTTPS_PROXY` or `HTTP_PROXY` is not a URL. Write it like `http://proxy.example:3128`.");
	}
	return base;
}
async function federate(federation, { cancel }) {
	try {
		await federation.giveFreshTimes();
		return federation;
	} catch (error) {
		cancel.throwIfAborted();
		throw new require_checkpoint.Refused(`Federation got no token. ${require_checkpoint.messageOf(error)}. Check \`federation-rule-id\`, \`organization-id\`, and that the rule admits this repository and event.`);
	}
}
function stored({ apiKey, oauthToken }, env) {
	const hasInput = apiKey || oauthToken;
	const key = hasInput ? apiKey : env.ANTHROPIC_API_KEY?.trim();
	const oauth = hasInput ? oauthToken : env.CLAUDE_CODE_OAUTH_TOKEN?.trim();
	const gatewayToken = env.ANTHROPIC_AUTH_TOKEN?.trim();
	const own = {};
	if (key) own["x-api-key"] = key;
	if (gatewayToken) own.authorization = `Bearer ${gatewayToken}`;
	else if (oauth && !key) own.authorization = `Bearer ${oauth}`;
	return {
		variable: variableFor(key, gatewayToken),
		sign: async (headers) => ({
			...headers,
			...own
		})
	};
}
function variableFor(key, gatewayToken) {
	if (key) return "ANTHROPIC_API_KEY";
	if (gatewayToken) return "ANTHROPIC_AUTH_TOKEN";
	return "CLAUDE_CODE_OAUTH_TOKEN";
}
function customHeaders({ ANTHROPIC_CUSTOM_HEADERS: lines = "" }) {
	const pairs = [...lines.matchAll(/^[ \t]*([\w-]+)[ \t]*:(.*)$/gm)];
	return Object.fromEntries(pairs.map(([, name = "", value = ""]) => [name.toLowerCase(), value.trim()]));
}
exports.openRelay = openRelay;
