import { exit } from './process/signals.ts';

// Most runs leave nothing to do, and need not pay for loading the rest.
if (process.env.STATE_handover)
  void import('./github/post-step.ts').then(({ postStep }) => postStep(process.env)).then(exit);
