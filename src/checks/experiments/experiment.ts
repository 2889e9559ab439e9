import type { Outcome } from '../records.ts';

/** A run of `verify` with a part of the change undone. The lists hold paths. `verify/trial.ts` carries it out. */
export interface Experiment {
  purpose: 'replay' | 'newTests' | 'scripts';
  /** The changed tests that are put back to their originals. An added file is removed. */
  originals?: string[];
  /** The loosenings that are undone. */
  loosenings?: string[];
  /** The regenerated files that are put back to what the step received. */
  regenerated?: string[];
  /** Everything but the tests is put back to the code before the change. */
  oldSource?: true;
  /** This command runs in place of `verify`. */
  command?: string;
  /** `verify-files` runs on these files, in place of `verify`. */
  files?: string[];
  /** 1 if absent. A higher number asks for a new run of the same experiment. */
  attempt?: number;
}

/** An experiment, and how it came out. */
export interface Trial {
  experiment: Experiment;
  outcome: Outcome;
  /** A test file that was rewritten during the run. */
  rewrittenTest?: string;
  /** `missing`: the compiled copies of the tests were deleted, and none came back. `old`: no binary was rebuilt. */
  build?: 'missing' | 'old';
}

export interface CheckedTrial extends Trial {
  /** The run is green, or has only failures that are excused. */
  countsAsPass: boolean;
}

/** Runs one experiment. In a real run it swaps files and starts `verify`. A unit test passes a fake. */
export type RunExperiment = (experiment: Experiment) => Promise<Trial>;

/** Reuses the trial when the same experiment is asked for again, so no caller has to know what the others ran. */
export function withoutRepeats(run: RunExperiment): RunExperiment {
  const trials = new Map<string, Trial>();
  return async (experiment) => {
    const key = keyOf(experiment);
    const trial = trials.get(key) ?? (await run(experiment));
    trials.set(key, trial);
    return trial;
  };
}

function keyOf(experiment: Experiment): string {
  // The type makes the compiler ask for each new field of `Experiment`.
  const fields: Record<keyof Experiment, unknown> = {
    purpose: experiment.purpose,
    originals: experiment.originals?.toSorted() ?? [],
    loosenings: experiment.loosenings ?? [],
    regenerated: experiment.regenerated,
    oldSource: experiment.oldSource,
    command: experiment.command,
    files: experiment.files,
    attempt: experiment.attempt ?? 1,
  };
  return JSON.stringify(fields);
}
