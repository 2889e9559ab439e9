import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Exchange, Loopback, sendJson } from './loopback.ts';
import { type Block, ERRAND, type Reply, rule, type Script } from './script.ts';

type Role = keyof Script;

export interface Asked {
  role: Role;
  headers: IncomingHttpHeaders;
  /** The request's JSON. */
  text: string;
}

/** Stands in for the Messages API, and answers the real CLI from a script. */
export class ScriptedModel extends Loopback {
  readonly asked: Asked[] = [];
  readonly #script: Script;
  readonly #played: Record<Role, number> = { main: 0, subagent: 0, judge: 0 };

  constructor(script: Script) {
    super();
    this.#script = script;
  }

  count(role: Role): number {
    return this.#played[role];
  }

  /** Whether any request held the text. */
  saw(text: string): boolean {
    const escaped = JSON.stringify(text).slice(1, -1);
    return this.asked.some((request) => request.text.includes(escaped));
  }

  protected handle({ request, response, url, body }: Exchange): void {
    if (url.pathname !== '/v1/messages') {
      sendJson(response, 404, {});
      return;
    }
    const text = body.toString();
    const { model, tools = [], messages, stream } = JSON.parse(text);
    const role = roleOf(tools, messages);
    const serial = this.asked.push({ role, headers: request.headers, text });
    const reply = this.#next(role, text);
    const { blocks = [], stopReason, inputTokens = 800, outputTokens = 40, streamMs, error, fault } = reply;
    if (fault === 'silence') return;
    if (error) {
      const { status, type, message, headers } = error;
      sendJson(response, status, { type: 'error', error: { type, message } }, headers);
      return;
    }
    const message = {
      id: `msg_${serial}`,
      type: 'message',
      role: 'assistant',
      model,
      content: blocks.map((block, at) => (block.type === 'text' ? block : { ...block, id: `toolu_${serial}_${at}` })),
      stop_reason: stopReason ?? (blocks.some(({ type }) => type === 'tool_use') ? 'tool_use' : 'end_turn'),
      usage: { input_tokens: inputTokens, output_tokens: outputTokens },
    };
    if (stream && streamMs)
      streamSlowly(response, eventsOf(message, true), streamMs).catch((cause) => response.destroy(cause));
    else if (stream) streamOut(response, eventsOf(message, false), fault === 'cut');
    else if (fault) response.destroy();
    else sendJson(response, 200, message);
  }

  #next(role: Role, request: string): Reply {
    const part = this.#script[role] ?? [rule({ ok: true, reason: 'The script says so.' })];
    const played = this.#played[role]++;
    return typeof part === 'function' ? part(played, request) : (part[played] ?? part.at(-1) ?? {});
  }
}

/** Who sent a request. Only the judge has no tools, and only a subagent starts with the errand. */
function roleOf(tools: unknown[], messages: unknown[]): Role {
  if (tools.length === 0) return 'judge';
  return JSON.stringify(messages[0]).includes(ERRAND) ? 'subagent' : 'main';
}

interface Message {
  content: Block[];
  stop_reason: string;
  usage: object;
}
type StreamEvent = { type: string } & Record<string, unknown>;

function eventsOf({ content, stop_reason, ...rest }: Message, inCharacters: boolean): StreamEvent[] {
  const pieces = (text: string): string[] => (inCharacters ? [...text] : [text]);
  const ofBlock = (block: Block, index: number): StreamEvent[] => {
    const [empty, deltas] =
      block.type === 'text'
        ? [{ text: '' }, pieces(block.text).map((text) => ({ type: 'text_delta', text }))]
        : [
            { input: {} },
            pieces(JSON.stringify(block.input)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
          ];
    return [
      { type: 'content_block_start', index, content_block: { ...block, ...empty } },
      ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
      { type: 'content_block_stop', index },
    ];
  };
  return [
    { type: 'message_start', message: { ...rest, content: [], stop_reason: null } },
    ...content.flatMap(ofBlock),
    { type: 'message_delta', delta: { stop_reason }, usage: rest.usage },
    { type: 'message_stop' },
  ];
}

const wireOf = (event: StreamEvent): string => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

function streamOut(response: ServerResponse, events: StreamEvent[], cut: boolean): void {
  const text = (cut ? events.slice(0, 3) : events).map(wireOf).join('');
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  response.write(text, () => (cut ? response.destroy() : response.end()));
}

async function streamSlowly(response: ServerResponse, events: StreamEvent[], ms: number): Promise<void> {
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  for (const event of events) {
    if (response.destroyed) return;
    response.write(wireOf(event));
    await sleep(ms / events.length);
  }
  response.end();
}
