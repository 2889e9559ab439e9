export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Narrowing for data from outside: a field of the wrong type reads as absent.

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asObjects = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);
export const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
export const asNumber = (value: unknown): number | undefined => (typeof value === 'number' ? value : undefined);

/** Undefined when the text is not JSON. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

// These match whole strings too, so that nothing inside a string is taken for a comment or a comma.
const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\//g;
const STRING_OR_TRAILING_COMMA = /"(?:[^"\\]|\\.)*"|,(?=\s*[\]}])/g;

/** Parses JSON with comments and trailing commas. */
export function tryParseLoosely(text: string): unknown {
  const keepStrings = (match: string): string => (match.startsWith('"') ? match : '');
  const withoutComments = text.replace(STRING_OR_COMMENT, keepStrings);
  return tryParse(withoutComments.replace(STRING_OR_TRAILING_COMMA, keepStrings));
}
