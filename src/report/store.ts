import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../model/report.ts';
import { FILES } from '../model/stored-files.ts';
import { messageOf, quote } from '../text/text.ts';
import { summaryOf } from './summary.ts';

export type Stored = Record<'report' | 'summary' | 'log' | 'patch', string | undefined>;

/** Writes the report beside the logs, and gives the path of each file that is there. A failure adds a warning. */
export function store(report: Report, folder: string): Stored {
  // Appending nothing creates the log if Claude never started, so that a later step always finds one.
  save(report, folder, FILES.log, '', 'a');
  save(report, folder, FILES.summary, summaryOf(report));
  save(report, folder, FILES.report, `${JSON.stringify(report, undefined, 2)}\n`);
  return {
    report: pathIfPresent(folder, FILES.report),
    summary: pathIfPresent(folder, FILES.summary),
    log: pathIfPresent(folder, FILES.log),
    patch: pathIfPresent(folder, FILES.patch),
  };
}

function save(report: Report, folder: string, name: string, content: string, flag = 'w'): void {
  const file = join(folder, name);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, content, { flag });
  } catch (error) {
    report.warnings.push(`${quote(name)} could not be saved: ${quote(messageOf(error))}.`);
    report.warningKinds?.push('storage');
    // A half-written file could be mistaken for a whole one.
    if (existsSync(file)) rmSync(file, { recursive: true });
  }
}

function pathIfPresent(folder: string, name: string): string | undefined {
  const file = join(folder, name);
  return existsSync(file) ? file : undefined;
}
