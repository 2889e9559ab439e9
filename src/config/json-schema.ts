import { asObject, asString, type JsonObject } from '../text/json.ts';
import { readObject } from './documents.ts';
import { argument } from './values.ts';

/** Such as `#/$defs/Answer`. Captures the table of definitions and the name. */
const DEFINITION = /^#\/(\$defs|definitions)\/([^/]+)$/;
const HOW_TO_WRAP = 'Wrap it, as in `{"type": "object", "properties": {"answer": ...}, "required": ["answer"]}`.';

/** Reads `json-schema`. The API uses it as the input of a tool, so its root must be a plain object. */
export function readSchema(value: string, cwd: string): JsonObject {
  const schema = withOwnRoot(readObject(value, cwd));
  // The schema must fit into one argument of the CLI.
  argument(JSON.stringify(schema));
  const combinator = ['oneOf', 'anyOf', 'allOf'].find((keyword) => keyword in schema);
  if (combinator) throw new Error(`The API does not accept \`${combinator}\` at the root. ${HOW_TO_WRAP}`);
  if (!describesObject(schema))
    throw new Error(`The API accepts only \`"type": "object"\` at the root. ${HOW_TO_WRAP}`);
  return { ...schema, type: 'object' };
}

function describesObject(schema: JsonObject): boolean {
  const hasType = schema.type !== undefined && schema.type !== null;
  // `String` also turns `["object"]` into `object`.
  if (hasType) return String(schema.type) === 'object';
  return !['items', 'enum', '$ref'].some((keyword) => keyword in schema);
}

/** Schema generators often write a root that is only a `$ref`. This copies the definition that it points to into the root. */
function withOwnRoot(schema: JsonObject): JsonObject {
  const { $ref: pointer, ...rest } = schema;
  const [, table = '', name = ''] = DEFINITION.exec(asString(pointer) ?? '') ?? [];
  const definition = asObject(schema[table])[name];
  return definition ? { ...asObject(definition), ...rest } : schema;
}
