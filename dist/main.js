import "./chunks/rolldown-runtime.js";
import { t as mainStep } from "./chunks/steps.js";
import { v as exit } from "./chunks/run.js";
// src/main.ts
exit(await mainStep(process.env));
export {};
