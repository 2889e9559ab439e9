import type { Outcome } from '../checks/observations.ts';
import type { Config } from '../config/config.ts';
import type { Checkout } from '../git/checkout.ts';
import type { KeptClone } from '../git/kept-clone.ts';
import type { Context, Invocation, Trigger } from '../model/context.ts';
import type { Report } from '../model/report.ts';
import type { Setup } from '../run/setup.ts';
import type { Facts } from '../verdict/verdict.ts';
import type { GitHub } from './github.ts';

export interface Issue {
  number: number;
  author: string;
  title: string;
  body: string;
}

/** What the runner says of the job and of what started it. */
export interface JobEvent {
  name: string;
  apiUrl: string | undefined;
  repository: string;
  runUrl: string;
  attempt: number;
  /** What is checked out by default. */
  commit?: string;
  branch?: string;
  pullRequest?: number;
  isFromFork: boolean;
  /** The pull request's head and its branch, as the event names them. */
  head?: string;
  headBranch?: string;
  /** A bot pushed that head. */
  isByBot: boolean;
  /** The comment or the review that started the run. Its `sender` differs when somebody else edited it. */
  remark?: { author: string; sender: string; body: string; isInThread: boolean; asksForNothing: boolean };
  /** The run of CI whose failure started this one. */
  failedRun?: { id: number; attempt: number };
  /** The label that was put on, and the issue as it was then. */
  labelling?: { label: string; sender: string; issue: Issue };
}

/** Its `cancel` aborts some seconds after the step's, so that a cancelled run can still keep its work. */
export interface DeliveryContext extends Invocation, Pick<Context, 'note' | 'warn'> {
  config: Config;
  event: JobEvent;
  checkout: Checkout;
  clone: KeptClone;
  /** The files that an earlier step changed and did not commit. */
  uncommitted: string[];
  github: GitHub;
}

/** What a pass gives: the facts, and what the end of the delivery must know of it. */
export interface Pass<Progress> {
  facts: Facts;
  progress?: Progress;
}

/** Judges the facts of the run. `failures` are sentences on why its work was not delivered. */
export type Conclude = (failures: string[]) => Report;

/** What came of delivering. */
export interface DeliveryResult {
  failures: string[];
  /** Of the pull request that is open afterwards. */
  url: string | undefined;
}

/** Where the work of one run goes. It is made from what was read before any command ran. */
export interface Delivery<Progress = unknown> {
  /** These take the place of the configured task, and of the event's own trigger. */
  prompt?: string;
  trigger?: Trigger;
  issue?: number;
  /** Whether a failure of `verify` at the start is known, so that it need not be confirmed. */
  isKnownFailure?(before: Outcome): boolean;
  pass(setup: Setup): Promise<Pass<Progress>>;
  /** Runs once every command has ended, whatever came of the pass. */
  finish(conclude: Conclude, progress: Progress | undefined): Promise<DeliveryResult>;
}
