const require_rolldown_runtime = require("./rolldown-runtime.cjs");
const require_dist$2 = require("./dist.cjs");
let node_net = require("node:net");
let node_http = require("node:http");
let node_events = require("node:events");
let node_https = require("node:https");
node_http = require_rolldown_runtime.__toESM(node_http, 1);
node_https = require_rolldown_runtime.__toESM(node_https, 1);
// src/sandbox/network/outbound.ts
var import_dist = require_dist$2.require_dist();
var import_dist$1 = require_dist$2.require_dist$1();
function proxyFor(url, env) {
	const secure = env.https_proxy || env.HTTPS_PROXY;
	const plain = env.http_proxy || env.HTTP_PROXY;
	const proxy = (url.protocol === "https:" ? [secure, plain] : [plain, secure]).find(Boolean)?.trim();
	if (!proxy) return void 0;
	if (isInNoProxy(url, env)) return void 0;
	return new URL(proxy.includes("://") ? proxy : `http://${proxy}`);
}
function isInNoProxy({ protocol, hostname, port }, env) {
	const names = [hostname, `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
	const entries = (env.no_proxy || env.NO_PROXY || "").toLowerCase().split(/[\s,]+/).map((entry) => entry.replace(/^\*?\./, ""));
	if (entries.includes("*")) return true;
	return entries.some((entry) => names.some((name) => `.${name}`.endsWith(`.${entry}`) || name === `[${entry}]`));
}
var Outbound = class {
	#env;
	#agents = new Map();
	constructor(env) {
		this.#env = env;
	}
	isProxied(url) {
		return proxyFor(url, this.#env) !== void 0;
	}
	request(url, options) {
		const agent = this.#agents.get(url.origin) ?? this.#newAgent(url);
		this.#agents.set(url.origin, agent);
		return (url.protocol === "https:" ? node_https : node_http).request(url, {
			...options,
			agent
		});
	}
	async connect(url, lookup) {
		const proxy = proxyFor(url, this.#env);
		const port = Number(url.port || 443);
		if (!proxy) {
			const socket = (0, node_net.connect)({
				host: url.hostname.replace(/^\[|\]$/g, ""),
				port,
				lookup,
				allowHalfOpen: true
			});
			await (0, node_events.once)(socket, "connect");
			return socket;
		}
		const path = `${url.hostname}:${port}`;
		const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
		const headers = {
			host: path,
			...proxy.username && { "proxy-authorization": `Basic ${login}` }
		};
		const asked = (proxy.protocol === "https:" ? node_https : node_http).request(proxy.origin, {
			method: "CONNECT",
			path,
			headers
		});
		const [{ statusCode }, socket, head] = await (0, node_events.once)(asked.end(), "connect");
		socket.unshift(head);
		if (statusCode === 200) return socket;
		socket.destroy();
		throw new Error(`the job's proxy answered ${statusCode}`);
	}
	close() {
		for (const agent of this.#agents.values()) agent.destroy();
	}
	#newAgent(url) {
		const proxy = proxyFor(url, this.#env);
		const isSecure = url.protocol === "https:";
		if (proxy) return isSecure ? new import_dist$1.HttpsProxyAgent(proxy, { keepAlive: true }) : new import_dist.HttpProxyAgent(proxy);
		return new (isSecure ? node_https : node_http).Agent({ keepAlive: true });
	}
};
// src/sandbox/network/connections.ts
const FOR_ONE_CONNECTION = /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/;
function portOf(listener) {
	return listener.address().port;
}
function serve(listener, take) {
	const open = new Set();
	listener.on("connection", (socket) => {
		open.add(socket);
		socket.on("close", () => open.delete(socket));
		take(socket.setNoDelay());
	});
	return () => {
		listener.close();
		for (const socket of open) socket.destroy();
	};
}
function endToEnd(headers) {
	return Object.fromEntries(Object.entries(headers).filter(([name]) => !FOR_ONE_CONNECTION.test(name)));
}
function forward(request, response, onward, unreachable) {
	onward.on("response", (answer) => {
		const { statusCode = 0, headers } = answer;
		response.writeHead(statusCode < 100 ? 502 : statusCode, endToEnd(headers));
		response.flushHeaders();
		answer.on("error", () => response.destroy()).pipe(response);
	});
	onward.on("error", (error) => {
		if (!response.headersSent) unreachable(error);
	});
	response.on("close", () => {
		if (!response.writableFinished) onward.destroy();
	});
	request.pipe(onward);
}
function splice(one, other) {
	for (const [from, to] of [[one, other], [other, one]]) {
		from.allowHalfOpen = true;
		from.on("error", () => to.destroy()).pipe(to);
	}
}
Object.defineProperty(exports, "Outbound", {
	enumerable: true,
	get: function() {
		return Outbound;
	}
});
Object.defineProperty(exports, "endToEnd", {
	enumerable: true,
	get: function() {
		return endToEnd;
	}
});
Object.defineProperty(exports, "forward", {
	enumerable: true,
	get: function() {
		return forward;
	}
});
Object.defineProperty(exports, "portOf", {
	enumerable: true,
	get: function() {
		return portOf;
	}
});
Object.defineProperty(exports, "proxyFor", {
	enumerable: true,
	get: function() {
		return proxyFor;
	}
});
Object.defineProperty(exports, "serve", {
	enumerable: true,
	get: function() {
		return serve;
	}
});
Object.defineProperty(exports, "splice", {
	enumerable: true,
	get: function() {
		return splice;
	}
});
