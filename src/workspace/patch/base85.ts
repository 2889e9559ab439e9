const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~';
export const LINE_BYTES = 52;

/** The two digits of each number below 85² = 7225. Looking them up halves the divisions, which are most of the time. */
let pairs: Uint16Array | undefined;

function allPairs(): Uint16Array {
  const pairOf = (value: number): number => (DIGITS.charCodeAt(value / 85) << 8) | DIGITS.charCodeAt(value % 85);
  return new Uint16Array(7225).map((_, value) => pairOf(value));
}

/** Bytes as the lines of git's binary patches. Four bytes become five digits, and the last are padded with zeros. */
export function base85Lines(bytes: Buffer): Buffer {
  pairs ??= allPairs();
  const table = pairs;
  const { length } = bytes;
  const lines = Buffer.allocUnsafe(Math.ceil(length / 4) * 5 + Math.ceil(length / LINE_BYTES) * 2);
  const input = viewOf(length % 4 === 0 ? bytes : Buffer.concat([bytes], length + 3));
  const output = viewOf(lines);
  let to = 0;
  for (let start = 0; start < length; start += LINE_BYTES) {
    const end = Math.min(start + LINE_BYTES, length);
    // A letter tells the number of bytes in the line: `A` for 1, and `z` for 52.
    output.setUint8(to++, DIGITS.charCodeAt(9 + end - start));
    for (let at = start; at < end; at += 4, to += 5) {
      const word = input.getUint32(at);
      const firstFour = (word / 85) | 0;
      const firstTwo = (firstFour / 7225) | 0;
      output.setUint16(to, table[firstTwo] ?? 0);
      output.setUint16(to + 2, table[firstFour - firstTwo * 7225] ?? 0);
      output.setUint8(to + 4, table[(word - firstFour * 85) | 0] ?? 0);
    }
    output.setUint8(to++, 10);
  }
  return lines;
}

function viewOf({ buffer, byteOffset, length }: Buffer): DataView {
  return new DataView(buffer, byteOffset, length);
}
