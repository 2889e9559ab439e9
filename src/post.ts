import { postStep } from './github/steps.ts';
import { exit } from './process/signals.ts';

exit(await postStep(process.env));
