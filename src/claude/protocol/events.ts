import type { ClaudeRun, Denial, Refusal } from '../../model/claude-run.ts';
import { type Cause, ENDING_GROUP, type Ending } from '../../model/endings.ts';
import { asNumber, asObject, asObjects, asString, type JsonObject } from '../../text/json.ts';
import type { Redactor } from '../../text/redact.ts';
import { clip, quote } from '../../text/text.ts';
import { gistOf, ruleFor } from './calls.ts';
import { causeOfResult, type Excerpt, HOOK_CAP, SILENT } from './endings.ts';

/** The `type` of the lines that claude-guard adds to the log. */
export const OWN_EVENT = 'claude_guard';
export const ANSWER_TOOL = 'StructuredOutput';
const MAX_EXCERPT = 500;

interface OpenCall {
  tool: string;
  gist: string;
  /** Of the main agent's StructuredOutput call. */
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
  /** The text blocks of the last reply that had any. */
  #texts: string[] = [];
  #textsOf: unknown;
  #start: Pick<ClaudeRun, 'version' | 'model' | 'sessionId'> = {};
  #apiError: string | undefined;
  /** What the CLI said in place of a model. */
  #ownWords = '';
  readonly #replies = new Set<unknown>();
  readonly #open = new Map<unknown, OpenCall>();
  readonly #denials = new Map<unknown, Denial>();
  readonly #refusals = new Map<unknown, Refusal>();
  readonly #redactor: Redactor;
  readonly #onCall: (description: string) => void;

  constructor(redactor: Redactor, onCall: (description: string) => void = () => {}) {
    this.#redactor = redactor;
    this.#onCall = onCall;
  }

  readonly excerpt: Excerpt = (text) => quote(this.#shorten(text));

  get turns(): number {
    return this.#replies.size;
  }

  get lastText(): string {
    return this.#texts.at(-1) ?? '';
  }

  /** Set when there is nothing of a model's to judge. */
  get silence(): Cause | undefined {
    if (this.toolCalls > 0 || this.#texts.length > 0) return undefined;
    if (this.turns > 0) return SILENT;
    const said = this.#ownWords ? ` It said: ${this.excerpt(this.#ownWords)}.` : '';
    return { ending: 'no-reply', detail: `The CLI ended without a reply from the model.${said}` };
  }

  read(event: JsonObject): void {
    const content = asObjects(asObject(event.message).content);
    if (event.type === 'assistant') this.#readReply(event, content);
    else if (event.type === 'user') for (const block of content) this.#readToolResult(block);
    else if (event.type === 'system') this.#readSystem(event);
    else if (event.type === 'result') this.#readResult(event);
    else if (event.type === OWN_EVENT) this.#readOwn(event);
  }

  summary(): Omit<ClaudeRun, 'tries'> {
    return {
      ...this.#start,
      turns: this.turns,
      toolCalls: this.toolCalls,
      costUsd: this.costUsd,
      result: this.#texts.join('\n') || undefined,
      structuredOutput: this.structuredOutput,
      denials: [...this.#denials].flatMap(([id, denial]) => (this.#refusals.has(id) ? [] : denial)),
      refusals: [...this.#refusals.values()],
    };
  }

  #readReply(event: JsonObject, content: JsonObject[]): void {
    const { id, model } = asObject(event.message);
    const isMain = !event.parent_tool_use_id;
    if (model === '<synthetic>') {
      if (isMain) this.#apiError = asString(event.error);
      return;
    }
    this.isAtResult = false;
    if (isMain) this.#replies.add(id);
    for (const block of content) {
      const text = isMain && block.type === 'text' ? asString(block.text) : undefined;
      if (text?.trim()) [this.#texts, this.#textsOf] = [this.#textsOf === id ? [...this.#texts, text] : [text], id];
      if (block.type !== 'tool_use') continue;
      const [tool, gist] = [asString(block.name) ?? '', this.#shorten(gistOf(block.input))];
      this.toolCalls++;
      this.#open.set(block.id, { tool, gist, answer: isMain && tool === ANSWER_TOOL ? block.input : undefined });
      this.#onCall(`${isMain ? '' : 'Subagent '}${tool}: ${gist}`);
    }
  }

  #readToolResult({ tool_use_id: id, is_error: isError, content }: JsonObject): void {
    const call = this.#open.get(id);
    this.#open.delete(id);
    if (call?.answer !== undefined && !isError) this.structuredOutput = call.answer;
    // The CLI lists no denial for a tool that `disallowed-tools` takes away whole.
    if (call && isError && /No such tool available: \S+ .{0,40}(is disabled|not enabled)/.test(asString(content) ?? ''))
      this.#deny(id, call);
  }

  #readSystem(event: JsonObject): void {
    const { subtype, tool_use_id: id } = event;
    if (subtype === 'init') {
      const [version, model, sessionId] = [event.claude_code_version, event.model, event.session_id].map(asString);
      this.#start = { version, model, sessionId };
    } else if (subtype === 'permission_denied') {
      this.#deny(id, this.#open.get(id) ?? { tool: asString(event.tool_name) ?? '', gist: '' });
    } else if (event.key === 'stop-hook-block-cap') {
      this.cause ??= HOOK_CAP;
    } else if (event.prevent_continuation) {
      const detail = `A hook stopped the run: ${this.excerpt(asString(event.content) ?? '')}.`;
      this.cause ??= { ending: 'hook-stopped', detail };
    }
  }

  #readResult(result: JsonObject): void {
    this.results++;
    this.isAtResult = true;
    this.costUsd = asNumber(result.total_cost_usd) ?? this.costUsd;
    this.structuredOutput = result.structured_output ?? this.structuredOutput;
    this.#start.sessionId ??= asString(result.session_id);
    this.#ownWords = asString(result.result) ?? '';
    for (const { tool_use_id: id, tool_name: tool, tool_input: input } of asObjects(result.permission_denials))
      this.#deny(id, { tool: asString(tool) ?? '', gist: this.#shorten(gistOf(input)) });
    this.cause ??= causeOfResult(result, this.#apiError, this.excerpt);
    this.#apiError = undefined;
  }

  #readOwn({ subtype, tool_use_id: id, tool, path, ending, detail }: JsonObject): void {
    if (subtype === 'refusal') this.#refusals.set(id, { tool: asString(tool) ?? '', path: asString(path) ?? '' });
    // The guards saw more than the stream shows, so their word stands.
    if (subtype === 'ending' && Object.hasOwn(ENDING_GROUP, asString(ending) ?? ''))
      this.cause = { ending: ending as Ending, detail: asString(detail) ?? '' };
  }

  #deny(id: unknown, { tool, gist }: OpenCall): void {
    this.#denials.set(id, { tool, input: gist, rule: ruleFor(tool, gist) });
  }

  #shorten(text: string): string {
    return clip(this.#redactor.text(text), MAX_EXCERPT);
  }
}
