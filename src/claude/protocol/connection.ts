import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { signal } from '../../process/strays.ts';
import { drain, type Exit, exitOf, unlessAborted, within } from '../../process/wait.ts';
import { asObject, asString, isObject, type JsonObject, tryParse } from '../../text/json.ts';
import { messageOf } from '../../text/text.ts';
import { LineSplitter } from './lines.ts';

export interface Listener {
  event(event: JsonObject, line: string): void;
  /** Answers a hook. It must not reject. */
  callback(hook: string, input: JsonObject): Promise<JsonObject>;
  unreadable(start: string, whole: boolean): void;
  /** A part of a reply has arrived. */
  streaming(): void;
  /** Takes a line of standard error. */
  complaint(line: string): void;
}

/** The wait after each attempt to end the CLI. A cancelled step has 7.5 seconds for all attempts and for its report. */
const STEP_MS = 800;
const BRIEF_MS = 2000;
/** The project's SessionEnd hooks run in this time. */
const SESSION_END_MS = 15_000;
/** There is one of these for every few words of a reply, so they are not even parsed. */
const PART_OF_REPLY = '{"type":"stream_event"';

/** The CLI's process, and the control protocol over its standard input and output. */
export class Connection {
  /** Settles when the process has ended or has closed a pipe. */
  readonly lost: Promise<unknown>;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exit: Promise<Exit>;
  readonly #listener: Listener;
  readonly #lines = new LineSplitter((line, whole) => this.#take(line, whole));
  readonly #complaints = new LineSplitter((line, whole) => whole && this.#listener.complaint(line));
  readonly #asked = new Map<unknown, (response: JsonObject) => void>();

  constructor(child: ChildProcessWithoutNullStreams, listener: Listener) {
    this.#child = child;
    this.#listener = listener;
    this.#exit = exitOf(child);
    child.stdout.on('data', (chunk: Buffer) => this.#lines.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => this.#complaints.push(chunk));
    const pipeClosed = new Promise((resolve) => {
      child.stdout.on('close', resolve).on('error', resolve);
      child.stdin.on('error', resolve);
    });
    this.lost = Promise.race([this.#exit, pipeClosed]);
  }

  /** Resolves with the CLI's response, be it a success or an error. */
  ask(request: JsonObject): Promise<JsonObject> {
    const id = `guard-${this.#asked.size}`;
    this.#send({ type: 'control_request', request_id: id, request });
    return new Promise((resolve) => this.#asked.set(id, resolve));
  }

  /** The body of the response, or an empty one if the CLI does not give it soon. */
  async askBriefly(request: JsonObject): Promise<JsonObject> {
    const asked = Promise.race([this.ask(request), this.lost.then((): JsonObject => ({}))]);
    return (await within(BRIEF_MS, asked)) ? asObject((await asked).response) : {};
  }

  say(content: string, more: JsonObject = {}): void {
    this.#send({ type: 'user', message: { role: 'user', content }, ...more });
  }

  /** Gives the CLI time to exit, which `hurry` cuts short, and then kills it. Undefined if it had to be killed. */
  async close(hurry: AbortSignal): Promise<Exit | undefined> {
    this.#child.stdin.end();
    await within(SESSION_END_MS, unlessAborted(hurry, this.#exit));
    if (await within(STEP_MS, this.#exit)) return this.#exit;
    for (const name of ['SIGTERM', 'SIGKILL'] as const) {
      this.kill(name);
      if (await within(STEP_MS, this.#exit)) break;
    }
    return undefined;
  }

  kill(name: NodeJS.Signals = 'SIGKILL'): void {
    if (this.#child.pid) signal(-this.#child.pid, name);
  }

  /** Reads what is left. Whatever else held the pipes should be ended first. */
  async drain(): Promise<void> {
    await Promise.all([drain(this.#child.stdout), drain(this.#child.stderr)]);
    this.#lines.end();
    this.#complaints.end();
  }

  #send(message: JsonObject): void {
    if (this.#child.stdin.writable) this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  #take(line: string, whole: boolean): void {
    if (line.startsWith(PART_OF_REPLY)) {
      this.#listener.streaming();
      return;
    }
    const message = whole ? tryParse(line) : undefined;
    try {
      if (isObject(message)) this.#dispatch(message, line);
      else this.#skip(line, whole);
    } catch (error) {
      // JSON that parses can still be nested too deeply to walk.
      this.#listener.unreadable(messageOf(error), true);
    }
  }

  #dispatch(message: JsonObject, line: string): void {
    switch (message.type) {
      case 'control_request':
        // Reading goes on while a hook is answered. The listener's callback never rejects.
        void this.#answer(message.request_id, asObject(message.request));
        return;
      case 'control_response': {
        const response = asObject(message.response);
        this.#asked.get(response.request_id)?.(response);
        return;
      }
      case 'control_cancel_request':
        return;
      default:
        this.#listener.event(message, line);
    }
  }

  #skip(line: string, whole: boolean): void {
    // The CLI would wait for ever on a hook whose input was too long to read.
    const id = /^\{"type":"control_request","request_id":"([\w-]+)"/.exec(line)?.[1];
    if (id) this.#respond(id, { subtype: 'success', response: {} });
    this.#listener.unreadable(line, whole);
  }

  async #answer(id: unknown, { subtype, callback_id: hook, input }: JsonObject): Promise<void> {
    if (subtype !== 'hook_callback') return this.#respond(id, { subtype: 'error', error: 'Nobody is here to answer.' });
    const response = await this.#listener.callback(asString(hook) ?? '', asObject(input));
    this.#respond(id, { subtype: 'success', response });
  }

  #respond(id: unknown, response: JsonObject): void {
    this.#send({ type: 'control_response', response: { request_id: id, ...response } });
  }
}
