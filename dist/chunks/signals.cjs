// src/process/signals.ts
function cancellation() {
	const controller = new AbortController();
	for (const name of [
		"SIGINT",
		"SIGTERM",
		"SIGHUP"
	]) process.on(name, () => controller.abort());
	for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
	return controller.signal;
}
function exit(code) {
	process.stderr.write("", () => process.stdout.write("", () => process.exit(code)));
}
Object.defineProperty(exports, "cancellation", {
	enumerable: true,
	get: function() {
		return cancellation;
	}
});
Object.defineProperty(exports, "exit", {
	enumerable: true,
	get: function() {
		return exit;
	}
});
