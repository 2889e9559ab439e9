import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../testbed/project.ts';

test('the bundle loads no package from the folders around it, where the work may write', () => {
  const dist = join(PACKAGE_ROOT, 'dist');
  const loaded = readdirSync(dist, { recursive: true })
    .filter((path) => path.endsWith('.cjs'))
    .flatMap((path) => [...readFileSync(join(dist, path), 'utf8').matchAll(/(?:require|\bimport)\("([^"]+)"\)/g)])
    .map(([, name]) => name);
  expect(loaded).toContain('node:fs');
  expect(loaded.filter((name) => !name.startsWith('.') && !isBuiltin(name))).toEqual([]);
});
