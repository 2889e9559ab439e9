import { basename, dirname, relative } from 'node:path';
import type { TestReport } from '../checks/observations.ts';
import { findFiles } from '../files/find.ts';
import { decode, readPlain, statOf } from '../files/read.ts';
import { mergeRetries } from '../results/retries.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import { remove } from '../workspace/writing.ts';
import type { GatherContext } from './context.ts';

const MAX_REPORT_BYTES = 50_000_000;

/** XML whose root is `<testsuite>` or `<testsuites>`. PHPUnit's configuration has these too, but not as its root. */
const REPORT_START = /^\s*(<\?[^>]*>\s*|<!--[^>]*>\s*)*<testsuites?[\s>/]/;

/** The JUnit reports that `verify` writes. Only one that the run itself wrote is read. */
export class Reports {
  /** Every report seen so far, from the repository root. */
  readonly paths = new Set<string>();
  readonly #given: GatherContext;

  constructor(given: GatherContext) {
    this.#given = given;
  }

  /** Deletes the reports of earlier runs, since Gradle skips the tests whose report exists. */
  clear(): void {
    const { root } = this.#given.workspace.repository;
    for (const file of this.#find()) {
      const path = relative(root, file);
      if (!this.#isLeftoverReport(file, path)) continue;
      try {
        if (path.startsWith('../')) remove(dirname(file), basename(file));
        else remove(root, path);
      } catch {
        // The report belongs to another user. `read` tells it from a new one by its time.
      }
    }
  }

  #isLeftoverReport(file: string, path: string): boolean {
    const { workspace } = this.#given;
    if (workspace.repository.tracked.has(path)) return false;
    const mayBeWork = workspace.files.get(path)?.visibility === 'visible' && !this.paths.has(path);
    if (mayBeWork) return false;
    const start = readPlain(file, MAX_REPORT_BYTES)?.subarray(0, 4096);
    return REPORT_START.test(decode(start));
  }

  /** `since` is a time of the file system's clock. */
  async read(since: number, passed: boolean): Promise<TestReport> {
    const { config, workspace } = this.#given;
    const found = this.#find();
    const fresh = found.filter((file) => (statOf(file)?.ctimeMs ?? 0) >= since);
    if (fresh.length === 0) {
      const stale = found.length > 0 ? ', only an older one' : '';
      return { cases: [], problem: `it wrote no report that matches ${quoteSome(config.junit)}${stale}` };
    }
    const { parseJunit } = await import('../results/junit.ts');
    const report: TestReport = { cases: [] };
    for (const file of fresh) {
      const path = relative(workspace.repository.root, file);
      try {
        const content = readPlain(file, MAX_REPORT_BYTES);
        if (!content) throw new Error(`it is over ${MAX_REPORT_BYTES} bytes, or no plain file`);
        for (const each of parseJunit(decode(content))) report.cases.push(each);
        this.paths.add(path);
      } catch (error) {
        report.problem ??= `its report ${quote(path)} cannot be read (${quote(messageOf(error))})`;
      }
    }
    return passed ? { ...report, cases: mergeRetries(report.cases) } : report;
  }

  #find(): string[] {
    const { junit, cwd } = this.#given.config;
    const found = findFiles(junit, cwd);
    // A folder of reports holds other files too, such as Surefire's summaries in text.
    const xmlFiles = found.filter((file) => file.endsWith('.xml'));
    return xmlFiles.length > 0 ? xmlFiles : found;
  }
}
