import "./chunks/rolldown-runtime.js";
import { n as postStep } from "./chunks/steps.js";
import { v as exit } from "./chunks/run.js";
// src/post.ts
exit(await postStep(process.env));
export {};
