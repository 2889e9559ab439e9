import type { Config } from '../../config/config.ts';
import { asObjects, asString, type JsonObject } from '../../text/json.ts';
import { clip } from '../../text/text.ts';
import { apiFailure } from '../protocol/endings.ts';
import type { Hooked } from './hooked.ts';

const MAX_TASK = 4000;
const MAX_RESULT = 2000;
const PULSE_MS = 250;

/** Only a `/command` can name a skill with `context: fork`. */
export const mayFork = ({ prompt }: Config): boolean => prompt.startsWith('/');

/**
 * Follows a skill that the prompt names and that runs in a context of its own. It stands for the main agent, but the
 * CLI prints its replies only afterwards or never, and calls its failure a success. So it is read from the hooks.
 */
export class Fork {
  readonly #hooked: Hooked;
  /** An agent that starts between a prompt and that prompt's `init` event is the fork. */
  #mayStart = false;
  #agent: unknown;
  #replies = 0;
  #task: string | undefined;
  #owesHandOver = false;
  #pulse: NodeJS.Timeout | undefined;

  constructor(hooked: Hooked) {
    this.#hooked = hooked;
  }

  get isRunning(): boolean {
    return this.#agent !== undefined;
  }

  /** Whether a hook's input is the main agent's, or that of the fork in its place. */
  isMain({ agent_id: agent }: JsonObject): boolean {
    return agent === undefined || agent === this.#agent;
  }

  read(event: JsonObject): void {
    if (event.subtype === 'task_started' && this.#mayStart) this.#task = asString(event.prompt);
    if (event.subtype === 'init') this.close();
  }

  /** Sees every hook before it is answered. */
  hook(hook: string, input: JsonObject): void {
    if (hook === 'UserPromptSubmit') this.#mayStart = asString(input.prompt)?.startsWith('/') ?? false;
    const startsFork = hook === 'SubagentStart' && this.#mayStart && input.agent_type;
    if (startsFork) {
      this.#agent = input.agent_id;
      this.#mayStart = false;
      this.#owesHandOver = true;
    }
    if (!this.isRunning) return;
    if (!this.isMain(input)) return;

    clearInterval(this.#pulse);
    const text = asString(input.last_assistant_message) ?? '';
    if (hook === 'PostToolBatch') this.#noteCalls(asObjects(input.tool_calls));
    else if (hook === 'SubagentStop') this.#note([{ type: 'text', text }]);
    else if (hook === 'Stop') this.close();
    else if (hook === 'StopFailure') {
      const { guards, reader } = this.#hooked;
      const status = Number(/API Error: (\d{3})/.exec(text)?.[1]) || undefined;
      guards.halt.raise(apiFailure(status, asString(input.error), reader.excerpt(text)));
    }
  }

  /** The CLI prints nothing while a fork's reply streams, so that time counts as activity. The CLI notices a dead stream itself. */
  streams(isStreaming: boolean): void {
    clearInterval(this.#pulse);
    if (isStreaming && this.isRunning) this.#pulse = setInterval(() => this.#hooked.guards.signOfLife(), PULSE_MS);
  }

  /** The briefing and the task for the main agent, the first time it takes over. It has seen only the fork's answer. */
  handOver(): string | undefined {
    if (!this.#owesHandOver) return undefined;
    this.#owesHandOver = false;
    const task = clip(this.#task ?? this.#hooked.config.prompt, MAX_TASK);
    return `${this.#hooked.guards.briefing}\n\nYou now take over from the skill, whose task was:\n${task}`;
  }

  close(): void {
    clearInterval(this.#pulse);
    this.#agent = undefined;
    this.#mayStart = false;
  }

  #noteCalls(calls: JsonObject[]): void {
    const { redactor } = this.#hooked.context;
    const uses = calls.map((call) => ({
      type: 'tool_use',
      id: call.tool_use_id,
      name: call.tool_name,
      input: call.tool_input,
    }));
    const results = calls.map(({ tool_use_id, tool_response: response }) => {
      const content = clip(redactor.text(asString(response) ?? JSON.stringify(response ?? '')), MAX_RESULT);
      return { tool_use_id, content, is_error: content.startsWith('<tool_use_error>') };
    });
    this.#note(uses, results);
  }

  #note(content: JsonObject[], results: JsonObject[] = []): void {
    this.#replies++;
    this.#hooked.note('fork_reply', { message: { id: `fork-${this.#replies}`, content }, results });
  }
}

export interface HookedWithFork extends Hooked {
  fork: Fork;
}
