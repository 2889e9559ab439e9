import { createDeflate, deflateSync } from 'node:zlib';
import { hashOf } from '../store.ts';
import { base85Lines, LINE_BYTES } from './base85.ts';
import type { ObjectFormat } from './empty-repository.ts';
import { LINK, type Pair, quotedName } from './entry.ts';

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
