import { readFileSync } from 'node:fs';
import { type Report, VERDICT_IS_GREEN } from '../src/model/report.ts';
import { Copies } from './copies.ts';
import type { Project, Variables } from './project.ts';

const APPLY = `test -d .git || { rm -f .git; git init -q; }
git apply "$PATCH"; git add -A; git -c core.hooksPath=/dev/null commit -q --allow-empty -m patch`;

/** Holds a green run to its promise: what the step received, plus the patch, committed, passes `verify`. */
export class PatchCheck {
  readonly #copies: Copies;
  readonly #received: string;

  /** Make it before the step. */
  constructor(box: Project, verify: string, workingDirectory: string, env: Variables = {}) {
    this.#copies = new Copies(box, verify, workingDirectory, env);
    this.#received = this.#copies.make();
  }

  /** Throws unless the promise holds, or a warning names what the patch lacks. */
  hold({ 'patch-file': patch, 'report-file': reportFile }: Variables): void {
    if (!patch || !reportFile) return;
    const report: Report = JSON.parse(readFileSync(reportFile, 'utf8'));
    if (!VERDICT_IS_GREEN[report.verdict] || namesALack(report)) return;
    const output = this.#copies.failureAfter(APPLY, this.#received, report, { PATCH: patch });
    if (output !== undefined) throw new Error(`The run is ${report.verdict}, but its patch does not pass:\n${output}`);
  }
}

function namesALack({ findings, warningKinds = [] }: Report): boolean {
  return (
    warningKinds.some((kind) => kind === 'missing-work' || kind === 'patch') ||
    findings.some(({ check, kind }) => check === 'losses' && kind !== 'wiped')
  );
}
