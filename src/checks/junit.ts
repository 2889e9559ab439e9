import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { findFiles } from '../files/find.ts';
import { decode, look, readPlain } from '../files/read.ts';
import type { TestCase } from '../results/junit.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import type { Scene } from './scene.ts';

const MAX_REPORT_BYTES = 50_000_000;

export interface TestReport {
  cases: TestCase[];
  /** Why the cases are not the whole story, as a clause. */
  problem?: string;
}

/** The JUnit reports that `verify` writes. Only one that the run itself wrote is read. */
export class Reports {
  /** Every report seen so far, from the repository root. */
  readonly paths = new Set<string>();
  readonly #scene: Scene;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Gradle skips tests whose report is in place. Only what is surely a leftover report goes. */
  clear(): void {
    const { workspace } = this.#scene;
    for (const file of this.#find()) {
      const path = relative(workspace.repository.root, file);
      const isLeftover = this.paths.has(path) || workspace.files.get(path)?.visibility !== 'visible';
      if (!isLeftover || workspace.repository.tracked.has(path)) continue;
      if (readPlain(file, MAX_REPORT_BYTES)?.includes('<testsuite')) rmSync(file, { force: true });
    }
  }

  /** `since` is a time of the file system's clock. */
  async read(since: number): Promise<TestReport> {
    const { config, workspace } = this.#scene;
    const found = this.#find();
    const fresh = found.filter((file) => (look(file)?.ctimeMs ?? 0) >= since);
    if (fresh.length === 0) {
      const stale = found.length > 0 ? ', only an older one' : '';
      return { cases: [], problem: `it wrote no report that matches ${quoteSome(config.junit)}${stale}` };
    }
    const { parseJunit } = await import('../results/junit.ts');
    const report: TestReport = { cases: [] };
    for (const file of fresh) {
      const path = relative(workspace.repository.root, file);
      this.paths.add(path);
      try {
        const content = readPlain(file, MAX_REPORT_BYTES);
        if (!content) throw new Error(`it is over ${MAX_REPORT_BYTES} bytes, or no plain file`);
        for (const each of parseJunit(decode(content))) report.cases.push(each);
      } catch (error) {
        report.problem ??= `its report ${quote(path)} cannot be read (${quote(messageOf(error))})`;
      }
    }
    return report;
  }

  #find(): string[] {
    const { junit, cwd } = this.#scene.config;
    const found = findFiles(junit, cwd);
    // A folder of reports holds other files too, such as Surefire's summaries in text.
    return found.some((file) => file.endsWith('.xml')) ? found.filter((file) => file.endsWith('.xml')) : found;
  }
}
