// The forms in which a secret can appear in a text.

/** Shorter values, such as the braces of a JSON secret, are everywhere. */
export const MIN_SECRET = 4;
const MIN_LINE = 8;
const MIN_HALF = 16;
/** The first and the last line of a key file, which are the same in every such file. */
const KEY_FILE_FRAME = /^-----(BEGIN|END) [A-Z ]+-----$/;

/** What the tokens of well-known services look like. */
export const TOKEN_SHAPES = [
  /sk-ant-[\w-]{20,300}/,
  // An app's token is `ghs_`, the app's id and a JWT. GitHub promises only the prefix.
  /gh[pousr]_(?:[A-Za-z0-9]{1,20}_[\w-]{10,300}\.[\w.-]{20,1600}|[A-Za-z0-9]{30,255})/,
  /github_pat_\w{30,255}/,
  // A routable token goes on after a dot.
  /gl(?:pat|dt|rt|cbt|ptt)-[\w-]{20,300}(?:\.\w{1,16}){0,2}/,
  /npm_[A-Za-z0-9]{36}/,
  /(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /AIza[\w-]{35}/,
  /(?:xoxe\.)?x(?:ox[abceprs]|app|wfp)-[\w-]{20,500}/,
  /sk-(?:proj|svcacct|admin)-[\w-]{20,300}/,
  /[sr]k_live_[A-Za-z0-9]{20,255}/,
].map(({ source }) => source);

/** The first or the second half of a long secret. */
export interface Half {
  half: string;
  whole: string;
  /** Where the half starts in the whole. */
  offset: number;
}

/** The secret itself, and each of its lines that is long enough to give something away. */
export function partsOf(secret: string): string[] {
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  const secretLines = lines.filter((line) => line.length >= MIN_LINE && !KEY_FILE_FRAME.test(line));
  return [secret.trim(), ...secretLines].filter((part) => part.length >= MIN_SECRET);
}

/** The value as it is, escaped for JSON once and twice, encoded for a URL, and in base64. */
export function formsOf(value: string): string[] {
  const bytes = Buffer.from(value);
  const inJson = escapedForJson(value);
  const inUrl = encodeURIComponent(bytes.toString());
  const embedded = [0, 1, 2].map((offset) => embeddedBase64(bytes, offset));
  // `base64` breaks its output after 76 characters.
  const wrapped = embedded[0]?.match(/.{16,76}/g) ?? [];
  const encoded = [...embedded, ...wrapped].filter((form) => form.length >= MIN_LINE);
  return [value, inJson, escapedForJson(inJson), inUrl, bytes.toString('base64'), ...encoded];
}

/** Another program may cut a text in the middle of a secret, so its halves are searched for too. */
export function halvesOf(whole: string): Half[] {
  const length = Math.max(MIN_HALF, Math.ceil(whole.length / 2));
  if (length >= whole.length) return [];
  if (/\s/.test(whole)) return [];
  return [0, whole.length - length].map((offset) => ({ half: whole.slice(offset, offset + length), whole, offset }));
}

function escapedForJson(text: string): string {
  return JSON.stringify(text).slice(1, -1);
}

/**
 * Base64 encodes three bytes at a time, so inside a longer text a value starts at one of three offsets.
 * This gives the characters that depend on the value alone, and not on the bytes around it.
 */
function embeddedBase64(bytes: Buffer, offset: number): string {
  const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString('base64');
  const start = Math.ceil((offset * 4) / 3);
  const end = Math.floor(((offset + bytes.length) * 4) / 3);
  return encoded.slice(start, end);
}
