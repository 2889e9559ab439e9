// Text that is edited and written back. Every byte that the edit does not touch must stay as it was.
import { isUtf8 } from 'node:buffer';
import { decode } from './read.ts';

const BOM = Buffer.from('\uFEFF');
/** A byte that is not UTF-8 is read as the private-use character with this number plus its own. */
const STAND_IN_BASE = 0xf700;
const STAND_IN = /([\uF780-\uF7FF])/;
/** In Latin-1 text: a byte that may start a UTF-8 character with the bytes that it needs, or any other high byte. */
const SEQUENCE = /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;

/** The text of a file in any encoding that includes ASCII, without its byte order mark. */
export function toEditable(content: Buffer = Buffer.alloc(0)): string {
  const text = decode(content);
  if (isUtf8(content) && !STAND_IN.test(text)) return text;
  return content.toString('latin1', hasBom(content) ? BOM.length : 0).replace(SEQUENCE, readSequence);
}

/** The bytes of such a text. It gets a byte order mark if the file that it came from has one. */
export function fromEditable(text: string, source: Buffer | undefined): Buffer {
  const parts = text
    .split(STAND_IN)
    .map((part) => (STAND_IN.test(part) ? Buffer.of(part.charCodeAt(0) - STAND_IN_BASE) : Buffer.from(part)));
  return Buffer.concat(source && hasBom(source) ? [BOM, ...parts] : parts);
}

function readSequence(sequence: string): string {
  const bytes = Buffer.from(sequence, 'latin1');
  const character = bytes.toString();
  // A file may hold a stand-in of its own. That is read as its three bytes, so it comes back unchanged.
  if (isUtf8(bytes) && !STAND_IN.test(character)) return character;
  return String.fromCharCode(...[...bytes].map((byte) => STAND_IN_BASE + byte));
}

function hasBom(content: Buffer): boolean {
  return content.subarray(0, BOM.length).equals(BOM);
}
