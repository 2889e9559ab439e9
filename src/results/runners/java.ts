import type { Runner } from '../runner.ts';

export const surefire: Runner = {
  name: 'surefire',
  hint: /Tests|FAIL|ERROR/,
  rules: [
    [
      /^(?:\[ERROR\] )?Tests run: .* --? in (\S+)$/,
      (tally, testClass) => {
        tally.last = testClass;
      },
    ],
    [
      /^(?:\[ERROR\] )?(\S.*?)(?: | --) Time elapsed: [\d.,]+ \w+ +<<< (?:FAILURE|ERROR)!$/,
      (tally, test) => {
        // A failure in the set-up or teardown of a class is counted as a test named after it.
        if (test === tally.last) tally.note('classes');
        tally.name(test);
      },
    ],
    [
      // The line for each class goes on with its time; only the total of a module ends here.
      /^(?:\[[A-Z]+\] )?Tests run: (\d+), Failures: (\d+), Errors: (\d+), Skipped: (\d+)(?:, Flakes: \d+)?$/,
      (tally, total, failures, errors, skips) => {
        const problems = Number(failures) + Number(errors);
        const skipped = Number(skips);
        const broken = Math.min(problems, tally.notes.classes ?? 0);
        const passed = Math.max(0, Number(total) - problems - skipped);
        tally.close({ passed, failed: problems - broken, skipped, broken });
      },
    ],
  ],
};
