// The steps that a run is made of: running Claude, and checking the workspace afterwards.
import { resolve } from 'node:path';
import { recordOf, settle } from '../approval/settle.ts';
import { savingFor } from '../checks/cost.ts';
import { examine } from '../checks/index.ts';
import type { Observations } from '../checks/observations.ts';
import { flakesOf } from '../checks/verify.ts';
import { Session } from '../claude/session/session.ts';
import type { Config } from '../config/config.ts';
import { statOf } from '../files/read.ts';
import { briefing, keepPullRequest, resolveConflicts } from '../guards/briefing.ts';
import { Guards } from '../guards/guards.ts';
import type { ClaudeRun } from '../model/claude-run.ts';
import type { Context } from '../model/context.ts';
import { breakdown, type Cause, causeOfAbort, ENDING_GROUP } from '../model/endings.ts';
import { Refused } from '../model/refused.ts';
import { type Opinion, VERDICT_IS_GREEN } from '../model/report.ts';
import { whyNotWrite } from '../protection/seals.ts';
import { type Facts, verdictOf } from '../verdict/verdict.ts';
import { conflictsOf } from '../verify/context.ts';
import { saveCheckpoint } from '../workspace/checkpoint.ts';
import { type ReadPullRequestWork, watchAuthorsChange } from './authors-change.ts';
import { withConfiguration } from './configuration-swap.ts';
import { withPlacesAndExemptions } from './finding-places.ts';
import { preloadReaderSoon } from './preload.ts';
import { projectConfigOf } from './project-config.ts';
import { readPullRequest } from './pull-request.ts';
import type { Setup } from './setup.ts';

/** One run of Claude. */
export interface ClaudeAttempt {
  cause: Cause;
  claude: ClaudeRun;
  readPullRequestWork?: ReadPullRequestWork;
}

const NOT_STARTED: Cause = { ending: 'not-started', detail: 'Claude was not started.' };
export const NOTHING_KNOWN: Facts = {
  cause: NOT_STARTED,
  faults: [],
  checked: [],
  findings: [],
  commands: {},
  notChecked: [],
};

/** What is known when no work was done. */
export function untouched({ config, gatherer: { before, costs } }: Setup): Facts {
  const findings = flakesOf('verify', [before]).map((found) => ({ check: 'verify' as const, ...found }));
  const changes = config['check-against'] ? undefined : [];
  return {
    ...NOTHING_KNOWN,
    checked: before ? ['verify'] : [],
    findings,
    commands: { before: before?.run },
    runs: [...costs],
    changes,
  };
}

/** Runs Claude under the guards. `note` is added to its briefing, and `background` is other people's text. */
export async function runClaude(setup: Setup, note = '', background = ''): Promise<ClaudeAttempt> {
  const { config, context, credentials, supervisor, gatherer, workspace, protection } = setup;
  const executable = await setup.executable();
  const pull = await readPullRequest(setup);
  const readPullRequestWork = pull && (await watchAuthorsChange(pull, setup));
  const { ignore, replacements } = await projectConfigOf(setup, pull);
  const changed = pull && 'changed' in pull ? [...pull.changed.keys()] : [];
  const ruleForPull = pull ? keepPullRequest(changed, config['address-reviews']) : '';
  const notes = [ruleForPull, resolveConflicts(conflictsOf(context)), note];
  return withConfiguration(replacements, setup, async () => {
    context.cancel.throwIfAborted();
    context.progress('Starting Claude Code');
    saveCheckpoint(workspace, context);
    const guards = new Guards(config, context, briefing(config, gatherer.before, ...notes), {
      examine: async (agent) => examine({ ...(await gatherer.forTry(agent)), pullRequest: readPullRequestWork?.() }),
      isOnPullRequest: pull !== undefined,
      findLitter: () => gatherer.findLitter(),
      sentBack: () => gatherer.sentBack(),
      whyNotWrite: (file, rewrite) => whyNotWrite(resolve(config.cwd, file), rewrite, protection, workspace),
    });
    try {
      const plan = { executable, config, credentials, context, supervisor, background };
      const session = new Session(plan, guards, ignore);
      preloadReaderSoon(workspace.repository.tracked);
      return { ...(await session.run()), readPullRequestWork };
    } finally {
      guards.stop();
    }
  });
}

/** What an earlier run already found out about work that is now checked again. */
export interface KnownResults {
  /** Reused if it is about the same change. */
  opinion?: Opinion;
  /** The earlier run answered `json-schema`. That answer is not stored, so its check is skipped. */
  wasAnswered?: boolean;
}

/** The checks, on the workspace as it is now. */
export async function checkWork(setup: Setup, work?: ClaudeAttempt, known: KnownResults = {}): Promise<Facts> {
  return withPlacesAndExemptions(await runChecks(setup, work, known), setup);
}

async function runChecks(setup: Setup, work: ClaudeAttempt | undefined, known: KnownResults): Promise<Facts> {
  const { config, context, gatherer, approvals } = setup;
  const { cause = NOT_STARTED, claude } = work ?? {};
  const progress = { toolCalls: claude?.toolCalls ?? 0, structuredOutput: claude?.structuredOutput };
  const head = context.trigger.kind === 'pull-request' ? context.trigger.head : undefined;
  const factsOf = (observations: Observations): Facts => {
    const checked = known.wasAnswered ? { ...config, 'json-schema': undefined } : config;
    const found = examine({ ...observations, config: checked, pullRequest: work?.readPullRequestWork?.() });
    const findings = settle(found.findings, approvals ?? [], observations);
    return { cause, faults: [], claude, head, ...found, findings, approvals: approvals?.map(recordOf) };
  };
  const brokeBeforeAnyWork = ENDING_GROUP[cause.ending] === 'broke' && progress.toolCalls === 0;
  const nothingToTest = context.cancel.aborted || brokeBeforeAnyWork;
  let facts: Facts | undefined;
  try {
    const observations = await gatherer.forVerdict(progress, nothingToTest ? 'files' : 'all');
    facts = factsOf(observations);
    const saving = savingFor(observations);
    if (saving) context.note(saving);
    context.cancel.throwIfAborted();
    if (!statOf(config.cwd)) throw new Error('the working directory was deleted');
    if (!needsSecondOpinion(facts, config)) return facts;
    const { secondOpinion } = await import('./second-opinion.ts');
    const opinion = await secondOpinion(setup, claude, known.opinion);
    return factsOf({ ...observations, opinion });
  } catch (error) {
    // The tests could not be run, but the list of changes and the patch are still worth having.
    facts ??= await gatherer
      .forVerdict(progress, 'files')
      .then(factsOf, () => ({ ...untouched(setup), cause, claude, changes: undefined }));
    return interrupted(facts, error, context);
  }
}

/** A second opinion costs money, so it is asked only about a change that would otherwise be green. */
function needsSecondOpinion(facts: Facts, config: Config): boolean {
  if (!config['second-opinion']) return false;
  if (!facts.changes?.length) return false;
  // The approval would settle whatever the model says.
  if (facts.approvals?.some(({ isWholeChange }) => isWholeChange)) return false;
  return VERDICT_IS_GREEN[verdictOf(facts, config)];
}

/** The facts after an error. Checks that were cut short prove nothing, so the ending becomes one that is always red. */
export function interrupted(facts: Facts, error: unknown, { cancel }: Context): Facts {
  if (error instanceof Refused && !facts.claude) return { ...facts, faults: error.faults };
  if (ENDING_GROUP[facts.cause.ending] === 'broke') return facts;
  return { ...facts, cause: cancel.aborted ? causeOfAbort(cancel) : breakdown(error) };
}
