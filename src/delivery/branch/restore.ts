import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { quote as shellWord } from 'shlex';
import { Output } from '../../process/output.ts';
import { runScript } from '../../process/script.ts';
import type { Setup } from '../../run/setup.ts';
import { clipStart, messageOf, quote } from '../../text/text.ts';
import { place } from '../../workspace/writing.ts';
import type { BranchJob } from './job.ts';
import { type RebasedWork, waitingWork } from './state.ts';

const MAX_MINUTES = 10;
const GIT = "git -c 'safe.directory=*'";

/** Puts the branch's work into the workspace, and says whether there is any. After the snapshot, it is judged as work. */
export async function restore(setup: Setup, { state, rebased }: BranchJob): Promise<boolean> {
  const work = waitingWork(state);
  if (!work || rebased?.paths.length === 0) return false;
  try {
    if (!rebased) throw new Error('it conflicts with the checked-out commit');
    await apply(setup, rebased);
    return true;
  } catch (error) {
    const { context } = setup;
    context.cancel.throwIfAborted();
    const why = quote(clipStart(messageOf(error), 300));
    context.note(`The work on ${quote(state.name)}, commit ${quote(work.commit)}, no longer applies: ${why}.`);
    return false;
  }
}

async function apply({ context, workspace, supervisor }: Setup, { paths, patch, moved }: RebasedWork): Promise<void> {
  const { root } = workspace.repository;
  // The change starts from the files as they were before `verify` wrote to them.
  for (const path of paths.filter((each) => workspace.authorships.get(each)?.firstRun))
    place(root, workspace.replacement(path, workspace.before(path)));

  const file = join(context.commandFolder, 'earlier.patch');
  writeFileSync(file, patch, { flag: 'wx' });
  // Naming the git folder keeps git out of the outer repository where the submodule is not checked out.
  const moves = [...moved].flatMap(([path, commit]) => {
    const git = `${GIT} -C ${shellWord(path)} --git-dir=.git`;
    return [
      `${git} cat-file -e ${commit} || ${git} fetch -q origin ${commit}`,
      `${git} checkout -q --detach ${commit}`,
    ];
  });
  // Git runs the repository's filters, so it is supervised like any other command.
  const text = [...moves, `${GIT} apply --whitespace=nowarn ${shellWord(file)}`].join('\n');
  const output = new Output(context.redactor);
  const { exitCode } = await runScript({ text, cwd: root, minutes: MAX_MINUTES }, supervisor, output);
  if (exitCode !== 0) throw new Error(output.end());
}
