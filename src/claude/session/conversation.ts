import { breakdown } from '../../model/endings.ts';
import { asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import { misfitOf } from './answer-shape.ts';
import { updateCost } from './cost.ts';
import type { HookedWithFork } from './fork.ts';
import { OtherStopHooks } from './other-stop-hooks.ts';

/** How long the CLI gets to start a turn on the news that its last background task has ended. */
const WAKE_MS = 2000;
const FEEDBACK = /^Stop hook (feedback|additional context):\s*/;

interface Objection {
  by: 'goal' | 'hook';
  why: string;
}

/** Decides when the conversation is over. A result does not say so, since one run can emit several. */
export class Conversation {
  readonly otherHooks = new OtherStopHooks();
  /** Settles when Claude's last try is accepted and the CLI has nothing more to do. */
  readonly over: Promise<void>;
  /** The background tasks that Claude is waiting for. */
  tasks: JsonObject[] = [];
  isIdle = false;
  /** Where the main agent's last reply stands. `deferred`: it tried to finish with a background task pending. */
  stage: 'working' | 'deferred' | 'judging' | 'sent-back' | 'accepted' = 'working';
  readonly #hooked: HookedWithFork;
  readonly #say: (message: string) => void;
  #end = (): void => {};
  #feedback = '';
  /** Why the goal or one of the project's hooks rejected the last reply. */
  #objection: Objection | undefined;
  #turns = 0;
  #reportsState = false;
  #timer: NodeJS.Timeout | undefined;
  #nudged = false;

  constructor(hooked: HookedWithFork, say: (message: string) => void) {
    this.#hooked = hooked;
    this.#say = say;
    this.over = new Promise((resolve) => {
      this.#end = resolve;
    });
  }

  /** Call it after the reader has seen the event. `awaited`: a result that was asked for is still to come. */
  read(event: JsonObject, awaited: boolean): void {
    const { turns } = this.#hooked.reader;
    const hasNewReply = turns > this.#turns;
    if (hasNewReply) {
      this.#turns = turns;
      this.stage = 'working';
      this.#objection = undefined;
    }
    this.otherHooks.read(event);
    const startsOrEndsTurn = event.type === 'result' || event.subtype === 'init';
    const isFromCliToMainAgent = event.type === 'user' && event.isSynthetic && !event.parent_tool_use_id;
    if (event.subtype === 'background_tasks_changed') {
      this.tasks = asObjects(event.tasks).filter(({ ambient }) => !ambient);
    } else if (event.subtype === 'session_state_changed') {
      this.#reportsState = true;
      this.isIdle = event.state === 'idle';
    } else if (!this.#reportsState && startsOrEndsTurn) {
      this.isIdle = event.type === 'result';
    } else if (isFromCliToMainAgent) {
      this.#readFeedback(event);
    }
    clearTimeout(this.#timer);
    if (this.isIdle && !awaited) this.#whenIdle();
  }

  /** Answers the Stop hook. */
  async stop(input: JsonObject): Promise<JsonObject> {
    const pending = new Set(this.tasks.map((task) => task.task_id));
    const waitsForTask = asObjects(input.background_tasks).some(({ id }) => pending.has(id));
    if (waitsForTask) {
      this.otherHooks.forget();
      this.stage = 'deferred';
      return {};
    }
    const reason = await this.#runGate();
    return reason ? { decision: 'block', reason } : {};
  }

  close(): void {
    clearTimeout(this.#timer);
    this.otherHooks.forget();
  }

  async #runGate(): Promise<string | undefined> {
    const { guards, reader, config, fork } = this.#hooked;
    this.stage = 'judging';
    const why = await this.otherHooks.verdict();
    if (why !== undefined) this.#objection = { by: 'hook', why };
    const { turns, toolCalls, answer, isSilent, silence } = reader;
    const misfit = await misfitOf(reader.structuredOutput, config['json-schema']);
    const structuredOutput = misfit ? undefined : reader.structuredOutput;
    guards.halt.raise(silence);
    if (guards.halt.cause) return undefined;
    await updateCost(this.#hooked);
    const objection = await guards.tryToFinish({ turns, toolCalls, answer, isSilent, structuredOutput });
    const feedback = objection && [fork.handOver(), objection, misfit].filter(Boolean).join('\n\n');
    this.stage = 'accepted';
    if (feedback) this.#sentBack(feedback);
    else if (this.#objection) this.#objected(this.#objection);
    return feedback;
  }

  /** The goal's judge and some hooks send no event of their own. Their feedback to the model shows that they objected. */
  #readFeedback({ message, goal_not_met: isGoal }: JsonObject): void {
    const { content } = asObject(message);
    const text = asString(content) ?? asString(asObjects(content)[0]?.text) ?? '';
    if (!FEEDBACK.test(text)) return;
    const { goal } = this.#hooked.config;
    const prefix = `[${goal}]: `;
    const why = text.replace(FEEDBACK, '');
    const isFromGoal = isGoal || why.startsWith(prefix);
    this.#objection = { by: isFromGoal ? 'goal' : 'hook', why: why.replace(prefix, '') };
    if (this.stage === 'accepted') this.#objected(this.#objection);
  }

  #objected({ by, why }: Objection): void {
    const { guards, reader } = this.#hooked;
    if (!guards.halt.cause) guards.sentBack(by, why, reader.turns);
    this.#sentBack(why || 'A Stop hook did not let you finish.');
  }

  #sentBack(feedback: string): void {
    this.stage = 'sent-back';
    this.#feedback = feedback;
    this.#hooked.reader.outdateAnswer();
  }

  #whenIdle(): void {
    const { guards, config } = this.#hooked;
    if (guards.halt.cause || this.stage === 'judging') return;
    if (this.stage === 'sent-back') {
      // The CLI ignores a block that follows a StructuredOutput call, but not a message.
      this.#tell(this.#feedback);
    } else if (this.tasks.length > 0) {
      const halfOfIdleLimit = (config['max-idle-minutes'] * 60_000) / 2;
      if (!this.#nudged) this.#timer = setTimeout(() => this.#nudge(), halfOfIdleLimit);
    } else if (this.stage === 'deferred') {
      this.#timer = setTimeout(() => this.#runGateWithoutHook(), WAKE_MS);
    } else this.#end();
  }

  async #runGateWithoutHook(): Promise<void> {
    const { halt } = this.#hooked.guards;
    await this.#runGate().catch((error) => halt.raise(breakdown(error)));
    if (this.isIdle) this.#whenIdle();
  }

  /** A server that was started in the background never ends, and would turn finished work into a stalled run. */
  #nudge(): void {
    this.#nudged = true;
    const names = this.tasks.map((task) => `${task.task_id} (${task.description})`).join(', ');
    this.#tell(`claude-guard: the run cannot finish while these are running: ${names}. Stop any that will not end.`);
  }

  #tell(message: string): void {
    this.isIdle = false;
    this.stage = 'working';
    this.#say(message);
  }
}
