import { mainStep } from './github/steps.ts';
import { exit } from './process/signals.ts';

exit(await mainStep(process.env));
