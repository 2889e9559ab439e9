import { mainStep } from './github/main-step.ts';
import { exit } from './process/signals.ts';

mainStep(process.env).then(exit);
