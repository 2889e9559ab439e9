import { MAX_FAILING, qualified, storable } from './test-name.ts';

export type TestStatus = 'passed' | 'failed' | 'skipped' | 'broken';

/** The results at one indentation, with everything that is nested in them. A group does not count as a test. */
export interface LevelResults extends Record<TestStatus, number> {
  /** Groups that failed because something inside them failed. */
  failedGroups: number;
  /** One name for each failed or broken result. It starts with the names of the groups around it. */
  names: string[];
}

/** Adds up nested results, where subtests are indented further and are printed before the result of their group. */
export class TestTree {
  /** The open levels, outermost first. */
  readonly #levels: { indent: number; results: LevelResults }[] = [];

  add(indent: number, name: string, status: TestStatus): void {
    const subtests = this.#takeDeeperThan(indent);
    const results = this.open(indent);
    if (subtests) addGroup(results, name, status, subtests);
    else addTest(results, name, status);
  }

  /** Opens a level if it is not open yet. The next result with less indentation is then a group, even an empty one. */
  open(indent: number): LevelResults {
    const innermost = this.#levels.at(-1);
    if (innermost && innermost.indent >= indent) return innermost.results;
    const results = noResults();
    this.#levels.push({ indent, results });
    return results;
  }

  /** Removes and returns all results, including the subtests of groups that never ended. */
  take(): LevelResults {
    return this.#takeDeeperThan(-1) ?? noResults();
  }

  #takeDeeperThan(indent: number): LevelResults | undefined {
    const innermost = this.#levels.at(-1);
    if (!innermost || innermost.indent <= indent) return undefined;
    const firstDeeper = this.#levels.findLastIndex((level) => level.indent <= indent) + 1;
    const sum = noResults();
    for (const { results } of this.#levels.splice(firstDeeper)) merge(sum, results, '');
    return sum;
  }
}

function noResults(): LevelResults {
  return { passed: 0, failed: 0, skipped: 0, broken: 0, failedGroups: 0, names: [] };
}

function isFailure(status: TestStatus): boolean {
  return status === 'failed' || status === 'broken';
}

function addTest(results: LevelResults, name: string, status: TestStatus): void {
  results[status]++;
  if (!isFailure(status)) return;
  if (results.names.length < MAX_FAILING) results.names.push(storable(name));
}

function addGroup(results: LevelResults, name: string, status: TestStatus, subtests: LevelResults): void {
  if (status === 'skipped') {
    results.skipped += Math.max(1, subtests.passed + subtests.failed + subtests.skipped);
    return;
  }
  merge(results, subtests, name);
  if (subtests.failed + subtests.broken > 0) {
    if (status === 'failed') results.failedGroups++;
    return;
  }
  // The group failed although none of its tests did, for example in a hook.
  if (isFailure(status)) addTest(results, name, 'broken');
}

function merge(sum: LevelResults, more: LevelResults, group: string): void {
  sum.passed += more.passed;
  sum.failed += more.failed;
  sum.skipped += more.skipped;
  sum.broken += more.broken;
  sum.failedGroups += more.failedGroups;
  for (const name of more.names.slice(0, MAX_FAILING - sum.names.length)) {
    sum.names.push(storable(qualified(group, name)));
  }
}
