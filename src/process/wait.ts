import type { ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';

/** Whether the promise settled in time. */
export function within(milliseconds: number, promise: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds, false);
    const settled = (): void => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settled, settled);
  });
}

/** Calls back when the signal aborts, or at once if it has. Returns the way to stop listening. */
export function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener, { once: true });
  return () => signal.removeEventListener('abort', listener);
}

/** The promise, unless the signal aborts first. */
export function unlessAborted<T>(signal: AbortSignal, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const forget = onAbort(signal, () => reject(signal.reason));
    promise.then(resolve, reject).finally(forget);
  });
}

export interface Exit {
  code?: number;
  signal?: string;
  /** Why it could not be started. */
  error?: Error;
}

/** Waits for `exit` and not for `close`, since a child's own children may hold its pipes open. */
export function exitOf(child: ChildProcess): Promise<Exit> {
  return new Promise((resolve) => {
    child.on('error', (error) => resolve({ error }));
    child.once('exit', (code, signal) => resolve({ code: code ?? undefined, signal: signal ?? undefined }));
  });
}

const DRAIN_MS = 1000;

/** Reads what an ended process left in a pipe, without waiting on a process that still holds it. */
export async function drain(stream: Readable): Promise<void> {
  if (!stream.closed) await within(DRAIN_MS, new Promise((resolve) => stream.once('close', resolve)));
  stream.destroy();
}

/** To a tenth, from a reading of `performance.now()`. */
export function secondsSince(began: number): number {
  return Math.round((performance.now() - began) / 100) / 10;
}
