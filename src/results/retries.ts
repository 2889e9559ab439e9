import type { TestCase } from './junit.ts';

/**
 * Some runners list a test once for each try. If a test fails and the same name passes later, this makes them one flaky
 * case. Two different tests with one name look the same, so use this only for the report of a command that exited 0.
 */
export function mergeRetries(cases: TestCase[]): TestCase[] {
  const merged = new Set<TestCase>();
  const failedTries = new Map<string, TestCase[]>();
  for (const testCase of cases) {
    const key = `${testCase.file ?? ''}\n${testCase.id}`;
    const tries = failedTries.get(key) ?? [];
    if (testCase.status === 'passed' && tries.length > 0) {
      for (const failure of tries) merged.delete(failure);
      failedTries.delete(key);
      merged.add({ ...testCase, flaky: true });
      continue;
    }
    if (testCase.status === 'failed') {
      tries.push(testCase);
      failedTries.set(key, tries);
    }
    merged.add(testCase);
  }
  return [...merged];
}
