import { readdirSync, readFileSync } from 'node:fs';
import type { Totals } from '../../src/model/totals.ts';
import { TotalsReader } from '../../src/results/totals.ts';

const ROOT = new URL('./fixtures/', import.meta.url);

export function fixture(name: string): string {
  // A checkout with `autocrlf` must not change what the tests read.
  return readFileSync(new URL(name, ROOT), 'utf8').replaceAll('\r\n', '\n');
}

export function fixtureNames(ending: string): string[] {
  return readdirSync(ROOT, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.endsWith(ending))
    .sort();
}

export function totalsOf(...blocks: string[]): Totals | undefined {
  const reader = new TotalsReader();
  for (const block of blocks) reader.push(block);
  return reader.result();
}
