import { CHECKS_MUTANTS } from './checks.ts';
import { CLAUDE_MUTANTS } from './claude.ts';
import { ECOSYSTEMS_MUTANTS } from './ecosystems.ts';
import { FILES_MUTANTS } from './files.ts';
import { GIT_MUTANTS } from './git.ts';
import { GUARDS_MUTANTS } from './guards.ts';
import type { Mutant } from './mutant.ts';
import { PROCESS_MUTANTS } from './process.ts';
import { PROTECTION_MUTANTS } from './protection.ts';
import { REPORT_MUTANTS } from './report.ts';
import { RESULTS_MUTANTS } from './results.ts';
import { RUN_MUTANTS } from './run.ts';
import { SANDBOX_MUTANTS } from './sandbox.ts';
import { SOURCE_MUTANTS } from './source.ts';
import { TEXT_MUTANTS } from './text.ts';
import { VERDICT_MUTANTS } from './verdict.ts';
import { VERIFY_MUTANTS } from './verify.ts';
import { WORKSPACE_MUTANTS } from './workspace.ts';

/** One list for each folder of src/. */
export const MUTANTS: Mutant[] = [
  ...CHECKS_MUTANTS,
  ...CLAUDE_MUTANTS,
  ...ECOSYSTEMS_MUTANTS,
  ...FILES_MUTANTS,
  ...GIT_MUTANTS,
  ...GUARDS_MUTANTS,
  ...PROCESS_MUTANTS,
  ...PROTECTION_MUTANTS,
  ...REPORT_MUTANTS,
  ...RESULTS_MUTANTS,
  ...RUN_MUTANTS,
  ...SANDBOX_MUTANTS,
  ...SOURCE_MUTANTS,
  ...TEXT_MUTANTS,
  ...VERDICT_MUTANTS,
  ...VERIFY_MUTANTS,
  ...WORKSPACE_MUTANTS,
];
