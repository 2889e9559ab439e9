import type { ClaudeRun } from '../../model/claude-run.ts';
import { type Cause, ENDING_GROUP, type Ending } from '../../model/endings.ts';
import { asNumber, asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import type { Redactor } from '../../text/redact.ts';
import { clip, quote } from '../../text/text.ts';
import { LastAnswer } from './answer.ts';
import { type Call, CallRecord } from './call-record.ts';
import { gistOf } from './calls.ts';
import { causeOfResult, HOOK_CAP, type QuoteExcerpt, SILENT } from './endings.ts';

/** The `type` of the lines that claude-guard adds to the log. */
export const OWN_EVENT = 'claude_guard';
export type OwnSubtype = 'refusal' | 'ending' | 'unreadable' | 'taken_away' | 'fork_reply';
export const ANSWER_TOOL = 'StructuredOutput';
const MAX_EXCERPT = 500;
const NOT_ON_OFFER = /^(<tool_use_error>)?Error: No such tool available/;
const CONTINUE = /^Output token limit hit/;

interface OpenCall extends Call {
  /** The input, if this is the main agent's StructuredOutput call. */
  answer?: unknown;
}

/** What a stream of the CLI's events says, live or from a log. It takes any JSON object, and never throws. */
export class EventReader {
  /** The first reason why the run did not simply complete. */
  cause: Cause | undefined;
  toolCalls = 0;
  results = 0;
  costUsd: number | undefined;
  structuredOutput: unknown;
  /** Whether a result came after the last reply. */
  isAtResult = false;
  #start: Pick<ClaudeRun, 'version' | 'model' | 'sessionId'> = {};
  #fallbackModel: string | undefined;
  #apiError: string | undefined;
  /** What the CLI said in place of a model. */
  #ownWords = '';
  /** Whether a forked skill's replies were already read from the hooks. The CLI prints them again later. */
  #knowsFork = false;
  readonly #answer = new LastAnswer();
  readonly #replies = new Set<unknown>();
  readonly #open = new Map<unknown, OpenCall>();
  readonly #calls = new CallRecord();
  readonly #redactor: Redactor;
  readonly #onCall: (description: string) => void;

  constructor(redactor: Redactor, onCall: (description: string) => void = () => {}) {
    this.#redactor = redactor;
    this.#onCall = onCall;
  }

  readonly excerpt: QuoteExcerpt = (text) => quote(this.#shorten(text));

  get turns(): number {
    return this.#replies.size;
  }

  get answer(): string {
    return this.#answer.text;
  }

  /** Whether the main agent's last reply held no words. */
  get isSilent(): boolean {
    return !this.#answer.isLast;
  }

  /** Set when the model has neither written anything nor called a tool. */
  get silence(): Cause | undefined {
    if (this.toolCalls > 0 || this.answer) return undefined;
    if (this.turns > 0) return SILENT;
    const said = this.#ownWords ? ` It said: ${this.excerpt(this.#ownWords)}.` : '';
    return { ending: 'no-reply', detail: `The CLI ended without a reply from the model.${said}` };
  }

  read(event: JsonObject): void {
    const isFork = asString(event.parent_tool_use_id)?.startsWith('forked-command-') ?? false;
    const isMain = isFork || !event.parent_tool_use_id;
    switch (event.type) {
      case 'assistant':
        this.#readAssistant(event, isMain, isFork);
        break;
      case 'user':
        this.#readUser(asObjects(asObject(event.message).content), isMain);
        break;
      case 'system':
        this.#readSystem(event);
        break;
      case 'result':
        this.#readResult(event);
        break;
      case OWN_EVENT:
        this.#readOwn(event);
        break;
    }
  }

  /** The main agent has tried to finish, so what it says next is a new answer. */
  closeAnswer(): void {
    this.#answer.close();
  }

  /** The main agent was sent back, and owes a new answer. */
  outdateAnswer(): void {
    this.#answer.outdate();
  }

  summary(): Omit<ClaudeRun, 'tries'> {
    return {
      ...this.#start,
      fallbackModel: this.#fallbackModel,
      turns: this.turns,
      toolCalls: this.toolCalls,
      costUsd: this.costUsd,
      result: this.answer || undefined,
      structuredOutput: this.structuredOutput,
      ...this.#calls.summary(),
    };
  }

  #readAssistant(event: JsonObject, isMain: boolean, isFork: boolean): void {
    const message = asObject(event.message);
    // The CLI reports an API error as a reply from the model `<synthetic>`.
    if (message.model === '<synthetic>') {
      if (isMain) this.#apiError = asString(event.error);
      return;
    }
    if (isMain) this.#readText(message);
    const isAlreadyCounted = isFork && this.#knowsFork;
    if (!isAlreadyCounted) this.#readReply(message, isMain);
  }

  #readText({ id, content }: JsonObject): void {
    for (const block of asObjects(content)) {
      if (block.type === 'text') this.#answer.add(id, asString(block.text) ?? '');
      else if (block.type === 'tool_use') this.#answer.outdate();
    }
  }

  #readReply({ id, content }: JsonObject, isMain: boolean): void {
    this.isAtResult = false;
    if (isMain) this.#replies.add(id);
    for (const block of asObjects(content).filter(({ type }) => type === 'tool_use')) {
      const tool = asString(block.name) ?? '';
      const gist = this.#shorten(gistOf(block.input));
      const givesAnswer = isMain && tool === ANSWER_TOOL;
      this.toolCalls++;
      this.#open.set(block.id, { tool, gist, answer: givesAnswer ? block.input : undefined });
      this.#onCall(`${isMain ? '' : 'Subagent '}${tool}: ${gist}`);
    }
  }

  #readUser(content: JsonObject[], isMain: boolean): void {
    const asksToContinue = CONTINUE.test(asString(content[0]?.text) ?? '');
    if (isMain && !asksToContinue) this.#answer.close();
    for (const { tool_use_id: id, is_error: isError, content: said } of content) {
      const call = this.#open.get(id);
      this.#open.delete(id);
      if (!call) continue;
      if (isError) {
        if (NOT_ON_OFFER.test(asString(said) ?? '')) this.#calls.notOnOffer(id, call);
      } else if (call.answer !== undefined) {
        this.structuredOutput = call.answer;
      }
    }
  }

  #readSystem(event: JsonObject): void {
    const { subtype, tool_use_id: id } = event;
    if (subtype === 'init') {
      const [version, model, sessionId] = [event.claude_code_version, event.model, event.session_id].map(asString);
      this.#start = { version, model, sessionId };
    } else if (subtype === 'permission_denied') {
      this.#calls.deny(id, this.#open.get(id) ?? { tool: asString(event.tool_name) ?? '', gist: '' });
    } else if (event.fallback_model) {
      this.#fallbackModel = asString(event.fallback_model);
      this.#answer.close();
    } else if (event.key === 'stop-hook-block-cap') {
      this.cause ??= HOOK_CAP;
    } else if (event.prevent_continuation) {
      const detail = `A hook stopped the run: ${this.excerpt(asString(event.content) ?? '')}.`;
      this.cause ??= { ending: 'hook-stopped', detail };
    } else if (subtype === 'api_retry') this.#answer.close();
  }

  #readResult(result: JsonObject): void {
    this.results++;
    this.isAtResult = true;
    this.#answer.close();
    this.costUsd = asNumber(result.total_cost_usd) ?? this.costUsd;
    this.structuredOutput = result.structured_output ?? this.structuredOutput;
    this.#start.sessionId ??= asString(result.session_id);
    this.#ownWords = asString(result.result) ?? '';
    for (const { tool_use_id: id, tool_name: tool, tool_input: input } of asObjects(result.permission_denials))
      this.#calls.deny(id, { tool: asString(tool) ?? '', gist: this.#shorten(gistOf(input)) });
    this.cause ??= causeOfResult(result, this.#apiError, this.excerpt);
    this.#apiError = undefined;
  }

  #readOwn(event: JsonObject): void {
    const { subtype, tool_use_id: id, tool, path, ending, detail } = event;
    if (subtype === 'refusal') this.#calls.refuse(id, { tool: asString(tool) ?? '', path: asString(path) ?? '' });
    if (subtype === 'taken_away') this.#calls.takeAway([event.rules].flat().flatMap((rule) => asString(rule) ?? []));
    if (subtype === 'fork_reply') {
      this.#knowsFork = true;
      this.#readText(asObject(event.message));
      this.#readReply(asObject(event.message), true);
      this.#readUser(asObjects(event.results), true);
    }
    // The guards saw more than the stream shows, so their cause replaces any other.
    if (subtype === 'ending' && Object.hasOwn(ENDING_GROUP, asString(ending) ?? ''))
      this.cause = { ending: ending as Ending, detail: asString(detail) ?? '' };
  }

  #shorten(text: string): string {
    return clip(this.#redactor.text(text), MAX_EXCERPT);
  }
}
