// The CLI compiles a schema as strict draft 7, and the API reads it as draft 2020-12. Only what both take is sent.
import { asString, isObject, type JsonObject } from '../../text/json.ts';

const words = (text: string): Set<string> => new Set(text.split(/\s+/));

const PLAIN = words(`title description default examples format type enum const required pattern multipleOf minimum
  maximum minLength maxLength minItems maxItems uniqueItems minProperties maxProperties`);
const ONE_SCHEMA = words('items additionalProperties propertyNames');
const LIST_OF_SCHEMAS = words('anyOf allOf');
const NAMED_SCHEMAS = words('properties patternProperties $defs definitions');
/** These limit an answer, in some draft. Any other keyword only annotates. */
const LIMITING = words(`$ref $dynamicRef $recursiveRef items prefixItems additionalItems unevaluatedItems contains
  minContains maxContains dependencies dependentRequired dependentSchemas unevaluatedProperties exclusiveMinimum
  exclusiveMaximum oneOf not if then else`);
/** A `$ref` whose target survives the conversion, such as `#/$defs/Item`. */
const LASTING_POINTER = /^#(\/(\$defs|definitions|properties)\/[^/]+)*$/;

export interface Portable {
  /** Accepts every answer that the original accepts. Constraints that had to be dropped are put into descriptions. */
  schema: unknown;
  /** False if a constraint was dropped. claude-guard must then check the answer against the original itself. */
  isExact: boolean;
}

/**
 * Sent as it is: `{ "type": "string", "minLength": 1 }`
 * Moved into the description: `{ "not": { "const": "" } }`
 */
export function portable(original: unknown): Portable {
  const converter = new SchemaConverter();
  const schema = converter.convert(original);
  return { schema, isExact: converter.isExact };
}

class SchemaConverter {
  isExact = true;

  readonly convert = (schema: unknown): unknown => {
    if (!isObject(schema)) return schema;
    const kept: JsonObject = {};
    const dropped: JsonObject = {};
    for (const [keyword, value] of Object.entries(schema)) {
      const converted = this.#convertKeyword(keyword, value, schema);
      if (converted !== undefined) kept[keyword] = converted;
      else if (LIMITING.has(keyword)) dropped[keyword] = value;
    }
    if (Object.keys(dropped).length === 0) return kept;

    this.isExact = false;
    // `anyOf` accepts everything that `oneOf` accepts.
    if (Array.isArray(dropped.oneOf) && !kept.anyOf) {
      kept.anyOf = dropped.oneOf.map(this.convert);
      delete dropped.oneOf;
    }
    return withDescriptionOf(dropped, kept);
  };

  /** Undefined for a keyword that cannot be sent. */
  #convertKeyword(keyword: string, value: unknown, schema: JsonObject): unknown {
    if (PLAIN.has(keyword)) return value;
    // The two drafts write a tuple in different ways.
    const describesTuple = keyword === 'items' && (Array.isArray(value) || schema.prefixItems);
    if (describesTuple) return undefined;
    if (ONE_SCHEMA.has(keyword)) return this.convert(value);
    if (NAMED_SCHEMAS.has(keyword) && isObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, this.convert(each)]));
    }
    if (LIST_OF_SCHEMAS.has(keyword)) return Array.isArray(value) ? value.map(this.convert) : value;
    return isAcceptedByBoth(keyword, value, schema) ? value : undefined;
  }
}

/** For the keywords that can be sent only with certain values. */
function isAcceptedByBoth(keyword: string, value: unknown, schema: JsonObject): boolean {
  switch (keyword) {
    case '$ref':
      return LASTING_POINTER.test(String(value));
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      // In draft 4, these are booleans.
      return typeof value === 'number';
    case 'nullable':
      return value === true && schema.type !== undefined;
    default:
      return false;
  }
}

function withDescriptionOf(dropped: JsonObject, schema: JsonObject): JsonObject {
  if (Object.keys(dropped).length === 0) return schema;
  const demand = `It must also fit this JSON Schema: ${JSON.stringify(dropped)}`;
  const description = [asString(schema.description), demand].filter(Boolean).join(' ');
  return { ...schema, description };
}
