import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellWord } from 'shlex';
import { Output } from '../../process/output.ts';
import { runScript } from '../../process/script.ts';
import type { Setup } from '../../run/setup.ts';
import { clipStart, messageOf, quote } from '../../text/text.ts';
import { place } from '../../workspace/writing.ts';
import type { Earlier, Start } from './start.ts';

const MAX_MINUTES = 10;

/** Puts the branch's work into the workspace, and says whether there is any. After the snapshot, it is judged as work. */
export async function restore(setup: Setup, { earlier, branch }: Start): Promise<boolean> {
  if (!earlier || earlier.change?.paths.length === 0) return false;
  try {
    if (!earlier.change) throw new Error('it conflicts with the checked-out commit');
    await apply(setup, earlier.change);
    return true;
  } catch (error) {
    const { context } = setup;
    context.cancel.throwIfAborted();
    const why = quote(clipStart(messageOf(error), 300));
    context.note(`The work on ${quote(branch)}, commit ${quote(earlier.commit.id)}, no longer applies: ${why}.`);
    return false;
  }
}

async function apply({ context, workspace, supervisor }: Setup, change: NonNullable<Earlier['change']>): Promise<void> {
  const { root } = workspace.repository;
  // The change starts from the files as they were before `verify` wrote to them.
  for (const path of change.paths.filter((each) => workspace.authorships.get(each)?.firstRun))
    place(root, workspace.replacement(path, workspace.before(path)));

  const file = join(context.commandFolder, 'earlier.patch');
  writeFileSync(file, change.patch, { flag: 'wx' });
  // Git runs the repository's filters, so it is supervised like any other command.
  const text = `git -c 'safe.directory=*' apply --whitespace=nowarn ${shellWord(file)}`;
  const output = new Output(context.redactor);
  const { exitCode } = await runScript({ text, cwd: root, minutes: MAX_MINUTES }, supervisor, output);
  if (exitCode !== 0) throw new Error(output.end());
}
