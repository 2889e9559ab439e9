import type { Config } from '../config/config.ts';
import type { Configured } from '../config/configure.ts';
import { onServer, readCheckout } from '../git/checkout.ts';
import { KeptClone } from '../git/kept-clone.ts';
import type { Invocation } from '../model/context.ts';
import type { Report, Withheld } from '../model/report.ts';
import { onAbort } from '../process/wait.ts';
import { type Remarks, reportOf } from '../run/report.ts';
import { perform, run } from '../run/run.ts';
import { NOTHING_KNOWN } from '../run/steps.ts';
import { messageOf } from '../text/text.ts';
import type { Facts } from '../verdict/verdict.ts';
import type { Conclude, Delivery, DeliveryContext, JobEvent } from './delivery.ts';
import { sentenceOf } from './failures.ts';
import { GitHub } from './github.ts';
import { startNight } from './night.ts';
import { startRepair } from './repair/repair.ts';
import { uncommittedIn } from './uncommitted.ts';

export interface Delivered {
  report: Report;
  url?: string;
  issue?: number;
}

/** A cancelled step is killed after 7.5 seconds. It gets this long to push its work, which leaves time for its report. */
const GRACE_MS = 4500;

/** A run whose work goes to a branch or a pull request. */
export async function deliver(configured: Configured, invocation: Invocation, event: JobEvent): Promise<Delivered> {
  if (configured.faults.length > 0) return { report: await run(configured, invocation) };
  const own: Required<Pick<Remarks, 'notes' | 'warnings'>> = { notes: [], warnings: [] };
  const reportWith = (found: Facts, { notes = [], warnings, ...rest }: Remarks): Report => {
    const merged = { ...rest, notes: [...notes, ...own.notes], warnings: [...own.warnings, ...warnings] };
    return reportOf(found, merged, configured.config, configured.redactor);
  };

  let delivery: Delivery | Withheld;
  try {
    delivery = await start({
      ...(await contextOf(configured, invocation, event)),
      note: (sentence) => own.notes.push(sentence),
      warn: (kind, text) => own.warnings.push({ kind, text }),
    });
  } catch (error) {
    // A cancelled run starts nothing, and says why itself.
    const faults = invocation.cancel.aborted
      ? []
      : [`\`${inputOf(configured.config)}\` cannot be used. ${messageOf(error)}.`];
    return { report: await run({ ...configured, faults }, invocation) };
  }
  if ('kind' in delivery)
    return { report: reportWith({ ...NOTHING_KNOWN, changes: [], withheld: delivery }, { strays: [], warnings: [] }) };

  const { prompt = configured.config.prompt, trigger = invocation.trigger, issue } = delivery;
  const config = { ...configured.config, prompt };
  const { facts, remarks, progress } = await perform({ ...configured, config }, { ...invocation, trigger }, delivery);
  const conclude: Conclude = (sentences) =>
    reportWith({ ...facts, undelivered: sentences.join(' ') || undefined }, remarks);
  const { failures, url } = await delivery
    .finish(conclude, progress)
    .catch((error) => ({ failures: [sentenceOf(error)], url: undefined }));
  return { report: conclude(failures), url, issue };
}

function inputOf(config: Config): keyof Config {
  return (
    (['address-reviews', 'push-to-pull-request', 'issue-label'] as const).find((name) => config[name]) ??
    'pull-request-branch'
  );
}

async function start(context: DeliveryContext): Promise<Delivery | Withheld> {
  if (context.config['issue-label']) return (await import('./issue/issue.ts')).startIssue(context);
  return context.config['push-to-pull-request'] ? startRepair(context) : startNight(context);
}

async function contextOf(
  { config, credentials: { githubToken } }: Configured,
  invocation: Invocation,
  event: JobEvent,
): Promise<Omit<DeliveryContext, 'note' | 'warn'>> {
  const late = new AbortController();
  onAbort(invocation.cancel, () => setTimeout(() => late.abort(), GRACE_MS).unref());
  const checkout = await readCheckout(config.cwd, githubToken, invocation);
  const clone = new KeptClone(checkout, late.signal);
  // A job may check out another repository than its own.
  const address = onServer(checkout.url, invocation.server) ?? '';
  const [, repository = event.repository] = /([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(address) ?? [];
  const github = new GitHub({ ...event, repository }, githubToken, late.signal);
  const uncommitted = await uncommittedIn(checkout.root, invocation);
  return { ...invocation, cancel: late.signal, config, event, checkout, clone, uncommitted, github };
}
