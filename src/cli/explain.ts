import { createReadStream } from 'node:fs';
import { EventReader, OWN_EVENT } from '../claude/protocol/events.ts';
import { readLines } from '../claude/protocol/lines.ts';
import { secretsOf } from '../config/secrets.ts';
import { reasonToGiveUp } from '../guards/answers.ts';
import type { Environment } from '../model/context.ts';
import type { Cause } from '../model/endings.ts';
import { type Report, SCHEMA_VERSION } from '../model/report.ts';
import { type Account, linesOf } from '../report/terminal.ts';
import { asObjects, asString, isObject, type JsonObject, tryParse } from '../text/json.ts';
import { Redactor } from '../text/redact.ts';
import { messageOf, plural, quote } from '../text/text.ts';
import { printAccount } from './print.ts';
import { parse, UsageError } from './usage.ts';

const EVENT_TYPES: unknown[] = ['system', 'assistant', 'user', 'result', OWN_EVENT];
const MAX_DOCUMENT = 100_000_000;
const COMPLETED: Cause = { ending: 'completed', detail: 'Claude finished. A log cannot show that the work was done.' };
const HOW_TO_LOG = '`claude -p --output-format stream-json --verbose`';

export async function explainCommand(args: string[], env: Environment): Promise<number> {
  const { values, positionals } = parse({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
  const [file] = positionals;
  if (file === undefined || positionals.length > 1) {
    throw new UsageError('Name one report.json or log, or `-` for standard input.');
  }
  try {
    const chunks = file === '-' ? process.stdin : createReadStream(file);
    const redactor = new Redactor(secretsOf({}, env, {}));
    const account = await accountOf(chunks, redactor);
    printAccount(account, Boolean(values.json));
    return 0;
  } catch (error) {
    throw new UsageError(`${quote(file)} cannot be explained: ${messageOf(error)}.`);
  }
}

/**
 * The input is a log with one event on each line, or one JSON document: a report, an event or an array of events.
 * A log is read line by line, so it may have any size.
 */
async function accountOf(chunks: AsyncIterable<Buffer>, redactor: Redactor): Promise<Account> {
  const log = new ReadEvents(redactor);
  let unreadableLines = 0;
  let document = '';
  let startsLikeArray: boolean | undefined;
  await readLines(chunks, (line, isWhole) => {
    const event = isWhole ? objectIn(line) : undefined;
    if (event) log.read(event);
    else unreadableLines++;
    // An array may have an event on a line of its own, so an event does not prove that it is a log.
    startsLikeArray ??= line.startsWith('[');
    const mayBeDocument = log.isEmpty || startsLikeArray;
    if (mayBeDocument && document.length < MAX_DOCUMENT) document += line;
  });

  const parsed = tryParse(document);
  if (log.isEmpty || Array.isArray(parsed)) return accountOfDocument(parsed, redactor);
  const warnings = unreadableLines > 0 ? [`${plural(unreadableLines, 'line')} could not be read.`] : [];
  return log.account(warnings);
}

function objectIn(line: string): JsonObject | undefined {
  if (!line.startsWith('{') || !line.endsWith('}')) return undefined;
  const parsed = tryParse(line);
  return isObject(parsed) ? parsed : undefined;
}

function accountOfDocument(document: unknown, redactor: Redactor): Account {
  if (isObject(document) && document.schemaVersion !== undefined) return reportIn(document);
  const log = new ReadEvents(redactor);
  for (const event of asObjects([document].flat())) log.read(event);
  if (log.isEmpty) throw new Error(`it is neither a whole report.json nor a UTF-8 log of ${HOW_TO_LOG}`);
  return log.account([]);
}

/** Reads the events of one run, and says how the run ended. */
class ReadEvents {
  readonly #redactor: Redactor;
  readonly #reader: EventReader;
  #lastResult: JsonObject | undefined;
  #hasOtherEvents = false;

  constructor(redactor: Redactor) {
    this.#redactor = redactor;
    this.#reader = new EventReader(redactor);
  }

  get isEmpty(): boolean {
    return !this.#lastResult && !this.#hasOtherEvents;
  }

  read(event: JsonObject): void {
    if (isTranscriptEntry(event)) {
      throw new Error(`it is a session transcript, which does not record how a run ended. Use a log of ${HOW_TO_LOG}`);
    }
    if (event.type === 'result') this.#lastResult = event;
    else if (EVENT_TYPES.includes(event.type)) this.#hasOtherEvents = true;
    this.#reader.read(event);
  }

  account(warnings: string[]): Account {
    if (this.#lastResult && !this.#hasOtherEvents) return this.#accountOfLoneResult(this.#lastResult, warnings);
    const { ending, detail } = this.#causeOfLog();
    const claude = this.#redactor.json({ ...this.#reader.summary(), tries: [] });
    return { ending, endingDetail: detail, claude, warnings };
  }

  #causeOfLog(): Cause {
    const reader = this.#reader;
    if (reader.cause) return reader.cause;
    if (!reader.isAtResult) {
      return { ending: 'crashed', detail: 'The log ends without a result: the CLI died, or the log was cut off.' };
    }
    if (reader.silence) return reader.silence;
    return this.#causeOfAnswer(reader.answer);
  }

  /**
   * `--output-format json` without `--verbose` prints only the result. Its `num_turns` is not the number of replies, so
   * the account has no `claude` part: that part would show counts that are not known.
   */
  #accountOfLoneResult(result: JsonObject, warnings: string[]): Account {
    const { ending, detail } = this.#causeOfLoneResult(result);
    const denials = plural(this.#reader.summary().denials.length, 'denied call');
    const note = `The input has only the result of the run, with ${denials}. For the details, use a log of ${HOW_TO_LOG}.`;
    return { ending, endingDetail: detail, warnings: [...warnings, note] };
  }

  #causeOfLoneResult(result: JsonObject): Cause {
    const reader = this.#reader;
    if (reader.cause) return reader.cause;
    // The CLI answers a command such as `/cost` by itself, without a call of the API.
    const isLocal = result.num_turns === 0 && !result.total_cost_usd;
    if (isLocal && reader.silence) return reader.silence;
    const answer = asString(result.result)?.trim() ?? '';
    if (answer !== '' || reader.structuredOutput !== undefined) return this.#causeOfAnswer(answer);
    throw new Error(
      'it is a result of `--output-format json` with no answer, which does not show whether Claude did anything. ' +
        `Use a log of ${HOW_TO_LOG}`,
    );
  }

  #causeOfAnswer(answer: string): Cause {
    const reason = reasonToGiveUp(answer);
    if (reason === undefined) return COMPLETED;
    return { ending: 'gave-up', detail: `Claude gave up: ${this.#reader.excerpt(reason)}.` };
  }
}

/** The CLI keeps transcripts in `~/.claude/projects`. Their messages look like events, but have other keys for ids. */
function isTranscriptEntry(entry: JsonObject): boolean {
  return 'parentUuid' in entry && 'sessionId' in entry;
}

function reportIn(stored: JsonObject): Report {
  if (stored.schemaVersion !== SCHEMA_VERSION) {
    throw new Error(`its format is version ${JSON.stringify(stored.schemaVersion)}. Use a newer claude-guard`);
  }
  const report = stored as unknown as Report;
  if (!canBePrinted(report)) throw new Error('parts of the report are missing or altered');
  return report;
}

function canBePrinted(report: Report): boolean {
  const required = [report.verdict, report.ending, report.endingDetail];
  if (!required.every(Boolean)) return false;
  try {
    linesOf(report);
    return true;
  } catch {
    return false;
  }
}
