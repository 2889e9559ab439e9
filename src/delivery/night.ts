import { quote } from '../text/text.ts';
import { digestOfTask } from './branch/digests.ts';
import { finishBranch } from './branch/finish.ts';
import type { BranchJob, BranchProgress } from './branch/job.ts';
import { readBranch, readJob, readRemote } from './branch/read.ts';
import { failsAsRemembered, resume } from './branch/resume.ts';
import type { Delivery, DeliveryContext } from './delivery.ts';
import { CANNOT, explained } from './failures.ts';
import { titleOfTask } from './message.ts';

/** `pull-request-branch`: one task, night after night. Throws the reason if its work could not be kept. */
export async function startNight(context: DeliveryContext): Promise<Delivery<BranchProgress>> {
  const { config, checkout, github, redactor } = context;
  const name = config['pull-request-branch'];
  const checkedOut = new Error(`${quote(name)} is checked out. Name a branch for this step alone`);
  if (name === checkout.branch) throw checkedOut;
  if (name === (await explained(CANNOT.readPulls, github.defaultBranch())))
    throw new Error(`${quote(name)} is the default branch. Name one for this step alone`);

  const task = {
    title: () => titleOfTask(config, redactor),
    digest: digestOfTask(config, checkout.root),
    round: checkout.commit,
  };
  const job: BranchJob = await context.clone.open(async (clone) => {
    const remote = await readRemote(clone, name, context);
    if (name === remote.base) throw checkedOut;
    const state = await readBranch(clone, name, remote, github);
    return readJob(clone, state, task, context);
  });

  return {
    isKnownFailure: (before) => failsAsRemembered(job, before),
    pass: (setup) => resume(setup, job),
    async finish(conclude, progress) {
      const { failures, open } = await finishBranch(job, conclude, progress);
      return { failures, url: open?.url };
    },
  };
}
