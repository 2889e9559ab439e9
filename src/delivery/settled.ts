/** As `Promise.all`, but it waits for all before it throws the first error, so that no git is left at work in a clone. */
export async function allSettled<T extends unknown[]>(promises: [...T]): Promise<{ [K in keyof T]: Awaited<T[K]> }> {
  await Promise.allSettled(promises);
  const results: unknown[] = [];
  for (const promise of promises) results.push(await promise);
  return results as { [K in keyof T]: Awaited<T[K]> };
}
