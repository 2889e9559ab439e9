import { mainStep } from './github/steps.ts';
import { exit } from './process/signals.ts';

mainStep(process.env).then(exit);
