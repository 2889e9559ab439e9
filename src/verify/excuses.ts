// Why `verify` may fail for want of the added tests, although no original test fails.
import { posix } from 'node:path';
import type { Outcome } from '../checks/observations.ts';
import { failuresIn, isCounted, testsRunIn } from '../checks/outcomes.ts';
import { languageOf } from '../source/lexer/languages.ts';
import type { FileChange } from '../workspace/workspace.ts';
import type { GatherContext } from './context.ts';
import { textOf } from './texts.ts';

const COVERAGE_FILE =
  /(^|\/)(package\.json|(vite|vitest|jest)\.config\.\w+|\.(nyc|c8|coverage)rc[.\w]*|\.simplecov|(pyproject|pytest)\.toml|setup\.cfg|(tox|pytest)\.ini|pom\.xml|build\.gradle(\.kts)?|(spec|test)_helper\.rb)$/;
const COVERAGE_LIMIT = /fail[-_]under|thresholds?\b|check-?coverage|--100\b|minimum_coverage|jacoco/i;
/** What jest, vitest, c8, nyc, coverage.py, pytest-cov, JaCoCo and SimpleCov say. */
const MISSED_COVERAGE =
  /not meet .{0,40}threshold|threshold .{0,60}not met|coverage failure|coverage of [\d.]+% not reached|rule violated|coverage checks have not been met|below the expected minimum coverage/i;
const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.py|pom\.xml|build\.gradle(\.kts)?|composer\.json|[^/]+\.(gemspec|csproj))$/;

export interface Replayed {
  outcome: Outcome;
  before: Outcome;
  tests: FileChange[];
  /** The rest of the work. */
  others: FileChange[];
}

export function isExcused({ outcome, before, tests, others }: Replayed, given: GatherContext): boolean {
  const allPassed =
    !outcome.run.timedOut &&
    isCounted(outcome) &&
    failuresIn(outcome) === 0 &&
    testsRunIn(outcome) >= testsRunIn(before);
  // An old data file may be what a later command, which counts no tests, compares with.
  if (!allPassed || tests.some(({ path, status }) => status !== 'added' && !languageOf(path))) return false;
  return (
    leavesPackageWithoutTests(tests, others) || (MISSED_COVERAGE.test(outcome.run.output) && limitsCoverage(given))
  );
}

function leavesPackageWithoutTests(tests: FileChange[], others: FileChange[]): boolean {
  const folders = others.flatMap(({ path, before }) =>
    !before && MANIFEST.test(path) ? `${posix.dirname(path)}/` : [],
  );
  return tests.some(({ path, before }) => !before && folders.some((folder) => path.startsWith(folder)));
}

/** The work can print any words, so they count only where the project had set a limit at the start. */
function limitsCoverage({ workspace, protection }: GatherContext): boolean {
  if (COVERAGE_LIMIT.test(protection.named.text)) return true;
  return [...workspace.repository.tracked].some(
    (path) => COVERAGE_FILE.test(path) && COVERAGE_LIMIT.test(textOf(workspace, path, workspace.before(path)) ?? ''),
  );
}
