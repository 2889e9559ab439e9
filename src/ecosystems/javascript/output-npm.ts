import type { OutputFormat, OutputReader } from '../output-format.ts';
import type { Tally } from '../tally.ts';
import { TestNames } from '../test-name.ts';

/** `npm error workspace web@1.0.0` */
const FAILED_WORKSPACE = /^npm (?:error|ERR!) +(?:in )?workspace:? (\S+)$/;

/** npm prints no totals of tests, but it says in which workspaces a script failed. */
export const npm: OutputFormat = {
  name: 'npm',
  hint: /workspace/,
  createReader,
};

function createReader(tally: Tally): OutputReader {
  const failedWorkspaces = new TestNames(tally);

  function readFailedWorkspace(workspace: string): void {
    failedWorkspaces.add(workspace);
    tally.failedScripts = failedWorkspaces.size;
  }

  return { rules: [[FAILED_WORKSPACE, readFailedWorkspace]] };
}
