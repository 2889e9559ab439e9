import { setImmediate as afterPendingAnswers } from 'node:timers/promises';
import { isOn } from '../../config/credentials.ts';
import type { Guards } from '../../guards/guards.ts';
import type { ClaudeRun } from '../../model/claude-run.ts';
import { breakdown, type Cause, causeOfAbort, ENDING_GROUP } from '../../model/endings.ts';
import { Refused } from '../../model/refused.ts';
import { Output } from '../../process/output.ts';
import type { Strays } from '../../process/strays.ts';
import { type Exit, onAbort, secondsSince, unlessAborted, within } from '../../process/wait.ts';
import { asNumber, asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import { clipStart, quote } from '../../text/text.ts';
import { Connection, type Listener } from '../protocol/connection.ts';
import { apiFailure, OVER_BUDGET } from '../protocol/endings.ts';
import { EventReader } from '../protocol/events.ts';
import { MAX_LINE_BYTES } from '../protocol/lines.ts';
import { causeOfGoal, readTranscript } from '../protocol/transcript.ts';
import { Conversation } from './conversation.ts';
import { EventLog } from './event-log.ts';
import { type Launch, launch } from './launch.ts';
import { optionsOf, settingsFileIn } from './options.ts';
import { afterTools, beforeTool, type Hooked, toolsToWatch } from './tool-hooks.ts';

/** The guards bound the run. A hook that the CLI gave up on would fail open. */
const HOOK_SECONDS = 14 * 24 * 3600;
const INTERRUPT_MS = 1500;
const HOOKS_DEAD = 'The hooks were not live, so nothing would have guarded the run.';

/** One run of the CLI under the guards. */
export class Session implements Listener {
  readonly #plan: Launch;
  readonly #hooked: Hooked;
  readonly #strays: Strays;
  readonly #conversation: Conversation;
  readonly #connection: Connection;
  readonly #complaints: Output;
  readonly #began = performance.now();
  /** Results that only acknowledge a message, and come with no hook. */
  #acknowledgements = 0;
  #hooksAreLive = false;
  #transcriptPath: string | undefined;
  #wentIdle = (): void => {};

  constructor(plan: Launch, guards: Guards, ignoreProject: boolean) {
    const {
      config,
      context,
      supervisor: { strays },
    } = plan;
    this.#plan = plan;
    this.#strays = strays;
    const reader = new EventReader(context.redactor, context.progress);
    this.#hooked = { config, guards, reader, log: new EventLog(context) };
    this.#conversation = new Conversation(this.#hooked, (message) => this.#connection.say(message));
    this.#complaints = new Output(context.redactor);
    const child = launch(plan, optionsOf(config, context, ignoreProject));
    strays.spared = child.pid;
    this.#connection = new Connection(child, this);
  }

  /** Returns when the CLI and all that it started are gone. Throws `Refused` if it would drop `settings`. */
  async run(): Promise<{ cause: Cause; claude: ClaudeRun }> {
    const { guards, reader, log } = this.#hooked;
    const { halt } = guards;
    const forget = onAbort(this.#plan.context.cancel, () => halt.raise(causeOfAbort(this.#plan.context.cancel)));
    let exit: Exit | undefined;
    try {
      const greeted = this.#greet();
      await this.#plan.executable.vet();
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
    const unsure = this.#hooked.config.goal || halt.cause || !reader.isAtResult;
    const transcript = await readTranscript(unsure ? this.#transcriptPath : undefined);
    const halted = halt.cause ?? this.#mishap(exit);
    // The transcript is written late, so a limit may have followed from a goal that was already found impossible.
    const judgeWasFirst = !halted || (transcript.goal?.failed && ENDING_GROUP[halted.ending] === 'limit');
    const cause = this.#hooked.config.goal && judgeWasFirst ? causeOfGoal(transcript, reader.excerpt) : halted;
    if (cause) log.note('ending', cause);
    log.close();
    const costs = [reader.costUsd, transcript.costUsd].filter((cost) => cost !== undefined);
    const costUsd = costs.length > 0 ? Math.max(...costs) : undefined;
    return {
      cause: cause ?? { ending: 'completed', detail: 'Claude finished, and its last try was accepted.' },
      claude: { ...reader.summary(), costUsd, seconds, tries: structuredClone(guards.tries) },
    };
  }

  event(event: JsonObject, line: string): void {
    const { guards, reader, log, config } = this.#hooked;
    const { halt } = guards;
    guards.signOfLife();
    if (event.subtype !== 'session_state_changed') log.write(event, line);
    reader.read(event);
    // A command such as `/clear` fires no hook, and then no model is asked either.
    const asksModel = config.prompt.startsWith('/') ? reader.turns > 0 : event.subtype === 'init';
    if (asksModel && !this.#hooksAreLive && reader.results >= this.#acknowledgements)
      halt.raise({ ending: 'crashed', detail: HOOKS_DEAD });
    if (event.subtype === 'api_retry') halt.raise(this.#hopeless(event));
    halt.raise(reader.cause);
    if ((reader.costUsd ?? 0) >= config['max-budget-usd']) halt.raise(OVER_BUDGET);
    this.#conversation.read(event, reader.results <= this.#acknowledgements);
    if (this.#conversation.isIdle) this.#wentIdle();
  }

  async callback(hook: string, input: JsonObject): Promise<JsonObject> {
    const { halt } = this.#hooked.guards;
    this.#hooked.guards.signOfLife();
    this.#transcriptPath ??= asString(input.transcript_path);
    const answer = halt.cause ? {} : await this.#answer(hook, input).catch((error) => halt.raise(breakdown(error)));
    if (!halt.cause) return answer ?? {};
    // `continue` alone would still run the tool.
    return hook === 'PreToolUse'
      ? { continue: false, decision: 'block', reason: 'The run is over.' }
      : { continue: false };
  }

  complaint(chunk: string): void {
    this.#complaints.push(chunk);
    // When a background subagent spends the budget, the CLI stops it, and no event says why.
    if (/^Budget limit reached/m.test(chunk)) this.#hooked.guards.halt.raise(OVER_BUDGET);
  }

  unreadable(start: string, whole: boolean): void {
    const { redactor, warn } = this.#plan.context;
    const what = whole ? 'that is no JSON event' : `of over ${MAX_LINE_BYTES / 2 ** 20} MiB`;
    this.#hooked.log.note('unreadable', whole ? { text: redactor.text(start).slice(0, 1000) } : {});
    warn(`The CLI printed a line ${what}. The log marks its place.`);
  }

  #greet(): Promise<[greeting: JsonObject, settings: JsonObject]> {
    const { config } = this.#plan;
    const hook = (name: string, matcher?: string): JsonObject => ({
      [name]: [{ matcher, hookCallbackIds: [name], timeout: HOOK_SECONDS }],
    });
    const hooks = {
      ...hook('UserPromptSubmit'),
      ...hook('PreToolUse', toolsToWatch(config)),
      ...hook('PostToolBatch'),
      ...hook('Stop'),
    };
    return Promise.all([
      this.#connection.ask({ subtype: 'initialize', hooks }),
      this.#connection.ask({ subtype: 'get_settings' }),
    ]);
  }

  async #converse(greeting: JsonObject, settings: JsonObject): Promise<void> {
    const { config, context } = this.#plan;
    const { effective, errors } = asObject(settings.response);
    this.#vetSettings(asObjects(errors));
    this.#conversation.otherHooks.learn(asObject(effective));
    const { halt } = this.#hooked.guards;
    if (isOn({ ...context.env, ...asObject(asObject(effective).env) }.CLAUDE_CODE_SIMPLE))
      halt.raise({ ending: 'crashed', detail: `${HOOKS_DEAD} Unset \`CLAUDE_CODE_SIMPLE\`, which turns them off.` });
    if (greeting.subtype !== 'success') halt.raise({ ending: 'crashed', detail: HOOKS_DEAD });
    if (halt.cause) return;

    if (config.goal && config.prompt) this.#acknowledgements = 1;
    if (config.prompt) this.#connection.say(config.prompt, config.goal ? { shouldQuery: false } : {});
    if (config.goal) this.#connection.say(`/goal ${config.goal}`);
    await this.#conversation.over;
  }

  /** The CLI drops a whole file of settings for one wrong key, and says nothing. */
  #vetSettings(errors: JsonObject[]): void {
    const { context } = this.#plan;
    const { excerpt } = this.#hooked.reader;
    const what = ({ path, message }: JsonObject): string => excerpt([path, message].filter(Boolean).join(': '));
    const own = errors.filter(({ file }) => file === settingsFileIn(context));
    if (own.length > 0)
      throw new Refused(...own.map((error) => `\`settings\` would be dropped by the CLI. Mend ${what(error)}.`));
    for (const error of errors) context.warn(`The CLI objects to ${quote(String(error.file))}: ${what(error)}.`);
  }

  async #answer(hook: string, input: JsonObject): Promise<JsonObject> {
    const { guards, reader } = this.#hooked;
    if (hook === 'PreToolUse') return beforeTool(input, this.#hooked);
    if (hook === 'PostToolBatch') return afterTools(input, this.#hooked);
    if (hook === 'Stop') {
      const transcript = await readTranscript(this.#hooked.config.goal ? this.#transcriptPath : undefined);
      if (transcript.goal?.failed) guards.halt.raise(causeOfGoal(transcript, reader.excerpt));
      return this.#conversation.stop(input);
    }
    guards.beforeReply(reader.turns);
    if (this.#hooksAreLive) return {};
    this.#hooksAreLive = true;
    return { hookSpecificOutput: { hookEventName: 'UserPromptSubmit', additionalContext: guards.briefing } };
  }

  /** The CLI would retry bad credentials for three minutes. One that has worked before may only need renewing. */
  #hopeless({ error_status: status, error, attempt }: JsonObject): Cause | undefined {
    const cause = apiFailure(asNumber(status), asString(error), quote(String(error)));
    this.#plan.context.progress(`The API failed (${status ?? error}), attempt ${attempt}`);
    return cause.ending === 'auth-error' && (this.#hooked.reader.turns === 0 || attempt !== 1) ? cause : undefined;
  }

  /** An interrupt comes first, since only then does the CLI report the cost. */
  async #shutDown(): Promise<Exit | undefined> {
    const { halt } = this.#hooked.guards;
    const [connection, conversation] = [this.#connection, this.#conversation];
    conversation.close();
    if (halt.cause && this.#hooksAreLive) {
      await afterPendingAnswers();
      const stopped = conversation.tasks.map(({ task_id }) => connection.ask({ subtype: 'stop_task', task_id }));
      const idle = new Promise<void>((resolve) => {
        this.#wentIdle = resolve;
      });
      const quiet = Promise.all([...stopped, connection.ask({ subtype: 'interrupt' }), conversation.isIdle || idle]);
      await within(INTERRUPT_MS, Promise.race([quiet, connection.lost]));
    }
    const unguarded = halt.cause && !this.#hooksAreLive;
    if (unguarded) connection.kill();
    const exit = await connection.close(conversation.stage === 'accepted' ? halt.signal : AbortSignal.abort());
    this.#strays.spared = undefined;
    await this.#strays.end();
    await connection.drain();
    return exit;
  }

  /** What is wrong with a run that nothing halted. Whatever is not known to be good is. */
  #mishap(exit: Exit | undefined): Cause | undefined {
    const { reader } = this.#hooked;
    const answered = reader.isAtResult && reader.results > this.#acknowledgements;
    const exitedWell = exit === undefined || exit.code === 0;
    if (answered && exitedWell) {
      if (reader.silence || this.#conversation.stage === 'accepted') return reader.silence;
      return { ending: 'crashed', detail: 'The CLI finished without asking the gate, so the hooks were not live.' };
    }
    const how = exit?.signal
      ? `was killed by ${exit.signal}`
      : exit
        ? `exited with code ${exit.code}`
        : 'closed its pipe';
    const said = exit?.error?.message ?? this.#complaints.end();
    const detail = `The CLI ${how}${answered ? '' : ' without a result'}${said ? `: ${quote(clipStart(said, 500))}` : ''}.`;
    return { ending: 'crashed', detail };
  }
}
