/** Makes a cache. It calls `compute` the first time that it is asked for a key, and returns the same value afterwards. */
export function memory<T>(): (key: string, compute: () => T) => T {
  const known = new Map<string, T>();
  return (key, compute) => {
    if (!known.has(key)) known.set(key, compute());
    return known.get(key) as T;
  };
}
