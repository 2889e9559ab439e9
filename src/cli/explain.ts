import { createReadStream } from 'node:fs';
import { EventReader, OWN_EVENT } from '../claude/protocol/events.ts';
import { readLines } from '../claude/protocol/lines.ts';
import { secretsOf } from '../config/secrets.ts';
import { reasonToGiveUp } from '../guards/answers.ts';
import type { Environment } from '../model/context.ts';
import type { Cause } from '../model/endings.ts';
import { type Report, SCHEMA_VERSION } from '../model/report.ts';
import { type Account, linesOf } from '../report/terminal.ts';
import { asObject, asObjects, isObject, type JsonObject, tryParse } from '../text/json.ts';
import { Redactor } from '../text/redact.ts';
import { messageOf, plural, quote } from '../text/text.ts';
import { printAccount } from './print.ts';
import { parse, UsageError } from './usage.ts';

const EVENT_TYPES: unknown[] = ['system', 'assistant', 'user', 'result', OWN_EVENT];
const MAX_DOCUMENT = 100_000_000;

export async function explainCommand(args: string[], env: Environment): Promise<number> {
  const { values, positionals } = parse({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
  const [file] = positionals;
  if (file === undefined || positionals.length > 1)
    throw new UsageError('Name one report.json or log, or `-` for standard input.');
  try {
    const chunks = file === '-' ? process.stdin : createReadStream(file);
    printAccount(await accountOf(chunks, new Redactor(secretsOf({}, env, {}))), Boolean(values.json));
    return 0;
  } catch (error) {
    throw new UsageError(`${quote(file)} cannot be explained: ${messageOf(error)}.`);
  }
}

/** Reads a log in flat memory. What has no event on a line of its own is taken for one JSON document. */
async function accountOf(chunks: AsyncIterable<Buffer>, redactor: Redactor): Promise<Account> {
  const reader = new EventReader(redactor);
  let [events, skipped, document] = [0, 0, ''];
  const take = (event: JsonObject): void => {
    events += Number(EVENT_TYPES.includes(event.type));
    reader.read(event);
  };
  await readLines(chunks, (line, whole) => {
    const event = whole && line.startsWith('{') && line.endsWith('}') && tryParse(line);
    if (isObject(event)) take(event);
    else skipped++;
    if (events === 0 && document.length < MAX_DOCUMENT) document += line;
  });

  if (events === 0) {
    const parsed = tryParse(document);
    if (asObject(parsed).schemaVersion !== undefined) return reportIn(asObject(parsed));
    for (const event of asObjects([parsed].flat())) take(event);
    skipped = 0;
  }
  if (events === 0)
    throw new Error('it is neither a whole report.json nor a UTF-8 log of `claude -p --output-format stream-json`');
  const { ending, detail } = causeOf(reader);
  const warnings = skipped > 0 ? [`${plural(skipped, 'line')} could not be read.`] : [];
  return { ending, endingDetail: detail, claude: redactor.json({ ...reader.summary(), tries: [] }), warnings };
}

function causeOf(reader: EventReader): Cause {
  if (reader.cause) return reader.cause;
  if (!reader.isAtResult)
    return { ending: 'crashed', detail: 'The log ends without a result: the CLI died, or the log was cut off.' };
  const surrender = reasonToGiveUp(reader.answer);
  if (surrender !== undefined) return { ending: 'gave-up', detail: `Claude gave up: ${reader.excerpt(surrender)}.` };
  return (
    reader.silence ?? { ending: 'completed', detail: 'Claude finished. A log cannot show that the work was done.' }
  );
}

function reportIn(stored: JsonObject): Report {
  if (stored.schemaVersion !== SCHEMA_VERSION)
    throw new Error(`its format is version ${JSON.stringify(stored.schemaVersion)}. Use a newer claude-guard`);
  const report = stored as unknown as Report;
  try {
    if (!report.verdict || !report.ending || !report.endingDetail) throw new Error();
    linesOf(report);
  } catch {
    throw new Error('parts of the report are missing or altered');
  }
  return report;
}
