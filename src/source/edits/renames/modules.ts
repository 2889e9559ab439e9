import { type Code, isScript, type Splice } from '../code.ts';
import { dottedEdits } from './dotted-modules.ts';
import type { Renames } from './find.ts';
import { specifierEdits } from './specifiers.ts';

/** The edits that point the imports of a test to where the source is now. */
export function moduleEdits(path: string, code: Code, renames: Renames): Splice[] {
  if (renames.files.length + renames.moves.length === 0) return [];
  if (isScript(code.language) || code.language === 'ruby' || code.language === 'go' || code.language === 'php')
    return specifierEdits(path, code, renames);
  return dottedEdits(path, code, renames);
}
