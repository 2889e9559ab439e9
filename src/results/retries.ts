import type { TestCase } from './junit.ts';

/**
 * Makes one flaky case of a test that is listed once for each try: it fails, and the same name later passes.
 * Two tests with one name can look the same, so this is only for the report of a command that exited 0.
 */
export function mergeRetries(cases: TestCase[]): TestCase[] {
  const merged = new Set<TestCase>();
  const failedTries = new Map<string, TestCase[]>();
  for (const testCase of cases) {
    const key = `${testCase.file ?? ''}\n${testCase.id}`;
    const tries = failedTries.get(key) ?? [];
    const isRetried = testCase.status === 'passed' && tries.length > 0;
    if (testCase.status === 'failed') {
      tries.push(testCase);
      failedTries.set(key, tries);
    } else if (isRetried) {
      for (const failure of tries) merged.delete(failure);
      failedTries.delete(key);
    }
    merged.add(isRetried ? { ...testCase, flaky: true } : testCase);
  }
  return [...merged];
}
