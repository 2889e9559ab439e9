import type { Missing } from '../model/claude-run.ts';
import type { Ending } from '../model/endings.ts';
import type { Evidence, Finding, NewTestProof, Verdict } from '../model/report.ts';
import { clip, plural, quote } from '../text/text.ts';
import { HOW_TO_COUNT_APPROVALS, howToApprove, whoApproved } from './approval.ts';
import { howToAllow } from './how-to-allow.ts';
import { type Facts, hasBroken } from './verdict.ts';

/** The two lines that a person reads first. */
export interface Explanation {
  reason: string;
  next: string;
}

/** The inputs that the advice depends on. */
interface AdviceInputs {
  'address-reviews': boolean;
  'allow-changes': string[];
  'check-against': string;
}

const NEXT_AFTER: Record<Ending, string> = {
  completed: '',
  'not-started': 'Fix the inputs and run it again. Nothing was spent.',
  'max-turns': 'Raise `max-turns` or narrow the task.',
  'max-budget': 'Raise `max-budget-usd` or narrow the task.',
  timeout: 'Raise `max-minutes` or narrow the task.',
  'max-iterations': 'Read why each try was sent back. If Claude was getting closer, raise `max-iterations`.',
  stalled: 'Check in the log what Claude was waiting for. If it only needed longer, raise `max-idle-minutes`.',
  loop: 'Check in the log which call kept failing, and give Claude what it lacked.',
  'gave-up': 'Read why Claude gave up, and solve that problem first.',
  'goal-unmet': 'Rewrite `goal` so that the conversation can show whether it is met.',
  'hook-stopped': "Check which of the project's hooks stopped the run, and why.",
  'auth-error': 'Check the key or token: it may be mistyped, expired or revoked.',
  quota: "Check the account's credit and limits, and run it again.",
  'api-error': 'Check `model` and the status of the API, and run it again.',
  'no-reply':
    'Run it again. If it ends the same way, check that the prompt is a task: one that starts with `/` is read as a command.',
  crashed: 'Read the log, and check `claude-args`, `settings` and `claude-version`.',
  cancelled: 'Run it again. What was done so far is in the patch.',
};

const SHOWN_BY: Record<Evidence, string> = {
  'tests-fixed': '`verify` went from failing to passing',
  'tests-stayed-green': '`verify` passed before and still passes',
  'tests-pass': '`verify` passes',
  'no-new-failures': '`verify` fails only tests that failed at the start',
  holdout: '`holdout` passes',
  'expect-tests': 'a new test fails without the change',
  'expect-files': 'the expected files were written',
  'expect-changes': 'files were changed as expected',
  answer: 'the answer fits `json-schema`',
};

const NEW_TEST: Record<NewTestProof['how'], string> = {
  assertion: 'a new test fails by an assertion without the change',
  'missing-name': 'a new test only fails to load without the change, because it uses a name that the change adds',
  load: 'a new test only fails to load without the change',
  more: 'more tests run than before',
};

const MISSING: Record<Missing['kind'], (name: string) => Explanation> = {
  server: (name) => ({
    reason: `The MCP server ${name} did not start.`,
    next: 'Check its command or address, and its credentials.',
  }),
  plugin: (name) => ({
    reason: `The plugin ${name} did not load.`,
    next: 'Check its path or name, and that it is installed.',
  }),
  command: (name) => ({
    reason: `The prompt starts with ${name}, and the CLI has no such command.`,
    next: 'Check its spelling, and that the skill or plugin which provides it is loaded.',
  }),
};

const NOTHING_TO_DO = 'Nothing needs doing.';

export function explain(verdict: Verdict, facts: Facts, evidence: Evidence[], inputs: AdviceInputs): Explanation {
  if (facts.withheld && !hasBroken(facts)) return facts.withheld;
  switch (verdict) {
    case 'needs-review':
      return explainReview(facts, inputs);
    case 'error':
      return explainError(facts);
    case 'failed':
      return explainFailure(facts);
    case 'unfinished':
      return explainUnfinished(facts, evidence);
    case 'blocked':
      return explainBlocked(facts);
    case 'verified':
      return explainVerified(facts, evidence);
    case 'already-green':
      return explainAlreadyGreen(facts, inputs);
    case 'unverified':
      return explainUnverified(facts);
  }
}

function explainReview(facts: Facts, inputs: AdviceInputs): Explanation {
  const { reason, next } = explainFirstFinding(facts, 'review');
  const forReview = facts.findings.filter(({ level }) => level === 'review');
  const patterns = forReview.flatMap(({ allow = [] }) => allow);
  // An approval is all that a meant change needs, so nobody is sent to edit the workflow.
  if (facts.approvals) return { reason, next: `${next} ${howToApprove(facts)}` };

  const sentences = [next];
  const isPullRequestCheck = Boolean(inputs['check-against'] && facts.head);
  if (isPullRequestCheck) sentences.push(HOW_TO_COUNT_APPROVALS);
  if (patterns.length > 0) {
    const when = isPullRequestCheck ? 'To exempt these files for good' : 'If it was meant';
    sentences.push(`${when}, ${howToAllow(patterns, inputs['allow-changes'])}`);
  }
  return { reason, next: sentences.join(' ') };
}

function explainError(facts: Facts): Explanation {
  const { faults, cause, undelivered, changes } = facts;
  if (undelivered && !hasBroken(facts)) {
    const patch = changes?.length ? ' The work is in `changes.patch`, in the artifact.' : '';
    return { reason: undelivered, next: `Fix that, and run it again.${patch}` };
  }
  return { reason: faults.join(' ') || cause.detail, next: NEXT_AFTER[cause.ending] };
}

function explainFailure(facts: Facts): Explanation {
  const { cause, claude } = facts;
  const finding = explainFirstFinding(facts, 'failure');
  if (!claude) return finding;

  const reason = cause.ending === 'completed' ? finding.reason : `${finding.reason} ${cause.detail}`;
  // If Claude was stopped, that is the first thing to solve. After `max-iterations`, the finding says more.
  const wasStopped = cause.ending !== 'completed' && cause.ending !== 'max-iterations';
  if (wasStopped) return { reason, next: NEXT_AFTER[cause.ending] };
  if (claude.denials.length === 0) return { reason, next: finding.next };
  return { reason, next: `${finding.next} Tool calls were denied, which may be why.` };
}

function explainUnfinished({ cause }: Facts, evidence: Evidence[]): Explanation {
  const hint = evidence.length > 0 ? ' No check failed, so the work so far may be useful.' : '';
  return { reason: cause.detail, next: NEXT_AFTER[cause.ending] + hint };
}

function explainBlocked({ claude }: Facts): Explanation {
  const missing = claude?.missing?.find(({ weighs }) => weighs);
  if (missing) return MISSING[missing.kind](quote(missing.name));

  const denials = claude?.denials ?? [];
  const { tool = '', input = '', rule = '' } = denials[0] ?? {};
  const wereDenied = denials.length === 1 ? 'was denied:' : 'were denied, first';
  const firstCall = quote(clip(`${tool}: ${input}`, 200));
  return {
    reason: `${plural(denials.length, 'tool call')} ${wereDenied} ${firstCall}.`,
    next: `If Claude should be able to do that, allow ${quote(rule)} in \`allowed-tools\`.`,
  };
}

function explainVerified(facts: Facts, evidence: Evidence[]): Explanation {
  const { changes = [], cause, claude, newTest } = facts;
  const clauses = evidence.map((each) => describeEvidence(each, newTest)).join(', and ');
  const proof = clauses.replace(/^[a-z]/, (first) => first.toUpperCase());
  const hitLimit = claude && cause.ending !== 'completed';
  const limitNote = hitLimit ? ` ${cause.detail} \`accept-endings\` allows that.` : '';
  if (changes.length === 0) return { reason: `${proof}.${limitNote}`, next: NOTHING_TO_DO };

  const reason = `${proof}. ${plural(changes.length, 'file')} changed.${limitNote}`;
  const approvals = whoApproved(facts);
  if (approvals.length > 0) {
    const isAllApproved = facts.approvals?.some(({ isWholeChange }) => isWholeChange);
    return {
      reason: [reason, ...approvals].join(' '),
      next: isAllApproved ? NOTHING_TO_DO : 'Review what changed after the approval as you would any other change.',
    };
  }
  const next = 'Review the change as you would any other.';
  const onlyStayedGreen = evidence.length === 1 && evidence[0] === 'tests-stayed-green';
  if (!claude || !onlyStayedGreen) return { reason, next };
  return { reason, next: `${next} No test shows that the task was done: \`expect-tests: true\` asks for one.` };
}

function describeEvidence(evidence: Evidence, newTest: NewTestProof | undefined): string {
  if (evidence === 'expect-tests' && newTest) return NEW_TEST[newTest.how];
  return SHOWN_BY[evidence];
}

function explainAlreadyGreen({ claude }: Facts, inputs: AdviceInputs): Explanation {
  const reason = '`verify` passed from the start, and nothing was changed.';
  if (!claude) return { reason, next: NOTHING_TO_DO };
  // A review may be only a question.
  if (inputs['address-reviews']) return { reason, next: "Read Claude's answer to the review." };
  return { reason, next: 'If the task should change something, set `expect-changes: some`.' };
}

function explainUnverified({ findings }: Facts): Explanation {
  const reason = 'Nothing shows that work was done.';
  const noTestRan = findings.find(({ kind }) => kind === 'no-test-ran');
  if (noTestRan) return { reason: `${reason} ${noTestRan.title}`, next: noTestRan.advice };
  return { reason, next: 'Check the result yourself, or set `verify`, `expect-files` or `json-schema`.' };
}

function explainFirstFinding({ findings }: Facts, level: Finding['level']): Explanation {
  const [first, ...rest] = findings.filter((finding) => finding.level === level);
  const { title = '', advice = '' } = first ?? {};
  if (rest.length === 0) return { reason: title, next: advice };
  const verb = rest.length === 1 ? 'is' : 'are';
  return { reason: `${title} There ${verb} ${plural(rest.length, 'more finding')}.`, next: advice };
}
