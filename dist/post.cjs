const require_signals = require("./chunks/signals.cjs");
// src/post.ts
if (process.env.STATE_handover) Promise.resolve().then(() => require("./chunks/post-step.cjs")).then(({ postStep }) => postStep(process.env)).then(require_signals.exit);
