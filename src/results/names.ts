export const MAX_FAILING = 1000;
const MAX_NAME = 200;

/** Cut to length and copied: a slice would keep its whole block of output in memory. */
export function storable(name: string): string {
  return Buffer.from(name.slice(0, MAX_NAME)).toString();
}

/** Joins a file, groups and a test, leaving out those that are not known. */
export function qualified(...parts: string[]): string {
  return parts.filter((part) => part !== '').join(' > ');
}
