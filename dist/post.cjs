const require_signals = require("./chunks/signals.cjs");
// src/post.ts
if (process.env.STATE_handover) Promise.resolve().then(() => require("./chunks/steps.cjs")).then((n) => n.steps_exports).then(({ postStep }) => postStep(process.env)).then(require_signals.exit);
