// While Claude runs, the base's configuration may stand in for the pull request's. Claude's edits to it would be lost
// when the pull request's version comes back, so they are saved as a separate patch.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findFiles } from '../files/find.ts';
import { readPlain, statOf } from '../files/read.ts';
import type { Context } from '../model/context.ts';
import { FILES } from '../model/stored-files.ts';
import { messageOf, quote, quoteSome } from '../text/text.ts';
import type { Replacement } from '../workspace/replacement.ts';

/** Saves the edits as a patch for the base's files. Call it before the pull request's files come back. */
export async function saveConfigurationEdits(
  edited: string[],
  replacements: Replacement[],
  root: string,
  context: Context,
): Promise<void> {
  if (edited.length === 0) return;
  const subject = `Claude edited the base's version of ${quoteSome(edited)}, so the edits are not part of the work.`;
  const advice = "To let it edit the pull request's version, set `project-config: load`.";
  try {
    const paths = edited.flatMap((path) => filesAt(root, path));
    const diffs = await Promise.all(paths.map((path) => diffOf(path, replacements, root)));
    const patch = context.redactor.file(Buffer.concat(diffs));
    writeFileSync(join(context.folder, FILES.configurationPatch), patch, { flag: 'wx' });
    context.warn('configuration', `${subject} They are in \`${FILES.configurationPatch}\`, in the artifact. ${advice}`);
  } catch (error) {
    context.warn('configuration', `${subject} They could not be saved: ${quote(messageOf(error))}. ${advice}`);
  }
}

function filesAt(root: string, path: string): string[] {
  const place = join(root, path);
  if (!statOf(place)?.isDirectory()) return [path];
  return findFiles(['**'], place).map((file) => relative(root, file));
}

/** Files are read as Latin-1, which maps each byte to one character, so any encoding survives the diff. */
async function diffOf(path: string, replacements: Replacement[], root: string): Promise<Buffer> {
  const file = join(root, path);
  const before = replacements.find((each) => each.path === path)?.content;
  // A link holds no text of Claude's, and may lead to a file that must not be published.
  const after = statOf(file)?.isFile() ? readPlain(file) : undefined;
  if (!after) return Buffer.alloc(0);
  if (before?.equals(after)) return Buffer.alloc(0);
  const { createTwoFilesPatch } = await import('diff');
  const name = Buffer.from(path).toString('latin1');
  const oldName = before ? `a/${name}` : '/dev/null';
  const diff = createTwoFilesPatch(oldName, `b/${name}`, before?.toString('latin1') ?? '', after.toString('latin1'));
  return Buffer.from(diff, 'latin1');
}
