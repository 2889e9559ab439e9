import { setImmediate as afterPendingAnswers } from 'node:timers/promises';
import { repliesIn, titleIn } from '../../guards/answers.ts';
import type { Guards } from '../../guards/guards.ts';
import type { ClaudeRun } from '../../model/claude-run.ts';
import { breakdown, type Cause, causeOfAbort, ENDING_GROUP } from '../../model/endings.ts';
import { Refused } from '../../model/refused.ts';
import type { Strays } from '../../process/strays.ts';
import { type Exit, onAbort, secondsSince, unlessAborted, within } from '../../process/wait.ts';
import { asObject, type JsonObject } from '../../text/json.ts';
import { clipStart, quote } from '../../text/text.ts';
import { Connection, type Listener } from '../protocol/connection.ts';
import { OVER_BUDGET } from '../protocol/endings.ts';
import { EventReader, type OwnSubtype } from '../protocol/events.ts';
import { MAX_LINE_BYTES } from '../protocol/lines.ts';
import { causeOfGoal, readTranscript } from '../protocol/transcript.ts';
import { misfitOf } from './answer-shape.ts';
import { Complaints } from './complaints.ts';
import { Conversation } from './conversation.ts';
import { Equipment } from './equipment.ts';
import { EventLog } from './event-log.ts';
import type { HookedWithFork } from './fork.ts';
import { Fork, mayFork } from './fork.ts';
import { Hooks, hooksFor } from './hooks.ts';
import { type CliLaunch, launch } from './launch.ts';
import { optionsOf } from './options.ts';
import { warnOfOtherModel } from './other-model.ts';
import { HOOKS_DEAD, vetSettings } from './settings.ts';

const INTERRUPT_MS = 1500;

/** One run of the CLI under the guards: starts it, passes on what it says, ends it, and tells how it ended. */
export class Session implements Listener {
  readonly #plan: CliLaunch;
  readonly #hooked: HookedWithFork;
  readonly #strays: Strays;
  readonly #log: EventLog;
  readonly #conversation: Conversation;
  readonly #equipment: Equipment;
  readonly #hooks: Hooks;
  readonly #complaints: Complaints;
  readonly #connection: Connection;
  readonly #began = performance.now();
  /** Results that only acknowledge a message, and come with no hook. */
  #acknowledgements = 0;
  #wentIdle = (): void => {};

  constructor(plan: CliLaunch, guards: Guards, ignoreProject: boolean) {
    const { config, context } = plan;
    this.#plan = plan;
    this.#strays = plan.supervisor.strays;
    this.#log = new EventLog(context);
    const shared = {
      config,
      context,
      guards,
      supervisor: plan.supervisor,
      reader: new EventReader(context.redactor, context.progress),
      note: (subtype: OwnSubtype, fields: object) => this.#read(this.#log.note(subtype, fields)),
      ask: (subtype: string) => this.#connection.askBriefly({ subtype }),
    };
    this.#hooked = { ...shared, fork: new Fork(shared) };
    this.#conversation = new Conversation(this.#hooked, (message) => this.#connection.say(message));
    this.#equipment = new Equipment(this.#hooked);
    this.#hooks = new Hooks(this.#hooked, this.#conversation, this.#equipment);
    this.#complaints = new Complaints(this.#hooked);
    const child = launch(plan, optionsOf(config, context, ignoreProject));
    this.#strays.spared = child.pid;
    this.#connection = new Connection(child, this);
  }

  /** Returns when the CLI and all that it started are gone. Throws `Refused` if it would drop `settings`. */
  async run(): Promise<{ cause: Cause; claude: ClaudeRun }> {
    const { config, context, guards, reader } = this.#hooked;
    const { halt } = guards;
    const forget = onAbort(context.cancel, () => halt.raise(causeOfAbort(context.cancel)));
    let exit: Exit | undefined;
    try {
      const greeted = Promise.all([
        this.#connection.ask({ subtype: 'initialize', hooks: hooksFor(config) }),
        this.#connection.ask({ subtype: 'get_settings' }),
      ]);
      await this.#plan.executable.vet(this.#plan.supervisor);
      await unlessAborted(
        halt.signal,
        Promise.race([greeted.then((all) => this.#converse(...all)), this.#connection.lost]),
      );
    } catch (error) {
      if (error instanceof Refused) throw error;
      halt.raise(breakdown(error));
    } finally {
      exit = await this.#shutDown();
      forget();
    }

    const seconds = secondsSince(this.#began);
    // Only the transcript has the ruling on a goal, and the cost of a run that was cut short.
    const needsTranscript = config.goal || halt.cause || !reader.isAtResult;
    const transcript = await readTranscript(needsTranscript ? this.#hooks.locateTranscript() : undefined);
    const halted = halt.cause ?? this.#causeOfBadExit(exit);
    // The transcript is written late, so a limit may have followed from a goal that was already found impossible.
    const judgeWasFirst = !halted || (transcript.goal?.failed && ENDING_GROUP[halted.ending] === 'limit');
    const cause = config.goal && judgeWasFirst ? causeOfGoal(transcript, reader.excerpt) : halted;
    if (cause) this.#log.note('ending', cause);
    this.#log.close();
    const costs = [reader.costUsd, transcript.costUsd].filter((cost) => cost !== undefined);
    const misfit = await misfitOf(reader.structuredOutput, config['json-schema']);
    const answers = [...guards.answers, reader.answer].map((answer) => context.redactor.text(answer));
    const claude: ClaudeRun = {
      ...reader.summary(),
      title: titleIn(answers),
      replies: repliesIn(answers),
      structuredOutput: misfit ? undefined : reader.structuredOutput,
      costUsd: costs.length > 0 ? Math.max(...costs) : undefined,
      seconds,
      missing: this.#equipment.missing(),
      wasOverloaded: cause?.isOverload,
      tries: structuredClone(guards.tries),
    };
    warnOfOtherModel(claude, this.#hooked);
    return {
      cause: cause ?? { ending: 'completed', detail: 'Claude finished, and its last try was accepted.' },
      claude,
    };
  }

  event(event: JsonObject, line: string): void {
    this.#hooked.guards.signOfLife();
    const isOnlyStatus = event.subtype === 'session_state_changed' || event.status === 'requesting';
    if (!isOnlyStatus) this.#log.write(event, line);
    this.#read(event);
  }

  streaming(): void {
    this.#hooked.guards.signOfLife();
  }

  callback(hook: string, input: JsonObject): Promise<JsonObject> {
    this.#hooked.guards.signOfLife();
    return this.#hooks.callback(hook, input);
  }

  complaint(line: string): void {
    this.#complaints.read(line);
  }

  unreadable(start: string, whole: boolean): void {
    const { redactor, warn } = this.#plan.context;
    const what = whole ? 'that is not a JSON event' : `of over ${MAX_LINE_BYTES / 2 ** 20} MiB`;
    this.#log.note('unreadable', whole ? { text: redactor.text(start).slice(0, 1000) } : {});
    warn('claude', `The CLI printed a line ${what}. The log marks its place.`);
  }

  #read(event: JsonObject): void {
    const { config, guards, reader, fork } = this.#hooked;
    const { halt } = guards;
    for (const each of [reader, fork, this.#equipment]) each.read(event);
    // A command such as `/clear` fires no hook, and then no model is asked either.
    const asksModel = mayFork(config) ? reader.turns > 0 : event.subtype === 'init';
    const isUnguarded = asksModel && !this.#hooks.areLive && reader.results >= this.#acknowledgements;
    if (isUnguarded) halt.raise(HOOKS_DEAD);
    this.#complaints.readEvent(event);
    halt.raise(reader.cause);
    if ((reader.costUsd ?? 0) >= config['max-budget-usd']) halt.raise(OVER_BUDGET);
    this.#conversation.read(event, reader.results <= this.#acknowledgements);
    if (this.#conversation.isIdle) this.#wentIdle();
  }

  async #converse(greeting: JsonObject, settings: JsonObject): Promise<void> {
    const { config, guards } = this.#hooked;
    const effective = vetSettings(asObject(settings.response), this.#hooked);
    this.#conversation.otherHooks.learn(effective);
    this.#equipment.learn(asObject(greeting.response), effective);
    if (greeting.subtype !== 'success') guards.halt.raise(HOOKS_DEAD);
    if (guards.halt.cause) return;

    // The CLI takes all that follows a command for its argument, so other text goes first, in a message of its own.
    const preface = [config.goal && config.prompt, this.#plan.background].filter(Boolean).join('\n\n');
    if (preface) {
      this.#acknowledgements = 1;
      this.#connection.say(preface, { shouldQuery: false });
    }
    this.#connection.say(config.goal ? `/goal ${config.goal}` : config.prompt);
    await this.#conversation.over;
  }

  /** An interrupt comes first, since only then does the CLI report the cost. */
  async #shutDown(): Promise<Exit | undefined> {
    const { halt } = this.#hooked.guards;
    const connection = this.#connection;
    const conversation = this.#conversation;
    conversation.close();
    this.#hooked.fork.close();
    const recounted = this.#equipment.recount();
    if (halt.cause && this.#hooks.areLive) {
      await afterPendingAnswers();
      const stopped = conversation.tasks.map(({ task_id }) => connection.ask({ subtype: 'stop_task', task_id }));
      const idle = new Promise<void>((resolve) => {
        this.#wentIdle = resolve;
      });
      const quiet = Promise.all([...stopped, connection.ask({ subtype: 'interrupt' }), conversation.isIdle || idle]);
      await within(INTERRUPT_MS, Promise.race([quiet, connection.lost]));
    }
    await recounted;
    const unguarded = halt.cause && !this.#hooks.areLive;
    if (unguarded) connection.kill();
    const exit = await connection.close(conversation.stage === 'accepted' ? halt.signal : AbortSignal.abort());
    this.#strays.spared = undefined;
    await this.#strays.end();
    await connection.drain();
    return exit;
  }

  /** What went wrong in a run that no guard halted. Any exit that is not known to be good counts as a crash. */
  #causeOfBadExit(exit: Exit | undefined): Cause | undefined {
    const { reader } = this.#hooked;
    const answered = reader.isAtResult && reader.results > this.#acknowledgements;
    const exitedWell = exit === undefined || exit.code === 0;
    if (answered && exitedWell) {
      if (reader.silence || this.#conversation.stage === 'accepted') return reader.silence;
      return { ending: 'crashed', detail: 'The CLI finished without asking the gate, so the hooks were not live.' };
    }
    let detail = `The CLI ${describeExit(exit)}`;
    if (!answered) detail += ' without a result';
    const said = exit?.error?.message ?? this.#complaints.end();
    if (said) detail += `: ${quote(clipStart(said, 500))}`;
    return { ending: 'crashed', detail: `${detail}.` };
  }
}

function describeExit(exit: Exit | undefined): string {
  if (!exit) return 'closed its pipe';
  if (exit.signal) return `was killed by ${exit.signal}`;
  return `exited with code ${exit.code}`;
}
