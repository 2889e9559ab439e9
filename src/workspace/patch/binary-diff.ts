import { createDeflate, deflateSync } from 'node:zlib';
import { hashOf } from '../store.ts';
import type { ObjectFormat } from './empty-repository.ts';
import { LINK, type Pair, quotedName } from './entry.ts';

const DIGITS = Buffer.from('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~');
/** A line starts with a letter for the number of its bytes: `A` for 1, and `z` for 52. */
const LENGTHS = DIGITS.subarray(9);
const LINE_BYTES = 52;
const CHUNK_BYTES = 2 ** 20;
const SAMPLE_BYTES = 2 ** 16;
/** Up to this size the old content is given too, so that `git apply -R` works. */
const MAX_REVERSIBLE_BYTES = 2 ** 20;
const NOTHING = Buffer.alloc(0);

/**
 * A change as a "GIT binary patch". Git takes several times as long to write one, since it compresses what cannot be
 * compressed, looks for a delta, and always adds the way back.
 */
export async function* binaryDiff({ name, before, after }: Pair, format: ObjectFormat): AsyncGenerator<Buffer> {
  if (before && after && (before.mode === LINK) !== (after.mode === LINK)) {
    yield* binaryDiff({ name, before }, format);
    yield* binaryDiff({ name, after }, format);
    return;
  }
  const [from, to] = [before, after].map((side) =>
    side ? hashOf(side.content, format) : hashOf(NOTHING, format).replace(/./g, '0'),
  );
  const lines = [`diff --git ${quotedName(name, 'a/')} ${quotedName(name, 'b/')}`];
  if (!before) lines.push(`new file mode ${after?.mode}`);
  else if (!after) lines.push(`deleted file mode ${before.mode}`);
  else if (before.mode !== after.mode) lines.push(`old mode ${before.mode}`, `new mode ${after.mode}`);
  if (from !== to) lines.push(`index ${from}..${to}${before?.mode === after?.mode ? ` ${after?.mode}` : ''}`);
  yield Buffer.from(`${lines.join('\n')}\n${from === to ? '' : 'GIT binary patch\n'}`);
  if (from === to) return;
  yield* literal(after?.content ?? NOTHING);
  if ((before?.content.length ?? 0) <= MAX_REVERSIBLE_BYTES) yield* literal(before?.content ?? NOTHING);
}

async function* literal(content: Buffer): AsyncGenerator<Buffer> {
  yield Buffer.from(`literal ${content.length}\n`);
  let rest = NOTHING;
  for await (const chunk of deflated(content)) {
    const bytes = Buffer.concat([rest, chunk]);
    const whole = bytes.length - (bytes.length % LINE_BYTES);
    yield base85Lines(bytes.subarray(0, whole));
    rest = bytes.subarray(whole);
  }
  yield* [base85Lines(rest), Buffer.from('\n')];
}

/** Large content whose middle does not shrink is only stored: deflate is slowest where it gains nothing. */
function deflated(content: Buffer): Buffer[] | AsyncIterable<Buffer> {
  if (content.length <= SAMPLE_BYTES) return [deflateSync(content)];
  const sample = content.subarray((content.length - SAMPLE_BYTES) >> 1).subarray(0, SAMPLE_BYTES);
  const shrinks = deflateSync(sample, { level: 1 }).length < SAMPLE_BYTES / 2;
  return createDeflate({ level: shrinks ? 1 : 0, chunkSize: Math.min(CHUNK_BYTES, content.length) }).end(content);
}

/** Four bytes become five digits, and the last four are padded with zeros. */
function base85Lines(bytes: Buffer): Buffer {
  const lines = Buffer.allocUnsafe(Math.ceil(bytes.length / 4) * 5 + Math.ceil(bytes.length / LINE_BYTES) * 2);
  const padded = bytes.length % 4 === 0 ? bytes : Buffer.concat([bytes], bytes.length + 3);
  const words = new DataView(padded.buffer, padded.byteOffset, padded.length);
  let to = 0;
  for (let start = 0; start < bytes.length; start += LINE_BYTES) {
    const end = Math.min(start + LINE_BYTES, bytes.length);
    lines[to++] = LENGTHS[end - start] as number;
    for (let at = start; at < end; at += 4, to += 5) {
      let value = words.getUint32(at);
      for (let place = 4; place >= 0; place--) {
        const higher = (value / 85) >>> 0;
        lines[to + place] = DIGITS[value - higher * 85] as number;
        value = higher;
      }
    }
    lines[to++] = 10;
  }
  return lines;
}
