import { createDeflate, deflateSync } from 'node:zlib';
import { hashOf } from '../store.ts';
import { base85Lines, LINE_BYTES } from './base85.ts';
import type { ObjectFormat } from './empty-repository.ts';
import { LINK, type Pair, type PatchSide, quotedName } from './entry.ts';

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
  // Git writes a change between a link and a file as a removal and an addition.
  const changesType = before && after && (before.mode === LINK) !== (after.mode === LINK);
  if (changesType) {
    yield* binaryDiff({ name, before }, format);
    yield* binaryDiff({ name, after }, format);
    return;
  }
  const oldHash = hashInPatch(before, format);
  const newHash = hashInPatch(after, format);
  const header = [`diff --git ${quotedName(name, 'a/')} ${quotedName(name, 'b/')}`, ...modeLines(before, after)];
  if (oldHash === newHash) {
    yield Buffer.from(`${header.join('\n')}\n`);
    return;
  }
  const sharedMode = before?.mode === after?.mode ? ` ${after?.mode}` : '';
  header.push(`index ${oldHash}..${newHash}${sharedMode}`, 'GIT binary patch');
  yield Buffer.from(`${header.join('\n')}\n`);
  yield* literal(after?.content ?? NOTHING);
  const oldContent = before?.content ?? NOTHING;
  if (oldContent.length <= MAX_REVERSIBLE_BYTES) yield* literal(oldContent);
}

/** The hash of a missing file is all zeros. */
function hashInPatch(side: PatchSide | undefined, format: ObjectFormat): string {
  if (side) return hashOf(side.content, format);
  return hashOf(NOTHING, format).replace(/./g, '0');
}

function modeLines(before: PatchSide | undefined, after: PatchSide | undefined): string[] {
  if (!before) return [`new file mode ${after?.mode}`];
  if (!after) return [`deleted file mode ${before.mode}`];
  if (before.mode === after.mode) return [];
  return [`old mode ${before.mode}`, `new mode ${after.mode}`];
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
