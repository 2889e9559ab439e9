import { readPlain } from '../files/read.ts';
import type { Finding } from '../model/report.ts';
import { quote } from '../text/text.ts';
import type { FileChange } from '../workspace/workspace.ts';
import { MAX_NAMED, type Scene } from './scene.ts';

/** A known secret in a file that did not hold it before. */
export function secretFindings(changes: FileChange[], { workspace, context: { redactor } }: Scene): Finding[] {
  const leaks = changes.filter(({ path, before, after }) => {
    // What an ignored file held before is not known, and a package is not the work's own text.
    if (!after || after.visibility === 'package' || (after.visibility === 'incidental' && before)) return false;
    const content = after.visibility === 'incidental' ? readPlain(workspace.locate(path)) : workspace.read(path, after);
    if (!before && redactor.foundIn(Buffer.from(path)).length > 0) return true;
    const found = content ? redactor.foundIn(content) : [];
    const first = found.length > 0 ? workspace.read(path, before) : undefined;
    return found.some((secret) => !first?.includes(secret));
  });
  return leaks.slice(0, MAX_NAMED).map(({ path }) => ({
    check: 'secrets',
    level: 'failure',
    title: `A secret was written into ${quote(path)}.`,
    advice: 'Do not commit the workspace as it is. The patch holds `***` in its place.',
    path,
  }));
}
