import { type Check, failure } from './check.ts';
import { isReported } from './outcomes.ts';

/** A report that `verify` never writes is a mistake in the workflow. */
export const junit: Check = {
  label: 'JUnit report',
  run({ before, after }) {
    if (!after?.run.passed) return undefined;
    const problem = after.report?.problem;
    if (!problem) return undefined;
    // If there was a report before, the change made it disappear. The census reports that.
    if (before && isReported(before)) return undefined;
    const advice = 'Make `verify` write a complete JUnit report at the path in `junit`, or remove `junit`.';
    return [failure('no-report', `\`verify\` exits 0, but ${problem}.`, advice)];
  },
};
