import { secretsOf } from '../config/secrets.ts';
import type { Environment } from '../model/context.ts';
import { cancellation } from '../process/signals.ts';
import { recover } from '../run/recover.ts';
import { Redactor } from '../text/redact.ts';
import { messageOf } from '../text/text.ts';
import { upload } from './artifact.ts';
import type { Handover } from './handover.ts';
import { readJob } from './job.ts';
import { Reporter } from './reporter.ts';

/** Does what a cancelled or killed main step could not. It fails only if Claude's files cannot be put back. */
export async function postStep(env: Environment): Promise<number> {
  const { folder, marker, upload: plan }: Handover = JSON.parse(env.STATE_handover ?? '');
  const reporter = new Reporter(env, new Redactor(secretsOf(readJob(env).inputs, env, {})));
  let code = 0;
  try {
    if (await recover(folder, marker))
      reporter.warn('The step was killed during a replay. Its files are back in place.');
  } catch (error) {
    reporter.fail(messageOf(error));
    code = 1;
  }
  if (plan) await upload(plan, folder, env, cancellation()).catch((error) => reporter.warn(messageOf(error)));
  return code;
}
