import { asString, isObject, type JsonObject } from '../../text/json.ts';
import { clip } from '../../text/text.ts';
import { portable } from '../protocol/portable-schema.ts';

const MAX_FAULTS = 1500;

/** Why the answer does not fit the schema, if so. Needed only where the CLI was given a looser schema: see `portable`. */
export async function misfitOf(answer: unknown, schema: JsonObject | undefined): Promise<string | undefined> {
  if (answer === undefined) return undefined;
  if (!schema) return undefined;
  if (portable(schema).isExact) return undefined;
  const { Validator } = await import('@cfworker/json-schema');
  const draft = /draft-0[34]/.test(asString(schema.$schema) ?? '') ? '4' : '2020-12';
  const { valid, errors } = new Validator(JSON.parse(JSON.stringify(schema), asTheCliReads), draft).validate(answer);
  if (valid) return undefined;
  const faults = errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`).join('\n');
  return `Your StructuredOutput does not fit the schema, so it does not count:\n${clip(faults, MAX_FAULTS)}`;
}

/** The CLI does not enforce `format`, and understands OpenAPI's `nullable`. */
function asTheCliReads(key: string, value: unknown): unknown {
  if (key === 'format' && typeof value === 'string') return undefined;
  return isObject(value) && value.nullable === true && value.type
    ? { ...value, type: [value.type, 'null'].flat() }
    : value;
}
