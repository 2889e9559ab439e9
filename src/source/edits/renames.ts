import { codeOf, edited } from './code.ts';
import type { Renames } from './renames/find.ts';
import { moduleEdits } from './renames/modules.ts';
import { nameEdits } from './renames/names.ts';
import { doctestCodeIn } from './rust/doctests.ts';

export { type Renames, renamesIn, type UnchangedSource } from './renames/find.ts';

/**
 * An original test with the names and the paths that the source has now. Given the `current` version of the test, a
 * name stays where that version kept it, since there it means something else.
 */
export function withRenames(path: string, text: string, renames: Renames, current?: string): string {
  const { names, parameters, files, moves } = renames;
  const original = names.length + parameters.length + files.length + moves.length > 0 && codeOf(path, text);
  if (!original) return text;
  const moved = codeOf(path, edited(text, moduleEdits(path, original, renames))) ?? original;
  const named = edited(
    moved.text,
    nameEdits(moved, renames, current === undefined ? undefined : codeOf(path, current)),
  );
  const doctests = path.endsWith('.rs') && codeOf(path, doctestCodeIn(named));
  return doctests ? edited(named, nameEdits(doctests, renames, codeOf(path, doctestCodeIn(current ?? '')))) : named;
}
