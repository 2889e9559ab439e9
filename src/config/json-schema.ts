import type { JsonObject } from '../text/json.ts';
import { readObject } from './documents.ts';
import { argument } from './values.ts';

export function readSchema(value: string, cwd: string): JsonObject {
  const schema = readObject(value, cwd);
  argument(JSON.stringify(schema));
  return schema;
}
