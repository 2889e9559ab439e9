import { join } from 'node:path';
import type { Context } from '../../model/context.ts';
import { FILES } from '../../model/stored-files.ts';
import { LogFile } from '../../process/log-file.ts';
import type { JsonObject } from '../../text/json.ts';
import type { Redactor } from '../../text/redact.ts';
import { OWN_EVENT, type OwnSubtype } from '../protocol/events.ts';

/** `claude-run.jsonl`: one redacted JSON value a line. */
export class EventLog {
  readonly #file: LogFile;
  readonly #redactor: Redactor;

  constructor({ folder, redactor, warn }: Context) {
    this.#file = new LogFile(join(folder, FILES.log), warn);
    this.#redactor = redactor;
  }

  write(event: JsonObject, line: string = JSON.stringify(event)): void {
    // The parsed event is redacted, because replacing text in the raw line could break its JSON.
    const safeLine = this.#redactor.suspects(line) ? JSON.stringify(this.#redactor.json(event)) : line;
    this.#file.write(`${safeLine}\n`);
  }

  /** Adds a line of claude-guard's own, and returns it. */
  note(subtype: OwnSubtype, fields: object): JsonObject {
    const event = { type: OWN_EVENT, subtype, ...fields };
    this.write(event);
    return event;
  }

  close(): void {
    this.#file.close();
  }
}
