import { readdirSync } from 'node:fs';
import { statOf } from './read.ts';

/** What Node puts in a name for a byte that is not UTF-8. */
const UNDECODED = '\ufffd';

/** The name by which the system knows a file. One that is not UTF-8 can be reached only by its bytes. */
export function onDisk(root: string, path: string): string | Buffer {
  if (!path.includes(UNDECODED)) return `${root}/${path}`;
  let bytes: Buffer = Buffer.from(root);
  for (const name of path.split('/')) {
    bytes = Buffer.concat([bytes, Buffer.from('/'), bytesOfName(name, bytes)]);
  }
  return bytes;
}

/** Finds the entry of the folder that decodes to this name. */
function bytesOfName(name: string, folder: Buffer): Buffer {
  if (!name.includes(UNDECODED)) return Buffer.from(name);
  const entries = statOf(folder)?.isDirectory() ? readdirSync(folder, 'buffer') : [];
  return entries.find((entry) => entry.toString() === name) ?? Buffer.from(name);
}
