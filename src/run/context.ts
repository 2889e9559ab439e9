import { join } from 'node:path';
import type { Context, Invocation } from '../model/context.ts';
import { FILES } from '../model/stored-files.ts';
import type { Warning } from '../model/warning.ts';
import { clip, oneLine } from '../text/text.ts';

const MAX_PROGRESS = 200;

/** Builds what all parts of one run share. Their notes for the summary are added to `notes`. */
export function contextOf(invocation: Invocation, notes: Set<string>): Context {
  const warnings = new Map<string, Warning>();
  const aborted = new AbortController();
  const scratch = join(invocation.folder, FILES.scratch);
  return {
    ...invocation,
    scratch,
    commandFolder: join(scratch, 'commands'),
    cancel: AbortSignal.any([invocation.cancel, aborted.signal]),
    abort: (cause) => aborted.abort(cause),
    note: (sentence) => notes.add(sentence),
    progress: (text) => invocation.progress(clip(oneLine(invocation.redactor.text(text)), MAX_PROGRESS)),
    warn: (kind, text) => warnings.set(text, { kind, text }),
    warnings: () => [...warnings.values()],
  };
}
