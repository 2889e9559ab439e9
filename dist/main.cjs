const require_steps = require("./chunks/steps.cjs");
const require_signals = require("./chunks/signals.cjs");
// src/main.ts
require_steps.mainStep(process.env).then(require_signals.exit);
