import type { Config } from '../config/config.ts';
import { deliversWork } from '../config/delivers.ts';
import type { AgentState, Rewrite, Try } from '../model/claude-run.ts';
import type { Context } from '../model/context.ts';
import type { Cause } from '../model/endings.ts';
import { type Examination, type Finding, isMet } from '../model/report.ts';
import { clip, plural, quote, quoteSome } from '../text/text.ts';
import { hasRoomFor, isNearLimit, type Usage, whatIsLeft } from './allowance.ts';
import { keepsPromise, reasonToGiveUp } from './answers.ts';
import { Clock } from './clock.ts';
import { Halt } from './halt.ts';
import { LoopDetector, type ToolCall } from './loops.ts';
import * as messages from './messages.ts';

/** What the guards need from the checks while Claude is running. */
export interface Checks {
  isOnPullRequest?: boolean;
  examine(agent: AgentState): Promise<Examination>;
  /** Tells the checks that Claude will continue, because the last examination found a problem. */
  sentBack(): void;
  /** The new files that nothing names. It runs no command. */
  findLitter(): Promise<string[]>;
  whyNotWrite(file: string, rewrite: Rewrite): Promise<string | undefined>;
}

const MAX_EXCERPT_LENGTH = 600;
/** One to look at the files, one to delete them, and one to answer. */
const REPLIES_TO_TIDY_UP = 3;
const EMPTY_ANSWER: Cause = {
  ending: 'no-reply',
  detail: 'Claude ended with an empty answer, also after it was sent back, and nothing shows that the task is done.',
};
const KEPT_CHANGE: Cause = {
  ending: 'max-iterations',
  detail:
    'Claude was asked once to change this, and left it as it was. That ends the run, even if `max-iterations` allows more tries.',
};

/**
 * Guards one run of Claude. Each time Claude tries to finish, the checks run: this is called the gate. If they fail,
 * Claude is sent back to fix its work. The run is halted when it reaches a limit or makes no more progress.
 */
export class Guards {
  readonly halt = new Halt();
  readonly tries: Try[] = [];
  /** The answer with which Claude tried to finish, for each time that it did. */
  readonly answers: string[] = [];
  /** The rules of the run, which Claude gets together with the task. */
  readonly briefing: string;
  /** What the run has cost, when the CLI was last asked. */
  spentUsd = 0;
  readonly #config: Config;
  readonly #context: Context;
  readonly #checks: Checks;
  readonly #clock: Clock;
  /** The problems for which Claude was sent back, among those for which it is sent back only once. */
  readonly #objected = new Set<string>();
  /** One detector for each agent. */
  readonly #loops = new Map<string, LoopDetector>();
  #wasToldOfLimit = false;
  #wasAskedAboutLitter = false;

  /** The clock runs from here until `stop`. */
  constructor(config: Config, context: Context, briefing: string, checks: Checks) {
    this.#config = config;
    this.#context = context;
    this.#checks = checks;
    this.#clock = new Clock(config, this.halt);
    this.briefing = context.redactor.text(briefing);
  }

  stop(): void {
    this.#clock.stop();
  }

  signOfLife(): void {
    this.#clock.signOfLife();
  }

  /** The message with which to refuse this edit, or undefined if the edit is allowed. */
  async refuseWrite(file: string, rewrite: Rewrite): Promise<string | undefined> {
    const why = await this.#checks.whyNotWrite(file, rewrite);
    if (!why) return undefined;
    this.#context.progress(`Refused: ${why}`);
    return messages.writeRefusal(why);
  }

  /** A warning for the agent that made these calls, if it is repeating itself. */
  afterTools(agent: string, calls: ToolCall[]): string | undefined {
    const maxRepeats = this.#config['max-repeats'];
    if (maxRepeats === 0) return undefined;

    const detector = this.#loops.get(agent) ?? new LoopDetector(maxRepeats);
    this.#loops.set(agent, detector);
    const loop = detector.observe(calls);
    if (!loop) return undefined;

    const lastTool = calls.at(-1)?.tool ?? '';
    const repeated = loop.length === 1 ? `${quote(lastTool)} call` : `${loop.length} calls`;
    const detail = `Claude repeated the same ${repeated} ${loop.repeats} times with the same results (\`max-repeats\`).`;
    if (loop.persists) this.halt.raise({ ending: 'loop', detail });
    else this.#context.progress(`Warned: ${detail}`);
    return messages.loopWarning(loop);
  }

  /** Enforces the limits before the main agent is asked for another reply. `turns` counts its replies so far. */
  beforeReply(turns: number): void {
    const maxTurns = this.#config['max-turns'];
    if (turns >= maxTurns) {
      this.halt.raise({
        ending: 'max-turns',
        detail: `Claude was cut off after ${plural(maxTurns, 'reply', 'replies')} (\`max-turns\`).`,
      });
    }
    this.#clock.haltIfOverdue();
  }

  /** Tells Claude how much is left, the first time that a limit is near. */
  noticeOfLimit(turns: number): string | undefined {
    if (this.#wasToldOfLimit) return undefined;
    const used = this.#usage(turns);
    if (!isNearLimit(used, this.#config)) return undefined;
    this.#wasToldOfLimit = true;
    const left = whatIsLeft(used, this.#config);
    this.#context.progress(`Told Claude that it has ${left} left.`);
    return messages.limitIsNear(left);
  }

  /** The gate. Returns the message to send Claude back with, or undefined to let it finish. */
  async tryToFinish(agent: AgentState): Promise<string | undefined> {
    this.answers.push(agent.answer);
    const giveUpReason = reasonToGiveUp(agent.answer);
    if (giveUpReason !== undefined) {
      this.tries.push({});
      const reason = this.#excerpt(giveUpReason || 'no reason given');
      this.halt.raise({ ending: 'gave-up', detail: `Claude gave up: ${reason}.` });
      return undefined;
    }

    const question = await this.#askAboutLitter(agent.turns);
    const message = question ?? (await this.#judge(agent));
    if (message === undefined) return undefined;
    const notice = this.halt.cause ? undefined : this.noticeOfLimit(agent.turns);
    return this.#context.redactor.text([message, notice].filter(Boolean).join('\n\n'));
  }

  /** Asks once, and that is no try. Litter is only a warning, so the question must not make the run reach a limit. */
  async #askAboutLitter(turns: number): Promise<string | undefined> {
    const isGateOff = this.#config['max-iterations'] === 1;
    if (isGateOff || this.#wasAskedAboutLitter) return undefined;
    if (!deliversWork(this.#config)) return undefined;
    if (!hasRoomFor(REPLIES_TO_TIDY_UP, this.#usage(turns), this.#config)) return undefined;

    const paths = await this.#clock.whileChecking(() => this.#checks.findLitter());
    if (paths.length === 0) return undefined;
    this.#wasAskedAboutLitter = true;
    this.#context.progress(`Asked Claude about new files that no other file names: ${quoteSome(paths)}.`);
    return messages.litterQuestion(paths, this.#config);
  }

  /** Counts a try, and runs the checks. Returns what is wrong, if anything is. */
  async #judge(agent: AgentState): Promise<string | undefined> {
    this.tries.push({});
    const examination = await this.#clock.whileChecking(() => this.#checks.examine(agent));
    const { isOnPullRequest } = this.#checks;
    const failures = examination.findings
      .filter(isForClaudeToFix)
      .filter((finding) => !(isOnPullRequest && isForAuthorToDecide(finding)));
    const isAnswerMissing = lacksAnswer(agent, examination);
    const isPromiseMissing = this.#lacksPromise(agent.answer);
    if (isAnswerMissing) this.#haltIfRepeated(['silence'], EMPTY_ANSWER);
    this.#haltIfRepeated(failures.filter(isSentBackOnlyOnce).map(identityOf), KEPT_CHANGE);

    const [firstFailure] = failures;
    if (firstFailure) {
      this.#checks.sentBack();
      this.#sendBack('gate', firstFailure.title, agent.turns);
    } else if (isAnswerMissing) {
      this.#sendBack('gate', 'The last answer is empty.', agent.turns);
    } else if (isPromiseMissing) {
      this.#sendBack('promise', 'The answer does not contain the promise.', agent.turns);
    } else {
      return undefined;
    }

    const paragraphs: string[] = [];
    if (firstFailure) paragraphs.push(messages.objection(failures, this.#config, isOnPullRequest));
    if (isAnswerMissing) paragraphs.push(messages.ANSWER_WANTED);
    if (isPromiseMissing) paragraphs.push(messages.taskAgain(this.#config));
    paragraphs.push(...messages.remarks(examination.findings), ...messages.wholeAnswerAgain(this.#config));
    return paragraphs.join('\n\n');
  }

  /** Records that the goal or one of the project's hooks sent the last try back. */
  sentBack(by: 'goal' | 'hook', why: string, turns: number): void {
    const isAlreadyRecorded = this.tries.at(-1)?.sentBackBy !== undefined;
    if (isAlreadyRecorded) return;
    const objection = by === 'goal' ? 'The goal is not met' : 'A Stop hook objects';
    this.#sendBack(by, `${objection}: ${this.#excerpt(why)}.`, turns);
  }

  #usage(turns: number): Usage {
    return { replies: turns, dollars: this.spentUsd, minutes: this.#clock.minutesUsed };
  }

  #lacksPromise(answer: string): boolean {
    const promise = this.#config['completion-promise'];
    if (!promise) return false;
    return !keepsPromise(answer, promise);
  }

  /** Remembers these problems, and halts the run if Claude was already sent back for one of them. */
  #haltIfRepeated(problems: string[], cause: Cause): void {
    const isRepeated = problems.some((problem) => this.#objected.has(problem));
    for (const problem of problems) this.#objected.add(problem);
    if (isRepeated) this.halt.raise(cause);
  }

  #sendBack(by: NonNullable<Try['sentBackBy']>, why: string, turns: number): void {
    const maxTries = this.#config['max-iterations'];
    if (this.tries.length > 0) this.tries[this.tries.length - 1] = { sentBackBy: by, why };
    this.#context.progress(`Try ${this.tries.length} of ${maxTries} was not accepted. ${why}`);
    if (this.tries.length >= maxTries) {
      const limit = `Claude used its ${plural(maxTries, 'try', 'tries')} to finish (\`max-iterations\`).`;
      // The gate's reason is left out here, because the report already shows it as a finding.
      this.halt.raise({ ending: 'max-iterations', detail: by === 'gate' ? limit : `${limit} ${why}` });
    }
    this.beforeReply(turns);
  }

  #excerpt(text: string): string {
    return quote(clip(this.#context.redactor.text(text), MAX_EXCERPT_LENGTH));
  }
}

function isForClaudeToFix({ level, check, kind }: Finding): boolean {
  if (level === 'warning') return false;
  // Only the workflow's author can move a build into `verify`.
  if (kind === 'needs-rebuild') return false;
  // Only the workflow's author can fix a JUnit report that `verify` never writes.
  return check !== 'junit';
}

/** Either the author's change or a test is wrong. To object to one of them would push Claude to give up the other. */
function isForAuthorToDecide({ level, check, kind }: Finding): boolean {
  if (level !== 'review') return false;
  return check === 'authors-change' || kind === 'needs-tests';
}

/** Claude may have a good reason for these, so it is asked only once to change or explain them. */
function isSentBackOnlyOnce({ level, check }: Finding): boolean {
  return level === 'review' || check === 'undone';
}

function identityOf({ check, kind, path }: Finding): string {
  return `${check} ${kind} ${path}`;
}

/** A model that breaks off in the middle of a task may leave the tests green, so an empty answer needs other proof. */
function lacksAnswer(agent: AgentState, examination: Examination): boolean {
  if (!agent.isSilent) return false;
  if (agent.structuredOutput !== undefined) return false;
  return !showsTaskDone(examination);
}

/** Whether the checks show more than that the tests still pass. */
function showsTaskDone(examination: Examination): boolean {
  const { before, after } = examination.commands;
  const turnedGreen = before?.passed === false && after?.passed;
  if (turnedGreen) return true;
  if (examination.failures?.fixed.length) return true;
  return isMet('expect-files', examination) || isMet('expect-tests', examination);
}
