// The CLI compiles a schema as strict draft 7, and the API reads it as draft 2020-12. Only what both take is sent.
import { asString, isObject, type JsonObject } from '../../text/json.ts';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const PLAIN = words(`title description default examples format type enum const required pattern multipleOf minimum
  maximum minLength maxLength minItems maxItems uniqueItems minProperties maxProperties`);
const ONE_SCHEMA = words('items additionalProperties propertyNames');
const NAMED_SCHEMAS = words('properties patternProperties $defs definitions');
/** These limit an answer, in some draft. Any other keyword only annotates. */
const LIMITING = words(`$ref $dynamicRef $recursiveRef items prefixItems additionalItems unevaluatedItems contains
  minContains maxContains dependencies dependentRequired dependentSchemas unevaluatedProperties exclusiveMinimum
  exclusiveMaximum oneOf not if then else`);
/** A pointer to a place that is still there afterwards. */
const LASTING_POINTER = /^#(\/(\$defs|definitions|properties)\/[^/]+)*$/;

export interface Portable {
  /** Takes every answer that the original takes. What it cannot demand, its descriptions say. */
  schema: unknown;
  /** Whether it takes no other. */
  isExact: boolean;
}

export function portable(original: unknown): Portable {
  let isExact = true;
  const convert = (schema: unknown): unknown => {
    if (!isObject(schema)) return schema;
    const [kept, lost]: [JsonObject, JsonObject] = [{}, {}];
    for (const [keyword, value] of Object.entries(schema)) {
      const converted = convertKeyword(keyword, value, schema, convert);
      if (converted !== undefined) kept[keyword] = converted;
      else if (LIMITING.has(keyword)) lost[keyword] = value;
    }
    if (Object.keys(lost).length === 0) return kept;
    isExact = false;
    if (Array.isArray(lost.oneOf) && !kept.anyOf) {
      kept.anyOf = lost.oneOf.map(convert);
      delete lost.oneOf;
    }
    const demand = Object.keys(lost).length > 0 && `It must also fit this JSON Schema: ${JSON.stringify(lost)}`;
    return demand ? { ...kept, description: [asString(kept.description), demand].filter(Boolean).join(' ') } : kept;
  };
  const schema = convert(original);
  return { schema, isExact };
}

/** Undefined for a keyword that cannot be sent. */
function convertKeyword(
  keyword: string,
  value: unknown,
  schema: JsonObject,
  convert: (schema: unknown) => unknown,
): unknown {
  if (PLAIN.has(keyword)) return value;
  if (keyword === 'items' && (Array.isArray(value) || schema.prefixItems)) return undefined;
  if (ONE_SCHEMA.has(keyword)) return convert(value);
  if (NAMED_SCHEMAS.has(keyword) && isObject(value))
    return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, convert(each)]));
  if (keyword === 'anyOf' || keyword === 'allOf') return Array.isArray(value) ? value.map(convert) : value;
  const isShared =
    (keyword === '$ref' && LASTING_POINTER.test(String(value))) ||
    // In draft 4 these are switches.
    (/^exclusiveM(in|ax)imum$/.test(keyword) && typeof value === 'number') ||
    (keyword === 'nullable' && value === true && schema.type !== undefined);
  return isShared ? value : undefined;
}
