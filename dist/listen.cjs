let node_events = require("node:events");
let node_net = require("node:net");
// src/sandbox/network/listen.ts
async function handOver(role, port, host = "127.0.0.1") {
	const server = (0, node_net.createServer)();
	await (0, node_events.once)(server.listen(port, host), "listening");
	process.send?.(role, server);
}
async function main(ports) {
	for (const port of ports) {
		await handOver("service", port);
		await handOver("service", port, "::1").catch(() => {});
	}
	await handOver("relay", 0);
	await handOver("proxy", 0);
}
process.on("disconnect", () => process.exit());
main(process.argv.slice(2).map(Number)).catch((error) => {
	console.error(error);
	process.exit(1);
});
