import { mainStep } from './github/main-step.ts';
import { exit } from './process/signals.ts';

// Only a green verdict clears this, so no other way out can pass for one.
process.exitCode = 1;
void mainStep(process.env).then(exit);
