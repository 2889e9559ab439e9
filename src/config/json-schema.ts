import { asObject, asString, type JsonObject } from '../text/json.ts';
import { readObject } from './documents.ts';
import { argument } from './values.ts';

const DEFINITION = /^#\/(\$defs|definitions)\/([^/]+)$/;

/** Reads a schema whose root the API will take for the input of a tool. */
export function readSchema(value: string, cwd: string): JsonObject {
  const schema = withOwnRoot(readObject(value, cwd));
  argument(JSON.stringify(schema));
  const choice = ['oneOf', 'anyOf', 'allOf'].find((keyword) => keyword in schema);
  const wrap = 'Wrap it, as in `{"type": "object", "properties": {"answer": ...}, "required": ["answer"]}`.';
  if (choice) throw new Error(`The API takes no \`${choice}\` at the root. ${wrap}`);
  const type = schema.type ?? ('items' in schema || 'enum' in schema || '$ref' in schema ? undefined : 'object');
  if (String(type) !== 'object') throw new Error(`The API takes only \`"type": "object"\` at the root. ${wrap}`);
  return { ...schema, type: 'object' };
}

/** Generators write a named or recursive type as a root that only points to its definition. */
function withOwnRoot(schema: JsonObject): JsonObject {
  const { $ref: pointer, ...rest } = schema;
  const [, table = '', name = ''] = DEFINITION.exec(asString(pointer) ?? '') ?? [];
  const definition = asObject(schema[table])[name];
  return definition ? { ...asObject(definition), ...rest } : schema;
}
