import { messageOf } from '../../text/text.ts';
import { isOutage } from '../api.ts';
import type { DeliveryContext } from '../delivery.ts';
import { sentenceOn } from '../failures.ts';

/** A step that made a run of CI fail. Its names are the pull request's own text. */
export interface FailedStep {
  job: string;
  step: string;
  jobId: number;
  /** In milliseconds. Absent where GitHub gives no time. */
  startedAt?: number;
  endedAt?: number;
}

interface Step {
  name: string;
  conclusion: string | null;
  started_at?: string | null;
  completed_at?: string | null;
}

/** The steps that failed in the run which started this one. Never throws, and fetches no log. */
export async function readFailedSteps({ event, github, note }: DeliveryContext): Promise<FailedStep[]> {
  if (!event.failedRun) return [];
  const { id, attempt } = event.failedRun;
  const query = { ...github.at, run_id: id, attempt_number: attempt, per_page: 100 };
  try {
    const jobs = await github.api.paginate(github.api.rest.actions.listJobsForWorkflowRunAttempt, query);
    return jobs.filter(hasFailed).flatMap((job) =>
      stepsToBlame(job.steps ?? []).map((step) => ({
        job: job.name,
        step: step.name,
        jobId: job.id,
        startedAt: timeOf(step.started_at),
        endedAt: timeOf(step.completed_at),
      })),
    );
  } catch (error) {
    const advice = isOutage(error) ? 'The repair goes on without it' : 'Give the job `actions: read`';
    note(`${sentenceOn(['The failed run of CI could not be read', advice], messageOf(error))}.`);
    return [];
  }
}

/** A job that was cancelled because another one failed has not failed. */
function hasFailed({ conclusion }: Pick<Step, 'conclusion'>): boolean {
  return conclusion === 'failure' || conclusion === 'timed_out';
}

/** A job can fail without a failed step: when its time runs out, or when its runner is lost. */
function stepsToBlame(steps: Step[]): Step[] {
  const failed = steps.filter(hasFailed);
  if (failed.length > 0) return failed;
  const interrupted = steps.find(({ conclusion }) => conclusion === 'cancelled' || conclusion === null);
  return [interrupted ?? { name: 'unknown step', conclusion: null }];
}

function timeOf(date: string | null | undefined): number | undefined {
  return date ? Date.parse(date) : undefined;
}
