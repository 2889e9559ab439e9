import { once } from 'node:events';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { PACKAGE_ROOT } from '../../testbed/project.ts';
import { project } from '../harness.ts';

/** The scanner makes up for a thread that does not start, so only this shows that the bundled one works. */
async function askThread(workerData, message) {
  const thread = new Worker(join(PACKAGE_ROOT, 'dist/scan-worker.cjs'), { workerData, execArgv: [] });
  onTestFinished(() => thread.terminate());
  thread.postMessage(message);
  return (await once(thread, 'message'))[0];
}

test('a thread gives the hashes that git would, and none for a file that shrank or went', async () => {
  const box = project({ a: 'one', b: '', shrunk: 'x' });
  const files = ['a', 'b', 'shrunk', 'gone'].map((name) => join(box.repo, name));
  const { hashes, contents } = await askThread(undefined, { files, sizes: [3, 0, 2, 1] });
  expect(hashes).toEqual([...box.sh('git hash-object a b').trim().split('\n'), undefined, undefined]);
  expect(Buffer.from(contents).toString('utf8', 0, 3)).toBe('one');
});

test('a thread fills the shared table, but for a file that went', async () => {
  const box = project({ a: 'one' });
  const files = ['gone', 'a'].map((name) => join(box.repo, name));
  const stats = new Float64Array(new SharedArrayBuffer(48)).fill(-1);
  await askThread({ files, stats, next: new Int32Array(new SharedArrayBuffer(4)) }, 'fill');
  const { ctimeMs, ino } = lstatSync(files[1]);
  expect([...stats]).toEqual([-1, -1, -1, ctimeMs, ino, 3]);
});
